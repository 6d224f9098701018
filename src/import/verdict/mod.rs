//! From a grid of labels to tiles, the hole and faults.

mod board_faults;
mod census;
mod pieces;
mod split;
mod tile_faults;

use std::sync::Arc;

use self::census::Census;
use self::pieces::{Doubt, Pieces, Rules};
use super::fault::{FaultKind, FaultList};
use super::grid::Grid;
use super::label::{Label, Vocabulary};
use super::report::{Labelled, Report};
use super::{Demands, tile_list, unreadable};
use crate::base::error::{Error, Result};
use crate::board::{Cell, Rectangle};
use crate::piece::Placement;
use crate::tiling::{Covering, LabelList, TileGrid};

/// Judges a table that may be a board or a list of tiles.
pub(super) fn judge_table(
    table: Grid,
    words: &Arc<Vocabulary>,
    demands: &Demands,
) -> Result<Report> {
    if !tile_list::is_tile_list(&table) {
        return judge(table, words, demands, None);
    }
    let mut faults = FaultList { naming: demands.naming, ..FaultList::default() };
    let grid = tile_list::lay(&table, demands, &mut faults)?;
    let note = "the lines are read as `row col shape`, giving each tile's corner cell";
    let (is_list, notes) = (true, vec![note.to_owned()]);
    drop(table);
    Case { grid, words, demands, saved_hole: None, is_list, faults, notes }.judge()
}

/// `saved_hole` is the cell that the input itself calls the hole.
pub(super) fn judge(
    grid: Grid,
    words: &Arc<Vocabulary>,
    demands: &Demands,
    saved_hole: Option<Cell>,
) -> Result<Report> {
    if grid.labels.is_empty() {
        return Err(unreadable("the grid has no cells"));
    }
    grid.require_short_labels()?;
    let faults = FaultList { naming: demands.naming, rows: grid.size().0, ..FaultList::default() };
    Case { grid, words, demands, saved_hole, is_list: false, faults, notes: Vec::new() }.judge()
}

struct Case<'a> {
    grid: Grid,
    words: &'a Arc<Vocabulary>,
    demands: &'a Demands,
    saved_hole: Option<Cell>,
    /// In a grid that was laid from a list, a blank is never a tile.
    is_list: bool,
    faults: FaultList,
    notes: Vec<String>,
}

impl Case<'_> {
    fn judge(self) -> Result<Report> {
        let Self { grid, words, demands, saved_hole, is_list, mut faults, mut notes } = self;
        let (size, census) = (grid.size(), Census::of(&grid));
        let on_board = |cell: &Cell| cell.row < size.0 && cell.col < size.1;
        let demanded =
            demands.hole.flatten().and_then(|it| demands.naming.cell(it, size.0, size.1));
        let rules = Rules {
            words,
            census: &census,
            uncovered: if is_list { vec![Label::BLANK] } else { census.uncovered(words) },
            hole: saved_hole.filter(on_board).or(demanded).map(|cell| grid.index(cell)),
            hole_is_saved: saved_hole.is_some(),
        };
        let mut pieces = Pieces::of(&grid, &rules);
        let holes = find_holes(&grid, &rules, &mut pieces);
        let cells = |list: &[u32]| -> Vec<Cell> { list.iter().map(|&at| grid.cell(at)).collect() };
        let hole_cells = cells(&holes);

        board_faults::check_size(size, demands, &mut faults);
        let unclear_hole = pieces.unclear.as_ref().filter(|(region, _)| region.len() % 3 == 1);
        match unclear_hole {
            Some(_) if holes.is_empty() && demands.hole.is_none() => {}
            Some((region, _)) if rules.hole.is_some_and(|hole| region.contains(&hole)) => {}
            Some((region, _)) => faults.add(FaultKind::HolePlace, cells(region), |at| {
                format!("one of {at} is no part of a tile, and the hole should not be there")
            }),
            None => board_faults::check_holes(size, hole_cells.clone(), demands, &mut faults),
        }
        let tiles = TileGrid::of_ells(size.0, size.1, pieces.tiles(&grid));
        let uncovered = cells(&std::mem::take(&mut pieces.uncovered));
        board_faults::describe_uncovered(size, uncovered, tiles.tile_count() as usize, &mut faults);
        tile_faults::describe(&grid, &rules, &pieces, &holes, &mut faults);
        if demands.strict {
            tile_faults::describe_reuse(&grid, &rules, &pieces, &mut faults);
        }
        if faults.listed.is_empty() {
            if let Some((region, doubt)) = &pieces.unclear {
                let label = quoted(words, grid.at(region[0]));
                return Err(doubt_error(&label, &cells(region), *doubt, &faults));
            }
            notes.extend(readings(&grid, &rules, &pieces, &holes, &faults));
            if demands.size.is_none() {
                notes.extend(board_faults::doubt_size(&grid, &census, &holes));
            }
        }
        drop((pieces, rules));

        let mut labels = LabelList::default();
        let mut digits = itoa::Buffer::new();
        for index in 0..tiles.tile_count() {
            let Placement { origin, form } = tiles.placement(index);
            let label = grid.at(grid.index(tiles.forms()[form].label_cell().moved(origin)));
            match label.number() {
                Some(number) => labels.push(digits.format(number)),
                None => labels.push(&words.text(label)),
            }
        }
        let hole = hole_cells.first().copied().filter(|_| hole_cells.len() == 1);
        let tiling =
            Covering::imported(Rectangle::new(size.0, size.1, hole)?.into(), tiles, labels);
        let source =
            (!faults.listed.is_empty()).then(|| Arc::new(Labelled { grid, words: words.clone() }));
        Ok(Report { tiling, holes: hole_cells, faults, notes, source })
    }
}

