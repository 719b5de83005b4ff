//! JSON objects with known keys: our own, and those of the sites in the modules beside this.
//! Any other JSON is left to the layouts, which read it like an array in any language.

use std::ops::Range;

use serde_json::{Map, Value};

use super::{DAMAGED, Outcome, coach, f_puzzles, sudokupad, with_options};
use crate::sudoku::parse::boxes::Drawn;
use crate::sudoku::parse::{Fault, LinkFault, MAX_NESTING, Options, Variant, settings};
use crate::sudoku::{Alphabet, Digits, Grid, Position, Shape};

pub(super) type Object = Map<String, Value>;

/// The outermost balanced braces that begin like a JSON object.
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
                if byte == b'{' && open.is_none() && text[at + 1..].trim_start().starts_with('"') {
                    open = Some((at, depth));
                }
                depth += 1;
                if depth > MAX_NESTING {
                    return Err(Fault::TooDeep);
                }
            }
            b']' | b'}' => {
                depth = depth.saturating_sub(1);
                objects.extend(
                    open.take_if(|&mut (_, outside)| outside == depth)
                        .map(|(start, _)| start..at + 1),
                );
            }
            _ => {}
        }
    }
    Ok(objects)
}

/// What each known object in this JSON gives.
pub(super) fn read(text: &str, options: &Options) -> Vec<Outcome> {
    let mut outcomes = Vec::new();
    if let Ok(value) = serde_json::from_str(text) {
        gather(&value, options, &mut outcomes);
    }
    outcomes
}

/// What the JSON inside a link gives.
pub(super) fn read_packed(text: &str, options: &Options) -> Outcome {
    objects(text)?;
    let reading = read(text, options).into_iter().next().ok_or(DAMAGED)??;
    // Only our own link to an empty grid means one: from anyone else, the clues were missed.
    let is_empty = reading.position.grid.clue_count() == 0 && !text.contains("\"Sudoku ");
    if is_empty { Err(Fault::Link(LinkFault::OnlyAnId)) } else { Ok(reading) }
}

fn gather(value: &Value, options: &Options, outcomes: &mut Vec<Outcome>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| gather(item, options, outcomes)),
        Value::Object(object) => match known(value, object, options) {
            Some(outcome) => outcomes.push(outcome),
            None => object.values().for_each(|item| gather(item, options, outcomes)),
        },
        _ => {}
    }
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
    if object.get("grid").and_then(|grid| grid.get(0)?.get(0)).is_some_and(Value::is_object) {
        Some(f_puzzles::read(object, options))
    } else if sudokupad::is_own(object) {
        Some(sudokupad::read(value, object, options))
    } else if object.get("givenDigits").is_some_and(Value::is_string)
        || object.contains_key("givenConstraints")
    {
        Some(coach::read(object, options))
    } else if let Some(variant) = object.iter().find_map(rule).or_else(|| jigsaw(object)) {
        Some(Err(Fault::Variant(variant)))
    } else {
        own(object, options).map(|position| with_options(position, options))
    }
}

fn numbers(value: &Value) -> Option<Vec<u8>> {
    value.as_array()?.iter().map(|number| number.as_u64()?.try_into().ok()).collect()
}

/// `size` and `cells`, with values from 1 and 0 for a blank, as `solve --json` prints them.
fn own(object: &Object, options: &Options) -> Option<Position> {
    let size = usize::try_from(object.get("size")?.as_u64()?).ok()?;
    let values = numbers(object.get("cells")?)?;
    let named = object.get("box").and_then(Value::as_str).and_then(settings::box_named);
    let usual = Shape::of_size(size)?;
    let solved = |shape: &Shape| {
        let solution = object.get("solution").and_then(numbers);
        solution
            .and_then(|values| Grid::from_values(*shape, values))
            .is_some_and(|grid| grid.clashes().is_empty())
    };
    let shape = named
        .or(options.shape)
        .filter(|shape| shape.size() == size)
        .or_else(|| [usual, usual.transposed()].into_iter().find(solved));
    let (grid, _) = crate::sudoku::parse::boxes::settle(
        values,
        size,
        Drawn::default(),
        shape.or(object.contains_key("verdict").then_some(usual)),
    )
    .ok()?;
    let shape = grid.shape();
    let givens =
        object.get("givens").and_then(numbers).and_then(|values| Grid::from_values(shape, values));
    let set =
        |marks: &Value| Some(numbers(marks)?.into_iter().collect::<Digits>() & Digits::all(size));
    let marks = object
        .get("marks")
        .and_then(Value::as_array)
        .and_then(|marks| marks.iter().map(set).collect::<Option<Vec<_>>>());
    Some(Position {
        givens: givens.filter(|givens| grid.extends(givens)).unwrap_or_else(|| grid.clone()),
        marks: marks.filter(|marks| marks.len() == shape.cell_count()),
        alphabet: object
            .get("alphabet")
            .and_then(Value::as_str)
            .and_then(Alphabet::from_name)
            .unwrap_or(Alphabet::usual(shape)),
        grid,
    })
}

/// The shape whose boxes are these regions, however they are numbered.
pub(super) fn shape_of_regions(regions: &[Option<u64>], size: usize) -> Option<Shape> {
    let usual = Shape::of_size(size).filter(|shape| shape.cell_count() == regions.len())?;
    let corner = |shape: Shape, index: usize| {
        regions[shape.index(shape.cell_in(crate::sudoku::House::Box(index), 0))]
    };
    [usual, usual.transposed()].into_iter().find(|&shape| {
        let is_distinct = (0..size)
            .all(|index| (0..index).all(|other| corner(shape, other) != corner(shape, index)));
        is_distinct
            && shape.cells().all(|cell| {
                regions[shape.index(cell)]
                    .is_some_and(|region| Some(region) == corner(shape, shape.box_of(cell)))
            })
    })
}

/// A list or a square of region numbers, flattened.
pub(super) fn regions(object: &Object) -> Option<Vec<Option<u64>>> {
    let items = object.get("regions")?.as_array()?.iter();
    Some(
        items
            .flat_map(|item| item.as_array().map_or(std::slice::from_ref(item), Vec::as_slice))
            .map(Value::as_u64)
            .collect(),
    )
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
