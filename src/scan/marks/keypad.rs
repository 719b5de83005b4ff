//! Whether a board gives each value a fixed place in the cell, and where.

use super::Sighting;
use crate::scan::geometry::Point;
use crate::sudoku::Shape;

/// The sightings that a keypad is fitted to.
const SAMPLE: usize = 60;
/// How far a mark strays from its place, in places.
const STRAY: f32 = 0.24;
/// How well a mark fits that is far from its place.
const ELSEWHERE: f32 = 0.002;

#[derive(Clone, Copy)]
pub(super) struct Keypad {
    columns: usize,
    rows: usize,
    /// Whether the first row is the lowest, as on a calculator.
    rises: bool,
    /// The middle of all places, and the share of the cell that they cover.
    middle: Point,
    span: f32,
}

impl Keypad {
    /// The keypad that explains these sightings better than marks that may stand anywhere do.
    pub(super) fn of<'a>(
        sightings: impl Iterator<Item = &'a Sighting>,
        shape: Shape,
    ) -> Option<Self> {
        let sure: Vec<_> = sightings.filter(|sighting| sighting.chance > 0.8).collect();
        let sample: Vec<_> = sure.iter().step_by(sure.len() / SAMPLE + 1).collect();
        let gain = |keypad: &Self| {
            let one = |sighting: &&&Sighting| {
                let placed =
                    shape.values().map(|v| sighting.looks(v) * keypad.fit(v, sighting.place));
                let anywhere = shape.values().map(|value| sighting.looks(value)).sum::<f32>();
                (placed.sum::<f32>() / anywhere * shape.size() as f32).ln()
            };
            sample.iter().map(one).sum::<f32>()
        };
        let scored = Self::all(shape).map(|keypad| (gain(&keypad), keypad));
        let (gain, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (gain > 2.0 + 0.5 * sample.len() as f32).then_some(best)
    }

    fn all(shape: Shape) -> impl Iterator<Item = Self> {
        let size = shape.size();
        let widths = [shape.box_columns(), shape.box_rows(), (size - 1).isqrt() + 1, 3];
        let mut layouts: Vec<_> = widths.map(|columns| (columns, size.div_ceil(columns))).into();
        // Some apps keep the places of a 9x9 on a smaller board.
        layouts.extend((size < 9).then_some((3, 3)));
        layouts.sort_unstable();
        layouts.dedup();
        let middles =
            [0.46, 0.5, 0.54].into_iter().flat_map(|y| [0.47, 0.5, 0.53].map(|x| Point::new(x, y)));
        let frames = middles.flat_map(|middle| [0.74, 0.85, 0.96].map(|span| (middle, span)));
        layouts.into_iter().flat_map(move |(columns, rows)| {
            frames.clone().flat_map(move |(middle, span)| {
                [false, true].map(|rises| Self { columns, rows, rises, middle, span })
            })
        })
    }

    /// The steps between places, across and down.
    fn pitch(&self) -> Point {
        Point::new(self.span / self.columns as f32, self.span / self.rows as f32)
    }

    /// The middle of a value's place.
    pub(super) fn place(&self, value: u8) -> Point {
        let (at, pitch) = (usize::from(value - 1), self.pitch());
        let row = if self.rises { self.rows - 1 - at / self.columns } else { at / self.columns };
        let own = [at % self.columns, row].map(|own| own as f32 + 0.5);
        self.middle + Point::new(own[0] * pitch.x, own[1] * pitch.y)
            - Point::new(0.5, 0.5) * self.span
    }

    /// From nearly 0 to 1: how well a mark of this value fits at a place in the cell.
    pub(super) fn fit(&self, value: u8, place: Point) -> f32 {
        let (off, pitch) = (place - self.place(value), self.pitch());
        let places = (off.x / pitch.x).powi(2) + (off.y / pitch.y).powi(2);
        ELSEWHERE + (-0.5 * places / (STRAY * STRAY)).exp()
    }
}
