//! The places that figures go to, and writing them so that each is always whole.

use std::collections::HashSet;
use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::console::{self, BUFFER_BYTES};
use super::temporary::Temporary;
use crate::base::error::{Error, Result};

/// The longest name that common file systems hold, in bytes.
const MAX_NAME: usize = 255;

/// Streams a figure.
pub(super) type Content<'a> = &'a dyn Fn(&mut dyn Write) -> Result<()>;

#[derive(Debug)]
pub(super) enum Target {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    Stream(PathBuf),
    File(FileTarget),
}

#[derive(Debug)]
pub(super) struct FileTarget {
    /// As the user knows it.
    pub path: PathBuf,
    /// With links followed, so that they are written through.
    pub real: PathBuf,
    /// What is known of the file that is there now.
    pub old: Option<Box<Metadata>>,
}

fn unwritable(path: &Path, cause: io::Error) -> Error {
    let hint = match cause.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("free some space, and run again"),
        ErrorKind::IsADirectory => msg!("name a file, such as board.svg"),
        ErrorKind::NotADirectory => msg!("a part of the path is a file; choose another path"),
        ErrorKind::PermissionDenied => msg!("choose another path, or change the permissions"),
        _ => msg!("choose another path"),
    };
    Error::io(msg!("cannot write {path}", path = path.display()), cause).with_hint(hint)
}

impl Target {
    /// Looks at what is at `path`, which leads to `real`.
    pub fn at(path: PathBuf, real: PathBuf) -> Result<Self> {
        let is_any = |names: &[&str]| names.iter().any(|name| path.starts_with(name));
        if is_any(&["/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"]) {
            return Ok(Self::Stdout);
        }
        let refuse = |kind: ErrorKind, why: crate::Message| {
            Err(unwritable(&path, io::Error::new(kind, why)))
        };
        if path.to_string_lossy().ends_with(std::path::is_separator) {
            return refuse(ErrorKind::IsADirectory, msg!("it names a folder"));
        }
        if real.iter().any(|name| name.len() > MAX_NAME) {
            return refuse(ErrorKind::InvalidFilename, msg!("the name is too long"));
        }
        // A descriptor may lead to a plain file, which its owner expects to stay the same one.
        let is_descriptor = is_any(&["/dev/stderr", "/dev/fd", "/proc/self/fd"]);
        let old = match fs::metadata(if is_descriptor { &path } else { &real }) {
            Ok(found) if found.is_dir() => {
                return refuse(ErrorKind::IsADirectory, msg!("it is a folder"));
            }
            Ok(found) if is_descriptor || !found.is_file() => return Ok(Self::Stream(path)),
            Ok(found) => Some(Box::new(found)),
            Err(cause) if cause.kind() == ErrorKind::NotFound => None,
            Err(cause) => return Err(unwritable(&path, cause)),
        };
        Ok(Self::File(FileTarget { path, real, old }))
    }

    pub fn file(&self) -> Option<&FileTarget> {
        match self {
            Self::File(file) => Some(file),
            _ => None,
        }
    }

    pub fn write(&self, content: Content<'_>) -> Result<()> {
        match self {
            Self::Stdout => console::print(content).map(drop),
            Self::Stream(path) => {
                let stream = OpenOptions::new().append(true).open(path);
                fill(&stream.map_err(|cause| unwritable(path, cause))?, path, content)
            }
            Self::File(file) => file.replace(content),
        }
    }
}

/// Refuses a set of `targets` before any is written. `blame` gets an error and its target's index.
pub(super) fn require_writable(
    targets: &[&Target],
    blame: impl Fn(usize, Error) -> Error,
) -> Result<()> {
    let mut folders = HashSet::new();
    for (index, target) in targets.iter().enumerate() {
        let Some(file) = target.file() else { continue };
        file.require_unprotected().map_err(|error| blame(index, error))?;
        // A lone file is its own probe.
        if targets.len() > 1 && folders.insert(file.folder()) {
            file.probe_folder().map_err(|error| blame(index, error))?;
        }
    }
    Ok(())
}

impl FileTarget {
    pub fn folder(&self) -> &Path {
        self.real.parent().unwrap_or(&self.real)
    }

