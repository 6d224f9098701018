//! Users' text as TeX source. Each character is looked up, so no command of theirs gets through.
//!
//! Latin source is ASCII, and needs only the fonts that every LaTeX has as outlines: `\$`,
//! `\texttimes` and the like would bring in bitmap fonts on a basic TeX Live.

use harfrust::unicode::{Decomposed, decompose};

use super::symbols::tex_command;
use super::{Compound, MathSize, Script, Span, Stack, Typeface, atoms, script_of};

/// The most characters in a comment.
const COMMENT_LENGTH: usize = 200;

/// Only amsmath has `\binom`, and it warns of `\choose`. The definition ends with its formula.
const PROVIDE_BINOM: &str = r"\providecommand\binom[2]{{#1\choose#2}}";

/// Which characters a document can set.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Repertoire {
    /// Those of pdflatex without packages.
    Latin,
    /// Chinese, Japanese and Korean as well.
    Cjk,
    /// All: those that have no command stay as they are, for the document to provide.
    #[cfg(feature = "cli")]
    Any,
}

/// `None` if a character is not in the `repertoire`.
pub(crate) fn line(spans: &[Span], repertoire: Repertoire) -> Option<String> {
    let stretch = |spans: &[Span]| match spans[0].math {
        true => formula(spans, 0, MathSize::Full).map(|source| {
            let setup = if source.contains(r"\binom") { PROVIDE_BINOM } else { "" };
            format!("${setup}{source}$")
        }),
        false => spans.iter().map(|span| styled_words(span, repertoire)).collect(),
    };
    spans.chunk_by(|a, b| a.math == b.math).map(stretch).collect()
}

/// Like [`line()`], for a table that has no outlines to fall back on.
#[cfg(feature = "cli")]
pub(crate) fn any_line(spans: &[Span]) -> String {
    let as_words = || line(&[Span::words(super::plain::of(spans))], Repertoire::Any);
    line(spans, Repertoire::Any).or_else(as_words).unwrap_or_default()
}

/// For after a `%`: one line, with nothing that TeX or an editor could take for an order.
pub(crate) fn comment(text: &str) -> String {
    let harmless = |character: char| match character {
        '\\' | '%' | '\u{2028}' | '\u{2029}' => ' ',
        _ if character.is_control() => ' ',
        _ => character,
    };
    text.chars().take(COMMENT_LENGTH).map(harmless).collect::<String>().replace("^^", "^ ^")
}

fn styled_words(span: &Span, repertoire: Repertoire) -> Option<String> {
    let source = words(&span.text, span.typeface, repertoire)?;
    Some(match span.typeface {
        Typeface::Roman => source,
        Typeface::Bold => format!(r"\textbf{{{source}}}"),
        Typeface::Monospaced => format!(r"\texttt{{{source}}}"),
    })
}

fn words(text: &str, typeface: Typeface, repertoire: Repertoire) -> Option<String> {
    let mut source = String::new();
    let mut previous = ' ';
    for character in text.chars() {
        let joins = |it: char| matches!(it, '-' | '–' | '`' | '\'' | '‘' | '’' | '!' | '?' | ',');
        let is_code = typeface == Typeface::Monospaced;
        if joins(previous) && joins(character)
            || is_code && previous == character && "<>".contains(previous)
        {
            // Fonts turn pairs such as `--` and `?` with a backtick into other characters.
            source.push_str(r"\/");
        }
        match character {
            // TeX would drop a second space.
            ' ' if source.ends_with(' ') => source.push_str(r"\ "),
            // A typewriter font has all of ASCII, where the commands would borrow from others.
            '#' | '$' | '%' | '&' | '_' | '\\' | '{' | '}' | '^' | '~' | '<' | '>' | '|' | '"'
                if is_code =>
            {
                source += &format!(r"\symbol{{{}}}", u32::from(character));
            }
            _ if repertoire == Repertoire::Cjk && is_cjk(character) => source.push(character),
            #[cfg(feature = "cli")]
            _ if repertoire == Repertoire::Any && !character.is_ascii() => {
                source += &text_character(character).unwrap_or_else(|| character.into());
            }
            _ => source.push_str(&text_character(character)?),
        }
        previous = character;
    }
    Some(source)
}

