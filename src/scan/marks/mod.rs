//! Reading a board's pencil marks, in fixed places, in rows and in corners.

mod chances;
mod keypad;
mod spots;
#[cfg(test)]
mod tests;

use super::geometry::{Mesh, Point};
use super::patch;
use super::prediction::Prediction;
use super::pyramid::{Pyramid, quantile};
use super::script::Script;
use crate::sudoku::{Cell, Digits, Grid, Position, Shape, logic};
use chances::{Chances, SLIGHTEST_DOUBT};
use keypad::Keypad;

/// The marks of a larger board are too small to read, and too many to look for in time.
const LARGEST: usize = 16;
/// The height of marks that can hardly be missed.
const CLEAR_PIXELS: f32 = 9.0;

/// What may be a mark.
struct Sighting {
    /// The chance that it is one.
    chance: f32,
    /// Its middle and its height, as shares of the cell.
    place: Point,
    height: f32,
    /// How like each value it looks, from the first.
    likeness: Vec<f32>,
}

impl Sighting {
    /// Never nothing, so that its place can overrule its looks.
    fn looks(&self, value: u8) -> f32 {
        self.likeness[usize::from(value - 1)] + 0.0005
    }
}

/// What may be marks, for each cell of a board.
pub(super) struct Sightings<'a> {
    grey: &'a Pyramid,
    mesh: Mesh,
    shape: Shape,
    cells: Vec<Vec<Sighting>>,
    /// Whether a symbol has two characters, each of which is sighted by itself.
    has_pairs: bool,
}

/// A board's marks as they were read.
#[derive(Default)]
pub(super) struct Marks {
    pub(super) cells: Option<Vec<Digits>>,
    pub(super) doubtful: Vec<Cell>,
    /// Whether there are marks that `cells` lacks.
    pub(super) has_unread: bool,
}

impl<'a> Sightings<'a> {
    pub(super) fn new(
        grey: &'a Pyramid,
        (mesh, shape): (&Mesh, Shape),
        script: &Script,
        may_have_marks: impl Fn(usize) -> bool,
    ) -> Self {
        let wanted = mesh.cells().enumerate().filter(|&(at, _)| may_have_marks(at));
        let wanted: Vec<_> = wanted.filter(|_| shape.size() <= LARGEST).collect();
        let mut cells: Vec<_> = shape.cells().map(|_| Vec::new()).collect();
        // A few at a time, since patches are large.
        for some in wanted.chunks(16) {
            let cut = some.iter().filter_map(|(at, cell)| Some((*at, patch::cut(grey, cell)?)));
            let (places, patches): (Vec<_>, Vec<_>) = cut.unzip();
            let patches: Vec<_> = patches.iter().map(Vec::as_slice).collect();
            for (at, spots) in places.into_iter().zip(spots::find(&patches)) {
                cells[at].extend(spots.iter().map(|spot| Sighting {
                    chance: spot.chance,
                    place: spot.place,
                    height: spot.height,
                    likeness: script.likeness(&spot.classes()),
                }));
            }
        }
        Self { grey, mesh: mesh.clone(), shape, cells, has_pairs: script.alphabet.width(shape) > 1 }
    }

    /// The usual height of what is surely seen in these cells, if there is enough to tell.
    pub(super) fn height(&self, cells: &[usize]) -> Option<f32> {
        let sure =
            cells.iter().flat_map(|&at| &self.cells[at]).filter(|sighting| sighting.chance > 0.8);
        let heights: Vec<_> = sure.map(|sighting| sighting.height).collect();
        (!heights.is_empty()).then(|| quantile(heights, 0.5))
    }

