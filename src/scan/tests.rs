use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, imageops};

use super::*;
use crate::render::{Scene, Theme, Tone, Zoom};
use crate::sudoku::parse::Options;
use crate::sudoku::{Alphabet, Grid, House, Rng, Shape};

/// A full grid with about this share of its cells left in.
pub(super) fn puzzle(shape: Shape, percent: usize, rng: &mut Rng) -> Grid {
    let (names, size) = (rng.permutation(shape.size()), shape.size());
    let value = |cell: Cell| {
        let start = cell.row() * shape.box_columns() + cell.row() / shape.box_rows();
        if rng.below(100) < percent { names[(start + cell.column()) % size] as u8 + 1 } else { 0 }
    };
    Grid::from_values(shape, shape.cells().map(value).collect()).unwrap()
}

pub(super) fn classic() -> Position {
    let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    line.parse::<Grid>().unwrap().into()
}

pub(super) fn drawn(scene: &Scene) -> RgbImage {
    image::load_from_memory(&scene.png()).unwrap().into_rgb8()
}

pub(super) fn jpeg(image: &RgbImage, quality: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(image).unwrap();
    bytes
}

fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// The scene with about this many pixels to a cell, as a poor JPEG.
pub(super) fn shrunk(scene: &Scene, cell: u32) -> Vec<u8> {
    let image = DynamicImage::from(drawn(scene));
    let width = cell * (scene.position.shape().size() as u32 + 1);
    jpeg(&image.resize(width, 4 * width, imageops::Triangle).into_rgb8(), 55)
}

pub(super) fn scan(bytes: &[u8]) -> Result<Scan, ScanError> {
    read(bytes, &Options::default())
}

/// The position, read with no doubt.
pub(super) fn sure(position: &Position) -> Scan {
    let (doubtful, doubtful_marks) = (Vec::new(), Vec::new());
    Scan { position: position.clone(), doubtful, doubtful_marks, has_unread_marks: false }
}

#[track_caller]
fn assert_reads(bytes: &[u8], position: &Position) {
    let read = scan(bytes).map(|scan| scan.position.grid);
    assert_eq!(read.as_ref(), Ok(position.grid()));
}

#[test]
fn our_boards_are_read_at_every_size_also_shrunk_and_compressed() {
    let mut rng = Rng::from_seed(1);
    let turned = Shape::all().map(Shape::transposed).filter(|shape| shape.size() == 6);
    for (at, shape) in Shape::all().chain(turned).enumerate() {
        let mut scene = Scene::new(puzzle(shape, 48 - shape.size(), &mut rng).into());
        scene.theme = [Theme::Light, Theme::Dark][at % 2];
        if shape == Shape::CLASSIC {
            assert_reads(&scene.png(), &scene.position);
        }
        assert_reads(&shrunk(&scene, 22), &scene.position);
    }
}

#[test]
fn marks_on_our_boards_are_not_taken_for_symbols() {
    let mut rng = Rng::from_seed(2);
    for (shape, theme) in [(Shape::CLASSIC, Theme::Dark), (Shape::HEX, Theme::Light)] {
        let mut position = Position::from(puzzle(shape, 60, &mut rng));
        position.marks = Some(position.grid.candidates());
        let blanks: Vec<_> = position.grid.blanks().collect();
        let mut scene = Scene::new(position).with_cells(shape.cells().step_by(13), Tone::Wrong);
        scene.theme = theme;
        scene.title = Some("Daily puzzle 128".to_owned());
        scene.houses.push((House::Row(2), Tone::Focus));
        scene.shaded = blanks[..5].to_vec();
        scene.highlight = Some(3);
        scene.zoom = Some(Zoom::Box(4));
        assert_reads(&shrunk(&scene, 30), &scene.position);
    }
}

#[test]
fn a_contest_s_title_and_numbered_cells_are_not_taken_for_symbols() {
    let mut rng = Rng::from_seed(8);
    for (shape, theme) in [Shape::CLASSIC, Shape::HEX]
        .into_iter()
        .flat_map(|shape| [(shape, Theme::Light), (shape, Theme::Dark)])
    {
        let position = Position::from(puzzle(shape, 45, &mut rng));
        let shaded = position.grid().blanks().step_by(5).take(7).collect();
        let title = Some("Daily 16x16 · 2027-01-04 · easy".into());
        let scene = Scene { shaded, title, theme, ..Scene::new(position.clone()) };
        assert_eq!(scan(&scene.png()), Ok(sure(&position)));
        assert_reads(&shrunk(&scene, 34), &position);
    }
}

