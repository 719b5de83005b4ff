//! Keys and the contest guard: how fast, and how often right.
//!
//! - `keys COUNT [FILE...]`: times keys, and checks that COUNT generated hex puzzles all differ.
//! - `guard CONTESTS TRIALS`: indexes CONTESTS puzzles of each kind (a tenth or a hundredth as
//!   many at 16x16, which are slower to make) and pastes altered copies.

// The guard is no part of the library's interface, so the core is compiled in.
mod spread;
#[allow(dead_code, unused_imports, unused_macros)]
#[path = "../../src/sudoku/mod.rs"]
mod sudoku;

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::{env, fs};

use cpu_time::ThreadTime;
use sudoku::canonical::{self, likeness};
use sudoku::generate::{Recipe, Symmetry, generate};
use sudoku::logic::Level;
use sudoku::{Budget, Cell, Grid, Puzzle, Rng, Shape};

type Outcome = Result<(), Box<dyn Error>>;

fn main() -> Outcome {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["keys", count, ref files @ ..] => keys(count.parse()?, files),
        ["guard", contests, trials] => guard(contests.parse()?, trials.parse()?),
        [] => keys(20, &[]),
        _ => Err("usage: keys COUNT [FILE...] | guard CONTESTS TRIALS".into()),
    }
}

/// Thread CPU times in milliseconds.
#[derive(Default)]
struct Times(Vec<f64>);

impl Times {
    fn add<T>(&mut self, work: impl FnOnce(&mut Budget) -> T) -> T {
        let start = ThreadTime::now();
        let result = work(&mut Budget::default());
        self.0.push(start.elapsed().as_secs_f64() * 1e3);
        result
    }

    fn summary(&self) -> String {
        let [median, _, most] = spread::spread(self.0.iter().copied());
        format!("median {median:.2} ms, max {most:.2}")
    }
}

fn recipe(shape: Shape, level: Option<Level>, symmetry: Symmetry) -> Recipe {
    let mut recipe = Recipe::new(shape);
    (recipe.level, recipe.minimal, recipe.symmetry) = (level, level.is_none(), symmetry);
    recipe
}

fn keys(count: usize, files: &[&str]) -> Outcome {
    let rng = &mut Rng::from_seed(1);
    let (mut of_puzzles, mut of_grids) = (Times::default(), Times::default());
    let (easy, mut seen) = (recipe(Shape::HEX, Some(Level::Easy), Symmetry::None), HashSet::new());
    for _ in 0..count {
        let puzzle = generate(&easy, rng, &mut Budget::default())?;
        checked_key(puzzle.givens(), &mut of_puzzles, rng)?;
        seen.insert(of_grids.add(|budget| canonical::key(puzzle.solution(), budget))?);
    }
    println!("{count} hex puzzles have {} different solution keys", seen.len());
    println!("puzzles: {}; full grids: {}", of_puzzles.summary(), of_grids.summary());
    for (name, full) in tables() {
        let mut times = Times::default();
        for blanks in [0, 1, 10, 40] {
            let grid = altered(&full, &full, [blanks, 0, 0, 0], rng);
            checked_key(&grid, &mut times, rng).or_else(|error| match error.downcast_ref() {
                Some(canonical::KeyError::Several) => Ok(()),
                _ => Err(error),
            })?;
        }
        println!("{name}: {}", times.summary());
    }
    for file in files {
        let mut times = Times::default();
        for line in fs::read_to_string(file)?.lines() {
            checked_key(&line.split('\t').next().unwrap_or(line).parse()?, &mut times, rng)?;
        }
        println!("{file}: {}", times.summary());
    }
    if seen.len() == count { Ok(()) } else { Err("two solutions share a key".into()) }
}

fn checked_key(grid: &Grid, times: &mut Times, rng: &mut Rng) -> Outcome {
    let copy = grid.disguised(rng);
    let same = times.add(|budget| canonical::key(grid, budget))?
        == times.add(|budget| canonical::key(&copy, budget))?;
    if same { Ok(()) } else { Err(format!("a disguise changed the key of {grid}").into()) }
}

/// Group tables, which have the most automorphisms.
fn tables() -> Vec<(&'static str, Grid)> {
    let table = |side: usize, add: fn(usize, usize) -> usize| {
        let shape = Shape::with_box(side, side)?;
        let value = |cell: Cell| add(cell.row() % side * side + cell.row() / side, cell.column());
        Grid::from_values(shape, shape.cells().map(|cell| value(cell) as u8 + 1).collect())
    };
    let tables = [
        ("cyclic 16x16", table(4, |a, b| (a + b) % 16)),
        ("elementary abelian 16x16", table(4, |a, b| a ^ b)),
        ("cyclic 25x25", table(5, |a, b| (a + b) % 25)),
        ("elementary abelian 25x25", table(5, |a, b| (a / 5 + b / 5) % 5 * 5 + (a + b) % 5)),
    ];
    tables.into_iter().filter_map(|(name, grid)| Some((name, grid?))).collect()
}

