//! What to draw. Flags, manifests and the library all fill one [`Spec`].

mod board_picture;
mod board_values;
mod choices;
mod inputs;
mod key;
mod keys;
pub(crate) mod marks;
mod pairs;
mod settings;
mod snippet;
mod source;
mod steps;
pub(crate) mod values;

use std::path::PathBuf;
use std::sync::LazyLock;

pub(crate) use self::board_picture::BoardPicture;
pub(crate) use self::board_values::{BoardChoice, Hole, Tilings};
pub(crate) use self::choices::*;
pub(crate) use self::inputs::Inputs;
pub use self::key::{Arity, ValueKind};
pub(crate) use self::key::{Group, Need, Section};
pub(crate) use self::keys::Key;
pub(crate) use self::pairs::{Pair, Tree};
pub(crate) use self::settings::{PanelSpec, Setting, Settings};
pub(crate) use self::snippet::Snippet;
#[cfg(feature = "cli")]
pub(crate) use self::source::SourceLine;
pub(crate) use self::steps::Steps;
use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::base::monitor::Monitor;
use crate::base::wording::Language;
use crate::board::{Naming, Origin, Rectangle};
use crate::graphics::Format;
use crate::graphics::color::Color;
use crate::graphics::units::{Length, Unit};
use crate::piece::{Pieces, Turns};
use crate::style::{ColorBy, Palette};
use crate::tiling::{Base, CallText, Numbering};

/// What to draw: a board, a figure and a style.
///
/// The commonest options have methods of their own, and [`Spec::set`] takes any long option of
/// `tromino draw`.
///
/// ```
/// let spec = tromino::Spec::new().order(4).hole(5, 9).set("color-by", "level")?;
/// # Ok::<(), tromino::Error>(())
/// ```
// Each field has been checked on its own; how they go together is checked by `job`.
#[derive(Debug, Clone, Default)]
pub struct Spec {
    /// `--order` and `--size`, as rows and columns; empty if neither was given.
    pub(crate) sizes: Vec<(u32, u32)>,
    /// Never set together with `sizes`.
    pub(crate) board: Option<BoardChoice>,
    /// `None` leaves the hole to the default; an empty list is `--hole none`.
    pub(crate) holes: Option<Vec<Hole>>,
    /// `--pieces` and `--turns` as given, and what they make together.
    pub(crate) piece_list: Option<String>,
    pub(crate) turns: Option<Turns>,
    pub(crate) pieces: Pieces,
    /// Whether the two make no pieces, which [`Spec::validate`] reports.
    pub(crate) has_bad_pieces: bool,
    pub(crate) tilings: Tilings,
    pub(crate) distinct: bool,
    pub(crate) effort: Option<u32>,
    pub(crate) seed: Option<u64>,
    pub(crate) count: Option<u64>,
    pub(crate) naming: Naming,
    pub(crate) numbering: Numbering,
    pub(crate) window: Option<NamedWindow>,
    pub(crate) from: Option<Source>,
    pub(crate) layout: crate::import::Layout,
    pub(crate) show_faults: bool,

    pub(crate) figure: FigureKind,
    pub(crate) level: Option<u32>,
    pub(crate) each: Option<Each>,
    pub(crate) steps: Option<Steps>,
    pub(crate) highlight: Option<Highlight>,
    pub(crate) sheet: bool,
    /// The panels that `[[panel]]` tables declare.
    pub(crate) panels: Vec<PanelSpec>,
    pub(crate) columns: Option<u32>,
    pub(crate) subcaptions: Subcaptions,
    /// An ASCII letter, in either case.
    pub(crate) first_letter: Option<char>,
    pub(crate) animate: bool,
    pub(crate) delay: Option<u32>,
    pub(crate) labels: Labels,
    pub(crate) label_by: LabelBy,
    pub(crate) axes: bool,
    pub(crate) caption: Option<String>,
    pub(crate) alt: Option<String>,
    pub(crate) language: Language,
    /// An ASCII letter.
    pub(crate) variable: Option<char>,
    pub(crate) form: Option<SideForm>,
    pub(crate) braces: bool,
    /// In reading order.
    pub(crate) quadrant_names: Option<[String; 4]>,
    /// The levels that `tree` and `rep-tile` show, from 1.
    pub(crate) depth: Option<u32>,

