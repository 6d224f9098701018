//! The page and the animated images, as Chromium shows them.

use std::path::Path;

use serde_json::{Value, json};

use crate::browser::{Browser, eventually};
use crate::common::{Image, tromino};

const STEPS: &str = "-k 2 --hole 0,1 --cell 48 --each tile";

// WebDriver's names for keys.
const TAB: char = '\u{e004}';
const ENTER: char = '\u{e007}';
const ESCAPE: char = '\u{e00c}';
const END: char = '\u{e010}';
const HOME: char = '\u{e011}';
const LEFT: char = '\u{e012}';
const UP: char = '\u{e013}';
const RIGHT: char = '\u{e014}';
const DOWN: char = '\u{e015}';

/// The bottom-right cell of a tile's box, which tiles 1, 2 and 3 cover.
const ON_TILE: [f64; 2] = [0.75, 0.75];

fn draw(folder: &Path, args: &str) {
    tromino(folder, &format!("draw {STEPS} {args}")).assert().success();
}

fn open_page(browser: &Browser, folder: &Path, body: &str) {
    let page = folder.join("host.html");
    std::fs::write(&page, format!("<!DOCTYPE html><body style='margin:0'>{body}")).unwrap();
    browser.open(&page);
}

fn assert_at_step(browser: &Browser, step: u32) {
    let shown = browser.eval(
        "[...document.querySelectorAll('svg [data-tile]')]
         .filter(tile => tile.getBoundingClientRect().width > 0).map(tile => +tile.dataset.tile).sort()",
    );
    assert_eq!(shown, Value::from_iter(1..=step));
    assert_eq!(browser.text("#counter"), format!("{step} / 5"));
    assert_eq!(browser.eval("document.querySelector('input').valueAsNumber"), step);
}

fn assert_fits(browser: &Browser) {
    let outside = browser.eval(
        "[...document.querySelectorAll('#figure > svg, button, input, #note')].filter(part => {
           const box = part.getBoundingClientRect();
           return box.x < 0 || box.y < 0 || box.right > innerWidth || box.bottom > innerHeight || box.width < 40;
         }).map(part => part.id)",
    );
    assert_eq!(outside, json!([]));
}

#[test]
fn the_page_follows_the_mouse_and_the_keyboard() {
    let (folder, browser) = (tempfile::tempdir().unwrap(), Browser::start(&[]));
    draw(folder.path(), "--delay 100 -o steps.html");
    browser.open(&folder.path().join("steps.html"));
    assert_eq!(browser.eval("performance.getEntriesByType('resource').length"), 0);
    assert_at_step(&browser, 0);
    for (button, step) in [("#previous", 0), ("#next", 1), ("#next", 2), ("#previous", 1)] {
        browser.click(button);
        assert_at_step(&browser, step);
    }
    browser.point("mouse", "#slider", [0.6, 0.5], true);
    assert_at_step(&browser, 3);
    for (key, step) in [(RIGHT, 4), (HOME, 0), (LEFT, 0), (END, 5), (RIGHT, 5), (LEFT, 4)] {
        browser.press(&[key]);
        assert_at_step(&browser, step);
    }
    browser.point("mouse", "svg [data-tile=\"3\"]", ON_TILE, false);
    assert_eq!(browser.text("#note"), "Tile 3 · level 2 · call: 2 × 2 at 0,2, hole 1,2");

    browser.press(&[HOME]);
    assert_eq!(browser.text("#about"), "");
    browser.click("#play");
    eventually("it played to the end", || browser.text("#counter") == "5 / 5");
    eventually("it started again", || browser.text("#counter") != "5 / 5");
    assert_eq!(browser.eval("document.querySelector('#play').ariaLabel"), "Pause");
    browser.click("#play");
    let paused_at = browser.text("#counter");
    std::thread::sleep(std::time::Duration::from_millis(300));
    assert_eq!(browser.text("#counter"), paused_at);
}

