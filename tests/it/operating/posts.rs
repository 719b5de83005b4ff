//! Scheduled posts through faults, and telling whoever can mend them.

use serde_json::json;

use crate::contests::{race, set_up};
use crate::standin::{Access, CHANNEL, DAY, Effect, HOUR, SERVER, World, eventually};

/// A server whose daily is due in an hour.
async fn with_a_daily(more: serde_json::Value) -> World {
    let world = World::start().await;
    set_up(&world.person(1).admin(), "11:00", "UTC", more).await;
    world
}

#[tokio::test]
async fn a_post_that_hangs_is_found_or_made_again_by_the_same_process() {
    let hang = async |effect| {
        let world = with_a_daily(json!({})).await;
        world.discord.inject("POST", "/channels/", 1, effect);
        world.pass(HOUR).await;
        // Long after Discord has forgotten the nonce.
        world.pass(HOUR).await;
        assert_eq!(world.discord.posts(CHANNEL).len(), 1);
    };
    tokio::join!(hang(Effect::Hang), hang(Effect::HangAfter));
}

#[tokio::test]
async fn a_proxy_that_cannot_read_channels_does_not_cost_the_post() {
    for status in [404, 501] {
        let world = with_a_daily(json!({})).await;
        world.discord.inject("POST", "/channels/", 1, Effect::Fail(503));
        world.discord.inject("GET", "/channels/", 100, Effect::Fail(status));
        world.pass(HOUR).await;
        world.pass(60).await;
        assert_eq!(world.discord.posts(CHANNEL).len(), 1);
    }
}

#[tokio::test]
async fn a_thread_that_hangs_does_not_fail_its_post() {
    let world = with_a_daily(json!({"thread": true})).await;
    world.discord.inject("POST", "/threads", 9, Effect::Hang);
    world.pass(HOUR).await;
    assert_eq!(world.bot.metric("sudoku_posts_total{result=\"posted\"}").await, 1.0);
    assert_eq!(world.database.rows("SELECT id FROM posts").await, [""; 0]);
}

#[tokio::test]
async fn the_host_is_told_once_of_a_lost_post_even_if_the_first_dm_fails() {
    let world = World::start().await;
    race(&world, &world.person(7).admin()).await;
    world.discord.state().access.insert(CHANNEL, Access::Deleted);
    world.discord.inject("POST", "/channels/7/", 1, Effect::FailAfter(502));
    world.pass(2 * HOUR).await;
    world.pass(HOUR).await;
    let [dm] = &world.discord.posts(7)[..] else { panic!("not one DM") };
    dm.assert_says("Sprint").assert_says("channel is gone");
}

#[tokio::test]
async fn a_daily_that_is_blocked_day_after_day_earns_one_dm_and_is_still_tried() {
    let world = with_a_daily(json!({})).await;
    world.discord.inject("POST", &format!("/channels/{CHANNEL}/"), 2, Effect::Refuse(400, 200_000));
    for _ in 0..3 {
        world.pass(DAY).await;
    }
    assert_eq!((world.discord.posts(1).len(), world.discord.posts(CHANNEL).len()), (1, 1));
    world.discord.posts(1)[0].assert_says("AutoMod");
}

#[tokio::test]
async fn a_server_that_adds_the_bot_again_gets_its_dailies_again() {
    let world = with_a_daily(json!({})).await;
    let removals = async |count| {
        let query = "SELECT guild_id FROM schedules WHERE next_post_at IS NULL";
        eventually("the change", async || {
            (world.database.rows(query).await.len() == count).then_some(())
        })
        .await;
    };
    world.pass(HOUR).await;
    world.discord.remove_from_server(SERVER);
    removals(1).await;
    world.discord.add_to_server(SERVER);
    removals(0).await;
    world.pass(HOUR).await;
    assert_eq!(world.discord.posts(CHANNEL).len(), 1);
    world.pass(DAY).await;
    assert_eq!(world.discord.posts(CHANNEL).len(), 2);
}
