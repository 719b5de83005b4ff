//! From what was sighted in one cell to its marks, and whether they are in doubt.

use super::Sighting;
use super::keypad::Keypad;
use crate::sudoku::{Digits, Shape};

/// A mark whose chance is further than this from both 0 and 1 is doubtful.
const DOUBT: f32 = 0.12;
/// The same, where a cell's marks would prove the player wrong.
pub(super) const SLIGHTEST_DOUBT: f32 = 0.015;

/// The chance that a cell is marked with each value, from the first.
pub(super) struct Chances(Vec<f32>);

impl Chances {
    pub(super) fn new(
        sightings: &[Sighting],
        shape: Shape,
        keypad: Option<Keypad>,
        prior: impl Fn(u8) -> f32,
    ) -> Self {
        let mut chances = vec![0.0_f32; shape.size()];
        for sighting in sightings {
            let placed = |value| keypad.map_or(1.0, |keypad| keypad.fit(value, sighting.place));
            let weight = |value| sighting.looks(value) * placed(value) * prior(value);
            let total: f32 = shape.values().map(weight).sum();
            // What fits no value is more likely a speck, and a speck rarely fits its place.
            let placing = if keypad.is_some() { 1.0 + 9.0 * total } else { 1.0 };
            let odds = sighting.chance * (2.0 * total).min(1.0) * placing;
            let real = odds / (odds + 1.0 - sighting.chance);
            for (chance, value) in chances.iter_mut().zip(shape.values()) {
                *chance = chance.max(real * weight(value) / total);
            }
        }
        Self(chances)
    }

    pub(super) fn raise(&mut self, value: u8, least: f32) {
        let chance = &mut self.0[usize::from(value - 1)];
        *chance = chance.max(least);
    }

    pub(super) fn above(&self, least: f32) -> Digits {
        (1..).zip(&self.0).filter(|&(_, &chance)| chance > least).map(|(value, _)| value).collect()
    }

    /// The marks, and whether they are in doubt. A misread must not prove the player wrong, so
    /// marks that lack the `right` value stand only if they are beyond any doubt.
    pub(super) fn settled(&self, right: Option<u8>) -> (Digits, bool) {
        let is_within = |doubt: f32| self.above(doubt) != self.above(1.0 - doubt);
        let (read, possible) = (self.above(0.5), self.above(SLIGHTEST_DOUBT));
        match right {
            _ if read.is_empty() => (read, is_within(0.3)),
            None if is_within(DOUBT) => (possible, true),
            None => (read, false),
            Some(right) if read.contains(right) => (read, is_within(DOUBT)),
            Some(right) if possible.contains(right) => (read | Digits::only(right), true),
            Some(_) if is_within(DOUBT) => (Digits::NONE, true),
            Some(_) => (read, false),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_marks_beyond_doubt_may_lack_the_right_value() {
        let settled = |chances: [f32; 4], right| {
            let (marks, is_doubtful) = Chances(chances.into()).settled(right);
            (marks.iter().collect::<Vec<_>>(), is_doubtful)
        };
        assert_eq!(settled([1.0, 0.0, 1.0, 0.0], Some(2)), (vec![1, 3], false));
        assert_eq!(settled([1.0, 0.03, 1.0, 0.0], Some(2)), (vec![1, 2, 3], true));
        assert_eq!(settled([1.0, 0.03, 1.0, 0.0], Some(1)), (vec![1, 3], false));
        assert_eq!(settled([1.0, 0.0, 0.6, 0.4], Some(2)), (vec![], true));
        assert_eq!(settled([1.0, 0.0, 0.6, 0.4], None), (vec![1, 3, 4], true));
    }
}
