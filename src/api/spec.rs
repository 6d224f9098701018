//! The library's way to fill a [`Spec`].

use std::io::Write;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use super::declaration::Declaration;
use super::{Board, Drawing, Tiling};
use crate::base::error::Result;
use crate::base::monitor::Monitor;
use crate::graphics::Format;
use crate::import::Matrix;
use crate::job::Job;
use crate::spec::{
    Arity, CodeSource, Hole, Key, Settings, Snippet, Source, Spec, ThemeChoice, values,
};
use crate::style::Theme;

impl Spec {
    /// The default figure: the 8 × 8 board, tiled around its top-left cell.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads TOML whose keys are the long options of `tromino draw`.
    ///
    /// The text may name any file that the process can read, relative to the working directory.
    ///
    /// ```
    /// let spec = tromino::Spec::from_toml("order = 2\nhole = [0, 1]\naxes = true")?;
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Self> {
        let mut spec = Self::new();
        Snippet::new(None, text, 1).settings()?.apply(&mut spec, Path::new(""))?;
        Ok(spec)
    }

    /// Sets the long option `key`, without its dashes, to `value` as the command line takes it.
    ///
    /// A switch takes `true` or `false`. A later value replaces an earlier one, but `subcaption`
    /// texts add up, one for each panel, and so do marks and `names`, until `none` drops those of its key.
    ///
    /// ```
    /// let spec = tromino::Spec::new().set("each", "level")?.set("sheet", "true")?;
    /// assert!(spec.set("width", "wide").is_err());
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn set(self, key: &str, value: &str) -> Result<Self> {
        let mut items = match Key::find(key)? {
            Key::Subcaption if !values::is_mode(value) => self.subcaptions.texts().to_vec(),
            Key::Names if values::unless_none(value).is_some() => self.names.clone(),
            key => self.marks.sources(key),
        };
        items.push(value.to_owned());
        self.set_all(key, items)
    }

