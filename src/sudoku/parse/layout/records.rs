//! Lines cut into fields at a delimiter.

use super::fit::Slot;
use super::labels;
use crate::sudoku::parse::page::{Kind, Line, Page};
use crate::sudoku::parse::token;

/// A line of every cell of a 25x25, and a delimiter to end it.
const MAX_FIELDS: usize = 626;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Delimiter {
    Char(u8),
    /// Any bar. If `doubled`, two together are one heavy bar rather than an empty field.
    Bar {
        doubled: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) struct Record<'p, 'a> {
    pub(super) line: &'p Line<'a>,
    pub(super) fields: &'p [&'a str],
    /// The weight of the delimiter before each field.
    pub(super) weights: &'p [u8],
    /// The weight of the borders above it.
    pub(super) above: u8,
    /// How many empty lines come before it.
    pub(super) empty_lines: usize,
}

/// Passes on each run of lines that have the delimiter.
pub(super) fn sheets<'a>(
    page: &Page<'a>,
    delimiter: Delimiter,
    mut take: impl FnMut(Vec<Record<'_, 'a>>),
) {
    // One buffer holds the fields of a whole run: a file may have a hundred thousand lines.
    let (mut fields, mut weights, mut lines) = (Vec::new(), Vec::new(), Vec::new());
    let (mut above, mut empty_lines) = (0_u8, 0);
    for line in page.lines.iter().map(Some).chain([None]) {
        if let Some(line) = line {
            let count = line.text.bytes().filter(|&byte| delimiter.is(byte.into())).count();
            if line.kind == Kind::Border || line.kind == Kind::Empty && count == 0 {
                above = above.saturating_add(line.weight());
                empty_lines += usize::from(line.kind == Kind::Empty);
                continue;
            }
            // A row may have lost the tabs at its end.
            let is_trimmed = delimiter == Delimiter::Char(b'\t')
                && (count > 0 || token::is_cell(line.text) && line.kind == Kind::Text);
            if (3..=MAX_FIELDS).contains(&count) || is_trimmed && count < 3 {
                let start = fields.len();
                delimiter.split(line.text, &mut fields, &mut weights);
                lines.push((line, start..fields.len(), above, empty_lines));
                (above, empty_lines) = (0, 0);
                continue;
            }
        }
        if !lines.is_empty() {
            let records =
                std::mem::take(&mut lines).into_iter().map(|(line, own, above, empty_lines)| {
                    Record {
                        line,
                        fields: &fields[own.clone()],
                        weights: &weights[own],
                        above,
                        empty_lines,
                    }
                });
            take(records.collect());
            fields.clear();
            weights.clear();
        }
    }
}

impl Delimiter {
    fn is(self, c: char) -> bool {
        match self {
            Self::Char(delimiter) => c == char::from(delimiter),
            Self::Bar { .. } => c == '|' || c == '!',
        }
    }

    fn split<'a>(self, line: &'a str, fields: &mut Vec<&'a str>, weights: &mut Vec<u8>) {
        // Only what is inside a list's brackets, or after the words that introduce it.
        let first = line.find(|c| self.is(c)).unwrap_or(0);
        let last = line.rfind(|c| self.is(c)).unwrap_or(0);
        let is_bar = matches!(self, Self::Bar { .. });
        let opening = line[..first].rfind(['[', '{', '(', '`', '=', ':']).filter(|_| !is_bar);
        let start = opening
            .filter(|&at| line.as_bytes()[at] != b':' || line[at..].starts_with(": "))
            .map_or(0, |at| at + 1);
        let closing = line[first..]
            .find([']', '}', ')', '`'])
            .filter(|at| start > 0 && first + at + 4 > last);
        let line = &line[start..closing.map_or(line.len(), |at| first + at)];

        let mut weight = 0_u8;
        for (index, piece) in line
            .split_inclusive(|c| self.is(c))
            .chain(line.ends_with(|c| self.is(c)).then_some(""))
            .enumerate()
        {
            let field = piece.strip_suffix(|c| self.is(c)).unwrap_or(piece);
            let is_second_bar = self == (Self::Bar { doubled: true })
                && index > 0
                && piece.len() == 1
                && field.is_empty();
            if !is_second_bar {
                fields.push(field.trim_matches([' ', '\t', '"', '\'', '`']));
                weights.push(std::mem::take(&mut weight));
            }
            weight = weight.saturating_add(if piece.ends_with('!') { 2 } else { 1 });
        }
    }
}

impl<'a> Record<'_, 'a> {
    pub(super) fn drop_first(&mut self, count: usize) {
        let count = count.min(self.fields.len());
        (self.fields, self.weights) = (&self.fields[count..], &self.weights[count..]);
    }

    pub(super) fn truncate(&mut self, count: usize) {
        self.fields = &self.fields[..count.min(self.fields.len())];
    }

    pub(super) fn written(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.fields.iter().copied().filter(|field| !field.is_empty())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.written().next().is_none()
    }

    /// Whether it is a title, a header in words or a line of totals.
    pub(super) fn is_text(&self) -> bool {
        let is_total = self.fields.first().is_some_and(|first| first.len() > 3 && is_words(first));
        is_total
            || 2 * self.written().filter(|field| is_words(field)).count() > self.written().count()
    }

    pub(super) fn slot(&self) -> Slot {
        let written = self.written().count();
        let is_header = written + 2 >= self.fields.len()
            && labels::is_header(&self.written().collect::<Vec<_>>());
        Slot { is_spare: written == 0 || is_header, is_apart: self.empty_lines > 0 }
    }
}

pub(super) fn is_words(field: &str) -> bool {
    field.len() > 1
        && !token::is_cell(field)
        && field.contains(|c: char| c.is_lowercase() || c == ' ')
}
