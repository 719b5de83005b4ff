//! What a network makes of one cell: its symbol, and how that is written.

use std::sync::LazyLock;

use super::network::{self, Network};
use super::tile::{SIDE, Tile};

/// Where each kind of class starts: a blank (with or without pencil marks), the numbers 0 to 25,
/// A to Y, a to y, and anything else, such as a symbol on its side.
pub(super) const BLANK: usize = 0;
pub(super) const NUMBERS: usize = 1;
pub(super) const UPPER: usize = 27;
pub(super) const LOWER: usize = 52;
const JUNK: usize = 77;
pub(super) const CLASSES: usize = 78;

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let shapes =
        [[5, 2, 2, 32], [3, 2, 1, 64], [3, 1, 1, 64], [3, 2, 1, 96], [4, 1, 0, 128], [1, 1, 0, 96]];
    Network::new(SIDE, &shapes, include_bytes!("../../assets/ocr/cells.bin"))
});

/// The network's output for a cell. A lone pencil mark in the middle is a small symbol to it.
#[derive(Clone)]
pub(super) struct Prediction {
    /// The chance of each class, were all classes equally common.
    pub(super) chances: [f32; CLASSES],
    /// The height of the type's capitals, as a share of the cell.
    pub(super) height: f32,
    /// The logarithm of the width of its strokes.
    pub(super) weight: f32,
    /// The chance that it is handwritten.
    pub(super) handwritten: f32,
    /// The chance that it is a blank with pencil marks.
    pub(super) marked: f32,
}

impl Prediction {
    fn new(outputs: &[f32]) -> Self {
        Self {
            chances: network::chances(outputs),
            height: 0.55 * outputs[CLASSES].exp(),
            weight: outputs[CLASSES + 1],
            handwritten: network::chance(outputs[CLASSES + 2]),
            marked: network::chance(outputs[CLASSES + 3]),
        }
    }

    fn bare() -> Self {
        let chances = std::array::from_fn(|class| f32::from(class == BLANK));
        Self { chances, height: 0.55, weight: 0.0, handwritten: 0.0, marked: 0.0 }
    }

    /// Corrects for what the network is not taught: the size of junk, that faint junk is only
    /// the grain of the paper, and that the faintest handwriting was rubbed out.
    fn corrected(mut self, tile: &Tile) -> Self {
        if self.chances[JUNK] > 0.3 {
            self.height = tile.inked_height();
        }
        if tile.is_faint() {
            self.chances[BLANK] += std::mem::take(&mut self.chances[JUNK]);
        }
        if self.is_handwritten() && tile.is_very_faint() {
            self.chances = self.chances.map(|chance| 0.5 * chance);
            self.chances[BLANK] += 0.5;
        }
        self
    }

    /// The chance of its likeliest class.
    pub(super) fn certainty(&self) -> f32 {
        self.chances[..JUNK].iter().copied().fold(0.0, f32::max)
    }

    /// The chance that it is a number of two digits.
    pub(super) fn chance_of_pair(&self) -> f32 {
        self.chances[NUMBERS + 10..UPPER].iter().sum()
    }

    pub(super) fn is_symbol(&self) -> bool {
        self.chances[BLANK] < 0.1
    }

    pub(super) fn is_marked(&self) -> bool {
        self.marked > 0.9
    }

    pub(super) fn is_handwritten(&self) -> bool {
        self.handwritten > 0.5
    }
}

pub(super) fn predict(tiles: &[Tile]) -> Vec<Prediction> {
    let inked: Vec<_> = (0..tiles.len()).filter(|&at| tiles[at].is_inked()).collect();
    let pixels: Vec<_> = inked.iter().map(|&at| &tiles[at].pixels[..]).collect();
    let mut predictions = vec![Prediction::bare(); tiles.len()];
    for (at, prediction) in inked.into_iter().zip(NETWORK.run(&pixels, Prediction::new)) {
        predictions[at] = prediction.corrected(&tiles[at]);
    }
    predictions
}
