//! The search for boards: several passes, at different scales and thresholds.

use super::geometry::{Mesh, Point, Quad};
use super::lattice::{FoundGrid, Lattice};
use super::lines::TracedLines;
use super::pyramid::{Pyramid, quantile};
use super::seeds::Seed;
use super::{blobs, regular, seeds};
use crate::sudoku::Shape;

/// The cells of all the lattices that one picture may have traced, which bounds its time.
const MOST_WORK: usize = 16_000;
/// What trying a frame takes from that.
const FRAME_WORK: usize = 256;
/// The first pass is over the largest copy with at most this many pixels.
const FIRST_PIXELS: usize = 1_000_000;

/// Each pass's step up the pyramid, whether its lines are of the unexpected shade (light on a light
/// picture), and its thresholds.
const PASSES: [(isize, bool, &[u8]); 6] = [
    (0, false, &[14, 5]),
    (1, false, &[9, 3, 30]),
    (0, true, &[14, 4]),
    (1, true, &[6]),
    (-1, false, &[12]),
    (-1, true, &[12]),
];

/// Yields the new boards of each pass, so that the caller can stop once one reads well.
pub(super) struct Search<'a> {
    pyramid: &'a Pyramid,
    only: Option<Shape>,
    passes: std::slice::Iter<'static, (isize, bool, &'static [u8])>,
    work_left: usize,
    frames: Vec<Quad>,
    lattices: Vec<Lattice>,
}

impl<'a> Search<'a> {
    pub(super) fn new(pyramid: &'a Pyramid, only: Option<Shape>) -> Self {
        let (frames, lattices) = (Vec::new(), Vec::new());
        Self { pyramid, only, passes: PASSES.iter(), work_left: MOST_WORK, frames, lattices }
    }

    fn try_seed(&mut self, seed: Seed, boards: &mut Vec<FoundGrid>) {
        let mesh = seed.mesh();
        if self.lattices.iter().any(|lattice| lattice.covers(&mesh)) {
            return;
        }
        boards.extend(FoundGrid::of_boxes(&mesh, self.only));
        if let Some(lattice) = Lattice::grow(self.pyramid, seed, &mut self.work_left) {
            boards.extend(lattice.boards(self.only));
            // So few cells may be a board's boxes.
            let sides = [lattice.ruled.columns, lattice.ruled.rows];
            let boxes = sides.iter().all(|side| (2..=5).contains(side)) && lattice.regular;
            let outline = lattice.ruled.outline();
            self.lattices.push(lattice);
            if boxes && outline.is_squarish() {
                self.try_frame(outline, boards);
            }
        }
    }

    fn try_frame(&mut self, frame: Quad, boards: &mut Vec<FoundGrid>) {
        let near = 0.03 * frame.area().sqrt();
        let same = |other: &Quad| (0..4).all(|at| (other.0[at] - frame.0[at]).length() < near);
        // Nothing lies inside a lattice's cells, unless those are a board's boxes.
        let known = |lattice: &Lattice| {
            let outline = lattice.ruled.outline();
            lattice.regular
                && lattice.ruled.columns.min(lattice.ruled.rows) > 5
                && outline.contains(frame.centre())
                && frame.area() < 0.5 * outline.area()
        };
        if self.frames.iter().any(same) || self.lattices.iter().any(known) {
            return;
        }
        let Some(work_left) = self.work_left.checked_sub(FRAME_WORK) else { return };
        self.work_left = work_left;
        self.frames.push(frame);
        if let Some(seed) = seeds::dividing(self.pyramid, &frame) {
            self.try_seed(seed, boards);
        }
    }
}

impl Iterator for Search<'_> {
    type Item = Vec<FoundGrid>;

    fn next(&mut self) -> Option<Vec<FoundGrid>> {
        let &(step, unexpected, thresholds) = self.passes.next().filter(|_| self.work_left > 0)?;
        let levels = self.pyramid.levels();
        let first = levels.iter().position(|level| level.len() <= FIRST_PIXELS)?;
        let mut boards = Vec::new();
        let Some(level) = first.checked_add_signed(step).filter(|&level| level < levels.len())
        else {
            return Some(boards);
        };
        let dark = quantile(levels[levels.len() - 1].iter().map(|&grey| grey.into()), 0.7) < 75.0;
        let ink = blobs::ink(&levels[level], dark != unexpected);
        for &threshold in thresholds {
            let blobs = blobs::find(&ink, threshold, (1 << level) as f32);
            for seed in seeds::clusters(&blobs) {
                self.try_seed(seed, &mut boards);
            }
            let whole = Some(self.pyramid.outline()).filter(Quad::is_squarish);
            for frame in seeds::frames(&blobs).into_iter().chain(whole) {
                self.try_frame(frame, &mut boards);
            }
        }
        Some(boards)
    }
}

impl FoundGrid {
    /// The board whose boxes these are, for one that has no lines between its cells.
    fn of_boxes(boxes: &Mesh, only: Option<Shape>) -> Option<Self> {
        let (side, size) = (boxes.rows, boxes.rows * boxes.columns);
        let shape = Shape::with_box(side, boxes.columns).filter(|_| size == 9 || size == 16)?;
        let node = |x, y| boxes.at(Point::new(x as f32, y as f32) * (1.0 / side as f32));
        let mesh = Mesh::new(size, size, node);
        let legible = mesh.cell(0, 0).area() > 15.0 * 15.0;
        (legible && only.is_none_or(|only| only == shape)).then_some(Self {
            mesh,
            shape,
            boxed: 0.0,
            share: 0.6,
            clarity: 0.0,
        })
    }

    /// How likely it is to be the board that is meant, if it reads well.
    pub(super) fn prior_score(&self) -> f32 {
        let size = (self.mesh.outline().area() * self.shape.size() as f32).sqrt();
        let common = if [Shape::CLASSIC, Shape::HEX].contains(&self.shape) { 1.0 } else { 0.8 };
        size * common * self.share * self.clarity.max(0.5) * (1.0 + 0.5 * self.boxed)
    }

    /// Traces the lines once more, now that they are nearly straight.
    pub(super) fn straighten(&mut self, pyramid: &Pyramid) {
        if self.clarity > 0.0 {
            self.mesh = TracedLines::trace(pyramid, &self.mesh).bend(&self.mesh);
            self.mesh = regular::regularised(&self.mesh);
        }
    }
}
