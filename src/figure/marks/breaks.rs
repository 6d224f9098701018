//! Rows and columns that stand for any number of them: the board breaks off there, and dots go on.

use std::ops::Range;

use super::{CellSet, Side};
use crate::base::error::Result;
use crate::board::{Cell, Origin, Shape, Window};
use crate::figure::board::BoardLayer;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Path, Point, Rect};
use crate::scene::{Group, Item, Paint};

/// The most breaks in each direction. Each part between them is drawn on its own.
const MAX_BREAKS: usize = 8;

/// How far lines run into a break, as a share of a cell.
const STUB: f64 = 0.16;

/// Each list is in order, and its stretches do not touch.
#[derive(Debug, Clone, Default)]
pub(in crate::figure) struct Breaks {
    rows: Vec<Range<u32>>,
    cols: Vec<Range<u32>>,
}

impl Breaks {
    /// The name of the group that shows a board between two breaks.
    pub const PART: &str = "part";

    /// Breaks the rows or columns `span`, which lie along `side` of `shape`.
    pub(super) fn add(&mut self, side: Side, mut span: Range<u32>, shape: &Shape) -> Result<()> {
        let index = |hole: &Cell| if side.is_level() { hole.col } else { hole.row };
        if shape.holes().iter().any(|hole| span.contains(&index(hole))) {
            bail!(InvalidOption, "the break would hide a hole";
                hint: "break another row or column, or move the hole with {--hole}");
        }
        let list = if side.is_level() { &mut self.cols } else { &mut self.rows };
        list.retain(|other| {
            let touches = other.start <= span.end && span.start <= other.end;
            if touches {
                span = span.start.min(other.start)..span.end.max(other.end);
            }
            !touches
        });
        list.insert(list.partition_point(|other| other.start < span.start), span);
        if list.len() > MAX_BREAKS {
            bail!(Limit, "a board may have {MAX_BREAKS} breaks in each direction", MAX_BREAKS;
                hint: "name a range, such as col:2-5, for one wide break");
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty() && self.cols.is_empty()
    }

    /// The cells of `window` that are not drawn.
    pub(super) fn cells(&self, window: Window) -> CellSet {
        let rows =
            self.rows.iter().map(|it| Window { row: it.start, rows: it.len() as u32, ..window });
        let cols =
            self.cols.iter().map(|it| Window { col: it.start, cols: it.len() as u32, ..window });
        CellSet::union_of(&Vec::from_iter(rows.chain(cols).map(CellSet::of_window))).within(window)
    }

    /// The part of a board between the `origin` and the first breaks, where rows and columns still
    /// have numbers.
    pub fn counted(&self, board: Window, origin: Origin) -> (Range<u32>, Range<u32>) {
        let rows = match origin {
            Origin::TopLeft => 0..self.rows.first().map_or(board.rows, |first| first.start),
            Origin::BottomLeft => self.rows.last().map_or(0, |last| last.end)..board.rows,
        };
        (rows, 0..self.cols.first().map_or(board.cols, |first| first.start))
    }

    /// `items`, which draw `board`, with the breaks left out and dots in their place.
    pub fn apply(&self, layout: &Layout<'_>, board: &BoardLayer, items: Vec<Item>) -> Vec<Item> {
        if self.is_empty() {
            return items;
        }
        let (cell, shift) = (board.styles.scale.cell, board.styles.tile_shift());
        let all = board.rect(board.reach()).grown(cell + 2.0 * layout.em);
        let kept = |breaks: &[Range<u32>], first: u32, shift: f64, ends: Range<f64>| {
            let at = |line: u32| (f64::from(line) - f64::from(first)) * cell + shift;
            let starts =
                [ends.start].into_iter().chain(breaks.iter().map(|it| at(it.end) - STUB * cell));
            let stops = breaks.iter().map(|it| at(it.start) + STUB * cell).chain([ends.end]);
            let parts =
                starts.zip(stops).map(|(start, stop)| start.max(ends.start)..stop.min(ends.end));
            parts.filter(|part| !part.is_empty()).collect::<Vec<_>>()
        };
        let mut parts = Vec::new();
        for down in kept(&self.rows, board.window.row, shift.y, all.top..all.bottom) {
            for across in kept(&self.cols, board.window.col, shift.x, all.left..all.right) {
                let clip = Rect {
                    left: across.start,
                    top: down.start,
                    right: across.end,
                    bottom: down.end,
                };
                let group = Group { name: Self::PART, clip: Some(clip), ..Group::default() };
                parts.push(Item::Group(group, items.clone()));
            }
        }
        let dots = self.dots(layout, board);
        parts.extend(
            (!dots.is_empty())
                .then(|| Item::Shape(dots, Paint::fill("ellipsis", layout.resources.look.ink))),
        );
        parts
    }

    /// Three dots wherever a row or a column of the board runs into a break.
    fn dots(&self, layout: &Layout<'_>, board: &BoardLayer) -> Path {
        let (window, cell) = (board.window, board.styles.scale.cell);
        // Each break, and each row or column outside one.
        let stretches = |breaks: &[Range<u32>], lines: Range<u32>| -> Vec<(Range<u32>, bool)> {
            let stretch = |line: u32| match breaks.iter().find(|it| it.contains(&line)) {
                Some(span) => (span.start.max(lines.start)..span.end.min(lines.end), true),
                None => (line..line + 1, false),
            };
            let mut stretches: Vec<_> = lines.clone().map(stretch).collect();
            stretches.dedup();
            stretches
        };
        let cols = stretches(&self.cols, window.col..window.end_col());
        let (radius, mut path) = ((0.045 * cell).min(0.09 * layout.em), Path::default());
        for (rows, is_row_broken) in stretches(&self.rows, window.row..window.end_row()) {
            for (cols, is_col_broken) in cols.iter().filter(|it| is_row_broken || it.1) {
                if !board.tiling.shape().contains(Cell::new(rows.start, cols.start)) {
                    continue;
                }
                let part = Window {
                    row: rows.start,
                    col: cols.start,
                    rows: rows.len() as u32,
                    cols: cols.len() as u32,
                };
                let middle = board.rect(part).centre() + board.styles.tile_shift();
                let way =
                    Point::new(u8::from(*is_col_broken).into(), u8::from(is_row_broken).into());
                for step in [-1.0, 0.0, 1.0] {
                    path.append(&Path::circle(middle, radius), way * (4.2 * radius * step));
                }
            }
        }
        path
    }
}
