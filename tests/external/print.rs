//! PDF, TikZ and SVG in poppler, TeX Live, librsvg and Typst.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::common::{Image, failure, tromino};
use crate::likeness::unexplained;
use crate::run;

const FIGURES: [&str; 14] = [
    "--figure tiling -k 3 --hole 2,5 --axes",
    "--figure board -k 2 --hole 1,2",
    "--figure pieces",
    "--figure split",
    "--figure induction --hole 1,2",
    "--figure rep-tile",
    "--figure tree -k 2",
    "--figure worksheet -k 2",
    "--figure holes --size 5x5",
    "-k 2 --shade checker --legend --mark 3,3=cross --side left=$2^k$",
    "-k 2 --focus quadrant:tl --box quadrant:br=D --note tile:1=first --gridlines all",
    "--figure blocks --size 7x7 --hole 1,2",
    "-k 2 --each level --sheet",
    "-k 20 --window 524285,524283,6x8",
];

/// A stray dot or a missing digit has more pixels than this.
const MAX_UNEXPLAINED: usize = 12;
const DPI: &str = "192";

fn draw(folder: &Path, args: &str) {
    tromino(folder, &format!("draw --dpi {DPI} {args}")).assert().success();
}

fn draw_captioned(folder: &Path, caption: &str, args: &str) {
    let mut command = tromino(folder, &format!("draw --dpi {DPI} {args} --caption"));
    command.arg(caption).assert().success();
}

fn page(folder: &Path, pdf: &str, number: usize) -> Image {
    let number = number.to_string();
    let args = ["-r", DPI, "-f", &number, "-l", &number, "-png", "-singlefile", pdf, "page"];
    let (_, complaints) = run(folder, "pdftoppm", &args);
    assert_eq!(complaints, "");
    Image::open(folder.join("page.png"))
}

fn svg(folder: &Path, name: &str) -> Image {
    run(folder, "rsvg-convert", &["--zoom", "2", "-o", "svg.png", name]);
    Image::open(folder.join("svg.png"))
}

fn assert_few(pixels: &[(usize, usize)], what: &str) {
    let count = pixels.len();
    assert!(count <= MAX_UNEXPLAINED, "{what}: {count} pixels differ, from {:?}", pixels[0]);
}

/// Compiles `name.tex`, which must give no warning and no bitmap font. Returns the log.
fn compile(folder: &Path, engine: &str, name: &str) -> String {
    run(folder, engine, &["-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", name]);
    let log = fs::read(folder.join(format!("{name}.log"))).unwrap();
    let log = String::from_utf8_lossy(&log).into_owned();
    for sign in ["Warning", "warning:", "warning (", "Overfull", "Underfull", "Missing character"] {
        assert!(!log.contains(sign), "{sign} in {log}");
    }
    let (fonts, _) = run(folder, "pdffonts", &[&format!("{name}.pdf")]);
    assert!(!fonts.contains("Type 3"), "{fonts}");
    log
}

