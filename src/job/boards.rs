//! The boards that the board options name: regions × holes × tilings, or one that was read.

use std::sync::{Arc, Mutex, PoisonError};

use super::holes::{Holed, Sweep};
use super::panels::MAX_PANELS;
use super::reading;
use super::regions::{self, Region, classic};
use super::rules::BOARD_KEYS;
use crate::base::error::{Error, ErrorKind, Result, counted};
use crate::base::monitor::Monitor;
use crate::board::{Cell, Corner, Family, MAX_STORED_CELLS, Naming, Origin, Shape, Window};
use crate::figure::{BadCells, Needs};
use crate::solve::why::Argument;
use crate::solve::{self, Choice, Puzzle, rectangle};
use crate::spec::{Hole, Inputs, NamedWindow, Spec, Tilings};
use crate::tiling::{Covering, Numbering, Scheme, TileGrid};

/// One board, or one of its tilings.
#[derive(Debug, Clone)]
pub(crate) struct Entry {
    pub puzzle: Puzzle,
    /// The part of it that `--window` keeps.
    pub window: Window,
    /// The hole that `{row}` and `{col}` name.
    pub hole: Option<Cell>,
    /// Its family and its N, if it was named by those.
    pub member: Option<(Family, u32)>,
    /// Its number among the tilings of `--tilings`.
    pub tiling: Option<u64>,
    /// Why it has no tiling, for the figure that shows that.
    pub argument: Option<Arc<Argument>>,
    /// The tiles, if they were listed or read, and so need no solving.
    known: Option<Covering>,
}

impl Entry {
    fn new(Holed { puzzle, named }: Holed, member: Option<(Family, u32)>) -> Self {
        Self {
            window: puzzle.shape.window(),
            puzzle,
            hole: named,
            member,
            tiling: None,
            argument: None,
            known: None,
        }
    }

    /// The order of the recursion, if its tiling is the recursion's or may be drawn as such.
    pub(super) fn order(&self) -> Option<u32> {
        match &self.known {
            Some(tiling) => tiling.recursion().map(|recursion| recursion.order),
            None => regions::recursion(&self.puzzle).map(|recursion| recursion.order),
        }
    }
}

/// What the boards are listed for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Tiles,
    /// No tiles but typed ones are shown, so the boards need have no tiling.
    Cells,
    /// The same, and no board gets a hole unasked.
    Counting,
}

pub(crate) struct Boards {
    pub(crate) list: Vec<Entry>,
    pub(super) faults: BadCells,
    purpose: Purpose,
    numbering: Numbering,
    naming: Naming,
    monitor: Monitor,
    inputs: Inputs,
    notes: Vec<String>,
    /// The steps of a series share one tiling, which takes time to find.
    latest: Mutex<Option<(usize, Covering)>>,
}

impl Boards {
    /// The boards of `grid`.
    pub fn new(spec: &Spec) -> Result<Self> {
        Self::list(spec, Purpose::Tiles, false)
    }

    /// The boards of `count`, whether or not they have tilings.
    pub fn for_counting(spec: &Spec) -> Result<Self> {
        Self::list(spec, Purpose::Counting, false)
    }

    pub(super) fn for_figure(spec: &Spec) -> Result<Self> {
        match spec.figure.descriptor().needs {
            Needs::Nothing => {
                let stand_in =
                    Spec { sizes: vec![(2, 2)], pieces: spec.pieces.clone(), ..Spec::default() };
                Self::list(&stand_in, Purpose::Cells, false)
            }
            Needs::Cells if spec.from.is_none() => {
                let bare =
                    Spec { holes: Some(Vec::new()), seed: None, count: None, ..spec.clone() };
                Self::list(&bare, Purpose::Cells, false)
            }
            Needs::NoTiling => Self::list(spec, Purpose::Cells, false)?.refuted(),
            Needs::Cells | Needs::Board => Self::list(spec, Purpose::Cells, spec.show_faults),
            _ => Self::list(spec, Purpose::Tiles, spec.show_faults),
        }
    }

