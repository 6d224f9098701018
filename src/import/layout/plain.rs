//! Clean grids on other boards than the rectangle, or of other pieces than the L.
//!
//! Nothing is taken off: `1 2 3` may be a row of three tiles, and a board may be one cell wide.

use std::sync::Arc;

use super::{MAX_READINGS, Proposals};
use crate::base::error::Result;
use crate::board::{Cell, Rectangle, Shape};
use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::echo::Echo;
use crate::import::grid::{Grid, has_pair, require_room};
use crate::import::label::{Label, Vocabulary};
use crate::import::printout::{is_rule, split_cells};
use crate::import::reading::{Evidence, Layout, Rank, Reading};

type Line<'a> = (u32, &'a str);

/// Proposes the last blocks of lines that empty lines part.
pub(super) fn propose(text: &str, demands: &Demands, proposals: &mut Proposals) -> Result<()> {
    let lines: Vec<Line> =
        (1..).zip(text.lines()).filter(|(_, it)| !it.trim().is_empty()).collect();
    let board = demands.box_size().and_then(|(rows, cols)| {
        let whole = Rectangle::new(rows, cols, None).ok()?.into();
        Some(demands.board.clone().unwrap_or(whole).with_holes(demands.hole_cells((rows, cols))))
    });
    let blocks = lines.chunk_by(|upper, lower| upper.0 + 1 == lower.0);
    for block in blocks.rev().take(MAX_READINGS) {
        let whole = block;
        let block = board.as_ref().map_or(block, |board| without_titles(block, board.rows()));
        let input = whole.iter().take_while(|it| it.0 < block[0].0).find(|it| is_input(it.1));
        for by_character in [false, true] {
            let Some(mut reading) = read(block, by_character, board.as_ref(), demands)? else {
                continue;
            };
            let has_size = demands.box_size() == Some(reading.draft.grid.size());
            let is_large = block.len() > 1 && reading.draft.grid.cols > 3;
            if !(has_size || block.len() == lines.len() || is_large) {
                (reading.rank, reading.evidence) = (Rank::Aside, Evidence::Faint);
            }
            let note = |&(line, _): &Line| msg!("line {line} is taken for the input", line);
            reading.draft.notes.extend(input.map(note));
            proposals.readings.push(reading);
            if has_size {
                break;
            }
        }
    }
    Ok(())
}

/// Whether `line` has a few numbers that differ; a row of a board mostly has some twice.
fn is_input(line: &str) -> bool {
    let number = |word: &str| word.parse::<u16>().ok().map(|it| Label::of_number(it.into()));
    let values: Option<Vec<Label>> = line.split_whitespace().take(8).map(number).collect();
    values.is_some_and(|values| Echo::of_any(&values) != Echo::No && !has_pair(&values))
}

/// `block` without the input and the sentences at its ends that make it more than `rows` high.
fn without_titles<'a>(mut block: &'a [Line<'a>], rows: u32) -> &'a [Line<'a>] {
    let is_title = |line: &str| {
        let is_word = |word: &str| word.chars().filter(char::is_ascii_lowercase).count() > 2;
        line.trim_end().ends_with(':') || line.trim().contains(' ') && line.split(' ').any(is_word)
    };
    while block.len() > rows as usize {
        block = match block {
            [(_, first), rest @ ..] if is_title(first) || is_input(first) => rest,
            [rest @ .., (_, last)] if is_title(last) => rest,
            _ => break,
        };
    }
    block
}

/// The block as a grid of words, or of single characters.
fn read(
    block: &[Line],
    by_character: bool,
    board: Option<&Shape>,
    demands: &Demands,
) -> Result<Option<Reading>> {
    let board = board.filter(|board| board.rows() as usize == block.len());
    let (mut words, mut grid, mut is_fitted) = (Vocabulary::default(), Grid::default(), false);
    for (row, &(_, line)) in (0..).zip(block) {
        let mut cells = Vec::new();
        if !by_character {
            split_cells(line, &mut |cell| cells.push(words.label(cell)));
        } else if line.trim().contains([',', '\t']) || line.trim().contains(' ') && board.is_none()
        {
            return Ok(None);
        } else {
            let signs = line.split_inclusive(|_| true).filter(|sign| !sign.trim().is_empty());
            cells.extend(signs.map(|sign| words.label(sign)));
        }
        if let Some(board) = board.filter(|board| cells.len() < board.cols() as usize) {
            let Some(fitted) = fit(&cells, board, row) else { return Ok(None) };
            (cells, is_fitted) = (fitted, true);
        }
        require_room(grid.labels.len() + cells.len())?;
        if is_rule(line) && board.is_none() || grid.push_row(cells).is_err() {
            return Ok(None);
        }
    }
    // `Done` is no board of four monominoes, and `10` no board of two.
    let is_letters =
        || block.len() > 1 && block.iter().any(|it| it.1.trim().parse::<i64>().is_err());
    let has_size = demands.box_size() == Some(grid.size());
    let is_sentence = |row: usize| words.are_mostly_names(grid.row(row)) && block.len() == 1;
    if !has_size && (by_character && !is_letters() || is_sentence(0)) {
        return Ok(None);
    }
    let lines = block[0].0..block[block.len() - 1].0 + 1;
    let mut reading =
        Reading::of_grid(Layout::Plain, lines, Draft::new(grid, Arc::new(words)), demands);
    if is_fitted {
        let note = msg!("the cells of short rows are taken for those that the board has there");
        reading.draft.notes.push(note);
    }
    Ok(Some(reading))
}

/// A whole row from `cells`, if they leave out just what `board` lacks there, and perhaps its holes.
fn fit(cells: &[Label], board: &Shape, row: u32) -> Option<Vec<Label>> {
    board.require_storable().ok()?;
    let places = || (0..board.cols()).map(|col| Cell::new(row, col));
    let is_printed = |has: &dyn Fn(Cell) -> bool| {
        let mut rest = cells.iter().copied();
        let row = places().map(|cell| if has(cell) { rest.next() } else { Some(Label::BLANK) });
        row.collect::<Option<Vec<Label>>>().filter(|_| rest.next().is_none())
    };
    let end = places().rfind(|&cell| board.contains(cell)).map_or(0, |cell| cell.col + 1);
    is_printed(&|cell| board.contains(cell))
        .or_else(|| is_printed(&|cell| board.is_open(cell)))
        .or_else(|| is_printed(&|cell| cell.col < end))
}