    /// The marks in a grid's blanks. Those in doubt never lack the value that `solution` has.
    pub(super) fn read(
        &self,
        grid: &Grid,
        solution: Option<&Grid>,
        predictions: &[Prediction],
    ) -> Marks {
        let shape = self.shape;
        let sightings = |cell| &self.cells[shape.index(cell)];
        let noticed = grid.blanks().map(|cell| &predictions[shape.index(cell)]);
        let noticed: Vec<_> = noticed.filter(|prediction| prediction.is_marked()).collect();
        // One cell with ink and no symbol may be a blot or a pointer.
        let unread = Marks { has_unread: noticed.len() > 1, ..Marks::default() };
        let keypad = Keypad::of(grid.blanks().flat_map(sightings), shape);
        if keypad.is_none() && self.has_pairs {
            return unread;
        }
        let open = grid.candidates();
        let stale = self.staleness(grid, &open, keypad);
        let mut marks = Marks::default();
        let mut cells = vec![Digits::NONE; shape.cell_count()];
        let (mut sure, mut lost) = (0, 0);
        for cell in grid.blanks() {
            let at = shape.index(cell);
            let prior = |value| if open[at].contains(value) { 1.0 } else { stale };
            let mut chances = Chances::new(sightings(cell), shape, keypad, prior);
            if let Some(keypad) = keypad {
                self.allow_for_hidden(cell, keypad, open[at], &mut chances);
            }
            let (read, is_doubtful) = chances.settled(solution.map(|solution| solution[cell]));
            cells[at] = read;
            marks.doubtful.extend(is_doubtful.then_some(cell));
            sure += usize::from(!is_doubtful && !read.is_empty());
            lost += usize::from(read.is_empty() && predictions[at].is_marked());
        }
        // Neat handwriting can pass for type here and there, but not in nearly every cell.
        let handwritten = noticed.iter().filter(|cell| cell.is_handwritten()).count();
        let is_by_hand = 2 * handwritten > noticed.len() && sure < noticed.len();
        if sure <= marks.doubtful.len() + lost || is_by_hand {
            return unread;
        }
        marks.has_unread = lost > 1;
        let mut position = Position { marks: Some(cells), ..grid.clone().into() };
        // Where marks have no places, one that is too small can be missed without a trace.
        if let Some(solution) = solution.filter(|_| keypad.is_none() && self.are_tiny()) {
            marks.doubtful.extend(unmark_wrong(&mut position, solution));
            marks.doubtful.sort_unstable();
        }
        Marks { cells: position.marks, ..marks }
    }

    fn are_tiny(&self) -> bool {
        let all: Vec<_> = (0..self.cells.len()).collect();
        let cell = self.mesh.outline().area().sqrt() / self.shape.size() as f32;
        self.height(&all).is_some_and(|height| height * cell < CLEAR_PIXELS)
    }

    /// An arrow or a highlight can hide a mark from the network, but leaves ink in its place.
    fn allow_for_hidden(&self, cell: Cell, keypad: Keypad, open: Digits, chances: &mut Chances) {
        let quad = self.mesh.cell(cell.column(), cell.row());
        let Some(patch) = patch::cut(self.grey, &quad) else { return };
        let sightings = &self.cells[self.shape.index(cell)];
        for value in open.iter() {
            let is_taken = sightings
                .iter()
                .any(|seen| seen.chance > 0.5 && keypad.fit(value, seen.place) > 0.05);
            let least = match patch::ink_at(&patch, keypad.place(value)) {
                0.65.. if !is_taken => 0.6,
                0.2.. => 2.0 * SLIGHTEST_DOUBT,
                _ => 0.0,
            };
            chances.raise(value, least);
        }
    }

    /// How much less likely a mark is that a filled cell rules out. Many apps leave none.
    fn staleness(&self, grid: &Grid, open: &[Digits], keypad: Option<Keypad>) -> f32 {
        let shape = self.shape;
        let (mut stale, mut all) = (0.3, 3.0);
        for at in grid.blanks().map(|cell| shape.index(cell)) {
            let seen = Chances::new(&self.cells[at], shape, keypad, |_| 1.0).above(0.95);
            stale += (seen - open[at]).len() as f32;
            all += seen.len() as f32;
        }
        (3.0 * stale / all).clamp(0.03, 1.0)
    }
}

/// Empties the cells whose marks a hint would call a mistake, and gives them.
fn unmark_wrong(position: &mut Position, solution: &Grid) -> Vec<Cell> {
    if logic::marks_are_partial(position, solution) {
        return Vec::new();
    }
    let (shape, wrong) = (position.shape(), logic::mismarked(position, solution));
    if let Some(marks) = &mut position.marks {
        wrong.iter().for_each(|&cell| marks[shape.index(cell)] = Digits::NONE);
    }
    wrong
}
