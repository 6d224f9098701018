//! The key to tiles, shades and signs, under the board.

use super::fills::Fill;
use super::ground::Ground;
use super::paragraph::{self, Paragraph};
use super::samples::Sample;
use super::{CellSet, Marks, Name, Sign};
use crate::base::error::Result;
use crate::base::keyword::Keyword;
use crate::figure::board::{Progress, TileKey, cell_signs};
use crate::figure::fragment::Fragment;
use crate::figure::layout::Layout;
use crate::graphics::geometry::{Point, Rect};
use crate::scene::Anchor;
use crate::spec::marks::{StepCells, Style};
use crate::style::{Age, Coloring, Hatch, Shade};

/// The room after a sample, and that between entries, in ems.
const AFTER_SAMPLE: f64 = 0.4;
const BETWEEN: f64 = 1.2;

#[derive(PartialEq)]
pub(in crate::figure) struct Entry {
    sample: Sample,
    text: String,
    is_shown: bool,
}

/// The entries so far, and how many of the author's names are theirs.
#[derive(Default)]
struct Entries {
    list: Vec<Entry>,
    named: usize,
}

impl Entries {
    /// The kinds of tile that labels tell apart come first, so that the first names are for those.
    fn add_tiles(&mut self, layout: &Layout<'_>, ground: &Ground) {
        let (resources, board) = (layout.resources, &ground.board);
        let labelled = resources.spec.label_by.kinds().filter(|_| ground.numbers.is_some());
        let colored = match board.shades.coloring {
            Coloring::By(rule) if rule.has_key() && !board.hollow => Some(rule),
            _ => None,
        };
        let shades = board.shades.of_age(if board.progress == Progress::FADED {
            Age::Earlier
        } else {
            Age::Plain
        });
        let blank = Shade { fill: ground.look.paper(), hatch: Hatch::None, ..shades[0] };
        for rule in labelled.into_iter().chain(colored.filter(|_| colored != labelled)) {
            let key = TileKey::new(resources, &board.tiling, rule);
            for entry in key.entries {
                let shade =
                    if Some(rule) == colored { shades[entry.index % shades.len()] } else { blank };
                let is_labelled = Some(rule) == labelled && entry.form.is_some();
                let usual = if is_labelled { entry.label } else { entry.meaning };
                let text =
                    resources.spec.name(self.named + entry.index).map_or(usual, str::to_owned);
                self.list.push(Entry {
                    sample: Sample::Tile(entry.form, shade),
                    text,
                    is_shown: true,
                });
            }
            self.named += key.count;
        }
    }

    fn add_faults(&mut self, layout: &Layout<'_>, ground: &Ground) {
        let (board, words) = (&ground.board, layout.resources.words);
        let count = board.faults.within(board.window).count();
        if board.faults.count() > 0 {
            self.push(
                layout,
                Sample::Tile(None, cell_signs::fault_shade(&ground.look, &board.styles)),
                Some(count as u64),
                words.phrase("legend.faults", &[&count]),
                true,
            );
        }
        if board.shades.coloring == Coloring::Neutral
            && !board.hollow
            && board.tiling.tile_count() > 0
        {
            let usual = words.get("legend.sound-tiles");
            let sample = Sample::Tile(None, *board.shades.get(0));
            self.push(layout, sample, None, usual.to_owned(), true);
        }
    }

    /// One entry for each look that cells have. A shade and a sign on the same cells share one.
    fn add_cells(&mut self, layout: &Layout<'_>, ground: &Ground, marks: &Marks) {
        let shades = marks.shades.iter().zip(&ground.fills);
        let shades = shades.map(|(it, &(_, fill))| (&it.cells, fill, None, &it.name));
        let signs = marks
            .signs
            .iter()
            .map(|it| (&it.cells, Fill::default(), Some((&it.sign, it.style)), &it.name));
        let mut looks: Vec<CellLook<'_>> = Vec::new();
        for (target, fill, sign, name) in shades.chain(signs) {
            let (cells, name) = (target.all.within(ground.board.window), name.as_ref());
            let (is_shown, follows) =
                (!target.shown.is_empty() || cells.is_empty(), target.follows);
            let is_alike = |it: &&mut CellLook<'_>| {
                (it.fill, it.sign, it.name, it.follows) == (fill, sign, name, follows)
            };
            match looks.iter_mut().find(is_alike) {
                Some(alike) => {
                    alike.cells = alike.cells.with(&cells);
                    alike.is_shown |= is_shown;
                }
                None => looks.push(CellLook { cells, follows, is_shown, fill, sign, name }),
            }
        }
        let mut merged: Vec<CellLook<'_>> = Vec::new();
        for look in looks {
            let is_its_shade = |it: &&mut CellLook<'_>| {
                let has_same_cells = it.follows.is_some() || it.cells == look.cells;
                it.sign.is_none() && it.follows == look.follows && has_same_cells
            };
            match merged.iter_mut().find(is_its_shade).filter(|_| look.sign.is_some()) {
                Some(shade) => (shade.sign, shade.name) = (look.sign, shade.name.or(look.name)),
                None => merged.push(look),
            }
        }
        let words = layout.resources.words;
        for CellLook { cells, follows, is_shown, fill, sign, name } in merged {
            let sample = Sample::Cell(fill, sign.map(|(sign, style)| (sign.clone(), style)));
            if let Some(which) = follows {
                // Their number changes with each step, and the legend must not.
                let usual = words.get(&format!("legend.{}", which.word())).to_owned();
                self.push(layout, sample, None, usual, true);
                continue;
            }
            let count = cells.count();
            let usual = match name {
                Some(Name::Whole(text)) => text.clone(),
                Some(Name::Counted(name)) => words.phrase("legend.named", &[&count, &name]),
                None if count == 1 => words.get("legend.one-cell").to_owned(),
                None => words.phrase("legend.cells", &[&count]),
            };
            self.push(layout, sample, Some(count), usual, is_shown);
        }
    }

    /// Adds an entry that says `usual`, or else the author's name with any `count` of its cells.
    fn push(
        &mut self,
        layout: &Layout<'_>,
        sample: Sample,
        count: Option<u64>,
        usual: String,
        is_shown: bool,
    ) {
        let (spec, words) = (&layout.resources.spec, layout.resources.words);
        let text = match (spec.name(self.named), count) {
            (Some(name), Some(count)) => words.phrase("legend.own-name", &[&name, &count]),
            (name, _) => name.map_or(usual, str::to_owned),
        };
        self.list.push(Entry { sample, text, is_shown });
        self.named += 1;
    }
}

