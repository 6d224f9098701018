//! The list of figures that a LaTeX run writes, and TeX's spelling of their values.
//!
//! Users keep their copies of `tromino.sty`, so each version of the list stays readable. Version 1:
//!
//! ```text
//! %tromino-list 1
//! @figure HASH still|steps|overlays LINE FILE
//! @defaults        the options of each \trominosetup, in order, and then
//! @options         the figure's own
//!  key=value       after one space; a switch may stand alone
//! @panel           the options of a panel, up to the matching
//! @end
//! @input MD5       of a file that is read, so that the list changes when the file does
//! @end
//! ```

use std::hash::{DefaultHasher, Hash};
use std::iter::Peekable;

use crate::base::error::Result;
use crate::spec::{Arity, Key, Pair, Settings, Snippet, SourceLine, Tree, ValueKind};

const SIGNATURE: &str = "%tromino-list ";
const VERSION: &str = "1";

/// What the document shows of a figure.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Still,
    /// Its steps, on a sheet.
    Steps,
    /// Its steps, one on each slide.
    Overlays,
}

/// One figure of a list.
pub(super) struct Entry {
    /// Hexadecimal digits, which name its files.
    pub hash: String,
    pub form: Form,
    /// The document's file, as LaTeX was given it.
    pub file: String,
    pub place: SourceLine,
    /// Its defaults and its own keys.
    pub settings: Result<(Settings, Settings)>,
    /// The sums that TeX made of the files that it reads.
    pub input_sums: Vec<String>,
    /// Has taken in all that the list says of it, but for its place.
    pub digest: DefaultHasher,
}

pub(in crate::cli) fn is_list(text: &str) -> bool {
    text.starts_with(SIGNATURE)
}

pub(super) fn entries(text: &str) -> Result<Vec<Entry>> {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let version = first.trim_start_matches(SIGNATURE).trim();
    if version != VERSION {
        bail!(InvalidOption,
            "this file is version {newer}, and this tromino reads up to version {VERSION}",
            newer = version, VERSION; hint: "install a newer tromino");
    }
    let damaged = || {
        error!(Unreadable, "the list of figures is damaged or incomplete";
            hint: "let LaTeX run to its end, which writes the list anew")
    };
    let lines = rest.lines().map(str::trim_end).filter(|line| !line.is_empty());
    let (mut lines, mut entries) = (lines.peekable(), Vec::new());
    while lines.peek().is_some() {
        entries.push(entry(&mut lines).ok_or_else(damaged)?);
    }
    Ok(entries)
}

fn entry<'a>(lines: &mut Peekable<impl Iterator<Item = &'a str>>) -> Option<Entry> {
    let fields: Vec<&str> = lines.next()?.strip_prefix("@figure ")?.splitn(4, ' ').collect();
    let [hash, form, line, file] = fields[..] else { return None };
    if hash.len() != 32 || !hash.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return None;
    }
    let mut defaults = Vec::new();
    while lines.next_if_eq(&"@defaults").is_some() {
        defaults.push(options(lines, 0)?);
    }
    lines.next_if_eq(&"@options")?;
    let own = options(lines, 0)?;
    let inputs = std::iter::from_fn(|| lines.next_if(|line| line.starts_with("@input ")));
    let input_sums = Vec::from_iter(inputs.map(|line| line["@input ".len()..].to_owned()));
    lines.next_if_eq(&"@end")?;

    let mut digest = DefaultHasher::new();
    (form, &defaults, &own, &input_sums).hash(&mut digest);
    let shown = Vec::from_iter(own.iter().map(Item::to_string)).join(", ");
    let inherited = defaults.iter().try_fold(Settings::default(), |earlier, later| {
        Ok(earlier.overridden_by(&Settings::of_figure(pairs(later)?)?))
    });
    Some(Entry {
        hash: hash.to_owned(),
        form: match form {
            "still" => Form::Still,
            "steps" => Form::Steps,
            "overlays" => Form::Overlays,
            _ => return None,
        },
        file: file.to_owned(),
        place: Snippet::new(Some(file), &shown, line.parse::<u32>().ok()? as usize).place(0..0),
        settings: inherited.and_then(|it| Ok((it, Settings::of_figure(pairs(&own)?)?))),
        input_sums,
        digest,
    })
}

/// What stands between two commas in the options of a figure.
#[derive(Hash)]
enum Item<'a> {
    Bare(&'a str),
    Valued(&'a str, &'a str),
    Panel(Vec<Self>),
}

impl std::fmt::Display for Item<'_> {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Bare(name) => write!(out, "{name}"),
            Self::Valued(name, value) if value.contains(',') => write!(out, "{name}={{{value}}}"),
            Self::Valued(name, value) => write!(out, "{name}={value}"),
            Self::Panel(_) => write!(out, "panel={{...}}"),
        }
    }
}

