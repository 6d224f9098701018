//! The LaTeX package, in TeX Live.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::common::{Image, failure, files_in, tromino};
use crate::documents::with_tromino;
use crate::run;

const ARTICLE: &str = r"\documentclass{article}\pagestyle{empty}";

/// A folder with the package and `notes.tex`, whose `body` starts on line 4.
fn project(preamble: &str, body: &str) -> TempDir {
    let folder = tempdir().unwrap();
    tromino(folder.path(), "init latex").assert().success();
    let text = format!(
        "{preamble}\n\\usepackage{{tromino}}\n\\begin{{document}}\n{body}\n\\end{{document}}\n"
    );
    fs::write(folder.path().join("notes.tex"), text).unwrap();
    folder
}

/// Runs `line` on `notes.tex`, and gives whether it succeeded, and the log.
fn typeset(folder: &Path, line: &str) -> (bool, String) {
    let (program, flags) = line.split_once(' ').unwrap_or((line, "-no-shell-escape"));
    let mut command =
        with_tromino(folder, program, &format!("{flags} -interaction=batchmode notes"));
    let output = command.env("max_print_line", "1000").output().expect("see .ci/run");
    let log =
        fs::read(folder.join("notes.log")).or_else(|_| fs::read(folder.join("out/notes.log")));
    (output.status.success(), String::from_utf8_lossy(&log.unwrap()).into_owned())
}

fn typeset_cleanly(folder: &Path, line: &str) -> String {
    let (succeeded, log) = typeset(folder, line);
    assert!(succeeded && !log.contains("tromino Warning") && !log.contains("Overfull"), "{log}");
    log
}

fn text(folder: &Path, pdf: &str) -> String {
    run(folder, "pdftotext", &[pdf, "-"]).0
}