fn is_cjk(character: char) -> bool {
    matches!(
        character,
        '\u{3000}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}' | '\u{ac00}'..='\u{d7a3}'
            | '\u{ff01}'..='\u{ff60}'
    )
}

fn text_character(character: char) -> Option<String> {
    let source = match character {
        '#' => r"\#",
        '%' => r"\%",
        '&' => r"\&",
        '_' => r"\_",
        '$' => r"\ensuremath{\mathdollar}",
        '\\' => r"\textbackslash{}",
        '{' => r"\textbraceleft{}",
        '}' => r"\textbraceright{}",
        '^' => r"\textasciicircum{}",
        '~' => r"\textasciitilde{}",
        '<' => r"\textless{}",
        '>' => r"\textgreater{}",
        '|' => r"\textbar{}",
        '"' => r"\texttt{\char34}",
        ' '..='~' => return Some(character.into()),
        '\u{a0}' => "~",
        '‘' => "`",
        '’' => "'",
        '“' => r"\textquotedblleft{}",
        '”' => r"\textquotedblright{}",
        '–' => r"\textendash{}",
        '—' => r"\textemdash{}",
        '…' => r"\dots{}",
        '¡' => r"\textexclamdown{}",
        '¿' => r"\textquestiondown{}",
        'ß' => r"\ss{}",
        'æ' => r"\ae{}",
        'Æ' => r"\AE{}",
        'œ' => r"\oe{}",
        'Œ' => r"\OE{}",
        'ø' => r"\o{}",
        'Ø' => r"\O{}",
        'ł' => r"\l{}",
        'Ł' => r"\L{}",
        '°' => r"\ensuremath{^\circ}",
        '−' => r"\ensuremath{-}",
        // Greek words are no mathematics.
        _ if character.is_alphabetic() => return accented(character),
        _ => return Some(format!(r"\ensuremath{{\{}}}", tex_command(character)?)),
    };
    Some(source.to_owned())
}

fn accented(character: char) -> Option<String> {
    let Decomposed::Pair(base, mark) = decompose(character.into())? else { return None };
    let base = char::from_u32(base).filter(char::is_ascii_alphabetic)?;
    let accent = match mark {
        0x300 => '`',
        0x301 => '\'',
        0x302 => '^',
        0x303 => '~',
        0x304 => '=',
        0x306 => 'u',
        0x307 => '.',
        0x308 => '"',
        0x30a => 'r',
        0x30b => 'H',
        0x30c => 'v',
        0x327 => 'c',
        _ => return None,
    };
    let dotless = if matches!(base, 'i' | 'j') { "\\" } else { "" };
    Some(format!(r"\{accent}{{{dotless}{base}}}"))
}

/// The source of spans that lie `depth` scripts deep.
fn formula(spans: &[Span], depth: usize, size: MathSize) -> Option<String> {
    let mut source = String::new();
    for atom in atoms(spans, depth) {
        match (atom[0].script_at(depth), &atom[0].compound) {
            (Script::Base, Some(parts)) => source.push_str(&compound(parts, size)?),
            (Script::Base, None) => source.push_str(&math_span(&atom[0], size)?),
            _ => source.push_str("{}"),
        }
        // All that is raised goes in one script, since TeX refuses a second.
        for (script, sign) in [(Script::Sub, '_'), (Script::Super, '^')] {
            let members = script_of(atom, depth, script);
            if !members.is_empty() {
                source += &format!("{sign}{{{}}}", formula(&members, depth + 1, size.smaller())?);
            }
        }
    }
    Some(source.trim_end().to_owned())
}

