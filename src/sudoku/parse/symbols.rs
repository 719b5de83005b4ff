//! Infers a table's alphabet, and what its blanks are.

use super::boxes::{self, Drawn};
use super::token::{self, Sign};
use super::{Fault, Note, Options, Reading};
use crate::sudoku::{Alphabet, Digits, Grid, Position, Shape};

enum Content {
    Blank,
    Value { sign: Sign, is_entry: bool },
    Marks(Vec<Sign>),
    Foreign,
}

/// How often each sign is written, and how many cells are blank without doubt.
struct Census {
    values: [usize; Sign::COUNT],
    marks: [usize; Sign::COUNT],
    blanks: usize,
    /// Whether two zeros share a row or a column.
    zero_repeats: bool,
}

/// Reads the texts of `size` rows of cells.
pub(super) fn read(
    cells: &[&str],
    size: usize,
    drawn: Drawn,
    options: &Options,
) -> Result<Reading, Fault> {
    if let Some(wanted) = options.shape.map(Shape::size).filter(|&wanted| wanted != size) {
        return Err(Fault::OtherSize { found: size, wanted });
    }
    let shape = Shape::of_size(size).ok_or(Fault::Size(size))?;
    let cells: Vec<_> = cells.iter().map(|text| token::without_emphasis(text)).collect();
    let contents = contents(&cells, size);
    let census = Census::of(&contents, size);
    let (alphabet, is_assumed) = match options.alphabet {
        Some(alphabet) => (census.check_named(alphabet, shape)?, false),
        None => census.infer(shape)?,
    };

    let value_of = values_of(alphabet, shape);
    let (mut values, mut givens, mut marks) = (Vec::new(), Vec::new(), Vec::new());
    for (index, content) in contents.iter().enumerate() {
        let foreign = || Fault::Symbol {
            symbol: token::quoted(cells[index]),
            cell: shape.cell(index),
            alphabet,
            shape,
        };
        let known = |sign: &Sign| {
            Some(value_of[sign.index()]).filter(|&value| value != 0).ok_or_else(foreign)
        };
        let (value, is_entry, marked) = match content {
            Content::Value { sign: Sign::ZERO, .. } if value_of[0] == 0 => (0, false, Digits::NONE),
            Content::Value { sign, is_entry } => (known(sign)?, *is_entry, Digits::NONE),
            Content::Marks(signs) => (0, false, signs.iter().map(known).collect::<Result<_, _>>()?),
            Content::Blank => (0, false, Digits::NONE),
            Content::Foreign => return Err(foreign()),
        };
        values.push(value);
        givens.push(if is_entry { 0 } else { value });
        marks.push(marked);
    }
    let (grid, turned) = boxes::settle(values, size, drawn, options.shape)?;
    let givens = Grid::from_values(grid.shape(), givens).ok_or(Fault::Size(size))?;
    let marks = marks.iter().any(|marks| !marks.is_empty()).then_some(marks);
    let notes =
        is_assumed.then_some(Note::Alphabet(alphabet, shape)).into_iter().chain(turned).collect();
    Ok(Reading { position: Position { grid, givens, marks, alphabet }, notes })
}

/// The value of each sign in an alphabet, or 0 if it has none.
fn values_of(alphabet: Alphabet, shape: Shape) -> [u8; Sign::COUNT] {
    let mut values = [0; Sign::COUNT];
    for value in shape.values() {
        if let Some(sign) = Sign::of(alphabet.symbol(value)) {
            values[sign.index()] = value;
        }
    }
    values
}

