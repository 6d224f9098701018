//! The TOML form of a theme.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{ColorBy, Hatch, HoleMark, Look, Palette};
use crate::base::error::{Error, Result, nearest};
use crate::base::keyword::Keyword;
use crate::base::message::Message;
use crate::base::user_file::pasting_hint;
use crate::graphics::color::Color;

const VERSION: f64 = 1.0;
const SECTIONS: [&str; 4] = ["tile", "label", "hole", "board"];

type Setter = fn(&mut Look, &DeValue<'_>) -> Result<()>;

/// Every key but `version` and `extends`.
#[rustfmt::skip]
pub(super) const KEYS: [(&str, Setter); 28] = [
    ("description", |look, value| text(value).map(|text| look.description = text.to_owned())),
    ("palette", |look, value| palette(value).map(|palette| look.palette = palette)),
    ("color-by", |look, value| ColorBy::parse(text(value)?).map(|mode| look.color_by = mode)),
    ("background", |look, value| optional(value).map(|color| look.background = color)),
    ("ink", |look, value| color(value).map(|color| look.ink = color)),
    ("text-size", |look, value| number(value, 0.5, 3.0).map(|times| look.text_size = times)),
    ("accent", |look, value| color(value).map(|color| look.accent = color)),
    ("fault", |look, value| color(value).map(|color| look.fault = color)),
    ("tile.outline", |look, value| optional(value).map(|color| look.outline.color = color)),
    ("tile.outline-width", |look, value| width(value).map(|width| look.outline.width = width)),
    ("tile.inset", |look, value| number(value, 0.0, 0.2).map(|share| look.inset = share)),
    ("tile.radius", |look, value| number(value, 0.0, 0.5).map(|share| look.radius = share)),
    ("tile.recede", |look, value| number(value, 0.0, 1.0).map(|share| look.recede = share)),
    ("tile.least-contrast", |look, value| number(value, 1.0, 7.0).map(|ratio| look.least_contrast = ratio)),
    ("tile.emphasis", |look, value| number(value, 0.0, 1.0).map(|share| look.emphasis = share)),
    ("tile.hatch", |look, value| hatches(value).map(|hatch| look.hatch = hatch)),
    ("label.color", |look, value| color(value).map(|color| look.label_color = color)),
    ("label.size", |look, value| number(value, 0.1, 1.0).map(|share| look.label_size = share)),
    ("hole.mark", |look, value| HoleMark::parse(text(value)?).map(|mark| look.hole_mark = mark)),
    ("hole.symbol", |look, value| symbol(value).map(|symbol| look.hole_symbol = symbol)),
    ("hole.color", |look, value| color(value).map(|color| look.hole_color = color)),
    ("board.frame", |look, value| optional(value).map(|color| look.frame.color = color)),
    ("board.frame-width", |look, value| width(value).map(|width| look.frame.width = width)),
    ("board.grid", |look, value| optional(value).map(|color| look.grid.color = color)),
    ("board.grid-width", |look, value| width(value).map(|width| look.grid.width = width)),
    ("board.grid-dotted", |look, value| switch(value).map(|dotted| look.grid_dotted = dotted)),
    ("board.cut", |look, value| optional(value).map(|color| look.cut.color = color)),
    ("board.cut-width", |look, value| width(value).map(|width| look.cut.width = width)),
];

/// Reads `source` over `base`, or else over the theme that it extends.
pub(super) fn parse(source: &str, base: Option<Look>) -> Result<Look> {
    let table = DeTable::parse(source).map_err(|cause| {
        let error =
            error!(InvalidOption, "the theme is not TOML: {cause}", cause = cause.message())
                .at_span(source, cause.span().unwrap_or_default());
        let line = error.line().and_then(|number| source.lines().nth(number - 1));
        let hint = line.and_then(pasting_hint);
        error.with_hint(hint.unwrap_or(msg!("put quotes round colours and names")))
    })?;
    let table = table.get_ref();
    if table.is_empty() {
        // What a failed `tromino themes NAME > FILE` leaves behind.
        bail!(InvalidOption, "the theme is empty";
            hint: "`tromino themes textbook` prints one to start from");
    }
    let at = |value: &Spanned<DeValue<'_>>, error: Error| error.at_span(source, value.span());
    if let Some(version) = table.get("version") {
        check_version(version.get_ref()).map_err(|error| at(version, error))?;
    }
    let is_built_in = base.is_some();
    let mut look = match (base, table.get("extends")) {
        (Some(base), _) => base,
        (None, Some(name)) => {
            text(name.get_ref()).and_then(Look::built_in).map_err(|error| at(name, error))?
        }
        (None, None) => Look::built_in("textbook")?,
    };
    let inherited_paper = look.paper();
    let mut entries = Vec::new();
    for (key, value) in table {
        match (key.get_ref().as_ref(), value.get_ref()) {
            ("version" | "extends", _) => {}
            (section, DeValue::Table(inner)) if SECTIONS.contains(&section) => entries.extend(
                inner.iter().map(|(key, value)| (format!("{section}.{}", key.get_ref()), value)),
            ),
            (name, _) => entries.push((name.to_owned(), value)),
        }
    }
    entries.sort_by_key(|(_, value)| value.span().start);
    for (name, value) in &entries {
        let setter = KEYS.iter().find(|(key, _)| key == name).ok_or_else(|| unknown_key(name));
        setter
            .and_then(|(_, set)| set(&mut look, value.get_ref()))
            .map_err(|error| at(value, error))?;
    }
    let given = |key: &str| entries.iter().any(|(name, _)| name == key);
    if given("hole.symbol") && !given("hole.mark") {
        look.hole_mark = HoleMark::Symbol;
    }
    look.has_own_grid = !is_built_in && given("board.grid") && !Look::is_built_in_grid(look.grid);
    // Inherited values are adjusted to suit a new background; those in the file are never changed.
    if !given("board.grid") {
        look.keep_grid(inherited_paper);
    }
    if !given("tile.least-contrast") {
        look.suit_least_contrast(inherited_paper);
        if given("tile.recede") {
            look.least_contrast = 1.0;
        }
    }
    Ok(look)
}

fn check_version(value: &DeValue<'_>) -> Result<()> {
    match number(value, 0.0, f64::MAX) {
        Ok(VERSION) => Ok(()),
        Ok(version) if version > VERSION => bail!(InvalidOption,
            "the theme has version {version}, and this tromino reads {known}",
            version, known = VERSION; hint: "upgrade tromino"),
        _ => bail!(InvalidOption, "unknown theme version";
            hint: "write `version = 1`, or leave it out"),
    }
}

fn unknown_key(name: &str) -> Error {
    let mut known: Vec<&str> = KEYS.iter().map(|(key, _)| *key).collect();
    known.extend(["version", "extends"]);
    let last = |key: &str| key.rsplit('.').next().unwrap_or("").to_owned();
    let misplaced: Vec<&str> =
        known.iter().copied().filter(|key| last(key) == last(name)).collect();
    let hint = if SECTIONS.contains(&name) {
        msg!("`{name}` is a table: write [{name}], and its keys below", name)
    } else if let [key] = misplaced[..] {
        match key.split_once('.') {
            Some((table, _)) => {
                msg!("did you mean `{key}`? It belongs under [{table}]", key, table)
            }
            None => msg!("did you mean `{key}`? It belongs above the first [table]", key),
        }
    } else {
        // Edit distance first: the shared section name would dominate a looser likeness.
        known.extend(SECTIONS);
        let edits = |key: &&str| strsim::damerau_levenshtein(key, name);
        let close = known.iter().copied().filter(|_| name.len() < 64).min_by_key(edits);
        match close.filter(|key| edits(key) <= 2).or_else(|| nearest(name, &known)) {
            Some(near) => msg!("did you mean `{near}`?", near),
            None => msg!("`tromino themes textbook` prints every key"),
        }
    };
    error!(InvalidOption, "unknown theme key `{name}`", name).with_hint(hint)
}

fn mistyped(wanted: Message, value: &DeValue<'_>, hint: Message) -> Error {
    let found = match value {
        DeValue::String(_) => msg!("string"),
        DeValue::Integer(_) => msg!("integer"),
        DeValue::Float(_) => msg!("float"),
        DeValue::Boolean(_) => msg!("boolean"),
        DeValue::Datetime(_) => msg!("datetime"),
        DeValue::Array(_) => msg!("array"),
        DeValue::Table(_) => msg!("table"),
    };
    error!(InvalidOption, "expected {wanted}, found {found}", wanted, found).with_hint(hint)
}

fn text<'a>(value: &'a DeValue<'_>) -> Result<&'a str> {
    value.as_str().ok_or_else(|| mistyped(msg!("text"), value, msg!("put the value in quotes")))
}

fn texts<'a>(value: &'a DeValue<'_>) -> Result<Vec<&'a str>> {
    match value {
        DeValue::Array(items) => items.iter().map(|item| text(item.get_ref())).collect(),
        single => Ok(vec![text(single)?]),
    }
}

fn color(value: &DeValue<'_>) -> Result<Color> {
    Color::parse(text(value)?)
}

fn optional(value: &DeValue<'_>) -> Result<Option<Color>> {
    Color::parse_optional(text(value)?)
}

fn palette(value: &DeValue<'_>) -> Result<Palette> {
    match value {
        DeValue::Array(_) => Palette::of(&texts(value)?),
        single => Palette::parse(text(single)?),
    }
}

fn hatches(value: &DeValue<'_>) -> Result<Vec<Hatch>> {
    texts(value)?.into_iter().map(Hatch::parse).collect()
}

fn symbol(value: &DeValue<'_>) -> Result<String> {
    let symbol = text(value)?.trim();
    if !(1..=8).contains(&symbol.chars().count()) {
        bail!(InvalidOption, "the hole's symbol does not fit a cell";
            hint: "give from 1 to 8 characters");
    }
    Ok(symbol.to_owned())
}

fn switch(value: &DeValue<'_>) -> Result<bool> {
    let hint = msg!("write true or false, with no quotes");
    value.as_bool().ok_or_else(|| mistyped(msg!("true or false"), value, hint))
}

fn width(value: &DeValue<'_>) -> Result<f64> {
    number(value, 0.0, 8.0)
}

fn number(value: &DeValue<'_>, least: f64, most: f64) -> Result<f64> {
    let hint = msg!("give a number from {least} to {most}, with no quotes or unit", least, most);
    let number = match value {
        DeValue::Integer(whole) => {
            i64::from_str_radix(whole.as_str(), whole.radix()).ok().map(|whole| whole as f64)
        }
        DeValue::Float(float) => float.as_str().parse().ok(),
        other => return Err(mistyped(msg!("a number"), other, hint)),
    };
    number
        .filter(|number| (least..=most).contains(number))
        .ok_or_else(|| error!(InvalidOption, "the number is out of range").with_hint(hint))
}
