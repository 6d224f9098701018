//! The region as a formula for a SAT solver, with a variable for each place of a tile.
//!
//! The solver learns from each dead end, so it suits pieces that fit together in few ways. Each
//! edge between two cells has a variable too, which says that one tile covers both. That keeps
//! tiles apart with far fewer clauses than one for each pair that overlaps, and what the solver
//! learns about an edge holds for every tile along it.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use crate::base::error::Result;
use crate::solve::region::{Region, Tile};
use crate::solve::steps::{Outcome, Steps};
use crate::solve::symmetry::Symmetry;

/// The most clauses of a formula, which then takes about 100 MB.
const MAX_CLAUSES: u64 = 2_000_000;

/// What adding a clause is worth.
const STEPS_PER_CLAUSE: u64 = 60;

/// The solver is stopped after so many conflicts, so that its steps can be counted.
const CONFLICTS_PER_CALL: u32 = 1000;

pub(super) struct Formula {
    solver: Solver<Pause>,
    /// Each tile that fits, and the literal that says that it is laid.
    tiles: Vec<(Tile, Lit)>,
    steps_per_propagation: u64,
}

/// Stops the solver when it has no conflicts left.
struct Pause(u32);

impl Callbacks for Pause {
    fn on_start(&mut self) {
        self.0 = CONFLICTS_PER_CALL;
    }

    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.0 = self.0.saturating_sub(1);
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

impl Formula {
    /// About how many steps it takes to write the formula, unless it would clearly be too large.
    pub fn cost(region: &Region) -> Option<u64> {
        // A tile has a clause for each edge in it and round it, about three for each of its cells.
        let clauses = 3 * u64::from(region.area) * region.tiles_per_cell() as u64;
        (clauses <= MAX_CLAUSES).then(|| clauses * STEPS_PER_CLAUSE)
    }

    /// `None` if the formula would be too large. With a `symmetry`, each tile is laid together with
    /// its image, so that the search is far shorter, but misses the tilings that are not symmetric.
    pub fn of(
        region: &Region,
        symmetry: Option<&Symmetry<'_>>,
        steps: &mut Steps<'_>,
    ) -> Result<Option<Self>> {
        // By default the solver keeps learnt clauses in proportion to the given ones, which are so
        // many here that it would slow down.
        let options = SolverOpts {
            learntsize_factor: 0.0,
            min_learnts_lim: 10_000,
            var_decay: 0.97,
            restart_first: 300,
            ..SolverOpts::default()
        };
        let mut solver = Solver::new(options, Pause(0));
        let mut tiles: Vec<(Tile, Lit)> = Vec::new();
        for tile in region.tiles() {
            let image = symmetry.and_then(|symmetry| symmetry.tile(tile));
            let shared = image.and_then(|image| tiles.binary_search_by_key(&image, |it| it.0).ok());
            // Laying a tile has many consequences, and leaving one out has few, so guesses lay it.
            let mut own = || Lit::new(solver.new_var(lbool::TRUE, true), true);
            tiles.push((tile, shared.map_or_else(&mut own, |index| tiles[index].1)));
        }
        let mut formula = Self { solver, tiles, steps_per_propagation: 0 };
        let is_small = formula.cover_each_cell_once(region) && formula.use_each_copy(region);
        let clauses = formula.solver.num_clauses();
        formula.steps_per_propagation =
            64 + 2 * clauses / u64::from(formula.solver.num_vars()).max(1);
        steps.take((STEPS_PER_CLAUSE * clauses) as usize)?;
        Ok(is_small.then_some(formula))
    }

    /// Returns false if the formula has become too large.
    fn add(&mut self, clause: &[Lit]) -> bool {
        self.solver.add_clause_reuse(&mut clause.to_vec());
        self.solver.num_clauses() < MAX_CLAUSES
    }

