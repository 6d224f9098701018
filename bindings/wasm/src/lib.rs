//! tromino as one WebAssembly module, which Typst and the playground both drive by Typst's plugin
//! protocol.
//!
//! Every function takes a [`Request`] as JSON, a printout and a font; the last two may be empty.
//! It gives the length of a JSON header, as four little-endian bytes, then that header, then any
//! files. The header is `{"Ok": ...}`, or `{"Err": ...}` with a [`Problem`]. Hosts are built with
//! the module, so none of this is a stored format.

// Elsewhere the protocol has no host to link to.
#![cfg(any(target_family = "wasm", clippy))]

mod drawing;
mod problem;
mod request;

use serde::Serialize;
use tromino::Key;
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

use self::problem::Problem;
use self::request::Request;

initiate_protocol!();

#[wasm_func]
fn draw(request: &[u8], printout: &[u8], font: &[u8]) -> Vec<u8> {
    answer(request, |request, files| drawing::draw(request, &request.spec(printout, font)?, files))
}

/// The number of tilings of each board, in decimal.
#[wasm_func]
fn count(request: &[u8], printout: &[u8], font: &[u8]) -> Vec<u8> {
    answer(request, |request, _| Ok(request.spec(printout, font)?.count()?))
}

#[derive(Serialize)]
struct Verdict {
    valid: bool,
    faults: usize,
    /// The verdict as `tromino check` prints it, and the notes.
    text: String,
}

#[wasm_func]
fn check(request: &[u8], printout: &[u8], font: &[u8]) -> Vec<u8> {
    answer(request, |request, _| {
        let report = request.spec(printout, font)?.check()?;
        let text = [&[report.to_string()], report.notes()].concat().join("\n");
        Ok(Verdict { valid: report.is_valid(), faults: report.faults().len(), text })
    })
}

/// Finds the errors that need no drawing.
#[wasm_func]
fn validate(request: &[u8], printout: &[u8], font: &[u8]) -> Vec<u8> {
    answer(request, |request, _| Ok(request.spec(printout, font).map(drop)?))
}

#[derive(Serialize)]
struct KeyEntry {
    name: &'static str,
    section: &'static str,
    arity: String,
    value: &'static str,
    words: Vec<&'static str>,
    help: &'static str,
}

/// The table of options.
#[wasm_func]
fn keys(request: &[u8], _printout: &[u8], _font: &[u8]) -> Vec<u8> {
    let entry = |key: Key| KeyEntry {
        name: key.name(),
        section: key.section(),
        arity: format!("{:?}", key.arity()),
        value: key.value_name(),
        words: key.words(),
        help: key.help(),
    };
    answer(request, |_, _| Ok(Key::all().map(entry).collect::<Vec<_>>()))
}

/// Runs `task`, which may append files to the vector that it is given, and frames its result.
fn answer<Header: Serialize>(
    request: &[u8],
    task: impl FnOnce(&Request, &mut Vec<u8>) -> Result<Header, Problem>,
) -> Vec<u8> {
    let mut files = Vec::new();
    let header = Request::parse(request).and_then(|request| {
        task(&request, &mut files).map_err(|problem| problem.reworded(request.wording()))
    });
    if header.is_err() {
        files.clear();
    }
    let header = serde_json::to_vec(&header).expect("a header holds only text and numbers");
    [&(header.len() as u32).to_le_bytes()[..], &header, &files].concat()
}
