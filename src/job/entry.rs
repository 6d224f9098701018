//! One of the boards of a job.

use std::sync::Arc;

use crate::board::{Cell, Family, Window};
use crate::piece::Placement;
use crate::solve::Puzzle;
use crate::solve::why::Argument;
use crate::tiling::{Covering, Recursion};

/// One board, or one of its tilings.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub puzzle: Puzzle,
    /// The part of it that `--window` keeps.
    pub window: Window,
    /// The hole that `{row}` and `{col}` name: the one that is swept, or else the only one.
    pub hole: Option<Cell>,
    /// Its family and its N, if it was named by those.
    pub member: Option<(Family, u32)>,
    /// Its number among the tilings of `--tilings`.
    pub tiling: Option<u64>,
    /// Why it has no tiling, for the figure that shows that.
    pub argument: Option<Arc<Argument>>,
    /// The tiles, if they were listed or read, and so need no solving.
    pub(super) known: Option<Covering>,
    pub(super) search: Search,
}

/// What a sweep has learnt of a board by searching it, so that it is not searched again.
#[derive(Debug, Clone)]
pub(super) enum Search {
    NotMade,
    Found(Arc<[Placement]>),
    /// It has a tiling, which is not wanted, or for which there was no room.
    NotKept,
}

impl Entry {
    pub(super) fn new(puzzle: Puzzle, member: Option<(Family, u32)>) -> Self {
        Self {
            window: puzzle.shape.window(),
            hole: puzzle.shape.hole(),
            puzzle,
            member,
            tiling: None,
            argument: None,
            known: None,
            search: Search::NotMade,
        }
    }

    /// The order of the recursion, if its tiling is the recursion's or may be drawn as such.
    pub(super) fn order(&self) -> Option<u32> {
        match &self.known {
            Some(tiling) => tiling.recursion().map(|recursion| recursion.order),
            None => recursion(&self.puzzle).map(|recursion| recursion.order),
        }
    }
}

/// The recursion, if it tiles the board.
pub(super) fn recursion(puzzle: &Puzzle) -> Option<Recursion> {
    Recursion::of(&puzzle.shape).filter(|_| is_all_ells(puzzle))
}

pub(super) fn is_all_ells(puzzle: &Puzzle) -> bool {
    puzzle.pieces.is_plain_l() && puzzle.laid.is_empty()
}
