//! The steps that `--step` keeps.

use std::ops::RangeInclusive;

use super::Key;
use super::values::{COMMAS, integer};
use crate::base::error::Result;

/// `last`, which no series reaches by counting.
const LAST: u64 = u64::MAX;

/// Ranges of steps, at least one.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Steps(Vec<RangeInclusive<u64>>);

impl Steps {
    pub fn all() -> Self {
        Self(vec![0..=LAST])
    }

    /// Reads `3`, `last` or `0-2,6,9-last`.
    pub(super) fn parse(text: &str) -> Result<Self> {
        let step = |text: &str| match text.trim().eq_ignore_ascii_case("last") {
            true => Ok(LAST),
            false => integer(Key::Step.noun(), text, 0..=LAST - 1).map_err(|error| {
                error.with_hint(msg!("count from 0, and write 6, last, or a list like 0-2,6,last"))
            }),
        };
        let range = |text: &str| {
            let ends = text.split_once(['-', '–']).filter(|(first, _)| !first.trim().is_empty());
            let (first, last) = ends.unwrap_or((text, text));
            let range = step(first)?..=step(last)?;
            if range.is_empty() {
                bail!(InvalidOption, "the {what} range {first}-{last} runs backwards",
                    what = Key::Step.noun(), first, last;
                    hint: "write {last}-{first}, or list the values between commas", first, last);
            }
            Ok(range)
        };
        text.split(COMMAS).map(range).collect::<Result<_>>().map(Self)
    }

    /// The step, if there is only one. It is very large for `last`.
    pub fn only(&self) -> Option<u64> {
        let first = *self.0[0].start();
        self.0.iter().all(|range| *range == (first..=first)).then_some(first)
    }

    /// Whether `step` is kept of a series that ends at `last`.
    pub fn keeps(&self, step: u64, last: u64) -> bool {
        self.0.iter().any(|range| (last.min(*range.start())..=*range.end()).contains(&step))
    }

    /// The steps of a series that ends at `last`, rising, and each once.
    pub fn up_to(&self, last: u64) -> Result<Vec<RangeInclusive<u64>>> {
        let resolve = |&step: &u64| match step {
            LAST => Ok(last),
            _ if step <= last => Ok(step),
            _ => Err(error!(InvalidOption, "there is no step {step}", step;
                hint: "the steps run from 0 to {last}", last; about: [Key::Step])),
        };
        let ends = self.0.iter().map(|it| Ok((resolve(it.start())?, resolve(it.end())?)));
        let mut ends: Vec<(u64, u64)> = ends.collect::<Result<_>>()?;
        ends.sort_unstable();
        ends.dedup_by(|later, earlier| {
            let overlaps = later.0 <= earlier.1;
            earlier.1 = if overlaps { earlier.1.max(later.1) } else { earlier.1 };
            overlaps
        });
        Ok(ends.into_iter().map(|(first, last)| first..=last).collect())
    }
}
