//! Large boards: the compact SVG, as librsvg draws it, is the picture that the stamps make.

use crate::common::{Image, tromino};

#[test]
fn librsvg_draws_compact_svg_as_our_png() {
    let folder = tempfile::tempdir().unwrap();
    let boards =
        ["-k 8 --hole 77,200", "-k 8 --level 6", "-k 7 --color-by number", "--size 100x130"];
    for board in boards {
        let args = format!("draw {board} --cell 6 --labels none -o a.svg -o a.png");
        tromino(folder.path(), &args).assert().success();
        crate::run(folder.path(), "rsvg-convert", &["-o", "theirs.png", "a.svg"]);
        let [ours, theirs] =
            ["a.png", "theirs.png"].map(|name| Image::open(folder.path().join(name)));
        let differing = ours.share_differing(&theirs, 8);
        assert!(differing < 0.001, "{board}: {differing}");
    }
}

#[test]
fn memory_does_not_grow_with_the_figures_that_share_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    std::fs::write(at("grid.txt"), crate::common::stdout("grid -k 9")).unwrap();
    std::fs::write(at("board.txt"), ("#".repeat(600) + "\n").repeat(600)).unwrap();
    let font = "font = '/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc'";
    for input in [font, "from = 'grid.txt'", "board = 'board.txt'"] {
        let peak_kilobytes = |figures: u32| {
            let figure =
                |n| format!("[[figure]]\n{input}\nwindow = '0,0,4x4'\noutput = '{n}.svg'\n");
            std::fs::write(at("tromino.toml"), (0..figures).map(figure).collect::<String>())
                .unwrap();
            let args = ["-f", "%M", env!("CARGO_BIN_EXE_tromino"), "build", "--quiet", "--jobs=2"];
            crate::run(folder.path(), "/usr/bin/time", &args).1.trim().parse::<u32>().unwrap()
        };
        let (few, many) = (peak_kilobytes(2), peak_kilobytes(30));
        assert!(many < few * 3 / 2, "{input}: {few} kB, and then {many} kB");
    }
}