/// Compiles a bare article, in which `\alone` gives its argument a page of its own size.
fn article(folder: &Path, body: &str) -> String {
    let start = r"\documentclass{article}\usepackage{graphicx}\usepackage{tikz}
\newsavebox\figurebox
\newcommand\alone[1]{\sbox\figurebox{#1}\pdfhorigin=0pt \pdfvorigin=0pt
  \pdfpagewidth=\wd\figurebox \pdfpageheight=\dimexpr\ht\figurebox+\dp\figurebox\relax
  \shipout\box\figurebox}
\begin{document}";
    fs::write(folder.join("article.tex"), format!("{start}\n{body}\n\\end{{document}}\n")).unwrap();
    compile(folder, "pdflatex", "article")
}

/// The pixels that differ, other than those near TeX's text. Our text must be near it too.
fn unexplained_but_for_text(ours: &Image, tex: &Image, textless: &Image) -> Vec<(usize, usize)> {
    let block = |(x, y): (usize, usize)| (x / 12, y / 12);
    let text: HashSet<_> = unexplained(tex, textless).into_iter().map(block).collect();
    let mut pixels = unexplained(ours, tex);
    pixels.retain(|&pixel| {
        let (x, y) = block(pixel);
        !text.iter().any(|&(text_x, text_y)| x.abs_diff(text_x) <= 2 && y.abs_diff(text_y) <= 1)
    });
    pixels
}

fn every_format_draws_every_figure_alike(theme: &str) {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let mut body = String::new();
    for (n, figure) in FIGURES.iter().enumerate() {
        draw(
            folder,
            &format!("{figure} --theme {theme} -o {n}.png -o {n}.svg -o {n}.pdf -o {n}.tikz"),
        );
        let tikz = fs::read_to_string(folder.join(format!("{n}.tikz"))).unwrap();
        fs::write(folder.join(format!("{n}-bare.tikz")), tikz.replace(r"\node[", "%")).unwrap();
        body += &format!(r"\alone{{\input{{{n}.tikz}}}}\alone{{\input{{{n}-bare.tikz}}}}");
        body += &format!("\\alone{{\\includegraphics{{{n}.pdf}}}}\n");
    }
    article(folder, &body);
    for (n, figure) in FIGURES.iter().enumerate() {
        let ours = Image::open(folder.join(format!("{n}.png")));
        let pdf = page(folder, &format!("{n}.pdf"), 1);
        assert_few(&unexplained(&ours, &pdf), &format!("{figure} as PDF"));
        let svg = svg(folder, &format!("{n}.svg"));
        assert_few(&unexplained(&ours, &svg), &format!("{figure} as SVG"));
        let [tex, textless] = [1, 2].map(|offset| page(folder, "article.pdf", 3 * n + offset));
        assert_few(&unexplained_but_for_text(&ours, &tex, &textless), &format!("{figure} as TikZ"));
    }
}

macro_rules! test_themes {
    ($($theme:ident)*) => {$(
        #[test]
        fn $theme() {
            super::every_format_draws_every_figure_alike(stringify!($theme));
        }
    )*};
}

mod every_figure_in {
    test_themes!(textbook print hatch outline slides dark);
}

#[test]
fn the_comparison_sees_one_changed_digit_or_fill() {
    let image = |args| Image::draw(&format!("-k 1 --dpi {DPI} {args}"));
    for change in ["--first-tile 7", "--palette #e5a067,#e5a067,#e5a067"] {
        assert!(unexplained(&image(""), &image(change)).len() > MAX_UNEXPLAINED, "{change}");
    }
}

#[test]
fn shared_blocks_draw_the_same_board() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    draw(folder, "-k 7 --hole 37,90 --cell 6 -o a.png -o a.pdf -o a.svg");
    run(folder, "qpdf", &["--check", "a.pdf"]);
    let ours = Image::open(folder.join("a.png"));
    assert_few(&unexplained(&ours, &page(folder, "a.pdf", 1)), "PDF");
    assert_few(&unexplained(&ours, &svg(folder, "a.svg")), "SVG");
}

#[test]
fn each_page_is_its_panel() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    draw(folder, "-k 2 --each level --palette #ff000080,#00ff0080,blue -o all.pdf -o {step}.png");
    run(folder, "qpdf", &["--check", "all.pdf"]);
    for step in 0..3 {
        let ours = Image::open(folder.join(format!("{step}.png")));
        assert_few(&unexplained(&ours, &page(folder, "all.pdf", step + 1)), "page");
    }
}

fn page_millimetres(folder: &Path, pdf: &str) -> f64 {
    let (info, _) = run(folder, "pdfinfo", &[pdf]);
    assert!(info.lines().any(|line| line.split_whitespace().eq(["Pages:", "1"])), "{info}");
    let size = info.split("Page size:").nth(1).unwrap();
    size.split_whitespace().next().unwrap().parse::<f64>().unwrap() / 72.0 * 25.4
}

