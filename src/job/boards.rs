//! The boards that the board options name: regions × holes × tilings, or one that was read.

use std::sync::{Arc, Mutex, PoisonError};

use super::applicability::Situation;
use super::entry::{Entry, Search, recursion};
use super::holes::Sweep;
use super::{reading, regions, rules};
use crate::base::error::{Error, ErrorKind, Result};
use crate::base::message::Message;
use crate::base::monitor::Monitor;
use crate::board::{Cell, Naming, Origin, Shape, Window};
use crate::figure::{BadCells, Needs};
use crate::solve::{self, Puzzle};
use crate::spec::{FigureKind, Hole, Inputs, Key, NamedWindow, Spec, Tilings};
use crate::tiling::{Covering, Numbering, TileGrid};

/// The most cells of a sweep whose tiles are kept from the search that chose its boards. They take
/// about 100 MB. Later boards are searched again when they are drawn.
const MAX_KEPT_CELLS: u64 = 1 << 24;

/// What the boards are listed for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Purpose {
    Tiles,
    /// No tiles but typed ones are shown, so the boards need have no tiling.
    Cells,
    /// The same, but random holes are those that leave no tiling.
    Refuting,
    /// Like [`Self::Cells`], but no board gets a hole by default.
    Counting,
}

pub(crate) struct Boards {
    pub(crate) list: Vec<Entry>,
    pub(super) faults: BadCells,
    purpose: Purpose,
    is_read: bool,
    numbering: Numbering,
    naming: Naming,
    monitor: Monitor,
    inputs: Inputs,
    pub(super) notes: Vec<Message>,
    /// The steps of a series share one tiling, which takes time to find.
    latest: Mutex<Option<(usize, Covering)>>,
}

impl Boards {
    /// The boards of `grid`.
    pub fn new(spec: &Spec) -> Result<Self> {
        Self::without_figure(spec, Purpose::Tiles)
    }

    /// The boards of `count`, whether or not they have tilings.
    pub fn for_counting(spec: &Spec) -> Result<Self> {
        let mut boards = Self::without_figure(spec, Purpose::Counting)?;
        boards.explain_odd_counts();
        Ok(boards)
    }

    fn without_figure(spec: &Spec, purpose: Purpose) -> Result<Self> {
        spec.validate()?;
        let spec = &Spec { figure: FigureKind::default(), ..spec.clone() };
        Situation::of(spec).refuse([Key::Count, Key::Seed])?;
        let boards = Self::list(spec, purpose, false)?;
        Situation::of(spec).with_boards(&boards).refuse([Key::Visit, Key::Numbering])?;
        Ok(boards)
    }

    pub(super) fn for_figure(spec: &Spec) -> Result<Self> {
        match spec.figure.descriptor().needs {
            Needs::Nothing => {
                let stand_in =
                    Spec { sizes: vec![(2, 2)], pieces: spec.pieces.clone(), ..Spec::default() };
                Self::list(&stand_in, Purpose::Cells, false)
            }
            Needs::Cells if spec.from.is_none() => {
                Self::list(&Spec { holes: Some(Vec::new()), ..spec.clone() }, Purpose::Cells, false)
            }
            Needs::NoTiling => Self::list(spec, Purpose::Refuting, false)?.refuted(spec),
            Needs::Verdict => Self::decided(spec),
            Needs::Cells | Needs::Board => Self::list(spec, Purpose::Cells, spec.show_faults),
            _ => Self::list(spec, Purpose::Tiles, spec.show_faults),
        }
    }

    /// The boards that have tilings; or if none has, all of them, each with its argument.
    fn decided(spec: &Spec) -> Result<Self> {
        // A board that is too large for the figure is refused before it is searched.
        let list = |purpose| {
            let boards = Self::list(spec, purpose, false)?;
            rules::check_boards(spec, &boards).map(|()| boards)
        };
        match list(Purpose::Tiles).and_then(|boards| boards.tiling(0).map(|_| boards)) {
            Err(error) if error.kind() == ErrorKind::NoTiling => {
                list(Purpose::Refuting)?.refuted(spec)
            }
            tiled => tiled,
        }
    }

