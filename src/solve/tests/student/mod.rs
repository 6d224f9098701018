//! A student who has the board, the list of pieces and the words of an error, and nothing else.
//!
//! The student checks each clause as it is worded. Typed tiles and pieces are left out of account
//! only once a clause has said so, and a clause that the student does not know fails the test.

mod clauses;

use std::cell::RefCell;

use super::oracle::{self, copies_left, open_cells, tiles_over};
use super::*;
use crate::board::Window;
use crate::piece::Placement;

type Colouring = Box<dyn Fn(Cell) -> usize>;

struct Student<'a> {
    puzzle: &'a Puzzle,
    open: BTreeSet<Cell>,
    /// The pieces that are still in question, with their copies.
    pieces: Vec<(usize, Option<i64>)>,
    /// Each with its number of colours. Of two colours, 1 is dark.
    colourings: Vec<(Colouring, usize)>,
    /// What one clause leaves for the next to speak of.
    number: i64,
    few: Vec<usize>,
    /// The wordings that were met.
    met: RefCell<&'a mut BTreeSet<&'static str>>,
}

/// Checks the clauses of `reason`, and adds their wordings to `met`.
pub fn check(puzzle: &Puzzle, reason: &str, met: &mut BTreeSet<&'static str>) {
    let open = puzzle.shape.window().cells().filter(|&at| puzzle.shape.is_open(at)).collect();
    let copies = puzzle.pieces.list().iter().map(|piece| piece.copies.map(i64::from));
    let pieces = copies.enumerate().filter(|&(_, copies)| copies != Some(0)).collect();
    let met = RefCell::new(met);
    let mut student =
        Student { puzzle, open, pieces, colourings: Vec::new(), number: 0, few: Vec::new(), met };
    for clause in reason.split("; ") {
        let verdicts =
            [Student::premise, Student::colouring, Student::area, Student::tally, Student::place];
        let verdict = verdicts.iter().find_map(|judge| judge(&mut student, clause));
        assert_eq!(verdict, Some(true), "{clause}\nin: {reason}\non: {puzzle:?}");
    }
}

/// What stands in `text` for each `_` of `wording`, if the rest is the same.
fn blanks<'t>(wording: &str, text: &'t str) -> Option<Vec<&'t str>> {
    let Some((start, rest)) = wording.split_once('_') else {
        return (wording == text).then(Vec::new);
    };
    let text = text.strip_prefix(start)?;
    (1..=text.len())
        .find_map(|end| Some([vec![text.get(..end)?], blanks(rest, &text[end..])?].concat()))
}

fn numbers(text: &str) -> Vec<i64> {
    let words =
        ["no one two three four five six seven eight nine", "first second third fourth fifth"];
    let known =
        |word: &str| words.iter().find_map(|list| list.split(' ').position(|it| it == word));
    let number = |word: &str| word.parse().ok().or(known(word).map(|it| it as i64));
    text.split([' ', ',']).filter_map(number).collect()
}

/// The first number in `text`. An ordinal gives how many come before it.
fn n(text: &str) -> i64 {
    numbers(text)[0]
}

fn cell(text: &str) -> Cell {
    Cell::new(numbers(text)[0] as u32, numbers(text)[1] as u32)
}

fn adds_up(sizes: &[i64], area: i64) -> bool {
    area == 0 || sizes.iter().any(|&size| size <= area && adds_up(sizes, area - size))
}

