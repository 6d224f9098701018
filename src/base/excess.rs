//! What a file would have too much of. A format knows that, and not which option would cure it.

/// Why a format refuses a document, with what would fit.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Excess {
    /// The pixels of a still picture.
    Pixels { fitting_width: f64 },
    /// Shapes and letters that would be rasterised one by one.
    Rasterized,
    /// Shapes within a few pixels.
    Density,
    /// The elements or path segments of an SVG.
    Elements(Relief),
    /// The shapes or path segments of one page.
    PageContent(Relief),
    /// The length of a page.
    PageSize { fitting_inches: f64 },
    /// The content of all pages together.
    Pages { fitting: usize, count: usize },
    /// The length of a TikZ picture.
    TexLength,
    /// The memory that TeX would need.
    TexMemory { has_labels: bool },
    /// The number of frames.
    Frames,
    /// The pixels of the frames.
    FramePixels { fitting_width: f64 },
    /// The shapes and letters of all frames together.
    FrameContent,
    /// The elements of an animation that a browser plays as vectors.
    AnimatedElements,
    /// Frames of more than one size.
    FrameSizes,
}

/// The least change after which a vector drawing would fit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Relief {
    MergedShapes,
    NoText,
    LessDrawing,
}
