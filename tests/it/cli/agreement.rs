//! The picture, the words and the JSON show one and the same grid.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use sudoku_bot::backtrack::{self, Verdict};
use sudoku_bot::{Budget, Cell, Grid, Position, Puzzle, Rng, parse, scan};
use tempfile::TempDir;

use crate::puzzles::{Ran, puzzle, run, run_in};

fn verdict(grid: &Grid) -> Verdict {
    backtrack::solve(grid, &mut Budget::default())
}

/// What a command prints, and the grid that the scanner reads in its picture.
fn drawn(arguments: &[&str], input: &str) -> (Ran, Grid) {
    let folder = TempDir::new().unwrap();
    let arguments = [arguments, &["--png", "out.png"]].concat();
    let ran = run_in(folder.path(), &[], &arguments, input.as_bytes());
    let picture = std::fs::read(folder.path().join("out.png")).unwrap();
    (ran, scan::read(&picture, &parse::Options::default()).unwrap().position.grid().clone())
}

fn grid_in(words: &str) -> Grid {
    let reading = parse::read(words.as_bytes(), &parse::Options::default());
    reading.unwrap_or_else(|error| panic!("{error}: {words}")).position.grid().clone()
}

/// Each cell that the words name, with the word before the one before it: the 5 of "5 at r1c2".
fn named_cells(words: &str) -> Vec<(Cell, &str)> {
    let words: Vec<_> = words.split([' ', ',', '.', ':']).filter(|it| !it.is_empty()).collect();
    let cell = |word: &str| {
        let (row, column) = word.trim().strip_prefix('r')?.split_once('c')?;
        Some(Cell::new(row.parse::<usize>().ok()? - 1, column.parse::<usize>().ok()? - 1))
    };
    words.windows(3).filter_map(|three| Some((cell(three[2])?, three[0]))).collect()
}

/// The puzzle as it is, solved, short of clues, with an entry that is wrong, and with a clash.
fn outcomes(puzzle: &Puzzle, rng: &mut Rng) -> Vec<(&'static str, Grid)> {
    let (givens, size) = (puzzle.givens(), puzzle.givens().shape().size());
    let mut sparse = givens.clone();
    while !matches!(verdict(&sparse), Verdict::Many(..)) || rng.below(3) > 0 {
        sparse.set(Cell::new(rng.below(size), rng.below(size)), 0);
    }
    let mut with_entry = |wanted: fn(&Verdict) -> bool| loop {
        let mut grid = givens.clone();
        grid.set(Cell::new(rng.below(size), rng.below(size)), rng.below(size) as u8 + 1);
        if wanted(&verdict(&grid)) {
            break grid;
        }
    };
    vec![
        ("unique", givens.clone()),
        ("unique", puzzle.solution().clone()),
        ("many", sparse),
        ("none", with_entry(|verdict| matches!(verdict, Verdict::None))),
        ("conflict", with_entry(|verdict| matches!(verdict, Verdict::Conflict(_)))),
    ]
}

#[test]
fn every_outcome_of_solve_shows_one_grid() {
    let rng = &mut Rng::from_seed(1);
    let reported =
        "4....1..........3..........8...2.9...5.7.....1......862....93...8.6.37.1.15..4...";
    let mut cases = vec![("many", reported.parse().unwrap())];
    for (size, seed) in [(6, 1), (9, 1), (16, 1)] {
        cases.extend(outcomes(&puzzle(size, seed), rng));
    }
    for (expected, grid) in cases {
        let (line, shape) = (grid.to_string(), grid.shape());
        let (ran, pictured) = drawn(&["solve"], &line);
        let object: Value = serde_json::from_str(&run(&["solve", "--json"], &line).out).unwrap();
        let message = object["message"].as_str().unwrap();
        let words = if ran.status == 0 { &ran.out } else { &ran.err };
        assert!(object["verdict"] == expected && words.contains(message), "{line}: {object}");
        assert_eq!(object["cells"], json!(grid.values()));
        let shown = &object[if ran.status == 0 { "solution" } else { "cells" }];
        assert_eq!(*shown, json!(pictured.values()), "the picture of {line}");
        assert_eq!(grid_in(&words.replace(message, "")), pictured, "the words for {line}");

        let symbol = |cell| Position::from(grid.clone()).alphabet().symbol(pictured[cell]);
        match expected {
            "many" => {
                let clues = message.lines().find(|line| line.contains("would leave")).unwrap();
                let mut completed = grid.clone();
                for (cell, named) in named_cells(clues) {
                    assert_eq!(named, symbol(cell), "{line}: {message}");
                    completed.set(cell, pictured[cell]);
                }
                assert_eq!(verdict(&completed), Verdict::Unique(pictured.clone()), "{line}");
                let first = run(&["solve", "--all", "--limit", "1"], &line).out;
                assert_eq!(first.trim(), pictured.to_string());
            }
            "conflict" => {
                let cells = message.lines().flat_map(named_cells);
                let named: BTreeSet<_> = cells.map(|(cell, _)| shape.index(cell)).collect();
                assert_eq!(object["conflicts"], json!(named), "{message}");
            }
            "none" => assert!(named_cells(message).iter().all(|&(cell, _)| grid[cell] != 0)),
            _ => assert_eq!(verdict(&grid), Verdict::Unique(pictured)),
        }
    }
}

