//! Noticing that a board has rules beyond the classic ones.
//!
//! A solver's arrows and colours can look like a variant's markings. But a variant has several
//! solutions or none without its rule, so a board that has exactly one is never looked at here.

mod flat;
mod regions;
mod strokes;

use super::lattice::FoundGrid;
use super::pyramid::Pyramid;
use super::rules::NODES;
use crate::sudoku::backtrack::{self, Verdict};
use crate::sudoku::parse::Variant;
use crate::sudoku::{Budget, Position};
use flat::Flat;

/// What a board's symbols say of it. The less they are like a classic puzzle's, the fewer markings
/// make it a variant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbols {
    /// There are none, or they could not be read, so it may be no sudoku at all.
    Unread,
    /// They are too few for a classic puzzle.
    Sparse,
    /// They leave several solutions, as a variant's givens do, or a board with one misread.
    Open,
    /// They leave none, which is most often a player's mistake.
    Wrong,
}

impl Symbols {
    /// Nothing, if they leave exactly one solution, or the givens among them do.
    pub(super) fn of(Position { grid, givens, .. }: &Position) -> Option<Self> {
        let solve = |grid| backtrack::solve(grid, &mut Budget::new(NODES));
        match solve(grid) {
            Verdict::Unique(_) => None,
            _ if givens != grid && matches!(solve(givens), Verdict::Unique(_)) => None,
            _ if 4 * grid.clue_count() < grid.shape().cell_count() => Some(Self::Sparse),
            Verdict::Many(..) => Some(Self::Open),
            _ => Some(Self::Wrong),
        }
    }
}

/// The variant that a board's markings show.
pub(super) fn seen(
    grey: &Pyramid,
    chroma: &[Pyramid],
    board: &FoundGrid,
    symbols: Symbols,
) -> Option<Variant> {
    let (flat, size) = (Flat::new(grey, chroma, &board.mesh), board.shape.size());
    let on_diagonal = |x, y| x == y || x + y + 1 == size;
    let in_window = |x: usize, y: usize| !x.is_multiple_of(4) && !y.is_multiple_of(4);
    let is_bare = matches!(symbols, Symbols::Unread | Symbols::Sparse);
    // A solver's chain crosses a few edges in the middle by chance.
    let most_crossings = match symbols {
        Symbols::Unread | Symbols::Sparse => size / 2,
        Symbols::Open => size - 1,
        Symbols::Wrong => size + size / 3,
    };
    if size > 4 && regions::is_jigsaw(&flat) {
        Some(Variant::Jigsaw)
    } else if symbols == Symbols::Unread && (board.boxed < 0.5 || size < 6) {
        None
    } else if strokes::has_cages(&flat, board.shape, symbols == Symbols::Sparse)
        || regions::has_coloured_cages(&flat)
        || is_bare && strokes::has_sums(&flat)
    {
        Some(Variant::Killer)
    } else if strokes::has_diagonal(&flat) || regions::is_shaded(&flat, on_diagonal) {
        Some(Variant::Diagonal)
    } else if size == 9 && regions::is_shaded(&flat, in_window) {
        Some(Variant::Windoku)
    } else {
        let has_shapes = || (size / 2..4 * size).contains(&strokes::plain_shapes(&flat));
        (strokes::crossings(&flat) > most_crossings || symbols != Symbols::Wrong && has_shapes())
            .then_some(Variant::Other)
    }
}
