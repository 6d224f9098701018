//! The values of `--board`, `--hole` and `--tilings`.

use std::path::{Path, PathBuf};

use super::values::{self, COMMAS, integer, malformed, span};
use super::{BoardPicture, Key};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::board::Family;

/// The most boards that one `--board` names.
const MAX_BOARDS: usize = 4096;

/// The most places that one `--tilings` names.
const MAX_PLACES: u64 = 100_000;

/// `--board`.
#[derive(Debug, Clone)]
pub(crate) enum BoardChoice {
    Picture(BoardPicture),
    File(PathBuf),
    /// At least one member, each of a family and by its N.
    Members(Vec<(Family, u32)>),
}

/// One hole of `--hole`. A pair is as the user names cells, and not yet known to be on the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hole {
    At(i64, i64),
    Center,
    Random,
    All,
}

impl Hole {
    /// Whether it stands for several boards.
    pub fn sweeps(self) -> bool {
        matches!(self, Self::Random | Self::All)
    }
}

/// `--tilings`.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub(crate) enum Tilings {
    /// Whichever is quickest to find.
    #[default]
    First,
    All,
    /// Counted from 1 in the order of `All`.
    Places(Vec<u64>),
    Random(u64),
}

/// Several `items` are the rows of a picture, unless they name members of families.
pub(super) fn board(items: &[String], folder: &Path) -> Result<BoardChoice> {
    let text = items.join("\n");
    if items.len() == 1 && text.trim_end().to_ascii_lowercase().ends_with(".txt") {
        return values::path(Key::Board, text.trim(), folder).map(BoardChoice::File);
    }
    let is_word = |name: &str| !name.is_empty() && name.chars().all(char::is_alphabetic);
    if text.split_once(COLONS).is_some_and(|(name, _)| is_word(name.trim())) {
        return members(&items.join(",")).map(BoardChoice::Members);
    }
    if let Ok(family) = Family::parse(&text) {
        let name = family.word();
        bail!(InvalidOption, "the board `{name}` needs a size", name;
            hint: "write {name}:4, or a list or range, such as {name}:1-4", name);
    }
    BoardPicture::parse(&text).map(BoardChoice::Picture)
}

/// Input methods for Chinese type the wide colon.
const COLONS: [char; 2] = [':', '：'];

/// `L:4`, `aztec:1-3,5` or `L:2,staircase:8`.
fn members(text: &str) -> Result<Vec<(Family, u32)>> {
    let (mut members, mut family) = (Vec::new(), Family::BigL);
    for mut item in text.split(COMMAS) {
        if let Some((name, rest)) = item.split_once(COLONS) {
            (family, item) = (Family::parse(name)?, rest);
        }
        let numbers = span(msg!("size of the board"), item, 1..=Family::MAX_N)?;
        members.extend(numbers.take(MAX_BOARDS + 1).map(|n| (family, n)));
        if members.len() > MAX_BOARDS {
            bail!(Limit, "the list has more than {MAX_BOARDS} boards", MAX_BOARDS;
                hint: "use a shorter range");
        }
    }
    Ok(members)
}

/// The holes of one board; none for `none`. Two items that are bare numbers are one cell.
pub(super) fn holes(items: &[String]) -> Result<Vec<Hole>> {
    let is_number = |item: &String| item.trim().parse::<i64>().is_ok();
    let text = items.join(if items.iter().all(is_number) { "," } else { " " });
    let bad = || {
        let hint = msg!(
            "write ROW,COL, such as 0,1, with spaces between several holes; or center, \
            random, all or none"
        );
        malformed(Key::Hole.noun(), &text, hint)
    };
    let (words, mut holes) = (hole_words(&text).ok_or_else(bad)?, Vec::new());
    for word in &words {
        holes.push(match word.to_ascii_lowercase().as_str() {
            "none" if words.len() == 1 => break,
            "none" => bail!(InvalidOption, "the hole `none` does not go with other holes";
                hint: "leave out `none`, or the others"),
            "center" | "centre" => Hole::Center,
            "random" => Hole::Random,
            "all" => Hole::All,
            pair => {
                let (first, second) = pair.split_once(',').ok_or_else(bad)?;
                first
                    .parse()
                    .and_then(|first| Ok(Hole::At(first, second.parse()?)))
                    .map_err(|_| bad())?
            }
        });
    }
    if holes.iter().filter(|hole| hole.sweeps()).count() > 1 {
        bail!(InvalidOption, "only one hole may be `all` or `random`";
            hint: "name the cells of the others, as in {--hole='0,0 all'}");
    }
    Ok(holes)
}