fn options<'a>(
    lines: &mut Peekable<impl Iterator<Item = &'a str>>,
    depth: u8,
) -> Option<Vec<Item<'a>>> {
    let mut items = Vec::new();
    while let Some(line) = lines.next_if(|line| line.starts_with(' ') || *line == "@panel") {
        items.push(match line.split_once('=') {
            _ if line == "@panel" => {
                let inner = options(lines, depth.checked_add(1)?)?;
                lines.next_if_eq(&"@end").map(|_| Item::Panel(inner))?
            }
            Some((name, value)) => Item::Valued(name.trim(), value),
            None => Item::Bare(line.trim()),
        });
    }
    Some(items)
}

/// As in other LaTeX packages, the last of a key counts; unless its flag may repeat.
fn pairs(items: &[Item<'_>]) -> Result<Vec<Pair>> {
    let mut pairs: Vec<Pair> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let (name, value, may_repeat) = match *item {
            Item::Panel(ref inner) => ("panel", Tree::Table(self::pairs(inner)?, None), true),
            Item::Valued(name, value) if name.starts_with(char::is_alphabetic) => {
                let key = Key::find(name).ok();
                let text = typed(value, key.map_or(ValueKind::Text, |key| key.kind));
                (name, Tree::Text(text), key.is_some_and(|key| key.arity == Arity::Many))
            }
            Item::Bare(name) if Key::find(name).is_ok_and(|key| key.arity == Arity::Switch) => {
                (name, Tree::Switch(true), false)
            }
            Item::Bare(name) | Item::Valued(name, _) => {
                let cause = Key::find(name).err();
                let error = error!(InvalidOption, "`{item}` is not a key with its value",
                    item = item.to_string();
                    hint: "write key=value, with braces round a value that has commas: hole={{0,1}}");
                let follows_value = index > 0 && matches!(items[index - 1], Item::Valued(..));
                return Err(cause.filter(|_| !follows_value).unwrap_or(error));
            }
        };
        match pairs.iter_mut().find(|pair| pair.name == name) {
            Some(Pair { value: Tree::List(list), .. }) => list.push(value),
            Some(pair) => pair.value = value,
            None => {
                let value = if may_repeat { Tree::List(vec![value]) } else { value };
                pairs.push(Pair { name: name.to_owned(), value, place: None });
            }
        }
    }
    Ok(pairs)
}

/// The value that an author means by `written`, which is as TeX writes out what it has read: with
/// each `#` doubled, and a space after each command.
fn typed(written: &str, kind: ValueKind) -> String {
    let (mut value, mut signs, mut is_math) = (String::new(), written.chars().peekable(), false);
    while let Some(sign) = signs.next() {
        match (sign, signs.peek()) {
            ('#', Some('#')) | ('\\', Some('#' | '%' | '&')) => value.extend(signs.next()),
            ('\\', Some('_' | ' ')) if !is_math => value.extend(signs.next()),
            ('\\', Some('\\')) => value.extend(signs.next().map(|_| '\n')),
            ('\\', Some(next)) if next.is_ascii_alphabetic() => {
                value.push(sign);
                value.extend(std::iter::from_fn(|| signs.next_if(char::is_ascii_alphabetic)));
                let gap = signs.next_if_eq(&' ');
                value.extend(gap.filter(|_| signs.peek().is_some_and(|it| it.is_alphabetic())));
            }
            ('\\', _) => value.extend([sign].into_iter().chain(signs.next())),
            ('~', _) if !is_math && kind != ValueKind::Input => value.push('\u{a0}'),
            _ => {
                is_math ^= sign == '$';
                value.push(sign);
            }
        }
    }
    value
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_read_as_they_were_typed() {
        for (written, meant) in [
            (r"####*/\#\#\\AB##", "##*/##\nAB#"),
            (r"50\% of a\_b \& $a\_b\times c\ldots 2$", r"50% of a_b & $a\_b\times c\ldots2$"),
            (r"\texttt {a} \$5 \{k\} Fig.~1\ x", "\\texttt{a} \\$5 \\{k\\} Fig.\u{a0}1 x"),
        ] {
            assert_eq!(typed(written, ValueKind::Text), meant);
        }
    }

    /// The package must know which values are words, lengths and files before it writes them.
    #[test]
    fn the_package_knows_the_kind_of_each_key() {
        let package = include_str!("../../../templates/starters/tromino.sty");
        for (list, kind, of_panels) in [
            ("texts", ValueKind::Text, &["before", "after"][..]),
            ("marks", ValueKind::CellsAndText, &[]),
            ("lengths", ValueKind::Length, &[]),
            ("inputs", ValueKind::Input, &[]),
        ] {
            let keys = Key::all().filter(|key| key.kind == kind).map(|key| key.name);
            let names = Vec::from_iter(keys.chain(of_panels.iter().copied())).join(", ");
            let definition = format!("\\c__tromino_{list}_clist\n  {{ {names} }}");
            assert!(package.contains(&definition), "{definition}");
        }
    }
}
