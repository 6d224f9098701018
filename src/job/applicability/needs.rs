//! What each [`Need`] of the table of options asks of options that are given or inherited.

use super::{Objection, Situation};
use crate::base::error::Error;
use crate::base::keyword::Keyword;
use crate::base::message::{Message, ToArgument};
use crate::board::Family;
use crate::figure::{Needs, part_count};
use crate::graphics::Format;
use crate::job::Boards;
use crate::job::entry::Entry;
use crate::spec::{BoardChoice, Each, Hole, Key, LabelBy, Need, Tilings};
use crate::style::ColorBy;
use crate::tiling::{Scheme, Visit};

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
            // Only an inherited `from` is refused, so nobody reads this message.
            (Need::Printout, Key::From) if self.is_offered(key) && self.is_decided(Key::Size) => {
                error!(InvalidOption, "the figure names a board of its own")
            }
            (Need::Printout, Key::ShowFaults) if spec.show_faults && !self.reads_tiling() => {
                error!(InvalidOption,
                    "{--show-faults=true} marks the faults of a tiling that was read";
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
                if spec.steps.is_some() && !self.has_series() && part_count(spec) == 1 =>
            {
                error!(InvalidOption,
                    "{--step} keeps one panel of a series, and there is no series";
                    hint: "add {--each=level}, {=quadrant}, {=tile} or {=call}")
            }
            (Need::Frames, _) if !self.is_offered(key) && spec.is_sheet() && spec.animate => {
                error!(InvalidOption, "a sheet cannot be animated";
                    hint: "choose {--sheet=true} or {--animate=true}")
            }
            (Need::Stack, Key::Each) if spec.each == Some(Each::Call) => {
                return self.lack_of_calls(msg!("{--each=call}"));
            }
            (Need::Stack, Key::Beside) if !spec.beside.is_empty() => match spec.each {
                Some(Each::Tile) if spec.numbering.scheme == Scheme::RowMajor => {
                    error!(InvalidOption,
                        "{--beside} needs a stack of calls, and tiles that are laid row by row \
                        follow none";
                        hint: "use {--each=call}, or {--numbering=preorder} or {=postorder}")
                }
                Some(Each::Tile | Each::Call) if self.has_series() => {
                    return self.lack_of_calls(msg!("{--beside}"));
                }
                _ if spec.figure.descriptor().shows_calls => {
                    error!(InvalidOption, "{--beside} goes with the steps of {name}",
                        name = Key::Figure.set_to(spec.figure.word()); hint: "use {--each=call}")
                }
                _ => error!(InvalidOption, "{--beside} goes with a series of calls or tiles";
                    hint: "add {--each=call} or {=tile}, on a 2^k × 2^k board"),
            },
            (Need::Recursion, _) => return self.refusal_without_recursion(key, self.boards?),
            _ => return None,
        })
    }

    /// The refusal of `subject`, which shows calls, if there is no stack of them.
    pub(in crate::job) fn lack_of_calls(&self, subject: Message) -> Option<Error> {
        if self.spec.numbering.scheme == Scheme::Level {
            return Some(error!(InvalidOption,
                "{subject} needs a stack of calls, and {--numbering=level} has none: it finishes \
                each level before the next", subject;
                hint: "use {--numbering=preorder} or {=postorder}, or draw {--each=level}";
                about: [Key::Numbering]));
        }
        let boards = self.boards.filter(|boards| boards.faults.count() == 0)?;
        let entry =
            boards.list.iter().find(|it| it.order().is_none() || it.puzzle.shape.is_big_l())?;
        let reason = match entry.puzzle.shape.is_rectangle() {
            true => self.why_not_recursive(entry),
            false => msg!("this board is not square"),
        };
        Some(error!(InvalidOption,
            "{subject} needs the stack of the divide-and-conquer recursion, and {reason}",
                subject, reason;
            hint: "take a 2^k × 2^k board with one hole; {--each=tile} alone draws any tiling \
                step by step"; about: Key::OF_BOARD))
    }

    fn refusal_without_recursion(&self, key: Key, boards: &Boards) -> Option<Error> {
        let (spec, numbering) = (self.spec, self.spec.numbering);
        let follows_calls = match key {
            Key::Visit => numbering.visit != Visit::READING_ORDER,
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
            (Key::Level, _) if spec.level.is_some() => key.to_argument(),
            (Key::LabelBy, _)
                if spec.label_by == LabelBy::Level
                    && spec.figure.descriptor().needs > Needs::Nothing =>
            {
                key.set_to("level")
            }
            _ => return None,
        };
        // A wrong tiling has no steps at all, which `check_boards` says more plainly.
        if boards.faults.count() > 0 && key != Key::Figure {
            return None;
        }
        let reason = self.why_not_recursive(boards.list.iter().find(|it| it.order().is_none())?);
        Some(error!(InvalidOption, "{option} needs the divide-and-conquer recursion, and {reason}",
                option, reason;
            hint: "{--each=tile} works on any tiling, and {--figure=blocks} shows the proof for \
                a rectangle"))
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
            (Need::Printout, Key::Layout) => !self.reads_tiling(),
            (Need::RoomForHole, _) if spec.pieces.is_plain_l() => {
                has(Key::Size)
                    && spec.sizes.iter().all(|&(rows, cols)| rows % 3 == 0 || cols % 3 == 0)
            }
            // An inherited hole was meant for the inherited pieces.
            (Need::RoomForHole, _) => has(Key::Pieces),
            (Need::Recursion, Key::Each) if spec.each == Some(Each::Tile) => false,
            (Need::Recursion, Key::LabelBy) if spec.label_by != LabelBy::Level => false,
            (Need::Recursion, Key::ColorBy)
                if !matches!(spec.color_by, Some(ColorBy::Level | ColorBy::Quadrant)) =>
            {
                false
            }
            (Need::Recursion, _) => {
                key != Key::Figure && !self.reads_tiling() && !self.looks_recursive()
            }
            (Need::Stack, _) => {
                let shows_calls = key == Key::Beside || spec.each == Some(Each::Call);
                shows_calls && spec.board.is_some()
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
}
