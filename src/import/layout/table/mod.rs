//! Boards that are printed as rows of labels with separators between them.

mod damage;
mod edges;
mod margins;
mod mended;
mod rows;
mod runs;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use self::damage::Site;
use self::margins::Table;
pub(super) use self::rows::is_tabular;
use super::{MAX_BOARDS, Proposals, lone};
use crate::import::Demands;
use crate::import::draft::Draft;
use crate::import::evidence::Tally;
use crate::import::grid::{Grid, is_untouched, reaches_into};
use crate::import::label::Vocabulary;
use crate::import::printout::Printout;
use crate::import::reading::{Evidence, Method, Rank, Reading, Refusal};

/// The widest matrix that is put together from blocks of columns.
const MAX_JOINED_COLUMNS: usize = 256;

/// What the readings of one printout's tables share.
struct Page<'a> {
    printout: &'a Printout<'a>,
    /// The rows of each table, in order.
    runs: &'a [Range<usize>],
    words: &'a Arc<Vocabulary>,
    demands: &'a Demands,
}

/// A table that may be the board.
struct Candidate {
    /// The first and the last of its runs; they differ if it is printed in blocks of columns.
    runs: (usize, usize),
    table: Table,
    rank: Rank,
}

pub(super) fn propose(printout: &mut Printout, demands: &Demands, proposals: &mut Proposals) {
    runs::align(printout);
    let mut runs = runs::tables(printout);
    runs::drop_cell_lists(printout, &mut runs);
    let page = Page { printout, runs: &runs, words: &printout.words, demands };
    let mut sorts: FxHashMap<(Rank, Evidence), VecDeque<_>> = FxHashMap::default();
    page.for_each_candidate(|candidate| {
        let evidence = page.evidence(&candidate);
        let kept = sorts.entry((candidate.rank, evidence)).or_default();
        kept.push_back((candidate, evidence));
        kept.drain(..kept.len().saturating_sub(MAX_BOARDS + 1));
    });
    let mut candidates: Vec<_> = sorts.into_values().flatten().collect();
    candidates.sort_by_key(|(candidate, _)| candidate.runs);
    for (candidate, evidence) in candidates {
        let index = candidate.runs.1;
        let others = [
            mended::without_echo(&page, index, &candidate.table),
            mended::with_margins(&page, index, &candidate.table, candidate.rank),
        ];
        let reading = page.reading(Method::Table, candidate.runs, candidate.table);
        proposals.readings.push(Reading { rank: candidate.rank, evidence, ..reading });
        proposals.readings.extend(others.into_iter().flatten());
    }
    proposals.readings.extend(mended::as_strip(&page));
    proposals.fallback = page.explain_absence();
}

