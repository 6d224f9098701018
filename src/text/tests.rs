use proptest::prelude::*;

use super::line::PlacedGlyph;
use super::*;
use crate::base::error::ErrorKind;
use crate::graphics::geometry::Rect;

fn fonts() -> Fonts {
    Fonts::new(None).unwrap()
}

fn parse(source: &str) -> Result<Caption> {
    Caption::parse(source, &|name| (name == "k").then(|| "3".to_owned()))
}

fn plain(source: &str) -> String {
    parse(source).unwrap().plain()
}

fn set(source: &str) -> Line {
    fonts().caption(&parse(source).unwrap(), f64::INFINITY).unwrap().remove(0)
}

fn wrapped(source: &str, width: f64) -> Vec<String> {
    let lines = fonts().caption(&parse(source).unwrap(), width).unwrap();
    assert!(lines.iter().all(|line| line.advance <= width));
    lines.iter().map(|line| line.spans.iter().map(|span| &*span.text).collect()).collect()
}

fn boxes(line: &Line) -> Vec<Rect> {
    let ink = |placed: &PlacedGlyph| {
        let mut alone = Line::default();
        alone.place(&placed.glyph, placed.offset, placed.scale);
        alone.ink
    };
    line.glyphs.iter().map(ink).collect()
}

#[test]
fn numbers_are_tabular_and_as_high_as_stated() {
    let fonts = fonts();
    assert_eq!(fonts.number(111).advance, fonts.number(808).advance);
    assert!((fonts.number(8).ink.top + DIGIT_HEIGHT).abs() < 1e-9);
    assert_eq!(fonts.number(u64::MAX).glyphs.len(), 20);
    assert_eq!(fonts.number(7).glyphs[0].glyph.id, fonts.literal("7").unwrap().glyphs[0].glyph.id);
    assert_ne!(fonts.number(6).glyphs[0].glyph.id, fonts.number(9).glyphs[0].glyph.id);
}

#[test]
fn placeholders_are_filled_outside_mathematics_only() {
    assert_eq!(
        plain("order {k}, {k:03}: $2^{k}$ {other} {a {k}}"),
        "order 3, 003: 2^k {other} {a 3}"
    );
    assert_eq!(plain(r"\{k} \{k\} \$k\$ a\b"), r"{k} {k} $k$ a\b");
}

#[test]
fn dollars_that_hold_no_formula_are_literal() {
    for text in ["costs $5", "$5 or $6", "$", "$$", "a $ $ b"] {
        assert_eq!(plain(text), text);
    }
    assert_eq!(plain(r"8$\times$8 and $$n-1$$"), "8×8 and n − 1");
}

