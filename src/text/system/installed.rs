//! Choosing among the installed fonts.

use std::sync::{Arc, LazyLock, OnceLock};

use fontdb::{Database, FaceInfo, Stretch, Style};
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

struct SystemFonts {
    database: Database,
    candidates: Vec<Candidate>,
}

struct Candidate {
    info: FaceInfo,
    /// In lower case, with a space at each end.
    family: String,
    face: OnceLock<Option<Arc<Face>>>,
}

static SYSTEM: LazyLock<SystemFonts> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    let candidate = |info: &FaceInfo| {
        let family = format!(" {} ", info.families.first()?.0.to_lowercase());
        let real = !STAND_INS.iter().any(|name| family.contains(name));
        real.then(|| Candidate { info: info.clone(), family, face: OnceLock::new() })
    };
    let mut candidates: Vec<Candidate> = database.faces().filter_map(candidate).collect();
    // The order of a directory listing must not decide.
    candidates.sort_by_cached_key(|Candidate { info, .. }| {
        let path = match &info.source {
            fontdb::Source::File(path) => Some(path.clone()),
            _ => None,
        };
        (info.post_script_name.clone(), path, info.index)
    });
    SystemFonts { database, candidates }
});

/// The best installed font that has all the `characters`, of which there is at least one.
pub(in crate::text) fn find(characters: &[char], han: Han) -> Option<Arc<Face>> {
    static RANKINGS: [OnceLock<Vec<&Candidate>>; 3] = [const { OnceLock::new() }; 3];
    let ranking = RANKINGS[han as usize].get_or_init(|| {
        let mut ranking: Vec<&Candidate> = SYSTEM.candidates.iter().collect();
        ranking.sort_by_cached_key(|candidate| candidate.rank(han));
        ranking
    });
    ranking.iter().find_map(|candidate| candidate.face_with(characters))
}

impl Candidate {
    /// Lower is better.
    fn rank(&self, han: Han) -> impl Ord + use<> {
        let named = |parts: &[&str]| parts.iter().any(|part| self.family.contains(part));
        let FaceInfo { style, weight, stretch, monospaced, .. } = self.info;
        let off_regular = weight.0.abs_diff(400);
        (
            style != Style::Normal,
            off_regular > 100,
            !named(han.families()),
            !named(&SERIF) || named(&["sans"]),
            stretch != Stretch::Normal,
            monospaced,
            off_regular,
        )
    }

    fn face_with(&self, characters: &[char]) -> Option<Arc<Face>> {
        let (database, id) = (&SYSTEM.database, self.info.id);
        // A look at the character map spares reading every font into memory.
        let lists_them = |bytes: &[u8], index| {
            FontRef::from_index(bytes, index).is_ok_and(|font| {
                characters.iter().all(|&character| font.charmap().map(character).is_some())
            })
        };
        if self.face.get().is_none() && !database.with_face_data(id, lists_them)? {
            return None;
        }
        let load = |bytes: &[u8], index| Face::new(bytes.to_vec(), index).map(Arc::new);
        let face = self.face.get_or_init(|| database.with_face_data(id, load).flatten());
        face.clone().filter(|face| characters.iter().all(|&character| face.has(character)))
    }
}
