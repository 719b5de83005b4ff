//! The short codes of other programs. Each gives `None` for a word that is not its own.

use super::DAMAGED;
use crate::sudoku::parse::{Fault, LinkFault, Variant};
use crate::sudoku::{Alphabet, Digits, Grid, Position, Shape};

/// One cell of a saved game.
#[derive(Clone, Copy)]
pub(super) enum Saved {
    Given(u8),
    Entry(u8),
    Marks(Digits),
}

pub(super) fn position(shape: Shape, cells: &[Saved]) -> Option<Position> {
    let grid = |with_entries: bool| {
        let value = |cell: &Saved| match *cell {
            Saved::Given(value) => value,
            Saved::Entry(value) if with_entries => value,
            _ => 0,
        };
        Grid::from_values(shape, cells.iter().map(value).collect())
    };
    let marks = |cell: &Saved| if let Saved::Marks(marks) = *cell { marks } else { Digits::NONE };
    let marks: Vec<_> = cells.iter().map(marks).collect();
    if marks.iter().any(|&marks| !(marks - Digits::all(shape.size())).is_empty()) {
        return None;
    }
    let marks = marks.iter().any(|marks| !marks.is_empty()).then_some(marks);
    Some(Position {
        grid: grid(true)?,
        givens: grid(false)?,
        marks,
        alphabet: Alphabet::usual(shape),
    })
}

/// 81 pairs of digits in this base.
fn pairs(payload: &str, radix: u32, cell: impl Fn(u32) -> Saved) -> Option<Position> {
    let pair = |index: usize| {
        u32::from_str_radix(payload.get(2 * index..2 * index + 2)?, radix).ok().map(&cell)
    };
    let cells: Vec<_> = (0..81).map(pair).collect::<Option<_>>()?;
    position(Shape::CLASSIC, &cells).filter(|_| payload.len() == 162)
}

/// SudokuWiki's `S9B`: in base 36, a clue, 9 more than an entry, or 18 more than a set of marks.
pub(super) fn sudokuwiki(word: &str) -> Option<Result<Position, Fault>> {
    let payload = word
        .strip_prefix("S9B")
        .filter(|payload| payload.len() > 80)?
        .trim_end_matches(['.', ',', '?', '!']);
    let cell = |number: u32| match number {
        0..=9 => Saved::Given(number as u8),
        10..=18 => Saved::Entry(number as u8 - 9),
        _ => Saved::Marks(Digits::from_bits(number - 18)),
    };
    // A row of a 25x25 may begin the same way, but it has blanks.
    payload
        .bytes()
        .all(|byte| byte.is_ascii_alphanumeric())
        .then(|| pairs(payload, 36, cell).ok_or(DAMAGED))
}

/// SudokuWiki's older form: in base 32, a set of digits and then a bit for "is a clue".
pub(super) fn sudokuwiki_pairs(payload: &str) -> Option<Position> {
    pairs(payload, 32, |number| {
        let digits = Digits::from_bits(number >> 1);
        match digits.single() {
            Some(value) if number & 1 == 1 => Saved::Given(value),
            Some(value) => Saved::Entry(value),
            None => Saved::Marks(digits),
        }
    })
}

/// The short form of Sudoku Exchange and SudokuPad: in base 62, a digit and the blanks after it.
pub(super) fn digits_and_runs(payload: &str) -> Option<Position> {
    let mut values = Vec::new();
    for c in payload.chars().take(82) {
        let number = c.to_digit(36)? as u8 + if c.is_ascii_lowercase() { 26 } else { 0 };
        values.push(number % 10);
        values.extend(std::iter::repeat_n(0, usize::from(number / 10)));
    }
    Grid::from_values(Shape::CLASSIC, values).map(Position::from)
}

