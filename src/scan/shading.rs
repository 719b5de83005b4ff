//! Telling the player's entries from the givens where only their cells' shading differs.

use super::entries::without;
use super::geometry::Quad;
use super::pyramid::{Pyramid, quantile};
use super::rules::NODES;
use super::tile::Tile;
use crate::sudoku::backtrack::{self, Verdict};
use crate::sudoku::{Budget, Cell, Grid};

/// Two cells of one colour differ by less than this, even in a JPEG.
const ALIKE: f32 = 5.0;
/// More shades than this are the uneven light of a photo.
const MOST_HIGHLIGHTS: usize = 5;

/// A cell's background: how light, how blue and how red it is.
#[derive(Clone, Copy)]
pub(super) struct Paper([f32; 3]);

impl Paper {
    /// `chroma` is the picture's blue and red, at half its size.
    pub(super) fn new(quad: &Quad, tile: &Tile, chroma: &[Pyramid]) -> Self {
        let mut channels = [tile.paper, 0.0, 0.0];
        for (channel, plane) in channels[1..].iter_mut().zip(chroma) {
            let mut values = [0.0; 64];
            plane.sample(&quad.halved(), 8, &mut values, 8);
            *channel = quantile(values, 0.5);
        }
        Self(channels)
    }

    fn is_like(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(own, other)| (own - other).abs() < ALIKE)
    }
}

/// The givens, if a shade that blanks lack sets apart some filled cells that make a puzzle.
pub(super) fn givens(grid: &Grid, papers: &[Paper], budget: &mut Budget) -> Option<Grid> {
    let shape = grid.shape();
    let paper = |cell: Cell| papers[shape.index(cell)];
    let like = |cells: &[Cell], own: Cell| -> Vec<Cell> {
        cells.iter().copied().filter(|&cell| paper(cell).is_like(paper(own))).collect()
    };
    let blanks: Vec<_> = grid.blanks().collect();
    let is_plain = |&cell: &Cell| like(&blanks, cell).len() > (blanks.len() / 3).max(1);
    let (plain, others): (Vec<_>, Vec<_>) = grid.filled().map(|(cell, _)| cell).partition(is_plain);
    let mut shades: Vec<_> = others.iter().map(|&cell| like(&others, cell)).collect();
    shades.sort_by_key(|shade| (shade.len(), shade[0]));
    shades.dedup();
    let shaded = shades.pop().filter(|shade| shade.len() >= shape.cell_count() / 6)?;
    if like(&blanks, shaded[0]).len() > 1 || shades.len() > MOST_HIGHLIGHTS {
        return None;
    }
    // A highlighted cell counts as a given unless that spoils the puzzle.
    let highlighted = shades.into_iter().map(|shade| [shade, plain.clone()].concat());
    let guesses = [plain.clone()].into_iter().chain(highlighted);
    let is_puzzle = |givens: &Grid| {
        matches!(
            budget.capped(NODES, |budget| backtrack::solve(givens, budget)),
            Verdict::Unique(_)
        )
    };
    guesses.map(|entries| without(grid, entries)).find(is_puzzle).filter(|givens| givens != grid)
}
