//! Figures: from panels to a laid-out scene.
//!
//! `kinds/` has a file for each figure. They draw on `board/` and `marks/`, take their phrases from
//! `words/`, and may have `panes/` beside them. `page/` sizes, arranges and captions what they have drawn.

mod board;
mod descriptor;
mod fragment;
mod kinds;
mod layout;
mod marks;
mod moment;
mod page;
mod panel;
mod panes;
mod resources;
mod steps;
mod words;

pub(crate) use self::board::{BadCells, Progress};
pub(crate) use self::descriptor::Needs;
pub(crate) use self::kinds::part_count;
pub(crate) use self::marks::Cited;
pub(crate) use self::moment::Moment;
pub(crate) use self::page::sizing::BoardSizes;
pub(crate) use self::page::subcaption::mismatch as subcaption_mismatch;
pub(crate) use self::page::{Fit, Page, Picture};
use self::panel::Part;
pub(crate) use self::panel::{Panel, PanelPlace};
pub(crate) use self::resources::{PanelStyle, Resources};
pub(crate) use self::steps::last_step;
pub(crate) use self::words::describe::description;
