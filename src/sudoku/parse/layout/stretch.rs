//! Words side by side, and the ways to cut them into cells.

use crate::sudoku::parse::page::{Word, gap};
use crate::sudoku::parse::token;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// Each character is a cell.
    Chars,
    /// Each word is a cell: `12`, `-1`, `null`, or pencil marks.
    Words,
    /// Every two characters are a cell: `01001612`.
    Pairs,
}

impl Cut {
    /// The cuts that differ for these words.
    pub(super) fn all_for(words: &[Word<'_>]) -> impl Iterator<Item = Self> + use<> {
        let has_long = words.iter().any(|word| word.width > 1);
        let has_pairs = words.iter().any(|word| word.width >= 20 && is_pairs(word));
        [Some(Self::Chars), has_long.then_some(Self::Words), has_pairs.then_some(Self::Pairs)]
            .into_iter()
            .flatten()
    }
}

fn is_pairs(word: &Word<'_>) -> bool {
    let is_pair = |pair: &[u8]| matches!(pair, [b'0'..=b'2', b'0'..=b'9'] | b".." | b"--" | b"__");
    word.text.as_bytes().chunks(2).all(is_pair)
}

/// One cell, with what parts it from the one before.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) text: &'a str,
    pub(super) gap: gap::Gap,
    pub(super) weight: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Stretch<'w, 'a> {
    pub(super) words: &'w [Word<'a>],
    /// How many characters at the very end are punctuation.
    pub(super) shed: usize,
}

impl<'w, 'a> Stretch<'w, 'a> {
    pub(super) fn whole(words: &'w [Word<'a>]) -> Self {
        Self { words, shed: 0 }
    }

    pub(super) fn span(&self) -> std::ops::Range<usize> {
        self.words.first().map_or(0, |word| word.start)..self.words.last().map_or(0, Word::end)
    }

    pub(super) fn count(&self, cut: Cut) -> usize {
        let chars = || self.words.iter().map(|word| word.width).sum::<usize>() - self.shed;
        match cut {
            Cut::Chars => chars(),
            Cut::Words => self.words.len(),
            Cut::Pairs if self.shed == 0 && self.words.iter().all(is_pairs) => chars() / 2,
            Cut::Pairs => 0,
        }
    }

    pub(super) fn pieces(&self, cut: Cut) -> Vec<Piece<'a>> {
        let mut pieces = Vec::with_capacity(self.count(cut));
        for (index, word) in self.words.iter().enumerate() {
            let shed = if index + 1 == self.words.len() { self.shed } else { 0 };
            let mut rest = &word.text[..word.text.len() - shed];
            let (mut gap, mut weight) = (word.gap, word.weight);
            while let Some(first) = rest.chars().next() {
                let length = match cut {
                    Cut::Words => rest.len(),
                    Cut::Pairs => 2,
                    // `+` marks the next digit as the player's, but within a row it parts boxes.
                    Cut::Chars if first != '+' => first.len_utf8(),
                    Cut::Chars
                        if (word.width > 25 || word.width == 1)
                            && rest[1..].starts_with(|c: char| c.is_ascii_alphanumeric()) =>
                    {
                        2
                    }
                    Cut::Chars => {
                        (rest, gap, weight) = (&rest[1..], gap | gap::BAR, 20);
                        continue;
                    }
                };
                pieces.push(Piece { text: &rest[..length], gap, weight });
                (rest, gap, weight) = (&rest[length..], 0, 0);
            }
        }
        pieces
    }

    /// The stretch without what is unlike the rest at either end: a number from the sentence
    /// before, a smiley, a question mark.
    pub(super) fn core(words: &'w [Word<'a>], cut: Cut) -> Self {
        let shed = closing_marks(words);
        let last = words.last().map_or(0, |word| word.start);
        let class = |word: &Word<'_>| match cut {
            Cut::Words => usize::from(token::is_cell(word.text)),
            _ => word.width - if word.start == last { shed } else { 0 },
        };
        let alike = words.chunk_by(|a, b| class(a) == class(b));
        let mut core = alike.max_by_key(|run| Self::whole(run).count(cut)).unwrap_or(words);
        for _ in 0..3 {
            let count = core.len();
            core = without_odd_ends(core);
            if core.len() == count {
                break;
            }
        }
        let shed = if core.last().is_some_and(|word| word.start == last) {
            shed
        } else {
            closing_marks(core)
        };
        Self { words: core, shed }
    }
}

/// The length of a final `.` or `?` that is not used as a blank.
fn closing_marks(words: &[Word<'_>]) -> usize {
    let Some((last, others)) = words.split_last() else { return 0 };
    let is_unused = |mark: char| {
        !last.text.trim_end_matches(['.', '?']).contains(mark)
            && !others.iter().any(|word| word.text.contains(mark))
    };
    let marks: Vec<_> = ['.', '?']
        .into_iter()
        .filter(|&mark| last.text.ends_with(['.', '?']) && is_unused(mark))
        .collect();
    let kept = last.text.trim_end_matches(marks.as_slice()).len();
    // A piece of border has no cells to shed.
    if kept > 0 && last.text.len() - kept <= last.width.min(3) { last.text.len() - kept } else { 0 }
}

/// Drops the words at each end that have a kind of character, or of gap, that the middle lacks.
fn without_odd_ends<'w, 'a>(words: &'w [Word<'a>]) -> &'w [Word<'a>] {
    let reach = (words.len() / 4).min(3);
    if reach == 0 {
        return words;
    }
    let odd_after = |skipped: usize, is_start: bool| {
        let (ends, rest, joint) = if is_start {
            (&words[..skipped], &words[skipped..], skipped)
        } else {
            let joint = words.len() - skipped;
            (&words[joint..], &words[..joint], joint)
        };
        // The other end may be odd in the same way, and is dealt with in its turn.
        let inner = if rest.len() > 30 { &rest[reach..rest.len() - reach] } else { rest };
        let usual_kinds = inner.iter().fold(0, |all, word| all | word.kinds);
        let usual_gaps =
            inner[1..].iter().fold(gap::SPACE | gap::NEWLINE, |all, word| all | word.gap);
        ends.iter().all(|word| word.kinds & !usual_kinds != 0)
            || words[joint].gap & !usual_gaps != 0
    };
    let start = (1..=reach).rev().find(|&count| odd_after(count, true)).unwrap_or(0);
    let end = (1..=reach).rev().find(|&count| odd_after(count, false)).unwrap_or(0);
    &words[start..words.len() - end]
}