/// The cells that are meant as holes, in reading order; they are taken out of the uncovered ones.
fn find_holes(grid: &Grid, rules: &Rules, pieces: &mut Pieces) -> Vec<u32> {
    let count = |cell: u32| rules.census.count(grid.at(cell));
    let is_marked = |&cell: &u32| rules.words.is_hole_mark(grid.at(cell)) && count(cell) != 3;
    let own_mark = |cell: &u32| is_marked(cell) && count(*cell) == 1;

    let mut holes: Vec<u32> = pieces.singles().filter(own_mark).collect();

    if holes.is_empty() {
        holes.extend(pieces.singles().filter(is_marked).filter(|&cell| count(cell) <= 4));
    }
    if holes.is_empty() && pieces.parted_hole.is_none() && grid.labels.len() % 3 == 1 {
        // Any other mark will do, if there is one cell that no tile misses.
        let spare = pieces.singles().filter(|&cell| matches!(count(cell), 1 | 4 | 6..));
        let hole = (rules.hole.filter(|hole| pieces.singles().any(|cell| cell == *hole)))
            .or_else(|| only(spare.clone().filter(|&cell| count(cell) == 1)))
            .or_else(|| only(spare));
        holes.extend(hole);
    }
    holes.extend(pieces.parted_hole);
    if holes.is_empty() {
        let demanded = rules.hole.and_then(|hole| pieces.uncovered.binary_search(&hole).ok());
        let at = demanded.or((pieces.uncovered.len() == 1).then_some(0));
        holes.extend(at.map(|at| pieces.uncovered.remove(at)));
    }
    holes.sort_unstable();
    holes
}

fn only(mut cells: impl Iterator<Item = u32>) -> Option<u32> {
    cells.next().filter(|_| cells.next().is_none())
}

/// What had to be inferred in order to accept the grid.
fn readings(
    grid: &Grid,
    rules: &Rules,
    pieces: &Pieces,
    holes: &[u32],
    faults: &FaultList,
) -> Vec<String> {
    let mut notes = Vec::new();
    if let &[hole] = holes
        && rules.census.count(grid.at(hole)) > 1
    {
        let (label, at) = (quoted(rules.words, grid.at(hole)), faults.name(&[grid.cell(hole)]));
        notes.push(format!("{label} marks both a tile and the hole, which is taken to be {at}"));
    }
    if rules.census.count(Label::BLANK) >= 3 {
        notes.push("blank cells that form an L are taken for a tile".to_owned());
    }
    if pieces.was_split {
        notes.push("tiles with equal labels touch, and split into Ls in only one way".to_owned());
    }
    notes
}

fn doubt_error(label: &str, cells: &[Cell], doubt: Doubt, faults: &FaultList) -> Error {
    const OWN_LABELS: &str = "give tiles that touch different labels";
    let at = faults.name(cells);
    let (message, hint) = match doubt {
        _ if cells.len() % 3 == 1 => (
            format!(
                "{label} marks both a tile and the hole, at {at}, so name the hole with --hole"
            ),
            "or print the hole with a mark of its own, such as -1 or X",
        ),
        Doubt::Ambiguous => (
            format!("the cells with the label {label} split into Ls in more than one way: {at}"),
            OWN_LABELS,
        ),
        Doubt::Undecided => (
            format!("too many cells with the label {label} touch to try every split: {at}"),
            OWN_LABELS,
        ),
    };
    unreadable(message).with_hint(hint)
}

fn quoted(words: &Vocabulary, label: Label) -> String {
    match words.word_text(label) {
        Some(word) => format!("`{word}`"),
        None => words.text(label).into_owned(),
    }
}

fn tile_name(words: &Vocabulary, label: Label) -> String {
    if label == Label::BLANK {
        return "a blank tile".to_owned();
    }
    format!("tile {}", quoted(words, label))
}