impl Page<'_> {
    /// The reading of `table`, which lies in the given first and last run, with what it leaves out.
    fn reading(&self, method: Method, (first, last): (usize, usize), table: Table) -> Reading {
        let Self { printout, runs, words, demands } = *self;
        let mut notes = Vec::new();
        let site = Site { printout, words, runs, index: last, table: &table };
        let (strays, doubt) = (site.strays(&mut notes), site.doubt());
        notes.extend(table.notes(printout, runs[last].clone()));
        let lines = printout.lines(runs[first].start..runs[last].end);
        let draft = Draft { notes, ..Draft::new(table.grid, words.clone()) };
        let title = [table.rows.start, runs[first].start].into_iter().find_map(|row| {
            let line = printout
                .line_above(row)
                .filter(|it| it.len() < 64 && it.contains(char::is_numeric))?;
            Some(line.replace(|sign: char| !sign.is_alphabetic(), "")).filter(|it| it.len() > 1)
        });
        Reading {
            title,
            strays,
            doubt,
            place: Some(last),
            ..Reading::of_grid(method, lines, draft, demands)
        }
    }

    fn for_each_candidate(&self, mut visit: impl FnMut(Candidate)) {
        let (mut latest, mut has_answer): (Option<Candidate>, _) = (None, false);
        for (index, run) in self.runs.iter().enumerate() {
            let Some((mut rank, table)) = self.appraise(run.clone()) else { continue };
            if let Some(earlier) = latest.as_mut().filter(|it| self.continues(&it.table, &table)) {
                earlier.table =
                    Table { grid: side_by_side(&earlier.table.grid, &table.grid), ..table };
                (earlier.runs.1, earlier.rank) = (index, earlier.rank.max(rank));
                continue;
            }
            // Source code or pairs of coordinates may follow the answer, and make a table.
            let (grid, is_clipped) = (&table.grid, self.is_clipped(&table));
            let are_pairs = grid.cols == 2 && self.printout.is_bracketed(table.rows.start);
            if has_answer && (is_clipped || are_pairs) && grid.rows() != grid.cols {
                rank = Rank::Aside;
            }
            has_answer |=
                rank == Rank::Board && !is_clipped && !are_pairs && !is_untouched(&grid.labels);
            latest.replace(Candidate { runs: (index, index), table, rank }).map(&mut visit);
        }
        latest.map(visit);
    }

    /// The table in `run`, unless that could be no board at all.
    fn appraise(&self, run: Range<usize>) -> Option<(Rank, Table)> {
        let printout = self.printout;
        if run.len() == 1 || printout.rows[run.start].width() == 1 {
            let grid = lone::unflatten(printout, run.clone(), self.demands)?;
            let likeness = grid.likeness();
            let is_alone = run.len() == printout.rows.len();
            let rank = match grid.labels.len() {
                16.. if likeness.is_mostly_bent() && !is_untouched(&grid.labels) => Rank::Board,
                9.. if is_alone || likeness.is_mostly_bent() => Rank::Aside,
                _ if is_alone && likeness.is_mostly_bent() => Rank::Aside,
                _ => return None,
            };
            return Some((rank, Table::whole(run, grid)));
        }
        let table = margins::strip(printout, run);
        let grid = &table.grid;
        if grid.rows() < 2 || grid.cols < 2 {
            return None;
        }
        let likeness = grid.likeness();
        let is_clipped = self.is_clipped(&table);
        let is_board = if grid.cols >= 4 {
            likeness.is_mostly_paired()
                || grid.rows() >= 4 && grid.labels.iter().all(|label| label.number().is_some())
        } else {
            // Coordinates such as `(0, 0) (0, 1) (1, 1)` make narrow tables with equal neighbours.
            let is_trace = is_clipped || grid.rows() > 3 && !printout.rows[table.rows.start].spaced;
            likeness.is_wholly_bent() || likeness.is_mostly_bent() && !is_trace
        };
        // Two values after a prompt are the input, and make an L with the next line by chance.
        let is_input = printout.rows[table.rows.start].clipped
            && grid.labels.len() == 4
            && !grid.labels.iter().any(|&label| self.words.is_hole_mark(label));
        match (is_board, is_clipped) {
            (true, _) if is_input || grid.cols == 2 && self.are_words(&table) => {
                Some((Rank::Aside, table))
            }
            (true, _) => Some((Rank::Board, table)),
            (false, false) => Some((Rank::Aside, table)),
            (false, true) => None,
        }
    }

    /// Whether words lead up to every row, as in `call 0 0 4`.
    fn is_clipped(&self, table: &Table) -> bool {
        table.rows.clone().all(|row| self.printout.rows[row].clipped)
    }

    /// Whether every row starts with the same word.
    fn is_log(&self, table: &Table) -> bool {
        let first = |row: usize| self.printout.cells(row)[0];
        let word = first(table.rows.start);
        self.words.is_name(word) && table.rows.clone().all(|row| first(row) == word)
    }

    /// Whether each row is a run of letters, as a line of debugging output is.
    fn are_words(&self, table: &Table) -> bool {
        let is_word = |text: &str| text.bytes().all(|byte| byte.is_ascii_alphabetic());
        table.rows.clone().all(|row| is_word(self.printout.source(row).trim()))
    }

    fn evidence(&self, Candidate { table, rank, runs }: &Candidate) -> Evidence {
        let (printout, grid) = (self.printout, &table.grid);
        let tally = Tally::of(grid, self.words);
        let is_demanded = self.demands.box_size() == Some(grid.size());
        let has_tiles = tally.is_clean() || tally.ells > 0 && tally.is_mostly_tiles();
        let is_attempt = tally.is_attempt(grid, self.words, self.demands);
        let is_firm = if is_demanded {
            is_attempt
        } else if self.are_words(table) && grid.cols == 2 {
            // Lines such as `UR` and `LL` are more likely words than rows of two letters.
            let is_flooded = tally.cells > 4 && grid.labels.iter().all(|&it| it == grid.labels[0]);
            tally.ells * 4 >= tally.cells * 3 || tally.ells == 0 && tally.is_clean() || is_flooded
        } else if self.are_words(table) && grid.row(0) == grid.row(1) {
            has_tiles || is_untouched(&grid.labels)
        } else if self.is_clipped(table) || self.is_log(table) {
            has_tiles
        } else if *rank == Rank::Aside && self.runs[runs.1].len() < printout.rows.len() {
            // Among other text, `8 8` above `0 1` is more likely the input than a board.
            has_tiles
                || grid.rows() == grid.cols
                    && reaches_into(grid.row(0), grid.row(1))
                    && grid.labels.iter().all(|&label| {
                        self.words.text(label).parse::<i32>().is_ok()
                            || self.words.text(label).len() < 2
                    })
                    && is_attempt
        } else {
            is_attempt
        };
        if is_firm { Evidence::Firm } else { Evidence::Faint }
    }

    /// R, MATLAB and pandas print a wide matrix in parts, each under the number of its first column.
    fn continues(&self, earlier: &Table, table: &Table) -> bool {
        let Some(row) = table.rows.start.checked_sub(1) else { return false };
        let first = match self.printout.source(row).trim_start().strip_prefix("Columns ") {
            Some(range) => range.split(' ').next().and_then(|first| first.parse().ok()),
            None => rows::first_of_heading(self.words, self.printout.cells(row)),
        };
        let done = earlier.grid.cols as i32;
        earlier.grid.cols < MAX_JOINED_COLUMNS
            && earlier.grid.rows() == table.grid.rows()
            && first.is_some_and(|at| at == done || at == done + 1)
    }

    /// Why there is no board, shown at the line that comes nearest to being a row.
    fn explain_absence(&self) -> Refusal {
        let printout = self.printout;
        let width = |row: usize| printout.rows[row].width();
        let widest = self.runs.iter().map(|run| run.end - 1).max_by_key(|&row| width(row));
        let Some(widest) = widest.filter(|&row| width(row) > 1) else {
            return Refusal::no_grid(printout.rows.first().map_or(1, |row| row.line));
        };
        let mut refusal = Refusal::no_grid(printout.rows[widest].line);
        let cells = printout.cells(widest);
        if self.runs.len() == 1 && cells.len() == 3 && cells.iter().all(|it| it.number().is_some())
        {
            refusal.hint = msg!("if this line lists the one tile of a 2 × 2 board, add {-k=1}");
        }
        let is_uneven = |&row: &usize| {
            row < printout.rows.len()
                && is_tabular(printout, row)
                && width(row) != cells.len()
                && printout.cells(row).contains(&cells[0])
        };
        let uneven = [widest + 1, widest.wrapping_sub(1)].into_iter().find(is_uneven);
        uneven.map_or(refusal, |row| damage::uneven(printout, row, cells.len()))
    }
}

fn side_by_side(left: &Grid, right: &Grid) -> Grid {
    let rows = (0..left.rows()).flat_map(|row| left.row(row).iter().chain(right.row(row)));
    Grid { cols: left.cols + right.cols, labels: rows.copied().collect() }
}
