//! Reading the mathematics between dollar signs. What is not understood is shown as written.

use std::sync::Arc;

use super::symbols::{command_names, is_function, symbol_named};
use super::words::clusters;
use super::{Compound, Script, Span, Stack, Typeface, plain};
use crate::base::error::Result;
use crate::base::message::Message;
use crate::base::warning::{Warning, WarningKind};

/// The deepest nesting of braces, scripts and compounds, which bounds the recursion.
const MAX_NESTING: usize = 32;

/// The commands that take arguments.
#[rustfmt::skip]
const STRUCTURES: [&str; 16] = [
    "frac", "dfrac", "tfrac", "binom", "dbinom", "tbinom", "sqrt", "text", "textrm", "mathrm",
    "operatorname", "pmod", "texttt", "mathtt", "mathbf", "mathit",
];

/// `display` keeps fractions at full size. What is not understood is added to `warnings`.
pub(super) fn parse(source: &str, display: bool, warnings: &mut Vec<Warning>) -> Result<Vec<Span>> {
    let mut parser = Parser { display, ..Parser::default() };
    parser.list(source)?;
    warnings.append(&mut parser.warnings);
    Ok(parser.spans)
}

#[derive(Default)]
struct Parser {
    spans: Vec<Span>,
    /// The scripts that the parser is inside, outermost first.
    scripts: Vec<Script>,
    nesting: usize,
    display: bool,
    warnings: Vec<Warning>,
}

impl Parser {
    fn list(&mut self, mut source: &str) -> Result<()> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            bail!(Limit, "a formula nests more than {MAX_NESTING} deep", MAX_NESTING;
                hint: "remove the braces that group nothing");
        }
        let display = self.display;
        while !source.trim_start().is_empty() {
            source = self.item(source.trim_start())?;
        }
        (self.nesting, self.display) = (self.nesting - 1, display);
        Ok(())
    }

    /// Reads a formula that is a part of a compound.
    fn part(&mut self, source: &str, display: bool) -> Result<Vec<Span>> {
        let mut parser = Self { nesting: self.nesting, display, ..Self::default() };
        parser.list(source)?;
        self.warnings.append(&mut parser.warnings);
        Ok(parser.spans)
    }

    /// Reads the symbol, command, group or script that `source` starts with; returns the rest.
    fn item<'a>(&mut self, source: &'a str) -> Result<&'a str> {
        if let Some((inside, rest)) = group(source) {
            self.list(inside)?;
            return Ok(rest);
        }
        let first = clusters(source).next().unwrap_or_default();
        let rest = &source[first.len()..];
        let more = !rest.trim_start().is_empty();
        match first {
            "^" if more => return self.script(Script::Super, rest),
            "_" if more => return self.script(Script::Sub, rest),
            "\\" if !rest.is_empty() => return self.command(rest),
            "-" => self.push("−", false),
            "*" => self.push("∗", false),
            "'" => self.push("′", false),
            "~" => self.push(" ", false),
            _ => self.push(first, first.chars().count() > 1),
        }
        Ok(rest)
    }

    fn script<'a>(&mut self, script: Script, source: &'a str) -> Result<&'a str> {
        if self.scripts.len() == 2 {
            bail!(Limit, "a formula has scripts more than two deep";
                hint: "`2^{{2^k}}` is the deepest; outside `$...$`, `^` and `_` are literal");
        }
        self.scripts.push(script);
        let rest = self.item(source.trim_start())?;
        self.scripts.pop();
        Ok(rest)
    }

    /// `source` follows a backslash.
    fn command<'a>(&mut self, source: &'a str) -> Result<&'a str> {
        let (name, mut rest) = split_name(source);
        if let Some(symbol) = symbol_named(name) {
            self.push(&symbol.to_string(), false);
            return Ok(rest);
        }
        if let Some((compound, rest)) = self.compound(name, rest)? {
            self.push_compound(compound);
            return Ok(rest);
        }
        match (name, argument(rest)) {
            ("text" | "textrm" | "mathrm" | "operatorname", Some((words, after))) => {
                self.push(words, true);
                rest = after;
            }
            ("texttt", Some((words, after))) => {
                let words = words.replace(r"\_", "_");
                self.spans.push(Span {
                    upright: true,
                    typeface: Typeface::Monospaced,
                    ..self.span(words)
                });
                rest = after;
            }
            ("mathtt" | "mathbf", Some((inside, after))) => {
                let first = self.spans.len();
                self.list(inside)?;
                let typeface = if name == "mathtt" { Typeface::Monospaced } else { Typeface::Bold };
                // As in TeX, these change letters and digits, and leave other symbols as they are.
                for span in &mut self.spans[first..] {
                    if span.symbol().is_some_and(|symbol| symbol.is_ascii_alphanumeric()) {
                        (span.upright, span.typeface) = (true, typeface);
                    }
                }
                rest = after;
            }
            ("mathit", Some((inside, after))) => {
                self.list(inside)?;
                rest = after;
            }
            ("pmod", Some((modulus, after))) => {
                self.list(r"\;(\mod")?;
                self.list(modulus)?;
                self.push(")", false);
                rest = after;
            }
            ("bmod", _) => self.push("mod", true),
            ("displaystyle" | "textstyle", _) => self.display = name == "displaystyle",
            ("left" | "right", _) => rest = rest.strip_prefix('.').unwrap_or(rest),
            ("!", _) => {}
            ("$" | "%" | "&" | "#" | "_", _) => self.push(name, false),
            _ if is_function(name) => self.push(name, true),
            _ => {
                while let Some((_, after)) = group(rest) {
                    rest = after;
                }
                self.push(&format!("\\{}", &source[..source.len() - rest.len()]), true);
                self.warnings.push(Warning::new(WarningKind::Formula, not_understood(name)));
            }
        }
        Ok(rest)
    }

    /// If the command `name` makes a compound of the start of `source`: that, and the rest.
    fn compound<'a>(&mut self, name: &str, source: &'a str) -> Result<Option<(Compound, &'a str)>> {
        let display = self.display && self.scripts.is_empty();
        Ok(Some(match name {
            "frac" | "dfrac" | "tfrac" | "binom" | "dbinom" | "tbinom" => {
                let Some((over, rest)) = argument(source) else { return Ok(None) };
                let Some((under, rest)) = argument(rest) else { return Ok(None) };
                let display = name.starts_with('d') || display && !name.starts_with('t');
                let (over, under) = (self.part(over, false)?, self.part(under, false)?);
                let make =
                    if name.ends_with("frac") { Compound::Fraction } else { Compound::Binomial };
                (make(Stack { over, under, display }), rest)
            }
            "sqrt" => {
                let indexed =
                    source.trim_start().strip_prefix('[').and_then(|it| it.split_once(']'));
                let (index, rest) = indexed.unwrap_or(("", source));
                let Some((radicand, rest)) = argument(rest) else { return Ok(None) };
                let (index, radicand) = (self.part(index, false)?, self.part(radicand, display)?);
                (Compound::Root { index, radicand }, rest)
            }
            "left" => {
                let Some((open, rest)) = delimiter(source) else { return Ok(None) };
                let Some((inside, rest)) = until_right(rest) else { return Ok(None) };
                let Some((close, rest)) = delimiter(rest) else { return Ok(None) };
                // Brackets round a low formula stay ordinary, and a line may break between them.
                if !["frac", "binom", "sqrt"].iter().any(|tall| inside.contains(tall)) {
                    return Ok(None);
                }
                (Compound::Fenced { open, inside: self.part(inside, display)?, close }, rest)
            }
            _ => return Ok(None),
        }))
    }

    fn push(&mut self, text: &str, upright: bool) {
        if !text.is_empty() {
            self.spans.push(Span { upright, ..self.span(text.to_owned()) });
        }
    }

    fn push_compound(&mut self, compound: Compound) {
        let span = self.span(plain::of_compound(&compound));
        self.spans.push(Span { compound: Some(Arc::new(compound)), ..span });
    }

    fn span(&self, text: String) -> Span {
        let [script, inner_script] =
            [0, 1].map(|depth| self.scripts.get(depth).copied().unwrap_or_default());
        Span { text, math: true, script, inner_script, ..Span::default() }
    }
}