fn contents(cells: &[&str], size: usize) -> Vec<Content> {
    let improvised = improvised_blank(cells, size);
    let is_blank = |text: &str| {
        token::is_blank(text)
            || Some(text) == improvised
            || size < 25 && text.eq_ignore_ascii_case("x")
    };
    let is_long = |text: &str| text.len() > 1 && !is_blank(text) && token::entry(text).is_none();
    // Without letters, but for a typo, `12` is twelve wherever there is such a symbol.
    let is_lettered = |text: &&&str| {
        text.contains(char::is_alphabetic)
            && !(is_blank(text) || text.starts_with("0x") || text.starts_with('{'))
    };
    let teens = cells.iter().filter(|text| matches!(text.as_bytes(), [b'1', b'0'..=b'6'])).count();
    let is_numbers = size > 9
        && cells.iter().filter(is_lettered).count() <= usize::from(teens > 5)
        && !cells.iter().any(|text| text.starts_with('{') && text.contains(char::is_alphabetic));
    let is_group = |text: &&&str| {
        is_long(text)
            && !text.contains(['.', ',', 'x', '{'])
            && !(is_numbers && Sign::of(text).is_some())
            && !(text.len() == 2 && text.starts_with('0') && size <= 9)
    };
    let groups = cells.iter().filter(is_group).count();
    let groups = if is_numbers && groups < size { 0 } else { groups };
    // A number or two out of range are mistakes, not pencil marks.
    let has_marks = cells.iter().any(|text| text.starts_with('{'))
        || groups >= 2 && !cells.iter().any(|text| is_blank(text) || size <= 9 && *text == "0")
        || groups >= 3 && cells.iter().filter(is_group).any(|text| Sign::of(text).is_none());

    let content = |&text: &&str| {
        let marks = |signs: Option<Vec<Sign>>| {
            let is_set = |signs: &Vec<Sign>| {
                signs.len() <= size && (1..signs.len()).all(|at| !signs[..at].contains(&signs[at]))
            };
            signs.filter(is_set).map_or(Content::Foreign, Content::Marks)
        };
        let value = |text: &str, is_entry| {
            Sign::of(text).map_or(Content::Foreign, |sign| Content::Value { sign, is_entry })
        };
        if is_blank(text) {
            Content::Blank
        } else if let Some(inside) = text.strip_prefix('{').and_then(|rest| rest.strip_suffix('}'))
        {
            let is_list = inside.contains(',') || is_numbers && Sign::of(inside).is_some();
            marks(if is_list {
                inside.split(',').map(Sign::of).collect()
            } else {
                inside.chars().map(Sign::of_char).collect()
            })
        } else if let Some(entry) = token::entry(text) {
            value(entry, true)
        } else if has_marks
            && is_long(text)
            && !(is_numbers && Sign::of(text).is_some() && groups == 0)
        {
            // Forums flag the cells of a pattern with signs such as `*12`.
            let bare: String = text.chars().filter(|c| !"*#@^$%-".contains(*c)).collect();
            if bare.len() == 1 {
                value(&bare, false)
            } else {
                marks(bare.chars().map(Sign::of_char).collect())
            }
        } else {
            value(text, false)
        }
    };
    cells.iter().map(content).collect()
}

/// An emoji or a letter that is written too often to be anything but the blank.
fn improvised_blank<'a>(cells: &[&'a str], size: usize) -> Option<&'a str> {
    let has_digits = cells.iter().any(|text| matches!(text.as_bytes(), [b'1'..=b'9']));
    let is_odd = |text: &&str| {
        let mut chars = text.chars();
        chars.next().is_some_and(|c| {
            "oOxX".contains(c)
                || size <= 9 && has_digits && c.is_ascii_alphabetic()
                || !c.is_ascii_alphanumeric() && !token::is_blank(text)
        }) && chars.next().is_none()
    };
    let count = |odd: &str| cells.iter().filter(|&&text| text == odd).count();
    let mut odd: Vec<_> = cells.iter().copied().filter(is_odd).collect();
    odd.sort_unstable();
    odd.dedup();
    let blank = odd.into_iter().take(8).max_by_key(|odd| count(odd))?;
    // Among letters of its own case, `o` or `x` is a symbol as well, and the two cannot be parted.
    let same_case = |text: &&&str| {
        let (own, other) = (blank.as_bytes()[0], text.as_bytes().first().copied().unwrap_or(0));
        text.len() == 1
            && own != other
            && other.is_ascii_alphabetic()
            && other.is_ascii_lowercase() == own.is_ascii_lowercase()
    };

    let is_symbol = match blank {
        "x" | "X" => size == 25 && !has_digits,
        "o" | "O" => size == 25 || size == 16 && !has_digits,
        _ => false,
    } && cells.iter().filter(same_case).count() > 0;
    (count(blank) > size + 2 && !is_symbol).then_some(blank)
}

