//! A program's text, and the events at which each of its lines is lit.

use std::path::Path;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::base::error::{Result, nearest};
use crate::base::keyword::Keyword;
use crate::base::user_file;
use crate::base::warning::{Warning, WarningKind};
use crate::board::Corner;
use crate::tiling::Action;

/// More would not be legible on a page or a slide. A Chinese character takes two columns.
const MAX_LINES: usize = 60;
const MAX_COLUMNS: usize = 100;

const TAB_WIDTH: usize = 4;

/// What starts a comment in the common languages, and what ends it before the line does.
#[rustfmt::skip]
const COMMENTS: [(&str, &str); 13] = [
    ("/*", "*/"), ("(*", "*)"), ("{-", "-}"), ("<!--", "-->"), ("{", "}"),
    ("//", ""), ("#", ""), ("--", ""), ("%", ""), (";", ""), ("'", ""), ("!", ""), ("▷", ""),
];

/// When a line is lit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    At(Action),
    /// On entering this quadrant.
    Quadrant(Corner),
    /// On entering the quadrant that has the caller's hole, or else one that has not.
    Hole(bool),
}

#[derive(Debug, Default, PartialEq)]
pub(in crate::figure) struct Listing {
    /// Each line, with no tab and no marker.
    pub(super) lines: Vec<(String, Vec<Cue>)>,
    /// One for each word that was probably meant as a marker.
    pub(super) typos: Vec<Warning>,
}

impl Listing {
    pub fn from_file(path: &Path) -> Result<Self> {
        Self::parse(&user_file::read(path)?).map_err(|error| error.in_file(path.display()))
    }

    pub fn parse(source: &str) -> Result<Self> {
        let (mut lines, mut waiting, mut typos) = (Vec::new(), Vec::new(), Vec::new());
        for (number, line) in (1_usize..).zip(source.trim_start_matches('\u{feff}').lines()) {
            let (text, cues) = without_markers(&expand_tabs(line));
            typos.extend(typo(&text, number));
            // Markers on a line of their own are for the next line that has any text.
            let is_only_markers = text.is_empty() && !cues.is_empty();
            waiting.extend(cues);
            if !text.is_empty() {
                lines.push((number, text, std::mem::take(&mut waiting)));
            } else if !is_only_markers && !lines.is_empty() {
                lines.push((number, text, Vec::new()));
            }
        }
        while lines.pop_if(|(_, text, _)| text.is_empty()).is_some() {}
        let Some((.., last_cues)) = lines.last_mut() else {
            bail!(InvalidOption, "the listing is empty";
                hint: "give the text of a program, or leave out {--code} for our pseudocode");
        };
        last_cues.append(&mut waiting);
        if lines.len() > MAX_LINES {
            bail!(Limit, "the listing has {count} lines, and a figure holds {MAX_LINES}",
                count = lines.len(), MAX_LINES;
                hint: "copy the recursive function alone into a file");
        }
        let indent = |text: &str| text.len() - text.trim_start_matches(' ').len();
        let texts = lines.iter().map(|(_, text, _)| text).filter(|text| !text.is_empty());
        let common = texts.map(|text| indent(text)).min().unwrap_or(0);
        let unindent = |(number, text, cues): (usize, String, Vec<Cue>)| {
            let text = text.get(common..).unwrap_or("");
            if text.width() > MAX_COLUMNS {
                bail!(Limit,
                    "line {number} of the listing is {width} columns wide, and a figure holds \
                    {MAX_COLUMNS}", number, width = text.width(), MAX_COLUMNS;
                    hint: "break the line in two");
            }
            Ok((text.to_owned(), cues))
        };
        Ok(Self { lines: lines.into_iter().map(unindent).collect::<Result<_>>()?, typos })
    }

    pub fn warnings(&self) -> Vec<Warning> {
        let unmarked = self.lines.iter().all(|(_, cues)| cues.is_empty()).then(|| {
            let message = msg!(
                "the listing has no markers, so no line is lit; end comments in @enter, @lay, \
                @return, @tl, @tr, @bl or @br"
            );
            Warning::new(WarningKind::NoEffect, message)
        });
        self.typos.iter().cloned().chain(unmarked).collect()
    }
}

/// The warning for line `number`, if a small change would make a marker of its last word.
fn typo(line: &str, number: usize) -> Option<Warning> {
    let (before, rest) = line.rsplit_once('@')?;
    let (word, after) = rest.split_at(rest.bytes().take_while(u8::is_ascii_alphabetic).count());
    let near = nearest(word, &["enter", "lay", "return", "tl", "tr", "bl", "br"])?;
    let (_, cues) = without_markers(&format!("{before}@{near}{after}"));
    (!cues.is_empty()).then(|| {
        let message = msg!(
            "@{word} in line {number} of the listing is no marker; did you mean @{near}?",
            word,
            number,
            near
        );
        Warning::new(WarningKind::NoEffect, message)
    })
}

