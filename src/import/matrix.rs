//! A grid of labels that a program holds in memory.

use std::sync::Arc;

use super::draft::Draft;
use super::grid::{Grid, require_room};
use super::label::{Label, Vocabulary};
use super::{Demands, Report, verdict};
use crate::base::error::Result;

/// The labels of a board's cells, row by row from the top. Cloning is cheap.
///
/// `None` stands where the board has no cell. A hole has a mark of its own, such as 0.
#[derive(Debug, Clone)]
pub struct Matrix(Arc<Draft>);

impl Matrix {
    /// Numbers in reading order, `cols` to a row.
    pub fn of_numbers(cols: usize, cells: impl IntoIterator<Item = Option<i64>>) -> Result<Self> {
        let (mut labels, mut words) = (Vec::new(), Vocabulary::default());
        for cell in cells {
            labels.push(cell.map_or(Label::ABSENT, |number| words.number(number)));
            require_room(labels.len())?;
        }
        if !labels.len().is_multiple_of(cols) {
            bail!(
                Unreadable,
                "rows of {cols} cannot be made of {count} {count:cell|cells}",
                cols,
                count = labels.len()
            );
        }
        Ok(Self::new(Grid { cols, labels }, words))
    }

    /// Rows of any labels. The rows must be equally long.
    pub fn of_labels<Row, Text>(rows: impl IntoIterator<Item = Row>) -> Result<Self>
    where
        Row: IntoIterator<Item = Option<Text>>,
        Text: AsRef<str>,
    {
        let (mut grid, mut words) = (Grid::default(), Vocabulary::default());
        for row in rows {
            grid.push_row(row.into_iter().map(|cell| match cell {
                Some(text) => words.label(text.as_ref().trim()),
                None => Label::ABSENT,
            }))?;
        }
        Ok(Self::new(grid, words))
    }

    fn new(grid: Grid, words: Vocabulary) -> Self {
        Self::of_draft(Draft::new(grid, Arc::new(words)))
    }

    pub(super) fn of_draft(draft: Draft) -> Self {
        Self(Arc::new(draft))
    }

    pub(crate) fn judge(&self, demands: &Demands) -> Result<Report> {
        self.clone().into_report(demands)
    }

    pub(crate) fn into_report(self, demands: &Demands) -> Result<Report> {
        verdict::judge(Arc::unwrap_or_clone(self.0), demands)
    }
}
