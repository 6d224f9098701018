//! A board drawn in signs, such as `AAB##/CCB#*`.

use std::sync::Arc;

use crate::base::error::{Error, Result};
use crate::base::message::Message;
use crate::board::{Cell, Shape};
use crate::solve::TypedTile;

/// A picture of one letter with more cells than a hexomino is likelier a mask than one tile.
const MAX_LONE_TILE: usize = 6;

#[derive(Debug, Clone)]
pub(crate) struct BoardPicture {
    pub shape: Shape,
    /// In the reading order of their first cells.
    pub laid: Arc<[TypedTile]>,
    /// What to tell a user who may have meant something else.
    pub note: Option<Message>,
}

impl BoardPicture {
    pub fn parse(text: &str) -> Result<Self> {
        let rows = rows_of(text);
        let indent = rows.iter().filter(|row| !row.is_empty()).map(|row| indentation(row)).min();
        let rows: Vec<&str> =
            rows.iter().map(|row| &row[indent.unwrap_or(0).min(row.len())..]).collect();
        let cols = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        if rows.iter().all(|row| row.chars().all(|sign| sign == '.')) {
            bail!(InvalidOption, "the picture of the board has no cell";
                hint: "{signs}; rows go between / or line breaks: '##./###'",
                    signs = key_to_signs());
        }
        let side = |length: usize| u32::try_from(length).unwrap_or(u32::MAX);
        // Short rows count in full, so the box is checked before it is filled.
        Shape::from(crate::board::Rectangle::new(side(rows.len()), side(cols), None)?)
            .require_storable()?;
        let mut signs = Signs { cols, list: vec!['.'; rows.len() * cols] };
        for (index, row) in rows.iter().enumerate() {
            for (col, sign) in row.chars().enumerate() {
                if !matches!(sign, '#' | '*' | '.') && !sign.is_alphabetic() {
                    return Err(bad_sign(sign, row, index, col));
                }
                signs.list[index * cols + col] = sign;
            }
        }
        let shape = Shape::mask(side(rows.len()), side(cols), |cell| signs.at(cell) != '.')?;
        let shape = shape.with_holes(shape.window().cells().filter(|&cell| signs.at(cell) == '*'));
        let has_bare_cells = signs.list.contains(&'#');
        let laid = signs.take_tiles(&shape);
        let note = if has_bare_cells { None } else { doubt(text, &laid) };
        Ok(Self { shape, laid: laid.into(), note })
    }
}

/// The rows, without the blank ones round them and without white space at their ends.
fn rows_of(text: &str) -> Vec<&str> {
    let lines = text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'));
    // A slash that ends a line is no second break.
    let rows = lines.flat_map(|line| line.trim_end().strip_suffix('/').unwrap_or(line).split('/'));
    let mut rows: Vec<&str> = rows.map(str::trim_end).skip_while(|row| row.is_empty()).collect();
    while rows.pop_if(|row| row.is_empty()).is_some() {}
    rows
}

fn indentation(row: &str) -> usize {
    row.len() - row.trim_start_matches([' ', '\t']).len()
}

struct Signs {
    cols: usize,
    list: Vec<char>,
}

impl Signs {
    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }

    fn at(&self, cell: Cell) -> char {
        self.list[self.index(cell)]
    }

    /// Each group of equal letters that touch along edges.
    fn take_tiles(mut self, shape: &Shape) -> Vec<TypedTile> {
        let mut tiles = Vec::new();
        for first in shape.window().cells() {
            let letter = self.at(first);
            if !letter.is_alphabetic() {
                continue;
            }
            let (mut cells, mut waiting) = (Vec::new(), vec![first]);
            while let Some(cell) = waiting.pop() {
                if shape.contains(cell) && self.at(cell) == letter {
                    let index = self.index(cell);
                    self.list[index] = '.';
                    cells.push(cell);
                    waiting.extend(cell.neighbors());
                }
            }
            cells.sort_unstable();
            tiles.push(TypedTile { letter, cells });
        }
        tiles
    }
}