#[test]
fn eighty_millimetres_are_eighty_in_every_format() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    draw(folder, "--figure induction --width 80mm -o a.pdf -o a.svg -o a.png -o a.tikz -o b.tex");
    run(folder, "rsvg-convert", &["-f", "pdf", "-o", "svg.pdf", "a.svg"]);
    // Measured with a letter on each side, so that a stray space would count.
    article(folder, r"\alone{\llap{x}\input{a.tikz}\rlap{x}}");
    for pdf in ["a.pdf", "svg.pdf", "article.pdf"] {
        assert!((page_millimetres(folder, pdf) - 80.0).abs() < 0.01, "{pdf}");
    }
    for engine in ["pdflatex", "xelatex"] {
        compile(folder, engine, "b");
        assert!((page_millimetres(folder, "b.pdf") - 80.0).abs() < 0.01, "{engine}");
    }
    let width = Image::open(folder.join("a.png")).width;
    assert_eq!(width as f64, (80.0_f64 / 25.4 * 192.0).round());
}

#[test]
fn a_picture_leaves_the_document_as_it_was() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    draw_captioned(folder, "A caption", "-k 1 -o a.tikz");
    draw(folder, "-k 2 --theme dark -o b.tikz");
    let leaks = r"\ifdefined\trominofit\leak\fi
\pgfkeysifdefined{/tikz/tromino node/.@cmd}{\leak}{}
\ifcsname\string\color@tromino-background\endcsname\leak\fi";
    let alone = r"\alone{\input{a.tikz}}";
    let both = r"\input{b.tikz}\input{a.tikz}\newpage";
    article(folder, &format!(r"\makeatletter{alone}{both}{leaks}{alone}"));
    assert!(page(folder, "article.pdf", 1) == page(folder, "article.pdf", 3));
}

#[test]
fn chinese_japanese_and_korean_come_out_in_a_bare_article() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let mut bones = Vec::new();
    for caption in ["$2^k$ 棋盘覆盖：这个标题很长，需要换行。", "骨\nの", "骨\n한", "骨\n一"]
    {
        draw_captioned(folder, caption, "-k 2 --labels none -o a.png -o a.pdf -o b.tex");
        compile(folder, "pdflatex", "b");
        let ours = Image::open(folder.join("a.png"));
        assert_few(&unexplained(&ours, &page(folder, "a.pdf", 1)), caption);
        assert_few(&unexplained(&ours, &page(folder, "b.pdf", 1)), caption);
        let tex = fs::read_to_string(folder.join("b.tex")).unwrap();
        bones.extend(tex.split("outlines: 骨").nth(1).map(|rest| rest[..2000].to_owned()));
    }
    assert_ne!(bones[0], bones[2], "Japanese and Chinese write this character differently");
}

#[test]
fn chinese_stays_live_in_a_document_that_can_set_it() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    draw_captioned(folder, "棋盘覆盖", "-k 2 -o a.tikz");
    // A stand-in for xeCJK, which is a large install.
    let book = r"\documentclass{article}\usepackage{tikz}\usepackage{fontspec}
\setmainfont{Noto Serif CJK SC}\newcommand\setCJKmainfont{}
\begin{document}\input{a.tikz}\end{document}";
    fs::write(folder.join("book.tex"), book).unwrap();
    compile(folder, "xelatex", "book");
    assert!(run(folder, "pdftotext", &["book.pdf", "-"]).0.contains("棋盘覆盖"));
}

/// The text of the TikZ picture with `caption`, as compiled, without its spaces.
fn printed(caption: &str) -> (TempDir, String) {
    let folder = tempdir().unwrap();
    draw_captioned(folder.path(), caption, "-k 3 --labels none -o a.tikz");
    article(folder.path(), r"\alone{\input{a.tikz}}");
    let (text, _) = run(folder.path(), "pdftotext", &["-raw", "article.pdf", "-"]);
    (folder, text.split_whitespace().collect())
}

#[test]
fn a_caption_runs_no_tex() {
    let writes = r"\immediate\openout9=ran.txt \input{absent} }; \end{tikzpicture} 100% #1 &";
    let (folder, text) = printed(writes);
    assert_eq!(text, writes.replace(' ', ""));
    assert!(!folder.path().join("ran.txt").exists());

    let (_, text) = printed("$\\undefined{a}^}_\\end$ ^^5cundefined\n\\fi $x^a^b'_{#}%$ $\\text{$");
    assert!(text.starts_with(r"\undefined{a}") && text.contains("5cundefined"), "{text}");
}

