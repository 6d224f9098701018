//! An argument in a few sentences that a student can check.

use std::fmt::Display;

use super::vocabulary::{Vocabulary, letter};
use super::{Argument, Case, Claim, Coloring, DeadEnd, Imbalance, Misfit};
use crate::base::wording::Language;
use crate::base::words::Words;
use crate::board::{Cell, Naming};
use crate::solve::Puzzle;
use crate::solve::stock::Stock;

/// Whom the sentences are for.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Audience {
    /// Has the figure, and so needs no cell named.
    Viewer,
    /// Has only the words, and names cells in this way.
    Reader(Naming),
}

/// The clauses of one step of an argument. Chinese makes one sentence of them, and English one of
/// each.
type Step = Vec<String>;

pub(crate) struct Narrator<'a> {
    pub words: &'static Words,
    terms: Vocabulary,
    puzzle: &'a Puzzle,
    /// What the typed tiles leave of the pieces.
    stock: Stock,
    audience: Audience,
}

impl<'a> Narrator<'a> {
    pub fn new(language: Language, puzzle: &'a Puzzle, audience: Audience) -> Self {
        let stock = puzzle.stock();
        Self {
            words: Self::words(language),
            terms: Vocabulary::of(language),
            puzzle,
            stock,
            audience,
        }
    }

