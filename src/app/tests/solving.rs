//! What is shown of a grid is true of it.

use super::*;
use crate::app::check::{Finding, Solved};
use crate::app::help::{Advice, Mistake};
use crate::render::Tone;
use crate::sudoku::Digits;
use crate::sudoku::generate::Symmetry;
use crate::sudoku::logic::Level;

/// The puzzle with some clues removed. With `typo`, a blank cell gets a wrong value, which
/// clashes with nothing more often than not.
fn damaged(puzzle: &Puzzle, removed: usize, typo: bool, rng: &mut Rng) -> Grid {
    let (mut grid, size) = (puzzle.givens.clone(), puzzle.givens.shape().size());
    for _ in 0..removed {
        let (cell, _) = grid.filled().nth(rng.below(grid.clue_count())).unwrap();
        grid.set(cell, 0);
    }
    let hidden = rng.below(3) > 0;
    let typos = grid.blanks().flat_map(|cell| (1..=size as u8).map(move |value| (cell, value)));
    let mut wrong = typos
        .filter(|&(cell, value)| typo && puzzle.solution[cell] != value)
        .map(|typo| grid.overwritten([typo]));
    wrong.find(|wrong| wrong.clashes().is_empty() == hidden).unwrap_or_else(|| grid.clone())
}

/// The picture, the words and the solution must be about one grid. Gives the verdict's number.
fn assert_consistent(solved: &Solved, sent: &Grid) -> usize {
    let (picture, words) = (solved.scene(), Lang::English.report(&solved.checked));
    assert_eq!(picture.position.givens(), sent);
    assert_eq!(picture.position.grid(), solved.solution.as_ref().unwrap_or(sent), "{sent}");
    if let Some(solution) = &solved.solution {
        assert!(solution.is_full() && solution.clashes().is_empty() && solution.extends(sent));
    }
    let marked = |cell, tone| picture.cells.contains(&(cell, tone));
    match &solved.checked.finding {
        Finding::Unique { .. } => {
            assert!(picture.cells.is_empty() && words.contains("exactly one solution."));
            0
        }
        Finding::Many { ambiguity, .. } => {
            let (solution, symbols) = (picture.position.grid(), picture.position.alphabet());
            for &(cell, value) in &ambiguity.clues {
                assert!(solution[cell] == value && marked(cell, Tone::Good), "{sent}");
                let named = words.contains(&format!("{} at {cell}", symbols.symbol(value)));
                assert!(named || words.contains("Many clues are missing"), "{words}");
            }
            // The post's picture has the suggested clues, and they lead to this very solution.
            let posted = solved.checked.scene().position.grid;
            let verdict = backtrack::solve(&posted, &mut Budget::default());
            assert!(ambiguity.clues.is_empty() || verdict == Verdict::Unique(solution.clone()));
            assert!(ambiguity.differences.iter().all(|at| at.values[0] == solution[at.cell]));
            1
        }
        Finding::None(contradiction) => {
            assert!(
                contradiction
                    .givens
                    .iter()
                    .all(|&cell| sent[cell] != 0 && marked(cell, Tone::Wrong))
            );
            2
        }
        Finding::Conflict(clashes) => {
            for (clash, &cell) in
                clashes.iter().flat_map(|clash| std::iter::repeat(clash).zip(&clash.cells))
            {
                assert!(sent[cell] == clash.value && marked(cell, Tone::Wrong));
            }
            assert!(words.contains(&clashes[0].cells[0].to_string()));
            3
        }
        Finding::Undecided => panic!("{sent} is small enough to decide"),
    }
}

#[tokio::test]
async fn every_outcome_shows_one_grid_on_every_page() {
    let (world, ana, rng) = (World::new().await, person(1), &mut Rng::from_seed(1));
    let mut verdicts = [0; 4];
    for seed in 0..80 {
        let puzzle = puzzle([9, 6, 9, 12, 9, 16, 9, 8][seed % 8], seed as u64);
        let grid = damaged(&puzzle, seed % 5 * 2, seed % 3 == 0, rng);
        let (solved, solutions) = world.solve(&ana, typed(&grid)).await.unwrap();
        verdicts[assert_consistent(&solved, &grid)] += 1;
        let Finding::Many { count, exact: true, .. } = solved.checked.finding else { continue };
        let mut pages = Vec::new();
        for index in 0..count.min(4) {
            let page = world.solution_page(&ana, solutions, index as usize).await.unwrap();
            assert!(page.has_next == (index + 1 < count) && !pages.contains(page.solved.grid()));
            pages.push(page.solved.grid);
        }
        assert_eq!(pages.first(), solved.solution.as_ref());
    }
    assert!(verdicts.iter().all(|&count| count >= 2), "{verdicts:?}");
}

