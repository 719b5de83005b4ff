//! JSON objects with known keys: our own, and those of the sites in the modules beside this.
//! Plain arrays and strings of cells are left to the layouts, as they are in any language.

use std::collections::HashSet;
use std::ops::Range;

use serde_json::{Map, Value};

use super::{
    DAMAGED, Outcome, Payload, UNKNOWN_CELLS, cell_list, coach, f_puzzles, keyed, literal,
    sudokumaker, sudokupad, with_options,
};
use crate::sudoku::parse::boxes::{self, DrawnBoxes};
use crate::sudoku::parse::{
    Fault, LinkFault, MAX_NESTING, Options, Reading, Variant, plausibility, settings,
};
use crate::sudoku::{Alphabet, Digits, Grid, House, Position, Shape};

pub(super) type Object = Map<String, Value>;

/// What may stand between the items of a list.
const BETWEEN: [char; 4] = [' ', '\t', '\n', ','];
/// The object of one cell is shorter than this.
const SMALL: usize = 400;

/// Whether this is the inside of an object: a key, in quotes or bare, and then a colon.
fn begins_with_key(inside: &str) -> bool {
    let inside = inside.trim_start();
    let after =
        inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_',-".contains(c));
    inside.starts_with('"') || after.len() < inside.len() && after.starts_with(':')
}

/// The outermost brackets that begin like a JSON object, or like a list of them. Many small objects
/// in a row count as one list, and brackets that are never closed run to the end.
pub(super) fn objects(text: &str) -> Result<Vec<Range<usize>>, Fault> {
    let mut objects = Vec::new();
    // The start of the open object, and the depth outside it.
    let mut open = None;
    let (mut depth, mut in_string, mut is_escaped) = (0_usize, false, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            _ if std::mem::take(&mut is_escaped) => {}
            b'\\' if in_string => is_escaped = true,
            b'"' if open.is_some() => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' => {
                if open.is_none() && begins_json(&text[at..]) {
                    open = Some((at, depth));
                }
                depth += 1;
                if depth > MAX_NESTING {
                    return Err(Fault::TooDeep);
                }
            }
            b']' | b'}' => {
                depth = depth.saturating_sub(1);
                let closed = open.take_if(|&mut (_, outside)| outside == depth);
                objects.extend(closed.map(|(start, _)| start..at + 1));
            }
            _ => {}
        }
    }
    objects.extend(open.map(|(start, _)| start..text.len()));
    let is_next = |a: &Range<usize>, b: &Range<usize>| {
        a.len().max(b.len()) < SMALL && text[a.end..b.start].trim_matches(BETWEEN).is_empty()
    };
    let joined = |run: &[Range<usize>]| match run {
        [first, .., last] if run.len() >= cell_list::FEWEST => {
            Vec::from_iter(Some(first.start..last.end))
        }
        _ => run.to_vec(),
    };
    Ok(objects.chunk_by(is_next).flat_map(joined).collect())
}

/// A list of cells may begin with blanks that are `null` or `{}`.
fn begins_json(text: &str) -> bool {
    let mut rest = &text[..text.floor_char_boundary(SMALL)];
    loop {
        rest = rest.trim_start_matches(['[', ']']).trim_start_matches(BETWEEN);
        let is_listed = text.starts_with('[') && !text.starts_with("[]");
        match ["{}", "null", "["].into_iter().find(|blank| is_listed && rest.starts_with(blank)) {
            Some(blank) => rest = &rest[blank.len()..],
            None => break,
        }
    }
    rest.strip_prefix('{').is_some_and(begins_with_key)
}

/// The value of JSON, of a literal of JavaScript or Python, or of several of them in a row.
fn parsed(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok().or_else(|| {
        let json = literal::as_json(text).replace("} {", "},{");
        let Ok(Value::Array(mut items)) = serde_json::from_str(&format!("[{json}]")) else {
            return None;
        };
        if items.len() == 1 { items.pop() } else { Some(Value::Array(items)) }
    })
}

