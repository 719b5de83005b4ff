//! How long the reader takes on chat messages, and how its time and memory grow up to its limits.
//!
//! `cargo bench --bench reading [-- FOLDER]`. With a folder it also times each file there and, if
//! there is an `expected.tsv` (file, outcome, size, cells), checks the outcomes.

use std::hint::black_box;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;
use std::{env, fs};

use cpu_time::ThreadTime;
use sudoku_bot::parse::{self, MAX_BYTES, Options};
use sudoku_bot::{Budget, Rng, Shape, backtrack};

/// The most characters in a Discord message.
const MESSAGE: usize = 2000;
const CHAT: &str = "Took me 16 minutes today, r4c5 has to be 7... ¿alguien más? Não achei o 3.\n";

/// Rows of a grid of this size, with about half of its cells emptied.
fn rows(size: usize, between: &str, rng: &mut Rng) -> Vec<String> {
    let shape = Shape::of_size(size).expect("a supported size");
    let full = backtrack::fill(shape, rng, &mut Budget::default()).expect("a full grid");
    let cell = |symbol: char| if rng.below(2) == 0 { ".".to_owned() } else { symbol.to_string() };
    let cells: Vec<_> = full.to_string().chars().map(cell).collect();
    cells.chunks(size).map(|row| row.join(between)).collect()
}

/// Texts by name. Repeated, each makes a file of its kind.
fn samples() -> Vec<(&'static str, String)> {
    let rng = &mut Rng::from_seed(1);
    let framed = |rows: Vec<String>| {
        rows.iter().map(|row| format!("| {row} |\n")).collect::<String>() + "\n"
    };
    vec![
        ("chat", CHAT.to_owned()),
        ("9x9 line", rows(9, "", rng).concat() + "\n"),
        ("12x12 line", rows(12, "", rng).concat() + "\n"),
        ("9x9 in prose", format!("{CHAT}```\n{}```\n", framed(rows(9, " ", rng)))),
        ("9x9 CSV", rows(9, ",", rng).join("\n").replace('.', "") + "\n\n"),
        ("16x16 framed", framed(rows(16, " ", rng))),
        ("25x25 framed", framed(rows(25, " ", rng))),
        ("16x16 broken", framed(rows(16, " ", rng)).replacen(". ", "", 1)),
        ("digits", (0..200).map(|_| format!("{} ", rng.below(10))).collect()),
        ("every mark", "1, **2** | -3-4- _5_ . 6.7 #8; [9]\t\t:0: — A\n".to_owned()),
        ("short lines", "1 2 .\n\n\n1 . 3 . . 4\n".to_owned()),
        ("empty fields", ",,,,,,,,1\n".to_owned()),
        (
            "links",
            "https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSz\n".to_owned(),
        ),
    ]
}

fn options(unprompted: bool) -> Options {
    let mut options = Options::default();
    options.unprompted = unprompted;
    options
}

/// The best of several runs, in CPU time.
fn time(bytes: &[u8], runs: usize) -> Duration {
    let run = |_| {
        let start = ThreadTime::now();
        black_box(parse::read(black_box(bytes), &options(false)).is_ok());
        start.elapsed()
    };
    (0..runs).map(run).min().unwrap_or_default()
}

fn repeated(text: &str, bytes: usize) -> String {
    text.repeat((bytes / text.len()).max(1))
}

/// The most memory that this process has held, in KiB, where Linux tells it.
fn peak_memory() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok())
}

/// Reads one file in a process of its own, whose peak memory is then that of the reading.
fn measure_apart(sample: usize, bytes: usize) -> String {
    let program = env::current_exe().expect("this program's path");
    let output =
        Command::new(program).args(["--measure", &sample.to_string(), &bytes.to_string()]).output();
    String::from_utf8_lossy(&output.expect("running this program").stdout).trim_end().to_owned()
}

fn measure(sample: usize, bytes: usize) {
    let text = repeated(&samples()[sample].1, bytes);
    let before = peak_memory();
    let taken = time(text.as_bytes(), 1);
    let memory = peak_memory()
        .zip(before)
        .map_or(f64::NAN, |(after, before)| (after - before) as f64 / 1024.0);
    println!("{:7.1} ms {memory:5.1} MiB", taken.as_secs_f64() * 1e3);
}

/// Times every file of a folder, and says whether each had its expected outcome.
fn folder(folder: &Path) -> std::io::Result<bool> {
    let mut times = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if !path.ends_with("expected.tsv") && !path.ends_with("README.md") {
            times.push((time(&fs::read(&path)?, 20), path));
        }
    }
    times.sort();
    if let Some((slowest, path)) = times.last() {
        println!(
            "\n{} files: median {:?}, slowest {slowest:?} ({})",
            times.len(),
            times[times.len() / 2].0,
            path.display()
        );
    }
    let Ok(expected) = fs::read_to_string(folder.join("expected.tsv")) else { return Ok(true) };
    let (mut right, mut all) = (0, 0);
    for line in expected.lines().skip(1) {
        let [file, outcome, _, cells, ..] = line.split('\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        let reading = parse::read(&fs::read(folder.join(file))?, &options(outcome == "ignore"));
        let is_right = match &reading {
            Ok(reading) if outcome == "conflict" => !reading.position.grid().clashes().is_empty(),
            Ok(reading) => {
                reading.position.grid().values().iter().map(u8::to_string).eq(cells.split(','))
            }
            Err(error) if error.is_no_grid() => outcome == "ignore",
            Err(_) => outcome == "ask",
        };
        if !is_right {
            println!("{file}: expected {outcome}, got {reading:?}");
        }
        (right, all) = (right + usize::from(is_right), all + 1);
    }
    println!("{right} of {all} outcomes as expected");
    Ok(right == all)
}

fn main() -> std::io::Result<ExitCode> {
    let arguments: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [flag, sample, bytes] = &arguments[..]
        && flag == "--measure"
    {
        measure(
            sample.parse().map_err(std::io::Error::other)?,
            bytes.parse().map_err(std::io::Error::other)?,
        );
        return Ok(ExitCode::SUCCESS);
    }
    println!(
        "{:14}{:>10}{:>13}{:>22}{:>22}{:>22}",
        "", "once", "2,000 bytes", "64 KiB", "256 KiB", "1 MiB"
    );
    for (index, (name, text)) in samples().iter().enumerate() {
        let [once, message] =
            [1, MESSAGE].map(|bytes| time(repeated(text, bytes).as_bytes(), 50).as_micros());
        let [small, medium, large] = [16, 4, 1].map(|part| measure_apart(index, MAX_BYTES / part));
        println!("{name:14}{once:7} µs{message:10} µs{small:>22}{medium:>22}{large:>22}");
    }
    println!("past the limit: {:?}", time(&vec![b'1'; MAX_BYTES + 1], 5));
    let is_right = arguments.first().map_or(Ok(true), |path| folder(Path::new(path)))?;
    Ok(if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
