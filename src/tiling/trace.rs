//! The recursion as a list of events, in closed form: any event in time that follows the order.
//!
//! A call is entered, lays its tile, makes its calls and returns. Under postorder it lays its tile
//! just before it returns. Events are numbered from 1, as step 0 is the empty board.

use std::ops::RangeInclusive;

use super::{Call, Covering, Recursion, Scheme, Visit, tiles_of_order};
use crate::base::keyword::keywords;
use crate::board::Window;

keywords! {
    /// The side of the smallest calls.
    #[derive(Default)]
    pub(crate) enum Base(msg!("base")) {
        /// Such a call only enters and returns.
        One = "1",
        #[default]
        Two = "2",
    }
}

impl Base {
    /// The order of the smallest calls.
    pub fn order(self) -> u32 {
        self as u32
    }
}

keywords! {
    /// What happens at an event.
    pub(crate) enum Action(msg!("event")) {
        Enter = "enter",
        Lay = "lay",
        Return = "return",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Event {
    pub step: u64,
    pub action: Action,
    pub call: Call,
    /// How many tiles lie on the board afterwards.
    pub laid: u64,
}

/// One run of the recursive program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Trace {
    pub recursion: Recursion,
    pub visit: Visit,
    pub base: Base,
    /// Whether a call lays its tile after its own calls.
    pub lays_last: bool,
}

impl Trace {
    /// The run that lays `tiling`; `None` unless that is the recursion's, on a square board.
    pub fn of(tiling: &Covering, base: Base) -> Option<Self> {
        let recursion = tiling.recursion().filter(|recursion| !recursion.is_notched)?;
        let numbering = tiling.numbering();
        let lays_last = numbering.scheme == Scheme::Postorder;
        Some(Self { recursion, visit: numbering.visit, base, lays_last })
    }

    pub fn last_step(self) -> u64 {
        self.events_of_order(self.recursion.order)
    }

    /// How many calls are open at most.
    pub fn most_open(self) -> u32 {
        self.recursion.order + 1 - self.base.order()
    }

    /// How many calls are open under `call`.
    #[inline]
    pub fn depth(self, call: Call) -> u32 {
        self.recursion.order - call.order
    }

    /// Whether `call` makes calls of its own.
    #[inline]
    pub fn divides(self, call: Call) -> bool {
        call.order > self.base.order()
    }

    /// The events of a call on a side of 2^`order`, and of all the calls under it.
    fn events_of_order(self, order: u32) -> u64 {
        let single_cells = if self.base == Base::One { 1 << (2 * order) } else { 0 };
        3 * tiles_of_order(order) + 2 * single_cells
    }

    /// The event at which the quadrant that `caller` visits after `turn` others is entered.
    fn entry_of_quadrant(self, caller: Event, turn: u64) -> Event {
        let (call, own) = (caller.call, u64::from(!self.lays_last));
        Event {
            step: caller.step + 1 + own + turn * self.events_of_order(call.order - 1),
            action: Action::Enter,
            call: call.quadrant(self.visit.of(self.recursion, call)[turn as usize]),
            laid: caller.laid + own + turn * tiles_of_order(call.order - 1),
        }
    }

    /// The first event, if the board has any calls.
    fn start(self) -> Event {
        Event { step: 1, action: Action::Enter, call: self.recursion.root(), laid: 0 }
    }

    /// The event of `call` at which it does `action`. A call on one cell lays nothing.
    pub fn event_of(self, call: Call, action: Action) -> Event {
        let entry = (call.order..self.recursion.order).rev().fold(self.start(), |caller, order| {
            let turn = self.visit.turn(self.recursion, caller.call, call.ancestor(order).corner());
            self.entry_of_quadrant(caller, turn)
        });
        self.after_entry(entry, action)
    }

    fn after_entry(self, entry: Event, action: Action) -> Event {
        let order = entry.call.order;
        let (events, tiles) = (self.events_of_order(order), tiles_of_order(order));
        let (steps, tiles) = match action {
            Action::Enter => (0, 0),
            Action::Lay if self.lays_last => (events - 2, tiles),
            Action::Lay => (1, 1),
            Action::Return => (events - 1, tiles),
        };
        Event { step: entry.step + steps, action, laid: entry.laid + tiles, ..entry }
    }

    /// `None` for step 0, and past the last step.
    pub fn event(self, step: u64) -> Option<Event> {
        let mut entry = (1..=self.last_step()).contains(&step).then(|| self.start())?;
        loop {
            // On one cell, the step after the entry is the return, so that is tried first.
            let mut own = [Action::Enter, Action::Return, Action::Lay]
                .into_iter()
                .map(|action| self.after_entry(entry, action));
            if let Some(event) = own.find(|event| event.step == step) {
                return Some(event);
            }
            let passed = step - self.entry_of_quadrant(entry, 0).step;
            let turn = passed / self.events_of_order(entry.call.order - 1);
            entry = self.entry_of_quadrant(entry, turn);
        }
    }

    /// The event after `event`, in constant time.
    #[inline]
    pub fn next(self, event: Event) -> Option<Event> {
        let Event { step, call, laid, .. } = event;
        let nth_quadrant = |call: Call, turn: u64| {
            (Action::Enter, call.quadrant(self.visit.of(self.recursion, call)[turn as usize]))
        };
        let (action, call) = match event.action {
            Action::Enter if call.order == 0 => (Action::Return, call),
            Action::Enter if self.lays_last && self.divides(call) => nth_quadrant(call, 0),
            Action::Enter => (Action::Lay, call),
            Action::Lay if !self.lays_last && self.divides(call) => nth_quadrant(call, 0),
            Action::Lay => (Action::Return, call),
            Action::Return if call.order == self.recursion.order => return None,
            Action::Return => {
                let caller = call.ancestor(call.order + 1);
                match self.visit.turn(self.recursion, caller, call.corner()) {
                    3 if self.lays_last => (Action::Lay, caller),
                    3 => (Action::Return, caller),
                    turn => nth_quadrant(caller, turn + 1),
                }
            }
        };
        Some(Event { step: step + 1, action, call, laid: laid + u64::from(action == Action::Lay) })
    }

    /// The events of `steps`, in order.
    pub fn events(self, steps: RangeInclusive<u64>) -> impl Iterator<Item = Event> {
        let all =
            std::iter::successors(self.event(1.max(*steps.start())), move |&it| self.next(it));
        all.take_while(move |event| event.step <= *steps.end())
    }

    /// The first call that is entered after `step`.
    pub fn next_call(self, step: u64) -> Option<Call> {
        let mut later = self.events(step + 1..=u64::MAX);
        later.find(|event| event.action == Action::Enter).map(|event| event.call)
    }

    /// Where a debugger's "step over" leads from `step`: to the return of a call that has just
    /// been entered or is about to be, and otherwise to the next event.
    pub fn step_over(self, step: u64) -> u64 {
        let entry = self.events(step..=step + 1).find(|event| event.action == Action::Enter);
        entry.map_or(step + 1, |entry| self.after_entry(entry, Action::Return).step)
    }

    /// Where "step out" leads from `step`: to the return of the innermost call that has yet to.
    pub fn step_out(self, step: u64) -> u64 {
        let open = self.event(step).and_then(|Event { action, call, .. }| match action {
            Action::Return => (self.depth(call) > 0).then(|| call.ancestor(call.order + 1)),
            _ => Some(call),
        });
        open.map_or(self.last_step(), |call| self.event_of(call, Action::Return).step)
    }

    /// Those of `steps` whose calls have a cell in `window`, as unbroken runs.
    pub fn runs_in(
        self,
        steps: RangeInclusive<u64>,
        window: Window,
    ) -> impl Iterator<Item = RangeInclusive<u64>> {
        let (mut first, last) = (1.max(*steps.start()), *steps.end());
        std::iter::from_fn(move || {
            loop {
                let event = self.event(first).filter(|_| first <= last)?;
                let shared = |call: &Call| call.window().intersect(window);
                // All the calls under one that is wholly inside or wholly outside are so too.
                let mut stack = self.recursion.stack(event.call).into_iter();
                let whole = stack.find(|call| shared(call).is_none_or(|it| it == call.window()));
                let end = whole.map_or(first, |call| self.event_of(call, Action::Return).step);
                let run = std::mem::replace(&mut first, end + 1)..=end.min(last);
                if shared(&event.call).is_some() {
                    return Some(run);
                }
            }
        })
    }
}
