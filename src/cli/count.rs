//! `tromino count`.

use clap::{ArgMatches, Command};

use super::console::{self, Console};
use super::{Status, flags};
use crate::base::error::Result;
use crate::base::keyword::{Keyword, keywords};
use crate::board::{Cell, Naming};
use crate::job::{Boards, Entry};
use crate::solve::Count;
use crate::spec::{Group, Key};

const EXAMPLES: &str = "\
Examples:
  tromino count --size 12
  tromino count --size 2x1-8 --pieces L,domino
  tromino count -k 3 --hole all --format csv
  tromino count --size 6x10 --pieces pentominoes:1 --distinct

Unlike draw, count adds no hole by default: `count --size 8` prints 0, so add --hole 0,0.
A board with no tiling counts 0, and exits 0.
Several boards get a line each; in JSON too, where the count is a string.";

keywords! {
    enum CountFormat(msg!("format")) {
        Text = "text",
        Csv = "csv",
        Json = "json",
    }
}

fn takes(key: Key) -> bool {
    key.is_in(&[Group::Counted])
}

pub(super) fn command() -> Command {
    let format = flags::format_arg(CountFormat::WORDS, "How to write the counts");
    Command::new("count")
        .about("Count the tilings of a board")
        .after_help(EXAMPLES)
        .args(flags::args(takes))
        .args([format, flags::spec_arg(), flags::root_arg()])
}

pub(super) fn run(matches: &ArgMatches, console: &Console) -> Result<Status> {
    let format = CountFormat::parse(flags::text(matches, "format"))?;
    let figure = flags::figure(matches, takes, console)?;
    figure.confine_inputs()?;
    let boards = Boards::for_counting(&figure.spec).map_err(|error| figure.blame(error))?;
    console.tell(&figure, boards.notes(), &[]);
    let (mut counts, is_lone) = (boards.counts(&figure.spec), boards.count() == 1);
    console::print(|out| {
        for (index, board) in boards.list.iter().enumerate() {
            let count = console.watching(|monitor| counts.get(index, &monitor));
            let count = count.map_err(|error| figure.blame(error))?;
            if format == CountFormat::Csv && index == 0 {
                writeln!(out, "board,rows,cols,holes,count")?;
            }
            writeln!(out, "{}", line(board, &count, format, figure.spec.naming, is_lone))?;
            out.flush()?;
        }
        Ok(())
    })
}

fn line(
    board: &Entry,
    count: &Count,
    format: CountFormat,
    naming: Naming,
    is_lone: bool,
) -> String {
    let (name, shape) = (name(board), &board.puzzle.shape);
    let (rows, cols) = (shape.rows(), shape.cols());
    let holes: Vec<String> = shape.holes().iter().map(|&it| naming.name(it, rows)).collect();
    // A name holds only letters, digits and `:#./`, so no format needs it escaped.
    match format {
        CountFormat::Text if is_lone => count.to_string(),
        CountFormat::Text if holes.is_empty() => format!("{name}\t{count}"),
        CountFormat::Text => format!("{name}\t{}\t{count}", holes.join(" ")),
        CountFormat::Csv if holes.is_empty() => format!("{name},{rows},{cols},,{count}"),
        CountFormat::Csv => format!("{name},{rows},{cols},\"{}\",{count}", holes.join(" ")),
        CountFormat::Json => {
            let holes: Vec<String> = holes.iter().map(|pair| format!("[{pair}]")).collect();
            let holes = holes.join(",");
            format!(
                r#"{{"board":"{name}","rows":{rows},"cols":{cols},"holes":[{holes}],"count":"{count}"}}"#
            )
        }
    }
}

/// The board without its holes, as `--size` or `--board` takes it: `2x3`, `aztec:4` or `##./###`.
fn name(Entry { puzzle, member, .. }: &Entry) -> String {
    let (shape, cols) = (&puzzle.shape, puzzle.shape.cols() as usize);
    match member {
        Some((family, n)) => return format!("{}:{n}", family.word()),
        None if shape.is_rectangle() && puzzle.laid.is_empty() => {
            return format!("{}x{cols}", shape.rows());
        }
        None => {}
    }
    let sign = |cell: Cell| if shape.contains(cell) { '#' } else { '.' };
    let mut signs: Vec<char> = shape.window().cells().map(sign).collect();
    for tile in puzzle.laid.iter() {
        tile.cells
            .iter()
            .for_each(|at| signs[at.row as usize * cols + at.col as usize] = tile.letter);
    }
    signs.chunks(cols).map(String::from_iter).collect::<Vec<_>>().join("/")
}