    /// Whether the figure is one of a LaTeX document, and so is for paper whatever its size.
    pub(crate) is_typeset: bool,

    pub(crate) base: Base,
    pub(crate) call: Option<CallText>,
    pub(crate) beside: Vec<Pane>,
    pub(crate) code: Option<CodeSource>,

    pub(crate) marks: marks::GivenMarks,
    pub(crate) legend: Option<bool>,
    /// For the entries of the legend, in order. An empty one leaves its entry as it is.
    pub(crate) names: Vec<String>,
    pub(crate) gridlines: Option<marks::Gridlines>,

    pub(crate) theme: Option<ThemeChoice>,
    pub(crate) palette: Option<Palette>,
    pub(crate) color_by: Option<ColorBy>,
    /// The inner `None` is `--background none`.
    pub(crate) background: Option<Option<Color>>,
    pub(crate) font: Option<PathBuf>,
    /// A font that was handed over in memory; never set together with `font`.
    pub(crate) font_bytes: Option<std::sync::Arc<[u8]>>,
    pub(crate) font_size: Option<Length>,
    pub(crate) line_width: Option<Length>,
    /// Never set together with `width`.
    pub(crate) cell: Option<Length>,
    pub(crate) width: Option<Length>,
    pub(crate) margin: Option<Length>,
    pub(crate) dpi: Option<f64>,
    pub(crate) svg_layout: SvgLayout,
    pub(crate) format: Option<Format>,
    /// As written, with their placeholders; `-` is standard output.
    pub(crate) outputs: Vec<String>,

    pub(crate) monitor: Monitor,
    /// What the other figures of a build have read already.
    pub(crate) inputs: Inputs,
    /// The keys that were given, other than as defaults, for warnings and errors.
    pub(crate) given: Vec<Key>,
    /// What to tell of the defaults that were not taken up.
    pub(crate) notes: Vec<Message>,
    /// The board given to [`Spec::board`], whose hole must stay put when the naming changes.
    pub(crate) exact_board: Option<Rectangle>,
    /// What [`Spec::order`] could not store; [`Spec::validate`] reports it.
    pub(crate) bad_order: Option<u32>,
}

impl Spec {
    /// Reports the bad values that were given to methods which cannot fail.
    pub(crate) fn validate(&self) -> Result<()> {
        if let Some(order) = self.bad_order {
            values::orders(&order.to_string())?;
        }
        for &(rows, cols) in &self.sizes {
            Rectangle::new(rows, cols, None)?;
        }
        if self.has_bad_pieces {
            self.parse_pieces().map_err(|error| error.about([Key::Pieces]))?;
        }
        self.caption.iter().try_for_each(|text| values::words(Key::Caption.noun(), text).map(drop))
    }

    pub(crate) fn is_given(&self, key: Key) -> bool {
        self.given.contains(&key)
    }

    /// The one step or level that is shown, if only one is.
    pub(crate) fn only_step(&self) -> Option<u64> {
        self.steps.as_ref().map_or(self.level.map(u64::from), Steps::only)
    }

    /// Whether new tiles stand out, if `--highlight` says.
    pub(crate) fn emphasis(&self) -> Option<bool> {
        self.highlight.map(|highlight| highlight == Highlight::New)
    }