/// A 9x9 with cells of 40 pixels, whose markings `ink` draws from a place counted in cells.
fn marked(regions: impl Fn(u32, u32) -> u32, ink: impl Fn(f32, f32) -> Option<u8>) -> Vec<u8> {
    let region = |x: u32, y: u32| {
        ((40..400).contains(&x) && (40..400).contains(&y)).then(|| regions(x / 40 - 1, y / 40 - 1))
    };
    let grey = |x: u32, y: u32| {
        let around = [(0, 0), (0, 3), (3, 0), (3, 3)]
            .map(|(u, v)| region((x + u).max(1) - 1, (y + v).max(1) - 1));
        match region(x, y) {
            _ if around.iter().any(|&own| own != around[0]) => 0,
            Some(_) if x.is_multiple_of(40) || y.is_multiple_of(40) => 110,
            Some(_) => ink((x - 40) as f32 / 40.0, (y - 40) as f32 / 40.0).unwrap_or(255),
            None => 255,
        }
    };
    encoded(RgbImage::from_fn(440, 440, |x, y| Rgb([grey(x, y); 3])), ImageFormat::Png)
}

#[test]
fn a_variant_is_declined_by_its_markings() {
    let boxes = |x, y| y / 3 * 3 + x / 3;
    let stairs = |x: u32, y: u32| y / 3 * 3 + ((x + y % 3).clamp(1, 9) - 1) / 3;
    let cages = |x: f32, y: f32| {
        let is_near = |place: f32, side: f32| {
            ((place % side - side / 2.0).abs() - (side / 2.0 - 0.11)).abs() < 0.02
        };
        ((is_near(x, 3.0) || is_near(y, 1.0)) && ((x + y) * 6.0).fract() < 0.6).then_some(40)
    };
    let lines =
        |x: f32, y: f32| ((y % 4.0 - 0.5).abs() < 0.12 && (1.5..6.5).contains(&x)).then_some(190);
    for (picture, name) in [
        (marked(boxes, cages), "killer"),
        (marked(stairs, |_, _| None), "jigsaw"),
        (marked(boxes, |x, y| ((x - y).abs() < 0.04).then_some(120)), "diagonal"),
        (marked(boxes, lines), "other"),
    ] {
        assert_eq!(scan(&picture), Err(ScanError::Variant(name)));
        let insisting = Options { classic: true, ..Options::default() };
        assert_eq!(read(&picture, &insisting), Err(ScanError::NoGrid));
    }
    assert_eq!(scan(&marked(boxes, |_, _| None)), Err(ScanError::NoGrid));
}

#[test]
fn shading_makes_a_variant_only_of_a_board_that_needs_another_rule() {
    let diagonals =
        Shape::CLASSIC.cells().filter(|c| c.row() == c.column() || c.row() + c.column() == 8);
    let shaded =
        |position| shrunk(&Scene::new(position).with_cells(diagonals.clone(), Tone::Focus), 40);
    assert_reads(&shaded(classic()), &classic());
    let open = Position::from(puzzle(Shape::CLASSIC, 25, &mut Rng::from_seed(6)));
    let picture = shaded(open.clone());
    assert_eq!(scan(&picture), Err(ScanError::Variant("diagonal")));
    let insisting = Options { classic: true, ..Options::default() };
    assert_eq!(read(&picture, &insisting).unwrap().position.grid, open.grid);
}

#[test]
fn the_alphabet_is_worked_out() {
    let grid = puzzle(Shape::HEX, 25, &mut Rng::from_seed(3));
    for alphabet in [Alphabet::Digits, Alphabet::Letters, Alphabet::Numbers] {
        let position = Position { alphabet, ..grid.clone().into() };
        assert_eq!(scan(&shrunk(&Scene::new(position.clone()), 26)).unwrap().position, position);
    }
}

#[test]
fn entries_are_told_from_givens_and_a_mistake_is_kept() {
    let mut position = classic();
    for (cell, value) in [(Cell::new(0, 2), 4), (Cell::new(4, 4), 5), (Cell::new(8, 0), 8)] {
        position.grid.set(cell, value);
    }
    assert!(!position.grid.clashes().is_empty());
    for theme in [Theme::Light, Theme::Dark] {
        let scene = Scene { theme, ..Scene::new(position.clone()) };
        assert_eq!(scan(&shrunk(&scene, 40)), Ok(sure(&position)));
    }
}

