//! From the network's classes to a board's values: which alphabet, which case, and how sure.

use super::network::chance;
use super::prediction::{BLANK, CLASSES, LOWER, NUMBERS, Prediction, UPPER};
use super::sizes::Sizes;
use crate::sudoku::{Alphabet, Shape};

/// A reading with less chance than this is doubtful.
const SURE: f32 = 0.95;
/// Handwriting with less chance than this is doubtful too, if the rules speak against it.
const SURE_OF_HANDWRITING: f32 = 0.998;
/// How many times as common a blank is as any one symbol, unless a board is nearly full.
const BLANKS: f32 = 6.0;
/// Letters whose two cases differ in little but size.
const CASELESS: &str = "CKOPSUVWXY";

/// An alphabet in one case.
pub(super) struct Script {
    pub(super) alphabet: Alphabet,
    /// The classes that stand for each value, from the blank up, and how far each counts.
    classes: Vec<Vec<(usize, f32)>>,
    /// The logarithm of how common it is.
    prior: f32,
}

/// What one cell may hold.
#[derive(Clone, Debug)]
pub(super) struct Guess {
    /// Values with their chances, the likeliest first. A sure cell has only one.
    pub(super) options: Vec<(u8, f32)>,
    /// Whether it looks like nothing in the alphabet.
    pub(super) foreign: bool,
}

impl Guess {
    pub(super) fn value(&self) -> u8 {
        self.options[0].0
    }

    pub(super) fn is_doubtful(&self) -> bool {
        self.options[0].1 < SURE
    }

    /// Takes in evidence that makes a blank this many times as likely beside the symbols.
    pub(super) fn weigh_blank(&mut self, factor: f32) {
        if self.options.iter().all(|option| option.0 != 0) {
            self.options.push((0, 0.002));
        }
        self.options.iter_mut().filter(|option| option.0 == 0).for_each(|blank| blank.1 *= factor);
        let total: f32 = self.options.iter().map(|option| option.1).sum();
        self.options.iter_mut().for_each(|option| option.1 /= total);
        self.options.sort_by(|a, b| b.1.total_cmp(&a.1));
        self.options.truncate(if self.is_doubtful() { 4 } else { 1 });
    }
}

impl Script {
    /// The script that explains these cells best, and the logarithm of how well.
    pub(super) fn choose(
        predictions: &[Prediction],
        shape: Shape,
        only: Option<Alphabet>,
    ) -> (Self, f32) {
        let alphabets = only.map_or(Alphabet::ALL.to_vec(), |only| vec![only]);
        let mut scripts: Vec<_> = (alphabets.into_iter())
            .flat_map(|alphabet| [false, true].map(|lower| Self::new(alphabet, lower, shape)))
            .collect();
        if shape.size() <= 9 && only.is_none_or(|only| only == Alphabet::Digits) {
            let mut zero_for_blank = Self::new(Alphabet::Digits, false, shape);
            zero_for_blank.classes[0].extend([(NUMBERS, 1.0), (UPPER + 14, 1.0)]);
            scripts.push(Self { prior: -15.0, ..zero_for_blank });
        }
        let scored = scripts.into_iter().map(|script| {
            let known = |cell: &Prediction| script.chances(&cell.chances).sum::<f32>();
            let fit: f32 =
                predictions.iter().map(|prediction| (known(prediction) + 0.003).ln()).sum();
            (script, fit)
        });
        let total = |(script, fit): &(Self, f32)| script.prior + fit;
        scored.reduce(|a, b| if total(&b) > total(&a) { b } else { a }).expect("there are scripts")
    }

