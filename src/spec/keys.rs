//! The one table of options. It gives the flags, the keys of TOML, the help, the arguments of the
//! bindings, and what [`crate::job`] needs to say whether an option applies.

use super::key::{Arity, Given, Group, Need, Row, Section, ValueKind};
use super::marks::Gridlines;
use super::values::{self, integer};
use super::{
    CodeSource, Each, FigureKind, Highlight, LabelBy, Labels, SideForm, Spec, Steps, SvgLayout,
    board_values,
};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::base::wording::Language;
use crate::board::{MAX_ORDER, Naming, Origin};
use crate::graphics::Format;
use crate::graphics::color::Color;
use crate::import::Layout;
use crate::piece::Turns;
use crate::solve::MAX_EFFORT;
use crate::style::{ColorBy, Palette};
use crate::tiling::{Base, CallText, MAX_FIRST_TILE, Scheme};

/// Each row has the variant of [`Key`], the fields of its [`Row`], and how its value is stored.
macro_rules! keys {
    ($spec:ident, $given:ident; $($section:ident {$(
        $key:ident $name:literal $arity:ident $kind:ident $(<$words:ty>)? $value:literal
        in [$($group:ident)*] needs [$($need:ident)*] $help:literal => $store:expr;
    )+})+) => {
        /// A long option of `draw`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub(crate) enum Key { $($($key,)+)+ }

        impl Key {
            pub const ALL: &[Self] = &[$($(Self::$key,)+)+];

            pub(super) const ROWS: &[Row] = &[$($(Row {
                name: $name,
                section: Section::$section,
                arity: Arity::$arity,
                kind: ValueKind::$kind,
                value: $value,
                words: keys!(@words $($words)?),
                groups: &[$(Group::$group),*],
                needs: &[$(Need::$need),*],
                help: $help,
            },)+)+];

            pub(super) fn store(self, $spec: &mut Spec, $given: &Given<'_>) -> Result<()> {
                match self { $($(Self::$key => $store,)+)+ }
                Ok(())
            }
        }
    };
    (@words) => { &[] };
    (@words $words:ty) => { <$words>::WORDS };
}

