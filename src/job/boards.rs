//! The boards that the board options name: sizes × holes, or one that was read.

use std::sync::{Mutex, PoisonError};

use super::panels::MAX_PANELS;
use super::random::shuffled_cells;
use super::rules::BOARD_KEYS;
use crate::base::error::{Error, Result, counted};
use crate::board::{Cell, Corner, Naming, Origin, Rectangle, Window};
use crate::figure::{BadCells, Needs};
use crate::import::{self, Demands, NamedHole};
use crate::solve::{self, rectangle};
use crate::spec::{Holes, NamedWindow, Source, Spec};
use crate::tiling::{Covering, Numbering, Scheme};

const DEFAULT_SIZE: (u32, u32) = (8, 8);

pub(crate) struct Boards {
    /// Each with the part of it that `--window` keeps.
    pub(super) list: Vec<(Rectangle, Window)>,
    pub(super) imported: Option<Covering>,
    pub(super) faults: BadCells,
    /// Whether the figure shows no tiles, so that its boards need have no tiling.
    blank: bool,
    numbering: Numbering,
    naming: Naming,
    notes: Vec<String>,
    /// The steps of a series share one tiling, which for a rectangle takes time to build.
    latest: Mutex<Option<Covering>>,
}

impl Boards {
    /// The boards of `grid`.
    pub fn new(spec: &Spec) -> Result<Self> {
        Self::list(spec, false, false)
    }

    pub(super) fn for_figure(spec: &Spec) -> Result<Self> {
        let needs = spec.figure.descriptor().needs;
        match needs {
            Needs::Nothing => {
                Self::list(&Spec { sizes: vec![(2, 2)], ..Spec::default() }, false, false)
            }
            Needs::Cells if spec.from.is_none() => Self::list(
                &Spec { holes: Some(Holes::None), seed: None, count: None, ..spec.clone() },
                true,
                false,
            ),
            _ => Self::list(spec, needs < Needs::Tiling, spec.show_faults),
        }
    }

    fn list(spec: &Spec, blank: bool, show_faults: bool) -> Result<Self> {
        if spec.holes != Some(Holes::Random) && (spec.seed.is_some() || spec.count.is_some()) {
            return Err(Error::option("--seed and --count choose random holes")
                .with_hint("add --hole random")
                .about(&["seed", "count"]));
        }
        let mut boards = Self {
            list: Vec::new(),
            imported: None,
            faults: BadCells::default(),
            blank,
            numbering: spec.numbering,
            naming: spec.naming,
            notes: Vec::new(),
            latest: Mutex::new(None),
        };
        let list = match &spec.from {
            Some(source) => vec![
                boards.import(spec, source, show_faults).map_err(|error| error.about(&["from"]))?,
            ],
            None => boards.sweep(spec).map_err(|error| error.about(&["hole"]).about(BOARD_KEYS))?,
        };
        for board in list {
            let window = spec.window.map(|window| locate_window(window, board, spec.naming));
            let window = window.transpose().map_err(|error| error.about(&["window"]))?;
            boards.list.push((board, window.unwrap_or(board.window())));
        }
        Ok(boards)
    }

    /// At least 1.
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Whether the recursion tiles any of the boards.
    pub(super) fn has_recursion(&self) -> bool {
        match &self.imported {
            Some(tiling) => tiling.is_recursive(),
            None => self.list.iter().any(|(board, _)| board.order().is_some()),
        }
    }

    /// The tiling, and the part of it that `--window` keeps.
    pub fn tiling(&self, index: usize) -> Result<(Covering, Window)> {
        let (board, window) = self.list[index];
        let latest = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let known = self
            .imported
            .clone()
            .or_else(|| latest().clone().filter(|tiling| tiling.shape().classic() == Some(board)));
        let tiling = match known {
            Some(tiling) => tiling,
            None if self.blank => Covering::blank(board.into()),
            None => solve::classic(board, self.numbering, self.naming)?,
        };
        *latest() = Some(tiling.clone());
        Ok((tiling, window))
    }

