//! `/post`, and the `Edit` and `Text` buttons.

use super::intake::{self, take_grid};
use super::{Family, board};
use crate::app::input::Input;
use crate::app::{BoardId, Error};
use crate::discord::Bot;
use crate::discord::reply::{Form, Message, Reply};
use crate::discord::request::{Request, Source, custom_id};
use crate::discord::respond::Ack;
use crate::discord::router::{Outcome, route};
use crate::sudoku::format;
use crate::text::say;

pub(super) const FAMILY: Family = Family {
    routes: &[
        route!(
            "post",
            by | request | if is_edit(request) { Ack::Update } else { Ack::Public },
            post
        ),
        route!("edit", Instant, edit),
        route!("correct", Instant, correct),
        route!("retype", Instant, intake::retype),
        route!("text", Private, text),
    ],
    definitions: || vec![intake::command("post")],
};

fn is_edit(request: &Request) -> bool {
    request.source == Source::Form && request.pressed.is_some()
}

async fn post(bot: &Bot, request: &Request) -> Outcome {
    let (input, id) = take_grid!(bot, request, "post");
    let message = show(bot, request, input, id, "").await?;
    // Only its author's edit replaces a post; anyone else's is a post of their own.
    let edited = match request.argument(0) {
        Ok(id)
            if is_edit(request)
                && request.pressed.as_ref().is_some_and(|message| !message.private) =>
        {
            bot.app.board(&request.caller, id).await.ok()
        }
        _ => None,
    };
    Ok(if edited.is_some_and(|board| board.author == request.caller.user) {
        Reply::Update(message)
    } else {
        Reply::Public(message)
    })
}

/// Checks a grid and keeps it for the buttons, unless it is kept already.
pub(super) async fn show(
    bot: &Bot,
    request: &Request,
    input: Input,
    id: Option<BoardId>,
    heading: &str,
) -> Result<Message, Error> {
    let id = intake::kept(bot, request, &input, id).await?;
    let checked = bot.app.check(&request.caller, input).await;
    Ok(board::headed(heading, request.lang, &checked, id, "post"))
}

async fn edit(bot: &Bot, request: &Request) -> Outcome {
    let (id, route): (BoardId, String) = (request.argument(0)?, request.argument(1)?);
    let board = bot.app.board(&request.caller, id).await?;
    Ok(intake::form(request.lang, custom_id(&route, &[&id]), format::for_chat(&board.position)))
}

/// A form for single cells, which the intake applies to the board.
async fn correct(bot: &Bot, request: &Request) -> Outcome {
    let (lang, id, route): (_, BoardId, String) =
        (request.lang, request.argument(0)?, request.argument(1)?);
    let position = bot.app.board(&request.caller, id).await?.position;
    let form = Form {
        id: custom_id(&route, &[&id]),
        title: say!(lang, "button-correct"),
        field: "grid",
        label: say!(lang, "correct-label"),
        placeholder: say!(
            lang,
            "correct-placeholder",
            symbol = position.alphabet().symbol(position.shape().size() as u8)
        ),
        value: String::new(),
    };
    Ok(form.into())
}

async fn text(bot: &Bot, request: &Request) -> Outcome {
    let board = bot.app.board(&request.caller, request.argument(0)?).await?;
    Ok(Reply::Private(board::as_text(request.lang, &board.position)))
}
