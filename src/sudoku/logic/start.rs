//! Whether a player's position is still right, before any logic is built on it.

use super::Solver;
use crate::sudoku::backtrack::{self, Verdict};
use crate::sudoku::{Budget, Cell, Clash, Digits, Grid, Position};

/// What is already wrong with a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It breaks a rule, and nothing tells which of the cells is to blame.
    #[error("the position breaks a rule")]
    Conflict(Vec<Clash>),
    /// It cannot be completed, and nothing tells givens from entries, or the givens are at fault.
    #[error("the position has no solution")]
    NoSolution,
    /// The player's own work differs from the only solution.
    #[error("the position differs from the solution")]
    #[non_exhaustive]
    Mistakes {
        /// The entries that hold a wrong value.
        entries: Vec<Cell>,
        /// The blanks whose pencil marks leave out the right value.
        marks: Vec<Cell>,
    },
}

/// What is known of a puzzle's solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solutions {
    /// Exactly one.
    One,
    /// Several: steps hold in all that are left, and nothing is revealed.
    Several,
    /// The budget ran out first: steps hold if there is a solution, and nothing is revealed.
    Unknown,
}

/// A position with no fault, ready for logic.
pub(super) struct Start {
    pub(super) solver: Solver,
    pub(super) solutions: Solutions,
    /// The solution, if there is only one.
    pub(super) solution: Option<Grid>,
    /// Whether the givens alone have one solution, with no help from the marks.
    pub(super) givens_suffice: bool,
    /// The position with every candidate that logic starts from as its marks.
    pub(super) position: Position,
}

/// The blanks whose pencil marks leave out the right value.
pub(crate) fn mismarked(position: &Position, solution: &Grid) -> Vec<Cell> {
    let lacks = |&cell: &Cell| {
        !position.marks(cell).is_empty() && !position.marks(cell).contains(solution[cell])
    };
    position.grid.blanks().filter(lacks).collect()
}

impl Start {
    pub(super) fn check(position: &Position, budget: &mut Budget) -> Result<Self, Fault> {
        let solutions = match backtrack::solve(&position.givens, budget) {
            Verdict::Unique(solution) => {
                return Ok(Self { givens_suffice: true, ..Self::against(position, solution)? });
            }
            Verdict::Conflict(clashes) => return Err(Fault::Conflict(clashes)),
            Verdict::None => return Err(Fault::NoSolution),
            Verdict::Many(..) => Solutions::Several,
            Verdict::Undecided => Solutions::Unknown,
        };
        // The givens do not settle the puzzle, so the marks may be clues. The entries count with
        // them, since a filled cell of a Sukaku no longer shows its marks.
        let marks = match backtrack::solve_marked(position, budget) {
            Some(Verdict::Unique(solution)) => return Self::against(position, solution),
            Some(Verdict::Many(..)) => position.marks.as_deref(),
            // Marks that fit no solution would make the steps wrong, so they are ignored.
            _ => None,
        };
        let verdict = backtrack::solve(&position.grid, budget);
        // A wrong entry spoils a Sukaku, and shows once the entries are left out.
        if position.grid != position.givens
            && !matches!(verdict, Verdict::Unique(_))
            && let Some(Verdict::Unique(solution)) =
                backtrack::solve_marked(&position.without_entries(), budget)
        {
            return Self::against(position, solution);
        }
        match verdict {
            Verdict::Conflict(clashes) => Err(Fault::Conflict(clashes)),
            Verdict::None => Err(Fault::NoSolution),
            _ => Ok(Self::new(position, Solver::new(&position.grid), marks, solutions)),
        }
    }

    pub(super) fn against(position: &Position, solution: Grid) -> Result<Self, Fault> {
        let wrong = position.grid.filled().filter(|&(cell, value)| solution[cell] != value);
        let entries: Vec<_> = wrong.map(|(cell, _)| cell).collect();
        let marks = mismarked(position, &solution);
        if !entries.is_empty() || !marks.is_empty() {
            return Err(Fault::Mistakes { entries, marks });
        }
        let solver = Solver::of_unique(&position.grid);
        let start = Self::new(position, solver, position.marks.as_deref(), Solutions::One);
        Ok(Self { solution: Some(solution), ..start })
    }

    fn new(
        position: &Position,
        mut solver: Solver,
        marks: Option<&[Digits]>,
        solutions: Solutions,
    ) -> Self {
        solver.restrict_to(marks.unwrap_or_default());
        let marks = solver.board.symbols.iter().copied().map(Digits::from_bits).collect();
        let position = Position { marks: Some(marks), ..position.clone() };
        Self { solver, solutions, solution: None, givens_suffice: false, position }
    }
}
