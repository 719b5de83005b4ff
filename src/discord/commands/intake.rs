//! The one way in for a grid, whether by option, file, form, menu, message or button.
//!
//! A command that takes a grid uses its route's name for its form, its choice among a file's
//! puzzles and its button, so one handler serves them all. Their custom ids are
//! `ROUTE:BOARD[:SIZE:BOX:ALPHABET]`, with board 0 for none.

use serenity::all::{
    CreateActionRow, CreateCommand, CreateCommandOption, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use crate::app::input::{self, Hints, Input};
use crate::app::{BoardId, Error, Refusal};
use crate::discord::definition::{self, Kind, option};
use crate::discord::reply::{Form, MOST_CHOICES, Message, Reply, button};
use crate::discord::request::{Request, Source, Upload, custom_id};
use crate::discord::router::Outcome;
use crate::discord::{Bot, markup};
use crate::sudoku::game::starts_with_move;
use crate::sudoku::{Alphabet, Position, Shape};
use crate::text::{Lang, say};

const HINT_OPTIONS: [&str; 3] = ["size", "box", "alphabet"];
const ALPHABETS: [&str; 6] = ["1-9", "0-F", "1-G", "A-P", "1-16", "0-15"];
/// Files of one message that are tried for a grid.
const MOST_UPLOADS: usize = 3;

pub(super) enum Intake {
    /// Not a live contest's. It has an id if it came from a button.
    Grid(Input, Option<BoardId>),
    /// There is no grid yet, and this asks for one.
    Ask(Reply),
}

/// The grid and its board's id, or else returns from the handler with the question to ask.
macro_rules! take_grid {
    ($bot:expr, $request:expr, $route:expr) => {
        match $crate::discord::commands::intake::take($bot, $request, $route).await? {
            $crate::discord::commands::intake::Intake::Grid(input, id) => (input, id),
            $crate::discord::commands::intake::Intake::Ask(reply) => return Ok(reply),
        }
    };
}
pub(super) use take_grid;

pub(super) fn grid_options() -> [CreateCommandOption; 2] {
    [option(Kind::String, "grid", "grid"), option(Kind::Attachment, "file", "file")]
}

/// A command that takes a grid, with the options that settle a doubtful one.
pub(super) fn command(name: &str) -> CreateCommand {
    let settling = [
        definition::size("grid-size", Shape::all()),
        option(Kind::String, "box", "box").max_length(5),
        definition::choice(
            "alphabet",
            "alphabet",
            ALPHABETS.map(|name| (name, name)),
            |_, name| name.to_owned(),
        ),
        option(Kind::Integer, "number", "number").min_int_value(1),
    ];
    definition::command(name).set_options(grid_options().into_iter().chain(settling).collect())
}

pub(super) async fn take(bot: &Bot, request: &Request, route: &str) -> Result<Intake, Error> {
    let (input, id) = if request.source == Source::Button {
        let id = request.argument(0)?;
        (bot.app.board(&request.caller, id).await?.position.into(), Some(id))
    } else if let (Source::Form, Ok(id @ BoardId(1..)), Some(text)) = (
        request.source,
        request.argument(0),
        request.text("grid").filter(|text| starts_with_move(text)),
    ) {
        match input::corrected(bot.app.board(&request.caller, id).await?.position, text) {
            Ok(position) => (position.into(), None),
            Err(refusal) => return Ok(Intake::Ask(hand_back(request, &refusal))),
        }
    } else if request.text("grid").is_none() && request.uploads.is_empty() {
        return Ok(Intake::Ask(form(request.lang, form_id(request, route), String::new())));
    } else {
        match read(bot, request).await {
            Ok(input) => (input, None),
            Err(Refusal::Unreadable(error)) if !error.choices().is_empty() => {
                return Ok(Intake::Ask(offer(bot, request, route, error.choices()).await?));
            }
            Err(refusal) if request.source == Source::Form => {
                return Ok(Intake::Ask(hand_back(request, &refusal)));
            }
            Err(refusal) => return Err(refusal.into()),
        }
    };
    bot.app.guard(&request.caller, &input.position).await?;
    Ok(Intake::Grid(input, id))
}

/// The id of a grid's board, which is kept now unless it came from a button.
pub(super) async fn kept(
    bot: &Bot,
    request: &Request,
    input: &Input,
    id: Option<BoardId>,
) -> Result<BoardId, Error> {
    match id {
        Some(id) => Ok(id),
        None => bot.app.keep(&request.caller, &input.position).await,
    }
}

/// A hint as an option gave it, or as a form's id carried it on.
fn hint_text(request: &Request, index: usize) -> Option<String> {
    let carried = || request.argument::<String>(index + 1).ok().filter(|text| !text.is_empty());
    request.text(HINT_OPTIONS[index]).map(|text| text.trim().to_owned()).or_else(carried)
}

fn form_id(request: &Request, route: &str) -> String {
    let [size, boxes, alphabet] =
        [0, 1, 2].map(|index| hint_text(request, index).unwrap_or_default().replace(':', " "));
    markup::clip(
        &custom_id(route, &[&request.argument(0).unwrap_or(BoardId(0)), &size, &boxes, &alphabet]),
        80,
    )
}

/// The first of the files and the text that holds a grid. It is not guarded yet.
pub(super) async fn read(bot: &Bot, request: &Request) -> Result<Input, Refusal> {
    fn hint<T>(
        request: &Request,
        index: usize,
        parse: fn(&str) -> Option<T>,
    ) -> Result<Option<T>, Refusal> {
        hint_text(request, index)
            .map(|text| parse(&text).ok_or(Refusal::BadOption(HINT_OPTIONS[index])))
            .transpose()
    }
    let hints = Hints {
        size: hint(request, 0, input::size)?,
        boxes: hint(request, 1, input::boxes)?,
        alphabet: hint(request, 2, Alphabet::from_name)?,
        number: request.option("number")?,
        unprompted: request.source == Source::Overheard,
    };
    let text = request.text("grid").unwrap_or_default().to_owned();
    let mut outcome =
        bot.app.workers.run(request.caller.user, move || input::read(text.as_bytes(), hints)).await;
    let worth_a_look = |upload: &&Upload| upload.may_hold_grid || !hints.unprompted;
    for upload in request.uploads.iter().filter(worth_a_look).take(MOST_UPLOADS) {
        let Err(refusal) = outcome else { break };
        outcome = match with_upload(bot, request, upload, move |bytes| input::read(&bytes, hints))
            .await
        {
            // A broken grid says more than a file with none.
            Err(later) if refusal.is_about_a_grid() && !later.is_about_a_grid() => Err(refusal),
            outcome => outcome,
        };
    }
    outcome
}

/// Downloads a file and has a worker read it. Large ones wait their turn for the memory.
pub(super) async fn with_upload<T: Send + 'static>(
    bot: &Bot,
    request: &Request,
    upload: &Upload,
    read: impl FnOnce(Vec<u8>) -> Result<T, Refusal> + Clone + Send + 'static,
) -> Result<T, Refusal> {
    const SMALL: usize = 64 << 10;
    let (workers, user) = (&bot.app.workers, request.caller.user);
    if upload.size > input::MAX_BYTES {
        return Err(Refusal::FileTooLarge { limit: input::MAX_BYTES });
    }
    let within = |limit| bot.rest.download(&upload.url, upload.size, limit);
    let attempt = if upload.size <= SMALL {
        match within(SMALL).await {
            Ok(text) if !crate::scan::is_picture(&text) => {
                return workers.run(user, move || read(text)).await;
            }
            fetched => workers.run_bulky(user, SMALL, async { fetched }, read.clone()).await,
        }
    } else {
        workers.run_bulky(user, upload.size, within(upload.size), read.clone()).await
    };
    match attempt {
        // The size that came with the file was too small.
        Err(Refusal::FileTooLarge { limit }) if limit == upload.size.max(SMALL) => {
            workers.run_bulky(user, input::MAX_BYTES, within(input::MAX_BYTES), read).await
        }
        outcome => outcome,
    }
}

