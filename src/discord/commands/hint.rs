//! `/hint`, `Sudoku hint` and the `Hint` button, which are private until a hint is posted.
//!
//! A button names a stored position and a place in its hint.

use serenity::all::ButtonStyle;

use super::CommandGroup;
use super::explanation::{Explanation, Layout, in_place};
use super::grid_input::{self, with_grid};
use crate::app::grids::Source;
use crate::app::help::{Advice, Help};
use crate::app::{GridId, Refusal};
use crate::discord::reply::{Message, Reply, button};
use crate::discord::request::{Request, custom_id};
use crate::discord::router::{Outcome, route};
use crate::discord::{Bot, definition, markup};
use crate::render::Scene;
use crate::sudoku::logic::{Solutions, Stage, Technique, Walkthrough};
use crate::text::{Lang, say};

pub(super) const GROUP: CommandGroup = CommandGroup {
    routes: &[
        route!("hint", Private, hint),
        route!("Sudoku hint", Private, hint),
        route!("hint-stage", Update, turn_stage),
        route!("hint-next", Update, next_hint),
        route!("hint-post", Public, post),
    ],
    definitions: || vec![grid_input::command("hint"), definition::menu("menu-hint")],
};

/// The first stage of a hint. A game's position gets no `Play`, and its ids then end in `true`.
pub(super) fn first_stage(lang: Lang, help: (GridId, Help), is_game: bool) -> Message {
    hint_stage(lang, help, (0, Stage::Where), is_game)
}

fn hint_stage(
    lang: Lang,
    (id, help): (GridId, Help),
    (index, stage): (usize, Stage),
    is_game: bool,
) -> Message {
    let layout = Layout { input: &help.input, id, lang };
    layout.advice(&help.advice, "hint", |all| {
        show(&layout, all, index.min(all.steps().len() - 1), stage, is_game)
    })
}

pub(super) async fn hint(bot: &Bot, request: &Request) -> Outcome {
    let lay_out = |help| Reply::Private(first_stage(request.lang, help, false));
    with_grid(bot, request, "hint", |grid| bot.app.hint(&request.caller, grid), lay_out).await
}

async fn turn_stage(bot: &Bot, request: &Request) -> Outcome {
    let (index, stage) = (request.argument(1)?, request.argument(2)?);
    let help = bot.app.hint(&request.caller, Source::Stored(request.argument(0)?)).await?;
    Ok(in_place(
        request,
        hint_stage(request.lang, help, (index, stage), request.argument(3).unwrap_or(false)),
    ))
}

async fn next_hint(bot: &Bot, request: &Request) -> Outcome {
    let help = bot.app.next_hint(&request.caller, request.argument(0)?).await?;
    Ok(in_place(request, first_stage(request.lang, help, request.argument(1).unwrap_or(false))))
}

/// Shows everyone where to look and for what, with the move behind a spoiler.
async fn post(bot: &Bot, request: &Request) -> Outcome {
    let (lang, index): (_, usize) = (request.lang, request.argument(1)?);
    let (_, help) = bot.app.hint(&request.caller, Source::Stored(request.argument(0)?)).await?;
    let all = match &*help.advice {
        Advice::Steps(all) if index < all.steps().len() => all,
        _ => return Err(Refusal::Gone.into()),
    };
    let lead = vec![lang.hint(all, index, Stage::Technique)];
    let explanation =
        Explanation { lead, is_spoiler: true, ..Explanation::of_step(lang, all, index) };
    let heading = say!(lang, "hint-posted", user = markup::user(request.caller.user));
    let open = Scene::step(all, index, Stage::Technique);
    Ok(Reply::Public(explanation.message_after(lang, &heading, Some(open))))
}

fn show(
    layout: &Layout,
    route: &Walkthrough,
    index: usize,
    stage: Stage,
    is_game: bool,
) -> Message {
    let (Layout { lang, id, .. }, step) = (*layout, &route.steps()[index]);
    let to = |(index, stage, label): (usize, Stage, String)| {
        button(custom_id("hint-stage", &[&id, &index, &stage, &is_game]), label)
    };
    let next_hint =
        || button(custom_id("hint-next", &[&id, &is_game]), say!(lang, "hint-button-next"));
    let next = lang.next_stage(route, index, stage);
    let may_skip = stage != Stage::Move && next.as_ref().is_some_and(|next| next.1 != Stage::Move);
    let skip = may_skip.then(|| to((index, Stage::Move, say!(lang, "hint-button-move"))));
    let onward = next.map_or_else(next_hint, to).style(ButtonStyle::Primary);
    let may_post = stage == Stage::Move && step.technique() != Technique::Reveal;
    let post = may_post
        .then(|| button(custom_id("hint-post", &[&id, &index]), say!(lang, "hint-button-post")));
    let words = lang.hint(route, index, stage);
    let explanation = match stage {
        Stage::Move => Explanation { words, ..Explanation::of_step(lang, route, index) },
        _ => Explanation::remark(words, Scene::step(route, index, stage)),
    };
    let heading = say!(lang, "hint-heading", number = index + 1, count = route.steps().len());
    let is_playable = !is_game && route.solutions() == Solutions::One;
    let play = is_playable.then(|| button(custom_id("play", &[&id]), say!(lang, "button-play")));
    let all_moves = button(custom_id("moves", &[&id]), say!(lang, "moves-heading"));
    let claim = button(custom_id("claim-form", &[&id]), say!(lang, "claim-button"));
    (layout.message(&heading, explanation))
        .buttons([onward].into_iter().chain(skip).chain([layout.edit("hint")]).chain(play))
        .buttons([all_moves, claim].into_iter().chain(post).chain(layout.correct("hint")))
}