    fn list(spec: &Spec, purpose: Purpose, show_faults: bool) -> Result<Self> {
        spec.validate()?;
        check_randomness(spec)?;
        let mut boards = Self {
            list: Vec::new(),
            faults: BadCells::default(),
            purpose,
            numbering: spec.numbering,
            naming: spec.naming,
            monitor: spec.monitor.clone(),
            inputs: spec.inputs.clone(),
            notes: Vec::new(),
            latest: Mutex::new(None),
        };
        match &spec.from {
            Some(source) => {
                let read = reading::read(spec, source, show_faults, &mut boards.notes);
                let (tiling, faults) = read.map_err(|error| error.about(&["from"]))?;
                let puzzle = Puzzle::new(tiling.shape().clone(), tiling.pieces().clone());
                let entry = Entry::new(Holed { named: puzzle.shape.hole(), puzzle }, None);
                boards
                    .list
                    .push(Entry { known: Some(tiling.with_numbering(spec.numbering)), ..entry });
                boards.faults = faults;
            }
            None => {
                let regions =
                    regions::of(spec, &mut boards.notes).map_err(|e| e.about(BOARD_KEYS))?;
                boards.sweep(spec, &regions).map_err(blame_board)?;
            }
        }
        for (entry, window) in boards.list.iter_mut().zip(spec.window.iter().cycle()) {
            let located = locate_window(*window, &entry.puzzle.shape, spec.naming);
            entry.window = located.map_err(|error| error.about(&["window"]))?;
        }
        Ok(boards)
    }

    /// At least 1.
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Whether the recursion tiles any of the boards.
    pub(super) fn has_recursion(&self) -> bool {
        self.list.iter().any(|entry| entry.order().is_some())
    }

    /// The tiling, and the part of it that `--window` keeps.
    pub fn tiling(&self, index: usize) -> Result<(Covering, Window)> {
        let entry = &self.list[index];
        if let Some(known) = &entry.known {
            return Ok((known.clone(), entry.window));
        }
        let lock = || self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let latest = lock();
        if let Some((_, tiling)) = latest.as_ref().filter(|(latest, _)| *latest == index) {
            return Ok((tiling.clone(), entry.window));
        }
        // Threads wait for the only board, and solve different boards side by side.
        let held = (self.count() == 1).then_some(latest);
        let monitor = self.monitor.part(index, self.count());
        let solve = || self.solve(&entry.puzzle, &monitor).map_err(blame_board);
        // Many figures of a build may show parts of one board. A sweep is too large to keep.
        let recipe = (&entry.puzzle, self.purpose, self.numbering);
        let tiling = if held.is_some() { self.inputs.made(recipe, solve) } else { solve() }?;
        *held.unwrap_or_else(lock) = Some((index, tiling.clone()));
        Ok((tiling, entry.window))
    }

    /// Like [`Self::tiling`], but a board that would have to be solved is left unsolved.
    pub(super) fn foreseen(&self, index: usize) -> Result<(Covering, Window)> {
        let Entry { puzzle, window, known, .. } = &self.list[index];
        let is_at_hand = known.is_some() || regions::recursion(puzzle).is_some();
        if is_at_hand || self.purpose != Purpose::Tiles || !puzzle.laid.is_empty() {
            return self.tiling(index);
        }
        let unsolved = Covering::unsolved(puzzle.shape.clone(), puzzle.pieces.clone());
        Ok((unsolved.with_numbering(self.numbering), *window))
    }

    /// Whether the latest tiling is one that is held cell by cell.
    #[cfg(test)]
    pub(super) fn has_solved(&self) -> bool {
        self.latest.lock().unwrap().as_ref().is_some_and(|(_, tiling)| !tiling.is_recursive())
    }

