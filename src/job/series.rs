//! Boards × steps, as one list.

use super::Boards;
use super::MAX_PANELS;
use super::entry::is_all_ells;
use crate::base::error::Result;
use crate::board::Window;
use crate::figure::{self, Moment, Panel, PanelPlace};
use crate::spec::{Each, Key, Spec, Steps, Subcaptions};
use crate::tiling::{Base, Covering};

pub(super) struct Series {
    pub boards: Boards,
    /// For each panel, the index of its board, and its step.
    list: Vec<(usize, Option<u64>)>,
    /// For each board, the last step of its series.
    last_steps: Vec<u64>,
    /// For each board, the value of `{variant}`.
    variants: Vec<u64>,
    each: Option<Each>,
    base: Base,
}

impl Series {
    pub fn new(spec: &Spec, boards: Boards) -> Result<Self> {
        let last_steps = (0..boards.count()).map(|index| last_step(spec, &boards, index));
        let last_steps: Vec<u64> = last_steps.collect::<Result<_>>()?;
        // A path with {step} asks for the parts of a figure one by one.
        let parts_apart = figure::part_count(spec) > 1
            && !spec.sheet
            && spec.outputs.iter().any(|path| path.contains("{step"));
        let kept = spec.steps.clone().or((spec.each.is_some() || parts_apart).then(Steps::all));
        let list = match kept {
            Some(kept) => list_steps(&kept, &last_steps)?,
            None => (0..boards.count()).map(|index| (index, None)).collect(),
        };
        if let (Subcaptions::Texts(texts), false) = (&spec.subcaptions, spec.is_sheet()) {
            let per_panel = if list[0].1.is_some() { 1 } else { figure::part_count(spec) };
            let pictures = per_panel * list.len() as u64;
            if ![1, per_panel, pictures].contains(&(texts.len() as u64)) {
                return Err(figure::subcaption_mismatch(texts.len(), pictures));
            }
        }
        // The tilings of one board and hole are one variant.
        let runs = boards.list.chunk_by(|a, b| a.tiling < b.tiling && a.puzzle == b.puzzle);
        let variants =
            (1..).zip(runs).flat_map(|(variant, run)| vec![variant; run.len()]).collect();
        Ok(Self { boards, list, last_steps, variants, each: spec.each, base: spec.base })
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn place(&self, index: usize) -> PanelPlace {
        let (board, step) = self.list[index];
        let entry = &self.boards.list[board];
        let shape = &entry.puzzle.shape;
        // The recursion's tiling takes no solving.
        let moment =
            self.each.zip(step).filter(|_| entry.order().is_some()).and_then(|(each, step)| {
                Moment::new(self.boards.tiling(board).ok()?.0, self.base, each, step)
            });
        PanelPlace {
            moment,
            variant: self.variants[board],
            board: shape.box_with(entry.hole),
            order: shape.order().or(entry.order()),
            member: entry.member,
            tiling: entry.tiling,
            step,
            index,
        }
    }

    pub fn window(&self, index: usize) -> Window {
        self.boards.list[self.list[index].0].window
    }

    /// How many cells the tiling of panel `index` holds in memory.
    pub fn stored_cells(&self, index: usize) -> u64 {
        let entry = &self.boards.list[self.list[index].0];
        if entry.order().is_some() { 0 } else { entry.puzzle.shape.window().area() }
    }

    /// The index of the first panel in the series of panel `index`.
    pub fn start_of_series(&self, index: usize) -> usize {
        self.list.partition_point(|&(board, _)| board < self.list[index].0)
    }

    /// The place with the longest numbers in the series of panel `index`.
    pub fn end_of_series(&self, index: usize) -> PanelPlace {
        let place = self.place(index);
        PanelPlace {
            step: Some(self.last_steps[self.list[index].0]),
            index: self.count() - 1,
            moment: place.moment.clone().map(Moment::longest),
            ..place
        }
    }

    pub fn get(&self, index: usize) -> Result<Panel> {
        Ok(self.panel(index, self.boards.tiling(self.list[index].0)?))
    }

    /// The panel, without the tiles that would have to be searched for.
    pub fn foreseen(&self, index: usize) -> Result<Panel> {
        Ok(self.panel(index, self.boards.foreseen(self.list[index].0)?))
    }

    fn panel(&self, index: usize, (tiling, window): (Covering, Window)) -> Panel {
        let entry = &self.boards.list[self.list[index].0];
        let (puzzle, argument) = (entry.puzzle.clone(), entry.argument.clone());
        let faults = self.boards.faults.clone();
        Panel { puzzle, argument, tiling, window, faults, place: self.place(index), own: None }
    }
}

/// The index of its board, and its step, for each step that is `kept` of series with these `ends`.
fn list_steps(kept: &Steps, ends: &[u64]) -> Result<Vec<(usize, Option<u64>)>> {
    let ranges: Vec<_> = ends.iter().map(|&last| kept.up_to(last)).collect::<Result<_>>()?;
    let lengths = ranges.iter().flatten().map(|range| range.end() - range.start() + 1);
    let total = lengths.fold(0, u64::saturating_add);
    if total > MAX_PANELS {
        bail!(Limit, "the series has {total} panels, and {MAX_PANELS} is the most",
            total, MAX_PANELS;
            hint: "keep one with {--step}, or use {--each=level}, fewer holes or a smaller board";
            about: [Key::Step, Key::Each, Key::Hole]);
    }
    let boards = ranges.into_iter().enumerate();
    Ok(boards
        .flat_map(|(at, it)| it.into_iter().flatten().map(move |step| (at, Some(step))))
        .collect())
}

fn last_step(spec: &Spec, boards: &Boards, index: usize) -> Result<u64> {
    let (entry, puzzle) = (&boards.list[index], &boards.list[index].puzzle);
    Ok(match (spec.each, spec.level) {
        (Some(Each::Level), Some(level)) => level.into(),
        // Ls need no solving to be counted.
        (Some(Each::Tile), _)
            if is_all_ells(puzzle) && spec.from.is_none() && entry.order().is_none() =>
        {
            puzzle.shape.open_count() / 3
        }
        (Some(each), _) => figure::last_step(each, spec.base, &boards.tiling(index)?.0),
        (None, _) => figure::part_count(spec) - 1,
    })
}
