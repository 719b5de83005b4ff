//! Cells one after another, with no line for each row: one line, or lines that wrap anywhere.

use super::stretch::{Cut, Piece, Stretch};
use super::{Footing, Table, fit, labels};
use crate::sudoku::parse::boxes::{self, Drawn};
use crate::sudoku::parse::finds::{Finds, Source};
use crate::sudoku::parse::page::{Line, Page, Word, gap};
use crate::sudoku::parse::{Fault, Note, doubt, token};
use crate::sudoku::{Digits, Grid, Position, Shape};

/// Fewer cells than this are not even a broken 4x4.
const MIN_CELLS: usize = 12;
/// Sukaku's form has a slot for each digit of each cell.
const SUKAKU: usize = 9 * 81;
/// No grid has more, even with its borders flattened in among them.
const MAX_WORDS: usize = 1500;

pub(super) fn propose(page: &Page<'_>, finds: &mut Finds<'_>) {
    for line in &page.lines {
        for word in page.words[line.words.clone()].iter().filter(|word| word.width >= MIN_CELLS) {
            unglued(word, line, finds);
            run(std::slice::from_ref(word), Source::Word, finds);
        }
    }
    let is_a_grid = |words: &[Word<'_>]| {
        words.iter().any(|word| word.width > 25 && size_of(word.width).is_some())
    };
    for passage in page.words.chunk_by(|_, next| next.gap & gap::BREAK == 0) {
        let lines: Vec<_> = passage.chunk_by(|_, next| next.gap & gap::NEWLINE == 0).collect();
        for line in lines.iter().filter(|line| line.len() > 1 && !is_a_grid(line)) {
            // Among many lines, a short one is a row far more often than a broken 4x4.
            if page.lines.len() > 8 && Stretch::whole(line).count(Cut::Chars) < 30 {
                exact(line, Footing::Plain, finds);
            } else {
                run(line, Source::Line, finds);
            }
        }
        if let [first, .., last] = lines[..] {
            // A long line may happen to wrap after as many cells as a smaller board has.
            if is_a_grid(passage) && !matches!(first[0].width, 36 | 64 | 100) {
                exact(passage, Footing::Guess, finds);
            } else {
                run(passage, Source::Passage, finds);
            }
            // The first and last lines may be the ends of sentences.
            for (start, end) in [(first.len(), 0), (0, last.len()), (first.len(), last.len())] {
                if start.max(end) <= 3 && start + end < passage.len() && lines.len() > 2 {
                    exact(&passage[start..passage.len() - end], Footing::Unlikely, finds);
                }
            }
        }
    }
}

/// A line of cells with a word stuck to its front, or the sentence's dots to its end.
fn unglued(word: &Word<'_>, line: &Line<'_>, finds: &mut Finds<'_>) {
    let mut attempt = |word: &Word<'_>, shed: usize, footing: Footing| {
        let stretch = Stretch { words: std::slice::from_ref(word), shed };
        if let Some(size) = size_of(word.width - shed) {
            table(&stretch, &stretch.pieces(Cut::Chars), size, footing, finds);
        }
    };
    if line.has_prose && word.start > line.start && word.text.ends_with('.') {
        attempt(word, 1, Footing::Repair(Note::FullStop));
    }
    if line.has_prose && word.text.ends_with("...") {
        attempt(word, 3, Footing::Repair(Note::FullStop));
    }
    let after = word.text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let letters = word.text.len() - after.len();
    for joint in ["-", "..."].into_iter().filter(|joint| letters > 1 && after.starts_with(joint)) {
        let skip = letters + joint.len();
        let (text, start, width) = (&word.text[skip..], word.start + skip, word.width - skip);
        attempt(&Word { text, start, width, ..*word }, 0, Footing::Proper);
    }
}

fn size_of(cells: usize) -> Option<usize> {
    Shape::all().find(|shape| shape.cell_count() == cells).map(Shape::size)
}

