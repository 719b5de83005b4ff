//! Grids whose blanks are spaces, so that a symbol's place on its line gives its column.

use std::collections::BTreeSet;
use std::ops::Range;

use super::fit::{self, Pick, Slot};
use super::{Footing, Table, labels};
use crate::sudoku::Shape;
use crate::sudoku::parse::Fault;
use crate::sudoku::parse::boxes::{self, Drawn};
use crate::sudoku::parse::finds::{Finds, Source};
use crate::sudoku::parse::page::{Kind, Line, Page};

/// What parts the boxes. Quotes frame the rows of a list of strings in the same way.
const BARS: [char; 3] = ['|', '!', '"'];
/// No row of a grid is wider.
const MAX_WIDTH: usize = 250;

struct Row<'p, 'a> {
    line: &'p Line<'a>,
    /// The text between its bars, and outside them.
    parts: Vec<&'a str>,
    above: u8,
    is_apart: bool,
}

pub(super) fn propose(page: &Page<'_>, finds: &mut Finds<'_>) {
    let mut rows: Vec<Row<'_, '_>> = Vec::new();
    let (mut above, mut is_apart) = (0_u8, false);
    for line in &page.lines {
        one_line(line, finds);
        let is_framed = rows.last().is_some_and(|row| row.parts.len() > 1);
        if line.kind == Kind::Border || line.kind == Kind::Empty && is_framed {
            above = above.saturating_add(line.weight());
            is_apart |= line.kind == Kind::Empty;
            continue;
        }
        let parts = parts_of(line);
        if parts.as_ref().is_none_or(|parts| (parts.len() > 1) != is_framed) {
            block(&std::mem::take(&mut rows), finds);
        }
        rows.extend(parts.map(|parts| Row { line, parts, above, is_apart }));
        (above, is_apart) = (0, false);
    }
    block(&rows, finds);
}

fn is_symbols(text: &str) -> bool {
    text.bytes().all(|byte| {
        byte == b' ' || byte.is_ascii_alphanumeric() && !byte.eq_ignore_ascii_case(&b'z')
    })
}

/// The line cut at its bars, if there is nothing but symbols and spaces between them.
fn parts_of<'a>(line: &Line<'a>) -> Option<Vec<&'a str>> {
    if line.text.len() > MAX_WIDTH {
        return None;
    }
    let text = line.text.trim_matches('`');
    let mut parts: Vec<_> = text.split(BARS).collect();
    let last = parts.len() - 1;
    if last == 0 {
        // Small letters are symbols if they are as few and as unrepeated as those of a row.
        let letters = || text.bytes().filter(u8::is_ascii_alphabetic);
        let is_row = letters().all(|letter| {
            letter.is_ascii_lowercase() && letters().filter(|&other| other == letter).count() == 1
        });
        return (is_symbols(text) && (!line.has_prose || is_row)).then_some(parts);
    }
    // Outside the bars there may be labels and remarks, but no written blanks.
    let has_blanks = |part: &str| part.matches(['.', '_', '*', '-']).count() > 1 && !line.has_prose;
    if has_blanks(parts[0])
        || has_blanks(parts[last])
        || last == 1 && (text.ends_with('!') || !parts.iter().all(|part| is_symbols(part)))
    {
        return None;
    }
    let mut index = 0..;
    parts.retain(|part| {
        index.next().is_some_and(|index| index == 0 || index == last || !part.is_empty())
    });
    parts[1..parts.len() - 1].iter().all(|part| is_symbols(part)).then_some(parts)
}

/// Every cell on one line, which may be in quotes.
fn one_line(line: &Line<'_>, finds: &mut Finds<'_>) {
    let mut start = line.start;
    for text in line.text.split(['"', '\'', '`']) {
        let shape = Shape::all().find(|shape| shape.cell_count() == text.len() && shape.size() > 4);
        if let Some(size) =
            shape.map(Shape::size).filter(|_| text.contains("   ") && is_symbols(text))
        {
            let cells = (0..text.len()).map(|at| text[at..=at].trim()).collect();
            let (span, drawn) = (start..start + text.len(), Drawn::default());
            finds.table(Table {
                span,
                size,
                cells,
                drawn,
                footing: Footing::Unlikely,
                has_rows: false,
            });
        }
        start += text.len() + 1;
    }
}

