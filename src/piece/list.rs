//! Reading the value of `--pieces`.

use super::names::{ANY, PIECES, SETS};
use super::{Form, polyominoes};
use crate::base::error::{Error, Result, nearest};
use crate::board::Cell;

/// The most cells of one piece, and the most entries of a list.
const MAX_CELLS: usize = 256;
const MAX_ENTRIES: usize = 512;

/// One piece of a list, as it lies unturned.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Entry {
    pub name: String,
    pub form: Form,
    pub copies: Option<u32>,
    /// Whether it was named as a member of a set.
    pub is_of_set: bool,
}

/// The pieces of `list`, and whether it allows any other shape too.
pub(super) fn parse(list: &str) -> Result<(Vec<Entry>, bool)> {
    let (mut entries, mut is_any, mut start) = (Vec::new(), false, 0);
    for item in list.split(',') {
        let indent = item.len() - item.trim_start().len();
        let place = |error: Error, offset: usize| pointing(error, list, start + indent + offset);
        if item.trim().eq_ignore_ascii_case(ANY) {
            is_any = true;
        } else {
            entries.extend(parse_item(item.trim()).map_err(|(error, at)| place(error, at))?);
        }
        if entries.len() > MAX_ENTRIES {
            bail!(Limit, "{--pieces} lists more than {most} pieces", most = MAX_ENTRIES;
                hint: "list fewer; to read a tiling with any shapes, use {--pieces=any}");
        }
        start += item.len() + 1;
    }
    Ok((entries, is_any))
}

/// An error, and the offset in bytes of its cause.
type Fault = (Error, usize);

fn parse_item(item: &str) -> Result<Vec<Entry>, Fault> {
    let (name, copies) = match item.split_once(':') {
        Some((name, number)) => {
            let copies = number.trim().parse::<u32>().map_err(|_| {
                let error = error!(InvalidOption, "`{number}` is not a number of copies", number;
                    hint: "write a whole number, as in monomino:1");
                (error, name.len() + 1)
            })?;
            (name.trim_end(), Some(copies))
        }
        None => (item, None),
    };
    let entry = |(name, _, picture): (&str, &str, &str), is_of_set: bool| {
        Ok(Entry { name: name.to_owned(), form: form_of(picture)?, copies, is_of_set })
    };
    if let Some(&(_, size)) = SETS.iter().find(|(set, _)| set.eq_ignore_ascii_case(name)) {
        let named = PIECES.iter().filter(|(.., picture)| picture.matches('#').count() == size);
        let mut members = named.map(|&it| entry(it, true)).collect::<Result<Vec<_>, Fault>>()?;
        let known: Vec<Form> = members.iter().map(|it| polyominoes::canonical(&it.form)).collect();
        for form in polyominoes::free(size).into_iter().filter(|form| !known.contains(form)) {
            members.push(Entry { name: picture_of(&form), form, copies, is_of_set: true });
        }
        return Ok(members);
    }
    if let Some(&piece) = PIECES.iter().find(|(piece, ..)| piece.eq_ignore_ascii_case(name)) {
        return Ok(vec![entry(piece, false)?]);
    }
    if !name.contains(['#', '/', '.']) {
        return Err((unknown(name), 0));
    }
    let form = form_of(name)?;
    Ok(vec![Entry { name: picture_of(&form), form, copies, is_of_set: false }])
}

fn unknown(name: &str) -> Error {
    let choices = msg!(
        "choose from L, I, monomino, domino, I4, O4, T4, L4, J4, S4, Z4, F5 to Z5, trominoes, \
         tetrominoes, pentominoes and hexominoes, or draw a piece: '##./.##'"
    );
    if name.is_empty() {
        return error!(InvalidOption, "a piece is missing from the list").with_hint(choices);
    }
    if name.eq_ignore_ascii_case(ANY) {
        return error!(InvalidOption, "`any` takes no number of copies"; hint: "use {--pieces=any}");
    }
    let names = PIECES.iter().map(|piece| piece.0).chain(SETS.iter().map(|set| set.0));
    let (words, codes): (Vec<&str>, Vec<&str>) = names.partition(|known| known.len() > 2);
    let with_size = codes.into_iter().filter(|code| code[..1].eq_ignore_ascii_case(name));
    let hint = match (&with_size.collect::<Vec<_>>()[..], nearest(name, &words)) {
        _ if name.contains(char::is_whitespace) => msg!("put commas between pieces: L,domino"),
        _ if name.eq_ignore_ascii_case("L3") || name.eq_ignore_ascii_case("I3") => {
            msg!("the trominoes are called `L` and `I`")
        }
        ([.., first, second], _) => msg!("did you mean `{first}` or `{second}`?", first, second),
        (&[near], _) | (_, Some(near)) => msg!("did you mean `{near}`?", near),
        _ => choices,
    };
    error!(InvalidOption, "unknown piece `{name}`", name).with_hint(hint)
}

/// The piece that a picture such as `##./.##` shows.
pub(super) fn form_of(picture: &str) -> Result<Form, Fault> {
    let (mut cells, mut at, mut is_indent) = (Vec::new(), Cell::new(0, 0), true);
    for (offset, sign) in picture.char_indices() {
        let ends_row = || picture[offset..].trim_start_matches([' ', '\r']).starts_with('\n');
        match sign {
            '/' | '\n' => (at, is_indent) = (Cell::new(at.row + 1, 0), true),
            '#' | '.' => {
                cells.extend((sign == '#').then_some(at));
                (at.col, is_indent) = (at.col + 1, false);
            }
            ' ' | '\t' | '\r' if (is_indent && picture.contains('\n')) || ends_row() => {}
            _ => {
                let error = error!(InvalidOption, "a picture of a piece cannot hold `{sign}`", sign;
                    hint: "draw cells as `#`, gaps as `.` and new rows as `/`: '##./.##'");
                return Err((error, offset));
            }
        }
        if cells.len() > MAX_CELLS {
            let error = error!(Limit, "a piece has more than {most} cells", most = MAX_CELLS;
                hint: "lay so large a tile with letters in {--board}");
            return Err((error, offset));
        }
    }
    if cells.is_empty() {
        let error = error!(InvalidOption, "a picture of a piece has no cell";
            hint: "draw its cells as `#`: '##./.##'");
        return Err((error, 0));
    }
    let (form, _) = Form::of(cells);
    if !form.is_connected() {
        let error = error!(InvalidOption, "the cells of a piece must be joined by their edges";
            hint: "join them, or list two pieces with a comma between");
        return Err((error, 0));
    }
    Ok(form)
}

/// `form` as `--pieces` takes it.
pub(super) fn picture_of(form: &Form) -> String {
    let sign = |row: u32, col: u32| if form.contains(Cell::new(row, col)) { '#' } else { '.' };
    let line = |row: u32| (0..form.cols()).map(|col| sign(row, col)).collect::<String>();
    (0..form.rows()).map(line).collect::<Vec<_>>().join("/")
}

/// Shows the part of `list` round the byte `offset`, with a caret under it.
fn pointing(error: Error, list: &str, offset: usize) -> Error {
    let list = list.replace('\n', "/");
    let (before, after) = list.split_at(offset.min(list.len()));
    error.pointing(before, after)
}
