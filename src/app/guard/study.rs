//! The help that goes beyond the next step: all moves, claims, exercises and a setter's report.

use std::sync::Arc;

use super::{Cleared, Limits};
use crate::app::analyse::{Analysis, Report};
use crate::app::input::Input;
use crate::app::learn::Mark;
use crate::app::study::Study;
use crate::sudoku::analysis::{self, TrueCandidates};
use crate::sudoku::backtrack::Verdict;
use crate::sudoku::logic::{self, Claim, Judgement, Moves, Technique, Walkthrough};
use crate::sudoku::{Budget, Grid, Puzzle};

impl Cleared {
    pub(in crate::app) fn moves(&self, input: Input, only: Option<Technique>) -> Study<Moves> {
        let find = || {
            let moves = logic::moves(self.for_logic(), only, &mut Budget::default());
            Arc::new(moves.map_err(|fault| self.mistake(fault)))
        };
        let found = if only.is_some() { find() } else { self.moves.get_or_init(find).clone() };
        Study { input: self.described_for_logic(input), found }
    }

    /// Nothing if the text is no claim.
    pub(in crate::app) fn judge(&self, input: Input, typed: &str) -> Option<Study<Judgement>> {
        let claim = Claim::read(typed, self.position())?;
        let judgement = logic::judge(self.for_logic(), claim, &mut Budget::default());
        let found = Arc::new(judgement.map_err(|fault| self.mistake(fault)));
        Some(Study { input: self.described_for_logic(input), found })
    }

    /// A move of the technique, which makes the claim if any does, and the claim's mark.
    pub(in crate::app) fn exercise(
        &self,
        technique: Technique,
        claim: Option<Claim>,
    ) -> Option<(Walkthrough, Option<Mark>)> {
        let Verdict::Unique(solution) = &self.search().verdict else { return None };
        let moves = logic::moves_with_hint(self.position(), technique, &mut Budget::default())?;
        let named = claim.and_then(|claim| moves.steps.iter().find(|step| claim.is_made_by(step)));
        let mark = claim.map(|Claim { candidate, places }| match named {
            Some(_) => Mark::Right,
            None if (solution[candidate.cell] == candidate.value) == places => Mark::OtherMove,
            None => Mark::Wrong,
        });
        Some((moves.alone(named.or(moves.steps.first())?), mark))
    }

    pub(in crate::app) fn analyse(&self, input: Input) -> Analysis {
        let position = self.position();
        if position.grid != position.givens {
            let position = position.without_entries();
            return Self::new(position.clone()).analyse(Input { position, ..input });
        }
        let report = match &self.search().verdict {
            Verdict::Unique(solution) => self.report(solution.clone()).unwrap_or(Report::Nothing),
            Verdict::Many(first, second) => Report::Several(TrueCandidates::of(
                &position.grid,
                [first, second],
                &mut Budget::default(),
            )),
            _ => Report::Nothing,
        };
        Analysis { checked: self.check(input, Limits::USUAL).checked, report }
    }

    fn report(&self, solution: Grid) -> Option<Report> {
        let (mut position, marks_are_clues) =
            (self.position().clone(), self.search().marks_are_clues);
        position.marks.take_if(|_| !marks_are_clues);
        let steps = logic::steps(&position, &mut Budget::default()).ok()?;
        let puzzle = Puzzle { givens: position.givens, solution };
        let redundancy =
            (!marks_are_clues).then(|| analysis::redundant_clues(&puzzle, &mut Budget::default()));
        Some(Report::Unique { grade: self.grade().ok()?, steps, redundancy })
    }
}
