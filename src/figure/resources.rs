//! What all the panels of a job are drawn with.

use std::sync::{Arc, OnceLock};

use super::board::{BadCells, LabelSet};
use super::words::Words;
use crate::base::error::Result;
use crate::graphics::geometry::PIXELS_PER_INCH;
use crate::spec::{Labels, Spec, ThemeChoice};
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
    /// A job imports one tiling at most, so its labels are set once; or why they cannot be.
    imported_labels: OnceLock<Result<Arc<LabelSet>>>,
}

impl Resources {
    pub fn new(spec: &Spec) -> Result<Self> {
        let theme = match &spec.theme {
            Some(ThemeChoice::File(path)) => {
                let theme = spec.inputs.file(path, (), || Theme::from_file(path));
                theme.map_err(|error| error.about(&["theme"]))?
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
        let open = || Fonts::new(spec.font.as_deref()).map(Arc::new);
        let fonts = match (&spec.font, &spec.font_bytes) {
            (Some(path), _) => spec.inputs.file(path, (), open),
            (None, Some(bytes)) => Fonts::of_bytes(bytes).map(Arc::new),
            (None, None) => open(),
        };
        Ok(Self {
            spec: spec.clone(),
            look,
            fonts: fonts.map_err(|error| error.about(&["font"]))?,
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
        let set = || LabelSet::new(&self.fonts, tiling, faults).map(Arc::new);
        let Some(labels) = tiling.own_labels() else { return set().map(Some) };
        let shared = || {
            // The tiling is kept with the set, so that no other labels can come to have its address.
            let recipe = (std::ptr::from_ref(labels), &self.spec.font, faults.count());
            self.spec.inputs.made(recipe, || Ok((set()?, tiling.clone()))).map(|(set, _)| set)
        };
        match self.imported_labels.get_or_init(shared) {
            Ok(set) => Ok(Some(set.clone())),
            Err(_) if self.spec.labels == Labels::Auto => Ok(None),
            Err(_) => set().map(Some),
        }
    }

    /// Why labels that would have been shown were left out.
    pub(super) fn label_warning(&self) -> Option<String> {
        let error = self.imported_labels.get()?.as_ref().err()?;
        Some(format!("the labels are left out: {}; --font FILE would show them", error.message()))
    }
}
