//! Accuracy and time of reading pictures: `cargo bench --bench scan -- [--unprompted] FOLDER...`
//!
//! Beside each picture is a `.txt` with the grid's one-line form, and perhaps the givens on a second
//! line, or a `.variant` if it must be declined as one. A picture with neither must be found to hold
//! no grid. A `.marks` has each cell's pencil marks, with commas between the cells. With no folder,
//! it measures our own boards, as drawn and as poor JPEGs, and one as a grainy 12-megapixel photo.

mod spread;

use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::path::Path;

use cpu_time::ProcessTime;
use image::codecs::jpeg::JpegEncoder;
use image::{RgbImage, imageops};
use serde_json::json;
use sudoku_bot::parse::{self, Options};
use sudoku_bot::scan::{self, Scan, ScanError};
use sudoku_bot::{Alphabet, Budget, Digits, Grid, Position, Rng, Shape, backtrack, render};

/// What a picture shows.
#[derive(Default)]
struct Truth {
    /// The grid, then perhaps its givens.
    grids: Vec<Grid>,
    marks: Option<Vec<Digits>>,
}

impl Truth {
    fn beside(picture: &Path) -> Result<Self, Box<dyn Error>> {
        let text = |extension| fs::read_to_string(picture.with_extension(extension)).ok();
        let labels = text("txt").unwrap_or_default();
        let read = |line: &str| parse::read(line.as_bytes(), &Options::default());
        let positions: Vec<_> = labels.lines().map(read).collect::<Result<_, _>>()?;
        let marks = text("marks").zip(positions.first()).map(|(text, first)| {
            let (shape, alphabet) = (first.position.grid().shape(), first.position.alphabet());
            let own = |cell: &str| {
                (1..=shape.size() as u8).filter(|&v| cell.contains(alphabet.symbol(v))).collect()
            };
            text.trim().split(',').map(own).collect()
        });
        let grids = positions.iter().map(|reading| reading.position.grid().clone()).collect();
        Ok(Self { grids, marks })
    }
}

#[derive(Default)]
struct Tally {
    right: usize,
    missed: usize,
    doubtful: usize,
    /// Pictures that are wrong with no cell marked as doubtful.
    silently_wrong: usize,
    wrong_cells: usize,
    wrong_and_sure: usize,
    with_entries: usize,
    givens_right: usize,
    marks: MarkTally,
    milliseconds: Vec<f64>,
}

#[derive(Default)]
struct MarkTally {
    /// Pictures whose marks were read, and those in which some were seen but not read.
    read: usize,
    unread: usize,
    /// Cells that have marks, or were read as having some.
    cells: usize,
    right: usize,
    doubtful: usize,
    wrong_and_sure: usize,
}

impl MarkTally {
    /// Counts one picture, and says which cells were wrong.
    fn count(&mut self, scan: &Scan, truth: Option<&[Digits]>) -> Vec<String> {
        let shape = scan.position.grid().shape();
        let read: Vec<_> = shape.cells().map(|cell| scan.position.marks(cell)).collect();
        self.read += usize::from(read.iter().any(|marks| !marks.is_empty()));
        self.unread += usize::from(scan.has_unread_marks);
        self.doubtful += scan.doubtful_marks.len();
        let mut faults = Vec::new();
        for ((cell, read), &truth) in shape.cells().zip(read).zip(truth.unwrap_or_default()) {
            self.cells += usize::from(!(read | truth).is_empty());
            self.right += usize::from(read == truth && !truth.is_empty());
            if read != truth {
                let is_doubtful = scan.doubtful_marks.contains(&cell);
                self.wrong_and_sure += usize::from(!is_doubtful && !read.is_empty());
                let symbol = |value| scan.position.alphabet().symbol(value);
                let [read, truth] = [read, truth].map(|m| m.iter().map(symbol).collect::<String>());
                faults.push(format!("{cell} ({read}){} for ({truth})", doubt(is_doubtful)));
            }
        }
        faults
    }
}

fn doubt(is_doubtful: bool) -> &'static str {
    if is_doubtful { "?" } else { "" }
}

