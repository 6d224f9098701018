//! The events of the recursion, one on each line.

use std::io::Write;
use std::ops::RangeInclusive;

use super::{BAND_BYTES, END_TABULAR, ListingFormat, field, write_bands};
use crate::base::error::{Result, printable};
use crate::base::keyword::Keyword;
use crate::board::Naming;
use crate::text::tex;
use crate::tiling::{Action, CallFacts, CallText, Covering, Event, Trace};

/// The formats of a grid that suit a trace.
pub(crate) const FORMATS: [&str; 4] = ["text", "csv", "json", "tex"];

/// The events of one band, at some 64 bytes each.
const BAND_STEPS: u64 = BAND_BYTES as u64 / 64;

pub(crate) struct Table<'a> {
    pub tiling: &'a Covering,
    pub trace: Trace,
    pub naming: Naming,
    pub format: ListingFormat,
    pub call: &'a CallText,
    /// Whether a table in TeX has a column for the call, in place of one for each argument.
    pub writes_calls: bool,
}

/// What the lines of one call's events say of it, which is worked out once for all three.
#[derive(Default, Clone)]
struct CallLines {
    /// All that follows the word for the event.
    rest: String,
    /// In text, the line of `lay` names only the tile.
    tile: String,
}

impl Table<'_> {
    /// Prints the events of `runs`, in memory that does not follow their number. The caller
    /// flushes `out`.
    pub fn write(
        &self,
        runs: impl Iterator<Item = RangeInclusive<u64>>,
        out: &mut dyn Write,
    ) -> Result<()> {
        let (head, foot) = match self.format {
            ListingFormat::Csv => (format!("step,event,{}\n", CallFacts::NAMES.join(",")), ""),
            ListingFormat::Json => ("[".to_owned(), "\n]\n"),
            ListingFormat::Tex if self.writes_calls => {
                (tabular_head("rllr", &["call", "tile"]), END_TABULAR)
            }
            ListingFormat::Tex => (tabular_head("rlrrrrrrr", &CallFacts::NAMES), END_TABULAR),
            _ => (String::new(), ""),
        };
        out.write_all(head.as_bytes())?;
        let bands = runs.flat_map(|run| {
            let last = *run.end();
            run.step_by(BAND_STEPS as usize).map(move |at| at..=last.min(at + BAND_STEPS - 1))
        });
        write_bands(
            bands.enumerate(),
            &|(index, steps), text| self.print(steps, index, text),
            out,
        )?;
        Ok(out.write_all(foot.as_bytes())?)
    }

    /// Replaces `out` with the lines of `steps`, which are band number `band`.
    fn print(&self, steps: RangeInclusive<u64>, band: usize, out: &mut Vec<u8>) {
        let mut open = vec![CallLines::default(); self.trace.most_open() as usize];
        let mut digits = itoa::Buffer::new();
        out.clear();
        for event in self.trace.events(steps) {
            let depth = self.trace.depth(event.call) as usize;
            let lines = &mut open[depth];
            if event.action == Action::Enter || lines.rest.is_empty() {
                self.describe(event, lines);
            }
            let (before, between) = match self.format {
                ListingFormat::Csv => ("", ","),
                ListingFormat::Json if band == 0 && out.is_empty() => {
                    ("\n{\"step\":", ",\"event\":\"")
                }
                ListingFormat::Json => (",\n{\"step\":", ",\"event\":\""),
                ListingFormat::Tex => ("", " & "),
                _ => ("", ""),
            };
            let is_text = between.is_empty();
            if is_text {
                out.resize(out.len() + 2 * depth, b' ');
            } else {
                for part in [before, digits.format(event.step), between] {
                    out.extend_from_slice(part.as_bytes());
                }
            }
            let rest =
                if is_text && event.action == Action::Lay { &lines.tile } else { &lines.rest };
            out.extend_from_slice(Action::WORDS[event.action as usize].as_bytes());
            out.extend_from_slice(rest.as_bytes());
        }
    }

    fn describe(&self, Event { call, .. }: Event, lines: &mut CallLines) {
        let (tiling, format) = (self.tiling, self.format);
        let (mut number, mut digits) = (itoa::Buffer::new(), itoa::Buffer::new());
        let is_numbered = tiling.own_labels().is_none();
        let tile = match tiling.tile_of(call) {
            Some(tile) if is_numbered => number.format(tile.number).into(),
            Some(tile) => tiling.label(&tile),
            None => "".into(),
        };
        let numbers = CallFacts::numbers(self.trace.recursion, self.naming, call);
        let facts = CallFacts { numbers, tile };
        let tile = match format {
            ListingFormat::Json if call.order == 0 => "null".into(),
            _ if is_numbered || call.order == 0 => (&*facts.tile).into(),
            _ => field::encode(&facts.tile, format),
        };
        let rest = &mut lines.rest;
        rest.clear();
        match format {
            ListingFormat::Csv => {
                numbers.iter().for_each(|&it| rest.extend([",", digits.format(it)]));
                rest.extend([",", &tile, "\n"]);
            }
            ListingFormat::Json => {
                rest.push('"');
                for (name, number) in CallFacts::NAMES.into_iter().zip(numbers) {
                    rest.extend([",\"", name, "\":", digits.format(number)]);
                }
                let call = field::json_string(&self.call.plain(&facts));
                rest.extend([",\"tile\":", &tile, ",\"call\":", &call, "}"]);
            }
            ListingFormat::Tex => {
                if self.writes_calls {
                    let call = tex::any_line(&self.call.caption(&facts).paragraphs.concat());
                    rest.extend([" & ", &r"\quad".repeat(numbers[0] as usize), " ", &call]);
                } else {
                    numbers.iter().for_each(|&it| rest.extend([" & ", digits.format(it)]));
                }
                rest.extend([" & ", &tile, " \\\\\n"]);
            }
            _ => {
                rest.push(' ');
                self.call.push_plain(&facts, rest);
                if !is_numbered {
                    *rest = printable(rest);
                }
                rest.push('\n');
                lines.tile.clear();
                lines.tile.extend([" tile ", &tile, "\n"]);
            }
        }
    }
}

/// The start of a table whose `columns` hold the step, the event and then these `names`.
fn tabular_head(columns: &str, names: &[&str]) -> String {
    format!("\\begin{{tabular}}{{{columns}}}\nstep & event & {} \\\\\n\\hline\n", names.join(" & "))
}
