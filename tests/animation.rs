//! Every frame of every animated format against the still of the same step.

mod common;

use std::io::Cursor;
use std::path::Path;

use common::{Image, failure, stdout, stdout_text, tromino};

const STEPS: &str = "-k 2 --hole 0,1 --cell 24 --each tile";

/// Arguments, and the number of frames that they give.
const SERIES: [(&str, usize); 5] = [
    (STEPS, 6),
    ("-k 3 --hole 5,2 --cell 20 --each level --theme dark --axes --caption step-{step}", 4),
    ("-k 3 --cell 13.3 --each quadrant --theme slides --window 1,1,5x6", 6),
    ("-k 1 --hole all --background none", 4),
    ("--size 2x3 --each tile --theme hatch", 3),
];

fn stills(args: &str, count: usize) -> Vec<Image> {
    let folder = tempfile::tempdir().unwrap();
    tromino(folder.path(), &format!("draw {args} -o {{n}}.png")).assert().success();
    (0..count).map(|index| Image::open(folder.path().join(format!("{index}.png")))).collect()
}

fn blank(width: usize, height: usize) -> Image {
    Image { width, height, pixels: vec![[0; 4]; width * height] }
}

/// Copies the pixels that `keep` accepts into the rectangle that starts at `left` and `top`.
fn paste(
    screen: &mut Image,
    [left, top, width]: [usize; 3],
    rgba: &[u8],
    keep: impl Fn(u8) -> bool,
) {
    for (at, pixel) in
        rgba.as_chunks::<4>().0.iter().enumerate().filter(|(_, pixel)| keep(pixel[3]))
    {
        screen.pixels[(top + at / width) * screen.width + left + at % width] = *pixel;
    }
}

/// What a viewer shows, and for how many milliseconds.
fn play_apng(bytes: &[u8]) -> Vec<(Image, u32)> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let control = reader.info().animation_control.unwrap();
    assert_eq!(control.num_plays, 0, "it loops");
    let mut screen = blank(reader.info().width as usize, reader.info().height as usize);
    let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
    assert!(reader.info().frame_control.is_none(), "the default image is no frame");
    reader.next_frame(&mut rgba).unwrap();
    let show = |_| {
        let size = reader.next_frame(&mut rgba).unwrap().buffer_size();
        let frame = reader.info().frame_control.unwrap();
        assert_eq!(frame.dispose_op, png::DisposeOp::None);
        let place = [frame.x_offset, frame.y_offset, frame.width].map(|length| length as usize);
        let replaces = frame.blend_op == png::BlendOp::Source;
        paste(&mut screen, place, &rgba[..size], |alpha| replaces || alpha > 0);
        (screen.clone(), 1000 * u32::from(frame.delay_num) / u32::from(frame.delay_den))
    };
    (0..control.num_frames).map(show).collect()
}

fn play_gif(bytes: &[u8]) -> Vec<(Image, u32)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(bytes).unwrap();
    let mut screen = blank(decoder.width().into(), decoder.height().into());
    let mut shown = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let place = [frame.left, frame.top, frame.width].map(usize::from);
        paste(&mut screen, place, &frame.buffer, |alpha| alpha > 0);
        shown.push((screen.clone(), 10 * u32::from(frame.delay)));
        if frame.dispose == gif::DisposalMethod::Background {
            paste(&mut screen, place, &vec![0; frame.buffer.len()], |_| true);
        }
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    shown
}

fn render(svg: &str) -> Image {
    let tree = resvg::usvg::Tree::from_str(svg, &Default::default(), &Default::default()).unwrap();
    let size = tree.size().to_int_size();
    let mut pixmap = resvg::tiny_skia::Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, Default::default(), &mut pixmap.as_mut());
    let pixels = pixmap.data().as_chunks().0.to_vec();
    Image { pixels, ..blank(size.width() as usize, size.height() as usize) }
}

#[test]
fn apng_frames_are_the_stills() {
    for (args, count) in SERIES {
        let bytes = stdout(&format!("draw {args} --animate --format png -o -"));
        let (frames, stills) = (play_apng(&bytes), stills(args, count));
        assert!(frames.iter().map(|frame| &frame.0).eq(&stills), "{args}");
        assert!(Image::decode(&bytes) == stills[count - 1], "{args}");
    }
}

