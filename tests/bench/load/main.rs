//! The load driver: the real binary against the stand-in, on loopback, for a bounded run.
//!
//! `cargo bench --bench load -- SCENARIO [AMOUNT] [FILE…]`. Files hold hard grids, one a line, to
//! solve in place of generated minimal ones. `TEST_POSTGRES_URL` puts the bot on PostgreSQL.

mod dailies;
mod mix;
#[path = "../spread.rs"]
mod spread;
#[path = "../../it/standin/mod.rs"]
#[allow(unused_imports, reason = "the tests use the rest")]
mod standin;
mod traffic;
mod walls;

use std::time::Duration;

use standin::{Setup, Shown, World};
use sudoku_bot::Budget;
use sudoku_bot::backtrack::{self, Verdict};

const USAGE: &str = "scenarios, with their default amount:
  steady 60       seconds of 100 mixed commands a second
  overload 20     seconds of 1,000 a second
  unfair 30       seconds of 100 a second beside one person's slowest grids and largest photos
  soak 100000     interactions, to watch memory
  press 2000      key presses in a 16x16 game, one at a time
  chatter 200000  messages that are not for the bot
  dailies 10000   servers with the same daily time
  walls 1000000   results in one server";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments: Vec<_> =
        std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let given = arguments.get(1).and_then(|amount| amount.parse::<usize>().ok());
    let amount = |usual: usize| given.unwrap_or(usual).clamp(1, usual * 10);
    let files = arguments.get(1 + usize::from(given.is_some())..).unwrap_or_default();
    match arguments.first().map(String::as_str) {
        Some("steady") => traffic::paced(100, amount(60), files, false).await,
        Some("overload") => traffic::paced(1000, amount(20), files, false).await,
        Some("unfair") => traffic::paced(100, amount(30), files, true).await,
        Some("soak") => traffic::soak(amount(100_000), files).await,
        Some("press") => traffic::presses(amount(2000)).await,
        Some("chatter") => traffic::chatter(amount(200_000)).await,
        Some("dailies") => dailies::run(amount(10_000)).await,
        Some("walls") => walls::run(amount(1_000_000)).await,
        _ => println!("{USAGE}"),
    }
}

/// The solution of the puzzle in a message's picture, on one line.
fn solution_to(shown: &Shown) -> String {
    match backtrack::solve(&shown.pictured().parse().unwrap(), &mut Budget::default()) {
        Verdict::Unique(solution) => solution.to_string(),
        verdict => panic!("a bad puzzle: {verdict:?}"),
    }
}

async fn start() -> World {
    let setup = Setup::new().await.env("SUDOKU_LOG_LEVEL", "info");
    setup.discord.state().forgetful = true;
    setup.start().await
}

/// The median, the 99th percentile and the worst.
fn spread(times: &[Duration]) -> String {
    let [median, p99, worst] = spread::spread(times.iter().map(|time| time.as_secs_f64() * 1e3));
    format!("{:>6} × median {median:6.1} ms, p99 {p99:6.1}, max {worst:6.1}", times.len())
}