    pub fn words(language: Language) -> &'static Words {
        Vocabulary::of(language).0
    }

    /// The name of the `board`, with its typed tiles, without which it may well have a tiling.
    pub fn with_laid(&self, board: &str) -> String {
        match self.puzzle.laid.len() as u64 {
            0 => board.to_owned(),
            1 => self.words.phrase("figure.with-one-laid", &[&board]),
            count => self.words.phrase("figure.with-laid", &[&board, &self.terms.number(count)]),
        }
    }

    /// The argument, for someone who can see how the board is coloured.
    pub fn sentences(&self, argument: &Argument) -> String {
        self.punctuated(self.steps(argument, Vec::new()))
    }

    /// The argument, with a description of the colouring of which it speaks, if any.
    pub fn in_full(&self, argument: &Argument) -> String {
        let coloring = match argument {
            Argument::Coloring(Coloring::Unequal { pattern, .. }) => {
                vec![self.terms.pattern(*pattern)]
            }
            Argument::Coloring(Coloring::Shaded { class, .. }) => vec![self.terms.class(*class)],
            Argument::Imbalance(Imbalance { patterns, .. }) => {
                let second = |&it| self.words.phrase("pattern.second", &[&self.terms.pattern(it)]);
                let first = self.terms.pattern(patterns[0]);
                [first].into_iter().chain(patterns[1..].iter().map(second)).collect()
            }
            _ => Vec::new(),
        };
        self.punctuated(self.steps(argument, coloring))
    }

    /// A viewer gets whole sentences, and a reader gets the clauses between semicolons.
    fn punctuated(&self, mut steps: Vec<Step>) -> String {
        if matches!(self.audience, Audience::Reader(_)) {
            return steps.concat().join(self.words.get("word.semicolon"));
        }
        let firsts = steps.iter_mut().flatten().filter_map(|clause| clause.get_mut(..1));
        firsts.for_each(str::make_ascii_uppercase);
        let sentence =
            |step: &Step| step.join(self.words.get("word.join")) + self.words.get("word.stop");
        steps.iter().map(sentence).collect::<Vec<_>>().join(self.words.get("word.space"))
    }

    /// First says which cells and pieces are left out, since the rest speaks only of the others.
    fn steps(&self, argument: &Argument, coloring: Vec<String>) -> Vec<Step> {
        let (pieces, mut steps) = (self.puzzle.pieces_in(argument), Vec::new());
        let mut tile = "tile.other";
        if !self.puzzle.laid.is_empty() && !matches!(argument, Argument::Surplus { .. }) {
            let key = if self.puzzle.laid.len() == 1 { "premise.one-laid" } else { "premise.laid" };
            steps.push(vec![self.words.get(key).to_owned()]);
            steps.extend(self.used_up().map(|clause| vec![clause]));
            tile = "tile.remaining";
        }
        if matches!(argument, Argument::Coloring(_)) && pieces.len() < self.stock.pieces().count() {
            let counted =
                self.copies_of(&pieces).unwrap_or(self.words.get("tile.all-counted").into());
            steps.push(vec![
                self.words.phrase("premise.filled", &[&self.puzzle.area_left(), &counted]),
            ]);
            tile = "tile.counted";
        }
        let name = if let [piece] = pieces[..] { self.name_of(piece) } else { None };
        steps.extend(coloring.into_iter().map(|clause| vec![clause]));
        steps.push(self.clauses(
            argument,
            &pieces,
            name.as_deref().unwrap_or(self.words.get(tile)),
        ));
        steps
    }

    /// Says which pieces have all their copies among the typed tiles, if any have.
    fn used_up(&self) -> Option<String> {
        let typed = self.puzzle.typed_copies();
        let pieces =
            (0..typed.len()).filter(|&it| typed[it] > 0 && self.stock.copies[it] == Some(0));
        let count = pieces.clone().count() as u64;
        (count > 0).then(|| match pieces.map(|it| self.name_of(it)).collect::<Option<Vec<_>>>() {
            Some(names) => {
                self.words.phrase("premise.none-left", &[&self.terms.list(&names, "word.or")])
            }
            None => self.words.phrase("premise.used-up", &[&self.terms.number(count)]),
        })
    }

    /// `tile` is what each tile of `pieces`, the ones that may still be laid, is called.
    fn clauses(&self, argument: &Argument, pieces: &[usize], tile: &str) -> Step {
        let clause = match argument {
            &Argument::Surplus { piece, typed } => {
                let copies = self.puzzle.pieces.list()[piece].copies.unwrap_or(0);
                let name = self.name_of(piece).map(|name| self.words.phrase("tile.the", &[&name]));
                let name = name.unwrap_or(self.words.get("tile.some").into());
                self.words.phrase("area.surplus", &[&name, &typed, &copies])
            }
            Argument::Area { area, counted, sizes } => {
                return self.area(*area, *counted, sizes, tile);
            }
            Argument::Unreachable(at) => self.say("unreachable", &[&tile, &self.name(*at)]),
            Argument::NoRoom(pieces) => return self.no_room(pieces),
            Argument::Part(Misfit { cells, sizes }) => {
                let misfit = self.misfit(cells.len() as u64, sizes);
                let size = self.words.phrase("area.part", &[&cells.len(), &misfit]);
                return vec![self.say("part", &[&self.name(cells[0])]), size];
            }
            Argument::Coloring(Coloring::Unequal { counts, .. }) => {
                self.unequal(counts, pieces, tile)
            }
            &Argument::Coloring(Coloring::Shaded { shaded, claim, .. }) => {
                return self.claim(shaded, claim, tile);
            }
            Argument::Imbalance(imbalance) => return self.imbalance(imbalance),
            Argument::Crowd { cells, neighbors } => {
                self.say("crowd", &[&cells.len(), &neighbors.len(), &self.name(cells[0])])
            }
            Argument::Forced(cases) => self.forced(cases, tile),
            Argument::Exhaustive if self.puzzle.laid.is_empty() => self.say("exhaustive", &[]),
            Argument::Exhaustive => self.words.get("premise.exhaustive").to_owned(),
        };
        vec![clause]
    }

    fn area(&self, area: u64, counted: u64, sizes: &[u32], tile: &str) -> Step {
        let say = |key: &str, values: &[&dyn Display]| self.words.phrase(key, values);
        vec![match (sizes, area.checked_sub(counted)) {
            ([], _) => say("area.counted", &[&counted, &area]),
            (_, None) => say("area.too-many", &[&counted, &area]),
            ([size], _) if counted == 0 => say("area.multiple", &[&tile, size, &area]),
            _ if area == 1 => say("area.one-cell", &[&self.misfit(area, sizes)]),
            _ if counted == 0 => say("area.sums", &[&area, &self.misfit(area, sizes)]),
            (_, Some(rest)) => {
                let rest = say("area.rest", &[&rest, &self.misfit(rest, sizes)]);
                return vec![say("area.some", &[&counted, &area]), rest];
            }
        }]
    }

    fn misfit(&self, area: u64, sizes: &[u32]) -> String {
        let key = if sizes.len() == 1 { "area.no-multiple" } else { "area.no-sum" };
        self.words.phrase(key, &[&area, &self.terms.list(sizes, "word.or")])
    }

    fn no_room(&self, pieces: &[usize]) -> Step {
        if self.stock.copies[pieces[0]].is_none() {
            let (counted, area) = (self.stock.counted_area(), self.puzzle.area_left());
            let some = self.words.phrase("area.some", &[&counted, &area]);
            return vec![some, self.words.get("room.no-other").to_owned()];
        }
        let the = |&piece: &usize| Some(self.words.phrase("tile.the", &[&self.name_of(piece)?]));
        let names: Vec<String> = pieces.iter().filter_map(the).collect();
        if !names.is_empty() {
            return vec![self.words.phrase("room.named", &[&self.terms.list(&names, "word.or")])];
        }
        let all = &self.puzzle.pieces;
        let form = &all.forms()[all.list()[pieces[0]].forms[0]];
        vec![self.words.phrase("room.unnamed", &[&form.rows(), &form.cols()])]
    }

    fn unequal(&self, counts: &[u64], pieces: &[usize], tile: &str) -> String {
        let is_one = |&piece: &usize| self.stock.sizes[piece] as usize == counts.len();
        let share = if pieces.iter().all(is_one) { "one" } else { "equal" };
        match counts {
            [light, dark] => {
                self.words.phrase(&format!("coloring.{share}-of-two"), &[&tile, dark, light])
            }
            _ => {
                let counts = self.terms.list(counts, "word.and");
                self.words.phrase(&format!("coloring.{share}-of-each"), &[&tile, &counts])
            }
        }
    }

    fn claim(&self, shaded: u64, claim: Claim, tile: &str) -> Vec<String> {
        let say = |key: &str, values: &[&dyn Display]| {
            self.words.phrase(&format!("coloring.{key}"), values)
        };
        let cells = |count| {
            say(if count == 1 { "one-cell" } else { "cells" }, &[&self.terms.number(count)])
        };
        let cover = |count: u64| say(if count == 1 { "one-tile" } else { "tiles" }, &[&count]);
        let fact = say(if shaded == 1 { "there-is" } else { "there-are" }, &[&shaded]);
        let bound = |key: &str, tiles: u64, each: Option<u32>, total: u64| match each {
            Some(each) => {
                let values: [&dyn Display; 5] =
                    [&tile, &cells(each.into()), &cover(tiles), &total, &fact];
                say(&format!("each-{key}"), &values)
            }
            None => say(key, &[&cells(total), &fact]),
        };
        let parity = |count: u64| say(if count % 2 == 1 { "odd" } else { "even" }, &[]);
        vec![match claim {
            Claim::AtMost { tiles, each, total } => bound("at-most", tiles, each, total),
            Claim::AtLeast { tiles, each, total } => bound("at-least", tiles, each, total),
            Claim::Parity { odd: 0, .. } => say("each-even", &[&tile, &fact]),
            Claim::Parity { odd, others: false } => {
                say("each-odd", &[&tile, &cover(odd), &parity(odd), &fact])
            }
            Claim::Parity { odd, .. } => {
                return vec![say("some-odd", &[&cover(odd)]), say("total", &[&parity(odd), &fact])];
            }
        }]
    }

    fn imbalance(&self, Imbalance { patterns, pieces }: &Imbalance) -> Step {
        let tiles: u32 = pieces.iter().filter_map(|&piece| self.stock.copies[piece]).sum();
        let unnamed =
            || self.words.phrase("imbalance.unnamed", &[&self.terms.number(tiles.into())]);
        let few = self.copies_of(pieces).unwrap_or_else(unnamed);
        let lie = self.words.get(if tiles == 1 { "imbalance.lies" } else { "imbalance.lie" });
        let count = if patterns.len() == 1 { "one" } else { "two" };
        vec![
            self.words.phrase(&format!("imbalance.even-in-{count}"), &[&few]),
            self.words.phrase(&format!("imbalance.uneven-in-{count}"), &[&lie]),
        ]
    }

    fn forced(&self, cases: &[Case], tile: &str) -> String {
        let cells = cases.iter().filter(|case| matches!(case.end, DeadEnd::Cell(_))).count();
        let end = match cells {
            0 => "dead-part",
            _ if cells == cases.len() => "dead-cell",
            _ => "dead-either",
        };
        let (end, steps) = (self.say(end, &[&tile]), &cases[0].steps);
        let choice = steps.iter().position(|step| step.ways > 1);
        let (start, branch) = (self.name(steps[0].cell), steps[choice.unwrap_or(0)]);
        let (ways, cell) = (self.terms.number(branch.ways as u64), self.name(branch.cell));
        let is_short = cases.iter().all(|it| it.steps.len() == 1);
        match (self.audience, choice) {
            (Audience::Reader(_), None) => self.say("forced", &[&start, &end]),
            (Audience::Reader(_), Some(0)) => self.say("cases", &[&ways, &cell, &end]),
            (Audience::Reader(_), _) => self.say("forced-cases", &[&ways, &cell, &end, &start]),
            (_, None) => self.say(if is_short { "one-forced" } else { "forced" }, &[&end]),
            (_, Some(index)) if branch.ways == cases.len() => {
                let key = if is_short { "cases" } else { "forced-cases" };
                self.say(key, &[&letter(index), &ways, &end])
            }
            _ => self.say("nested-cases", &[&self.terms.number(cases.len() as u64), &end]),
        }
    }

    fn say(&self, key: &str, values: &[&dyn Display]) -> String {
        let table = if matches!(self.audience, Audience::Viewer) { "viewer" } else { "reader" };
        self.words.phrase(&format!("{table}.{key}"), values)
    }

    fn name(&self, cell: Cell) -> String {
        match self.audience {
            Audience::Viewer => String::new(),
            Audience::Reader(naming) => naming.name(cell, self.puzzle.shape.rows()),
        }
    }

    fn name_of(&self, piece: usize) -> Option<String> {
        self.terms.piece(&self.puzzle.pieces.list()[piece])
    }

    /// "the monomino and the two L-trominoes", if the counted `pieces` are few and have names.
    fn copies_of(&self, pieces: &[usize]) -> Option<String> {
        let phrase = |&piece: &usize| match (self.name_of(piece)?, self.stock.copies[piece]?) {
            (name, 1) => Some(self.words.phrase("tile.the", &[&name])),
            (name, copies) => {
                Some(self.words.phrase("tile.copies", &[&self.terms.number(copies.into()), &name]))
            }
        };
        let phrases = pieces.iter().map(phrase).collect::<Option<Vec<_>>>()?;
        (phrases.len() <= 3).then(|| self.terms.list(&phrases, "word.and"))
    }
}
