//! A position that the bot may help with, and every kind of help.

use std::ops::ControlFlow;
use std::sync::{Arc, OnceLock};

use crate::app::check::{COUNT_CAP, Checked, Finding, Solved};
use crate::app::entry::Flaw;
use crate::app::help::{Advice, Help, Mistake};
use crate::app::input::Input;
use crate::app::play::Refusal;
use crate::sudoku::backtrack::{self, Ending, Verdict};
use crate::sudoku::logic::{self, Fault, Grade, GradeError, Hint, Moves};
use crate::sudoku::{Budget, Grid, Position, Puzzle, Search, diagnose};

/// The budget for counting up to [`COUNT_CAP`], which matters less than the verdict.
const COUNT_NODES: u64 = 60_000;

/// How far a check goes beyond its verdict.
#[derive(Clone, Copy, Debug)]
pub(in crate::app) struct Limits {
    /// Solutions are counted up to here.
    pub(in crate::app) count: u64,
    /// The most that counting and diagnosing may each spend.
    pub(in crate::app) extra_nodes: u64,
}

impl Limits {
    pub(in crate::app) const USUAL: Self = Self { count: COUNT_CAP, extra_nodes: u64::MAX };
    /// For when others are waiting: about 25 ms each, which most grids never need.
    pub(in crate::app) const BRIEF: Self = Self { extra_nodes: 12_000, ..Self::USUAL };
    /// For when a backlog has formed: about 3 ms each, which is enough for most typos.
    pub(in crate::app) const BRIEFEST: Self = Self { extra_nodes: 1500, ..Self::USUAL };

    fn budget(self, nodes: u64) -> Budget {
        Budget::new(nodes.min(self.extra_nodes))
    }
}

/// A position that is no live contest's. Its hint, steps and moves are worked out once, for all their
/// pages.
pub(in crate::app) struct Cleared {
    position: Position,
    search: Search,
    /// The position without its pencil marks, if they are partial.
    unmarked: OnceLock<Option<Position>>,
    hint: OnceLock<Arc<Advice>>,
    steps: OnceLock<Arc<Advice>>,
    pub(super) moves: OnceLock<Arc<Result<Moves, Mistake>>>,
}

impl Cleared {
    pub(super) fn new(position: Position) -> Self {
        let search = Search::of(&position, &mut Budget::default());
        Self {
            position,
            search,
            unmarked: OnceLock::new(),
            hint: OnceLock::new(),
            steps: OnceLock::new(),
            moves: OnceLock::new(),
        }
    }

    pub(super) fn search(&self) -> &Search {
        &self.search
    }

    pub(in crate::app) fn position(&self) -> &Position {
        &self.position
    }

    /// The verdict with its reasons. `input` tells how this position was read.
    pub(in crate::app) fn check(&self, input: Input, limits: Limits) -> Solved {
        let grid = self.position.grid();
        let (finding, solution) = match &self.search.verdict {
            Verdict::Unique(solution) => {
                let level = match self.search.marks_are_clues {
                    true => logic::level_with_marks(&self.position),
                    false => logic::level(grid),
                };
                (Finding::Unique { level }, Some(solution.clone()))
            }
            Verdict::Many(first, second) => {
                let nodes = COUNT_NODES.saturating_mul(limits.count.div_ceil(COUNT_CAP));
                // Counting one past the limit tells "exactly so many" from "more".
                let (count, ending) = backtrack::count(
                    grid,
                    limits.count.saturating_add(1),
                    &mut limits.budget(nodes),
                );
                let ambiguity =
                    diagnose::ambiguity(grid, first, second, &mut limits.budget(diagnose::NODES));
                // The solution that is shown must be the one that the suggested clues lead to.
                let shown = ambiguity.solution.clone();
                let (count, exact) = (count.min(limits.count).max(2), ending == Ending::Complete);
                (Finding::Many { count, exact, ambiguity }, Some(shown))
            }
            Verdict::None => {
                let budget = &mut limits.budget(diagnose::NODES);
                (Finding::None(diagnose::contradiction(grid, budget)), None)
            }
            Verdict::Conflict(clashes) => (Finding::Conflict(clashes.clone()), None),
            Verdict::Undecided => (Finding::Undecided, None),
        };
        Solved { checked: Checked { input: self.described(input), finding }, solution }
    }

    /// Visits each solution once: `first`, then the others in the search's order.
    pub(in crate::app) fn list(
        &self,
        first: Option<&Grid>,
        budget: &mut Budget,
        mut visit: impl FnMut(&Grid) -> ControlFlow<()>,
    ) -> Ending {
        if let Verdict::Unique(only) = &self.search.verdict {
            let _ = visit(only);
            return Ending::Complete;
        }
        if first.is_some_and(|first| visit(first).is_break()) {
            return Ending::Stopped;
        }
        backtrack::list(self.position.grid(), budget, |solution| match first == Some(solution) {
            true => ControlFlow::Continue(()),
            false => visit(solution),
        })
    }

