//! The argument that a board has no tiling.

use crate::spec::Group::{Holes, Region, Size};
use crate::spec::Key;
use std::cmp::Reverse;

use crate::base::error::Result;
use crate::board::{Cell, Pattern, Shape, Window};
use crate::figure::board::{BoardPlan, Progress, Rank};
use crate::figure::descriptor::{Descriptor, Needs};
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::figure::marks::{CellSet, Cited, Marks, Sign, Tint};
use crate::figure::page::caption::CaptionText;
use crate::figure::page::sheet;
use crate::figure::{Panel, Part, Resources};
use crate::graphics::geometry::Point;
use crate::piece::Placement;
use crate::solve::Puzzle;
use crate::solve::why::{Argument, Audience, Case, Claim, Coloring, DeadEnd, Narrator, letter};
use crate::spec::{Labels, Spec};
use crate::style::{self, ColorBy};
use crate::tiling::{Covering, TileGrid};

pub(super) static FIGURE: Descriptor = Descriptor {
    needs: Needs::NoTiling,
    max_cells: Some((1024 * 1024, || {
        msg!("use a smaller board, or draw a part, as with {--window=0,0,16x16}")
    })),
    explains_in_subcaption: true,
    ..Descriptor::drawn_by(draw, describe, reads)
};

/// How far from the middle of the picture a sample piece is sought.
const SAMPLE_RADIUS: u32 = 12;

fn reads(_: &Spec, _: u64, key: Key) -> bool {
    key.is_in(&[Size, Holes, Region])
        || matches!(key, Key::Window | Key::Axes | Key::Palette | Key::SvgLayout)
}

fn narrator<'a>(resources: &Resources, panel: &'a Panel) -> (Narrator<'a>, &'a Argument) {
    let argument = panel.argument.as_deref().expect("the job has refuted the board");
    (Narrator::new(resources.spec.language, &panel.puzzle, Audience::Viewer), argument)
}

fn describe(resources: &Resources, panel: &Panel, board: &str) -> String {
    let (narrator, argument) = narrator(resources, panel);
    let (board, pieces) = (narrator.with_laid(board), resources.words.pieces(&panel.puzzle.pieces));
    narrator.words.phrase("figure.about", &[&board, &pieces, &narrator.in_full(argument)])
}

fn draw(layout: &Layout<'_>, panel: &Panel, _: u64) -> Result<Part> {
    let (spec, (narrator, argument)) = (&layout.resources.spec, narrator(layout.resources, panel));
    let fragment = match argument {
        Argument::Forced(cases) => draw_cases(layout, panel, cases, Cited::by(argument))?,
        Argument::Imbalance(imbalance) => {
            let draw = |&pattern| draw_one(layout, panel, argument, Some(pattern));
            let boards: Vec<Fragment> =
                imbalance.patterns.iter().map(draw).collect::<Result<_>>()?;
            side_by_side(layout, panel, boards)
        }
        &Argument::Coloring(Coloring::Unequal { pattern, .. }) => {
            draw_one(layout, panel, argument, Some(pattern))?
        }
        _ => draw_one(layout, panel, argument, None)?,
    };
    let mut text = narrator.sentences(argument);
    if Cited::by(argument).colors && panel.window != panel.puzzle.shape.window() {
        text = [&text, narrator.words.get("figure.window")].join(narrator.words.get("word.space"));
    }
    // The caption of a sheet is about all its boards, so it takes the place of no sentence.
    let is_replaced = spec.caption.is_some() && !spec.is_sheet();
    Ok(Part { fragment, caption: (!is_replaced).then_some(text) })
}

