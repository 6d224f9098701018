//! Works out which numbers of a list's lines place a tile, and how.

use rustc_hash::{FxHashMap, FxHashSet};

use super::records::{MAX_NUMBERS, Records, numeric_codes};
use crate::base::message::Message;
use crate::board::{Corner, Origin};
use crate::import::stated;
use crate::import::{Demands, Layout};

/// The lines that are enough to tell one meaning of a list from another.
const SAMPLE: usize = 512;

/// The fewest lines from which the meaning of points and codes can be told.
pub(super) const MIN_CODED: usize = 4;

/// A row and a column, as the program counts them.
pub(super) type Point = (i64, i64);

/// How a line gives its tile.
#[derive(Debug, Clone, Copy)]
pub(super) enum Scheme {
    /// `size` cells, from the number `first` on: as pairs, or all rows and then all columns.
    Cells { first: usize, size: usize, are_paired: bool },
    /// A point, from the number `first` on, and one of four codes.
    Coded { first: usize, code: Code, anchor: Anchor, corners: [(Option<i64>, Corner); 4] },
}

/// Where a line has its shape code.
#[derive(Debug, Clone, Copy)]
pub(super) enum Code {
    Number(usize),
    Words,
}

/// Which point of a tile is listed, from the most usual to the least.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Anchor {
    /// The cell that touches both others.
    Elbow,
    /// A corner of the 2 × 2 box. The middle of the box is named as its bottom-right cell is.
    Box(Corner),
    /// The cell of the box that the tile leaves out.
    Notch,
    /// The tile's first cell in reading order.
    First,
}

impl Code {
    fn of(self, records: &Records, index: usize) -> i64 {
        match self {
            Self::Number(at) => records.numbers(index)[at].into(),
            Self::Words => records.words[index].into(),
        }
    }
}

impl Scheme {
    /// How many cells each tile has.
    pub fn size(&self) -> usize {
        if let Self::Cells { size, .. } = *self { size } else { 3 }
    }

    /// The cells of a line's tile; `None` if its code is a fifth one.
    pub fn cells(
        &self,
        records: &Records,
        index: usize,
    ) -> Option<impl Iterator<Item = Point> + Clone + use<>> {
        let number = |at: usize| i64::from(records.numbers(index)[at]);
        let mut points = [(0, 0); MAX_NUMBERS / 2];
        match *self {
            Self::Cells { first, size, are_paired } => {
                let (step, apart) = if are_paired { (2, 1) } else { (1, size) };
                for (point, at) in points[..size].iter_mut().zip((first..).step_by(step)) {
                    *point = (number(at), number(at + apart));
                }
            }
            Self::Coded { first, code, anchor, corners } => {
                let code = Some(code.of(records, index));
                let missing = corners.iter().find(|corner| corner.0 == code)?.1;
                let offset = |corner: Corner| (i64::from(corner.down()), i64::from(corner.right()));
                let cells =
                    [0, 1, 2].map(|at| Corner::ALL[at + usize::from(at >= missing as usize)]);
                let (down, right) = offset(match anchor {
                    Anchor::Elbow => missing.opposite(),
                    Anchor::Box(corner) => corner,
                    Anchor::Notch => missing,
                    Anchor::First => cells[0],
                });
                let (row, col) = (number(first) - down, number(first + 1) - right);
                points[..3].copy_from_slice(&cells.map(offset).map(|it| (row + it.0, col + it.1)));
            }
        }
        Some(points.into_iter().take(self.size()))
    }

    pub fn note(&self) -> Message {
        match self {
            Self::Cells { size: 3, .. } => {
                msg!("the lines are read as the three cells of each tile")
            }
            Self::Cells { size, .. } => {
                msg!("the lines are read as the {size} cells of each tile", size)
            }
            Self::Coded { anchor: Anchor::Elbow, .. } => {
                msg!("the lines are read as `row col shape`, giving each tile's corner cell")
            }
            Self::Coded { anchor: Anchor::Box(_), .. } => {
                msg!("the lines are read as a shape and the centre of each tile's 2 × 2 box")
            }
            Self::Coded { anchor: Anchor::Notch, .. } => {
                msg!("the lines are read as a shape and the cell that each tile bends round")
            }
            Self::Coded { anchor: Anchor::First, .. } => {
                msg!("the lines are read as a shape and the first cell of each tile")
            }
        }
    }
}

