//! The one error type: a cause, a place and a way out.

use std::fmt;
use std::io;
use std::ops::Range;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::excess::Excess;
use super::message::{Argument, Message, ToArgument, list};
use super::wording::{Language, Wording};

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// The sort of thing that went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An option has a bad value, or does not go with another.
    InvalidOption,
    /// A theme is unknown or broken.
    InvalidTheme,
    /// The work is past a documented limit.
    Limit,
    /// The input could not be understood.
    Unreadable,
    /// The input was understood, and is no tiling by L-trominoes.
    WrongTiling,
    /// The board has no tiling.
    NoTiling,
    /// A font is unusable, or no font has a character.
    Font,
    /// Reading or writing failed.
    Io,
    /// The caller cancelled the work.
    Cancelled,
    /// A search ran out of steps, so it is unknown whether the board has a tiling.
    Undecided,
    /// The board has a tiling, so there is no reason to draw why it has none.
    HasTiling,
}

/// Why a board could not be tiled, read or drawn.
///
/// Its `Display` form is safe for a terminal: control characters are escaped.
pub struct Error(Box<Details>);

struct Details {
    kind: ErrorKind,
    message: Message,
    /// Lines under the message, such as the faults of a tiling, and their text.
    details: (Vec<Message>, Vec<String>),
    hint: Option<Message>,
    language: Language,
    file: Option<Message>,
    line: Option<Excerpt>,
    io: Option<io::Error>,
    excess: Option<Excess>,
    /// The options that may be at fault, the likeliest first.
    keys: Vec<&'static str>,
}

struct Excerpt {
    number: usize,
    text: String,
}

/// The most characters of a source line that an error shows.
const EXCERPT_LENGTH: usize = 160;

/// The most characters that are shown on either side of a caret.
const CARET_CONTEXT: usize = 30;

impl Error {
    /// `message` is lower-case, with no full stop.
    pub(crate) fn new(kind: ErrorKind, message: Message) -> Self {
        Self(Box::new(Details {
            kind,
            message,
            details: Default::default(),
            hint: None,
            language: Language::English,
            file: None,
            line: None,
            io: None,
            excess: None,
            keys: Vec::new(),
        }))
    }

    /// Makes this a format's refusal, to which the caller adds the hint.
    pub(crate) fn with_excess(mut self, excess: Excess) -> Self {
        self.0.excess = Some(excess);
        self
    }

    pub(crate) fn excess(&self) -> Option<Excess> {
        self.0.excess
    }

    /// `action` reads like "cannot write a.svg".
    pub(crate) fn io(action: Message, cause: io::Error) -> Self {
        let ours = cause.get_ref().and_then(|inner| inner.downcast_ref::<Message>());
        // The system's own words are English on most machines, so the usual ones are translated.
        let translated = match cause.kind() {
            _ if let Some(message) = ours => message.clone(),
            io::ErrorKind::NotFound => msg!("no such file or folder"),
            io::ErrorKind::PermissionDenied => msg!("permission denied"),
            io::ErrorKind::IsADirectory => msg!("it is a folder"),
            io::ErrorKind::NotADirectory => msg!("part of the path is not a folder"),
            io::ErrorKind::AlreadyExists => msg!("it exists already"),
            io::ErrorKind::StorageFull => msg!("the disk is full"),
            _ => msg!("{cause}", cause = cause.to_string()),
        };
        let chinese = translated.worded(Wording::Flags, Language::Chinese).to_string();
        let words = Argument::Translated { english: cause.to_string(), chinese };
        let mut error = error!(Io, "{action}: {cause}", action, cause = words);
        error.0.io = Some(cause);
        error
    }

    /// `name` is not among the `known` ones; the hint offers the nearest, or all.
    pub(crate) fn unknown(what: Message, name: &str, known: &[&str]) -> Self {
        let hint = match nearest(name, known) {
            Some(near) => msg!("did you mean `{near}`?", near),
            None => msg!("choose from {known}", known = list(known)),
        };
        error!(InvalidOption, "unknown {what} `{name}`", what, name).with_hint(hint)
    }

    pub(crate) fn with_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    pub(crate) fn with_cause(mut self, cause: Message) -> Self {
        self.0.message = cause;
        self
    }

    pub(crate) fn with_details(mut self, details: Vec<Message>) -> Self {
        let texts = Message::texts(&details);
        self.0.details = (details, texts);
        self
    }

    /// Shows the user's text round a place in it, with a caret under the start of what is `after`.
    pub(crate) fn pointing(self, before: &str, after: &str) -> Self {
        let shown = |sign: char| if sign.width().unwrap_or(0) == 0 { '?' } else { sign };
        let skipped = before.chars().count().saturating_sub(CARET_CONTEXT);
        let before: String = before.chars().skip(skipped).map(shown).collect();
        let after: String = after.chars().take(CARET_CONTEXT).map(shown).collect();
        let indent = " ".repeat(before.width());
        self.with_details(vec![msg!("{before}{after}", before, after), msg!("{indent}^", indent)])
    }

