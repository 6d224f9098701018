//! A caption as HTML, with MathML for its mathematics, for documents that set it themselves.

use super::html::escape;
use super::{Caption, Compound, Script, Span, Stack, Typeface, atoms, script_of};

impl Caption {
    /// All on one line.
    pub fn html(&self) -> String {
        let line = |spans: &Vec<Span>| -> String {
            let runs = spans.chunk_by(|a, b| a.math == b.math).map(|run| match run[0].math {
                true => format!("<math>{}</math>", list(run, 0)),
                false => run.iter().map(words).collect(),
            });
            runs.collect()
        };
        self.paragraphs.iter().map(line).collect::<Vec<_>>().join("<br>")
    }
}

fn words(span: &Span) -> String {
    match span.typeface {
        Typeface::Monospaced => format!("<code>{}</code>", escape(&span.text)),
        _ => escape(&span.text),
    }
}

/// MathML for spans that lie `depth` scripts deep.
fn list(spans: &[Span], depth: usize) -> String {
    let atom = |atom: &[Span]| {
        let base = match (atom[0].script_at(depth), &atom[0].compound) {
            (Script::Base, Some(parts)) => compound(parts),
            (Script::Base, None) => token(&atom[0]),
            _ => row(&[], 0),
        };
        let [sub, sup] = [Script::Sub, Script::Super].map(|script| {
            let members = script_of(atom, depth, script);
            (!members.is_empty()).then(|| row(&members, depth + 1))
        });
        match (sub, sup) {
            (None, None) => base,
            (Some(sub), None) => format!("<msub>{base}{sub}</msub>"),
            (None, Some(sup)) => format!("<msup>{base}{sup}</msup>"),
            (Some(sub), Some(sup)) => format!("<msubsup>{base}{sub}{sup}</msubsup>"),
        }
    };
    atoms(spans, depth).map(atom).collect::<String>().replace("</mn><mn>", "")
}

fn row(spans: &[Span], depth: usize) -> String {
    format!("<mrow>{}</mrow>", list(spans, depth))
}

fn compound(compound: &Compound) -> String {
    let stacked = |attributes: &str, Stack { over, under, .. }: &Stack| {
        format!("<mfrac{attributes}>{}{}</mfrac>", row(over, 0), row(under, 0))
    };
    let styled = |stack: &Stack, markup: String| match stack.display {
        true => format!(r#"<mstyle displaystyle="true">{markup}</mstyle>"#),
        false => markup,
    };
    match compound {
        Compound::Fraction(stack) => styled(stack, stacked("", stack)),
        Compound::Binomial(stack) => {
            // Pandoc takes a thickness with no unit for an ordinary fraction.
            styled(stack, fenced(Some('('), &stacked(r#" linethickness="0pt""#, stack), Some(')')))
        }
        Compound::Root { index, radicand } if index.is_empty() => {
            format!("<msqrt>{}</msqrt>", row(radicand, 0))
        }
        Compound::Root { index, radicand } => {
            format!("<mroot>{}{}</mroot>", row(radicand, 0), row(index, 0))
        }
        Compound::Fenced { open, inside, close } => fenced(*open, &list(inside, 0), *close),
    }
}

fn fenced(open: Option<char>, inside: &str, close: Option<char>) -> String {
    let bracket = |sign: Option<char>, form: &str| {
        sign.map(|sign| format!(r#"<mo stretchy="true" form="{form}">{sign}</mo>"#))
            .unwrap_or_default()
    };
    format!("<mrow>{}{inside}{}</mrow>", bracket(open, "prefix"), bracket(close, "postfix"))
}

fn token(span: &Span) -> String {
    let text = escape(&span.text).replace(' ', "\u{a0}");
    // Pandoc reads the attribute, and browsers only the style.
    let variant = |name: &str, style: &str| {
        format!(r#"<mtext mathvariant="{name}" style="{style}">{text}</mtext>"#)
    };
    let element = match span.symbol() {
        _ if span.typeface == Typeface::Bold => return variant("bold", "font-weight:bold"),
        _ if span.typeface == Typeface::Monospaced => {
            return variant("monospace", "font-family:monospace");
        }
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
    format!("<{element}{fixed}>{text}</{element}>")
}
