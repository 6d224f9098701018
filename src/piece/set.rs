//! The pieces with which a board is to be tiled.

use std::sync::{Arc, LazyLock};

use super::list::{self, Entry};
use super::{Form, FormId, Forms};
use crate::base::error::{Error, Result};
use crate::base::keyword::keywords;

keywords! {
    /// The ways in which a piece may be turned.
    #[derive(Default)]
    pub(crate) enum Turns(msg!("way of turning")) {
        #[default]
        All = "all",
        Rotations = "rotations",
        None = "none",
    }
}

impl Turns {
    /// The distinct forms of a piece: as it is, turned clockwise, and then the same mirrored.
    pub fn forms_of(self, unturned: &Form) -> Vec<Form> {
        let (sides, quarters) = match self {
            Self::All => (2, 4),
            Self::Rotations => (1, 4),
            Self::None => (1, 1),
        };
        let mut forms = Vec::new();
        for side in [unturned.clone(), unturned.mirrored()].into_iter().take(sides) {
            for form in std::iter::successors(Some(side), |it| Some(it.turned())).take(quarters) {
                if !forms.contains(&form) {
                    forms.push(form);
                }
            }
        }
        forms
    }
}

/// One kind of tile.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct PieceKind {
    /// As in the manual (`L`, `domino`, `T4`), or else a picture (`##./.##`).
    pub name: String,
    /// The ways in which it may lie, the unturned one first. No two pieces share a form.
    pub forms: Vec<FormId>,
    /// Exactly how many a tiling has; `None` for any number.
    pub copies: Option<u32>,
}

/// The value of `--pieces` under a value of `--turns`; by default, the L. Cloning is cheap.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Pieces(Arc<Set>);

#[derive(Debug, PartialEq, Eq, Hash, Default)]
struct Set {
    list: Vec<PieceKind>,
    forms: Forms,
    /// For each form, the index of its piece.
    owners: Vec<Option<usize>>,
    /// The forms of the pieces, in the order in which figures show and number them.
    orientations: Vec<FormId>,
    /// From this index on, the pieces are only there as the mirror images of members of a set.
    first_mirror_image: Option<usize>,
    is_any: bool,
}

impl Default for Pieces {
    fn default() -> Self {
        static ELL: LazyLock<Pieces> =
            LazyLock::new(|| Pieces::parse("L", Turns::All).expect("the L has a name"));
        ELL.clone()
    }
}

impl Pieces {
    /// Reads names, sets and pictures between commas, each with an optional `:COPIES`.
    ///
    /// A list that is refused under [`Turns::None`] is refused under every value of `--turns`, so
    /// it can be checked before that option is known.
    pub fn parse(list: &str, turns: Turns) -> Result<Self> {
        let (entries, is_any) = list::parse(list)?;
        let named = entries.len();
        let entries = if turns == Turns::Rotations { with_mirror_images(entries) } else { entries };
        let mut set = Set { is_any, ..Set::default() };
        let mut sources: Vec<&Entry> = Vec::new();
        for (place, entry) in entries.iter().enumerate() {
            let forms = turns.forms_of(&entry.form).into_iter();
            let forms: Vec<FormId> = forms.map(|form| set.forms.add(form)).collect();
            set.owners.resize(set.forms.iter().len(), None);
            let Some(index) = set.owners[forms[0].index()] else {
                forms.iter().for_each(|form| set.owners[form.index()] = Some(set.list.len()));
                if place >= named {
                    set.first_mirror_image.get_or_insert(set.list.len());
                }
                set.list.push(PieceKind { name: entry.name.clone(), forms, copies: entry.copies });
                sources.push(entry);
                continue;
            };
            // A piece that is named on its own is an exception to its set: `trominoes,I:1`.
            match (sources[index].is_of_set, entry.is_of_set) {
                (true, false) => (set.list[index].copies, sources[index]) = (entry.copies, entry),
                (false, true) => {}
                _ if sources[index].copies == entry.copies => {}
                _ => return Err(two_numbers(sources[index], entry)),
            }
        }
        set.owners.resize(set.forms.iter().len(), None);
        set.orientations = set.list.iter().flat_map(|piece| piece.forms.clone()).collect();
        set.orientations.sort_by_key(|form| (set.owners[form.index()], *form));
        Ok(Self(Arc::new(set)))
    }

