//! Recognising a known puzzle in a pasted grid, even altered or disguised.
//!
//! Store the [`marks`] of each known puzzle in an index. For a pasted grid, look up its
//! [`Suspect::probes`] and confirm each puzzle found with [`Suspect::resembles`], which also works
//! with no index.

mod align;
mod evidence;
mod prints;
mod repair;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::ops::ControlFlow;

use self::evidence::{Disguise, convinces};
use super::lines::Lines;
use crate::sudoku::backtrack::{self, Ending};
use crate::sudoku::{Budget, Grid, Puzzle};

/// The most that examining one grid takes from a budget: about 100 ms.
const EXAMINING_NODES: u64 = 45_000;
/// The part of it for a grid with no solution, which would otherwise often use it all.
const REPAIRING_NODES: u64 = 15_000;
/// The most solutions that are listed for one grid.
const MOST_LISTED: usize = 500;

/// At most 52 fingerprints of a puzzle. They are the same on every platform and in every release.
pub(crate) fn marks(puzzle: &Puzzle) -> Vec<i64> {
    let mut marks = prints::of_solution(&puzzle.solution, &mut HashMap::new());
    marks.extend(prints::marked_patterns(&puzzle.givens));
    marks.extend(prints::marked_spots(&puzzle.givens));
    signed(marks)
}

/// A pasted grid, examined once so that it can be held against many puzzles.
pub(crate) struct Suspect {
    /// The grid, then its transpose.
    ways: [Grid; 2],
    /// Solutions of the grid or, if it has none, of the grid without its most doubtful cells.
    solutions: Vec<Grid>,
    /// Whether these are all the solutions of the grid itself.
    complete: bool,
    /// Each fingerprint of a solution, with the first solution that has it.
    solution_prints: Vec<(u64, usize)>,
}

impl Suspect {
    pub(crate) fn new(grid: &Grid, budget: &mut Budget) -> Self {
        let (mut solutions, mut complete) = (Vec::new(), false);
        if !is_nearly_empty(grid) {
            budget.lend(EXAMINING_NODES, |budget| {
                complete =
                    budget.lend(EXAMINING_NODES / 2, |loan| list(grid, &mut solutions, loan));
                if solutions.is_empty() {
                    let near =
                        budget.lend(REPAIRING_NODES, |loan| repair::near_solutions(grid, loan));
                    (solutions, complete) = (near, false);
                }
            });
        }
        let (mut bands, mut seen, mut solution_prints) = (HashMap::new(), HashSet::new(), vec![]);
        for (at, solution) in solutions.iter().enumerate() {
            let prints = prints::of_solution(solution, &mut bands).into_iter();
            solution_prints.extend(prints.filter(|&print| seen.insert(print)).map(|it| (it, at)));
        }
        Self { ways: [grid.clone(), grid.transposed()], solutions, complete, solution_prints }
    }

    /// At most 600 fingerprints to look for among [`marks`], and none for a nearly empty grid.
    pub(crate) fn probes(&self) -> Vec<i64> {
        const MOST_SOLUTION_PRINTS: usize = 128;
        let grid = &self.ways[0];
        if is_nearly_empty(grid) {
            return Vec::new();
        }
        let mut probes = prints::probed_patterns(grid);
        probes.extend(prints::probed_spots(grid));
        probes.extend(self.solution_prints.iter().take(MOST_SOLUTION_PRINTS).map(|found| found.0));
        if !(self.complete && self.solutions.len() == 1) {
            probes.extend(prints::patterns_with_one_more(grid));
        }
        signed(probes)
    }

    /// Whether the grid is the puzzle: part-filled, solved, with some clues dropped or changed, or
    /// disguised. An undisguised copy is recognised even with no budget left.
    pub(crate) fn resembles(&self, puzzle: &Puzzle, budget: &mut Budget) -> bool {
        let grid = &self.ways[0];
        if grid.shape().size() != puzzle.givens.shape().size() || is_nearly_empty(grid) {
            return false;
        }
        self.is_undisguised(puzzle)
            || budget.lend(align::SOLUTION_NODES, |loan| self.shares_solution(puzzle, loan))
            || budget.lend(align::PATTERN_NODES, |loan| align::by_pattern(puzzle, &self.ways, loan))
    }

    fn is_undisguised(&self, puzzle: &Puzzle) -> bool {
        let grid = &self.ways[0];
        // Small boards have so few grids that unrelated puzzles share solutions.
        let gives_it_away =
            self.complete && grid.shape().size() >= 9 && self.solutions.contains(&puzzle.solution);
        gives_it_away
            || grid.extends(&puzzle.givens)
            || grid.shape() == puzzle.givens.shape()
                && convinces(puzzle, grid.values(), Disguise::None)
    }

    fn shares_solution(&self, puzzle: &Puzzle, budget: &mut Budget) -> bool {
        let own = prints::of_solution(&puzzle.solution, &mut HashMap::new());
        let shared = self.solution_prints.iter().filter(|found| own.contains(&found.0));
        let mut sharing: Vec<_> = shared.map(|found| found.1).collect();
        sharing.dedup();
        sharing.into_iter().any(|at| {
            align::by_solution(puzzle, &self.ways, &Lines::both_ways(&self.solutions[at]), budget)
        })
    }
}

/// Whether the grid has under three quarters of the clues of the sparsest puzzles known.
fn is_nearly_empty(grid: &Grid) -> bool {
    grid.clue_count() * 100 < grid.shape().cell_count() * 16
}

/// Adds the grid's solutions, up to [`MOST_LISTED`], and says whether that was all of them.
fn list(grid: &Grid, solutions: &mut Vec<Grid>, budget: &mut Budget) -> bool {
    let most = solutions.len() + MOST_LISTED;
    let ending = backtrack::list(grid, budget, |solution| {
        solutions.push(solution.clone());
        if solutions.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    ending == Ending::Complete
}

/// Databases hold signed integers.
fn signed(prints: Vec<u64>) -> Vec<i64> {
    let mut prints: Vec<_> = prints.into_iter().map(u64::cast_signed).collect();
    prints.sort_unstable();
    prints.dedup();
    prints
}