/// The schemes that fit `records` best, and equally well. None may fit at all.
pub(super) fn schemes(records: &Records, demands: &Demands) -> Vec<Scheme> {
    let sample = 0..records.len().min(SAMPLE);
    if let Layout::Shapes(point, codes) = &demands.layout {
        return stated_schemes(records, *point, codes, demands.naming.origin);
    }
    let joined = |scheme: &Scheme| {
        sample.clone().filter(|&at| scheme.cells(records, at).is_some_and(are_joined)).count()
    };
    let best_of = |size: usize| {
        let firsts = 0..(records.width + 1).saturating_sub(2 * size);
        // Two pairs of numbers differ by one too often to be looked for among other numbers.
        let firsts = firsts.filter(|_| size > 2 || records.width < 6);
        let orders = &[false, true][usize::from(size == 2)..];
        let all = firsts.flat_map(|first| {
            orders.iter().map(move |&are_paired| Scheme::Cells { first, size, are_paired })
        });
        all.max_by_key(joined)
    };
    let mut by_cells = (2..=records.width / 2).rev().filter_map(best_of);
    let fits = |it: &Scheme| joined(it) * 5 >= sample.len() * if it.size() == 3 { 3 } else { 4 };
    let is_stated = demands.layout == Layout::Cells;
    let cells = by_cells.clone().find(fits).or_else(|| by_cells.next().filter(|_| is_stated));
    if cells.is_some() || is_stated || records.width >= 6 {
        return cells.into_iter().collect();
    }
    // A small board of numbers or a short trace has so many columns that some may make a tiling.
    let counts_lines = |at: usize| {
        sample.clone().all(|line| {
            records.numbers(line)[at] == records.numbers(0)[at].wrapping_add(line as i32)
        })
    };
    if (records.words[0] == 0 || records.len() != 5)
        && records.width > 3
        && records.len() < 2 * MIN_CODED
        && !(0..records.width).any(counts_lines)
    {
        return Vec::new();
    }
    let mut coded = Vec::new();
    for first in (0..records.width - 1).filter(|&first| are_distinct(records, first)) {
        let others = (0..records.width).rev().filter(|at| !(first..first + 2).contains(at));
        let words = (records.words[0] != 0).then_some(Code::Words);
        for code in others.map(Code::Number).chain(words) {
            coded.extend(meanings(records, first, code));
        }
    }
    let mut covered = FxHashSet::default();
    let scores: Vec<i64> = coded.iter().map(|it| compactness(it, records, &mut covered)).collect();
    let best = scores.iter().copied().max();
    coded.into_iter().zip(scores).filter(|&(_, score)| Some(score) == best).map(|it| it.0).collect()
}

/// The meaning of point and codes is stated. Only their places on the line are left to find.
fn stated_schemes(
    records: &Records,
    point: stated::Point,
    codes: &[String; 4],
    origin: Origin,
) -> Vec<Scheme> {
    // A point X,Y has its column first, and counts rows upwards.
    let as_listed = |corner: Corner| match origin {
        Origin::TopLeft => corner,
        Origin::BottomLeft => Corner::from_bits(corner.right(), 1 - corner.down()),
    };
    let anchor = match point {
        stated::Point::Corner => Anchor::Elbow,
        stated::Point::Centre if records.has_halves => Anchor::Box(Corner::TopLeft),
        stated::Point::Centre => Anchor::Box(Corner::BottomRight),
        stated::Point::Box => Anchor::Box(as_listed(Corner::TopLeft)),
        stated::Point::Gap => Anchor::Notch,
    };
    let (numbers, width) = (numeric_codes(codes), records.width);
    let values = numbers.unwrap_or([0, 1, 2, 3]);
    let corners = [0, 1, 2, 3].map(|at| (Some(values[at]), as_listed(Corner::ALL[at])));
    let places = (0..width).rev().take(if numbers.is_some() { width } else { 1 });
    let scheme = |code: usize| {
        let firsts = (0..width - 1).rev().filter(move |&first| code < first || first + 1 < code);
        firsts.map(move |first| Scheme::Coded { first, code: Code::Number(code), anchor, corners })
    };
    // One tile fits under several orders of its numbers, so it gets only the likeliest.
    let known =
        |it: &Scheme| (0..records.len()).filter(|&at| it.cells(records, at).is_some()).count();
    let mut schemes: Vec<Scheme> = places.flat_map(scheme).collect();
    schemes.sort_by_cached_key(|it| std::cmp::Reverse(known(it)));
    schemes.truncate(if records.len() == 1 { 1 } else { usize::MAX });
    schemes
}

