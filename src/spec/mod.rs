//! What to draw. Flags, manifests and the library all fill one [`Spec`].

mod choices;
mod keys;
pub(crate) mod marks;
mod settings;
mod snippet;
pub(crate) mod values;
mod wording;

use std::path::PathBuf;

pub(crate) use self::choices::*;
#[cfg(feature = "cli")]
pub(crate) use self::keys::Section;
pub(crate) use self::keys::{Arity, KEYS, Key};
pub(crate) use self::settings::{Setting, Settings};
pub(crate) use self::snippet::{Snippet, SourceLine};
pub(crate) use self::wording::Wording;
use crate::base::error::Result;
use crate::board::{Naming, Origin, Rectangle};
use crate::graphics::Format;
use crate::graphics::color::Color;
use crate::graphics::units::Length;
use crate::style::{ColorBy, Palette};
use crate::tiling::Numbering;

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
    pub(crate) holes: Option<Holes>,
    pub(crate) seed: Option<u64>,
    pub(crate) count: Option<u64>,
    pub(crate) naming: Naming,
    pub(crate) numbering: Numbering,
    pub(crate) window: Option<NamedWindow>,
    pub(crate) from: Option<Source>,
    pub(crate) show_faults: bool,

    pub(crate) figure: FigureKind,
    pub(crate) level: Option<u32>,
    pub(crate) each: Option<Each>,
    pub(crate) step: Option<u64>,
    pub(crate) highlight: Option<Highlight>,
    pub(crate) sheet: bool,
    pub(crate) columns: Option<u32>,
    pub(crate) subcaptions: Subcaptions,
    /// An ASCII letter, in either case.
    pub(crate) first_letter: Option<char>,
    pub(crate) animate: bool,
    pub(crate) delay: Option<u32>,
    pub(crate) labels: Labels,
    pub(crate) axes: bool,
    pub(crate) caption: Option<String>,
    pub(crate) alt: Option<String>,
    pub(crate) language: Language,
    /// An ASCII letter.
    pub(crate) variable: Option<char>,
    pub(crate) form: SideForm,
    pub(crate) braces: bool,
    /// In reading order.
    pub(crate) quadrant_names: Option<[String; 4]>,
    /// The levels that `tree` and `rep-tile` show, from 1.
    pub(crate) depth: Option<u32>,

    pub(crate) marks: marks::GivenMarks,
    pub(crate) legend: bool,
    pub(crate) gridlines: Option<marks::Gridlines>,

    pub(crate) theme: Option<ThemeChoice>,
    pub(crate) palette: Option<Palette>,
    pub(crate) color_by: Option<ColorBy>,
    /// The inner `None` is `--background none`.
    pub(crate) background: Option<Option<Color>>,
    pub(crate) font: Option<PathBuf>,
    /// Never set together with `width`.
    pub(crate) cell: Option<Length>,
    pub(crate) width: Option<Length>,
    pub(crate) margin: Option<Length>,
    pub(crate) dpi: Option<f64>,
    pub(crate) svg_layout: SvgLayout,
    pub(crate) format: Option<Format>,
    /// As written, with their placeholders; `-` is standard output.
    pub(crate) outputs: Vec<String>,

    /// The keys that were given, other than as defaults, for warnings and errors.
    pub(crate) given: Vec<&'static str>,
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
        self.caption.iter().try_for_each(|caption| values::words("caption", caption).map(drop))
    }

    /// Records that `key` was given last, in place of its rival.
    pub(crate) fn note_given(&mut self, key: &'static str) {
        let rivals = settings::RIVALS.iter().find(|rivals| rivals.contains(&key));
        self.given.retain(|other| *other != key && !rivals.is_some_and(|it| it.contains(other)));
        self.given.push(key);
    }

    pub(crate) fn is_given(&self, key: &str) -> bool {
        self.given.contains(&key)
    }

    pub(crate) fn set_sizes(&mut self, sizes: Vec<(u32, u32)>) {
        (self.sizes, self.bad_order) = (sizes, None);
    }

    pub(crate) fn set_holes(&mut self, holes: Holes) {
        (self.holes, self.exact_board) = (Some(holes), None);
    }

    pub(crate) fn set_naming(&mut self, naming: Naming) {
        self.naming = naming;
        let Some(board) = self.exact_board else { return };
        self.holes = Some(board.hole().map_or(Holes::None, |hole| {
            let (row, col) = (naming.row(hole.row, board.rows()), naming.col(hole.col));
            match naming.origin {
                Origin::TopLeft => Holes::At(row.into(), col.into()),
                Origin::BottomLeft => Holes::At(col.into(), row.into()),
            }
        }));
    }
}
