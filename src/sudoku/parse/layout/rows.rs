//! A row on each line, with every blank written.

use std::collections::BTreeMap;

use super::fit::{self, Pick, Slot};
use super::stretch::{Cut, Piece, Stretch};
use super::{Footing, Table, labels};
use crate::sudoku::Shape;
use crate::sudoku::parse::boxes::{self, Drawn};
use crate::sudoku::parse::finds::{Finds, Source};
use crate::sudoku::parse::page::{Kind, Line, Page, Word, gap};
use crate::sudoku::parse::{Fault, token};

/// Three 25x25 grids side by side.
const MAX_WIDTH: usize = 75;
/// How many other lines may stand between two rows of one grid.
const MAX_INTERRUPTION: usize = 3;

struct Row<'p, 'a> {
    line: &'p Line<'a>,
    words: &'p [Word<'a>],
    /// The weight of the borders and empty lines above it.
    above: u8,
    is_apart: bool,
    /// Whether its first word, and its last, look like labels.
    labels: [bool; 2],
}

/// The rows as one cut sees them, with or without their labels.
struct View<'r, 'p, 'a> {
    rows: &'r [Row<'p, 'a>],
    cut: Cut,
    dropped: [bool; 2],
}

pub(super) fn propose(page: &Page<'_>, finds: &mut Finds<'_>) {
    let rows = rows_of(page);
    if rows.len() < 3 {
        return;
    }
    for dropped in [[true, true], [true, false], [false, true], [false, false]] {
        if rows.iter().any(|row| row.has_labels(dropped)) {
            for cut in Cut::all_for(&page.words) {
                View { rows: &rows, cut, dropped }.propose(finds);
            }
        }
    }
}

fn rows_of<'p, 'a>(page: &'p Page<'a>) -> Vec<Row<'p, 'a>> {
    let mut rows = Vec::new();
    let (mut above, mut is_apart) = (0_u8, false);
    for line in &page.lines {
        if line.kind == Kind::Text && (line.has_prose || !line.words.is_empty()) {
            let words = page.main(line);
            let has_holes = words.iter().skip(1).any(|word| word.gap & gap::HOLE != 0);
            let words = if has_holes { &[] } else { words };
            rows.push(Row { line, words, above, is_apart, labels: [false; 2] });
            (above, is_apart) = (0, false);
        } else {
            above = above.saturating_add(line.weight());
            is_apart |= line.kind == Kind::Empty;
        }
    }
    drop_titles(&mut rows);
    mark_labels(&mut rows);
    rows
}

/// A line of letters beside rows of digits is a title, not one of them.
fn drop_titles(rows: &mut [Row<'_, '_>]) {
    let measure = |row: &Row<'_, '_>| {
        let words = || row.words.iter().filter(|word| !token::is_blank(word.text));
        let count =
            |test: fn(&u8) -> bool| words().flat_map(|word| word.text.bytes()).filter(test).count();
        let letters = count(|byte| byte.is_ascii_alphabetic() && !byte.eq_ignore_ascii_case(&b'x'));
        let width: usize = row.words.iter().map(|word| word.width).sum();
        (
            letters > 0 && 4 * letters >= 3 * width,
            width >= 4
                && count(u8::is_ascii_digit) > 2 * letters
                && count(|byte| matches!(byte, b'1'..=b'9')) > 0,
        )
    };
    let measures: Vec<_> = rows.iter().map(measure).collect();
    for (index, &(is_letters, _)) in measures.iter().enumerate() {
        let near = &measures[index.saturating_sub(2)..measures.len().min(index + 3)];
        if is_letters && near.iter().filter(|(_, is_digits)| *is_digits).count() >= 2 {
            rows[index].words = &[];
        }
    }
}

