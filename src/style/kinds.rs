//! Sorting the forms of a tiling into the kinds that its colours tell apart.

use rustc_hash::FxHashMap;

use crate::piece::{Form, FormId, Turns};
use crate::tiling::Covering;

/// Up to so many kinds all get a colour, used or not, so that tilings of a sheet agree.
const MAX_RESERVED: usize = 12;

/// Past so many kinds, which no reader tells apart, colours come round again.
pub(super) const MAX_KINDS: usize = 64;

/// The kind of each form in a tiling's table, counted from 0. Unused forms have any.
#[derive(Debug, Default)]
pub(super) struct Kinds(Vec<u8>);

impl Kinds {
    /// Each form is a kind.
    pub fn of_orientations(tiling: &Covering) -> Self {
        let (pieces, used) = (tiling.pieces(), forms_in_use(tiling));
        let is_allowed: Vec<bool> =
            tiling.forms().iter().map(|(_, form)| pieces.piece_like(form).is_some()).collect();
        // The default piece says nothing of a picture in which other tiles were typed.
        let reserves = is_allowed.iter().filter(|&&it| it).count() <= MAX_RESERVED
            && used.iter().any(|form| is_allowed[form.index()]);
        let mut counted = used;
        counted.extend(
            tiling.forms().iter().map(|(id, _)| id).filter(|id| reserves && is_allowed[id.index()]),
        );
        counted.sort_unstable_by_key(|form| (!is_allowed[form.index()], *form));
        counted.dedup();
        Self::new(tiling, counted.into_iter().zip(0..))
    }

    /// Each piece is a kind, in the order of `--pieces`; then each other shape, however turned.
    pub fn of_pieces(tiling: &Covering) -> Self {
        let (pieces, forms, used) = (tiling.pieces(), tiling.forms(), forms_in_use(tiling));
        let mut listed: Vec<usize> =
            used.iter().filter_map(|&form| pieces.piece_like(&forms[form])).collect();
        if pieces.list().len() <= MAX_RESERVED && !(listed.is_empty() && pieces.is_plain_l()) {
            listed.extend(0..pieces.list().len());
        }
        listed.sort_unstable();
        listed.dedup();
        let mut others: FxHashMap<Option<Form>, usize> = FxHashMap::default();
        let kind = |form: FormId| match pieces.piece_like(&forms[form]) {
            Some(piece) => listed.partition_point(|&other| other < piece),
            None => {
                let next = listed.len() + others.len();
                *others.entry(Turns::All.forms_of(&forms[form]).into_iter().min()).or_insert(next)
            }
        };
        Self::new(tiling, used.iter().copied().zip(used.iter().copied().map(kind)))
    }

    fn new(tiling: &Covering, kinds: impl Iterator<Item = (FormId, usize)>) -> Self {
        let mut table = vec![0; tiling.forms().iter().len()];
        kinds.for_each(|(form, kind)| table[form.index()] = (kind % MAX_KINDS) as u8);
        Self(table)
    }

    pub fn count(&self) -> usize {
        self.0.iter().max().map_or(1, |&last| usize::from(last) + 1)
    }

    #[inline]
    pub fn of(&self, form: FormId) -> usize {
        self.0[form.index()].into()
    }
}

/// In the order of the table.
fn forms_in_use(tiling: &Covering) -> Vec<FormId> {
    let mut is_used = vec![false; tiling.forms().iter().len()];
    if tiling.is_recursive() {
        // The recursion may have too many tiles to go through, and they are all Ls.
        is_used[..4].fill(true);
    } else {
        tiling.tiles().for_each(|tile| is_used[tile.placement.form.index()] = true);
    }
    tiling.forms().iter().map(|(form, _)| form).filter(|form| is_used[form.index()]).collect()
}
