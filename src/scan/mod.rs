//! Reading a grid from a screenshot or a photo.

// `decode` gives a grey picture. `locate` finds `blobs` in it, takes `seeds` from them, grows each
// along its `lines` into a `lattice` and makes a board `regular`. `reading` cuts it into `tile`s for
// a `network`, with a `second_look` at some, and `script` and `sizes` turn each `prediction` into a
// value. In `finishing`, `rules` settles doubts, `entries` and `shading` find the givens, and `marks`
// reads a finer `patch` of each blank with another network. `variant` looks for the markings of extra
// rules.
mod blobs;
mod decode;
mod entries;
mod error;
mod finishing;
mod format;
mod geometry;
mod lattice;
mod lines;
mod locate;
mod marks;
mod network;
mod patch;
mod prediction;
mod pyramid;
mod reading;
mod regular;
mod rules;
mod script;
mod second_look;
mod seeds;
mod shading;
mod sizes;
mod surface;
#[cfg(test)]
mod tests;
mod tile;
mod variant;

pub use decode::MAX_BYTES;
pub use error::ScanError;

use crate::sudoku::backtrack::{self, Verdict};
use crate::sudoku::{Budget, Cell, Position, parse};
use lattice::FoundGrid;
use pyramid::Pyramid;
use reading::Reading;
use variant::Symbols;

/// The cells that the network may see for one picture, which bounds its time.
const MOST_CELLS: usize = 2200;
/// The boards that could not be read, and are looked at for a variant's markings.
const MOST_UNREAD: usize = 3;

/// A grid as it was read from a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scan {
    /// The board, with its pencil marks. Entries are told from givens where their ink or their
    /// cells' shading differs.
    pub position: Position,
    /// The cells that may have been misread, in reading order, with those that the rules settled.
    pub doubtful: Vec<Cell>,
    /// The blanks whose pencil marks may have been misread. None of them rules out its solution.
    pub doubtful_marks: Vec<Cell>,
    /// Whether blanks have pencil marks that the position lacks: handwritten or illegible ones.
    pub has_unread_marks: bool,
}

impl Scan {
    /// Whether a short search finds two solutions, as it does for a variant without its rule.
    pub(crate) fn leaves_several_solutions(&self) -> bool {
        let verdict = backtrack::solve(&self.position.grid, &mut Budget::new(rules::NODES));
        matches!(verdict, Verdict::Many(..))
    }
}

/// Whether these bytes begin a picture, even in a format that [`read`] refuses, such as HEIC.
pub fn is_picture(bytes: &[u8]) -> bool {
    format::Format::of(bytes).is_some()
}

/// Reads the sudoku in a PNG, JPEG, WebP, GIF or BMP picture, in bounded time and memory. Of
/// several, it reads the largest. A variant is refused, unless the options say that it is classic.
///
/// ```
/// use sudoku_bot::{Grid, Position, parse::Options, render, scan};
///
/// let grid: Grid = "1.....2..3.....4".parse()?;
/// let picture = render::png(&Position::from(grid.clone()));
/// assert_eq!(scan::read(&picture, &Options::default())?.position.grid(), &grid);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn read(bytes: &[u8], options: &parse::Options) -> Result<Scan, ScanError> {
    let picture = decode::decode(bytes)?;
    let pyramid = Pyramid::new(picture.grey).ok_or(ScanError::NoGrid)?;
    let chroma: Vec<_> = picture.chroma.into_iter().filter_map(Pyramid::new).collect();
    let (reading, unread) = best_reading(&pyramid, &chroma, options);
    let read = reading.map(|reading| reading.finish(&pyramid, &chroma));
    let mut suspects = Vec::new();
    match &read {
        _ if options.classic => {}
        None => suspects.extend(unread.iter().map(|board| (board, Symbols::Unread))),
        Some((scan, board)) => {
            suspects.extend(Symbols::of(&scan.position).map(|symbols| (board, symbols)));
            // A corner of a board with few digits can pass for a small one.
            let is_larger = |other: &&FoundGrid| other.shape.size() > board.shape.size();
            let larger = unread.iter().filter(is_larger).filter(|_| board.shape.size() < 9);
            suspects.extend(larger.map(|board| (board, Symbols::Unread)));
        }
    }
    let seen = |(board, symbols)| variant::seen(&pyramid, &chroma, board, symbols);
    match suspects.into_iter().find_map(seen) {
        Some(variant) => Err(ScanError::Variant(variant.name())),
        None => read.map(|(scan, _)| scan).ok_or(ScanError::NoGrid),
    }
}

/// The best reading, and the likeliest of the boards that gave none.
fn best_reading(
    pyramid: &Pyramid,
    chroma: &[Pyramid],
    options: &parse::Options,
) -> (Option<Reading>, Vec<FoundGrid>) {
    let (mut work_left, mut unread) = (MOST_CELLS, Vec::new());
    let (mut best, mut score, mut is_enough) = (None, 0.0, false);
    for mut boards in locate::Search::new(pyramid, options.shape) {
        boards.sort_by(|a, b| b.prior_score().total_cmp(&a.prior_score()));
        for mut board in boards {
            let prior = board.prior_score();
            if prior <= 1.02 * score || work_left < board.shape.cell_count() / 4 {
                continue;
            }
            board.straighten(pyramid);
            let Some(reading) = Reading::new(pyramid, chroma, &board, options, &mut work_left)
            else {
                unread.push(board);
                continue;
            };
            if prior * (1.0 - reading.penalty) > score {
                score = prior * (1.0 - reading.penalty);
                let large = board.mesh.outline().area() > 0.15 * pyramid.outline().area();
                is_enough = large && board.shape.size() >= 9 && reading.is_clean();
                best = Some(reading);
            }
        }
        if is_enough {
            break;
        }
    }
    unread.sort_by(|a, b| b.prior_score().total_cmp(&a.prior_score()));
    unread.truncate(MOST_UNREAD);
    (best, unread)
}
