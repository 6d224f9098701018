//! The symbols and function names that mathematics knows.

/// What a symbol is, which decides the space around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Ordinary,
    Binary,
    Relation,
    Open,
    Close,
    Punctuation,
    Function,
    Space,
}

/// Commands that LaTeX has without packages. Where two give one character, the first is written.
#[rustfmt::skip]
const COMMANDS: &[(&str, char)] = &[
    ("times", '×'), ("cdot", '⋅'), ("cdot", '·'), ("div", '÷'), ("pm", '±'), ("mp", '∓'),
    ("ast", '∗'), ("circ", '∘'), ("bullet", '∙'), ("cup", '∪'), ("cap", '∩'), ("setminus", '∖'),
    ("le", '≤'), ("leq", '≤'), ("ge", '≥'), ("geq", '≥'), ("ne", '≠'), ("neq", '≠'),
    ("approx", '≈'), ("equiv", '≡'), ("sim", '∼'), ("mid", '∣'), ("in", '∈'), ("notin", '∉'),
    ("subset", '⊂'), ("to", '→'), ("rightarrow", '→'), ("gets", '←'), ("leftarrow", '←'),
    ("leftrightarrow", '↔'), ("mapsto", '↦'), ("Rightarrow", '⇒'), ("implies", '⇒'),
    ("Leftrightarrow", '⇔'), ("iff", '⇔'),
    ("lfloor", '⌊'), ("rfloor", '⌋'), ("lceil", '⌈'), ("rceil", '⌉'), ("langle", '⟨'),
    ("rangle", '⟩'), ("{", '{'), ("}", '}'),
    ("ldots", '…'), ("dots", '…'), ("cdots", '⋯'), ("vdots", '⋮'), ("ddots", '⋱'),
    ("ell", 'ℓ'), ("infty", '∞'), ("forall", '∀'), ("exists", '∃'), ("emptyset", '∅'), ("sum", '∑'),
    (",", THIN_SPACE), (";", THICK_SPACE), (":", THICK_SPACE), (" ", ' '), ("quad", QUAD),
    ("alpha", 'α'), ("beta", 'β'), ("gamma", 'γ'), ("delta", 'δ'), ("epsilon", 'ϵ'),
    ("varepsilon", 'ε'), ("zeta", 'ζ'), ("eta", 'η'), ("theta", 'θ'), ("iota", 'ι'),
    ("kappa", 'κ'), ("lambda", 'λ'), ("mu", 'μ'), ("nu", 'ν'), ("xi", 'ξ'), ("pi", 'π'),
    ("rho", 'ρ'), ("sigma", 'σ'), ("tau", 'τ'), ("upsilon", 'υ'), ("phi", 'ϕ'), ("varphi", 'φ'),
    ("chi", 'χ'), ("psi", 'ψ'), ("omega", 'ω'),
    ("Gamma", 'Γ'), ("Delta", 'Δ'), ("Theta", 'Θ'), ("Lambda", 'Λ'), ("Xi", 'Ξ'), ("Pi", 'Π'),
    ("Sigma", 'Σ'), ("Upsilon", 'Υ'), ("Phi", 'Φ'), ("Psi", 'Ψ'), ("Omega", 'Ω'),
];

const THIN_SPACE: char = '\u{2009}';
const THICK_SPACE: char = '\u{2005}';
const QUAD: char = '\u{2003}';

pub(super) fn symbol_named(command: &str) -> Option<char> {
    COMMANDS.iter().find(|(name, _)| *name == command).map(|&(_, symbol)| symbol)
}

pub(super) fn command_names() -> impl Iterator<Item = &'static str> {
    COMMANDS.iter().map(|&(name, _)| name)
}

/// The name, without its backslash, of the command that gives `symbol` in TeX's mathematics.
pub(super) fn tex_command(symbol: char) -> Option<&'static str> {
    COMMANDS.iter().find(|&&(_, known)| known == symbol).map(|&(name, _)| name)
}

/// Whether `word` is set upright, with space around it.
pub(super) fn is_function(word: &str) -> bool {
    matches!(word, "log" | "lg" | "ln" | "min" | "max" | "gcd" | "mod")
}

pub(super) fn class_of(symbol: char) -> Class {
    match symbol {
        '+' | '−' | '×' | '⋅' | '·' | '÷' | '±' | '∓' | '∗' | '∘' | '∙' | '∪' | '∩' | '∖' => {
            Class::Binary
        }
        '=' | '<' | '>' | ':' | '≤' | '≥' | '≠' | '≈' | '≡' | '∼' | '∣' | '∤' | '∈' | '∉' | '⊂'
        | '⊆' | '→' | '←' | '↔' | '↦' | '⇒' | '⇔' => Class::Relation,
        '(' | '[' | '{' | '⌊' | '⌈' | '⟨' => Class::Open,
        ')' | ']' | '}' | '⌋' | '⌉' | '⟩' | '!' => Class::Close,
        ',' | ';' => Class::Punctuation,
        '∑' => Class::Function,
        _ if symbol.is_whitespace() => Class::Space,
        _ => Class::Ordinary,
    }
}

/// Whether `symbol` is set in italic: Latin letters, and small Greek ones.
pub(super) fn is_variable(symbol: char) -> bool {
    symbol.is_ascii_alphabetic() || matches!(symbol, 'α'..='ω' | 'ϵ' | 'ϕ')
}
