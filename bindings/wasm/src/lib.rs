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
mod editing;
mod problem;
mod request;

use serde::Serialize;
use tromino::Key;
use wasm_minimal_protocol::{initiate_protocol, wasm_func};

use self::drawing::Files;
use self::problem::Problem;
use self::request::Request;

initiate_protocol!();

#[wasm_func]
fn draw(request: &[u8], printout: &[u8], font: &[u8]) -> Vec<u8> {
    answer(request, |request, files| drawing::draw(request, &request.spec(printout, font)?, files))
}

/// Describes the board of some options, or edits them.
#[wasm_func]
fn edit(request: &[u8], printout: &[u8], font: &[u8]) -> Vec<u8> {
    answer(request, |request, _| request.editing.clone().run(request.spec(printout, font)?))
}

/// The number of tilings of each board, in decimal.
#[wasm_func]
fn count(request: &[u8], printout: &[u8], font: &[u8]) -> Vec<u8> {
    answer(request, |request, _| request.spec(printout, font)?.count())
}

/// The events of the recursion, as `tromino trace --format json` has them.
#[wasm_func]
fn trace(request: &[u8], printout: &[u8], font: &[u8]) -> Vec<u8> {
    let record = |it: tromino::Event| {
        let number = it.tile.as_ref().and_then(|tile| tile.parse::<i64>().ok());
        let tile = number.filter(|number| Some(number.to_string()) == it.tile);
        serde_json::json!({
            "step": it.step, "event": it.event, "depth": it.depth, "tr": it.tr, "tc": it.tc,
            "dr": it.dr, "dc": it.dc, "size": it.size, "call": it.call,
            "tile": tile.map_or(it.tile.into(), serde_json::Value::from),
        })
    };
    answer(request, |request, _| {
        Ok(request.spec(printout, font)?.trace()?.into_iter().map(record).collect::<Vec<_>>())
    })
}

#[derive(Serialize)]
struct Verdict {
    valid: bool,
    faults: usize,
    /// How many of its tiles are sound.
    tiles: u64,
    /// The faults, or else the verdict, as `tromino check` prints them; and the notes.
    text: String,
}

#[wasm_func]
fn check(request: &[u8], printout: &[u8], font: &[u8]) -> Vec<u8> {
    answer(request, |request, _| {
        let report = request.spec(printout, font)?.check()?;
        let report = report.worded(request.wording(), request.language());
        let printed = report.to_string();
        let lines = printed.lines().skip(usize::from(!report.is_valid()));
        let text =
            lines.chain(report.notes().iter().map(String::as_str)).collect::<Vec<_>>().join("\n");
        let (faults, tiles) = (report.faults().len(), report.solution().piece_count());
        Ok(Verdict { valid: report.is_valid(), faults, tiles, text })
    })
}

/// The text of a printout, whatever its encoding.
#[wasm_func]
fn decode(request: &[u8], printout: &[u8], _font: &[u8]) -> Vec<u8> {
    answer(request, |_, _| Ok(tromino::decode_printout(printout)))
}

/// Finds the errors that need no drawing.
#[wasm_func]
fn validate(request: &[u8], printout: &[u8], font: &[u8]) -> Vec<u8> {
    answer(request, |request, _| request.spec(printout, font).map(drop))
}

#[derive(Serialize)]
struct KeyEntry {
    name: &'static str,
    section: &'static str,
    arity: String,
    kind: String,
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
        kind: format!("{:?}", key.kind()),
        value: key.value_name(),
        words: key.words(),
        help: key.help(),
    };
    answer(request, |_, _| Ok(Key::all().map(entry).collect::<Vec<_>>()))
}

/// Runs `task`, which may write files, and frames its result.
fn answer<Header: Serialize>(
    request: &[u8],
    task: impl FnOnce(&Request, &mut Files) -> tromino::Result<Header>,
) -> Vec<u8> {
    let mut files = Files::default();
    let header = match serde_json::from_slice(request) {
        Ok(request) => task(&request, &mut files).map_err(|error| match files.overflowed {
            true => Problem::new("TooLarge", error.to_string()),
            false => Problem::of(&error.worded(request.wording(), request.language())),
        }),
        Err(cause) => Err(Problem::new("Request", cause.to_string())),
    };
    let files = if header.is_ok() { files.bytes } else { Vec::new() };
    let header = serde_json::to_vec(&header).expect("a header holds only text and numbers");
    [&(header.len() as u32).to_le_bytes()[..], &header, &files].concat()
}
