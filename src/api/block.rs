//! The public [`Block`].

use std::path::PathBuf;

use super::Drawing;
use super::declaration::Declaration;
use super::root::Root;
use super::value::{Value, unplaced};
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

    fn declaration(&self) -> Result<Declaration> {
        let mut figure = Declaration {
            folder: self.folder.clone(),
            root: self.root.as_deref().map(Root::new).transpose()?,
            settings: self.own_settings()?,
            ..Declaration::default()
        };
        figure
            .fill(&self.inherited_settings()?, &self.defaults.as_deref().unwrap_or(self).folder)?;
        Ok(figure)
    }
}