/// Whether the cells differ and make one piece.
pub(in crate::import::layout) fn are_joined(cells: impl Iterator<Item = Point> + Clone) -> bool {
    let distance = |one: Point, other: Point| one.0.abs_diff(other.0) + one.1.abs_diff(other.1);
    let near = |cell: Point, by: u64| {
        cells
            .clone()
            .zip(0..)
            .fold(0_u8, |set, it| set | u8::from(distance(cell, it.0) == by) << it.1)
    };
    let grow = |set: u8| {
        cells
            .clone()
            .zip(0..)
            .filter(|it| set >> it.1 & 1 == 1)
            .fold(set, |set, it| set | near(it.0, 1))
    };
    let count = cells.clone().count();
    (1..count).fold(1, |set, _| grow(set)).count_ones() as usize == count
        && cells.clone().all(|cell| near(cell, 0).count_ones() == 1)
}

/// Whether the points mostly differ. In a trace of calls, `0 0 8`, `0 0 4` and `0 0 2` share one.
fn are_distinct(records: &Records, first: usize) -> bool {
    let count = records.len().min(SAMPLE);
    let points: FxHashSet<&[i32]> =
        (0..count).map(|at| &records.numbers(at)[first..first + 2]).collect();
    points.len() * 4 >= count * 3
}

/// Every way to give the four commonest codes a meaning, unless there are many other codes.
fn meanings(records: &Records, first: usize, code: Code) -> Vec<Scheme> {
    let count = records.len().min(SAMPLE);
    let mut counts: FxHashMap<i64, usize> = FxHashMap::default();
    // The start of a long list may show only one corner of the board.
    let spread = (0..count).map(|at| at * (records.len() / count));
    spread.for_each(|at| *counts.entry(code.of(records, at)).or_default() += 1);
    let mut codes: Vec<(i64, usize)> = counts.into_iter().collect();
    codes.sort_unstable_by_key(|&(code, count)| (std::cmp::Reverse(count), code));
    codes.truncate(4);
    if codes.iter().map(|code| code.1).sum::<usize>() * 5 < count * 4 {
        return Vec::new();
    }
    let mut orders: Vec<[Corner; 4]> = (0..256_usize)
        .map(|bits| [6, 4, 2, 0].map(|shift| Corner::ALL[bits >> shift & 3]))
        .filter(|order| Corner::ALL.iter().all(|corner| order.contains(corner)))
        .collect();
    orders.dedup_by(|one, other| one[..codes.len()] == other[..codes.len()]);
    let anchors = [Anchor::Elbow, Anchor::Box(Corner::BottomRight), Anchor::Notch, Anchor::First];
    // Any two or three points make a tiling under some anchor, so those must be of the usual one.
    let anchors = &anchors[..if count < MIN_CODED { 1 } else { 4 }];
    let scheme = |anchor: Anchor, order: &[Corner; 4]| {
        let corners = [0, 1, 2, 3].map(|at| (codes.get(at).map(|code| code.0), order[at]));
        Scheme::Coded { first, code, anchor, corners }
    };
    anchors
        .iter()
        .flat_map(|&anchor| orders.iter().map(move |order| scheme(anchor, order)))
        .collect()
}

/// High if the tiles neither overlap nor stick out. `covered` is room to work in.
fn compactness(scheme: &Scheme, records: &Records, covered: &mut FxHashSet<Point>) -> i64 {
    covered.clear();
    let tiles = (0..records.len().min(SAMPLE)).filter_map(|at| scheme.cells(records, at));
    covered.extend(tiles.flatten());
    let (low, high) = bounds(covered.iter().copied());
    let area = (high.0 + 1 - low.0).saturating_mul(high.1 + 1 - low.1);
    // A sample does not fill its box, so the size of that box says little.
    let spread = if records.len() > SAMPLE { 0 } else { area.min(1 << 40) };
    2 * covered.len() as i64 - spread
}

/// The least and the greatest row and column.
pub(super) fn bounds(points: impl Iterator<Item = Point>) -> (Point, Point) {
    let widen = |(low, high): (Point, Point), (least, most): (Point, Point)| {
        ((low.0.min(least.0), low.1.min(least.1)), (high.0.max(most.0), high.1.max(most.1)))
    };
    points.map(|point| (point, point)).reduce(widen).unwrap_or_default()
}
