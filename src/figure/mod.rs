//! Figures: from panels to a laid-out scene. Each kind of figure has its own file.

mod block;
mod blocks;
mod board;
mod brace;
mod caption;
mod describe;
mod holes;
mod layout;
mod page;
mod pieces;
mod proof;
mod rep_tile;
mod resources;
mod sheet;
mod sizing;
mod subcaption;
mod tiling;
mod tree;
mod words;
mod worksheet;

use self::block::Block;
pub(crate) use self::board::{BadCells, Progress};
pub(crate) use self::describe::description;
pub(crate) use self::holes::MAX_CELLS as MAX_HOLES_CELLS;
use self::layout::Layout;
pub(crate) use self::page::Page;
pub(crate) use self::rep_tile::MAX_DEPTH as MAX_REP_TILE_DEPTH;
pub(crate) use self::resources::Resources;
pub(crate) use self::sizing::BoardSizes;
pub(crate) use self::subcaption::mismatch as subcaption_mismatch;
pub(crate) use self::tiling::{last_step, progress};
pub(crate) use self::tree::MAX_DEPTH as MAX_TREE_DEPTH;
use crate::base::error::Result;
use crate::board::{Rectangle, Window};
use crate::spec::{FigureKind, Spec};
use crate::tiling::{Covering, Recursion};

/// One board at one step.
#[derive(Debug, Clone)]
pub(crate) struct Panel {
    pub tiling: Covering,
    /// The window, or else the whole board.
    pub window: Window,
    pub faults: BadCells,
    pub place: PanelPlace,
}

/// Where a panel stands in its job: all that placeholders tell.
#[derive(Debug, Clone, Copy)]
pub(crate) struct PanelPlace {
    pub board: Rectangle,
    /// The step of a series, or the part of a figure that has several.
    pub step: Option<u64>,
    pub index: usize,
}

impl PanelPlace {
    pub fn placeholder(&self, spec: &Spec, name: &str) -> Option<String> {
        let (board, naming) = (self.board, spec.naming);
        let number = match (name, board.hole()) {
            ("k", _) => board.order()?.into(),
            ("rows", _) => board.rows().into(),
            ("cols", _) => board.cols().into(),
            ("row", Some(hole)) => naming.row(hole.row, board.rows()).into(),
            ("col", Some(hole)) => naming.col(hole.col).into(),
            ("row" | "col", None) => return Some("none".to_owned()),
            ("step", _) => self.step.or(spec.level.map(u64::from)).unwrap_or(0),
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

/// How many pictures stand side by side in `figure`; `--step` keeps one of them.
pub(crate) fn part_count(figure: FigureKind) -> u64 {
    match figure {
        FigureKind::Pieces => 4,
        FigureKind::Induction | FigureKind::Worksheet => 2,
        _ => 1,
    }
}

fn parts(layout: &Layout<'_>, panel: &Panel) -> Result<Vec<Part>> {
    let figure = layout.resources.spec.figure;
    let draw = |part: u64| -> Result<Part> {
        Ok(match figure {
            FigureKind::Tiling => tiling::draw(layout, panel)?.into(),
            FigureKind::Board => tiling::draw_empty(layout, panel)?.into(),
            FigureKind::Pieces => pieces::draw(layout, part)?.into(),
            FigureKind::Induction if part == 1 => proof::centre_tile(layout, panel)?.into(),
            FigureKind::Split | FigureKind::Induction => proof::split(layout, panel)?.into(),
            FigureKind::RepTile => rep_tile::draw(layout, panel)?.into(),
            FigureKind::Tree => tree::draw(layout, panel)?.into(),
            FigureKind::Worksheet => worksheet::draw(layout, panel, part == 1)?,
            FigureKind::Holes => holes::draw(layout, panel)?,
            FigureKind::Blocks => blocks::draw(layout, panel)?.into(),
        })
    };
    match panel.place.step {
        Some(step) => Ok(vec![draw(step)?]),
        None => (0..part_count(figure)).map(draw).collect(),
    }
}