fn mark_labels(rows: &mut [Row<'_, '_>]) {
    for side in 0..2 {
        let ends: Vec<_> = rows.iter().map(|row| row.end_word(side)).collect();
        for index in labels::runs(ends.iter().copied()).into_iter().flatten() {
            rows[index].labels[side] = true;
        }
    }
    for run in
        rows.chunk_by_mut(|a, b| labels::is_label(a.end_word(0)) && labels::is_label(b.end_word(0)))
    {
        if run.len() > 6 && labels::is_count(run.iter().map(|row| row.end_word(0))) {
            run.iter_mut().for_each(|row| row.labels[0] = true);
        }
    }
    let bullet = |row: &Row<'_, '_>| {
        let (first, rest) = row.words.split_first()?;
        let is_unlike =
            |next: &Word<'_>| next.width > 1 || !rest.iter().any(|word| word.text == first.text);
        (first.width == 1 && first.is_filler() && rest.first().is_some_and(is_unlike))
            .then(|| first.text.as_bytes()[0])
    };
    for run in rows.chunk_by_mut(|a, b| bullet(a).is_some() && bullet(a) == bullet(b)) {
        if run.len() >= 4 {
            run.iter_mut().for_each(|row| row.labels[0] = true);
        }
    }
}

impl<'a> Row<'_, 'a> {
    fn end_word(&self, side: usize) -> &'a str {
        let word = if side == 0 { self.words.first() } else { self.words.last() };
        word.filter(|_| self.words.len() > 1).map_or("", |word| word.text)
    }

    /// Every kind of gap between its words.
    fn gaps(&self) -> gap::Gap {
        self.words.iter().skip(1).fold(0, |all, word| all | word.gap)
    }

    fn has_labels(&self, sides: [bool; 2]) -> bool {
        (0..2).all(|side| self.labels[side] || !sides[side])
    }
}

