//! Cuts training cells with the product's own code, so that training and use match.
//!
//! Usage: cut cells|marks. Reads lines of a picture, the corners of its cells and their labels (see
//! sheets.py and marked.py), and writes the records that fit.py reads. A picture without corners is
//! located, and cut several times.
// The product's modules hold more than cutting needs.
#![allow(dead_code)]

#[path = "../../src/sudoku"]
mod sudoku {
    mod cell;
    mod shape;
    pub use cell::{Cell, House};
    pub use shape::Shape;
}

#[path = "../../src/scan/blobs.rs"]
mod blobs;
#[path = "../../src/scan/decode.rs"]
mod decode;
#[path = "../../src/scan/error.rs"]
mod error;
#[path = "../../src/scan/format.rs"]
mod format;
#[path = "../../src/scan/geometry.rs"]
mod geometry;
#[path = "../../src/scan/lattice.rs"]
mod lattice;
#[path = "../../src/scan/lines.rs"]
mod lines;
#[path = "../../src/scan/locate.rs"]
mod locate;
#[path = "../../src/scan/patch.rs"]
mod patch;
#[path = "../../src/scan/pyramid.rs"]
mod pyramid;
#[path = "../../src/scan/regular.rs"]
mod regular;
#[path = "../../src/scan/seeds.rs"]
mod seeds;
#[path = "../../src/scan/surface.rs"]
mod surface;
#[path = "../../src/scan/tile.rs"]
mod tile;

use std::error::Error;
use std::io::{self, BufWriter, Write};

use error::ScanError;
use geometry::{Mesh, Point};
use pyramid::Pyramid;

const PIXEL_SCALE: f32 = 80.0;

fn main() -> Result<(), Box<dyn Error>> {
    let for_marks = std::env::args().nth(1).is_some_and(|kind| kind == "marks");
    let copies = if for_marks { 1 } else { 6 };
    let mut out = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lines() {
        let line = line?;
        let [path, corners, labels] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(format!("not three fields: {line}").into());
        };
        let numbers = |text: &str| -> Result<Vec<f32>, _> {
            text.split_terminator([' ', ',']).map(str::parse).collect()
        };
        let labels = labels.split(' ').map(numbers).collect::<Result<Vec<_>, _>>()?;
        let (corners, size) = (numbers(corners)?, labels.len().isqrt());
        let grey = decode::decode(&std::fs::read(path)?)?.grey;
        let pyramid = Pyramid::new(grey).ok_or(ScanError::NoGrid)?;
        let meshes = if !corners.is_empty() {
            let corner = |at: usize| Point::new(corners[2 * at], corners[2 * at + 1]);
            vec![Mesh::new(size, size, |x, y| corner(y * (size + 1) + x))]
        } else if let Some(mesh) = locate(&pyramid, &labels) {
            (0..copies).map(|copy| shaken(&mesh, copy)).collect()
        } else {
            eprintln!("{path}: no board that matches its labels");
            continue;
        };
        for mesh in meshes {
            // The product does not show a network a cell with nothing in it.
            let cells: Vec<_> = if for_marks {
                mesh.cells().map(|cell| patch::cut(&pyramid, &cell)).collect()
            } else {
                let tiles = tile::cut(&pyramid, &[], &mesh).into_iter();
                tiles.map(|tile| tile.is_inked().then(|| tile.pixels.to_vec())).collect()
            };
            for (pixels, label) in cells.into_iter().zip(&labels) {
                let Some(pixels) = pixels else { continue };
                let bytes = pixels.iter().map(|pixel| (pixel * PIXEL_SCALE).round() as i8 as u8);
                let record = label.iter().flat_map(|number| number.to_le_bytes()).chain(bytes);
                out.write_all(&record.collect::<Vec<_>>())?;
            }
        }
    }
    Ok(out.flush()?)
}

/// The likeliest upright board whose ink is in the cells that the labels fill.
fn locate(pyramid: &Pyramid, labels: &[Vec<f32>]) -> Option<Mesh> {
    let shape = sudoku::Shape::of_size(labels.len().isqrt())?;
    let mut boards: Vec<_> = locate::Search::new(pyramid, Some(shape)).flatten().collect();
    boards.sort_by(|a, b| b.prior_score().total_cmp(&a.prior_score()));
    boards.into_iter().find_map(|mut board| {
        board.straighten(pyramid);
        let tiles = tile::cut(pyramid, &[], &board.mesh);
        let cells = tiles.iter().zip(labels);
        let (filled, blank): (Vec<_>, Vec<_>) = cells.partition(|(_, label)| label[0] > 0.0);
        let contrast = |cells: Vec<(&tile::Tile, _)>, share| {
            pyramid::quantile(cells.iter().map(|(tile, _)| tile.contrast.abs()), share)
        };
        // Half of the blanks may hold candidates.
        (contrast(filled, 0.15) > contrast(blank, 0.4)).then_some(board.mesh)
    })
}

fn shaken(mesh: &Mesh, copy: usize) -> Mesh {
    Mesh::new(mesh.columns, mesh.rows, |x, y| {
        let angle = (x * 7 + y * 13 + copy * 29).pow(2) as f32;
        let shift = Point::new(angle.cos(), angle.sin()) * (0.018 * copy as f32);
        mesh.at(Point::new(x as f32, y as f32) + shift)
    })
}
