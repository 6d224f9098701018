//! The public [`Event`], and the trace that is made of them.

use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::job::Boards;
use crate::spec::{Key, Spec};
use crate::tiling::CallFacts;

/// The most events that are held in memory: those of a board of order 10.
const MAX_EVENTS: usize = 1 << 20;

/// One step of the recursion, as a row of `tromino trace` has it. Rows and columns are counted as
/// the keys `index-from` and `origin` say.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Its number, from 1.
    pub step: u64,
    /// `enter`, `lay` or `return`.
    pub event: &'static str,
    /// How many calls are open under this one.
    pub depth: u32,
    /// The row of the sub-board's cell that is nearest the origin.
    pub tr: u32,
    /// The column of that cell.
    pub tc: u32,
    /// The row of the call's hole, or of the cell that stands in for it.
    pub dr: u32,
    /// The column of that hole.
    pub dc: u32,
    /// The side of the sub-board.
    pub size: u32,
    /// The number or label of the call's tile; `None` for a call on one cell.
    pub tile: Option<String>,
    /// The call, written as the key `call` says.
    pub call: String,
}

impl Spec {
    /// The events that `tromino trace` would print, for one board after another.
    ///
    /// ```
    /// let events = tromino::Spec::new().order(2).hole(0, 1).trace()?;
    /// assert_eq!(events.len(), 15);
    /// assert_eq!((events[2].event, &*events[2].call), ("enter", "tile(0, 0, 0, 1, 2)"));
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn trace(&self) -> Result<Vec<Event>> {
        let (boards, mut events) = (Boards::for_tracing(self)?, Vec::new());
        for index in 0..boards.count() {
            let (tiling, trace, runs) = boards.trace(self, index)?;
            for run in runs {
                if run.end() - run.start() >= (MAX_EVENTS - events.len()) as u64 {
                    bail!(Limit, "the trace has more than {MAX_EVENTS} events", MAX_EVENTS;
                        hint: "keep some with {--step} or {--window}; the command prints any number";
                        about: Key::OF_BOARD);
                }
                events.extend(trace.events(run).map(|event| {
                    let facts = CallFacts::of(&tiling, trace.recursion, self.naming, event.call);
                    let [depth, tr, tc, dr, dc, size] = facts.numbers;
                    let call = self.call_text().plain(&facts);
                    let tile = (size > 1).then(|| facts.tile.into_owned());
                    let (step, event) = (event.step, event.action.word());
                    Event { step, event, depth, tr, tc, dr, dc, size, tile, call }
                }));
            }
        }
        Ok(events)
    }
}
