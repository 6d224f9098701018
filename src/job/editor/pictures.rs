//! The options that draw just one of a figure's pictures.

use super::{Options, hole_names, size_name};
use crate::base::keyword::Keyword;
use crate::job::Job;
use crate::spec::{BoardChoice, Hole, Key, Spec, Tilings};

impl Spec {
    pub(super) fn has_several_regions(&self) -> bool {
        self.sizes.len() > 1
            || matches!(&self.board, Some(BoardChoice::Members(it)) if it.len() > 1)
    }

    fn has_several_holes(&self) -> bool {
        self.holes.iter().flatten().any(|&hole| hole == Hole::All) || self.count > Some(1)
    }

    /// Whether it sweeps over regions, holes or tilings.
    pub(super) fn has_several_boards(&self) -> bool {
        let has_several_tilings = match &self.tilings {
            Tilings::First => false,
            Tilings::All => true,
            Tilings::Places(places) => places.len() > 1,
            Tilings::Random(count) => *count > 1,
        };
        self.has_several_regions() || self.has_several_holes() || has_several_tilings
    }
}

impl Job {
    /// The keys to change so that panel `index` is the only one. `None` if no options name it, as
    /// with one of several random tilings.
    pub fn options_for_panel(&self, index: usize) -> Option<Options> {
        let (spec, place) = (&self.resources.spec, self.panels.place(index));
        let shape = self.panels.foreseen(index).ok()?.puzzle.shape;
        let mut changes: Vec<(Key, Vec<String>)> = Vec::new();
        if spec.has_several_regions() {
            changes.push(match place.member {
                Some((family, n)) => (Key::Board, vec![format!("{}:{n}", family.word())]),
                None => (Key::Size, vec![size_name(&shape)]),
            });
            changes.push((Key::Order, Vec::new()));
        }
        if spec.has_several_holes() {
            changes.extend([(Key::Hole, hole_names(spec, &shape)), (Key::Count, Vec::new())]);
            if !matches!(spec.tilings, Tilings::Random(_)) {
                changes.push((Key::Seed, Vec::new()));
            }
        }
        match (&spec.tilings, place.tiling) {
            (Tilings::Random(2..), _) => return None,
            (Tilings::All | Tilings::Places(_), Some(number)) => {
                changes.push((Key::Tilings, vec![number.to_string()]));
            }
            _ => {}
        }
        changes.extend(place.step.map(|step| (Key::Step, vec![step.to_string()])));
        Some(changes.into_iter().map(|(key, items)| (key.name.to_owned(), items)).collect())
    }
}
