//! What a puzzle says when it has no answer to give.

use super::steps::Shortage;
use super::why::{self, Argument, Audience, Narrator};
use super::{Choice, Count, MAX_EFFORT, Puzzle};
use crate::base::error::Error;
use crate::base::message::{self, Message};
use crate::base::wording::Language;
use crate::board::Naming;

/// The sides of large squares that were counted, and put in a table, with common pieces.
const WHAT_FITS: [(&str, u32, u32); 5] =
    [("L", 21, 17), ("domino", 24, 20), ("I", 18, 15), ("L,domino", 18, 15), ("I,L", 12, 9)];

/// The work that was refused.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    Count { distinct: bool },
    List,
}

impl Puzzle {
    /// "the 8 × 8 board with 2 holes".
    fn board_name(&self, naming: Naming) -> Message {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let board = match self.shape.is_rectangle() {
            true => msg!("the {rows} × {cols} board", rows, cols),
            false => msg!("the {rows} × {cols} region", rows, cols),
        };
        let board = match self.shape.holes() {
            [] => board,
            &[at] => msg!("{board} with the hole at {cell}", board, cell = naming.name(at, rows)),
            holes => msg!("{board} with {count} holes", board, count = holes.len()),
        };
        match self.laid.len() {
            0 => board,
            count => msg!("{board}, with {count} {count:tile|tiles} laid,", board, count),
        }
    }

    pub fn no_tiling(&self, argument: &Argument, naming: Naming) -> Error {
        let audience = Audience::Reader(naming);
        let [english, chinese] = [Language::English, Language::Chinese]
            .map(|language| Narrator::new(language, self, audience).in_full(argument));
        let reason = message::Argument::Translated { english, chinese };
        let hint = msg!("to see the reason, draw the board with {--figure=why}");
        error!(NoTiling, "{board} has no tiling: {reason}", board = self.board_name(naming), reason)
            .with_hint(self.without_mirror_images().unwrap_or(hint))
    }

    /// Says how to name a set without its mirror images, if they alone are too many for the board.
    pub fn without_mirror_images(&self) -> Option<Message> {
        let fewer = Self { pieces: self.pieces.without_mirror_images()?, ..self.clone() };
        let suits = |puzzle: &Self| why::wrong_area(self.area_left(), &puzzle.stock()).is_none();
        let (all, list) = (self.pieces.list().len(), fewer.pieces.to_string());
        let list = if list.contains('#') { format!("'{list}'") } else { list };
        (suits(&fewer) && !suits(self)).then(|| {
            msg!(
                "under {--turns=rotations} a set has its mirror images too, which makes {all} \
                 pieces; for the {count} without them, use {--pieces={list}}",
                all,
                count = fewer.pieces.list().len(),
                list
            )
        })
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
            hint: "{more}, try a smaller board, or lay some tiles yourself as letters in {--board}",
            more = self.more_effort())
    }

    fn more_effort(&self) -> Message {
        let effort = (10 * self.effort).min(MAX_EFFORT);
        msg!("allow more steps, as with {--effort={effort}}", effort)
    }

    pub(super) fn too_hard(&self, task: Task, shortage: Shortage) -> Error {
        let (rows, cols) = (self.shape.rows(), self.shape.cols());
        let mut hint = match self.largest_square(task).filter(|&side| side < rows.min(cols)) {
            Some(side) => msg!(
                "with these pieces, about {side} × {side} fits, or a narrower board that is longer",
                side
            ),
            None => msg!("use a smaller board"),
        };
        let (board, mut what) =
            (msg!("the {rows} × {cols} board", rows, cols), msg!("too much memory"));
        if shortage == Shortage::Steps {
            (hint, what) = (
                msg!(
                    "{hint}; or {more}, though memory may then run out",
                    hint,
                    more = self.more_effort()
                ),
                msg!("too many steps"),
            );
        }
        match task {
            Task::List => {
                error!(Limit, "to list the tilings of {board} would take {what}", board, what;
                hint: "{hint}; {--tilings=first} seeks one tiling without a list", hint)
            }
            Task::Count { .. } => {
                error!(Limit, "to count the tilings of {board} would take {what}", board, what)
                    .with_hint(hint)
            }
        }
    }

    /// The side of a square that is known to be within the limits, for just these pieces and task.
    fn largest_square(&self, task: Task) -> Option<u32> {
        let mut names: Vec<String> =
            self.pieces.to_string().split(',').map(str::to_owned).collect();
        names.sort_unstable();
        let &(_, counted, listed) = WHAT_FITS.iter().find(|it| it.0 == names.join(","))?;
        match task {
            Task::Count { distinct } => (!distinct).then_some(counted),
            Task::List => Some(listed),
        }
    }

    pub(super) fn too_far(&self, naming: Naming) -> Error {
        error!(Limit, "to reach so late a tiling of {board} would take too many steps",
            board = self.board_name(naming);
            hint: "choose an earlier place or {--tilings=random}, or {more}",
            more = self.more_effort())
    }

    pub(super) fn too_dense(&self, naming: Naming) -> Error {
        error!(Limit,
            "to draw so large a share of the tilings of {board} would take too much memory",
            board = self.board_name(naming);
            hint: "ask for fewer {--tilings}")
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
