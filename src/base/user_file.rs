//! Reading users' files within a limit, and decoding the small text ones: themes, manifests and
//! documents.

use std::io::{self, Read};
use std::path::Path;

use crate::base::error::{Error, Result};
use crate::base::message::Message;

/// The largest theme, manifest or document.
const MAX_BYTES: u64 = 16 << 20;

/// All of `reader`; `None` as soon as that proves to be over `limit` bytes.
pub(crate) fn read_at_most(reader: impl Read, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    reader.take(limit + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() as u64 <= limit).then_some(bytes))
}

/// The text of a file, with `\n` for every line ending.
pub(crate) fn read(path: &Path) -> Result<String> {
    let failed = |cause| Error::io(msg!("cannot read {path}", path = path.display()), cause);
    let file = std::fs::File::open(path).map_err(failed)?;
    read_from(file).map_err(|error| error.in_file(path.display()))
}

/// Takes UTF-8, and the UTF-16 that Windows editors write. Other encodings are refused, since a
/// guess could change a caption or a path without a word.
pub(crate) fn read_from(reader: impl Read) -> Result<String> {
    let read = read_at_most(reader, MAX_BYTES);
    let Some(bytes) = read.map_err(|cause| Error::io(msg!("cannot read it"), cause))? else {
        bail!(Limit, "the file is over {most} MiB", most = MAX_BYTES >> 20;
            hint: "check that this is the file you meant, or split it");
    };
    let encoding = match bytes[..] {
        [1..=255, 0, ..] => encoding_rs::UTF_16LE,
        [0, 1..=255, ..] => encoding_rs::UTF_16BE,
        _ => encoding_rs::UTF_8,
    };
    let (text, _, damaged) = encoding.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if damaged {
        let at = text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let error = error!(Unreadable, "the text is neither UTF-8 nor UTF-16";
            hint: "save the file as UTF-8");
        return Err(error.at_span(&text, at..at));
    }
    // Some editors end a file with the DOS end mark.
    Ok(text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}').to_owned())
}

/// Only a shell expands `~` and `$HOME`. Here they would make a folder of that very name, which is
/// then dangerous to remove. `written` is relative to `folder`.
pub(crate) fn require_expanded(written: &Path, folder: &Path) -> Result<()> {
    let path = written.to_string_lossy();
    let Some((first, _)) = path.split_once(['/', '\\']) else { return Ok(()) };
    let is_variable = first.len() > 1
        && (first.starts_with(['~', '$']) || first.starts_with('%') && first.ends_with('%'));
    if first == "~" || is_variable && !folder.join(first).is_dir() {
        bail!(InvalidOption, "`{first}` in {path} is not expanded", first, path;
            hint: "write the path in full; for a folder named so, write ./{path}", path);
    }
    Ok(())
}

/// The way out, if a `line` that is not TOML looks pasted from a web page or a word processor.
pub(crate) fn pasting_hint(line: &str) -> Option<Message> {
    if line.contains(['“', '”', '‘', '’']) {
        Some(msg!("use straight quotes, not typographic ones"))
    } else if line.contains(['\u{a0}', '\u{3000}', '\u{200b}']) {
        Some(msg!("the line has an unusual space; retype its spaces"))
    } else {
        let is_fence = line.trim_start().starts_with("```");
        is_fence.then(|| msg!("remove the Markdown fence round the TOML"))
    }
}
