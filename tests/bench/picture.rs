//! Times drawing and encoding boards, beside `image` only encoding the same pixels as RGB.
//!
//! `cargo bench --bench picture -- [FOLDER]` also saves one picture of each kind in FOLDER.

mod spread;

use std::error::Error;
use std::io::Cursor;
use std::path::PathBuf;

use cpu_time::ThreadTime;
use sudoku_bot::{Budget, Grid, Position, Rng, Shape, backtrack, render};

const BOARDS: usize = 100;

type Draw = fn(&Grid, &Grid) -> Vec<u8>;

fn puzzle(givens: &Grid, _: &Grid) -> Vec<u8> {
    render::png(&Position::from(givens.clone()))
}

fn solved(givens: &Grid, solution: &Grid) -> Vec<u8> {
    render::solved_png(&Position::from(givens.clone()), solution)
}

/// A full grid in which every fifth cell is wrong.
fn clashing(_: &Grid, solution: &Grid) -> Vec<u8> {
    let mut grid = solution.clone();
    for (cell, value) in solution.filled().step_by(5) {
        grid.set(cell, value % solution.shape().size() as u8 + 1);
    }
    render::png(&Position::from(grid))
}

/// Random full grids, each with about half of its cells as givens.
fn boards(shape: Shape) -> Result<Vec<(Grid, Grid)>, &'static str> {
    let mut rng = Rng::from_seed(1);
    let board = |_| {
        let solution = backtrack::fill(shape, &mut rng, &mut Budget::default());
        let solution = solution.ok_or("no full grid was found")?;
        let mut givens = solution.clone();
        shape.cells().filter(|_| rng.below(2) == 0).for_each(|cell| givens.set(cell, 0));
        Ok((givens, solution))
    };
    (0..BOARDS).map(board).collect()
}

/// The result, and the milliseconds of CPU that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    (work(), start.elapsed().as_secs_f64() * 1e3)
}

/// The median and the largest.
fn spread(figures: Vec<f64>) -> String {
    let [median, _, most] = spread::spread(figures);
    format!("{median:6.2} {most:6.2}")
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = std::env::args().skip(1).find(|word| !word.starts_with("--")).map(PathBuf::from);
    let (_, first) = timed(|| render::png(&Position::from(Grid::empty(Shape::HEX))));
    println!("first picture, an empty 16x16: {first:.2} ms");
    println!("median and largest of {BOARDS} boards");
    println!("{:16} {:>13}  {:>13}  {:>13}  {:>13}", "", "ms", "kB", "RGB ms", "RGB kB");
    for shape in Shape::all().filter(|shape| [9, 16, 25].contains(&shape.size())) {
        let boards = boards(shape)?;
        let kinds: [(_, Draw); 3] =
            [("puzzle", puzzle), ("solved", solved), ("clashing", clashing)];
        for (kind, draw) in kinds {
            let name = format!("{0}x{0}-{kind}", shape.size());
            let mut columns: [Vec<f64>; 4] = Default::default();
            for (givens, solution) in &boards {
                let (png, time) = timed(|| draw(givens, solution));
                let pixels = image::load_from_memory(&png)?.into_rgb8();
                let mut rgb = Cursor::new(Vec::new());
                let (written, rgb_time) =
                    timed(|| pixels.write_to(&mut rgb, image::ImageFormat::Png));
                written?;
                let kilobytes = |file: &[u8]| file.len() as f64 / 1e3;
                let figures = [time, kilobytes(&png), rgb_time, kilobytes(rgb.get_ref())];
                columns.iter_mut().zip(figures).for_each(|(column, figure)| column.push(figure));
            }
            println!("{name:16} {}", columns.map(spread).join("  "));
            if let Some(folder) = &folder {
                std::fs::create_dir_all(folder)?;
                std::fs::write(folder.join(name + ".png"), draw(&boards[0].0, &boards[0].1))?;
            }
        }
    }
    Ok(())
}
