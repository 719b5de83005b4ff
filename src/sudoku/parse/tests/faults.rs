//! What is broken or ambiguous is refused by name.

use super::*;
use crate::sudoku::parse::{MAX_BYTES, MAX_LINES, Note, Variant};
use crate::sudoku::{Alphabet, Cell};

fn fault(text: impl AsRef<[u8]>) -> Fault {
    grid_of(text).unwrap_err()
}

#[test]
fn wrong_counts_name_the_place() {
    let (plain, spaced) = (rows(PUZZLE, ""), rows(PUZZLE, " "));
    assert_eq!(fault(&PUZZLE[1..]), Fault::CellCount { found: 80, size: 9 });
    assert_eq!(fault(format!("{PUZZLE}.")), Fault::CellCount { found: 82, size: 9 });
    assert_eq!(
        fault(format!("solve {}.", PUZZLE[1..].replace('.', "0"))),
        Fault::CellCount { found: 80, size: 9 }
    );
    assert_eq!(
        fault(format!("level 4 {}", &PUZZLE[..80])),
        Fault::CellCount { found: 80, size: 9 }
    );
    assert_eq!(fault(spaced[1..].join("\n")), Fault::RowCount { rows: 8, columns: 9 });
    assert_eq!(
        fault(format!("1 2 3 4 5 6 7 8 9\n{}", spaced[1..].join("\n"))),
        Fault::RowCount { rows: 8, columns: 9 }
    );
    assert_eq!(
        fault(rows(PUZZLE, ",")[1..].join("\n").replace('.', "")),
        Fault::RowCount { rows: 8, columns: 9 }
    );
    assert_eq!(
        fault(plain[..7].iter().map(|row| format!("{}\n", &row[..7])).collect::<String>()),
        Fault::Size(7)
    );

    // A Markdown table's first row is one of the grid's unless it names the columns.
    let table: Vec<_> =
        rows(PUZZLE, "|").iter().map(|row| format!("|{}|\n", row.replace('.', " "))).collect();
    let doubled = format!("{}|---|---|\n{}{}", table[0], table[1], table[1..].concat());
    assert_eq!(fault(doubled), Fault::RowCount { rows: 10, columns: 9 });

    let mut ragged = plain.clone();
    ragged[3].pop();
    ragged[6].push('.');
    for between in ["\n", " ", "/"] {
        assert_eq!(
            fault(ragged.join(between)),
            Fault::RowLength { rows: vec![(3, 8), (6, 10)], size: 9 }
        );
    }
    let barred = |(index, row): (usize, &String)| {
        let first = if index == 4 { 2 } else { 3 };
        format!("{}|{}|{}\n", &row[..first], &row[first..6], &row[6..])
    };
    assert_eq!(
        fault(plain.iter().enumerate().map(barred).collect::<String>()),
        Fault::Misaligned(4)
    );
}

#[test]
fn what_stands_around_a_grid_does_not_make_up_for_what_it_lacks() {
    let short = |by: usize| format!("{}{}", &PUZZLE[..40], &PUZZLE[40 + by..]);
    for (text, found) in [
        (format!("*{}*", short(2)), 79),
        (format!("- {}", short(1)), 80),
        (format!("{} 7", short(1)), 80),
    ] {
        assert!(
            matches!(fault(&text), Fault::CellCount { found: cells, size: 9 } if cells == found),
            "{:?}\n{text}",
            fault(&text)
        );
    }
    let labelled = |rows: &[String], name: &str| {
        (1..)
            .zip(rows)
            .map(|(row, cells): (u8, _)| format!("{name}{row}: {cells}\n"))
            .collect::<String>()
    };
    let spaced = rows(PUZZLE, " ");
    let narrow: Vec<_> = spaced.iter().map(|row| row[2..].to_owned()).collect();
    assert_eq!(
        fault(labelled(&narrow, "").replace(':', " |")),
        Fault::RowCount { rows: 9, columns: 8 }
    );
    assert_eq!(fault(labelled(&spaced, "Column ")), Fault::NotByRows);
    let skipped =
        labelled(&spaced, "").replace(&format!("2: {}\n", spaced[1]), "").replace(':', "");
    assert_eq!(fault(skipped), Fault::RowCount { rows: 8, columns: 9 });
    assert_eq!(fault(spaced[..4].join("\n")), Fault::RowCount { rows: 4, columns: 9 });

    let dated = format!("Puzzle 212 from 03/11/2025, rated 3 of 5.\n{}", spaced[1..].join("\n"));
    assert_eq!(fault(dated), Fault::RowCount { rows: 8, columns: 9 });
    assert_eq!(
        fault(rows(&PUZZLE.replace('9', "."), "")[1..].join(" ")),
        Fault::RowCount { rows: 8, columns: 9 }
    );

    let rated = format!("rated 4 of 4.\n{}", &spaced.join(" ")[2..]);
    let notes = read(rated.as_bytes(), &Options::default()).unwrap().notes;
    assert_eq!(notes, [Note::FromSentence(Cell::new(0, 0))]);

    let sheet = rows(PUZZLE, ",")[..8].join("\n").replace('.', "") + "\n,,,,,,,,";
    let notes = read(sheet.as_bytes(), &Options::default()).unwrap().notes;
    assert_eq!(notes, [Note::EmptyRow(8)]);
    assert_eq!(grid_of(format!("A,B,C,D,E,F,G,H,I\n{sheet}")), grid_of(&sheet));
    assert_eq!(fault(format!("{sheet}\n,,,,,,,,")), Fault::RowCount { rows: 8, columns: 9 });
}

