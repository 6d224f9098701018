//! The options that cure what a format has too much of.

use crate::base::error::Error;
use crate::base::excess::{Excess, Relief};
use crate::base::message::{Message, or_list};

/// `error` with a hint, if it is a format's refusal.
pub(super) fn advised(error: Error) -> Error {
    match error.excess() {
        Some(excess) => error.with_hint(advice(excess)),
        None => error,
    }
}

fn advice(excess: Excess) -> Message {
    let fewer_frames =
        msg!("take a smaller board or fewer holes, or go by {--each=level} or {=quadrant}");
    let fewer_pixels = |width: f64| {
        msg!("up to {width} pixels across would fit: lower {--cell}, {--width} or {--dpi}", width)
    };
    match excess {
        Excess::Pixels { fitting_width } => {
            msg!("{cure}, or draw a part with {--window}", cure = fewer_pixels(fitting_width))
        }
        Excess::Rasterized => msg!("give {--labels=none}, or draw a part with {--window}"),
        Excess::Density => {
            msg!("give a {--cell} of at least one pixel, or draw a part with {--window}")
        }
        Excess::Elements(Relief::MergedShapes) => msg!("{--svg-layout=compact} would fit"),
        Excess::PageContent(Relief::MergedShapes) => {
            msg!("{--svg-layout=compact}, which holds for PDF too, would fit")
        }
        Excess::Elements(Relief::NoText) | Excess::PageContent(Relief::NoText) => {
            msg!(
                "it would fit with {--labels=none}; or draw a part with {--window}, or write a PNG"
            )
        }
        Excess::Elements(Relief::LessDrawing) | Excess::PageContent(Relief::LessDrawing) => {
            msg!("draw a smaller board, or a part with {--window}, or write a PNG")
        }
        Excess::PageSize { fitting_inches: most } => {
            msg!("give {--width={most}in} or less; vectors lose nothing when enlarged", most)
        }
        Excess::Pages { fitting, count } => msg!(
            "{fitting} of its {count} pages would fit; put {{n}} in the path for a file per panel",
            fitting,
            count
        ),
        Excess::TexLength => {
            msg!("give a smaller {--width} or {--cell}, or write a PDF for \\includegraphics")
        }
        Excess::TexMemory { has_labels } => {
            let cures = [msg!("{--labels=none}"), msg!("{--window}"), msg!("a smaller board")];
            let cures = or_list(&cures[usize::from(!has_labels)..]);
            msg!("write a PDF for \\includegraphics; or draw less, with {cures}", cures)
        }
        Excess::Frames => fewer_frames,
        Excess::FramePixels { fitting_width } => fewer_pixels(fitting_width),
        Excess::FrameContent => {
            msg!("{fewer_frames}; {--labels=none} and {--window} help too", fewer_frames)
        }
        Excess::AnimatedElements => {
            msg!("take a smaller board, fewer frames or {--labels=none}, or write a GIF or a PNG")
        }
        Excess::FrameSizes => msg!("write separate files, or a {--sheet=true}"),
    }
}
