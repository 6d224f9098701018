//! The clauses that the student knows. Each function says whether a clause is true, or gives
//! `None` if it is of another kind.

use super::*;

impl Student<'_> {
    pub(super) fn premise(&mut self, clause: &str) -> Option<bool> {
        if let Some([words]) = self.read("set aside the laid _ cells", clause) {
            self.open = open_cells(self.puzzle);
            self.pieces.iter_mut().for_each(|it| it.1 = copies_left(self.puzzle)[it.0]);
            return Some(words.starts_with("tiles") == (self.puzzle.laid.len() > 1));
        }
        if let Some([names]) = self.read("no _ is left", clause) {
            return Some(self.use_up(&self.named(names)));
        }
        if let Some([count]) = self.read("that uses up _ of the pieces", clause) {
            let gone =
                Vec::from_iter(self.pieces.iter().filter(|it| it.1 == Some(0)).map(|it| it.0));
            return Some(gone.len() as i64 == n(count) && self.use_up(&gone));
        }
        if let Some([area, names]) =
            self.read("all _ cells are needed for _, so no other piece is used", clause)
        {
            let named = self.named(names);
            self.pieces.retain(|it| it.1.is_some() && (named.is_empty() || named.contains(&it.0)));
            return Some(n(area) == self.cells() && n(area) == self.counted_area());
        }
        None
    }

    pub(super) fn colouring(&mut self, clause: &str) -> Option<bool> {
        let clause = clause.trim_start_matches("for a second colouring, ");
        if let Some([]) = self.read("colour the board like a chessboard", clause) {
            return Some(self.colour(2, |row, col| row + col));
        }
        if let Some([shade]) =
            self.read("colour the board like a chessboard, with the top left corner _", clause)
        {
            let corner = i64::from(shade == "dark");
            return Some(self.colour(2, move |row, col| row + col + corner));
        }
        if let Some([side, count]) =
            self.read("give the diagonals that run down to the _ _ colours in turn", clause)
        {
            let sign = if side == "right" { -1 } else { 1 };
            return Some(self.colour(n(count), move |row, col| row + sign * col));
        }
        if let Some([lines, count]) = self.read("give the _ _ colours in turn", clause) {
            let is_rows = lines == "rows";
            return Some(self.colour(n(count), move |row, col| if is_rows { row } else { col }));
        }
        if let Some([rows, cols]) = self.read("repeat a square of _ by _ different colours", clause)
        {
            let (rows, cols) = (n(rows), n(cols));
            return Some(self.colour(rows * cols, move |row, col| row % rows * cols + col % cols));
        }
        if let Some([sign, first, period]) = self.read(
            "number the rows and columns from 0 at the top left, and make a cell dark if its row \
             _ its column is _ modulo _",
            clause,
        ) {
            let (sign, period, first) = (if sign == "minus" { -1 } else { 1 }, n(period), n(first));
            return Some(self.darken(move |row, col| (row + sign * col - first) % period == 0));
        }
        if let Some([line, period, first, _]) =
            self.read("make one _ in _ dark, starting with the _ from the _", clause)
        {
            let (is_row, period, first) = (line == "row", n(period), n(first));
            return Some(
                self.darken(move |row, col| if is_row { row } else { col } % period == first),
            );
        }
        if let Some([a, b, c, d]) = self.read(
            "take one row in _, starting with the _ from the top, and one column in _, \
             starting with the _ from the left, and make the cells dark where they cross",
            clause,
        ) {
            let [rows, top, cols, left] = [a, b, c, d].map(n);
            return Some(self.darken(move |row, col| row % rows == top && col % cols == left));
        }
        None
    }

    pub(super) fn area(&mut self, clause: &str) -> Option<bool> {
        let (cells, counted) = (self.cells(), self.counted_area());
        if let Some([name, laid, most]) =
            self.read("the number of laid copies of _ is _, but may be only _", clause)
        {
            let pieces = self.puzzle.pieces.list().iter().zip(copies_left(self.puzzle)).enumerate();
            return Some(
                n(laid) > n(most)
                    && pieces.into_iter().any(|(index, (piece, left))| {
                        (name == "one piece" || name.ends_with(&self.name(index)))
                            && (piece.copies, left)
                                == (Some(n(most) as u32), Some(n(most) - n(laid)))
                    }),
            );
        }
        if let Some([subject, size, area, divisor]) = self.read(
            "each _ covers _ cells, but the number of cells to cover, _, is not a multiple of _",
            clause,
        ) {
            return Some(
                self.all_are(subject)
                    && size == divisor
                    && n(area) == cells
                    && cells % n(size) != 0
                    && self.pieces.iter().all(|it| self.size(it.0) == n(size)),
            );
        }
        if let Some([area, misfit]) = self.read("there _ to cover, and _", clause) {
            return Some(n(area) == cells && self.misfits(misfit, cells, |_| true));
        }
        if let Some([own, area]) =
            self.read("the pieces have an area of _ in all, but the area to cover is _", clause)
        {
            return Some(
                (n(own), n(area)) == (counted, cells)
                    && counted != cells
                    && self.pieces.iter().all(|it| it.1.is_some()),
            );
        }
        if let Some([own, area]) = self.read(
            "the counted pieces alone have an area of _, but the area to cover is only _",
            clause,
        ) {
            return Some((n(own), n(area)) == (counted, cells) && counted > cells);
        }
        if let Some([own, area]) = self.read("the counted pieces cover _ of the _ cells", clause) {
            return Some((n(own), n(area)) == (counted, cells) && counted < cells);
        }
        if let Some([rest, misfit]) = self.read("that leaves _, and _", clause) {
            return Some(
                n(rest) == cells - counted
                    && self.misfits(misfit, n(rest), |copies| copies.is_none()),
            );
        }
        if let Some([first]) = self.read("the part that holds _ is cut off from the rest", clause) {
            let mut part = BTreeSet::from([cell(first)]);
            while let Some(next) = part
                .iter()
                .flat_map(|at| at.neighbors())
                .find(|at| self.open.contains(at) && !part.contains(at))
            {
                part.insert(next);
            }
            self.number = part.len() as i64;
            return Some(self.number < cells);
        }
        if let Some([area, misfit]) = self.read("it has _ cells, and _", clause) {
            return Some(n(area) == self.number && self.misfits(misfit, n(area), |_| true));
        }
        None
    }

    pub(super) fn tally(&mut self, clause: &str) -> Option<bool> {
        if let Some([subject, share, dark, light]) =
            self.read("each _ covers _, but there are _ dark and _ light", clause)
        {
            return Some(self.are_even(subject, share, &[n(light), n(dark)]));
        }
        if let Some([subject, share, counts]) =
            self.read("each _ covers _ of each colour, but the colours have _ cells", clause)
        {
            return Some(self.are_even(subject, share, &numbers(counts)));
        }
        if let Some([subject, each, tiles, total, fact]) =
            self.read("each _ covers at most _, so _ at most _, but _", clause)
        {
            return Some(
                self.each(subject, |it| it <= n(each))
                    && self.has_tiles(n(tiles))
                    && n(total) == n(tiles) * n(each)
                    && self.dark(fact, |it| it > n(total)),
            );
        }
        if let Some([subject, each, tiles, total, fact]) =
            self.read("each _ covers at least _, so _ at least _, but _", clause)
        {
            return Some(
                self.each(subject, |it| it >= n(each))
                    && self.has_tiles(n(tiles))
                    && n(total) == n(tiles) * n(each)
                    && self.dark(fact, |it| it < n(total)),
            );
        }
        if let Some([end, total, fact]) =
            self.read("wherever they lie, the pieces cover at _ _ together, but _", clause)
        {
            let sign = if end == "most" { 1 } else { -1 };
            let bound = |dark: &BTreeSet<i64>| dark.iter().map(|it| sign * it).max().unwrap();
            return Some(
                self.mixtures()
                    .iter()
                    .all(|it| it.iter().map(bound).sum::<i64>() <= sign * n(total))
                    && self.dark(fact, |it| sign * it > sign * n(total)),
            );
        }
        if let Some([subject, fact]) =
            self.read("each _ covers an even number of dark cells, but _", clause)
        {
            return Some(self.each(subject, |it| it % 2 == 0) && self.dark(fact, |it| it % 2 == 1));
        }
        if let Some([subject, tiles, parity, fact]) =
            self.read("each _ covers an odd number of dark cells, so _ an _ number, but _", clause)
        {
            return Some(
                self.each(subject, |it| it % 2 == 1)
                    && self.has_tiles(n(tiles))
                    && n(tiles) % 2 == i64::from(parity == "odd")
                    && self.dark(fact, |it| (it + n(tiles)) % 2 == 1),
            );
        }
        if let Some([odd]) = self.read(
            "wherever they lie, _ an odd number of dark cells, and every other tile an even \
             number",
            clause,
        ) {
            self.number = n(odd);
            return Some(self.mixtures().iter().all(|tiles| {
                let with =
                    |rest| tiles.iter().filter(|it| it.iter().all(|dark| dark % 2 == rest)).count();
                with(1) as i64 == n(odd) && with(0) + with(1) == tiles.len()
            }));
        }
        if let Some([parity, fact]) = self.read("so the total is _, but _", clause) {
            return Some(
                self.number % 2 == i64::from(parity == "odd")
                    && self.dark(fact, |it| (it + self.number) % 2 == 1),
            );
        }
        if let Some([start, few]) =
            self.read("_very tile but _ covers equally many cells of each colour", clause)
        {
            let uneven = self.pieces.iter().filter(|it| !self.is_even(it.0));
            let copies =
                uneven.clone().flat_map(|&(piece, copies)| vec![piece; copies.unwrap() as usize]);
            let (named, uneven) = (self.named(few), Vec::from_iter(uneven.map(|it| it.0)));
            self.few = copies.collect();
            return Some(
                start.starts_with("in both") == (self.colourings.len() == 2)
                    && if named.is_empty() {
                        self.few.len() as i64 == n(few)
                    } else {
                        named == uneven
                    },
            );
        }
        if let Some([tiles, _]) =
            self.read("but wherever _, the other cells are unequally shared among the _", clause)
        {
            let mut rests = BTreeSet::from([self.tallies(&self.open)]);
            for &piece in &self.few {
                let tiles =
                    BTreeSet::from_iter(self.places(piece).iter().map(|it| self.tallies(it)));
                let less = |all: &Vec<Vec<i64>>, tile: &Vec<Vec<i64>>| {
                    all.iter()
                        .zip(tile)
                        .map(|(a, b)| a.iter().zip(b).map(|(a, b)| a - b).collect())
                        .collect()
                };
                rests = rests
                    .iter()
                    .flat_map(|all| tiles.iter().map(move |tile| less(all, tile)))
                    .collect();
            }
            return Some(
                tiles.starts_with("that") == (self.few.len() == 1)
                    && rests
                        .iter()
                        .all(|rest| rest.iter().any(|it| it.iter().any(|&count| count != it[0]))),
            );
        }
        None
    }

    /// Whether each tile covers an equal `share` of every colour, and the colours have unequal
    /// `counts`.
    fn are_even(&self, subject: &str, share: &str, counts: &[i64]) -> bool {
        let is_one = |piece| self.size(piece) == counts.len() as i64;
        self.all_are(subject)
            && self
                .pieces
                .iter()
                .all(|it| self.is_even(it.0) && (is_one(it.0) || !share.starts_with("one")))
            && self.tallies(&self.open)[0] == counts
            && counts.iter().any(|&count| count != counts[0])
    }

    /// The cases themselves, and the cells that lack neighbours, are checked with the figure's
    /// data.
    pub(super) fn place(&mut self, clause: &str) -> Option<bool> {
        let count = |at: &str| self.ways(&self.open, cell(at)).len() as i64;
        let names_all = |end: &str| {
            blanks("a cell that no _ can cover_", &format!("{end}."))
                .is_none_or(|it| self.all_are(it[0]))
        };
        if let Some([subject, at]) = self.read("no _ can cover the cell _", clause) {
            return Some(self.all_are(subject) && count(at) == 0);
        }
        if let Some([]) = self.read("there is no room for any other piece", clause) {
            return Some(
                self.pieces.iter().all(|it| it.1.is_some() || self.places(it.0).is_empty()),
            );
        }
        if let Some([rows, cols]) =
            self.read("there is no room for one of the pieces, whose box is _ × _", clause)
        {
            return Some(self.pieces.iter().any(|&(piece, copies)| {
                let form = &self.puzzle.pieces.forms()[self.puzzle.pieces.list()[piece].forms[0]];
                copies.is_some()
                    && [form.rows(), form.cols()].map(i64::from) == [n(rows), n(cols)]
                    && self.places(piece).is_empty()
            }));
        }
        if let Some([names]) = self.read("there is no room for _", clause) {
            let is_needed = |piece| self.pieces.iter().any(|it| it.0 == piece && it.1 > Some(0));
            let named = self.named(names);
            return Some(
                !named.is_empty()
                    && named
                        .into_iter()
                        .all(|piece| is_needed(piece) && self.places(piece).is_empty()),
            );
        }
        if let Some([at, end]) = self.read("the tile over _ is forced, and leads to _", clause) {
            return Some(count(at) == 1 && names_all(end));
        }
        if let Some([ways, at, end]) = self.read("each of the _ ways to cover _ leads to _", clause)
        {
            return Some(count(at) == n(ways) && names_all(end));
        }
        if let Some([at, _, end]) = self
            .read("after some forced tiles, the first of them over _, each of _ leads to _", clause)
        {
            return Some(count(at) == 1 && names_all(end));
        }
        if let Some([cells, _, neighbours]) = self.read(
            "_ cells, among them _, each need a neighbour of their own to share a domino \
             with, but between them they have only _",
            clause,
        ) {
            return Some(self.all_are("domino") && n(neighbours) < n(cells));
        }
        if let Some([what]) = self.read("an exhaustive search finds _", clause) {
            return Some(
                (what == "none") == self.puzzle.laid.is_empty() && !oracle::has_tiling(self.puzzle),
            );
        }
        None
    }
}
