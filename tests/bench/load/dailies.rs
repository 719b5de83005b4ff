//! Many servers with the same daily time.

use std::time::{Duration, Instant};

use futures::StreamExt;
use serde_json::json;
use sudoku_bot::{Rng, Shape};

use crate::mix::minimal;
use crate::standin::{HOUR, START, World};
use crate::{spread, start};

/// The longest that one phase may take, for each server.
const PATIENCE: Duration = Duration::from_millis(200);

pub async fn run(servers: usize) {
    let world = start().await;
    let admins: Vec<_> = (1..=servers as u64)
        .map(|number| world.person(number).admin().in_server(number << 22))
        .collect();
    let set_up = futures::stream::iter(&admins).map(|admin| {
        admin.run(
            "setup daily",
            json!({"channel": admin.channel, "time": "20:00", "timezone": "UTC"}),
        )
    });
    set_up
        .buffer_unordered(16)
        .for_each(async |reply| {
            reply.assert_says("next post");
        })
        .await;

    // Each post then carries the last daily's solution too.
    let play = futures::stream::iter(&admins).map(|admin| admin.run("daily", json!({})));
    play.buffer_unordered(16).count().await;
    world.discord.state().channels.clear();

    let post_at = START + 10 * HOUR;
    println!("puzzles made ahead in {}", settle(&world, post_at - HOUR, servers).await);
    world.discord.state().calls.clear();
    println!("posted in {}", settle(&world, post_at, servers).await);
    let once = admins.iter().filter(|admin| world.discord.posts(admin.channel).len() == 1).count();
    let state = world.discord.state();
    let calls: Vec<_> = state.calls.iter().map(|(_, at)| *at).collect();
    let busiest = (0..calls.len())
        .map(|first| {
            calls[first..].partition_point(|&at| at - calls[first] < Duration::from_secs(1))
        })
        .max();
    println!(
        "  {once} of {servers} servers have exactly one post; busiest second {}; 429s {}",
        busiest.unwrap_or(0),
        state.over_limit
    );
    println!(
        "peak memory {:.0} MiB; {:.0} s of CPU",
        world.bot.memory("VmHWM"),
        world.bot.cpu_seconds()
    );
    let stored: u64 = std::fs::read_dir(world.folder.path())
        .unwrap()
        .map(|file| file.unwrap().metadata().unwrap().len())
        .sum();
    if !world.database.is_postgres() {
        println!("SQLite files {} MB", stored / 1_000_000);
    }
}

/// Sets the clock and waits for the schedule, timing ten commands a second meanwhile.
async fn settle(world: &World, now: i64, servers: usize) -> String {
    let (grid, mut times) = (minimal(Shape::HEX, &mut Rng::from_seed(1)), Vec::new());
    let started = Instant::now();
    world.set_time(now);
    while world.bot.metric("sudoku_schedule_settled_at").await < now as f64 {
        assert!(
            started.elapsed() < PATIENCE * (servers as u32 + 100),
            "the schedule never settled"
        );
        let asked = Instant::now();
        world.person(1).run("solve", json!({"grid": grid})).await.assert_says("exactly one");
        times.push(asked.elapsed());
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
    format!("{:.0?}; /solve meanwhile {}", started.elapsed(), spread(&times))
}
