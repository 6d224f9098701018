//! Figures: from panels to a laid-out scene. Each kind of figure has its own file.

mod block;
mod blocks;
mod board;
mod brace;
mod caption;
mod describe;
mod holes;
mod page;
mod pieces;
mod proof;
mod rep_tile;
mod sheet;
mod sizing;
mod sketch;
mod studio;
mod subcaption;
mod tiling;
mod tree;
mod words;
mod worksheet;

use self::block::Block;
pub(crate) use self::board::{Faults, Progress};
pub(crate) use self::describe::description;
pub(crate) use self::holes::MAX_CELLS as MAX_HOLES_CELLS;
pub(crate) use self::page::Page;
pub(crate) use self::rep_tile::MAX_DEPTH as MAX_REP_TILE_DEPTH;
pub(crate) use self::sizing::Family;
use self::sketch::Sketch;
pub(crate) use self::studio::Studio;
pub(crate) use self::subcaption::mismatch as subcaption_mismatch;
pub(crate) use self::tiling::{last_step, progress};
pub(crate) use self::tree::MAX_DEPTH as MAX_TREE_DEPTH;
use crate::board::{Board, Region};
use crate::error::Result;
use crate::spec::{Figure, Spec};
use crate::tiling::{Recursion, Tiling};

/// One board at one step.
#[derive(Debug, Clone)]
pub(crate) struct Panel {
    pub tiling: Tiling,
    /// The window, or else the whole board.
    pub region: Region,
    pub faults: Faults,
    pub place: Place,
}

/// Where a panel stands in its job: all that placeholders tell.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Place {
    pub board: Board,
    /// The step of a series, or the part of a figure that has several.
    pub step: Option<u64>,
    pub index: usize,
}

impl Place {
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
        Recursion::of(self.tiling.board()).expect("the job has checked the board")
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
pub(crate) fn part_count(figure: Figure) -> u64 {
    match figure {
        Figure::Pieces => 4,
        Figure::Induction | Figure::Worksheet => 2,
        _ => 1,
    }
}

fn parts(sketch: &Sketch<'_>, panel: &Panel) -> Result<Vec<Part>> {
    let figure = sketch.studio.spec.figure;
    let draw = |part: u64| -> Result<Part> {
        Ok(match figure {
            Figure::Tiling => tiling::draw(sketch, panel)?.into(),
            Figure::Board => tiling::draw_empty(sketch, panel)?.into(),
            Figure::Pieces => pieces::draw(sketch, part)?.into(),
            Figure::Induction if part == 1 => proof::centre_tile(sketch, panel)?.into(),
            Figure::Split | Figure::Induction => proof::split(sketch, panel)?.into(),
            Figure::RepTile => rep_tile::draw(sketch, panel)?.into(),
            Figure::Tree => tree::draw(sketch, panel)?.into(),
            Figure::Worksheet => worksheet::draw(sketch, panel, part == 1)?,
            Figure::Holes => holes::draw(sketch, panel)?,
            Figure::Blocks => blocks::draw(sketch, panel)?.into(),
        })
    };
    match panel.place.step {
        Some(step) => Ok(vec![draw(step)?]),
        None => (0..part_count(figure)).map(draw).collect(),
    }
}
