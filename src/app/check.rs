//! Checking and solving a grid.

use std::ops::ControlFlow;

use super::grids::Source;
use super::guard::Limits;
use super::input::Input;
use super::{App, Caller, GridId, Refusal, Result};
use crate::render::{Scene, Tone};
use crate::sudoku::diagnose::{Ambiguity, Contradiction};
use crate::sudoku::logic::Level;
use crate::sudoku::{Budget, Clash, Grid, Position};

/// Solutions are counted, and can be paged through, up to here.
pub(super) const COUNT_CAP: u64 = 1000;

#[derive(Debug)]
pub(crate) enum Finding {
    /// The level is that of what remains to be filled.
    Unique {
        level: Level,
    },
    Many {
        count: u64,
        exact: bool,
        ambiguity: Ambiguity,
    },
    None(Contradiction),
    Conflict(Vec<Clash>),
    Undecided,
}

/// What a grid turns out to be, with everything that a report of it needs.
#[derive(Debug)]
pub(crate) struct Checked {
    pub(crate) input: Input,
    pub(crate) finding: Finding,
}

/// A checked grid with its solution, or one of them, if it has any.
#[derive(Debug)]
pub(crate) struct Solved {
    pub(crate) checked: Checked,
    pub(crate) solution: Option<Grid>,
}

/// A checked grid for everyone to see, stored for its buttons.
#[derive(Debug)]
pub(crate) struct Posted {
    pub(crate) id: GridId,
    pub(crate) checked: Checked,
    /// Whether the caller edited a grid of their own, so that this one may take its place.
    pub(crate) is_own_edit: bool,
}

/// Names the solutions of a stored grid, in the order in which they are paged through.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Solutions {
    pub(crate) of: GridId,
    /// Of several, the one that was shown first. It is stored because it depends on the load.
    pub(crate) first: Option<GridId>,
}

pub(crate) struct SolutionPage {
    /// From 0.
    pub(crate) index: usize,
    pub(crate) solved: Position,
    pub(crate) has_next: bool,
}

impl App {
    /// Checks a grid without giving its solution.
    pub(crate) async fn post(&self, caller: &Caller, source: Source<'_>) -> Result<Posted> {
        let (taken, limits) = (self.take(caller, source).await?, self.limits());
        let is_own_edit = taken.edited.as_ref().is_some_and(|old| old.author == caller.user);
        let (id, Solved { checked, .. }) = self
            .guard_and_keep(caller, taken, move |grid, input| grid.check(input, limits))
            .await?;
        Ok(Posted { id, checked, is_own_edit })
    }

    pub(crate) async fn solve(
        &self,
        caller: &Caller,
        source: Source<'_>,
    ) -> Result<(Solved, Solutions)> {
        let (taken, limits) = (self.take(caller, source).await?, self.limits());
        let (of, solved) = self
            .guard_and_keep(caller, taken, move |grid, input| grid.check(input, limits))
            .await?;
        let first = match (&solved.checked.finding, &solved.solution) {
            (Finding::Many { .. }, Some(shown)) => {
                Some(self.keep(caller, &shown.clone().into()).await?)
            }
            _ => None,
        };
        Ok((solved, Solutions { of, first }))
    }

    pub(crate) async fn solution_page(
        &self,
        caller: &Caller,
        solutions: Solutions,
        index: usize,
    ) -> Result<SolutionPage> {
        let first = match solutions.first {
            Some(id) => Some(self.stored_grid(caller, id).await?.grid),
            None => None,
        };
        let taken = self.take(caller, Source::Stored(solutions.of)).await?;
        let index = index.min(COUNT_CAP as usize - 1);
        let page = self.guard_and_keep(caller, taken, move |grid, input| {
            let (mut seen, mut wanted) = (0, None);
            grid.list(first.as_ref(), &mut Budget::default(), |solution| {
                if seen == index {
                    wanted = Some(solution.clone());
                }
                seen += 1;
                if seen > index + 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            });
            let solved = Position { grid: wanted?, marks: None, ..input.position };
            Some(SolutionPage {
                index,
                solved,
                has_next: seen > index + 1 && seen as u64 <= COUNT_CAP,
            })
        });
        Ok(page.await?.1.ok_or(Refusal::Gone)?)
    }

    /// Posts a puzzle that is known to have one solution, which saves searching it.
    pub(super) async fn post_puzzle(
        &self,
        caller: &Caller,
        position: Position,
        level: Level,
    ) -> Result<Posted> {
        let id = self.keep(caller, &position).await?;
        let checked = Checked { input: position.into(), finding: Finding::Unique { level } };
        Ok(Posted { id, checked, is_own_edit: false })
    }

    /// The verdict is the same under any load. Only the count and the diagnosis may stop sooner.
    fn limits(&self) -> Limits {
        if self.workers.is_behind() {
            Limits::BRIEFEST
        } else if self.workers.is_crowded() {
            Limits::BRIEF
        } else {
            Limits::USUAL
        }
    }
}

impl Checked {
    pub(crate) fn position(&self) -> &Position {
        &self.input.position
    }

    pub(crate) fn is_solvable(&self) -> bool {
        matches!(self.finding, Finding::Unique { .. } | Finding::Many { .. })
    }

    /// Whether its symbols alone have one solution, as a game and a link to another site need.
    pub(crate) fn is_playable(&self) -> bool {
        matches!(self.finding, Finding::Unique { .. }) && !self.input.marks_are_clues
    }

    /// The grid as read, with whatever is wrong or doubtful marked.
    pub(crate) fn scene(&self) -> Scene {
        self.marked(Scene::new(self.position().clone()))
    }

    fn marked(&self, scene: Scene) -> Scene {
        let scene = scene.with_cells(self.input.all_doubtful(), Tone::Doubtful);
        match &self.finding {
            Finding::Conflict(clashes) => scene.with_clashes(clashes),
            Finding::None(contradiction) => scene.with_contradiction(contradiction),
            Finding::Many { ambiguity, .. } => scene.with_ambiguity(ambiguity),
            Finding::Unique { .. } | Finding::Undecided => scene,
        }
    }
}

impl Solved {
    /// The solution if there is one, and else the grid as read.
    pub(crate) fn scene(&self) -> Scene {
        let checked = &self.checked;
        match &self.solution {
            Some(solution) => checked.marked(Scene::solved(checked.position(), solution)),
            None => checked.scene(),
        }
    }
}
