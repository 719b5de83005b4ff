//! From the chosen reading to a position, with its entries, its pencil marks and its doubts.

use super::Scan;
use super::entries::{self, Ink};
use super::lattice::FoundGrid;
use super::marks::Sightings;
use super::pyramid::{Pyramid, quantile};
use super::reading::Reading;
use super::rules;
use super::shading::{self, Paper};
use super::sizes::{SMALL, Sizes};
use crate::sudoku::backtrack::{self, Verdict};
use crate::sudoku::{Budget, Grid, Position};

/// The nodes that the rules may take to choose between readings, and again to solve the givens.
const NODES: u64 = 12_000;
/// A board whose symbols are lower than this share of a cell has marks of much the same size.
const TINY: f32 = 0.28;

impl Reading {
    /// What the board holds, and where it lies when it is upright.
    pub(super) fn finish(mut self, grey: &Pyramid, chroma: &[Pyramid]) -> (Scan, FoundGrid) {
        let (shape, budget) = (self.grid.shape(), &mut Budget::new(NODES));
        let may_have_marks = |at: usize| {
            self.guesses[at].options.iter().any(|option| option.0 == 0)
                || self.predictions[at].height < SMALL
        };
        let sightings =
            Sightings::new(grey, (&self.board.mesh, shape), &self.script, may_have_marks);
        self.compare_with_marks(&sightings);
        let grid = rules::settle(self.grid.clone(), &self.guesses, budget);
        let givens = self.givens(&grid, chroma, budget);
        let solution = match backtrack::solve(&givens, &mut Budget::new(NODES)) {
            Verdict::Unique(solution) => Some(solution),
            _ => None,
        };
        let marks = sightings.read(&grid, solution.as_ref(), &self.predictions);
        let scan = Scan {
            doubtful: rules::doubtful(&grid, &self.guesses, solution.as_ref()),
            position: Position { grid, givens, marks: marks.cells, alphabet: self.script.alphabet },
            doubtful_marks: marks.doubtful,
            has_unread_marks: marks.has_unread,
        };
        (scan, self.board)
    }

    fn givens(&self, grid: &Grid, chroma: &[Pyramid], budget: &mut Budget) -> Grid {
        let (shape, mesh) = (grid.shape(), &self.board.mesh);
        let ink = |(cell, _)| {
            let seen = (&self.tiles[shape.index(cell)], &self.predictions[shape.index(cell)]);
            Ink::new(cell, &mesh.cell(cell.column(), cell.row()), seen, chroma)
        };
        let cells = mesh.cells().zip(&self.tiles);
        let papers: Vec<_> = cells.map(|(cell, tile)| Paper::new(&cell, tile, chroma)).collect();
        shading::givens(grid, &papers, budget).unwrap_or_else(|| {
            entries::givens(grid, &grid.filled().map(ink).collect::<Vec<_>>(), budget)
        })
    }

    /// Where a cell may hold a symbol or a lone mark, goes by how like the board's other marks it is.
    fn compare_with_marks(&mut self, sightings: &Sightings) {
        let cells = || 0..self.tiles.len();
        let marked: Vec<_> = cells().filter(|&at| self.predictions[at].is_marked()).collect();
        let filled: Vec<_> = cells().filter(|&at| self.grid.values()[at] != 0).collect();
        let Some(of_marks) = sightings.height(&marked).filter(|_| marked.len() >= 2) else {
            return;
        };
        let of_symbols = Sizes::of(&self.predictions).printed;
        let ink = |cells: &[usize]| quantile(cells.iter().map(|&at| self.tiles[at].contrast), 0.5);
        let inks = [ink(&marked), ink(&filled)];
        for (at, guess) in self.guesses.iter_mut().enumerate() {
            let (own, seen) = (sightings.height(&[at]), &self.predictions[at]);
            let has_symbol = guess.options.iter().any(|option| option.0 != 0);
            let is_small = seen.height < SMALL && !seen.is_handwritten();
            let is_open = match own {
                Some(_) => is_small || guess.value() == 0,
                None => is_small && of_symbols >= TINY,
            };
            if !has_symbol || !is_open {
                continue;
            }
            let apart = |height: f32| own.map_or(9.0, |own| ((own / height).ln() / 0.1).powi(2));
            let factor = if of_symbols < TINY {
                // Here the sizes are too close to tell by themselves.
                let paler = |ink: f32| ((self.tiles[at].contrast - ink) / 40.0).powi(2);
                ((apart(of_symbols) + paler(inks[1]) - apart(of_marks) - paler(inks[0])) / 2.0)
                    .min(20.0)
                    .exp()
            } else {
                0.2 + 20.0 * (-apart(of_marks) / 2.0).exp()
            };
            guess.weigh_blank(factor);
        }
        self.grid = rules::without_clashes(&self.guesses, self.grid.shape());
    }
}
