//! The one place that takes readings of the input for its boards, or refuses all.
//!
//! 1. A reading without firm evidence stands only if it is a right tiling.
//! 2. Of readings of the same lines, a valid one beats those that see less of the board. Otherwise
//!    the one that explains the most values wins.
//! 3. A step towards a later board, or a vaguer view of a right one, is no board of its own.
//! 4. The boards are the readings of the highest rank that are left.
//! 5. "Wrong" needs a reading that accounts for the whole board. One that leaves out a line that
//!    seems to be part of it is refused, and so is one that may be only a remark on the answer.

use rustc_hash::FxHashSet;

use super::candidate::Candidate;
use super::cases::Cases;
use super::draft::Draft;
use super::grid::{Grid, is_untouched};
use super::layout::Proposals;
use super::reading::{Evidence, Method, Rank, Reading, Refusal};
use super::{Demands, Layout};

/// More lines of values than a program prints round the one tile of a 2 × 2 board.
const MAX_ROUND_ONE_TILE: usize = 12;

/// The boards of the input, of which there is at least one. Unless `every` one is to be judged,
/// only the last is fit for that.
pub(super) fn choose(
    Proposals { readings, fallback, value_lines, cases }: Proposals,
    demands: &Demands,
    every: bool,
) -> Vec<Result<Draft, Refusal>> {
    let candidates = readings.into_iter().map(|reading| Candidate::new(reading, demands));
    let (mut standing, mut fallen): (Vec<_>, Vec<_>) = candidates.partition(Candidate::stands);
    fallen.retain(|it| it.evidence == Evidence::Faint);
    promote(&mut standing, &mut fallen, demands);
    let standing = without_beaten(standing, Candidate::overrules);
    let standing = without_beaten(standing, Candidate::beats);
    let mut standing: Vec<Candidate> = standing.into_iter().flat_map(unstack).collect();
    standing.sort_by_key(|it| it.lines.end);
    let (mut left, views) = without_views(standing, &cases);

    let Some(rank) = left.iter().map(|it| it.rank).max() else {
        let likeliest = fallen.iter().max_by_key(|it| (it.rank, it.area()));
        return vec![Err(likeliest.map_or(fallback, |it| not_understood(it)))];
    };
    let last = left.iter().rposition(|it| it.rank == rank).unwrap_or(0);
    if !every && let Some(other) = left.iter().rfind(|it| left[last].may_be_remark_on(it)) {
        return vec![Err(Refusal::rivals(other.lines.start, left[last].lines.start))];
    }
    if demands.layout == Layout::Auto
        && let Some(line) = unread_answer(&left[last], left.iter().chain(&views), &value_lines)
    {
        left[last].reading.strays.push(Refusal::unread(line));
    }
    // A list of the tiles may follow the board, and its lines look like rows.
    let is_sure = |list: &Candidate| {
        left[last].has_tiles() && list.strays.is_empty() || left[last].is_right()
    };
    let others = left.iter().filter(|it| it.method >= Method::Walls && is_sure(it)).chain(&views);
    let explained: Vec<_> = others.map(|it| it.lines.clone()).collect();
    let is_explained = |line: u32| explained.iter().any(|lines| lines.contains(&line));
    let end = left[last].lines.end;
    let later = fallen.iter().filter(|it| it.rank == Rank::Board && !is_explained(it.lines.start));
    let note = later.map(|it| it.lines.start).find(|&line| line >= end).map(|line| {
        msg!("the table on line {line} looks like no tiling, and is passed over", line)
    });
    let view = views.iter().rfind(|it| !it.is_step_to(&left[last]) && it.is_view_of(&left[last]));
    let view_note = view.map(|it| it.lines.start).map(|line| {
        msg!("the board on line {line} does not show the tiles, and is passed over", line)
    });
    left[last].reading.draft.notes.extend(note.into_iter().chain(view_note));

    // Tables that may be anything are boards only if they are like the last, or are tilings.
    let size = left[last].draft.grid.size();
    let is_like = |it: &Candidate| it.draft.grid.size() == size || it.is_right();
    left.retain(|it| it.rank == rank && (rank > Rank::Aside || is_like(it)));
    let starts: Vec<u32> = left.iter().skip(1).map(|it| it.lines.start).chain([u32::MAX]).collect();
    let filled: FxHashSet<usize> = left.iter().map(|it| cases.at(it.lines.start)).collect();
    let empty = cases.0.iter().filter(|&&line| !filled.contains(&cases.at(line)));
    let empty: Vec<Refusal> = empty.map(|&line| Refusal::empty_case(line)).collect();
    if !every && let Some(last) = left.last_mut() {
        last.reading.draft.notes.extend(empty.last().map(|case| case.problem.clone()));
    }
    let board = |(it, next): (Candidate, u32)| {
        let is_own = |line: u32| line < next && !(every && cases.are_apart(it.lines.start, line));
        let is_lost = |line: u32| it.lines.contains(&line) || is_own(line) && !is_explained(line);
        let stray = it.strays.iter().find(|stray| is_lost(stray.line));
        match stray.or(it.doubt.as_ref().filter(|_| !it.is_right())) {
            Some(refusal) => (it.lines.start, Err(refusal.clone())),
            None => (it.lines.start, Ok(it.reading.draft)),
        }
    };
    let mut boards: Vec<_> = left.into_iter().zip(starts).map(board).collect();
    if every {
        boards.extend(empty.into_iter().map(|case| (case.line, Err(case))));
        boards.sort_by_key(|(line, _)| *line);
    }
    boards.into_iter().map(|(_, board)| board).collect()
}

