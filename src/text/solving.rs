//! What a grid turned out to be, in words.

use super::{Lang, say};
use crate::app::check::{Checked, Finding};
use crate::app::help::Mistake;
use crate::app::input::Input;
use crate::sudoku::{Cell, Clash, Position};

/// More than this many in one sentence or list would be noise.
const MOST_LISTED: usize = 8;

impl Lang {
    /// "16x16 sudoku · 132 clues".
    pub(crate) fn heading(self, position: &Position) -> String {
        let (clues, size) = (position.givens().clue_count(), position.shape().size());
        let entries = position.grid().clue_count() - clues;
        say!(self, "solving-heading", size = size, clues = clues, entries = entries)
    }

    /// What was assumed in reading, then the verdict and its reasons, a line each.
    pub(crate) fn report(self, checked: &Checked) -> String {
        let position = checked.position();
        let mut lines = self.assumptions(&checked.input);
        lines.push(match &checked.finding {
            Finding::Unique { .. } if position.grid().is_full() => say!(self, "solving-complete"),
            Finding::Unique { level, .. } => {
                say!(self, "solving-unique", level = self.level(*level))
            }
            Finding::Many { count, exact, ambiguity, .. } => {
                let count = say!(
                    self,
                    if *exact { "solving-count" } else { "solving-count-more" },
                    count = count
                );
                let marks = position.marks.is_some().then(|| say!(self, "solving-marks-are-notes"));
                let lines =
                    [Some(self.ambiguity(ambiguity, position.alphabet())), Some(count), marks];
                lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
            }
            Finding::None(contradiction) => self.contradiction(contradiction, position.alphabet()),
            Finding::Conflict(clashes) => self.clashes(clashes, position),
            Finding::Undecided => say!(self, "solving-undecided"),
        });
        lines.join("\n")
    }

    /// What the sender should know of how their input was read.
    pub(crate) fn assumptions(self, input: &Input) -> Vec<String> {
        let named = |cells: &[Cell]| {
            let mut names: Vec<_> =
                cells.iter().take(MOST_LISTED).map(ToString::to_string).collect();
            if cells.len() > MOST_LISTED {
                names.push(say!(self, "solving-more", count = cells.len() - MOST_LISTED));
            }
            self.and(names)
        };
        let scanned = (input.doubtful.as_ref())
            .map(|cells| say!(self, "solving-scanned", count = cells.len(), cells = named(cells)));
        let marks = (!input.doubtful_marks.is_empty())
            .then(|| say!(self, "solving-scanned-marks", cells = named(&input.doubtful_marks)));
        let notes = input.notes.iter().map(|note| self.reading_note(note));
        notes.chain(scanned).chain(marks).chain(self.use_of_marks(input)).collect()
    }

    /// What was made of the pencil marks, unless they were taken as the player's candidates.
    pub(crate) fn use_of_marks(self, input: &Input) -> Option<String> {
        let clues = input.marks_are_clues.then(|| say!(self, "solving-marks-are-clues"));
        clues.or_else(|| input.marks_are_partial.then(|| say!(self, "solving-marks-are-partial")))
    }

    /// Names the cells where it can, but not what belongs in them.
    pub(crate) fn mistake(self, mistake: &Mistake) -> String {
        match mistake {
            Mistake::Unsolvable(checked) => {
                format!("{}\n{}", say!(self, "hint-broken"), self.report(checked))
            }
            Mistake::Named { entries, marks, .. } => self.mistakes(entries, marks),
        }
    }

    pub(crate) fn clashes(self, clashes: &[Clash], position: &Position) -> String {
        let mut lines: Vec<_> = clashes
            .iter()
            .take(MOST_LISTED)
            .map(|clash| self.clash(clash, position.alphabet()))
            .collect();
        if clashes.len() > MOST_LISTED {
            lines.push(say!(self, "solving-more", count = clashes.len() - MOST_LISTED));
        }
        format!("{}\n• {}", say!(self, "solving-conflict"), lines.join("\n• "))
    }

    /// A board for those who cannot see it: its size, then its rows if they fit.
    pub(crate) fn alt_text(self, position: &Position) -> String {
        const ROOM: usize = 900;
        let (shape, alphabet) = (position.shape(), position.alphabet());
        let rows = |gap: &str| {
            let row = |row: &[u8]| {
                row.iter().map(|&value| alphabet.symbol(value)).collect::<Vec<_>>().join(gap)
            };
            position.grid().values().chunks(shape.size()).map(row).collect::<Vec<_>>().join(" / ")
        };
        let gaps: &[&str] = if alphabet.width(shape) == 1 { &[" ", ""] } else { &[" "] };
        match gaps.iter().map(|gap| rows(gap)).find(|rows| rows.len() <= ROOM) {
            Some(rows) => say!(self, "solving-alt", heading = self.heading(position), rows = rows),
            None => self.heading(position),
        }
    }
}
