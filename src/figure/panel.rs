//! One board at one step of a job, and the pictures that a figure makes of it.

use std::sync::Arc;

use super::board::BadCells;
use super::fragment::Fragment;
use super::moment::Moment;
use super::resources::PanelStyle;
use crate::board::{Cell, Family, Rectangle, Window};
use crate::solve::Puzzle;
use crate::solve::why::Argument;
use crate::spec::Spec;
use crate::tiling::{Covering, Recursion};

/// One board at one step.
#[derive(Debug, Clone)]
pub(crate) struct Panel {
    /// The board as it was asked for, with its pieces and its typed tiles.
    pub puzzle: Puzzle,
    /// Why it has no tiling, if the figure needs that.
    pub argument: Option<Arc<Argument>>,
    pub tiling: Covering,
    /// The window, or else the whole board.
    pub window: Window,
    pub faults: BadCells,
    pub place: PanelPlace,
    /// On a sheet of mixed panels, what this one is drawn with.
    pub own: Option<Arc<PanelStyle>>,
}

/// Where a panel stands in its job: all that placeholders tell.
#[derive(Debug, Clone)]
pub(crate) struct PanelPlace {
    /// The box round the board, with the hole that `{row}` and `{col}` name.
    pub board: Rectangle,
    /// The k of a board of side 2^k.
    pub order: Option<u32>,
    /// The board's family and its N, if it was named by those.
    pub member: Option<(Family, u32)>,
    /// The number of the tiling, with `--tilings`.
    pub tiling: Option<u64>,
    /// Which board and hole of a sweep it shows, from 1.
    pub variant: u64,
    /// The state of the recursive program, if the steps of the series are its events.
    pub moment: Option<Moment>,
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
            ("variant", _) => self.variant,
            _ => return self.moment.as_ref()?.placeholder(spec, name),
        };
        Some(number.to_string())
    }
}

impl Panel {
    /// For figures that the job lets through only on recursive tilings.
    pub(super) fn recursion(&self) -> Recursion {
        Recursion::of(self.tiling.shape()).expect("the job has checked the board")
    }
}

/// One picture of a panel, with the sub-caption that it has by default.
pub(super) struct Part {
    pub fragment: Fragment,
    pub caption: Option<String>,
}

impl From<Fragment> for Part {
    fn from(fragment: Fragment) -> Self {
        Self { fragment, caption: None }
    }
}
