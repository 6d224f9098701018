//! The `[[panel]]` tables of a sheet of unlike panels.

use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::DeValue;

use super::{Settings, Snippet, SourceLine, Spec, values};
use crate::base::error::{Error, Result};

/// The keys of a whole figure, which one of its panels cannot have.
pub(crate) const SHEET_KEYS: &[&str] = &[
    "sheet",
    "columns",
    "first-letter",
    "animate",
    "delay",
    "background",
    "output",
    "format",
    "cell",
    "width",
    "margin",
    "dpi",
    "svg-layout",
    "font-size",
    "line-width",
];

/// The keys of one panel, as they were written.
#[derive(Debug, Clone)]
pub(crate) struct PanelTable {
    pub settings: Settings,
    /// The sign or word that stands before the panel.
    pub before: Option<String>,
    pub place: Option<SourceLine>,
}

/// A table whose values have each been checked.
#[derive(Debug, Clone)]
pub(crate) struct PanelSpec {
    pub table: PanelTable,
    pub folder: PathBuf,
    /// The table's keys alone, with nothing inherited.
    pub own: Spec,
}

impl PanelTable {
    /// The tables of the list `value`.
    pub(super) fn list(snippet: &Snippet<'_>, value: &Spanned<DeValue<'_>>) -> Result<Vec<Self>> {
        let misshapen = |value: &Spanned<DeValue<'_>>| {
            let error = Error::option("`panel` must be a list of tables").with_hint(
                "start each panel with [[panel]], or in a manifest with [[figure.panel]]",
            );
            snippet.place(value.span()).blame(error)
        };
        let entries = value.get_ref().as_array().filter(|entries| !entries.is_empty());
        let table = |entry: &Spanned<DeValue<'_>>| {
            let mut table = entry.get_ref().as_table().ok_or_else(|| misshapen(entry))?.clone();
            let before = table.remove("before").map(|before| {
                let error =
                    || Error::option("`before` must be text").with_hint(r#"write before = "+""#);
                let text = before.get_ref().as_str().ok_or_else(error);
                text.and_then(|text| values::words("sign before a panel", text))
                    .map_err(|error| snippet.place(before.span()).blame(error))
            });
            let (before, settings) = (before.transpose()?, snippet.settings_of(&table)?);
            Ok(Self { settings, before, place: Some(snippet.place(entry.span())) })
        };
        entries.ok_or_else(|| misshapen(value))?.iter().map(table).collect()
    }

    pub(super) fn checked(&self, folder: &Path) -> Result<PanelSpec> {
        let mut of_sheet = SHEET_KEYS.iter().chain(&["panel"]);
        if let Some(setting) = of_sheet.find_map(|key| self.settings.get(key)) {
            let error = Error::option(format!(
                "`{}` is for the whole sheet, not one panel",
                setting.key.name
            ));
            return Err(setting.blame(error.with_hint("move it above the first panel")));
        }
        let mut own = Spec::default();
        self.settings.apply(&mut own, folder)?;
        Ok(PanelSpec { table: self.clone(), folder: folder.to_owned(), own })
    }

    /// Makes `error` show the line of the key that it is about, or else the table's.
    pub fn blame(&self, error: Error) -> Error {
        match (error.keys().iter().find_map(|key| self.settings.get(key)), &self.place) {
            (Some(setting), _) => setting.blame(error),
            (None, Some(place)) => place.blame(error),
            (None, None) => error,
        }
    }
}
