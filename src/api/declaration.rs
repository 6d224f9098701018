//! A spec, with where it was declared and which files it may touch.

use std::path::{Path, PathBuf};

use super::root::Root;
use crate::base::error::{Error, Result};
use crate::job::Job;
use crate::spec::{BoardChoice, CodeSource, Key, Settings, Source, Spec, ThemeChoice};

#[derive(Debug, Clone, Default)]
pub(crate) struct Declaration {
    pub spec: Spec,
    /// What the outputs are relative to.
    pub folder: PathBuf,
    pub root: Option<Root>,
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
        let (applicable, notes) = defaults.applicable(&self.settings, &spec_with(defaults)?);
        self.spec = Spec { notes, ..spec_with(&applicable)? };
        if self.spec.reads_stdin() {
            let error = error!(InvalidOption, "a declared figure cannot read standard input";
                hint: "save the tiling in a file");
            return Err(self.blame_key(Key::From, error));
        }
        Ok(())
    }

    /// The files that drawing reads.
    #[cfg(feature = "cli")]
    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        let panels = self.spec.panels.iter().map(|panel| &panel.own);
        [&self.spec].into_iter().chain(panels).flat_map(Self::inputs_of).map(|(_, path)| path)
    }

    /// The files that `spec` reads, each with the key that names it.
    fn inputs_of(spec: &Spec) -> impl Iterator<Item = (Key, &Path)> {
        let from = match &spec.from {
            Some(Source::File(path)) => Some((Key::From, path.as_path())),
            _ => None,
        };
        let theme = match &spec.theme {
            Some(ThemeChoice::File(path)) => Some((Key::Theme, path.as_path())),
            _ => None,
        };
        let board = match &spec.board {
            Some(BoardChoice::File(path)) => Some((Key::Board, path.as_path())),
            _ => None,
        };
        let code = match &spec.code {
            Some(CodeSource::File(path)) => Some((Key::Code, path.as_path())),
            _ => None,
        };
        [from, board, theme, code, spec.font.as_deref().map(|path| (Key::Font, path))]
            .into_iter()
            .flatten()
    }

    pub fn confine_inputs(&self) -> Result<()> {
        let Some(root) = &self.root else { return Ok(()) };
        let panels = self.spec.panels.iter().map(|panel| (&panel.own, &panel.table));
        for (spec, table) in panels.chain([(&self.spec, &self.settings)]) {
            for (key, path) in Self::inputs_of(spec) {
                root.confine(path).map_err(|error| table.blame(error.about([key])))?;
            }
        }
        Ok(())
    }

    /// Reads the inputs, if they are under the root.
    pub fn job(&self) -> Result<Job> {
        self.confine_inputs()?;
        Job::new(&self.spec).map_err(|error| self.blame(error))
    }

    /// Makes `error` show the line of the key that it is about, or else the figure's.
    pub fn blame(&self, error: Error) -> Error {
        self.settings.blame(error)
    }

    pub fn blame_key(&self, key: Key, error: Error) -> Error {
        self.settings.blame_key(key, error)
    }
}
