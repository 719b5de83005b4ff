//! Puts cells in reading order, where each comes with its row and its column.

use super::token::{self, Symbol};
use super::{Fault, Options};
use crate::sudoku::{Cell, Shape};

/// What people call the two coordinates, with spaces between the names.
pub(super) const ROW: &str = "row r y rowindex fila linha";
pub(super) const COLUMN: &str = "col column c x colindex columnindex columna coluna";

/// A cell's text, at a row and a column that may be counted from 0 or from 1.
pub(super) struct Placed {
    pub(super) row: usize,
    pub(super) column: usize,
    pub(super) text: String,
}

/// The text of every cell of the smallest board that holds these. A cell that is left out is blank.
pub(super) fn arranged(cells: Vec<Placed>, options: &Options) -> Result<Vec<String>, Fault> {
    let numbers = || cells.iter().flat_map(|cell| [cell.row, cell.column]);
    let (first, last) = (numbers().min().unwrap_or(0).min(1), numbers().max().unwrap_or(0));
    let symbols = cells.iter().filter_map(|cell| Symbol::of(&cell.text));
    let highest = symbols.filter(|symbol| !symbol.is_letter()).map(Symbol::index).max();
    let spanned = (last - first).saturating_add(1);
    let needed = spanned.max(highest.filter(|_| cells.len() < spanned.min(99).pow(2)).unwrap_or(0));
    let fits = |shape: &Shape| shape.size() >= needed;
    let smallest = Shape::all().filter(fits).min_by_key(|shape| shape.size());
    let shape = options.shape.filter(fits).or(smallest).ok_or(Fault::Size(needed))?;
    if first == 1 && last < shape.size() {
        return Err(Fault::UnknownOrigin);
    }
    // A list that writes its blanks has every cell, unless some were lost.
    let blanks = cells.iter().filter(|cell| token::is_any_blank(&cell.text)).count();
    let (found, size) = (cells.len(), shape.size());
    let mut texts = vec![None; shape.cell_count()];
    for Placed { row, column, text } in cells {
        let cell = Cell::new(row - first, column - first);
        if texts[shape.index(cell)].replace(text).is_some() {
            return Err(Fault::CellTwice(cell));
        }
    }
    if blanks > size && found < shape.cell_count() {
        return Err(Fault::CellCount { found, size });
    }
    Ok(texts.into_iter().map(Option::unwrap_or_default).collect())
}
