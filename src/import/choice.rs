//! The one place that takes a reading of the input, or refuses all.
//!
//! 1. A reading without firm evidence stands only if it is a right tiling.
//! 2. Of readings of the same lines, the one that explains the most values beats the others.
//! 3. Of those that are left, the last of the highest rank is the answer.
//! 4. If it had to ignore a line that seems to be a part of it, the input is refused. Whatever else
//!    it ignored that could be cells is told in a note.

use std::cmp::Reverse;

use super::draft::Draft;
use super::grid::{Grid, is_untouched};
use super::layout::Proposals;
use super::reading::{Evidence, Layout, Rank, Reading, Refusal};
use super::{Demands, verdict};

/// The most cells of a reading that is judged only to break a tie.
const MAX_TIED: usize = 4096;

pub(super) struct Choice {
    pub draft: Draft,
    /// How many boards there are, not counting empty ones.
    pub boards: usize,
}

pub(super) fn choose(proposals: Proposals, demands: &Demands) -> Result<Choice, Refusal> {
    let Proposals { readings, earlier_boards, fallback } = proposals;
    let stands = |it: &Reading| it.evidence == Evidence::Firm || is_right(&it.draft, demands);
    let (standing, fallen): (Vec<_>, Vec<_>) = readings.into_iter().partition(stands);
    let fallen: Vec<Reading> =
        fallen.into_iter().filter(|it| it.evidence == Evidence::Faint).collect();
    let mut left = without_beaten(standing, demands);
    left.sort_by_key(|reading| reading.lines.end);

    let Some(index) = answer(&left) else {
        let likeliest = fallen.iter().max_by_key(|it| (it.rank, it.draft.grid.labels.len()));
        return Err(likeliest.map_or(fallback, not_understood));
    };
    let is_board = |it: &&Reading| {
        it.rank == left[index].rank.max(Rank::List) && !is_untouched(&it.draft.grid.labels)
    };
    let boards = earlier_boards + left.iter().filter(is_board).count();
    let mut chosen = left.swap_remove(index);
    // A list of the tiles may follow the board, and its lines look like rows.
    let is_explained = |line: u32| {
        left.iter().any(|other| other.layout >= Layout::Walls && other.lines.contains(&line))
    };
    if let Some(stray) = chosen.strays.iter().find(|stray| !is_explained(stray.line)) {
        return Err(stray.clone());
    }

    let is_passed_over = |it: &&Reading| {
        it.rank == Rank::Board
            && it.lines.start >= chosen.lines.end
            && !is_explained(it.lines.start)
    };
    chosen.draft.notes.extend(fallen.iter().find(is_passed_over).map(|table| {
        let line = table.lines.start;
        msg!("the table on line {line} looks like no tiling, and is passed over", line)
    }));
    let stacked = take_last_of_stack(&mut chosen.draft, demands);
    Ok(Choice { draft: chosen.draft, boards: boards + stacked })
}

/// Whether `draft` is a tiling, if not the one that is demanded.
fn is_right(draft: &Draft, demands: &Demands) -> bool {
    let is_valid = |it: &Demands| verdict::judge(draft.clone(), it).is_ok_and(|it| it.is_valid());
    let loose = || Demands { size: None, strict: false, ..demands.clone() };
    match demands.is_classic() {
        true => is_valid(&Demands::default()) || demands.holes.is_some() && is_valid(&loose()),
        false => is_valid(&loose()),
    }
}

fn without_beaten(readings: Vec<Reading>, demands: &Demands) -> Vec<Reading> {
    // Of a table with a prompt for a cell and the same table without, the right one is meant.
    let is_tied =
        |it: &Reading| readings.iter().filter(|other| other.explained == it.explained).count() > 1;
    let is_small = |it: &Reading| it.draft.grid.labels.len() <= MAX_TIED;
    let are_right: Vec<bool> = readings
        .iter()
        .map(|it| is_small(it) && is_tied(it) && is_right(&it.draft, demands))
        .collect();
    let strength = |index: usize| {
        let Reading { layout, draft, evidence, explained, strays, .. } = &readings[index];
        let has_size = demands.box_size() == Some(draft.grid.size());
        let is_as_demanded = has_size && *layout == Layout::Plain;
        let is_guess = *evidence == Evidence::Guess;
        let merits = (is_guess, explained.1, has_size, strays.is_empty(), are_right[index]);
        (is_as_demanded, explained.0, merits, Reverse((*layout, index)))
    };
    // Tables never share cells, though one line may hold several.
    let are_rivals = |one: &Reading, other: &Reading| {
        one.lines.start < other.lines.end
            && other.lines.start < one.lines.end
            && (one.layout, other.layout) != (Layout::Table, Layout::Table)
    };
    let all = 0..readings.len();
    let is_beaten = |index: usize| {
        let mut rivals = all.clone().filter(|&at| are_rivals(&readings[index], &readings[at]));
        rivals.any(|rival| strength(rival) > strength(index))
    };
    let beaten: Vec<bool> = all.clone().map(is_beaten).collect();
    readings.into_iter().zip(beaten).filter(|(_, beaten)| !beaten).map(|(it, _)| it).collect()
}

/// The index of the last reading of the highest rank. An empty board yields to a later list.
fn answer(readings: &[Reading]) -> Option<usize> {
    (0..readings.len()).reduce(|kept, next| {
        let follows_empty_board =
            readings[next].rank == Rank::List && is_untouched(&readings[kept].draft.grid.labels);
        if readings[next].rank >= readings[kept].rank || follows_empty_board { next } else { kept }
    })
}

fn not_understood(reading: &Reading) -> Refusal {
    reading.strays.first().cloned().unwrap_or_else(|| {
        let line = reading.lines.start;
        Refusal::new(
            line,
            msg!(
                "line {line} starts a table that looks like neither a board nor a list of tiles",
                line
            ),
            msg!(
                "print a label in each cell of the board; if this is the board, give its {--size}"
            ),
        )
    })
}

/// Keeps the last of several 2^k boards that follow one another with nothing between them.
/// Returns how many tiled boards came before it.
fn take_last_of_stack(draft: &mut Draft, demands: &Demands) -> usize {
    let Draft { grid, words, is_numbered, .. } = &*draft;
    let (cols, area) = (grid.cols, grid.cols * grid.cols);
    let is_stack = cols >= 4
        && cols.is_power_of_two()
        && grid.rows() > cols
        && grid.rows().is_multiple_of(cols);
    if !is_stack || *is_numbered || !demands.is_classic() || demands.box_size() == Some(grid.size())
    {
        return 0;
    }
    let (earlier, last) = grid.labels.split_at(grid.labels.len() - area);
    let board = |labels: &[_]| Grid { cols, labels: labels.to_vec() };
    let mut tiled = earlier.chunks(area).filter(|labels| !is_untouched(labels));
    let count = tiled.clone().count();
    if !tiled.all(|it| is_right(&Draft::new(board(it), words.clone()), &Demands::default())) {
        return 0;
    }
    draft.grid = board(last);
    count
}
