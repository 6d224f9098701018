//! Which options change nothing, once the panels and the outputs are known.

use super::{Outcome, Situation};
use crate::base::message::Message;
use crate::figure::{Cited, Needs, part_count};
use crate::graphics::Format;
use crate::job::Boards;
use crate::job::entry::Entry;
use crate::job::outputs::Packing;
use crate::piece::Turns;
use crate::spec::{
    BoardChoice, Each, Key, Labels, Need, Pane, SideForm, Source, Subcaptions, Tilings,
};
use crate::tiling::Scheme;

impl Situation<'_> {
    pub(super) fn why_unused(&self, key: Key, need: Need, result: Outcome<'_>) -> Option<Message> {
        let (spec, figure) = (self.spec, self.spec.figure.descriptor());
        let Outcome { panels, outputs, has_text, color_by } = result;
        let is_printout = !matches!(spec.from, None | Some(Source::Tiling(_)));
        let is_lone = panels.count() == 1 && spec.each.is_none();
        let shows_calls =
            matches!(spec.each, Some(Each::Quadrant | Each::Call)) || figure.shows_calls;
        let is_animated = outputs.iter().any(|output| output.packing == Packing::Frames);
        let writes = |formats: [Format; 2]| outputs.iter().any(|it| formats.contains(&it.format));
        let is_shaded =
            figure.reads(spec, Key::Shade) && spec.marks.iter().any(|it| it.key == Key::Shade);
        let has_tiles = figure.shown_part_reads(spec, Key::ColorBy);
        let has_kinds_of_label = spec.label_by.kinds().is_some()
            && spec.labels != Labels::None
            && figure.shown_part_reads(spec, Key::LabelBy);
        let has_key =
            spec.marks.have_a_key() || has_kinds_of_label || has_tiles && color_by.has_key();
        let has_own_legend = (figure.has_legend)(spec) || panels.boards().faults.count() > 0;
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
            (Need::Calls, Key::Code) if !spec.beside.contains(&Pane::Code) => {
                msg!("it is for the pane that {--beside=code} adds")
            }
            (Need::Calls, Key::Call) if !self.writes_calls(result) => {
                msg!(
                    "no call is written; it is for {--beside}, {--figure=tree}, the player and {{call}}"
                )
            }
            (Need::Calls, Key::Base)
                if spec.each != Some(Each::Call)
                    && !figure.shows_calls
                    && !spec.beside.contains(&Pane::Code)
                    && !spec.marks.follow_the_call() =>
            {
                msg!("the tiles are the same; it is for {--each=call} and {--figure=tree}")
            }
            (Need::Printout, Key::Layout)
                if !matches!(spec.from, Some(Source::File(_) | Source::Bytes(..))) =>
            {
                msg!("there is no printout to read")
            }
            (Need::SeveralTilings, _) if spec.tilings == Tilings::First => {
                msg!("it is for {--tilings} and for count")
            }
            (Need::Search, _) if !self.searches(panels.boards()) => {
                msg!("nothing is searched for")
            }
            (Need::ClearArgument, _) => return self.why_left_out(key, panels.boards()),
            (Need::MirrorImages, _)
                if spec.pieces.is_plain_l() && spec.turns == Some(Turns::Rotations) =>
            {
                msg!("the L is its own mirror image")
            }
            (Need::NamedCell, _) if !self.names_cells(result) => msg!("nothing names a cell"),
            (Need::Shades, _) if !has_key && !has_own_legend => {
                msg!("there is no {--shade}, {--mark}, {--color-by} or {--label-by} to explain")
            }
            (Need::Labels, _) if spec.labels == Labels::None => msg!("the tiles have no labels"),
            (Need::Fills, _) if is_shaded => msg!("tiles on a shaded board are only outlined"),
            (Need::Formula, _) if !self.shows_variable() => msg!("no formula holds the order"),
            (Need::Sheet, Key::Sheet)
                if is_lone && !spec.outputs.iter().any(|it| it.contains("{step")) =>
            {
                msg!("there is only one panel")
            }
            (Need::Sheet, Key::Columns)
                if is_lone && (spec.steps.is_some() || part_count(spec) == 1) =>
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
                "there is no animation; it needs several panels, and {--animate=true} or a .gif \
                    or .html file"
            ),
            (Need::Text, _) if !has_text() => msg!("the figure has no text"),
            (Need::Pixels, _) if spec.is_physical() && !writes([Format::Png, Format::Gif]) => {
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

    /// Whether any of `boards` takes a search or a list, and is not settled by a theorem.
    fn searches(&self, boards: &Boards) -> bool {
        let is_settled =
            |entry: &Entry| entry.puzzle.classic().is_some() || entry.order().is_some();
        let needs = self.spec.figure.descriptor().needs;
        let asks =
            boards.are_solved() || matches!(needs, Needs::Cells | Needs::NoTiling | Needs::Verdict);
        asks && (self.spec.tilings != Tilings::First || !boards.list.iter().all(is_settled))
    }

    /// Why a figure of an argument leaves out a mark of `key`, or the legend, if it does.
    fn why_left_out(&self, key: Key, boards: &Boards) -> Option<Message> {
        boards.list.iter().find_map(|entry| {
            let cited = Cited::by(entry.argument.as_deref()?);
            if key == Key::Legend {
                let is_partial = cited.colors && entry.window != entry.puzzle.shape.window();
                return is_partial.then(|| {
                    msg!("it would count only the window, and the argument counts the whole board")
                });
            }
            let mut marks = self.spec.marks.iter().filter(|given| given.key == key);
            let value = &marks.find(|given| cited.is_obscured_by(&given.mark))?.source;
            Some(msg!(
                "`{value}` would change or hide the marks that the argument cites; \
                 point to the cells with {--note} instead",
                value
            ))
        })
    }

    /// Whether `index-from` and `origin` have something to do.
    fn names_cells(&self, result: Outcome<'_>) -> bool {
        let Outcome { panels, outputs, .. } = result;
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
            || outputs.iter().any(|output| spec.is_game(output.format))
            || self.fills_in(&["row", "col", "tr", "tc", "dr", "dc"])
            || self.writes_calls(result) && (spec.call.is_some() || !spec.beside.is_empty())
    }

    fn writes_calls(&self, Outcome { panels, outputs, .. }: Outcome<'_>) -> bool {
        let spec = self.spec;
        let is_played = outputs.iter().any(|output| output.format == Format::Html);
        // The alt text of a step names its call.
        let is_described = spec.each == Some(Each::Call) && spec.alt.is_none();
        spec.figure.descriptor().shows_calls
            || spec.beside.contains(&Pane::Stack)
            || spec.beside.contains(&Pane::Code) && spec.code.is_none()
            || is_described
            || panels.boards().has_recursion() && (is_played || self.fills_in(&["call"]))
    }

    fn shows_variable(&self) -> bool {
        let (spec, figure) = (self.spec, self.spec.figure.descriptor());
        let has_members = matches!(&spec.board, Some(BoardChoice::Members(all)) if all.len() > 1);
        let labels_orders = spec.is_sheet() && (spec.sizes.len() > 1 || has_members);
        // The centre tile of the induction has formulas only on its braces.
        let has_formulas = figure.shown_part_reads(spec, Key::QuadrantNames)
            || spec.braces && figure.reads(spec, Key::Braces);
        labels_orders && spec.subcaptions == Subcaptions::Auto
            || has_formulas && matches!(spec.form, None | Some(SideForm::Down | SideForm::Up))
            || figure.shows_calls && matches!(spec.form, Some(SideForm::Down | SideForm::Up))
    }
}
