//! The page that steps through a series, in Chromium and in Firefox.

use serde_json::{Value, json};

use crate::animation::{draw, open_on_a_phone, open_page};
use crate::browser::keys::*;
use crate::browser::{Browser, eventually, in_both_browsers};
use crate::common::tromino;

in_both_browsers!(
    the_page_follows_the_mouse_and_the_keyboard,
    the_page_works_by_keyboard_alone_in_a_sandboxed_iframe,
    the_page_works_on_a_phone_and_in_chinese,
    the_page_suits_a_lecture,
    a_single_picture_has_no_player,
    the_page_steps_over_and_out_of_calls,
    on_a_phone_the_panes_go_below_the_board,
);

/// The bottom-right cell of a tile's box, which tiles 1, 2 and 3 cover.
const ON_TILE: [f64; 2] = [0.75, 0.75];

fn assert_at_step(browser: &Browser, step: u32) {
    let shown = browser.eval(
        "[...document.querySelectorAll('svg [data-tile]')]
         .filter(tile => tile.getBoundingClientRect().width > 0).map(tile => +tile.dataset.tile).sort()",
    );
    assert_eq!(shown, Value::from_iter(1..=step));
    assert_eq!(browser.text("#counter"), format!("{step} / 5"));
    assert_eq!(browser.eval("document.querySelector('input').valueAsNumber"), step);
}

/// From now on the page's timers wait for [`run_timers`], however much time passes.
fn stop_the_clock(browser: &Browser) {
    browser.eval(
        "(() => {
           let id = 0;
           window.timers = new Map();
           window.setTimeout = (run, delay) => (window.timers.set(++id, { run, delay }), id);
           window.clearTimeout = id => window.timers.delete(id);
         })()",
    );
}

/// Runs the timers that are waiting, and gives their delays.
fn run_timers(browser: &Browser) -> Value {
    browser.eval(
        "[...window.timers].map(([id, { run, delay }]) => (window.timers.delete(id), run(), delay))",
    )
}

/// Lets each of `steps` pass, which must be on show for the 100 ms that `--delay` gave it.
fn assert_plays(browser: &Browser, steps: impl IntoIterator<Item = u32>) {
    for step in steps {
        assert_at_step(browser, step);
        assert_eq!(run_timers(browser), json!([100]));
    }
}

fn assert_fits(browser: &Browser) {
    let outside = browser.eval(
        "[...document.querySelectorAll('#figure > svg, button, input, #note')].filter(part => {
           const box = part.getBoundingClientRect();
           if (part.matches('main:not(.calls) .debugging')) return box.width > 0;
           return box.x < 0 || box.y < 0 || box.right > innerWidth || box.bottom > innerHeight || box.width < 40;
         }).map(part => part.id)",
    );
    assert_eq!(outside, json!([]));
}

fn the_page_follows_the_mouse_and_the_keyboard(browser: &Browser) {
    let folder = tempfile::tempdir().unwrap();
    draw(folder.path(), "--delay 100 -o steps.html");
    browser.open(&folder.path().join("steps.html"));
    assert_eq!(browser.eval("performance.getEntriesByType('resource').length"), 0);
    assert_at_step(browser, 0);
    for (button, step) in [("#previous", 0), ("#next", 1), ("#next", 2), ("#previous", 1)] {
        browser.click(button);
        assert_at_step(browser, step);
    }
    browser.point("mouse", "#slider", [0.6, 0.5], true);
    assert_at_step(browser, 3);
    for (key, step) in [(RIGHT, 4), (HOME, 0), (LEFT, 0), (END, 5), (RIGHT, 5), (LEFT, 4)] {
        browser.press(&[key]);
        assert_at_step(browser, step);
    }
    browser.point("mouse", "svg [data-tile=\"3\"]", ON_TILE, false);
    assert_eq!(browser.text("#note"), "Tile 3 · level 2 · call: 2 × 2 at 0,2, hole 1,2");

    browser.press(&[HOME]);
    assert_eq!(browser.text("#about"), "");
    stop_the_clock(browser);
    browser.click("#play");
    assert_plays(browser, [1, 2, 3, 4]);
    assert_at_step(browser, 5);
    assert!(run_timers(browser)[0].as_u64().unwrap() > 100, "the last step is held longer");
    assert_plays(browser, [0, 1]);
    assert_eq!(browser.eval("document.querySelector('#play').ariaLabel"), "Pause");
    browser.click("#play");
    assert_eq!(run_timers(browser), json!([]));
    assert_at_step(browser, 2);
}

