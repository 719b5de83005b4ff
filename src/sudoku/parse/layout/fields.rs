//! Tables whose cells are parted by a delimiter, so that an empty field is a blank.

use super::fit::{self, Pick, Slot};
use super::records::{self, Delimiter, Record, is_words};
use super::{Footing, Table, labels};
use crate::sudoku::Shape;
use crate::sudoku::parse::boxes::{self, Drawn};
use crate::sudoku::parse::finds::{Finds, Source};
use crate::sudoku::parse::page::Page;
use crate::sudoku::parse::{Fault, Note, token};

/// A sheet is judged by its first cells: more than two grids of 25x25.
const MOST_JUDGED: usize = 1500;

pub(super) fn propose(page: &Page<'_>, finds: &mut Finds<'_>) {
    let text = finds.text;
    let chars = b"\t,;&"
        .iter()
        .filter(|&&byte| text.contains(char::from(byte)))
        .copied()
        .map(Delimiter::Char);
    let single = text.contains(['|', '!']).then_some(Delimiter::Bar { doubled: false });
    let doubled =
        (text.contains("||") || text.contains("!!")).then_some(Delimiter::Bar { doubled: true });
    for delimiter in chars.chain(single).chain(doubled) {
        records::sheets(page, delimiter, |records| sheet(records, delimiter, finds));
    }
}

/// Consecutive records, with whatever titles, labels and margins they have.
fn sheet(mut records: Vec<Record<'_, '_>>, delimiter: Delimiter, finds: &mut Finds<'_>) {
    if matches!(delimiter, Delimiter::Bar { .. }) {
        drop_frame(&mut records);
    }
    // Without an empty field, these are rows like any others.
    let needs_fields = |field: &&str| field.is_empty() || field.contains(",0");
    if !records.iter().any(|record| record.fields.iter().any(needs_fields)) {
        return;
    }
    for record in records.iter().filter(|record| record.fields.len() >= 16) {
        one_line(record, finds);
    }
    if records.len() < 3 {
        return;
    }
    drop_remarks(&mut records);
    let mut is_labelled = false;
    for column in 0..3 {
        let texts = records.iter().map(|record| record.fields.get(column).copied().unwrap_or(""));
        for run in labels::runs(texts) {
            let is_first = |record: &Record<'_, '_>| {
                record.fields[..column].iter().all(|field| field.is_empty())
            };
            if records[run.clone()].iter().all(is_first)
                && (run.len() >= 6 || run.len() + 3 >= records.len())
            {
                is_labelled |= run.len() + 1 >= records.len() && run.len() > 4;
                let mut rows = records[run].to_vec();
                rows.iter_mut().for_each(|record| record.drop_first(column + 1));
                body(rows, delimiter, Footing::Plain, finds);
            }
        }
    }
    drop_text_column(&mut records, 0);
    for rows in records.split(Record::is_text) {
        let footing = if is_labelled { Footing::Unlikely } else { Footing::Plain };
        body(rows.to_vec(), delimiter, footing, finds);
    }
}

/// Drops the fields outside the outer bars, and the header of a Markdown table.
fn drop_frame(records: &mut Vec<Record<'_, '_>>) {
    if records.iter().all(|record| record.fields.first() == Some(&"")) {
        records.iter_mut().for_each(|record| record.drop_first(1));
    }
    if records
        .iter()
        .all(|record| record.fields.last().is_some_and(|last| last.is_empty() || is_words(last)))
    {
        records.iter_mut().for_each(|record| record.truncate(record.fields.len() - 1));
    }
    if let [header, first, rest @ ..] = &records[..]
        && first.above > 1
        && rest.iter().all(|record| record.above == 0)
        && (header.is_empty()
            || records.len() > header.fields.len() && (header.is_text() || header.slot().is_spare))
    {
        records.remove(0);
    }
}

/// Drops what stands beyond an empty column to the right of a grid: a note, sums or the solution.
fn drop_remarks(records: &mut [Record<'_, '_>]) {
    let (size, width) = (records.len(), records[0].fields.len());
    let is_parted =
        |record: &Record<'_, '_>| record.fields.len() == width && record.fields[size].is_empty();
    if Shape::of_size(size).is_none() || width < size + 2 || !records.iter().all(is_parted) {
        return;
    }
    let beyond = || records.iter().flat_map(|record| &record.fields[size + 1..]);
    let is_remarks = beyond().any(|field| !field.is_empty())
        && beyond().all(|field| field.is_empty() || !token::is_cell(field));
    if is_remarks || width == 2 * size + 1 && beyond().all(|field| !token::is_blank(field)) {
        records.iter_mut().for_each(|record| record.truncate(size));
    }
}

