//! Holds one reading against the judge, and against another reading.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::ops::Deref;

use super::draft::Draft;
use super::grid::{is_two_tone, is_untouched};
use super::reading::{Evidence, Method, Rank, Reading};
use super::{Demands, verdict};

/// A reading, and what the judge makes of it. That is found only if it matters, since it is slow.
pub(super) struct Candidate<'a> {
    pub reading: Reading,
    pub demands: &'a Demands,
    /// `None` if the labels leave the tiles in doubt.
    validity: OnceCell<Option<bool>>,
    is_right: OnceCell<bool>,
}

impl Deref for Candidate<'_> {
    type Target = Reading;

    fn deref(&self) -> &Reading {
        &self.reading
    }
}

impl<'a> Candidate<'a> {
    pub fn new(reading: Reading, demands: &'a Demands) -> Self {
        Self { reading, demands, validity: OnceCell::new(), is_right: OnceCell::new() }
    }

    fn validity_under(&self, demands: &Demands) -> Option<bool> {
        verdict::judge(self.draft.clone(), demands).ok().map(|report| report.is_valid())
    }

    fn validity(&self) -> Option<bool> {
        *self.validity.get_or_init(|| self.validity_under(self.demands))
    }

    pub fn is_valid(&self) -> bool {
        self.validity() == Some(true)
    }

    /// Whether this is a tiling, if not of the demanded size, hole or labels.
    pub fn is_right(&self) -> bool {
        *self.is_right.get_or_init(|| {
            let loose = Demands { size: None, strict: false, ..self.demands.clone() };
            let looser = Demands { holes: None, ..loose.clone() };
            let passes = |it: &Demands| it != self.demands && self.validity_under(it) == Some(true);
            self.is_valid() || passes(&loose) || looser != loose && passes(&looser)
        })
    }

    pub fn stands(&self) -> bool {
        // Under `--pieces any`, whatever a list leaves bare would pass for holes.
        let is_open = self.demands.hole_pairs(self.draft.grid.size()).is_none();
        match self.evidence {
            Evidence::Firm => true,
            _ if self.method == Method::List && is_open && self.unset_cells() * 4 > self.area() => {
                false
            }
            Evidence::Faint => self.is_right(),
            Evidence::Guess => self.is_right() || self.validity().is_none() && self.has_tiles(),
        }
    }

    pub fn has_demanded_size(&self) -> bool {
        self.demands.box_size() == Some(self.draft.grid.size())
    }

    pub fn area(&self) -> usize {
        self.draft.grid.labels.len()
    }

    pub fn has_tiles(&self) -> bool {
        self.explained.0 * 2 >= self.area()
    }

    pub fn unset_cells(&self) -> usize {
        self.draft.grid.labels.iter().filter(|&&it| self.draft.words.is_unset(it)).count()
    }

    /// Whether this is valid and sees as much of the board as `other`, which is not valid, or is
    /// only a poor guess at lines that need none.
    pub fn overrules(&self, other: &Self) -> bool {
        let has_lines = self.lines.start <= other.lines.start && other.lines.end <= self.lines.end;
        let fits_better = self.has_demanded_size() && !other.has_demanded_size();
        let is_same_board = self.draft.grid.size() == other.draft.grid.size();
        let sees_as_much = has_lines && (is_same_board || self.area() > other.area())
            || fits_better && (has_lines || other.evidence != Evidence::Firm);
        let is_plain = self.method == Method::Table && self.evidence != Evidence::Faint;
        let is_poor = other.evidence == Evidence::Guess
            && (other.method == Method::Picture || other.doubt.is_some());
        let is_needless =
            has_lines && is_plain && is_poor && self.strays.is_empty() && self.doubt.is_none();
        (sees_as_much || is_needless) && self.is_valid() && (is_needless || !other.is_valid())
    }

    /// Whether this explains no less than `other`. Of a table with a prompt for a cell and the same
    /// table without, which explain as much, the right one is meant.
    pub fn beats(&self, other: &Self) -> bool {
        let merits = |it: &Self| {
            let (is_guess, (ells, tiles)) =
                (it.evidence == Evidence::Guess && it.rank > Rank::Aside, it.explained);
            (
                ells,
                is_guess && ells > 0,
                tiles,
                it.has_demanded_size(),
                it.rank > Rank::Aside,
                it.strays.is_empty(),
            )
        };
        // Where all cells differ, as monominoes do, nothing shows that a row is a heading.
        let tie_break = |it: &Self| {
            let area = if it.explained.1 == 0 { it.area() } else { 0 };
            (it.is_right(), area, Reverse(it.method))
        };
        merits(self)
            .cmp(&merits(other))
            .then_with(|| tie_break(self).cmp(&tie_break(other)))
            .is_ge()
    }

    /// Whether this is the empty board, or is `later` with fewer tiles on it.
    pub fn is_step_to(&self, later: &Self) -> bool {
        let (grid, words, whole) = (&self.draft.grid, &self.draft.words, &later.draft.grid);
        let is_part = || {
            let mut pairs = grid.labels.iter().zip(&whole.labels);
            grid.keeps_tiles_of(whole) || pairs.all(|(&own, &it)| own == it || words.is_unset(own))
        };
        // The size of a list is inferred, and so may be its codes, which can turn the board.
        let is_listed = later.method == Method::List;
        // A program may fill its board with any mark of a hole before it starts.
        let bare = |it: &Self| {
            let Draft { grid, words, .. } = &it.draft;
            grid.labels.iter().filter(|&&label| words.is_hole_mark(label)).count()
        };
        let is_towards = || match grid.size() == whole.size() {
            _ if is_listed && self.unset_cells() + 1 >= self.area() => true,
            false => false,
            true => bare(self) > bare(later) + 1 && (is_part() || is_listed && later.is_right()),
        };
        !self.draft.is_numbered
            && later.rank >= self.rank.min(Rank::List)
            && is_towards()
            && !self.is_right()
    }

    /// Whether this is `board` with too few labels to show its tiles, such as a map of the covered
    /// cells, or of the hole alone. `Case 1` is no view of `Case 2`.
    pub fn is_view_of(&self, board: &Self) -> bool {
        let grid = &self.draft.grid;
        let is_vague = || {
            !self.has_tiles() && self.unset_cells() <= board.unset_cells() + 1
                || is_untouched(&grid.labels)
        };
        let is_map = || is_two_tone(&grid.labels) && self.unset_cells() * 2 < self.area();
        !self.draft.is_numbered
            && (self.title.is_none() || self.title != board.title)
            && grid.size() == board.draft.grid.size()
            && grid.keeps_tiles_of(&board.draft.grid)
            && (is_vague() && !self.is_right() || self.validity().is_none())
            && (board.is_right() || is_map() && board.has_tiles())
    }

    /// Whether this is wrong, but so unlike the valid `other` that it may be no board at all.
    pub fn may_be_remark_on(&self, other: &Self) -> bool {
        let is_blank = self.unset_cells() * 2 > self.area();
        let is_unlike = match self.draft.grid.size() == other.draft.grid.size() {
            true => self.explained.0 == 0 && !is_blank,
            false => !self.has_tiles() && !is_blank || other.has_demanded_size(),
        };
        is_unlike && other.rank >= Rank::List && other.is_valid() && !self.is_valid()
    }
}
