//! Lists with a line for each tile: its cells, or a point and a code for its shape.

mod board;
mod records;
#[cfg(test)]
mod tests;
mod tiles;

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use self::board::Laid;
use self::records::{Pattern, Record, Records};
pub(super) use self::tiles::are_joined;
use self::tiles::{Anchor, MIN_CODED, Scheme};
use super::{MAX_BOARDS, MAX_READINGS, Proposals};
use crate::base::message::Message;
use crate::import::Demands;
use crate::import::echo::{Echo, MAX_VALUES};
use crate::import::label::Label;
use crate::import::printout::{Printout, ROW_BREAK};
use crate::import::reading::{Evidence, Method, Rank, Reading, Refusal};

/// The most lines of a list that is tried with a line more or less.
const MAX_MENDED: usize = 1 << 15;

/// The most lines of a text in which those round a list are looked at.
const MAX_LINES: usize = 4 * MAX_MENDED;

/// The lines of the text, for looking at those around a list.
struct Page<'a> {
    /// Empty if the text has too many.
    lines: Vec<&'a str>,
    demands: &'a Demands,
}

pub(super) fn propose(
    text: &str,
    printout: &Printout,
    demands: &Demands,
    proposals: &mut Proposals,
) {
    let mut groups: FxHashMap<Pattern, Records> = FxHashMap::default();
    let mut lines = Vec::new();
    for (number, line) in (1..).zip(text.lines()) {
        lines.extend((lines.len() <= MAX_LINES).then_some(line));
        // JSON may have an object for each tile, all on one line.
        let end =
            if line.starts_with(['[', '{']) && line.contains("\":") { '}' } else { ROW_BREAK };
        let records = line.split(end).filter_map(|it| Record::in_layout(it, &demands.layout));
        for record in records.filter(|it| it.numbers().len() > 1) {
            groups.entry(record.pattern).or_default().push(number, &record);
        }
    }
    let mut groups: Vec<Records> = groups.into_values().chain(in_brackets(printout)).collect();
    groups.sort_by_key(|group| (std::cmp::Reverse(group.len()), group.lines[0], group.pattern));
    groups.truncate(MAX_READINGS);
    let page = Page { lines: if lines.len() > MAX_LINES { Vec::new() } else { lines }, demands };
    for group in groups {
        let cases = group.cut(|upper, lower| proposals.cases.are_apart(upper, lower));
        for list in cases.into_iter().flat_map(|case| page.lists(case.without_maps())) {
            proposals.readings.extend(page.readings(&list));
        }
    }
}

/// Lists whose tiles are in brackets but not on a line each, as in `[[(0, 0), (0, 1), (1, 0)], [(`.
fn in_brackets(printout: &Printout) -> Vec<Records> {
    let (mut groups, mut start) = (Vec::new(), 0);
    for run in printout.rows.chunk_by(|upper, lower| upper.width() == lower.width()) {
        let rows = start..start + run.len();
        start = rows.end;
        if !printout.is_bracketed(rows.start) {
            continue;
        }
        // Brackets round the cells of a tile, or else the lines, say which cells belong together.
        let is_cell = run[0].width() == 2;
        let mut tiles: Vec<_> = run.chunk_by(|_, next| is_cell && next.above.gap == 0).collect();
        if tiles.len() == 1 {
            tiles = run.chunk_by(|one, next| is_cell && one.line == next.line).collect();
        }
        // Bare cells show no tiles, but may come in threes.
        let is_regrouped =
            is_cell && (tiles.len() == run.len() || tiles.len() == 1 && run.len() > 3);
        if is_regrouped {
            tiles = run.chunks(3).collect();
        }
        if printout.lines(rows.clone()).len() == tiles.len() && tiles.len() > 1 || run.len() < 2 {
            continue;
        }
        let (mut group, mut first) = (Records::default(), rows.start);
        group.is_regrouped = is_regrouped;
        for tile in &tiles {
            let parts =
                (first..first + tile.len()).flat_map(|row| printout.source(row).split_whitespace());
            let record = Record::of(&parts.take(64).collect::<Vec<_>>().join(" "));
            let is_alike =
                |it: &Record| it.numbers().len() > 1 && [0, it.pattern].contains(&group.pattern);
            let Some(record) = record.filter(is_alike) else { break };
            group.push(tile[0].line, &record);
            first += tile.len();
        }
        groups.extend((group.len() == tiles.len()).then_some(group));
    }
    groups
}