/// Drops the first or the last column, if it is names or remarks.
fn drop_text_column(records: &mut [Record<'_, '_>], column: usize) {
    let fields = || {
        records
            .iter()
            .filter_map(|record| record.fields.get(column))
            .filter(|field| !field.is_empty())
    };
    let words = fields().filter(|field| is_words(field)).count();
    let is_counted = column > 0
        && labels::runs(fields().copied()).iter().any(|run| run.len() + 1 >= records.len());
    let is_bullets = column == 0
        && fields().filter(|&&field| field == "-" || field == "*").count() == records.len()
        && records.iter().all(|record| record.fields.len() == records.len() + 1);
    if 2 * words > records.len() && words == fields().count() || is_counted || is_bullets {
        for record in records {
            if column == 0 { record.drop_first(1) } else { record.truncate(column) }
        }
    }
}

fn one_line(record: &Record<'_, '_>, finds: &mut Finds<'_>) {
    let span = record.line.start..record.line.end();
    let found = record.fields.len();
    let size = finds.likeliest_size(span.start, record.fields);
    let footing = match found.checked_sub(size * size) {
        Some(0) => Footing::Plain,
        Some(1) if record.fields.last() == Some(&"") => Footing::Unlikely,
        _ if found > 30 => {
            return finds.broken(
                span,
                Fault::CellCount { found, size },
                size,
                record.fields,
                Source::Passage,
            );
        }
        _ => return,
    };
    let cells = record.fields[..size * size].to_vec();
    finds.table(Table { span, size, cells, drawn: Drawn::default(), footing, has_rows: false });
}

/// Records that are all rows, headers or margins.
fn body(
    mut records: Vec<Record<'_, '_>>,
    delimiter: Delimiter,
    footing: Footing,
    finds: &mut Finds<'_>,
) {
    let widths = records.iter().map(|record| record.fields.len());
    let Some(mut width @ 1..) = fit::commonest(widths) else {
        return;
    };
    let is_tabs = delimiter == Delimiter::Char(b'\t');
    if is_tabs && records.len() > 3 {
        untrimmed(&records, finds);
    }
    // A line without a delimiter could only be a row that had lost its tabs.
    let count = records.len();
    records.pop_if(|last| last.fields.len() == 1);
    if records.first().is_some_and(|first| {
        first.fields.len() == 1
            || first.fields.len() != width && count > width && first.slot().is_spare
    }) {
        records.remove(0);
    }
    if records.len() < 3 {
        return;
    }
    if is_tabs && records.len() < count {
        untrimmed(&records, finds);
    }
    if records.iter().any(|record| record.fields.len() != width) {
        let header = usize::from(records.len() > width && records[0].slot().is_spare);
        let lengths = records[header..].iter().map(|record| record.fields.len()).enumerate();
        let rows = lengths.filter(|&(_, length)| length != width).collect();
        if footing == Footing::Plain {
            let size = [width, width - 1].into_iter().find(|&size| Shape::of_size(size).is_some());
            report(&records, Fault::RowLength { rows, size: width }, size.unwrap_or(width), finds);
        }
        return;
    }
    if width > 4 && (Shape::of_size(width).is_none() || width != records.len()) {
        drop_text_column(&mut records, width - 1);
        width = records[0].fields.len();
    }

    // Where blanks are written out, a row with nothing in it is not one of the grid's.
    let is_written_out = |record: &Record<'_, '_>| record.written().count() + 1 >= width;
    let is_named = finds.named_size(records[0].line.start).is_some();
    let is_blank = |field: &&str| token::is_blank(field) || *field == "0" && !is_named;
    let has_blanks = records.iter().any(|record| record.written().filter(is_blank).count() > 1);
    if has_blanks
        && records.len() == width
        && records.iter().all(|record| is_written_out(record) || record.is_empty())
    {
        records.retain(is_written_out);
    }

    let slots: Vec<_> = records.iter().map(Record::slot).collect();
    let is_empty = |column: usize| {
        records
            .iter()
            .zip(&slots)
            .all(|(record, slot)| slot.is_spare || record.fields[column].is_empty())
    };
    let columns: Vec<_> =
        (0..width).map(|column| Slot { is_spare: is_empty(column), is_apart: false }).collect();
    // A 9x9 that starts at a sheet's second row and column has as many fields as a 10x10.
    let mut written: Vec<_> = records
        .iter()
        .flat_map(Record::written)
        .filter(|field| !token::is_blank(field) && *field != "0")
        .take(MOST_JUDGED)
        .collect();
    let is_sparse = written.len() < width + 2;
    written.sort_unstable();
    written.dedup();
    let has_margin = width > 4
        && written.len() < width
        && !is_sparse
        && !is_named
        && (columns[0].is_spare || columns[width - 1].is_spare);
    let is_offset = has_margin && columns[0].is_spare && slots[0].is_spare;
    let is_square = width == records.len() && Shape::of_size(width).is_some() && !is_offset;
    let sizes = Shape::all().map(Shape::size).filter(|&size| {
        if is_square { size == width } else { size <= width - usize::from(is_offset) }
    });
    let mut is_told = false;
    for size in sizes.collect::<Vec<_>>().into_iter().rev() {
        let across = fit::windows(&columns, size);
        for pick in if across.is_empty() { Vec::new() } else { fit::grids(&slots, size) } {
            let (down, is_exact) = match pick {
                Pick::Exact(down) => (down, size == width && !has_margin),
                Pick::Fitted(down) => (down, false),
                Pick::Odd(range) if size == width && footing == Footing::Plain => {
                    report(
                        &records[range.clone()],
                        Fault::RowCount { rows: range.len(), columns: size },
                        size,
                        finds,
                    );
                    is_told = true;
                    continue;
                }
                Pick::Odd(_) => continue,
            };
            let is_headed = size > 4 && slots[down[0]].is_spare && !records[down[0]].is_empty();
            let is_margin = |row: Option<usize>| {
                row.and_then(|row| records.get(row)).is_some_and(Record::is_empty)
            };
            let is_trimmed = size < width
                || is_margin(down[0].checked_sub(1))
                || is_margin(Some(down[size - 1] + 1));
            for across in &across {
                let footing = match footing {
                    Footing::Plain if is_headed => Footing::Unlikely,
                    // A 9x9 that lacks a row or a column fits in the margins as an 8x8.
                    Footing::Plain if is_trimmed && size == 8 && width + records.len() == 17 => {
                        Footing::Proper
                    }
                    Footing::Plain if !is_exact && is_trimmed => Footing::Trimmed,
                    Footing::Plain if !is_exact => Footing::Guess,
                    _ => footing.clone(),
                };
                finds.table(table(&records, &down, across, footing));
            }
        }
    }
    if !is_told && footing == Footing::Plain {
        let rows = records.len() - usize::from(slots[0].is_spare && !records[0].is_empty());
        if rows != width || Shape::of_size(width).is_none() {
            let fault = if rows == width {
                Fault::Size(rows)
            } else {
                Fault::RowCount { rows, columns: width }
            };
            report(
                &records,
                fault,
                if Shape::of_size(width).is_some() { width } else { rows },
                finds,
            );
        }
    }
}

