//! Telling a lone pencil mark in the middle of a cell from a symbol, by the size of the others.

use super::network::chance;
use super::prediction::{LOWER, NUMBERS, Prediction, UPPER};
use super::pyramid::quantile;

/// A symbol lower than this share of its cell is as small as pencil marks can be.
pub(super) const SMALL: f32 = 0.35;
/// No pencil mark is higher than this share of a cell.
const HIGHEST_MARK: f32 = 0.4;

/// The heights of a board's symbols, as shares of a cell.
pub(super) struct Sizes {
    pub(super) printed: f32,
    handwritten: f32,
    /// Whether any cell plainly has pencil marks.
    has_marks: bool,
    /// How high 0, 1 and 2 are beside the other symbols. In old-style figures they are lower.
    low_figures: f32,
}

impl Sizes {
    pub(super) fn of(predictions: &[Prediction]) -> Self {
        let symbols = predictions.iter().filter(|prediction| prediction.is_symbol());
        let usual = |handwritten: bool| {
            let own = symbols.clone().filter(|symbol| symbol.is_handwritten() == handwritten);
            let is_rare = own.count() < 6;
            let judged = symbols.clone().filter(|s| is_rare || s.is_handwritten() == handwritten);
            quantile(judged.map(|symbol| symbol.height), 0.75)
        };
        let has_marks = predictions.iter().any(Prediction::is_marked);
        let printed = usual(false);
        let low = symbols.clone().filter(|symbol| chance_of_low_figure(symbol) > 0.5);
        let share = quantile(low.clone().map(|symbol| symbol.height), 0.8) / printed;
        let is_old_style = low.count() >= 3 && (0.55..0.9).contains(&share);
        let low_figures = if is_old_style { share } else { 1.0 };
        Self { printed, handwritten: usual(true), has_marks, low_figures }
    }

    /// The chance that a cell holds a pencil mark. `known` is how like the alphabet it looks.
    pub(super) fn chance_of_mark(&self, prediction: &Prediction, known: f32) -> f32 {
        // Marks must stay legible, so beside small symbols they are hardly smaller.
        let least = if self.has_marks { 0.66 } else { 0.53 };
        let share = if known < 0.1 { 0.75 } else { (1.04 - 1.2 * self.printed).clamp(least, 0.8) };
        let usual = 1.0 + (self.low_figures - 1.0) * chance_of_low_figure(prediction);
        let printed = share * usual * self.printed;
        // Handwriting varies far more than type.
        let handwritten = printed.min(0.55 * self.handwritten);
        let limit = printed + (handwritten - printed) * prediction.handwritten;
        let small = chance(30.0 * (limit.min(HIGHEST_MARK) / prediction.height).ln());
        // A small number of two digits looks like two marks.
        let aside = if self.has_marks {
            prediction.marked * (1.0 - prediction.chance_of_pair())
        } else {
            0.0
        };
        small + aside - small * aside
    }
}

/// Of 0, 1 or 2, or of the letters o and I that they look like in old-style figures.
fn chance_of_low_figure(prediction: &Prediction) -> f32 {
    let classes = [NUMBERS, NUMBERS + 1, NUMBERS + 2, UPPER + 8, UPPER + 14, LOWER + 14];
    classes.iter().map(|&class| prediction.chances[class]).sum()
}
