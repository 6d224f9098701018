//! What makes a scene something to play with, in the one format that can.

use super::{Item, Scene};
use crate::graphics::color::Color;

pub(crate) struct Game {
    /// HTML, in which users' text is escaped.
    pub heading: String,
    /// For each shape that a player can lay, its picture in each of its colours.
    pub sprites: Vec<Vec<Item>>,
    /// For the script of the page.
    pub rules: serde_json::Value,
    /// If the game cannot be won, a picture that shows why, and the HTML that explains it.
    pub why: Option<(Scene, String)>,
    /// The colours of the page's own signs, by their names in its template.
    pub colors: [(&'static str, Color); 3],
}
