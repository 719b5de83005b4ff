//! Showing the network a cell in another way, where its first look may have misled it.

use super::geometry::Mesh;
use super::prediction::{BLANK, Prediction};
use super::pyramid::Pyramid;
use super::sizes::{SMALL, Sizes};
use super::tile::Tile;

/// Looks again at unclear cells whose ink seems the reverse of the rest, as a shadow's edge can make it.
pub(super) fn inverted(
    tiles: &[Tile],
    predictions: &mut [Prediction],
    look: impl FnOnce(&[Tile]) -> Option<Vec<Prediction>>,
) {
    let usual: f32 = tiles.iter().map(|tile| tile.contrast).sum();
    let (unclear, inverted): (Vec<_>, Vec<_>) = (predictions.iter_mut().zip(tiles))
        .filter(|(prediction, tile)| tile.contrast * usual < 0.0 && prediction.certainty() < 0.9)
        .filter(|(_, tile)| !tile.is_faint())
        .map(|(prediction, tile)| (prediction, tile.inverted()))
        .unzip();
    for (prediction, other) in unclear.into_iter().zip(look(&inverted).unwrap_or_default()) {
        if other.certainty() > prediction.certainty() {
            *prediction = other;
        }
    }
}

/// Looks again, enlarged, at symbols that are small in their cells, though not smaller than the rest.
pub(super) fn closer(
    grey: &Pyramid,
    mesh: &Mesh,
    tiles: &[Tile],
    predictions: &mut [Prediction],
    look: impl FnOnce(&[Tile]) -> Option<Vec<Prediction>>,
) {
    let sizes = Sizes::of(predictions);
    let is_small = |prediction: &Prediction, _: &Tile| {
        let is_symbol =
            prediction.chances[BLANK] < 0.7 && sizes.chance_of_mark(prediction, 1.0) < 0.9;
        is_symbol && prediction.height < SMALL && !prediction.is_handwritten()
    };
    for (at, closer) in enlarged(grey, mesh, (tiles, predictions), &sizes, is_small, look) {
        let prediction = &mut predictions[at];
        // A geometric mean, weighted towards the enlarged tile.
        let mean = |at: usize| prediction.chances[at].powf(0.3) * closer.chances[at].powf(0.7);
        let both = std::array::from_fn(mean);
        let total = both.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        prediction.chances = both.map(|chance| chance / total);
    }
}

/// Looks again, enlarged, at what seem to be pencil marks but may be 10 to 25 in small type.
pub(super) fn small_numbers(
    grey: &Pyramid,
    mesh: &Mesh,
    tiles: &[Tile],
    predictions: &mut [Prediction],
    look: impl FnOnce(&[Tile]) -> Option<Vec<Prediction>>,
) {
    let sizes = Sizes::of(predictions);
    if mesh.columns <= 9 || sizes.printed >= SMALL {
        return;
    }
    let seems_marked = |prediction: &Prediction, tile: &Tile| {
        prediction.marked > 0.3 && (0.8..1.6).contains(&(tile.inked_height() / sizes.printed))
    };
    for (at, closer) in enlarged(grey, mesh, (tiles, predictions), &sizes, seems_marked, look) {
        let height = closer.height * close_up(&sizes);
        if closer.chance_of_pair() > 0.5 && height > 0.8 * sizes.printed {
            predictions[at] = Prediction { height, ..closer };
        }
    }
}

/// The place of each wanted cell that has strong ink, and what the network makes of it enlarged.
fn enlarged(
    grey: &Pyramid,
    mesh: &Mesh,
    (tiles, predictions): (&[Tile], &[Prediction]),
    sizes: &Sizes,
    is_wanted: impl Fn(&Prediction, &Tile) -> bool,
    look: impl FnOnce(&[Tile]) -> Option<Vec<Prediction>>,
) -> Vec<(usize, Prediction)> {
    let (places, enlarged): (Vec<_>, Vec<_>) = (mesh.cells().enumerate())
        .filter(|&(at, _)| is_wanted(&predictions[at], &tiles[at]) && !tiles[at].is_faint())
        .map(|(at, cell)| (at, tiles[at].enlarged(grey, &cell, close_up(sizes))))
        .unzip();
    places.into_iter().zip(look(&enlarged).unwrap_or_default()).collect()
}

/// The share of a cell in which its symbol is as large as is usual.
fn close_up(sizes: &Sizes) -> f32 {
    (sizes.printed / 0.5).clamp(0.45, 0.7)
}