    pub(in crate::app) fn hint(&self, input: Input) -> Help {
        let find = || match logic::hint(self.for_logic(), &mut Budget::default()) {
            Hint::Wrong(fault) => Advice::Mistake(self.mistake(fault)),
            Hint::Finished => Advice::Finished,
            Hint::Stuck(solutions) => Advice::Stuck(solutions),
            Hint::Next(steps) => Advice::Steps(steps),
        };
        Help {
            input: self.described_for_logic(input),
            advice: self.hint.get_or_init(|| find().into()).clone(),
        }
    }

    pub(in crate::app) fn steps(&self, input: Input) -> Help {
        let find = || match logic::steps(self.for_logic(), &mut Budget::default()) {
            Err(fault) => Advice::Mistake(self.mistake(fault)),
            Ok(_) if self.position.grid().is_full() => Advice::Finished,
            Ok(all) if all.steps().is_empty() => Advice::Stuck(all.solutions()),
            Ok(all) => Advice::Steps(all),
        };
        Help {
            input: self.described_for_logic(input),
            advice: self.steps.get_or_init(|| find().into()).clone(),
        }
    }

    pub(super) fn grade(&self) -> Result<Grade, GradeError> {
        logic::grade_position(&self.position, &mut Budget::default())
    }

    /// The only solution of the givens, whatever has been entered since.
    pub(in crate::app) fn solution_of_givens(&self) -> Result<Grid, Refusal> {
        let Position { grid, givens, .. } = &self.position;
        if grid != givens {
            return Self::new(Position { grid: givens.clone(), ..self.position.clone() })
                .solution_of_givens();
        }
        match &self.search.verdict {
            Verdict::Unique(_) if self.search.marks_are_clues => Err(Refusal::MarksAreClues),
            Verdict::Unique(solution) => Ok(solution.clone()),
            _ => Err(Refusal::NoPuzzle(self.diagnosis())),
        }
    }

    /// The position as a contest's puzzle, with every filled cell as a given.
    pub(in crate::app) fn as_puzzle(&self) -> Result<Puzzle, Flaw> {
        match &self.search.verdict {
            Verdict::Unique(_) if self.search.marks_are_clues => Err(Flaw::MarksAreClues),
            Verdict::Unique(solution) => {
                Ok(Puzzle { givens: self.position.grid.clone(), solution: solution.clone() })
            }
            Verdict::Conflict(clashes) => {
                Err(Flaw::Conflict(clashes[0].clone(), self.position.alphabet()))
            }
            Verdict::Many(..) => Err(Flaw::Several),
            Verdict::None => Err(Flaw::NoSolution),
            Verdict::Undecided => Err(Flaw::Undecided),
        }
    }

    pub(super) fn diagnosis(&self) -> Box<Checked> {
        Box::new(self.check(self.position.clone().into(), Limits::USUAL).checked)
    }

    pub(super) fn described(&self, input: Input) -> Input {
        Input { marks_are_clues: self.search.marks_are_clues, ..input }
    }

    /// Logic takes pencil marks for all of a cell's candidates, so it must not see partial ones.
    pub(super) fn for_logic(&self) -> &Position {
        let unmarked = || {
            let Position { grid, givens, .. } =
                Some(&self.position).filter(|position| position.has_marks())?;
            let verdict = match grid == givens && !self.search.marks_are_clues {
                true => self.search.verdict.clone(),
                false => backtrack::solve(givens, &mut Budget::default()),
            };
            let Verdict::Unique(solution) = verdict else { return None };
            let is_partial = logic::marks_are_partial(&self.position, &solution);
            is_partial.then(|| Position { marks: None, ..self.position.clone() })
        };
        self.unmarked.get_or_init(unmarked).as_ref().unwrap_or(&self.position)
    }

    pub(super) fn described_for_logic(&self, input: Input) -> Input {
        let marks_are_partial = self.for_logic().marks != self.position.marks;
        Input { marks_are_partial, ..self.described(input) }
    }

    pub(super) fn mistake(&self, fault: Fault) -> Mistake {
        match fault {
            Fault::Mistakes { entries, marks } => {
                Mistake::Named { position: self.position.clone(), entries, marks }
            }
            Fault::Conflict(_) | Fault::NoSolution => Mistake::Unsolvable(self.diagnosis()),
        }
    }
}
