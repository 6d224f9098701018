//! TikZ that a person can read and edit, with text in the document's own font.

mod canvas;
mod styles;

use std::io::Write;

use self::canvas::{TikzCanvas, point};
use super::number::{number, rounded};
use super::{Document, Format};
use crate::base::error::Result;
use crate::base::excess::Excess;
use crate::graphics::geometry::{POINTS_PER_PIXEL, Point};
use crate::scene::{Cost, Detail, Scene};
use crate::text::tex;

/// The longest side in pixels. TeX cannot read a coordinate of 16,384.
const MAX_PIXELS: f64 = 16_000.0;
/// The words of TeX's main memory that a picture may fill. Of TeX Live's 5,000,000, LaTeX and
/// TikZ take 1,900,000, and the document needs some too.
const MAX_WORDS: u64 = 2_000_000;

/// Shrinks a line that the document's font would make much wider than the room left for it.
const FIT_MACRO: &str = r"\def\trominofit#1#2{\resizebox{\ifdim\width>#1 #1\else\width\fi}{!}{#2}}";

pub(super) fn check(document: &Document<'_>) -> Result<()> {
    let scene = (document.scene)(0)?;
    let longest = scene.width.max(scene.height);
    if longest > MAX_PIXELS {
        bail!(Limit, "the picture would be {length} px long, past TeX's {most}",
            length = longest.round_ties_even(), most = MAX_PIXELS; excess: Excess::TexLength);
    }
    // The words are counted by drawing, which is skipped if the estimate is already far too high.
    let Cost { shapes, segments, texts, glyphs } = scene.cost(Detail::Separate);
    let small = [shapes, segments, texts, glyphs].iter().all(|&count| count < MAX_WORDS / 2);
    if small && draw(&scene).words() <= MAX_WORDS {
        return Ok(());
    }
    bail!(Limit, "the TikZ picture, with up to {shapes} shapes and {texts} labels, would exhaust \
        TeX's memory", shapes, texts; excess: Excess::TexMemory { has_labels: texts > 1 })
}

pub(super) fn write(format: Format, document: &Document<'_>, out: &mut dyn Write) -> Result<()> {
    let scene = (document.scene)(0)?;
    let picture = picture(&scene);
    writeln!(out, "% Figure: {}", tex::comment(&scene.title))?;
    if format == Format::Tikz {
        writeln!(out, "% Drawn by tromino. It needs only the tikz package.")?;
        return Ok(out.write_all(picture.as_bytes())?);
    }
    // Not the `standalone` class, which a basic TeX Live lacks.
    let (width, height) = (big_points(scene.width), big_points(scene.height));
    Ok(write!(
        out,
        r"% Drawn by tromino. Compile it with pdflatex, xelatex or lualatex.
\documentclass{{article}}
\usepackage[papersize={{{width},{height}}}, margin=0pt]{{geometry}}
\usepackage{{tikz}}
\pagestyle{{empty}}
\setlength{{\topskip}}{{0pt}}
\begin{{document}}
\vbox to 0pt{{\hbox{{%
{picture}}}\vss}}
\end{{document}}
"
    )?)
}

fn draw(scene: &Scene) -> TikzCanvas {
    let mut canvas = TikzCanvas::new(scene.width);
    scene.draw_on_background(&mut canvas, Detail::Separate);
    canvas
}

/// Everything is defined inside the environment, so nothing outlives it but the coordinates.
fn picture(scene: &Scene) -> String {
    let canvas = draw(scene);
    let mut setup = canvas.styles.definitions();
    setup.extend(canvas.fits_text.then(|| FIT_MACRO.to_owned()));
    setup.push(format!(r"\clip {};", frame(scene)));
    let setup: String = setup.iter().map(|line| format!("  {line}\n")).collect();
    environment(scene, &(setup + &canvas.body))
}

/// A picture with the size and the coordinates of `scene`, which shows the file `graphic` instead.
#[cfg(feature = "cli")]
pub(crate) fn picture_of_file(scene: &Scene, graphic: &str) -> String {
    let style = "anchor=north west, inner sep=0pt, outer sep=0pt";
    environment(scene, &format!("  \\node[{style}] at (0,0) {{\\includegraphics{{{graphic}}}}};\n"))
}

/// Our units, line styles and clip end with the scope round `body`. So what an author adds after
/// it is ordinary TikZ, and may reach beyond the figure.
fn environment(scene: &Scene, body: &str) -> String {
    let (unit, baseline) = (number(POINTS_PER_PIXEL), big_points(scene.baseline));
    let (frame, coordinates) = (frame(scene), coordinates(scene));
    format!(
        r"\begin{{tikzpicture}}[baseline=-{baseline}]
\path {frame};
\begin{{scope}}[overlay, x={unit}bp, y=-{unit}bp, line cap=butt, line join=miter, miter limit=4]
{body}{coordinates}\end{{scope}}
% Your own drawing can go here, or into this macro.
\ifdefined\trominooverlay\trominooverlay\fi
\end{{tikzpicture}}%
"
    )
}

fn frame(scene: &Scene) -> String {
    format!("(0,0) rectangle ({},-{})", big_points(scene.width), big_points(scene.height))
}

/// Naming takes TeX as long as drawing, so the package turns it off where it has no use.
fn coordinates(scene: &Scene) -> String {
    let path = |row: &Vec<(String, Point)>| {
        let named = |(name, at): &(String, Point)| format!("{} coordinate ({name})", point(*at));
        let lines = row.chunks(4).map(|few| Vec::from_iter(few.iter().map(named)).join(" "));
        format!("  \\path {};\n", Vec::from_iter(lines).join("\n    "))
    };
    let paths: String = scene.landmarks.iter().map(path).collect();
    if paths.is_empty() {
        paths
    } else {
        format!("  \\ifdefined\\trominounnamed\\else\n{paths}  \\fi\n")
    }
}

/// A length in TeX's `bp`, the point of which there are 72 to the inch.
fn big_points(pixels: f64) -> String {
    format!("{}bp", rounded(pixels * POINTS_PER_PIXEL, 4))
}