    fn cover_each_cell_once(&mut self, region: &Region) -> bool {
        let mut over: Vec<Vec<(Tile, Lit)>> = vec![Vec::new(); region.end()];
        for &(tile, laid) in &self.tiles {
            region.cells_of(tile).for_each(|at| over[at as usize].push((tile, laid)));
        }
        let laid_over = |at: u32, is_wanted: &dyn Fn(Tile) -> bool| -> Vec<Lit> {
            over[at as usize].iter().filter(|it| is_wanted(it.0)).map(|it| it.1).collect()
        };
        let has = |tile: Tile, cell: u32| region.cells_of(tile).any(|at| at == cell);
        // Pieces are connected, so two tiles that overlap disagree about some edge.
        region.cells().all(|at| {
            region.neighbors(at).filter(|&next| next > at).all(|next| {
                let joined = Lit::new(self.solver.new_var_default(), true);
                self.define(joined, &laid_over(at, &|tile| has(tile, next)))
                    && self.define(!joined, &laid_over(at, &|tile| !has(tile, next)))
                    && self.define(!joined, &laid_over(next, &|tile| !has(tile, at)))
            }) && self.add(&laid_over(at, &|_| true))
        })
    }

    /// Demands that `any` holds exactly if one of `literals` does.
    fn define(&mut self, any: Lit, literals: &[Lit]) -> bool {
        literals.iter().all(|&it| self.add(&[!it, any])) && self.add(&[literals, &[!any]].concat())
    }

    fn use_each_copy(&mut self, region: &Region) -> bool {
        let stock = &region.stock;
        // The copies of a piece that is alone follow from the area.
        stock.pieces().count() == 1
            || stock.pieces().all(|piece| {
                let places = self.tiles.iter().filter(|(tile, _)| region.piece(*tile) == piece);
                let places: Vec<Lit> = places.map(|&(_, laid)| laid).collect();
                stock.copies[piece].is_none_or(|copies| self.exactly(copies as usize, &places))
            })
    }

    /// Demands that exactly `count` of `literals` hold.
    fn exactly(&mut self, count: usize, literals: &[Lit]) -> bool {
        let Some(sum) = self.total(literals, count + 1) else { return false };
        let enough = sum.get(count - 1).copied();
        self.add(enough.as_slice()) && sum.get(count).is_none_or(|&more| self.add(&[!more]))
    }

    /// A totalizer: literals that say that at least 1, 2 and so on of `literals` hold, up to
    /// `most`.
    fn total(&mut self, literals: &[Lit], most: usize) -> Option<Vec<Lit>> {
        if literals.len() <= 1 {
            return Some(literals.to_vec());
        }
        let (left, right) = literals.split_at(literals.len() / 2);
        let (left, right) = (self.total(left, most)?, self.total(right, most)?);
        let new = |_| Lit::new(self.solver.new_var_default(), true);
        let sum: Vec<Lit> = (0..most.min(left.len() + right.len())).map(new).collect();
        let fewer_than = |part: &[Lit], count: usize| count.checked_sub(1).map(|at| !part[at]);
        for (i, j) in (0..=left.len()).flat_map(|i| (0..=right.len()).map(move |j| (i, j))) {
            let mut clauses = Vec::new();
            if (1..=sum.len()).contains(&(i + j)) {
                clauses.push([fewer_than(&left, i), fewer_than(&right, j), Some(sum[i + j - 1])]);
            }
            if let Some(&more) = sum.get(i + j) {
                clauses.push([left.get(i).copied(), right.get(j).copied(), Some(!more)]);
            }
            for clause in clauses {
                self.add(&clause.into_iter().flatten().collect::<Vec<_>>()).then_some(())?;
            }
        }
        Some(sum)
    }

    /// Goes on until `steps` run out. What the solver has learnt is kept for the next call.
    pub fn search(&mut self, steps: &mut Steps<'_>) -> Result<Outcome<Vec<Tile>>> {
        while steps.left() > 0 {
            let before = self.solver.num_propagations();
            let answer = self.solver.solve_limited(&[]);
            let work = (self.solver.num_propagations() - before) * self.steps_per_propagation;
            steps.take(work.max(1) as usize)?;
            if answer == lbool::FALSE {
                return Ok(Outcome::Impossible);
            }
            if answer == lbool::TRUE {
                let laid =
                    self.tiles.iter().filter(|it| self.solver.value_lit(it.1) == lbool::TRUE);
                return Ok(Outcome::Found(laid.map(|&(tile, _)| tile).collect()));
            }
        }
        Ok(Outcome::Unknown)
    }
}
