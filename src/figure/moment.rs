//! Where the recursive program stands at one step of a series of calls or tiles.

use super::board::letter;
use super::words::Words;
use crate::base::keyword::Keyword;
use crate::board::Window;
use crate::spec::marks::StepCells;
use crate::spec::{Each, Key, LabelBy, Spec};
use crate::text::placeholder::{OF_EVENT, letters};
use crate::tiling::{Action, Base, Call, CallFacts, Covering, Event, Scheme, Trace};

#[derive(Debug, Clone)]
pub(crate) struct Moment {
    pub tiling: Covering,
    pub trace: Trace,
    /// `None` before the first call.
    pub event: Option<Event>,
    next_call: Option<Call>,
    /// Whether it stands for all steps of its series, with placeholders as long as any has.
    is_longest: bool,
}

impl Moment {
    /// `None` unless the steps of `each` are events of the program that lays `tiling`.
    pub fn new(tiling: Covering, base: Base, each: Each, step: u64) -> Option<Self> {
        let trace = Trace::of(&tiling, base)?;
        let laying = |position: u64| Some(Call::laying(tiling.placement_at(position)?.origin));
        let event = match each {
            Each::Call => trace.event(step),
            Each::Tile => {
                step.checked_sub(1).and_then(laying).map(|it| trace.event_of(it, Action::Lay))
            }
            Each::Level | Each::Quadrant => return None,
        };
        let next_call = match (each, tiling.numbering().scheme) {
            // These lay their tiles in another order than the calls would.
            (Each::Tile, Scheme::Level | Scheme::RowMajor) => laying(step),
            _ => trace.next_call(event.map_or(0, |event| event.step)),
        };
        Some(Self { tiling, trace, event, next_call, is_longest: false })
    }

    pub fn longest(self) -> Self {
        Self { is_longest: true, ..self }
    }

    /// The number of the event.
    pub fn step(&self) -> u64 {
        self.event.map_or(0, |event| event.step)
    }

    /// The open calls, from the first to the current one.
    pub fn stack(&self) -> Vec<Call> {
        self.event.map(|event| self.trace.recursion.stack(event.call)).unwrap_or_default()
    }

    /// Its tile is named by a letter if the board names it so.
    pub fn facts(&self, spec: &Spec, call: Call) -> CallFacts<'_> {
        let tiling = &self.tiling;
        let mut facts = CallFacts::of(tiling, self.trace.recursion, spec.naming, call);
        if let Some(tile) = tiling.tile_of(call).filter(|_| label_by(spec) == LabelBy::Letter) {
            facts.tile = letter(tiling, tiling.position(&tile)).into();
        }
        facts
    }

    pub fn longest_facts(&self, spec: &Spec) -> CallFacts<'_> {
        let mut facts = CallFacts::longest(&self.tiling, self.trace.recursion, spec.naming);
        if label_by(spec) == LabelBy::Letter {
            facts.tile = "W".repeat(letters(b'A', self.tiling.tile_count()).len()).into();
        }
        facts
    }

    pub fn placeholder(&self, spec: &Spec, name: &str) -> Option<String> {
        let (action, facts) = match self.event {
            _ if !OF_EVENT.contains(&name) => return None,
            _ if self.is_longest => (Action::Return, self.longest_facts(spec)),
            Some(event) => (event.action, self.facts(spec, event.call)),
            None => return Some(String::new()),
        };
        match name {
            "event" => {
                Some(Words::of(spec.language).get(&format!("event.{}", action.word())).into())
            }
            "call" => Some(spec.call_text().plain(&facts)),
            _ => facts.get(name),
        }
    }

    /// What happens, as a phrase from the words of `table`: "enter tile(0, 0, 0, 1, 4)".
    pub fn told(&self, spec: &Spec, table: &str) -> Option<String> {
        let Event { action, call, .. } = self.event?;
        let (facts, key) = (self.facts(spec, call), format!("{table}.{}", action.word()));
        Some(Words::of(spec.language).phrase(&key, &[&spec.call_text().plain(&facts), &facts.tile]))
    }

    /// The cells that a mark means by `which`, if this step has them.
    pub fn cells(&self, which: StepCells) -> Option<Window> {
        match which {
            StepCells::Call => self.event.map(|event| event.call.window()),
            StepCells::StandIn => {
                Some(Window::of_cell(self.trace.recursion.hole_of(self.event?.call)))
            }
            StepCells::NextCall => self.next_call.map(Call::window),
        }
    }
}

/// What the tiles of the figure are labelled by.
pub(super) fn label_by(spec: &Spec) -> LabelBy {
    if spec.figure.descriptor().reads(spec, Key::LabelBy) { spec.label_by } else { LabelBy::Number }
}