fn key_to_signs() -> Message {
    msg!("`#` is a cell to cover, `*` a hole, `.` no cell, and letters are tiles")
}

fn bad_sign(sign: char, row: &str, index: usize, col: usize) -> Error {
    let name = if sign.is_whitespace() { msg!("a space") } else { msg!("`{sign}`", sign) };
    let hint = match sign {
        '0' | '1' => msg!("draw each cell of the board as `#`, and each gap as `.`"),
        _ if sign.is_whitespace() => {
            msg!("write `.` where there is no cell, and nothing between cells")
        }
        _ if sign.is_numeric() => msg!(
            "{signs}; a family is written L:4, and a rectangle {--size=5x9}",
            signs = key_to_signs()
        ),
        _ => key_to_signs(),
    };
    let (before, after) = row.split_at(row.chars().take(col).map(char::len_utf8).sum());
    let (row, column) = (index + 1, col + 1);
    error!(
        InvalidOption,
        "the picture of the board has {name} in row {row}, column {column}", name, row, column
    )
    .pointing(before, after)
    .with_hint(hint)
}

/// The note for a picture with nothing to cover, if it looks like a mask or the name of a file.
fn doubt(text: &str, laid: &[TypedTile]) -> Option<Message> {
    let letter = laid.first()?.letter;
    let cells: usize = laid.iter().map(|tile| tile.cells.len()).sum();
    if cells > MAX_LONE_TILE && laid.iter().all(|tile| tile.letter == letter) {
        return Some(msg!(
            "`{letter}` is a letter, so its cells are a tile that is already laid; draw the cells \
             to cover as `#`",
            letter
        ));
    }
    let extension = text.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
    ["csv", "tsv", "dat", "text", "md", "json", "toml", "png", "svg", "in", "out"]
        .contains(&&*extension?)
        .then(|| {
            msg!("the board is read as a picture of letters; it is a file only if it ends in .txt")
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(text: &str) -> String {
        let BoardPicture { shape, laid, .. } = BoardPicture::parse(text).unwrap();
        let sign = |cell: Cell| match laid.iter().position(|tile| tile.cells.contains(&cell)) {
            Some(index) => char::from(b'0' + index as u8),
            None if shape.is_hole(cell) => '*',
            None if shape.contains(cell) => '#',
            None => '.',
        };
        let row = |row| (0..shape.cols()).map(|col| sign(Cell::new(row, col))).collect::<String>();
        (0..shape.rows()).map(row).collect::<Vec<_>>().join("/")
    }

    #[test]
    fn rows_may_be_short_indented_and_ended_in_any_way() {
        for text in ["#/#*#", "\n   #  \r\n   #*#\r\n\r\n", "\t#/\n\t#*#/", "#\r#*#"] {
            assert_eq!(shown(text), "#../#*#", "{text:?}");
        }
        assert_eq!(shown("#\n\n.#"), "#./../.#");
    }

    #[test]
    fn equal_letters_are_one_tile_only_where_they_share_an_edge() {
        assert_eq!(shown("AAB#A/aAB.A/A"), "001#2/301.2/4....");
    }

    #[test]
    fn a_bad_sign_is_pointed_at() {
        let error = |text| BoardPicture::parse(text).unwrap_err().to_string();
        assert!(error("###/#?#").contains("`?` in row 2, column 2\n  #?#\n   ^\nhint: `#` is"));
        assert!(error("110/011").contains("hint: draw each cell of the board as `#`"));
        assert!(error(" ##\n###").contains("a space in row 1, column 1"));
        assert!(error("../..").contains("has no cell") && error("").contains("has no cell"));
    }

    #[test]
    fn a_mask_in_letters_or_the_name_of_a_file_gets_a_note() {
        let note = |text| {
            BoardPicture::parse(text).unwrap().note.map_or(String::new(), |it| it.to_string())
        };
        assert!(note("XXX./XXXX/.XXX").contains("as `#`"));
        assert!(note("shape.csv").contains(".txt"));
        assert_eq!(note("XX/X.") + &note("AAB/ABB/CCC") + &note("XXXX/XXXX/####"), "");
    }
}
