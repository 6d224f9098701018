//! Where a path really leads, and whether that is allowed.

use std::io;
use std::path::{Component, Path, PathBuf};

use crate::base::error::{Error, Result};

/// As many symbolic links as Linux follows in one path.
const MAX_LINKS: u32 = 40;

/// The folder outside which a figure may neither read nor write.
#[derive(Debug, Clone)]
pub(crate) struct Root {
    real: PathBuf,
    /// Whether the user runs a command that takes `--root`.
    has_flag: bool,
}

impl Root {
    pub fn new(folder: &Path) -> Result<Self> {
        let real = resolve(folder)?;
        if !real.is_dir() {
            bail!(InvalidOption, "the root {folder} is not a folder", folder = folder.display();
                hint: "give --root a folder that exists");
        }
        Ok(Self { real, has_flag: false })
    }

    /// A root that the user can move with `--root`.
    #[cfg(feature = "cli")]
    pub fn of_command(folder: &Path) -> Result<Self> {
        Ok(Self { has_flag: true, ..Self::new(folder)? })
    }

    pub fn confine(&self, path: &Path) -> Result<()> {
        self.confine_resolved(path, &resolve(path)?)
    }

    /// `real` is where `path` leads.
    pub fn confine_resolved(&self, path: &Path, real: &Path) -> Result<()> {
        if real.starts_with(&self.real) {
            return Ok(());
        }
        let error = error!(
            InvalidOption,
            "{path} leads outside the root folder, {root}",
            path = path.display(),
            root = self.real.display()
        );
        Err(error.with_hint(match self.has_flag {
            true => msg!("keep the file under that folder, or name a wider one with --root"),
            false => msg!("keep the file under that folder"),
        }))
    }
}

/// The absolute path with no `..` and no symbolic link. Unlike `canonicalize`, this takes paths
/// that do not exist yet, and links to them.
pub(crate) fn resolve(path: &Path) -> Result<PathBuf> {
    let start = if path.is_absolute() { Ok(PathBuf::new()) } else { std::env::current_dir() };
    let start =
        start.map_err(|cause| Error::io(msg!("cannot find the working directory"), cause))?;
    resolve_from(start, path)
}

/// Like [`resolve`], from a `folder` that is resolved already.
pub(crate) fn resolve_from(mut folder: PathBuf, path: &Path) -> Result<PathBuf> {
    walk(&mut folder, path, &mut 0)
        .map_err(|cause| Error::io(msg!("cannot follow {path}", path = path.display()), cause))?;
    Ok(folder)
}

fn walk(real: &mut PathBuf, path: &Path, links: &mut u32) -> io::Result<()> {
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir => drop(real.pop()),
            Component::Prefix(_) | Component::RootDir => real.push(component),
            Component::Normal(name) => {
                real.push(name);
                if let Ok(target) = real.read_link() {
                    *links += 1;
                    if *links > MAX_LINKS {
                        return Err(io::Error::other(msg!("its symbolic links form a loop")));
                    }
                    real.pop();
                    walk(real, &target, links)?;
                }
            }
        }
    }
    Ok(())
}