impl Student<'_> {
    /// What stands in `clause` for each `_`, if it has this `wording`.
    fn read<'t, const N: usize>(
        &self,
        wording: &'static str,
        clause: &'t str,
    ) -> Option<[&'t str; N]> {
        let blanks = blanks(wording, clause)?.try_into().unwrap();
        self.met.borrow_mut().insert(wording);
        Some(blanks)
    }

    fn size(&self, piece: usize) -> i64 {
        self.puzzle.pieces.size_of(&self.puzzle.pieces.list()[piece]) as i64
    }

    fn name(&self, piece: usize) -> String {
        match self.puzzle.pieces.list()[piece].name.as_str() {
            "L" => "L-tromino".into(),
            "I" => "straight tromino".into(),
            name => name.replace('4', "-tetromino").replace('5', "-pentomino"),
        }
    }

    /// The pieces that `text` names.
    fn named(&self, text: &str) -> Vec<usize> {
        self.pieces
            .iter()
            .map(|it| it.0)
            .filter(|&piece| text.contains(&self.name(piece)))
            .collect()
    }

    /// Whether every tile that may be laid can be called `subject`.
    fn all_are(&self, subject: &str) -> bool {
        subject.ends_with("tile")
            || subject == "of these tiles"
            || self.pieces.iter().all(|it| self.name(it.0) == subject)
    }

    fn cells(&self) -> i64 {
        self.open.len() as i64
    }

    fn counted_area(&self) -> i64 {
        self.pieces.iter().map(|&(piece, copies)| copies.unwrap_or(0) * self.size(piece)).sum()
    }

    /// Whether `text` says truly that `area` is no sum of the sizes of the pieces that `counts`.
    fn misfits(&self, text: &str, area: i64, counts: fn(Option<i64>) -> bool) -> bool {
        let pieces = self.pieces.iter().filter(|it| counts(it.1));
        let sizes = BTreeSet::from_iter(pieces.map(|it| self.size(it.0)));
        let (mut said, is_multiple) = (numbers(text), text.contains("multiple"));
        said.rotate_right(usize::from(!is_multiple));
        said[0] == area && said[1..] == Vec::from_iter(sizes) && !adds_up(&said[1..], area)
    }

    fn ways(&self, open: &BTreeSet<Cell>, cell: Cell) -> Vec<(usize, BTreeSet<Cell>)> {
        let mut tiles = tiles_over(self.puzzle, open, cell);
        tiles.retain(|(piece, _)| self.pieces.iter().any(|it| it.0 == *piece));
        tiles
    }

    fn places(&self, piece: usize) -> BTreeSet<BTreeSet<Cell>> {
        let tiles = self.open.iter().flat_map(|&at| self.ways(&self.open, at));
        tiles.filter(|it| it.0 == piece).map(|it| it.1).collect()
    }

    /// For each colouring, how many of `cells` have each colour.
    fn tallies<'c>(&self, cells: impl IntoIterator<Item = &'c Cell> + Copy) -> Vec<Vec<i64>> {
        let tally = |(colour, count): &(Colouring, usize)| {
            (0..*count)
                .map(|it| cells.into_iter().filter(|&&at| colour(at) == it).count() as i64)
                .collect()
        };
        self.colourings.iter().map(tally).collect()
    }

    /// The tallies of `piece`, wherever it lies on an endless board.
    fn covers(&self, piece: usize) -> BTreeSet<Vec<Vec<i64>>> {
        let (pieces, origins) = (&self.puzzle.pieces, Window { row: 0, col: 0, rows: 6, cols: 6 });
        let forms = pieces.list()[piece].forms.iter();
        let tiles =
            forms.flat_map(|&form| origins.cells().map(move |origin| Placement { origin, form }));
        tiles.map(|tile| self.tallies(&Vec::from_iter(pieces.forms().cells(tile)))).collect()
    }

    fn is_even(&self, piece: usize) -> bool {
        self.covers(piece).iter().flatten().all(|tally| tally.iter().all(|&it| it == tally[0]))
    }

    /// For each choice of tiles that has the right area, the numbers of dark cells that each can
    /// cover.
    fn mixtures(&self) -> Vec<Vec<BTreeSet<i64>>> {
        let mut mixtures = vec![(Vec::new(), self.cells())];
        for &(piece, copies) in &self.pieces {
            let dark = BTreeSet::from_iter(self.covers(piece).iter().map(|it| it[0][1]));
            let more = |(tiles, area): &(Vec<BTreeSet<i64>>, i64)| {
                let counts = (0..=area / self.size(piece))
                    .filter(|&it| copies.is_none_or(|copies| copies == it));
                let with = |count| {
                    (
                        [tiles.clone(), vec![dark.clone(); count as usize]].concat(),
                        area - count * self.size(piece),
                    )
                };
                counts.map(with).collect::<Vec<_>>()
            };
            mixtures = mixtures.iter().flat_map(more).collect();
        }
        mixtures.into_iter().filter(|it| it.1 == 0).map(|it| it.0).collect()
    }

    /// Whether each tile that is `subject`, wherever it lies, covers a number of dark cells that is
    /// `ok`.
    fn each(&self, subject: &str, ok: impl Fn(i64) -> bool) -> bool {
        let tallies = self.pieces.iter().flat_map(|it| self.covers(it.0));
        self.all_are(subject) && tallies.into_iter().all(|it| ok(it[0][1]))
    }

    fn has_tiles(&self, count: i64) -> bool {
        self.mixtures().iter().all(|tiles| tiles.len() as i64 == count)
    }

    /// Whether `fact` gives the number of dark cells, of which there are some, and that is `ok`.
    fn dark(&self, fact: &str, ok: impl Fn(i64) -> bool) -> bool {
        n(fact) == self.tallies(&self.open)[0][1] && n(fact) > 0 && ok(n(fact))
    }

    fn colour(&mut self, count: i64, colour: impl Fn(i64, i64) -> i64 + 'static) -> bool {
        let colour =
            move |at: Cell| colour(at.row.into(), at.col.into()).rem_euclid(count) as usize;
        self.colourings.push((Box::new(colour), count as usize));
        true
    }

    fn darken(&mut self, is_dark: impl Fn(i64, i64) -> bool + 'static) -> bool {
        self.colour(2, move |row, col| is_dark(row, col).into())
    }

    /// Drops the pieces that are `gone`, and says whether those are the ones with no copy left.
    fn use_up(&mut self, gone: &[usize]) -> bool {
        self.pieces.retain(|&(piece, copies)| !gone.contains(&piece) || copies != Some(0));
        self.pieces.iter().all(|&(piece, copies)| !gone.contains(&piece) && copies != Some(0))
    }
}