    /// In the order in which they were named. `any` adds none.
    pub fn list(&self) -> &[PieceKind] {
        &self.0.list
    }

    /// A table with all forms of all pieces. It has the four Ls even if the L is no piece.
    pub fn forms(&self) -> &Forms {
        &self.0.forms
    }

    /// Each way in which the pieces may lie, piece by piece. The Ls come in the reading order of
    /// the corners that they lack.
    pub fn orientations(&self) -> &[FormId] {
        &self.0.orientations
    }

    pub fn form_count(&self) -> usize {
        self.orientations().len()
    }

    /// Whether a tiling that is read may have tiles of every connected shape.
    pub fn is_any(&self) -> bool {
        self.0.is_any
    }

    /// Whether these are any number of Ls, turned any way, and nothing else.
    pub fn is_plain_l(&self) -> bool {
        let is_plain = |piece: &PieceKind| {
            piece.copies.is_none() && piece.forms.len() == 4 && piece.forms[0].missing().is_some()
        };
        !self.is_any() && matches!(self.list(), [piece] if is_plain(piece))
    }

    /// The index in [`Self::list`] of the piece that has `form`, which is of [`Self::forms`] or of
    /// a table that grew from it.
    #[inline]
    pub fn piece_of(&self, form: FormId) -> Option<usize> {
        self.0.owners.get(form.index()).copied().flatten()
    }

    /// Like [`Self::piece_of`], for a form of any table.
    pub fn piece_like(&self, form: &Form) -> Option<usize> {
        self.piece_of(self.forms().find(form)?)
    }

    /// The same pieces without the mirror images that `--turns rotations` added to a set, if any.
    pub fn without_mirror_images(&self) -> Option<Self> {
        let names = self.to_string();
        let kept: Vec<&str> = names.split(',').take(self.0.first_mirror_image?).collect();
        Self::parse(&kept.join(","), Turns::Rotations).ok()
    }

    /// How many cells `piece` has.
    pub fn size_of(&self, piece: &PieceKind) -> usize {
        self.forms()[piece.forms[0]].cells().len()
    }

    /// The sizes that the pieces have, each once, in rising order.
    pub fn sizes(&self) -> Vec<usize> {
        let mut sizes: Vec<usize> = self.list().iter().map(|piece| self.size_of(piece)).collect();
        sizes.sort_unstable();
        sizes.dedup();
        sizes
    }
}

/// The list as `--pieces` takes it, with sets written out.
impl std::fmt::Display for Pieces {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let items = self.list().iter().map(|piece| match piece.copies {
            Some(copies) => format!("{}:{copies}", piece.name),
            None => piece.name.clone(),
        });
        let any = self.is_any().then(|| super::names::ANY.to_owned());
        out.write_str(&items.chain(any).collect::<Vec<_>>().join(","))
    }
}

/// What a tile of this form is called, however it is turned: a name, or else its picture.
pub(crate) fn name_of(form: &Form) -> String {
    let named = || {
        let pieces = super::names::PIECES.into_iter().map(|(name, _, picture)| (name, picture));
        let alike =
            pieces.filter(|(_, picture)| picture.matches('#').count() == form.cells().len());
        alike.filter_map(|(name, picture)| Some((name, list::form_of(picture).ok()?)))
    };
    [Turns::Rotations, Turns::All]
        .into_iter()
        .find_map(|turns| named().find(|(_, unturned)| turns.forms_of(unturned).contains(form)))
        .map_or_else(|| list::picture_of(form), |(name, _)| name.to_owned())
}

/// `entries`, and after them the mirror image of each that is a member of a set.
fn with_mirror_images(mut entries: Vec<Entry>) -> Vec<Entry> {
    let mirrored = |entry: &Entry| {
        let form = entry.form.mirrored();
        Entry { name: list::picture_of(&form), form, ..*entry }
    };
    let images: Vec<Entry> = entries.iter().filter(|it| it.is_of_set).map(mirrored).collect();
    entries.extend(images);
    entries
}

