//! The one table of options. It gives the flags, the TOML keys and the help.

use std::path::Path;

use super::board_values;
use super::marks::{GivenMarks, Gridlines};
use super::values::{self, integer};
use super::{Each, FigureKind, Highlight, Labels, Language, PanelTable, SideForm, Spec, SvgLayout};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::board::{MAX_ORDER, Naming, Origin};
use crate::graphics::Format;
use crate::graphics::color::Color;
use crate::piece::Turns;
use crate::style::{ColorBy, Palette};
use crate::tiling::{MAX_FIRST_TILE, Scheme};

/// The heading under which the help lists an option.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Board,
    Figure,
    Marks,
    Panels,
    Text,
    Style,
    Output,
}

impl Section {
    pub fn heading(self) -> &'static str {
        match self {
            Self::Board => "Board",
            Self::Figure => "Figure",
            Self::Marks => "Marks",
            Self::Panels => "Panels",
            Self::Text => "Text",
            Self::Style => "Style",
            Self::Output => "Output",
        }
    }
}

/// How many values an option takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arity {
    /// None as a flag; `true` or `false` as a key.
    Switch,
    One,
    /// One, with parts between commas, which TOML may write as an array.
    Parts,
    /// The flag may repeat, and the key may have an array.
    Many,
}

/// A long option of `draw`.
#[derive(Debug)]
pub(crate) struct Key {
    pub name: &'static str,
    pub section: Section,
    pub arity: Arity,
    /// What the help calls the value.
    pub value: &'static str,
    /// Every value, if they are few.
    pub words: &'static [&'static str],
    pub help: &'static str,
    pub(super) store: Store,
}

type Store = fn(&mut Spec, &Value<'_>) -> Result<()>;

/// What was given for a key.
pub(super) struct Value<'a> {
    pub key: &'static str,
    pub items: &'a [String],
    /// The items, between commas.
    pub text: &'a str,
    pub tables: &'a [PanelTable],
    /// What paths are relative to.
    pub folder: &'a Path,
}

impl Key {
    pub fn find(name: &str) -> Result<&'static Self> {
        KEYS.iter().find(|key| key.name == name).ok_or_else(|| {
            values::unknown_key(name, &KEYS.iter().map(|key| key.name).collect::<Vec<_>>())
        })
    }

    /// Whether a pair of integers in TOML is a cell, rather than two values.
    pub(super) fn names_cells(&self) -> bool {
        self.arity == Arity::Many && !["subcaption", "output"].contains(&self.name)
    }

    /// Whether `text` only takes back an earlier value, and asks for nothing.
    pub(super) fn is_undone_by(&self, text: &str) -> bool {
        match (self.arity, self.name) {
            (Arity::Switch, _) => text.trim().eq_ignore_ascii_case("false"),
            (_, name) if GivenMarks::KEYS.contains(&name) => values::unless_none(text).is_none(),
            (_, "each") => values::unless_none(text).is_none(),
            _ => false,
        }
    }
}

/// The list of `[[panel]]` tables. It has no flag, so it is not among [`KEYS`].
pub(super) static PANEL: Key = Key {
    name: "panel",
    section: Section::Panels,
    arity: Arity::Many,
    value: "TABLE",
    words: &[],
    help: "",
    store: |spec, given| {
        spec.panels =
            given.tables.iter().map(|it| it.checked(given.folder)).collect::<Result<_>>()?;
        Ok(())
    },
};

/// Each row: the name, the arity, the value's name, its words if any, the help, and the effect.
macro_rules! keys {
    ($spec:ident, $given:ident; $($section:ident {
        $($name:literal $arity:ident $value:literal $(of $words:ty,)? $help:literal => $store:expr;)+
    })+) => {
        &[$($(Key {
            name: $name,
            section: Section::$section,
            arity: Arity::$arity,
            value: $value,
            words: keys!(@words $($words)?),
            help: $help,
            store: |$spec, $given| {
                $store;
                Ok(())
            },
        },)+)+]
    };
    (@words) => { &[] };
    (@words $words:ty) => { <$words>::WORDS };
}

