//! Lists of figures as `tromino.sty` writes them, with no TeX.

use std::fs;

use tempfile::tempdir;

use crate::common::{failure, files_in, tromino};

const HASH: &str = "0123456789ABCDEF0123456789ABCDEF";

fn list(hash: &str, options: &str) -> String {
    format!("%tromino-list 1\n@figure {hash} still 7 notes.tex\n@options\n{options}@end\n")
}

#[test]
fn a_list_is_known_by_its_first_line_in_any_line_ending() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let text = list(HASH, " order=1\n index-from=1\n origin=bottom-left\n hole=2,1\n");
    fs::write(folder.join("any.toml"), text.replace('\n', "\r\n")).unwrap();
    fs::write(folder.join("manifest.tromino"), "[[figure]]\noutput = 'a.svg'").unwrap();
    tromino(folder, "build any.toml *.tromino").assert().success();
    assert!(folder.join("a.svg").exists());
    let picture = fs::read_to_string(folder.join(format!("tromino-figures/{HASH}.tex"))).unwrap();
    let place = |name: &str| {
        let before = picture.split_once(&format!(" coordinate ({name})")).unwrap().0;
        let (x, y) =
            before.rsplit_once('(').unwrap().1.trim_end_matches(')').split_once(',').unwrap();
        (x.parse::<f64>().unwrap(), y.parse::<f64>().unwrap())
    };
    let (first, last) = (place("point-1-1"), place("point-3-3"));
    let hole = (first.0 * 0.25 + last.0 * 0.75, first.1 * 0.75 + last.1 * 0.25);
    assert!(first.0 < last.0 && first.1 > last.1);
    assert_eq!([place("cell-2-1"), place("hole")], [hole; 2]);
}

#[test]
fn a_list_that_cannot_be_trusted_writes_nothing() {
    let whole = list(HASH, " order=1\n");
    for (text, words) in [
        (list("../../../../../../../../../notes", ""), "damaged"),
        (whole.replace("@end\n", ""), "incomplete"),
        (whole.replace("list 1", "list 2"), "install a newer tromino"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("notes.tromino"), text).unwrap();
        let said = failure(&mut tromino(folder.path(), "build notes.tromino"), 2);
        assert!(said.contains(words), "{said}");
        assert_eq!(files_in(folder.path()), ["notes.tromino"]);
    }
}

#[cfg(unix)]
#[test]
fn a_list_writes_over_nothing_but_its_own_figures() {
    let outer = tempdir().unwrap();
    let (root, record) = (outer.path().join("root"), format!("tromino-figures/{HASH}.tex"));
    fs::create_dir_all(root.join("tromino-figures")).unwrap();
    fs::write(root.join("notes.tromino"), list(HASH, " order=1\n")).unwrap();
    for (target, words) in
        [("../notes.tex", "did not write it"), ("../../a.tex", "outside the root")]
    {
        fs::write(root.join("tromino-figures").join(target), "mine").unwrap();
        std::os::unix::fs::symlink(target, root.join(&record)).unwrap();
        let said = failure(&mut tromino(&root, "build notes.tromino"), 2);
        assert!(said.contains(words), "{said}");
        assert_eq!(fs::read_to_string(root.join(&record)).unwrap(), "mine");
        fs::remove_file(root.join(&record)).unwrap();
    }
}

#[test]
fn the_document_itself_points_to_its_list() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("notes.tex"), r"\begin{document}\end{document}").unwrap();
    let said = failure(&mut tromino(folder.path(), "build notes.tex"), 2);
    assert!(said.contains("then build notes.tromino"), "{said}");
}

#[test]
fn a_figure_is_drawn_again_only_if_something_has_changed() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    let write = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    let file = |end: &str| folder.join(format!("tromino-figures/{HASH}{end}"));
    // Only drawing notes which cell is the centre.
    let draws = || failure(&mut tromino(folder, "build notes.tromino"), 0).contains("note:");
    let options = " order=1\n hole=center\n each=call\n beside=code\n code=f.c\n format=pdf\n";
    let slides = list(HASH, options).replace("still", "overlays");
    write("notes.tromino", &slides);
    write("f.c", "f(); // @lay");
    assert!(draws() && !draws());

    let changes: [&dyn Fn(); 5] = [
        &|| write("f.c", "g(); // @lay"),
        &|| write("notes.tromino", &slides.replace("order=1", "order=2")),
        &|| fs::remove_file(file("-2.tex")).unwrap(),
        &|| fs::write(file("-3.pdf"), "").unwrap(),
        &|| fs::write(file(".tex"), fs::read_to_string(file(".tex")).unwrap() + "%").unwrap(),
    ];
    for change in changes {
        change();
        tromino(folder, "build notes.tromino --check").assert().code(1);
        assert!(draws() && !draws());
        tromino(folder, "build notes.tromino --check").assert().success();
    }

    // The seal of another version of tromino makes no file stale, but is not trusted.
    let record = fs::read_to_string(file(".tex")).unwrap();
    fs::write(file(".tex"), record.replace("%:seal ", "%:seal 0")).unwrap();
    tromino(folder, "build notes.tromino --check").assert().success();
    assert!(draws());

    for (listing, status, words) in [("f();", 0, "no markers"), ("", 2, "is empty")] {
        write("f.c", listing);
        for _ in 0..2 {
            assert!(failure(&mut tromino(folder, "build notes.tromino"), status).contains(words));
        }
    }
}

#[test]
fn a_figure_with_no_size_is_in_pure_black() {
    for options in [" order=1\n", "@panel\n order=1\n@end\n"] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("notes.tromino"), list(HASH, options)).unwrap();
        tromino(folder.path(), "build notes.tromino").assert().success();
        let record = fs::read_to_string(folder.path().join(format!("tromino-figures/{HASH}.tex")));
        assert!(record.unwrap().contains("{tromino-label}{gray}{0}"), "{options}");
    }
}

#[test]
fn several_pictures_get_a_hint_that_suits_latex() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("notes.tromino"), list(HASH, " order=1\n hole=all\n")).unwrap();
    let said = failure(&mut tromino(folder.path(), "build notes.tromino"), 2);
    assert!(said.contains("the figure has 4 pictures") && said.contains("add `sheet"), "{said}");
}