pub(super) fn form(lang: Lang, id: String, value: String) -> Reply {
    let (title, label) = (say!(lang, "intake-title"), say!(lang, "intake-label"));
    Form { id, title, field: "grid", label, placeholder: say!(lang, "intake-placeholder"), value }
        .into()
}

/// A refused form's text would be lost with the form, so it comes back with the reason.
pub(super) fn hand_back(request: &Request, refusal: &Refusal) -> Reply {
    let lang = request.lang;
    let (reason, typed) =
        (markup::escape(&lang.refusal(refusal)), request.text("grid").unwrap_or_default());
    let block = markup::code_block(&typed.replace('`', "'").replace('@', "@\u{200b}"));
    let content = format!("{reason}\n{block}");
    if content.encode_utf16().count() > markup::MAX_CONTENT {
        let typed = typed.as_bytes().to_vec();
        return Reply::Private(Message::new(reason).file(
            "grid.txt",
            say!(lang, "intake-label"),
            move |_| typed,
        ));
    }
    let again = custom_id("retype", &[&form_id(request, &request.name)]);
    Reply::Private(Message::new(content).buttons([button(again, say!(lang, "button-edit"))]))
}

/// Opens the form again, with the text that [`hand_back`] showed.
pub(super) async fn retype(_: &Bot, request: &Request) -> Outcome {
    let shown = request.pressed.as_ref().and_then(|message| message.content.split("```").nth(1));
    let id: Vec<String> = (0..).map_while(|index| request.argument(index).ok()).collect();
    Ok(form(request.lang, id.join(":"), shown.unwrap_or_default().trim_matches('\n').to_owned()))
}

async fn offer(bot: &Bot, request: &Request, route: &str, choices: &[Position]) -> Outcome {
    let (lang, shown) = (request.lang, &choices[..choices.len().min(MOST_CHOICES)]);
    let ids = bot.app.keep_all(&request.caller, shown).await?;
    let choice = |(index, (position, id)): (usize, (&Position, BoardId))| {
        let start: Vec<_> = position
            .grid()
            .values()
            .iter()
            .take(27)
            .map(|&value| position.alphabet().symbol(value))
            .collect();
        CreateSelectMenuOption::new(
            format!("{}. {}", index + 1, lang.heading(position)),
            id.to_string(),
        )
        .description(format!("{}…", start.join(" ")))
    };
    let options = shown.iter().zip(ids).enumerate().map(choice).collect();
    let menu = CreateSelectMenu::new(route, CreateSelectMenuKind::String { options })
        .placeholder(say!(lang, "intake-choose"));
    let mut text = say!(lang, "intake-several", count = choices.len());
    if choices.len() > shown.len() {
        text = format!("{text} {}", say!(lang, "intake-several-more", shown = shown.len()));
    }
    Ok(Reply::Private(Message::new(text).row(CreateActionRow::SelectMenu(menu))))
}
