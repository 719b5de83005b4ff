//! Picks a grid's rows, or its columns, from among more than it needs.

use std::ops::Range;

/// A row or a column.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot {
    /// It may be no part of the grid: it is all blanks, or a header.
    pub(super) is_spare: bool,
    /// An empty line comes before it.
    pub(super) is_apart: bool,
}

pub(super) enum Pick {
    /// The slots of a grid, with none left over.
    Exact(Vec<usize>),
    /// The slots of a grid, if the spare ones around and between them are margins and spacers.
    Fitted(Vec<usize>),
    /// Slots that make no grid.
    Odd(Range<usize>),
}

/// More ways than this to place a grid within blank margins, and none is worth trying.
const MAX_WINDOWS: usize = 6;

/// The grids of this size in a run of rows.
pub(super) fn grids(slots: &[Slot], size: usize) -> Vec<Pick> {
    let paragraphs = || slots.chunk_by(|_, next| !next.is_apart);
    let is_parted = slots.len() > size && paragraphs().all(|paragraph| paragraph.len() > size / 2);
    let (mut picks, mut start) = (Vec::new(), 0);
    for part in if is_parted { paragraphs().collect() } else { vec![slots] } {
        let shift = |indices: Vec<usize>| indices.into_iter().map(|index| start + index).collect();
        let found = picks.len();
        if part.len() % size == 0 {
            let chunk = |index: usize| (index * size..(index + 1) * size).collect();
            picks.extend((0..part.len() / size).map(|index| Pick::Exact(shift(chunk(index)))));
        }
        if part.len() != size {
            let fitted = windows(part, size).into_iter().chain(spaced(part, size));
            picks.extend(fitted.map(|indices| Pick::Fitted(shift(indices))));
        }
        if !matches!(picks.get(found), Some(Pick::Exact(_))) {
            picks.push(Pick::Odd(start..start + part.len()));
        }
        start += part.len();
    }
    picks
}

/// Every way to keep `size` slots by dropping spare ones at the ends and at regular steps.
pub(super) fn windows(slots: &[Slot], size: usize) -> Vec<Vec<usize>> {
    let first = slots.iter().position(|slot| !slot.is_spare).unwrap_or(0);
    let end = slots.iter().rposition(|slot| !slot.is_spare).map_or(0, |last| last + 1);
    let mut windows = Vec::new();
    for step in
        (1..=size).rev().filter(|&step| size.is_multiple_of(step) && (step <= 5 || step == size))
    {
        let length = size + size / step - 1;
        let Some(latest) = slots.len().checked_sub(length) else { continue };
        for start in (end.saturating_sub(length)..=first.min(latest)).take(MAX_WINDOWS + 1) {
            let is_spacer = |index: &usize| (index - start) % (step + 1) == step;
            let (spacers, kept): (Vec<_>, _) = (start..start + length).partition(is_spacer);
            if spacers.iter().all(|&index| slots[index].is_spare) {
                windows.push(kept);
            }
        }
    }
    if windows.len() > MAX_WINDOWS { Vec::new() } else { windows }
}

/// Several grids, each after a header or a spacer of its own.
fn spaced(slots: &[Slot], size: usize) -> Vec<Vec<usize>> {
    let period = size + 1;
    let is_regular = |&first: &usize| {
        slots.len() > 2 * size
            && (slots.len() - first + 1).is_multiple_of(period)
            && slots.iter().skip((first + size) % period).step_by(period).all(|slot| slot.is_spare)
    };
    let starts =
        (0..=1).find(is_regular).into_iter().flat_map(|first| (first..slots.len()).step_by(period));
    starts.map(|start| (start..start + size).collect()).collect()
}

/// The value that occurs most, and of those the largest.
pub(super) fn commonest(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.chunk_by(|a, b| a == b).max_by_key(|run| run.len()).map(|run| run[0])
}
