//! The number that each tile of the recursion gets.

use super::recursion::{Call, Recursion, tiles_of_order};
use crate::base::keyword::keywords;
use crate::board::{Cell, Corner};

/// The largest first number with which the last tile of any board still fits `i64`.
pub(crate) const MAX_FIRST_TILE: u64 = 1_000_000_000_000_000_000;

keywords! {
    /// The order in which tiles are counted.
    #[derive(Default)]
    pub(crate) enum Scheme(msg!("numbering")) {
        #[default]
        Preorder = "preorder",
        Postorder = "postorder",
        Level = "level",
        RowMajor = "row-major",
    }
}

/// The order in which a call goes through its quadrants.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Visit {
    /// The same in every call.
    Fixed([Corner; 4]),
    /// The quadrant with the call's hole, and then the others in reading order.
    HoleFirst,
}

impl Visit {
    pub const READING_ORDER: Self = Self::Fixed(Corner::ALL);

    /// The quadrants of `call`, whose order must be at least 1.
    #[inline]
    pub fn of(self, recursion: Recursion, call: Call) -> [Corner; 4] {
        match self {
            Self::Fixed(corners) => corners,
            Self::HoleFirst => {
                let mut corners = Corner::ALL;
                corners[..=recursion.missing(call) as usize].rotate_right(1);
                corners
            }
        }
    }

    /// How many quadrants `call` visits before `corner`.
    #[inline]
    pub fn turn(self, recursion: Recursion, call: Call, corner: Corner) -> u64 {
        self.of(recursion, call).iter().take_while(|&&other| other != corner).count() as u64
    }
}

/// The conventions of one textbook listing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Numbering {
    pub first: u64,
    pub visit: Visit,
    pub scheme: Scheme,
}

impl Default for Numbering {
    fn default() -> Self {
        Self { first: 1, visit: Visit::READING_ORDER, scheme: Scheme::default() }
    }
}

const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

impl Numbering {
    /// How many tiles come before that of `call` under `scheme`.
    #[inline(always)]
    pub fn rank(&self, scheme: Scheme, recursion: Recursion, call: Call) -> u64 {
        if scheme == Scheme::RowMajor {
            return row_major_rank(recursion, call);
        }
        let rank = self.rank_in_square(scheme, recursion, call);
        if recursion.is_notched {
            rank - self.passed_in_notch(scheme, recursion, call)
        } else {
            rank
        }
    }

    /// How many tiles the missing quadrant would have laid before that of `call`.
    #[inline(always)]
    fn passed_in_notch(&self, scheme: Scheme, recursion: Recursion, call: Call) -> u64 {
        let (depth, all) = (recursion.order - call.order, tiles_of_order(recursion.order - 1));
        if depth == 0 {
            return if scheme == Scheme::Postorder { all } else { 0 };
        }
        let first_turn = self.path(recursion, call) >> (2 * (depth - 1));
        let is_after = first_turn > self.turn_of_notch(recursion);
        match scheme {
            Scheme::Level => tiles_of_order(depth - 1 + u32::from(is_after)),
            _ => all * u64::from(is_after),
        }
    }

    #[inline]
    fn turn_of_notch(&self, recursion: Recursion) -> u64 {
        self.visit.turn(recursion, recursion.root(), Corner::TopRight)
    }

    /// The rank that the tile of `rank` on a notched board would have on the whole square.
    fn rank_with_notch(&self, scheme: Scheme, recursion: Recursion, rank: u64) -> u64 {
        let (turn, all) = (self.turn_of_notch(recursion), tiles_of_order(recursion.order - 1));
        let skip = |rank: u64, from: u64, count: u64| rank + if rank >= from { count } else { 0 };
        match scheme {
            Scheme::Preorder => skip(rank, 1 + turn * all, all),
            Scheme::Postorder => skip(rank, turn * all, all),
            Scheme::Level => (1..recursion.order).fold(rank, |rank, depth| {
                let per_quadrant = 1 << (2 * (depth - 1));
                skip(rank, tiles_of_order(depth) + turn * per_quadrant, per_quadrant)
            }),
            Scheme::RowMajor => rank,
        }
    }

    #[inline(always)]
    fn rank_in_square(&self, scheme: Scheme, recursion: Recursion, call: Call) -> u64 {
        let depth = recursion.order - call.order;
        let path = self.path(recursion, call);
        if scheme == Scheme::Level {
            return tiles_of_order(depth) + path;
        }
        // Each step to the q-th quadrant, of side m, passes q · (m² − 1) / 3 tiles.
        let digit_sum = path.count_ones() + (path & !EVEN_BITS).count_ones();
        let passed = ((path << (2 * call.order)) - u64::from(digit_sum)) / 3;
        match scheme {
            Scheme::Postorder => passed + tiles_of_order(call.order) - 1,
            _ => passed + u64::from(depth),
        }
    }

