//! The boards that `--board`, `--size` and `--order` name, before `--hole` adds to them.

use super::entry::Entry;
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::user_file;
use crate::board::{MAX_STORED_CELLS, Rectangle, Shape};
use crate::solve::Puzzle;
use crate::spec::{BoardChoice, BoardPicture, Spec};

const DEFAULT_SIZE: (u32, u32) = (8, 8);

/// The most cells that the members of one list hold in memory together.
const MAX_LISTED_CELLS: u64 = 4 * MAX_STORED_CELLS;

fn puzzle(spec: &Spec, shape: Shape) -> Puzzle {
    Puzzle { effort: spec.effort.unwrap_or(1), ..Puzzle::new(shape, spec.pieces.clone()) }
}

/// At least one region. What the user should be told goes into `notes`.
pub(super) fn of(spec: &Spec, notes: &mut Vec<Message>) -> Result<Vec<Entry>> {
    let plain = |shape, member| Entry::new(puzzle(spec, shape), member);
    let mut drawn = |picture: BoardPicture| {
        notes.extend(picture.note);
        vec![Entry::new(Puzzle { laid: picture.laid, ..puzzle(spec, picture.shape) }, None)]
    };
    match &spec.board {
        Some(BoardChoice::Picture(picture)) => Ok(drawn(picture.clone())),
        Some(BoardChoice::File(path)) => {
            let read = || {
                BoardPicture::parse(&user_file::read(path)?)
                    .map_err(|error| error.in_file(path.display()))
            };
            spec.inputs.file(path, (), read).map(drawn)
        }
        Some(BoardChoice::Members(members)) => {
            let cells = members.iter().map(|&(family, n)| family.stored_cells(n));
            if members.len() > 1 && cells.fold(0, u64::saturating_add) > MAX_LISTED_CELLS {
                bail!(Limit, "the boards have over {MAX_LISTED_CELLS} cells in all",
                    MAX_LISTED_CELLS;
                    hint: "use a shorter range, or smaller boards");
            }
            members
                .iter()
                .map(|&(family, n)| Ok(plain(family.shape(n)?, Some((family, n)))))
                .collect()
        }
        None => {
            let sizes = if spec.sizes.is_empty() { &[DEFAULT_SIZE][..] } else { &spec.sizes };
            let rectangle = |&(rows, cols): &(u32, u32)| Rectangle::new(rows, cols, None);
            sizes.iter().map(|size| Ok(plain(rectangle(size)?.into(), None))).collect()
        }
    }
}