pub(crate) static KEYS: &[Key] = keys! { spec, given;
    Board {
        "order" Parts "K" "Side 2^K, from 0 to 31; 1-4 or 1,3 gives several boards [default: 3]"
            => spec.set_sizes(values::orders(given.text)?);
        "size" Parts "N|ROWSxCOLS" "The side, or any rectangle, instead of the order; 4-7 or 2x3,5x9 gives several"
            => spec.set_sizes(values::sizes(given.text)?);
        "board" Parts "PICTURE|FAMILY:N|FILE.txt" "Any region: rows of # (cell), * (hole), . (none) and letters (tiles) between /; L:N, staircase:N or aztec:N; or a picture in a file"
            => spec.set_board(board_values::board(given.items, given.folder)?);
        "hole" Many "ROW,COL" "A special cell, or center, random, all or none; may repeat [default: the top-left cell of a rectangle whose area 3 does not divide]"
            => spec.set_holes(board_values::holes(given.items)?);
        "pieces" Parts "LIST" "L, I, monomino, domino, I4 to Z4, F5 to Z5, trominoes, tetrominoes, pentominoes or a picture; :N asks for N copies [default: L]"
            => spec.set_pieces(Some(given.text.to_owned()), spec.turns)?;
        "turns" One "WHICH" of Turns, "How pieces may be turned; all includes mirror images [default: all]"
            => spec.set_pieces(spec.piece_list.clone(), Some(Keyword::parse(given.text)?))?;
        "tilings" Parts "WHICH" "first, all, places in the order of all (7, 1-12), random or random:N [default: first]"
            => spec.tilings = board_values::tilings(given.text)?;
        "distinct" Switch "" "List and count once the tilings that a symmetry of the board maps to each other"
            => spec.distinct = values::switch(given.key, given.text)?;
        "seed" One "N" "The seed of --hole random and --tilings random [default: 0]"
            => spec.seed = Some(integer(given.key, given.text, 0..=u64::MAX)?);
        "count" One "N" "How many different holes --hole random picks [default: 1]"
            => spec.count = Some(integer(given.key, given.text, 1..=u32::MAX.into())?);
        "index-from" One "0|1" "The number of the first row and column [default: 0]"
            => spec.set_naming(Naming { index_from: integer(given.key, given.text, 0..=1)?, ..spec.naming });
        "origin" One "CORNER" of Origin, "Where counting starts; from bottom-left a pair reads X,Y [default: top-left]"
            => spec.set_naming(Naming { origin: Keyword::parse(given.text)?, ..spec.naming });
        "first-tile" One "N" "The number of the first tile [default: 1]"
            => spec.numbering.first = integer(given.key, given.text, 0..=MAX_FIRST_TILE)?;
        "visit" Parts "QUADRANTS" "The order of the recursive calls [default: tl,tr,bl,br]"
            => spec.numbering.visit = values::visit(given.text)?;
        "numbering" One "SCHEME" of Scheme, "The order in which tiles are counted [default: preorder]"
            => spec.numbering.scheme = Keyword::parse(given.text)?;
        "window" Parts "ROW,COL,ROWSxCOLS" "Only this part of the board, given by its cell nearest the origin"
            => spec.window = Some(values::window(given.text)?);
        "from" One "FILE" "Read a printed tiling instead of solving; - is standard input"
            => spec.from = Some(values::source(given.text, given.folder)?);
    }
    Figure {
        "figure" One "NAME" of FigureKind, "What to draw [default: tiling]"
            => spec.figure = Keyword::parse(given.text)?;
        "level" One "L" "The board after L levels of recursion; 0 is the empty board"
            => spec.level = Some(integer(given.key, given.text, 0..=MAX_ORDER)?);
        "show-faults" Switch "" "Draw a wrong tiling from --from, with its bad cells marked"
            => spec.show_faults = values::switch(given.key, given.text)?;
        "variable" One "LETTER" "The letter for the order in split and induction [default: k]"
            => spec.variable = Some(values::letter(given.key, given.text)?);
        "form" One "FORM" of SideForm, "Sides as 2^k and 2^(k-1), as 2^(k+1) and 2^k, or as numbers [default: down]"
            => spec.form = Keyword::parse(given.text)?;
        "braces" Switch "" "Mark the sides of split and induction with braces"
            => spec.braces = values::switch(given.key, given.text)?;
        "quadrant-names" Parts "A,B,C,D" "Names for the quadrants of split and induction, in reading order"
            => spec.quadrant_names = Some(values::quadrant_names(given.items)?);
        "depth" One "N" "How many levels tree and rep-tile show"
            => spec.depth = Some(integer(given.key, given.text, 1..=MAX_ORDER)?);
    }
    Marks {
        "shade" Many "CELLS[=COLOR]" "Fill cells: 3,4 0,0,2x4 row:2 col:2-5 quadrant:tl hole tile:7 level:2 diagonal:3+1; or a whole pattern: checker, diagonal:3"
            => spec.marks.set(given.key, given.items)?;
        "legend" Switch "" "A key to the shades and marks, with how many cells each has"
            => spec.legend = values::switch(given.key, given.text)?;
        "mark" Many "CELLS=TEXT" "Text or mathematics in each cell; dot, cross and circle are signs"
            => spec.marks.set(given.key, given.items)?;
        "focus" Many "CELLS" "Everything else recedes"
            => spec.marks.set(given.key, given.items)?;
        "box" Many "CELLS[=TEXT]" "A heavy outline round the cells, with a label"
            => spec.marks.set(given.key, given.items)?;
        "note" Many "CELLS=TEXT" "Text beside the board, with a leader to the cells"
            => spec.marks.set(given.key, given.items)?;
        "line" Many "CELL CELL ..." "A path through the centres of cells"
            => spec.marks.set(given.key, given.items)?;
        "arrow" Many "CELL CELL ..." "The same, with a head"
            => spec.marks.set(given.key, given.items)?;
        "side" Many "SIDE[:FROM-TO]=TEXT" "A brace and a label along top, bottom, left or right, or along a part of it"
            => spec.marks.set(given.key, given.items)?;
        "gridlines" One "WHERE" of Gridlines, "Where the lines between cells show [default: uncovered]"
            => spec.gridlines = Some(Keyword::parse(given.text)?);
    }
    Panels {
        "each" One "UNIT" of Each, "One panel for each step, from step 0, the empty board"
            => spec.each = values::unless_none(given.text).map(Keyword::parse).transpose()?;
        "step" One "N|last" "Keep only this step"
            => spec.step = Some(values::step(given.text)?);
        "highlight" One "WHICH" of Highlight, "Whether earlier tiles recede [default: new with --each, otherwise none]"
            => spec.highlight = Some(Keyword::parse(given.text)?);
        "sheet" Switch "" "All panels in one figure, with sub-captions"
            => spec.sheet = values::switch(given.key, given.text)?;
        "columns" One "N" "The panels in each row of a sheet"
            => spec.columns = Some(integer(given.key, given.text, 1..=4096)?);
        "subcaption" Many "TEXT" "Below each panel: auto, none, letters or a text; repeat it for one text each [default: auto]"
            => spec.subcaptions = values::subcaptions(given.items)?;
        "first-letter" One "LETTER" "The letter of the first sub-caption [default: a]"
            => spec.first_letter = Some(values::letter(given.key, given.text)?);
        "animate" Switch "" "All panels as frames of one SVG or PNG; .gif and .html imply it"
            => spec.animate = values::switch(given.key, given.text)?;
        "delay" One "MS" "Milliseconds for each frame; the last is held longer [default: 800; 250 above 32 frames]"
            => spec.delay = Some(integer(given.key, given.text, 10..=60_000)?);
    }
    Text {
        "labels" One "WHERE" of Labels, "Tile numbers; auto shows them while they are legible [default: auto]"
            => spec.labels = Keyword::parse(given.text)?;
        "axes" Switch "" "Coordinates on the edges"
            => spec.axes = values::switch(given.key, given.text)?;
        "caption" One "TEXT" "A caption, with placeholders and $...$ mathematics"
            => spec.caption = Some(values::words(given.key, given.text)?).filter(|text| !text.is_empty());
        "alt" One "TEXT" "A description for those who cannot see the figure [default: generated]"
            => spec.alt = Some(values::words("alt text", given.text)?);
        "lang" One "LANGUAGE" of Language, "The language of the words that tromino adds [default: en]"
            => spec.language = Keyword::parse(given.text)?;
        "font" One "FILE" "A TrueType or OpenType font to use first"
            => spec.font = Some(values::path(given.key, given.text, given.folder)?);
    }
    Style {
        "theme" One "NAME|FILE" "A theme that `tromino themes` lists, or a TOML file [default: textbook]"
            => spec.theme = Some(values::theme(given.text, given.folder)?);
        "palette" Parts "NAME|COLORS" "A palette that `tromino themes` lists, or CSS colours between commas"
            => spec.palette = Some(Palette::parse(given.text)?);
        "color-by" One "RULE" of ColorBy, "What decides a tile's colour [default: neighbors]"
            => spec.color_by = Some(Keyword::parse(given.text)?);
        "background" One "COLOR" "A CSS colour, or none"
            => spec.background = Some(Color::parse_optional(given.text)?);
        "font-size" One "LENGTH" "The size of captions, notes, axes and tile numbers"
            => spec.font_size = Some(values::length(given.key, given.text, 1.0)?);
        "line-width" One "LENGTH" "The outline of a tile; other lines keep their ratio to it"
            => spec.line_width = Some(values::length(given.key, given.text, 0.01)?);
    }
    Output {
        "output" Many "PATH" "Where to write; may repeat; the extension picks the format; - is standard output"
            => spec.outputs = values::outputs(given.items)?;
        "format" One "FORMAT" of Format, "The format, whatever the extension"
            => spec.format = Some(Keyword::parse(given.text)?);
        "cell" One "LENGTH" "The side of a cell, in px (or a bare number), pt, mm, cm or in"
            => (spec.cell, spec.width) = (Some(values::length(given.key, given.text, 0.001)?), None);
        "width" One "LENGTH" "The width of the whole figure, instead of --cell"
            => (spec.width, spec.cell) = (Some(values::length(given.key, given.text, 1.0)?), None);
        "margin" One "LENGTH" "The space around the figure"
            => spec.margin = Some(values::length(given.key, given.text, 0.0)?);
        "dpi" One "N" "A PNG or GIF has length * dpi / 96 pixels [default: 96]"
            => spec.dpi = Some(values::dpi(given.text)?);
        "svg-layout" One "LAYOUT" of SvgLayout, "In SVG and PDF, one polygon for each tile, or shared blocks; auto is tiles up to order 6 [default: auto]"
            => spec.svg_layout = Keyword::parse(given.text)?;
    }
};
