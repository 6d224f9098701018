//! Merges the frames into one list, in which whatever stays put from frame to frame is held once.

use std::ops::Range;

/// Something that is painted, and the frames in which it is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Appearance {
    pub mark: usize,
    pub frames: Range<usize>,
}

#[derive(Default)]
pub(super) struct Timeline {
    appearances: Vec<Appearance>,
    /// The paint order as a linked list: the bottom appearance, and the one above each.
    bottom: Option<usize>,
    above: Vec<Option<usize>>,
    /// The appearances of the latest frame, from the bottom.
    showing: Vec<usize>,
    frames: usize,
}

impl Timeline {
    /// Adds a frame that paints `marks` in order. Marks are small numbers, and may repeat.
    pub fn push_frame(&mut self, marks: &[usize]) {
        let mut showing: Vec<usize> = Vec::with_capacity(marks.len());
        for (&mark, kept) in marks.iter().zip(longest_rising(&self.earlier_places(marks))) {
            let index = match kept {
                Some(place) => self.showing[place],
                None => self.insert(mark, showing.last().copied()),
            };
            self.appearances[index].frames.end += 1;
            showing.push(index);
        }
        self.showing = showing;
        self.frames += 1;
    }

    pub fn len(&self) -> usize {
        self.appearances.len()
    }

    /// All appearances, in an order that is the right paint order for every frame.
    pub fn appearances(&self) -> impl Iterator<Item = &Appearance> {
        std::iter::successors(self.bottom, |&index| self.above[index])
            .map(|index| &self.appearances[index])
    }

    /// Where in the latest frame each of `marks` was; repeats are paired off in order.
    fn earlier_places(&self, marks: &[usize]) -> Vec<Option<usize>> {
        let mut first = vec![None; marks.iter().max().map_or(0, |top| top + 1)];
        let mut repeat = vec![None; self.showing.len()];
        for (place, &index) in self.showing.iter().enumerate().rev() {
            if let Some(first) = first.get_mut(self.appearances[index].mark) {
                repeat[place] = first.replace(place);
            }
        }
        let take = |&mark: &usize| -> Option<usize> {
            let place = first[mark]?;
            first[mark] = repeat[place];
            Some(place)
        };
        marks.iter().map(take).collect()
    }

    fn insert(&mut self, mark: usize, below: Option<usize>) -> usize {
        let index = self.appearances.len();
        self.appearances.push(Appearance { mark, frames: self.frames..self.frames });
        let link = below.map_or(&mut self.bottom, |below| &mut self.above[below]);
        let above = link.replace(index);
        self.above.push(above);
        index
    }
}

/// `places` with as few as possible taken out so that the rest rise.
fn longest_rising(places: &[Option<usize>]) -> Vec<Option<usize>> {
    // For each length, the index at which the rising run with the lowest end stops.
    let mut ends: Vec<usize> = Vec::new();
    let mut before = vec![None; places.len()];
    for (index, place) in places.iter().enumerate().filter(|(_, place)| place.is_some()) {
        let length = ends.partition_point(|&end| places[end] < *place);
        before[index] = ends[..length].last().copied();
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let mut kept = vec![None; places.len()];
    for index in std::iter::successors(ends.last().copied(), |&index| before[index]) {
        kept[index] = places[index];
    }
    kept
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn merged(frames: &[Vec<usize>]) -> Vec<Appearance> {
        let mut timeline = Timeline::default();
        frames.iter().for_each(|marks| timeline.push_frame(marks));
        timeline.appearances().cloned().collect()
    }

    #[test]
    fn only_what_moves_is_held_twice() {
        assert_eq!(merged(&[vec![0, 1, 2, 3], vec![3, 0, 4, 1, 2], vec![3, 0, 4, 1, 2]]).len(), 6);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

        #[test]
        fn every_frame_keeps_its_paint_order(frames in vec(vec(0..8_usize, 0..12), 1..8)) {
            let all = merged(&frames);
            for (index, marks) in frames.iter().enumerate() {
                let shown = all.iter().filter(|appearance| appearance.frames.contains(&index));
                assert_eq!(&shown.map(|appearance| appearance.mark).collect::<Vec<_>>(), marks);
            }
        }
    }
}
