//! The board of `--from`, and what the other options demand of it.

use super::regions;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::figure::BadCells;
use crate::import::{self, Demands, NamedHole, Report};
use crate::spec::Key;
use crate::spec::{Hole, Source, Spec, Tilings};
use crate::tiling::Covering;

/// What the board options of `spec` ask of a tiling that is read.
pub(crate) fn demands(spec: &Spec) -> Result<Demands> {
    let sweeps = || {
        error!(InvalidOption,
            "{--from} reads one board, so it cannot sweep sizes, holes or tilings";
            hint: "give one size and its holes to demand them, or leave them out")
    };
    let named = |&hole: &Hole| match hole {
        Hole::At(first, second) => Ok(NamedHole::At(first, second)),
        Hole::Center => Ok(NamedHole::Center),
        Hole::All | Hole::Random => Err(sweeps().about([Key::Hole])),
    };
    let drawn = if spec.board.is_some() { regions::of(spec, &mut Vec::new())? } else { Vec::new() };
    if spec.sizes.len().max(drawn.len()) > 1 || spec.tilings != Tilings::First {
        return Err(sweeps().about([Key::Tilings, Key::Board, Key::Size, Key::Order]));
    }
    let puzzle = drawn.first().map(|region| &region.puzzle);
    Ok(Demands {
        size: spec.sizes.first().copied(),
        board: puzzle.map(|puzzle| puzzle.shape.clone()),
        laid: puzzle.iter().flat_map(|it| it.laid.iter().map(|tile| tile.cells.clone())).collect(),
        holes: spec.holes.as_ref().map(|holes| holes.iter().map(named).collect()).transpose()?,
        pieces: (spec.piece_list.is_some() || spec.turns.is_some()).then(|| spec.pieces.clone()),
        naming: spec.naming,
        strict: false,
        layout: spec.layout.clone(),
    })
}

/// The tiles of `source`, and its bad cells if a wrong tiling may be shown.
pub(super) fn read(
    spec: &Spec,
    source: &Source,
    show_faults: bool,
    notes: &mut Vec<Message>,
) -> Result<(Covering, BadCells)> {
    let demands = demands(spec)?;
    let judged = |report: Report| {
        let (mut faults, mut remarks) = (BadCells::default(), Vec::new());
        if !report.is_valid() {
            if !show_faults {
                return Err(report.to_error());
            }
            faults = BadCells::new(report.bad_cells());
            let count = report.fault_count();
            remarks.push(msg!("the tiling has {count}; `tromino check` explains", count));
        }
        remarks.extend_from_slice(report.note_messages());
        Ok((report.good_tiles().clone(), faults, remarks))
    };
    let (name, read) = match source {
        Source::File(path) => {
            let report = || import::read_file(path, &demands);
            let read = || judged(report()?).map_err(|error| error.in_file(path.display()));
            (
                msg!("{path}", path = path.display()),
                spec.inputs.file(path, (demands.clone(), show_faults), read),
            )
        }
        Source::Bytes(name, bytes) => {
            let read = import::read(&bytes[..], &demands).and_then(judged);
            (name.clone(), read.map_err(|error| error.in_file(name.clone())))
        }
        Source::Matrix(matrix) => (msg!("the grid"), matrix.judge(&demands).and_then(judged)),
        Source::Tiling(tiling) => {
            require_demanded(tiling, &demands)?;
            return Ok((tiling.clone(), BadCells::default()));
        }
    };
    let (tiling, faults, remarks) = read?;
    notes.extend(remarks.iter().map(|remark| msg!("{place}: {remark}", place = name, remark)));
    Ok((tiling, faults))
}

fn require_demanded(tiling: &Covering, demands: &Demands) -> Result<()> {
    let shape = tiling.shape();
    let has_cells =
        demands.board.as_ref().is_none_or(|it| it.without_holes() == shape.without_holes());
    let has_size = demands.size.is_none_or(|size| size == (shape.rows(), shape.cols()));
    let has_pieces = demands.pieces.as_ref().is_none_or(|it| it.is_any() || it == tiling.pieces());
    if has_cells && has_size && has_pieces && demands.has_holes_of(shape) {
        return Ok(());
    }
    bail!(InvalidOption, "the tiling has another size or hole than the spec asks for";
        hint: "leave out the board, size, hole and pieces: the tiling has its own")
}