#[test]
fn every_live_character_and_documented_command_compiles() {
    let manual = include_str!("../../docs/print.md");
    let table = manual.split("| kind | commands |").nth(1).unwrap().split("\n\n").next().unwrap();
    let commands = table.split('`').skip(1).step_by(2);
    let mut caption: String =
        commands.map(|command| format!("$a {command} b^{{{command}}}$ ")).collect();
    let letters = (' '..='~').chain('À'..='ž').filter(|&character| character != '$');
    caption.extend(letters.flat_map(|character| ['\n', character]));
    caption += "\n‘’“”–—…¡¿°−×≤→ \\$";
    let (_, text) = printed(&caption);
    assert!(text.contains('≤') && text.contains("log"), "{text}");
}

#[test]
fn tex_sets_fractions_where_room_was_made_with_or_without_amsmath() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let caption = r"$\frac{4^k-1}{3} + \binom{n}{2}$
$$\left\lfloor\frac{\sqrt[3]{n}}{2}\right\rfloor = 2^{\frac{n}{2}}\binom{n}{k}$$";
    draw_captioned(folder, caption, "-k 2 --width 60mm -o a.png -o a.pdf -o a.svg -o b.tex");
    let ours = Image::open(folder.join("a.png"));
    assert_few(&unexplained(&ours, &page(folder, "a.pdf", 1)), "PDF");
    assert_few(&unexplained(&ours, &svg(folder, "a.svg")), "SVG");
    let tex = fs::read_to_string(folder.join("b.tex")).unwrap();
    let amsmath = tex.replace(r"\begin{document}", r"\usepackage{amsmath}\begin{document}");
    fs::write(folder.join("c.tex"), amsmath).unwrap();
    for name in ["b", "c"] {
        compile(folder, "pdflatex", name);
        let page = page(folder, &format!("{name}.pdf"), 1);
        let is_blank = |y: usize| (0..page.width).all(|x| page.at(x, y)[0] > 200);
        assert!(is_blank(page.height - 2), "{name}: the formula is cut off");
        let (text, _) = run(folder, "pdftotext", &[&format!("{name}.pdf"), "-"]);
        assert!(!text.contains("frac") && text.contains('√'), "{text}");
    }
}

#[test]
fn pandoc_reads_the_mathematics_of_a_caption() {
    let folder = tempdir().unwrap();
    let mut command = tromino(folder.path(), "draw --describe --caption");
    let run_of = command.arg(r"$\frac{4^k-1}{3} \binom n2 \sqrt[3]n$").assert().success();
    fs::write(folder.path().join("a.html"), &run_of.get_output().stdout).unwrap();
    let (tex, _) = run(folder.path(), "pandoc", &["-t", "latex", "--wrap=none", "a.html"]);
    assert!(tex.contains(r"\frac{4^{k} - 1}{3}\binom{n}{2}\sqrt[3]{n}"), "{tex}");
}

#[test]
fn poppler_finds_the_given_font_size_in_what_tex_set() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    draw_captioned(
        folder,
        "A caption with $a + b = c$",
        "-k 2 --axes --width 60mm --font-size 8pt -o a.tex",
    );
    compile(folder, "pdflatex", "a");
    let (xml, _) = run(folder, "pdftohtml", &["-xml", "-stdout", "-zoom", "3", "a.pdf"]);
    let sizes = xml.split(" size=\"").skip(1).map(|rest| rest.split('"').next().unwrap());
    assert_eq!(sizes.collect::<HashSet<_>>(), HashSet::from(["24"]));
}

#[test]
fn tex_has_room_for_the_largest_pictures_that_are_written() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    draw(folder, "-k 6 --cell 24 --labels tile --theme slides -o a.tex");
    draw(folder, "-k 1 --width 16000 -o b.tex");
    for name in ["a", "b"] {
        compile(folder, "pdflatex", name);
    }
}

