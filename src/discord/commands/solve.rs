//! `/solve`, `Solve sudoku` and the `Solve` button. A solution is only ever shown privately.

use super::grid_input::{self, with_grid};
use super::{CommandGroup, board};
use crate::app::Error;
use crate::app::check::{Finding, SolutionPage, Solutions, Solved};
use crate::discord::reply::{Message, Reply, button, pager};
use crate::discord::request::{Request, custom_id};
use crate::discord::router::{Outcome, route};
use crate::discord::{Bot, definition, markup};
use crate::render::Scene;
use crate::sudoku::{Position, format};
use crate::text::{Lang, say};

pub(super) const GROUP: CommandGroup = CommandGroup {
    routes: &[
        route!("solve", Private, solve),
        route!("Solve sudoku", Private, solve),
        route!("solution", Update, turn_page),
        route!("solution-text", Private, solution_text),
    ],
    definitions: || vec![grid_input::command("solve"), definition::menu("menu-solve")],
};

pub(super) async fn solve(bot: &Bot, request: &Request) -> Outcome {
    let lay_out =
        |(solved, solutions)| Reply::Private(first_page(request.lang, &solved, solutions));
    with_grid(bot, request, "solve", |grid| bot.app.solve(&request.caller, grid), lay_out).await
}

fn first_page(lang: Lang, solved: &Solved, solutions: Solutions) -> Message {
    let (checked, id) = (&solved.checked, solutions.of);
    if !checked.is_solvable() {
        return board::posted(lang, checked, id, "solve");
    }
    let several = matches!(checked.finding, Finding::Many { .. });
    let mut content = board::summary(lang, checked);
    if several {
        content = format!("{content}\n{}", caption(lang, 0));
    }
    let correct = board::correct(lang, &checked.input, id, "solve");
    page(lang, content, solved.scene(), solutions, (0, several)).buttons(correct)
}

fn caption(lang: Lang, index: usize) -> String {
    format!("**{}**", say!(lang, "solve-page", number = index + 1))
}

/// Its buttons are `ROUTE:GRID:INDEX[:FIRST]`, where GRID and FIRST are the ids of `solutions`.
fn page(
    lang: Lang,
    content: String,
    scene: Scene,
    solutions: Solutions,
    (index, has_next): (usize, bool),
) -> Message {
    let id = |route, index: usize| match solutions.first {
        Some(first) => custom_id(route, &[&solutions.of, &index, &first]),
        None => custom_id(route, &[&solutions.of, &index]),
    };
    let text = button(id("solution-text", index), say!(lang, "button-text"));
    Message::new(content)
        .board(scene, lang)
        .buttons(pager(lang, index, has_next, |index| id("solution", index)))
        .buttons([board::edit(lang, solutions.of, "solve"), text])
}

async fn pressed_page(bot: &Bot, request: &Request) -> Result<(Solutions, SolutionPage), Error> {
    let solutions = Solutions { of: request.argument(0)?, first: request.argument(2).ok() };
    Ok((solutions, bot.app.solution_page(&request.caller, solutions, request.argument(1)?).await?))
}

async fn turn_page(bot: &Bot, request: &Request) -> Outcome {
    let (solutions, SolutionPage { index, solved, has_next }) = pressed_page(bot, request).await?;
    // The count stands above the caption already, and is slow to make again.
    let pressed = request.pressed.as_ref().filter(|message| message.private);
    let summary = pressed
        .and_then(|message| message.content.rsplit_once('\n'))
        .map_or("", |(summary, _)| summary);
    let content = format!("{summary}\n{}", caption(request.lang, index));
    let message = page(request.lang, content, Scene::new(solved), solutions, (index, has_next));
    Ok(if pressed.is_some() { Reply::Update(message) } else { Reply::Private(message) })
}

async fn solution_text(bot: &Bot, request: &Request) -> Outcome {
    let (_, SolutionPage { solved, .. }) = pressed_page(bot, request).await?;
    let plain = Position { givens: solved.grid.clone(), ..solved };
    Ok(Reply::Private(Message::new(markup::code_block(&format::for_chat(&plain)))))
}
