//! Marks on a board. The author's options and the figures' own code add the same few kinds, and
//! one pass places them all.

mod authors;
mod boxes;
mod breaks;
mod cell_set;
mod cited;
mod cuts;
mod describe;
mod draw;
mod fills;
mod ground;
mod inner_grid;
pub(super) mod legend;
mod notes;
mod paragraph;
mod pen;
mod routes;
mod samples;
mod sides;
mod signs;
mod stack;
#[cfg(test)]
mod tests;
mod ticks;
mod veil;

use std::ops::Range;

pub(super) use self::breaks::Breaks;
pub(super) use self::cell_set::CellSet;
pub(crate) use self::cited::Cited;
pub(super) use self::describe::describe;
pub(super) use self::ground::{Ground, Numbers};
use crate::board::{Cell, Pattern, Shape, Window};
use crate::graphics::color::Color;
use crate::graphics::geometry::{Point, Rect};
use crate::spec::marks::{Gridlines, StepCells, Style};
pub(super) use crate::spec::marks::{Side, Sign};

/// The marks of one board, on cells that are known. Later ones lie on top.
#[derive(Debug, Clone, Default)]
pub(super) struct Marks {
    shades: Vec<Shade>,
    signs: Vec<SignedCells>,
    focus: Vec<Target>,
    outlines: Vec<Outline>,
    notes: Vec<Note>,
    routes: Vec<Route>,
    cuts: Vec<Cut>,
    sides: Vec<SideLabel>,
    ticks: Vec<Tick>,
    pub breaks: Breaks,
    /// The cells that calls treat as their holes.
    pub stand_ins: Vec<Cell>,
    /// Whether there are such cells at any step of the series.
    pub has_stand_ins: bool,
    /// Whether a key to the tiles, shades and signs goes under the board.
    pub legend: bool,
    pub gridlines: Gridlines,
    /// Set if the marks so far are those of an argument, which the author's must leave as they are.
    cited: Option<Cited>,
}

/// The cells of a mark. Room is made for `all`, so that every step of a series has one layout.
#[derive(Debug, Clone, Default, PartialEq)]
pub(super) struct Target {
    all: CellSet,
    /// All but the cells of tiles that are still to be laid.
    shown: CellSet,
    /// Set if the cells move with the call, so that even `all` is only that of one step.
    follows: Option<StepCells>,
}