    /// Sets `key` as if its flag were given once for each of `items`, or as a list in TOML does.
    ///
    /// ```
    /// let names = ["$A_{1,1}$", "B", "C", "D"];
    /// let spec = tromino::Spec::new().set("figure", "split")?.set_all("quadrant-names", names)?;
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn set_all(
        mut self,
        key: &str,
        items: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self> {
        let key = Key::find(key)?;
        let items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
        let takes_one = matches!(key.arity, Arity::Switch | Arity::One);
        if items.is_empty() || takes_one && items.len() > 1 {
            let hint = if takes_one { msg!("give exactly one") } else { msg!("give one or more") };
            let error = error!(
                InvalidOption,
                "`{key}` cannot have {count} values",
                key = key.noun(),
                count = items.len()
            );
            return Err(error.with_hint(hint));
        }
        Settings::of([(key, items)]).apply(&mut self, Path::new(""))?;
        Ok(self)
    }

    /// A board of side 2^`order`. An order above 31 is an error when the figure is drawn.
    #[must_use]
    pub fn order(mut self, order: u32) -> Self {
        let side = 1u32.checked_shl(order);
        self.set_sizes(side.map(|side| (side, side)).into_iter().collect());
        self.bad_order = side.is_none().then_some(order);
        self
    }

    /// A board of `rows` × `cols` cells.
    #[must_use]
    pub fn size(mut self, rows: u32, cols: u32) -> Self {
        self.set_sizes(vec![(rows, cols)]);
        self
    }

    /// The special cell, as `--hole` names it: from 0 and from the top left, unless `index-from`
    /// or `origin` is set. From the bottom left the pair is X, Y; [`Self::board`] never changes.
    #[must_use]
    pub fn hole(mut self, row: u32, col: u32) -> Self {
        self.set_holes(vec![Hole::At(row.into(), col.into())]);
        self
    }

    /// The size and the hole of `board`, however cells are named in the figure.
    #[must_use]
    pub fn board(mut self, board: Board) -> Self {
        self.set_sizes(vec![(board.rows(), board.cols())]);
        self.exact_board = Some(board.0);
        self.set_naming(self.naming);
        self
    }

    /// Draws `tiling` instead of solving a board.
    #[must_use]
    pub fn tiling(mut self, tiling: Tiling) -> Self {
        self.from = Some(Source::Tiling(tiling.covering));
        self
    }

    /// Draws the tiling that a program printed, as `--from` does.
    ///
    /// A size or hole of this spec is then a demand on it, and a hole settles which of four
    /// touching 0s is meant. With `show-faults`, a wrong tiling is drawn with its bad cells marked.
    ///
    /// ```
    /// let spec = tromino::Spec::new().printout("0 0\n0 0\n");
    /// assert!(spec.render(tromino::Format::Svg).is_err());
    /// assert!(spec.hole(0, 1).render(tromino::Format::Svg).is_ok());
    /// ```
    #[must_use]
    pub fn printout(mut self, text: impl Into<Vec<u8>>) -> Self {
        self.from = Some(Source::Bytes(msg!("the printout"), text.into().into()));
        self
    }

    /// Like [`Self::printout`], for labels that are in memory, so that nothing is guessed of
    /// their layout.
    #[must_use]
    pub fn matrix(mut self, matrix: Matrix) -> Self {
        self.from = Some(Source::Matrix(matrix));
        self
    }

    /// Tells `watcher`, from any thread, what fraction of the solving, listing or counting is done.
    /// If it breaks, the work ends with [`ErrorKind::Cancelled`](crate::ErrorKind).
    #[must_use]
    pub fn on_progress(
        mut self,
        watcher: impl Fn(f64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        self.monitor = Monitor::new(watcher);
        self
    }

    /// The look of the figure.
    #[must_use]
    pub fn theme(mut self, theme: Theme) -> Self {
        self.theme = Some(ThemeChoice::Loaded(theme));
        self
    }

    /// The contents of a TrueType or OpenType file, to use first, as `--font` does with a path.
    #[must_use]
    pub fn font(mut self, bytes: impl Into<Arc<[u8]>>) -> Self {
        (self.font, self.font_bytes) = (None, Some(bytes.into()));
        self
    }

    /// The listing for the code pane, as `--code` gives it with a path.
    #[must_use]
    pub fn code(mut self, listing: &str) -> Self {
        self.code = Some(CodeSource::Text(listing.into()));
        self
    }

    /// A caption below the figure. It may hold placeholders and `$...$` mathematics.
    #[must_use]
    pub fn caption(mut self, caption: impl Into<String>) -> Self {
        self.caption = Some(caption.into());
        self
    }

    /// Draws the figure into `out`. Several panels need a sheet, an animation or a PDF.
    ///
    /// Nothing is written unless the whole spec is sound. `output` and `format` keys are for
    /// the command, and play no part here.
    pub fn write(&self, format: Format, out: impl Write) -> Result<()> {
        self.draw()?.write(format, out)
    }

    /// The bytes that [`Self::write`] gives.
    pub fn render(&self, format: Format) -> Result<Vec<u8>> {
        self.draw()?.render(format)
    }

    /// Reads the spec's files and checks its options together, ready to draw in any format.
    pub fn draw(&self) -> Result<Drawing> {
        Drawing::new(Declaration { spec: self.clone(), ..Declaration::default() })
    }

    /// The value of `each` that turns a figure of one picture into steps, if it has none and one
    /// fits. For Typst's `steps` and LaTeX's `\trominosteps` alone.
    #[doc(hidden)]
    pub fn each_for_steps(&self) -> Option<&'static str> {
        let is_series = |spec: &Self| Job::new(spec).is_ok_and(|job| job.panel_count() > 1);
        if self.each.is_some() || is_series(self) {
            return None;
        }
        let fits = |each: &&str| self.clone().set("each", each).is_ok_and(|it| is_series(&it));
        ["level", "tile", "call"].into_iter().find(fits)
    }
}
