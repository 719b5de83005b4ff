//! Gathers what the layouts propose and, where proposals overlap, keeps the best.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::doubt::Doubt;
use super::layout::{Footing, Table};
use super::likeness::{self, Likeness};
use super::settings::Settings;
use super::token::Sign;
use super::{Fault, Note, Options, Reading, boxes, codes, doubt, symbols};
use crate::sudoku::{Position, Shape};

/// What a fault was found in. The earlier kinds know more about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Source {
    Code,
    /// The right number of cells in the right places.
    Table,
    Frame,
    Rows,
    Line,
    Word,
    /// Lines taken together, or a table that rests on a guess.
    Passage,
}

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Class {
    /// A grid with a few clashes at most.
    Sound,
    /// A grid with many clashes.
    Clashing,
    /// A fault in what is surely a puzzle.
    Broken(Source),
    /// A 4x4, which any row of a 16x16 may look like.
    Tiny,
    /// A grid with nothing in it.
    Empty,
    /// A grid that hardly looks like one.
    Unlike,
    /// A fault in what may be a puzzle.
    Doubtful(Source),
    /// A line of blanks, or of a 4x4 with next to nothing in it.
    Slight,
}

pub(super) struct Find {
    pub(super) span: Range<usize>,
    pub(super) outcome: Result<Reading, Fault>,
    pub(super) class: Class,
    /// Whether it is worth an answer even if nobody asked.
    pub(super) is_convincing: bool,
    pub(super) size: usize,
    culprits: usize,
    is_guess: bool,
}

pub(super) struct Finds<'t> {
    pub(super) text: &'t str,
    settings: Settings,
    all: Vec<Find>,
}

impl Find {
    pub(super) fn is_meant(&self) -> bool {
        self.outcome.is_ok() || self.is_convincing
    }

    fn rank(&self) -> impl Ord + use<> {
        let reach = if self.outcome.is_ok() { self.size } else { self.span.len() };
        (self.class, self.culprits, Reverse(reach), self.is_guess)
    }
}

impl<'t> Finds<'t> {
    pub(super) fn new(text: &'t str, options: &Options) -> Self {
        Self { text, settings: Settings::of(text, options), all: Vec::new() }
    }

    /// Reads a table, and says whether it is a grid that keeps the rules well enough to stand.
    pub(super) fn table(&mut self, table: Table<'_>) -> bool {
        let doubt = doubt::of(&table, self.text);
        let Table { span, size, cells, drawn, footing, has_rows } = table;
        let is_guess = footing != Footing::Plain;
        let is_likely = matches!(footing, Footing::Guess | Footing::Trimmed);
        let options = self.settings.at(span.start);
        let wanted = self.named_size(span.start).filter(|&wanted| wanted != size);
        let shape = options.shape.filter(|_| wanted.is_none());
        let mut reading = match symbols::read(&cells, size, drawn, &Options { shape, ..options }) {
            Ok(reading) => reading,
            Err(_) if is_guess && !is_likely || wanted.is_some() => return false,
            Err(fault) => {
                self.broken(
                    span,
                    fault,
                    size,
                    &cells,
                    if is_guess { Source::Passage } else { Source::Table },
                );
                return false;
            }
        };
        let grid = &reading.position.grid;
        let culprits = likeness::culprits(grid);
        let is_sound = culprits <= likeness::tolerance(grid);
        let is_written = grid.clue_count() > 0 || reading.position.marks.is_some();
        let has_enough = grid.clue_count() >= size || reading.position.marks.is_some();
        let stands = match &footing {
            Footing::Plain => true,
            Footing::Guess | Footing::Trimmed => is_sound && has_enough,
            Footing::Unlikely => culprits == 0 && has_enough,
            Footing::Proper | Footing::Repair(_) => {
                culprits == 0 && boxes::is_unique(grid).unwrap_or(size > 9)
            }
        };
        if !stands {
            if is_likely {
                self.broken(span, Fault::Ambiguous, size, &cells, Source::Passage);
            }
            return false;
        }
        if let Some(wanted) = wanted {
            if is_sound {
                self.broken(
                    span,
                    Fault::OtherSize { found: size, wanted },
                    size,
                    &cells,
                    Source::Table,
                );
            }
            return is_sound;
        }
        if has_rows && doubt::is_not_by_rows(self.text, span.clone()) {
            self.broken(span, Fault::NotByRows, size, &cells, Source::Table);
            return false;
        }
        if let Some(Doubt { fault, note }) = doubt {
            let is_proper = if culprits > 0 { Some(false) } else { boxes::is_unique(grid) };
            // With a doubt on top of a guess, or of many clashes, the fault is the likelier.
            let is_fault = match note {
                Some(Note::FromSentence(_)) => !is_sound || footing == Footing::Unlikely,
                Some(_) => is_guess && footing != Footing::Guess,
                None => shape.is_none() || is_guess,
            };
            if is_fault && is_proper == Some(false) {
                // A table of sums has labels and no blanks.
                if !grid.is_full() {
                    self.broken(span, fault, size, &cells, Source::Table);
                }
                return false;
            }
            reading.notes.extend(note.filter(|_| is_proper != Some(true)));
        }
        if let Footing::Repair(note) = footing {
            reading.notes.push(note);
        }
        let is_spaced = span.len() > cells.len() + 2;
        // A small table with a name before each row is more likely scores.
        let is_named =
            size <= 6 && reading.notes.iter().any(|note| matches!(note, Note::FromSentence(_)));
        let is_convincing =
            !is_named && likeness::is_convincing(&reading.position, culprits, &cells, is_spaced);
        let class = if !is_written {
            // A square of dashes or stars is decoration.
            if !cells.iter().all(|cell| matches!(*cell, "" | "." | "0" | "-1" | "null")) {
                return false;
            }
            if has_rows || is_spaced && size > 4 { Class::Empty } else { Class::Slight }
        } else if is_sound && size == 4 {
            if is_convincing || has_rows { Class::Tiny } else { Class::Slight }
        } else if is_sound {
            Class::Sound
        } else if shape.is_some() || likeness::of_cells(&cells, size) == Likeness::Strong {
            Class::Clashing
        } else {
            Class::Unlike
        };
        self.all.push(Find {
            span,
            outcome: Ok(reading),
            class,
            is_convincing,
            size,
            culprits,
            is_guess,
        });
        is_sound
    }

