//! A list of clues, each a row, a column and a value: `129 152` or `(0,1,9), (0,4,2)`.

use std::collections::HashSet;
use std::ops::Range;

use crate::sudoku::parse::boxes::{self, DrawnBoxes};
use crate::sudoku::parse::document::{Document, Word, gap};
use crate::sudoku::parse::places::{self, COLUMN, Placed, ROW};
use crate::sudoku::parse::proposals::Proposals;
use crate::sudoku::parse::{Fault, Options, Reading, plausibility, symbols};

/// The clues of the smallest 4x4, and of the smallest 9x9.
const FEWEST: usize = 4;
const FEWEST_CLASSIC: usize = 17;
/// Three numbers for each cell of a 25x25, and a few around them.
const MOST_WORDS: usize = 1900;
const LONGEST_HEADING: usize = 60;

type Triple = [usize; 3];

/// The triples of a passage, and how many of its items are none.
struct List {
    triples: Vec<Triple>,
    odd: usize,
    span: Range<usize>,
}

/// A line such as `col,row,value`, which gives the order of each triple.
struct Heading {
    /// The places of the row, the column and the value.
    order: [usize; 3],
    span: Range<usize>,
}

impl Heading {
    /// The line before that of the first number.
    fn above(text: &str, words: &[Word<'_>]) -> Option<Self> {
        let first = words.iter().take(4).find(|word| number(word).is_some())?;
        let before = text[..first.start].trim_end_matches(|c: char| !c.is_alphanumeric());
        let near = before.floor_char_boundary(before.len().saturating_sub(LONGEST_HEADING));
        let start =
            before[near..].rfind('\n').map(|at| near + at + 1).or((near == 0).then_some(0))?;
        let line = before[start..].to_ascii_lowercase().replace('_', "");
        let names: Vec<_> =
            line.split(|c: char| !c.is_alphanumeric()).filter(|name| !name.is_empty()).collect();
        let place =
            |known: &str| names.iter().position(|name| known.split(' ').any(|own| own == *name));
        let (row, column) = (place(ROW)?, place(COLUMN)?);
        (names.len() == 3)
            .then(|| Self { order: [row, column, 3 - row - column], span: start..before.len() })
    }
}

pub(super) fn propose(document: &Document<'_>, proposals: &mut Proposals<'_>) {
    // A slip of the finger can turn an item into a word, which must not cut the list in two.
    let text = proposals.text;
    let is_joined = |last: &Word<'_>, next: &Word<'_>| {
        next.gap & gap::BREAK == 0
            || packed(last).and(packed(next)).is_some()
                && next.start - last.end() < 8
                && !text[last.end()..next.start].contains(':')
    };
    let passages = document.words.chunk_by(is_joined);
    for words in passages.filter(|words| (FEWEST..MOST_WORDS).contains(&words.len())) {
        let heading = Heading::above(text, words);
        let below = words
            .partition_point(|word| heading.as_ref().is_some_and(|own| word.start < own.span.end));
        let Some(mut list) = List::of(&words[below..]) else { continue };
        if let Some(Heading { order, span }) = heading {
            list.triples.iter_mut().for_each(|triple| *triple = order.map(|at| triple[at]));
            list.span.start = span.start;
        }
        if let Some(outcome) = list.read(&proposals.options_at(list.span.start)) {
            proposals.clue_list(list.span, outcome);
        }
    }
}

fn number(word: &Word<'_>) -> Option<usize> {
    word.text.strip_suffix('.').unwrap_or(word.text).parse().ok()
}

fn packed(word: &Word<'_>) -> Option<Triple> {
    let digits = number(word).filter(|_| word.text.trim_end_matches('.').len() == 3)?;
    Some([digits / 100, digits / 10 % 10, digits % 10])
}

fn spaced(words: &[Word<'_>]) -> Option<Triple> {
    let [row, column, value] = words else { return None };
    Some([number(row)?, number(column)?, number(value)?]).filter(|all| all.iter().all(|&n| n <= 25))
}

impl List {
    fn of(words: &[Word<'_>]) -> Option<Self> {
        let is_most = |items: &[&[Word<'_>]], is_triple: fn(&[Word<'_>]) -> bool| {
            4 * items.iter().filter(|item| is_triple(item)).count() > 3 * items.len()
        };
        if words.iter().filter(|word| number(word).is_none()).nth(2).is_some() {
            return None;
        }
        // A semicolon may part the numbers of a line, as in a spreadsheet's file, or the triples.
        let lines: Vec<_> = words.chunk_by(|_, next| next.gap & gap::NEWLINE == 0).collect();
        let ends = match is_most(&lines, |line| line.len() == 3) {
            true => gap::NEWLINE,
            false => gap::NEWLINE | gap::BRACKET | gap::SEMICOLON | gap::SLASH,
        };
        let mut items: Vec<_> = words.chunks(1).collect();
        if !is_most(&items, |item| packed(&item[0]).is_some()) {
            items = words.chunk_by(|_, next| next.gap & ends == 0).collect();
            if !is_most(&items, |item| item.len() == 3) {
                // With nothing to mark the triples, they are on one line, and not a table's rows.
                if gap::within(words) & (gap::NEWLINE | gap::BAR | gap::HOLE) != 0 {
                    return None;
                }
                items = words.rchunks(3).rev().collect();
            }
        }
        let triple =
            |item: &&[Word<'_>]| if let [word] = item { packed(word) } else { spaced(item) };
        // The size or the number of clues may come first, and zeros last.
        items.pop_if(|last| last.iter().all(|word| number(word) == Some(0)));
        let is_heading =
            |word: &Word<'_>| number(word).is_some_and(|own| own == 9 || own + 1 == items.len());
        let first = items.first()?;
        let start = usize::from(triple(first).is_none() && first.iter().all(is_heading));
        let triples: Vec<_> = items[start..].iter().filter_map(triple).collect();
        let breaks = words[1..].iter().filter(|word| word.gap & gap::BREAK != 0).count();
        let (odd, span) =
            (items.len() - start - triples.len() + breaks, words[0].start..words.last()?.end());
        (triples.len() >= FEWEST).then_some(Self { triples, odd, span })
    }

    /// What the list gives, if it is one. Other numbers seldom name each cell once, without a clash.
    fn read(&self, options: &Options) -> Option<Result<Reading, Fault>> {
        let count = self.triples.len();
        let blanks = self.triples.iter().filter(|triple| triple[2] == 0).count();
        if blanks > 1 && count < 80 {
            return None;
        }
        let mut seen = HashSet::new();
        let (once, again): (Vec<Triple>, Vec<_>) =
            self.triples.iter().partition(|triple| seen.insert([triple[0], triple[1]]));
        if again.len() > 2 {
            return None;
        }
        let rises = |pair: &&[Triple]| pair[0][..2] < pair[1][..2];
        let is_ordered =
            count >= FEWEST_CLASSIC && once.windows(2).filter(rises).count() + 3 >= count;
        let reading = match grid_of(&once, options) {
            Ok(reading) => reading,
            Err(fault) => return is_ordered.then_some(Err(fault)),
        };
        let grid = &reading.position.grid;
        // A few numbers in no order fit a large board by chance, so they must make a puzzle.
        let is_dense =
            count >= FEWEST_CLASSIC && 4 * (count + self.odd + 1) > grid.shape().cell_count();
        let wrong = if is_dense && !is_ordered { plausibility::wrong_cells(grid) } else { 0 };
        let is_list = is_ordered || is_dense && wrong <= 2 || boxes::is_unique(grid) == Some(true);
        is_list.then(|| match self.odd {
            0 if wrong > 0 => Err(Fault::Ambiguous),
            0 if again.is_empty() => Ok(reading),
            0 => grid_of(&self.triples, options),
            _ => Err(Fault::BrokenTriple),
        })
    }
}

fn grid_of(triples: &[Triple], options: &Options) -> Result<Reading, Fault> {
    let placed = |&[row, column, value]: &Triple| Placed { row, column, text: value.to_string() };
    let texts = places::arranged(triples.iter().map(placed).collect(), options)?;
    let texts: Vec<_> = texts.iter().map(String::as_str).collect();
    symbols::read(&texts, texts.len().isqrt(), DrawnBoxes::default(), options)
}
