//! A spec, with where it was declared and which files it may touch.

use std::path::{Path, PathBuf};

use super::root::Root;
use crate::base::error::{Error, Result};
use crate::job::Job;
use crate::spec::{BoardChoice, Settings, Source, SourceLine, Spec, ThemeChoice};

#[derive(Debug, Clone, Default)]
pub(crate) struct Declaration {
    pub spec: Spec,
    /// What the outputs are relative to.
    pub folder: PathBuf,
    pub root: Option<Root>,
    /// Where the declaration starts.
    pub place: Option<SourceLine>,
    /// The figure's own keys, if it was declared in a file.
    pub settings: Settings,
}

impl Spec {
    pub(crate) fn reads_stdin(&self) -> bool {
        matches!(&self.from, Some(Source::File(path)) if path == Path::new("-"))
            || self.panels.iter().any(|panel| panel.own.reads_stdin())
    }
}

impl Declaration {
    /// Makes the spec of a declared figure: those `defaults` that apply, then its own keys.
    /// The paths of the defaults are relative to `defaults_folder`.
    pub fn fill(&mut self, defaults: &Settings, defaults_folder: &Path) -> Result<()> {
        let spec_with = |defaults: &Settings| -> Result<Spec> {
            let mut spec = Spec { inputs: self.spec.inputs.clone(), ..Spec::new() };
            defaults.apply(&mut spec, defaults_folder)?;
            // A default is meant for all figures, so one that has no effect is no mistake.
            spec.given.clear();
            self.settings.apply(&mut spec, &self.folder).map(|()| spec)
        };
        self.spec = spec_with(&defaults.applicable(&self.settings, &spec_with(defaults)?))?;
        if self.spec.reads_stdin() {
            let error = Error::option("a declared figure cannot read standard input");
            return Err(self.blame_key("from", error.with_hint("save the tiling in a file")));
        }
        Ok(())
    }

    /// `remark`, after the figure's place.
    pub fn about(&self, remark: &str) -> String {
        self.place.as_ref().map_or_else(|| remark.to_owned(), |place| format!("{place}: {remark}"))
    }

    /// The files that drawing reads, each with the key that names it.
    pub fn inputs(&self) -> impl Iterator<Item = (&'static str, &Path)> {
        let panels = self.spec.panels.iter().map(|panel| &panel.own);
        [&self.spec].into_iter().chain(panels).flat_map(Self::inputs_of)
    }

    fn inputs_of(spec: &Spec) -> impl Iterator<Item = (&'static str, &Path)> {
        let from = match &spec.from {
            Some(Source::File(path)) => Some(("from", path.as_path())),
            _ => None,
        };
        let theme = match &spec.theme {
            Some(ThemeChoice::File(path)) => Some(("theme", path.as_path())),
            _ => None,
        };
        let board = match &spec.board {
            Some(BoardChoice::File(path)) => Some(("board", path.as_path())),
            _ => None,
        };
        [from, board, theme, spec.font.as_deref().map(|path| ("font", path))].into_iter().flatten()
    }

    pub fn confine_inputs(&self) -> Result<()> {
        let Some(root) = &self.root else { return Ok(()) };
        for panel in &self.spec.panels {
            let confine = |(key, path)| root.confine(path).map_err(|error| error.about(&[key]));
            Self::inputs_of(&panel.own)
                .try_for_each(confine)
                .map_err(|error| panel.table.blame(error))?;
        }
        Self::inputs_of(&self.spec).try_for_each(|(key, path)| {
            root.confine(path).map_err(|error| self.blame_key(key, error))
        })
    }

    /// Reads the inputs, if they are under the root.
    pub fn job(&self) -> Result<Job> {
        self.confine_inputs()?;
        Job::new(&self.spec).map_err(|error| self.blame(error))
    }

    /// Makes `error` show the line of the key that it is about, or else the figure's.
    pub fn blame(&self, error: Error) -> Error {
        let key = error.keys().iter().copied().find(|key| self.settings.get(key).is_some());
        self.blame_key(key.unwrap_or_default(), error)
    }

    pub fn blame_key(&self, key: &str, error: Error) -> Error {
        match (self.settings.get(key), &self.place) {
            (Some(setting), _) => setting.blame(error),
            (None, Some(place)) => place.blame(error),
            (None, None) => error,
        }
    }
}
