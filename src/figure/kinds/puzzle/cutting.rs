//! Pieces laid out for scissors, in a way that tells nothing of the tiling.
//!
//! Copies of a piece interlock in strips, and strips with straight edges lie against each other. So
//! one stroke frees a whole strip, and each further stroke serves the pieces on both its sides.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::board::Cell;
use crate::piece::{Form, FormId, Pieces, Placement, Turns};

/// Blocks of about `width` columns that hold a piece for each of `tiles`, the tallest strips first.
/// Each block has one kind of piece, and starts at the origin.
pub(super) fn blocks<'a>(
    pieces: &Pieces,
    tiles: impl Iterator<Item = &'a Form>,
    width: u32,
) -> Vec<Vec<Placement>> {
    let mut counts = BTreeMap::new();
    for tile in tiles {
        let ways = flattest_ways(pieces, tile);
        let order = (Reverse(pieces.forms()[ways[0]].rows()), pieces.piece_of(ways[0]));
        *counts.entry((order, ways)).or_insert(0) += 1;
    }
    let mut blocks: Vec<Vec<Placement>> = Vec::new();
    for (((Reverse(height), _), ways), mut left) in counts {
        // The row at which the next strip can lie against the last one.
        let mut flush_at = None;
        while left > 0 {
            let Strip { tiles, is_solid, .. } = Strip::new(pieces, &ways, left, width);
            left -= tiles.len();
            // Waste between two strips would be taken for a piece.
            let top = flush_at.filter(|_| is_solid).unwrap_or_else(|| {
                blocks.push(Vec::new());
                0
            });
            let lowered =
                |tile: &Placement| Placement { origin: Cell::new(top, tile.origin.col), ..*tile };
            blocks.last_mut().into_iter().for_each(|it| it.extend(tiles.iter().map(lowered)));
            flush_at = is_solid.then_some(top + height);
        }
    }
    blocks
}

/// The forms with the fewest rows into which `tile` may be turned. Mirror images are left out, so
/// that every piece is laid with its printed side up.
fn flattest_ways(pieces: &Pieces, tile: &Form) -> Vec<FormId> {
    let (forms, piece) = (pieces.forms(), pieces.piece_like(tile));
    let turned = Turns::Rotations.forms_of(tile).into_iter().filter_map(|form| forms.find(&form));
    let mut ways: Vec<FormId> = turned.filter(|&form| pieces.piece_of(form) == piece).collect();
    let fewest = ways.iter().map(|&form| forms[form].rows()).min();
    ways.retain(|&form| Some(forms[form].rows()) == fewest);
    ways.sort_unstable();
    ways
}

/// Pieces of one height, each pushed as far left as it goes.
struct Strip {
    tiles: Vec<Placement>,
    /// For each row, the column after its last piece.
    ends: Vec<u32>,
    /// Whether there is no waste but at its two ends.
    is_solid: bool,
}

impl Strip {
    /// Up to `most` pieces that lie in one of these `ways`, until the strip has `width` columns.
    fn new(pieces: &Pieces, ways: &[FormId], most: usize, width: u32) -> Self {
        let forms = pieces.forms();
        let ends = vec![0; forms[ways[0]].rows() as usize];
        let (mut strip, mut can_end_square) = (Self { tiles: vec![], ends, is_solid: true }, false);
        while strip.tiles.len() < most {
            let fits = ways.iter().map(|&form| (strip.fit(&forms[form]), form));
            let Some(((_, col), form)) = fits.min() else { break };
            strip.push(&forms[form], Placement { origin: Cell::new(0, col), form });
            // Strips that end square have their cuts in line with each other.
            let is_square = strip.ends.iter().all(|&end| end == strip.ends[0]);
            can_end_square |= is_square;
            if strip.ends.iter().any(|&end| end >= width) && is_square == can_end_square {
                break;
            }
        }
        strip
    }

    /// The cells of waste that `form` leaves on its left, and the column to which it can be pushed.
    fn fit(&self, form: &Form) -> (u32, u32) {
        let starts = form.cells().chunk_by(|a, b| a.row == b.row).map(|row| row[0].col);
        let rows = starts.zip(&self.ends);
        let col = rows.clone().map(|(start, end)| end.saturating_sub(start)).max().unwrap_or(0);
        (rows.map(|(start, end)| col + start - end).sum(), col)
    }

    fn push(&mut self, form: &Form, tile: Placement) {
        for cell in form.cells().iter().map(|cell| cell.moved(tile.origin)) {
            let end = &mut self.ends[cell.row as usize];
            self.is_solid &= *end == 0 || *end == cell.col;
            *end = cell.col + 1;
        }
        self.tiles.push(tile);
    }
}
