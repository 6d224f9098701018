//! A program that asks for its input without ending the line prints its first row after the prompt.
//! Whatever the layout, that row is built like the line below it, which shows where the prompt ends.

use std::iter::repeat;

use super::numbered_lines;
use crate::import::label::{Label, whole_number};
use crate::import::printout::split_cells;
use crate::import::reading::{Evidence, Rank, Reading};

/// The longest prompt, in characters.
const MAX_PROMPT: usize = 128;

/// The bytes in which prompts are looked for. About so many may be read again.
const MAX_BYTES: usize = 1 << 20;

/// Adds to `readings` what `read` finds between the end of each prompt and the next such prompt.
pub(super) fn retry(text: &str, readings: &mut Vec<Reading>, read: impl Fn(&str) -> Vec<Reading>) {
    let head = numbered_lines(&text[..text.floor_char_boundary(MAX_BYTES)]);
    let lines: Vec<&str> = head.map(|(_, line)| line).collect();
    let cuts = open_lines(&lines, readings).into_iter().rev();
    let cuts = cuts.flat_map(|at| prompts(lines[at], lines[at + 1]).into_iter().zip(repeat(at)));
    let mut spent = 0;
    for (prompt, at) in cuts {
        // `Case 2:` is the same prompt as `Case 1:`.
        let wording = |line: &str| -> String {
            line.chars().filter(|it| !it.is_ascii_digit()).take(MAX_PROMPT).collect()
        };
        let (own, line) = (wording(prompt), at as u32 + 1);
        let below = numbered_lines(text).skip(at + 1).map(|(_, line)| line);
        // Empty lines stand for those above, so that every line keeps its number.
        let mut rest = "\n".repeat(at) + &lines[at][prompt.len()..];
        rest.extend(
            below.take_while(|it| !wording(it).starts_with(&own)).flat_map(|it| ["\n", it]),
        );
        let has_square = readings.iter().any(|it| it.lines.start == line && is_square(it));
        for mut reading in read(&rest).into_iter().filter(|it| it.lines.start == line) {
            // A board two wide that loses a cell to the prompt would seem to have a blank hole.
            let (rows, cols) = reading.draft.grid.size();
            let is_stump = cols == 2 && reading.draft.grid.labels.contains(&Label::BLANK);
            // The 0 of `exit code 0` is no board.
            if is_stump || has_square && rows != cols || (rows, cols) == (1, 1) {
                continue;
            }
            match is_square(&reading) {
                true => readings.retain(|it| it.lines.start >= line || it.lines.end <= line),
                false => reading.evidence = Evidence::Guess,
            }
            reading.draft.notes.push(msg!("the start of line {line} is taken for a prompt", line));
            readings.push(Reading { place: None, ..reading });
        }
        spent += rest.len();
        if spent > MAX_BYTES + text.len() / 2 {
            break;
        }
    }
}

/// The indices of the lines that may be a prompt and a first row.
fn open_lines(lines: &[&str], readings: &[Reading]) -> Vec<usize> {
    let mut is_settled = vec![false; lines.len()];
    for Reading { lines, draft, .. } in readings.iter().filter(|it| is_whole_square(it)) {
        // The line above is settled too, unless the square may be the end of a board two wide.
        let first = lines.start.saturating_sub(1 + u32::from(draft.grid.cols > 2)) as usize;
        is_settled.iter_mut().take(lines.end as usize - 1).skip(first).for_each(|it| *it = true);
    }
    // A line like those round it is no first row. A prompt would add cells, or lengthen the first.
    let build = |at: usize| {
        let cells = cells(lines.get(at)?);
        let longest = cells.iter().skip(1).map(String::len).max().unwrap_or(0);
        Some((cells.len(), cells.first()?.len().saturating_sub(longest + 4)))
    };
    let is_inner = |at: usize| build(at.wrapping_sub(1)) == build(at) && build(at) == build(at + 1);
    (0..lines.len() - 1).filter(|&at| !is_settled[at] && !is_inner(at)).collect()
}

