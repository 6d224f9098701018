//! The pieces and sets that have names.

/// Each named piece: its name in `--pieces`, its letter in a sentence, and its unturned picture.
pub(super) const PIECES: [(&str, &str, &str); 23] = [
    ("monomino", "", "#"),
    ("domino", "", "##"),
    ("I", "I", "###"),
    ("L", "L", "#./##"),
    ("I4", "I", "####"),
    ("O4", "O", "##/##"),
    ("T4", "T", "###/.#."),
    ("L4", "L", "#./#./##"),
    ("J4", "J", ".#/.#/##"),
    ("S4", "S", ".##/##."),
    ("Z4", "Z", "##./.##"),
    ("F5", "F", ".##/##./.#."),
    ("I5", "I", "#####"),
    ("L5", "L", "#./#./#./##"),
    ("N5", "N", "##../.###"),
    ("P5", "P", "##/##/#."),
    ("T5", "T", "###/.#./.#."),
    ("U5", "U", "#.#/###"),
    ("V5", "V", "#../#../###"),
    ("W5", "W", "#../##./.##"),
    ("X5", "X", ".#./###/.#."),
    ("Y5", "Y", "..#./####"),
    ("Z5", "Z", "##./.#./.##"),
];

/// Each set, with the number of cells of its pieces.
pub(super) const SETS: [(&str, usize); 4] =
    [("trominoes", 3), ("tetrominoes", 4), ("pentominoes", 5), ("hexominoes", 6)];

/// Lets a tiling that is read have tiles of every connected shape.
pub(super) const ANY: &str = "any";

/// The names of the pieces and of the sets, for a shell to offer.
#[cfg(feature = "cli")]
pub(crate) fn all_names() -> impl Iterator<Item = &'static str> {
    PIECES.iter().map(|piece| piece.0).chain(SETS.iter().map(|set| set.0))
}

/// The letter of the piece that is called `name`; `None` if that is no name but a picture.
pub(crate) fn letter_of(name: &str) -> Option<&'static str> {
    PIECES.iter().find(|piece| piece.0 == name).map(|piece| piece.1)
}
