//! Whether an option applies, and if not, why. [`Situation::objection`] alone decides that;
//! refusals, warnings, a manifest's defaults and `[[panel]]` tables all read its answer.

mod needs;
mod no_effect;

use std::cell::OnceCell;

use super::Boards;
use super::outputs::Output;
use super::panels::Panels;
use crate::base::error::{Error, Result};
use crate::base::keyword::Keyword;
use crate::base::message::{Argument, Message, and_list};
use crate::base::warning::{Warning, WarningKind};
use crate::figure::Needs;
use crate::spec::{Each, FigureKind, Group, Key, Settings, Spec, Tilings};
use crate::style::ColorBy;
use crate::text::Caption;
use crate::text::placeholder::{OF_EVENT, mentions};

/// Why an option does not apply.
pub(super) enum Objection {
    /// It cannot be honoured. That is an error if it was given, and it is never inherited.
    Refused(Error),
    /// It changes nothing, which earns a warning if it was given.
    Unused(Message),
    /// It is offered as a default, and was most likely meant for other figures. There is a note if
    /// the user could not guess that.
    MeantForOthers(Option<Message>),
}

/// What is known of a figure so far. Objections that rest on a later stage wait for it.
#[derive(Clone, Copy)]
pub(super) struct Situation<'a> {
    spec: &'a Spec,
    /// While it is open which keys are inherited, the figure's own; `spec` then has all the others.
    own: Option<&'a Settings>,
    /// Whether to raise [`Objection::MeantForOthers`].
    is_selective: bool,
    boards: Option<&'a Boards>,
    result: Option<Outcome<'a>>,
}

/// What a figure has come to.
#[derive(Clone, Copy)]
pub(super) struct Outcome<'a> {
    pub panels: &'a Panels,
    /// Every output of the job.
    pub outputs: &'a [Output],
    /// Whether the last picture, which is the fullest, has any text.
    pub has_text: &'a dyn Fn() -> bool,
    /// As the options or the theme say.
    pub color_by: ColorBy,
}

impl<'a> Situation<'a> {
    pub fn of(spec: &'a Spec) -> Self {
        Self { spec, own: None, is_selective: false, boards: None, result: None }
    }

    /// For a figure with the keys `own`, which is offered the other keys of `spec`.
    pub fn inheriting(spec: &'a Spec, own: &'a Settings, is_selective: bool) -> Self {
        Self { own: Some(own), is_selective, ..Self::of(spec) }
    }

    pub fn with_boards(self, boards: &'a Boards) -> Self {
        Self { boards: Some(boards), ..self }
    }

    pub fn with_outcome(self, result: Outcome<'a>) -> Self {
        Self { result: Some(result), ..self }
    }

    pub fn objection(&self, key: Key) -> Option<Objection> {
        let (spec, figure) = (self.spec, self.spec.figure.descriptor());
        let name = Key::Figure.set_to(spec.figure.word());
        if self.is_promised(key) && !figure.reads(spec, key) {
            let by_call = Spec { each: Some(Each::Call), ..Spec::default() };
            return Some(Objection::Refused(match key {
                Key::Each if figure.reads(&by_call, key) => {
                    error!(InvalidOption, "the steps of {name} are its calls", name;
                        hint: "use {--each=call}")
                }
                _ => error!(InvalidOption, "{key} does not go with {name}", key, name;
                    hint: "leave it out; it goes with {figures}", figures = figures_reading(key)),
            }));
        }
        let is_read = || figure.shown_part_reads(spec, key) || self.acts_beside_picture(key);
        if self.result.is_none() || is_read() {
            return key.needs.iter().find_map(|&need| self.lack(key, need));
        }
        let usual = Spec { figure: spec.figure, ..Spec::default() };
        Some(Objection::Unused(match spec.only_step() {
            Some(step) if figure.reads(&usual, key) => {
                msg!("step {step} of {name} shows nothing that it changes", step, name)
            }
            _ => msg!("it is for {figures}", figures = figure_options(key)),
        }))
    }

    /// The error of the first of `keys` that is refused.
    pub fn refuse(&self, keys: impl IntoIterator<Item = Key>) -> Result<()> {
        keys.into_iter().try_for_each(|key| match self.objection(key) {
            Some(Objection::Refused(error)) => Err(error.about([key])),
            _ => Ok(()),
        })
    }

