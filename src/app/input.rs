//! From whatever someone sent, text or picture, to a position.

use std::collections::BTreeSet;

use super::Refusal;
use crate::render::{Scene, Tone};
use crate::scan::{self, ScanError};
use crate::sudoku::format::{self, Form};
use crate::sudoku::game::{Action, Move, read_moves};
use crate::sudoku::parse::{self, Caption, Note};
use crate::sudoku::{Alphabet, Cell, Digits, Position, Shape};

/// The most bytes of any input.
pub(crate) const MAX_BYTES: usize =
    if scan::MAX_BYTES > parse::MAX_BYTES { scan::MAX_BYTES } else { parse::MAX_BYTES };

/// What the sender settled beforehand.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ReadOptions {
    /// The usual shape of the size that they named.
    pub(crate) size: Option<Shape>,
    pub(crate) boxes: Option<Shape>,
    pub(crate) alphabet: Option<Alphabet>,
    /// Which of a file's puzzles, from 1.
    pub(crate) number: Option<usize>,
    pub(crate) unprompted: bool,
    /// They insist that it is no variant.
    pub(crate) classic: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Input {
    pub(crate) position: Position,
    pub(crate) notes: Vec<Note>,
    /// For a picture, the cells that may be misread.
    pub(crate) doubtful: Option<Vec<Cell>>,
    /// For a picture, the blanks whose pencil marks may be misread.
    pub(crate) doubtful_marks: Vec<Cell>,
    /// Whether only its pencil marks make the solution unique. The search finds that out.
    pub(crate) marks_are_clues: bool,
    /// Whether logic left its pencil marks aside, as they are not all of each cell's candidates.
    pub(crate) marks_are_partial: bool,
}

impl From<Position> for Input {
    fn from(position: Position) -> Self {
        Self {
            position,
            notes: Vec::new(),
            doubtful: None,
            doubtful_marks: Vec::new(),
            marks_are_clues: false,
            marks_are_partial: false,
        }
    }
}

impl Input {
    /// The position, for where it will not be shown first and a misread would count against someone.
    pub(super) fn certain(self) -> Result<Position, Refusal> {
        match self.doubtful {
            Some(cells) if !cells.is_empty() => {
                Err(Refusal::DoubtfulPicture { cells: cells.len() })
            }
            Some(_) => Ok(Position { marks: None, ..self.position }),
            None => Ok(self.position),
        }
    }

    /// Adds to a scene what the sender of a picture should check: the doubts, and the pencil marks.
    pub(crate) fn shown_in(&self, mut scene: Scene) -> Scene {
        let doubts = self.all_doubtful().into_iter().map(|cell| (cell, Tone::Doubtful));
        scene.cells.splice(..0, doubts);
        if self.doubtful.is_some() && scene.position.marks.is_none() {
            scene.position.marks.clone_from(&self.position.marks);
        }
        scene
    }

    /// The cells whose symbol or pencil marks may be misread.
    pub(crate) fn all_doubtful(&self) -> Vec<Cell> {
        let all = self.doubtful.iter().flatten().chain(&self.doubtful_marks);
        all.copied().collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// The position with corrections such as `r3c7=A r3c9=. r4c1+25`, which may change givens too.
pub(super) fn corrected(mut position: Position, text: &str) -> Result<Position, Refusal> {
    let (shape, alphabet) = (position.shape(), position.alphabet());
    let bad = |error| Refusal::Play(super::play::Refusal::BadMoves(error, shape, alphabet));
    for Move { cell, action } in read_moves(text, shape, alphabet).map_err(bad)? {
        let marks = || vec![Digits::NONE; shape.cell_count()];
        match action {
            Action::Write(value) => {
                if !position.is_entry(cell) {
                    position.givens.set(cell, value);
                }
                position.grid.set(cell, value);
                position.marks.iter_mut().for_each(|marks| marks[shape.index(cell)] = Digits::NONE);
            }
            Action::Note(digits) => {
                position.marks.get_or_insert_with(marks)[shape.index(cell)] |= digits
            }
            Action::Unnote(digits) => {
                position.marks.get_or_insert_with(marks)[shape.index(cell)] -= digits
            }
        }
    }
    Ok(position)
}

/// A file as text: a picture becomes the grid that is certainly in it.
pub(super) fn as_text(bytes: Vec<u8>) -> Result<String, Refusal> {
    if scan::is_picture(&bytes) {
        Ok(format::write(&read(&bytes, ReadOptions::default())?.certain()?, Form::Rows))
    } else if bytes.len() > parse::MAX_BYTES {
        Err(Refusal::FileTooLarge { limit: parse::MAX_BYTES })
    } else {
        Ok(parse::to_text(&bytes).into_owned())
    }
}

/// `9` or `9x9`.
pub(crate) fn size(text: &str) -> Option<Shape> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Shape::of_size(rows.parse().ok().filter(|_| rows == columns)?)
}

/// A box's rows and columns: `2x3`.
pub(crate) fn boxes(text: &str) -> Option<Shape> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    Shape::with_box(rows.trim().parse().ok()?, columns.trim().parse().ok()?)
}

