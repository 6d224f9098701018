//! Reading the mathematics between dollar signs. What is not understood is shown as written.

use super::symbols::{is_function, symbol_named};
use super::words::clusters;
use super::{Script, Span};
use crate::base::error::{Error, Result};

/// The deepest nesting of braces and scripts, which bounds the recursion.
const MAX_NESTING: usize = 32;

pub(super) fn parse(source: &str) -> Result<Vec<Span>> {
    let mut parser = Parser::default();
    parser.list(source)?;
    Ok(parser.spans)
}

#[derive(Default)]
struct Parser {
    spans: Vec<Span>,
    /// The scripts that the parser is inside, outermost first.
    scripts: Vec<Script>,
    nesting: usize,
}

impl Parser {
    fn list(&mut self, mut source: &str) -> Result<()> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return Err(Error::limit(format!("a formula nests more than {MAX_NESTING} braces"))
                .with_hint("remove the braces that group nothing"));
        }
        while !source.trim_start().is_empty() {
            source = self.item(source.trim_start())?;
        }
        self.nesting -= 1;
        Ok(())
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
            return Err(Error::limit("a formula has scripts more than two deep")
                .with_hint("`2^{2^k}` is the deepest; outside `$...$`, `^` and `_` are literal"));
        }
        self.scripts.push(script);
        let rest = self.item(source.trim_start())?;
        self.scripts.pop();
        Ok(rest)
    }

    /// `source` follows a backslash.
    fn command<'a>(&mut self, source: &'a str) -> Result<&'a str> {
        let letters = source.bytes().take_while(u8::is_ascii_alphabetic).count();
        let length = letters.max(source.chars().next().map_or(0, char::len_utf8));
        let (name, mut rest) = source.split_at(length);
        if let Some(symbol) = symbol_named(name) {
            self.push(&symbol.to_string(), false);
            return Ok(rest);
        }
        match (name, group(rest.trim_start())) {
            ("text" | "textrm" | "mathrm" | "operatorname", Some((words, after))) => {
                self.push(words, true);
                rest = after;
            }
            ("pmod", Some((modulus, after))) => {
                self.list(r"\;(\mod")?;
                self.list(modulus)?;
                self.push(")", false);
                rest = after;
            }
            ("bmod", _) => self.push("mod", true),
            ("left" | "right", _) => rest = rest.strip_prefix('.').unwrap_or(rest),
            ("!", _) => {}
            ("$" | "%" | "&" | "#" | "_", _) => self.push(name, false),
            _ if is_function(name) => self.push(name, true),
            _ => {
                while let Some((_, after)) = group(rest) {
                    rest = after;
                }
                self.push(&format!("\\{}", &source[..source.len() - rest.len()]), true);
            }
        }
        Ok(rest)
    }

    fn push(&mut self, text: &str, upright: bool) {
        let [script, inner_script] =
            [0, 1].map(|depth| self.scripts.get(depth).copied().unwrap_or_default());
        if !text.is_empty() {
            let text = text.to_owned();
            self.spans.push(Span { text, math: true, upright, script, inner_script });
        }
    }
}

/// If `source` starts with a brace that is closed: what is inside, and what follows.
fn group(source: &str) -> Option<(&str, &str)> {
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
