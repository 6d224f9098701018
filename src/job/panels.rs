//! All the panels of a job: one series, or one for each `[[panel]]` table.

use std::sync::Arc;

use super::Boards;
use super::series::Series;
use crate::base::error::Result;
use crate::board::Window;
use crate::figure::{self, Panel, PanelPlace, PanelStyle};
use crate::spec::Spec;

pub(super) struct Panels {
    /// At least one.
    groups: Vec<Group>,
}

struct Group {
    /// How many panels come before its own.
    start: usize,
    series: Series,
    own: Option<Arc<PanelStyle>>,
}

impl Panels {
    pub fn new(spec: &Spec, boards: Boards) -> Result<Self> {
        Ok(Self { groups: vec![Group { start: 0, series: Series::new(spec, boards)?, own: None }] })
    }

    /// The panels of `tables`, one after another, each with the look of its table.
    pub fn joined(tables: Vec<(Self, Arc<PanelStyle>)>) -> Self {
        let (mut groups, mut start) = (Vec::new(), 0);
        for (panels, own) in tables {
            for Group { series, .. } in panels.groups {
                let count = series.count();
                groups.push(Group { start, series, own: Some(own.clone()) });
                start += count;
            }
        }
        Self { groups }
    }

    pub fn are_mixed(&self) -> bool {
        self.groups[0].own.is_some()
    }

    /// The boards of the first series, which is the only one unless the panels are mixed.
    pub fn boards(&self) -> &Boards {
        &self.groups[0].series.boards
    }

    pub fn notes(&self) -> impl Iterator<Item = &crate::Message> {
        self.groups.iter().flat_map(|group| group.series.boards.notes())
    }

    pub fn count(&self) -> usize {
        self.groups.last().map_or(0, |last| last.start + last.series.count())
    }

    pub fn place(&self, index: usize) -> PanelPlace {
        let (group, within) = self.locate(index);
        PanelPlace { index, ..group.series.place(within) }
    }

    pub fn window(&self, index: usize) -> Window {
        let (group, within) = self.locate(index);
        group.series.window(within)
    }

    /// The cells by which panel `index` is sized beside the others.
    pub fn drawn_window(&self, index: usize) -> Window {
        let (window, own) = (self.window(index), self.locate(index).0.own.as_ref());
        own.map_or(window, |own| own.drawn_window(window))
    }

    /// How many cells the tiling of panel `index` holds in memory.
    pub fn stored_cells(&self, index: usize) -> u64 {
        let (group, within) = self.locate(index);
        group.series.stored_cells(within)
    }

    /// The index of the first panel in the series of panel `index`.
    pub fn start_of_series(&self, index: usize) -> usize {
        let (group, within) = self.locate(index);
        group.start + group.series.start_of_series(within)
    }

    /// The place with the longest numbers in the series of panel `index`.
    pub fn end_of_series(&self, index: usize) -> PanelPlace {
        let (group, within) = self.locate(index);
        group.series.end_of_series(within)
    }

    pub fn get(&self, index: usize) -> Result<Panel> {
        self.fetch(index, Series::get)
    }

    /// The panel, without the tiles that would have to be searched for.
    pub fn foreseen(&self, index: usize) -> Result<Panel> {
        self.fetch(index, Series::foreseen)
    }

    fn fetch(&self, index: usize, get: fn(&Series, usize) -> Result<Panel>) -> Result<Panel> {
        let (group, within) = self.locate(index);
        let blame = |error| group.own.iter().fold(error, |error, own| own.table.blame(error));
        let panel = get(&group.series, within).map_err(blame)?;
        Ok(Panel { place: PanelPlace { index, ..panel.place }, own: group.own.clone(), ..panel })
    }

    fn locate(&self, index: usize) -> (&Group, usize) {
        let group = &self.groups[self.groups.partition_point(|group| group.start <= index) - 1];
        (group, index - group.start)
    }
}

impl Spec {
    /// `--columns` asks for a sheet too, unless it only arranges the parts of one figure.
    pub(crate) fn is_sheet(&self) -> bool {
        self.sheet || self.columns.is_some() && figure::part_count(self) == 1
    }
}
