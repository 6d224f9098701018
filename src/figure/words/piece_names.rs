//! What pieces are called in sentences.

use std::collections::BTreeMap;

use super::Words;
use crate::piece::{self, Form, Pieces};
use crate::tiling::Covering;

/// More kinds than this go by a common name.
const MAX_KINDS: usize = 3;

impl Words {
    /// "L-tromino", or with `plural`, "L-trominoes".
    pub(in crate::figure) fn piece(&self, form: &Form, plural: bool) -> String {
        let (table, size) = (if plural { "pieces" } else { "piece" }, form.cells().len());
        match piece::letter_of(&piece::name_of(form)) {
            Some(letter) => self.phrase(&format!("{table}.{size}"), &[&letter]),
            None => self.phrase(&format!("{table}.other"), &[&size]),
        }
    }

    /// "L-trominoes and dominoes", or "pentominoes" for many kinds.
    pub(in crate::figure) fn pieces(&self, pieces: &Pieces) -> String {
        let forms: Vec<&Form> =
            pieces.list().iter().map(|it| &pieces.forms()[it.forms[0]]).collect();
        match forms.len() {
            1..=MAX_KINDS if !pieces.is_any() => {
                let mut names: Vec<String> =
                    forms.iter().map(|form| self.piece(form, true)).collect();
                names.dedup();
                self.list(&names)
            }
            _ => self.common_name(forms.into_iter().filter(|_| !pieces.is_any())).to_owned(),
        }
    }

    /// "17 L-trominoes and one domino".
    pub(in crate::figure) fn tally(&self, tiling: &Covering) -> String {
        let forms = tiling.forms();
        let mut counts = vec![0_u64; forms.iter().len()];
        if forms.iter().len() == 4 {
            counts[0] = tiling.tile_count();
        } else {
            tiling.tiles().for_each(|tile| counts[tile.placement.form.index()] += 1);
        }
        let used = || forms.iter().filter(|(id, _)| counts[id.index()] > 0);
        // A mirror image goes by the name of the piece that was asked for.
        let pieces = tiling.pieces();
        let mut kinds: BTreeMap<String, (&Form, u64)> = BTreeMap::new();
        for (id, form) in used() {
            let piece = pieces.piece_like(form).map(|index| &pieces.list()[index]);
            let form = piece.map_or(form, |piece| &pieces.forms()[piece.forms[0]]);
            kinds.entry(self.piece(form, true)).or_insert((form, 0)).1 += counts[id.index()];
            if kinds.len() > MAX_KINDS {
                let name = self.common_name(used().map(|(_, form)| form));
                return self.phrase("pieces.many", &[&tiling.tile_count(), &name]);
            }
        }
        let mut kinds: Vec<_> = kinds.into_iter().collect();
        kinds.sort_by_key(|(_, (_, count))| std::cmp::Reverse(*count));
        let counted = kinds.iter().map(|(plural, (form, count))| match count {
            1 => self.phrase("piece.one", &[&self.piece(form, false)]),
            _ => self.phrase("pieces.many", &[count, plural]),
        });
        match counted.collect::<Vec<_>>() {
            none if none.is_empty() => self.phrase("pieces.many", &[&0, &self.pieces(pieces)]),
            counted => self.list(&counted),
        }
    }

    /// "a, b and c".
    pub(in crate::figure) fn list(&self, items: &[String]) -> String {
        match items.split_last() {
            Some((last, others @ [_, ..])) => {
                self.phrase("list.last", &[&others.join(self.get("list.between")), last])
            }
            _ => items.concat(),
        }
    }

    fn common_name<'a>(&self, forms: impl Iterator<Item = &'a Form>) -> &str {
        let mut sizes: Vec<usize> = forms.map(|form| form.cells().len()).collect();
        sizes.dedup();
        self.get(match sizes[..] {
            [3] => "pieces.trominoes",
            [4] => "pieces.tetrominoes",
            [5] => "pieces.pentominoes",
            [6] => "pieces.hexominoes",
            _ => "pieces.tiles",
        })
    }
}
