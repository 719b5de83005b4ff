//! Chooses among the separate things that one text holds.

use std::collections::HashSet;

use super::announcement::Said;
use super::finds::{Class, Find, Source};
use super::{Fault, LinkFault, Note, ReadError, Reading, Variant, announcement, boxes};
use crate::sudoku::{Grid, Position};

/// Everything that counts in a text, in order.
pub(super) struct Survey {
    text: String,
    finds: Vec<Find>,
    said: Option<Said>,
}

impl Survey {
    pub(super) fn new(text: String, mut finds: Vec<Find>, unprompted: bool) -> Self {
        if let [.., puzzle, map] = &mut finds[..]
            && let (Ok(reading), Ok(Reading { position, .. })) = (&puzzle.outcome, &map.outcome)
            && reading.position.shape().size() == position.shape().size()
            && is_region_map(&position.grid)
        {
            puzzle.outcome = Err(Fault::Variant(Variant::Jigsaw));
            (puzzle.class, puzzle.is_convincing) = (Class::Broken(Source::Code), true);
            finds.pop();
        }
        // Beside a sure puzzle, only a thing of its size can be another.
        let sure: HashSet<_> =
            finds.iter().filter(|find| find.is_convincing).map(|find| find.size).collect();
        let is_blank = |find: &Find| {
            find.outcome.as_ref().is_ok_and(|Reading { position, .. }| {
                position.grid.clue_count() == 0 && position.marks.is_none()
            })
        };
        let has_content = finds.iter().any(|find| !is_blank(find) && find.outcome.is_ok());
        finds.retain(|find| {
            let is_stray_word = find.class == Class::Doubtful(Source::Word)
                && find.span.len() >= 20
                && find.size <= 9;
            let is_bad_link =
                matches!(find.outcome, Err(Fault::Link(fault)) if fault != LinkFault::OnlyAnId);
            let is_alike =
                sure.contains(&find.size) && !is_blank(find) || is_stray_word || is_bad_link;
            find.is_convincing
                || !unprompted && (is_alike || sure.is_empty() && !(has_content && is_blank(find)))
        });
        let said = finds.iter().any(Find::is_meant).then(|| announcement::of(&text)).flatten();
        Self { text, finds, said }
    }

    /// Whether there is a grid that keeps the rules, and nothing else that should have been one.
    pub(super) fn is_settled(&self) -> bool {
        self.finds.iter().any(|find| matches!(find.class, Class::Sound | Class::Tiny))
            && !self
                .finds
                .iter()
                .any(|find| matches!(find.class, Class::Broken(_) | Class::Clashing))
    }

    /// This survey, unless one of the same text rewritten has done better.
    pub(super) fn or(self, rewritten: Self) -> Self {
        let is_sure = |survey: &Self| survey.finds.iter().any(|find| find.is_convincing);
        let is_proper = |find: &Find| find.outcome.is_err() || find.is_convincing;
        let is_better = rewritten.is_settled()
            && (rewritten.finds.iter().all(is_proper)
                || self.finds.iter().all(|find| find.class >= Class::Unlike))
            || self.finds.iter().all(|find| find.class >= Class::Unlike) && is_sure(&rewritten);
        if is_better { rewritten } else { self }
    }

    pub(super) fn one(self) -> Result<Reading, ReadError> {
        let mut readings = self.puzzles(false)?;
        let mut seen = HashSet::new();
        readings.retain(|reading| seen.insert(reading.position.grid.clone()));
        let fault = self.worst_fault();
        let sure_fault = fault.filter(|find| matches!(find.class, Class::Broken(_)));
        match readings.pop() {
            None => Err(fault.map_or(Fault::NoGrid.into(), |find| self.error(find, false))),
            Some(last) if !readings.is_empty() => {
                let positions = readings.into_iter().chain([last]).map(|reading| reading.position);
                Err(Fault::Several(positions.collect()).into())
            }
            Some(mut reading) => match sure_fault {
                // Its solution must not stand in for a puzzle, nor its clues for a variant.
                Some(find)
                    if reading.position.grid.is_full()
                        || matches!(find.outcome, Err(Fault::Variant(_))) =>
                {
                    Err(self.error(find, false))
                }
                _ => {
                    reading.notes.extend(sure_fault.map(|find| Note::Skipped(self.line_of(find))));
                    // Without its extra rule, a variant has several solutions.
                    let lacks_a_rule =
                        self.said.is_some() && boxes::has_many_solutions(&reading.position.givens);
                    reading.notes.extend(lacks_a_rule.then_some(Note::ClassicOnly));
                    Ok(reading)
                }
            },
        }
    }