/// A game ID of Simon Tatham's Solo: the rows and columns of a box, then numbers and runs of blanks.
pub(super) fn solo(word: &str) -> Option<Result<Position, Fault>> {
    if let Some((parameters, seed)) = word.split_once('#')
        && matches!(parameters.as_bytes(), [b'2'..=b'5', b'x', b'2'..=b'5', ..])
        && seed.len() > 8
        && seed.bytes().all(|byte| byte.is_ascii_digit())
    {
        return Some(Err(Fault::Link(LinkFault::OnlyAnId)));
    }
    let (parameters, description) = word.split_once(':')?;
    let flags = parameters.trim_start_matches(|c: char| c.is_ascii_digit());
    let rows: usize =
        parameters[..parameters.len() - flags.len()].parse().ok().filter(|&rows| rows <= 25)?;
    let (columns, flags) =
        match flags.strip_prefix('x').filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
        {
            Some(rest) => {
                let flags = rest.trim_start_matches(|c: char| c.is_ascii_digit());
                (
                    Some(
                        rest[..rest.len() - flags.len()]
                            .parse::<usize>()
                            .ok()
                            .filter(|&columns| columns <= 25)?,
                    ),
                    flags,
                )
            }
            None => (None, flags),
        };
    let description = description.trim_end_matches(['.', ',', '?', '!']);
    let is_own =
        |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || b"_,".contains(&byte);
    // `x`, `_` and 0 are blanks in a plain line, too.
    let has_runs = description.contains(|c: char| c.is_ascii_lowercase() && c != 'x');
    if !description.bytes().all(is_own) || !flags.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let variant = [('k', Variant::Killer), ('j', Variant::Jigsaw), ('x', Variant::Diagonal)]
        .into_iter()
        .find(|&(flag, _)| flags.contains(flag));
    if let Some((_, variant)) = variant {
        return has_runs.then_some(Err(Fault::Variant(variant)));
    }
    let columns = columns?;
    let values = solo_values(description);
    if values.as_ref().is_none_or(|values| values.len() != (rows * columns).pow(2)) {
        let is_meant = has_runs && rows * columns <= 36 && description.contains('_');
        return is_meant.then_some(Err(DAMAGED));
    }
    let Some(shape) = Shape::with_box(rows, columns) else {
        let size = rows * columns;
        return Some(Err(if Shape::of_size(size).is_some() {
            Fault::Boxes { rows, columns }
        } else {
            Fault::Size(size)
        }));
    };
    let grid = values.and_then(|values| Grid::from_values(shape, values));
    Some(grid.map(|grid| Position { alphabet: Alphabet::Digits, ..grid.into() }).ok_or(DAMAGED))
}

fn solo_values(description: &str) -> Option<Vec<u8>> {
    let mut values = Vec::new();
    for piece in description.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
        match piece[0] {
            b'_' => {}
            run @ b'a'..=b'z' => values.extend(std::iter::repeat_n(0, usize::from(run - b'a') + 1)),
            _ => values
                .push(std::str::from_utf8(piece).ok()?.parse().ok().filter(|&value| value > 0)?),
        }
        if values.len() > 36 * 36 {
            return None;
        }
    }
    Some(values)
}

/// HoDoKu's `:technique:digits:grid:removed candidates:`, with `+` before a placed digit.
pub(super) fn hodoku(word: &str) -> Option<Result<Position, Fault>> {
    let mut fields = word.strip_prefix(':')?.split(':').skip(2);
    let (grid, removed) = (fields.next()?, fields.next()?);
    let mut cells = Vec::new();
    let mut is_entry = false;
    for c in grid.chars().take(200) {
        let value = if c == '.' { Some(0) } else { c.to_digit(10) };
        if c != '+' {
            cells.push(if is_entry {
                Saved::Entry(value? as u8)
            } else {
                Saved::Given(value? as u8)
            });
        }
        is_entry = c == '+';
    }
    let mut position = position(Shape::CLASSIC, &cells)?;
    let mut marks = position.grid.candidates();
    for candidate in removed.split_whitespace() {
        let &[value @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = candidate.as_bytes()
        else {
            return Some(Err(DAMAGED));
        };
        marks[usize::from(row - b'1') * 9 + usize::from(column - b'1')].remove(value - b'0');
    }
    position.marks = (!removed.trim().is_empty()).then_some(marks);
    Some(Ok(position))
}

/// OpenSudoku's saved game: a version, then `value|marks|is editable|` for each cell. Version 2 may
/// double a bar, 4 adds a second set of marks, and 5 a colour after them.
pub(super) fn opensudoku(text: &str) -> Option<Result<Position, Fault>> {
    let (version, data) = text.trim_start().split_at_checked(1)?;
    let data = data.trim_start_matches("&#10;").trim_start_matches("\\n").trim();
    let width = version.parse::<usize>().ok()?.max(3);
    if data.as_bytes().get(1) != Some(&b'|') {
        return None;
    }
    let marks = |field: &str| match field.parse() {
        Ok(bits) => Digits::from_bits(bits),
        Err(_) => field.split(',').filter_map(|mark| mark.parse().ok()).collect(),
    };
    let cell = |fields: &[&str]| {
        Some(match (fields[0].parse().ok()?, fields[width - 1]) {
            (0, _) if width > 3 => Saved::Marks(marks(fields[1]) | marks(fields[2])),
            (0, _) => Saved::Marks(marks(fields[1])),
            (value, "1") => Saved::Entry(value),
            (value, _) => Saved::Given(value),
        })
    };
    let fields: Vec<_> = data.split('|').filter(|field| !field.is_empty()).collect();
    let cells: Option<Vec<_>> = fields.chunks_exact(width).map(cell).collect();
    Some(cells.and_then(|cells| position(Shape::CLASSIC, &cells)).ok_or(DAMAGED))
}
