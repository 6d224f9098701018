//! The public [`Block`].

use std::path::{Path, PathBuf};

use super::Drawing;
use super::declaration::Declaration;
use super::root::Root;
use super::source::SourceFile;
use super::value::{Value, unplaced};
use super::web::{Looks, WebFigure};
use crate::base::error::{Error, Result};
use crate::spec::{Key, Pair, Settings, Snippet, Spec};

/// The TOML of one figure, as a document holds it: with its place, and the files that it may read.
///
/// ```
/// let block = tromino::Block::new("order = 2\nhole = [9, 9]").at("notes.md", 40).root(".");
/// assert_eq!(block.draw().unwrap_err().line(), Some(41));
/// ```
#[derive(Debug, Clone)]
pub struct Block {
    keys: Keys,
    place: Option<(String, usize)>,
    folder: PathBuf,
    root: Option<PathBuf>,
    defaults: Option<Box<Self>>,
}

#[derive(Debug, Clone)]
enum Keys {
    Toml(String),
    Pairs(Vec<Pair>),
}

impl Block {
    /// A block whose keys are the long options of `tromino draw`. Nothing is read yet.
    pub fn new(toml: impl Into<String>) -> Self {
        Self::of(Keys::Toml(toml.into()))
    }

    /// The same from a program, which then need not write TOML. Errors show no line.
    ///
    /// ```
    /// use tromino::{Block, Value};
    ///
    /// let hole = Value::List(vec![Value::Integer(0), Value::Integer(1)]);
    /// let block = Block::from_pairs([("hole".to_owned(), hole)]);
    /// assert_eq!(block.get("hole")?, Some(vec!["0,1".to_owned()]));
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn from_pairs(pairs: impl IntoIterator<Item = (String, Value)>) -> Self {
        Self::of(Keys::Pairs(unplaced(pairs)))
    }

    fn of(keys: Keys) -> Self {
        Self { keys, place: None, folder: PathBuf::new(), root: None, defaults: None }
    }

    /// Makes errors show `file` and a line of it, where the TOML starts on `first_line`, from 1.
    /// Without this they show no line, which suits TOML that a program wrote.
    #[must_use]
    pub fn at(mut self, file: impl Into<String>, first_line: usize) -> Self {
        self.place = Some((file.into(), first_line));
        self
    }

    /// Corrects the line of [`Self::at`] to where the TOML really stands in the file at `path`, for
    /// a host that counts without the front matter, or with what it has included.
    #[must_use]
    pub fn found_in(mut self, path: impl AsRef<Path>) -> Self {
        if let (Keys::Toml(toml), Some((_, line))) = (&self.keys, &mut self.place) {
            *line = SourceFile::read(path.as_ref()).line_of(toml, *line).unwrap_or(*line);
        }
        self
    }

    /// The line on which the TOML starts, if the block has a place.
    pub fn line(&self) -> Option<usize> {
        self.place.as_ref().map(|(_, line)| *line)
    }

    /// What the block's paths are relative to, instead of the working directory.
    #[must_use]
    pub fn folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folder = folder.into();
        self
    }

    /// Refuses to read a file outside `root`, even through a symbolic link.
    #[must_use]
    pub fn root(mut self, root: impl Into<PathBuf>) -> Self {
        self.root = Some(root.into());
        self
    }

    /// Keys to take up where they mean something, like the `[defaults]` of a manifest. Their paths
    /// are relative to the folder of `defaults`, which may in turn have defaults to override.
    #[must_use]
    pub fn defaults(mut self, defaults: Self) -> Self {
        self.defaults = Some(Box::new(defaults));
        self
    }

    /// What the block itself gives for `key`, as the items of [`Spec::set_all`].
    pub fn get(&self, key: &str) -> Result<Option<Vec<String>>> {
        let settings = self.own_settings()?;
        Ok(Key::find(key).ok().and_then(|key| Some(settings.get(key)?.items.clone())))
    }

    /// The block as a spec, once the files that it names are known to be under the root.
    pub fn spec(&self) -> Result<Spec> {
        let figure = self.declaration()?;
        figure.confine_inputs()?;
        Ok(figure.spec)
    }

    /// Like [`Spec::draw`], but every error of the drawing shows the block's line.
    pub fn draw(&self) -> Result<Drawing> {
        Drawing::new(self.declaration()?)
    }

    /// The pictures and the caption for a web page. `light` has keys that override the defaults.
    /// With `dark`, which may be empty, a second picture suits a dark page, unless the block sets
    /// its own `theme` or `background`.
    ///
    /// ```
    /// use tromino::Block;
    ///
    /// let block = Block::new("order = 2\ncaption = 'A tiling'");
    /// let figure = block.web_figure(&Block::new(""), Some(&Block::new("palette = 'okabe-ito'")))?;
    /// assert_eq!((figure.pictures.len(), &*figure.caption_html), (2, "A tiling"));
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn web_figure(&self, light: &Self, dark: Option<&Self>) -> Result<WebFigure> {
        let looks = Looks {
            defaults: self.inherited_settings()?,
            light: light.own_settings()?,
            dark: dark.map(Self::own_settings).transpose()?,
        };
        WebFigure::new(&self.unfilled()?, &looks, self.defaults_folder())
    }

    fn own_settings(&self) -> Result<Settings> {
        match (&self.keys, &self.place) {
            (Keys::Pairs(pairs), _) => Settings::of_figure(pairs.clone()),
            (Keys::Toml(toml), Some((file, first_line))) => {
                let snippet = Snippet::new(Some(file), toml, *first_line);
                Ok(Settings { place: Some(snippet.place(0..0)), ..snippet.settings()? })
            }
            (Keys::Toml(toml), None) => Snippet::new(None, toml, 1)
                .settings()
                .map(Settings::unplaced)
                .map_err(Error::unplaced),
        }
    }

    fn inherited_settings(&self) -> Result<Settings> {
        let Some(defaults) = &self.defaults else { return Ok(Settings::default()) };
        Ok(defaults.inherited_settings()?.overridden_by(&defaults.own_settings()?))
    }

    fn defaults_folder(&self) -> &Path {
        &self.defaults.as_deref().unwrap_or(self).folder
    }

    fn unfilled(&self) -> Result<Declaration> {
        Ok(Declaration {
            folder: self.folder.clone(),
            root: self.root.as_deref().map(Root::new).transpose()?,
            settings: self.own_settings()?,
            ..Declaration::default()
        })
    }

    fn declaration(&self) -> Result<Declaration> {
        let mut figure = self.unfilled()?;
        figure.fill(&self.inherited_settings()?, self.defaults_folder())?;
        Ok(figure)
    }
}
