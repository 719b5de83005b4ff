//! Telling the player's entries from the givens, by how they are inked.

use super::geometry::Quad;
use super::prediction::Prediction;
use super::pyramid::{Pyramid, quantile};
use super::rules::NODES;
use super::tile::{SIDE, Tile};
use crate::sudoku::backtrack::{self, Verdict};
use crate::sudoku::{Budget, Cell, Digits, Grid};

/// How one symbol is written.
pub(super) struct Ink {
    cell: Cell,
    /// How blue and how red it is.
    hue: [f32; 2],
    /// Its grey, counted away from the side that the paper is on.
    paleness: f32,
    weight: f32,
    handwritten: f32,
}

impl Ink {
    /// `chroma` is the picture's blue and red, at half its size.
    pub(super) fn new(
        cell: Cell,
        quad: &Quad,
        (tile, prediction): (&Tile, &Prediction),
        chroma: &[Pyramid],
    ) -> Self {
        let mut hue = [0.0; 2];
        for (hue, plane) in hue.iter_mut().zip(chroma) {
            let mut values = [0.0; SIDE * SIDE];
            plane.sample(&quad.halved(), SIDE, &mut values, SIDE);
            let inked = Tile::middle().filter(|&at| tile.pixels[at] > 0.7);
            *hue = quantile(inked.map(|at| values[at] - 128.0), 0.5);
        }
        let paleness = -(tile.paper + tile.contrast) * tile.contrast.signum();
        Self { cell, hue, paleness, weight: prediction.weight, handwritten: prediction.handwritten }
    }
}

/// The cells in the plainest, darkest or boldest ink, if the others are clearly apart from them
/// and these alone are enough for a puzzle. Otherwise every filled cell.
pub(super) fn givens(grid: &Grid, inks: &[Ink], budget: &mut Budget) -> Grid {
    let mut greyest: Vec<_> = inks.iter().map(|ink| ink.hue).collect();
    greyest.sort_by(|a, b| a[0].hypot(a[1]).total_cmp(&b[0].hypot(b[1])));
    greyest.truncate(grid.shape().cell_count() / 4);
    let plain = [0, 1].map(|at| quantile(greyest.iter().map(|hue| hue[at]), 0.5));
    // Each measure is low for givens, and has a least jump that tells entries from them.
    let measures = |ink: &Ink| {
        let colour = (ink.hue[0] - plain[0]).hypot(ink.hue[1] - plain[1]);
        [colour, ink.handwritten, ink.paleness, -ink.weight]
    };
    let mut unless_open = |givens: Grid| {
        let verdict = budget.capped(NODES, |budget| backtrack::solve(&givens, budget));
        (!matches!(verdict, Verdict::Many(..))).then_some(givens)
    };
    for (at, least) in [8.0, 0.6, 35.0, 0.22].into_iter().enumerate() {
        let mut sorted: Vec<_> = inks.iter().map(|ink| (measures(ink)[at], ink.cell)).collect();
        sorted.sort_by(|a, b| a.0.total_cmp(&b.0));
        for count in steps(&sorted, grid.shape().cell_count() / 5, least) {
            // Apps pick out every cell of the selected value, and a lone odd cell is more often a
            // blot than an entry, unless it is coloured.
            let values: Digits = sorted[count..].iter().map(|&(_, cell)| grid[cell]).collect();
            if values.len() == 1 && (at > 0 || sorted.len() - count > 2) {
                continue;
            }
            if let Some(givens) =
                unless_open(without(grid, sorted[count..].iter().map(|&(_, cell)| cell)))
            {
                return givens;
            }
        }
    }
    // Some of anyone's digits are nearly as neat as type, so there may be no jump.
    let written = inks.iter().filter(|ink| ink.handwritten > 0.4).map(|ink| ink.cell);
    let is_written_on = inks.iter().filter(|ink| ink.handwritten > 0.8).count() >= 2;
    is_written_on
        .then(|| unless_open(without(grid, written)))
        .flatten()
        .unwrap_or_else(|| grid.clone())
}

/// The grid with these cells emptied.
pub(super) fn without(grid: &Grid, entries: impl IntoIterator<Item = Cell>) -> Grid {
    let mut givens = grid.clone();
    entries.into_iter().for_each(|cell| givens.set(cell, 0));
    givens
}

/// The first few places, from `first` on, where the sorted measures jump well above those before.
fn steps(sorted: &[(f32, Cell)], first: usize, least: f32) -> impl Iterator<Item = usize> {
    let clear = move |&count: &usize| {
        let (lower, upper) = sorted.split_at(count);
        let spread = lower[count * 9 / 10].0 - lower[count / 10].0;
        let gap = upper[0].0 - lower[count - 1].0;
        let step = upper[upper.len() / 4].0 - lower[count / 2].0;
        let few = if upper.len() < 3 { 1.5 } else { 1.0 };
        step > few * least.max(1.8 * spread) && gap > 0.25 * step
    };
    (first.max(1)..sorted.len()).filter(clear).take(3)
}
