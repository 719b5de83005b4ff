//! One board for a whole channel.

use futures::future::join_all;
use serde_json::json;
use sudoku_bot::{Grid, Puzzle};

use super::{entries, id_of, other_than, pictured, symbol_at, typed};
use crate::puzzles::puzzle;
use crate::standin::{Access, CHANNEL, Effect, Person, Shown, World, eventually};

async fn start(world: &World, puzzle: &Puzzle) -> Shown {
    let options = json!({"grid": puzzle.givens().to_string(), "coop": true});
    assert!(world.person(1).run("play", options).await.private);
    world.discord.posts(CHANNEL).pop().unwrap()
}

async fn board_showing(world: &World, grid: &Grid) -> Shown {
    let shows = |board: &Shown| pictured(board) == *grid;
    eventually("an edit", async || world.discord.posts(CHANNEL).pop().filter(shows)).await
}

fn edits(world: &World) -> Vec<std::time::Instant> {
    let calls = world.discord.state().calls.clone();
    calls.into_iter().filter(|(call, _)| call.starts_with("PATCH")).map(|(_, at)| at).collect()
}

#[tokio::test]
async fn twenty_players_finish_one_board_with_a_kill_in_the_middle() {
    let mut world = World::start().await;
    let puzzle = puzzle(16, 3);
    let (board, entries) = (start(&world, &puzzle).await, entries(&puzzle));
    let players: Vec<_> = (1..=20).map(|id| world.person(id)).collect();
    let (by_key, by_batch) = entries.split_at(40);
    let keypads = join_all(players.iter().map(|player| player.press(&board, "Play"))).await;

    // No edit gets through before the kill, and all twenty keypads are outdated after one press.
    world.discord.inject("PATCH", "/channels/", 1, Effect::Hang);
    let key_in = async |(player, keypad, &entry): (&Person, &Shown, _)| {
        let reply = player.key_in(keypad, entry).await;
        assert_eq!(symbol_at(reply.assert_says("Played"), entry.0), entry.1);
        reply
    };
    let turn = |from: usize| {
        (0..20).map(|at| (&players[at], &keypads[at], &by_key[from + at])).collect::<Vec<_>>()
    };
    join_all(turn(0).into_iter().map(key_in)).await;
    let mut halfway = puzzle.givens().clone();
    by_key[..20].iter().for_each(|&(cell, _)| halfway.set(cell, puzzle.solution()[cell]));
    eventually("a lost edit", async || edits(&world).pop()).await;
    world.restart().await;
    board_showing(&world, &halfway).await;

    let before = edits(&world).len();
    join_all(turn(20).into_iter().map(key_in)).await;
    let share =
        |at: usize| typed(&by_batch.iter().copied().skip(at).step_by(20).collect::<Vec<_>>());
    let batches: Vec<_> = (0..20).map(share).collect();
    let replies =
        join_all(players.iter().zip(&batches).map(|(player, batch)| player.moves(batch))).await;
    assert_eq!(replies.iter().filter(|reply| reply.content.contains("Solved")).count(), 1);

    let finished = board_showing(&world, puzzle.solution()).await;
    assert_eq!((finished.id, world.discord.posts(CHANNEL).len()), (board.id, 1));
    for (player, batch) in players.iter().zip(&batches) {
        finished.assert_says(&format!(
            "<@{}>: {} cells",
            player.id,
            2 + batch.matches('=').count()
        ));
    }
    let edits = edits(&world).split_off(before);
    assert!(edits.windows(2).all(|pair| (pair[1] - pair[0]).as_secs() >= 1), "{edits:?}");

    let next = players[3].press(&finished, "New game").await;
    assert_eq!(players[4].press(&finished, "New game").await.pictured(), next.pictured());
    assert_eq!(world.discord.posts(CHANNEL).len(), 2);
}

#[tokio::test]
async fn of_two_moves_in_one_cell_the_later_is_refused_until_it_is_seen() {
    let world = World::start().await;
    let puzzle = puzzle(9, 5);
    let (board, [ana, bo, cy]) =
        (start(&world, &puzzle).await, [1, 2, 3].map(|id| world.person(id)));
    let (cell, right) = entries(&puzzle)[0];
    let stale = bo.select_cell(&bo.press(&board, "Play").await, cell).await;
    let anas = ana.moves(&format!("{cell}={}", other_than(right))).await;

    let refused = bo.press(&stale, right).await;
    assert_eq!(symbol_at(refused.assert_says("No move was made"), cell), other_than(right));
    // Cy has never pressed Play, and still plays the channel's game.
    let batch = typed(&entries(&puzzle)[..2]);
    assert_eq!(cy.moves(&batch).await.assert_says("No move was made").pictured(), anas.pictured());
    let corrected = cy.moves(&batch).await;
    assert_eq!(symbol_at(&corrected, cell), right);
    assert_eq!(ana.press(&anas, "Undo").await.pictured(), corrected.pictured());

    let mut elsewhere = world.person(4);
    elsewhere.channel += 1;
    elsewhere.press(&board, "Play").await.assert_says("not available");
    elsewhere.moves(&batch).await.assert_says("no game");
    let start_over = id_of(&corrected, "Undo").replace("undo", "restart");
    cy.press_id(&corrected, &start_over).await.assert_says("not available");

    bo.run("play", json!({"coop": true})).await;
    let boards = world.discord.posts(CHANNEL);
    assert_eq!((boards.len(), boards[1].pictured()), (2, corrected.pictured()));
}

#[tokio::test]
async fn a_board_needs_a_channel_that_the_bot_can_post_in() {
    let world = World::start().await;
    world.discord.state().access.insert(CHANNEL, Access::NoSending);
    let mut guest = world.person(2);
    guest.user_install = true;
    for person in [world.person(1), world.person(1).in_dm(), guest] {
        person.run("play", json!({"coop": true})).await.assert_says("cannot keep a shared board");
        person.moves("r1c1=1").await.assert_says("no game");
    }
}

#[tokio::test]
async fn a_board_that_is_out_of_reach_is_left_alone_until_someone_presses_it() {
    let world = World::start().await;
    let (ana, puzzle) = (world.person(1), puzzle(9, 5));
    let (board, entries) = (start(&world, &puzzle).await, entries(&puzzle));
    world.discord.inject("PATCH", "/channels/", 1, Effect::Fail(403));
    ana.moves(&typed(&entries[..1])).await;
    let lost = "SELECT id FROM games WHERE message_id IS NULL";
    eventually("a lost board", async || world.database.rows(lost).await.pop()).await;
    let latest = pictured(&ana.moves(&typed(&entries[..2])).await);
    world.person(2).press(&board, "Play").await;
    assert_eq!((board_showing(&world, &latest).await.id, edits(&world).len()), (board.id, 2));
}

#[tokio::test]
async fn a_board_too_old_to_edit_is_posted_anew() {
    let world = World::start().await;
    let puzzle = puzzle(9, 5);
    let board = start(&world, &puzzle).await;
    world.discord.inject("PATCH", "/channels/", 1, Effect::Refuse(400, 30046));
    let moved = pictured(&world.person(1).moves(&typed(&entries(&puzzle)[..1])).await);
    assert_ne!(board_showing(&world, &moved).await.id, board.id);
}
