//! The game, played in Chromium and in Firefox.

use serde_json::{Value, json};

use crate::animation::{open_on_a_phone, open_page};
use crate::browser::keys::*;
use crate::browser::{Browser, eventually, in_both_browsers};
use crate::common::tromino;

in_both_browsers!(
    a_student_lays_turns_and_takes_back_with_the_mouse,
    any_right_tiling_wins_and_only_with_the_given_pieces,
    hints_follow_the_recursion_and_name_what_is_in_their_way,
    hints_finish_any_position,
    a_board_with_no_tiling_keeps_its_secret_until_asked,
    the_game_is_won_by_keyboard_alone_in_a_sandboxed_iframe,
    the_game_is_played_by_touch_on_a_phone_in_chinese,
);

/// A cell, as its row and column.
type Cell = (u32, u32);

fn write(args: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    tromino(folder.path(), &format!("draw --figure puzzle {args} -o game.html")).assert().success();
    folder
}

fn open(browser: &Browser, args: &str) {
    browser.resize(900, 600);
    browser.open(&write(args).path().join("game.html"));
}

/// The step that takes a pointer to the middle of a cell. Every board here has cells of 40 px.
fn to(browser: &Browser, (row, col): Cell) -> Value {
    let spot = browser.eval(&format!(
        "(point => [point.x, point.y].map(Math.round))(new DOMPoint({col} * 40 + 20, {row} * 40 + 20)
         .matrixTransform(document.querySelector('#play').getScreenCTM()))"
    ));
    json!({"type": "pointerMove", "x": spot[0], "y": spot[1]})
}

fn button(step: &str, button: u8) -> Value {
    json!({"type": step, "button": button})
}

fn drag(browser: &Browser, pointer: &str, from: Cell, end: Cell) {
    let (down, up) = (button("pointerDown", 0), button("pointerUp", 0));
    browser.act(pointer, vec![to(browser, from), down, to(browser, end), up]);
}

fn click(browser: &Browser, cell: Cell) {
    drag(browser, "mouse", cell, cell);
}

/// The cells that the shapes `selector` cover on the screen, as rows with a letter for each shape.
fn seen(browser: &Browser, selector: &str, (rows, cols): Cell) -> String {
    let picture = browser.eval(&format!(
        "(() => {{
           const board = document.querySelector('#play').getScreenCTM();
           const shapes = [...document.querySelectorAll('{selector}')];
           const sign = (row, col) => 'abcdefghijklmnopqrstuvwxyz'[shapes.findIndex(shape =>
             shape.isPointInFill(new DOMPoint(col * 40 + 20, row * 40 + 20)
               .matrixTransform(board).matrixTransform(shape.getScreenCTM().inverse())))] ?? '.';
           const upTo = count => [...Array(count).keys()];
           return upTo({rows}).map(row => upTo({cols}).map(col => sign(row, col)).join('')).join('/');
         }})()"
    ));
    picture.as_str().unwrap().to_owned()
}

fn laid(browser: &Browser, size: Cell) -> String {
    seen(browser, "#tiles [data-tile]", size)
}

fn count(browser: &Browser, selector: &str) -> Value {
    browser.eval(&format!("document.querySelectorAll('{selector}').length"))
}

fn assert_says(browser: &Browser, words: &str) {
    let note = browser.text("#note");
    assert!(note.contains(words), "{note}");
}

fn assert_fits(browser: &Browser) {
    let outside = browser.eval(
        "[...document.querySelectorAll('h1, #figure, button:not([hidden]), #note')].filter(part => {
           const box = part.getBoundingClientRect();
           return box.x < 0 || box.y < 0 || box.right > innerWidth || box.bottom > innerHeight
             || box.width < 40 || part.id === 'note' && part.scrollHeight > part.clientHeight + 1;
         }).map(part => part.id || part.tagName)",
    );
    assert_eq!(outside, json!([]));
}

