//! The animated images, as Chromium and librsvg show them.

use std::path::Path;

use crate::browser::{Browser, eventually};
use crate::common::{Image, tromino};

const STEPS: &str = "-k 2 --hole 0,1 --cell 48 --each tile";

pub fn draw(folder: &Path, args: &str) {
    tromino(folder, &format!("draw {STEPS} {args}")).assert().success();
}

pub fn open_page(browser: &Browser, folder: &Path, body: &str) {
    let page = folder.join("host.html");
    std::fs::write(&page, format!("<!DOCTYPE html><body style='margin:0'>{body}")).unwrap();
    browser.open(&page);
}

pub fn open_on_a_phone(browser: &Browser, folder: &Path, page: &str) {
    if browser.is_firefox {
        // No window of Firefox is as narrow as a phone.
        let frame =
            format!("<iframe src='{page}' width='320' height='568' style='border:0'></iframe>");
        open_page(browser, folder, &frame);
        browser.post("/frame", serde_json::json!({"id": 0}));
    } else {
        let phone = serde_json::json!({"width": 320, "height": 568, "deviceScaleFactor": 2, "mobile": true});
        browser.devtools("Emulation.setDeviceMetricsOverride", phone);
        browser.open(&folder.join(page));
    }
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
