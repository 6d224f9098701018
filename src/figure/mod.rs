//! Figures: from panels to a laid-out scene. Each kind of figure has its own file.

mod block;
mod blocks;
mod board;
mod caption;
mod describe;
mod descriptor;
mod empty;
mod holes;
mod layout;
mod marks;
mod page;
mod piece_names;
mod pieces;
mod proof;
mod rep_tile;
mod resources;
mod sheet;
mod sizing;
mod steps;
mod subcaption;
mod tiling;
mod tree;
mod type_and_lines;
mod unlike;
mod why;
mod words;
mod worksheet;

use self::block::Block;
pub(crate) use self::board::{BadCells, Progress};
pub(crate) use self::describe::description;
pub(crate) use self::descriptor::{Descriptor, Needs};
use self::layout::Layout;
pub(crate) use self::page::{Page, Picture};

pub(crate) use self::resources::Resources;
pub(crate) use self::sizing::BoardSizes;
pub(crate) use self::steps::last_step;
pub(crate) use self::subcaption::mismatch as subcaption_mismatch;
pub(crate) use self::tiling::progress;
pub(crate) use self::unlike::OwnLook;

use crate::base::error::Result;
use crate::board::{Cell, Family, Rectangle, Window};
use crate::solve::Puzzle;
use crate::solve::why::Argument;
use crate::spec::{FigureKind, Spec};
use crate::tiling::{Covering, Recursion};

/// One board at one step.
#[derive(Debug, Clone)]
pub(crate) struct Panel {
    /// The board as it was asked for, with its pieces and its typed tiles.
    pub puzzle: Puzzle,
    /// Why it has no tiling, if the figure needs that.
    pub argument: Option<std::sync::Arc<Argument>>,
    pub tiling: Covering,
    /// The window, or else the whole board.
    pub window: Window,
    pub faults: BadCells,
    pub place: PanelPlace,
    /// On a sheet of unlike panels, what this one is drawn with.
    pub own: Option<std::sync::Arc<OwnLook>>,
}

/// Where a panel stands in its job: all that placeholders tell.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PanelPlace {
    /// The box round the board, with the hole that `{row}` and `{col}` name.
    pub board: Rectangle,
    /// The k of a board of side 2^k.
    pub order: Option<u32>,
    /// The board's family and its N, if it was named by those.
    pub member: Option<(Family, u32)>,
    /// The number of the tiling, with `--tilings`.
    pub tiling: Option<u64>,
    /// The step of a series, or the part of a figure that has several.
    pub step: Option<u64>,
    pub index: usize,
}

impl PanelPlace {
    /// The hole that `{row}` and `{col}` name.
    pub fn hole(&self) -> Option<Cell> {
        self.board.hole()
    }

    pub fn placeholder(&self, spec: &Spec, name: &str) -> Option<String> {
        let (board, naming) = (self.board, spec.naming);
        let number = match (name, board.hole()) {
            ("k", _) => self.order?.into(),
            ("rows", _) => board.rows().into(),
            ("cols", _) => board.cols().into(),
            ("row", Some(hole)) => naming.row(hole.row, board.rows()).into(),
            ("col", Some(hole)) => naming.col(hole.col).into(),
            ("row" | "col", None) => return Some("none".to_owned()),
            ("step", _) => self.step.or(spec.level.map(u64::from)).unwrap_or(0),
            ("tiling", _) => self.tiling.unwrap_or(1),
            ("n", _) => self.index as u64,
            _ => return None,
        };
        Some(number.to_string())
    }
}

impl Panel {
    /// For figures that the job lets through only on recursive tilings.
    fn recursion(&self) -> Recursion {
        Recursion::of(self.tiling.shape()).expect("the job has checked the board")
    }
}

/// One picture of a panel, with the sub-caption that it has by default.
struct Part {
    block: Block,
    caption: Option<String>,
}

impl From<Block> for Part {
    fn from(block: Block) -> Self {
        Self { block, caption: None }
    }
}

impl FigureKind {
    pub(crate) fn descriptor(self) -> &'static Descriptor {
        match self {
            Self::Tiling => &tiling::FIGURE,
            Self::Board => &empty::FIGURE,
            Self::Pieces => &pieces::FIGURE,
            Self::Split => &proof::SPLIT,
            Self::Induction => &proof::INDUCTION,
            Self::RepTile => &rep_tile::FIGURE,
            Self::Tree => &tree::FIGURE,
            Self::Worksheet => &worksheet::FIGURE,
            Self::Holes => &holes::FIGURE,
            Self::Blocks => &blocks::FIGURE,
            Self::Why => &why::FIGURE,
        }
    }
}

/// How many pictures stand side by side in the figure of `spec`; `--step` keeps one of them.
pub(crate) fn part_count(spec: &Spec) -> u64 {
    (spec.figure.descriptor().parts)(spec)
}

fn parts(layout: &Layout<'_>, panel: &Panel) -> Result<Vec<Part>> {
    let spec = &layout.resources.spec;
    let draw = |part: u64| (spec.figure.descriptor().draw)(layout, panel, part);
    match panel.place.step {
        Some(step) => Ok(vec![draw(step)?]),
        None => (0..part_count(spec)).map(draw).collect(),
    }
}