#[tokio::test]
async fn marks_count_in_a_hint_and_a_game_unless_they_are_partial() {
    let (world, ana, puzzle) = (World::new().await, person(1), puzzle(9, 1));
    let marked = |marks| Position { marks: Some(marks), ..puzzle.givens.clone().into() };
    let open = puzzle.givens.candidates();
    let partial = open.iter().map(|&open| open & Digits::from_iter([1, 2])).collect();
    let (_, help) = world.hint(&ana, world.exactly(&marked(partial))).await.unwrap();
    assert!(matches!(*help.advice, Advice::Steps(_)), "{help:?}");
    assert!(Lang::English.assumptions(&help.input)[0].contains("only some places"));

    let blank = puzzle.givens.blanks().find(|&cell| open[Shape::CLASSIC.index(cell)].len() > 1);
    let (blank, mut wrong) = (blank.unwrap(), open.clone());
    wrong[Shape::CLASSIC.index(blank)] -= Digits::only(puzzle.solution[blank]);
    let position = marked(wrong);
    let game = world.start(&ana, Wanted::Grid(world.exactly(&position)), false).await.unwrap();
    assert_eq!(game.position.marks, position.marks);
    let (_, help) = world.game_hint(&ana, game.id()).await.unwrap();
    let Advice::Mistake(Mistake::Named { marks, .. }) = &*help.advice else { panic!("{help:?}") };
    assert_eq!(marks, &[blank]);
}

#[tokio::test]
async fn a_sukakus_marks_are_clues_and_the_reply_says_so() {
    let (world, ana, puzzle) = (World::new().await, person(1), puzzle(9, 1));
    let sukaku = as_marks(&puzzle.givens);
    let (solved, solutions) = world.solve(&ana, world.exactly(&sukaku)).await.unwrap();
    let words = Lang::English.report(&solved.checked);
    assert!(words.contains("pencil marks as clues") && words.contains("exactly one solution"));
    assert_eq!(solved.solution.as_ref(), Some(&puzzle.solution));
    let page = world.solution_page(&ana, solutions, 0).await.unwrap();
    assert_eq!((page.solved.grid(), page.has_next), (&puzzle.solution, false));

    let (mut id, help) = world.steps(&ana, world.exactly(&sukaku)).await.unwrap();
    let Advice::Steps(all) = &*help.advice else { panic!("{help:?}") };
    assert!(help.input.marks_are_clues && all.position_after(usize::MAX).grid == puzzle.solution);
    for filled in 1..5 {
        let help;
        (id, help) = world.next_hint(&ana, id).await.unwrap();
        let grid = help.input.position.grid();
        assert!(grid.clue_count() == filled && puzzle.solution.extends(grid));
    }
    assert!(!solved.checked.is_playable());
    refused(
        world.start(&ana, Wanted::Grid(world.exactly(&sukaku)), false).await,
        "its pencil marks",
    );
}

#[tokio::test]
async fn marks_stay_notes_unless_they_alone_settle_the_puzzle() {
    let (world, ana, puzzle) = (World::new().await, person(1), puzzle(9, 1));
    let (blank, mut marks) = (puzzle.givens.blanks().next().unwrap(), puzzle.givens.candidates());
    marks[Shape::CLASSIC.index(blank)] =
        crate::sudoku::Digits::only(puzzle.solution[blank] % 9 + 1);
    let mistaken = Position { marks: Some(marks), ..puzzle.givens.clone().into() };
    let (solved, _) = world.solve(&ana, world.exactly(&mistaken)).await.unwrap();
    assert!(solved.solution == Some(puzzle.solution) && solved.checked.is_playable());

    let loose = as_marks(&puzzle.givens.emptied(Shape::CLASSIC.cells().take(40)));
    let (solved, _) = world.solve(&ana, world.exactly(&loose)).await.unwrap();
    assert!(Lang::English.report(&solved.checked).contains("took them as notes"));
}

#[tokio::test]
async fn the_pages_of_a_hint_and_of_the_steps_are_worked_out_once() {
    let (world, ana) = (World::new().await, person(1));
    let (id, first) = world.steps(&ana, typed(puzzle(9, 1).givens)).await.unwrap();
    let (_, again) = world.steps(&ana, Source::Stored(id)).await.unwrap();
    assert!(Arc::ptr_eq(&first.advice, &again.advice));
    let (_, hint) = world.hint(&ana, Source::Stored(id)).await.unwrap();
    assert!(!Arc::ptr_eq(&first.advice, &hint.advice));
}

#[tokio::test]
async fn generated_puzzles_are_new_unique_and_as_asked() {
    let (world, ana, mut seen) = (World::new().await, person(1), Vec::new());
    for size in [4, 6, 8, 9, 9, 10, 12, 16, 16, 25] {
        let recipe =
            Recipe { symmetry: Symmetry::Rotational, ..Recipe::new(Shape::of_size(size).unwrap()) };
        let posted = world.generate(&ana, recipe, Default::default()).await.unwrap().checked;
        let grid = posted.position().grid();
        assert!(super::super::guard::is_puzzle(grid) && grid.shape().size() == size);
        let blanks = || grid.values().iter().map(|&value| value == 0);
        assert!(blanks().eq(blanks().rev()) && !seen.contains(grid));
        assert!(
            matches!(posted.finding, Finding::Unique { level } if level == crate::sudoku::logic::level(grid))
        );
        seen.push(grid.clone());
    }
    let easy = Recipe { level: Some(Level::Easy), ..Recipe::new(Shape::HEX) };
    let posted = world.generate(&ana, easy, Default::default()).await.unwrap();
    assert!(Lang::English.report(&posted.checked).contains("Level: easy"));
}