fn not_understood(name: &str) -> Message {
    if STRUCTURES.contains(&name) {
        return msg!("`\\{name}` lacks an argument, so it is printed as written", name);
    }
    let known = command_names().chain(STRUCTURES);
    let edits = |known: &&str| strsim::damerau_levenshtein(known, name);
    let message = msg!("the unknown command `\\{name}` is printed as written", name);
    match known.min_by_key(edits).filter(|known| name.len() > 3 && edits(known) == 1) {
        Some(near) => msg!("{message}; did you mean `\\{near}`?", message, near),
        None => message,
    }
}

/// Splits what follows a backslash into the name of the command and the rest.
fn split_name(source: &str) -> (&str, &str) {
    let letters = source.bytes().take_while(u8::is_ascii_alphabetic).count();
    source.split_at(letters.max(source.chars().next().map_or(0, char::len_utf8)))
}

/// The group, command or character that `source` starts with, and what follows.
fn argument(source: &str) -> Option<(&str, &str)> {
    let source = source.trim_start();
    match clusters(source).next()? {
        "{" => group(source),
        "}" | "^" | "_" => None,
        "\\" => Some(source.split_at(1 + split_name(&source[1..]).0.len())),
        first => Some(source.split_at(first.len())),
    }
}

/// The bracket that follows `\left` or `\right`, which is `None` for a full stop, and the rest.
fn delimiter(source: &str) -> Option<(Option<char>, &str)> {
    let (sign, rest) = argument(source)?;
    let sign = sign.strip_prefix('\\').map_or(sign.parse().ok(), symbol_named)?;
    "()[]{}⌊⌋⌈⌉⟨⟩|.".contains(sign).then_some(((sign != '.').then_some(sign), rest))
}

/// What comes before the `\right` that closes a `\left`, and what comes after it.
fn until_right(source: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    for (start, _) in source.match_indices('\\') {
        match split_name(&source[start + 1..]) {
            ("left", _) => depth += 1,
            ("right", rest) if depth == 0 => return Some((&source[..start], rest)),
            ("right", _) => depth -= 1,
            _ => {}
        }
    }
    None
}

/// If `source` starts with a brace that is closed: what is inside, and what follows.
pub(super) fn group(source: &str) -> Option<(&str, &str)> {
    let body = source.strip_prefix('{')?;
    let mut depth = 0;
    let mut bytes = body.bytes().enumerate();
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'\\' => _ = bytes.next(),
            b'{' => depth += 1,
            b'}' if depth == 0 => return Some((&body[..index], &body[index + 1..])),
            b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}
