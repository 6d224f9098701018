//! The options of one source, such as the flags or a table of a manifest, before they are parsed.

use std::path::{Path, PathBuf};

use super::key::Given;
use super::source::SourceLine;
use super::{Arity, Group, Key, Spec, ValueKind, values};
use crate::base::error::{Error, Result};

#[derive(Debug, Clone)]
pub(crate) struct Setting {
    pub key: Key,
    pub items: Vec<String>,
    /// `None` for a flag, or a value from a program.
    pub place: Option<SourceLine>,
}

impl Setting {
    pub fn blame(&self, error: Error) -> Error {
        self.place.iter().fold(error.about([self.key]), |error, place| place.blame(error))
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Settings {
    pub list: Vec<Setting>,
    /// Where the table starts, if errors should show that.
    pub place: Option<SourceLine>,
    /// The `[[panel]]` tables under this one.
    pub panels: Vec<Self>,
    /// For a panel, the signs or words that stand before and after it.
    pub before: Option<String>,
    pub after: Option<String>,
}

/// A `[[panel]]` table whose values have each been checked.
#[derive(Debug, Clone)]
pub(crate) struct PanelSpec {
    pub table: Settings,
    pub folder: PathBuf,
    /// The table's keys alone, with nothing inherited.
    pub own: Spec,
}

impl Settings {
    /// Flags, or values from a program.
    pub fn of(given: impl IntoIterator<Item = (Key, Vec<String>)>) -> Self {
        let list = given.into_iter().map(|(key, items)| Setting { key, items, place: None });
        Self { list: list.collect(), ..Self::default() }
    }

    pub fn get(&self, key: Key) -> Option<&Setting> {
        self.list.iter().find(|setting| setting.key == key)
    }

    /// These, less those that `later` gives too, followed by `later`.
    pub fn overridden_by(mut self, later: &Self) -> Self {
        self.list.retain(|setting| !later.decides(setting.key));
        self.list.extend_from_slice(&later.list);
        if !later.panels.is_empty() {
            self.panels.clone_from(&later.panels);
        }
        self
    }

    /// Whether `key`, or a rival, is given. A `board` brings its own holes.
    pub fn decides(&self, key: Key) -> bool {
        let board = (key == Key::Hole).then_some(&Key::Board);
        key.rivals().iter().chain(board).any(|&key| self.get(key).is_some())
    }

    /// Makes `error` show the line of the key that it is about, or else the table's.
    pub fn blame(&self, error: Error) -> Error {
        let given = |name: &&str| self.list.iter().find(|setting| setting.key.name == *name);
        self.blame_setting(error.keys().iter().find_map(given), error)
    }

    /// Makes `error` show the line of `key`, or else the table's.
    pub fn blame_key(&self, key: Key, error: Error) -> Error {
        self.blame_setting(self.get(key), error)
    }

    fn blame_setting(&self, setting: Option<&Setting>, error: Error) -> Error {
        match setting {
            Some(setting) => setting.blame(error),
            None => self.place.iter().fold(error, |error, place| place.blame(error)),
        }
    }

    /// For TOML whose lines the user has never seen.
    pub fn unplaced(mut self) -> Self {
        self.list.iter_mut().for_each(|setting| setting.place = None);
        let panels = self.panels.into_iter().map(Self::unplaced).collect();
        Self { place: None, panels, ..self }
    }

    /// Like [`Self::apply`], on a spec whose values are inherited from an earlier source.
    pub fn apply_over(&self, spec: &mut Spec, folder: &Path) -> Result<()> {
        if self.get(Key::Board).is_some() {
            spec.forget_holes();
        }
        self.apply(spec, folder)
    }

    /// Overrides what `spec` has. Inputs are taken relative to `folder`; outputs stay as written.
    pub fn apply(&self, spec: &mut Spec, folder: &Path) -> Result<()> {
        for setting @ &Setting { key, .. } in &self.list {
            let mut rivals = key.rivals().iter().take_while(|&&rival| rival != key);
            if let Some(rival) = rivals.find(|&&rival| self.get(rival).is_some()) {
                let error = error!(InvalidOption, "`{first}` and `{second}` cannot both be given",
                    first = rival.noun(), second = key.noun();
                    hint: "each decides the other, so keep one");
                return Err(setting.blame(error));
            }
            let plain = setting.items.iter().map(|item| with_plain_signs(key.kind, item));
            let items = &plain.collect::<Vec<_>>();
            let given = Given { key, items, text: &items.join(","), folder };
            key.store(spec, &given).map_err(|error| setting.blame(error))?;
            spec.given.retain(|other| !key.rivals().contains(other));
            spec.given.extend((!is_undoing(&given)).then_some(key));
        }
        if !self.panels.is_empty() {
            let checked = self.panels.iter().map(|panel| panel.as_panel(folder));
            spec.panels = checked.collect::<Result<_>>()?;
        }
        Ok(())
    }

    fn as_panel(&self, folder: &Path) -> Result<PanelSpec> {
        let of_sheet = self.list.iter().find(|setting| setting.key.is_in(&[Group::Sheet]));
        let nested = self.panels.first().map(|inner| (msg!("{name}", name = "panel"), inner));
        if let Some((key, table)) = of_sheet.map(|it| (it.key.noun(), self)).or(nested) {
            let error = error!(InvalidOption, "`{key}` is for the whole sheet, not one panel", key;
                hint: "move it above the first panel"; about: of_sheet.map(|it| it.key));
            return Err(table.blame(error));
        }
        let mut own = Spec::default();
        self.apply(&mut own, folder)?;
        Ok(PanelSpec { table: self.clone(), folder: folder.to_owned(), own })
    }
}

/// Whether the value only takes back an earlier one, and asks for nothing.
fn is_undoing(&Given { key, text, .. }: &Given<'_>) -> bool {
    let takes_none = matches!(key, Key::Each | Key::Beside)
        || key.arity == Arity::Many && key.is_in(&[Group::Marks]);
    key.arity == Arity::Switch && text.trim().eq_ignore_ascii_case("false")
        || takes_none && values::unless_none(text).is_none()
}

/// Input methods for Chinese and Japanese type full-width digits, commas and brackets. They are
/// read as the ASCII ones, except in the user's own words and in the names of files.
fn with_plain_signs(kind: ValueKind, item: &str) -> String {
    let mut is_verbatim = matches!(kind, ValueKind::Text | ValueKind::Input | ValueKind::Output);
    let plain = |sign: char| {
        let plain = match sign {
            _ if is_verbatim => sign,
            '！'..='～' => char::from_u32(u32::from(sign) - 0xfee0).unwrap_or(sign),
            '、' => ',',
            '【' => '[',
            '】' => ']',
            '\u{3000}' => ' ',
            _ => sign,
        };
        is_verbatim |= kind == ValueKind::CellsAndText && plain == '=';
        plain
    };
    item.chars().map(plain).collect()
}
