//! One way to read some lines of the input as a board.

use std::ops::Range;

use super::draft::Draft;
use super::evidence::Tally;
use super::{Demands, Layout};
use crate::base::error::{Error, ErrorKind};
use crate::base::message::Message;

pub(super) struct Reading {
    pub method: Method,
    /// The lines that the reading accounts for, counted from 1.
    pub lines: Range<u32>,
    /// Which it is of the tables or drawings on those lines, where there may be several.
    pub place: Option<usize>,
    /// The letters of a numbered title such as `Case 2` above the lines.
    pub title: Option<String>,
    pub draft: Draft,
    pub rank: Rank,
    pub evidence: Evidence,
    /// How many values of the input the reading explains as parts of Ls, and how many as parts
    /// of tiles of any shape. Of two readings of the same lines, the one with more is taken.
    pub explained: (usize, usize),
    /// Lines that seem to belong to the board and are left out, so the reading cannot be trusted.
    pub strays: Vec<Refusal>,
    /// A line that may be part of the board. It matters only if the board is wrong without it.
    pub doubt: Option<Refusal>,
}

/// What proposed a reading. Where all else is equal, the earlier one is believed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Method {
    Table,
    /// A table with more or fewer rows and columns than it seemed to have at first.
    Mended,
    Picture,
    Walls,
    List,
}

/// How likely the lines are to be the program's answer, rather than something else that it printed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Rank {
    /// Such as two pairs of coordinates, which happen to make a table.
    Aside,
    /// A list of tiles. Where there is a board too, the list is likely a trace of the work.
    List,
    Board,
}

/// What shows that a reading has understood its lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Evidence {
    /// The lines look like an attempt at a tiling, so the reading may call them wrong.
    Firm,
    /// Nothing does, unless the reading turns out to be a right tiling.
    Faint,
    /// The reading repairs its lines. It counts only if it is right, and then before its equals.
    Guess,
}

/// Why the input is unreadable.
#[derive(Debug, Clone)]
pub(super) struct Refusal {
    pub line: u32,
    pub problem: Message,
    pub hint: Message,
}

impl Reading {
    /// A reading of a grid of labels, whose evidence is how the labels lie.
    pub fn of_grid(method: Method, lines: Range<u32>, draft: Draft, demands: &Demands) -> Self {
        let tally = Tally::of(&draft.grid, &draft.words);
        let is_firm = tally.is_attempt(&draft.grid, &draft.words, demands);
        let evidence = if is_firm { Evidence::Firm } else { Evidence::Faint };
        let (rank, explained) = (Rank::Board, tally.explained());
        Self {
            method,
            lines,
            place: None,
            title: None,
            draft,
            rank,
            evidence,
            explained,
            strays: Vec::new(),
            doubt: None,
        }
    }

    /// The same reading, as a guess that `note` tells the user of.
    pub fn guessing(mut self, note: Message) -> Self {
        self.evidence = Evidence::Guess;
        self.draft.notes.push(note);
        self
    }
}

impl Refusal {
    pub fn new(line: u32, problem: Message, hint: Message) -> Self {
        Self { line, problem, hint }
    }

    /// Nothing in the input is a board, and `line` comes nearest to being a row.
    pub fn no_grid(line: u32) -> Self {
        let problem = msg!("line {line} is no part of a grid, and there is none elsewhere", line);
        let hint = msg!("print one line for each row of the board, with a label in each cell");
        Self::new(line, problem, hint)
    }

    /// A row with another number of cells than the `usual`.
    pub fn uneven(line: u32, cells: usize, usual: usize) -> Self {
        let problem = msg!(
            "line {line} has {cells} {cells:cell|cells}, but the rows around it have {usual}",
            line,
            cells,
            usual
        );
        let hint =
            msg!("every row needs the same number of cells, with a mark such as 0 for the hole");
        Self::new(line, problem, hint)
    }

    /// A line that is not where a row of the board would be.
    pub fn out_of_place(line: u32, problem: Message) -> Self {
        Self::new(
            line,
            problem,
            msg!("print each board whole, with no other text between its rows"),
        )
    }

    pub fn interruption(line: u32) -> Self {
        Self::out_of_place(line, msg!("line {line} interrupts the rows of a board", line))
    }

    pub fn misfit(line: u32) -> Self {
        let problem = msg!("line {line} looks like a row of the board, but does not fit it", line);
        Self::out_of_place(line, problem)
    }

    pub fn unread(line: u32) -> Self {
        let problem =
            msg!("line {line} starts what may be the tiling, but is not understood", line);
        Self::new(line, problem, msg!("print only the finished board"))
    }

    pub fn empty_case(line: u32) -> Self {
        let problem = msg!("no board is found in the case that starts on line {line}", line);
        Self::new(line, problem, msg!("print only the finished board"))
    }

    /// A right tiling starts on the line `right`, and something that may be a wrong one on `line`.
    pub fn rivals(right: u32, line: u32) -> Self {
        let problem = msg!(
            "line {line} starts what may be a wrong tiling, but a right one starts on line {right}",
            line,
            right
        );
        Self::new(line, problem, msg!("print only the finished board"))
    }

    /// The error, which shows the line of `text`.
    pub fn into_error(self, text: &str, layout: &Layout) -> Error {
        let (number, mut hint) = (self.line as usize, self.hint);
        let line = text.lines().nth(number.saturating_sub(1)).unwrap_or("");
        if *layout == Layout::Auto {
            hint = msg!("{hint}; if the output is misread, state its {--layout}", hint);
        }
        Error::new(ErrorKind::Unreadable, self.problem)
            .at_line(number, &line.replace(super::printout::ROW_BREAK, " "))
            .with_hint(hint)
    }
}
