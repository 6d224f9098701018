//! The playground's edits of a figure's options.

use serde::{Deserialize, Serialize};
use tromino::{Cell, EditedBoard, Editor, Result, Spec, Tool};

type Options = Vec<(String, Vec<String>)>;

/// The options to edit, in their order, and what to do with them.
#[derive(Deserialize, Default, Clone)]
#[serde(default, deny_unknown_fields)]
pub struct Editing {
    options: Options,
    /// The holes in the picture on show.
    holes: Vec<(u32, u32)>,
    action: Action,
}

#[derive(Deserialize, Default, Clone)]
#[serde(rename_all = "lowercase")]
enum Action {
    #[default]
    Describe,
    Name {
        cell: (u32, u32),
        rows: u32,
    },
    Set(Options),
    Stroke {
        tool: Tool,
        cells: Vec<(i64, i64)>,
        ink: String,
    },
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Outcome {
    Board(Option<EditedBoard>),
    Name(String),
    Edited { options: Options, shift: (i64, i64) },
}

impl Editing {
    /// `inputs` holds the printout and the panels.
    pub fn run(self, inputs: Spec) -> Result<Outcome> {
        let cell_at = |(row, col)| Cell::new(row, col);
        let holes = self.holes.into_iter().map(cell_at).collect();
        let mut editor = Editor::new(self.options, inputs, holes);
        let shift = match self.action {
            Action::Describe => return editor.board().map(Outcome::Board),
            Action::Name { cell, rows } => {
                return editor.name(cell_at(cell), rows).map(Outcome::Name);
            }
            Action::Stroke { tool, cells, ink } => editor.stroke(tool, &cells, &ink)?,
            Action::Set(changes) => {
                editor.set(changes);
                (0, 0)
            }
        };
        Ok(Outcome::Edited { options: editor.into_options(), shift })
    }
}
