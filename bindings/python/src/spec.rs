//! What to draw, check, list or count.

use pyo3::prelude::*;
use pyo3::types::PyDict;
use tromino::{Block, Cell, Wording};

use crate::drawing::Drawing;
use crate::reader::Reader;
use crate::{matrix, options, work};

type Grid = Vec<Vec<Option<i64>>>;
type Fields = (u64, &'static str, u32, u32, u32, u32, u32, u32, Option<String>, String);

#[pyclass(frozen, module = "tromino._native")]
pub struct Spec(tromino::Spec, Reader);

impl Spec {
    fn run<T: Send + 'static>(
        &self,
        py: Python<'_>,
        task: impl FnOnce(tromino::Spec) -> tromino::Result<T> + Send + 'static,
    ) -> PyResult<T> {
        let spec = self.0.clone();
        work::run(py, self.1, move |stop| task(stop.watch(spec)))
    }
}

#[pymethods]
impl Spec {
    #[new]
    fn new(options: &Bound<'_, PyDict>, lang: &str) -> PyResult<Self> {
        let reader = Reader::new(Wording::Python, Some(lang));
        let spec = Block::from_pairs(options::pairs(options)?).spec();
        Ok(Self(spec.map_err(|error| reader.exception(error))?, reader))
    }

    #[getter]
    fn lang(&self) -> &'static str {
        self.1.lang()
    }

    fn with_option(&self, key: &str, value: &str) -> PyResult<Self> {
        let spec = self.0.clone().set(key, value);
        Ok(Self(spec.map_err(|error| self.1.exception(error))?, self.1))
    }

    fn with_font(&self, font: &[u8]) -> Self {
        Self(self.0.clone().font(font), self.1)
    }

    fn with_code(&self, listing: &str) -> Self {
        Self(self.0.clone().code(listing), self.1)
    }

    fn with_printout(&self, text: &[u8]) -> Self {
        Self(self.0.clone().printout(text), self.1)
    }

    fn with_rows(&self, rows: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(self.0.clone().matrix(matrix::of_rows(rows, self.1)?), self.1))
    }

    /// `None` unless every item is an integer, a whole float or NaN.
    fn with_array(
        &self,
        py: Python<'_>,
        bytes: &[u8],
        code: char,
        size: usize,
        cols: usize,
    ) -> PyResult<Option<Self>> {
        let matrix = matrix::of_array(py, self.1, bytes, code, size, cols)?;
        Ok(matrix.map(|matrix| Self(self.0.clone().matrix(matrix), self.1)))
    }

    fn draw(&self, py: Python<'_>) -> PyResult<Drawing> {
        Ok(Drawing { inner: self.run(py, |spec| spec.draw())?, reader: self.1 })
    }

    /// A spec for each board of the printout.
    fn each_board(&self, py: Python<'_>) -> PyResult<Vec<Self>> {
        let boards =
            self.run(py, |spec| spec.each_board()?.into_iter().collect::<Result<Vec<_>, _>>())?;
        Ok(boards.into_iter().map(|spec| Self(spec, self.1)).collect())
    }

    /// The fields of a `tromino.Report`.
    fn check<'py>(&self, py: Python<'py>, strict: bool) -> PyResult<Bound<'py, PyDict>> {
        let report =
            self.run(py, move |spec| if strict { spec.check_strictly() } else { spec.check() })?;
        let report = report.worded(self.1.wording, self.1.language);
        let pairs =
            |cells: &[Cell]| cells.iter().map(|cell| (cell.row, cell.col)).collect::<Vec<_>>();
        let faults = report.faults().iter();
        let faults =
            faults.map(|fault| (fault.kind().name(), pairs(fault.cells()), fault.message()));
        let (solution, fields) = (report.solution(), PyDict::new(py));
        fields.set_item("text", report.to_string())?;
        fields.set_item("faults", faults.collect::<Vec<_>>())?;
        fields.set_item("notes", report.notes())?;
        fields.set_item("rows", solution.rows())?;
        fields.set_item("cols", solution.cols())?;
        fields.set_item("holes", pairs(&solution.holes()))?;
        fields.set_item("tiles", solution.piece_count())?;
        fields.set_item("recursive", solution.is_recursive())?;
        Ok(fields)
    }

    fn grids(&self, py: Python<'_>) -> PyResult<Vec<Grid>> {
        let spec = self.0.clone();
        work::run(py, self.1, move |stop| {
            let solutions = stop.clone().watch(spec).solve()?.take_while(|_| !stop.is_set());
            solutions.map(|solution| solution?.grid()).collect()
        })
    }

    /// For each event, the fields of a `tromino.Event` in order.
    fn events(&self, py: Python<'_>) -> PyResult<Vec<Fields>> {
        let fields = |it: tromino::Event| {
            (it.step, it.event, it.depth, it.tr, it.tc, it.dr, it.dc, it.size, it.tile, it.call)
        };
        self.run(py, move |spec| Ok(spec.trace()?.into_iter().map(fields).collect()))
    }

    fn counts(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        self.run(py, |spec| spec.count())
    }
}