    /// The boards as the figure would have them, without any search: enough to tell which
    /// options apply. A hole that is swept may be any cell.
    pub(super) fn unsearched(spec: &Spec) -> Result<Self> {
        let any_one = |&hole: &Hole| if hole.sweeps() { Hole::Random } else { hole };
        let holes = spec.holes.as_ref().map(|holes| holes.iter().map(any_one).collect());
        let spec = &Spec { holes, count: None, ..spec.clone() };
        let mut boards = Self::list(spec, Purpose::Cells, true)?;
        if spec.figure.descriptor().needs >= Needs::Verdict {
            boards.purpose = Purpose::Tiles;
        }
        // A tiling that is chosen from the list is not the recursion's.
        for entry in boards.list.iter_mut().filter(|_| spec.tilings != Tilings::First) {
            entry.known = Some(Covering::blank(entry.puzzle.shape.clone()));
        }
        Ok(boards)
    }

    fn list(spec: &Spec, purpose: Purpose, show_faults: bool) -> Result<Self> {
        let mut boards = Self {
            list: Vec::new(),
            faults: BadCells::default(),
            purpose,
            is_read: spec.from.is_some(),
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
                let (tiling, faults) = read.map_err(|error| error.about([Key::From]))?;
                let puzzle = Puzzle::new(tiling.shape().clone(), tiling.pieces().clone());
                let known = Some(tiling.with_numbering(spec.numbering));
                boards.list.push(Entry { known, ..Entry::new(puzzle, None) });
                boards.faults = faults;
            }
            None => {
                let regions =
                    regions::of(spec, &mut boards.notes).map_err(|e| e.about(Key::OF_BOARD))?;
                boards.sweep(spec, &regions).map_err(blame_board)?;
            }
        }
        for (entry, window) in boards.list.iter_mut().zip(spec.window.iter().cycle()) {
            let located = locate_window(*window, &entry.puzzle.shape, spec.naming);
            entry.window = located.map_err(|error| error.about([Key::Window]))?;
        }
        Ok(boards)
    }

    /// At least 1.
    pub fn count(&self) -> usize {
        self.list.len()
    }

    /// Whether their tiles are found by us, and not read or left out.
    pub(super) fn are_solved(&self) -> bool {
        self.purpose == Purpose::Tiles && !self.is_read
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
        let solve = || self.solve(entry, &monitor).map_err(blame_board);
        // Many figures of a build may show parts of one board. A sweep is too large to keep.
        let recipe = (entry.puzzle.clone(), self.purpose, self.numbering);
        let tiling = if held.is_some() { self.inputs.made(recipe, solve) } else { solve() }?;
        *held.unwrap_or_else(lock) = Some((index, tiling.clone()));
        Ok((tiling, entry.window))
    }

    /// Like [`Self::tiling`], but a board that would have to be solved is left unsolved.
    pub(super) fn foreseen(&self, index: usize) -> Result<(Covering, Window)> {
        let Entry { puzzle, window, known, .. } = &self.list[index];
        let is_at_hand = known.is_some() || recursion(puzzle).is_some();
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
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    fn solve(&self, Entry { puzzle, search, .. }: &Entry, monitor: &Monitor) -> Result<Covering> {
        if let Search::Found(tiles) = search {
            return Ok(self.covering(puzzle, puzzle.with_tiles(tiles)));
        }
        let shape = puzzle.shape.clone();
        Ok(match (self.purpose, recursion(puzzle), puzzle.classic()) {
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
            _ => self.covering(puzzle, puzzle.with_tiles(&[])),
        })
    }

    pub(super) fn covering(&self, puzzle: &Puzzle, grid: TileGrid) -> Covering {
        let typed: Vec<(char, Cell)> =
            puzzle.laid.iter().map(|tile| (tile.letter, tile.cells[0])).collect();
        Covering::with_typed_first(puzzle.shape.clone(), grid, &typed)
            .with_pieces(puzzle.pieces.clone())
            .with_numbering(self.numbering)
    }

    /// Whether the board suits the purpose. What a search finds stays in `entry`: its tiles only if
    /// there is `room` for so many more cells.
    fn is_good(&self, entry: &mut Entry, room: &mut u64, monitor: &Monitor) -> Result<bool> {
        let (puzzle, wants_tiling) = (&entry.puzzle, self.purpose == Purpose::Tiles);
        match self.purpose {
            Purpose::Cells | Purpose::Counting => Ok(true),
            _ if recursion(puzzle).is_some() => Ok(wants_tiling),
            _ if puzzle.classic().is_some() => Ok(puzzle.has_tiling(monitor)? == wants_tiling),
            Purpose::Refuting => {
                entry.argument = puzzle.why(monitor).map_err(blame_puzzle)?.map(Arc::new);
                Ok(entry.argument.is_some())
            }
            Purpose::Tiles if !matches!(entry.search, Search::NotMade) => Ok(true),
            Purpose::Tiles => {
                let Some(tiles) = puzzle.search(monitor).map_err(blame_puzzle)? else {
                    return Ok(false);
                };
                let left = room.checked_sub(puzzle.area_left());
                entry.search = left.map_or(Search::NotKept, |_| Search::Found(tiles.into()));
                *room = left.unwrap_or(0);
                Ok(true)
            }
        }
    }

    fn sweep(&mut self, spec: &Spec, regions: &[Entry]) -> Result<()> {
        if spec.pieces.is_any() && matches!(self.purpose, Purpose::Tiles | Purpose::Counting) {
            bail!(InvalidOption, "{--pieces=any} is for a tiling that is read";
                hint: "name the pieces, or add {--from=FILE}"; about: [Key::Pieces]);
        }
        let (mut candidates, mut notes) = (Vec::new(), Vec::new());
        let mut room = if spec.tilings == Tilings::First { MAX_KEPT_CELLS } else { 0 };
        let is_good = &mut |entry: &mut Entry| self.is_good(entry, &mut room, &self.monitor);
        let (has_default, refutes) =
            (self.purpose != Purpose::Counting, self.purpose == Purpose::Refuting);
        let mut sweep = Sweep { spec, has_default, refutes, is_good };
        for region in regions {
            candidates.extend(sweep.boards(region, candidates.len(), &mut notes)?);
        }
        notes.dedup();
        self.notes.append(&mut notes);
        if self.purpose != Purpose::Tiles {
            self.list = candidates;
            return Ok(());
        }
        self.keep_those_with_tilings(candidates, regions.len(), room)?;
        if spec.tilings != Tilings::First {
            self.list_tilings(spec)?;
        }
        Ok(())
    }

    fn keep_those_with_tilings(
        &mut self,
        candidates: Vec<Entry>,
        regions: usize,
        mut room: u64,
    ) -> Result<()> {
        let (count, mut first_skipped) = (candidates.len(), None);
        for (index, mut entry) in candidates.into_iter().enumerate() {
            // A lone board is searched once, when its tiles are needed.
            let can_wait = count == 1 && entry.puzzle.classic().is_none();
            if can_wait || self.is_good(&mut entry, &mut room, &self.monitor.part(index, count))? {
                self.list.push(entry);
            } else {
                first_skipped.get_or_insert(entry);
            }
        }
        let Some(entry) = first_skipped else { return Ok(()) };
        if self.list.is_empty() {
            return self.solve(&entry, &self.monitor).map(drop);
        }
        let (skipped, rows, cols) =
            (count - self.count(), entry.puzzle.shape.rows(), entry.puzzle.shape.cols());
        self.notes.push(match regions {
            1 => msg!("skipped {skipped} {skipped:hole|holes} with no tiling", skipped),
            _ => msg!(
                "skipped {skipped} {skipped:board|boards} with no tiling, the first of \
                them {rows} × {cols}",
                skipped,
                rows,
                cols
            ),
        });
        Ok(())
    }
}

/// Names the options behind an error of the solvers, which know none.
pub(super) fn blame_puzzle(error: Error) -> Error {
    match error.kind() {
        ErrorKind::InvalidOption => error.about([Key::Pieces]),
        _ => error.about([Key::Board, Key::Hole, Key::Size, Key::Order, Key::Pieces]),
    }
}

fn blame_board(error: Error) -> Error {
    error.about([Key::Hole]).about(Key::OF_BOARD).about([Key::Pieces])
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
        bail!(InvalidOption,
            "a {rows} × {cols} window runs off the {board_rows} × {board_cols} board",
            rows, cols, board_rows = board.rows(), board_cols = board.cols();
            hint: "from that corner it can be {most_rows}x{most_cols} at most",
                most_rows, most_cols);
    }
    let row = if naming.origin == Origin::TopLeft { corner.row } else { corner.row + 1 - rows };
    Ok(Window { row, col: corner.col, rows, cols })
}