#[test]
fn each_engine_lists_its_figures_and_then_compiles_without_the_command() {
    let body = r"\trominosetup{theme=print, font-size=9pt}
        \sbox0{\tromino{order=2, hole={0,1}, width=0.6\linewidth, caption={#1 is 50\% of $2^k$, {k}}}}
        \typeout{share \the\numexpr 1000 * \wd0 / \linewidth}\usebox0

        \foreach \k in {1,2} {\tromino{order=\k, cell=1.5em, mark={\k,1=x\_y}}}
        \tromino{board={##*\\###/\#\#\#}, pieces={L,domino}, cell=6mm, caption={a\\b \relax}}";
    let ctex = r"\documentclass[fontset=fandol]{ctexart}";
    for (engine, preamble, more, font) in [
        ("pdflatex", r"\documentclass{article}\usepackage{mathptmx}", "", "NimbusRom"),
        ("xelatex", ctex, r"\tromino{order=2, caption=棋盘覆盖}", "FandolSong"),
        ("lualatex", ARTICLE, "", "LMRoman"),
    ] {
        let folder = project(preamble, &format!("{body}\n\n{more}"));
        let folder = folder.path();
        let (succeeded, log) = typeset(folder, engine);
        assert!(succeeded && log.contains("run `tromino build notes.tromino'"), "{log}");
        assert!(text(folder, "notes.pdf").contains("notes.tromino"));

        tromino(folder, "build notes.tromino --check").assert().code(1);
        tromino(folder, "build notes.tromino").assert().success();
        assert!(typeset_cleanly(folder, engine).contains("share 600"));
        let words = text(folder, "notes.pdf");
        assert!(words.contains("#1 is 50% of 2") && words.contains("relax"), "{words}");
        assert_eq!(words.contains("棋盘覆盖"), !more.is_empty());
        let (fonts, _) = run(folder, "pdffonts", &["notes.pdf"]);
        assert!(fonts.contains(font), "{fonts}");
        let again = failure(&mut tromino(folder, "build notes.tromino"), 0);
        assert!(again.contains("0 files written"), "{again}");
    }
}

#[test]
fn with_shell_escape_one_run_draws_and_the_next_does_not() {
    let body = r"\tromino{order=1, caption={`touch a'; $(touch b)$ & touch c}} \tromino{order=8, cell=0.5mm}";
    let folder = project(ARTICLE, body);
    let folder = folder.path();
    let (succeeded, log) = typeset(folder, "pdflatex -shell-escape");
    assert!(succeeded && !log.contains("Not drawn") && log.contains("runsystem(tromino"), "{log}");
    assert!(text(folder, "notes.pdf").contains("& touch c"));
    assert!(["a", "b", "c"].iter().all(|name| !folder.join(name).exists()));
    let kept = files_in(&folder.join("tromino-figures"));
    assert_eq!(kept.iter().filter(|name| name.ends_with(".pdf")).count(), 1, "too large for TikZ");
    assert!(!typeset(folder, "pdflatex -shell-escape").1.contains("runsystem"));
}

#[test]
fn a_bad_option_is_an_error_at_its_line() {
    let body = "\\tromino{order=1}\n\\tromino{holes={0,1}}\n\\tromino{from=../secret.txt}
        \\begin{trominopicture}{hole={9,9}}\n\\draw (hole) -- (tile-1);\n\\end{trominopicture}
        \\tromino{hole=0,1} \\tromino{theme=\\string\\stop}";
    for line in ["pdflatex", "pdflatex -shell-escape"] {
        let folder = project(ARTICLE, body);
        if line == "pdflatex" {
            assert!(typeset(folder.path(), line).0);
            let said = failure(&mut tromino(folder.path(), "build notes.tromino"), 2);
            assert!(said.contains("notes.tex:5: unknown key `holes`"), "{said}");
        }
        let (succeeded, log) = typeset(folder.path(), line);
        let errors: Vec<&str> = log.split("\n! ").skip(1).collect();
        let wanted = [
            ("did you mean `hole`?", 5),
            ("outside the root", 6),
            ("use `index-from=1`", 7),
            ("hole={0,1}", 10),
            (r"\stop", 10),
        ];
        assert!(!succeeded && errors.len() == wanted.len(), "{log}");
        for (error, (words, line)) in errors.iter().zip(wanted) {
            assert!(error.starts_with("Package tromino Error") && error.contains(words), "{error}");
            assert!(error.contains(&format!("on input line {line}.")), "{error}");
        }
    }
}

#[test]
fn the_manuals_rule_lets_latexmk_draw_and_follow_an_input() {
    let manual = fs::read_to_string("docs/latex.md").unwrap();
    let rule = manual.split_once("```perl\n").unwrap().1.split_once("```").unwrap().0;
    let package = fs::read_to_string("templates/starters/tromino.sty").unwrap();
    assert!(rule.lines().all(|line| package.contains(line)));
    for (line, pdf) in
        [("latexmk -pdf", "notes.pdf"), ("latexmk -pdf -outdir=out", "out/notes.pdf")]
    {
        let folder = project(ARTICLE, r"\tromino{from=answer.txt}");
        let folder = folder.path();
        fs::write(folder.join("latexmkrc"), rule).unwrap();
        for label in ["71", "93"] {
            fs::write(folder.join("answer.txt"), format!("0 {label}\n{label} {label}\n")).unwrap();
            typeset_cleanly(folder, line);
            assert_eq!(text(folder, pdf).trim(), label, "{line}");
        }
    }
}

#[test]
fn a_figure_whose_file_has_changed_gets_a_warning() {
    let folder = project(ARTICLE, r"\tromino{from=answer.txt, width=6cc, margin=3dd}");
    let folder = folder.path();
    for (label, warning) in [("71", "Not drawn yet"), ("93", "A file that it reads has changed")] {
        fs::write(folder.join("answer.txt"), format!("0 {label}\n{label} {label}\n")).unwrap();
        let (succeeded, log) = typeset(folder, "pdflatex");
        assert!(succeeded && log.contains(warning), "{log}");
        tromino(folder, "build notes.tromino").assert().success();
        typeset_cleanly(folder, "pdflatex");
        assert_eq!(text(folder, "notes.pdf").trim(), label);
    }
}

#[test]
fn steps_are_overlays_in_beamer_and_a_sheet_elsewhere() {
    let steps = r"\trominosteps{order=2, hole={0,1}, each=tile, cell=6mm, subcaption=at {step}}";
    // Without `each`, the rectangle goes by tile, and the tree by call.
    let frames = [steps, r"\trominosteps{size=2x3}", r"\trominosteps{figure=tree, order=1}"]
        .map(|steps| format!(r"\begin{{frame}}{steps}\end{{frame}}"))
        .concat();
    let all = (0..6).map(|step| format!("at {step}")).collect::<Vec<_>>();
    for (preamble, body, pages, first_page) in [
        (r"\documentclass{beamer}", &*frames, 6 + 3 + 4, &all[..1]),
        (r"\documentclass[handout]{beamer}", &*frames, 3, &all[5..]),
        (ARTICLE, steps, 1, &all[..]),
    ] {
        let folder = project(preamble, body);
        typeset_cleanly(folder.path(), "pdflatex -shell-escape");
        let words = text(folder.path(), "notes.pdf");
        let found: Vec<&str> = words.split_terminator('\u{c}').collect();
        assert_eq!(found.len(), pages, "{preamble}");
        assert!(all.iter().filter(|step| found[0].contains(*step)).eq(first_page), "{words}");
    }
}

/// The page has cells of 20 pixels, the board's corner 40 pixels in, and a dot at each coordinate.
#[test]
fn coordinates_lie_on_their_cells_in_the_package_and_in_a_plain_file() {
    let dots = r"\fill[red] (cell-3-2) circle (3bp) (tile-2) circle (3bp) (hole) circle (3bp)
        (point-4-4) circle (3bp) (point-0-0) ++(-20bp, 20bp) circle (3bp);
        \path (point-0-0) ++(-40bp, 40bp);";
    let keys = "order=2, hole={0,1}, cell=20pt, margin=0, labels=none";
    let page = r"\documentclass{article}\usepackage[papersize={200bp,200bp},margin=0pt]{geometry}";
    for figure in [
        format!(r"\begin{{trominopicture}}{{{keys}}}{dots}\end{{trominopicture}}"),
        format!(r"\begin{{trominopicture}}{{{keys}, format=pdf}}{dots}\end{{trominopicture}}"),
        format!(r"\def\trominooverlay{{{dots}}}\input{{a.tikz}}"),
    ] {
        let folder = project(page, &format!(r"\noindent {figure}"));
        let folder = folder.path();
        let flags = "-k 2 --hole 0,1 --cell 20pt --margin 0 --labels none";
        tromino(folder, &format!("draw {flags} -o a.tikz")).assert().success();
        typeset_cleanly(folder, "pdflatex -shell-escape");
        run(folder, "pdftoppm", &["-r", "72", "-png", "-singlefile", "notes.pdf", "page"]);
        let page = Image::open(folder.join("page.png"));
        for (x, y) in [(90, 110), (50, 70), (70, 50), (120, 120), (20, 20)] {
            assert_eq!(page.at(x, y), [255, 0, 0, 255], "{x}, {y} in {figure}");
        }
    }
}