/// The first of several lines of values that no reading explains, if they may be the real answer:
/// they follow a `board` that is unfinished or faint, or come with one that shows no tiles.
fn unread_answer<'a>(
    board: &Candidate,
    all: impl Iterator<Item = &'a Candidate<'a>> + Clone,
    value_lines: &[u32],
) -> Option<u32> {
    let is_unfinished = board.unset_cells() > 4.min(board.area() / 2);
    let (from, most) = match board.has_tiles() {
        // Four values make an L by chance, in any long list.
        _ if board.area() <= 4 && value_lines.len() > MAX_ROUND_ONE_TILE => (0, MAX_ROUND_ONE_TILE),
        false if !is_unfinished && board.explained.0 == 0 => (0, board.draft.grid.rows().max(3)),
        _ if is_unfinished && !board.is_right() || board.rank == Rank::Aside => {
            (board.lines.end, board.draft.grid.rows().max(3))
        }
        _ => return None,
    };
    let is_read = |line: u32| {
        let mut readings = all.clone().filter(|it| it.lines.contains(&line));
        readings.any(|it| {
            let is_broken_list = it.method == Method::List && !it.strays.is_empty();
            it.doubt.is_none() && !is_broken_list && it.rank >= board.rank.min(Rank::List)
        })
    };
    let mut lines = value_lines.iter().copied().filter(|&line| line >= from && !is_read(line));
    let first = lines.next()?;
    (lines.nth(most - 2).is_some() && (from > 0 || board.area() <= 4 || !board.is_right()))
        .then_some(first)
}

/// Lets a reading stand that shows no tiles by itself, if it has the title or the size of a board
/// that stands, or if it is the best in the layout that the user states.
fn promote<'a>(
    standing: &mut Vec<Candidate<'a>>,
    fallen: &mut Vec<Candidate<'a>>,
    demands: &Demands,
) {
    let sort = |it: &Candidate| (it.method, it.rank, it.draft.grid.size());
    let is_board = |it: &&Candidate| it.rank > Rank::Aside || demands.layout.is_list();
    let mut sorts: Vec<_> = standing.iter().filter(is_board).map(sort).collect();
    if demands.layout != Layout::Auto {
        let best = standing.iter().chain(&*fallen).max_by_key(|it| (it.rank, it.area()));
        sorts.extend(best.filter(|best| standing.iter().all(|it| it.rank < best.rank)).map(sort));
    }
    sorts.sort_unstable();
    // With `--pieces any`, every table is a tiling, so only evidence tells which is meant.
    let is_sure = |it: &&Candidate| it.evidence == Evidence::Firm && it.is_right();
    if standing.iter().any(|it| it.evidence == Evidence::Faint) {
        let sure: Vec<_> =
            standing.iter().filter(is_sure).map(|it| (it.rank, it.lines.clone())).collect();
        let is_outranked = |it: &Candidate| {
            let is_apart =
                sure.iter().all(|(_, at)| at.end <= it.lines.start || it.lines.end <= at.start);
            is_apart && sure.iter().any(|&(rank, _)| rank >= it.rank.min(Rank::List))
        };
        standing.retain(|it| it.evidence != Evidence::Faint || it.has_tiles() || !is_outranked(it));
    }
    standing.extend(fallen.extract_if(.., |it| sorts.binary_search(&sort(it)).is_ok()));
    let titled = standing.iter().filter(|it| it.rank == Rank::Board);
    let titles: FxHashSet<String> = titled.filter_map(|it| it.title.clone()).collect();
    let is_case = |it: &Candidate| it.title.as_ref().is_some_and(|title| titles.contains(title));
    standing.extend(fallen.extract_if(.., |it| it.method == Method::Table && is_case(it)));
    standing.iter_mut().filter(|it| is_case(it)).for_each(|it| it.reading.rank = Rank::Board);
}

