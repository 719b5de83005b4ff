//! Chooses between doubtful readings by the rules of sudoku. A sure cell has no other reading, so
//! a player's mistake stays on the board.

use super::script::Guess;
use crate::sudoku::backtrack::{self, Verdict};
use crate::sudoku::{Budget, Cell, Clash, Grid, Shape};

/// How much likelier, as a logarithm, a reading must look to be kept although it clashes.
const CLASH: f32 = 5.0;
/// The same for one that leaves no solution, and for one that leaves several.
const DEAD_END: f32 = 4.5;
const AMBIGUITY: f32 = 3.0;
const MOST_CHANGES: usize = 12;
const MOST_TRIES: usize = 30;
/// The nodes that one search may take.
pub(super) const NODES: u64 = 1500;

/// The grid of the likeliest readings, with doubtful ones changed where that avoids a clash.
pub(super) fn without_clashes(guesses: &[Guess], shape: Shape) -> Grid {
    let mut grid = Grid::empty(shape);
    shape.cells().zip(guesses).for_each(|(cell, guess)| grid.set(cell, guess.value()));
    let mut open: Vec<_> =
        shape.cells().zip(guesses).filter(|(_, g)| g.options.len() > 1).collect();
    // The least sure give way first.
    open.sort_by(|a, b| a.1.options[0].1.total_cmp(&b.1.options[0].1));
    for &(cell, guess) in open.iter().chain(&open) {
        let score = |&(value, chance): &(u8, f32)| {
            let mut peers = shape.houses_of(cell).into_iter().flat_map(|h| shape.cells_of(h));
            let clashes = value != 0 && peers.any(|peer| peer != cell && grid[peer] == value);
            chance.ln() - if clashes { CLASH } else { 0.0 }
        };
        let best = guess.options.iter().max_by(|a, b| score(a).total_cmp(&score(b)));
        grid.set(cell, best.map_or(0, |best| best.0));
    }
    grid
}

/// Changes one or two doubtful cells, the likeliest first, if that gives exactly one solution.
pub(super) fn settle(grid: Grid, guesses: &[Guess], budget: &mut Budget) -> Grid {
    let mut solve = |grid: &Grid| budget.capped(NODES, |budget| backtrack::solve(grid, budget));
    let mut changes: Vec<(f32, Cell, u8)> = Vec::new();
    for (cell, guess) in grid.shape().cells().zip(guesses) {
        let (own, others): (Vec<(u8, f32)>, _) =
            guess.options.iter().partition(|o| o.0 == grid[cell]);
        let cost = |&(value, chance): &(u8, f32)| ((own[0].1 / chance).ln().abs(), cell, value);
        changes.extend(others.iter().map(cost));
    }
    if changes.is_empty() {
        return grid;
    }
    let worth = match solve(&grid) {
        Verdict::None => DEAD_END,
        Verdict::Many(..) => AMBIGUITY,
        _ => return grid,
    };
    changes.sort_by(|a, b| a.0.total_cmp(&b.0));
    changes.truncate(MOST_CHANGES);
    let mut tries = Vec::new();
    for (at, &first) in changes.iter().enumerate() {
        tries.push((first.0, [first; 2]));
        let seconds = changes[..at].iter().filter(|second| second.1 != first.1);
        tries.extend(seconds.map(|&second| (first.0 + second.0, [first, second])));
    }
    tries.retain(|(cost, _)| *cost < worth);
    tries.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut changed = tries.into_iter().take(MOST_TRIES).map(|(_, changes)| {
        let mut changed = grid.clone();
        changes.into_iter().for_each(|(_, cell, value)| changed.set(cell, value));
        changed
    });
    changed.find(|changed| matches!(solve(changed), Verdict::Unique(_))).unwrap_or(grid)
}

/// The cells that look doubtful, and those short of sure that were changed or seem to be wrong.
pub(super) fn doubtful(grid: &Grid, guesses: &[Guess], solution: Option<&Grid>) -> Vec<Cell> {
    let clashing = Clash::all_cells(&grid.clashes());
    let is_doubtful = |&(cell, guess): &(Cell, &Guess)| {
        let is_wrong = clashing.contains(&cell)
            || grid[cell] != 0 && solution.is_some_and(|solution| solution[cell] != grid[cell]);
        guess.is_doubtful() || guess.options.len() > 1 && (is_wrong || guess.value() != grid[cell])
    };
    grid.shape().cells().zip(guesses).filter(is_doubtful).map(|(cell, _)| cell).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

    /// The puzzle, read surely but for its first cell.
    fn read(first: &[(u8, f32)]) -> Grid {
        let puzzle: Grid = PUZZLE.parse().unwrap();
        let sure = |&value| Guess { options: vec![(value, 1.0)], foreign: false };
        let mut guesses: Vec<_> = puzzle.values().iter().map(sure).collect();
        guesses[0].options = first.to_vec();
        settle(without_clashes(&guesses, puzzle.shape()), &guesses, &mut Budget::default())
    }

    #[test]
    fn a_doubtful_reading_gives_way_to_one_that_does_not_clash() {
        assert_eq!(read(&[(6, 0.8), (5, 0.2)]).to_string(), PUZZLE);
    }

    #[test]
    fn a_doubtful_reading_gives_way_to_one_that_has_a_solution() {
        assert_eq!(read(&[(2, 0.8), (5, 0.2)]).to_string(), PUZZLE);
    }

    #[test]
    fn a_nearly_sure_reading_is_doubtful_only_if_the_rules_speak_against_it() {
        let doubts = |first: &[(u8, f32)]| {
            let sure = |&value| Guess { options: vec![(value, 1.0)], foreign: false };
            let grid = read(first);
            let mut guesses: Vec<_> = grid.values().iter().map(sure).collect();
            guesses[0].options = first.to_vec();
            doubtful(&grid, &guesses, None).len()
        };
        assert_eq!(doubts(&[(5, 0.98), (6, 0.02)]), 0);
        assert_eq!(doubts(&[(6, 0.98), (5, 0.02)]), 1);
        assert_eq!(doubts(&[(6, 0.997), (5, 0.002)]), 1);
    }

    #[test]
    fn a_sure_reading_stays_however_wrong() {
        assert_eq!(read(&[(6, 0.99)]).values()[0], 6);
        assert_eq!(read(&[(2, 0.99)]).values()[0], 2);
    }
}
