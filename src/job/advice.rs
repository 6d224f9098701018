//! The options that cure what a format has too much of.

use crate::base::error::Error;
use crate::base::excess::{Excess, Relief};

const FEWER_FRAMES: &str = "take a smaller board or fewer holes, or go by --each level or quadrant";

/// `error` with a hint, if it is a format's refusal.
pub(super) fn advised(error: Error) -> Error {
    match error.excess() {
        Some(excess) => error.with_hint(advice(excess)),
        None => error,
    }
}

fn advice(excess: Excess) -> String {
    match excess {
        Excess::Pixels { fitting_width } => {
            format!("{}, or draw a part with --window", fewer_pixels(fitting_width))
        }
        Excess::Rasterized => "give --labels none, or draw a part with --window".into(),
        Excess::Density => {
            "give a --cell of at least one pixel, or draw a part with --window".into()
        }
        Excess::Elements(Relief::MergedShapes) => "--svg-layout compact would fit".into(),
        Excess::PageContent(Relief::MergedShapes) => {
            "--svg-layout compact, which holds for PDF too, would fit".into()
        }
        Excess::Elements(Relief::NoText) | Excess::PageContent(Relief::NoText) => {
            "it would fit with --labels none; or draw a part with --window, or write a PNG".into()
        }
        Excess::Elements(Relief::LessDrawing) | Excess::PageContent(Relief::LessDrawing) => {
            "draw a smaller board, or a part with --window, or write a PNG".into()
        }
        Excess::PageSize { fitting_inches } => {
            format!("give --width {fitting_inches}in or less; vectors lose nothing when enlarged")
        }
        Excess::Pages { fitting, count } => format!(
            "{fitting} of its {count} pages would fit; put {{n}} in the path for a file per panel"
        ),
        Excess::TexLength => {
            "give a smaller --width or --cell, or write a PDF for \\includegraphics".into()
        }
        Excess::TexMemory { has_labels } => format!(
            "write a PDF for \\includegraphics; or draw less, with {}--window or a smaller board",
            if has_labels { "--labels none, " } else { "" }
        ),
        Excess::Frames => FEWER_FRAMES.into(),
        Excess::FramePixels { fitting_width } => fewer_pixels(fitting_width),
        Excess::FrameContent => format!("{FEWER_FRAMES}; --labels none and --window help too"),
        Excess::AnimatedElements => {
            "take a smaller board, fewer frames or --labels none, or write a GIF or a PNG".into()
        }
        Excess::FrameSizes => "write separate files, or a --sheet".into(),
    }
}

fn fewer_pixels(fitting_width: f64) -> String {
    format!("up to {fitting_width} pixels across would fit: lower --cell, --width or --dpi")
}