/// What this JSON gives. It gives nothing if it is for the layouts to read.
pub(super) fn read(text: &str, options: &Options) -> Vec<Payload> {
    let Some(value) = parsed(text) else {
        // Many short members are cells. Without their syntax they could only be guessed at.
        let members = text.matches(':').count();
        let is_cells =
            members >= 2 * cell_list::FEWEST && text.len() < 40 * members && is_json(text);
        return Vec::from_iter(is_cells.then_some(Payload::Read(Err(DAMAGED))));
    };
    let found = Found::within(&value, options);
    // Beside a list of cells, the puzzle itself may be a plain array or a string.
    let plain = found.plain.iter().filter(|_| found.has_cells);
    let plain: Vec<_> = plain.map(|grid| Payload::Text(grid.to_string())).collect();
    plain.into_iter().chain(found.outcomes.into_iter().map(Payload::Read)).collect()
}

/// Whether its keys are in quotes. Code with bare keys may be in any language.
fn is_json(text: &str) -> bool {
    text.contains("\":") || text.contains("':")
}

/// What the JSON inside a link gives.
pub(super) fn read_packed(text: &str, options: &Options) -> Outcome {
    objects(text)?;
    let value = serde_json::from_str(text).map_err(|_| DAMAGED)?;
    let first = Found::within(&value, options).outcomes.into_iter().next();
    let reading = first.ok_or(Fault::Link(LinkFault::UnknownPacking))??;
    // Only our own link to an empty grid means one: from anyone else, the clues were missed.
    let is_empty = reading.position.grid.clue_count() == 0 && !text.contains("\"Sudoku ");
    if is_empty { Err(Fault::Link(LinkFault::OnlyAnId)) } else { Ok(reading) }
}

/// What a JSON value holds, at any depth.
struct Found<'v> {
    options: &'v Options,
    outcomes: Vec<Outcome>,
    /// The arrays and strings that are long enough for a grid.
    plain: Vec<&'v Value>,
    /// Whether any of the outcomes is from cells with keys, and not from a program that we know.
    has_cells: bool,
}

impl<'v> Found<'v> {
    fn within(value: &'v Value, options: &'v Options) -> Self {
        let mut found = Self { options, outcomes: Vec::new(), plain: Vec::new(), has_cells: false };
        found.gather(value, None);
        found
    }

    fn gather(&mut self, value: &'v Value, name: Option<&str>) {
        let cells = match value {
            Value::Array(items) => cell_list::read(items, name, self.options),
            Value::Object(object) => match known(value, object, self.options) {
                Some(outcome) => return self.outcomes.push(outcome),
                None => keyed::read(object, self.options),
            },
            _ => None,
        };
        // Chat has other lists of small objects, which deserve no answer.
        let is_told =
            |outcome: &Outcome| !self.options.unprompted || outcome.as_ref().is_ok_and(is_puzzle);
        let cells =
            cells.map(|outcome| if is_told(&outcome) { outcome } else { Err(UNKNOWN_CELLS) });
        self.has_cells |= cells.is_some();
        match value {
            _ if cells.is_some() => self.outcomes.extend(cells),
            Value::Array(items)
                if flattened(items).any(|item| item.is_object() || item.is_array()) =>
            {
                items.iter().for_each(|item| self.gather(item, name));
            }
            Value::Object(object) => {
                object.iter().for_each(|(key, own)| self.gather(own, Some(key)))
            }
            Value::Array(items) if items.len() >= 4 => self.plain.push(value),
            Value::String(text) if text.len() >= 16 => self.plain.push(value),
            _ => {}
        }
    }
}

fn is_puzzle(Reading { position, .. }: &Reading) -> bool {
    plausibility::is_convincing(position, plausibility::wrong_cells(&position.grid), &[], false)
}

