//! What a grid turns out to be, with everything that a report of it needs.

use std::ops::ControlFlow;

use super::input::Input;
use super::{App, Caller};
use crate::render::{Scene, Tone};
use crate::sudoku::backtrack::{self, Ending, Verdict};
use crate::sudoku::diagnose::{self, Ambiguity, Contradiction};
use crate::sudoku::logic::{self, Level};
use crate::sudoku::{Budget, Clash, Grid, Position};

/// Solutions are counted, and can be paged through, up to here.
pub(crate) const COUNT_CAP: u64 = 1000;
/// Counting is a courtesy, so it gets a small part of a search's budget.
const COUNT_NODES: u64 = 60_000;
/// What counting and diagnosing each get while others wait: about 25 ms, which most grids never need.
const HURRIED_NODES: u64 = 12_000;

#[derive(Debug)]
pub(crate) enum Finding {
    /// The level is that of what remains to be filled.
    Unique {
        solution: Grid,
        level: Level,
    },
    Many {
        solution: Grid,
        count: u64,
        exact: bool,
        ambiguity: Ambiguity,
    },
    None(Contradiction),
    Conflict(Vec<Clash>),
    Undecided,
}

#[derive(Debug)]
pub(crate) struct Checked {
    pub(crate) input: Input,
    pub(crate) finding: Finding,
}

/// Checks, then solves, counting several solutions up to `cap`.
pub(crate) fn check(input: Input, cap: u64) -> Checked {
    check_within(input, cap, u64::MAX)
}

impl App {
    /// The verdict is the same under any load. Only the count and the diagnosis may stop sooner.
    pub(crate) async fn check(&self, caller: &Caller, input: Input) -> Checked {
        let courtesy = if self.workers.is_crowded() { HURRIED_NODES } else { u64::MAX };
        self.workers.run(caller.user, move || check_within(input, COUNT_CAP, courtesy)).await
    }
}

fn check_within(input: Input, cap: u64, courtesy: u64) -> Checked {
    let budget = |nodes: u64| Budget::new(nodes.min(courtesy));
    let grid = input.position.grid();
    let finding = match backtrack::solve(grid, &mut Budget::default()) {
        Verdict::Unique(solution) => Finding::Unique { solution, level: logic::level(grid) },
        Verdict::Many(solution, other) => {
            // One past the cap tells "exactly the cap" from "more".
            let nodes = COUNT_NODES.saturating_mul(cap.div_ceil(COUNT_CAP));
            let (count, ending) = backtrack::count(grid, cap.saturating_add(1), &mut budget(nodes));
            let ambiguity =
                diagnose::ambiguity(grid, &solution, &other, &mut budget(diagnose::NODES));
            Finding::Many {
                solution,
                count: count.min(cap).max(2),
                exact: ending == Ending::Complete,
                ambiguity,
            }
        }
        Verdict::None => Finding::None(diagnose::contradiction(grid, &mut budget(diagnose::NODES))),
        Verdict::Conflict(clashes) => Finding::Conflict(clashes),
        Verdict::Undecided => Finding::Undecided,
    };
    Checked { input, finding }
}

/// The solution at `index` in the search's order, and whether another follows.
pub(crate) fn nth_solution(grid: &Grid, index: usize) -> Option<(Grid, bool)> {
    let (mut seen, mut wanted) = (0, None);
    backtrack::list(grid, &mut Budget::default(), |solution| {
        if seen == index {
            wanted = Some(solution.clone());
        }
        seen += 1;
        if seen > index + 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    Some((wanted?, seen > index + 1 && (seen as u64) <= COUNT_CAP))
}

impl Checked {
    pub(crate) fn position(&self) -> &Position {
        &self.input.position
    }

    pub(crate) fn solution(&self) -> Option<&Grid> {
        match &self.finding {
            Finding::Unique { solution, .. } | Finding::Many { solution, .. } => Some(solution),
            _ => None,
        }
    }

    /// The grid as read, with whatever is wrong or doubtful marked.
    pub(crate) fn scene(&self) -> Scene {
        self.marked(Scene::new(self.position().clone()))
    }

    /// The solution if there is one, and else the same as [`Self::scene`].
    pub(crate) fn solved_scene(&self) -> Scene {
        self.solution().map_or_else(
            || self.scene(),
            |solution| self.marked(Scene::solved(self.position(), solution)),
        )
    }

    fn marked(&self, scene: Scene) -> Scene {
        let scene = scene.with_cells(self.input.doubtful.iter().flatten().copied(), Tone::Doubtful);
        match &self.finding {
            Finding::Conflict(clashes) => scene.with_clashes(clashes),
            Finding::None(contradiction) => scene.with_contradiction(contradiction),
            Finding::Many { ambiguity, .. } => scene.with_ambiguity(ambiguity),
            Finding::Unique { .. } | Finding::Undecided => scene,
        }
    }
}