fn block(mut rows: &[Row<'_, '_>], finds: &mut Finds<'_>) {
    // A line of spaces as wide as the others may be a row; a shorter one at either end is not.
    let is_void = |row: &Row<'_, '_>| row.line.kind == Kind::Empty && row.line.text.len() < 4;
    let start = rows.iter().position(|row| !is_void(row)).unwrap_or(rows.len());
    rows = &rows[start..rows.iter().rposition(|row| !is_void(row)).map_or(start, |last| last + 1)];
    let has_blanks = |row: &&Row<'_, '_>| {
        let count = |blank: char| {
            row.parts
                .iter()
                .flat_map(|part| part.split(|c: char| c != blank && !c.is_ascii_digit()))
                .map(|word| word.len() - word.trim_start_matches(blank).len())
                .sum::<usize>()
        };
        // The zeros of `04 00 11` pad numbers.
        let words = || row.parts.iter().flat_map(|part| part.split_whitespace());
        let is_padded =
            words().all(|word| word.len() == 2) && words().filter(|&word| word == "00").count() < 2;
        let has_zeros = count('0') > 1 || row.line.text.contains("00");
        has_zeros && !(is_padded && rows.len() > 9) || count('x') > 1 || count('X') > 1
    };
    if rows.len() < 4 || rows.iter().filter(has_blanks).count() > 1 {
        return;
    }
    let slot = |(index, row): (usize, &Row<'_, '_>)| {
        let words: Vec<_> = row.parts.iter().flat_map(|part| part.split_whitespace()).collect();
        let is_edge = row.parts.len() == 1 && (index == 0 || index + 1 == rows.len());
        let is_title = is_edge
            && words.iter().any(|word| word.len() > 1 && word.contains(char::is_alphabetic));
        Slot {
            is_spare: words.is_empty() || is_title || labels::is_header(&words),
            is_apart: row.is_apart,
        }
    };
    let slots: Vec<_> = rows.iter().enumerate().map(slot).collect();
    let is_square = Shape::of_size(rows.len()).is_some();
    for size in Shape::all().map(Shape::size).filter(|&size| size <= rows.len()) {
        for pick in fit::grids(&slots, size) {
            let (Pick::Exact(picked) | Pick::Fitted(picked)) = pick else { continue };
            let picked: Vec<_> = picked.into_iter().map(|index| &rows[index]).collect();
            let is_whole = is_square && size == rows.len();
            let is_framed = picked[0].parts.len() > 1;
            let placed = if is_framed { framed(&picked) } else { unframed(&picked) };
            let span = picked[0].line.start..picked[size - 1].line.end();
            if let Some((cells, columns)) = placed {
                if is_framed && has_narrow_box(picked[0], size) {
                    finds.broken(span, Fault::Misaligned(0), size, &cells, Source::Frame);
                    continue;
                }
                // A full grid with one symbol left out is a short row, not a puzzle.
                if is_framed || cells.iter().filter(|cell| cell.is_empty()).count() > 2 + size / 2 {
                    let down = boxes::period(size, |row| usize::from(picked[row].above));
                    let footing =
                        if is_framed && is_whole { Footing::Plain } else { Footing::Guess };
                    finds.table(Table {
                        span,
                        size,
                        cells,
                        drawn: Drawn { rows: down, columns },
                        footing,
                        has_rows: true,
                    });
                }
            } else if is_whole && picked[0].parts.len() <= 7 {
                let words = picked
                    .iter()
                    .flat_map(|row| &row.parts)
                    .flat_map(|part| part.split_whitespace());
                let mut cells: Vec<_> = words.collect();
                if 5 * cells.len() < 4 * size * size
                    && cells.iter().all(|cell| cell.len() <= 1 + usize::from(size > 9))
                {
                    cells = cells.into_iter().flat_map(|cell| [cell, ""]).collect();
                    cells.resize(cells.len().max(size * size), "");
                    // If the bars still line up, no space was lost.
                    let is_even =
                        picked.iter().all(|row| row.line.text.len() == picked[0].line.text.len());
                    let fault = match picked[0].parts.len() {
                        5 if is_even && size != 9 => Fault::RowCount { rows: size, columns: 9 },
                        _ => Fault::SpacesLost,
                    };
                    finds.broken(span, fault, size, &cells, Source::Frame);
                }
            }
        }
    }
}

/// Whether a box is narrower than another by a whole cell.
fn has_narrow_box(row: &Row<'_, '_>, size: usize) -> bool {
    let widths = || row.parts[1..row.parts.len() - 1].iter().map(|part| part.len());
    let cell = (widths().sum::<usize>() / size).max(2);
    widths().min().zip(widths().max()).is_some_and(|(least, most)| least + cell <= most)
}

/// The symbols of a text with their places: characters, or numbers where those are the symbols.
fn symbols(text: &str, is_numbers: bool) -> impl Iterator<Item = (Range<usize>, &str)> {
    let mut start = 0;
    let pieces = text
        .as_bytes()
        .chunk_by(move |a, b| is_numbers && a.is_ascii_digit() && b.is_ascii_digit());
    pieces.filter_map(move |piece| {
        let place = start..start + piece.len();
        start = place.end;
        (piece != b" ").then(|| (place.clone(), &text[place]))
    })
}

fn is_numbers(rows: &[&Row<'_, '_>], width: usize) -> bool {
    let has_letter = rows
        .iter()
        .any(|row| row.parts[usize::from(row.parts.len() > 1)].contains(char::is_alphabetic));
    rows.len() > 9 && width >= 2 * rows.len() && !has_letter
}