/// Without those that another reading of the same lines `beats`. Of equals, the first is kept.
fn without_beaten<'a>(
    mut all: Vec<Candidate<'a>>,
    beats: fn(&Candidate<'a>, &Candidate<'a>) -> bool,
) -> Vec<Candidate<'a>> {
    all.sort_by_key(|it| it.lines.start);
    let mut is_beaten = vec![false; all.len()];
    for (at, one) in all.iter().enumerate() {
        let later = all.iter().enumerate().skip(at + 1);
        for (other_at, other) in later.take_while(|(_, it)| it.lines.start < one.lines.end) {
            // Tables and drawings may stand side by side, and then share lines but no cells.
            if one.method != other.method
                || one.place.zip(other.place).is_none_or(|it| it.0 == it.1)
            {
                let wins = beats(one, other);
                is_beaten[other_at] |= wins;
                is_beaten[at] |= !wins && beats(other, one);
            }
        }
    }
    let mut is_beaten = is_beaten.into_iter();
    all.retain(|_| is_beaten.next() == Some(false));
    all
}

/// The boards without the steps towards them, and apart from them their vaguer views.
fn without_views<'a>(
    all: Vec<Candidate<'a>>,
    cases: &Cases,
) -> (Vec<Candidate<'a>>, Vec<Candidate<'a>>) {
    let (mut boards, mut views) = (Vec::<Candidate>::new(), Vec::new());
    for it in all {
        let is_near = |other: &Candidate| {
            other.rank >= it.rank.min(Rank::List)
                && !cases.are_apart(other.lines.start, it.lines.start)
        };
        if boards.iter().rfind(|other| is_near(other)).is_some_and(|other| it.is_view_of(other)) {
            views.push(it);
            continue;
        }
        while let Some(at) = boards.iter().rposition(is_near)
            && (boards[at].is_step_to(&it) || boards[at].is_view_of(&it))
        {
            views.push(boards.remove(at));
        }
        boards.push(it);
    }
    (boards, views)
}

fn not_understood(reading: &Reading) -> Refusal {
    reading.strays.first().cloned().unwrap_or_else(|| {
        let line = reading.lines.start;
        let problem = msg!(
            "line {line} starts a table that looks like neither a board nor a list of tiles",
            line
        );
        let hint = msg!(
            "print a label in each cell of the board; if this is the board, give its {--size}"
        );
        Refusal::new(line, problem, hint)
    })
}

/// Parts 2^k boards that follow one another with nothing between them.
fn unstack(whole: Candidate) -> Vec<Candidate> {
    let Draft { grid, words, is_numbered, notes, .. } = &whole.draft;
    let (rows, cols) = (grid.rows(), grid.cols);
    let is_stack = cols >= 4 && cols.is_power_of_two() && rows > cols && rows.is_multiple_of(cols);
    if !is_stack || *is_numbered || whole.has_demanded_size() || whole.is_valid() {
        return vec![whole];
    }
    let board = |labels: &[_]| {
        let grid = Grid { cols, labels: labels.to_vec() };
        let draft = Draft { notes: notes.clone(), ..Draft::new(grid, words.clone()) };
        let reading = Reading::of_grid(whole.method, whole.lines.clone(), draft, whole.demands);
        Candidate::new(Reading { strays: whole.strays.clone(), ..reading }, whole.demands)
    };
    let boards: Vec<Candidate> = grid.labels.chunks(cols * cols).map(board).collect();
    let (last, earlier) = (&boards[boards.len() - 1], &boards[..boards.len() - 1]);
    let is_board = |it: &Candidate| is_untouched(&it.draft.grid.labels) || it.is_right();
    if last.is_right() || earlier.iter().all(is_board) { boards } else { vec![whole] }
}