    /// The call with `rank` under `scheme`, which must exist.
    pub fn call_at(&self, scheme: Scheme, recursion: Recursion, rank: u64) -> Call {
        let rank =
            if recursion.is_notched { self.rank_with_notch(scheme, recursion, rank) } else { rank };
        let mut call = recursion.root();
        let turn =
            |call: Call, turn: u64| call.quadrant(self.visit.of(recursion, call)[turn as usize]);
        match scheme {
            Scheme::RowMajor => return row_major_call(recursion, rank),
            Scheme::Level => {
                let depth = (3 * rank + 1).ilog2() / 2;
                let path = rank - tiles_of_order(depth);
                call =
                    (0..depth).rev().fold(call, |call, digit| turn(call, path >> (2 * digit) & 3));
            }
            Scheme::Preorder | Scheme::Postorder => {
                let (mut rank, before) = (rank, u64::from(scheme == Scheme::Preorder));
                while rank != (1 - before) * (tiles_of_order(call.order) - 1) {
                    let per_quadrant = tiles_of_order(call.order - 1);
                    call = turn(call, (rank - before) / per_quadrant);
                    rank = (rank - before) % per_quadrant;
                }
            }
        }
        call
    }

    /// The way from the root to `call`: a base-4 digit for each level, its turn in the visit.
    #[inline]
    fn path(&self, recursion: Recursion, call: Call) -> u64 {
        let Visit::Fixed(visit) = self.visit else { return self.path_by_levels(recursion, call) };
        let depth = recursion.order - call.order;
        let down = spread(call.origin.row >> call.order);
        let right = spread(call.origin.col >> call.order);
        let digits = EVEN_BITS & ((1 << (2 * depth)) - 1);
        let steps_to = |corner: Corner| -> u64 {
            let flip = |bit: u32| u64::from(bit).wrapping_sub(1);
            (down ^ flip(corner.down())) & (right ^ flip(corner.right())) & digits
        };
        steps_to(visit[1]) + 2 * steps_to(visit[2]) + 3 * steps_to(visit[3])
    }

    /// The same for a visit that differs from call to call, so that no bit trick gives all digits.
    #[inline(never)]
    fn path_by_levels(&self, recursion: Recursion, call: Call) -> u64 {
        (call.order..recursion.order).rev().fold(0, |path, order| {
            let (caller, corner) = (call.ancestor(order + 1), call.ancestor(order).corner());
            4 * path + self.visit.turn(recursion, caller, corner)
        })
    }
}

/// Moves bit i to bit 2i.
#[inline]
fn spread(bits: u32) -> u64 {
    let mut wide = u64::from(bits);
    wide = (wide | wide << 16) & 0x0000_ffff_0000_ffff;
    wide = (wide | wide << 8) & 0x00ff_00ff_00ff_00ff;
    wide = (wide | wide << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    wide = (wide | wide << 2) & 0x3333_3333_3333_3333;
    (wide | wide << 1) & EVEN_BITS
}

/// Tiles are met, in reading order, in the order of their centres.
fn row_major_rank(recursion: Recursion, call: Call) -> u64 {
    let centre_row = u64::from(call.origin.row + call.side() / 2);
    let in_notch = recursion
        .notch()
        .map_or(0, |notch| centres_above(notch.order, centre_row.min(notch.side().into())));
    centres_above(recursion.order, centre_row) - in_notch + u64::from(call.origin.col >> call.order)
}

/// How many tiles of a board of side 2^`board_order` are centred above the grid line `row`.
fn centres_above(board_order: u32, row: u64) -> u64 {
    let of_order = |order: u32| ((row - 1 + (1 << (order - 1))) >> order) << (board_order - order);
    (1..=board_order).map(of_order).sum()
}

fn row_major_call(recursion: Recursion, rank: u64) -> Call {
    let first_in = |centre_row: u32| -> Call {
        let order = centre_row.trailing_zeros() + 1;
        Call { origin: Cell::new(centre_row - (1 << (order - 1)), 0), order }
    };
    let centre_row = (0..recursion.order).rev().fold(0, |row, bit| {
        let lower = row | 1 << bit;
        if row_major_rank(recursion, first_in(lower)) <= rank { lower } else { row }
    });
    let mut call = first_in(centre_row);
    call.origin.col = ((rank - row_major_rank(recursion, call)) as u32) << call.order;
    call
}