/// Whether so many Ls cover a 2^k × 2^k board with a hole.
fn is_full(count: usize) -> bool {
    (3 * count + 1).is_power_of_two()
}

impl Page<'_> {
    fn line(&self, number: u32) -> &str {
        number.checked_sub(1).and_then(|at| self.lines.get(at as usize)).copied().unwrap_or("")
    }

    /// The whole lists in `group`. Titles such as `Level 2` between the parts of one list do not
    /// part it.
    fn lists(&self, group: Records) -> Vec<Records> {
        let is_parting = |line: u32| {
            self.line(line).contains(char::is_alphanumeric) || self.line(line).trim().is_empty()
        };
        let mut stretches = group.stretches(|line| !self.lines.is_empty() && is_parting(line));
        stretches.push(group.len());
        let mut starts = vec![0];
        for two in stretches.windows(2).skip(1) {
            let (done, next) = (two[0] - starts[starts.len() - 1], two[1] - two[0]);
            let rest = group.len() - two[0];
            // Either list may be a tile short or have one too many, if the other is whole.
            let is_like =
                |one: usize, other: usize| is_full(one) && one > 1 && one.abs_diff(other) < 2;
            let are_whole =
                is_full(done) && (is_full(next) && next > 1 || next == rest && next > done);
            let is_own_list = are_whole || is_like(done, next) || is_like(next, done);
            let has_one_tile = group.len() == 2 || self.demands.box_size() == Some((2, 2));
            let are_equal = done == next && is_full(done) && (done > 1 || has_one_tile);
            if is_own_list && !is_full(done + rest) || are_equal {
                starts.push(two[0]);
            }
        }
        if starts.len() == 1 {
            return vec![group];
        }
        starts.push(group.len());
        let kept = &starts[starts.len().saturating_sub(MAX_BOARDS + 2)..];
        kept.windows(2).map(|two| group.part(two[0]..two[1])).collect()
    }

    fn readings(&self, records: &Records) -> Vec<Reading> {
        let plain = self.read(records);
        if plain.as_ref().is_some_and(|(_, is_complete)| *is_complete && records.len() > 1)
            || records.len() > MAX_MENDED
        {
            return plain.map(|(reading, _)| reading).into_iter().collect();
        }
        let mended = self.mended(records).into_iter().filter_map(|(records, dropped, note)| {
            let (reading, is_complete) = self.read(&records).filter(|_| records.len() > 1)?;
            let echo = |values: Vec<_>| Echo::of(&values, &reading.draft.grid, &Default::default());
            let line = reading.lines.start.saturating_sub(1);
            let mut reading = match dropped.map_or(Echo::Confirmed, echo) {
                _ if !is_complete => return None,
                Echo::Confirmed => return Some(reading.guessing(note)),
                Echo::Possible if is_full(records.len()) => reading.guessing(note),
                _ => return None,
            };
            // In the stated layout, the line may as well be a tile too many.
            reading.strays.extend(self.demands.layout.is_list().then(|| Refusal::unread(line)));
            Some(reading)
        });
        let mut readings: Vec<Reading> = mended.collect();
        readings.extend(plain.filter(|_| readings.is_empty()).map(|(reading, _)| reading));
        readings
    }

    /// The list without a title, a trailer or the input.
    /// Each comes with the values that it drops, if those must be the input, and with a note.
    fn mended(&self, records: &Records) -> Vec<(Records, Option<Vec<Label>>, Message)> {
        let (count, mut mended) = (records.len(), Vec::new());
        let is_title =
            |at: usize| records.words.iter().filter(|&&it| it == records.words[at]).count() == 1;
        for (front, back) in [(1, 0), (0, 1), (1, 1), (2, 0), (2, 1)] {
            if front + back + MIN_CODED > count {
                continue;
            }
            let mut dropped = (0..front).chain(count - back..count);
            let line = records.lines[if front > 0 { 0 } else { count - 1 }];
            if records.words[0] != 0 && dropped.all(is_title) {
                mended.push((
                    records.part(front..count - back),
                    None,
                    msg!("line {line} is taken for no tile", line),
                ));
            } else if records.words[0] == 0 && (front, back) == (1, 0) {
                let values =
                    records.numbers(0).iter().map(|&it| Label::of_number(it.clamp(-1, 1 << 29)));
                mended.push((
                    records.part(1..count),
                    Some(values.collect()),
                    msg!("line {line} is taken for the input", line),
                ));
            }
        }
        mended
    }

    /// The reading of `records`, and whether they tile the board. `None` if they may be anything.
    fn read(&self, records: &Records) -> Option<(Reading, bool)> {
        let (demands, count) = (self.demands, records.len());
        let is_stated = demands.layout.is_list();
        let is_asked_for = demands.box_size() == Some((2, 2)) && records.pattern == 0b1111;
        if count == 1 && !(matches!(records.width, 6 | 7) || is_asked_for || is_stated) {
            return None;
        }
        let (schemes, views) = (tiles::schemes(records, demands), board::views(demands));
        let tried = if count > MAX_MENDED { 1 } else { MAX_READINGS };
        let lay = |scheme: &Scheme| -> Vec<(Scheme, Laid)> {
            let laid = views.iter().filter_map(|&view| board::lay(records, scheme, view, demands));
            laid.map(|laid| (*scheme, laid)).collect()
        };
        let mut all: Vec<(Scheme, Laid)> = schemes.iter().take(tried).flat_map(lay).collect();
        all.sort_by_key(|(_, laid)| {
            std::cmp::Reverse((laid.is_complete(demands), laid.sound, laid.spares_holes(demands)))
        });
        let mut all = all.into_iter();
        let (scheme, mut laid) = all.next()?;
        let is_complete = laid.is_complete(demands) && laid.sound == count;
        let is_coded = matches!(scheme, Scheme::Coded { .. });
        let evidence = match is_complete || is_attempt(records, &scheme, &laid, demands) {
            true if records.is_regrouped => Evidence::Guess,
            true if is_coded && count < MIN_CODED && !is_stated => Evidence::Faint,
            true => Evidence::Firm,
            false if count > 1 && !records.is_regrouped || is_stated => Evidence::Faint,
            false => return None,
        };
        let is_rival = |(_, other): (Scheme, Laid)| {
            other.is_complete(demands)
                && other.spares_holes(demands)
                && other.draft.grid.labels != laid.draft.grid.labels
        };
        if is_complete && is_coded && all.any(is_rival) {
            laid.draft.notes.push(msg!(
                "the list is a right tiling in several ways, which differ by a turn or the hole"
            ));
        }
        // One line such as `[[1, 1, 2], [1, 2, 2]]` is rather a board, unless one tile is demanded.
        let is_doubtful = count == 1 && demands.box_size() != Some((2, 2));
        let explained =
            laid.sound * if is_coded { 3 } else { 2 * laid.size - usize::from(is_doubtful) };
        let (lines, misfit) = self.misfit(records, is_coded, is_complete);
        let reading = Reading {
            method: Method::List,
            place: None,
            title: None,
            doubt: None,
            lines,
            draft: laid.draft,
            rank: if count > 1 { Rank::List } else { Rank::Aside },
            evidence,
            explained: (explained, explained),
            strays: misfit.into_iter().collect(),
        };
        Some((reading, is_complete))
    }

    /// The lines of the list, and the first of them that is built like the others but is shorter or
    /// longer. A whole 2^k board needs no such line, so there it is the input or a summary.
    fn misfit(
        &self,
        records: &Records,
        is_coded: bool,
        is_complete: bool,
    ) -> (Range<u32>, Option<Refusal>) {
        let (mut first, mut last) = (records.lines[0], records.lines[records.len() - 1]);

        let share_lines = records.lines.get(1) == Some(&first);
        if share_lines || is_complete && (is_coded || records.len() > 1 && is_full(records.len())) {
            return (first..last + 1, None);
        }
        // With pieces of several sizes, a line that is as short as the input may be a tile.
        let may_be_mixed = !is_complete && self.demands.has_several_sizes();
        let count = |line: u32| {
            let record = Record::in_layout(self.line(line), &self.demands.layout)
                .filter(|it| it.resembles(records.pattern))?;
            let is_cell = may_be_mixed
                || !(is_complete && self.demands.is_classic())
                    && self.line(line).contains(['(', '[']);
            Some(record.numbers().len())
                .filter(|&count| count > if is_coded || is_cell { 1 } else { 3 })
        };
        while count(last + 1).is_some() {
            last += 1;
        }
        // A line of bare numbers above the list may be the input, unless another one is like it.
        let is_input = |line: u32| {
            let has_twin = self.demands.has_several_sizes() && count(line - 1).is_some();
            let is_bare = !self.line(line).contains(['(', '[', '{']);
            is_coded || is_bare && count(line) <= Some(MAX_VALUES) && !may_be_mixed && !has_twin
        };
        while count(first - 1).is_some() && !is_input(first - 1) {
            first -= 1;
        }
        let refusal = (first..=last).take(self.lines.len()).find_map(|line| {
            let (count, width) = (count(line)?, records.width);
            let problem = msg!(
                "line {line} has {count} numbers, but the list has {width} on a line",
                line,
                count,
                width
            );
            Some(Refusal::new(line, problem, msg!("give every tile in the same way")))
        });
        (first..last + 1, refusal)
    }
}

