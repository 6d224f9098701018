//! Complete methods for hard regions. None is the best on all of them, so they take turns.

use super::packing::Packing;
use super::sat::Formula;
use crate::base::error::Result;
use crate::solve::Count;
use crate::solve::line::{Line, Search};
use crate::solve::region::{Region, Tile};
use crate::solve::steps::{Outcome, Shortage, Steps};
use crate::solve::symmetry::Symmetry;

/// The steps of one turn.
const TURN: u64 = 1 << 24;

/// The most cells, times tiles over each, of a region for which a search lists those tiles.
const MAX_LISTED: u64 = 1 << 22;

pub(in crate::solve) struct Portfolio<'a> {
    region: &'a Region,
    /// Each method that may still decide the region, and the steps that are charged to it.
    methods: Vec<(Method<'a>, u64)>,
    /// The steps that all methods have taken.
    spent: u64,
}

enum Method<'a> {
    Packing(Box<Packing<'a>>),
    Lookahead(Box<dyn Search>),
    /// The formula is written at the first turn. With a symmetry, it allows only tilings that
    /// have it.
    Sat(Option<Symmetry<'a>>, Option<Box<Formula>>),
    /// Counting along the frontier, which starts afresh at each turn, with more steps.
    Frontier(Box<Line>),
}

impl<'a> Portfolio<'a> {
    pub fn new(region: &'a Region) -> Self {
        let (mut methods, line) = (Vec::new(), Line::narrowest(region, None));
        methods.extend(Packing::of(region).map(|it| (Method::Packing(Box::new(it)), 0)));
        if (1..=MAX_LISTED).contains(&(u64::from(region.area) * region.tiles_per_cell() as u64)) {
            // The narrowest line may be diagonal, and some pieces meet far fewer states by rows.
            let mut lines = Vec::from_iter(Line::by_piece(region).into_iter().chain(line.clone()));
            lines.dedup_by(|a, b| a.places() == b.places());
            methods
                .extend(lines.into_iter().map(|it| (Method::Lookahead(it.lookahead(region)), 0)));
        }
        if let Some(cost) = Formula::cost(region) {
            let half_turn = Symmetry::all(region, &[]).into_iter().find(Symmetry::is_half_turn);
            // A large formula waits until the other methods have had as many steps as it costs.
            methods.push((Method::Sat(None, None), cost));
            methods.extend(half_turn.map(|it| (Method::Sat(Some(it), None), cost)));
        }
        methods.extend(line.map(|line| (Method::Frontier(line.into()), 0)));
        Self { region, methods, spent: 0 }
    }

    /// Gives turns, each to the method that is furthest behind its share, until they have taken
    /// `due` steps in all.
    pub fn run(&mut self, due: u64, steps: &mut Steps<'_>) -> Result<Outcome<Vec<Tile>>> {
        while self.spent < due && steps.left() > 0 {
            let methods = self.methods.iter_mut().enumerate();
            let next = methods.min_by_key(|(_, (method, charged))| *charged / method.shares());
            let Some((index, (method, charged))) = next else { break };
            let is_frontier = matches!(method, Method::Frontier(_));
            let allowance = if is_frontier { TURN.saturating_add(*charged) } else { TURN };
            // A count that is refused takes few steps, so its allowance would soon pass any budget.
            if allowance > due {
                break;
            }
            let (outcome, taken) =
                steps.aside(allowance, |steps| (method.turn(self.region, steps), steps.taken()));
            self.spent += taken;
            *charged = charged.saturating_add(taken.max(allowance));
            match outcome? {
                Some(Outcome::Unknown) => {}
                None => drop(self.methods.remove(index)),
                Some(outcome) => return Ok(outcome),
            }
        }
        Ok(Outcome::Unknown)
    }
}

impl Method<'_> {
    /// Methods that decide more of the boards that they suit get more of the steps.
    fn shares(&self) -> u64 {
        match self {
            Self::Packing(_) => 16,
            Self::Lookahead(_) | Self::Sat(None, _) => 4,
            Self::Sat(Some(_), _) => 2,
            Self::Frontier(_) => 1,
        }
    }

    /// `None` if no number of steps would let this method decide the region.
    fn turn(&mut self, region: &Region, steps: &mut Steps) -> Result<Option<Outcome<Vec<Tile>>>> {
        Ok(match self {
            Self::Sat(_, Some(formula)) => match formula.search(steps)? {
                Outcome::Impossible if matches!(self, Self::Sat(Some(_), _)) => None,
                outcome => Some(outcome),
            },
            Self::Sat(symmetry, formula) => {
                *formula = Formula::of(region, symmetry.as_ref(), steps)?.map(Box::new);
                formula.as_ref().map(|_| Outcome::Unknown)
            }
            Self::Packing(packing) => Some(packing.search(steps)?),
            Self::Lookahead(search) => search.resume(steps)?,
            Self::Frontier(line) => match line.count(steps)? {
                Ok(count) if count == Count::ZERO => Some(Outcome::Impossible),
                // The table takes about twice the steps of the count that has just succeeded.
                Ok(_) => {
                    let table = steps.aside(u64::MAX, |steps| line.clone().numbered(steps))?;
                    table.ok().map(|table| Outcome::Found(table.tiling(&Count::ZERO)))
                }
                Err(Shortage::Steps) => Some(Outcome::Unknown),
                Err(_) => None,
            },
        })
    }
}

#[cfg(test)]
impl Portfolio<'_> {
    /// A portfolio for each method alone, with its name.
    pub fn split(self) -> impl Iterator<Item = (&'static str, Self)> {
        self.methods.into_iter().map(move |(method, _)| {
            let name = match method {
                Method::Sat(None, _) => "SAT",
                Method::Sat(..) => "symmetric",
                Method::Packing(_) => "packing",
                Method::Lookahead(_) => "lookahead",
                Method::Frontier(_) => "frontier",
            };
            (name, Self { region: self.region, methods: vec![(method, 0)], spent: 0 })
        })
    }
}