    /// The warnings for those of `keys` that change nothing, and for placeholders with no value.
    pub fn warnings(&self, keys: impl Iterator<Item = Key>) -> Vec<Warning> {
        let warning = |key| match self.objection(key)? {
            Objection::Unused(why) => Some(unused(key, why)),
            _ => None,
        };
        let lacks_hole = |Outcome { panels, .. }: Outcome<'_>| {
            (0..panels.count()).any(|at| panels.place(at).hole().is_none())
        };
        let mentions_hole = self.captions().any(|text| mentions(text, &["row", "col"]));
        let prints_none = mentions_hole && self.result.is_some_and(lacks_hole);
        let of_placeholders = prints_none.then(|| {
            let message =
                msg!("{{row}} and {{col}} print `none`, since the board has no single hole");
            Warning::new(WarningKind::NoEffect, message)
        });
        keys.filter_map(warning).chain(of_placeholders).chain(self.lack_of_event()).collect()
    }

    /// The warning for a caption that tells of an event, under a panel that shows none.
    fn lack_of_event(&self) -> Option<Warning> {
        let (panels, asked) = (self.result?.panels, OnceCell::new());
        // Only the parser knows which braces are those of a formula.
        let note = |name: &str| {
            OF_EVENT.contains(&name).then(|| asked.get_or_init(|| name.to_owned()).clone())
        };
        self.captions().for_each(|text| drop(Caption::parse(text, &note)));
        let name = asked.get()?;
        (0..panels.count()).any(|at| panels.place(at).moment.is_none()).then(|| {
            let message = msg!(
                "{{{name}}} is printed as it is, since the figure shows no call; it is for \
                {--each=call} or {=tile}, on a 2^k × 2^k board",
                name
            );
            Warning::new(WarningKind::NoEffect, message)
        })
    }

    /// Whether `key` is the figure's own, or one that it inherits.
    pub fn is_in_force(&self, key: Key) -> bool {
        !self.is_offered(key) || !self.is_decided(key) && self.objection(key).is_none()
    }

    fn is_offered(&self, key: Key) -> bool {
        self.own.is_some_and(|own| own.get(key).is_none())
    }

    fn is_decided(&self, key: Key) -> bool {
        self.own.is_some_and(|own| own.decides(key))
    }

    /// Whether `key` asks for a picture of something that is not the usual.
    fn is_promised(&self, key: Key) -> bool {
        let spec = self.spec;
        match key {
            _ if self.is_offered(key) => key.is_in(&[Group::Promise]),
            Key::Board => spec.board.is_some(),
            Key::Pieces => !spec.pieces.is_plain_l() && spec.piece_list.is_some(),
            Key::Turns => !spec.pieces.is_plain_l(),
            Key::Tilings => spec.tilings != Tilings::First,
            Key::Window => spec.window.is_some(),
            Key::From => spec.from.is_some(),
            Key::Level => spec.level.is_some(),
            Key::ShowFaults => spec.show_faults,
            Key::Each => spec.each.is_some(),
            Key::Beside => !spec.beside.is_empty(),
            _ => key.is_in(&[Group::Promise]) && spec.is_given(key),
        }
    }

    /// Holes that a figure does not show still make panels, and fill placeholders.
    fn acts_beside_picture(&self, key: Key) -> bool {
        let makes_panels =
            |it: Outcome<'_>| it.panels.boards().count() > self.spec.sizes.len().max(1);
        key.is_in(&[Group::Holes])
            && self.spec.figure.descriptor().needs >= Needs::Board
            && (self.spec.from.is_some()
                || self.result.is_some_and(makes_panels)
                || self.fills_in_hole())
    }

    fn captions(&self) -> impl Iterator<Item = &String> {
        self.spec.caption.iter().chain(&self.spec.alt).chain(self.spec.subcaptions.texts())
    }

    fn fills_in_hole(&self) -> bool {
        self.fills_in(&["row", "col"])
    }

    /// Whether a caption or a path has a placeholder of one of these `names`.
    fn fills_in(&self, names: &[&str]) -> bool {
        self.captions().chain(&self.spec.outputs).any(|text| mentions(text, names))
    }
}

impl Settings {
    /// The defaults that apply to a figure with the keys `own`, and any notes on the others.
    /// `spec` is that figure with every default applied.
    pub fn applicable(&self, own: &Self, spec: &Spec) -> (Self, Vec<Message>) {
        let (situation, mut kept) = (Situation::inheriting(spec, own, true), self.clone());
        kept.list.retain(|default| !own.decides(default.key));
        let notes =
            kept.list.iter().filter_map(|default| match situation.objection(default.key)? {
                Objection::MeantForOthers(note) => note,
                _ => None,
            });
        let notes = notes.collect();
        kept.list.retain(|default| situation.is_in_force(default.key));
        (kept, notes)
    }
}

pub(crate) fn unused(key: Key, why: Message) -> Warning {
    let message = msg!("{key} has no effect here: {why}", key, why);
    Warning { key: Some(key.name), ..Warning::new(WarningKind::NoEffect, message) }
}

fn readers(key: Key) -> impl Iterator<Item = &'static str> {
    let reads = move |figure: &&FigureKind| figure.descriptor().reads(&Spec::default(), key);
    FigureKind::VARIANTS.iter().filter(reads).map(|figure| figure.word())
}

/// The figures that read `key`, as "tiling, board and worksheet".
fn figures_reading(key: Key) -> Argument {
    and_list(readers(key))
}

/// The same, as "--figure tiling, board and worksheet".
fn figure_options(key: Key) -> Argument {
    and_list(readers(key).enumerate().map(|(index, name)| match index {
        0 => msg!("{--figure={name}}", name),
        _ => msg!("{={name}}", name),
    }))
}