/// The cells, and the width of a box, of rows whose bars line up.
fn framed<'a>(rows: &[&Row<'_, 'a>]) -> Option<(Vec<&'a str>, Option<usize>)> {
    let size = rows.len();
    let count = rows[0].parts.len();
    if rows.iter().any(|row| row.parts.len() != count) {
        return None;
    }
    let holds_cells = |end: usize| {
        let texts = || rows.iter().map(|row| row.parts[end].trim());
        let is_remark = |text: &str| {
            !is_symbols(text)
                || text.bytes().filter(u8::is_ascii_lowercase).count() > 2 && !text.contains("  ")
        };
        texts().filter(|text| !text.is_empty() && !is_remark(text)).count() > size / 4
            && !labels::runs(texts()).contains(&(0..size))
    };
    let (left, right) = (holds_cells(0), holds_cells(count - 1));
    let choices = [usize::from(!left)..count - usize::from(!right), 0..count];
    let stacks = choices.into_iter().find(|stacks| {
        size.is_multiple_of(stacks.len()) && stacks.len() < size && !stacks.is_empty()
    })?;
    let per_stack = size / stacks.len();
    let widest = |stack: usize| rows.iter().map(|row| row.parts[stack].len()).max().unwrap_or(0);
    // An outer box has no bar to bound it: the left one lines up on its right, and the reverse.
    let outer_width = widest(usize::from(count > 2));

    let mut cells = vec![""; size * size];
    for (place, stack) in stacks.clone().enumerate() {
        let is_outer = stack == 0 || stack == count - 1;
        let width = if is_outer { outer_width } else { widest(stack) };
        let is_numbers = is_numbers(rows, width * stacks.len());
        let mut seen = vec![None::<Range<usize>>; per_stack];
        for (row, part) in rows.iter().map(|row| row.parts[stack]).enumerate() {
            if !is_outer && part.len() != width || width < per_stack || !is_symbols(part) {
                return None;
            }
            for (at, symbol) in symbols(part, is_numbers) {
                let start =
                    if stack == 0 { (at.start + width).checked_sub(part.len())? } else { at.start };
                let at = start..start + at.len();
                let column = (at.start + at.end) * per_stack / (2 * width);
                let first = seen.get_mut(column)?.get_or_insert(at.clone());
                let cell = &mut cells[row * size + place * per_stack + column];
                if first.start != at.start && first.end != at.end || !cell.is_empty() {
                    return None;
                }
                *cell = symbol;
            }
        }
    }
    Some((cells, Some(per_stack).filter(|&width| width < size)))
}

/// The cells of rows with no bars, if their symbols stand in as many columns as there are rows.
fn unframed<'a>(rows: &[&Row<'_, 'a>]) -> Option<(Vec<&'a str>, Option<usize>)> {
    let size = rows.len();
    let texts = || rows.iter().map(|row| row.parts[0]);
    let width = texts().map(str::len).max()?;
    let is_numbers = is_numbers(rows, width + 1);
    // A chat trims the spaces that a message begins with. That shows if the other rows are padded.
    let is_padded =
        texts().skip(1).take(size - 2).all(|text| text.len() == width) && rows[0].line.start == 0;
    let indent =
        |row: usize| if row == 0 && is_padded { width - rows[0].parts[0].len() } else { 0 };
    let placed = || {
        texts().enumerate().flat_map(move |(row, text)| {
            symbols(text, is_numbers).map(move |(at, symbol)| (row, at.start + indent(row), symbol))
        })
    };

    [true, false].into_iter().find_map(|by_end| {
        let place = |start: usize, symbol: &str| start + if by_end { symbol.len() } else { 0 };
        let places: BTreeSet<_> = placed().map(|(_, start, symbol)| place(start, symbol)).collect();
        let (&first, &last) = places.first().zip(places.last())?;
        let step = (last - first) / (size - 1);
        let is_even = step > 0
            && last - first == step * (size - 1)
            && places.iter().all(|at| (at - first) % step == 0);
        let places: Vec<_> = if is_even {
            (first..=last).step_by(step).collect()
        } else {
            places.into_iter().collect()
        };
        if places.len() != size {
            return None;
        }
        let mut cells = vec![""; size * size];
        for (row, start, symbol) in placed() {
            cells[row * size + places.binary_search(&place(start, symbol)).ok()?] = symbol;
        }
        // Symbols pushed to the left of each line have lost their places, however well they fit.
        let has_hole =
            |row: &[&str]| row.windows(2).any(|pair| pair[0].is_empty() && !pair[1].is_empty());
        let columns = boxes::period(size, |column| places[column] - places[column - 1]);
        (cells.chunks(size).filter(|row| has_hole(row)).count() >= 2).then_some((cells, columns))
    })
}