#[test]
fn a_strange_symbol_is_quoted_harmlessly() {
    for (written, quoted) in
        [("K", "K"), ("12", "12"), ("@", "U+0040"), ("😀", "U+1F600"), ("⁹", "U+2079")]
    {
        let text = rows(PUZZLE, " ").join("\n").replacen('9', written, 1);
        let (cell, alphabet, shape) = (Cell::new(0, 2), Alphabet::Digits, Shape::CLASSIC);
        assert_eq!(fault(text), Fault::Symbol { symbol: quoted.into(), cell, alphabet, shape });
    }
}

#[test]
fn lost_information_is_not_guessed_at() {
    let grid = thinned(Shape::HEX, 45, &mut Rng::from_seed(69));
    let (line, alphabet, shape) = (grid.to_string(), Alphabet::Digits, Shape::HEX);
    assert_eq!(fault(line.replace('.', "0")), Fault::ZeroIsBoth { alphabet, shape });
    assert_eq!(fault(line.replacen('.', "G", 3)), Fault::ExtraSymbol { alphabet, shape });
    let numbers: String =
        grid.values().iter().map(|&value| Alphabet::Numbers.symbol(value)).collect();
    assert_eq!(fault(numbers), Fault::RunTogether(16));

    let collapse = |row: &String| {
        format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..]).replace(". ", "")
    };
    assert_eq!(
        fault(rows(PUZZLE, " ").iter().map(collapse).collect::<String>()),
        Fault::SpacesLost
    );
}

#[test]
fn a_row_of_a_broken_hex_grid_is_not_a_small_grid() {
    let mut lines = rows(&thinned(Shape::HEX, 45, &mut Rng::from_seed(70)).to_string(), " ");
    lines[3] = "1 . . . . . 2 . . 3 . . . . . 4".into();
    lines.pop();
    assert_eq!(fault(lines.join("\n")), Fault::RowCount { rows: 15, columns: 16 });
}

#[test]
fn a_solution_does_not_stand_in_for_its_broken_puzzle() {
    assert_eq!(
        fault(format!("{}\n{}", &PUZZLE[1..], forms::solution())),
        Fault::CellCount { found: 80, size: 9 }
    );
}

#[test]
fn variants_are_declined_by_name() {
    let regions = ["111222333", "444555666", "777888999"].map(|row| row.repeat(3)).concat();
    for (text, variant) in [
        (format!("a killer sudoku: {PUZZLE}"), Variant::Killer),
        (format!("Sudoku X\n{PUZZLE}"), Variant::Diagonal),
        (format!("un sudoku irregular {PUZZLE}"), Variant::Jigsaw),
        (format!("{PUZZLE} (anti-knight)"), Variant::Knight),
        (format!("Killer #212\n{PUZZLE}"), Variant::Killer),
        (format!("Las diagonales también llevan del 1 al 9\n{PUZZLE}"), Variant::Diagonal),
        (
            format!("Classic rules apply. Cells a knight's move apart must differ.\n{PUZZLE}"),
            Variant::Knight,
        ),
        (format!("Even/odd sudoku\n{PUZZLE}"), Variant::Other),
        (format!("Killer sudoku, normal difficulty\n{PUZZLE}"), Variant::Killer),
        (format!("Creo que es un sudoku asesino\n{PUZZLE}"), Variant::Killer),
        (format!("{PUZZLE}\n{regions}"), Variant::Jigsaw),
        (format!(r#"{{"grid": "{PUZZLE}", "cages": [[1, 2]]}}"#), Variant::Killer),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={PUZZLE}"), Variant::Diagonal),
        ("2x2k:p,a_b_a_,3_7_5".into(), Variant::Killer),
    ] {
        assert_eq!(fault(&text), Fault::Variant(variant), "{text}");
    }
}

#[test]
fn past_a_limit_comes_a_refusal() {
    let padded = |length: usize| format!("{PUZZLE}\n{}", " ".repeat(length - 82));
    assert!(grid_of(padded(MAX_BYTES)).is_ok());
    assert_eq!(fault(padded(MAX_BYTES + 1)), Fault::TooLong);
    assert_eq!(fault("\n".repeat(MAX_LINES + 1)), Fault::TooLong);
    assert_eq!(fault("[".repeat(101)), Fault::TooDeep);
    assert_eq!(
        fault(b"PK\x03\x04\x14\x00\x06\x00\x08\x00\x00\x00!\x00[Content_Types].xml"),
        Fault::NotText
    );
    assert_eq!(fault(""), Fault::NoGrid);
}

/// Fuzzing found rows that had no field left once their frame and labels were dropped.
#[test]
fn rows_of_nothing_but_labels_are_no_grid() {
    assert!(grid_of("1\n2\n3\n4\t\t\t").is_err());
}

/// Fuzzing found a question mark taken from a border, which has no cells.
#[test]
fn a_border_may_end_in_a_question_mark() {
    assert_eq!(
        grid_of("12.4\n3..2\n.1.3\n4.2.\n-----?\n1").unwrap().to_string(),
        "12.43..2.1.34.2."
    );
}
