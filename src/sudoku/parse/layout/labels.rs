//! The names of rows and columns: `1 2 3`, `A B C`, `r1 r2`, `Row 1`, `1.` and so on.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Label {
    Number(u8),
    Letter(u8),
}

fn label(text: &str) -> Option<Label> {
    let text = text.trim_matches(['*', '_']).trim_end_matches(['.', ':', ')', '-']);
    let text = text.strip_suffix(".0").unwrap_or(text);
    let number = text.trim_start_matches(|c: char| c.is_ascii_alphabetic() || " _#".contains(c));
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(Label::Letter(letter.to_ascii_uppercase()))
        }
        _ if number.len() <= 2 && !number.starts_with('+') => {
            number.parse().ok().map(Label::Number)
        }
        _ => None,
    }
}

fn follows(before: Option<Label>, after: Option<Label>) -> bool {
    use Label::{Letter, Number};
    match before.zip(after) {
        Some((Number(before), Number(after))) => after == before + 1,
        // Rows are often lettered without I.
        Some((Letter(b'H'), Letter(b'J')) | (Number(9), Letter(b'A'))) => true,
        Some((Letter(before), Letter(after))) => after == before + 1,
        _ => false,
    }
}

/// The runs of texts that count up or down for too long to be chance.
pub(super) fn runs<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<Range<usize>> {
    let labels: Vec<_> = texts.map(label).collect();
    let is_first = |label| matches!(label, Some(Label::Number(0 | 1) | Label::Letter(b'A')));
    let mut runs = Vec::new();
    for is_rising in [true, false] {
        let mut start = 0;
        for run in labels.chunk_by(|&a, &b| if is_rising { follows(a, b) } else { follows(b, a) }) {
            let lowest = run[if is_rising { 0 } else { run.len() - 1 }];
            if run.len() >= if is_first(lowest) { 4 } else { 6 } {
                runs.push(start..start + run.len());
            }
            start += run.len();
        }
    }
    runs
}

/// Whether texts count up from the start, though in a long count one may be skipped or doubled.
pub(crate) fn is_count<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let Some(labels) = texts.map(label).collect::<Option<Vec<_>>>() else { return false };
    let next = |label| match label {
        Label::Number(number) => Label::Number(number + 1),
        Label::Letter(letter) => Label::Letter(letter + 1),
    };
    let slips: Vec<_> =
        labels.windows(2).filter(|pair| !follows(Some(pair[0]), Some(pair[1]))).collect();
    let is_slight = |pair: &[Label]| pair[1] == pair[0] || pair[1] == next(next(pair[0]));
    matches!(labels.first(), Some(Label::Number(0 | 1) | Label::Letter(b'A')))
        && slips.len() <= usize::from(labels.len() > 6)
        && slips.into_iter().all(is_slight)
}

pub(super) fn is_label(text: &str) -> bool {
    label(text).is_some()
}

/// Whether these texts are nothing but the names of columns, after a corner of any kind.
pub(super) fn is_header(texts: &[&str]) -> bool {
    let is_whole =
        |run: &Range<usize>| run.start <= usize::from(texts.len() > 6) && run.end == texts.len();
    runs(texts.iter().copied()).iter().any(is_whole)
}
