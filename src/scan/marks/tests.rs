use image::{RgbImage, imageops};

use super::*;
use crate::render::{Scene, Theme};
use crate::scan::tests::{classic, drawn, jpeg, puzzle, scan, shrunk, sure};
use crate::sudoku::{Alphabet, Position, Rng};

fn with_candidates(position: Position) -> Position {
    Position { marks: Some(position.grid.candidates()), ..position }
}

#[test]
fn our_own_marks_are_read_at_every_legible_size() {
    let mut rng = Rng::from_seed(1);
    for (at, shape) in Shape::all().filter(|shape| shape.size() <= LARGEST).enumerate() {
        let position = with_candidates(puzzle(shape, 65, &mut rng).into());
        let theme = [Theme::Light, Theme::Dark][at % 2];
        let scene = Scene { theme, highlight: Some(2), ..Scene::new(position.clone()) };
        assert_eq!(scan(&scene.png()).unwrap().position, position, "{shape:?}");
    }
}

#[test]
fn marks_of_two_digits_are_read_by_their_places() {
    let grid = puzzle(Shape::HEX, 70, &mut Rng::from_seed(2));
    let position = with_candidates(Position { alphabet: Alphabet::Numbers, ..grid.into() });
    assert_eq!(scan(&Scene::new(position.clone()).png()).unwrap().position, position);
}

#[test]
fn a_lone_mark_in_the_middle_is_no_entry_and_a_wrong_one_stands() {
    let mut position = classic();
    let mut marks = vec![Digits::NONE; 81];
    // The third cell holds 4.
    [marks[40], marks[2]] = [Digits::only(5); 2];
    position.marks = Some(marks);
    assert_eq!(scan(&shrunk(&Scene::new(position.clone()), 70)), Ok(sure(&position)));
}

#[test]
fn marks_in_rows_and_corners_are_read() {
    let read = scan(include_bytes!("../../../tests/data/scan/rows.png")).unwrap().position;
    let written = |cell| read.marks(cell).iter().map(|value| value.to_string()).collect::<String>();
    let cells: Vec<_> = Shape::CLASSIC.cells().map(written).collect();
    assert_eq!(cells.join(","), include_str!("../../../tests/data/scan/rows.marks").trim());
}

#[test]
fn marks_that_cannot_be_read_are_noticed() {
    let large = puzzle(Shape::of_size(25).unwrap(), 60, &mut Rng::from_seed(3));
    for (position, pixels) in [(large.into(), 40), (classic(), 16)] {
        let read = scan(&shrunk(&Scene::new(with_candidates(position)), pixels)).unwrap();
        assert_eq!((read.position.marks, read.has_unread_marks), (None, true));
    }
}

#[test]
fn blurred_marks_never_rule_out_the_solution() {
    let position = with_candidates(classic());
    let solution: Grid =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
            .parse()
            .unwrap();
    for pixels in (18..36).step_by(3) {
        let read = scan(&shrunk(&Scene::new(position.clone()), pixels)).unwrap().position;
        let lacks = |&cell: &Cell| {
            !read.marks(cell).is_empty() && !read.marks(cell).contains(solution[cell])
        };
        assert_eq!(read.grid.blanks().find(lacks), None, "{pixels} pixels");
    }
}

#[test]
fn a_blot_in_the_place_of_the_right_mark_is_a_doubt() {
    let mut position = with_candidates(classic());
    let (cell, scene) = (Cell::new(0, 2), Scene::new(position.clone()));
    let whole = drawn(&scene);
    position.marks.as_mut().unwrap()[2] -= Digits::only(4);
    let mut blotted = drawn(&Scene::new(position));
    let differing = whole.enumerate_pixels().filter(|&(x, y, own)| blotted.get_pixel(x, y) != own);
    let (x, y) = differing.map(|(x, y, _)| (x, y)).max_by_key(|&(x, y)| x + y).unwrap();
    let side = whole.width() / 34;
    imageops::replace(
        &mut blotted,
        &RgbImage::new(side, side),
        (x - side + 3).into(),
        (y - side + 1).into(),
    );
    let read = scan(&jpeg(&blotted, 90)).unwrap();
    assert!(read.position.marks(cell).contains(4) && read.doubtful_marks == [cell], "{read:?}");
}
