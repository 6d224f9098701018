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
