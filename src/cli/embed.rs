//! A figure inside a document, where the caption is the document's own text.

use std::fmt::Write as _;

use super::declaration::Declaration;
use crate::base::error::Result;
use crate::graphics::Format;
use crate::text::html::escape;
use crate::text::{Caption, Script, Span};

/// What a document puts around the picture.
pub(super) struct Words {
    /// Plain text, on one line.
    pub alt: String,
    /// HTML on one line, with MathML for the mathematics; empty without a caption.
    pub caption: String,
}

impl Words {
    pub fn of(figure: &Declaration) -> Result<Self> {
        let job = figure.job()?;
        let describe = || {
            let output = job.single_output(Format::Svg)?;
            let alt = job.description(&output)?.replace(char::is_control, " ");
            Ok(Self { alt, caption: job.caption()?.as_ref().map(html).unwrap_or_default() })
        };
        describe().map_err(|error| figure.blame(error))
    }
}

fn html(caption: &Caption) -> String {
    let line = |spans: &Vec<Span>| -> String {
        let runs = spans.chunk_by(|a, b| a.math == b.math).map(|run| match run[0].math {
            true => format!("<math>{}</math>", math(run, 0)),
            false => run.iter().map(|span| escape(&span.text)).collect(),
        });
        runs.collect()
    };
    caption.paragraphs.iter().map(line).collect::<Vec<_>>().join("<br>")
}

/// MathML for `spans`, whose scripts above `depth` are all the same.
fn math(spans: &[Span], depth: usize) -> String {
    let script_of = |span: &Span| span.script_at(depth);
    let mut atoms: Vec<[String; 3]> = Vec::new();
    for part in spans.chunk_by(|a, b| script_of(a) == script_of(b) && script_of(a) != Script::Base)
    {
        let slot = match script_of(&part[0]) {
            Script::Base => {
                atoms.push([token(&part[0]), String::new(), String::new()]);
                continue;
            }
            Script::Sub => 1,
            Script::Super => 2,
        };
        if atoms.is_empty() {
            atoms.push(["<mrow></mrow>".to_owned(), String::new(), String::new()]);
        }
        if let Some(atom) = atoms.last_mut() {
            atom[slot].push_str(&math(part, depth + 1));
        }
    }
    let mut markup = String::new();
    for [base, sub, sup] in atoms {
        let _ = match (sub.is_empty(), sup.is_empty()) {
            (true, true) => write!(markup, "{base}"),
            (false, true) => write!(markup, "<msub>{base}<mrow>{sub}</mrow></msub>"),
            (true, false) => write!(markup, "<msup>{base}<mrow>{sup}</mrow></msup>"),
            _ => write!(markup, "<msubsup>{base}<mrow>{sub}</mrow><mrow>{sup}</mrow></msubsup>"),
        };
    }
    markup.replace("</mn><mn>", "")
}

fn token(span: &Span) -> String {
    let element = match span.symbol() {
        Some(symbol) if symbol.is_ascii_digit() => "mn",
        Some(symbol) if symbol.is_alphabetic() => "mi",
        Some(symbol) if !symbol.is_whitespace() => "mo",
        // An operator's name, such as log, gets an operator's spacing.
        None if span.text.len() > 1 && span.text.bytes().all(|byte| byte.is_ascii_lowercase()) => {
            "mo"
        }
        _ => "mtext",
    };
    let fixed = if element == "mo" { r#" stretchy="false""# } else { "" };
    format!("<{element}{fixed}>{}</{element}>", escape(&span.text).replace(' ', "\u{a0}"))
}