/// The cells that have one fill and one sign.
struct CellLook<'a> {
    cells: CellSet,
    follows: Option<StepCells>,
    is_shown: bool,
    fill: Fill,
    sign: Option<(&'a Sign, Style)>,
    name: Option<&'a Name>,
}

pub(super) fn add(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    ground: &Ground,
    marks: &Marks,
) -> Result<()> {
    let mut entries = Entries::default();
    entries.add_tiles(layout, ground);
    let of_tiles = entries.list.len();
    entries.add_faults(layout, ground);
    entries.add_cells(layout, ground, marks);
    if entries.list.is_empty() {
        return Ok(());
    }
    layout.note_names(entries.named);
    if let Some(shared) = layout
        .findings
        .shared_legend
        .borrow_mut()
        .as_mut()
        .filter(|_| entries.list.len() == of_tiles)
    {
        entries.list.retain(|entry| !shared.contains(entry));
        shared.append(&mut entries.list);
        return Ok(());
    }
    set(fragment, layout, &entries.list)
}

/// Sets `entries` on one line if that fits; otherwise on as few lines as can be, in even columns.
pub(in crate::figure) fn set(
    fragment: &mut Fragment,
    layout: &Layout<'_>,
    entries: &[Entry],
) -> Result<()> {
    let em = layout.em;
    let measure = fragment.focus.width().max(9.0 * em);
    let paragraph = |entry: &Entry| Paragraph::new(layout, &entry.text, measure.max(14.0 * em));
    let texts: Vec<Paragraph> = entries.iter().map(paragraph).collect::<Result<_>>()?;
    // The width of the samples of each column, and of all of it.
    let columns = |count: usize| -> Vec<(f64, f64)> {
        let column = |first: usize| {
            let widest = |width: &dyn Fn(usize) -> f64| {
                (first..texts.len()).step_by(count).map(width).fold(0.0, f64::max)
            };
            let (samples, words) =
                (widest(&|at| entries[at].sample.size(em).x), widest(&|at| texts[at].width()));
            (
                samples,
                samples + if words > 0.0 { AFTER_SAMPLE * em + words } else { 0.0 } + BETWEEN * em,
            )
        };
        (0..count).map(column).collect()
    };
    let total = |columns: &[(f64, f64)]| columns.iter().map(|it| it.1).sum::<f64>() - BETWEEN * em;
    // With a given width, a legend that is wider than the board makes the board smaller.
    let slack = if layout.resources.spec.width.is_some() { em } else { 3.0 * em };
    let mut choices = (1..=texts.len()).map(|lines| columns(texts.len().div_ceil(lines)));
    let columns =
        choices.find(|columns| total(columns) <= measure + slack).unwrap_or_else(|| columns(1));
    let mut top = fragment.bounds.bottom + 0.7 * em;
    for line in Vec::from_iter(entries.iter().zip(&texts)).chunks(columns.len()) {
        let heights = line.iter().map(|(entry, text)| text.height().max(entry.sample.size(em).y));
        let height = heights.fold(0.0, f64::max);
        let mut left = fragment.focus.centre().x - total(&columns) / 2.0;
        for ((entry, text), (samples, width)) in line.iter().zip(&columns) {
            let (middle, size) =
                (Point::new(left + samples / 2.0, top + height / 2.0), entry.sample.size(em));
            let sample = Rect::around(middle, size.x, size.y);
            let gap = if text.width() > 0.0 { AFTER_SAMPLE * em } else { 0.0 };
            let corner = Point::new(left + samples + gap, middle.y - text.height() / 2.0);
            let room = Rect::new(corner, text.width(), text.height());
            let texts = text.set(layout, "legend", room, Anchor::Start);
            paragraph::add(fragment, texts, room.union(sample.grown(em / 32.0)), entry.is_shown);
            if entry.is_shown {
                entry.sample.draw(layout, sample, &mut fragment.items)?;
            }
            left += width;
        }
        top += height + 0.35 * em;
    }
    Ok(())
}
