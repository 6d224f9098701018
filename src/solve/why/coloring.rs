//! Colourings whose tally no tiling can meet.

use crate::board::{Cell, Pattern, PatternClass, PatternKind};
use crate::solve::region::Region;

const PERIODS: std::ops::RangeInclusive<u32> = 2..=5;

/// Every period divides this one.
const COMMON_PERIOD: u32 = 60;

const KINDS: [PatternKind; 5] = [
    PatternKind::Diagonal,
    PatternKind::Antidiagonal,
    PatternKind::Dots,
    PatternKind::RowStripes,
    PatternKind::ColStripes,
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Coloring {
    /// Every tile covers equally many cells of each class, but these `counts` of cells differ.
    Unequal { pattern: Pattern, counts: Vec<u64> },
    /// The tiles cannot cover exactly the `shaded` cells that the board has of one class.
    Shaded { class: PatternClass, shaded: u64, claim: Claim },
}

/// What holds for the shaded cells under the tiles, wherever they lie.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Claim {
    /// The `tiles` cover at most `total` together; `each` is the bound if they all have the same.
    AtMost {
        tiles: u64,
        each: Option<u32>,
        total: u64,
    },
    AtLeast {
        tiles: u64,
        each: Option<u32>,
        total: u64,
    },
    /// So many tiles cover an `odd` number each, and any `others` cover an even number.
    Parity {
        odd: u64,
        others: bool,
    },
}

/// Tiles of one counted piece, or of all uncounted ones.
struct Group {
    pieces: Vec<usize>,
    /// `None` if the sizes differ, so that the area does not tell how many there are.
    tiles: Option<u64>,
}

/// How many cells of one class a tile of a group can cover.
struct Reach {
    least: u32,
    most: u32,
    /// Bit 0 for an even number, bit 1 for an odd one.
    parities: u32,
}

/// The argument with the shortest period, for a region whose area suits its pieces.
pub(super) fn find(region: &Region) -> Option<Coloring> {
    let (groups, census) = (groups(region), census(region));
    PERIODS.into_iter().find_map(|period| {
        let arguments = KINDS.into_iter().filter_map(|kind| {
            let pattern = Pattern { kind, period };
            let mut counts = vec![0; pattern.class_count() as usize];
            census
                .iter()
                .for_each(|&(cell, count)| counts[pattern.class_of(cell) as usize] += count);
            against(region, &groups, pattern, counts)
        });
        arguments.min_by_key(|argument| match argument {
            Coloring::Unequal { .. } => 0,
            Coloring::Shaded { claim: Claim::AtMost { .. }, .. } => 1,
            Coloring::Shaded { claim: Claim::AtLeast { .. }, .. } => 2,
            Coloring::Shaded { claim: Claim::Parity { .. }, .. } => 3,
        })
    })
}

/// Cells, each with how many cells to cover are in the same class of every pattern.
fn census(region: &Region) -> Vec<(Cell, u64)> {
    let cells = region.cells().map(|at| region.cell(at));
    if region.area <= COMMON_PERIOD * COMMON_PERIOD {
        return cells.map(|cell| (cell, 1)).collect();
    }
    let square = crate::board::Window { row: 0, col: 0, rows: COMMON_PERIOD, cols: COMMON_PERIOD };
    let mut census: Vec<(Cell, u64)> = square.cells().map(|cell| (cell, 0)).collect();
    for Cell { row, col } in cells {
        census[(row % COMMON_PERIOD * COMMON_PERIOD + col % COMMON_PERIOD) as usize].1 += 1;
    }
    census
}

fn groups(region: &Region) -> Vec<Group> {
    let stock = &region.stock;
    let (counted, free): (Vec<usize>, _) =
        stock.pieces().partition(|&it| stock.copies[it].is_some());
    let group =
        |piece: usize| Group { pieces: vec![piece], tiles: stock.copies[piece].map(u64::from) };
    let tiles = match stock.sizes_where(Option::is_none)[..] {
        [size] => Some(stock.spare / u64::from(size)),
        _ => None,
    };
    let rest = (stock.spare > 0).then_some(Group { pieces: free, tiles });
    counted.into_iter().map(group).chain(rest).collect()
}

fn reach(region: &Region, group: &Group, pattern: Pattern) -> Reach {
    let mut reach = Reach { least: u32::MAX, most: 0, parities: 0 };
    for &form in group.pieces.iter().flat_map(|&piece| &region.pieces.list()[piece].forms) {
        // Moving a tile only exchanges the classes, so one place shows every number it can cover.
        let mut counts = [0; (*PERIODS.end() * *PERIODS.end()) as usize];
        for &cell in region.pieces.forms()[form].cells() {
            counts[pattern.class_of(cell) as usize] += 1;
        }
        for &count in &counts[..pattern.class_count() as usize] {
            (reach.least, reach.most) = (reach.least.min(count), reach.most.max(count));
            reach.parities |= 1 << (count % 2);
        }
    }
    reach
}

fn against(
    region: &Region,
    groups: &[Group],
    pattern: Pattern,
    counts: Vec<u64>,
) -> Option<Coloring> {
    let is_even = |&piece: &usize| {
        let reach = reach(region, &Group { pieces: vec![piece], tiles: None }, pattern);
        reach.least == reach.most
    };
    if groups.iter().flat_map(|group| &group.pieces).all(is_even) {
        let differ = counts.iter().any(|&count| count != counts[0]);
        return differ.then_some(Coloring::Unequal { pattern, counts });
    }
    let reaches: Vec<(Option<u64>, Reach)> =
        groups.iter().map(|group| (group.tiles, reach(region, group, pattern))).collect();
    let bound = |of: fn(&Reach) -> u32| -> Option<(u64, Option<u32>, u64)> {
        let tiles = reaches.iter().map(|(tiles, _)| *tiles).sum::<Option<u64>>()?;
        let total = reaches.iter().map(|(tiles, it)| tiles.unwrap_or(0) * u64::from(of(it))).sum();
        let each =
            Some(of(&reaches[0].1)).filter(|&each| reaches.iter().all(|it| of(&it.1) == each));
        Some((tiles, each, total))
    };
    let odd_tiles = |(tiles, reach): &(Option<u64>, Reach)| match reach.parities {
        0b01 => Some(0),
        0b10 => *tiles,
        _ => None,
    };
    let others = reaches.iter().any(|(_, reach)| reach.parities == 0b01);
    let claims = [
        bound(|it| it.most).map(|(tiles, each, total)| Claim::AtMost { tiles, each, total }),
        bound(|it| it.least).map(|(tiles, each, total)| Claim::AtLeast { tiles, each, total }),
        reaches.iter().map(odd_tiles).sum::<Option<u64>>().map(|odd| Claim::Parity { odd, others }),
    ];
    let mut classes: Vec<PatternClass> = pattern.classes().collect();
    // Shading the dark cells gives the chessboard that everyone knows.
    classes.rotate_left(usize::from(pattern == Pattern::CHECKER));
    claims.into_iter().flatten().find_map(|claim| {
        classes.iter().find_map(|&class| {
            let shaded = counts[class.index as usize];
            let is_broken = match claim {
                Claim::AtMost { total, .. } => shaded > total,
                Claim::AtLeast { total, .. } => shaded < total,
                Claim::Parity { odd, .. } => shaded % 2 != odd % 2,
            };
            is_broken.then_some(Coloring::Shaded { class, shaded, claim })
        })
    })
}