/// Puts back the tabs that an editor trims from the end of each line, or a chat from both ends
/// of a message. A row that was all tabs has become an empty line.
fn untrimmed(records: &[Record<'_, '_>], finds: &mut Finds<'_>) {
    let widest = records.iter().map(|record| record.fields.len()).max().unwrap_or(0);
    let is_short = |record: &Record<'_, '_>| record.fields.len() < widest;
    let is_all_trimmed = !records.iter().any(|record| record.line.text.ends_with('\t'));
    if !records.iter().any(is_short)
        || !is_all_trimmed && records[1..records.len() - 1].iter().any(is_short)
    {
        return;
    }
    let gaps: usize = records[1..].iter().map(|record| record.empty_lines).sum();
    for size in [records.len(), records.len() + gaps].into_iter().take(1 + usize::from(gaps > 0)) {
        if Shape::of_size(size).is_none() || !(size - 1..=size).contains(&widest) {
            continue;
        }
        let mut cells = Vec::new();
        for (index, record) in records.iter().enumerate() {
            let before = match index {
                0 if !is_all_trimmed && !record.line.text.starts_with('\t') => {
                    widest - record.fields.len()
                }
                0 => 0,
                _ => usize::from(size > records.len()) * record.empty_lines * size,
            };
            cells.extend(std::iter::repeat_n("", before).chain(record.fields.iter().copied()));
            cells.resize(cells.len().next_multiple_of(size), "");
        }
        if cells.len() == size * size {
            let footing = Footing::Repair(Note::Padded);
            finds.table(Table {
                span: span_of(records),
                size,
                cells,
                drawn: Drawn::default(),
                footing,
                has_rows: true,
            });
        }
    }
}

fn table<'a>(
    records: &[Record<'_, 'a>],
    down: &[usize],
    across: &[usize],
    footing: Footing,
) -> Table<'a> {
    let size = down.len();
    let cells =
        down.iter().flat_map(|&row| across.iter().map(move |&column| records[row].fields[column]));
    let row_weight = |row: usize| usize::from(records[down[row]].above) + down[row] - down[row - 1];
    let column_weight = |column: usize| {
        usize::from(records[down[0]].weights[across[column]]) + across[column] - across[column - 1]
    };
    Table {
        span: span_of(&records[down[0]..=down[size - 1]]),
        size,
        cells: cells.collect(),
        drawn: Drawn {
            rows: boxes::period(size, row_weight),
            columns: boxes::period(size, column_weight),
        },
        footing,
        has_rows: true,
    }
}

fn report(records: &[Record<'_, '_>], fault: Fault, size: usize, finds: &mut Finds<'_>) {
    let is_header = |record: &&Record<'_, '_>| record.slot().is_spare && !record.is_empty();
    let cells: Vec<_> = records
        .iter()
        .skip_while(is_header)
        .flat_map(|record| record.fields.iter().copied())
        .take(MOST_JUDGED)
        .collect();
    finds.broken(span_of(records), fault, size, &cells, Source::Rows);
}

fn span_of(records: &[Record<'_, '_>]) -> std::ops::Range<usize> {
    records[0].line.start..records[records.len() - 1].line.end()
}
