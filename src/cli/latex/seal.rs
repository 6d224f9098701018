//! Telling, without drawing a figure, that its files are what drawing would give.
//!
//! The last line of a record is its seal: a digest of tromino's version, the figure's options, the
//! files that it reads and the files that were written. If any of them changes, the seal breaks.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use super::{FOLDER, File};
use crate::base::user_file::read_at_most;
use crate::cli::declaration::Declaration;

const FIELD: &str = "%:seal ";

/// A figure with a larger file is drawn every time.
const MAX_BYTES: u64 = 64 << 20;

/// The digest of all that a figure is drawn from.
pub(super) struct Seal(DefaultHasher);

impl Seal {
    /// `digest` has taken in the options of `figure`. `None` if a file cannot be vouched for.
    pub fn new(mut digest: DefaultHasher, figure: &Declaration) -> Option<Self> {
        figure.confine_inputs().ok()?;
        env!("CARGO_PKG_VERSION").hash(&mut digest);
        for path in figure.inputs() {
            read(path)?.hash(&mut digest);
        }
        Some(Self(digest))
    }

    /// The line that ends the record, which is the last of `files`.
    pub fn line(&self, files: &[File]) -> String {
        let mut digest = self.0.clone();
        files.hash(&mut digest);
        format!("{FIELD}{:016x}\n", digest.finish())
    }

    /// How many files the figure `hash` has in `folder`, if they bear this seal.
    pub fn vouches_for(&self, folder: &Path, hash: &str) -> Option<usize> {
        let (record, line) = stored(folder, hash)?;
        let steps = record.lines().find_map(|line| line.strip_prefix("%:steps ")?.parse().ok());
        let mut files: Vec<File> = Vec::new();
        // They come in the order in which they are drawn, with each PDF before its TikZ.
        let mut add = |stem: &str, source: Vec<u8>| {
            let pdf = format!("{stem}.pdf");
            if String::from_utf8_lossy(&source).contains(&format!("{FOLDER}/{pdf}")) {
                files.push((pdf.clone(), read(&folder.join(pdf))?));
            }
            files.push((format!("{stem}.tex"), source));
            Some(())
        };
        for stem in (1..=steps.unwrap_or(0_usize)).map(|number| format!("{hash}-{number}")) {
            add(&stem, read(&folder.join(format!("{stem}.tex")))?)?;
        }
        add(hash, record.into())?;
        (self.line(&files) == line).then_some(files.len())
    }
}

/// The record of the figure `hash` in `folder`, and its seal, if it has one.
pub(super) fn stored(folder: &Path, hash: &str) -> Option<(String, String)> {
    let mut record = String::from_utf8(read(&folder.join(format!("{hash}.tex")))?).ok()?;
    let line = record.split_off(record.rfind(&format!("\n{FIELD}"))? + 1);
    (line.lines().count() == 1).then_some((record, line))
}

/// Only a plain file is read, since a pipe could block, and would be used up.
fn read(path: &Path) -> Option<Vec<u8>> {
    let file = path.is_file().then(|| std::fs::File::open(path).ok())??;
    read_at_most(file, MAX_BYTES).ok()?
}
