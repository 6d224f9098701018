//! Steps, sweeps and the files that they go into.

mod common;

use std::path::Path;

use common::picture::Picture;
use common::{failure, tromino};

/// The files that `draw ARGS` writes, by name, and its messages.
fn files(args: &str) -> (Vec<(String, Picture)>, String) {
    let folder = tempfile::tempdir().unwrap();
    let messages = failure(&mut tromino(folder.path(), &format!("draw {args}")), 0);
    let mut paths: Vec<_> =
        folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let read = |path: &Path| Picture::parse(&std::fs::read_to_string(path).unwrap());
    (
        paths
            .iter()
            .map(|path| (path.file_name().unwrap().to_str().unwrap().into(), read(path)))
            .collect(),
        messages,
    )
}

fn names(args: &str) -> String {
    files(args).0.into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_level_adds_that_level_on_one_canvas_with_no_caption() {
    let (frames, _) = files("--hole 0,1 --each level --labels none -o level-{step}.svg");
    assert_eq!(
        frames.iter().map(|(_, frame)| frame.tiles.len()).collect::<Vec<_>>(),
        [0, 1, 5, 21]
    );
    assert_eq!(frames[2].1.numbers(), [1, 2, 7, 12, 17]);
    for (step, (name, frame)) in frames.iter().enumerate() {
        assert_eq!(name, &format!("level-{step}.svg"));
        assert!(frame.size == frames[0].1.size && frame.texts.is_empty());
        assert!(frame.tiles.iter().all(|tile| tile.level <= Some(step as u32)));
    }
    assert_ne!(frames[2].1.tile("1").fill, frames[1].1.tile("1").fill, "earlier tiles recede");
    assert_eq!(frames[2].1.tile("2").fill, frames[1].1.tile("1").fill);
    for args in ["--level 2", "--each level --step 2 --highlight none"] {
        assert_eq!(Picture::draw(args).tile("1").fill, frames[1].1.tile("1").fill);
    }
}

#[test]
fn a_caption_that_grows_does_not_change_the_canvas() {
    let (frames, _) =
        files("--each tile --cell 8 --caption the-board-after-step-number-{step} -o {n:02}.svg");
    assert!(frames.len() == 22 && frames.iter().all(|(_, frame)| frame.size == frames[0].1.size));
}

#[test]
fn quadrants_are_solved_in_visiting_order() {
    let (frames, _) = files("--each quadrant --visit br,tl,tr,bl --margin 0 -o q.svg");
    assert_eq!(
        frames.iter().map(|(_, frame)| frame.tiles.len()).collect::<Vec<_>>(),
        [0, 1, 6, 11, 16, 21]
    );
    assert!(frames[2].1.tiles.iter().any(|tile| tile.contains(300.0, 300.0)));
}

#[test]
fn each_tile_follows_the_numbers() {
    for board in [
        "--numbering preorder",
        "--numbering postorder",
        "--numbering level",
        "--numbering row-major",
        "--size 5x9",
    ] {
        for step in [1, 6, 15] {
            let picture = Picture::draw(&format!("{board} --each tile --step {step}"));
            assert_eq!(picture.numbers(), (1..=step).collect::<Vec<u64>>(), "{board}");
        }
    }
}

#[test]
fn paths_take_placeholders_or_are_numbered_so_that_they_sort() {
    assert_eq!(
        names("-k 1 --hole all --index-from 1 -o {row}{col}.svg"),
        "11.svg 12.svg 21.svg 22.svg"
    );
    assert_eq!(names("--figure worksheet -o w{step}.svg"), "w0.svg w1.svg");
    assert_eq!(names("--each none -o a.svg"), "a.svg");
    assert_eq!(names("-k 1,3 -o k{k:02}.SVG"), "k01.SVG k03.SVG");
    assert!(names("-k 2 --hole all -o b.svg").starts_with("b-00.svg b-01.svg"));
    assert_eq!(names("-k 1-2 --each level --sheet -o strip-{k}.svg"), "strip-1.svg strip-2.svg");
}

#[test]
fn a_seed_gives_the_same_holes_in_every_release() {
    let holes = |args: &str| {
        names(&format!("--figure board --hole random {args} -o {{n}}_{{row}}_{{col}}.svg"))
    };
    assert_eq!(holes("--seed 0 --count 3"), "0_7_0.svg 1_3_4.svg 2_0_3.svg");
    assert_eq!(holes("-k 31 --window 0,0,1x1 --seed 2026"), "0_1842227916_610607944.svg");
}

#[test]
fn sweeps_skip_and_count_bad_holes() {
    let (all, messages) = files("--size 5 --hole all -o {row}{col}.svg");
    assert!(all.len() == 9 && messages.contains("skipped 16 holes"), "{messages}");
    let good: Vec<String> = all.into_iter().map(|(name, _)| name).collect();
    assert_eq!(names("--size 5 --hole random --count 9 -o {row}{col}.svg"), good.join(" "));
}

#[test]
fn what_cannot_be_drawn_is_refused_before_anything_is_written() {
    for (args, code, words) in [
        ("--each level -o {k}.svg", 2, "two panels"),
        ("-o a.svg -o ./a.svg", 2, "two outputs"),
        ("--each level -o -", 2, "--sheet"),
        ("--each level --step 4 -o a.svg", 2, "from 0 to 3"),
        ("--step 1 -o a.svg", 2, "--each"),
        ("--level 4 -o a.svg", 2, "from 0 to 3"),
        ("--size 6 --level 1 -o a.svg", 2, "needs the divide-and-conquer recursion"),
        ("--size 6 --figure tree -o a.svg", 2, "6 × 6 is no 2^k"),
        ("--size 6 --color-by level -o a.svg", 2, "needs the recursive tiling"),
        ("--size 6 --numbering postorder -o a.svg", 2, "need the recursion"),
        ("--size 6 -o {k}.svg", 2, "{rows}"),
        ("--size 5 --hole 0,1 -o a.svg", 1, "0,0"),
        ("--size 5 --hole random --count 10 -o a.svg", 2, "--count 9"),
        ("--size 3 --hole all -o a.svg", 1, "3 × 3"),
        ("--count 3 -o a.svg", 2, "--hole random"),
        ("-k 9 --hole all -o a.svg", 2, "-k 8"),
        ("-k 31 --each tile --window 0,0,4x4 -o a.svg", 2, "--step"),
        ("-k 31 -o a.png", 2, "--window"),
        ("-k 6 --hole all --sheet -o a.svg", 2, "1024"),
        ("--window 6,6,3x3 -o a.svg", 2, "2x2 at most"),
        ("--width 20 --margin 10 -o a.svg", 2, "margin"),
        ("-k 0 --figure split -o a.svg", 2, "-k 1"),
        ("--each level --sheet --subcaption a --subcaption b -o a.svg", 2, "2 sub-captions for 4"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let message = failure(&mut tromino(folder.path(), &format!("draw {args}")), code);
        assert!(message.contains(words), "{args}: {message}");
        assert_eq!(folder.path().read_dir().unwrap().count(), 0, "{args}");
    }
}