    /// What the user should be told: how the input was read, holes skipped.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    fn solve(&self, puzzle: &Puzzle, monitor: &Monitor) -> Result<Covering> {
        let shape = puzzle.shape.clone();
        Ok(match (self.purpose, regions::recursion(puzzle), classic(puzzle)) {
            (Purpose::Tiles, Some(recursion), _) => {
                Covering::recursive(shape, recursion).with_numbering(self.numbering)
            }
            (Purpose::Tiles, _, Some(board)) => solve::classic(board, self.numbering, self.naming)?,
            (Purpose::Tiles, ..) => {
                self.covering(puzzle, puzzle.first(self.naming, monitor).map_err(blame_puzzle)?)
            }
            _ if puzzle.laid.is_empty() => {
                Covering::blank(shape).with_pieces(puzzle.pieces.clone())
            }
            _ => self.covering(puzzle, puzzle.as_typed()),
        })
    }

    fn covering(&self, puzzle: &Puzzle, grid: TileGrid) -> Covering {
        let typed: Vec<(char, Cell)> =
            puzzle.laid.iter().map(|tile| (tile.letter, tile.cells[0])).collect();
        Covering::with_typed_first(puzzle.shape.clone(), grid, &typed)
            .with_pieces(puzzle.pieces.clone())
            .with_numbering(self.numbering)
    }

    fn is_good(&self, puzzle: &Puzzle, monitor: &Monitor) -> Result<bool> {
        match classic(puzzle) {
            _ if self.purpose != Purpose::Tiles => Ok(true),
            Some(board) => Ok(rectangle::has_tiling(board)),
            None => Ok(regions::recursion(puzzle).is_some()
                || puzzle.has_tiling(monitor).map_err(blame_puzzle)?),
        }
    }

    fn sweep(&mut self, spec: &Spec, regions: &[Region]) -> Result<()> {
        if spec.pieces.is_any() && self.purpose != Purpose::Cells {
            return Err(Error::option("--pieces any is for a tiling that is read")
                .with_hint("name the pieces, or add --from FILE")
                .about(&["pieces"]));
        }
        let (mut candidates, mut notes) = (Vec::new(), Vec::new());
        let is_good = |puzzle: &Puzzle| self.is_good(puzzle, &self.monitor);
        let sweep =
            Sweep { spec, has_default: self.purpose != Purpose::Counting, is_good: &is_good };
        for Region { puzzle, member } in regions {
            let boards = sweep.boards(puzzle, candidates.len(), &mut notes)?;
            candidates.extend(boards.into_iter().map(|board| Entry::new(board, *member)));
        }
        notes.dedup();
        self.notes.append(&mut notes);
        self.keep_those_with_tilings(candidates, regions.len())?;
        if self.purpose == Purpose::Tiles && spec.tilings != Tilings::First {
            self.list_tilings(spec)?;
        }
        let conventions = spec.numbering.visit != Corner::ALL
            || matches!(spec.numbering.scheme, Scheme::Postorder | Scheme::Level);
        if conventions && self.purpose == Purpose::Tiles && !self.has_recursion() {
            return Err(Error::option(
                "--visit and --numbering need the recursion, on a 2^k × 2^k board",
            )
            .with_hint("leave them out: other boards are numbered row by row")
            .about(&["visit", "numbering"]));
        }
        Ok(())
    }

    fn keep_those_with_tilings(&mut self, candidates: Vec<Entry>, regions: usize) -> Result<()> {
        let (count, mut first_skipped) = (candidates.len(), None);
        for (index, entry) in candidates.into_iter().enumerate() {
            // A lone board is searched once, when its tiles are needed.
            let can_wait = count == 1 && classic(&entry.puzzle).is_none();
            if can_wait || self.is_good(&entry.puzzle, &self.monitor.part(index, count))? {
                self.list.push(entry);
            } else {
                first_skipped.get_or_insert(entry.puzzle);
            }
        }
        let Some(puzzle) = first_skipped else { return Ok(()) };
        if self.list.is_empty() {
            return self.solve(&puzzle, &self.monitor).map(drop);
        }
        let (skipped, rows, cols) =
            (count - self.count(), puzzle.shape.rows(), puzzle.shape.cols());
        self.notes.push(match regions {
            1 => format!("skipped {} with no tiling", counted(skipped, "hole")),
            _ => format!(
                "skipped {} with no tiling, the first of them {rows} × {cols}",
                counted(skipped, "board")
            ),
        });
        Ok(())
    }

    /// Keeps the boards that have no tiling, each with its argument.
    fn refuted(mut self) -> Result<Self> {
        let count = self.count();
        for (index, entry) in self.list.iter_mut().enumerate() {
            let argument = entry.puzzle.why(&self.monitor.part(index, count));
            entry.argument = argument.map_err(blame_puzzle)?.map(Arc::new);
        }
        let first = self.list[0].puzzle.clone();
        self.list.retain(|entry| entry.argument.is_some());
        match count - self.count() {
            0 => {}
            skipped if skipped == count => {
                return Err(blame_puzzle(first.has_one(count, self.naming)));
            }
            skipped => {
                self.notes.push(format!("skipped {} with a tiling", counted(skipped, "board")))
            }
        }
        Ok(self)
    }

    /// Replaces each board by its tilings of `--tilings`.
    fn list_tilings(&mut self, spec: &Spec) -> Result<()> {
        let boards = std::mem::take(&mut self.list);
        let mut cells_left = MAX_STORED_CELLS;
        for (index, entry) in boards.iter().enumerate() {
            let area = entry.puzzle.shape.window().area();
            let most = (MAX_PANELS - self.count() as u64).min(cells_left / area);
            let (choice, wanted) = match &spec.tilings {
                Tilings::First | Tilings::All => (Choice::All { most }, 1),
                Tilings::Places(places) => (Choice::Places(places.clone()), places.len() as u64),
                &Tilings::Random(count) => {
                    (Choice::Random { count, seed: spec.seed.unwrap_or(0) }, count)
                }
            };
            if wanted > most {
                return Err(Error::limit(format!(
                    "the list has room for {most} more tilings of a board of {area} cells"
                ))
                .with_hint("ask for fewer --tilings, or use fewer or smaller boards")
                .about(&["tilings"]));
            }
            let monitor = self.monitor.part(index, boards.len());
            let grids = entry.puzzle.list(&choice, spec.distinct, self.naming, &monitor);
            let grids = grids.map_err(blame_puzzle)?.map_err(|error| error.about(&["tilings"]));
            for (at, grid) in grids?.into_iter().enumerate() {
                let number =
                    if let Choice::Places(places) = &choice { places[at] } else { at as u64 + 1 };
                let known = Some(self.covering(&entry.puzzle, grid));
                self.list.push(Entry { tiling: Some(number), known, ..entry.clone() });
                cells_left -= area;
            }
        }
        Ok(())
    }
}