/// Whether a list that is no tiling is still surely meant as one. Three cells that touch show that
/// by themselves. A point and a code do not: some meaning of the codes fits any trace of calls.
fn is_attempt(records: &Records, scheme: &Scheme, laid: &Laid, demands: &Demands) -> bool {
    let count = records.len();
    let Scheme::Coded { first, anchor, .. } = *scheme else {
        return count > 1 && (laid.size > 2 || count >= MIN_CODED && laid.sound * 4 >= count * 3);
    };
    let sample = 0..count.min(4096);
    let points: FxHashSet<&[i32]> =
        sample.clone().map(|at| &records.numbers(at)[first..first + 2]).collect();
    // Lines such as `centre 2 2, size 4` would put all the smallest tiles one way round.
    let mut turns: FxHashMap<Vec<(i64, i64)>, usize> = FxHashMap::default();
    for mut cells in sample.clone().filter_map(|at| scheme.cells(records, at)) {
        let first = cells.next().unwrap_or_default();
        *turns.entry(cells.map(|it| (it.0 - first.0, it.1 - first.1)).collect()).or_default() += 1;
    }
    let is_demanded = demands.box_size() == Some(laid.draft.grid.size()) && anchor == Anchor::Elbow;
    count >= MIN_CODED
        && laid.sound * 4 >= count * 3
        // A fifth word is more likely a line of another sort than a slip.
        && (records.words[0] == 0 || turns.values().sum::<usize>() == sample.len())
        && (points.len() * 10 >= sample.len() * 9
            || anchor == Anchor::Elbow && records.words[0] == 0)
        && turns.values().all(|&same| same * 5 <= sample.len() * 3)
        && (is_demanded || laid.sound * 6 >= laid.draft.grid.labels.len())
}
