//! Sheets of mixed panels: each `[[panel]]` table is resolved as a figure of its own.

use std::sync::Arc;

use super::applicability::{Outcome, Situation, unused};
use super::outputs::require_one_sheet;
use super::panels::Panels;
use super::{figure_of, last_board};
use crate::base::error::Result;
use crate::base::warning::Warning;
use crate::figure::{PanelStyle, Resources};
use crate::spec::{FigureKind, Group, Key, PanelSpec, Spec, Subcaptions};
use crate::text::placeholder::has_placeholder;

/// What the sheet of `spec` is drawn with, the panels of its tables, and the warnings about keys
/// that change none of them.
pub(super) fn sheet_of(spec: &Spec) -> Result<(Resources, Panels, Vec<Warning>)> {
    // Only placeholders in a path can spread the panels over several sheets.
    if !spec.outputs.iter().any(|path| has_placeholder(path)) {
        require_one_sheet(spec, spec.panels.len() as u64)?;
    }
    // The sheet itself draws nothing but text.
    let mut frame = Spec { figure: FigureKind::default(), sheet: true, ..spec.clone() };
    (frame.each, frame.level, frame.steps, frame.show_faults) = (None, None, None, false);
    frame.beside.clear();
    frame.marks = Default::default();
    Situation::of(&frame).refuse([Key::Animate])?;
    let sheet = Resources::new(&frame)?;
    let inherited = Spec {
        panels: Vec::new(),
        given: Vec::new(),
        outputs: Vec::new(),
        sheet: true,
        caption: None,
        alt: None,
        subcaptions: Subcaptions::Auto,
        ..spec.clone()
    };
    let (mut groups, mut warnings, mut unread) = (Vec::new(), Vec::new(), spec.given.clone());
    unread.retain(|key| !key.is_in(&[Group::Sheet, Group::SheetText]));
    for (number, panel) in (1..).zip(&spec.panels) {
        let resolved = resolve(inherited.clone(), panel, &sheet);
        let ((resources, panels), declined) = resolved.map_err(|error| panel.table.blame(error))?;
        let color_by = resources.look.color_by;
        let outcome = Outcome { panels: &panels, outputs: &[], has_text: &|| true, color_by };
        let situation = Situation::of(&resources.spec).with_outcome(outcome);
        for warning in situation.warnings(resources.spec.given.iter().copied()) {
            let message = msg!("panel {number}: {remark}", number, remark = warning.message);
            warnings.push(Warning::new(warning.kind, message));
        }
        unread.retain(|&key| {
            declined.contains(&key)
                || panel.table.decides(key)
                || situation.objection(key).is_some()
        });
        groups.push((panels, Arc::new(PanelStyle { resources, table: panel.table.clone() })));
    }
    warnings.extend(unread.into_iter().map(|key| unused(key, msg!("no panel uses it"))));
    Ok((sheet, Panels::joined(groups), warnings))
}

/// The figure of `panel`, and the keys of `spec` that it does not inherit.
///
/// A panel takes every key of its sheet that it can honour. If it cannot be drawn with them all,
/// it takes those that a figure would take from a manifest's defaults.
fn resolve(
    mut spec: Spec,
    panel: &PanelSpec,
    sheet: &Resources,
) -> Result<((Resources, Panels), Vec<Key>)> {
    if panel.own.is_given(Key::Theme) {
        // Another theme draws on the sheet's paper, and keeps its ink visible there.
        spec.background = Some(sheet.look.background);
    }
    panel.table.apply_over(&mut spec, &panel.folder)?;
    let [refused, unsuited] = [false, true].map(|is_selective| {
        let situation = Situation::inheriting(&spec, &panel.table, is_selective);
        let is_declined = |&key: &Key| !panel.table.decides(key) && !situation.is_in_force(key);
        Key::all().filter(is_declined).collect::<Vec<Key>>()
    });
    let without = |keys: &[Key]| {
        let mut spec = spec.clone();
        keys.iter().for_each(|&key| spec.forget(key));
        spec.validate().and_then(|()| figure_of(&spec))
    };
    // Some boards are solved, and some colourings are refused, only when they are shown.
    let is_drawable = |(resources, panels): &(Resources, Panels)| {
        refused == unsuited || last_board(resources, panels).is_ok()
    };
    match without(&refused) {
        Ok(figure) if is_drawable(&figure) => Ok((figure, refused)),
        _ => Ok((without(&unsuited)?, unsuited)),
    }
}
