//! One located board, read: which way up it is, what its cells hold, and whether it is a sudoku.

use super::lattice::FoundGrid;
use super::prediction::{self, Prediction};
use super::pyramid::Pyramid;
use super::rules;
use super::script::{Guess, Script};
use super::second_look;
use super::tile::{self, Tile};
use crate::sudoku::parse::Options;
use crate::sudoku::{Clash, Digits, Grid, House};

/// The inked cells that are looked at to find which way is up.
const SAMPLE: usize = 20;
/// A sample that fits its script less well than this, for each cell, is not made of symbols.
const LEAST_FIT: f32 = -1.8;

pub(super) struct Reading {
    pub(super) board: FoundGrid,
    pub(super) tiles: Vec<Tile>,
    pub(super) predictions: Vec<Prediction>,
    pub(super) guesses: Vec<Guess>,
    pub(super) script: Script,
    pub(super) grid: Grid,
    /// From 0 to 0.9: grows with the share of filled cells that are foreign, doubtful or in a clash.
    pub(super) penalty: f32,
}

impl Reading {
    /// Reads a board, if it is a sudoku. Each cell that the network sees is taken from `work_left`.
    pub(super) fn new(
        grey: &Pyramid,
        chroma: &[Pyramid],
        board: &FoundGrid,
        options: &Options,
        work_left: &mut usize,
    ) -> Option<Self> {
        let mut look = |tiles: &[Tile]| {
            // Cutting an empty cell takes time too.
            let inked = tiles.iter().filter(|tile| tile.is_inked()).count();
            *work_left = work_left.checked_sub(inked + tiles.len() / 4)?;
            Some(prediction::predict(tiles))
        };
        let upright = tile::cut(grey, chroma, &board.mesh);
        let fit =
            |sample: &[Tile]| Some(Script::choose(&look(sample)?, board.shape, options.alphabet).1);
        let mut best: Option<Self> = None;
        for turns in quarter_turns(&upright, fit)? {
            let (mut mesh, mut shape) = (board.mesh.clone(), board.shape);
            (0..turns).for_each(|_| (mesh, shape) = (mesh.turned(), shape.transposed()));
            let tiles = if turns == 0 { upright.clone() } else { tile::cut(grey, chroma, &mesh) };
            let Some(mut predictions) = look(&tiles) else { break };
            second_look::inverted(&tiles, &mut predictions, &mut look);
            second_look::small_numbers(grey, &mesh, &tiles, &mut predictions, &mut look);
            second_look::closer(grey, &mesh, &tiles, &mut predictions, &mut look);
            let reading =
                Self::judge(FoundGrid { mesh, shape, ..*board }, tiles, predictions, options);
            best = best.into_iter().chain(reading).min_by(|a, b| a.penalty.total_cmp(&b.penalty));
            if best.as_ref().is_some_and(Self::is_clean) {
                break;
            }
        }
        best
    }

    pub(super) fn is_clean(&self) -> bool {
        self.penalty < 0.1
    }

    fn judge(
        board: FoundGrid,
        tiles: Vec<Tile>,
        predictions: Vec<Prediction>,
        options: &Options,
    ) -> Option<Self> {
        let shape = board.shape;
        let (script, _) = Script::choose(&predictions, shape, options.alphabet);
        let guesses = script.guesses(&predictions);
        let shapes = match options.shape {
            Some(given) if given != given.transposed() && board.boxed < 0.5 => vec![given],
            _ if board.boxed < 0.5 => vec![shape, shape.transposed()],
            _ => vec![shape],
        };
        let grids = shapes.into_iter().map(|shape| rules::without_clashes(&guesses, shape));
        let grid = grids.min_by_key(|grid| grid.clashes().len())?;
        let penalty = penalty(&grid, &guesses, &board, options.unprompted)?;
        Some(Self { board, tiles, predictions, guesses, script, grid, penalty })
    }
}

/// The quarter turns after which a sample of a board's cells may `fit` a script, best first.
fn quarter_turns(
    tiles: &[Tile],
    mut fit: impl FnMut(&[Tile]) -> Option<f32>,
) -> Option<Vec<usize>> {
    // Pencil marks say little, so the sample is of the cells with most ink in the middle.
    let mut inked: Vec<_> = tiles.iter().filter(|tile| tile.is_inked()).collect();
    let mass = |tile: &Tile| Tile::middle().map(|at| tile.pixels[at].abs()).sum::<f32>();
    inked.sort_by_cached_key(|tile| -(mass(tile) * tile.contrast.abs()) as i32);
    inked.truncate(SAMPLE.max(tiles.len() / 2));
    let count = inked.len().min(SAMPLE);
    let mut sample: Vec<_> = (0..count).map(|at| inked[at * inked.len() / count].clone()).collect();
    let upright = fit(&sample)?;
    if count == SAMPLE && upright > -0.5 {
        return Some(vec![0]);
    }
    // Most pictures are upright, which settles a near tie.
    let mut fits = vec![(upright + 3.0, 0)];
    for turns in 1..4 {
        sample.iter_mut().for_each(Tile::turn);
        fits.push((fit(&sample)?, turns));
    }
    fits.sort_by(|a, b| b.0.total_cmp(&a.0));
    let least = (LEAST_FIT * count as f32).max(fits[0].0 - 8.0);
    Some(fits.iter().take(2).filter(|fit| fit.0 > least).map(|fit| fit.1).collect())
}

/// A reading's penalty, or nothing if it is too poor to be a sudoku. The limits are stricter when
/// the box lines do not stand out, or when nobody asked for the picture to be read.
fn penalty(grid: &Grid, guesses: &[Guess], board: &FoundGrid, unprompted: bool) -> Option<f32> {
    let (size, clues) = (grid.shape().size(), grid.clue_count());
    let share = |count: usize| count as f32 / clues.max(1) as f32;
    let foreign = share(guesses.iter().filter(|guess| guess.foreign).count());
    let doubtful = share(guesses.iter().filter(|guess| guess.is_doubtful()).count());
    let clashing = share(Clash::all_cells(&grid.clashes()).len());
    let symbols = grid.filled().map(|(_, value)| value).collect::<Digits>().len();
    let boxed = board.boxed > 0.5 && board.clarity > 0.5;
    let enough = clues >= (size * size / 6).max(4) && 4 * symbols >= 3 * size;
    let (fair, most_foreign, most_doubtful, most_clashing) = match (boxed, size) {
        (true, _) if !unprompted => (clashing * doubtful < 0.15, 0.25, 0.85, 1.0),
        (true, 9..) => (enough, 0.1, 0.5, 0.4),
        (true, _) => (enough, 0.0, 0.3, 0.5),
        (false, 9..) if clashing == 0.0 => (enough, 0.1, 0.75, 0.0),
        (false, 9..) => (enough, 0.1, 0.5, 0.25),
        (false, _) => (enough, 0.0, 0.3, if unprompted { 0.17 } else { 0.27 }),
    };
    let plausible =
        fair && foreign <= most_foreign && doubtful <= most_doubtful && clashing <= most_clashing;
    // Empty edges suggest that this square is larger than the board, or beside it.
    let edges = [0, size - 1].map(|at| [House::Row(at), House::Column(at)]);
    let empty = |&&edge: &&House| grid.shape().cells_of(edge).all(|cell| grid[cell] == 0);
    let bare = edges.iter().flatten().filter(empty).count() as f32;
    let penalty = 2.0 * foreign + 0.4 * doubtful + 0.7 * clashing + 0.07 * bare;
    (plausible && clues > 0).then_some(penalty.min(0.9))
}