impl Census {
    fn of(contents: &[Content], size: usize) -> Self {
        let mut census = Self {
            values: [0; Sign::COUNT],
            marks: [0; Sign::COUNT],
            blanks: 0,
            zero_repeats: false,
        };
        let (mut rows, mut columns) = (0_u32, 0_u32);
        for (index, content) in contents.iter().enumerate() {
            match content {
                Content::Blank => census.blanks += 1,
                Content::Value { sign, .. } => census.values[sign.index()] += 1,
                Content::Marks(signs) => {
                    census.blanks += 1;
                    signs.iter().for_each(|sign| census.marks[sign.index()] += 1);
                }
                Content::Foreign => {}
            }
            if matches!(content, Content::Value { sign: Sign::ZERO, .. }) {
                let (row, column) = (1 << (index / size), 1 << (index % size));
                census.zero_repeats |= rows & row != 0 || columns & column != 0;
                (rows, columns) = (rows | row, columns | column);
            }
        }
        census
    }

    fn count(&self, sign: Sign) -> usize {
        self.values[sign.index()] + self.marks[sign.index()]
    }

    /// Whether there are too many zeros for a symbol, even allowing for a typo or two.
    fn zero_is_blank(&self, size: usize) -> bool {
        self.values[0] > size + 2
    }

    fn check_named(&self, alphabet: Alphabet, shape: Shape) -> Result<Alphabet, Fault> {
        match from_one(alphabet) {
            Some(alphabet) if self.blanks == 0 && self.zero_is_blank(shape.size()) => {
                Err(Fault::ZeroIsBoth { alphabet, shape })
            }
            _ => Ok(alphabet),
        }
    }

    /// The alphabet, and whether another would fit as well.
    fn infer(&self, shape: Shape) -> Result<(Alphabet, bool), Fault> {
        let size = shape.size();
        let written = || Sign::all().skip(1).filter(|&sign| self.count(sign) > 0);
        if written().next().is_none() && (self.count(Sign::ZERO) == 0 || self.zero_repeats) {
            return Ok((Alphabet::usual(shape), false));
        }
        let misfits = |alphabet: &Alphabet| {
            let values = values_of(*alphabet, shape);
            written()
                .filter(|sign| values[sign.index()] == 0)
                .map(|sign| self.count(sign))
                .sum::<usize>()
        };
        let has = |alphabet: Alphabet, value: u8| {
            Sign::of(alphabet.symbol(value)).map_or(0, |sign| self.count(sign))
        };
        let is_lettered = written().all(Sign::is_letter) && written().next().is_some();
        // The one-line form of a sparse hex grid may hold nothing but A to F.
        let may_be_hex = size == 16 && has(Alphabet::Digits, 16) == 0;
        let order = if is_lettered
            && !may_be_hex
            && (self.count(Sign::ZERO) == 0 || self.zero_repeats)
            && (size > 12 || written().count() > 3)
        {
            [Alphabet::Letters, Alphabet::Digits, Alphabet::Numbers]
        } else {
            [Alphabet::Digits, Alphabet::Numbers, Alphabet::Letters]
        };
        let alphabet = order.into_iter().min_by_key(misfits).unwrap_or(Alphabet::Digits);
        let twin = match alphabet {
            Alphabet::Digits => Alphabet::Hex,
            Alphabet::Numbers => Alphabet::NumbersFromZero,
            _ => return Ok((alphabet, false)),
        };

        let (zeros, tops) = (self.count(Sign::ZERO), has(alphabet, size as u8));
        if zeros == 0 {
            return Ok(match tops {
                0 if size == 16 && alphabet == Alphabet::Digits => (twin, true),
                _ => (alphabet, tops == 0 && size >= 16),
            });
        }
        if tops > 0 {
            let is_full_from_zero = zeros.abs_diff(size) <= 1 && tops <= 2;
            let is_extra = size > 9 && (self.blanks > 0 || is_full_from_zero);
            return if is_extra {
                Err(Fault::ExtraSymbol { alphabet, shape })
            } else {
                Ok((alphabet, false))
            };
        }
        match size {
            _ if self.marks[0] > 0 => Ok((twin, false)),
            ..=9 if self.blanks > 0 && !self.zero_repeats => Ok((twin, true)),
            ..=9 => Ok((alphabet, false)),
            _ if !self.zero_is_blank(size) && (self.blanks > 0 || zeros + 2 >= size) => {
                Ok((twin, false))
            }
            16 => Err(Fault::ZeroIsBoth { alphabet, shape }),
            _ => Ok((alphabet, true)),
        }
    }
}

/// The alphabet that starts from 1, for one that starts from 0.
fn from_one(alphabet: Alphabet) -> Option<Alphabet> {
    match alphabet {
        Alphabet::Hex => Some(Alphabet::Digits),
        Alphabet::NumbersFromZero => Some(Alphabet::Numbers),
        _ => None,
    }
}
