//! Mathematics in plain text, for titles and for readers who cannot see the figure.

use super::math::{atoms, class_of_atom, script_of};
use super::symbols::Class;
use super::{Compound, Script, Span, Stack};

/// Gives `2^(k−1) × 3`.
pub(super) fn of(spans: &[Span]) -> String {
    list(spans, 0)
}

/// Gives `(4^k − 1)/3`, `C(n, 2)` or `√n`.
pub(super) fn of_compound(compound: &Compound) -> String {
    match compound {
        Compound::Fraction(Stack { over, under, .. }) => {
            format!("{}/{}", operand(over), operand(under))
        }
        Compound::Binomial(Stack { over, under, .. }) => format!("C({}, {})", of(over), of(under)),
        Compound::Root { index, radicand } => match of(index).as_str() {
            "" => format!("√{}", operand(radicand)),
            "3" => format!("∛{}", operand(radicand)),
            _ => format!("({})^(1/{})", of(radicand), operand(index)),
        },
        Compound::Fenced { open, inside, close } => {
            open.iter().copied().chain(of(inside).chars()).chain(*close).collect()
        }
    }
}

/// `spans`, in brackets unless they are a number or one symbol with its scripts.
fn operand(spans: &[Span]) -> String {
    let is_digit = |span: &Span| {
        span.script == Script::Base && span.symbol().is_some_and(|it| it.is_ascii_digit())
    };
    let is_one = atoms(spans, 0).count() == 1 && !is_loose(&spans[0]);
    let text = of(spans);
    if is_one || !spans.is_empty() && spans.iter().all(is_digit) {
        text
    } else {
        format!("({text})")
    }
}

/// Whether the reading of `span` would run together with a factor or a script beside it.
fn is_loose(span: &Span) -> bool {
    matches!(span.compound.as_deref(), Some(Compound::Fraction(_) | Compound::Root { .. }))
}

/// The reading of spans that lie `depth` scripts deep.
fn list(spans: &[Span], depth: usize) -> String {
    let atoms: Vec<&[Span]> = atoms(spans, depth).collect();
    let class = |atom: &[Span]| if atom[0].math { class_of_atom(atom, depth) } else { Class::Open };
    let (mut text, mut previous) = (String::new(), Class::Open);
    for (index, &atom) in atoms.iter().enumerate() {
        let (base, own) = (&atom[0], class(atom));
        let spaced = depth == 0
            && matches!(own, Class::Binary | Class::Relation)
            && matches!(previous, Class::Ordinary | Class::Close);
        let after_word = matches!(previous, Class::Function | Class::Punctuation);
        if base.script_at(depth) == Script::Base {
            if spaced || (after_word && matches!(own, Class::Ordinary | Class::Function)) {
                text.push(' ');
            }
            let is_factor = |next: &&[Span]| {
                next[0].math
                    && matches!(class(next), Class::Ordinary | Class::Open | Class::Function)
            };
            let follows_factor =
                matches!(previous, Class::Ordinary | Class::Close | Class::Function)
                    && !base.text.starts_with(['√', '∛']);
            let crowded =
                atom.len() > 1 || follows_factor || atoms.get(index + 1).is_some_and(is_factor);
            match is_loose(base) && crowded {
                true => text.extend(["(", &base.text, ")"]),
                false => text.push_str(&base.text),
            }
            text.extend(spaced.then_some(' '));
        }
        for (script, sign) in [(Script::Sub, '_'), (Script::Super, '^')] {
            let members = script_of(atom, depth, script);
            match &members[..] {
                [] => {}
                [only] if !is_loose(only) => text += &format!("{sign}{}", only.text),
                _ => text += &format!("{sign}({})", list(&members, depth + 1)),
            }
        }
        previous = own;
    }
    text
}