fn run(words: &[Word<'_>], source: Source, finds: &mut Finds<'_>) {
    let has_holes = words.iter().skip(1).any(|word| word.gap & gap::HOLE != 0);
    if has_holes || words.len() > MAX_WORDS || Stretch::whole(words).count(Cut::Chars) < MIN_CELLS {
        return;
    }
    let footing = if source == Source::Passage { Footing::Guess } else { Footing::Plain };
    // Where a frame was flattened, dashes may be blanks, borders or both.
    let is_dashes = |word: &Word<'_>| word.is_filler() && !word.text.contains('.');
    let group =
        fit::commonest(words.iter().filter(|word| !word.is_filler()).map(|word| word.width));
    let mut kept: Vec<_> = words.iter().filter(|word| word.width > 0).copied().collect();
    let mut is_found = exact(&kept, footing, finds);
    let mut lightest = kept.clone();
    for longest_blank in [2, 0] {
        if is_found || !kept.iter().any(is_dashes) {
            break;
        }
        let count = kept.len();
        let is_blanks = |word: &Word<'_>| {
            longest_blank > 0 && (word.width <= longest_blank || Some(word.width) == group)
        };
        kept = without_borders(&kept, |word| is_dashes(word) && !is_blanks(word));
        if kept.len() < count {
            is_found = exact(&kept, Footing::Guess, finds);
            let bytes = || kept.iter().flat_map(|word| word.text.bytes());
            if 4 * bytes()
                .filter(|byte| b"0xX".contains(byte) || byte.is_ascii_punctuation())
                .count()
                > bytes().count()
            {
                lightest.clone_from(&kept);
            }
        }
    }
    let [before, after] = doubt::ends_by_prose(finds.text, Stretch::whole(&lightest).span());
    if !is_found && (before || after) && lightest.len() > 2 {
        let inner = &lightest[usize::from(before)..lightest.len() - usize::from(after)];
        is_found = exact(inner, Footing::Repair(Note::LeftToSentence), finds);
    }
    if !is_found && !several(&lightest, finds) {
        diagnose(&lightest, source, finds);
    }
}