fn the_page_works_by_keyboard_alone_in_a_sandboxed_iframe(browser: &Browser) {
    let folder = tempfile::tempdir().unwrap();
    draw(folder.path(), "--delay 100 -o steps.html");
    let frame =
        "<iframe src='steps.html' sandbox='allow-scripts' width='400' height='300'></iframe>";
    open_page(browser, folder.path(), frame);
    browser.press(&[TAB]);
    browser.post("/frame", json!({"id": 0}));
    assert_fits(browser);
    eventually("the figure took the focus", || {
        browser.eval("document.activeElement.id") == "figure"
    });
    browser.press(&[RIGHT, RIGHT, RIGHT]);
    assert_at_step(browser, 3);
    for (key, tile) in [(DOWN, 1), (DOWN, 2), (UP, 1), (UP, 3), (RIGHT, 3), (DOWN, 4), (DOWN, 1)] {
        browser.press(&[key]);
        assert!(browser.text("#about").starts_with(&format!("Tile {tile} · level ")));
    }
    browser.press(&[ESCAPE, TAB, ENTER]);
    assert_eq!(browser.text("#about"), "");
    assert_at_step(browser, 3);
    stop_the_clock(browser);
    browser.press(&[TAB, ' ']);
    assert_plays(browser, [4]);
    assert_at_step(browser, 5);
}

fn the_page_works_on_a_phone_and_in_chinese(browser: &Browser) {
    let folder = tempfile::tempdir().unwrap();
    let alt = "\"></div><script>document.title=1</script>{{figure}}";
    draw(folder.path(), &format!("--lang zh --alt {alt} -o steps.html"));
    open_on_a_phone(browser, folder.path(), "steps.html");
    assert_eq!(browser.eval("[innerWidth, document.scripts.length]"), json!([320, 1]));
    assert_eq!(browser.eval("document.querySelector('#figure > svg').ariaLabel"), alt);
    assert_fits(browser);
    browser.point("touch", "#next", [0.5, 0.5], true);
    eventually("the tap took a step", || browser.text("#counter") == "1 / 5");
    browser.point("touch", "svg [data-tile]", ON_TILE, true);
    eventually("the tap picked a tile", || browser.text("#about").starts_with("骨牌 1 · 第 1 层"));
}

fn the_page_suits_a_lecture(browser: &Browser) {
    let folder = tempfile::tempdir().unwrap();
    let look = "--theme dark --background none --caption step-{step}";
    draw(folder.path(), &format!("{look} --delay 60000 -o steps.html"));
    browser.resize(1920, 1080);
    browser.open(&folder.path().join("steps.html"));
    assert_fits(browser);
    let number = |expression: &str| browser.eval(expression).as_f64().unwrap();
    assert!(
        number("document.querySelector('#figure > svg').getBoundingClientRect().height") > 900.0
    );
    assert!(
        number("parseFloat(getComputedStyle(document.querySelector('#note')).fontSize)") > 22.0
    );
    let corner = browser.screenshot(8, 8).at(4, 4);
    assert!(corner[..3].iter().all(|&channel| channel < 48), "light ink on {corner:?}");

    let state = || browser.eval("[document.title, location.hash, history.length]");
    let entries = state()[2].clone();
    assert_eq!(state(), json!(["step-0", "", entries]));
    browser.press(&[PAGE_DOWN, PAGE_DOWN, PAGE_DOWN, PAGE_UP]);
    assert_at_step(browser, 2);
    assert_eq!(state(), json!(["step-2", "#step=2", entries]));
    browser.post("/refresh", json!({}));
    assert_at_step(browser, 2);
    browser.eval("location.hash = 'step=99'");
    eventually("the page followed its address", || browser.text("#counter") == "5 / 5");

    browser.press(&[DOWN]);
    let width = |selector: &str| {
        number(&format!(
            "parseFloat(getComputedStyle(document.querySelector('{selector}')).strokeWidth)"
        ))
    };
    assert!(width("#ring > :last-child") > 2.5 * width("[data-tile]"));

    browser.click("#previous");
    browser.press(&[' ']);
    assert_eq!(browser.eval("document.querySelector('#play').ariaLabel"), "Pause");
}

