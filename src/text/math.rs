//! Setting a formula, with spacing much like TeX's. Lengths are in ems.

use unicode_bidi::Level;

use super::compound::{dots, fenced, floor_or_ceiling, fraction, root, stacked};
use super::face::ITALIC;
use super::symbols::{Class, class_of, is_variable};
use super::words::Setter;
use super::{Compound, Line, MathSize, Script, Span, Stack};
use crate::base::error::Result;
use crate::graphics::geometry::Point;

const SUPERSCRIPT_RISE: f64 = 0.37;
const SUBSCRIPT_DROP: f64 = 0.15;
/// The drop under a superscript.
const STACKED_SUBSCRIPT_DROP: f64 = 0.28;
/// How far below the top of a tall base its superscript stands.
const SUPERSCRIPT_SAG: f64 = 0.27;
/// A tall superscript ends at least this high, and a tall subscript starts no higher than that.
const SUPERSCRIPT_FLOOR: f64 = 0.11;
const SUBSCRIPT_CEILING: f64 = 0.35;
/// The least room between a superscript and a subscript, one of which is tall.
const BETWEEN_SCRIPTS: f64 = 0.12;
const AFTER_SCRIPT: f64 = 0.03;
/// The room kept between a variable's ink and its neighbours' boxes.
const VARIABLE_BEARING: f64 = 0.035;
/// How far a subscript moves under a slanted letter.
const SUBSCRIPT_TUCK: f64 = 0.04;

const THIN: f64 = 0.167;
const MEDIUM: f64 = 0.19;
/// The space on each side of a relation, which is the widest.
pub(super) const THICK: f64 = 0.25;

/// Sets spans that lie `depth` scripts deep, in ems of their own `size`.
pub(super) fn list(
    setter: &Setter<'_>,
    spans: &[Span],
    depth: usize,
    size: MathSize,
) -> Result<Line> {
    let atoms: Vec<&[Span]> = atoms(spans, depth).collect();
    let classes = classes(&atoms, depth);
    let mut line = Line::default();
    for (index, spans) in atoms.iter().enumerate() {
        if index > 0 {
            line.advance += gap(classes[index - 1], classes[index], size != MathSize::Full);
        }
        line.append(&atom(setter, spans, depth, size)?);
    }
    Ok(line)
}

/// Each symbol with its scripts. The first may be scripts alone.
pub(super) fn atoms(spans: &[Span], depth: usize) -> impl Iterator<Item = &[Span]> {
    spans.chunk_by(move |_, next| next.script_at(depth) != Script::Base)
}

/// All that is raised, or all that is lowered, in an atom that lies `depth` scripts deep.
pub(super) fn script_of(atom: &[Span], depth: usize, script: Script) -> Vec<Span> {
    atom.iter().filter(|span| span.script_at(depth) == script).cloned().collect()
}

pub(super) fn class_of_atom(atom: &[Span], depth: usize) -> Class {
    match atom[0].symbol() {
        _ if atom[0].script_at(depth) != Script::Base => Class::Ordinary,
        Some(symbol) => class_of(symbol),
        None if atom[0].is_function() => Class::Function,
        None => Class::Ordinary,
    }
}

/// An operator with nothing to its left is a sign.
fn classes(atoms: &[&[Span]], depth: usize) -> Vec<Class> {
    let mut previous = Class::Open;
    let class = |atom: &&[Span]| {
        let class = match (previous, class_of_atom(atom, depth)) {
            (_, Class::Space) => return Class::Space,
            (Class::Ordinary | Class::Close, class) => class,
            (_, Class::Binary) => Class::Ordinary,
            (_, class) => class,
        };
        previous = class;
        class
    };
    atoms.iter().map(class).collect()
}

fn gap(left: Class, right: Class, in_script: bool) -> f64 {
    match (left, right) {
        (Class::Function, Class::Ordinary | Class::Function)
        | (Class::Ordinary | Class::Close, Class::Function) => THIN,
        _ if in_script => 0.0,
        (Class::Relation, Class::Relation) | (Class::Open, _) => 0.0,
        (_, Class::Close | Class::Punctuation) => 0.0,
        (Class::Punctuation, _) => THIN,
        (Class::Relation, _) | (_, Class::Relation) => THICK,
        (Class::Binary, _) | (_, Class::Binary) => MEDIUM,
        _ => 0.0,
    }
}

