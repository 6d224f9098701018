//! Drawing the files of a request, and describing them.

use std::io::{self, Write};

use serde::Serialize;
use tromino::{BoardArea, Drawing, Format, Result, Spec};

use crate::request::{Part, Request};

#[derive(Serialize)]
pub struct Drawn {
    /// How many pictures the figure has, whichever were asked for.
    count: usize,
    notes: Vec<Note>,
    pictures: Vec<Picture>,
}

#[derive(Serialize)]
struct Note {
    /// For a warning, the name of its `WarningKind`.
    kind: Option<String>,
    text: String,
}

#[derive(Serialize)]
struct Picture {
    /// The number of bytes in its file.
    length: usize,
    alt: String,
    /// In CSS pixels.
    width: f64,
    height: f64,
    boards: Vec<Board>,
    /// With `boards`, and if there are other pictures: the keys to change to draw this one alone.
    alone: Option<Vec<(String, Vec<String>)>>,
}

#[derive(Serialize)]
struct Board {
    left: f64,
    top: f64,
    cell: f64,
    /// The top-left cell of the part that is drawn, and that part's rows and columns.
    first: (u32, u32),
    shown: (u32, u32),
    rows: u32,
    cols: u32,
    holes: Vec<(u32, u32)>,
}

pub fn draw(request: &Request, spec: &Spec, files: &mut Files) -> Result<Drawn> {
    let (format, drawing): (Format, _) = (request.format.parse()?, spec.draw()?);
    let drawing = if request.still { drawing.still()? } else { drawing };
    let count = drawing.pictures().len();
    let parts: Vec<Drawing> = match request.part {
        Part::Whole => vec![drawing.clone()],
        Part::Each => drawing.pictures().collect(),
        Part::Nth(index) => drawing.pictures().nth(index.min(count - 1)).into_iter().collect(),
        Part::None => Vec::new(),
    };
    let note = |kind, message: &_| Note { kind, text: request.text(message) };
    let mut notes: Vec<Note> = drawing.note_messages().iter().map(|it| note(None, it)).collect();
    if let Some(first) = parts.first() {
        for warning in first.warning_messages(format)? {
            notes.push(note(Some(format!("{:?}", warning.kind())), warning.message()));
        }
    }
    files.most = request.most.unwrap_or(usize::MAX);
    let picture = |part: &Drawing| {
        let start = files.bytes.len();
        if files.most > 0 {
            part.write(format, &mut *files)?;
        }
        let (width, height) = part.size(format)?;
        let areas = if request.boards { part.boards(format)? } else { Vec::new() };
        let boards = areas.iter().map(board).collect();
        let alone = (request.boards && count > 1).then(|| part.options_for_picture()).flatten();
        let length = files.bytes.len() - start;
        Ok(Picture { length, alt: part.alt()?, width, height, boards, alone })
    };
    Ok(Drawn { count, notes, pictures: parts.iter().map(picture).collect::<Result<_>>()? })
}

/// The files of a reply. A huge one stops as soon as it passes the limit, so memory lasts.
#[derive(Default)]
pub struct Files {
    pub bytes: Vec<u8>,
    most: usize,
    pub overflowed: bool,
}

impl Write for Files {
    fn write(&mut self, more: &[u8]) -> io::Result<usize> {
        if more.len() > self.most - self.bytes.len() {
            self.overflowed = true;
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes.write(more)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn board(area: &BoardArea) -> Board {
    let (solution, (left, top)) = (area.solution(), area.corner());
    let (rows, cols) = (solution.rows(), solution.cols());
    Board {
        left,
        top,
        cell: area.cell_side(),
        first: (area.first_cell().row, area.first_cell().col),
        shown: area.size(),
        rows,
        cols,
        holes: solution.holes().iter().map(|hole| (hole.row, hole.col)).collect(),
    }
}