#[test]
fn small_type_italics_and_entries_that_differ_only_in_shading_are_read() {
    let (grid, givens) = include_str!("../../tests/data/scan/shaded.txt").split_once('\n').unwrap();
    let [grid, givens] = [grid, givens].map(|line| line.trim().parse::<Grid>().unwrap());
    let read = scan(include_bytes!("../../tests/data/scan/shaded.png")).unwrap().position;
    assert_eq!((read.grid, read.givens), (grid, givens));
}

#[test]
fn handwritten_entries_are_read_and_handwritten_candidates_are_left_blank() {
    let (grid, givens) = include_str!("../../tests/data/scan/pen.txt").split_once('\n').unwrap();
    let [grid, givens] = [grid, givens].map(|line| line.trim().parse::<Grid>().unwrap());
    let read = scan(include_bytes!("../../tests/data/scan/pen.jpg")).unwrap();
    assert_eq!((&read.position.grid, &read.position.marks), (&grid, &None));
    assert!(read.has_unread_marks);
    // A neat digit in a thick pen may count as a given.
    let told = &read.position.givens;
    assert!(
        told.extends(&givens) && 2 * told.clue_count() < givens.clue_count() + grid.clue_count()
    );
}

#[test]
fn every_rotation_and_format_is_read() {
    let position = classic();
    let upright = image::load_from_memory(&shrunk(&Scene::new(position.clone()), 30)).unwrap();
    assert_reads(&encoded(upright.rotate90(), ImageFormat::WebP), &position);
    assert_reads(&encoded(upright.rotate180().into_luma16(), ImageFormat::Png), &position);
    assert_reads(&encoded(upright.rotate270().into_luma8(), ImageFormat::Jpeg), &position);
    assert_reads(&encoded(upright.to_rgba8(), ImageFormat::Gif), &position);
    assert_reads(&encoded(upright.to_rgb8(), ImageFormat::Bmp), &position);
    assert_reads(&encoded(upright.to_luma8(), ImageFormat::Bmp), &position);
}

#[test]
fn a_slanted_curled_and_shaded_page_is_straightened() {
    let position = classic();
    let page = drawn(&Scene::new(position.clone()));
    let photo = RgbImage::from_fn(540, 540, |x, y| {
        let (x, y) = (x as f32 / 300.0 - 0.9, y as f32 / 300.0 - 1.0);
        let depth = 1.0 - 0.3 * y;
        let u = (0.95 * x + 0.3 * y) / depth + 0.5;
        let v = (0.95 * y - 0.3 * x) / depth + 0.5 + 0.02 * (5.0 * u).sin();
        let seen = imageops::sample_bilinear(&page, u, v).unwrap_or(Rgb([90, 60, 40]));
        Rgb(seen.0.map(|channel| (f32::from(channel) * (0.65 + 0.35 * x)) as u8))
    });
    assert_reads(&jpeg(&photo, 70), &position);
}

#[test]
fn a_smudged_cell_is_doubtful() {
    let mut position = classic();
    let five = drawn(&Scene::new(position.clone()));
    position.grid.set(Cell::new(0, 0), 2);
    position.givens = position.grid.clone();
    let mut both = drawn(&Scene::new(position));
    both.iter_mut().zip(five.iter()).for_each(|(two, five)| *two = two.midpoint(*five));
    assert_eq!(scan(&jpeg(&both, 80)).unwrap().doubtful, [Cell::new(0, 0)]);
}

#[test]
fn a_grid_of_digits_that_is_no_sudoku_is_not_read() {
    let picture = include_bytes!("../../tests/data/scan/spreadsheet.png");
    let options = Options { shape: Some(Shape::CLASSIC), ..Options::default() };
    assert_eq!(read(picture, &options), Err(ScanError::NoGrid));
}

#[test]
fn a_board_of_tiles_from_another_renderer_is_read() {
    let grid: Grid = include_str!("../../tests/data/scan/tiles.txt").trim().parse().unwrap();
    assert_reads(include_bytes!("../../tests/data/scan/tiles.jpg"), &grid.into());
}

