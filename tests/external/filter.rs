//! The Lua filter, in Debian's Pandoc, in Pandoc 3 and in Quarto.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::common::{Image, copy_of, failure, files_in, tromino};
use crate::documents::with_tromino;
use crate::run;

/// The system's Pandoc, and the one that comes with Quarto.
const PANDOCS: [&str; 2] = ["pandoc", "quarto pandoc"];
/// Users keep the copy that `tromino init pandoc` gave them.
const RELEASED_FILTERS: [&str; 2] =
    ["tests/fixtures/version-1/tromino.lua", "tests/fixtures/version-2/tromino.lua"];

fn command(folder: &Path, line: &str) -> assert_cmd::Command {
    let (program, args) = line.split_once(' ').unwrap();
    with_tromino(folder, program, args)
}

/// A folder with today's filter and these files.
fn project(files: &[(&str, &str)]) -> TempDir {
    let folder = tempdir().unwrap();
    tromino(folder.path(), "init pandoc").assert().success();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn pages(folder: &Path, pdf: &str) -> Vec<String> {
    let (text, _) = run(folder, "pdftotext", &[pdf, "-"]);
    text.split_terminator('\u{c}').map(|page| page.replace('\u{a0}', " ")).collect()
}

#[test]
fn the_filter_of_each_release_gets_the_right_format_for_each_output() {
    let filters = ["templates/starters/tromino.lua", RELEASED_FILTERS[0], RELEASED_FILTERS[1]];
    for (pandoc, filter) in PANDOCS.iter().flat_map(|pandoc| filters.map(|it| (pandoc, it))) {
        let folder = copy_of("examples/pandoc");
        let folder = folder.path();
        fs::copy(filter, folder.join("tromino.lua")).unwrap();
        for output in ["html", "tex", "pdf", "docx"] {
            let line = format!("{pandoc} notes.md -L tromino.lua --mathjax -o notes.{output}");
            command(folder, &format!("{line} --fail-if-warnings")).assert().success();
        }

        let html = fs::read_to_string(folder.join("notes.html")).unwrap();
        assert_eq!(html.matches("src=\"data:image/svg+xml,").count(), 3);
        assert!(html.contains("alt=\"An 8 by 8 board covered by 21 numbered tiles.\""));
        assert!(html.contains("id=\"fig-tiling\"") && html.contains("<figcaption"));

        let tex = fs::read_to_string(folder.join("notes.tex")).unwrap();
        assert!(tex.contains("2^{k - 1}"), "{tex}");
        assert_eq!(files_in(&folder.join("tromino-figures")).len(), 3);
        let text = pages(folder, "notes.pdf").concat();
        assert!(text.contains("Figure 1: A tiling of the") && text.contains("(0, 1)"), "{text}");
        let (bitmaps, _) = run(folder, "pdfimages", &["-list", "notes.pdf"]);
        assert_eq!(bitmaps.lines().count(), 2, "only the heading, since the figures are vectors");

        run(folder, "unzip", &["-j", "notes.docx", "word/media/*", "-d", "word"]);
        let pictures = files_in(&folder.join("word"));
        let width = |name: &String| Image::open(folder.join("word").join(name)).width;
        assert_eq!(pictures.len(), 3);
        assert!(pictures.iter().any(|name| width(name) == 591), "50 mm at 300 dpi");
    }
}

#[test]
fn a_bad_block_fails_at_its_own_line_and_names_keys() {
    for (key, expected) in
        [("from = '../grid.txt'", "outside the root"), ("hole = [8, 8]", "use `index-from = 1`")]
    {
        let text = format!("Text.\n\n- Item\n\n  ```tromino\n  axes = true\n  {key}\n  ```\n");
        let folder = project(&[("a.md", &text)]);
        for pandoc in PANDOCS {
            // 83 is Pandoc's code for a filter that failed.
            let message =
                failure(&mut command(folder.path(), &format!("{pandoc} a.md -L tromino.lua")), 83);
            assert!(message.contains("error: a.md:7: ") && message.contains(expected), "{message}");
        }
    }
}

const STEPS: &str = "## Steps\n\n```{.tromino #fig-steps}\neach = 'level'\nanimate = true\n\
                     caption = 'After level {step}'\n```\n";

#[test]
fn steps_are_overlays_that_fit_their_slide() {
    let steady = STEPS.replace("After level {step}", "Levels");
    let folder = project(&[("a.md", &steady)]);
    let folder = folder.path();
    for pandoc in PANDOCS {
        let line = format!("{pandoc} a.md -L tromino.lua -t beamer --slide-level 2 -s");
        command(folder, &format!("{line} -o a.tex")).assert().success();
        let (log, _) = run(folder, "pdflatex", &["-interaction=nonstopmode", "a.tex"]);
        assert!(!log.contains("Overfull"), "{log}");
        let slides = pages(folder, "a.pdf");
        assert!(slides.len() == 4 && slides.iter().all(|it| it.contains("Levels")), "{slides:?}");
        command(folder, &format!("{line} -V classoption=handout -o b.pdf")).assert().success();
        assert_eq!(pages(folder, "b.pdf").len(), 1);
    }
}

#[test]
fn a_caption_that_changes_stays_in_the_frames() {
    let folder = project(&[("a.md", STEPS)]);
    let printed = command(folder.path(), "pandoc a.md -L tromino.lua -t gfm").assert().success();
    assert!(!String::from_utf8_lossy(&printed.get_output().stdout).contains("After level"));
    let figures = folder.path().join("tromino-figures");
    let drawn = fs::read(figures.join(&files_in(&figures)[0])).unwrap();
    let mut same = tromino(folder.path(), "draw --each level --animate --caption");
    same.arg("After level {step}").assert().stdout(drawn);
}

#[test]
fn epub_gets_true_sizes_and_typst_finds_its_pictures() {
    let folder = project(&[("a.md", "```tromino\nwidth = 200\n```\n"), ("build/keep", "")]);
    let folder = folder.path();
    for pandoc in PANDOCS {
        command(folder, &format!("{pandoc} a.md -L tromino.lua -M title=A -o a.epub"))
            .assert()
            .success();
        let (chapter, _) = run(folder, "unzip", &["-p", "a.epub", "*ch001.xhtml"]);
        assert!(chapter.contains("width=\"200\""), "{chapter}");
    }
    command(folder, "quarto pandoc a.md -L tromino.lua -o build/a.typ").assert().success();
    run(folder, "typst", &["compile", "build/a.typ"]);
}

#[test]
fn quarto_numbers_the_figures_and_keeps_their_alt_text() {
    let folder = copy_of("examples/quarto");
    let folder = folder.path();
    tromino(folder, "init pandoc").assert().success();
    let render = |to: &str| command(folder, &format!("quarto render notes.qmd --to {to}"));
    render("html").assert().success();
    let html = fs::read_to_string(folder.join("notes.html")).unwrap();
    for part in [
        "href=\"#fig-board\" class=\"quarto-xref\">Figure&nbsp;1</a>",
        "href=\"#fig-step\" class=\"quarto-xref\">Figure&nbsp;2</a>",
        "alt=\"An 8 by 8 board covered by 21 numbered tiles.\"",
        "alt=\"A board cut into quadrants, with one tile at its centre.\"",
        "One tile leaves <em>four</em> boards",
    ] {
        assert!(html.contains(part), "{part}");
    }
    for to in ["typst", "pdf --pdf-engine pdflatex -M latex-auto-install:false"] {
        render(to).assert().success();
        let text = pages(folder, "notes.pdf").concat();
        assert!(
            text.contains("as Figure 1 shows") && text.contains("Figure 2: One tile"),
            "{text}"
        );
    }
}

#[test]
fn the_filter_of_each_release_still_draws_in_quarto() {
    for filter in RELEASED_FILTERS {
        let folder = copy_of("examples/quarto");
        fs::copy(filter, folder.path().join("tromino.lua")).unwrap();
        command(folder.path(), "quarto render notes.qmd --to html").assert().success();
        let html = fs::read_to_string(folder.path().join("notes.html")).unwrap();
        assert_eq!(html.matches("src=\"data:image/svg+xml,").count(), 2, "{filter}");
    }
}

#[test]
fn a_quarto_book_shares_its_files_and_fails_at_a_bad_block() {
    let settings = "project: {type: book}\nbook: {title: B, chapters: [index.qmd, part/a.qmd]}\n\
                    filters: [tromino.lua]\npdf-engine: pdflatex\nlatex-auto-install: false\n\
                    format: {html: default, pdf: default}\n";
    let chapter = "# A\n\n```tromino\ntheme = 'look.toml'\n[[panel]]\nfrom = 'grid.txt'\n```\n";
    let folder = project(&[
        ("_quarto.yml", settings),
        ("index.qmd", "# Preface\n"),
        ("look.toml", "palette = ['#123456']"),
        ("part/a.qmd", chapter),
        ("part/grid.txt", "0 1\n1 1\n"),
    ]);
    let folder = folder.path();
    command(folder, "quarto render").assert().success();
    assert!(fs::read_to_string(folder.join("_book/part/a.html")).unwrap().contains("%23123456"));
    assert!(folder.join("_book/B.pdf").exists());

    fs::write(folder.join("part/a.qmd"), chapter.replace("grid.txt", "../../grid.txt")).unwrap();
    for to in ["html", "pdf"] {
        let message = failure(&mut command(folder, &format!("quarto render --to {to}")), 1);
        assert!(
            message.contains("part/a.qmd:6: ") && message.contains("outside the root"),
            "{message}"
        );
        assert!(!message.contains("cannot run"), "{message}");
    }
}

#[test]
fn a_tall_board_fits_a_page_of_word_and_powerpoint_says_who_decides() {
    let folder = project(&[("notes.md", "```tromino\nsize = '60x4'\nwidth = '30mm'\n```\n")]);
    let folder = folder.path();
    assert!(!fs::read_to_string(folder.join("tromino.lua")).unwrap().contains("io.open"));
    for pandoc in PANDOCS {
        let line = format!("{pandoc} notes.md -L tromino.lua -o notes");
        command(folder, &format!("{line}.docx")).assert().success();
        let (document, _) = run(folder, "unzip", &["-p", "notes.docx", "word/document.xml"]);
        assert!(document.contains(&format!("cy=\"{}\"", 8 * 914_400)), "{document}");
        let said = failure(&mut command(folder, &format!("{line}.pptx")), 0);
        assert!(said.contains("notes.md:1: in PowerPoint, Pandoc fits every picture"), "{said}");
    }
}