impl<'p, 'a> View<'_, 'p, 'a> {
    /// The row's cells: all of its words, and those left when stray ones are dropped.
    fn readings(&self, index: usize) -> [Stretch<'p, 'a>; 2] {
        let row = &self.rows[index];
        if !row.has_labels(self.dropped) {
            return [Stretch::whole(&[]); 2];
        }
        let words = &row.words
            [usize::from(self.dropped[0])..row.words.len() - usize::from(self.dropped[1])];
        let whole = Stretch::whole(words);
        if row.labels[0] && !self.dropped[0]
            || whole.count(self.cut) <= 4
            || words.len() > 2 * MAX_WIDTH
        {
            return [whole; 2];
        }
        // On a line of its own, a stray digit or blank is a cell too many, and so is a stray
        // letter where letters are symbols.
        let core = Stretch::core(words, self.cut);
        let (outer, inner) = (whole.span(), core.span());
        let text = |range: std::ops::Range<usize>| {
            &row.line.text[range.start - row.line.start..range.end - row.line.start]
        };
        let is_stray = |dropped: &str, beyond: &str| {
            dropped.is_empty()
                || row.line.has_prose
                    && beyond.contains(char::is_alphabetic)
                    && !beyond.ends_with(": ")
                || dropped.contains(['(', ')', '?', '#'])
                || !dropped.is_ascii()
                || dropped.chars().filter(char::is_ascii_alphabetic).count()
                    > usize::from(core.count(self.cut) > 9)
        };
        let is_sound = is_stray(text(outer.start..inner.start), text(row.line.start..outer.start))
            && is_stray(text(inner.end..outer.end), text(outer.end..row.line.end()));
        [whole, if is_sound { core } else { whole }]
    }

    fn propose(&self, finds: &mut Finds<'_>) {
        let mut by_width = BTreeMap::<usize, Vec<(usize, Stretch<'_, '_>)>>::new();
        for index in 0..self.rows.len() {
            let [whole, core] = self.readings(index);
            let widths = [whole.count(self.cut), core.count(self.cut)];
            let distinct = if widths[0] == widths[1] { 1 } else { 2 };
            for (width, stretch) in widths.into_iter().zip([whole, core]).take(distinct) {
                if (4..=MAX_WIDTH).contains(&width) {
                    by_width.entry(width).or_default().push((index, stretch));
                }
            }
        }
        for (&width, rows) in by_width.iter().filter(|(_, rows)| rows.len() >= 3) {
            for group in rows.chunk_by(|a, b| b.0 - a.0 <= 1 + MAX_INTERRUPTION) {
                let mut start = 0;
                let mut short_from = 0;
                for run in group.chunk_by(|a, b| b.0 == a.0 + 1) {
                    if run.len() < width && run.len() > 5 && Shape::of_size(width).is_none() {
                        self.with_spacers(run, width, finds);
                    }
                    if run.len() >= width || run.len() >= 4 && self.side_by_side(run, width, finds)
                    {
                        self.interrupted(&group[short_from..start], width, finds);
                        self.unbroken(run, width, finds);
                        short_from = start + run.len();
                    }
                    start += run.len();
                }
                self.interrupted(&group[short_from..], width, finds);
            }
        }
    }

    /// Consecutive rows of one width, enough for a grid.
    fn unbroken(&self, run: &[(usize, Stretch<'p, 'a>)], width: usize, finds: &mut Finds<'_>) {
        if Shape::of_size(width).is_none() {
            self.with_spacers(run, width, finds);
            return self.report(run, self.count_fault(run.len(), width), width, finds);
        }
        let slot = |&(index, stretch): &(usize, Stretch<'_, '_>)| {
            let texts = self.texts(&stretch);
            let is_blank = texts.iter().all(|text| token::is_blank(text) || *text == "0");
            Slot {
                is_spare: is_blank || labels::is_header(&texts) || self.is_sentence(run, index),
                is_apart: self.rows[index].is_apart,
            }
        };
        let slots: Vec<_> = run.iter().map(slot).collect();
        let others = usize::from(self.is_header(run[0]))
            + run.iter().filter(|row| self.is_sentence(run, row.0)).count();
        for pick in fit::grids(&slots, width) {
            let (picked, footing) = match pick {
                Pick::Exact(picked) => (picked, Footing::Plain),
                // One row of blanks too many may as well be a row written twice, or a column lost.
                Pick::Fitted(picked) if run.len() == width + 1 + others => {
                    (picked, Footing::Proper)
                }
                Pick::Fitted(picked) => (picked, Footing::Guess),
                Pick::Odd(range) => {
                    self.report(
                        &run[range.clone()],
                        self.count_fault(range.len(), width),
                        width,
                        finds,
                    );
                    continue;
                }
            };
            let rows: Vec<_> = picked.into_iter().map(|index| run[index]).collect();
            self.square(&rows, footing, finds);
        }
    }

    /// Rows whose boxes are parted by something that could be a cell: `⬛`, `I`, `-`.
    fn with_spacers(&self, run: &[(usize, Stretch<'p, 'a>)], width: usize, finds: &mut Finds<'_>) {
        if run.len() > width {
            return;
        }
        let pieces: Vec<_> = run.iter().map(|(_, stretch)| stretch.pieces(self.cut)).collect();
        let slot = |is_spare| Slot { is_spare, is_apart: false };
        let is_even =
            |column: usize| pieces.iter().all(|row| row[column].text == pieces[0][column].text);
        let is_blank = |row: &Vec<Piece<'_>>| row.iter().all(|piece| piece.text == row[0].text);
        let columns: Vec<_> = (0..width).map(is_even).map(slot).collect();
        let rows: Vec<_> = pieces.iter().map(is_blank).map(slot).collect();
        for size in Shape::all().map(Shape::size).filter(|&size| size + 1 < width && size > 4) {
            let is_parted = |across: &Vec<usize>| across[size - 1] - across[0] >= size;
            for across in fit::windows(&columns, size).into_iter().filter(is_parted) {
                for down in fit::windows(&rows, size) {
                    let row =
                        |&row: &usize| across.iter().map(|&column| pieces[row][column]).collect();
                    let kept: Vec<_> = down.iter().map(|&row| run[row]).collect();
                    let cells: Vec<_> = down.iter().map(row).collect();
                    finds.table(self.table(&kept, &cells, Footing::Guess));
                }
            }
        }
    }

    /// Too few consecutive rows of one width, with other lines between or beside them.
    fn interrupted(&self, exact: &[(usize, Stretch<'p, 'a>)], width: usize, finds: &mut Finds<'_>) {
        let exact = match exact {
            [top, rest @ ..]
                if rest.len() > 3 && exact.len() != width && self.is_sentence(exact, top.0) =>
            {
                rest
            }
            _ => exact,
        };
        let [(first, _), _, .., (last, _)] = *exact else { return };
        let other = |index: usize, slack: usize| {
            let [whole, _] = self.readings(index);
            let count = whole.count(self.cut);
            let is_near = count.abs_diff(width) <= slack && 2 * count > width;
            let (own, usual) = (&self.rows[index], &self.rows[exact[1].0]);
            let is_unlike =
                own.gaps() != usual.gaps() || own.words.len().abs_diff(usual.words.len()) > 1;
            let is_title = own.line.has_prose && (count.abs_diff(width) > 1 || is_unlike);
            (is_near && !is_title && !labels::is_header(&self.texts(&whole)))
                .then_some((index, whole))
        };
        let inner = (first..=last).filter_map(|index| {
            match exact.binary_search_by_key(&index, |row| row.0) {
                Ok(place) => Some(exact[place]),
                Err(_) => other(index, width + 1),
            }
        });
        let mut rows: Vec<_> = inner.collect();
        if rows.len() == width && exact.len() == width && Shape::of_size(width).is_some() {
            // A line of cells between the rows may be one of them, damaged.
            let has_cells = |index: usize| self.readings(index)[0].count(self.cut) > 2;
            let is_clear = (first..=last).filter(|&index| has_cells(index)).count() == width;
            self.square(&rows, if is_clear { Footing::Guess } else { Footing::Proper }, finds);
        }
        let missing = width.saturating_sub(rows.len());
        let before = (0..first).rev().map_while(|index| other(index, 3)).take(missing);
        for row in before {
            rows.insert(0, row);
        }
        let missing = width.saturating_sub(rows.len());
        rows.extend((last + 1..self.rows.len()).map_while(|index| other(index, 3)).take(missing));
        if rows.len() > width && self.is_header(rows[0]) {
            rows.remove(0);
        }

        let counts = rows.iter().map(|(_, stretch)| stretch.count(self.cut)).enumerate();
        let ragged: Vec<_> = counts.filter(|&(_, count)| count != width).collect();
        if ragged.is_empty() {
            self.report(&rows, self.count_fault(rows.len(), width), width, finds);
        } else if Shape::of_size(width).is_some() {
            self.report(&rows, Fault::RowLength { rows: ragged, size: width }, width, finds);
        }
    }

    /// Proposes each of two or three grids that share their lines, if the width allows.
    fn side_by_side(
        &self,
        run: &[(usize, Stretch<'p, 'a>)],
        width: usize,
        finds: &mut Finds<'_>,
    ) -> bool {
        let size = run.len();
        let count = width / size;
        if Shape::of_size(size).is_none()
            || !width.is_multiple_of(size)
            || !(2..=3).contains(&count)
        {
            return false;
        }
        let rows: Vec<_> = run.iter().map(|(_, stretch)| stretch.pieces(self.cut)).collect();
        let is_parted =
            |row: &Vec<Piece<'_>>| (1..count).all(|part| row[part * size].weight > row[1].weight);
        if !rows.iter().all(is_parted) || size < 6 && Shape::of_size(width).is_some() {
            return false;
        }
        let span = span_of(run);
        for part in 0..count {
            let rows: Vec<_> = rows.iter().map(|row| row[part * size..][..size].to_vec()).collect();
            let share = |part: usize| span.start + span.len() * part / count;
            let table = self.table(run, &rows, Footing::Guess);
            finds.table(Table { span: share(part)..share(part + 1), ..table });
        }
        true
    }

    fn square(
        &self,
        rows: &[(usize, Stretch<'p, 'a>)],
        mut footing: Footing,
        finds: &mut Finds<'_>,
    ) {
        let size = rows.len();
        let pieces: Vec<_> = rows.iter().map(|(_, stretch)| stretch.pieces(self.cut)).collect();
        if let Some(row) = misaligned(&pieces) {
            return self.report(rows, Fault::Misaligned(row), size, finds);
        }
        let has_blanks =
            pieces.iter().flatten().any(|piece| token::is_blank(piece.text) || piece.text == "0");
        if has_blanks && size > 4 && self.is_header(rows[0]) {
            footing = Footing::Unlikely;
            self.report(&rows[1..], self.count_fault(size - 1, size), size, finds);
        }
        if has_blanks && size > 4 && self.keeps_labels(rows) {
            footing = Footing::Unlikely;
        }
        if [0, size - 1].iter().any(|&end| self.is_sentence(rows, rows[end].0)) {
            footing = Footing::Proper;
        }
        finds.table(self.table(rows, &pieces, footing));
    }

    fn table(
        &self,
        rows: &[(usize, Stretch<'p, 'a>)],
        pieces: &[Vec<Piece<'a>>],
        footing: Footing,
    ) -> Table<'a> {
        let size = rows.len();
        let across = |column: usize| pieces.iter().map(|row| usize::from(row[column].weight)).sum();
        let down = |row: usize| {
            let skipped = rows[row].0 - rows[row - 1].0 - 1;
            usize::from(self.rows[rows[row].0].above) + skipped
        };
        Table {
            span: span_of(rows),
            size,
            cells: pieces.iter().flatten().map(|piece| piece.text).collect(),
            drawn: Drawn { rows: boxes::period(size, down), columns: boxes::period(size, across) },
            footing,
            has_rows: true,
        }
    }

    fn keeps_labels(&self, rows: &[(usize, Stretch<'p, 'a>)]) -> bool {
        let is_kept = |side: usize| {
            !self.dropped[side]
                && rows.iter().filter(|row| !self.rows[row.0].labels[side]).count() <= 1
        };
        is_kept(0) || is_kept(1)
    }

    fn texts(&self, stretch: &Stretch<'_, 'a>) -> Vec<&'a str> {
        stretch.pieces(self.cut).into_iter().map(|piece| piece.text).collect()
    }

    /// Whether this row is a date or the like in a sentence, and as wide as the rest by chance.
    fn is_sentence(&self, rows: &[(usize, Stretch<'p, 'a>)], index: usize) -> bool {
        let (own, usual) = (&self.rows[index], &self.rows[rows[rows.len() / 2].0]);
        let is_unlike = own.gaps() != usual.gaps() || own.words.len() != usual.words.len();
        own.line.has_prose
            && if usual.line.has_prose { own.gaps() & !usual.gaps() != 0 } else { is_unlike }
    }

    fn is_header(&self, (_, stretch): (usize, Stretch<'p, 'a>)) -> bool {
        labels::is_header(&self.texts(&stretch))
    }

    fn count_fault(&self, rows: usize, columns: usize) -> Fault {
        if rows == columns { Fault::Size(rows) } else { Fault::RowCount { rows, columns } }
    }

    fn report(
        &self,
        rows: &[(usize, Stretch<'p, 'a>)],
        fault: Fault,
        width: usize,
        finds: &mut Finds<'_>,
    ) {
        if 2 * rows.len() >= width.min(18) && rows.len() >= 3 && !self.keeps_labels(rows) {
            let cells: Vec<_> = rows.iter().flat_map(|(_, stretch)| self.texts(stretch)).collect();
            let size = if Shape::of_size(width).is_some() { width } else { rows.len() };
            finds.broken(span_of(rows), fault, size, &cells, Source::Rows);
        }
    }
}

fn span_of(rows: &[(usize, Stretch<'_, '_>)]) -> std::ops::Range<usize> {
    rows[0].1.span().start..rows[rows.len() - 1].1.span().end
}

/// A row whose bars, or whose groups of cells, fall elsewhere than in the other rows.
fn misaligned(rows: &[Vec<Piece<'_>>]) -> Option<usize> {
    [gap::BAR, gap::SPACE].into_iter().find_map(|flag| {
        let edges = |row: &Vec<Piece<'_>>| {
            row.iter()
                .skip(1)
                .fold(0_usize, |edges, piece| edges << 1 | usize::from(piece.gap & flag != 0))
        };
        let usual = fit::commonest(rows.iter().map(edges))?;
        let is_grouped = (1..=4).contains(&usual.count_ones())
            && rows.iter().filter(|row| edges(row) == usual).count() > 1;
        let is_moved = |row| edges(row) != usual && edges(row).count_ones() == usual.count_ones();
        rows.iter().position(is_moved).filter(|_| is_grouped)
    })
}
