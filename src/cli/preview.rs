//! The board on a terminal: in colour, or as outlines under `NO_COLOR`.

use std::fmt::Write as _;

use clap::builder::styling::{self, Ansi256Color, RgbColor, Style};

use super::Status;
use super::console::{self, Console};
use super::declaration::Declaration;
use crate::base::error::{Result, printable};
use crate::board::{Cell, Window};
use crate::graphics::color::Color;
use crate::job::Preview;
use crate::spec::{self, Labels};
use crate::tiling::PlacedTile;

/// The lines left for the notes and the prompt.
const SPARE_LINES: u32 = 4;
const HOLE_MARK: &str = "●";

/// How many colours the terminal has.
#[derive(Debug, Clone, Copy)]
pub(super) enum Colors {
    Indexed,
    True,
}

impl Colors {
    pub fn of_stdout() -> Option<Self> {
        let is_true = std::env::var("COLORTERM").is_ok_and(|is| is == "truecolor" || is == "24bit");
        let colors = if is_true || cfg!(windows) { Self::True } else { Self::Indexed };
        console::stdout_has_color().then_some(colors)
    }

    pub fn style(self, paper: Color, ink: Color) -> Style {
        Style::new().bg_color(Some(self.color(paper))).fg_color(Some(self.color(ink)))
    }

    fn color(self, color: Color) -> styling::Color {
        let Color { red, green, blue, .. } = color.over(Color::WHITE);
        // The 6 × 6 × 6 cube has the levels 0, 95, 135, ... 255; the greys are 8, 18, ... 238.
        let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
        match self {
            Self::True => RgbColor(red, green, blue).into(),
            Self::Indexed if color.is_gray() && (4..244).contains(&red) => {
                Ansi256Color(232 + (red - 4) / 10).into()
            }
            Self::Indexed => {
                Ansi256Color(16 + 36 * level(red) + 6 * level(green) + level(blue)).into()
            }
        }
    }
}

pub(super) fn show(figure: &Declaration, console: &Console) -> Result<Status> {
    let job = figure.job()?;
    let preview = job.preview().map_err(|error| figure.blame(error))?;
    console.tell(figure, job.notes(), &[]);
    let size = terminal_size::terminal_size().map(|(width, height)| (width.0, height.0));
    let (columns, lines) = size.unwrap_or((80, 24));
    let (columns, lines) = (u32::from(columns), u32::from(lines).saturating_sub(SPARE_LINES));

    let whole = preview.window;
    let crop = |rows: u32, cols: u32| Window {
        rows: whole.rows.min(rows.max(1)),
        cols: whole.cols.min(cols.max(1)),
        ..whole
    };
    let view = |window| View { preview: &preview, window, labels: figure.spec.labels };
    let large = crop(lines.saturating_sub(1) / 2, columns.saturating_sub(1) / 4);
    let (shown, text) = match Colors::of_stdout() {
        None => (large, view(large).outlines()),
        Some(colors) if large == whole => (whole, view(whole).blocks(colors, 2)),
        Some(colors) if crop(lines, columns / 2) == whole => (whole, view(whole).blocks(colors, 1)),
        Some(colors) => {
            let small = crop(2 * lines, columns);
            (small, view(small).half_blocks(colors))
        }
    };
    console::print(|out| Ok(out.write_all(text.as_bytes())?))?;
    if shown != whole {
        console.say(msg!(
            "Cropped to the top-left {rows} × {cols} of {all_rows} × {all_cols} cells; \
                {--window} shows \
             another part.",
            rows = shown.rows,
            cols = shown.cols,
            all_rows = whole.rows,
            all_cols = whole.cols
        ));
    }
    let spec = &figure.spec;
    let is_whole = spec.figure == spec::FigureKind::default() && spec.each.is_none() && !spec.sheet;
    let what = if is_whole { msg!("a preview") } else { msg!("only the figure's last board") };
    console
        .say(msg!("This is {what}. To save the figure, add {-o=board.svg} (or .png, .pdf).", what));
    Ok(Status::Done)
}

/// The part of a board that fits the terminal.
struct View<'a> {
    preview: &'a Preview,
    window: Window,
    labels: Labels,
}

