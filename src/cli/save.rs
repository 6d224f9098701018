//! Saving a drawing for the Python package, past the same guards as the command's outputs.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::batch::guard_of;
use super::root::resolve;
use super::target::{Target, require_writable};
use crate::api::Drawing;
use crate::base::error::Result;
use crate::base::user_file::require_expanded;
use crate::graphics::Format;

/// Writes what [`Drawing::files`] gave, once every path is known to be fit. `write` streams one
/// file, and may give up.
pub fn save(
    files: &[(PathBuf, Format, Drawing)],
    write: impl Fn(&Drawing, Format, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let require_spared = guard_of(files.iter().take(1).flat_map(|(.., drawing)| drawing.inputs()));
    let mut targets = Vec::new();
    for (path, ..) in files {
        require_expanded(path, Path::new(""))?;
        let target = Target::at(path.clone(), resolve(path)?)?;
        target.file().map_or(Ok(()), &require_spared)?;
        targets.push(target);
    }
    require_writable(&Vec::from_iter(&targets), |_, error| error)?;
    let mut pairs = targets.iter().zip(files);
    pairs.try_for_each(|(target, (_, format, drawing))| {
        target.write(&|out| write(drawing, *format, out))
    })
}
