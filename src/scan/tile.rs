//! Cells cut out as the network sees them, in use and in training alike.

use super::geometry::{Mesh, Point, Quad};
use super::pyramid::{Pyramid, quantile};

/// A tile's width and height.
pub(super) const SIDE: usize = 32;
/// The rim that may hold grid lines, and so is left out of a tile's statistics.
const RIM: usize = 6;
/// Marks fainter than this share of the board's ink, such as print from overleaf, stay faint.
const FAINT: f32 = 0.35;
/// The least contrast, in grey levels, that is stretched to full ink.
const LEAST_CONTRAST: f32 = 10.0;
/// The least contrast in colour alone that is taken for ink.
const LEAST_COLOUR: f32 = 14.0;

/// One cell, straightened, with its paper at 0 and its ink near 1 whatever their colours.
#[derive(Clone)]
pub(super) struct Tile {
    pub(super) pixels: [f32; SIDE * SIDE],
    /// The grey of the paper.
    pub(super) paper: f32,
    /// How much lighter the ink is than the paper; negative for dark ink.
    pub(super) contrast: f32,
}

impl Tile {
    /// The places of the pixels inside the rim.
    pub(super) fn middle() -> impl Iterator<Item = usize> + Clone {
        (RIM..SIDE - RIM).flat_map(|row| row * SIDE + RIM..(row + 1) * SIDE - RIM)
    }

    /// Whether there is anything in it to look at.
    pub(super) fn is_inked(&self) -> bool {
        Self::middle().any(|at| self.pixels[at].abs() > 0.3)
    }

    /// Whether it holds nothing near as strong as the board's ink.
    pub(super) fn is_faint(&self) -> bool {
        Self::middle().filter(|&at| self.pixels[at].abs() > 0.85).count() < 3
    }

    /// Whether it holds only a trace of ink.
    pub(super) fn is_very_faint(&self) -> bool {
        Self::middle().filter(|&at| self.pixels[at].abs() > 0.45).count() < 3
    }

    /// The same with its ink taken for paper.
    pub(super) fn inverted(&self) -> Self {
        Self { pixels: self.pixels.map(|pixel| -pixel), contrast: -self.contrast, ..*self }
    }

    /// The share of the cell from its first ink to its last, away from the grid lines.
    pub(super) fn inked_height(&self) -> f32 {
        let rows = self.pixels.chunks(SIDE).take(SIDE - 4).skip(4);
        let bare = |row: &&[f32]| row[RIM..SIDE - RIM].iter().all(|pixel| pixel.abs() < 0.4);
        let margins = rows.clone().take_while(bare).count() + rows.rev().take_while(bare).count();
        (SIDE - 8).saturating_sub(margins).max(1) as f32 / SIDE as f32
    }

    /// Turns it as `Mesh::turned` turns its board.
    pub(super) fn turn(&mut self) {
        self.pixels =
            std::array::from_fn(|at| self.pixels[at % SIDE * SIDE + SIDE - 1 - at / SIDE]);
    }

    /// The ink of this tile, which was cut from `cell`, cut again with this share of it.
    pub(super) fn enlarged(&self, grey: &Pyramid, cell: &Quad, share: f32) -> Self {
        let (mut moment, mut mass) = (Point::default(), 0.0);
        for at in Self::middle().filter(|&at| self.pixels[at] > 0.4) {
            moment = moment + Point::new((at % SIDE) as f32 + 0.5, (at / SIDE) as f32 + 0.5);
            mass += SIDE as f32;
        }
        let corner = moment * (1.0 / mass.max(1.0)) - Point::new(0.5, 0.5) * share;
        let places = Quad::UNIT.0.map(|unit| corner + unit * share);
        Self::new(grey, &Quad(places.map(|place| cell.at(place.x, place.y)))).stretched(0.0)
    }

    fn stretched(mut self, least: f32) -> Self {
        let full = self.contrast.abs().max(least).max(LEAST_CONTRAST);
        let gain = self.contrast.signum() / full;
        self.pixels = self.pixels.map(|pixel| ((pixel - self.paper) * gain).clamp(-1.5, 1.5));
        self
    }

    fn new(plane: &Pyramid, cell: &Quad) -> Self {
        let mut pixels = [0.0; SIDE * SIDE];
        plane.sample(cell, SIDE, &mut pixels, SIDE);
        // A bold glyph can fill half of the middle, so the paper is judged on a wider square.
        let wider = (3..SIDE - 3).step_by(2).flat_map(|row| &pixels[row * SIDE..][3..SIDE - 3]);
        let paper = quantile(wider.copied(), 0.5);
        let middle = Self::middle().map(|at| pixels[at] - paper);
        let sign = middle.clone().map(|mark| mark * mark * mark).sum::<f32>().signum();
        Self { contrast: sign * quantile(middle.map(f32::abs), 0.985), pixels, paper }
    }
}

/// The tiles of a board, in reading order. `chroma` is the picture's colour, at half its size.
pub(super) fn cut(grey: &Pyramid, chroma: &[Pyramid], mesh: &Mesh) -> Vec<Tile> {
    let mut tiles: Vec<_> = mesh.cells().map(|cell| Tile::new(grey, &cell)).collect();
    let ink = quantile(tiles.iter().map(|tile| tile.contrast.abs()), 0.9);
    for (tile, cell) in tiles.iter_mut().zip(mesh.cells()) {
        // A coloured entry may be just as grey as its highlighted cell.
        if (1.0..0.25 * ink).contains(&tile.contrast.abs()) {
            for plane in chroma {
                let coloured = Tile::new(plane, &cell.halved());
                if coloured.contrast.abs() > tile.contrast.abs().max(LEAST_COLOUR) {
                    let gain = ink / coloured.contrast;
                    let pixels = coloured.pixels.map(|p| tile.paper + (p - coloured.paper) * gain);
                    *tile = Tile { pixels, paper: tile.paper, contrast: ink };
                }
            }
        }
    }
    tiles.into_iter().map(|tile| tile.stretched(FAINT * ink)).collect()
}