fn a_student_lays_turns_and_takes_back_with_the_mouse(browser: &Browser) {
    open(browser, "-k 2 --hole 0,0");
    assert_eq!(browser.eval("performance.getEntriesByType('resource').length"), 0);
    assert_says(browser, "Any right tiling wins");
    let board = || browser.eval("JSON.stringify(document.querySelector('#play').getScreenCTM().e)");
    let (place, size) = (board(), (4, 4));
    browser.act("mouse", vec![to(browser, (2, 0))]);
    assert_eq!(seen(browser, "#ghost .ring", size), "..../a.../aa../....");
    browser.act("mouse", vec![button("pointerDown", 2), button("pointerUp", 2)]);
    assert_eq!(seen(browser, "#ghost .ring", size), "..../..../aa../a...");
    click(browser, (2, 0));
    assert_eq!(laid(browser, size), "..../..../aa../a...");
    assert_says(browser, "12 cells left");

    click(browser, (1, 0));
    assert_says(browser, "does not fit");
    click(browser, (2, 2));
    assert_eq!(laid(browser, size), "..../..../aabb/a.b.");
    assert_says(browser, "2 cells marked");
    assert_eq!(count(browser, ".dead"), 2);
    click(browser, (3, 2));
    assert_eq!(
        (laid(browser, size), count(browser, ".dead")),
        ("..../..../aa../a...".into(), json!(0))
    );

    drag(browser, "mouse", (2, 1), (0, 2));
    assert_eq!(laid(browser, size), "..aa/..a./..../....");
    browser.click("#restart");
    assert_eq!(count(browser, "#tiles > g"), 0);
    for expected in ["..aa/..a./..../....", "..../..../aa../a..."] {
        browser.click("#undo");
        assert_eq!(laid(browser, size), expected);
    }
    assert_eq!(board(), place);

    // The events are made in one go, so that they are a double click on the slowest machine.
    let spot = to(browser, (0, 2));
    browser.eval(&format!(
        "['down', 'up', 'down', 'up'].map(type =>
           new PointerEvent('pointer' + type, {{bubbles: true, isPrimary: true, clientX: {}, clientY: {}}}))
         .forEach(event => document.querySelector('#figure').dispatchEvent(event))",
        spot["x"], spot["y"]
    ));
    assert_eq!(laid(browser, size), "..bb/..b./aa../a...");
}

fn any_right_tiling_wins_and_only_with_the_given_pieces(browser: &Browser) {
    let mut verdicts = Vec::new();
    for (turns, cells) in [(0, [(0, 0), (1, 0)]), (1, [(0, 0), (0, 1)])] {
        open(browser, "--size 2 --pieces domino");
        (0..turns).for_each(|_| browser.click("#tray button"));
        cells.into_iter().for_each(|cell| click(browser, cell));
        assert_eq!(count(browser, ".won"), 1);
        verdicts.push(browser.text("#note"));
    }
    verdicts.sort();
    assert!(verdicts[0].contains("Every cell") && verdicts[1].contains("just as right"));

    open(browser, "--size 1x4 --pieces domino,monomino:2 --turns none");
    assert_eq!(count(browser, "#turn[hidden], #flip[hidden]"), 2);
    [(0, 0), (0, 3)].into_iter().for_each(|cell| click(browser, cell));
    assert_says(browser, "not with exactly the given numbers");
    assert_eq!(count(browser, ".won"), 0);
    browser.click("#restart");
    browser.click("#tray button:last-child");
    [(0, 0), (0, 1), (0, 2)].into_iter().for_each(|cell| click(browser, cell));
    assert_eq!((laid(browser, (1, 4)), count(browser, ".won")), ("abcc".into(), json!(1)));

    open(browser, "--size 2x3 --pieces domino,L");
    browser.point("mouse", "#tray button:last-child", [0.5, 0.5], false);
    browser
        .act("mouse", vec![button("pointerDown", 0), to(browser, (1, 0)), button("pointerUp", 0)]);
    assert_eq!(
        (laid(browser, (2, 3)), count(browser, "button:focus")),
        ("a../aa.".into(), json!(0))
    );

    for (turns, after_flip) in [("all", "a../aaa"), ("rotations", "..a/aaa")] {
        open(browser, &format!("--size 2x4 --pieces ..#/### --turns {turns}"));
        browser.press(&['f']);
        click(browser, (1, 0));
        assert_eq!(laid(browser, (2, 3)), after_flip);
    }
}

fn hints_follow_the_recursion_and_name_what_is_in_their_way(browser: &Browser) {
    open(browser, "-k 2 --hole 0,0");
    [(3, 0), (2, 2)].into_iter().for_each(|cell| click(browser, cell));
    browser.click("#hint");
    assert_eq!(seen(browser, ".hinted", (4, 4)), "..../..a./.aa./....");
    assert_eq!(seen(browser, ".blocker", (4, 4)), "..../..a./..aa/....");
    assert_eq!(
        browser.eval("document.querySelector('.cut').getAttribute('d')"),
        "M0 80h160M80 0v160"
    );
    assert_says(browser, "Cut the 4 × 4 square in four");
    assert_says(browser, "The tile with bold stripes is in its way");
    assert_fits(browser);
    browser.click("#hint");
    assert_eq!(laid(browser, (4, 4)), "..../..b./abb./aa..");
    browser.click("#undo");
    assert_eq!(laid(browser, (4, 4)), "..../..b./a.bb/aa..");
    browser.press(&['h'; 8]);
    assert_eq!(laid(browser, (4, 4)), ".cdd/ccbd/abbe/aaee");
    assert_says(browser, "the very tiling that the recursion lays");
}

