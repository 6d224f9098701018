//! What a [`Spec`] gives besides pictures: tilings, counts and verdicts.

use super::Solution;
use crate::base::error::Result;
use crate::import::{self, Demands, Report};
use crate::job::{self, Boards};
use crate::spec::{Source, Spec};

impl Spec {
    /// The tilings that `tromino grid` would print, each made when it is asked for.
    ///
    /// ```
    /// let spec = tromino::Spec::new().order(1).hole(0, 1);
    /// let solution = spec.solve()?.next().unwrap()?;
    /// assert_eq!(solution.grid()?, [[Some(1), Some(0)], [Some(1), Some(1)]]);
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn solve(&self) -> Result<impl Iterator<Item = Result<Solution>> + Send + use<>> {
        let boards = Boards::new(self)?;
        Ok((0..boards.count()).map(move |index| {
            boards.tiling(index).map(|(covering, window)| Solution { covering, window })
        }))
    }

    /// The number of tilings of each board, in decimal digits, since it outgrows any integer type.
    /// As in `tromino count`, there is no default hole.
    ///
    /// ```
    /// assert_eq!(tromino::Spec::new().size(6, 6).count()?, ["162"]);
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn count(&self) -> Result<Vec<String>> {
        let boards = Boards::for_counting(self)?;
        let mut counts = boards.counts(self);
        (0..boards.count()).map(|index| Ok(counts.get(index, &self.monitor)?.to_string())).collect()
    }

    /// Judges the tiling of [`Self::printout`], [`Self::matrix`] or the `from` key, as `tromino
    /// check` does: the board, holes and pieces of this spec are demands on it.
    ///
    /// ```
    /// let spec = tromino::Spec::new().printout("1 0\n1 1");
    /// assert!(spec.check()?.is_valid());
    /// assert!(!spec.hole(0, 0).check()?.is_valid());
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn check(&self) -> Result<Report> {
        self.report(false)
    }

    /// Like [`Self::check`], and each tile must have a label of its own.
    pub fn check_strictly(&self) -> Result<Report> {
        self.report(true)
    }

    /// A spec for each board of the printout, which checks or draws that board alone, as with
    /// `tromino check --boards all`. A board that cannot be read is an error in its place.
    ///
    /// ```
    /// let spec = tromino::Spec::new().printout("Case 1\n1 1\n1 1\nCase 2\n0 1\n1 1");
    /// let boards = spec.each_board()?.into_iter().map(|board| Ok(board?.check()?.is_valid()));
    /// assert_eq!(boards.collect::<tromino::Result<Vec<_>>>()?, [false, true]);
    /// # Ok::<(), tromino::Error>(())
    /// ```
    pub fn each_board(&self) -> Result<Vec<Result<Self>>> {
        self.validate()?;
        let demands = job::demands(self)?;
        let boards = match &self.from {
            Some(Source::File(path)) => import::read_boards(import::load_file(path)?, &demands)
                .map_err(|error| error.in_file(path.display()))?,
            Some(Source::Bytes(_, bytes)) => import::read_boards(&bytes[..], &demands)?,
            _ => return Ok(vec![Ok(self.clone())]),
        };
        Ok(boards.into_iter().map(|board| Ok(self.clone().matrix(board?))).collect())
    }

    fn report(&self, strict: bool) -> Result<Report> {
        self.validate()?;
        let demands = Demands { strict, ..job::demands(self)? };
        match &self.from {
            Some(Source::File(path)) => import::read_file(path, &demands),
            Some(Source::Bytes(_, bytes)) => import::read(&bytes[..], &demands),
            Some(Source::Matrix(matrix)) => matrix.judge(&demands),
            Some(Source::Tiling(_)) | None => {
                bail!(InvalidOption, "there is no printed tiling to check";
                hint: "give the spec a printout, a matrix or {--from}")
            }
        }
    }
}