fn known(value: &Value, object: &Object, options: &Options) -> Option<Outcome> {
    let rule = |(key, value): (&String, &Value)| match value {
        Value::String(name) if ["variant", "type", "kind"].contains(&key.as_str()) => {
            Variant::named(name)
        }
        Value::Array(items) if !items.is_empty() && key != "grid" => Variant::named(key),
        Value::Bool(true) => Variant::named(key),
        _ => None,
    };
    if f_puzzles::is_own(object) {
        Some(f_puzzles::read(object, options))
    } else if sudokumaker::is_own(object) {
        Some(sudokumaker::read(&value["puzzle"], options))
    } else if sudokupad::is_own(object) {
        Some(sudokupad::read(value, object, options))
    } else if object.get("givenDigits").is_some_and(Value::is_string)
        || object.contains_key("givenConstraints")
    {
        Some(coach::read(object, options))
    } else if let Some(variant) = object.iter().find_map(rule).or_else(|| jigsaw(object)) {
        Some(Err(Fault::Variant(variant)))
    } else {
        own(value, options).map(|position| with_options(position, options))
    }
}

fn numbers(value: &Value) -> Option<Vec<u8>> {
    value.as_array()?.iter().map(|number| number.as_u64()?.try_into().ok()).collect()
}

/// `size` and `cells`, with values from 1 and 0 for a blank, as `solve --json` prints them.
fn own(object: &Value, options: &Options) -> Option<Position> {
    // The layouts would read the cells without their marks.
    let counted = || Some(object["marks"].as_array()?.len().isqrt() as u64);
    let size = usize::try_from(object["size"].as_u64().or_else(counted)?).ok()?;
    let usual = Shape::of_size(size)?;
    let on = |shape: Shape, key: &str| Grid::from_values(shape, numbers(&object[key])?);
    let solved =
        |&shape: &Shape| on(shape, "solution").is_some_and(|grid| grid.clashes().is_empty());
    let named = object["box"].as_str().and_then(settings::box_named).or(options.shape);
    let shape = (named.filter(|shape| shape.size() == size))
        .or_else(|| [usual, usual.transposed()].into_iter().find(solved))
        .or(object.get("verdict").map(|_| usual));
    let (grid, _) =
        boxes::settle(numbers(&object["cells"])?, size, DrawnBoxes::default(), shape).ok()?;
    let set = |marks: &Value| Some(Digits::from_iter(numbers(marks)?) & Digits::all(size));
    let marks: Option<Vec<_>> = items(&object["marks"]).iter().map(set).collect();
    let alphabet = object["alphabet"].as_str().and_then(Alphabet::from_name);
    Some(Position {
        givens: on(grid.shape(), "givens").filter(|own| grid.extends(own)).unwrap_or(grid.clone()),
        marks: marks.filter(|marks| marks.len() == size * size),
        alphabet: alphabet.unwrap_or(Alphabet::usual(usual)),
        grid,
    })
}

/// The shape whose boxes are these regions, however they are numbered.
pub(super) fn shape_of_regions(regions: &[Option<u64>], size: usize) -> Option<Shape> {
    let usual = Shape::of_size(size).filter(|shape| shape.cell_count() == regions.len())?;
    [usual, usual.transposed()].into_iter().find(|&shape| {
        let corner = |index| regions[shape.index(shape.cell_in(House::Box(index), 0))];
        (0..size).filter_map(corner).collect::<HashSet<_>>().len() == size
            && shape.cells().zip(regions).all(|(cell, &own)| own == corner(shape.box_of(cell)))
    })
}

/// A list or a square of region numbers, flattened.
pub(super) fn regions(object: &Object) -> Option<Vec<Option<u64>>> {
    Some(flattened(object.get("regions")?.as_array()?).map(Value::as_u64).collect())
}

/// The items of a list, or of its rows.
pub(super) fn flattened(list: &[Value]) -> impl Iterator<Item = &Value> {
    list.iter().flat_map(|item| item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice))
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn jigsaw(object: &Object) -> Option<Variant> {
    let regions = regions(object).filter(|regions| regions.len() >= 16)?;
    shape_of_regions(&regions, regions.len().isqrt()).is_none().then_some(Variant::Jigsaw)
}

pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        Value::String(text) => !text.is_empty(),
        _ => true,
    }
}