#[test]
fn the_chapter_compiles_with_every_figure_that_its_manifest_draws() {
    let folder = crate::common::copy_of("examples/chapter");
    let folder = folder.path();
    let messages = failure(&mut tromino(folder, "build"), 0);
    assert!(!messages.contains("warning"), "{messages}");
    // The first run resolves the references.
    run(folder, "pdflatex", &["-interaction=nonstopmode", "chapter"]);
    let log = compile(folder, "pdflatex", "chapter").replace('\n', "");
    for name in crate::common::files_in(&folder.join("figures")) {
        assert!(log.contains(&format!("figures/{name}")), "{name} is not shown");
    }
    let (text, _) = run(folder, "pdftotext", &["chapter.pdf", "-"]);
    for words in ["light: 30", "three stand-ins", "the rest", "can be the hole: 4"] {
        assert!(text.contains(words), "`{words}` is not live text");
    }
}

#[test]
fn typst_takes_a_focus_into_an_archival_pdf() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    tromino(folder, "draw --focus quadrant:tl --shade checker -o focus.svg").assert().success();
    let source =
        "#set document(date: datetime(year: 2000, month: 1, day: 1))\n#image(\"focus.svg\")";
    fs::write(folder.join("page.typ"), source).unwrap();
    run(folder, "typst", &["compile", "--pdf-standard", "a-1b", "page.typ"]);
}

#[test]
fn the_lecture_compiles_and_its_program_is_right() {
    let copy = crate::common::copy_of("examples/lecture");
    let folder = copy.path();
    let binary = Path::new(env!("CARGO_BIN_EXE_tromino")).parent().unwrap().display();
    let path = format!("PATH={binary}:{}", std::env::var("PATH").unwrap());
    let (_, messages) = run(folder, "env", &[&path, "sh", "build.sh"]);
    assert!(!messages.contains("warning"), "{messages}");
    // The slides have an overlay for each of the 64 steps of the run, and 8 for the program.
    for (name, pages) in [("slides", "81"), ("quiz", "3"), ("key", "3")] {
        assert_eq!(run(folder, "qpdf", &["--show-npages", &format!("{name}.pdf")]).0.trim(), pages);
        let log = fs::read_to_string(folder.join(format!("{name}.log"))).unwrap();
        assert!(!log.contains("Overfull"), "{name}: {log}");
    }

    let main = r#"
        #include <stdio.h>
        int board[8][8], t;
        #include "cover.c"
        int main(void) {
            cover(0, 0, 1, 2, 8);
            for (int at = 0; at < 64; at++) printf("%d%c", board[at / 8][at % 8], ",\n"[at % 8 / 7]);
        }"#;
    fs::write(folder.join("main.c"), main).unwrap();
    run(folder, "cc", &["main.c", "-o", "cover"]);
    let printed = run(folder, folder.join("cover").to_str().unwrap(), &[]).0;
    tromino(folder, "grid --hole 1,2 --format csv").assert().stdout(printed);
}

#[test]
fn tables_and_panes_compile_with_their_text_as_text() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let code = r"if (a_b < 2 && c >> 1) x = {'$', `\input', 5 % 2}; # ~^ --";
    fs::write(folder.join("f.c"), format!("{code} // @lay")).unwrap();
    let figure = "draw -k 1 --each call --step 2 --beside code,stack --code f.c -o panes.tikz";
    let caption = r"\texttt{a_b} $\mathbf{v}\vdots\ddots\mathtt{w}$";
    tromino(folder, figure).args(["--caption", caption]).assert().success();
    let tables = ["trace -k 1", "trace -k 1 --call f_%{tr}", "grid -k 2 --step 2 --hole-mark #"];
    let tables = tables.map(|args| crate::common::stdout_text(&format!("{args} --format tex")));
    let document = format!(
        r"\documentclass{{article}}\usepackage[T1]{{fontenc}}\usepackage{{lmodern,tikz}}
        \usepackage[landscape,margin=5mm]{{geometry}}
        \begin{{document}}\noindent\input{{panes.tikz}}\par {}\end{{document}}",
        tables.join(r"\par ")
    );
    fs::write(folder.join("all.tex"), document).unwrap();
    compile(folder, "pdflatex", "all");
    let text = run(folder, "pdftotext", &["-layout", "all.pdf", "-"]).0;
    let text = text.replace('’', "'").replace('‘', "`");
    for words in [code, "tile(0, 0, 0, 0, 2)", "a_b", "f_%0", "#"] {
        assert!(text.replace(' ', "").contains(&words.replace(' ', "")), "{words} in {text}");
    }
}