#[test]
fn gif_frames_are_the_stills_but_for_shades_of_edges() {
    for (args, count) in SERIES {
        let frames = play_gif(&stdout(&format!("draw {args} --format gif -o -")));
        assert_eq!(frames.len(), count);
        for ((frame, _), mut still) in frames.iter().zip(stills(args, count)) {
            for pixel in &mut still.pixels {
                *pixel = if pixel[3] < 128 { [0; 4] } else { [pixel[0], pixel[1], pixel[2], 255] };
            }
            assert_eq!(frame.share_differing(&still, 16), 0.0, "{args}");
            assert!(frame.share_differing(&still, 0) < 0.05, "{args}");
        }
    }
}

#[test]
fn gif_colors_are_exact_when_they_fit() {
    let args = format!("{STEPS} --labels none");
    let frames = play_gif(&stdout(&format!("draw {args} --format gif -o -")));
    assert!(frames.into_iter().map(|frame| frame.0).eq(stills(&args, 6)));
}

#[test]
fn the_last_frame_is_held() {
    let draw =
        |format| stdout(&format!("draw {STEPS} --animate --delay 250 --format {format} -o -"));
    for frames in [play_apng(&draw("png")), play_gif(&draw("gif"))] {
        assert!(frames.iter().map(|frame| frame.1).eq([250, 250, 250, 250, 250, 1750]));
    }
}

#[test]
fn one_panel_is_an_animation_too() {
    let still = Image::draw("-k 1");
    assert!(play_apng(&stdout("draw -k 1 --animate --format png -o -"))[0].0 == still);
    assert_eq!(play_gif(&stdout("draw -k 1 --format gif -o -")).len(), 1);
    assert!(!stdout_text("draw -k 1 --animate --format svg -o -").contains("<style"));
}

#[test]
fn a_still_renderer_shows_the_last_frame_of_an_svg() {
    for (args, count) in SERIES {
        let folder = tempfile::tempdir().unwrap();
        tromino(folder.path(), &format!("draw {args} -o {{n}}.svg")).assert().success();
        let last = std::fs::read_to_string(folder.path().join(format!("{}.svg", count - 1)));
        let animated = stdout_text(&format!("draw {args} --animate --format svg -o -"));
        assert!(render(&animated) == render(&last.unwrap()), "{args}");
    }
}

#[test]
fn files_grow_with_the_tiles_and_not_with_frames_times_tiles() {
    for format in ["svg", "html"] {
        for [small, large] in [["-k 3", "-k 4"], ["--size 6x9", "--size 12x18"]] {
            let size = |board: &str| {
                let args = "--each tile --cell 32 --labels tile --animate -o -";
                stdout(&format!("draw {board} {args} --format {format}")).len()
            };
            assert!(size(large) < 5 * size(small), "{format}, {large}");
        }
    }
}

#[test]
fn an_inlined_svg_touches_nothing_else_on_the_page() {
    let prefix_of = |args: &str| -> String {
        let svg = stdout_text(&format!("draw {STEPS} {args} --animate --format svg -o -"));
        assert!(svg.lines().all(|line| !line.trim().is_empty()));
        let tree = roxmltree::Document::parse(&svg).unwrap();
        let mut names =
            tree.descendants().filter_map(|node| node.attribute("id").or(node.attribute("class")));
        let prefix = names.next().unwrap().split('-').next().unwrap();
        assert!(names.all(|name| name.starts_with(prefix)));
        let style = tree.descendants().find(|node| node.has_tag_name("style")).unwrap();
        let rules: Vec<&str> = style.text().unwrap().trim().lines().collect();
        for rule in &rules[1..rules.len() - 1] {
            assert!(
                rule.starts_with(&format!(".{prefix}-"))
                    && rule.contains(&format!("@keyframes {prefix}-"))
            );
        }
        prefix.to_owned()
    };
    let prefixes = ["", "--delay 120", "--theme print"].map(prefix_of);
    assert!(prefixes[0] != prefixes[1] && prefixes[0] != prefixes[2]);
}

#[test]
fn the_bytes_do_not_follow_the_thread_count() {
    for format in ["svg", "png", "gif", "html"] {
        let draw =
            |jobs| stdout(&format!("draw {STEPS} --animate --format {format} --jobs {jobs} -o -"));
        assert!(draw(1) == draw(3), "{format}");
    }
}

#[test]
fn refuses_what_is_too_long_or_too_large() {
    let cases = [
        ("-k 8 --each tile --format gif", "--each level"),
        ("-k 7 --each tile --format html", "--each level"),
        ("-k 10 --each level --animate --format svg", "GIF"),
        ("-k 3 --each level --width 9000 --animate --format png", "pixels across would fit"),
    ];
    for (args, way_out) in cases {
        let message = failure(&mut tromino(Path::new("."), &format!("draw {args} -o -")), 2);
        assert!(message.contains(way_out), "{message}");
    }
}