fn a_single_picture_has_no_player(browser: &Browser) {
    let folder = tempfile::tempdir().unwrap();
    tromino(folder.path(), "draw -k 2 --hole 0,1 --figure tree -o tree.html").assert().success();
    browser.open(&folder.path().join("tree.html"));
    assert_eq!(browser.eval("document.querySelector('#controls').offsetHeight"), 0);
    assert_eq!(browser.text("#note"), "↑ ↓ or pointing picks a tile");
    browser.press(&[DOWN]);
    assert_eq!(browser.text("#note"), "Tile 1 · level 1 · call: 4 × 4 at 0,0, hole 0,1");
    browser.press(&[DOWN, DOWN]);
    assert_eq!(browser.text("#note"), "Tile 3 · level 2 · call: 2 × 2 at 0,2, hole 1,2");
}

const LECTURE: &str = "draw --hole 0,1 --each call --beside code,stack -o steps.html";

/// The texts of the stack pane that are on show.
fn stack(browser: &Browser) -> Value {
    browser.eval(
        "[...document.querySelectorAll('[data-name=stack] [aria-label]')]
         .filter(text => text.getBoundingClientRect().width > 0)
         .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
         .map(text => text.getAttribute('aria-label')).slice(1)",
    )
}

fn the_page_steps_over_and_out_of_calls(browser: &Browser) {
    let folder = tempfile::tempdir().unwrap();
    tromino(folder.path(), LECTURE).assert().success();
    browser.resize(1920, 1080);
    browser.open(&folder.path().join("steps.html"));
    assert_fits(browser);
    let step = || browser.eval("document.querySelector('input').valueAsNumber");
    // The calls on the four quadrants run from step 3 to 17, from 18 to 32, and so on.
    for (key, reached) in [(RIGHT, 1), (RIGHT, 2), ('o', 17), (RIGHT, 18), (RIGHT, 19), ('o', 22)] {
        browser.press(&[key]);
        assert_eq!(step(), reached);
    }
    let calls = ["tile(0, 0, 0, 1, 8)", "tile(0, 4, 3, 4, 4)", "tile(0, 4, 1, 5, 2)", "return"];
    assert_eq!(stack(browser), json!(calls));
    for (button, reached) in [("#out", 32), ("#over", 47), ("#out", 63), ("#over", 63)] {
        browser.click(button);
        assert_eq!(step(), reached);
    }
    browser.press(&[HOME, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, RIGHT, 'u']);
    assert_eq!(step(), 7);
}

fn on_a_phone_the_panes_go_below_the_board(browser: &Browser) {
    let folder = tempfile::tempdir().unwrap();
    tromino(folder.path(), LECTURE).assert().success();
    open_on_a_phone(browser, folder.path(), "steps.html");
    assert_fits(browser);
    browser.point("touch", "#over", [0.5, 0.5], true);
    eventually("the tap ran the whole call", || browser.text("#counter") == "63 / 63");
    let edges = browser.eval(
        "['board', 'stack', 'code'].flatMap(name => {
           const { top, bottom } = document.querySelector(`[data-name=${name}]`).getBoundingClientRect();
           return [top, bottom];
         }).concat(document.querySelector('#controls').offsetTop)",
    );
    let edges: Vec<f64> = serde_json::from_value(edges).unwrap();
    assert!(edges.is_sorted(), "{edges:?}");
}