    /// What the author calls the `index`-th entry of the legend.
    pub(crate) fn name(&self, index: usize) -> Option<&str> {
        self.names.get(index).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// Whether the figure has a size in a physical unit.
    pub(crate) fn is_physical(&self) -> bool {
        self.is_typeset || self.width.or(self.cell).is_some_and(|length| length.unit != Unit::Pixel)
    }

    pub(crate) fn call_text(&self) -> &CallText {
        static USUAL: LazyLock<CallText> = LazyLock::new(CallText::default);
        self.call.as_ref().unwrap_or_else(|| &USUAL)
    }

    /// Makes `error` name the options that the user gave ahead of any others.
    pub(crate) fn blame(&self, error: Error) -> Error {
        error.preferring(|name| self.given.iter().any(|key| key.name == name))
    }

    /// Takes back `key`, if it is one that a panel may decline to inherit.
    pub(crate) fn forget(&mut self, key: Key) {
        let usual = Self::default();
        match key {
            Key::Order | Key::Size => self.sizes.clear(),
            Key::Board => self.board = None,
            Key::Hole => (self.holes, self.exact_board) = (None, None),
            Key::Pieces => (self.piece_list, self.pieces) = (None, usual.pieces),
            Key::Turns => (self.turns, self.pieces) = (None, usual.pieces),
            Key::Tilings => self.tilings = usual.tilings,
            Key::Seed => self.seed = None,
            Key::Count => self.count = None,
            Key::Visit => self.numbering.visit = usual.numbering.visit,
            Key::Numbering => self.numbering.scheme = usual.numbering.scheme,
            Key::Window => self.window = None,
            Key::From => self.from = None,
            Key::Level => self.level = None,
            Key::ShowFaults => self.show_faults = false,
            Key::Each => self.each = None,
            Key::Step => self.steps = None,
            Key::Beside => self.beside.clear(),
            Key::ColorBy => self.color_by = None,
            Key::LabelBy => self.label_by = usual.label_by,
            _ => {}
        }
    }

    pub(crate) fn set_sizes(&mut self, sizes: Vec<(u32, u32)>) {
        (self.sizes, self.board, self.bad_order) = (sizes, None, None);
    }

    fn set_board(&mut self, board: BoardChoice) {
        self.set_sizes(Vec::new());
        self.board = Some(board);
    }

    /// A list may be good only under turns that are given later, so `validate` judges the two.
    fn set_pieces(&mut self, list: Option<String>, turns: Option<Turns>) -> Result<()> {
        list.iter().try_for_each(|list| Pieces::parse(list, Turns::None).map(drop))?;
        (self.piece_list, self.turns) = (list, turns);
        let pieces = self.parse_pieces();
        (self.has_bad_pieces, self.pieces) = (pieces.is_err(), pieces.unwrap_or_default());
        Ok(())
    }

    /// Whether the board is a picture that lays tiles, or a file that may hold one.
    pub(crate) fn may_have_typed_tiles(&self) -> bool {
        match &self.board {
            Some(BoardChoice::Picture(picture)) => !picture.laid.is_empty(),
            Some(BoardChoice::File(_)) => true,
            Some(BoardChoice::Members(_)) | None => false,
        }
    }

    fn parse_pieces(&self) -> Result<Pieces> {
        Pieces::parse(self.piece_list.as_deref().unwrap_or("L"), self.turns.unwrap_or_default())
    }

    /// Drops the holes that were meant for another board, before a later layer gives `board`.
    pub(crate) fn forget_holes(&mut self) {
        (self.holes, self.exact_board, self.count) = (None, None, None);
        self.seed.take_if(|_| !matches!(self.tilings, Tilings::Random(_)));
        self.given.retain(|key| !key.is_in(&[Group::Holes]));
    }

    pub(crate) fn set_holes(&mut self, holes: Vec<Hole>) {
        (self.holes, self.exact_board) = (Some(holes), None);
    }

    pub(crate) fn set_naming(&mut self, naming: Naming) {
        self.naming = naming;
        let Some(board) = self.exact_board else { return };
        let named = board.hole().map(|hole| {
            let (row, col) = (naming.row(hole.row, board.rows()), naming.col(hole.col));
            match naming.origin {
                Origin::TopLeft => Hole::At(row.into(), col.into()),
                Origin::BottomLeft => Hole::At(col.into(), row.into()),
            }
        });
        self.holes = Some(named.into_iter().collect());
    }
}
