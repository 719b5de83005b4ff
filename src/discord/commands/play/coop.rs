//! The public board of a co-op game, and its batched edits.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serenity::all::ButtonStyle;
use serenity::http::{LightMethod, Route};

use crate::app::play::{Played, Player, Refusal, Sitting};
use crate::app::{self, ChannelId, Error, GameId, MessageId, PlaceId, UserId};
use crate::discord::reply::{Message, button};
use crate::discord::request::{Request, custom_id};
use crate::discord::rest::{Call, Lane, Payload, RestError};
use crate::discord::{Bot, markup, respond};
use crate::render::Tone;
use crate::sudoku::Cell;
use crate::text::{Lang, say};

/// Between edits in one channel, where Discord allows about five in five seconds.
const PAUSE: Duration = Duration::from_millis(1500);
const TOO_MANY_EDITS_OF_AN_OLD_MESSAGE: i64 = 30046;
/// The tints of the picture's teams.
pub(super) const SWATCHES: [char; 6] = ['🟦', '🟩', '🟧', '🟪', '🟨', '🟥'];
/// As many as a message has room for.
const MOST_CREDITED: usize = 30;

/// For each channel that is being kept up, the games whose board is behind. The database knows
/// them too, so nothing is lost with the process.
#[derive(Default)]
pub(in crate::discord) struct SharedBoards(Mutex<HashMap<ChannelId, VecDeque<GameId>>>);

impl SharedBoards {
    fn lock(&self) -> MutexGuard<'_, HashMap<ChannelId, VecDeque<GameId>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// True if nothing is keeping the channel up yet.
    fn add(&self, channel: ChannelId, id: GameId) -> bool {
        let mut channels = self.lock();
        let is_first = !channels.contains_key(&channel);
        let waiting = channels.entry(channel).or_default();
        if !waiting.contains(&id) {
            waiting.push_back(id);
        }
        is_first
    }

    fn take(&self, channel: ChannelId) -> Option<GameId> {
        let mut channels = self.lock();
        let next = channels.get_mut(&channel)?.pop_front();
        if next.is_none() {
            channels.remove(&channel);
        }
        next
    }
}

/// The language of a new public board, if the bot can have one here.
pub(super) fn language(request: &Request) -> Result<&'static str, Refusal> {
    request.caller.guild.map(|_| request.lang.tag()).ok_or(Refusal::CannotShare)
}

/// Who placed what, keyed to the picture's colours and numbers.
pub(super) fn credits(lang: Lang, played: &Played) -> Vec<String> {
    let line = |(index, (user, cells)): (usize, &(Option<UserId>, Vec<Cell>))| {
        let player = user.map_or_else(|| say!(lang, "game-someone"), markup::user);
        let credit = say!(lang, "game-credit", player = player, count = cells.len());
        format!("{} #{} {credit}", SWATCHES[index % SWATCHES.len()], index + 1)
    };
    let rest = played.credits.len().saturating_sub(MOST_CREDITED);
    let more = (rest > 0).then(|| say!(lang, "solving-more", count = rest));
    played.credits.iter().take(MOST_CREDITED).enumerate().map(line).chain(more).collect()
}

fn board(played: &Played) -> Message {
    let Sitting { id, game, language, finished_at, .. } = &played.sitting;
    let (lang, mut scene) = (Lang::from_locale(language), played.scene());
    let action = |route, label| button(custom_id(route, &[id]), say!(lang, label));
    let mut lines = vec![format!("**{}**", lang.game_heading(played))];
    let first = if finished_at.is_some() {
        lines.push(say!(lang, "game-finished-together"));
        lines.extend(credits(lang, played));
        action("play-again", "key-new-game")
    } else {
        lines.push(say!(lang, "game-invitation"));
        // First, so that a clash in the same cell wins.
        scene.cells.splice(..0, game.latest_cells().map(|cell| (cell, Tone::Focus)));
        action("game-open", "button-play")
    };
    Message::new(lines.join("\n")).board(scene, lang).buttons([
        first.style(ButtonStyle::Primary),
        action("game-text", "button-text"),
        action("print-game", "button-print"),
    ])
}

