//! The rules that figures for print keep, checked without other programs.

mod clarity;
#[path = "../common/mod.rs"]
mod common;
mod drawn;
mod sizes;

use std::io::Read;

use common::{failure, stdout, stdout_text, tromino};

/// A PDF as text, with its streams inflated.
fn pdf(args: &str) -> String {
    let bytes = stdout(&format!("draw {args} --format pdf -o -"));
    let (mut text, mut rest) = (Vec::new(), &bytes[..]);
    while let Some(start) = rest.windows(8).position(|word| word == b"\nstream\n") {
        text.extend(&rest[..start + 8]);
        let mut decoder = flate2::bufread::ZlibDecoder::new(&rest[start + 8..]);
        decoder.read_to_end(&mut text).unwrap();
        rest = decoder.into_inner();
    }
    text.extend(rest);
    String::from_utf8_lossy(&text).into_owned()
}

fn uses(pdf: &str, operator: &str) -> bool {
    pdf.lines().any(|line| line.rsplit(' ').next() == Some(operator))
}

fn tikz(args: &str) -> String {
    stdout_text(&format!("draw {args} --format tikz -o -"))
}

/// The message for a figure that is refused, and leaves no file.
fn refusal(args: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let message = failure(&mut tromino(folder.path(), &format!("draw {args}")), 2);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    message
}

#[test]
fn a_pdf_has_nothing_that_pdflatex_or_a_publisher_objects_to() {
    for args in ["--theme hatch", "--palette #ff000080,green,blue --background none"] {
        let pdf = pdf(&format!("{args} --axes --caption $2^k$"));
        assert!(pdf.starts_with("%PDF-1.4"));
        for key in ["/Group", "/Font", "/Pattern", "/Image", "Date", "/ID"] {
            assert!(!pdf.contains(key), "{key}");
        }
        assert_eq!(uses(&pdf, "gs"), args.contains("#ff000080"));
    }
}

#[test]
fn greys_print_on_one_plate() {
    for theme in ["print", "hatch", "outline"] {
        for figure in ["--each level --sheet", "--figure induction", "--figure tree"] {
            let args = format!("--theme {theme} {figure}");
            let pdf = pdf(&args);
            assert!(uses(&pdf, "g") && !uses(&pdf, "rg") && !uses(&pdf, "RG"), "{args}");
            assert!(!tikz(&args).contains("{HTML}"), "{args}");
        }
    }
    assert!(uses(&pdf(""), "rg"));
}

#[test]
fn a_pdf_has_its_size_its_description_and_a_page_for_each_panel() {
    let pdf = pdf("-k 3 --each level --width 2in --margin 0 --alt (a)b");
    assert_eq!(pdf.matches("/MediaBox [0 0 144 144]").count(), 4);
    assert!(pdf.contains("/Count 4") && pdf.contains("/Title ") && pdf.contains("(a)b"));
}

#[test]
fn the_same_figure_has_the_same_bytes() {
    for format in ["pdf", "tikz", "tex"] {
        let bytes =
            |jobs| stdout(&format!("draw -k 4 --axes --jobs {jobs} --format {format} -o -"));
        assert!(bytes(1) == bytes(3), "{format}");
    }
}

#[test]
fn a_large_pdf_shares_its_blocks_and_glyphs() {
    assert!(stdout("draw -k 12 --hole 5,9 --width 1000mm --format pdf -o -").len() < 200_000);
    let forms = pdf("-k 4 --labels tile").matches("/Subtype /Form").count();
    assert_eq!(forms, 10);
}

#[test]
fn a_page_past_200_inches_is_refused() {
    assert!(pdf("-k 1 --width 200in").contains("14400 14400]"));
    assert!(refusal("-k 1 --width 201in -o a.pdf").contains("--width 200in"));
    assert!(refusal("-k 20 --width 100mm -o a.pdf").contains("--window"));
}

#[test]
fn tikz_names_its_colours_and_keeps_text_live() {
    let tikz = tikz("-k 2 --caption $2^k\\times2^k$");
    assert_eq!(tikz.matches("% tile ").count(), 5);
    assert!(tikz.contains("{5};") && tikz.contains(r"$2^{k}\times 2^{k}$"));
    assert!(tikz.ends_with("\\end{tikzpicture}%\n") && !tikz.contains("\n\n"));
    for line in tikz.lines().map(str::trim) {
        if let Some(rest) = line.strip_prefix(r"\path[").or(line.strip_prefix(r"\node[")) {
            let style = rest.split([',', ']']).next().unwrap();
            assert!(tikz.contains(&format!("{{{style}/.style=")), "{line}");
        }
    }
}

#[test]
fn users_text_adds_no_tex_command() {
    let tikz = tikz(r"-k 1 --caption \input{a}$\write18{b}$^^5c --alt \input{c}");
    for hostile in [r"\input", r"\write", "^^"] {
        assert!(!tikz.contains(hostile), "{hostile}");
    }
}

#[test]
fn what_would_exhaust_tex_is_refused_with_a_pointer_to_pdf() {
    for args in ["-k 8 -o a.tikz", "-k 12 --width 80mm -o a.tex", "-k 1 --width 17000 -o a.tikz"] {
        assert!(refusal(args).contains("PDF"), "{args}");
    }
}