fn hints_finish_any_position(browser: &Browser) {
    for args in [
        "--size 3x20 --pieces pentominoes:1 --cell 40",
        "--board L:4",
        "--board AA####/A#####/######/###### --pieces domino:3,L",
    ] {
        open(browser, args);
        [(1, 3), (2, 1), (2, 5), (1, 6)].into_iter().for_each(|cell| click(browser, cell));
        assert_ne!(count(browser, "#tiles > g"), 0);
        browser.press(&['h'; 40]);
        assert_eq!(count(browser, ".won"), 1, "{args}");
    }
}

fn a_board_with_no_tiling_keeps_its_secret_until_asked(browser: &Browser) {
    open(browser, "--hole 0,0 --hole 0,7 --pieces domino");
    let fair = browser.text("main");
    open(browser, "--hole 0,0 --hole 7,7 --pieces domino");
    assert_eq!(browser.text("main"), fair);
    click(browser, (0, 1));
    browser.click("#hint");
    assert_eq!(browser.text("#why"), "Why not?");
    browser.click("#why");
    assert!(browser.text("#argument").ends_with("there are 32 dark and 30 light."));
    assert!(
        browser.eval("document.querySelector('#argument svg').clientHeight").as_f64() > Some(300.0)
    );
    click(browser, (4, 4));
    browser.click("#why");
    assert_eq!(count(browser, "#argument[hidden], #tiles > g"), 2);

    // A typed tile too many cannot be made up for by covering the rest.
    open(browser, "--board AABB# --pieces domino:1,monomino");
    click(browser, (0, 4));
    assert_says(browser, "not with exactly the given numbers");
    assert_eq!(count(browser, ".won, #why[hidden]"), 0);
}

fn the_game_is_won_by_keyboard_alone_in_a_sandboxed_iframe(browser: &Browser) {
    let folder = write("--size 2x3");
    let page = std::fs::read_to_string(folder.path().join("game.html")).unwrap();
    let page = page.replace('&', "&amp;").replace('"', "&quot;");
    let frame = format!(
        "<iframe srcdoc=\"{page}\" sandbox='allow-scripts' width='400' height='300'></iframe>"
    );
    open_page(browser, folder.path(), &frame);
    browser.press(&[TAB]);
    browser.post("/frame", json!({"id": 0}));
    assert_fits(browser);
    eventually("the board took the focus", || {
        browser.eval("document.activeElement.id") == "figure"
    });
    browser.press(&[DOWN, LEFT, ENTER]);
    assert_eq!(laid(browser, (2, 3)), "a../aa.");
    assert_eq!(browser.text("#spoken"), "Cell 1,0: your L-tromino.");
    browser.press(&[' ', 'u', UP, RIGHT, RIGHT, ENTER]);
    assert_says(browser, "Try turning it");
    browser.press(&['r', 'r', ENTER]);
    assert_eq!((laid(browser, (2, 3)), count(browser, ".won")), ("abb/aab".into(), json!(1)));
    // After the piece come Turn, Undo and Start over.
    browser.press(&[TAB, TAB, TAB, TAB, ENTER]);
    assert_eq!(count(browser, ".won, #tiles > g"), 0);
}

fn the_game_is_played_by_touch_on_a_phone_in_chinese(browser: &Browser) {
    let folder = write("-k 2 --hole 0,0 --lang zh --theme dark");
    open_on_a_phone(browser, folder.path(), "game.html");
    assert_eq!(browser.text("h1"), "用 L 型骨牌覆盖棋盘");
    assert_eq!(browser.eval("getComputedStyle(document.documentElement).colorScheme"), "dark");
    let comes_to = |expected: &str| eventually(expected, || laid(browser, (4, 4)) == expected);
    drag(browser, "touch", (3, 0), (3, 0));
    comes_to("..../..../a.../aa..");
    drag(browser, "touch", (1, 1), (3, 2));
    comes_to("..../..../a.b./aabb");
    assert_says(browser, "还剩 9 格");
    drag(browser, "touch", (2, 0), (2, 0));
    comes_to("..../..../..a./..aa");
    browser.point("touch", "#hint", [0.5, 0.5], true);
    eventually("the hint came", || browser.text("#note").contains("挡住了它"));
    assert_fits(browser);
}