/// The game as its channel sees it, and that as a message.
async fn drawn(bot: &Bot, player: Player, id: GameId) -> Result<(Sitting, Payload), Error> {
    let onlooker = Player::onlooker(player.place, player.channel);
    let played = bot.app.shown(bot.app.sitting(onlooker, id).await?).await?;
    let (message, theme) = (board(&played), bot.theme);
    // A channel queues for a worker as one person does.
    let payload =
        bot.app.workers.run(UserId(player.channel.0), move || message.into_payload(theme));
    Ok((played.sitting, payload.await))
}

/// Posts the game's board at the foot of the channel. An earlier one is no longer edited.
pub(super) async fn post(bot: &Bot, player: Player, id: GameId) -> Result<(), Error> {
    let (sitting, payload) = drawn(bot, player, id).await?;
    let nonce = rand::random::<u64>().to_string();
    let message =
        match respond::post(&bot.rest, player.channel, &nonce, payload, Lane::Prompt).await {
            Ok(posted) => posted["id"].as_str().and_then(|id| id.parse().ok()),
            Err(RestError::Refused { status: 400..=404, .. }) => {
                return Err(Refusal::CannotShare.into());
            }
            Err(_) => None,
        };
    bot.app.set_board(id, message.ok_or(app::Refusal::Busy)?, sitting.game.turns).await
}

/// Takes a pressed board for the game's own, if it was never recorded or was given up for lost.
pub(super) async fn adopt(
    bot: &Bot,
    request: &Request,
    sitting: &mut Sitting,
) -> Result<(), Error> {
    let pressed = request.pressed.as_ref().filter(|pressed| !pressed.private);
    if let Some(pressed) = pressed.filter(|_| sitting.is_coop && sitting.message.is_none()) {
        let message = MessageId(pressed.id.get() as i64);
        bot.app.set_board(sitting.id, message, 0).await?;
        (sitting.message, sitting.shown) = (Some(message), 0);
    }
    Ok(())
}

/// Has the game's public board edited soon, if it has one that is behind.
pub(super) fn keep_up(bot: &Arc<Bot>, place: PlaceId, sitting: &Sitting) {
    if sitting.message.is_some() && sitting.shown != sitting.game.turns {
        queue(bot, Player::onlooker(place, sitting.channel), sitting.id);
    }
}

/// Edits the boards that were behind when the bot last stopped.
pub(in crate::discord) fn catch_up(bot: &Arc<Bot>) {
    let bot = bot.clone();
    bot.tasks.clone().spawn(async move {
        match bot.app.outdated_boards().await {
            Ok(boards) => boards.into_iter().for_each(|(onlooker, id)| queue(&bot, onlooker, id)),
            Err(error) => tracing::warn!(?error, "co-op boards were not looked for"),
        }
    });
}

/// The first edit goes at once, and each later one takes in all the moves of a pause.
fn queue(bot: &Arc<Bot>, onlooker: Player, id: GameId) {
    if !bot.shared_boards.add(onlooker.channel, id) {
        return;
    }
    let bot = bot.clone();
    bot.tasks.clone().spawn(async move {
        while let Some(id) = bot.shared_boards.take(onlooker.channel) {
            if let Err(error) = edit(&bot, onlooker, id).await {
                tracing::warn!(?error, "a co-op board was not edited");
            }
            tokio::time::sleep(PAUSE).await;
        }
    });
}

async fn edit(bot: &Bot, onlooker: Player, id: GameId) -> Result<(), Error> {
    let (sitting, payload) = drawn(bot, onlooker, id).await?;
    let Some(message) = sitting.message.filter(|_| sitting.shown != sitting.game.turns) else {
        return Ok(());
    };
    let message_id = serenity::all::MessageId::new(message.0.max(1) as u64);
    let route = Route::ChannelMessage { channel_id: sitting.channel.into(), message_id };
    let call = Call::send(LightMethod::Patch, route, &payload, Lane::Scheduled).persistent();
    match bot.rest.call(call).await {
        Ok(_) => bot.app.set_edited(&sitting, true).await,
        Err(RestError::Refused { code: TOO_MANY_EDITS_OF_AN_OLD_MESSAGE, .. }) => {
            post(bot, onlooker, id).await
        }
        // Discord blocks a bot that keeps asking for what it may not have.
        Err(RestError::Refused { status: 403 | 404, .. }) => {
            bot.app.set_edited(&sitting, false).await
        }
        Err(error) => {
            tracing::warn!(%error, "a co-op board waits for the next press");
            Ok(())
        }
    }
}
