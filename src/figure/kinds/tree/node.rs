//! One call of the tree: its sub-board and its label, as far as the program has got.

use super::MAX_DRAWN_ORDER;
use crate::base::error::Result;
use crate::board::Cell;
use crate::figure::board::{BoardPlan, Cuts, LineStyles, Progress, Rank};
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::figure::{Moment, Panel};
use crate::scene::Text;
use crate::spec::Labels;
use crate::style::{ColorBy, Coloring};
use crate::text::Line;
use crate::tiling::{Action, Call, CallFacts, Covering, Recursion};

pub(super) struct Nodes<'a> {
    layout: &'a Layout<'a>,
    tiling: &'a Covering,
    recursion: Recursion,
    /// The step that is shown, in a series of calls.
    moment: Option<&'a Moment>,
    /// By how many orders the boards are drawn smaller than they are.
    shrink: u32,
}

impl<'a> Nodes<'a> {
    pub fn new(layout: &'a Layout<'a>, panel: &'a Panel) -> Self {
        let (recursion, moment) = (panel.recursion(), panel.place.moment.as_ref());
        let shrink = recursion.order.saturating_sub(MAX_DRAWN_ORDER);
        Self { layout, tiling: &panel.tiling, recursion, moment, shrink }
    }

    pub fn side(&self, call: Call) -> f64 {
        f64::from(call.side() >> self.shrink) * self.layout.cell
    }

    /// Whether `call` is the current one, or waits for it.
    pub fn is_open(&self, call: Call) -> bool {
        self.moment.is_some_and(|moment| moment.stack().contains(&call))
    }

    /// Whether `call` has done `action` by now.
    fn has_done(&self, call: Call, action: Action) -> bool {
        self.moment.is_none_or(|it| it.trace.event_of(call, action).step <= it.step())
    }

    /// The text of `--call`; or else the number of the tile, after a word if it `is_long`.
    pub fn label(&self, call: Call, is_long: bool) -> Result<Line> {
        let (layout, resources) = (self.layout, self.layout.resources);
        let facts = CallFacts::of(self.tiling, self.recursion, resources.spec.naming, call);
        match &resources.spec.call {
            Some(text) => {
                Ok(layout.lines(&text.caption(&facts), f64::INFINITY)?.pop().unwrap_or_default())
            }
            None if is_long && call.order > 0 => {
                resources.fonts.literal(&resources.words.phrase("caption.tile", &[&facts.tile]))
            }
            None => resources.fonts.literal(&facts.tile),
        }
    }

    /// The widest label of any of `calls`, in ems.
    pub fn widest(&self, calls: &[Call], is_long: bool) -> Result<f64> {
        calls.iter().try_fold(0.0, |widest, &it| Ok(self.label(it, is_long)?.advance.max(widest)))
    }

    /// `label`, in the accent if its call is open, and faint if it is still to come.
    pub fn inked(&self, call: Call, label: Text) -> Text {
        let look = &self.layout.resources.look;
        let color = match self.has_done(call, Action::Enter) {
            true if self.is_open(call) => look.accent,
            false if !look.is_line_art() => look.ink.mix(look.paper(), 0.4),
            _ => look.ink,
        };
        Text { color, ..label }
    }

    /// The sub-board of `call`, with its real or stand-in hole and the tile that it lays.
    pub fn board(&self, call: Call) -> Result<Fragment> {
        let (layout, hole) = (self.layout, self.recursion.hole_of(call));
        let within = |index: u32, first: u32| (index - first) >> self.shrink;
        let drawn_hole =
            Cell::new(within(hole.row, call.origin.row), within(hole.col, call.origin.col));
        let tiling = Covering::of_order(call.order - self.shrink, drawn_hole)?;
        let window = tiling.shape().window();
        let mut plan = BoardPlan::new(layout, &tiling, window);
        plan.styles = LineStyles::new(layout, layout.scale_of_cell(layout.cell));
        plan.styles.frame = plan.styles.frame.or(plan.styles.plain_edge());
        let laid = u64::from(call.order > 0 && self.has_done(call, Action::Lay));
        plan.progress = Progress { rank: Rank::Level, laid, new_from: None };
        if call.order > 0 && self.has_done(call, Action::Enter) {
            plan.cuts = Cuts::Every(window.rows / 2);
        }
        (plan.labels, plan.axes) = (Labels::None, false);
        plan.stands_for = self.tiling.tile_of(call).map(|tile| (self.tiling.clone(), tile));
        if plan.coloring == Coloring::By(ColorBy::Neighbors) {
            plan.coloring = Coloring::Same;
        }
        if self.shrink > 0 {
            // A grid would show the wrong number of cells.
            plan.styles.grid = None;
        }
        if hole != self.recursion.hole {
            (plan.hole, plan.marks.stand_ins) = (false, vec![drawn_hole]);
        }
        match self.moment.and_then(|moment| moment.event) {
            Some(event) if event.call == call => plan.current_call = Some(window),
            _ if self.is_open(call) => plan.callers.push(window),
            _ => {}
        }
        plan.draw(layout)
    }
}
