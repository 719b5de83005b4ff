//! JSON with an object for each cell, such as `{"row": 0, "col": 2, "value": 9}`. Its other numbers
//! would pass for cells if the layouts saw them, so such a list is understood or refused.

use std::collections::BTreeSet;

use serde_json::Value;

use super::json::{flattened, is_set, items};
use super::{Outcome, UNKNOWN_CELLS, f_puzzles::text_of};
use crate::sudoku::Shape;
use crate::sudoku::parse::boxes::DrawnBoxes;
use crate::sudoku::parse::places::{self, COLUMN, Placed, ROW};
use crate::sudoku::parse::{Fault, Options, symbols, token};

/// A smaller list cannot be a whole board.
pub(super) const FEWEST: usize = 16;

// The usual names of a cell's members, in small letters and without `is` or punctuation.
const VALUE: &str = "value val v digit number num n valor numero current currentvalue content";
const GIVEN: &str = "given fixed clue initial original readonly locked prefilled preset starting \
    initialvalue originalvalue fijo fixo";
const EDITABLE: &str = "editable mutable modifiable userinput";
const MARKS: &str = "candidates notes marks pencil pencilmarks possible possibles possibilities \
    options cands centermarks centerpencilmarks cornermarks cornerpencilmarks candidatos notas";
const INDEX: &str = "index idx i id pos position cell";
const SOLUTION: &str = "solution answer correct correctvalue solucion solucao";
/// The names of a list that may hold the clues alone. Under another it may be the player's moves.
const CLUES: &str = "clues givens cells puzzle board grid sudoku";

fn is_among(key: &str, names: &str) -> bool {
    let key = key.to_ascii_lowercase().replace(['_', '-', ' '], "");
    names.split(' ').any(|name| name == key || Some(name) == key.strip_prefix("is"))
}

/// Whether this is an object that may describe one cell, and is too small to hold a whole grid.
pub(super) fn is_cell(value: &Value) -> bool {
    let is_small = |member: &Value| match member {
        Value::String(text) => text.len() < 16,
        Value::Array(items) => items.len() <= 26 && !items.iter().any(Value::is_array),
        Value::Object(members) => members.len() <= 26 && !members.values().any(Value::is_object),
        _ => true,
    };
    value.as_object().is_some_and(|members| members.values().all(is_small))
}

/// Reads a list of cells, or of rows of them. `name` is the key that it stands under, if any.
pub(super) fn read(list: &[Value], name: Option<&str>, options: &Options) -> Option<Outcome> {
    let cells: Vec<_> = flattened(list).collect();
    let objects = cells.iter().filter(|cell| cell.is_object()).count();
    let is_other = |cell: &&Value| cell.is_array() || cell.is_object() && !is_cell(cell);
    if cells.len() < FEWEST || objects < 4 || cells.iter().any(is_other) {
        return None;
    }
    let may_be_sparse = name.is_none_or(|name| is_among(name, CLUES));
    Some(Cells::new(cells).and_then(|cells| cells.read(list, may_be_sparse, options)))
}

/// The text of each cell, as `symbols` reads it. A cell is an object or a bare value.
pub(super) fn texts(cells: Vec<&Value>) -> Result<Vec<String>, Fault> {
    Cells::new(cells)?.texts()
}

pub(super) fn read_texts(texts: &[String], options: &Options) -> Outcome {
    let (found, size) = (texts.len(), texts.len().isqrt());
    if size * size != found {
        let size = Shape::all().map(Shape::size);
        let size = size.min_by_key(|size| found.abs_diff(size * size)).unwrap_or(9);
        return Err(Fault::CellCount { found, size });
    }
    let texts: Vec<_> = texts.iter().map(String::as_str).collect();
    symbols::read(&texts, size, DrawnBoxes::default(), options)
}

struct Cells<'v> {
    cells: Vec<&'v Value>,
    /// Every key that any of them has.
    keys: BTreeSet<&'v str>,
}

impl<'v> Cells<'v> {
    fn new(cells: Vec<&'v Value>) -> Result<Self, Fault> {
        let objects = cells.iter().filter_map(|cell| cell.as_object());
        let keys: BTreeSet<_> = objects.flat_map(|cell| cell.keys().map(String::as_str)).collect();
        if keys.len() > 32 { Err(UNKNOWN_CELLS) } else { Ok(Self { cells, keys }) }
    }

