//! Messages as data: a template and its arguments, from which each host makes its own text.
//!
//! The English template stands where the message is raised, in `msg!`, `error!` or `bail!`.
//! It is also the key of its translation in `templates/words/messages-zh.toml`.
//!
//! | in a template | gives |
//! | --- | --- |
//! | `{rows}` | The argument of that name. What a user wrote is never read as a template |
//! | `{count:tile\|tiles}` | The first word if the argument is 1, and otherwise the second |
//! | `{--window}`, `{--each=level}`, `{-k={most}}` | An option, spelled for the host |
//! | `{--sheet=true}`, `{--axes=false}` | A switch that is on, or off |
//! | `{=tile}` | One more value of the option before it |
//! | `{{`, `}}` | A brace |

mod template;

use std::borrow::Cow;
use std::fmt;

use super::wording::{Language, Wording};

/// A [`Message`]: a template, and then each argument as `name = value`, or as a variable's name.
macro_rules! msg {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::base::message::Message::new(
            $template,
            &[$((stringify!($name), &msg!(@value $name $($value)?) as &_)),*],
        )
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// An error of an [`ErrorKind`](super::error::ErrorKind), with a message and perhaps a hint, both
/// as in `msg!`, and perhaps the options that may be at fault, or what a format has too much of.
macro_rules! error {
    ($kind:ident, $template:literal $(, $name:ident $(= $value:expr)?)*
        $(; hint: $hint:literal $(, $hint_name:ident $(= $hint_value:expr)?)*)?
        $(; about: $keys:expr)?
        $(; excess: $excess:expr)?
    ) => {
        $crate::base::error::Error::new(
            $crate::base::error::ErrorKind::$kind,
            msg!($template $(, $name $(= $value)?)*),
        )
        $(.with_hint(msg!($hint $(, $hint_name $(= $hint_value)?)*)))?
        $(.about($keys))?
        $(.with_excess($excess))?
    };
}

/// Returns the `error!` of these arguments.
macro_rules! bail {
    ($($arguments:tt)*) => { return Err(error!($($arguments)*)) };
}

/// A note, a hint or any other sentence for the user, which can be put in their language.
///
/// Its `Display` form is English, with options as flags. It may quote the input, unescaped.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Message {
    template: &'static str,
    arguments: Box<[(&'static str, Argument)]>,
    /// The text as it was last worded, since the public types lend it out.
    text: Box<str>,
}

/// What fills a slot of a template.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Argument {
    /// A number, a name or the user's own text, which is the same for every reader.
    Text(String),
    Phrase(Message),
    /// Items between commas.
    List(Vec<Self>),
    /// An option by its name, perhaps with a value.
    Option(&'static str, Option<String>),
    /// The bare name of an option, for a template that has its own backquotes.
    OptionName(&'static str),
    /// Text that comes from outside the catalogue.
    Translated {
        english: String,
        chinese: String,
    },
}

impl Message {
    /// For `msg!` alone, by which the tests find every template.
    ///
    /// There are hundreds of calls, so each is kept as little work for the compiler as can be.
    #[cold]
    #[inline(never)]
    pub(crate) fn new(template: &'static str, given: &[(&'static str, &dyn ToArgument)]) -> Self {
        let arguments = given.iter().map(|&(name, value)| (name, value.to_argument())).collect();
        let message = Self { template, arguments, text: Box::default() };
        message.worded(Wording::Flags, Language::English)
    }

    /// The same message, whose text is in `language` and spells options as `wording` does.
    #[must_use]
    pub fn worded(self, wording: Wording, language: Language) -> Self {
        Self { text: template::fill(&self, wording, language).into(), ..self }
    }

    /// The text, as `Display` writes it.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The text of each of `messages`, for the public functions that give strings.
    pub(crate) fn texts<'a>(messages: impl IntoIterator<Item = &'a Self>) -> Vec<String> {
        messages.into_iter().map(Self::to_string).collect()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.text)
    }
}

/// So that it can be the cause of an `io::Error`.
impl std::error::Error for Message {}

/// "a, b, c".
pub(crate) fn list(items: impl IntoIterator<Item: ToArgument>) -> Argument {
    Argument::List(items.into_iter().map(|item| item.to_argument()).collect())
}

/// "a, b and c".
pub(crate) fn and_list(items: impl IntoIterator<Item: ToArgument>) -> Argument {
    joined(list(items), |others, last| msg!("{others} and {last}", others, last))
}

/// "a, b or c".
pub(crate) fn or_list(items: impl IntoIterator<Item: ToArgument>) -> Argument {
    joined(list(items), |others, last| msg!("{others} or {last}", others, last))
}

fn joined(items: Argument, join: fn(Argument, &Argument) -> Message) -> Argument {
    match &items {
        Argument::List(all)
            if let [others @ .., last] = &all[..]
                && !others.is_empty() =>
        {
            Argument::Phrase(join(list(others), last))
        }
        _ => items,
    }
}

/// A type that can fill a slot. `Display` would not do, since it would freeze a phrase in English.
pub(crate) trait ToArgument {
    fn to_argument(&self) -> Argument;
}

impl ToArgument for Argument {
    fn to_argument(&self) -> Argument {
        self.clone()
    }
}

impl ToArgument for Message {
    fn to_argument(&self) -> Argument {
        Argument::Phrase(self.clone())
    }
}

impl<T: ToArgument + ?Sized> ToArgument for &T {
    fn to_argument(&self) -> Argument {
        (**self).to_argument()
    }
}

macro_rules! text_arguments {
    ($($type:ty),+) => {$(
        impl ToArgument for $type {
            fn to_argument(&self) -> Argument {
                Argument::Text(self.to_string())
            }
        }
    )+};
}
text_arguments!(str, String, Cow<'_, str>, char, std::path::Display<'_>, num_bigint::BigUint);
text_arguments!(u8, u16, u32, u64, u128, usize, i32, i64, i128, f32, f64);

#[cfg(test)]
mod tests;
