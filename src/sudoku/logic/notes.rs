//! Telling pencil marks that list a cell's candidates from those that note a few places in a box.

use crate::sudoku::{Cell, Digits, Grid, House, Position};

/// Whether the marks say where some symbols can go in a box, as in Snyder notation, and not all that
/// each cell can hold. Such marks often lack a cell's right value, and are no mistake.
pub(crate) fn marks_are_partial(position: &Position, solution: &Grid) -> bool {
    let shape = position.shape();
    let (mut marked, mut unnoted, mut noted, mut found) = (0, 0, 0, 0);
    for house in (0..shape.size()).map(House::Box) {
        let has_marks = |&cell: &Cell| position.grid[cell] == 0 && !position.marks(cell).is_empty();
        let cells: Vec<_> = shape.cells_of(house).filter(has_marks).collect();
        let values: Digits = cells.iter().flat_map(|&cell| position.marks(cell).iter()).collect();
        let placed: Digits = shape
            .cells_of(house)
            .map(|cell| position.grid[cell])
            .filter(|&value| value != 0)
            .collect();
        marked += cells.len();
        unnoted += cells.iter().filter(|&&cell| !values.contains(solution[cell])).count();
        noted += (values - placed).len();
        found +=
            cells.iter().filter(|&&cell| position.marks(cell).contains(solution[cell])).count();
    }
    // Many cells' right values are noted nowhere in their boxes, yet what is noted is mostly right.
    unnoted >= 3 && 6 * unnoted >= marked && 3 * found >= 2 * noted
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Budget;
    use crate::sudoku::backtrack::{self, Verdict};

    fn is_partial(marks: impl Fn(Cell, Digits, u8) -> Digits) -> bool {
        let line =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        let grid: Grid = line.parse().unwrap();
        let Verdict::Unique(solution) = backtrack::solve(&grid, &mut Budget::default()) else {
            panic!("the puzzle has one solution")
        };
        let open = grid.shape().cells().zip(grid.candidates());
        let marks = Some(open.map(|(cell, open)| marks(cell, open, solution[cell])).collect());
        marks_are_partial(&Position { marks, ..grid.into() }, &solution)
    }

    #[test]
    fn the_places_of_a_few_symbols_are_partial() {
        assert!(is_partial(|_, open, _| open & Digits::from_iter([1, 2])));
    }

    #[test]
    fn candidates_are_not_partial_however_many_are_wrong() {
        assert!(!is_partial(|_, open, _| open));
        for rows in [1, 9] {
            let wrong = |cell: Cell, right| {
                if cell.row() < rows { Digits::only(right) } else { Digits::NONE }
            };
            assert!(!is_partial(|cell, open, right| open - wrong(cell, right)));
        }
    }
}