#[test]
fn the_page_works_by_keyboard_alone_in_a_sandboxed_iframe() {
    let (folder, browser) = (tempfile::tempdir().unwrap(), Browser::start(&[]));
    draw(folder.path(), "--delay 100 -o steps.html");
    let frame =
        "<iframe src='steps.html' sandbox='allow-scripts' width='400' height='300'></iframe>";
    open_page(&browser, folder.path(), frame);
    browser.press(&[TAB]);
    browser.post("/frame", json!({"id": 0}));
    assert_fits(&browser);
    eventually("the figure took the focus", || {
        browser.eval("document.activeElement.id") == "figure"
    });
    browser.press(&[RIGHT, RIGHT, RIGHT]);
    assert_at_step(&browser, 3);
    for (key, tile) in [(DOWN, 1), (DOWN, 2), (UP, 1), (UP, 3), (RIGHT, 3), (DOWN, 4), (DOWN, 1)] {
        browser.press(&[key]);
        assert!(browser.text("#about").starts_with(&format!("Tile {tile} · level ")));
    }
    browser.press(&[ESCAPE, TAB, ENTER]);
    assert_eq!(browser.text("#about"), "");
    assert_at_step(&browser, 3);
    browser.press(&[TAB, ' ']);
    eventually("it played to the end", || browser.text("#counter") == "5 / 5");
}

#[test]
fn the_page_works_on_a_phone_and_in_chinese() {
    let (folder, browser) = (tempfile::tempdir().unwrap(), Browser::start(&[]));
    let alt = "\"></div><script>document.title=1</script>{{figure}}";
    draw(folder.path(), &format!("--lang zh --alt {alt} -o steps.html"));
    let phone = json!({"width": 320, "height": 568, "deviceScaleFactor": 2, "mobile": true});
    browser.devtools("Emulation.setDeviceMetricsOverride", phone);
    browser.open(&folder.path().join("steps.html"));
    assert_eq!(browser.eval("[innerWidth, document.scripts.length]"), json!([320, 1]));
    assert_eq!(browser.eval("document.querySelector('#figure > svg').ariaLabel"), alt);
    assert_fits(&browser);
    browser.point("touch", "#next", [0.5, 0.5], true);
    eventually("the tap took a step", || browser.text("#counter") == "1 / 5");
    browser.point("touch", "svg [data-tile]", ON_TILE, true);
    eventually("the tap picked a tile", || browser.text("#about").starts_with("骨牌 1 · 第 1 层"));
}

/// What the browser shows for the still of each step.
fn stills(browser: &Browser, folder: &Path, extension: &str) -> Vec<Image> {
    draw(folder, &format!("-o {{step}}.{extension} -o size-{{step}}.png"));
    let size = Image::open(folder.join("size-0.png"));
    let still = |step| {
        open_page(browser, folder, &format!("<img src='{step}.{extension}'>"));
        browser.screenshot(size.width, size.height)
    };
    (0..=5).map(still).collect()
}

fn step_shown(browser: &Browser, stills: &[Image]) -> Option<usize> {
    let shot = browser.screenshot(stills[0].width, stills[0].height);
    stills.iter().position(|still| still.share_differing(&shot, 16) == 0.0)
}

#[test]
fn each_format_plays_every_frame_inside_img() {
    let (folder, browser) = (tempfile::tempdir().unwrap(), Browser::start(&[]));
    for (animated, still) in [("svg", "svg"), ("png", "png"), ("gif", "png")] {
        let stills = stills(&browser, folder.path(), still);
        draw(folder.path(), &format!("--animate --delay 400 -o steps.{animated}"));
        open_page(&browser, folder.path(), &format!("<img src='steps.{animated}'>"));
        let mut unseen: Vec<usize> = (0..=5).collect();
        eventually(&format!("the {animated} showed each step"), || {
            let shown = step_shown(&browser, &stills);
            unseen.retain(|&step| Some(step) != shown);
            unseen.is_empty()
        });
    }
}

#[test]
fn under_reduced_motion_an_svg_is_its_last_frame() {
    let folder = tempfile::tempdir().unwrap();
    let browser = Browser::start(&["--force-prefers-reduced-motion"]);
    let stills = stills(&browser, folder.path(), "svg");
    draw(folder.path(), "--animate --delay 60000 -o steps.svg");
    let inline = std::fs::read_to_string(folder.path().join("steps.svg")).unwrap();
    for body in ["<img src='steps.svg'>", &inline] {
        open_page(&browser, folder.path(), body);
        assert_eq!(step_shown(&browser, &stills), Some(5), "{}", &body[..4]);
    }
}

#[test]
fn librsvg_shows_the_last_frame() {
    let folder = tempfile::tempdir().unwrap();
    draw(folder.path(), "--animate -o steps.svg");
    draw(folder.path(), "--step 5 -o last.svg");
    let [animated, last] = ["steps.svg", "last.svg"].map(|name| {
        crate::run(folder.path(), "rsvg-convert", &[name, "-o", "out.png"]);
        Image::open(folder.path().join("out.png"))
    });
    assert!(animated == last);
}
