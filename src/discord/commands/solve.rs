//! `/solve`, `Solve sudoku` and the `Solve` button. A solution is only ever shown privately.

use super::intake::{self, take_grid};
use super::{Family, board};
use crate::app::check::{COUNT_CAP, Finding, nth_solution};
use crate::app::{BoardId, Refusal};
use crate::discord::reply::{Message, Reply, button, pager};
use crate::discord::request::{Request, custom_id};
use crate::discord::router::{Outcome, route};
use crate::discord::{Bot, definition};
use crate::render::Scene;
use crate::sudoku::Position;
use crate::text::{Lang, say};

pub(super) const FAMILY: Family = Family {
    routes: &[
        route!("solve", Private, solve),
        route!("Solve sudoku", Private, solve),
        route!("solution", Update, turn_page),
        route!("solution-text", Private, solution_text),
    ],
    definitions: || vec![intake::command("solve"), definition::menu("menu-solve")],
};

async fn solve(bot: &Bot, request: &Request) -> Outcome {
    let lang = request.lang;
    let (input, id) = take_grid!(bot, request, "solve");
    let id = intake::kept(bot, request, &input, id).await?;
    let checked = bot.app.check(&request.caller, input).await;
    if checked.solution().is_none() {
        return Ok(Reply::Private(board::posted(lang, &checked, id, "solve")));
    }
    let several = matches!(checked.finding, Finding::Many { .. });
    let mut content = board::summary(lang, &checked);
    if several {
        content = format!("{content}\n{}", caption(lang, 0));
    }
    let correct = checked.input.doubtful.is_some().then(|| board::correct(lang, id, "solve"));
    Ok(Reply::Private(
        page(lang, content, checked.solved_scene(), id, (0, several)).buttons(correct),
    ))
}

fn caption(lang: Lang, index: usize) -> String {
    format!("**{}**", say!(lang, "solve-page", number = index + 1))
}

fn page(
    lang: Lang,
    content: String,
    scene: Scene,
    id: BoardId,
    (index, has_next): (usize, bool),
) -> Message {
    let text = button(custom_id("solution-text", &[&id, &index]), say!(lang, "button-text"));
    let pages = pager(lang, index, has_next, |index| custom_id("solution", &[&id, &index]));
    Message::new(content)
        .board(scene, lang)
        .buttons(pages)
        .buttons([board::edit(lang, id, "solve"), text])
}

/// The solution that a button names, as a position, and whether another follows.
async fn named_solution(
    bot: &Bot,
    request: &Request,
) -> Result<(Position, usize, bool), crate::app::Error> {
    let index = request.argument::<usize>(1)?.min(COUNT_CAP as usize - 1);
    let position = bot.app.board(&request.caller, request.argument(0)?).await?.position;
    bot.app.guard(&request.caller, &position).await?;
    let grid = position.grid().clone();
    let found = bot.app.workers.run(request.caller.user, move || nth_solution(&grid, index)).await;
    let (grid, has_next) = found.ok_or(Refusal::Gone)?;
    Ok((Position { grid, marks: None, ..position }, index, has_next))
}

async fn turn_page(bot: &Bot, request: &Request) -> Outcome {
    let lang = request.lang;
    let (solved, index, has_next) = named_solution(bot, request).await?;
    // The count stands above the caption already, and is slow to make again.
    let pressed = request.pressed.as_ref().filter(|message| message.private);
    let summary = pressed
        .and_then(|message| message.content.rsplit_once('\n'))
        .map_or("", |(summary, _)| summary);
    let content = format!("{summary}\n{}", caption(lang, index));
    let message = page(lang, content, Scene::new(solved), request.argument(0)?, (index, has_next));
    Ok(if pressed.is_some() { Reply::Update(message) } else { Reply::Private(message) })
}

async fn solution_text(bot: &Bot, request: &Request) -> Outcome {
    let (solved, ..) = named_solution(bot, request).await?;
    let plain = Position { givens: solved.grid.clone(), ..solved };
    Ok(Reply::Private(Message::new(crate::discord::markup::code_block(
        &crate::sudoku::format::for_chat(&plain),
    ))))
}
