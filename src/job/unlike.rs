//! Sheets of unlike panels: each `[[panel]]` table is resolved as a figure of its own.

use std::sync::Arc;

use super::idle::Situation;
use super::panels::Panels;
use super::{figure_of, rules};
use crate::base::error::Result;
use crate::figure::{OwnLook, Resources};
use crate::spec::{FigureKind, PanelSpec, SHEET_KEYS, Spec, Subcaptions, Tilings};

/// What the sheet of `spec` is drawn with, the panels of its tables, and the warnings about keys
/// that change none of them.
pub(super) fn sheet_of(spec: &Spec) -> Result<(Resources, Panels, Vec<String>)> {
    // The sheet itself draws nothing but text.
    let mut frame = Spec { figure: FigureKind::Tiling, sheet: true, ..spec.clone() };
    (frame.each, frame.level, frame.step, frame.show_faults) = (None, None, None, false);
    frame.marks = Default::default();
    rules::check_options(&frame)?;
    let sheet = Resources::new(&frame)?;
    let (mut groups, mut warnings) = (Vec::new(), Vec::new());
    let is_picture_key = |key: &&str| !SHEET_KEYS.contains(key) && !TEXT_KEYS.contains(key);
    let mut unused: Vec<&str> = spec.given.iter().copied().filter(is_picture_key).collect();
    for (number, panel) in (1..).zip(&spec.panels) {
        let (resources, panels) = resolve(spec, panel, &sheet).map_err(|e| panel.table.blame(e))?;
        let situation =
            Situation { spec: &resources.spec, panels: &panels, outputs: &[], has_text: &|| true };
        warnings.extend(
            situation.warnings().iter().map(|warning| format!("panel {number}: {warning}")),
        );
        unused.retain(|key| panel.table.settings.decides(key) || situation.why_idle(key).is_some());
        groups.push((panels, Arc::new(OwnLook { resources, table: panel.table.clone() })));
    }
    warnings
        .extend(unused.iter().map(|key| format!("--{key} has no effect here: no panel uses it")));
    Ok((sheet, Panels::joined(groups), warnings))
}

/// The keys whose text belongs to the sheet, and which a panel therefore does not inherit.
const TEXT_KEYS: &[&str] =
    &["panel", "caption", "alt", "subcaption", "lang", "font", "theme", "variable"];

fn resolve(spec: &Spec, panel: &PanelSpec, sheet: &Resources) -> Result<(Resources, Panels)> {
    let mut own = Spec {
        panels: Vec::new(),
        given: Vec::new(),
        outputs: Vec::new(),
        sheet: true,
        caption: None,
        alt: None,
        subcaptions: Subcaptions::Auto,
        ..spec.clone()
    };
    if panel.own.is_given("theme") {
        // Another theme draws on the sheet's paper, and keeps its ink visible there.
        own.background = Some(sheet.look.background);
    }
    panel.table.settings.apply_over(&mut own, &panel.folder)?;
    drop_what_does_not_fit(&mut own);
    own.validate()?;
    figure_of(&own)
}

/// Forgets the inherited keys that the panel's figure would refuse.
fn drop_what_does_not_fit(spec: &mut Spec) {
    let inherited = spec.clone();
    let is_unread = |key: &str| {
        !inherited.is_given(key) && !inherited.figure.descriptor().reads(&inherited, key)
    };
    spec.window.take_if(|_| is_unread("window"));
    spec.board.take_if(|_| is_unread("board"));
    spec.level.take_if(|_| is_unread("level"));
    spec.each.take_if(|_| is_unread("each"));
    let names_own_board = ["order", "size", "board"].iter().any(|key| inherited.is_given(key));
    spec.from.take_if(|_| is_unread("from") || names_own_board && !inherited.is_given("from"));
    spec.show_faults &=
        !is_unread("show-faults") && (spec.from.is_some() || inherited.is_given("show-faults"));
    if is_unread("tilings") {
        spec.tilings = Tilings::First;
    }
    if is_unread("pieces") {
        (spec.piece_list, spec.turns, spec.pieces) = Default::default();
    }
    let has_steps = spec.each.is_some() || crate::figure::part_count(spec) > 1;
    spec.step.take_if(|_| !has_steps && !inherited.is_given("step"));
}