    /// A rename would replace a read-only file without complaint.
    pub fn require_unprotected(&self) -> Result<()> {
        if self.old.as_ref().is_some_and(|old| old.permissions().readonly()) {
            let cause = io::Error::new(ErrorKind::PermissionDenied, msg!("the file is read-only"));
            return Err(unwritable(&self.path, cause));
        }
        Ok(())
    }

    /// Finds out, leaving nothing behind, whether the folder can be made and written in.
    fn probe_folder(&self) -> Result<()> {
        let nearest = self.folder().ancestors().find(|folder| folder.exists());
        Temporary::new(nearest.unwrap_or(self.folder()))
            .map(drop)
            .map_err(|cause| unwritable(&self.path, cause))
    }

    /// Whether the file holds exactly `content`. Stops at the first difference.
    pub fn holds(&self, content: Content<'_>) -> Result<bool> {
        if self.old.is_none() {
            return Ok(false);
        }
        let unreadable =
            |cause| Error::io(msg!("cannot read {path}", path = self.path.display()), cause);
        let old =
            BufReader::with_capacity(BUFFER_BYTES, File::open(&self.real).map_err(unreadable)?);
        let mut comparison = Comparison { old, differs: false };
        let compared = content(&mut comparison);
        if comparison.differs {
            return Ok(false);
        }
        compared?;
        Ok(comparison.old.fill_buf().map_err(unreadable)?.is_empty())
    }

    pub fn replace(&self, content: Content<'_>) -> Result<()> {
        let failed = |cause| unwritable(&self.path, cause);
        let temporary = match Temporary::new(self.folder()) {
            Err(cause) if cause.kind() == ErrorKind::NotFound => {
                fs::create_dir_all(self.folder()).and_then(|()| Temporary::new(self.folder()))
            }
            other => other,
        };
        let temporary = temporary.map_err(failed)?;
        if let Some(old) = &self.old {
            // Some file systems have no permissions to set, and the figure is still wanted.
            let _ = temporary.as_file().set_permissions(old.permissions());
        }
        fill(temporary.as_file(), &self.path, content)?;
        temporary.persist(&self.real).map_err(|cause| match is_held_open(&cause, cfg!(windows)) {
            true => failed(cause).with_hint(msg!(
                "another program may hold it open, such as a PDF viewer; close it there, and run again"
            )),
            false => failed(cause),
        })
    }
}

/// Whether a rename onto a file that is not read-only, in a folder that has just been written in,
/// failed because the file is in use.
fn is_held_open(cause: &io::Error, on_windows: bool) -> bool {
    // ERROR_ACCESS_DENIED, ERROR_SHARING_VIOLATION, ERROR_LOCK_VIOLATION, ERROR_USER_MAPPED_FILE.
    on_windows && matches!(cause.raw_os_error(), Some(5 | 32 | 33 | 1224))
        || cause.kind() == ErrorKind::ResourceBusy
}

fn fill(file: &File, path: &Path, content: Content<'_>) -> Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, Witness { file, failure: None });
    let written = content(&mut out).and_then(|()| Ok(out.flush()?));
    match out.into_parts().0.failure {
        Some(cause) => Err(unwritable(path, cause)),
        None => written,
    }
}

/// Keeps a failure of the file, so that it is reported by name however an encoder passes it on.
struct Witness<'a> {
    file: &'a File,
    failure: Option<io::Error>,
}

impl Write for Witness<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write_all(bytes).map(|()| bytes.len()).map_err(|cause| {
            let kind = cause.kind();
            self.failure.get_or_insert(cause);
            kind.into()
        })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Fails as soon as what is written departs from the old file.
struct Comparison {
    old: BufReader<File>,
    differs: bool,
}

impl Write for Comparison {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let old = self.old.fill_buf()?;
        let length = old.len().min(bytes.len());
        self.differs |= old[..length] != bytes[..length] || (length == 0 && !bytes.is_empty());
        if self.differs {
            return Err(io::Error::other("the file differs"));
        }
        self.old.consume(length);
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_in_use_is_told_from_one_that_is_forbidden() {
        for code in [5, 32] {
            assert!(is_held_open(&io::Error::from_raw_os_error(code), true));
        }
        assert!(is_held_open(&ErrorKind::ResourceBusy.into(), false));
        assert!(!is_held_open(&ErrorKind::PermissionDenied.into(), false));
        assert!(!is_held_open(&io::Error::from_raw_os_error(112), true), "a full disk");
    }
}