/// Names the options behind an error of the solvers, which know none.
pub(super) fn blame_puzzle(error: Error) -> Error {
    match error.kind() {
        ErrorKind::InvalidOption => error.about(&["pieces"]),
        _ => error.about(&["board", "hole", "size", "order", "pieces"]),
    }
}

fn blame_board(error: Error) -> Error {
    error.about(&["hole"]).about(BOARD_KEYS).about(&["pieces"])
}

fn check_randomness(spec: &Spec) -> Result<()> {
    let has_random_hole = spec.holes.iter().flatten().any(|&hole| hole == Hole::Random);
    let has_random_tiling = matches!(spec.tilings, Tilings::Random(_));
    if has_random_hole || spec.count.is_none() && (spec.seed.is_none() || has_random_tiling) {
        return Ok(());
    }
    Err(Error::option("--seed and --count choose random holes")
        .with_hint(match has_random_tiling {
            true => "for several tilings, write --tilings random:5",
            false => "add --hole random",
        })
        .about(&["count", "seed"]))
}

fn locate_window(named: NamedWindow, board: &Shape, naming: Naming) -> Result<Window> {
    let (rows, cols) = (named.rows, named.cols);
    let corner =
        naming.locate(msg!("the window's corner"), named.corner, board.rows(), board.cols())?;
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
