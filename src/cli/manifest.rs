//! Manifests: `[defaults]`, and a `[[figure]]` table for each figure.

use super::declaration::Declaration;
use crate::base::error::{Error, Result};
use crate::spec::{Key, Pair, Settings, Snippet, Spec, Tree};

/// Each figure, or what is wrong with it. `blank` says where they are declared.
pub(super) fn figures(
    text: &str,
    file: &str,
    blank: &Declaration,
) -> Result<Vec<Result<Declaration>>> {
    let snippet = Snippet::new(Some(file), text, 1);
    let mut pairs = snippet.pairs(&snippet.table()?);
    Pair::remove_version(&mut pairs)?;
    let settings_of = |pair: &Pair, table: &Tree, header: &str| match table.clone() {
        Tree::Table(pairs, place) => Settings::of_table(pairs, place),
        _ => Err(pair.blame(misshapen(header))),
    };
    if let Some(pair) = pairs.iter().find(|pair| !TABLES.contains(&&*pair.name)) {
        return Err(pair.blame(stray_key(&pair.name)));
    }
    let [defaults, figures] = TABLES.map(|name| pairs.iter().find(|pair| pair.name == name));
    let defaults = defaults.map(|pair| settings_of(pair, &pair.value, "[defaults]"));
    let defaults = defaults.transpose()?.unwrap_or_default();
    // Once, rather than for each figure, and even if no figure uses them.
    defaults.apply(&mut Spec::new(), &blank.folder)?;

    let Some(pair) = figures else { return Ok(Vec::new()) };
    let Tree::List(tables) = &pair.value else { return Err(pair.blame(misshapen("[[figure]]"))) };
    let figures = tables.iter().map(|table| {
        let settings = settings_of(pair, table, "[[figure]]")?;
        let mut figure = Declaration { settings, ..blank.clone() };
        figure.fill(&defaults, &blank.folder).map(|()| figure)
    });
    Ok(figures.collect())
}

const TABLES: [&str; 2] = ["defaults", "figure"];

fn stray_key(name: &str) -> Error {
    if Key::find(name).is_ok() {
        return error!(InvalidOption, "`{name}` is outside any table", name;
            hint: "put it below [[figure]], or below [defaults] for every figure");
    }
    Error::unknown(msg!("key"), name, &[TABLES[0], TABLES[1], "version"])
}

fn misshapen(header: &str) -> Error {
    error!(InvalidOption, "expected the header {header}", header;
        hint: "a manifest has at most one [defaults], and a [[figure]] for each figure")
}
