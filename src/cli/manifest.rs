//! Manifests: `[defaults]`, and a `[[figure]]` table for each figure.

use toml::Spanned;
use toml::de::DeValue;

use super::declaration::Declaration;
use crate::base::error::{Error, Result};
use crate::spec::{Key, Settings, Snippet, Spec};

/// Each figure, or what is wrong with it. `blank` says where they are declared.
pub(super) fn figures(
    text: &str,
    file: &str,
    blank: &Declaration,
) -> Result<Vec<Result<Declaration>>> {
    let snippet = Snippet::new(Some(file), text, 1);
    let table = snippet.table()?;
    if let Some(name) = table.keys().find(|name| !TABLES.contains(&name.get_ref().as_ref())) {
        return Err(snippet.place(name.span()).blame(stray_key(name.get_ref())));
    }
    let settings_of = |value: &Spanned<DeValue<'_>>, header: &str| match value.get_ref() {
        DeValue::Table(table) => snippet.settings_of(table),
        _ => Err(snippet.place(value.span()).blame(misshapen(header))),
    };

    let defaults = match table.get("defaults") {
        Some(value) => settings_of(value, "[defaults]")?,
        None => Settings::default(),
    };
    // Once, rather than for each figure, and even if no figure uses them.
    defaults.apply(&mut Spec::new(), &blank.folder)?;

    let Some(value) = table.get("figure") else { return Ok(Vec::new()) };
    let entries = value.get_ref().as_array();
    let entries =
        entries.ok_or_else(|| snippet.place(value.span()).blame(misshapen("[[figure]]")))?;
    let figures = entries.iter().map(|entry| {
        let settings = settings_of(entry, "[[figure]]")?;
        let mut figure =
            Declaration { place: Some(snippet.place(entry.span())), settings, ..blank.clone() };
        figure.fill(&defaults, &blank.folder)?;
        Ok(figure)
    });
    Ok(figures.collect())
}

const TABLES: [&str; 2] = ["defaults", "figure"];

fn stray_key(name: &str) -> Error {
    if Key::find(name).is_ok() {
        return Error::option(format!("`{name}` is outside any table"))
            .with_hint("put it below [[figure]], or below [defaults] for every figure");
    }
    Error::unknown("key", name, &[TABLES[0], TABLES[1], "version"])
}

fn misshapen(header: &str) -> Error {
    Error::option(format!("expected the header {header}"))
        .with_hint("a manifest has at most one [defaults], and a [[figure]] for each figure")
}
