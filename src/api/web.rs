//! The public [`WebFigure`], and the rules that all documents have for their blocks.

use std::io;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::declaration::Declaration;
use super::{CaptionPart, Drawing};
use crate::base::error::{ErrorKind, Result};
use crate::base::keyword::Keyword;
use crate::base::message::{Message, or_list};
use crate::base::warning::{Warning, WarningKind};
use crate::graphics::Format;
use crate::job::distinct;
use crate::spec::{Key, Settings};
use crate::text::html::escape;

/// The largest picture that is written into a page.
const MAX_PICTURE_BYTES: usize = 16 << 20;

/// A [`Block`](crate::Block) as a web page shows it.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct WebFigure {
    /// One picture; or one for a light page, and then one for a dark page.
    pub pictures: Vec<WebPicture>,
    /// The caption, which is not in the pictures. It is empty if it changes from frame to frame.
    pub caption: Vec<CaptionPart>,
    /// The same as HTML, with MathML for its formulas.
    pub caption_html: String,
    /// How a printout was read, and which boards were skipped.
    pub notes: Vec<Message>,
    /// What may disappoint.
    pub warnings: Vec<Warning>,
}

/// A picture of a [`WebFigure`].
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct WebPicture {
    /// A `data:` URL, so the picture needs no file, and shares no ids or styles with its page.
    pub url: String,
    /// A description for those who cannot see it, unescaped.
    pub alt: String,
    /// In CSS pixels.
    pub width: f64,
}

/// The keys that a site gives its figures.
pub(crate) struct Looks {
    pub defaults: Settings,
    pub light: Settings,
    /// `None` if the site is never dark.
    pub dark: Option<Settings>,
}

impl Looks {
    /// The defaults of each picture of a figure with these `own` keys.
    fn of(&self, own: &Settings) -> Vec<Settings> {
        let has_own_look = own.get(Key::Theme).is_some()
            || own.get(Key::Background).is_some_and(|given| given.items != ["none"]);
        let light = self.defaults.clone().overridden_by(&self.light);
        let set = |key, value: &str| Settings::of([(key, vec![value.to_owned()])]);
        // A clear background lets each of the site's papers show through.
        let (clear, night) = (set(Key::Background, "none"), set(Key::Theme, "dark"));
        match &self.dark {
            _ if has_own_look => vec![self.defaults.clone()],
            None => vec![light],
            Some(dark) => {
                let layers = [&night, &clear, dark].into_iter();
                let dark = layers.fold(self.defaults.clone(), Settings::overridden_by);
                vec![clear.overridden_by(&light), dark]
            }
        }
    }
}

impl WebFigure {
    /// `declared` has its own keys, not yet applied. The paths of `looks` start from `folder`.
    pub(crate) fn new(declared: &Declaration, looks: &Looks, folder: &Path) -> Result<Self> {
        let mut web = Self { warnings: unused(declared, &[Key::Output]), ..Self::default() };
        for defaults in looks.of(&declared.settings) {
            let mut figure = declared.clone();
            figure.fill(&defaults, folder)?;
            let format = figure.spec.format.unwrap_or(Format::Svg);
            require_showable(format, &[Format::Svg, Format::Png, Format::Gif])
                .map_err(|error| figure.blame(error))?;
            let drawing = Drawing::new(figure.clone())?;
            if format != Format::Gif {
                require_at_most(1, &drawing, &figure)?;
            }
            let picture = drawing.without_caption()?;
            web.warnings.extend(picture.warning_messages(format)?);
            web.notes.extend_from_slice(drawing.note_messages());
            web.caption = drawing.caption()?;
            let (url, width) = (data_url(&picture, format, &figure)?, picture.size(format)?.0);
            web.pictures.push(WebPicture { url, alt: drawing.alt()?, width });
        }
        let (notes, warnings) = (distinct(&web.notes), distinct(&web.warnings));
        Ok(Self { caption_html: caption_html(&web.caption), notes, warnings, ..web })
    }
}

fn data_url(drawing: &Drawing, format: Format, figure: &Declaration) -> Result<String> {
    // A slice takes no more than its length, and untouched zeroed memory costs nothing.
    let mut picture = io::Cursor::new(vec![0; MAX_PICTURE_BYTES].into_boxed_slice());
    drawing.write(format, &mut picture).map_err(|error| match error.kind() {
        ErrorKind::Io => figure
            .blame(error!(Limit, "the picture is over {most} MiB", most = MAX_PICTURE_BYTES >> 20;
            hint: "draw it with `tromino build`, and link to it")),
        _ => error,
    })?;
    let bytes = &picture.get_ref()[..picture.position() as usize];
    let media_type = if format == Format::Svg { "svg+xml" } else { format.word() };
    Ok(format!("data:image/{media_type};base64,{}", BASE64_STANDARD.encode(bytes)))
}

/// On one line.
pub(crate) fn caption_html(parts: &[CaptionPart]) -> String {
    let html = parts.iter().map(|part| match part.mathml() {
        Some(formula) => formula.to_owned(),
        None => part.text().split('\n').map(escape).collect::<Vec<_>>().join("<br>"),
    });
    html.collect()
}

pub(crate) fn require_showable(format: Format, showable: &[Format]) -> Result<()> {
    if showable.contains(&format) {
        return Ok(());
    }
    bail!(InvalidOption, "this document cannot show the format {format}", format = format.word();
        hint: "choose {formats}", formats = or_list(showable.iter().map(|format| format.word()));
        about: [Key::Format])
}

/// The warnings for those of `keys` that a block gives, although its document decides them.
pub(crate) fn unused(figure: &Declaration, keys: &[Key]) -> Vec<Warning> {
    let given = keys.iter().filter(|&&key| figure.settings.get(key).is_some());
    let message = |key| msg!("{key} is not used in a block, since the document decides it", key);
    given.map(|key| Warning::new(WarningKind::NoEffect, message(key))).collect()
}

/// Refuses a drawing of more than `most` pictures.
pub(crate) fn require_at_most(most: usize, drawing: &Drawing, figure: &Declaration) -> Result<()> {
    let count = drawing.pictures().len();
    if count <= most {
        return Ok(());
    }
    let error = error!(InvalidOption, "the block has {count} pictures, and can show {most}",
        count, most;
        about: [Key::Each, Key::Tilings, Key::Hole, Key::Order, Key::Size]);
    Err(figure.blame(error.with_hint(match most {
        1 => msg!("add {--sheet=true} or {--animate=true}, or keep one picture, as with {--step}"),
        _ => msg!("show fewer steps, as with {--each=level}, or add {--sheet=true}"),
    })))
}
