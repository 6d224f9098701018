//! Sorting the forms of a tiling into the kinds that its colours and labels tell apart.
//!
//! A kind's number follows from `--pieces` alone, so that it is the same in every tiling, in a
//! legend and in `--figure pieces`. Shapes that were typed or read and are no piece come after.

use rustc_hash::FxHashMap;

use crate::piece::{Form, FormId, Turns};
use crate::tiling::Covering;

/// Up to so many kinds are all listed in a key, used or not, so that tilings of a sheet agree.
const MAX_LISTED: usize = 12;

/// The kind of each form in a tiling's table, counted from 0. Unused forms have any.
#[derive(Debug, Default)]
pub(crate) struct Kinds {
    of_form: Vec<u32>,
    count: usize,
    /// The kinds that a key lists, in order, each with a form to show.
    pub samples: Vec<(usize, Form)>,
}

impl Kinds {
    /// Each form is a kind.
    pub fn of_orientations(tiling: &Covering) -> Self {
        let (pieces, all) = (tiling.pieces(), tiling.pieces().orientations());
        let listed = |form: &Form| {
            pieces.forms().find(form).and_then(|form| all.iter().position(|&it| it == form))
        };
        Self::new(tiling, all, listed, Form::clone)
    }

    /// Each piece is a kind, and each other shape, however it is turned.
    pub fn of_pieces(tiling: &Covering) -> Self {
        let pieces = tiling.pieces();
        let unturned: Vec<FormId> = pieces.list().iter().map(|piece| piece.forms[0]).collect();
        let least =
            |form: &Form| Turns::All.forms_of(form).into_iter().fold(form.clone(), Ord::min);
        Self::new(tiling, &unturned, |form| pieces.piece_like(form), least)
    }

    /// The pieces give a kind for each of `listed`, and `place` finds a form among those. Other forms
    /// are of one kind if they have the same `essence`.
    fn new(
        tiling: &Covering,
        listed: &[FormId],
        place: impl Fn(&Form) -> Option<usize>,
        essence: impl Fn(&Form) -> Form,
    ) -> Self {
        let (pieces, forms, used) = (tiling.pieces(), tiling.forms(), forms_in_use(tiling));
        // The default piece says nothing of a picture in which only other tiles were typed.
        let is_beside_the_point = pieces.is_plain_l()
            && !used.is_empty()
            && used.iter().all(|form| form.missing().is_none());
        let listed = if is_beside_the_point { &[] } else { listed };
        let sample = |kind: usize| (kind, pieces.forms()[listed[kind]].clone());
        let always = if listed.len() <= MAX_LISTED { listed.len() } else { 0 };
        let (mut samples, mut others) =
            (Vec::from_iter((0..always).map(sample)), FxHashMap::default());
        let mut of_form = vec![0; forms.iter().len()];
        for id in used {
            let (form, next) = (&forms[id], listed.len() + others.len());
            let (kind, shown) = match place(form) {
                Some(kind) => sample(kind),
                None => (*others.entry(essence(form)).or_insert(next), form.clone()),
            };
            of_form[id.index()] = kind as u32;
            samples.push((kind, shown));
        }
        samples.sort_by_key(|sample| sample.0);
        samples.dedup_by_key(|sample| sample.0);
        Self { of_form, count: (listed.len() + others.len()).max(1), samples }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn of(&self, form: FormId) -> usize {
        self.of_form[form.index()] as usize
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