fn two_numbers(first: &Entry, second: &Entry) -> Error {
    let (first, second) = (&first.name, &second.name);
    match first == second {
        true => error!(InvalidOption, "the piece `{first}` is given two numbers of copies", first;
            hint: "name it once"),
        false => error!(InvalidOption,
            "`{first}` and `{second}` are the same piece, turned, with two numbers of copies",
            first, second;
            hint: "name it once, or tell them apart with {--turns=rotations} or {--turns=none}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn census(list: &str, turns: Turns) -> (usize, usize) {
        let pieces = Pieces::parse(list, turns).unwrap();
        (pieces.list().len(), pieces.list().iter().map(|piece| piece.forms.len()).sum())
    }

    #[test]
    fn the_sets_have_the_known_numbers_of_free_one_sided_and_fixed_polyominoes() {
        // OEIS A000105, A000988 and A001168.
        for (set, free, one_sided, fixed) in [
            ("trominoes", 2, 2, 6),
            ("tetrominoes", 5, 7, 19),
            ("PENTOMINOES:1", 12, 18, 63),
            ("hexominoes", 35, 60, 216),
        ] {
            assert_eq!(census(set, Turns::All), (free, fixed));
            assert_eq!(census(set, Turns::Rotations), (one_sided, fixed));
        }
        assert_eq!(census("tetrominoes", Turns::None), (7, 7));
        assert_eq!(super::super::polyominoes::free(7).len(), 108);
    }

    #[test]
    fn only_a_set_gets_mirror_images() {
        let of = |list| Pieces::parse(list, Turns::Rotations).unwrap();
        let twelve = of("pentominoes:1").without_mirror_images().unwrap();
        assert_eq!(
            twelve.to_string(),
            "F5:1,I5:1,L5:1,N5:1,P5:1,T5:1,U5:1,V5:1,W5:1,X5:1,Y5:1,Z5:1"
        );
        assert_eq!(twelve.without_mirror_images(), None);
        assert_eq!(of("tetrominoes").without_mirror_images(), None);
        assert!(of("pentominoes:1,F5:2").to_string().starts_with("F5:2,I5:1"));
    }

    #[test]
    fn equal_pieces_count_once_and_a_named_one_overrides_its_set() {
        let shown = |list| Pieces::parse(list, Turns::All).unwrap().to_string();
        assert_eq!(shown(" l , ##/.# ,any"), "L,any");
        assert_eq!(shown("trominoes,i:1"), "I:1,L");
        assert_eq!(shown("I:1,trominoes"), "I:1,L");
        assert_eq!(shown("..../.##./..##:2"), "##./.##:2");
        assert!(Pieces::parse("##/#", Turns::Rotations).unwrap().is_plain_l());
        for (list, turns) in [("L:3", Turns::All), ("L", Turns::None), ("O4", Turns::All)] {
            assert!(!Pieces::parse(list, turns).unwrap().is_plain_l());
        }
    }

    #[test]
    fn a_form_has_the_name_of_its_piece() {
        for (picture, name) in [("#/#", "domino"), ("###/..#", "J4"), ("##./.##/.#.", "F5")] {
            assert_eq!(name_of(&list::form_of(picture).unwrap()), name);
        }
        assert_eq!(name_of(&list::form_of("###/###").unwrap()), "###/###");
    }

    #[test]
    fn a_bad_list_shows_the_place() {
        for (list, expected) in [
            ("L, dominoe", "`dominoe`\n  L, dominoe\n     ^\nhint: did you mean `domino`?"),
            ("T", "did you mean `T4` or `T5`?"),
            ("L,#x/##", "cannot hold `x`\n  L,#x/##\n     ^"),
            ("L:many", "not a number of copies\n  L:many\n    ^"),
            ("#./.#", "joined by their edges"),
            ("L,", "a piece is missing"),
            ("../..", "has no cell"),
            ("L4:1,J4:2", "--turns rotations"),
        ] {
            let error = Pieces::parse(list, Turns::All).unwrap_err().to_string();
            assert!(error.contains(expected), "{error}");
        }
    }
}
