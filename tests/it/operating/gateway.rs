//! Every way in which the gateway can end a connection.

use std::time::Duration;

use futures::future::join_all;
use serde_json::json;

use super::post;
use crate::standin::{SERVER, Setup, World, eventually};

fn sessions(world: &World) -> (usize, usize) {
    let state = world.discord.state();
    (state.identifies.len(), state.resumes)
}

#[tokio::test]
async fn a_dropped_connection_is_resumed_and_loses_nothing() {
    let codes = [
        None,
        Some(1000),
        Some(1001),
        Some(4000),
        Some(4001),
        Some(4002),
        Some(4003),
        Some(4005),
        Some(4008),
    ];
    for codes in codes.chunks(3) {
        let world = World::start().await;
        for (&code, resumes) in codes.iter().zip(1..) {
            world.discord.disconnect(code);
            // Sent while it is away, so only a resume can bring it.
            post(&world.person(1)).await.assert_says("exactly one");
            assert_eq!(sessions(&world), (1, resumes), "{code:?}");
        }
        assert_eq!(world.discord.posts(SERVER + 1).len(), 3);
    }
    let world = World::start().await;
    for (frame, resumes) in [json!({"op": 7}), json!({"op": 9, "d": true})].iter().zip(1..) {
        world.discord.tell_shards(frame);
        eventually("a resume", async || (sessions(&world) == (1, resumes)).then_some(())).await;
    }
}

#[tokio::test]
async fn an_ended_session_is_replaced_and_commands_are_registered_once() {
    let replace = async |code: Option<u16>| {
        let world = World::start().await;
        match code {
            Some(_) => world.discord.disconnect(code),
            None => world.discord.tell_shards(&json!({"op": 9, "d": false})),
        }
        eventually("a new session", async || (sessions(&world) == (2, 0)).then_some(())).await;
        post(&world.person(1)).await.assert_says("exactly one");
        assert_eq!(
            world.discord.state().calls.iter().filter(|(call, _)| call.starts_with("PUT")).count(),
            1
        );
    };
    join_all([Some(4007), Some(4009), None].map(replace)).await;
}

#[tokio::test]
async fn a_final_close_code_stops_the_bot_with_its_reason() {
    for (code, words) in [
        (4004, "refused the token"),
        (4010, "shards"),
        (4011, "shards"),
        (4012, "newer release"),
        (4013, "newer release"),
        (4014, "Message Content"),
    ] {
        let mut world = World::start().await;
        world.discord.disconnect(Some(code));
        assert!(!world.bot.exit().await.success() && world.bot.output().contains(words), "{code}");
        assert_eq!(sessions(&world), (1, 0));
    }
}

#[tokio::test]
async fn a_gateway_that_keeps_refusing_is_not_hammered() {
    let world = World::start().await;
    world.discord.state().refuse_with = Some(4003);
    world.discord.disconnect(Some(4009));
    eventually("bad health", async || {
        world.bot.get("/health").await.starts_with("HTTP/1.1 503").then_some(())
    })
    .await;
    let before = world.bot.cpu_seconds();
    tokio::time::sleep(Duration::from_secs(7)).await;
    assert!(sessions(&world).0 <= 3 && world.bot.cpu_seconds() - before < 3.0);
}

#[tokio::test]
async fn it_runs_as_many_shards_as_discord_advises() {
    let setup = Setup::new().await;
    setup.discord.state().advised_shards = 3;
    let world = setup.start().await;
    eventually("three shards", async || (world.discord.connected_shards() == 3).then_some(()))
        .await;
    for server in [SERVER, SERVER * 2, SERVER * 3] {
        post(&world.person(1).in_server(server)).await.assert_says("exactly one");
    }
    assert!(world.bot.get("/health").await.starts_with("HTTP/1.1 200"));
}

#[tokio::test]
async fn a_session_outlasts_failed_connections_and_an_unanswered_heartbeat() {
    let world = World::start().await;
    world.discord.state().unreachable = 2;
    world.discord.disconnect(None);
    eventually("a resume", async || (sessions(&world) == (1, 1)).then_some(())).await;
    world.discord.state().deaf = 1;
    eventually("another", async || (sessions(&world) == (1, 2)).then_some(())).await;
    post(&world.person(1)).await.assert_says("exactly one");
}