keys! { spec, given;
    Board {
        Order "order" Parts Notation "K" in [Size Counted Checked] needs [Solving] "Side 2^K, from 0 to 31; 1-4 or 1,3 gives several boards [default: 3]"
            => spec.set_sizes(values::orders(given.text)?);
        Size "size" Parts Notation "N|ROWSxCOLS" in [Size Counted Checked] needs [Solving] "The side, or any rectangle, instead of the order; 4-7 or 2x3,5x9 gives several"
            => spec.set_sizes(values::sizes(given.text)?);
        Board "board" Parts Input "PICTURE|FAMILY:N|FILE.txt" in [Region Promise Counted Checked] needs [Solving] "Any region: rows of # (cell), * (hole), . (none) and letters (tiles) between /; L:N, staircase:N or aztec:N; or a picture in a file"
            => spec.set_board(board_values::board(given.items, given.folder)?);
        Hole "hole" Many Cells "ROW,COL" in [Holes Counted Checked] needs [Solving RoomForHole] "A special cell, or center, random, all or none; may repeat [default: the top-left cell of a rectangle whose area 3 does not divide]"
            => spec.set_holes(board_values::holes(given.items)?);
        Pieces "pieces" Parts Notation "LIST" in [Region Promise Counted Checked] needs [] "L, I, monomino, domino, I4 to Z4, F5 to Z5, trominoes, tetrominoes, pentominoes, hexominoes or a picture; :N asks for N copies [default: L]"
            => spec.set_pieces(Some(given.text.to_owned()), spec.turns)?;
        Turns "turns" One Keyword<Turns> "WHICH" in [Region Promise Counted Checked] needs [MirrorImages] "How pieces may be turned; all includes mirror images [default: all]"
            => spec.set_pieces(spec.piece_list.clone(), Some(Keyword::parse(given.text)?))?;
        Tilings "tilings" Parts Notation "WHICH" in [Choice Promise] needs [Solving] "first, all, places in the order of all (7, 1-12), random or random:N [default: first]"
            => spec.tilings = board_values::tilings(given.text)?;
        Distinct "distinct" Switch Switch "" in [Choice Counted] needs [SeveralTilings] "List and count once the tilings that a symmetry of the board maps to each other"
            => spec.distinct = values::switch(given.key, given.text)?;
        Effort "effort" One Number "N" in [Region Counted] needs [Solving Search] "N times the usual steps for a search, a count or a list [default: 1]"
            => spec.effort = Some(integer(given.key.noun(), given.text, 1..=MAX_EFFORT)?);
        Seed "seed" One Number "N" in [Holes Counted] needs [Randomness] "The seed of --hole random and --tilings random [default: 0]"
            => spec.seed = Some(integer(given.key.noun(), given.text, 0..=u64::MAX)?);
        Count "count" One Number "N" in [Holes Counted] needs [Randomness] "How many different holes --hole random picks [default: 1]"
            => spec.count = Some(integer(given.key.noun(), given.text, 1..=u32::MAX.into())?);
        IndexFrom "index-from" One Number "0|1" in [Common Counted Checked] needs [NamedCell] "The number of the first row and column [default: 0]"
            => spec.set_naming(Naming { index_from: integer(given.key.noun(), given.text, 0..=1)?, ..spec.naming });
        Origin "origin" One Keyword<Origin> "CORNER" in [Common Counted Checked] needs [NamedCell] "Where counting starts; from bottom-left a pair reads X,Y [default: top-left]"
            => spec.set_naming(Naming { origin: Keyword::parse(given.text)?, ..spec.naming });
        FirstTile "first-tile" One Number "N" in [Numbers] needs [Solving OwnNumbers] "The number of the first tile [default: 1]"
            => spec.numbering.first = integer(given.key.noun(), given.text, 0..=MAX_FIRST_TILE)?;
        Visit "visit" Parts Notation "QUADRANTS" in [Numbers] needs [Recursion OwnNumbers OrderOfCalls] "The order of the recursive calls, or hole-first [default: tl,tr,bl,br]"
            => spec.numbering.visit = values::visit(given.text)?;
        Numbering "numbering" One Keyword<Scheme> "SCHEME" in [Numbers] needs [Solving OwnNumbers Recursion] "The order in which tiles are counted [default: preorder]"
            => spec.numbering.scheme = Keyword::parse(given.text)?;
        Window "window" Parts Cells "ROW,COL,ROWSxCOLS" in [Promise] needs [] "Only this part of the board, given by its cell nearest the origin"
            => spec.window = Some(values::window(given.text)?);
        From "from" One Input "FILE" in [Promise] needs [Printout] "Read a printed tiling instead of solving; - is standard input"
            => spec.from = Some(values::source(given.text, given.folder)?);
        Layout "layout" One Notation<Layout> "LAYOUT" in [Checked] needs [Printout] "How the printout is laid out; or shapes:POINT:CODES, such as shapes:corner:1,2,3,4, for a point and a code on each line [default: auto]"
            => spec.layout = Layout::parse(given.text)?;
    }
    Figure {
        Figure "figure" One Keyword<FigureKind> "NAME" in [Common] needs [Recursion] "What to draw [default: tiling]"
            => spec.figure = Keyword::parse(given.text)?;
        Level "level" One Number "L" in [Promise] needs [SeriesByLevel Recursion] "The board after L levels of recursion; 0 is the empty board"
            => spec.level = Some(integer(given.key.noun(), given.text, 0..=MAX_ORDER)?);
        ShowFaults "show-faults" Switch Switch "" in [Promise] needs [Printout] "Draw a wrong tiling from --from, with its bad cells marked"
            => spec.show_faults = values::switch(given.key, given.text)?;
        Variable "variable" One Notation "LETTER" in [Common SheetText] needs [Formula] "The letter for the order in split and induction, or the side in a tree [default: k, or n]"
            => spec.variable = Some(values::letter(given.key.noun(), given.text)?);
        Form "form" One Keyword<SideForm> "FORM" in [] needs [] "Sides as 2^k and 2^(k-1), as 2^(k+1) and 2^k, as numbers, or not at all; in a tree, down is n, n/2 [default: down; a tree's sizes]"
            => spec.form = Some(Keyword::parse(given.text)?);
        Braces "braces" Switch Switch "" in [] needs [] "Mark the sides of split and induction with braces"
            => spec.braces = values::switch(given.key, given.text)?;
        QuadrantNames "quadrant-names" Parts Text "A,B,C,D" in [] needs [] "Names for the quadrants of split and induction, in reading order"
            => spec.quadrant_names = Some(values::quadrant_names(given.items)?);
        Depth "depth" One Number "N" in [] needs [] "How many levels tree and rep-tile show"
            => spec.depth = Some(integer(given.key.noun(), given.text, 1..=MAX_ORDER)?);
    }
    Marks {
        Shade "shade" Many Cells "CELLS[=COLOR]" in [Marks] needs [ClearArgument] "Fill cells: 3,4 0,0,2x4 row:2 col:2-5 quadrant:tl hole tile:7 level:2 call stand-in next-call diagonal:3+1; or a whole pattern: checker, diagonal:3, checker@2"
            => spec.marks.set(given.key, given.items)?;
        Legend "legend" Switch Switch "" in [Marks] needs [ClearArgument Shades] "A key to the colours and labels of tiles, and to the shades and marks"
            => spec.legend = Some(values::switch(given.key, given.text)?);
        Names "names" Many Text "TEXT" in [Marks] needs [] "Names for the entries of the legend, and for --label-by; between commas, or repeat it"
            => spec.names = values::legend_names(given.items)?;
        Mark "mark" Many CellsAndText "CELLS=TEXT" in [Marks] needs [ClearArgument] "Text or mathematics in each cell; dot, cross and circle are signs"
            => spec.marks.set(given.key, given.items)?;
        Focus "focus" Many Cells "CELLS" in [Marks] needs [ClearArgument] "Everything else recedes"
            => spec.marks.set(given.key, given.items)?;
        Box "box" Many CellsAndText "CELLS[=TEXT]" in [Marks] needs [ClearArgument] "A heavy outline round the cells, with a label. This and other marks may start with a style: [blue, thin, dashed]"
            => spec.marks.set(given.key, given.items)?;
        Note "note" Many CellsAndText "CELLS=TEXT" in [Marks] needs [] "Text beside the board, with a leader to the cells"
            => spec.marks.set(given.key, given.items)?;
        Line "line" Many Cells "CELL CELL ..." in [Marks] needs [] "A path through the centres of cells"
            => spec.marks.set(given.key, given.items)?;
        Arrow "arrow" Many Cells "CELL CELL ..." in [Marks] needs [] "The same, with a head"
            => spec.marks.set(given.key, given.items)?;
        Cut "cut" Many Cells "POINT POINT ..." in [Marks] needs [] "A path along the grid's lines; a point is named as the cell whose corner nearest the origin it is"
            => spec.marks.set(given.key, given.items)?;
        Ellipsis "ellipsis" Many Cells "row:N|col:N" in [Marks] needs [ClearArgument] "A break in the board, with dots: that row or column stands for any number of them"
            => spec.marks.set(given.key, given.items)?;
        Tick "tick" Many CellsAndText "SIDE:N=TEXT" in [Marks] needs [] "A name for one row or column, on top, bottom, left or right"
            => spec.marks.set(given.key, given.items)?;
        Side "side" Many CellsAndText "SIDE[:FROM-TO]=TEXT" in [Marks] needs [] "A brace and a label along top, bottom, left or right, or along a part of it"
            => spec.marks.set(given.key, given.items)?;
        Gridlines "gridlines" One Keyword<Gridlines> "WHERE" in [Marks] needs [] "Where the lines between cells show [default: uncovered]"
            => spec.gridlines = Some(Keyword::parse(given.text)?);
    }
    Panels {
        Each "each" One Keyword<Each> "UNIT" in [Promise] needs [SeriesByLevel Recursion Stack] "One panel for each step, from step 0, the empty board"
            => spec.each = values::unless_none(given.text).map(Keyword::parse).transpose()?;
        Step "step" Parts Notation "N|last" in [Common] needs [Series] "Keep only this step, or these: 0-2,6,last"
            => spec.steps = Some(Steps::parse(given.text)?);
        Highlight "highlight" One Keyword<Highlight> "WHICH" in [] needs [] "Whether earlier tiles recede; plain drops the signs of the call too [default: new with --each, otherwise none]"
            => spec.highlight = Some(Keyword::parse(given.text)?);
        Sheet "sheet" Switch Switch "" in [Common Sheet] needs [Sheet] "All panels in one figure, with sub-captions"
            => spec.sheet = values::switch(given.key, given.text)?;
        Columns "columns" One Number "N" in [Common Sheet] needs [Sheet] "The panels in each row of a sheet"
            => spec.columns = Some(integer(given.key.noun(), given.text, 1..=4096)?);
        Subcaption "subcaption" Many Text "TEXT" in [Common SheetText] needs [] "Below each panel: auto, none, letters or a text; repeat it for one text each [default: auto]"
            => spec.subcaptions = values::subcaptions(given.items)?;
        FirstLetter "first-letter" One Notation "LETTER" in [Common Sheet] needs [Subcaptions] "The letter of the first sub-caption [default: a]"
            => spec.first_letter = Some(values::letter(given.key.noun(), given.text)?);
        Animate "animate" Switch Switch "" in [Common Sheet] needs [Frames] "All panels as frames of one SVG or PNG; .gif and .html imply it"
            => spec.animate = values::switch(given.key, given.text)?;
        Delay "delay" One Number "MS" in [Common Sheet] needs [Animation] "Milliseconds for each frame; the last is held longer [default: 800; 250 above 32 frames]"
            => spec.delay = Some(integer(given.key.noun(), given.text, 10..=60_000)?);
    }
    Calls {
        Beside "beside" Parts Notation "LIST" in [Calls Promise] needs [Recursion Stack] "Panes beside a series of calls or tiles: code, stack"
            => spec.beside = values::panes(given.text)?;
        Code "code" One Input "FILE" in [Calls] needs [Calls] "Your own listing for the code pane; comments that end in @enter, @lay, @return, @tl, @tr, @bl or @br light their lines"
            => spec.code = Some(CodeSource::File(values::path(given.key, given.text, given.folder)?));
        Call "call" One Text "TEXT" in [Calls] needs [Calls] "How a call is written [default: tile({tr}, {tc}, {dr}, {dc}, {size})]"
            => spec.call = Some(CallText::parse(&values::words(given.key.noun(), given.text)?)?);
        Base "base" One Keyword<Base> "SIDE" in [Calls] needs [Calls] "The side of the smallest calls; at 1 they only enter and return [default: 2]"
            => spec.base = Keyword::parse(given.text)?;
    }
    Text {
        Labels "labels" One Keyword<Labels> "WHERE" in [] needs [] "Tile numbers; auto shows them while they are legible [default: auto]"
            => spec.labels = Keyword::parse(given.text)?;
        LabelBy "label-by" One Keyword<LabelBy> "WHAT" in [] needs [Recursion Labels] "What the label of a tile tells [default: number]"
            => spec.label_by = Keyword::parse(given.text)?;
        Axes "axes" Switch Switch "" in [] needs [] "Coordinates on the edges"
            => spec.axes = values::switch(given.key, given.text)?;
        Caption "caption" One Text "TEXT" in [Common SheetText] needs [] "A caption, with placeholders and $...$ mathematics"
            => spec.caption = Some(values::words(given.key.noun(), given.text)?).filter(|text| !text.is_empty());
        Alt "alt" One Text "TEXT" in [Common SheetText] needs [] "A description for those who cannot see the figure [default: generated]"
            => spec.alt = Some(values::words(msg!("alt text"), given.text)?);
        Lang "lang" One Keyword<Language> "LANGUAGE" in [Common SheetText] needs [] "The language of the words that tromino adds; as a flag, of its messages too [default: en]"
            => spec.language = Keyword::parse(given.text)?;
        Font "font" One Input "FILE" in [Common SheetText] needs [Text] "A TrueType or OpenType font to use first"
            => spec.font = Some(values::path(given.key, given.text, given.folder)?);
    }
    Style {
        Theme "theme" One Input "NAME|FILE" in [Common SheetText] needs [] "A theme that `tromino themes` lists, or a TOML file [default: textbook]"
            => spec.theme = Some(values::theme(given.text, given.folder)?);
        Palette "palette" Parts Notation "NAME|COLORS" in [Colors] needs [] "A palette that `tromino themes` lists, or CSS colours between commas"
            => spec.palette = Some(Palette::parse(given.text)?);
        ColorBy "color-by" One Keyword<ColorBy> "RULE" in [Colors] needs [Recursion Fills] "What decides a tile's colour [default: neighbors]"
            => spec.color_by = Some(Keyword::parse(given.text)?);
        Background "background" One Notation "COLOR" in [Common Sheet] needs [] "A CSS colour, or none"
            => spec.background = Some(Color::parse_optional(given.text)?);
        FontSize "font-size" One Length "LENGTH" in [Common Sheet] needs [Text] "The size of captions, notes, axes and tile numbers"
            => spec.font_size = Some(values::length(given.key.noun(), given.text, 1.0)?);
        LineWidth "line-width" One Length "LENGTH" in [Common Sheet] needs [] "The outline of a tile; other lines keep their ratio to it"
            => spec.line_width = Some(values::length(given.key.noun(), given.text, 0.01)?);
    }
    Output {
        Output "output" Many Output "PATH" in [Common Sheet] needs [] "Where to write; may repeat; the extension picks the format; - is standard output"
            => spec.outputs = values::outputs(given.items)?;
        Format "format" One Keyword<Format> "FORMAT" in [Common Sheet] needs [] "The format, whatever the extension"
            => spec.format = Some(Keyword::parse(given.text)?);
        Cell "cell" One Length "LENGTH" in [Common Sheet] needs [] "The side of a cell, in px (or a bare number), pt, mm, cm or in"
            => (spec.cell, spec.width) = (Some(values::length(given.key.noun(), given.text, 0.001)?), None);
        Width "width" One Length "LENGTH" in [Common Sheet] needs [] "The width of the whole figure, instead of --cell"
            => (spec.width, spec.cell) = (Some(values::length(given.key.noun(), given.text, 1.0)?), None);
        Margin "margin" One Length "LENGTH" in [Common Sheet] needs [] "The space around the figure"
            => spec.margin = Some(values::length(given.key.noun(), given.text, 0.0)?);
        Dpi "dpi" One Number "N" in [Common Sheet] needs [Pixels] "A PNG or GIF has length * dpi / 96 pixels [default: 96]"
            => spec.dpi = Some(values::dpi(given.text)?);
        SvgLayout "svg-layout" One Keyword<SvgLayout> "LAYOUT" in [Colors Sheet] needs [Vectors] "In SVG and PDF, one polygon for each tile, or shared blocks; auto is tiles up to order 6 [default: auto]"
            => spec.svg_layout = Keyword::parse(given.text)?;
    }
}
