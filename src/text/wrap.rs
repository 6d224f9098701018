//! Setting a paragraph of words and formulas, in lines of about equal length.

use unicode_linebreak::linebreaks;

use super::caption::push_words;
use super::symbols::Class;
use super::words::{Setter, clusters};
use super::{Line, MathSize, Script, Span, math};
use crate::base::error::Result;

/// What lies between two places where a line may break.
struct Chunk {
    spans: Vec<Span>,
    width: f64,
    /// The width of the space that follows, unless the line ends.
    space: f64,
}

pub(super) fn set_line(setter: &Setter<'_>, spans: Vec<Span>) -> Result<Line> {
    let mut line = Line::default();
    let is_alike = |a: &Span, b: &Span| a.math == b.math && (a.math || a.typeface == b.typeface);
    let mut stretches: Vec<&[Span]> = spans.chunk_by(is_alike).collect();
    if setter.level.is_rtl() {
        stretches.reverse();
    }
    for stretch in stretches {
        let words = || stretch.iter().map(|span| &*span.text).collect::<String>();
        line.append(&match stretch[0].math {
            true => math::list(setter, stretch, 0, MathSize::Full)?,
            false => setter.upright(&words(), stretch[0].typeface, setter.level)?,
        });
    }
    Ok(Line { spans, ..line })
}

pub(super) fn wrap(setter: &Setter<'_>, paragraph: &[Span], width: f64) -> Result<Vec<Line>> {
    let whole = set_line(setter, paragraph.to_vec())?;
    if whole.advance <= width || paragraph.is_empty() {
        return Ok(vec![whole]);
    }
    let mut chunks = Vec::new();
    for word in words(paragraph) {
        add_chunks(setter, word, width, &[operands, characters], &mut chunks)?;
    }
    let lines = fill(&chunks, balanced_width(&chunks, width));
    let spans = |line: &[Chunk]| joined(line.iter().flat_map(|chunk| &chunk.spans));
    lines.into_iter().map(|line| set_line(setter, trimmed(spans(line)))).collect()
}

/// A way to break what is too wide for a line.
type Splitter = fn(&[Span]) -> Vec<Vec<Span>>;

/// Adds `spans` as one chunk if it fits, and otherwise tries the `splitters` in turn.
fn add_chunks(
    setter: &Setter<'_>,
    spans: Vec<Span>,
    limit: f64,
    splitters: &[Splitter],
    chunks: &mut Vec<Chunk>,
) -> Result<()> {
    let width = set_line(setter, trimmed(spans.clone()))?.advance;
    if let Some((split, finer)) = splitters.split_first().filter(|_| width > limit) {
        let mut parts = split(&spans).into_iter();
        return parts.try_for_each(|part| add_chunks(setter, part, limit, finer, chunks));
    }
    let space = set_line(setter, spans.clone())?.advance - width;
    if let Some(previous) = chunks.last_mut()
        && previous.spans.last().zip(spans.first()).is_some_and(|(a, b)| a.math && b.math)
    {
        // The parts of a formula are set apart by at most this.
        previous.space = math::THICK;
    }
    chunks.push(Chunk { spans, width, space });
    Ok(())
}

/// Splits where Unicode allows a break, taking a formula for a word.
fn words(paragraph: &[Span]) -> Vec<Vec<Span>> {
    let stand_in = |span: &Span| if span.math { "x".to_owned() } else { span.text.clone() };
    let text: String = paragraph.iter().map(stand_in).collect();
    let ends = linebreaks(&text).map(|(end, _)| end);
    let mut ends =
        ends.filter(|&end| end == text.len() || !ends_in_prefix(&text[..end])).peekable();
    let (mut words, mut word, mut done) = (Vec::new(), Vec::new(), 0);
    for unit in paragraph.iter().flat_map(units) {
        done += stand_in(&unit).len();
        word.push(unit);
        if std::iter::from_fn(|| ends.next_if(|&end| end <= done)).count() > 0 {
            words.push(joined(&std::mem::take(&mut word)));
        }
    }
    words
}

/// Whether `text` ends in a lone letter and a hyphen, which stay with their word, as in "L-tromino".
fn ends_in_prefix(text: &str) -> bool {
    let before = text.strip_suffix('-').and_then(|it| it.strip_suffix(char::is_alphabetic));
    before.is_some_and(|before| !before.ends_with(char::is_alphabetic))
}

/// Splits after each operator, relation and comma of a formula.
fn operands(spans: &[Span]) -> Vec<Vec<Span>> {
    let atoms: Vec<&[Span]> = math::atoms(spans, 0).collect();
    let ends_part = |atom: &&[Span]| {
        matches!(math::class_of_atom(atom, 0), Class::Binary | Class::Relation | Class::Punctuation)
    };
    atoms.split_inclusive(ends_part).map(<[_]>::concat).collect()
}

/// Splits between all characters, keeping scripts with their base.
fn characters(spans: &[Span]) -> Vec<Vec<Span>> {
    let cut = |span: &Span| match span.script {
        Script::Base if span.compound.is_none() => cut_into_clusters(span),
        _ => vec![span.clone()],
    };
    let spans: Vec<Span> = spans.iter().flat_map(cut).collect();
    math::atoms(&spans, 0).map(<[_]>::to_vec).collect()
}

/// A mathematical span whole, or each character of words.
fn units(span: &Span) -> Vec<Span> {
    if span.math { vec![span.clone()] } else { cut_into_clusters(span) }
}

fn cut_into_clusters(span: &Span) -> Vec<Span> {
    let style = Span { text: String::new(), ..span.clone() };
    clusters(&span.text).map(|text| Span { text: text.to_owned(), ..style.clone() }).collect()
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a Span>) -> Vec<Span> {
    let mut spans = Vec::new();
    for part in parts {
        match part.math {
            true => spans.push(part.clone()),
            false => push_words(&mut spans, &part.text, part.typeface),
        }
    }
    spans
}

/// Without the spaces at the end.
fn trimmed(mut spans: Vec<Span>) -> Vec<Span> {
    if let Some(last) = spans.last_mut().filter(|last| !last.math) {
        last.text.truncate(last.text.trim_end().len());
    }
    spans.pop_if(|last| last.text.is_empty());
    spans
}

/// Puts as many chunks on each line as fit, and at least one.
fn fill(chunks: &[Chunk], width: f64) -> Vec<&[Chunk]> {
    let (mut lines, mut start, mut used) = (Vec::new(), 0, 0.0);
    for (index, chunk) in chunks.iter().enumerate() {
        if index > start && chunk.width > 0.0 && used + chunk.width > width {
            lines.push(&chunks[start..index]);
            (start, used) = (index, 0.0);
        }
        used += chunk.width + chunk.space;
    }
    lines.push(&chunks[start..]);
    lines
}

/// The least width that needs no more lines than `width`, so that no word is left on its own.
fn balanced_width(chunks: &[Chunk], width: f64) -> f64 {
    let lines = fill(chunks, width).len();
    let (mut narrow, mut wide) = (0.0, width);
    for _ in 0..12 {
        let middle = (narrow + wide) / 2.0;
        if fill(chunks, middle).len() > lines { narrow = middle } else { wide = middle }
    }
    wide
}