    /// What the user should be told: how the input was read, holes skipped.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    fn import(&mut self, spec: &Spec, source: &Source, show_faults: bool) -> Result<Rectangle> {
        let hole = match spec.holes {
            Some(Holes::At(first, second)) => Some(vec![NamedHole::At(first, second)]),
            Some(Holes::None) => Some(Vec::new()),
            None => None,
            Some(Holes::All | Holes::Random) => return Err(one_board_only()),
        };
        if spec.sizes.len() > 1 {
            return Err(one_board_only());
        }
        let size = spec.sizes.first().copied();
        let demands = Demands { size, holes: hole, naming: spec.naming, ..Demands::default() };
        let (name, report) = match source {
            Source::File(path) => (path.display().to_string(), import::read_file(path, &demands)?),
            Source::Bytes(name, bytes) => {
                (name.clone(), import::read(bytes, &demands).map_err(|error| error.in_file(name))?)
            }
            Source::Tiling(tiling) => return self.adopt(tiling.clone(), &demands),
        };
        if !report.is_valid() {
            if !show_faults {
                return Err(report.to_error().in_file(name));
            }
            self.faults = BadCells::new(report.bad_cells());
            self.notes.push(format!(
                "{name}: the tiling has {}; `tromino check` explains",
                report.fault_count()
            ));
        }
        self.notes.extend(report.notes().iter().map(|note| format!("{name}: {note}")));
        self.adopt(report.good_tiles().clone(), &Demands::default())
    }

    fn adopt(&mut self, tiling: Covering, demands: &Demands) -> Result<Rectangle> {
        let shape = tiling.shape();
        let board = Rectangle::new(shape.rows(), shape.cols(), shape.hole())?;
        let other_hole = demands.holes.is_some() && !demands.has_holes_of(shape);
        if other_hole || demands.size.is_some_and(|size| size != (board.rows(), board.cols())) {
            return Err(Error::option(
                "the tiling has another size or hole than the spec asks for",
            )
            .with_hint("leave out the order, size and hole: the tiling has its own"));
        }
        self.imported = Some(tiling.with_numbering(self.numbering));
        Ok(board)
    }

    fn sweep(&mut self, spec: &Spec) -> Result<Vec<Rectangle>> {
        let sizes = if spec.sizes.is_empty() { &[DEFAULT_SIZE][..] } else { &spec.sizes };
        let (mut boards, mut skipped, mut first_skipped) = (Vec::new(), 0, None);
        for &(rows, cols) in sizes {
            for hole in self.holes(spec, rows, cols, boards.len())? {
                let board = Rectangle::new(rows, cols, hole)?;
                if self.blank || rectangle::has_tiling(board) {
                    boards.push(board);
                } else {
                    skipped += 1;
                    first_skipped.get_or_insert(board);
                }
            }
        }
        if let Some(board) = first_skipped {
            if boards.is_empty() {
                rectangle::require_tiling(board, spec.naming)?;
            }
            let (rows, cols) = (board.rows(), board.cols());
            self.notes.push(match sizes.len() {
                1 => format!("skipped {} with no tiling", counted(skipped, "hole")),
                _ => format!(
                    "skipped {} with no tiling, the first of them {rows} × {cols}",
                    counted(skipped, "board")
                ),
            });
        }
        let conventions = spec.numbering.visit != Corner::ALL
            || matches!(spec.numbering.scheme, Scheme::Postorder | Scheme::Level);
        if conventions && !self.blank && boards.iter().all(|board| board.order().is_none()) {
            return Err(Error::option(
                "--visit and --numbering need the recursion, on a 2^k × 2^k board",
            )
            .with_hint("leave them out: other boards are numbered row by row")
            .about(&["visit", "numbering"]));
        }
        Ok(boards)
    }

    /// The holes to try on one size of board, after `listed` other boards.
    fn holes(&self, spec: &Spec, rows: u32, cols: u32, listed: usize) -> Result<Vec<Option<Cell>>> {
        let window = Rectangle::new(rows, cols, None)?.window();
        let (corner, area) = (Cell::new(0, 0), window.area());
        let good = |hole: &Cell| {
            self.blank || Rectangle::new(rows, cols, Some(*hole)).is_ok_and(rectangle::has_tiling)
        };
        let within_limit = |count: u64| match count.saturating_add(listed as u64) {
            0..=MAX_PANELS => Ok(()),
            total => Err(Error::limit(format!(
                "the sweep has {total} boards, and {MAX_PANELS} is the most"
            ))
            .with_hint("use --hole all up to -k 8, or --hole random with a smaller --count")),
        };
        Ok(match spec.holes {
            None if area.is_multiple_of(3) => vec![None],
            None => vec![Some(corner)],
            Some(Holes::None) => vec![None],
            Some(Holes::At(first, second)) => {
                vec![Some(spec.naming.locate("hole", (first, second), rows, cols)?)]
            }
            // Where any hole works, the corner does; where none does, the corner tells why.
            Some(Holes::All | Holes::Random) if !good(&corner) => vec![Some(corner)],
            Some(Holes::All) => {
                within_limit(area)?;
                window.cells().map(Some).collect()
            }
            Some(Holes::Random) => {
                let count = spec.count.unwrap_or(1);
                within_limit(count)?;
                let cells = shuffled_cells(rows, cols, spec.seed.unwrap_or(0));
                let holes: Vec<Option<Cell>> =
                    cells.filter(good).take(count as usize).map(Some).collect();
                if (holes.len() as u64) < count {
                    let most = holes.len();
                    return Err(Error::option(format!(
                        "a {rows} × {cols} board has only {}",
                        counted(most, "possible hole")
                    ))
                    .with_hint(format!("use --count {most} or less, or a larger board"))
                    .about(&["count"]));
                }
                holes
            }
        })
    }
}

fn one_board_only() -> Error {
    Error::option("--from reads one board, so it cannot sweep sizes or holes")
        .with_hint("give one size and one hole to demand them, or leave them out")
}

fn locate_window(named: NamedWindow, board: Rectangle, naming: Naming) -> Result<Window> {
    let (rows, cols) = (named.rows, named.cols);
    let corner = naming.locate("window's corner", named.corner, board.rows(), board.cols())?;
    let most_cols = board.cols() - corner.col;
    let most_rows = match naming.origin {
        Origin::TopLeft => board.rows() - corner.row,
        Origin::BottomLeft => corner.row + 1,
    };
    if !(1..=most_rows).contains(&rows) || !(1..=most_cols).contains(&cols) {
        let message = format!(
            "a {rows} × {cols} window runs off the {} × {} board",
            board.rows(),
            board.cols()
        );
        return Err(Error::option(message)
            .with_hint(format!("from that corner it can be {most_rows}x{most_cols} at most")));
    }
    let row = if naming.origin == Origin::TopLeft { corner.row } else { corner.row + 1 - rows };
    Ok(Window { row, col: corner.col, rows, cols })
}