    fn new(alphabet: Alphabet, lower: bool, shape: Shape) -> Self {
        let class = |symbol: &str, lower: bool| match symbol.parse::<usize>() {
            Ok(number) => NUMBERS + number,
            Err(_) => usize::from(symbol.as_bytes()[0] - b'A') + if lower { LOWER } else { UPPER },
        };
        let own: Vec<_> =
            shape.values().map(|value| class(alphabet.symbol(value), lower)).collect();
        let twins = [
            [class("0", false), class("O", false), class("O", true)],
            [class("1", false), class("I", false), class("L", true)],
        ];
        let classes = shape.values().zip(&own).map(|(value, &first)| {
            let symbol = alphabet.symbol(value);
            let other_case =
                (class(symbol, !lower), if CASELESS.contains(symbol) { 1. } else { 0.1 });
            let alike = twins.iter().filter(|twins| twins.contains(&first)).flatten();
            let alike = alike.filter(|&&twin| twin != other_case.0).map(|&twin| (twin, 0.8));
            let others = alike.chain([other_case]).filter(|(other, _)| !own.contains(other));
            std::iter::once((first, 1.0)).chain(others).collect()
        });
        let prior = match alphabet {
            _ if alphabet == Alphabet::usual(shape) => 0.0,
            _ if shape.size() <= 9 => -9.0,
            _ => -1.5,
        };
        let classes = std::iter::once(vec![(BLANK, 1.0)]).chain(classes).collect();
        Self { alphabet, classes, prior: prior - f32::from(u8::from(lower)) }
    }

    fn chances(&self, of_classes: &[f32; CLASSES]) -> impl Iterator<Item = f32> {
        let chance = |&(class, share): &(usize, f32)| of_classes[class] * share;
        self.classes.iter().map(move |classes| classes.iter().map(chance).sum())
    }

    /// How like each value, from the first, one character looks. It may be half of a number.
    pub(super) fn likeness(&self, of_classes: &[f32; CLASSES]) -> Vec<f32> {
        let mut of_classes = *of_classes;
        for number in 10..20 {
            let halves = [1, number % 10].map(|digit| of_classes[NUMBERS + digit]);
            of_classes[NUMBERS + number] = halves[0].max(halves[1]);
        }
        self.chances(&of_classes).skip(1).collect()
    }

    pub(super) fn guesses(&self, predictions: &[Prediction]) -> Vec<Guess> {
        let sizes = Sizes::of(predictions);
        let blank_share =
            predictions.iter().map(|s| s.chances[BLANK]).sum::<f32>() / predictions.len() as f32;
        let blanks = (blank_share * 40.0).clamp(0.5, BLANKS);
        let guess = |prediction: &Prediction| {
            let mut chances: Vec<_> = self.chances(&prediction.chances).collect();
            if chances.len() <= 10 {
                // Two digits by hand are candidates. As high as an entry, they are one and a stray line.
                let is_low = chance(30.0 * (0.6 - prediction.height));
                for number in 10..=25 {
                    let pair = prediction.chances[NUMBERS + number] * prediction.handwritten;
                    chances[0] += pair * is_low;
                    if let Some(last) = chances.get_mut(number % 10) {
                        *last += 0.3 * pair * (1.0 - is_low);
                    }
                }
            }
            let known: f32 = chances.iter().sum();
            // A clear symbol from another alphabet must not be read as a blank.
            chances[0] *= blanks * known.max(0.02);
            let total = chances.iter().sum::<f32>() + 0.03 * (1.0 - known).max(0.0);
            let mark = sizes.chance_of_mark(prediction, known);
            chances.iter_mut().for_each(|chance| *chance *= (1.0 - mark) / total);
            chances[0] += mark;
            let mut options: Vec<_> = (0..).zip(chances).collect();
            options.sort_by(|a, b| b.1.total_cmp(&a.1));
            let rivals = options[1..].iter().take(3).filter(|option| option.1 > 0.001).count();
            let sure = if prediction.is_handwritten() { SURE_OF_HANDWRITING } else { SURE };
            options.truncate(if options[0].1 < sure { 1 + rivals } else { 1 });
            Guess { foreign: known < 0.03 && options[0].1 < 0.7, options }
        };
        predictions.iter().map(guess).collect()
    }
}