/// Only a square with tiles is so surely a board that it may be wrong, or part what runs across it.
fn is_square(Reading { draft, explained, rank, evidence, .. }: &Reading) -> bool {
    let is_board = *rank > Rank::Aside && *evidence == Evidence::Firm;
    is_board && draft.grid.rows() == draft.grid.cols && explained.0 > 0
}

/// Whether `reading` has tiles on all of a square but its hole, and so lacks no row.
fn is_whole_square(reading: &Reading) -> bool {
    let labels = &reading.draft.grid.labels;
    is_square(reading)
        && reading.draft.faults.listed.is_empty()
        && reading.explained.0 + 1 >= labels.len()
        && labels.iter().filter(|&&it| it == Label::BLANK).nth(1).is_none()
}

fn cells(line: &str) -> Vec<String> {
    let mut cells = Vec::new();
    split_cells(line, &mut |cell| cells.push(cell.to_owned()));
    cells
}

/// The starts of `line` without which it is like the `next`, in its characters or in its cells.
/// There may be several: `hole-1 1` ends in `-1 1` or in `1 1`.
fn prompts<'a>(line: &'a str, next: &str) -> Vec<&'a str> {
    let is_prompt = |text: &str| {
        let has_word =
            text.matches(|it: char| it.is_alphabetic() || ":=?".contains(it)).count() > 1;
        let has_end = text.contains(|it: char| " :=?.".contains(it) || !it.is_ascii());
        // A line that is only longer than the next has no prompt, and no number is cut in two.
        (has_word && has_end || text.trim_end().ends_with('>'))
            && !text.split_whitespace().all(|word| next.contains(word))
            && text.split(' ').next() != next.split(' ').next()
            && !text.ends_with(|last: char| last.is_ascii_digit())
    };
    let starts = line.char_indices().take(MAX_PROMPT).map(|(at, _)| line.split_at(at));
    let below = cells(next);
    // What is left of a word that is cut in two would pass for the hole, unless it is a label.
    let keeps_words = |(prompt, end): &(&str, &str)| {
        !(prompt.ends_with(char::is_alphabetic) && end.starts_with(char::is_alphabetic))
            || below.len() == 1
            || cells(end).first().is_some_and(|first| below.contains(first))
    };
    let cuts: Vec<_> = starts.filter(|cut| is_prompt(cut.0) && keeps_words(cut)).collect();

    // A tile of a first row has two cells side by side, or one straight below another.
    let aligned = |end: &str| {
        let others = end.chars().skip(1).chain([' ']).zip(next.chars());
        end.chars()
            .zip(others)
            .filter(|&(it, near)| it != ' ' && (it == near.0 || it == near.1))
            .count()
    };
    let excess = |end: &str| end.chars().count().abs_diff(next.chars().count());
    let as_long = cuts.iter().filter(|cut| excess(cut.1) <= 4);
    let by_characters =
        as_long.max_by_key(|cut| 2 * aligned(cut.1) + 3 * usize::from(excess(cut.1) == 0));
    let marks = next.chars().filter(|&it| it != ' ').count().max(1);
    let mut found = Vec::from_iter(by_characters.filter(|cut| aligned(cut.1) * 4 >= marks));

    let numbers =
        |text: &str| text.split(|it: char| !it.is_ascii_digit()).filter_map(whole_number).count();
    let mut seen: Vec<_> = found.iter().map(|cut| cells(cut.1)).collect();
    for cut @ (_, end) in cuts.iter().filter(|_| below.len() > 1) {
        let own = cells(end);
        let is_like = own.len() == below.len()
            && (own.iter().any(|it| below.contains(it))
                || own[0] == own[1]
                || numbers(end) > 1 && numbers(end) == numbers(next));
        if is_like && !seen.contains(&own) {
            seen.push(own);
            found.push(cut);
        }
    }
    found.into_iter().map(|cut| cut.0).collect()
}