impl From<CellSet> for Target {
    fn from(cells: CellSet) -> Self {
        Self { all: cells.clone(), shown: cells, follows: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Tint {
    /// The next of the shades that differ in grey too.
    Next,
    /// The same, but as light as the paper if it comes first.
    Light,
    /// The same, for a class of a pattern.
    Class,
    Given(Color),
    /// No fill: the cells only have a line in the legend.
    Bare,
}

#[derive(Debug, Clone)]
pub(super) struct Shade {
    cells: Target,
    pub tint: Tint,
    name: Option<Name>,
}

#[derive(Debug, Clone)]
pub(super) struct SignedCells {
    cells: Target,
    sign: Sign,
    style: Style,
    name: Option<Name>,
}

/// What a legend says of some cells, instead of only how many they are.
#[derive(Debug, Clone, PartialEq, Eq)]
enum Name {
    /// A word to go with their number.
    Counted(String),
    Whole(String),
}

impl Shade {
    /// What the legend calls these cells, after their number.
    pub fn named(&mut self, name: impl Into<String>) -> &mut Self {
        self.name = Some(Name::Counted(name.into()));
        self
    }

    /// All that the legend says of these cells.
    pub fn explained(&mut self, text: String) -> &mut Self {
        self.name = Some(Name::Whole(text));
        self
    }
}

impl SignedCells {
    /// All that the legend says of these cells.
    pub fn explained(&mut self, text: String) {
        self.name = Some(Name::Whole(text));
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Weight {
    Heavy,
    /// Between a heavy line and a tile's.
    Medium,
    /// No line: only the label shows.
    None,
}

#[derive(Debug, Clone)]
pub(super) struct Outline {
    cells: Target,
    label: Option<String>,
    pub weight: Weight,
    style: Style,
}

#[derive(Debug, Clone)]
struct Note {
    cells: Target,
    text: String,
    style: Style,
}

#[derive(Debug, Clone)]
struct Route {
    cells: Vec<Cell>,
    is_arrow: bool,
    style: Style,
}

#[derive(Debug, Clone)]
struct Cut {
    /// Each is the top-left corner of that cell.
    points: Vec<Cell>,
    style: Style,
}

/// The name of one row or column.
#[derive(Debug, Clone)]
struct Tick {
    side: Side,
    index: u32,
    text: String,
    style: Style,
}

#[derive(Debug, Clone)]
struct SideLabel {
    side: Side,
    /// The columns or rows; `None` for the whole side.
    span: Option<Range<u32>>,
    text: String,
    style: Style,
}

/// Texts may hold mathematics. Shades and signs pass over holes, unless they have no other cell.
impl Marks {
    /// No marks yet, for an argument.
    pub fn citing(cited: Cited) -> Self {
        Self { cited: Some(cited), ..Self::default() }
    }

    pub fn shade(&mut self, cells: impl Into<Target>) -> &mut Shade {
        pushed(&mut self.shades, Shade { cells: cells.into(), tint: Tint::Next, name: None })
    }

    /// Shades every class of `pattern`, the first lightest.
    fn pattern_in(&mut self, (pattern, block): (Pattern, u32), board: &Shape, window: Window) {
        let holes = CellSet::of_cells(board.holes_in(window));
        let open = CellSet::of_shape(board, window).without(&holes);
        for class in pattern.classes() {
            self.shade(CellSet::of_blocks(class, block, window).shared_with(&open)).tint =
                Tint::Class;
        }
    }

    pub fn sign(&mut self, cells: impl Into<Target>, sign: Sign) -> &mut SignedCells {
        let (cells, style) = (cells.into(), Style::default());
        pushed(&mut self.signs, SignedCells { cells, sign, style, name: None })
    }

    /// Makes all recede that is in no focus.
    pub fn focus(&mut self, cells: impl Into<Target>) {
        self.focus.push(cells.into());
    }

    /// A box. Its label goes inside if it hides nothing there, and otherwise beside the board.
    pub fn outline(&mut self, cells: impl Into<Target>, label: Option<String>) -> &mut Outline {
        let (cells, style) = (cells.into(), Style::default());
        pushed(&mut self.outlines, Outline { cells, label, weight: Weight::Heavy, style })
    }

    /// A brace along the columns or rows of `span`, or along the whole side.
    pub fn side(&mut self, side: Side, span: Option<Range<u32>>, text: impl Into<String>) {
        self.sides.push(SideLabel { side, span, text: text.into(), style: Style::default() });
    }

    /// Whether tiles are drawn as outlines, so that the shades show.
    pub fn is_shaded(&self) -> bool {
        self.shades.iter().any(|shade| shade.tint != Tint::Bare)
    }

    fn is_patterned(&self) -> bool {
        self.shades.iter().any(|shade| shade.tint == Tint::Class)
    }

    pub fn is_empty(&self) -> bool {
        self.shades.len() + self.signs.len() + self.focus.len() + self.outlines.len() == 0
            && self.notes.len() + self.routes.len() + self.sides.len() + self.stand_ins.len() == 0
            && self.cuts.len() + self.ticks.len() == 0
            && self.breaks.is_empty()
            && !(self.has_stand_ins || self.legend)
            && self.gridlines != Gridlines::All
    }

    /// If notes may change places from one step to the next, the texts of all that can be one.
    fn roving_notes(&self) -> Vec<String> {
        let labels = || self.outlines.iter().filter_map(|it| it.label.as_deref());
        // Leaders keep clear of signs and of each other. A box's label is a note wherever other
        // marks leave it no room.
        let in_the_way =
            self.notes.iter().map(|it| &it.cells).chain(self.signs.iter().map(|it| &it.cells));
        let in_boxes = self.outlines.iter().map(|it| &it.cells).chain(&self.focus);
        let in_boxes = in_boxes.chain(self.shades.iter().map(|it| &it.cells));
        let mut near = in_the_way.chain(in_boxes.filter(|_| labels().next().is_some()));
        let is_roving = near.any(|it| it.follows.is_some());
        let texts = self.notes.iter().map(|it| &*it.text).chain(labels());
        texts.filter(|_| is_roving).map(str::to_owned).collect()
    }

    /// The cells in focus at this step; `None` if nothing recedes.
    pub fn focused(&self) -> Option<CellSet> {
        let shown: Vec<CellSet> = self.focus.iter().map(|target| target.shown.clone()).collect();
        // While there is no call or tile to look at yet, nothing recedes.
        let waits = shown.iter().all(CellSet::is_empty)
            && self.focus.iter().any(|target| target.follows.is_some() || !target.all.is_empty());
        (!shown.is_empty() && !waits).then(|| CellSet::union_of(&shown))
    }
}

/// What stands above or below a board is worked out as if it stood left or right of it, with x and
/// y swapped.
impl Side {
    fn swap(self, point: Point) -> Point {
        if self.is_level() { Point::new(point.y, point.x) } else { point }
    }

    fn swap_cell(self, cell: Cell) -> Cell {
        if self.is_level() { Cell::new(cell.col, cell.row) } else { cell }
    }

    /// 1 if coordinates grow towards this side, and otherwise -1.
    fn way(self) -> f64 {
        if matches!(self, Self::Left | Self::Top) { -1.0 } else { 1.0 }
    }

    /// Where this side of `rect` is.
    fn of(self, rect: Rect) -> f64 {
        match self {
            Self::Top => rect.top,
            Self::Bottom => rect.bottom,
            Self::Left => rect.left,
            Self::Right => rect.right,
        }
    }
}

impl Target {
    fn map(&self, change: impl Fn(&CellSet) -> CellSet) -> Self {
        let all = change(&self.all);
        let shown = if self.shown == self.all { all.clone() } else { change(&self.shown) };
        Self { all, shown, ..*self }
    }
}

/// Gives each cell to the last of `targets` that has it, and holes only to those with no other.
fn share_out<'a>(targets: impl DoubleEndedIterator<Item = &'a mut Target>, holes: &CellSet) {
    let mut later = Target::default();
    for target in targets.rev() {
        if !target.all.without(holes).is_empty() {
            *target = target.map(|cells| cells.without(holes));
        }
        let own = target.clone();
        (target.all, target.shown) = (own.all.without(&later.all), own.shown.without(&later.shown));
        later.shown = later.shown.with(&own.shown);
        // A mark that moves on only borrows its cells, so a legend's counts are those of any step.
        if own.follows.is_none() {
            later.all = later.all.with(&own.all);
        }
    }
}

fn pushed<T>(list: &mut Vec<T>, item: T) -> &mut T {
    let index = list.len();
    list.push(item);
    &mut list[index]
}