/// `line` with spaces for its tabs, and with no other control character or space at its end.
fn expand_tabs(line: &str) -> String {
    let (mut text, mut column) = (String::new(), 0);
    for character in line.trim_end().chars() {
        let spaces = match character {
            '\t' => TAB_WIDTH - column % TAB_WIDTH,
            _ if character.is_control() => continue,
            // Code that was pasted from a page is often indented with other kinds of space.
            _ if character.is_whitespace() => character.width().unwrap_or(1),
            _ => 0,
        };
        text.extend(std::iter::repeat_n(' ', spaces).chain((spaces == 0).then_some(character)));
        column += if spaces == 0 { character.width().unwrap_or(0) } else { spaces };
    }
    text
}

/// `line` without the markers that end its comment, or without the comment if it has nothing
/// else; and their cues.
fn without_markers(line: &str) -> (String, Vec<Cue>) {
    let of_kind = |&(open, close): &(&str, &str)| {
        let (mut rest, mut cues) = (line.strip_suffix(close)?.trim_end(), Vec::new());
        while let Some((before, word)) = rest.rsplit_once('@')
            && !before.ends_with(|last: char| last.is_ascii_alphanumeric())
            && let Some(cue) = cue_of(word)
        {
            cues.insert(0, cue);
            rest = before.trim_end_matches([' ', ',']);
        }
        // These signs also occur in code, where they have no space before them.
        let is_apart = |&start: &usize| {
            !";'!{%".contains(open) && open != "--" || start == 0 || rest[..start].ends_with(' ')
        };
        let starts = rest.match_indices(open).map(|(start, _)| start);
        let mut starts = starts.filter(is_apart).filter(|_| !cues.is_empty()).peekable();
        starts.peek()?;
        let is_bare = |&start: &usize| rest[start..].chars().all(|sign| open.contains(sign));
        let text = match starts.find(is_bare) {
            Some(start) => rest[..start].trim_end().to_owned(),
            None => format!("{rest} {close}").trim_end().to_owned(),
        };
        Some((text, cues))
    };
    // A reading that leaves no empty comment behind is the right one.
    let readings = COMMENTS.iter().filter_map(of_kind);
    readings.min_by_key(|(text, _)| text.len()).unwrap_or_else(|| (line.to_owned(), Vec::new()))
}

fn cue_of(word: &str) -> Option<Cue> {
    let word = Some(word).filter(|word| word.chars().all(|letter| letter.is_ascii_alphabetic()))?;
    Action::parse(word).map(Cue::At).or_else(|_| Corner::parse(word).map(Cue::Quadrant)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const LAY: Cue = Cue::At(Action::Lay);

    #[test]
    fn markers_and_comments_that_hold_nothing_else_are_hidden() {
        for (line, shown) in [
            ("t++; // @lay", "t++;"),
            ("t++;//@lay", "t++;"),
            ("t++; /// @lay", "t++;"),
            ("t++; // 放置骨牌 @lay", "t++; // 放置骨牌"),
            ("t++; //放置@lay", "t++; //放置"),
            ("t = n // 2  # @lay", "t = n // 2"),
            ("t = n % 2 -- next @lay", "t = n % 2 -- next"),
            ("t++; /* @lay */", "t++;"),
            ("t++; /* next @lay */", "t++; /* next */"),
            ("t := t + 1; { @lay }", "t := t + 1;"),
            ("t := t + 1; (* @lay *)", "t := t + 1;"),
            ("(lay t) ;; @lay", "(lay t)"),
            ("t = t + 1 % @lay", "t = t + 1"),
        ] {
            assert_eq!(without_markers(line), (shown.to_owned(), vec![LAY]), "{line}");
        }
        let both = vec![Cue::Quadrant(Corner::TopLeft), LAY];
        assert_eq!(without_markers("f() # @tl, @lay"), ("f()".to_owned(), both));
    }

    #[test]
    fn code_is_no_marker() {
        for line in ["@lay", "a = b @tl", "f(); @lay", "print('# @lay')", "# me@tl", "# @layer"] {
            assert_eq!(without_markers(line), (line.to_owned(), Vec::new()));
        }
    }

    #[test]
    fn blank_ends_and_the_common_indentation_are_dropped() {
        let listing = Listing::parse("\n\tf:\n\t\t# @lay\n\n\t\t中\tb\n \n").unwrap();
        let lines = [("f:", vec![]), ("", vec![]), ("    中  b", vec![LAY])];
        assert_eq!(listing.lines, lines.map(|(text, cues)| (text.to_owned(), cues)));
    }
}
