//! The public [`Value`].

use crate::spec::{Pair, Tree};

/// What a program gives for a key of [`Block::from_pairs`](crate::Block::from_pairs). It means
/// what the same value means in TOML.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// For a switch.
    Switch(bool),
    /// A whole number; a list of two is a cell.
    Integer(i128),
    /// Anything as the command line takes it, numbers with a fraction too.
    Text(String),
    /// The parts of a value, the values of an option that repeats, or the tables of `panel`.
    List(Vec<Self>),
    /// The keys of one panel.
    Table(Vec<(String, Self)>),
}

impl Value {
    /// The entries of a JSON object, less those that are `null`.
    pub fn pairs_of(object: &serde_json::Map<String, serde_json::Value>) -> Vec<(String, Self)> {
        object.iter().filter_map(|(key, value)| Some((key.clone(), Self::of(value)?))).collect()
    }

    fn of(json: &serde_json::Value) -> Option<Self> {
        use serde_json::Value as Json;
        Some(match json {
            Json::Null => return None,
            Json::Bool(truth) => Self::Switch(*truth),
            Json::Number(number) => {
                number.as_i128().map_or_else(|| Self::Text(number.to_string()), Self::Integer)
            }
            Json::String(text) => Self::Text(text.clone()),
            // A null in a list becomes an empty table, which no key takes.
            Json::Array(items) => Self::List(
                items.iter().map(|it| Self::of(it).unwrap_or(Self::Table(Vec::new()))).collect(),
            ),
            Json::Object(object) => Self::Table(Self::pairs_of(object)),
        })
    }

    fn tree(self) -> Tree {
        match self {
            Self::Switch(truth) => Tree::Switch(truth),
            Self::Integer(number) => Tree::Integer(number),
            Self::Text(text) => Tree::Text(text),
            Self::List(items) => Tree::List(items.into_iter().map(Self::tree).collect()),
            Self::Table(pairs) => Tree::Table(unplaced(pairs), None),
        }
    }
}

/// `pairs`, which stand on no line that an error could show.
pub(crate) fn unplaced(pairs: impl IntoIterator<Item = (String, Value)>) -> Vec<Pair> {
    pairs.into_iter().map(|(name, value)| Pair { name, value: value.tree(), place: None }).collect()
}