/// `(0, 1), [2,3] all` as `0,1`, `2,3` and `all`; `None` if it is empty or a bracket stays open.
fn hole_words(text: &str) -> Option<Vec<String>> {
    let (mut plain, mut depth, mut after_bracket) = (String::new(), 0_u32, false);
    for sign in text.chars() {
        match sign {
            '(' | '[' => (depth, _) = (depth + 1, plain.push(' ')),
            ')' | ']' => (depth, _) = (depth.checked_sub(1)?, plain.push(' ')),
            ';' => plain.push(' '),
            ',' if after_bracket => plain.push(' '),
            _ => plain.push(sign),
        }
        if !sign.is_whitespace() {
            after_bracket = matches!(sign, ')' | ']');
        }
    }
    let tight = plain.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let words: Vec<String> = tight.split_whitespace().map(str::to_owned).collect();
    (depth == 0 && !words.is_empty()).then_some(words)
}

pub(super) fn tilings(text: &str) -> Result<Tilings> {
    let word = text.trim().to_ascii_lowercase();
    match word.split_once(COLONS).map_or((&*word, None), |(word, count)| (word, Some(count))) {
        ("first", None) => return Ok(Tilings::First),
        ("all", None) => return Ok(Tilings::All),
        ("random", count) => {
            return integer(msg!("number of tilings"), count.unwrap_or("1"), 1..=MAX_PLACES)
                .map(Tilings::Random);
        }
        (places, None) if places.starts_with(|first: char| first.is_ascii_digit()) => {}
        _ => {
            let hint =
                msg!("write first, all, random or random:N, or places from 1, such as 7 or 1-12");
            return Err(malformed(Key::Tilings.noun(), text, hint));
        }
    }
    let mut places = Vec::new();
    for item in text.split(COMMAS) {
        places.extend(span(msg!("tiling"), item, 1..=u64::MAX)?.take(MAX_PLACES as usize + 1));
        if places.len() as u64 > MAX_PLACES {
            bail!(Limit, "the list has more than {MAX_PLACES} tilings", MAX_PLACES;
                hint: "use a shorter range");
        }
    }
    Ok(Tilings::Places(places))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn items(items: &[&str]) -> Vec<String> {
        items.iter().map(|&item| item.to_owned()).collect()
    }

    #[test]
    fn holes_may_be_written_in_many_ways() {
        for one in [&["0,1"][..], &["0", "1"], &[" ( 0 , 1 ) "], &["[0, 1]"]] {
            assert_eq!(holes(&items(one)).unwrap(), [Hole::At(0, 1)], "{one:?}");
        }
        for two in [&["0,1 7,7"][..], &["0,1", "7, 7"], &["(0, 1), (7, 7)"], &["[[0,1],[7,7]]"]] {
            assert_eq!(holes(&items(two)).unwrap(), [Hole::At(0, 1), Hole::At(7, 7)], "{two:?}");
        }
        assert_eq!(holes(&items(&["Center", "ALL"])).unwrap(), [Hole::Center, Hole::All]);
        assert_eq!(holes(&items(&["none"])).unwrap(), []);
        for bad in ["", "0", "0 1", "0,1,7,7", "(0,1", "all random", "none 0,0", "0,x"] {
            assert!(holes(&items(&[bad])).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_board_is_a_file_a_family_or_a_picture() {
        let read = |given: &[&str]| board(&items(given), Path::new("in"));
        assert!(
            matches!(read(&["a/b.TXT"]), Ok(BoardChoice::File(path)) if path == Path::new("in/a/b.TXT"))
        );
        let Ok(BoardChoice::Members(members)) = read(&["l:1-2,4,Aztec:3"]) else { panic!() };
        let (big_l, aztec) = (Family::BigL, Family::Aztec);
        assert_eq!(members, [(big_l, 1), (big_l, 2), (big_l, 4), (aztec, 3)]);
        assert!(matches!(read(&["#.", "##"]), Ok(BoardChoice::Picture(it)) if it.shape.is_big_l()));
        assert_eq!(read(&["stairs:4"]).unwrap_err().hint(), Some("did you mean `staircase`?"));
        assert!(read(&["aztec"]).is_err() && read(&["L:0"]).is_err());
    }

    #[test]
    fn tilings_are_a_word_or_places() {
        assert_eq!(tilings("1-3, 7").unwrap(), Tilings::Places(vec![1, 2, 3, 7]));
        assert_eq!(tilings("Random").unwrap(), Tilings::Random(1));
        assert_eq!(tilings("random:5").unwrap(), Tilings::Random(5));
        for bad in ["0", "some", "all:3", "random:0", "1-999999"] {
            assert!(tilings(bad).is_err(), "{bad}");
        }
    }
}