fn atom(setter: &Setter<'_>, spans: &[Span], depth: usize, size: MathSize) -> Result<Line> {
    let base = Some(&spans[0]).filter(|span| span.script_at(depth) == Script::Base);
    let (symbol, tall_base) =
        (base.and_then(Span::symbol), base.and_then(|it| it.compound.as_ref()));
    let italic = symbol.and_then(variable);
    let tuck = if italic.is_some() { SUBSCRIPT_TUCK } else { 0.0 };
    let drawn = || floor_or_ceiling(symbol?).or_else(|| dots(symbol?));
    let mut line = match (italic.or_else(drawn), tall_base, base) {
        (Some(line), ..) => line,
        (None, Some(parts), _) => compound(setter, parts, size)?,
        (None, None, Some(span)) => setter.upright(&span.text, span.typeface, Level::ltr())?,
        (None, None, None) => Line::default(),
    };
    let scale = if size == MathSize::Smallest { 1.0 } else { MathSize::Script.share() };
    let [raised, lowered] = [Script::Super, Script::Sub].map(|script| {
        let members = script_of(spans, depth, script);
        (!members.is_empty()).then(|| list(setter, &members, depth + 1, size.smaller())).transpose()
    });
    let (raised, lowered) = (raised?, lowered?);
    let mut rise = SUPERSCRIPT_RISE;
    let mut drop = if raised.is_some() { STACKED_SUBSCRIPT_DROP } else { SUBSCRIPT_DROP };
    if tall_base.is_some() {
        (rise, drop) = (rise.max(-line.ink.top - SUPERSCRIPT_SAG), drop.max(line.ink.bottom));
    }
    if spans.iter().any(|span| span.compound.is_some()) {
        let depth = raised.as_ref().map_or(0.0, |raised| raised.ink.bottom * scale);
        let height = lowered.as_ref().map_or(0.0, |lowered| -lowered.ink.top * scale);
        rise = rise.max(depth + SUPERSCRIPT_FLOOR);
        drop = drop.max(height - SUBSCRIPT_CEILING.min(rise - depth - BETWEEN_SCRIPTS));
    }
    let places = [Point::new(line.advance, -rise), Point::new(line.advance - tuck, drop)];
    for (script, at) in [raised, lowered].into_iter().zip(places) {
        if let Some(script) = script {
            line.place_all(&script, at, scale);
            line.advance = line.advance.max(at.x + script.advance * scale + AFTER_SCRIPT);
        }
    }
    Ok(line)
}

fn compound(setter: &Setter<'_>, compound: &Compound, size: MathSize) -> Result<Line> {
    let set = |spans: &[Span], size| list(setter, spans, 0, size);
    let both = |stack: &Stack| -> Result<Line> {
        let inner = size.within(stack);
        Ok(stacked(
            set(&stack.over, inner)?,
            set(&stack.under, inner)?,
            inner.share() / size.share(),
        ))
    };
    match compound {
        Compound::Fraction(stack) => Ok(fraction(&both(stack)?)),
        Compound::Binomial(stack) => fenced(setter, Some('('), &both(stack)?, Some(')')),
        Compound::Root { index, radicand } => {
            let (radicand, index) = (set(radicand, size)?, set(index, MathSize::Smallest)?);
            Ok(root(&index, MathSize::Smallest.share() / size.share(), &radicand))
        }
        Compound::Fenced { open, inside, close } => {
            fenced(setter, *open, &set(inside, size)?, *close)
        }
    }
}

/// An italic letter, spaced by its ink, since that leans out of its box.
fn variable(symbol: char) -> Option<Line> {
    let letter = is_variable(symbol).then(|| ITALIC.character(symbol))??;
    let mut line = Line { advance: letter.ink.width() + 2.0 * VARIABLE_BEARING, ..Line::default() };
    line.place_all(&letter, Point::new(VARIABLE_BEARING - letter.ink.left, 0.0), 1.0);
    Some(line)
}
