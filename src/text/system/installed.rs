//! Choosing among the installed fonts.

use std::sync::{Arc, LazyLock, OnceLock};

use fontdb::{Database, FaceInfo, Source, Stretch, Style};
use skrifa::{FontRef, MetadataProvider};

use super::Han;
use crate::text::face::Face;

impl Han {
    /// Parts of the names of families made for the language.
    fn families(self) -> &'static [&'static str] {
        match self {
            Self::Chinese => &[" sc ", " cn ", " gb ", "simsun", "yahei", "simhei", "wenquanyi"],
            Self::Japanese => &[" jp ", "mincho", "hiragino", "meiryo", "yu gothic", " ipa"],
            Self::Korean => &[" kr ", "batang", "myungjo", "myeongjo", "malgun", "nanum", " neo "],
        }
    }
}

/// Parts of the names of families that go with the embedded serif.
const SERIF: [&str; 8] =
    ["serif", "song", "simsun", "ming", "mincho", "batang", "myungjo", "myeongjo"];

/// Families that answer for any character, with a box or nothing.
const STAND_INS: [&str; 5] = ["lastresort", "last resort", "adobe blank", "notdef", "unifont"];

struct Candidate {
    info: &'static FaceInfo,
    /// In lower case, with a space at each end.
    family: String,
    face: OnceLock<Option<Arc<Face>>>,
}

static DATABASE: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

static CANDIDATES: LazyLock<Vec<Candidate>> = LazyLock::new(|| {
    let candidate = |info: &'static FaceInfo| {
        let family = format!(" {} ", info.families.first()?.0.to_lowercase());
        let real = !STAND_INS.iter().any(|name| family.contains(name));
        real.then(|| Candidate { info, family, face: OnceLock::new() })
    };
    DATABASE.faces().filter_map(candidate).collect()
});

/// The best installed font that has all the `characters`, of which there is at least one.
pub(in crate::text) fn find(characters: &[char], han: Han) -> Option<Arc<Face>> {
    static RANKINGS: [OnceLock<Vec<&Candidate>>; 3] = [const { OnceLock::new() }; 3];
    let ranking = RANKINGS[han as usize].get_or_init(|| {
        let mut ranking: Vec<&Candidate> = CANDIDATES.iter().collect();
        ranking.sort_by_cached_key(|candidate| candidate.rank(han));
        ranking
    });
    ranking.iter().find_map(|candidate| candidate.face_with(characters))
}

impl Candidate {
    /// Lower is better.
    fn rank(&self, han: Han) -> impl Ord + use<> {
        let named = |parts: &[&str]| parts.iter().any(|part| self.family.contains(part));
        let FaceInfo { style, weight, stretch, monospaced, .. } = *self.info;
        let path = if let Source::File(path) = &self.info.source { Some(path) } else { None };
        let off_regular = weight.0.abs_diff(400);
        (
            style != Style::Normal,
            off_regular > 100,
            !named(han.families()),
            !named(&SERIF) || named(&["sans"]),
            stretch != Stretch::Normal,
            monospaced,
            off_regular,
            // The order of a directory listing must not decide.
            (&self.info.post_script_name, path, self.info.index),
        )
    }

    fn face_with(&self, characters: &[char]) -> Option<Arc<Face>> {
        // A look at the character map spares reading every font into memory.
        let lists_them = |bytes: &[u8], index| {
            FontRef::from_index(bytes, index).is_ok_and(|font| {
                characters.iter().all(|&character| font.charmap().map(character).is_some())
            })
        };
        if self.face.get().is_none() && !DATABASE.with_face_data(self.info.id, lists_them)? {
            return None;
        }
        let load = |bytes: &[u8], index| Face::new(bytes.to_vec(), index).map(Arc::new);
        let face = self.face.get_or_init(|| DATABASE.with_face_data(self.info.id, load).flatten());
        face.clone().filter(|face| characters.iter().all(|&character| face.has(character)))
    }
}
