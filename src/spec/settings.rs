//! The options of one source, such as the flags or a table of a manifest, before they are parsed.

use std::path::Path;

use super::keys::Value;
use super::{Key, PanelTable, SourceLine, Spec};
use crate::base::error::{Error, Result};

/// Ways to say one thing. One source may use only one; a later source overrides any.
pub(super) const RIVALS: [&[&str]; 2] = [&["order", "size", "board"], &["cell", "width"]];

#[derive(Debug, Clone)]
pub(crate) struct Setting {
    pub key: &'static Key,
    pub items: Vec<String>,
    /// `None` for a flag.
    pub place: Option<SourceLine>,
    /// For the key `panel`, which has tables in place of items.
    pub tables: Vec<PanelTable>,
}

impl Setting {
    /// A flag, or a value from a program.
    pub fn new(key: &'static Key, items: Vec<String>) -> Self {
        Self { key, items, place: None, tables: Vec::new() }
    }

    pub fn blame(&self, error: Error) -> Error {
        let error = error.about(&[self.key.name]);
        match &self.place {
            Some(place) => place.blame(error),
            None => error,
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Settings(pub Vec<Setting>);

impl Settings {
    pub fn get(&self, name: &str) -> Option<&Setting> {
        self.0.iter().find(|setting| setting.key.name == name)
    }

    /// These, less those that `later` gives too, followed by `later`.
    pub fn overridden_by(mut self, later: &Self) -> Self {
        self.0.retain(|setting| !later.decides(setting.key.name));
        self.0.extend_from_slice(&later.0);
        self
    }

    /// Whether the key `name`, or a rival, is given. A `board` brings its own holes.
    pub fn decides(&self, name: &str) -> bool {
        let rivals = RIVALS.iter().filter(|rivals| rivals.contains(&name)).copied().flatten();
        let board = (name == "hole").then_some(&"board");
        rivals.chain([&name]).chain(board).any(|name| self.get(name).is_some())
    }

    /// Like [`Self::apply`], on a spec whose values are inherited from an earlier source.
    pub fn apply_over(&self, spec: &mut Spec, folder: &Path) -> Result<()> {
        if self.get("board").is_some() {
            spec.forget_holes();
        }
        self.apply(spec, folder)
    }

    /// For text whose lines the user has never seen.
    pub fn unplaced(mut self) -> Self {
        for setting in &mut self.0 {
            setting.place = None;
            for table in &mut setting.tables {
                (table.settings, table.place) =
                    (std::mem::take(&mut table.settings).unplaced(), None);
            }
        }
        self
    }

    /// Overrides what `spec` has. Inputs are taken relative to `folder`; outputs stay as written.
    pub fn apply(&self, spec: &mut Spec, folder: &Path) -> Result<()> {
        for rivals in RIVALS {
            let mut given = rivals.iter().filter_map(|name| self.get(name));
            if let (Some(other), Some(setting)) = (given.next(), given.next()) {
                let (first, second) = (other.key.name, setting.key.name);
                let error = Error::option(format!("`{first}` and `{second}` cannot both be given"));
                return Err(setting.blame(error.with_hint("each decides the other, so keep one")));
            }
        }
        self.0.iter().try_for_each(|setting| {
            let Setting { key, items, tables, .. } = setting;
            let items = &items.iter().map(|item| with_plain_signs(key, item)).collect::<Vec<_>>();
            let value = Value { key: key.name, items, text: &items.join(","), tables, folder };
            (key.store)(spec, &value).map_err(|error| setting.blame(error))?;
            spec.note_given(key.name);
            if key.is_undone_by(value.text) {
                spec.given.pop();
            }
            Ok(())
        })
    }
}

/// Input methods for Chinese and Japanese type full-width digits, commas and brackets. They are
/// read as the ASCII ones, except in the user's own words and in the names of files.
fn with_plain_signs(key: &Key, item: &str) -> String {
    let mut is_verbatim = ["TEXT", "FILE", "PATH", "A,B"].iter().any(|it| key.value.contains(it));
    let ends_in_words = is_verbatim && key.value.contains('=');
    is_verbatim &= !ends_in_words;
    let plain = |sign: char| {
        let plain = match sign {
            _ if is_verbatim => sign,
            '！'..='～' => char::from_u32(u32::from(sign) - 0xfee0).unwrap_or(sign),
            '、' => ',',
            '\u{3000}' => ' ',
            _ => sign,
        };
        is_verbatim |= ends_in_words && plain == '=';
        plain
    };
    item.chars().map(plain).collect()
}
