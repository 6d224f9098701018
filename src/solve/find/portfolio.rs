//! Complete methods for hard regions. None is the best on all of them, so they take turns.

use super::packing::Packing;
use super::sat::Formula;
use crate::base::error::Result;
use crate::solve::Count;
use crate::solve::line::Line;
use crate::solve::region::{Region, Tile};
use crate::solve::steps::{Outcome, Shortage, Steps};
use crate::solve::symmetry::Symmetry;

/// The steps of one turn.
const TURN: u64 = 1 << 24;

pub(in crate::solve) struct Portfolio<'a> {
    region: &'a Region,
    /// Each method that may still decide the region, and the steps that are charged to it.
    methods: Vec<(Method<'a>, u64)>,
    /// The steps that all methods have taken.
    spent: u64,
}

enum Method<'a> {
    /// The formula is written at the first turn. With a symmetry, it allows only tilings that
    /// have it.
    Sat(Option<Symmetry<'a>>, Option<Box<Formula>>),
    Packing(Box<Packing<'a>>),
    /// Counting along the frontier, which starts afresh at each turn, with more steps.
    Frontier(Box<Line>),
}

impl<'a> Portfolio<'a> {
    pub fn new(region: &'a Region) -> Self {
        let mut methods = Vec::new();
        methods.extend(Packing::of(region).map(|it| (Method::Packing(Box::new(it)), 0)));
        if let Some(cost) = Formula::cost(region) {
            let half_turn = Symmetry::all(region, &[]).into_iter().find(Symmetry::is_half_turn);
            // A large formula waits until the other methods have had as many steps as it costs.
            methods.push((Method::Sat(None, None), cost));
            methods.extend(half_turn.map(|it| (Method::Sat(Some(it), None), cost)));
        }
        methods
            .extend(Line::narrowest(region, None).map(|line| (Method::Frontier(line.into()), 0)));
        Self { region, methods, spent: 0 }
    }

    /// Gives turns, each to the method that has had the least, until they have taken `due` steps in
    /// all.
    pub fn run(&mut self, due: u64, steps: &mut Steps<'_>) -> Result<Outcome<Vec<Tile>>> {
        while self.spent < due && steps.left() > 0 {
            let next = (0..self.methods.len()).min_by_key(|&index| self.methods[index].1);
            let Some(index) = next else { break };
            let (method, charged) = &mut self.methods[index];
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
                Method::Frontier(_) => "frontier",
            };
            (name, Self { region: self.region, methods: vec![(method, 0)], spent: 0 })
        })
    }
}