impl Tally {
    /// Counts one picture, and says what was wrong with it.
    fn count(&mut self, read: Result<Scan, ScanError>, truth: &Truth) -> Vec<String> {
        let (scan, grid) = match (read, truth.grids.first()) {
            (Ok(scan), Some(grid))
                if scan.position.grid().values().len() == grid.values().len() =>
            {
                (scan, grid)
            }
            (Ok(scan), _) => {
                self.silently_wrong += usize::from(scan.doubtful.is_empty());
                return vec![format!("read {}", scan.position.grid())];
            }
            (Err(ScanError::NoGrid), None) => {
                self.right += 1;
                return Vec::new();
            }
            (Err(error), _) => {
                self.missed += 1;
                self.marks.cells += truth.marks.iter().flatten().filter(|m| !m.is_empty()).count();
                return vec![error.to_string()];
            }
        };
        let (read, symbols) = (scan.position.grid(), Alphabet::usual(grid.shape()));
        let wrong: Vec<_> = grid.shape().cells().filter(|&cell| read[cell] != grid[cell]).collect();
        self.doubtful += scan.doubtful.len();
        self.silently_wrong += usize::from(!wrong.is_empty() && scan.doubtful.is_empty());
        self.wrong_cells += wrong.len();
        self.wrong_and_sure += wrong.iter().filter(|cell| !scan.doubtful.contains(cell)).count();
        let fault = |&cell| {
            let [read, truth] = [read, grid].map(|grid| symbols.symbol(grid[cell]));
            format!("{cell} {read}{} for {truth}", doubt(scan.doubtful.contains(&cell)))
        };
        let mut faults: Vec<_> = wrong.iter().map(fault).collect();
        self.right += usize::from(wrong.is_empty());
        if let (true, [_, givens]) = (wrong.is_empty(), &truth.grids[..]) {
            let told = scan.position.givens().values() == givens.values();
            self.with_entries += usize::from(givens != grid);
            self.givens_right += usize::from(givens != grid && told);
            let (read, right) = (scan.position.givens().clue_count(), givens.clue_count());
            faults.extend((!told).then(|| format!("{read} givens for {right}")));
        }
        faults.extend(self.marks.count(&scan, truth.marks.as_deref()));
        faults
    }

    fn read(&mut self, name: impl Display, bytes: &[u8], truth: &Truth, options: &Options) {
        let start = ProcessTime::now();
        let read = scan::read(bytes, options);
        self.milliseconds.push(start.elapsed().as_secs_f64() * 1000.0);
        let faults = self.count(read, truth);
        if !faults.is_empty() {
            println!(
                "  {name}: {} wrong: {}",
                faults.len(),
                faults[..faults.len().min(6)].join(", ")
            );
        }
    }

    fn decline(&mut self, name: impl Display, bytes: &[u8], options: &Options) {
        let start = ProcessTime::now();
        let read = scan::read(bytes, options);
        self.milliseconds.push(start.elapsed().as_secs_f64() * 1000.0);
        match read {
            Err(ScanError::Variant(_)) => self.right += 1,
            Err(error) => println!("  {name}: {error}"),
            Ok(_) => println!("  {name}: read as classic"),
        }
    }

    fn report(self, name: impl Display) {
        let Self { right, missed, doubtful, silently_wrong, wrong_cells, wrong_and_sure, .. } =
            self;
        let (times, marks) = (&self.milliseconds, &self.marks);
        let [median, _, slowest] = spread::spread(times.iter().copied());
        let percent = |part: usize, whole: usize| 100.0 * part as f64 / whole.max(1) as f64;
        println!(
            "{name}: {right} of {} right ({:.1}%), {missed} not found, {silently_wrong} wrong with \
             no doubt; {wrong_cells} cells wrong, {wrong_and_sure} of them unmarked; {doubtful} \
             doubtful; givens told in {} of {}; median {median:.0} ms, slowest {slowest:.0} ms",
            times.len(),
            percent(right, times.len()),
            self.givens_right,
            self.with_entries,
        );
        let MarkTally { read, unread, cells, right, doubtful, wrong_and_sure } = *marks;
        if read + unread + cells == 0 {
            return;
        }
        println!(
            "{name}: marks read in {read}, seen but unread in {unread}; {right} of {cells} labelled \
             cells right ({:.1}%), {wrong_and_sure} wrong and unmarked; {doubtful} doubtful",
            percent(right, cells),
        );
    }
}

fn measure_folder(folder: &str, options: &Options) -> Result<(), Box<dyn Error>> {
    let mut paths: Vec<_> = fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    let mut tally = Tally::default();
    for path in paths.iter().filter(|path| path.is_file()) {
        let bytes = fs::read(path)?;
        if scan::is_picture(&bytes) && path.with_extension("variant").exists() {
            tally.decline(path.display(), &bytes, options);
        } else if scan::is_picture(&bytes) {
            tally.read(path.display(), &bytes, &Truth::beside(path)?, options);
        }
    }
    tally.report(folder);
    Ok(())
}