#[test]
fn mathematics_reads_as_in_tex() {
    assert_eq!(plain(r"$2^{k-1}\times 2^k$"), "2^(k−1) × 2^k");
    assert_eq!(plain(r"$x_i^2 \le -\alpha$"), "x_i^2 ≤ −α");
    assert_eq!(plain(r"$2^{2^k}, \log_2 n$"), "2^(2^k), log_2 n");
    assert_eq!(plain(r"$\over{a}{b} {c^$"), r"\over{a}{b}{c^");
    assert_eq!(parse("$a^{b^{c^d}}$").unwrap_err().kind(), ErrorKind::Limit);
    let deep = format!("${}a{}$", "{".repeat(1000), "}".repeat(1000));
    assert_eq!(parse(&deep).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn compounds_read_without_ambiguity() {
    for (source, reading) in [
        (r"$\frac{4^k-1}{3}$ tiles", "(4^k − 1)/3 tiles"),
        (r"$\frac12 n + \frac{10}{2n}$", "(1/2)n + 10/(2n)"),
        (r"$2\frac12 = \frac{1}{\frac25}$", "2(1/2) = 1/(2/5)"),
        (r"$2^{\frac n2} \frac ab^2$", "2^(n/2)(a/b)^2"),
        (r"$\binom{n+1}{2}^2$", "C(n + 1, 2)^2"),
        (r"$2\sqrt\pi < \sqrt{n+1} - \sqrt[3]8 - \sqrt[k]{2}$", "2√π < √(n + 1) − ∛8 − (2)^(1/k)"),
        (r"$\left\lfloor \frac n3 \right\rfloor \left( a \right)$", "⌊n/3⌋(a)"),
    ] {
        assert_eq!(plain(source), reading);
        assert_eq!(parse(source).unwrap().warnings, []);
    }
    let deep = format!("${}a{}$", r"\sqrt{".repeat(500), "}".repeat(500));
    assert_eq!(parse(&deep).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn what_is_not_understood_warns() {
    let warnings = |source| {
        crate::Message::texts(parse(source).unwrap().warnings.iter().map(crate::Warning::message))
    };
    assert_eq!(
        warnings(r"\plain $\sqrt{\farc12} \hat x \frac{1}$"),
        [
            r"the unknown command `\farc` is printed as written; did you mean `\frac`?",
            r"the unknown command `\hat` is printed as written",
            r"`\frac` lacks an argument, so it is printed as written",
        ]
    );
}

#[test]
fn a_fraction_is_centred_on_the_minus_sign() {
    let [minus, over, under, bar] = boxes(&set(r"$-\frac{m}{1}$"))[..] else { panic!() };
    assert!((bar.centre().y - minus.centre().y).abs() < 0.015, "{bar:?} {minus:?}");
    assert!(over.bottom < bar.top && bar.bottom < under.top);
    assert!(bar.left < over.left && over.right < bar.right);
    assert!((under.centre().x - bar.centre().x).abs() < 0.03);
    let height = |source| boxes(&set(source))[0].height();
    assert_eq!(height(r"$\dfrac12$"), height(r"$$\frac12$$"));
    assert!((height(r"$\dfrac12$") - height("1")).abs() < 1e-9);
    assert!((height(r"$\frac12$") - 0.7 * height("1")).abs() < 1e-9);
}

#[test]
fn radicals_and_brackets_span_what_they_hold() {
    let root = boxes(&set(r"$\sqrt{\dfrac{f}{g}}$"));
    assert!(root[..3].iter().all(|part| root[3].union(*part) == root[3]));
    for source in [r"$\binom{2^k}{j}$", r"$\left\lceil\dfrac{2^k}{j}\right\rceil$"] {
        let boxes = boxes(&set(source));
        let spanned = |ink: &Rect| boxes[0].top < ink.top && ink.bottom < boxes[0].bottom;
        assert!(boxes[1..boxes.len() - 1].iter().all(spanned), "{source}");
    }
}

#[test]
fn documents_get_mathml_or_the_source() {
    assert_eq!(parse(r"$a$ ${}$ and $$\frac12$$$b$").unwrap().formulas, ["a", r"\frac12 b"]);
    assert_eq!(
        parse(r"<$2^{\frac{10}{\sqrt n}}$").unwrap().html(),
        "&lt;<math><msup><mn>2</mn><mrow><mfrac><mrow><mn>10</mn></mrow><mrow><msqrt><mrow>\
         <mi>n</mi></mrow></msqrt></mrow></mfrac></mrow></msup></math>"
    );
}

#[test]
fn symbols_of_a_formula_do_not_collide() {
    for source in [
        r"$2^{k-1} \times 2^{k-1}$",
        "$f(j)+fj$",
        "$T_i^f$",
        "$2^{2^k}$",
        r"$\frac{g_j}{2^{2^k}}\frac{\frac12}{\frac34}$",
        r"$x^{\frac{g}{j}}_{\frac{f}{k}}$",
        r"$\binom{f}{j}^2_2$",
    ] {
        let boxes = boxes(&set(source));
        for (index, ink) in boxes.iter().enumerate() {
            assert!(!boxes[..index].iter().any(|other| other.meets(*ink)), "{source}");
        }
    }
}

#[test]
fn variables_are_italic_and_operators_are_spaced() {
    assert_ne!(set("$k$").glyphs[0].glyph.id, set("k").glyphs[0].glyph.id);
    assert_eq!(set("$-$").glyphs[0].glyph.id, set("−").glyphs[0].glyph.id);
    let gap = |source| {
        let boxes = boxes(&set(source));
        boxes[boxes.len() - 1].left - boxes[boxes.len() - 2].right
    };
    assert!(gap("$1-1$") > gap("$-1$") + 0.15);
    assert!(gap("$2^{1-1}$") < gap("$-1$"));
}

#[test]
fn every_embedded_symbol_needs_no_other_font() {
    let lacking: String = ('\u{a0}'..'\u{3000}')
        .filter(|&symbol| symbols::tex_command(symbol).is_some() && !face::REGULAR.has(symbol))
        .filter(|&symbol| compound::floor_or_ceiling(symbol).or(compound::dots(symbol)).is_none())
        .collect();
    assert_eq!(lacking, "");
}

#[test]
fn lines_break_between_words_and_are_balanced() {
    assert_eq!(wrapped("one two one two one two", 9.0), ["one two one", "two one two"]);
    assert_eq!(wrapped("a\r\n\nb\n", 9.0), ["a", "", "b"]);
    assert_eq!(wrapped("let $a + b = c$, so", 4.5), ["let", "a+b=c,", "so"]);
    assert_eq!(wrapped("$aa + bb = cc$", 2.5), ["aa+", "bb=", "cc"]);
    assert_eq!(wrapped("no one L-tromino", 5.0), ["no one", "L-tromino"]);
    assert_eq!(wrapped("cut-off", 2.0), ["cut-", "off"]);
    assert_eq!(wrapped("mmmmmm", 2.5), ["mmm", "mmm"]);
}

#[test]
fn control_characters_draw_nothing() {
    assert_eq!(plain("a\u{0}\u{1b}\u{202e}b\tc"), "ab c");
    assert_eq!(fonts().literal("a\u{7}\n\u{200d}$b$").unwrap().glyphs.len(), 4);
    assert!(fonts().caption(&parse(" \n").unwrap(), 9.0).unwrap().is_empty());
}

#[test]
fn right_to_left_words_keep_their_numbers_in_order() {
    let ids = |text| -> Vec<u64> { set(text).glyphs.iter().map(|it| it.glyph.id).collect() };
    assert_eq!(ids("אב 12"), [ids("1"), ids("2"), ids("ב"), ids("א")].concat());
    assert_eq!(ids("א $(k)$ ב"), [ids("ב"), ids("$(k)$"), ids("א")].concat());
}

#[test]
fn a_character_that_no_font_has_is_named() {
    let error = fonts().literal("a\u{10ffff}").unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Font);
    assert!(error.message().contains("U+10FFFF") && error.hint().unwrap().contains("--font"));
}

#[test]
fn the_users_font_comes_first_and_must_be_a_font() {
    let italic = concat!(env!("OUT_DIR"), "/LibertinusSerif-Italic.otf");
    let own = Fonts::new(Some(Path::new(italic))).unwrap();
    assert_eq!(own.literal("k").unwrap().glyphs[0].glyph.id, set("$k$").glyphs[0].glyph.id);
    assert_ne!(own.number(8).glyphs[0].glyph.id, fonts().number(8).glyphs[0].glyph.id);
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");
    assert_eq!(Fonts::new(Some(Path::new(manifest))).err().unwrap().kind(), ErrorKind::Font);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: 32,
        ..ProptestConfig::default()
    })]

    #[test]
    fn wrapping_loses_nothing(source in r"([ak1 é\u{301}$^_{}\\+=,(\n-]|\\frac|\\sqrt\[?|\\binom|\\left\(|\\right\]){0,40}", width in 0.0..9.0) {
        // Proptest fails if it has to reject many cases, so refusing them all cannot pass.
        let Ok(caption) = parse(&source) else { return Err(TestCaseError::reject("refused")) };
        let letters = |width| -> String {
            let lines = fonts().caption(&caption, width).unwrap();
            let spans = lines.iter().flat_map(|line| &line.spans);
            spans.flat_map(|span| span.text.chars()).filter(|it| *it != ' ').collect()
        };
        prop_assert_eq!(letters(width), letters(f64::INFINITY));
    }
}
