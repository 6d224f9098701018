//! Boards × steps, as one list.

use super::Boards;
use super::MAX_PANELS;
use super::entry::is_all_ells;
use crate::base::error::Result;
use crate::board::Window;
use crate::figure::{self, Panel, PanelPlace};
use crate::spec::Key;
use crate::spec::{Each, LAST_STEP, Spec, Subcaptions};
use crate::tiling::Covering;

pub(super) struct Series {
    pub boards: Boards,
    /// For each panel, the index of its board, and its step.
    list: Vec<(usize, Option<u64>)>,
    /// For each board, the last step of its series.
    last_steps: Vec<u64>,
}

impl Series {
    pub fn new(spec: &Spec, boards: Boards) -> Result<Self> {
        let last_steps = (0..boards.count()).map(|index| last_step(spec, &boards, index));
        let last_steps: Vec<u64> = last_steps.collect::<Result<_>>()?;
        // A path with {step} asks for the parts of a figure one by one.
        let parts_apart = figure::part_count(spec) > 1
            && !spec.sheet
            && spec.outputs.iter().any(|path| path.contains("{step"));
        let mut list = Vec::new();
        for (index, &last) in last_steps.iter().enumerate() {
            match (spec.step, spec.each.is_some() || parts_apart) {
                (Some(LAST_STEP), _) => list.push((index, Some(last))),
                (Some(step), _) if step > last => {
                    bail!(InvalidOption, "there is no step {step}", step;
                    hint: "the steps run from 0 to {last}", last; about: [Key::Step])
                }
                (None, true) if last + list.len() as u64 >= MAX_PANELS => {
                    let total =
                        last_steps.iter().fold(0_u64, |total, last| total.saturating_add(last + 1));
                    bail!(Limit, "the series has {total} panels, and {MAX_PANELS} is the most",
                        total, MAX_PANELS;
                        hint: "keep one with {--step}, or use {--each=level}, fewer holes or a \
                            smaller board";
                        about: [Key::Each, Key::Hole]);
                }
                (None, true) => list.extend((0..=last).map(|step| (index, Some(step)))),
                (step, _) => list.push((index, step)),
            }
        }
        if let (Subcaptions::Texts(texts), false) = (&spec.subcaptions, spec.is_sheet()) {
            let per_panel = if list[0].1.is_some() { 1 } else { figure::part_count(spec) };
            let pictures = per_panel * list.len() as u64;
            if ![1, per_panel, pictures].contains(&(texts.len() as u64)) {
                return Err(figure::subcaption_mismatch(texts.len(), pictures));
            }
        }
        Ok(Self { boards, list, last_steps })
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn place(&self, index: usize) -> PanelPlace {
        let (board, step) = self.list[index];
        let entry = &self.boards.list[board];
        let shape = &entry.puzzle.shape;
        PanelPlace {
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

    /// The place with the longest numbers in the series of panel `index`.
    pub fn end_of_series(&self, index: usize) -> PanelPlace {
        PanelPlace {
            step: Some(self.last_steps[self.list[index].0]),
            index: self.count() - 1,
            ..self.place(index)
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
        (Some(each), _) => figure::last_step(each, &boards.tiling(index)?.0),
        (None, _) => figure::part_count(spec) - 1,
    })
}