    pub(super) fn all(self) -> Result<Vec<Position>, ReadError> {
        let readings = self.puzzles(true)?;
        let is_lost_puzzle = |find: &&Find| match find.class {
            Class::Doubtful(source) => {
                matches!(source, Source::Word | Source::Table | Source::Rows | Source::Code)
            }
            _ => find.outcome.is_err(),
        };
        match self
            .finds
            .iter()
            .find(is_lost_puzzle)
            .or(self.worst_fault().filter(|_| readings.is_empty()))
        {
            Some(find) => Err(self.error(find, true)),
            None if readings.is_empty() => Err(Fault::NoGrid.into()),
            None => Ok(readings.into_iter().map(|reading| reading.position).collect()),
        }
    }

    /// The grids, with each later state or solution of a puzzle folded into it.
    fn puzzles(&self, keeps_twins: bool) -> Result<Vec<Reading>, Fault> {
        if let Some(Said::Announced(variant)) = self.said {
            return Err(Fault::Variant(variant));
        }
        let has_sure_fault = self.finds.iter().any(|find| {
            find.outcome.is_err()
                && !matches!(find.class, Class::Doubtful(Source::Line | Source::Passage))
        });
        let is_real = |find: &&Find| {
            !(has_sure_fault
                && matches!(find.class, Class::Slight | Class::Unlike)
                && self.finds.len() <= 3)
        };
        // A saved game has three states at most. In a longer list, each line is a puzzle of its own.
        let is_same_game = |later: &Position, earlier: &Position| {
            (later.grid.is_full() || self.finds.len() <= 3) && continues(later, earlier)
        };
        let mut puzzles: Vec<Reading> = Vec::new();
        let mut is_solved = false;
        for reading in
            self.finds.iter().filter(is_real).filter_map(|find| find.outcome.as_ref().ok())
        {
            match puzzles.last_mut() {
                Some(last) if !keeps_twins && last.position == reading.position => {}
                Some(last) if is_same_game(&reading.position, &last.position) => {
                    if is_solution(&reading.position.grid) {
                        is_solved = true;
                    } else {
                        advance(&mut last.position, &reading.position);
                    }
                }
                Some(last) if !is_solved && is_same_game(&last.position, &reading.position) => {
                    let later = std::mem::replace(last, reading.clone()).position;
                    is_solved = is_solution(&later.grid);
                    if !is_solved {
                        advance(&mut last.position, &later);
                    }
                }
                _ => {
                    puzzles.push(reading.clone());
                    is_solved = false;
                }
            }
        }
        Ok(puzzles)
    }

    fn worst_fault(&self) -> Option<&Find> {
        self.finds.iter().filter(|find| find.outcome.is_err()).min_by_key(|find| find.class)
    }

    fn line_of(&self, find: &Find) -> usize {
        1 + self.text.bytes().take(find.span.start).filter(|&byte| byte == b'\n').count()
    }

    fn error(&self, find: &Find, names_line: bool) -> ReadError {
        let fault = find.outcome.as_ref().err().cloned().unwrap_or(Fault::NoGrid);
        ReadError { fault, line: names_line.then(|| self.line_of(find)) }
    }
}

/// Whether `later` shows every symbol of `earlier` in its place, and something more.
fn continues(later: &Position, earlier: &Position) -> bool {
    let (grid, start) = (&later.grid, &earlier.grid);
    let has_more = grid.clue_count() > start.clue_count()
        || grid.clue_count() == start.clue_count()
            && later.marks.is_some()
            && earlier.marks.is_none();
    // A puzzle that lacks a symbol may have been given another alphabet than its solution.
    let is_same =
        |(cell, value)| later.alphabet.symbol(grid[cell]) == earlier.alphabet.symbol(value);
    grid.shape().size() == start.shape().size()
        && has_more
        && start.clue_count() > 0
        && start.filled().all(is_same)
        && (grid.is_full() || grid.extends(start))
}

/// A full grid with a clash is the player's attempt, and wants its red cells.
fn is_solution(grid: &Grid) -> bool {
    grid.is_full() && grid.clashes().is_empty()
}

fn advance(position: &mut Position, later: &Position) {
    position.grid = later.grid.clone();
    position.marks.clone_from(&later.marks);
}

/// Whether a full grid numbers the regions of a jigsaw: each value fills one patch of about N cells.
fn is_region_map(grid: &Grid) -> bool {
    let (values, size) = (grid.values(), grid.shape().size());
    let touching = values.windows(2).filter(|pair| pair[0] == pair[1]).count();
    let is_even =
        |value: u8| values.iter().filter(|&&own| own == value).count().abs_diff(size) <= 2;
    3 * touching > values.len() && (1..size as u8).all(is_even)
}
