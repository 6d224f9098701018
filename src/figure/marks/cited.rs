//! The marks to which an argument refers, and which of the author's would change or hide them.

use super::Sign;
use super::fills::MAX_SHADES;
use crate::solve::why::{Argument, Coloring, DeadEnd};
use crate::spec::marks::Mark;

/// The kinds of mark that the sentences under a figure speak of.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Cited {
    /// Every cell has a colour, and the colours are counted.
    pub colors: bool,
    /// The colours are too many for shades, so each cell shows the number of its own.
    pub numbers: bool,
    frame: bool,
    cross: bool,
    letters: bool,
    dots_and_circles: bool,
}

impl Cited {
    pub fn by(argument: &Argument) -> Self {
        let none = Self::default();
        let most_colors = match argument {
            Argument::Area { .. } | Argument::Coloring(Coloring::Shaded { .. }) => 2,
            Argument::Coloring(Coloring::Unequal { pattern, .. }) => pattern.class_count(),
            Argument::Imbalance(it) => {
                it.patterns.iter().map(|it| it.class_count()).fold(0, u32::max)
            }
            Argument::Unreachable(_) => return Self { cross: true, ..none },
            Argument::Part(_) => return Self { frame: true, ..none },
            Argument::Crowd { .. } => return Self { dots_and_circles: true, ..none },
            Argument::Forced(cases) => {
                let crosses = cases.iter().filter(|it| matches!(it.end, DeadEnd::Cell(_))).count();
                return Self {
                    letters: true,
                    cross: crosses > 0,
                    frame: crosses < cases.len(),
                    ..none
                };
            }
            Argument::Surplus { .. } | Argument::NoRoom(_) | Argument::Exhaustive => return none,
        };
        // One shade is kept for the cells under typed tiles.
        Self { colors: true, numbers: most_colors as usize >= MAX_SHADES, ..none }
    }

    /// Whether a reader could take `mark` for one that is cited, or lose sight of one under it.
    pub fn is_obscured_by(self, mark: &Mark) -> bool {
        match mark {
            Mark::Shade(..) | Mark::Pattern(..) | Mark::Focus(_) => self.colors,
            Mark::Box(..) => self.frame,
            Mark::Sign(..) if self.numbers => true,
            Mark::Sign(_, Sign::Cross) => self.cross,
            Mark::Sign(_, Sign::Dot | Sign::Circle) => self.dots_and_circles,
            Mark::Sign(_, Sign::Text(text)) => {
                self.letters && text.trim_matches('$').chars().all(|it| it.is_ascii_uppercase())
            }
            Mark::Ellipsis(_) => self != Self::default(),
            Mark::Note(..) | Mark::Side(..) | Mark::Tick(..) => false,
            Mark::Line(_) | Mark::Arrow(_) | Mark::Cut(_) => false,
        }
    }
}
