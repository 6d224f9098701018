//! What all the panels of a job are drawn with.

use std::sync::{Arc, OnceLock};

use super::board::{BadCells, LabelSet};
use super::panes::{CodeLine, Listing};
use super::words::Words;
use crate::base::error::Result;
use crate::base::warning::{Warning, WarningKind};
use crate::graphics::geometry::PIXELS_PER_INCH;
use crate::spec::Key;
use crate::spec::{CodeSource, LabelBy, Labels, Pane, Settings, Spec, ThemeChoice};
use crate::style::{ColorBy, Look, Palette, Theme};
use crate::text::Fonts;
use crate::tiling::Covering;

pub(crate) struct Resources {
    pub spec: Spec,
    /// The theme, with the options that override it.
    pub look: Look,
    pub fonts: Arc<Fonts>,
    pub words: &'static Words,
    /// A device pixel, in CSS pixels.
    pub pixel: f64,
    /// The author's listing, if a code pane shows it.
    pub(super) listing: Option<Arc<Listing>>,
    /// The lines of the code pane, which are the same at every step.
    pub(super) code_lines: OnceLock<Result<Vec<CodeLine>>>,
    /// A job imports one tiling at most, so its labels are set once; or why they cannot be.
    imported_labels: OnceLock<Result<Arc<LabelSet>>>,
}

impl Resources {
    pub fn new(spec: &Spec) -> Result<Self> {
        let theme = match &spec.theme {
            Some(ThemeChoice::File(path)) => {
                let theme = spec.inputs.file(path, (), || Theme::from_file(path));
                theme.map_err(|error| error.about([Key::Theme]))?
            }
            Some(ThemeChoice::Loaded(theme)) => theme.clone(),
            None => Theme::default(),
        };
        let mut look = theme.look().clone();
        look.color_by = spec.color_by.unwrap_or(look.color_by);
        if let Some(palette) = &spec.palette {
            look.palette = palette.clone();
        } else if look.color_by != ColorBy::Neighbors
            && look.palette.colors.is_empty()
            && !look.is_line_art()
        {
            // A colouring that was asked for must show, even in a theme with no colours.
            look.palette = Palette::parse("greys")?;
        }
        if let Some(background) = spec.background {
            look.set_background(background);
        }
        if spec.is_physical() {
            look.suit_press();
        }
        // Whoever says what labels tell wants to see them.
        let is_labelled = spec.label_by != LabelBy::Number && spec.labels == Labels::Auto;
        let open = || Fonts::new(spec.font.as_deref()).map(Arc::new);
        let fonts = match (&spec.font, &spec.font_bytes) {
            (Some(path), _) => spec.inputs.file(path, (), open),
            (None, Some(bytes)) => Fonts::of_bytes(bytes).map(Arc::new),
            (None, None) => open(),
        };
        let listing = match spec.code.as_ref().filter(|_| spec.beside.contains(&Pane::Code)) {
            Some(CodeSource::File(path)) => {
                Some(spec.inputs.file(path, (), || Listing::from_file(path).map(Arc::new)))
            }
            Some(CodeSource::Text(text)) => Some(Listing::parse(text).map(Arc::new)),
            None => None,
        };
        Ok(Self {
            listing: listing.transpose().map_err(|error| error.about([Key::Code]))?,
            code_lines: OnceLock::new(),
            spec: Spec {
                labels: if is_labelled { Labels::Tile } else { spec.labels },
                ..spec.clone()
            },
            look,
            fonts: fonts.map_err(|error| error.about([Key::Font]))?,
            words: Words::of(spec.language),
            pixel: spec.dpi.map_or(1.0, |dpi| PIXELS_PER_INCH / dpi),
            imported_labels: OnceLock::new(),
        })
    }

    /// `None` if the labels were not asked for and no font has them.
    pub(super) fn label_set(
        &self,
        tiling: &Covering,
        faults: &BadCells,
    ) -> Result<Option<Arc<LabelSet>>> {
        let set = || LabelSet::new(self, tiling, faults).map(Arc::new);
        let labels = tiling.own_labels_key().filter(|_| self.spec.label_by == LabelBy::Number);
        let Some(labels) = labels else { return set().map(Some) };
        let shared =
            || self.spec.inputs.made((labels, self.spec.font.clone(), faults.count()), set);
        match self.imported_labels.get_or_init(shared) {
            Ok(set) => Ok(Some(set.clone())),
            Err(_) if self.spec.labels == Labels::Auto => Ok(None),
            Err(_) => set().map(Some),
        }
    }

    /// What may disappoint in the files that were read.
    pub(super) fn warnings(&self) -> Vec<Warning> {
        self.label_warning()
            .into_iter()
            .chain(self.listing.iter().flat_map(|it| it.warnings()))
            .collect()
    }

    /// Why labels that would have been shown were left out.
    fn label_warning(&self) -> Option<Warning> {
        let error = self.imported_labels.get()?.as_ref().err()?;
        let message = msg!(
            "the labels are left out: {cause}; {--font=FILE} would show them",
            cause = error.cause()
        );
        Some(Warning::new(WarningKind::MissingGlyphs, message))
    }
}

/// What a `[[panel]]` table gives the panels that it makes.
pub(crate) struct PanelStyle {
    pub resources: Resources,
    pub table: Settings,
}

impl std::fmt::Debug for PanelStyle {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.debug_struct("PanelStyle").field("table", &self.table).finish_non_exhaustive()
    }
}