    /// Records a fault in cells that were meant for a grid of this size, if they look like it.
    pub(super) fn broken(
        &mut self,
        span: Range<usize>,
        fault: Fault,
        size: usize,
        cells: &[&str],
        source: Source,
    ) {
        let is_counted =
            matches!(fault, Fault::CellCount { .. } | Fault::RowLength { .. } | Fault::Size(_));
        let is_tight = 2 * span.len() < 3 * cells.len();
        let run_together = likeness::run_together(cells).filter(|_| is_counted && is_tight);
        let class = match run_together
            .map_or_else(|| likeness::of_cells(cells, size), |_| Likeness::Strong)
        {
            Likeness::None => return,
            Likeness::Faint => Class::Doubtful(source),
            Likeness::Strong => Class::Broken(source),
        };
        let (fault, size) =
            run_together.map_or((fault, size), |size| (Fault::RunTogether(size), size));
        let is_convincing =
            class == Class::Broken(source) && likeness::is_convincing_fault(&fault, cells, size);
        self.all.push(Find {
            span,
            outcome: Err(fault),
            class,
            is_convincing,
            size,
            culprits: 0,
            is_guess: false,
        });
    }

    /// Records a position whose form leaves no doubt.
    pub(super) fn position(&mut self, span: Range<usize>, position: Position) {
        self.certain(span, Ok(Reading::certain(position)));
    }

    /// Records what a link or a code gave, at the place of its placeholder.
    pub(super) fn code(&mut self, at: usize, outcome: Result<Reading, Fault>) {
        self.certain(at..at + codes::PLACEHOLDER.len_utf8(), outcome);
    }

    fn certain(&mut self, span: Range<usize>, outcome: Result<Reading, Fault>) {
        let (class, is_convincing, size) = match &outcome {
            Ok(Reading { position, .. }) => (
                Class::Sound,
                position.grid.clue_count() > 0 || position.marks.is_some(),
                position.shape().size(),
            ),
            // People share links to talk about them, too.
            Err(Fault::Link(_)) => (Class::Doubtful(Source::Code), false, 0),
            Err(_) => (Class::Broken(Source::Code), true, 0),
        };
        self.all.push(Find {
            span,
            outcome,
            class,
            is_convincing,
            size,
            culprits: 0,
            is_guess: false,
        });
    }

    pub(super) fn named_size(&self, at: usize) -> Option<usize> {
        self.settings.at(at).shape.map(Shape::size)
    }

    /// The size that was named, or else the nearest in cells that has room for their symbols.
    pub(super) fn likeliest_size(&self, at: usize, cells: &[&str]) -> usize {
        let signs = cells.iter().filter_map(|text| Sign::of(text)).filter(|sign| !sign.is_letter());
        let highest = signs.map(Sign::index).max().unwrap_or(0);
        let distance = |shape: &Shape| {
            (
                shape.cell_count() != cells.len(),
                shape.size() < highest,
                shape.cell_count().abs_diff(cells.len()),
            )
        };
        self.named_size(at)
            .or_else(|| Shape::all().min_by_key(distance).map(Shape::size))
            .unwrap_or(9)
    }

    /// The best finds that do not overlap, in the order of the text.
    pub(super) fn settle(mut self) -> Vec<Find> {
        self.all.sort_by_key(Find::rank);
        let mut kept = BTreeMap::<usize, Find>::new();
        for find in self.all {
            let before = kept.range_mut(..find.span.end.max(find.span.start + 1)).next_back();
            let Some((_, rival)) = before.filter(|(_, rival)| rival.span.end > find.span.start)
            else {
                kept.insert(find.span.start, find);
                continue;
            };
            if let (Ok(own), Ok(other)) = (&find.outcome, &rival.outcome)
                && find.rank() == rival.rank()
                && matches!(find.class, Class::Sound | Class::Tiny)
                && own.position.grid.values() != other.position.grid.values()
            {
                // Of two readings that keep the rules equally well, only a proper puzzle wins.
                match [other, own].map(|reading| boxes::is_unique(&reading.position.grid)) {
                    [Some(true), Some(false)] => {}
                    [Some(false), Some(true)] => rival.outcome = find.outcome,
                    _ => {
                        (rival.outcome, rival.class) =
                            (Err(Fault::Ambiguous), Class::Broken(Source::Table))
                    }
                }
            }
        }
        kept.into_values().collect()
    }
}
