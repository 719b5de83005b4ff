//! A board's values, checked against nothing but the size.

use std::fmt;
use std::ops::Index;
use std::str::FromStr;

use super::{Alphabet, Cell, Digits, Shape};

/// Any arrangement of values: 1 to N in the alphabet's order, with 0 for a blank.
///
/// `Display` and `FromStr` use the one-line form, which is stable: one character a cell in the
/// [usual alphabet](Alphabet::usual), with `.` for a blank.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    shape: Shape,
    values: Vec<u8>,
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(shape: Shape) -> Self {
        Self { shape, values: vec![0; shape.cell_count()] }
    }

    /// The grid with these values in reading order, if their number and range fit the shape.
    pub fn from_values(shape: Shape, values: Vec<u8>) -> Option<Self> {
        let highest = values.iter().copied().max().unwrap_or(0);
        (values.len() == shape.cell_count() && usize::from(highest) <= shape.size())
            .then_some(Self { shape, values })
    }

    /// The board's geometry.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The values in reading order.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// Writes a value, or 0 to empty the cell.
    ///
    /// # Panics
    /// If the board has no such cell or value.
    pub fn set(&mut self, cell: Cell, value: u8) {
        assert!(self.shape.contains(cell) && usize::from(value) <= self.shape.size());
        self.values[self.shape.index(cell)] = value;
    }

    /// The filled cells and their values, in reading order.
    pub fn filled(&self) -> impl Iterator<Item = (Cell, u8)> + Clone {
        self.shape.cells().zip(self.values.iter().copied()).filter(|&(_, value)| value != 0)
    }

    pub(crate) fn blanks(&self) -> impl Iterator<Item = Cell> + Clone {
        self.shape.cells().filter(|&cell| self[cell] == 0)
    }

    /// The number of filled cells.
    pub fn clue_count(&self) -> usize {
        self.values.iter().filter(|&&value| value != 0).count()
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.values.contains(&0)
    }

    /// Whether every filled cell of `other` holds the same value here.
    pub(crate) fn extends(&self, other: &Self) -> bool {
        self.shape == other.shape
            && self
                .values
                .iter()
                .zip(&other.values)
                .all(|(&own, &other)| other == 0 || own == other)
    }

    /// For each cell, the values that no filled peer rules out; none for a filled cell.
    pub(crate) fn candidates(&self) -> Vec<Digits> {
        let shape = self.shape;
        let mut used = [[Digits::NONE; 25]; 3];
        for (cell, value) in self.filled() {
            used[0][cell.row()].insert(value);
            used[1][cell.column()].insert(value);
            used[2][shape.box_of(cell)].insert(value);
        }
        let open = |cell: Cell| {
            Digits::all(shape.size())
                - (used[0][cell.row()] | used[1][cell.column()] | used[2][shape.box_of(cell)])
        };
        shape.cells().map(|cell| if self[cell] == 0 { open(cell) } else { Digits::NONE }).collect()
    }

    /// Reads the one-line form onto a known shape, whose boxes may be the unusual way round.
    pub(crate) fn from_line(line: &str, shape: Shape) -> Result<Self, LineError> {
        let cells = line.chars().count();
        if cells != shape.cell_count() {
            return Err(LineError::Length(cells));
        }
        let first = Alphabet::usual(shape).symbol(1).chars().next().and_then(|c| c.to_digit(36));
        let value = |(index, symbol): (usize, char)| match symbol {
            '.' => Ok(0),
            _ => (symbol.to_digit(36).zip(first))
                .and_then(|(digit, first)| digit.checked_sub(first))
                .filter(|&offset| (offset as usize) < shape.size())
                .map(|offset| offset as u8 + 1)
                .ok_or_else(|| LineError::Symbol(shape.cell(index), symbol)),
        };
        Ok(Self { shape, values: line.chars().enumerate().map(value).collect::<Result<_, _>>()? })
    }
}

/// A cell's value, or 0 for a blank. It panics if the board has no such cell.
impl Index<Cell> for Grid {
    type Output = u8;

    fn index(&self, cell: Cell) -> &u8 {
        assert!(self.shape.contains(cell));
        &self.values[self.shape.index(cell)]
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let alphabet = Alphabet::usual(self.shape);
        f.write_str(&self.values.iter().map(|&value| alphabet.symbol(value)).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}:{self}", self.shape.box_rows(), self.shape.box_columns())
    }
}

/// Why a text is not in the one-line form. [`parse`](super::parse) reads every other form.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LineError {
    /// No board has this many cells.
    #[error("no board has {0} cells")]
    Length(usize),
    /// This cell holds a character from outside the alphabet.
    #[error("{1:?} at {0} is not in the alphabet")]
    Symbol(Cell, char),
}

impl FromStr for Grid {
    type Err = LineError;

    fn from_str(line: &str) -> Result<Self, LineError> {
        let cells = line.chars().count();
        let shape = Shape::all().find(|shape| shape.cell_count() == cells);
        Self::from_line(line, shape.ok_or(LineError::Length(cells))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Rng;

    #[test]
    fn the_one_line_form_reads_back_at_every_size() {
        let mut rng = Rng::from_seed(1);
        for shape in Shape::all() {
            let values = shape.cells().map(|_| rng.below(shape.size() + 1) as u8).collect();
            let grid = Grid::from_values(shape, values).unwrap();
            assert_eq!(grid.to_string().parse(), Ok(grid.clone()));
            assert_eq!(grid.to_string().to_lowercase().parse(), Ok(grid));
        }
    }

    #[test]
    fn hex_zero_is_the_first_value() {
        let grid: Grid = format!("0F{}", ".".repeat(254)).parse().unwrap();
        assert_eq!(grid.values()[..3], [1, 16, 0]);
    }

    #[test]
    fn a_bad_line_names_its_fault() {
        assert_eq!("123".parse::<Grid>(), Err(LineError::Length(3)));
        assert_eq!(
            "....5...........".parse::<Grid>(),
            Err(LineError::Symbol(Cell::new(1, 0), '5'))
        );
    }
}