fn without_borders<'a>(words: &[Word<'a>], is_border: impl Fn(&Word<'a>) -> bool) -> Vec<Word<'a>> {
    let (mut kept, mut pending) = (Vec::new(), 0);
    for word in words {
        if is_border(word) {
            pending |= word.gap | gap::BORDER;
        } else {
            kept.push(Word { gap: word.gap | std::mem::take(&mut pending), ..*word });
        }
    }
    kept
}

/// Proposes every cut that gives a board's number of cells, and says whether any did.
fn exact(words: &[Word<'_>], footing: Footing, finds: &mut Finds<'_>) -> bool {
    if words.len() > MAX_WORDS {
        return false;
    }
    let mut is_found = false;
    for cut in Cut::all_for(words) {
        let whole = Stretch::whole(words);
        let count = whole.count(cut);
        // Trimming takes a third of the cells at most.
        let is_near = |cells: usize| (cells..=cells + cells / 2).contains(&count);
        if !is_near(SUKAKU) && !Shape::all().any(|shape| is_near(shape.cell_count())) {
            is_found |= labelled(words, cut, finds);
            continue;
        }
        let core = Stretch::core(words, cut);
        // After a line of zeros, a full stop must not make up for a missing cell.
        let ends_in_a_stop = core.shed > 0 && core.words.len() == words.len() && {
            let pieces = core.pieces(cut);
            4 * pieces.iter().filter(|piece| is_any_blank(piece.text)).count() > pieces.len()
        };
        let is_most = 3 * core.count(cut) > 2 * count;
        let readings = [(!ends_in_a_stop).then_some(whole), is_most.then_some(core)];
        for stretch in readings.into_iter().flatten() {
            if let Some(size) =
                size_of(stretch.count(cut)).filter(|&size| cut != Cut::Pairs || size > 9)
            {
                let is_trimmed = footing == Footing::Guess && stretch.count(cut) < count;
                // A number from the sentence must not make up for a cell that the line lacks.
                let is_eked_out = is_most && core.words.len() == 1 && stretch.words.len() > 1;
                let footing = match footing {
                    Footing::Repair(_) => footing.clone(),
                    _ if is_eked_out => Footing::Proper,
                    _ if is_trimmed => Footing::Unlikely,
                    _ => footing.clone(),
                };
                is_found |= table(&stretch, &stretch.pieces(cut), size, footing, finds);
                break;
            }
            if cut == Cut::Chars
                && stretch.count(cut) == SUKAKU
                && let Some(position) = sukaku(&stretch.pieces(cut))
            {
                finds.position(stretch.span(), position);
                return true;
            }
        }
        is_found |= labelled(words, cut, finds);
    }
    is_found
}

fn is_any_blank(text: &str) -> bool {
    token::is_blank(text) || matches!(text, "0" | "x" | "X")
}

/// Proposes the cells as a grid, unless they are a row on each line or their rows are ragged.
fn table<'a>(
    stretch: &Stretch<'_, 'a>,
    pieces: &[Piece<'a>],
    size: usize,
    footing: Footing,
    finds: &mut Finds<'_>,
) -> bool {
    let cells: Vec<_> = pieces.iter().map(|piece| piece.text).collect();
    if lengths(pieces, gap::NEWLINE).all(|length| length == size) {
        return false;
    }
    // Four rows of a 9x9 have as many cells as a 6x6.
    let width = lengths(pieces, gap::NEWLINE).next().unwrap_or(0);
    let is_part = width > size
        && Shape::of_size(width).is_some()
        && lengths(pieces, gap::NEWLINE).all(|length| length == width)
        && (2..width).contains(&(cells.len() / width))
        && cells.iter().filter_map(|text| token::Sign::of(text)).any(|sign| sign.index() > size);
    if is_part {
        let fault = Fault::RowCount { rows: cells.len() / width, columns: width };
        finds.broken(stretch.span(), fault, width, &cells, Source::Rows);
        return false;
    }
    if let Some(fault) = ragged(pieces, size) {
        finds.broken(stretch.span(), fault, size, &cells, Source::Line);
        return false;
    }
    let across = |column: usize| {
        pieces.iter().skip(column).step_by(size).map(|piece| usize::from(piece.weight)).sum()
    };
    let down = |row: usize| usize::from(pieces[row * size].gap & gap::BORDER != 0);
    let drawn = Drawn { rows: boxes::period(size, down), columns: boxes::period(size, across) };
    finds.table(Table { span: stretch.span(), size, cells, drawn, footing, has_rows: false })
}

/// The numbers of cells between gaps of this kind.
fn lengths(pieces: &[Piece<'_>], flag: gap::Gap) -> impl Iterator<Item = usize> {
    pieces.chunk_by(move |_, next| next.gap & flag == 0).map(<[_]>::len)
}

/// What is wrong, if some kind of gap marks out rows or boxes and one of them is uneven.
fn ragged(pieces: &[Piece<'_>], size: usize) -> Option<Fault> {
    let flags = [
        gap::NEWLINE,
        gap::BRACKET,
        gap::SEMICOLON,
        gap::SLASH,
        gap::COMMA,
        gap::QUOTE,
        gap::SPACE,
        gap::BAR,
    ];
    flags.into_iter().find_map(|flag| {
        pieces.iter().skip(1).find(|piece| piece.gap & flag != 0)?;
        let lengths: Vec<_> = lengths(pieces, flag).collect();
        let usual = fit::commonest(lengths.iter().copied())
            .filter(|&usual| usual > 1 && size.is_multiple_of(usual))?;
        // Without an outer frame, the last box of a row runs on into the first of the next.
        let is_boxes = |width: usize| {
            width > 1
                && size.is_multiple_of(width)
                && lengths.iter().all(|length| length % width == 0)
        };
        let usual = if flag == gap::BAR && usual % 2 == 0 && is_boxes(usual / 2) {
            usual / 2
        } else {
            usual
        };
        let uneven =
            || lengths.iter().copied().enumerate().filter(|&(_, length)| length % usual != 0);
        let (first, _) = uneven()
            .next()
            .filter(|_| lengths.len() > 2 && 2 * uneven().count() <= lengths.len())?;
        Some(if usual == size {
            Fault::RowLength { rows: uneven().collect(), size }
        } else {
            Fault::Misaligned((lengths[..first].iter().sum::<usize>() / size).min(size - 1))
        })
    })
}

/// A flattened grid with a label before each row, and perhaps a header before them all.
fn labelled(words: &[Word<'_>], cut: Cut, finds: &mut Finds<'_>) -> bool {
    let mut is_found = false;
    for size in Shape::all().map(Shape::size).filter(|size| 2 * size <= words.len()) {
        // A row is one word, a word for each box, or a word for each cell, and the header as many.
        let strides = (words.len().saturating_sub(3) / size).max(3) - 1..=words.len() / size;
        let fits = |&stride: &usize| {
            size.is_multiple_of(stride - 1) && words.len() <= size * (stride + 1) + 3
        };
        for stride in strides.filter(fits) {
            let rows = || words[words.len() - size * stride..].chunks(stride);
            let is_inline = rows().skip(1).any(|row| row[0].gap & gap::NEWLINE == 0);
            if is_inline
                && rows().all(|row| Stretch::whole(&row[1..]).count(cut) == size)
                && labels::runs(rows().map(|row| row[0].text)).contains(&(0..size))
            {
                let pieces: Vec<_> =
                    rows().flat_map(|row| Stretch::whole(&row[1..]).pieces(cut)).collect();
                is_found |= table(&Stretch::whole(words), &pieces, size, Footing::Guess, finds);
            }
        }
    }
    is_found
}

/// Grids one after another with nothing to part them, as a puzzle and its solution may be.
fn several(words: &[Word<'_>], finds: &mut Finds<'_>) -> bool {
    let mut is_found = false;
    for cut in Cut::all_for(words) {
        let whole = Stretch::whole(words);
        let count = whole.count(cut);
        let fits =
            |shape: &Shape| count > shape.cell_count() && count.is_multiple_of(shape.cell_count());
        for shape in [Shape::CLASSIC, Shape::HEX].into_iter().filter(fits) {
            let pieces = whole.pieces(cut);
            let span = whole.span();
            for (index, grid) in pieces.chunks(shape.cell_count()).enumerate() {
                if lengths(grid, gap::NEWLINE).count() < shape.size() - 2
                    && ragged(grid, shape.size()).is_none()
                {
                    let share = |index: usize| {
                        span.start + span.len() * index / (count / shape.cell_count())
                    };
                    let cells = grid.iter().map(|piece| piece.text).collect();
                    let (span, drawn) = (share(index)..share(index + 1), Drawn::default());
                    is_found |= finds.table(Table {
                        span,
                        size: shape.size(),
                        cells,
                        drawn,
                        footing: Footing::Unlikely,
                        has_rows: false,
                    });
                }
            }
        }
    }
    is_found
}

/// Says how cells that make no grid fall short of the nearest one.
fn diagnose(words: &[Word<'_>], source: Source, finds: &mut Finds<'_>) {
    if Stretch::whole(words).count(Cut::Chars) > 3 * SUKAKU {
        return;
    }
    let is_cells =
        10 * words.iter().filter(|word| token::is_cell(word.text)).count() >= 9 * words.len();
    let cut = if is_cells { Cut::Words } else { Cut::Chars };
    let (whole, core) = (Stretch::whole(words), Stretch::core(words, cut));
    let is_most = 10 * core.count(cut) >= 9 * whole.count(cut)
        && core.words.len() + 2 >= words.len()
        && core.shed > 0;
    let stretch = if is_most { core } else { whole };
    let found = stretch.count(cut);
    if !(MIN_CELLS..=2 * SUKAKU).contains(&found) || size_of(found).is_some() {
        return;
    }
    let pieces = stretch.pieces(cut);
    let cells: Vec<_> = pieces.iter().map(|piece| piece.text).collect();
    // Rows that are one word each tell the size themselves.
    let width = words[0].width;
    let is_rows = width > 8
        && Shape::of_size(width).is_some()
        && words.len() > 4
        && words.iter().all(|word| word.width == width);
    let (size, usual) = match is_rows {
        true => (width, Some(width)),
        false => (
            finds.likeliest_size(stretch.span().start, &cells),
            fit::commonest(lengths(&pieces, gap::BRACKET | gap::SEMICOLON | gap::SLASH)),
        ),
    };
    let is_square =
        found.isqrt().pow(2) == found && found.isqrt() != 27 && found.abs_diff(size * size) > 4;
    let fault = match ragged(&pieces, size) {
        Some(fault @ Fault::RowLength { .. }) => fault,
        _ if is_square => Fault::Size(found.isqrt()),
        _ if usual == Some(size) && found.is_multiple_of(size) => {
            Fault::RowCount { rows: found / size, columns: size }
        }
        _ => Fault::CellCount { found, size },
    };
    finds.broken(stretch.span(), fault, size, &cells, source);
}

fn sukaku(pieces: &[Piece<'_>]) -> Option<Position> {
    let candidates = |slots: &[Piece<'_>]| {
        let written = (1..).zip(slots).filter(|(_, slot)| !is_any_blank(slot.text));
        let digits: Option<Digits> = written
            .map(|(digit, slot)| (slot.text.parse() == Ok(digit)).then_some(digit))
            .collect();
        digits.filter(|digits| !digits.is_empty())
    };
    let marks: Vec<_> = pieces.chunks(9).map(candidates).collect::<Option<_>>()?;
    let grid = Grid::from_values(
        Shape::CLASSIC,
        marks.iter().map(|marks| marks.single().unwrap_or(0)).collect(),
    )?;
    let marks = marks.into_iter().map(|marks| if marks.len() > 1 { marks } else { Digits::NONE });
    Some(Position { marks: Some(marks.collect()), ..grid.into() })
}
