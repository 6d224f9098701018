//! What a puzzle says when it has no answer to give.

use super::why::{Argument, Audience, Narrator};
use super::{Choice, Count, Puzzle};
use crate::base::error::Error;
use crate::base::message::{self, Message};
use crate::base::wording::Language;
use crate::board::Naming;

/// The sides of large squares that were counted, and put in a table, with common pieces.
const WHAT_FITS: [(&str, u32, u32); 5] =
    [("L", 21, 17), ("domino", 24, 20), ("I", 18, 15), ("L,domino", 18, 15), ("I,L", 12, 9)];

impl Puzzle {
    /// "the 8 × 8 board with 2 holes".
    fn board_name(&self, naming: Naming) -> Message {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let board = match self.shape.is_rectangle() {
            true => msg!("the {rows} × {cols} board", rows, cols),
            false => msg!("the {rows} × {cols} region", rows, cols),
        };
        match self.shape.holes() {
            [] => board,
            &[at] => msg!("{board} with the hole at {cell}", board, cell = naming.name(at, rows)),
            holes => msg!("{board} with {count} holes", board, count = holes.len()),
        }
    }

    pub(super) fn no_tiling(&self, argument: &Argument, naming: Naming) -> Error {
        let audience = Audience::Reader(naming, self.shape.rows());
        let [english, chinese] = [Language::English, Language::Chinese].map(|language| {
            let words = Narrator::words(language);
            Narrator { words, pieces: &self.pieces, audience }.in_full(argument)
        });
        let reason = message::Argument::Translated { english, chinese };
        error!(NoTiling, "{board} has no tiling: {reason}", board = self.board_name(naming), reason;
            hint: "to see the reason, draw the board with {--figure=why}")
    }

    /// Refuses the figure of why there is no tiling, since this board has one, and so do the other
    /// boards of a list of `count`.
    pub fn has_one(&self, count: usize, naming: Naming) -> Error {
        let board = match count {
            1 => self.board_name(naming),
            _ => msg!("each of the {count} boards", count),
        };
        error!(HasTiling, "{board} has a tiling, so no argument rules one out", board;
            hint: "to draw the tiling, use {--figure=tiling}")
    }

    pub(super) fn undecided(&self, steps: u64) -> Error {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        error!(Undecided,
            "could not decide within {steps} steps whether the {rows} × {cols} board has a tiling",
            steps, rows, cols;
            hint: "try a smaller board, or lay some tiles yourself as letters in {--board}")
    }

    /// The tilings cannot be counted or, if `is_listing`, put in a table.
    pub(super) fn too_hard(&self, is_listing: bool) -> Error {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let mut names: Vec<&str> = self.pieces.list().iter().map(|it| it.name.as_str()).collect();
        names.sort_unstable();
        let is_counted = self.pieces.list().iter().any(|piece| piece.copies.is_some());
        let known = WHAT_FITS.iter().find(|it| it.0 == names.join(",") && !is_counted);
        let (_, counted, listed) = *known.unwrap_or(&WHAT_FITS[0]);
        let side = if is_listing { listed } else { counted };
        let fits = match known {
            Some(_) => msg!("with these pieces, about {side} × {side} fits", side),
            None => msg!("about {side} × {side} fits with Ls, and 8 × 8 with larger pieces", side),
        };
        let hint = msg!("{fits}, or a narrower board that is longer", fits);
        match is_listing {
            true => {
                error!(Limit, "to list the tilings of the {rows} × {cols} board would take too \
                many steps or too much memory", rows, cols;
                hint: "{hint}; {--tilings=first} takes any size", hint)
            }
            false => error!(
                Limit,
                "to count the tilings of the {rows} × {cols} board would take \
                too many steps or too much memory",
                rows,
                cols
            )
            .with_hint(hint),
        }
    }

    pub(super) fn too_many(&self, count: Option<Count>, most: u64, naming: Naming) -> Error {
        let count = count.map_or(msg!("more than {most}", most), |count| msg!("{count}", count));
        let board = self.board_name(naming);
        error!(Limit, "{board} has {count} tilings, too many to list", board, count;
            hint: "choose some, as with {--tilings=1-12} or {--tilings=random:12}")
    }

    pub(super) fn too_few(
        &self,
        count: &Count,
        choice: &Choice,
        distinct: bool,
        naming: Naming,
    ) -> Error {
        let tilings = match distinct {
            true => msg!("{count} distinct {count:tiling|tilings}", count),
            false => msg!("{count} {count:tiling|tilings}", count),
        };
        let hint = match choice {
            Choice::Random { .. } => msg!("use {--tilings=random:{count}} or fewer", count),
            _ => msg!("choose places up to {count}, or use {--tilings=all}", count),
        };
        let board = self.board_name(naming);
        error!(InvalidOption, "{board} has only {tilings}", board, tilings).with_hint(hint)
    }
}