pub(crate) fn read(bytes: &[u8], settled: ReadOptions) -> Result<Input, Refusal> {
    read_captioned(bytes, settled, Caption::Silent)
}

/// The grid in a picture, unless the picture or the message with it shows a variant.
fn picture(bytes: &[u8], options: parse::Options, caption: Caption) -> Result<Input, ScanError> {
    let classic = options.classic || caption == Caption::Classic;
    let scan = scan::read(bytes, &parse::Options { classic, ..options });
    // A variant may have no digits to read, and has several solutions without its rule.
    let is_unread = matches!(scan, Err(ScanError::NoGrid)) && !options.unprompted;
    let is_open = || scan.as_ref().is_ok_and(scan::Scan::leaves_several_solutions);
    match caption {
        _ if classic => {}
        Caption::Announces(named) if scan.is_ok() || is_unread => {
            return Err(ScanError::Variant(named.name()));
        }
        Caption::Mentions(named) if is_unread || is_open() => {
            return Err(ScanError::Variant(named.name()));
        }
        _ => {}
    }
    let scan = scan?;
    // No classic 9x9 has fewer than 17 clues, and some rules leave no mark on the board.
    let grid = scan.position.grid();
    let is_sparse = !classic && grid.shape() == Shape::CLASSIC && grid.clue_count() < 17;
    let notes = [(is_sparse, Note::ClassicOnly), (scan.has_unread_marks, Note::MarksUnread)];
    let notes = notes.into_iter().filter_map(|(applies, note)| applies.then_some(note)).collect();
    let (doubtful, doubtful_marks) = (Some(scan.doubtful), scan.doubtful_marks);
    Ok(Input { notes, doubtful, doubtful_marks, ..scan.position.into() })
}

/// Reads a file that came with a message.
pub(super) fn read_captioned(
    bytes: &[u8],
    settled: ReadOptions,
    caption: Caption,
) -> Result<Input, Refusal> {
    if settled.size.zip(settled.boxes).is_some_and(|(size, boxes)| size.size() != boxes.size()) {
        return Err(Refusal::BoxMisfit);
    }
    let options = parse::Options {
        shape: settled.boxes.or(settled.size),
        alphabet: settled.alphabet,
        unprompted: settled.unprompted,
        classic: settled.classic,
    };
    if scan::is_picture(bytes) {
        return picture(bytes, options, caption).map_err(Refusal::Unscannable);
    }
    match (parse::read(bytes, &options), settled.number) {
        (Ok(reading), None | Some(1)) => {
            Ok(Input { notes: reading.notes, ..reading.position.into() })
        }
        (Err(error), number) if number.is_none() || error.choices().is_empty() => {
            Err(Refusal::Unreadable(error))
        }
        (_, number) => {
            let all = parse::read_whole(bytes, &options).map_err(Refusal::Unreadable)?;
            let chosen = number.and_then(|number| all.get(number.checked_sub(1)?));
            let reading = chosen.ok_or(Refusal::NoSuchPuzzle { count: all.len() })?.clone();
            Ok(Input { notes: reading.notes, ..reading.position.into() })
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render;
    use crate::sudoku::Grid;

    #[test]
    fn the_message_with_a_picture_may_name_a_variant() {
        let whole =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        let open = format!("{}{}", &whole[..54], ".".repeat(27));
        let [whole, open] =
            [whole, &open].map(|line| render::png(&line.parse::<Grid>().unwrap().into()));
        for (picture, message, classic, variant) in [
            (&whole, "Thermo sudoku, any ideas?", false, Some("thermo")),
            (&whole, "Thermo sudoku, any ideas?", true, None),
            (&whole, "this one is a killer", false, None),
            (&open, "stuck on this killer", false, Some("killer")),
            (&open, "a killer, but it is classic", false, None),
            (&open, "not a classic, a killer", false, Some("killer")),
        ] {
            let options = ReadOptions { classic, ..ReadOptions::default() };
            let declined = match read_captioned(picture, options, Caption::of(message)) {
                Ok(_) => None,
                Err(Refusal::Unscannable(ScanError::Variant(name))) => Some(name),
                Err(other) => panic!("{other:?}"),
            };
            assert_eq!(declined, variant, "{message}");
        }
    }
}