    pub(crate) fn with_hint(mut self, hint: Message) -> Self {
        self.0.hint = Some(hint);
        self
    }

    /// Names options that may be at fault, after any that are named already.
    pub(crate) fn about(mut self, keys: impl IntoIterator<Item: Into<&'static str>>) -> Self {
        self.0.keys.extend(keys.into_iter().map(Into::into));
        self
    }

    /// Moves the options that the user gave ahead of the others.
    pub(crate) fn preferring(mut self, is_given: impl Fn(&str) -> bool) -> Self {
        self.0.keys.sort_by_key(|key| !is_given(key));
        self
    }

    pub(crate) fn keys(&self) -> &[&'static str] {
        &self.0.keys
    }

    /// Names the file, unless an inner one (a theme of a manifest) is named already.
    pub(crate) fn in_file(mut self, file: impl ToArgument) -> Self {
        self.0.file.get_or_insert_with(|| msg!("{file}", file));
        self
    }

    /// Shows line `number`, from 1, unless the error has a place already.
    pub(crate) fn at_line(mut self, number: usize, text: &str) -> Self {
        if self.0.line.is_none() && self.0.file.is_none() {
            let mut characters = text.trim_end().chars();
            let mut text: String = characters.by_ref().take(EXCERPT_LENGTH).collect();
            text.extend(characters.next().map(|_| '…'));
            self.0.line = Some(Excerpt { number, text: text.replace('\t', " ") });
        }
        self
    }

    /// Shows the line of `source` on which the byte range `span` starts.
    pub(crate) fn at_span(self, source: &str, span: Range<usize>) -> Self {
        let before = &source.as_bytes()[..span.start.min(source.len())];
        let index = before.iter().filter(|&&byte| byte == b'\n').count();
        self.at_line(index + 1, source.lines().nth(index).unwrap_or(""))
    }

    /// For an error in text whose lines the user has never seen.
    pub(crate) fn unplaced(mut self) -> Self {
        self.0.line = None;
        self
    }

    /// The same error in `language`, with options spelled as `wording` does.
    #[must_use]
    pub fn worded(mut self, wording: Wording, language: Language) -> Self {
        let word = |message: Message| message.worded(wording, language);
        let details: Vec<Message> = self.0.details.0.drain(..).map(word).collect();
        (self.0.message, self.0.hint) = (word(self.0.message), self.0.hint.map(word));
        (self.0.file, self.0.language) = (self.0.file.map(word), language);
        self.with_details(details)
    }

    /// The cause, for a message that quotes it.
    pub(crate) fn cause(&self) -> &Message {
        &self.0.message
    }

    /// The sort of error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause, without place or hint. It may quote the input, unescaped.
    pub fn message(&self) -> &str {
        self.0.message.as_str()
    }

    /// The lines that go under the message, such as the faults of a tiling. They may quote the
    /// input, unescaped.
    pub fn details(&self) -> &[String] {
        &self.0.details.1
    }

    /// The way out, if there is one to offer.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_ref().map(Message::as_str)
    }

    /// The option that is at fault, without its dashes, if the error is about one.
    pub fn key(&self) -> Option<&str> {
        self.0.keys.first().copied()
    }

    /// The line of the input, from 1, if the error has one.
    pub fn line(&self) -> Option<usize> {
        self.0.line.as_ref().map(|line| line.number)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { hint, file, line, language, .. } = &*self.0;
        match (file, line) {
            (Some(file), Some(line)) => {
                write!(out, "{}:{}: ", printable(file.as_str()), line.number)?
            }
            (Some(file), None) => write!(out, "{}: ", printable(file.as_str()))?,
            _ => {}
        }
        out.write_str(&printable(self.message()))?;
        for detail in self.details() {
            write!(out, "\n  {}", printable(detail))?;
        }
        if let Some(line) = line {
            write!(out, "\n{:>5} | {}", line.number, printable(&line.text))?;
        }
        if let Some(hint) = hint {
            let line = msg!("hint: {hint}", hint = hint.as_str()).worded(Wording::Flags, *language);
            write!(out, "\n{}", printable(line.as_str()))?;
        }
        Ok(())
    }
}

/// Readable, since this is what a `main` that returns the error prints.
impl fmt::Debug for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:?}: {self}", self.0.kind)
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.io.as_ref().map(|cause| cause as _)
    }
}

impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::io(msg!("cannot write the output"), cause)
    }
}

/// `text` with everything that a terminal would obey written as an escape.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if character.is_control() || reorders {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// The known name that `name` is most likely a slip for.
pub(crate) fn nearest<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let name: String = name.to_lowercase().chars().take(64).collect();
    known
        .iter()
        .map(|&candidate| (strsim::jaro_winkler(&name, candidate), candidate))
        .filter(|&(likeness, _)| likeness > 0.8)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}
