//! What can be wrong with a text, and what was assumed about one.

use super::Variant;
use crate::sudoku::{Alphabet, Cell, Position, Shape};

/// Why a text gave no single grid. Its `Display` is a short cause in English, whose wording may change.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{fault}")]
pub struct ReadError {
    pub(crate) fault: Fault,
    /// The line, from 1, where the fault begins. It is given when the text holds other puzzles.
    pub(crate) line: Option<usize>,
    /// Beside several puzzles, the line where a broken one begins that is not among the choices.
    pub(crate) skipped: Option<usize>,
}

impl ReadError {
    /// Whether nothing in the text looks like a grid.
    pub fn is_no_grid(&self) -> bool {
        self.fault == Fault::NoGrid
    }

    /// The puzzles to choose from, when the text holds several different ones.
    pub fn choices(&self) -> &[Position] {
        match &self.fault {
            Fault::Several(positions) => positions,
            _ => &[],
        }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { fault, line: None, skipped: None }
    }
}

/// The cause of a [`ReadError`]. Rows are counted from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("no grid")]
    NoGrid,
    #[error("too long")]
    TooLong,
    #[error("nested too deeply")]
    TooDeep,
    #[error("not text")]
    NotText,
    #[error("{found} cells for a board of size {size}")]
    CellCount { found: usize, size: usize },
    #[error("{rows} rows of {columns} cells")]
    RowCount { rows: usize, columns: usize },
    /// The first few rows of a wrong length, each with its length.
    #[error("rows of unequal length")]
    RowLength { rows: Vec<(usize, usize)>, size: usize },
    #[error("the boxes of row {} are out of line", .0 + 1)]
    Misaligned(usize),
    #[error("no board has size {0}")]
    Size(usize),
    #[error("no board has boxes of {rows}x{columns}")]
    Boxes { rows: usize, columns: usize },
    #[error("size {found} where {wanted} was named")]
    OtherSize { found: usize, wanted: usize },
    /// `symbol` is the start of the cell's text, or a code point's number, and is safe to show.
    #[error("{symbol} at {cell} is not in the alphabet")]
    Symbol { symbol: String, cell: Cell, alphabet: Alphabet, shape: Shape },
    /// There is a 0 and also the last symbol of this alphabet, which starts from 1.
    #[error("one symbol too many")]
    ExtraSymbol { alphabet: Alphabet, shape: Shape },
    /// 0 may be a blank of this alphabet, which starts from 1, or a symbol of its twin.
    #[error("0 is both a blank and a symbol")]
    ZeroIsBoth { alphabet: Alphabet, shape: Shape },
    #[error("numbers up to {0} with nothing between them")]
    RunTogether(usize),
    #[error("blanks were spaces, and the spaces are lost")]
    SpacesLost,
    #[error("lines that are columns or boxes")]
    NotByRows,
    #[error("a list of cells that names {0} twice")]
    CellTwice(Cell),
    #[error("rows and columns that may be counted from 0 or from 1")]
    UnknownOrigin,
    #[error("a list of clues with an item that is no row, column and value")]
    BrokenTriple,
    #[error("cells of three lines that are out of line")]
    BrokenKeypad,
    #[error("more than one way to read the grid")]
    Ambiguous,
    #[error("a link that gives no grid: {0:?}")]
    Link(LinkFault),
    #[error("a variant: {0:?}")]
    Variant(Variant),
    #[error("{} different puzzles", .0.len())]
    Several(Vec<Position>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LinkFault {
    /// It names a puzzle that is kept on the site.
    OnlyAnId,
    Damaged,
    UnknownPacking,
    /// JSON that has an item for each cell, but not in a form that leaves no doubt.
    UnknownCells,
    /// Penpa's links say what is drawn, and not what the rules are.
    Penpa,
    /// It holds a puzzle of another kind.
    OtherPuzzle,
    TooBig,
}

/// Something that was assumed, and that the sender should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    /// Two alphabets fit, and this one was taken.
    Alphabet(Alphabet, Shape),
    /// The boxes were taken to be these, which are not the usual ones.
    Boxes(Shape),
    /// Empty cells were put back where whitespace had been trimmed.
    Padded,
    /// A final dot, or three, was taken to end the sentence.
    FullStop,
    /// A row with nothing written in it was taken as the grid's, not as a margin.
    EmptyRow(usize),
    EmptyColumn(usize),
    /// A number or a letter next to words was taken as this cell.
    FromSentence(Cell),
    /// A number or a letter next to words was taken as no cell.
    LeftToSentence,
    /// A variant's name came up, and the grid has several solutions without its rule.
    ClassicOnly,
    /// A picture shows pencil marks that could not be read, and were left out.
    MarksUnread,
    /// Something like a broken puzzle begins on this line, counted from 1, and was left out.
    Skipped(usize),
}