fn jpeg(image: &RgbImage, quality: u8) -> Result<Vec<u8>, Box<dyn Error>> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(image)?;
    Ok(bytes)
}

/// The grid with pencil marks in every blank: the right value, and a few others.
fn with_marks(
    grid: &Grid,
    full: &Grid,
    rng: &mut Rng,
) -> Result<(Position, Truth), Box<dyn Error>> {
    let shape = grid.shape();
    let own = |cell| -> Digits {
        let values = (1..=shape.size() as u8).filter(|_| grid[cell] == 0);
        values.filter(|&value| value == full[cell] || rng.below(4) == 0).collect()
    };
    let marks: Vec<_> = shape.cells().map(own).collect();
    let lists: Vec<Vec<_>> = marks.iter().map(|marks| marks.iter().collect()).collect();
    let text = json!({"size": shape.size(), "cells": grid.values(), "marks": lists}).to_string();
    let position = parse::read(text.as_bytes(), &Options::default())?.position;
    Ok((position, Truth { grids: vec![grid.clone()], marks: Some(marks) }))
}

fn measure_our_boards(options: &Options) -> Result<(), Box<dyn Error>> {
    const WIDTHS: [u32; 3] = [640, 480, 400];
    let mut rng = Rng::from_seed(1);
    let (mut drawn, mut photos) = (Tally::default(), Tally::default());
    let mut marked = [Tally::default(), Tally::default()];
    let mut shrunk = WIDTHS.map(|_| Tally::default());
    for (shape, percent) in Shape::all().flat_map(|shape| [40, 50, 70, 100].map(|p| (shape, p))) {
        let full = backtrack::fill(shape, &mut rng, &mut Budget::default()).ok_or("no grid")?;
        let mut grid = full.clone();
        shape.cells().filter(|_| rng.below(100) >= percent).for_each(|cell| grid.set(cell, 0));
        let name = format!("{0}x{0}, {percent}% filled", shape.size());
        let png = render::png(&Position::from(grid.clone()));
        let (image, truth) =
            (image::load_from_memory(&png)?, Truth { grids: vec![grid], marks: None });
        drawn.read(&name, &png, &truth, options);
        for (width, tally) in WIDTHS.into_iter().zip(&mut shrunk) {
            let small = image.resize(width, width, imageops::Triangle).into_rgb8();
            tally.read(format!("{name}, {width} wide"), &jpeg(&small, 50)?, &truth, options);
        }
        if percent < 100 && shape.size() <= 16 {
            let (position, truth) =
                with_marks(&truth.grids[0], &full, &mut Rng::from_seed(percent as u64))?;
            let png = render::png(&position);
            let small = image::load_from_memory(&png)?.resize(800, 800, imageops::Triangle);
            marked[0].read(format!("{name}, marked"), &png, &truth, options);
            marked[1].read(
                format!("{name}, marked, JPEG"),
                &jpeg(&small.into_rgb8(), 70)?,
                &truth,
                options,
            );
        }
        if percent == 40 && [Shape::CLASSIC, Shape::HEX].contains(&shape) {
            let mut photo = RgbImage::from_pixel(4000, 3000, [120, 90, 60].into());
            let page = image.resize(2600, 2600, imageops::Triangle).into_rgb8();
            imageops::replace(&mut photo, &page, 700, 200);
            photo.iter_mut().for_each(|value| *value = value.saturating_sub(rng.below(24) as u8));
            photos.read(&name, &jpeg(&photo, 90)?, &truth, options);
        }
    }
    drawn.report("our boards");
    for (width, tally) in WIDTHS.into_iter().zip(shrunk) {
        tally.report(format!("{width} pixels wide, JPEG quality 50"));
    }
    for (name, tally) in
        ["with marks", "with marks, 800 pixels wide, JPEG quality 70"].into_iter().zip(marked)
    {
        tally.report(name);
    }
    photos.report("12 megapixels");
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (flags, folders): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    let mut options = Options::default();
    options.unprompted = flags.iter().any(|flag| flag == "--unprompted");
    if folders.is_empty() {
        return measure_our_boards(&options);
    }
    folders.iter().try_for_each(|folder| measure_folder(folder, &options))
}
