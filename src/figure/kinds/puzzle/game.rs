//! What the page of a puzzle needs besides the picture of the board.

use serde_json::{Value, json};

use super::{outline_tiles, task, tiles_to_lay};
use crate::base::error::Result;
use crate::board::Cell;
use crate::figure::board::BoardPlan;
use crate::figure::kinds::pieces;
use crate::figure::layout::Layout;
use crate::figure::{Page, Panel, Resources};
use crate::graphics::geometry::Point;
use crate::piece::{Form, PieceKind, Pieces, Placement, Turns};
use crate::scene::{Game, Item, Scene};
use crate::solve::why::{Argument, Audience, Narrator};
use crate::spec::{FigureKind, Labels, Spec, Subcaptions};
use crate::style::Coloring;
use crate::text::Caption;
use crate::tiling::Call;

/// With one kind of piece, a tile takes one of so many colours that its neighbours lack.
const NEIGHBOR_COLORS: usize = 4;

pub(super) fn of(page: &Page<'_>, layout: &Layout<'_>) -> Result<Game> {
    let (resources, panel) = (page.resources, &page.panels[0]);
    let (spec, look) = (&resources.spec, &resources.look);
    let html = |source: &str| -> Result<String> {
        let caption = Caption::parse(source, &|name| panel.place.placeholder(spec, name))?;
        layout.findings.text_warnings.borrow_mut().extend_from_slice(&caption.warnings);
        Ok(caption.html())
    };
    let task = task(resources, "caption.exercise", &panel.puzzle.pieces);
    let why = |argument: &Argument| -> Result<(Scene, String)> {
        let narrator = Narrator::new(spec.language, &panel.puzzle, Audience::Viewer);
        Ok((picture_of_argument(page)?, html(&narrator.sentences(argument))?))
    };
    Ok(Game {
        heading: html(spec.caption.as_ref().filter(|it| !it.trim().is_empty()).unwrap_or(&task))?,
        sprites: sprites(layout, &panel.puzzle.pieces)?,
        rules: rules(layout, panel),
        why: panel.argument.as_deref().map(why).transpose()?,
        colors: [("ink", look.ink), ("accent", look.accent), ("fault", look.fault)],
    })
}

/// The figure `why`, without the sentences, which the page sets as text.
fn picture_of_argument(page: &Page<'_>) -> Result<Scene> {
    let resources = &Resources::new(&Spec {
        figure: FigureKind::Why,
        subcaptions: Subcaptions::None,
        caption: None,
        alt: None,
        marks: Default::default(),
        ..page.resources.spec.clone()
    })?;
    Ok(Page { resources, is_game: false, ..*page }.picture()?.scene(Point::ZERO))
}

/// For each piece, an unturned tile in each colour that it can have.
fn sprites(layout: &Layout<'_>, pieces: &Pieces) -> Result<Vec<Vec<Item>>> {
    let layout = &Layout { has_bare_cells: true, ..layout.clone() };
    // The first hatching is blank, and would pass for bare cells.
    let first = usize::from(!layout.resources.look.hatch.is_empty());
    let end = first + NEIGHBOR_COLORS;
    let of_piece = |(kind, piece): (usize, &PieceKind)| {
        let form = piece.forms[0];
        let tiling = pieces::lone_tile(pieces, form)?;
        let colorings = match pieces.list().len() {
            1 => (first..end).map(|index| Coloring::Nth(index, end)).collect(),
            kinds => vec![Coloring::Nth(kind, kinds)],
        };
        let sprite = |coloring| {
            let mut plan = BoardPlan::new(layout, &tiling, tiling.shape().window());
            (plan.coloring, plan.labels) = (coloring, Labels::None);
            outline_tiles(layout, &mut plan);
            let fragment = pieces::draw_lone_tile(layout, plan, &pieces.forms()[form])?;
            Ok(fragment.into_group("", Point::ZERO))
        };
        colorings.into_iter().map(sprite).collect()
    };
    pieces.list().iter().enumerate().map(of_piece).collect()
}

/// The board, the pieces and the hints, as `templates/puzzle.js` describes them.
fn rules(layout: &Layout<'_>, Panel { puzzle, tiling, argument, .. }: &Panel) -> Value {
    let (resources, shape, pieces) = (layout.resources, &puzzle.shape, &puzzle.pieces);
    let all = pieces.orientations();
    let index = |form: &Form| all.iter().position(|&it| pieces.forms()[it] == *form);
    let form = |form: &Form| {
        let piece = pieces.piece_like(form);
        let becomes = |other: Form| index(&other).filter(|_| pieces.piece_like(&other) == piece);
        let is_chiral = !Turns::Rotations.forms_of(form).contains(&form.mirrored());
        json!({
            "piece": piece,
            "cells": Vec::from_iter(form.cells().iter().map(|cell| [cell.row, cell.col])),
            "turned": becomes(form.turned()).filter(|_| form.turned() != *form),
            "flipped": becomes(form.mirrored()).filter(|_| is_chiral),
        })
    };
    let kinds = pieces.list().iter().zip(puzzle.typed_copies()).map(|(piece, typed)| {
        let unturned = &pieces.forms()[piece.forms[0]];
        json!({
            "name": resources.words.piece(unturned, false),
            "form": index(unturned),
            "copies": piece.copies.map(|copies| i64::from(copies) - i64::from(typed)),
        })
    });
    let hint = |tile: Placement| {
        let call = tiling.recursion().map(|_| Call::laying(tile.origin));
        json!({
            "form": index(&tiling.forms()[tile.form]),
            "row": tile.origin.row,
            "col": tile.origin.col,
            "call": call.map(|call| [call.origin.row, call.origin.col, call.side()]),
        })
    };
    // A call's hint speaks of the hole that its caller leaves it, so callers come first.
    let mut solution = Vec::from_iter(tiles_to_lay(tiling));
    if let Some(recursion) = tiling.recursion() {
        let path = |tile: &Placement| recursion.stack(Call::laying(tile.origin)).into_iter();
        solution.sort_by_cached_key(|tile| Vec::from_iter(path(tile).map(|call| call.origin)));
    }
    let left = shape.with_holes(puzzle.laid.iter().flat_map(|tile| tile.cells.iter().copied()));
    let sign = |cell: Cell| match (left.is_open(cell), left.contains(cell)) {
        (true, _) => '#',
        (_, true) => '*',
        _ => '.',
    };
    let name = |cell: Cell| resources.spec.naming.name(cell, shape.rows());
    json!({
        "side": layout.cell,
        "rows": shape.rows(),
        "cols": shape.cols(),
        "board": String::from_iter(shape.window().cells().map(sign)),
        "names": Vec::from_iter(shape.window().cells().map(name)),
        "forms": Vec::from_iter(all.iter().map(|&it| form(&pieces.forms()[it]))),
        "pieces": Vec::from_iter(kinds),
        "solution": argument.is_none().then(|| Vec::from_iter(solution.into_iter().map(hint))),
    })
}
