//! What each [`Need`] of the table of options asks, at each stage of a job.

use super::{Objection, Outcome, Situation};
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::base::message::{Argument, Message};
use crate::board::{Corner, Family};
use crate::figure::{Needs, part_count};
use crate::graphics::Format;
use crate::graphics::units::Unit;
use crate::job::Boards;
use crate::job::entry::Entry;
use crate::job::outputs::Packing;
use crate::piece::Turns;
use crate::spec::{BoardChoice, Each, Hole, Key, Need, SideForm, Source, Subcaptions, Tilings};
use crate::style::ColorBy;
use crate::tiling::Scheme;

impl Situation<'_> {
    /// The objection to `key`, if the figure lacks what it needs.
    pub(super) fn lack(&self, key: Key, need: Need) -> Option<Objection> {
        if let Some(result) = self.result {
            return self.why_unused(key, need, result).map(Objection::Unused);
        }
        if self.is_selective && self.is_offered(key) && self.is_meant_for_others(key, need) {
            let is_surprising =
                need == Need::Series && self.spec.each.is_none() && part_count(self.spec) > 1;
            return Some(Objection::MeantForOthers(is_surprising.then(|| {
                msg!(
                    "the default {key} is not used here; to keep one of this figure's pictures, \
                    give it among the figure's own keys",
                    key
                )
            })));
        }
        self.refusal(key, need).map(Objection::Refused)
    }

    fn refusal(&self, key: Key, need: Need) -> Option<Error> {
        let spec = self.spec;
        Some(match (need, key) {
            (Need::Printout, Key::From) if self.is_offered(key) && self.is_decided(Key::Size) => {
                error!(InvalidOption, "the figure names a board of its own")
            }
            (Need::Printout, Key::ShowFaults) if spec.show_faults && !self.reads_tiling() => {
                error!(InvalidOption, "{--show-faults=true} marks the faults of a tiling that was read";
                    hint: "add {--from=FILE}")
            }
            (Need::Randomness, _) if self.lacks_randomness(key) => {
                let error = error!(InvalidOption, "{--seed} and {--count} choose random holes");
                error.with_hint(match spec.tilings {
                    Tilings::Random(_) => msg!("for several tilings, write {--tilings=random:5}"),
                    _ => msg!("add {--hole=random}"),
                })
            }
            (Need::SeriesByLevel, Key::Level) if spec.level.is_some() && !self.goes_by_level() => {
                error!(InvalidOption, "{--level} goes only with {--each=level}";
                    hint: "use {--step} to keep one panel")
            }
            (Need::Series, _)
                if spec.step.is_some() && !self.has_series() && part_count(spec) == 1 =>
            {
                error!(InvalidOption, "{--step} keeps one panel of a series, and there is no series";
                    hint: "add {--each=level}, {=quadrant} or {=tile}")
            }
            (Need::Frames, _) if !self.is_offered(key) && spec.is_sheet() && spec.animate => {
                error!(InvalidOption, "a sheet cannot be animated";
                    hint: "choose {--sheet=true} or {--animate=true}")
            }
            (Need::Recursion, _) => return self.refusal_without_recursion(key, self.boards?),
            _ => return None,
        })
    }

    fn refusal_without_recursion(&self, key: Key, boards: &Boards) -> Option<Error> {
        let (spec, numbering) = (self.spec, self.spec.numbering);
        let follows_calls = match key {
            Key::Visit => numbering.visit != Corner::ALL,
            _ => {
                key == Key::Numbering
                    && matches!(numbering.scheme, Scheme::Postorder | Scheme::Level)
            }
        };
        if follows_calls && boards.are_solved() && !boards.has_recursion() {
            return Some(error!(InvalidOption,
                "{--visit} and {--numbering} need the recursion, on a 2^k × 2^k board";
                hint: "leave them out: other boards are numbered row by row"));
        }
        let option = match (key, spec.each) {
            (Key::Figure, _) if spec.figure.descriptor().needs >= Needs::Recursion => {
                key.set_to(spec.figure.word())
            }
            (Key::Each, Some(each @ (Each::Level | Each::Quadrant))) => key.set_to(each.word()),
            (Key::Level, _) if spec.level.is_some() => Argument::Option(key.name, None),
            _ => return None,
        };
        if boards.faults.count() > 0 && key != Key::Figure {
            return None;
        }
        let reason = self.why_not_recursive(boards.list.iter().find(|it| it.order().is_none())?);
        Some(
            error!(InvalidOption, "{option} needs the divide-and-conquer recursion, and {reason}", option, reason;
            hint: "{--each=tile} works on any tiling, and {--figure=blocks} shows the proof for a rectangle"),
        )
    }

    fn why_not_recursive(&self, Entry { puzzle, tiling, .. }: &Entry) -> Message {
        let shape = &puzzle.shape;
        match () {
            () if shape.is_rectangle() && shape.order().is_none() => {
                msg!(
                    "{rows} × {cols} is no 2^k × 2^k board",
                    rows = shape.rows(),
                    cols = shape.cols()
                )
            }
            () if self.spec.from.is_some() => msg!("these tiles are not the ones that it lays"),
            () if !puzzle.laid.is_empty() => msg!("it starts from a board with no tiles"),
            () if !puzzle.pieces.is_plain_l() => msg!("it lays only Ls"),
            () if tiling.is_some() => msg!("it gives only {--tilings=first}"),
            () if shape.is_rectangle() => msg!("it takes exactly one hole"),
            () => {
                msg!("the only other board that it tiles is L:N, with N a power of two and no hole")
            }
        }
    }

    /// Released manifests rely on each of these rules, so none of them can change.
    fn is_meant_for_others(&self, key: Key, need: Need) -> bool {
        let spec = self.spec;
        let has = |key| !self.is_offered(key);
        let writes = |formats: [Format; 2]| match spec.format {
            Some(format) => formats.contains(&format),
            None => spec.outputs.iter().filter_map(Format::of_path).any(|it| formats.contains(&it)),
        };
        match (need, key) {
            // On a tiling that is read, a default size or hole would be a demand that nobody meant.
            (Need::Solving, _) => self.reads_tiling(),
            (Need::RoomForHole, _) if spec.pieces.is_plain_l() => {
                has(Key::Size)
                    && spec.sizes.iter().all(|&(rows, cols)| rows % 3 == 0 || cols % 3 == 0)
            }
            // An inherited hole was meant for the inherited pieces.
            (Need::RoomForHole, _) => has(Key::Pieces),
            (Need::Recursion, Key::Each) if spec.each == Some(Each::Tile) => false,
            (Need::Recursion, Key::ColorBy)
                if !matches!(spec.color_by, Some(ColorBy::Level | ColorBy::Quadrant)) =>
            {
                false
            }
            (Need::Recursion, _) => {
                key != Key::Figure && !self.reads_tiling() && !self.looks_recursive()
            }
            (Need::SeriesByLevel, Key::Each) => has(Key::Level) && !self.goes_by_level(),
            (Need::Series, _) => !self.has_series() && !spec.figure.descriptor().takes_default_step,
            (Need::Sheet, Key::Sheet) => {
                writes([Format::Gif, Format::Html]) || has(Key::Animate) && spec.animate
            }
            // By itself, `columns` would make a sheet of a series.
            (Need::Sheet, _) => {
                !(spec.sheet && self.is_in_force(Key::Sheet)) && part_count(spec) == 1
            }
            (Need::Frames, _) => {
                has(Key::Sheet) && spec.sheet
                    || has(Key::Columns)
                    || writes([Format::Tikz, Format::Tex])
            }
            _ => false,
        }
    }

    fn why_unused(&self, key: Key, need: Need, result: Outcome<'_>) -> Option<Message> {
        let (spec, figure) = (self.spec, self.spec.figure.descriptor());
        let Outcome { panels, outputs, has_text } = result;
        let is_printout = !matches!(spec.from, None | Some(Source::Tiling(_)));
        let is_lone = panels.count() == 1 && spec.each.is_none();
        let shows_calls = spec.each == Some(Each::Quadrant) || figure.shows_calls;
        let is_animated = outputs.iter().any(|output| output.packing == Packing::Frames);
        let writes = |formats: [Format; 2]| outputs.iter().any(|it| formats.contains(&it.format));
        let is_physical = spec.width.or(spec.cell).is_some_and(|length| length.unit != Unit::Pixel);
        Some(match (need, key) {
            (Need::OwnNumbers, Key::Visit) if shows_calls || spec.each == Some(Each::Tile) => {
                return None;
            }
            (Need::OwnNumbers, _) if is_printout => {
                msg!("it does not change the labels of a tiling that was read")
            }
            (Need::Recursion, Key::Visit | Key::Numbering) if !panels.boards().has_recursion() => {
                msg!("tiles that the recursion did not lay are numbered row by row")
            }
            (Need::OrderOfCalls, _)
                if spec.numbering.scheme == Scheme::RowMajor && !shows_calls && !is_printout =>
            {
                msg!("the tiles are numbered row by row")
            }
            (Need::SeveralTilings, _) if spec.tilings == Tilings::First => {
                msg!("it is for {--tilings} and for count")
            }
            (Need::MirrorImages, _)
                if spec.pieces.is_plain_l() && spec.turns == Some(Turns::Rotations) =>
            {
                msg!("the L is its own mirror image")
            }
            (Need::NamedCell, _) if !self.names_cells(result) => msg!("nothing names a cell"),
            (Need::Shades, _) if !spec.marks.have_a_key() && !(figure.has_legend)(spec) => {
                msg!("there is no {--shade} or {--mark} to explain")
            }
            (Need::Formula, _) if !self.shows_variable() => msg!("no formula holds the order"),
            (Need::Sheet, Key::Sheet)
                if is_lone && !spec.outputs.iter().any(|it| it.contains("{step")) =>
            {
                msg!("there is only one panel")
            }
            (Need::Sheet, Key::Columns)
                if is_lone && (spec.step.is_some() || part_count(spec) == 1) =>
            {
                msg!("there is only one picture")
            }
            (Need::Subcaptions, _) if spec.subcaptions == Subcaptions::None => {
                msg!("there are no sub-captions")
            }
            (Need::Frames, _)
                if panels.count() == 1 && outputs.iter().all(|it| it.format == Format::Svg) =>
            {
                msg!("there is only one panel")
            }
            (Need::Frames, _) if !is_animated => msg!("a PDF has a page for each panel"),
            (Need::Animation, _) if !is_animated || panels.count() == 1 => msg!(
                "there is no animation; it needs several panels, and {--animate=true} or a .gif or .html file"
            ),
            (Need::Text, _) if !has_text() => msg!("the figure has no text"),
            (Need::Pixels, _) if is_physical && !writes([Format::Png, Format::Gif]) => {
                msg!("a figure of a physical size has pixels only as a PNG or GIF")
            }
            (Need::Vectors, _) if !writes([Format::Svg, Format::Pdf]) => {
                msg!("it is for SVG and PDF")
            }
            (Need::Vectors, _)
                if panels.count() > 1 && outputs.iter().all(|it| it.packing == Packing::Frames) =>
            {
                msg!("an animation is laid out in a way of its own")
            }
            _ => return None,
        })
    }

    fn reads_tiling(&self) -> bool {
        self.spec.from.is_some() && self.is_in_force(Key::From)
    }

    fn has_series(&self) -> bool {
        self.spec.each.is_some() && self.is_in_force(Key::Each)
    }

    fn goes_by_level(&self) -> bool {
        matches!(self.spec.each, None | Some(Each::Level))
    }

    /// Whether `seed` or `count` is given with nothing random to act on.
    fn lacks_randomness(&self, key: Key) -> bool {
        let spec = self.spec;
        let has_hole = spec.holes.iter().flatten().any(|&hole| hole == Hole::Random);
        let has_tiling = key == Key::Seed && matches!(spec.tilings, Tilings::Random(_));
        // A figure that shows no holes ignores both keys, and warns of them.
        let picks_holes = spec.figure.descriptor().needs >= Needs::Board || spec.from.is_some();
        (if key == Key::Seed { spec.seed } else { spec.count }).is_some()
            && picks_holes
            && !(has_hole && self.is_in_force(Key::Hole))
            && !(has_tiling && self.is_in_force(Key::Tilings))
    }

    /// Whether the options alone, with no board read, speak for the recursion.
    fn looks_recursive(&self) -> bool {
        let spec = self.spec;
        let is_halvable = match &spec.board {
            None => spec.sizes.iter().all(|&(rows, cols)| rows == cols && rows.is_power_of_two()),
            Some(BoardChoice::Members(members)) => {
                members.iter().all(|&(family, n)| family == Family::BigL && n.is_power_of_two())
            }
            Some(_) => false,
        };
        is_halvable && spec.pieces.is_plain_l() && spec.tilings == Tilings::First
    }

    /// Whether `index-from` and `origin` have something to do.
    fn names_cells(&self, Outcome { panels, outputs, .. }: Outcome<'_>) -> bool {
        let (spec, figure) = (self.spec, self.spec.figure.descriptor());
        // The generated alt text and the player name the hole.
        let is_described = spec.alt.is_none() || outputs.iter().any(|it| it.format == Format::Html);
        let describes_hole =
            is_described && !panels.boards().list[0].puzzle.shape.holes().is_empty();
        let naming = [
            (Key::Hole, spec.holes.iter().flatten().count() > 0 || describes_hole),
            (Key::Window, spec.window.is_some()),
            (Key::Axes, spec.axes),
            (Key::From, spec.from.is_some()),
            (Key::Mark, spec.marks.name_cells()),
        ];
        naming.into_iter().any(|(key, is_set)| is_set && figure.reads(spec, key))
            || figure.has_axes
            || self.fills_in_hole()
    }

    fn shows_variable(&self) -> bool {
        let (spec, figure) = (self.spec, self.spec.figure.descriptor());
        let has_members = matches!(&spec.board, Some(BoardChoice::Members(all)) if all.len() > 1);
        let labels_orders = spec.is_sheet() && (spec.sizes.len() > 1 || has_members);
        // The centre tile of the induction has formulas only on its braces.
        let has_formulas = figure.shown_part_reads(spec, Key::QuadrantNames)
            || spec.braces && figure.reads(spec, Key::Braces);
        labels_orders && spec.subcaptions == Subcaptions::Auto
            || has_formulas && spec.form != SideForm::Numbers
    }
}
