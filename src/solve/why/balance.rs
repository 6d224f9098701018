//! Colourings of which nearly all tiles cover each colour equally. The few other tiles must then
//! make up the differences between the colours, in every such colouring at once.

use rustc_hash::FxHashSet;

use super::{Argument, Coloring};
use crate::base::keyword::Keyword;
use crate::board::{Cell, Pattern, PatternKind, Window};
use crate::solve::region::Region;

/// The most colours of a colouring, which is also the longest straight piece that one suits.
const MAX_COLORS: u32 = 16;

/// The most tiles that may cover the colours unequally, and the most sums that they may have.
const MAX_UNEVEN_TILES: u32 = 8;
const MAX_SUMS: usize = 1 << 16;

/// Wherever the copies of the counted `pieces` lie, the cells that they leave are unequally shared
/// among the colours of one of the `patterns`. All other pieces cover the colours of each equally.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Imbalance {
    /// One or two.
    pub patterns: Vec<Pattern>,
    pub pieces: Vec<usize>,
}

pub(super) fn find(region: &Region) -> Option<Argument> {
    let patterns = (2..=MAX_COLORS)
        .flat_map(|period| PatternKind::VARIANTS.iter().map(move |&kind| Pattern { kind, period }));
    let usable =
        patterns.filter(|it| it.class_count() <= MAX_COLORS && uneven(region, &[*it]).is_some());
    let tallied: Vec<(Pattern, Vec<u64>)> =
        usable.map(|it| (it, tally(it, region.cells().map(|at| region.cell(at))))).collect();
    let singles = tallied.iter().map(|it| vec![it]);
    let pairs = (0..tallied.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    singles.chain(pairs.map(|(a, b)| vec![&tallied[a], &tallied[b]])).find_map(|chosen| {
        let patterns: Vec<Pattern> = chosen.iter().map(|it| it.0).collect();
        let wanted: Vec<i64> = chosen.iter().flat_map(|it| differences(&it.1)).collect();
        let pieces = uneven(region, &patterns)?;
        (!sums(region, &pieces, &patterns)?.contains(&wanted)).then(|| match pieces[..] {
            [] => Argument::Coloring(Coloring::Unequal {
                pattern: patterns[0],
                counts: chosen[0].1.clone(),
            }),
            _ => Argument::Imbalance(Imbalance { patterns, pieces }),
        })
    })
}

/// How many of `cells` have each colour.
fn tally(pattern: Pattern, cells: impl Iterator<Item = Cell>) -> Vec<u64> {
    let mut counts = vec![0; pattern.class_count() as usize];
    cells.for_each(|cell| counts[pattern.class_of(cell) as usize] += 1);
    counts
}

/// By how much each count exceeds the first.
fn differences(counts: &[u64]) -> impl Iterator<Item = i64> + '_ {
    counts.iter().map(|&count| count as i64 - counts[0] as i64)
}

/// The differences that a tile of `piece` can have, with its box at one of `origins`.
fn effects(
    region: &Region,
    piece: usize,
    patterns: &[Pattern],
    origins: Window,
) -> FxHashSet<Vec<i64>> {
    let forms = region.pieces.list()[piece].forms.iter().map(|&form| &region.pieces.forms()[form]);
    let tiles = forms.flat_map(|form| origins.cells().map(move |origin| (form, origin)));
    tiles
        .map(|(form, origin)| {
            let cells = || form.cells().iter().map(|cell| cell.moved(origin));
            let tallies: Vec<_> = patterns.iter().map(|&it| tally(it, cells())).collect();
            tallies.iter().flat_map(|counts| differences(counts)).collect()
        })
        .collect()
}

/// The pieces that cover the colours of some of `patterns` unequally, if they make only a few
/// tiles, and there are other pieces too.
fn uneven(region: &Region, patterns: &[Pattern]) -> Option<Vec<usize>> {
    // Moving a tile only exchanges the colours, so one place shows whether it covers them equally.
    let (stock, origin) = (&region.stock, Window::of_cell(Cell::new(0, 0)));
    let is_uneven = |&piece: &usize| {
        effects(region, piece, patterns, origin).iter().flatten().any(|&it| it != 0)
    };
    let pieces: Vec<usize> = stock.pieces().filter(is_uneven).collect();
    let tiles =
        pieces.iter().map(|&piece| stock.copies[piece].map(u64::from)).sum::<Option<u64>>()?;
    (tiles <= MAX_UNEVEN_TILES.into() && pieces.len() < stock.pieces().count()).then_some(pieces)
}

/// The differences that all copies of `pieces` can have together, unless they are too many.
fn sums(region: &Region, pieces: &[usize], patterns: &[Pattern]) -> Option<FxHashSet<Vec<i64>>> {
    let mut periods: Vec<u32> = patterns.iter().map(|it| it.period).collect();
    periods.dedup();
    let side = periods.iter().product();
    let length = patterns.iter().map(|it| it.class_count() as usize).sum();
    let mut sums = FxHashSet::from_iter([vec![0; length]]);
    for &piece in pieces {
        let effects =
            effects(region, piece, patterns, Window { row: 0, col: 0, rows: side, cols: side });
        for _ in 0..region.stock.copies[piece]? {
            (sums.len() * effects.len() <= MAX_SUMS).then_some(())?;
            let add = |sum: &Vec<i64>, more: &Vec<i64>| {
                sum.iter().zip(more).map(|(a, b)| a + b).collect()
            };
            sums = sums.iter().flat_map(|sum| effects.iter().map(move |it| add(sum, it))).collect();
        }
    }
    Some(sums)
}