/// One board with the marks of `argument`, and with a colour for each class of `pattern`.
fn draw_one(
    layout: &Layout<'_>,
    panel: &Panel,
    argument: &Argument,
    pattern: Option<Pattern>,
) -> Result<Fragment> {
    let typed = panel.puzzle.laid.iter().flat_map(|tile| tile.cells.iter().copied());
    let (left, window) = (panel.puzzle.shape.with_holes(typed.clone()), panel.window);
    let open = CellSet::of_shape(&left, window).without(&CellSet::of_cells(left.holes_in(window)));
    let set = |cells: &[Cell]| CellSet::of_cells(cells.iter().copied());
    let (words, cited) = (Narrator::words(layout.resources.spec.language), Cited::by(argument));
    let [light, dark] = ["coloring.light", "coloring.dark"].map(|key| words.get(key));
    let mut marks = Marks::citing(cited);
    for class in pattern.iter().flat_map(|pattern| pattern.classes()) {
        let cells = CellSet::of_class(class, window).shared_with(&open);
        if cited.numbers {
            marks.sign(cells, Sign::Text((class.index + 1).to_string()));
            continue;
        }
        let shade = marks.shade(cells);
        shade.tint = Tint::Class;
        if class.pattern.class_count() == 2 {
            shade.named([light, dark][class.index as usize]);
        }
    }
    match argument {
        Argument::Area { .. } => marks.shade(open).tint = Tint::Class,
        Argument::Unreachable(cell) => _ = marks.sign(set(&[*cell]), Sign::Cross),
        Argument::Part(part) => frame(layout, &mut marks, &part.cells),
        Argument::Coloring(Coloring::Shaded { class, .. }) => {
            let shaded = CellSet::of_class(*class, window).shared_with(&open);
            marks.shade(open.without(&shaded)).named(light).tint = Tint::Class;
            marks.shade(shaded).named(dark).tint = Tint::Class;
        }
        Argument::Crowd { cells, neighbors } => {
            marks.sign(set(cells), Sign::Dot);
            marks.sign(set(neighbors), Sign::Circle);
        }
        _ => {}
    }
    if marks.is_shaded() && !panel.puzzle.laid.is_empty() {
        // Among shades a tile is an outline, so a typed one would pass for cells to cover.
        marks.shade(CellSet::of_cells(typed)).named(words.get("figure.covered"));
    }
    // In a window the tally would count only a part, and so disagree with the sentence.
    marks.legend =
        cited.colors && window == left.window() || matches!(argument, Argument::Crowd { .. });
    draw_board(layout, panel, sample(argument, &panel.puzzle, &left, window).as_slice(), marks)
}

/// Frames a part that is cut off, and labels it with its area.
fn frame(layout: &Layout<'_>, marks: &mut Marks, cells: &[Cell]) {
    let area = layout.resources.words.phrase("legend.cells", &[&cells.len()]);
    marks.outline(CellSet::of_cells(cells.iter().copied()), Some(area));
}

/// A tile that shows what the argument says of all: clear of holes and edges, and near the middle.
///
/// `left` is the board with its typed tiles as holes.
fn sample(argument: &Argument, puzzle: &Puzzle, left: &Shape, window: Window) -> Option<Placement> {
    let pieces = &puzzle.pieces;
    let tally = match *argument {
        Argument::Area { .. }
        | Argument::Coloring(Coloring::Unequal { .. })
        | Argument::Imbalance(_) => None,
        Argument::Coloring(Coloring::Shaded { class, claim, .. }) => Some((class, claim)),
        _ => return None,
    };
    let cells = |tile: Placement| pieces.forms().cells(tile);
    let merit = |tile: Placement| {
        let (class, claim) = tally?;
        let shaded = cells(tile).filter(|&cell| class.contains(cell)).count() as i64;
        Some(match claim {
            Claim::AtMost { .. } => (0, shaded),
            Claim::AtLeast { .. } => (0, -shaded),
            Claim::Parity { .. } => (shaded % 2, shaded),
        })
    };
    let off = |index: u32, start: u32, count: u32| {
        (2 * i64::from(index - start) + 1 - i64::from(count)).pow(2)
    };
    let distance =
        |at: Cell| off(at.row, window.row, window.rows) + off(at.col, window.col, window.cols);
    let middle = Cell::new(window.row + window.rows / 2, window.col + window.cols / 2);
    let origins = Window::of_cell(middle).grown(SAMPLE_RADIUS, window);
    let spoken_of = puzzle.pieces_in(argument).into_iter();
    (spoken_of.flat_map(|piece| &pieces.list()[piece].forms))
        .flat_map(|&form| origins.cells().map(move |origin| Placement { origin, form }))
        .filter(|&tile| cells(tile).all(|at| window.contains(at) && left.is_open(at)))
        .min_by_key(|&tile| {
            let walls = cells(tile).flat_map(Cell::neighbors).filter(|&at| !left.is_open(at));
            (Reverse(merit(tile)), walls.count(), cells(tile).map(distance).sum::<i64>())
        })
}

