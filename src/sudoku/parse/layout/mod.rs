//! The ways that cells are laid out. Each proposes tables, or says what keeps it from one.

mod columns;
mod fields;
mod fit;
pub(super) mod labels;
mod records;
mod rows;
mod stream;
mod stretch;

use std::ops::Range;

use super::Note;
use super::boxes::Drawn;
use super::finds::Finds;
use super::page::Page;

/// The texts of a square of cells, in reading order.
pub(super) struct Table<'a> {
    pub(super) span: Range<usize>,
    pub(super) size: usize,
    pub(super) cells: Vec<&'a str>,
    pub(super) drawn: Drawn,
    pub(super) footing: Footing,
    /// Whether each row has a line of its own.
    pub(super) has_rows: bool,
}

/// How much was assumed to get a table, and so how well it must keep the rules to be believed.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Footing {
    /// Nothing: it stands whatever its clashes.
    Plain,
    /// It must look like a puzzle, with a typo or two at most.
    Guess,
    /// The same, and empty margins were left out, which an empty edge may be one more of.
    Trimmed,
    /// There is a likelier explanation unless it has no clash at all.
    Unlikely,
    /// There is a likelier explanation unless it has one solution.
    Proper,
    /// Cells were added or taken away, so it must have one solution, and the sender is told.
    Repair(Note),
}

pub(super) fn propose(page: &Page<'_>, finds: &mut Finds<'_>) {
    fields::propose(page, finds);
    rows::propose(page, finds);
    columns::propose(page, finds);
    stream::propose(page, finds);
}
