//! What a grid in JSON says about itself.

use std::io::Write;

use super::field::json_string;
use crate::base::error::Result;
use crate::board::{Cell, Window};
use crate::piece::{Pieces, Turns, name_of};
use crate::tiling::Covering;

/// Writes all that comes before the first row.
pub(super) fn write_head(tiling: &Covering, window: Window, out: &mut dyn Write) -> Result<()> {
    let (shape, Window { row, col, rows, cols }) = (tiling.shape(), window);
    let pieces = piece_names(tiling, window);
    // The first release reads version 1, which knows only a rectangle of Ls with one hole at most.
    let is_classic = shape.classic().is_some() && pieces == ["L"];
    write!(out, r#"{{"version":{},"rows":{rows},"cols":{cols},"#, if is_classic { 1 } else { 2 })?;
    if window != shape.window() {
        write!(out, r#""window":[{row},{col}],"#)?;
    }
    let pair = |hole: Cell| format!("[{},{}]", hole.row - row, hole.col - col);
    let holes: Vec<String> = shape.holes_in(window).map(pair).collect();
    write!(out, r#""holes":[{}],"#, holes.join(","))?;
    if !is_classic {
        let names: Vec<String> = pieces.iter().map(|name| json_string(name)).collect();
        write!(out, r#""pieces":[{}],"#, names.join(","))?;
    }
    Ok(writeln!(out, r#""grid":["#)?)
}

/// The pieces that were asked for, and then those of any other tiles, as `--pieces` takes them.
fn piece_names(tiling: &Covering, window: Window) -> Vec<String> {
    let (forms, asked) = (tiling.forms(), tiling.pieces());
    let mut names: Vec<String> = asked.list().iter().map(|piece| piece.name.clone()).collect();
    if forms.iter().all(|(id, _)| id.missing().is_some())
        && (names.is_empty() || asked.is_plain_l())
    {
        return vec!["L".to_owned()];
    }
    let mut is_used = vec![false; forms.iter().len()];
    tiling.for_each_in(window, |tile| is_used[tile.placement.form.index()] = true);
    let mut seen: rustc_hash::FxHashSet<String> = names.iter().cloned().collect();
    for (_, form) in forms.iter().filter(|(id, _)| is_used[id.index()]) {
        if asked.piece_like(form).is_none() {
            names.extend(Some(name_of(form)).filter(|name| seen.insert(name.clone())));
        }
    }
    // Tiles that were typed or read may be too large or too many for a list of pieces.
    match names.is_empty() {
        true => vec!["L".to_owned()],
        false if Pieces::parse(&names.join(","), Turns::All).is_ok() => names,
        false => vec!["any".to_owned()],
    }
}