    fn named(&self, names: &str) -> Vec<&'v str> {
        self.keys.iter().copied().filter(|key| is_among(key, names)).collect()
    }

    fn members(&self, key: &str) -> impl Iterator<Item = &'v Value> {
        self.cells.iter().map(move |&cell| &cell[key])
    }

    fn holds_symbols(&self, key: &str) -> bool {
        self.members(key).all(|member| token::is_cell(&text_of(member)))
            && self.members(key).any(|member| !["", "0", "1"].contains(&&*text_of(member)))
    }

    /// The numbers under the first of these names that every cell has.
    fn numbers(&self, names: &str) -> Option<Vec<usize>> {
        let number = |member: &Value| text_of(member).parse().ok();
        self.named(names).into_iter().find_map(|key| self.members(key).map(number).collect())
    }

    fn read(&self, list: &[Value], may_be_sparse: bool, options: &Options) -> Outcome {
        let mut texts = self.texts()?;
        if let Some((rows, columns)) = self.numbers(ROW).zip(self.numbers(COLUMN)) {
            let cell = |(at, text): (usize, _)| Placed { row: rows[at], column: columns[at], text };
            let cells: Vec<_> = texts.into_iter().enumerate().map(cell).collect();
            let count = cells.len();
            let arranged = places::arranged(cells, options);
            if !may_be_sparse && !arranged.as_ref().is_ok_and(|all| all.len() == count) {
                return Err(UNKNOWN_CELLS);
            }
            return read_texts(&arranged?, options);
        }
        let mut indexed: Vec<_> = self.numbers(INDEX).into_iter().flatten().zip(0..).collect();
        indexed.sort_unstable();
        if !indexed.is_empty() && indexed.windows(2).all(|pair| pair[1].0 - pair[0].0 == 1) {
            texts = indexed.iter().map(|&(_, at): &(_, usize)| texts[at].clone()).collect();
        } else if [ROW, COLUMN, INDEX].iter().any(|names| !self.named(names).is_empty())
            && texts.iter().all(|text| token::is_cell(text) && !token::is_any_blank(text))
        {
            // These may be the clues alone, at places that are not understood.
            return Err(UNKNOWN_CELLS);
        }
        let lengths = list.iter().map(|row| items(row).len()).enumerate();
        let uneven: Vec<_> = lengths.filter(|&(_, length)| length != list.len()).collect();
        if list.iter().any(Value::is_array) && !uneven.is_empty() {
            return Err(match uneven.len() == list.len() {
                true => Fault::RowCount { rows: list.len(), columns: uneven[0].1 },
                false => Fault::RowLength { rows: uneven, size: list.len() },
            });
        }
        read_texts(&texts, options)
    }

    /// The key of the cells' values: a usual name, or else the only key that can be it.
    fn value_key(&self) -> Result<Option<&'v str>, Fault> {
        let mut keys = self.named(VALUE);
        if keys.is_empty() {
            let others = [GIVEN, MARKS, ROW, COLUMN, INDEX, SOLUTION].join(" ");
            let is_left = |key: &&str| !is_among(key, &others) && self.holds_symbols(key);
            keys = self.keys.iter().copied().filter(is_left).collect();
        }
        if keys.len() > 1 { Err(UNKNOWN_CELLS) } else { Ok(keys.pop()) }
    }

    fn texts(&self) -> Result<Vec<String>, Fault> {
        let value_key = self.value_key()?;
        // `given` may be a flag beside the value, or hold the clue itself.
        let (clue_keys, flags): (Vec<_>, Vec<_>) =
            self.named(GIVEN).into_iter().partition(|key| self.holds_symbols(key));
        let (editable, marks) = (self.named(EDITABLE), self.named(MARKS));
        if value_key.is_none() && clue_keys.is_empty() && !self.keys.is_empty() {
            return Err(UNKNOWN_CELLS);
        }
        let is_on = |member: &Value| is_set(member) && *member != 0;
        let clue = |cell: &Value| {
            clue_keys.iter().map(|&key| text_of(&cell[key])).find(|own| !token::is_any_blank(own))
        };
        let is_given = |cell: &Value| {
            clue(cell).is_some()
                || flags.iter().any(|&key| is_on(&cell[key]))
                || editable.iter().any(|&key| !cell[key].is_null() && !is_on(&cell[key]))
        };
        let has_givens = self.cells.iter().any(|cell| is_given(cell));
        let write = |cell: &&Value| {
            let own = if cell.is_object() { value_key.map(|key| &cell[key]) } else { Some(*cell) };
            let value = clue(cell).or(own.map(text_of)).unwrap_or_default().trim().to_owned();
            if token::is_any_blank(&value) {
                marks.iter().find_map(|&key| marks_text(&cell[key])).unwrap_or(value)
            } else if has_givens && !is_given(cell) {
                format!("+{value}")
            } else {
                value
            }
        };
        let texts: Vec<_> = self.cells.iter().map(write).collect();
        // Beside a value in every cell, a flag such as `hidden` may be all that makes the puzzle.
        let varies = |key: &&str| [true, false].iter().all(|on| self.members(key).any(|m| m == on));
        let is_full = texts.iter().all(|text| token::is_cell(text) && !token::is_any_blank(text));
        if is_full && !has_givens && self.keys.iter().any(varies) {
            return Err(UNKNOWN_CELLS);
        }
        Ok(texts)
    }
}

/// Pencil marks in braces, from a list of symbols, a flag for each value, or a string of digits.
/// A bare number is left out, since programs differ in which bit stands for 1.
fn marks_text(member: &Value) -> Option<String> {
    let marks: Vec<_> = match member {
        Value::String(digits) => digits.matches(char::is_alphanumeric).map(String::from).collect(),
        Value::Array(flags) if flags.iter().all(Value::is_boolean) => {
            // Ten flags leave the first unused.
            let values = usize::from(flags.len() != 10)..;
            values.zip(flags).filter(|(_, on)| **on == true).map(|on| on.0.to_string()).collect()
        }
        _ => items(member).iter().map(text_of).collect(),
    };
    let marks: Vec<_> = marks.into_iter().filter(|mark| !token::is_any_blank(mark)).collect();
    let is_set = marks.iter().collect::<BTreeSet<_>>().len() == marks.len();
    (is_set && !marks.is_empty()).then(|| format!("{{{}}}", marks.join(",")))
}
