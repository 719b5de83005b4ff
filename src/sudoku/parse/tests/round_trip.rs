//! Whatever the product prints reads back.

use super::*;
use crate::sudoku::format::{self, Form};
use crate::sudoku::parse::read_all;
use crate::sudoku::{Alphabet, Cell, Digits, Position};

/// Empty, sparse, usual and full grids, and those that lack their first or their last symbols.
fn samples(shape: Shape, rng: &mut Rng) -> Vec<Grid> {
    let mut grids = Vec::from([0, 6, 45, 100].map(|percent| thinned(shape, percent, rng)));
    let size = shape.size() as u8;
    for lacking in [1..=1, size..=size, size.min(11)..=size] {
        let values = thinned(shape, 45, rng)
            .values()
            .iter()
            .map(|value| if lacking.contains(value) { 0 } else { *value })
            .collect();
        grids.extend(Grid::from_values(shape, values));
    }
    grids
}

#[test]
fn every_form_reads_back_at_every_size_alphabet_and_orientation() {
    let mut rng = Rng::from_seed(61);
    let mut misread = Vec::new();
    let tall = Shape::all().filter(|&shape| shape != shape.transposed()).map(Shape::transposed);
    for shape in Shape::all().chain(tall) {
        for alphabet in Alphabet::ALL {
            // The big boards take turns, which keeps the test short.
            let stride = 1 + shape.size() / 8;
            for grid in samples(shape, &mut rng).into_iter().skip(rng.below(stride)).step_by(stride)
            {
                let position = Position { alphabet, ..grid.clone().into() };
                let chat = format::for_chat(&position);
                assert!(chat.chars().count() <= 1800);
                let links = [format::sudokupad_link(&grid, alphabet)]
                    .into_iter()
                    .chain(format::sudoku_exchange_link(&grid));
                let fenced = format!("Here is puzzle 7, with 30 clues.\n```\n{chat}\n```");
                let forms = Form::ALL.map(|form| format::write(&position, form));
                for text in forms.into_iter().chain(links).chain([chat, fenced]) {
                    let read = grid_of(&text);
                    misread
                        .extend((read.as_ref() != Ok(&grid)).then(|| format!("{read:?}\n{text}")));
                }
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n====\n"));
}

#[test]
fn an_ordinary_puzzle_is_written_without_a_hint_and_keeps_its_alphabet() {
    let mut rng = Rng::from_seed(62);
    for alphabet in Alphabet::ALL {
        let position = Position { alphabet, ..thinned(Shape::HEX, 50, &mut rng).into() };
        for form in Form::ALL.into_iter().filter(|&form| form != Form::Solo) {
            let text = format::write(&position, form);
            assert!(!text.contains("box="), "{text}");
            assert_eq!(
                read(text.as_bytes(), &Options::default()).unwrap().position.alphabet,
                alphabet
            );
        }
    }
}

#[test]
fn the_stable_line_and_the_reports_of_solving_read_back() {
    let mut rng = Rng::from_seed(63);
    for shape in Shape::all() {
        for grid in samples(shape, &mut rng) {
            let json = format!(
                r#"{{"verdict":"many","size":{},"cells":{:?},"message":"r1c1 is 1 or 2"}}"#,
                shape.size(),
                grid.values()
            );
            assert_eq!(grid_of(json).as_ref(), Ok(&grid));
            // A line cannot show its boxes, so those that make a proper puzzle of it are taken.
            assert_eq!(grid_of(grid.to_string()).unwrap().values(), grid.values(), "{grid}");
        }
        let solutions = [(); 20].map(|()| full(shape, &mut rng));
        let batch =
            solutions.each_ref().map(|solution| format!("unique\t{solution}\nnone\n")).concat();
        let read: Vec<_> = read_all(batch.as_bytes(), &Options::default())
            .unwrap()
            .into_iter()
            .map(|position| position.grid)
            .collect();
        assert_eq!(read, solutions);
    }
}

#[test]
fn a_list_as_long_as_its_lines_is_still_a_list() {
    let mut rng = Rng::from_seed(64);
    for (size, count) in [(4, 16), (4, 4), (6, 36), (9, 9), (9, 81)] {
        let grids: Vec<_> =
            (0..count).map(|_| thinned(Shape::of_size(size).unwrap(), 70, &mut rng)).collect();
        let text: String = grids.iter().map(|grid| format!("{grid}\n")).collect();
        let read = read_all(text.as_bytes(), &Options::default()).unwrap();
        assert_eq!(
            read.iter().map(|position| position.grid.values()).collect::<Vec<_>>(),
            grids.iter().map(Grid::values).collect::<Vec<_>>()
        );
    }
}

#[test]
fn json_keeps_entries_and_marks_and_pencil_marks_keep_a_lone_candidate() {
    let mut position = Position::from(PUZZLE.parse::<Grid>().unwrap());
    position.grid.set(Cell::new(0, 0), 1);
    let mut marks = position.grid.candidates();
    marks[1] = Digits::only(5);
    position.marks = Some(marks);
    let read_back = |form| {
        read(format::write(&position, form).as_bytes(), &Options::default()).unwrap().position
    };
    assert_eq!(read_back(Form::Json), position);
    assert_eq!(read_back(Form::PencilMarks).marks, position.marks);
}

/// Fuzzing found pencil marks with many clashes whose lines were taken for smaller grids.
#[test]
fn a_grid_with_many_clashes_reads_back_too() {
    let mut rng = Rng::from_seed(74);
    let mut misread = Vec::new();
    for shape in Shape::all().filter(|shape| shape.size() < 25) {
        for percent in [15, 30, 60, 85] {
            let symbols = 1 + rng.below(shape.size());
            let value = |_| if rng.below(100) < percent { 1 + rng.below(symbols) as u8 } else { 0 };
            let grid = Grid::from_values(shape, shape.cells().map(value).collect()).unwrap();
            let position =
                Position { alphabet: pick(&mut rng, &Alphabet::ALL), ..grid.clone().into() };
            for text in Form::ALL.map(|form| format::write(&position, form)) {
                let read = grid_of(&text);
                misread.extend((read.as_ref() != Ok(&grid)).then(|| format!("{read:?}\n{text}")));
            }
        }
    }
    assert!(misread.is_empty(), "{}", misread.join("\n====\n"));
}

/// Fuzzing found a symbol 0 that repeats in the only written rows, and so looked like the blank.
#[test]
fn a_zero_that_clashes_above_empty_rows_reads_back() {
    let grid: Grid = format!("262117111675111{}", ".".repeat(49)).parse().unwrap();
    let position = Position { alphabet: Alphabet::Hex, ..grid.clone().into() };
    for text in Form::ALL.map(|form| format::write(&position, form)) {
        assert_eq!(grid_of(&text).as_ref(), Ok(&grid), "\n{text}");
    }
}