fn draw_cases(
    layout: &Layout<'_>,
    panel: &Panel,
    cases: &[Case],
    cited: Cited,
) -> Result<Fragment> {
    let mut fragments = Vec::new();
    for (number, case) in (1..).zip(cases) {
        let mut marks = Marks::citing(cited);
        for (index, step) in case.steps.iter().enumerate() {
            marks.sign(CellSet::of_cells([step.cell]), Sign::Text(letter(index)));
        }
        match &case.end {
            DeadEnd::Cell(cell) => _ = marks.sign(CellSet::of_cells([*cell]), Sign::Cross),
            DeadEnd::Part(part) => frame(layout, &mut marks, &part.cells),
        }
        let tiles: Vec<Placement> = case.steps.iter().map(|step| step.tile).collect();
        let mut fragment = draw_board(layout, panel, &tiles, marks)?;
        if cases.len() > 1 {
            let source =
                Narrator::words(layout.resources.spec.language).phrase("figure.case", &[&number]);
            let top =
                Point::new(fragment.focus.centre().x, fragment.bounds.bottom + 0.55 * layout.em);
            let text =
                CaptionText { role: "case", source: &source, place: &panel.place, last: None };
            text.add(&mut fragment, layout, top, f64::MAX)?;
        }
        fragments.push(fragment);
    }
    Ok(side_by_side(layout, panel, fragments))
}

/// Sets up to four pictures of the board in a row, or in several if it is wide.
fn side_by_side(layout: &Layout<'_>, panel: &Panel, boards: Vec<Fragment>) -> Fragment {
    let columns = match boards.len() {
        _ if panel.window.cols > 2 * panel.window.rows => 1,
        4 if 2 * panel.window.cols > panel.window.rows => 2,
        count => count,
    };
    let rows: Vec<usize> = boards.chunks(columns).map(<[_]>::len).collect();
    sheet::grid(layout, boards, &rows)
}

/// The board with its typed tiles, the `tiles` of the argument after them, and `marks`.
fn draw_board(
    layout: &Layout<'_>,
    panel: &Panel,
    tiles: &[Placement],
    marks: Marks,
) -> Result<Fragment> {
    let (puzzle, typed) = (&panel.puzzle, panel.tiling.typed_count());
    let with_tiles = (!tiles.is_empty()).then(|| {
        let (shape, forms) = (puzzle.shape.clone(), panel.tiling.forms());
        let forms = if typed == 0 { puzzle.pieces.forms() } else { forms };
        let laid = (0..typed).filter_map(|position| panel.tiling.placement_at(position));
        let all: Vec<Placement> = laid.chain(tiles.iter().copied()).collect();
        // The typed tiles are in the order of their letters. The others go by a sign that is none.
        let letters = puzzle.laid.iter().map(|tile| tile.letter).chain(std::iter::repeat('#'));
        let firsts = all.iter().filter_map(|&tile| forms.cells(tile).next());
        let firsts: Vec<(char, Cell)> = letters.zip(firsts).collect();
        let grid = TileGrid::new(shape.rows(), shape.cols(), forms.clone(), all);
        Covering::with_typed_first(shape, grid, &firsts).with_pieces(puzzle.pieces.clone())
    });
    let tiling = with_tiles.as_ref().unwrap_or(&panel.tiling);
    let mut plan = BoardPlan::new(layout, tiling, panel.window);
    plan.progress = match tiles.is_empty() || typed == 0 {
        true => Progress::typed(tiling),
        false => {
            Progress { rank: Rank::Position, laid: tiling.tile_count(), new_from: Some(typed) }
        }
    };
    plan.coloring = style::Coloring::By(ColorBy::Neighbors);
    (plan.labels, plan.marks) = (Labels::None, marks);
    plan.draw(layout)
}
