//! What the table of options tells of each.

use std::ops::Deref;
use std::path::Path;

use super::Key;
use crate::base::error::{Error, Result, nearest};
use crate::base::message::{Argument, Message, ToArgument};

/// Everything that is known of one option, apart from how it is stored.
pub(crate) struct Row {
    pub name: &'static str,
    pub section: Section,
    pub arity: Arity,
    pub kind: ValueKind,
    /// What the help calls the value.
    pub value: &'static str,
    /// Every value, if they are few.
    pub words: &'static [&'static str],
    pub groups: &'static [Group],
    /// In the order in which they are checked.
    pub needs: &'static [Need],
    pub help: &'static str,
}

/// The heading under which the help lists an option.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Section {
    Board,
    Figure,
    Marks,
    Panels,
    Calls,
    Text,
    Style,
    Output,
}

impl Section {
    pub fn heading(self) -> &'static str {
        ["Board", "Figure", "Marks", "Panels", "Calls", "Text", "Style", "Output"][self as usize]
    }
}

/// How many values a [`Key`](crate::Key) takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Arity {
    /// `true` or `false`; its flag takes none.
    Switch,
    /// Exactly one.
    One,
    /// One with parts between commas, or a list of those parts.
    Parts,
    /// A list, with an item for each time that its flag is given.
    Many,
}

/// The kind of value that a [`Key`](crate::Key) takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ValueKind {
    /// `true` or `false`.
    Switch,
    /// One of its words.
    Keyword,
    /// A number.
    Number,
    /// A number with a unit, or else in pixels.
    Length,
    /// Cells of the board.
    Cells,
    /// Cells, and after `=` the user's own words.
    CellsAndText,
    /// A notation of its own, such as `5x9` or a list of colours.
    Notation,
    /// The user's own words.
    Text,
    /// A file to read, or for some keys a name or a picture in its place.
    Input,
    /// A path to write to.
    Output,
}

/// Options that are treated alike. A figure's descriptor names the groups that it reads.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Group {
    /// Every figure reads these.
    Common,
    /// The size of a rectangle.
    Size,
    /// Other boards than rectangles, and other pieces than the L.
    Region,
    Holes,
    /// Which of a board's tilings are shown.
    Choice,
    /// How tiles look.
    Colors,
    /// What tiles are called.
    Numbers,
    Marks,
    /// How the calls of the recursion are made and shown.
    Calls,
    /// These promise a picture of something, so a figure that cannot show it refuses them.
    Promise,
    /// These belong to a whole sheet, and a `[[panel]]` cannot have them.
    Sheet,
    /// A sheet uses these for its own text, even if no panel does.
    SheetText,
    /// The flags of `count`.
    Counted,
    /// The flags of `check`.
    Checked,
}

/// What an option needs in order to apply, besides a figure that reads it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Need {
    /// A board that is solved, and not read from a printout.
    Solving,
    Search,
    Printout,
    /// A board that would still have a tiling with a hole in it.
    RoomForHole,
    MirrorImages,
    SeveralTilings,
    /// A random hole, or for the seed a random tiling.
    Randomness,
    /// Something that names a cell by its coordinates.
    NamedCell,
    /// Tiles with our numbers, and not a printout's labels.
    OwnNumbers,
    Recursion,
    /// A numbering or a figure that shows the order of the recursive calls.
    OrderOfCalls,
    /// Calls that nest: the recursion on a square board, with its tiles in the order of the calls.
    Stack,
    /// Something that shows or names a call.
    Calls,
    SeriesByLevel,
    Series,
    Sheet,
    Subcaptions,
    /// Several panels, in a format that can play them.
    Frames,
    Animation,
    /// A formula with the order in it.
    Formula,
    /// Something that a legend can explain.
    Shades,
    Labels,
    /// Tiles that are filled, and not only outlined.
    Fills,
    ClearArgument,
    Text,
    /// Pixels whose number follows from the resolution.
    Pixels,
    Vectors,
}

/// What was given for a key.
pub(super) struct Given<'a> {
    pub key: Key,
    pub items: &'a [String],
    /// The items, between commas.
    pub text: &'a str,
    /// What paths are relative to.
    pub folder: &'a Path,
}

impl Deref for Key {
    type Target = Row;

    fn deref(&self) -> &Row {
        &Self::ROWS[*self as usize]
    }
}

impl From<Key> for &'static str {
    fn from(key: Key) -> Self {
        key.name
    }
}

impl ToArgument for Key {
    fn to_argument(&self) -> Argument {
        Argument::Option(self.name, (self.arity == Arity::Switch).then(|| "true".to_owned()))
    }
}

impl Key {
    /// The options that may have made a board what it is, the likeliest first.
    pub const OF_BOARD: [Self; 4] = [Self::Board, Self::Size, Self::Order, Self::From];

    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    pub fn find(name: &str) -> Result<Self> {
        Self::all().find(|key| key.name == name).ok_or_else(|| unknown(name))
    }

    pub fn is_in(self, groups: &[Group]) -> bool {
        groups.iter().any(|group| self.groups.contains(group))
    }

    /// The ways to say what this option says, itself among them. One source may use only one of
    /// them, and a later source overrides any.
    pub fn rivals(self) -> &'static [Self] {
        match self {
            Self::Order | Self::Size | Self::Board => &[Self::Order, Self::Size, Self::Board],
            Self::Cell | Self::Width => &[Self::Cell, Self::Width],
            _ => std::slice::from_ref(&Self::ALL[self as usize]),
        }
    }

    /// The option with `value`, for a message.
    pub fn set_to(self, value: &str) -> Argument {
        Argument::Option(self.name, Some(value.to_owned()))
    }

    /// Its bare name, for a message.
    pub fn noun(self) -> Message {
        msg!("{name}", name = Argument::OptionName(self.name))
    }
}

fn unknown(name: &str) -> Error {
    let known: Vec<&str> = Key::all().map(Key::into).collect();
    let bare = name.trim_start_matches('-');
    let near = match bare {
        "k" => Some("order"),
        "o" | "file" | "path" => Some("output"),
        "title" => Some("caption"),
        "panel" | "panels" | "before" | "after" => {
            return error!(InvalidOption, "`{name}` is not a key of a figure", name;
                hint: "mixed panels are [[panel]] tables in TOML, and each may have `before` and `after`");
        }
        "spec" | "jobs" | "quiet" | "root" => {
            return error!(InvalidOption, "`{name}` is about the run, and is not a key", name;
                hint: "give it on the command line");
        }
        _ => nearest(bare, &known),
    };
    let hint = match (bare.strip_prefix("no-").filter(|key| known.contains(key)), near) {
        (Some(switch), _) => msg!("write {switch} = false", switch),
        (_, Some(near)) => msg!("did you mean `{near}`?", near),
        _ => msg!("the keys are the long options that `tromino draw --help` lists"),
    };
    error!(InvalidOption, "unknown key `{name}`", name).with_hint(hint)
}
