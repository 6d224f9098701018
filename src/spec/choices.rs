//! The values that options take.

use std::path::PathBuf;

use crate::base::keyword::keywords;
use crate::style::ColorBy;

/// `--window`, by its cell nearest the origin, as the user names cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct NamedWindow {
    pub corner: (i64, i64),
    pub rows: u32,
    pub cols: u32,
}

/// `--from`.
#[derive(Debug, Clone)]
pub(crate) enum Source {
    File(PathBuf),
    /// A printout that was piped in, and the name to use for it in messages.
    Bytes(crate::Message, std::sync::Arc<Vec<u8>>),
    Matrix(crate::import::Matrix),
    Tiling(crate::tiling::Covering),
}

/// `--code`.
#[derive(Debug, Clone)]
pub(crate) enum CodeSource {
    File(PathBuf),
    Text(std::sync::Arc<str>),
}

/// `--theme`.
#[derive(Debug, Clone)]
pub(crate) enum ThemeChoice {
    File(PathBuf),
    Loaded(crate::style::Theme),
}

keywords! {
    #[derive(Default)]
    pub(crate) enum FigureKind(msg!("figure")) {
        #[default]
        Tiling = "tiling",
        Board = "board",
        Pieces = "pieces",
        Split = "split",
        Induction = "induction",
        RepTile = "rep-tile",
        Tree = "tree",
        Worksheet = "worksheet",
        Holes = "holes",
        Blocks = "blocks",
        Why = "why",
        Puzzle = "puzzle",
    }
}

keywords! {
    pub(crate) enum Each(msg!("series")) {
        Level = "level",
        Quadrant = "quadrant",
        Tile = "tile",
        Call = "call",
    }
}

keywords! {
    /// What may stand beside the board.
    pub(crate) enum Pane(msg!("pane")) {
        Code = "code",
        Stack = "stack",
    }
}

keywords! {
    pub(crate) enum Highlight(msg!("highlight")) {
        New = "new",
        None = "none",
        /// No emphasis, and no sign of the call or its cuts either.
        Plain = "plain",
    }
}

keywords! {
    #[derive(Default)]
    pub(crate) enum Labels(msg!("labels")) {
        #[default]
        Auto = "auto",
        None = "none",
        Tile = "tile",
        Cell = "cell",
    }
}

keywords! {
    #[derive(Default)]
    pub(crate) enum LabelBy(msg!("kind of label")) {
        #[default]
        Number = "number",
        Piece = "piece",
        Orientation = "orientation",
        Level = "level",
        Letter = "letter",
    }
}

impl LabelBy {
    /// The colouring that tells the same kinds of tile apart; `None` if each tile has its own label.
    pub fn kinds(self) -> Option<ColorBy> {
        match self {
            Self::Piece => Some(ColorBy::Piece),
            Self::Orientation => Some(ColorBy::Orientation),
            Self::Level => Some(ColorBy::Level),
            Self::Number | Self::Letter => None,
        }
    }
}

keywords! {
    #[derive(Default)]
    pub(crate) enum SvgLayout(msg!("SVG layout")) {
        #[default]
        Auto = "auto",
        Tiles = "tiles",
        Compact = "compact",
    }
}

keywords! {
    /// How the sides are written in the figures of the proof, and in the tree.
    #[derive(Default)]
    pub(crate) enum SideForm(msg!("form")) {
        /// 2^k → 2^(k−1).
        #[default]
        Down = "down",
        /// 2^(k+1) → 2^k.
        Up = "up",
        Numbers = "numbers",
        None = "none",
    }
}

/// `--subcaption`.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(crate) enum Subcaptions {
    /// Whatever tells the panels apart.
    #[default]
    Auto,
    None,
    Letters,
    /// One text for all panels, or one for each.
    Texts(Vec<String>),
}

impl Subcaptions {
    pub fn texts(&self) -> &[String] {
        if let Self::Texts(texts) = self { texts } else { &[] }
    }
}