#[test]
fn a_size_that_was_asked_for_is_the_only_one_looked_for() {
    let picture = shrunk(&Scene::new(classic()), 30);
    let sized = |shape| read(&picture, &Options { shape: Some(shape), ..Options::default() });
    assert_eq!(sized(Shape::CLASSIC).unwrap().position, classic());
    assert_eq!(sized(Shape::HEX), Err(ScanError::NoGrid));
}

#[test]
fn plain_and_noisy_pictures_hold_no_grid() {
    let mut rng = Rng::from_seed(4);
    let noise = RgbImage::from_fn(300, 200, |_, _| Rgb([rng.below(256) as u8; 3]));
    let squares = RgbImage::from_fn(270, 270, |x, y| Rgb([((x / 30 + y / 30) % 2 * 255) as u8; 3]));
    let sizes = [(1, 1), (5000, 1), (32, 3000), (33, 33)].map(|(w, h)| RgbImage::new(w, h));
    for picture in [noise, squares].into_iter().chain(sizes) {
        assert_eq!(scan(&encoded(picture, ImageFormat::Png)), Err(ScanError::NoGrid));
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let picture = image::load_from_memory(&shrunk(&Scene::new(classic()), 12)).unwrap();
    for format in
        [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp]
    {
        let bytes = encoded(picture.clone(), format);
        for length in [18, 40, bytes.len() / 2, bytes.len() * 9 / 10] {
            assert_eq!(scan(&bytes[..length]), Err(ScanError::Truncated), "{format:?} {length}");
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_read_but_never_panics() {
    let mut rng = Rng::from_seed(5);
    let picture = RgbImage::from_fn(40, 40, |x, y| Rgb([(x * y) as u8, x as u8, 0]));
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP] {
        let sound = encoded(picture.clone(), format);
        let damage = |_| {
            let mut bytes = sound.clone();
            bytes[12 + rng.below(sound.len() - 12)] ^= 1 << rng.below(8);
            scan(&bytes).unwrap_err()
        };
        assert!(
            (0..30).map(damage).collect::<Vec<_>>().contains(&ScanError::Damaged),
            "{format:?}"
        );
    }
}

#[test]
fn an_oversized_picture_is_refused_before_it_is_decoded() {
    let mut bytes = Vec::new();
    png::Encoder::new(&mut bytes, 30_000, 30_000).write_header().unwrap();
    assert_eq!(scan(&bytes), Err(ScanError::TooManyPixels { width: 30_000, height: 30_000 }));

    // A progressive JPEG is held whole, so its limit is lower.
    let mut bytes = jpeg(&RgbImage::new(8, 8), 50);
    let frame = bytes.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    bytes[frame + 1] = 0xc2;
    bytes[frame + 5..frame + 9].copy_from_slice(&[20, 0, 20, 0]);
    assert_eq!(scan(&bytes), Err(ScanError::TooManyPixels { width: 5120, height: 5120 }));

    let small = encoded(RgbImage::new(8, 8), ImageFormat::Gif);
    let (mut screen, mut frame) = (small.clone(), small.clone());
    screen[6..10].copy_from_slice(&[0, 20, 0, 20]);
    assert_eq!(scan(&screen), Err(ScanError::TooManyPixels { width: 5120, height: 5120 }));
    let at = small.windows(9).position(|own| own == b",\0\0\0\0\x08\0\x08\0").unwrap();
    frame[at + 5..at + 9].fill(0xff);
    assert_eq!(scan(&frame), Err(ScanError::Damaged));

    let mut bytes = encoded(RgbImage::new(8, 8), ImageFormat::Bmp);
    bytes[18..26].copy_from_slice(&[0, 20, 0, 0, 0, 20, 0, 0]);
    assert_eq!(scan(&bytes), Err(ScanError::TooManyPixels { width: 5120, height: 5120 }));

    bytes.resize(MAX_BYTES + 1, 0);
    assert_eq!(scan(&bytes), Err(ScanError::TooManyBytes));
}

#[test]
fn other_formats_are_pictures_but_refused_by_name() {
    for (bytes, name) in [(&b"II*\0\x08\0\0\0"[..], "TIFF"), (b"\0\0\0\x18ftypheic", "HEIC")] {
        assert!(is_picture(bytes));
        assert_eq!(scan(bytes), Err(ScanError::Unsupported(Some(name))));
    }
    for text in ["", "BM..3.1.", "53..7....6..195"] {
        assert!(!is_picture(text.as_bytes()));
        assert_eq!(scan(text.as_bytes()), Err(ScanError::Unsupported(None)));
    }
}
