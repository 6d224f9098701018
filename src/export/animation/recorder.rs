//! All frames as one piece of SVG, whose parts each know when they are shown.

use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::timeline::Timeline;
use super::{MAX_ELEMENTS, too_many_elements};
use crate::base::error::Result;
use crate::export::Document;
use crate::export::svg::{Fingerprint, SvgCanvas};
use crate::graphics::geometry::Path;
use crate::scene::{Canvas, Data, Detail, Group, Paint, Text};

/// The start of every id and animation name. It differs for any other content or pace.
pub(super) fn prefix(document: &Document<'_>) -> Result<String> {
    let mut fingerprint = Fingerprint::default();
    fingerprint.word(document.delay.into());
    for index in 0..document.count {
        fingerprint = fingerprint.with_scene(&(document.scene)(index)?, Detail::Separate);
    }
    Ok(fingerprint.prefix())
}

/// The drawing of all frames, and its definitions.
///
/// What some frame lacks is put in a group, with the attribute that `timing` gives for its
/// frames. Those that the last frame lacks are not displayed, until a style or script says so.
pub(super) fn record(
    document: &Document<'_>,
    detail: Detail,
    prefix: &str,
    mut timing: impl FnMut(&Range<usize>) -> String,
) -> Result<String> {
    let make_prefix = || prefix.to_owned();
    let (svg, nests) = (SvgCanvas::new(&make_prefix), vec![Vec::new()]);
    let (groups, marks, numbers, frame) = Default::default();
    let mut recorder = Recorder { svg, groups, nests, nest: 0, marks, numbers, frame };
    let mut timeline = Timeline::default();
    for index in 0..document.count {
        (document.scene)(index)?.draw(&mut recorder, detail);
        timeline.push_frame(&std::mem::take(&mut recorder.frame));
        if timeline.len() as u64 > MAX_ELEMENTS {
            return Err(too_many_elements());
        }
    }

    let appearances: Vec<_> = timeline.appearances().collect();
    let nest = |mark: usize| &recorder.nests[recorder.marks[mark].0];
    let (mut markup, mut open): (String, &[usize]) = (String::new(), &[]);
    for run in appearances.chunk_by(|a, b| a.frames == b.frames && nest(a.mark) == nest(b.mark)) {
        let (wanted, frames) = (nest(run[0].mark), &run[0].frames);
        let shared = open.iter().zip(wanted).take_while(|(a, b)| a == b).count();
        markup += &"</g>\n".repeat(open.len() - shared);
        markup.extend(wanted[shared..].iter().map(|&group| recorder.groups[group].tag.as_str()));
        open = wanted;

        let content: String = run.iter().map(|part| &*recorder.marks[part.mark].1).collect();
        markup += &if frames.len() == document.count {
            content
        } else {
            let hidden = if frames.end < document.count { r#" display="none""# } else { "" };
            format!("<g {}{hidden}>{}</g>\n", timing(frames), content.trim_end())
        };
    }
    markup += &"</g>\n".repeat(open.len());
    Ok(markup + &recorder.svg.finish()?)
}

/// A primitive: the index of the list of groups that it is nested in, and its markup.
type Mark = (usize, Rc<str>);

struct KnownGroup {
    outer_nest: usize,
    group: Group,
    tag: String,
}

/// Gives equal primitives in equal groups the same number, in whichever frame they are drawn.
struct Recorder<'a> {
    svg: SvgCanvas<'a>,
    groups: Vec<KnownGroup>,
    /// Groups from the outermost in. The first nest is empty, and nest i + 1 ends in group i.
    nests: Vec<Vec<usize>>,
    nest: usize,
    marks: Vec<Mark>,
    numbers: FxHashMap<Mark, usize>,
    frame: Vec<usize>,
}

impl Recorder<'_> {
    fn keep_primitive(&mut self) {
        let markup = self.svg.take_markup();
        if !markup.is_empty() {
            let number =
                self.numbers.entry((self.nest, markup.into())).or_insert_with_key(|mark| {
                    self.marks.push(mark.clone());
                    self.marks.len() - 1
                });
            self.frame.push(*number);
        }
    }
}

impl Canvas for Recorder<'_> {
    fn shape(&mut self, path: &Path, paint: &Paint, data: Data<'_>) {
        self.svg.shape(path, paint, data);
        self.keep_primitive();
    }

    fn text(&mut self, text: &Text) {
        self.svg.text(text);
        self.keep_primitive();
    }

    fn begin_group(&mut self, group: &Group) {
        let same = |known: &KnownGroup| known.outer_nest == self.nest && known.group == *group;
        let known = self.groups.iter().position(same);
        // A known group has its clip defined already.
        self.svg.begin_group(&Group { clip: group.clip.filter(|_| known.is_none()), ..*group });
        let tag = self.svg.take_markup();
        let index = known.unwrap_or(self.groups.len());
        if known.is_none() {
            self.groups.push(KnownGroup { outer_nest: self.nest, group: *group, tag });
            self.nests.push([&self.nests[self.nest][..], &[index]].concat());
        }
        self.nest = index + 1;
    }

    fn end_group(&mut self) {
        self.svg.end_group();
        self.svg.take_markup();
        self.nest = self.nests[self.nest].last().map_or(0, |&group| self.groups[group].outer_nest);
    }
}