fn compound(compound: &Compound, size: MathSize) -> Option<String> {
    let stacked = |command: &str, stack: &Stack| {
        let inner = size.within(stack);
        let (over, under) = (formula(&stack.over, 0, inner)?, formula(&stack.under, 0, inner)?);
        let source = format!(r"\{command}{{{over}}}{{{under}}}");
        Some(if inner == MathSize::Full { format!(r"{{\displaystyle{source}}}") } else { source })
    };
    let bracket = |sign: Option<char>| match sign {
        Some(sign) => math_span(&Span { math: true, ..Span::words(sign) }, size),
        None => Some(".".to_owned()),
    };
    match compound {
        Compound::Fraction(stack) => stacked("frac", stack),
        Compound::Binomial(stack) => stacked("binom", stack),
        Compound::Root { index, radicand } => {
            let index = formula(index, 0, MathSize::Smallest)?;
            let index = if index.is_empty() { index } else { format!("[{{{index}}}]") };
            Some(format!(r"\sqrt{index}{{{}}}", formula(radicand, 0, size)?))
        }
        Compound::Fenced { open, inside, close } => {
            let (open, inside, close) =
                (bracket(*open)?, formula(inside, 0, size)?, bracket(*close)?);
            Some(format!(r"\left{open}{inside}\right{close}"))
        }
    }
}

fn math_span(span: &Span, size: MathSize) -> Option<String> {
    let boxed = |source: String| match size {
        MathSize::Full => format!(r"\mbox{{{source}}}"),
        MathSize::Script => format!(r"\mbox{{\fontsize{{7}}{{7}}\selectfont {source}}}"),
        MathSize::Smallest => format!(r"\mbox{{\fontsize{{5}}{{5}}\selectfont {source}}}"),
    };
    let Some(symbol) = span.symbol() else {
        return match span.is_function() {
            true => Some(format!(r"\mathop{{\mathrm{{{}}}}}\nolimits ", span.text)),
            false => styled_words(span, Repertoire::Latin).map(boxed),
        };
    };
    match symbol {
        '−' => Some("-".to_owned()),
        '′' => Some(r"{}^{\prime}{}".to_owned()),
        _ if symbol.is_ascii_alphanumeric() || "+=<>()[]|/,.;:!?".contains(symbol) => {
            Some(symbol.into())
        }
        _ => match tex_command(symbol) {
            Some(name) if name.len() > 1 => Some(format!(r"\{name} ")),
            // The braces keep a space from being trimmed, and give a script something to sit on.
            Some(" ") => Some(r"\ {}".to_owned()),
            Some(name) => Some(format!(r"\{name}")),
            None => text_character(symbol).map(boxed),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::{Caption, Fonts};

    fn source(caption: &str) -> Option<String> {
        let caption = Caption::parse(caption, &|_| None).unwrap();
        line(
            &Fonts::new(None).unwrap().caption(&caption, f64::INFINITY).unwrap()[0].spans,
            Repertoire::Latin,
        )
    }

    #[test]
    fn mathematics_is_rebuilt() {
        assert_eq!(source(r"a $2^{k-1}\times 2^k$").unwrap(), r"a $2^{k-1}\times 2^{k}$");
        assert_eq!(source(r"$x^a_i^b \leq {}^2$").unwrap(), r"$x_{i}^{ab}\le ^{2}$");
    }

    #[test]
    fn compounds_are_rebuilt() {
        for same in [r"$\frac{4^{k}-1}{3}$", r"$2^{\sqrt[{3}]{n}}$", r"$\left(\frac{1}{2}\right.$"]
        {
            assert_eq!(source(same).unwrap(), same);
        }
        assert_eq!(source(r"$\dfrac12$").unwrap(), r"${\displaystyle\frac{1}{2}}$");
        assert_eq!(source(r"$\binom n2$").unwrap(), format!(r"${PROVIDE_BINOM}\binom{{n}}{{2}}$"));
        assert!(!source(r"$\frac{\input{a}}{2}$").unwrap().contains(r"\input"));
    }

    #[test]
    fn commands_become_text() {
        assert_eq!(
            source(r"\input{a}% $\end{b}$").unwrap(),
            r"\textbackslash{}input\textbraceleft{}a\textbraceright{}\% $\mbox{\textbackslash{}end\textbraceleft{}b\textbraceright{}}$"
        );
        assert_eq!(comment("a\n\\b^^M%"), "a  b^ ^M ");
    }

    #[test]
    fn only_what_pdflatex_has_is_live() {
        assert_eq!(source("naïve 8 × 8--").unwrap(), r#"na\"{\i}ve 8 \ensuremath{\times} 8-\/-"#);
        assert_eq!(source("доска"), None);
        assert_eq!(source("λόγος"), None);
    }
}
