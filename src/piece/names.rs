//! The pieces and sets that have names.

/// Each named piece, unturned.
pub(super) const PIECES: [(&str, &str); 23] = [
    ("monomino", "#"),
    ("domino", "##"),
    ("I", "###"),
    ("L", "#./##"),
    ("I4", "####"),
    ("O4", "##/##"),
    ("T4", "###/.#."),
    ("L4", "#./#./##"),
    ("J4", ".#/.#/##"),
    ("S4", ".##/##."),
    ("Z4", "##./.##"),
    ("F5", ".##/##./.#."),
    ("I5", "#####"),
    ("L5", "#./#./#./##"),
    ("N5", "##../.###"),
    ("P5", "##/##/#."),
    ("T5", "###/.#./.#."),
    ("U5", "#.#/###"),
    ("V5", "#../#../###"),
    ("W5", "#../##./.##"),
    ("X5", ".#./###/.#."),
    ("Y5", "..#./####"),
    ("Z5", "##./.#./.##"),
];

/// Each set, with the number of cells that picks its pieces.
pub(super) const SETS: [(&str, usize); 3] =
    [("trominoes", 3), ("tetrominoes", 4), ("pentominoes", 5)];

/// Lets a tiling that is read have tiles of every connected shape.
pub(super) const ANY: &str = "any";

/// The names of the pieces and of the sets, for a shell to offer.
#[cfg(feature = "cli")]
pub(crate) fn all_names() -> impl Iterator<Item = &'static str> {
    PIECES.iter().map(|piece| piece.0).chain(SETS.iter().map(|set| set.0))
}
