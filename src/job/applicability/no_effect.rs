//! Which options change nothing, once the panels and the outputs are known.

use super::{Outcome, Situation};
use crate::base::message::Message;
use crate::figure::part_count;
use crate::graphics::Format;
use crate::graphics::units::Unit;
use crate::job::outputs::Packing;
use crate::piece::Turns;
use crate::spec::{BoardChoice, Each, Key, Need, SideForm, Source, Subcaptions, Tilings};
use crate::tiling::Scheme;

impl Situation<'_> {
    pub(super) fn why_unused(&self, key: Key, need: Need, result: Outcome<'_>) -> Option<Message> {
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
                "there is no animation; it needs several panels, and {--animate=true} or a .gif \
                    or .html file"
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
