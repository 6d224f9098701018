//! The events of each board, for `trace`.

use std::ops::RangeInclusive;

use super::Boards;
use super::applicability::Situation;
use crate::base::error::Result;
use crate::spec::{Spec, Steps};
use crate::tiling::{Covering, Trace};

impl Boards {
    /// The boards of `trace`, all of which have calls, and the steps that are asked for.
    pub fn for_tracing(spec: &Spec) -> Result<Self> {
        let boards = Self::new(spec)?;
        if let Some(error) = Situation::of(spec).with_boards(&boards).lack_of_calls(msg!("a trace"))
        {
            return Err(spec.blame(error));
        }
        (0..boards.count()).try_for_each(|index| boards.trace(spec, index).map(drop))?;
        Ok(boards)
    }

    /// A board's tiling, the run of the program that lays it, and the steps of it that `--step` and
    /// `--window` keep.
    pub fn trace(
        &self,
        spec: &Spec,
        index: usize,
    ) -> Result<(Covering, Trace, impl Iterator<Item = RangeInclusive<u64>> + use<>)> {
        let (tiling, window) = self.tiling(index)?;
        let trace = Trace::of(&tiling, spec.base).expect("the boards were listed for tracing");
        let steps = spec.steps.clone().unwrap_or_else(Steps::all).up_to(trace.last_step())?;
        Ok((tiling, trace, steps.into_iter().flat_map(move |steps| trace.runs_in(steps, window))))
    }
}
