//! Dropping the options that an edit has outdated.

use super::Editor;
use crate::base::error::Result;
use crate::job::applicability::Situation;
use crate::job::entry::Entry;
use crate::job::{Boards, rules};
use crate::spec::marks::Term;
use crate::spec::{Each, FigureKind, Key, Section, Spec};
use crate::style::ColorBy;

/// These say what the board is. They are the user's work, so an edit never drops them.
fn describes_board(key: Key) -> bool {
    matches!(key, Key::Hole | Key::Pieces | Key::Turns) || Key::OF_BOARD.contains(&key)
}

impl Editor {
    /// Drops what no longer applies, now that `keys` have changed since `before`. If one of those
    /// is itself refused, it stays, and drawing says why.
    pub(super) fn fit(&mut self, before: &Self, keys: &[Key]) -> Result<()> {
        let changes_board = keys.iter().copied().any(describes_board);
        let changes_figure = keys.contains(&Key::Figure);
        let shapes_others = |key: &Key| matches!(key, Key::Tilings | Key::Each | Key::Beside);
        if !changes_board && !changes_figure && !keys.iter().any(shapes_others) {
            return Ok(());
        }
        // The place of a tiling, and a step, mean something else on another board or figure.
        if changes_board || changes_figure {
            let is_outdated = |key| key == Key::Tilings && changes_board || key == Key::Step;
            let moves_hole = keys == [Key::Hole] && self.spec().is_ok_and(has_recursion);
            self.retain(|key| {
                keys.contains(&key) || !is_outdated(key) || key == Key::Step && moves_hole
            });
        }
        // An argument was about the old board.
        if changes_board && !changes_figure && self.spec()?.figure == FigureKind::Why {
            self.put(Key::Figure, Vec::new());
        }
        let may_change_figure = (changes_board || keys.contains(&Key::Tilings)) && !changes_figure;
        let is_free = |key: Key| match key {
            Key::Figure => may_change_figure,
            _ => !keys.contains(&key) && !describes_board(key),
        };
        let (spec, boards) = loop {
            let spec = self.spec()?;
            let boards = Boards::unsearched(&spec)?;
            let blamed = refused_keys(&spec, &boards);
            let last_resort = (!blamed.is_empty()).then_some(Key::Figure);
            match blamed.into_iter().chain(last_resort).find(|&key| is_free(key) && self.has(key)) {
                Some(key) => self.put(key, Vec::new()),
                None => break (spec, boards),
            }
        };
        let has_calls =
            boards.has_recursion() && matches!(spec.each, Some(Each::Tile | Each::Call));
        self.rewrite_marks(&spec, |given| {
            given.with_terms(|term, word| match term {
                Term::OfStep(_) if !has_calls => None,
                Term::Levels(_) if !boards.has_recursion() => None,
                _ => Some(word),
            })
        });
        let ends_series = before.has(Key::Each) && spec.each.is_none();
        let figure = spec.figure.descriptor();
        let is_unused = |key: Key| {
            let is_of_figure = matches!(key.section, Section::Figure | Section::Calls);
            (is_of_figure || changes_figure) && !figure.reads(&spec, key)
                || key.section == Section::Panels && ends_series && !spec.has_several_boards()
        };
        self.retain(|key| !is_free(key) || !is_unused(key));
        Ok(())
    }
}

fn has_recursion(spec: Spec) -> bool {
    Boards::unsearched(&spec).is_ok_and(|boards| boards.has_recursion())
}

/// The options that keep `spec` from being drawn on `boards`.
fn refused_keys(spec: &Spec, boards: &Boards) -> Vec<Key> {
    let situation = Situation::of(spec).with_boards(boards);
    let mut keys: Vec<Key> = Key::all().filter(|&key| situation.refuse([key]).is_err()).collect();
    if matches!(spec.color_by, Some(ColorBy::Level | ColorBy::Quadrant)) && !boards.has_recursion()
    {
        keys.push(Key::ColorBy);
    }
    let is_halvable = |entry: &Entry| entry.puzzle.shape.order() > Some(0);
    if spec.figure == FigureKind::Split && !boards.list.iter().all(is_halvable) {
        keys.push(Key::Figure);
    }
    if let Err(error) = rules::check_depth(spec).and_then(|()| rules::check_boards(spec, boards)) {
        keys.extend(error.keys().iter().filter_map(|name| Key::find(name).ok()));
    }
    keys
}
