//! The small symbols that a network finds in a cell, wherever they stand.

use std::sync::LazyLock;

use crate::scan::geometry::Point;
use crate::scan::network::{self, Network};
use crate::scan::patch::{MARGIN, SIDE};
use crate::scan::prediction::{CLASSES, LOWER, NUMBERS, UPPER};

/// The network answers at every fourth pixel, with this many outputs.
const STRIDE: usize = 4;
const OUTPUTS: usize = 48;
/// Its classes: 0 to 9, A to P and a to g.
const SYMBOLS: usize = 33;
/// A spot with less chance than this is not worth a doubt.
const LEAST_CHANCE: f32 = 0.01;

static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let shapes = [[5, 2, 2, 32], [3, 2, 1, 48], [3, 1, 1, 64], [3, 1, 1, 64], [1, 1, 0, OUTPUTS]];
    Network::new(SIDE, &shapes, include_bytes!("../../../assets/ocr/marks.bin"))
});

/// What may be one character of a pencil mark.
pub(super) struct Spot {
    /// The chance that it is one.
    pub(super) chance: f32,
    /// Its middle and its height, as shares of the cell.
    pub(super) place: Point,
    pub(super) height: f32,
    symbols: [f32; SYMBOLS],
}

impl Spot {
    fn new(at: usize, outputs: &[f32]) -> Option<Self> {
        let &[found, right, down, height] = outputs[SYMBOLS..].first_chunk()?;
        let point = Point::new((at % (SIDE / STRIDE)) as f32, (at / (SIDE / STRIDE)) as f32);
        let pixel = (point + Point::new(right, down)) * STRIDE as f32;
        let corner = Point::new(1.0, 1.0) * (MARGIN as f32 - 0.5);
        let chance = network::chance(found);
        // It was not taught what to say further from a mark than this.
        (chance > LEAST_CHANCE && right.abs().max(down.abs()) < 0.62).then(|| Self {
            chance,
            place: (pixel - corner) * (1.0 / (SIDE - 2 * MARGIN) as f32),
            height: 0.2 * (height / 2.0).exp(),
            symbols: network::chances(outputs),
        })
    }

    /// The chance of each class of a cell's symbol.
    pub(super) fn classes(&self) -> [f32; CLASSES] {
        let mut classes = [0.0; CLASSES];
        let own = (NUMBERS..NUMBERS + 10).chain(UPPER..UPPER + 16).chain(LOWER..);
        own.zip(self.symbols).for_each(|(class, chance)| classes[class] = chance);
        classes
    }

    fn overlaps(&self, other: &Self) -> bool {
        let step = self.place - other.place;
        step.x.abs() < 0.4 * self.height && step.y.abs() < 0.75 * self.height
    }
}

/// The spots in each patch, the surest first.
pub(super) fn find(patches: &[&[f32]]) -> Vec<Vec<Spot>> {
    NETWORK.run(patches, |outputs| {
        let points = outputs.chunks_exact(OUTPUTS).enumerate();
        let mut found: Vec<_> = points.filter_map(|(at, outputs)| Spot::new(at, outputs)).collect();
        found.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        let mut kept: Vec<Spot> = Vec::new();
        for spot in found {
            if !kept.iter().any(|surer| surer.overlaps(&spot)) {
                kept.push(spot);
            }
        }
        kept
    })
}