#[test]
fn generate_and_picks_draw_the_grid_that_they_print() {
    for seed in ["1", "2"] {
        let (ran, pictured) = drawn(&["generate", "--seed", seed], "");
        assert_eq!(ran.out.trim(), pictured.to_string());
        let (ran, pictured) = drawn(&["picks", "--seed", seed], "");
        assert_eq!(grid_in(ran.out.split("\n\n").next().unwrap()), pictured);
    }
}

#[test]
fn a_sukaku_is_solved_hinted_and_graded_by_its_marks() {
    let solution = puzzle(9, 4).solution().clone();
    // Each cell has its symbol and the next, which would allow a second solution with every symbol
    // moved on by one. The first cell's other mark rules that out.
    let marks = |(index, &value): (usize, &u8)| {
        let marked = [value, (value + u8::from(index == 0)) % 9 + 1];
        (1..=9).map(move |it| if marked.contains(&it) { char::from(b'0' + it) } else { '.' })
    };
    let text: String = solution.values().iter().enumerate().flat_map(marks).collect();
    let answer = |command| -> Value {
        let ran = run(&[command, "--json"], &text);
        assert!(ran.status == 0 && ran.out.contains("pencil marks as clues"), "{ran:?}");
        serde_json::from_str(&ran.out).unwrap()
    };
    assert_eq!(answer("solve")["solution"], json!(solution.values()));
    assert_eq!(drawn(&["solve"], &text).1, solution);
    assert_eq!(answer("grade")["verdict"], "unique");
    for command in ["hint", "steps"] {
        let steps = answer(command)["steps"].as_array().unwrap().clone();
        let placed: Vec<_> = steps.iter().filter_map(|step| step["place"].get(0)).collect();
        let is_right =
            |pair: &&Value| pair[1] == solution.values()[pair[0].as_u64().unwrap() as usize];
        assert!(!placed.is_empty() && placed.iter().all(is_right), "{command}: {placed:?}");
    }
    assert_eq!(run(&["solve", "--batch"], &text).out, format!("unique\t{solution}\n"));
}

#[test]
fn a_screenshot_s_marks_reach_the_json_and_the_hint_s_picture() {
    let folder = TempDir::new().unwrap();
    let screenshot = include_bytes!("../../data/scan/rows.png");
    let run = |arguments: &[&str]| run_in(folder.path(), &[], arguments, screenshot);
    let object: Value = serde_json::from_str(&run(&["solve", "--json"]).out).unwrap();
    let marks: Vec<Vec<u32>> = (include_str!("../../data/scan/rows.marks").trim().split(','))
        .map(|cell| cell.chars().filter_map(|mark| mark.to_digit(10)).collect())
        .collect();
    assert_eq!((&object["marks"], &object["doubtful"]), (&json!(marks), &json!([])));

    assert_eq!(run(&["hint", "--stage", "where", "--png", "out.png"]).status, 0);
    let picture = std::fs::read(folder.path().join("out.png")).unwrap();
    let drawn = scan::read(&picture, &parse::Options::default()).unwrap().position;
    assert_eq!(drawn.marks(Cell::new(0, 3)).iter().collect::<Vec<_>>(), [2, 5, 7]);
}
