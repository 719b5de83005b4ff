//! Cells cut out finely enough to show pencil marks, in use and in training alike.

use super::geometry::{Point, Quad};
use super::pyramid::{Pyramid, quantile};

/// A patch's width and height.
pub(super) const SIDE: usize = 52;
/// The pixels beyond the cell on each side, since marks may touch its lines.
pub(super) const MARGIN: usize = 2;
/// The rim that may hold grid lines, and so is left out of a patch's statistics.
const RIM: usize = 7;
/// The least contrast, in grey levels, that is stretched to full ink.
const LEAST_CONTRAST: f32 = 40.0;

/// The cell with its paper at 0 and its ink near 1, or nothing if it is bare.
pub(super) fn cut(grey: &Pyramid, cell: &Quad) -> Option<Vec<f32>> {
    let (middle, scale) = (Point::new(0.5, 0.5), SIDE as f32 / (SIDE - 2 * MARGIN) as f32);
    let places = Quad::UNIT.0.map(|corner| middle + (corner - middle) * scale);
    let mut pixels = vec![0.0; SIDE * SIDE];
    grey.sample(&Quad(places.map(|place| cell.at(place.x, place.y))), SIDE, &mut pixels, SIDE);
    let inner = (RIM..SIDE - RIM).flat_map(|row| &pixels[row * SIDE..][RIM..SIDE - RIM]);
    let paper = quantile(inner.clone().copied(), 0.5);
    let ink = inner.map(|pixel| pixel - paper);
    let sign = ink.clone().map(|ink| ink * ink * ink).sum::<f32>().signum();
    let contrast = quantile(ink.map(f32::abs), 0.996);
    let gain = sign / contrast.max(LEAST_CONTRAST);
    let stretch = |pixel: f32| ((pixel - paper) * gain).clamp(-1.5, 1.5);
    (contrast > 0.3 * LEAST_CONTRAST).then(|| pixels.into_iter().map(stretch).collect())
}

/// The share of a patch that is not paper, close to a place that is given in shares of the cell.
pub(super) fn ink_at(pixels: &[f32], place: Point) -> f32 {
    let around = |share: f32| {
        let middle = (share * (SIDE - 2 * MARGIN) as f32) as usize + MARGIN;
        middle.saturating_sub(2).max(RIM - 1)..(middle + 3).min(SIDE - RIM + 1)
    };
    let near = around(place.y).flat_map(|row| around(place.x).map(move |x| pixels[row * SIDE + x]));
    near.clone().filter(|pixel| pixel.abs() > 0.2).count() as f32 / near.count().max(1) as f32
}
