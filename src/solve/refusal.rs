//! What a puzzle says when it has no answer to give.

use super::why::{Argument, Audience, Narrator};
use super::{Choice, Count, Puzzle};
use crate::base::error::{Error, ErrorKind};
use crate::board::Naming;

/// Ends the hint of every error that says that there is no tiling.
pub(super) const SEE_WHY: &str = "to see the reason, draw the board with --figure why";

/// The sides of large squares that were counted, and put in a table, with common pieces.
const WHAT_FITS: [(&str, u32, u32); 5] =
    [("L", 21, 17), ("domino", 24, 20), ("I", 18, 15), ("L,domino", 18, 15), ("I,L", 12, 9)];

impl Puzzle {
    /// "the 8 × 8 board with 2 holes".
    fn board_name(&self, naming: Naming) -> String {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let kind = if self.shape.is_rectangle() { "board" } else { "region" };
        let holes = match self.shape.holes() {
            [] => String::new(),
            [hole] => format!(" with the hole at {}", naming.name(*hole, rows)),
            holes => format!(" with {} holes", holes.len()),
        };
        format!("the {rows} × {cols} {kind}{holes}")
    }

    pub(super) fn no_tiling(&self, argument: &Argument, naming: Naming) -> Error {
        let audience = Audience::Reader(naming, self.shape.rows());
        let narrator = Narrator { words: Narrator::english(), pieces: &self.pieces, audience };
        let sentences = narrator.in_full(argument);
        let clauses = sentences.trim_end_matches('.').split(". ");
        let clauses: Vec<_> = clauses.map(|it| it[..1].to_lowercase() + &it[1..]).collect();
        let message = format!("{} has no tiling: {}", self.board_name(naming), clauses.join("; "));
        Error::new(ErrorKind::NoTiling, message).with_hint(SEE_WHY).about(BOARD_KEYS)
    }

    /// For the figure of why there is no tiling, if this board, the first of `count`, and all
    /// the others have one.
    pub fn has_one(&self, count: usize, naming: Naming) -> Error {
        let subject = if count == 1 {
            self.board_name(naming)
        } else {
            format!("each of the {count} boards")
        };
        Error::new(
            ErrorKind::HasTiling,
            format!("{subject} has a tiling, so no argument rules one out"),
        )
        .with_hint("to draw the tiling, use --figure tiling")
        .about(BOARD_KEYS)
    }

    pub(super) fn undecided(&self, steps: u64) -> Error {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let message = format!(
            "could not decide within {steps} steps whether the {rows} × {cols} board has a tiling"
        );
        let hint = "try a smaller board, or lay some tiles yourself as letters in --board";
        Error::new(ErrorKind::Undecided, message).with_hint(hint).about(BOARD_KEYS)
    }

    /// The tilings cannot be counted or, if `is_listing`, put in a table.
    pub(super) fn too_hard(&self, is_listing: bool) -> Error {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let mut names: Vec<&str> = self.pieces.list().iter().map(|it| it.name.as_str()).collect();
        names.sort_unstable();
        let is_counted = self.pieces.list().iter().any(|piece| piece.copies.is_some());
        let side =
            |&(_, counted, listed): &(&str, u32, u32)| if is_listing { listed } else { counted };
        let (example, known) =
            (side(&WHAT_FITS[0]), WHAT_FITS.iter().find(|it| it.0 == names.join(",")));
        let fits = match known.filter(|_| !is_counted).map(side) {
            Some(side) => format!("with these pieces, about {side} × {side} fits"),
            None => {
                format!("about {example} × {example} fits with Ls, and 8 × 8 with larger pieces")
            }
        };
        let (verb, other) =
            if is_listing { ("list", "; --tilings first takes any size") } else { ("count", "") };
        Error::limit(format!(
            "to {verb} the tilings of the {rows} × {cols} board would take too many steps or too much \
             memory"
        ))
        .with_hint(format!("{fits}, or a narrower board that is longer{other}"))
        .about(BOARD_KEYS)
    }

    pub(super) fn too_many(&self, count: Option<Count>, most: u64, naming: Naming) -> Error {
        let count = count.map_or(format!("more than {most}"), |count| count.to_string());
        Error::limit(format!("{} has {count} tilings, too many to list", self.board_name(naming)))
            .with_hint("choose some, as with --tilings 1-12 or --tilings random:12")
            .about(&["tilings"])
    }

    pub(super) fn too_few(
        &self,
        count: &Count,
        choice: &Choice,
        distinct: bool,
        naming: Naming,
    ) -> Error {
        let kind = if distinct { "distinct " } else { "" };
        let plural = if *count == Count::from(1_u32) { "" } else { "s" };
        let hint = match choice {
            Choice::Random { .. } => format!("use --tilings random:{count} or fewer"),
            _ => format!("choose places up to {count}, or use --tilings all"),
        };
        Error::option(format!("{} has only {count} {kind}tiling{plural}", self.board_name(naming)))
            .with_hint(hint)
            .about(&["tilings"])
    }
}

const BOARD_KEYS: &[&str] = &["board", "hole", "size", "order", "pieces"];
