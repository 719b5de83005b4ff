//! The message that shows a checked grid, with its buttons.

use serenity::all::{ButtonStyle, CreateButton};

use crate::app::GridId;
use crate::app::check::Checked;
use crate::app::input::Input;
use crate::discord::markup::{self, MAX_CONTENT};
use crate::discord::reply::{Message, button};
use crate::discord::request::custom_id;
use crate::sudoku::{Position, format};
use crate::text::{Lang, say};

/// A link button's limit.
const MAX_LINK: usize = 512;

/// The heading and the verdict.
pub(super) fn summary(lang: Lang, checked: &Checked) -> String {
    format!("**{}**\n{}", lang.heading(checked.position()), markup::escape(&lang.report(checked)))
}

/// The grid with no spoiler. `Edit` leads back to `route`.
pub(super) fn posted(lang: Lang, checked: &Checked, id: GridId, route: &str) -> Message {
    headed("", lang, checked, id, route)
}

/// The same, under some markup.
pub(super) fn headed(
    heading: &str,
    lang: Lang,
    checked: &Checked,
    id: GridId,
    route: &str,
) -> Message {
    let action =
        |name: &str| button(custom_id(name, &[&id]), say!(lang, &format!("button-{name}")));
    let solvable = checked.is_solvable();
    let solve = action("solve").style(ButtonStyle::Primary).disabled(!solvable);
    // The picture may add suggested clues, which the alt text must not pass off as the user's.
    let alt = lang.alt_text(checked.position());
    let mut message = Message::new(format!("{heading}{}", summary(lang, checked))).picture(
        "sudoku.png",
        alt,
        checked.scene(),
    );
    let playable = checked.is_playable();
    let hint = action("hint").disabled(!solvable);
    let play = action("play").disabled(!playable);
    message = message.buttons([solve, hint, play, edit(lang, id, route)]);
    message = message.buttons(correct(lang, &checked.input, id, route));
    let links = playable.then(|| link_buttons(checked.position()));
    message.buttons(["text", "print"].map(action).into_iter().chain(links.into_iter().flatten()))
}

pub(super) fn edit(lang: Lang, id: GridId, route: &str) -> CreateButton {
    button(custom_id("edit", &[&id, &route]), say!(lang, "button-edit"))
}

/// Only a grid that was read from a picture has it.
pub(super) fn correct(lang: Lang, input: &Input, id: GridId, route: &str) -> Option<CreateButton> {
    let correct = || button(custom_id("correct", &[&id, &route]), say!(lang, "button-correct"));
    input.doubtful.is_some().then(correct)
}

/// Other apps that can open the puzzle. Their names are the same in every language.
fn links(position: &Position) -> impl Iterator<Item = (&'static str, String)> {
    let pad = format::sudokupad_link(position.givens(), position.alphabet());
    let exchange = format::sudoku_exchange_link(position.givens());
    [("SudokuPad", pad)].into_iter().chain(exchange.map(|link| ("Sudoku Exchange", link)))
}

pub(super) fn link_buttons(position: &Position) -> impl Iterator<Item = CreateButton> {
    links(position)
        .filter(|(_, link)| link.len() <= MAX_LINK)
        .map(|(app, link)| CreateButton::new_link(link).label(app))
}

/// The grid to copy, with the links that are too long for a button.
pub(super) fn as_text(lang: Lang, position: &Position) -> Message {
    let mut content = markup::code_block(&format::for_chat(position));
    let mut spilled = Vec::new();
    for (app, link) in links(position).filter(|(_, link)| link.len() > MAX_LINK) {
        let line = format!("\n[{}](<{link}>)", say!(lang, "board-open-in", app = app));
        if content.len() + line.len() <= MAX_CONTENT {
            content += &line
        } else {
            spilled.push((app, link))
        }
    }
    let attach = |message: Message, (app, link): (&str, String)| {
        message.text_file(&format!("{app}.txt"), say!(lang, "board-open-in", app = app), link)
    };
    spilled.into_iter().fold(Message::new(content), attach).buttons(link_buttons(position))
}
