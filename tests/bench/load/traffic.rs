//! Commands at a set rate, and as fast as they are answered.

use std::cell::Cell;
use std::io::Cursor;
use std::time::{Duration, Instant};

use futures::StreamExt;
use futures::future::join_all;
use image::{ImageFormat, imageops};
use serde_json::{Value, json};
use sudoku_bot::{Budget, Grid, Rng, Shape, backtrack, render};

use crate::mix::{KINDS, Mix, minimal, press_a_key};
use crate::standin::World;
use crate::{spread, start};

/// Each command is timed from when it was due, so a slow bot cannot slow the driver down.
pub async fn paced(rate: usize, seconds: usize, files: &[String], with_bully: bool) {
    let world = start().await;
    let (mix, done) = (Mix::prepare(&world, files).await, Cell::new(false));
    let burdens = if with_bully { burdens(&world) } else { Vec::new() };
    let (started, cpu) = (Instant::now(), world.bot.cpu_seconds());
    let due = futures::stream::iter(0..rate * seconds).then(async |index| {
        let due = started + Duration::from_secs_f64(index as f64 / rate as f64);
        tokio::time::sleep_until(due.into()).await;
        due
    });
    let traffic = async {
        let replies: Vec<_> = due
            .map(async |due| (mix.one().await, due.elapsed()))
            .buffer_unordered(20_000)
            .collect()
            .await;
        done.set(true);
        replies
    };
    let bully = join_all(burdens.iter().cycle().take(burdens.len() * 8).map(async |options| {
        let mut served = 0;
        while !done.get() {
            served += usize::from(
                !world
                    .person(999_999_999)
                    .run("solve", options.clone())
                    .await
                    .content
                    .contains("busy"),
            );
        }
        served
    }));
    let (replies, bullied) = tokio::join!(traffic, bully);
    let times = |wanted: &dyn Fn(usize, bool) -> bool| -> Vec<_> {
        replies
            .iter()
            .filter(|((kind, served), _)| wanted(*kind, *served))
            .map(|(_, took)| *took)
            .collect()
    };
    for (index, name) in KINDS.iter().enumerate() {
        println!("{name:>9} {}", spread(&times(&|kind, served| served && kind == index)));
    }
    println!("{:>9} {}", "served", spread(&times(&|_, served| served)));
    println!("{:>9} {}", "busy", spread(&times(&|_, served| !served)));
    if with_bully {
        println!("the one person's requests served: {}", bullied.iter().sum::<usize>());
    }
    let cores = (world.bot.cpu_seconds() - cpu) / started.elapsed().as_secs_f64();
    let state = world.discord.state();
    println!(
        "slowest acknowledgement {:.0?}; rules broken: {}",
        state.slowest_acknowledgement,
        state.violations.len()
    );
    println!("peak memory {:.0} MiB; {cores:.2} cores", world.bot.memory("VmHWM"));
}

/// The slowest of many 25x25s, and a 12-megapixel photo.
fn burdens(world: &World) -> Vec<Value> {
    let (mut rng, shape) = (Rng::from_seed(2), Shape::of_size(25).unwrap());
    let dug = |_| {
        let mut grid: Grid = backtrack::fill(shape, &mut rng, &mut Budget::default()).unwrap();
        shape.cells().filter(|_| rng.below(100) >= 43).for_each(|cell| grid.set(cell, 0));
        let mut budget = Budget::default();
        backtrack::solve(&grid, &mut budget);
        (budget.spent(), grid)
    };
    let (nodes, slowest) = (0..40).map(dug).max().unwrap();
    let board = render::png(&minimal(Shape::HEX, &mut rng).parse::<Grid>().unwrap().into());
    let board = imageops::resize(
        &image::load_from_memory(&board).unwrap().to_rgb8(),
        2600,
        2600,
        imageops::FilterType::Triangle,
    );
    let mut photo =
        image::RgbImage::from_fn(4000, 3000, |_, _| image::Rgb([190 + rng.below(40) as u8; 3]));
    imageops::overlay(&mut photo, &board, 700, 200);
    let mut jpeg = Cursor::new(Vec::new());
    photo.write_to(&mut jpeg, ImageFormat::Jpeg).unwrap();
    println!(
        "one person keeps 16 requests waiting: a grid of {nodes} nodes and a photo of {} kB",
        jpeg.get_ref().len() / 1000
    );
    vec![
        json!({"grid": slowest.to_string()}),
        json!({"file": world.discord.upload("photo.jpg", jpeg.into_inner())}),
    ]
}

pub async fn soak(interactions: usize, files: &[String]) {
    let world = start().await;
    let mix = Mix::prepare(&world, files).await;
    for tenth in 1..=10 {
        let served =
            futures::stream::iter(0..interactions / 10).map(|_| mix.one()).buffer_unordered(16);
        let served = served.filter(|&(_, served)| async move { served }).count().await;
        println!(
            "after {:>7}: {:.1} MiB resident; {served} served",
            tenth * (interactions / 10),
            world.bot.memory("VmRSS")
        );
    }
    println!("peak memory {:.0} MiB", world.bot.memory("VmHWM"));
}

pub async fn presses(count: usize) {
    let (world, mut rng) = (start().await, Rng::from_seed(3));
    let (player, mut times) = (world.person(1), Vec::new());
    let mut game = player.run("play", json!({"size": 16})).await;
    for _ in 0..count {
        let started = Instant::now();
        game = press_a_key(&player, &game, rng.below(1 << 20)).await;
        times.push(started.elapsed());
        assert_eq!(game.files.len(), 1, "{}", game.content);
    }
    println!("press to new picture {}", spread(&times));
}

/// Messages that are not for the bot, which Discord sends all the same.
pub async fn chatter(count: usize) {
    let world = start().await;
    let (person, cpu) = (world.person(1), world.bot.cpu_seconds());
    for _ in 0..count.div_ceil(1000) {
        (0..1000).for_each(|_| _ = person.say("Took me 16 minutes today. Anyone else stuck?", &[]));
        person.run("help", json!({})).await;
    }
    let each = (world.bot.cpu_seconds() - cpu) / count.next_multiple_of(1000) as f64;
    println!("{:.0} µs of CPU for each message", each * 1e6);
}