/// The givens with so many clues dropped and changed, and so many right and wrong entries.
fn altered(givens: &Grid, solution: &Grid, counts: [usize; 4], rng: &mut Rng) -> Grid {
    let (mut clues, mut blanks): (Vec<_>, Vec<_>) =
        givens.shape().cells().partition(|&cell| givens[cell] != 0);
    let (mut grid, size) = (givens.clone(), givens.shape().size());
    for (kind, count) in counts.into_iter().enumerate() {
        let cells = if kind < 2 { &mut clues } else { &mut blanks };
        for _ in 0..count.min(cells.len()) {
            let cell = cells.swap_remove(rng.below(cells.len()));
            let wrong = ((usize::from(solution[cell]) + rng.below(size - 1)) % size + 1) as u8;
            grid.set(cell, [0, wrong, solution[cell], wrong][kind]);
        }
    }
    grid
}

fn guard(contests: usize, trials: usize) -> Outcome {
    let rng = &mut Rng::from_seed(2);
    for (name, recipe, few, share) in [
        ("easy 16x16", recipe(Shape::HEX, Some(Level::Easy), Symmetry::Rotational), 6, 10),
        ("minimal 16x16", recipe(Shape::HEX, None, Symmetry::None), 6, 100),
        ("easy 9x9", recipe(Shape::CLASSIC, Some(Level::Easy), Symmetry::Rotational), 4, 1),
        ("minimal 9x9", recipe(Shape::CLASSIC, None, Symmetry::None), 4, 1),
    ] {
        let count = (contests / share).max(trials).max(1);
        let made = (0..count + trials).map(|_| generate(&recipe, rng, &mut Budget::default()));
        let puzzles = made.collect::<Result<Vec<_>, _>>()?;
        let index = Index::of(&puzzles[..count]);
        let clues = puzzles.iter().map(|puzzle| puzzle.givens().clue_count()).sum::<usize>();
        println!("{name}: {count} contests of {} clues on average", clues / puzzles.len());
        index.report(&puzzles[count..], few, rng);
    }
    Ok(())
}

struct Index<'a> {
    contests: &'a [Puzzle],
    by_mark: HashMap<i64, Vec<usize>>,
}

impl<'a> Index<'a> {
    fn of(contests: &'a [Puzzle]) -> Self {
        let mut by_mark = HashMap::<_, Vec<_>>::new();
        for (at, puzzle) in contests.iter().enumerate() {
            likeness::marks(puzzle)
                .into_iter()
                .for_each(|it| by_mark.entry(it).or_default().push(at));
        }
        Self { contests, by_mark }
    }

    fn matches(&self, grid: &Grid, times: &mut Times) -> HashSet<usize> {
        let probes = times.add(|budget| likeness::Suspect::new(grid, budget).probes());
        probes.iter().filter_map(|probe| self.by_mark.get(probe)).flatten().copied().collect()
    }

    /// For each alteration: the share caught directly and through the index, plain and disguised,
    /// then what the same alteration of an unrelated puzzle matches and is mistaken for.
    fn report(&self, strangers: &[Puzzle], few: usize, rng: &mut Rng) {
        let resembles = |at: usize, grid: &Grid| {
            likeness::Suspect::new(grid, &mut Budget::default())
                .resembles(&self.contests[at], &mut Budget::default())
        };
        let (cells, half) = (self.contests[0].givens().shape().cell_count(), few / 2);
        println!(
            "  dropped changed right wrong | plain % | disguised % | strays mistaken | probes"
        );
        for counts in [
            [0, 0, 0, 0],
            [0, 0, cells, 0],
            [0, 0, cells / 4, 0],
            [0, 0, cells / 4, half],
            [0, 0, cells / 8, cells / 8],
            [half, 0, 0, 0],
            [few - 1, 0, 0, 0],
            [few, 0, 0, 0],
            [few + half, 0, 0, 0],
            [0, few, 0, 0],
            [half, half, 0, 0],
            [half, 0, cells / 16, 0],
            [half / 2, half / 2, cells / 4, 1],
        ] {
            let (mut caught, mut strays, mut mistaken) = ([[0; 2]; 2], 0, 0);
            let mut times = Times::default();
            for (at, stranger) in strangers.iter().enumerate() {
                let plain =
                    altered(self.contests[at].givens(), self.contests[at].solution(), counts, rng);
                for (grid, caught) in [plain.clone(), plain.disguised(rng)].iter().zip(&mut caught)
                {
                    let direct = resembles(at, grid);
                    caught[0] += usize::from(direct);
                    caught[1] +=
                        usize::from(self.matches(grid, &mut times).contains(&at) && direct);
                }
                let grid = altered(stranger.givens(), stranger.solution(), counts, rng);
                let matches = self.matches(&grid, &mut times);
                strays += matches.len();
                mistaken +=
                    matches.into_iter().chain([at]).filter(|&at| resembles(at, &grid)).count();
            }
            let trials = strangers.len().max(1);
            let [plain, disguised] = caught.map(|caught| caught.map(|count| count * 100 / trials));
            let strays = (strays * 200_000) as f64 / (self.contests.len() * trials) as f64;
            let times = times.summary();
            println!(
                "  {counts:3?} | {plain:3?} | {disguised:3?} | {strays:5.1} {mistaken} | {times}"
            );
        }
    }
}