impl View<'_> {
    fn rows(&self) -> std::ops::Range<u32> {
        self.window.row..self.window.end_row()
    }

    fn cells_of(&self, row: u32) -> impl Iterator<Item = Cell> {
        Window { row, rows: 1, ..self.window }.cells()
    }

    fn laid_tile(&self, cell: Cell) -> Option<PlacedTile> {
        self.preview.tiling.tile_at(cell).filter(|tile| self.preview.colors(tile).is_some())
    }

    fn is_on_board(&self, cell: Cell) -> bool {
        self.window.contains(cell) && self.preview.tiling.shape().contains(cell)
    }

    fn is_hole(&self, cell: Cell) -> bool {
        self.preview.tiling.shape().is_hole(cell)
    }

    /// The fill and the ink. Bare cells are chequered, so that they can be counted.
    fn paint(&self, cell: Cell) -> (Color, Color) {
        let gray = |level: u8| Color::rgb(level, level, level);
        match self.laid_tile(cell).and_then(|tile| self.preview.colors(&tile)) {
            Some(colors) => colors,
            None if self.is_hole(cell) => (gray(38), Color::WHITE),
            None => (gray(if (cell.row ^ cell.col) & 1 == 0 { 255 } else { 228 }), Color::BLACK),
        }
    }

    /// What is written in `cell`, if it fits `width` columns.
    fn text(&self, cell: Cell, width: usize) -> String {
        if self.is_hole(cell) {
            return HOLE_MARK.to_owned();
        }
        let labelled = self.laid_tile(cell).filter(|tile| match self.labels {
            Labels::None => false,
            Labels::Cell => true,
            Labels::Auto | Labels::Tile => self.preview.tiling.label_cell(tile) == cell,
        });
        let label = labelled.map(|tile| printable(&self.preview.tiling.label(&tile)));
        // Beyond ASCII, the width of a label depends on the terminal.
        label.filter(|label| label.is_ascii() && label.len() <= width).unwrap_or_default()
    }

    /// Each cell is `lines` high and twice as wide.
    fn blocks(&self, colors: Colors, lines: usize) -> String {
        let (mut text, width) = (String::new(), 2 * lines);
        for (row, line) in self.rows().flat_map(|row| (0..lines).map(move |line| (row, line))) {
            for cell in self.cells_of(row) {
                let (fill, ink) = self.paint(cell);
                let label = if line == 0 { self.text(cell, width) } else { String::new() };
                let _ = match self.is_on_board(cell) {
                    true => write!(text, "{}{label:^width$}", colors.style(fill, ink)),
                    false => write!(text, "{}{:width$}", styling::Reset, ""),
                };
            }
            let _ = writeln!(text, "{}", styling::Reset);
        }
        text
    }

    /// Each character is two cells, one above the other.
    fn half_blocks(&self, colors: Colors) -> String {
        let mut text = String::new();
        for row in self.rows().step_by(2) {
            for cell in self.cells_of(row) {
                let fill =
                    |cell: Cell| self.is_on_board(cell).then(|| colors.color(self.paint(cell).0));
                let (block, ink, paper) = match (fill(cell), fill(Cell::new(row + 1, cell.col))) {
                    (None, None) => (' ', None, None),
                    (None, below) => ('▄', below, None),
                    (above, below) => ('▀', above, below),
                };
                if paper.is_none() {
                    let _ = write!(text, "{}", styling::Reset);
                }
                let _ = write!(text, "{}{block}", Style::new().fg_color(ink).bg_color(paper));
            }
            let _ = writeln!(text, "{}", styling::Reset);
        }
        text
    }

    /// Lines between the tiles, each cell being four columns by two lines.
    fn outlines(&self) -> String {
        // By the arms that meet: up 1, down 2, left 4, right 8.
        let joints: Vec<char> = " ╵╷│╴┘┐┤╶└┌├─┴┬┼".chars().collect();
        // `None` is outside the view or the board; `Some((None, false))` is a bare cell.
        let owner = |row: Option<u32>, col: Option<u32>| {
            let cell = Some(Cell::new(row?, col?)).filter(|&cell| self.is_on_board(cell))?;
            Some((self.laid_tile(cell), self.is_hole(cell)))
        };
        let mut text = String::new();
        for row in self.window.row..=self.window.end_row() {
            let (mut edges, mut middles) = (String::new(), String::new());
            for col in self.window.col..=self.window.end_col() {
                let (above, before) = (row.checked_sub(1), col.checked_sub(1));
                let [top_left, top_right] = [before, Some(col)].map(|col| owner(above, col));
                let [left, here] = [before, Some(col)].map(|col| owner(Some(row), col));
                let arms =
                    [top_left != top_right, left != here, top_left != left, top_right != here];
                edges.push(joints[arms.iter().rfold(0, |bits, &arm| 2 * bits + usize::from(arm))]);
                edges.push_str(if arms[3] { "───" } else { "   " });
                let label = here.map(|_| self.text(Cell::new(row, col), 3)).unwrap_or_default();
                let _ = write!(middles, "{}{label:^3}", if arms[1] { '│' } else { ' ' });
            }
            let _ = writeln!(text, "{}", edges.trim_end());
            if row < self.window.end_row() {
                let _ = writeln!(text, "{}", middles.trim_end());
            }
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::job::Job;

    #[test]
    fn only_the_cells_of_a_region_are_shown() {
        let job = Job::new(&spec::Spec::new().set("board", "L:1").unwrap()).unwrap();
        let preview = job.preview().unwrap();
        let view = View { preview: &preview, window: preview.window, labels: Labels::Auto };
        assert_eq!(view.outlines(), "┌───┐\n│   │\n│   └───┐\n│ 1     │\n└───────┘\n");
        assert_eq!(view.blocks(Colors::True, 1).matches("48;2").count(), 3);
        assert!(view.half_blocks(Colors::True).contains('▄'));
    }
}
