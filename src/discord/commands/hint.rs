//! `/hint`, `Sudoku hint`, the `Hint` button and `/steps`, all private.
//!
//! A button names a kept position and a place in its hint or its steps. Logic always gives the
//! same answer, so each press works that out again and nothing more is stored.

use std::ops::Range;

use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::intake::{self, take_grid};
use super::{Family, board};
use crate::app::hint::{Trouble, carried_on};
use crate::app::input::Input;
use crate::app::{BoardId, Error, Refusal};
use crate::discord::markup::{self, MAX_CONTENT};
use crate::discord::reply::{MOST_CHOICES, Message, Reply, button, pager};
use crate::discord::request::{Request, Source, custom_id};
use crate::discord::router::{Outcome, route};
use crate::discord::{Bot, definition};
use crate::render::{Scene, Tone};
use crate::sudoku::logic::{self, Hint, Stage, Technique, Walkthrough};
use crate::sudoku::{Budget, Cell, Position};
use crate::text::{Lang, say};

pub(super) const FAMILY: Family = Family {
    routes: &[
        route!("hint", Private, hint),
        route!("Sudoku hint", Private, hint),
        route!("hint-stage", Update, turn_stage),
        route!("hint-next", Update, next_hint),
        route!("steps", Private, steps),
        route!("steps-page", Update, turn_page),
    ],
    definitions: || {
        vec![intake::command("hint"), intake::command("steps"), definition::menu("menu-hint")]
    },
};

/// A kept position, and how to speak of it.
struct Subject {
    position: Position,
    id: BoardId,
    lang: Lang,
    /// What was assumed in reading it, said with the first reply only.
    notes: Vec<String>,
    /// If it was just read from a picture, the cells that may be misread.
    doubtful: Option<Vec<Cell>>,
}

/// The first stage of a hint for a position that the caller has elsewhere, such as in a game.
pub(super) async fn first_stage(
    bot: &Bot,
    request: &Request,
    position: Position,
) -> Result<Message, Error> {
    bot.app.guard(&request.caller, &position).await?;
    let subject = Subject::kept(bot, request, position.into(), None).await?;
    Ok(hint_for(bot, request, subject, 0, Stage::Where).await)
}

async fn hint(bot: &Bot, request: &Request) -> Outcome {
    let (input, id) = take_grid!(bot, request, "hint");
    let subject = Subject::taken(bot, request, input, id).await?;
    Ok(Reply::Private(hint_for(bot, request, subject, 0, Stage::Where).await))
}

async fn turn_stage(bot: &Bot, request: &Request) -> Outcome {
    let (index, name): (usize, String) = (request.argument(1)?, request.argument(2)?);
    let stage = Stage::ALL.into_iter().find(|stage| stage.name() == name).ok_or(Refusal::Gone)?;
    let subject = Subject::named(bot, request).await?;
    Ok(in_place(request, hint_for(bot, request, subject, index, stage).await))
}

/// Makes the hint's moves, and starts the hint after it.
async fn next_hint(bot: &Bot, request: &Request) -> Outcome {
    let subject = Subject::named(bot, request).await?;
    let moved = move || match logic::hint(&subject.position, &mut Budget::default()) {
        Hint::Next(route) => route.position_after(usize::MAX),
        _ => subject.position,
    };
    let position = bot.app.workers.run(request.caller.user, moved).await;
    Ok(in_place(request, first_stage(bot, request, position).await?))
}

async fn hint_for(
    bot: &Bot,
    request: &Request,
    subject: Subject,
    index: usize,
    stage: Stage,
) -> Message {
    bot.app.workers.run(request.caller.user, move || subject.hint(index, stage)).await
}

async fn steps(bot: &Bot, request: &Request) -> Outcome {
    let (input, id) = take_grid!(bot, request, "steps");
    let subject = Subject::taken(bot, request, input, id).await?;
    Ok(Reply::Private(bot.app.workers.run(request.caller.user, move || subject.page(0)).await))
}

async fn turn_page(bot: &Bot, request: &Request) -> Outcome {
    let (subject, page) = (Subject::named(bot, request).await?, request.argument(1)?);
    Ok(in_place(
        request,
        bot.app.workers.run(request.caller.user, move || subject.page(page)).await,
    ))
}

/// Help never replaces a message that others can see.
fn in_place(request: &Request, message: Message) -> Reply {
    match &request.pressed {
        Some(pressed) if pressed.private => Reply::Update(message),
        _ => Reply::Private(message),
    }
}

impl Subject {
    /// A grid that has come through the intake.
    async fn taken(
        bot: &Bot,
        request: &Request,
        mut input: Input,
        id: Option<BoardId>,
    ) -> Result<Self, Error> {
        let caller = &request.caller;
        if request.source == Source::Form
            && let Ok(edited) = request.argument(0)
            && let Ok(board) = bot.app.board(caller, edited).await
        {
            let carry_on = move || carried_on(input.position, board.position.givens);
            input.position = bot.app.workers.run(caller.user, carry_on).await;
        }
        Self::kept(bot, request, input, id).await
    }

    async fn kept(
        bot: &Bot,
        request: &Request,
        input: Input,
        id: Option<BoardId>,
    ) -> Result<Self, Error> {
        let id = intake::kept(bot, request, &input, id).await?;
        let (lang, notes) = (request.lang, request.lang.assumptions(&input));
        Ok(Self { position: input.position, id, lang, notes, doubtful: input.doubtful })
    }

    /// The position that a button names. A contest may have opened since the button was made.
    async fn named(bot: &Bot, request: &Request) -> Result<Self, Error> {
        let id = request.argument(0)?;
        let position = bot.app.board(&request.caller, id).await?.position;
        bot.app.guard(&request.caller, &position).await?;
        Self::kept(bot, request, position.into(), Some(id)).await
    }

    fn button(&self, id: String, key: &str) -> CreateButton {
        button(id, say!(self.lang, key))
    }

    /// Opens the position in a form, to be corrected or brought up to date and sent to `route`.
    fn edit(&self, route: &str) -> CreateButton {
        let edit = board::edit(self.lang, self.id, route);
        if self.doubtful.is_some() {
            edit
        } else {
            edit.label(say!(self.lang, "hint-button-position"))
        }
    }

    /// Words that are too long for a message go into a file, and `brief` stands in for them.
    fn message(&self, heading: &str, words: String, brief: &str, mut scene: Scene) -> Message {
        let lang = self.lang;
        scene.cells.splice(..0, self.doubtful.iter().flatten().map(|&cell| (cell, Tone::Doubtful)));
        let content = |words: &str| {
            let lines: Vec<_> = self.notes.iter().map(String::as_str).chain([words]).collect();
            format!("**{heading}**\n{}", markup::escape(&lines.join("\n")))
        };
        if content(&words).encode_utf16().count() <= MAX_CONTENT {
            return Message::new(content(&words)).board(scene, lang);
        }
        let note = say!(lang, "hint-in-file");
        Message::new(content(&format!("{brief}\n{note}"))).board(scene, lang).file(
            "reasoning.txt",
            note,
            move |_| words.into_bytes(),
        )
    }

    /// A reply with no step in it.
    fn remark(&self, words: String, scene: Scene, route: &str) -> Message {
        let heading = self.lang.heading(&self.position);
        self.message(&heading, words, "", scene).buttons([board::edit(self.lang, self.id, route)])
    }

    fn trouble(&self, fault: logic::Fault, route: &str) -> Message {
        let trouble = Trouble::new(fault, &self.position);
        self.remark(self.lang.trouble(&trouble), trouble.scene(), route)
    }

    fn hint(&self, index: usize, stage: Stage) -> Message {
        let plain = |words| self.remark(words, Scene::new(self.position.clone()), "hint");
        match logic::hint(&self.position, &mut Budget::default()) {
            Hint::Wrong(fault) => self.trouble(fault, "hint"),
            Hint::Finished => plain(self.lang.finished()),
            Hint::Stuck(solutions) => plain(self.lang.stuck(solutions)),
            Hint::Next(route) => self.stage(&route, index.min(route.steps().len() - 1), stage),
        }
    }

    fn stage(&self, route: &Walkthrough, index: usize, stage: Stage) -> Message {
        let (lang, step, count) = (self.lang, &route.steps()[index], route.steps().len());
        let to = |index: usize, stage: Stage, key| {
            self.button(custom_id("hint-stage", &[&self.id, &index, &stage.name()]), key)
        };
        let onward = match stage {
            Stage::Move if index + 1 < count => to(index + 1, Stage::Where, "hint-button-step"),
            Stage::Move => self.button(custom_id("hint-next", &[&self.id]), "hint-button-next"),
            _ if step.technique() == Technique::Reveal => {
                to(index, Stage::Move, "hint-button-reveal")
            }
            Stage::Where => to(index, Stage::Technique, "hint-button-technique"),
            Stage::Technique => to(index, Stage::Picture, "hint-button-picture"),
            Stage::Picture => to(index, Stage::Move, "hint-button-move"),
        };
        let may_skip = stage < Stage::Picture && step.technique() != Technique::Reveal;
        let skip = may_skip.then(|| to(index, Stage::Move, "hint-button-move"));
        let heading = say!(lang, "hint-heading", number = index + 1, count = count);
        let brief = lang.teacher(self.position.alphabet()).brief(step);
        let scene = Scene::step(route, index, stage);
        self.message(&heading, lang.hint(route, index, stage), &brief, scene).buttons(
            [onward.style(ButtonStyle::Primary)].into_iter().chain(skip).chain([self.edit("hint")]),
        )
    }

    fn page(&self, number: usize) -> Message {
        let lang = self.lang;
        let all = match logic::steps(&self.position, &mut Budget::default()) {
            Ok(all) => all,
            Err(fault) => return self.trouble(fault, "steps"),
        };
        let pages = all.pages();
        let Some(last) = pages.len().checked_sub(1) else {
            return self.remark(lang.outcome(&all), Scene::new(self.position.clone()), "steps");
        };
        let number = number.min(last);
        let page = pages[number].clone();
        let outcome = (number == last).then(|| lang.outcome(&all));
        let around = |words| {
            let lines = lang.caveat(all.solutions()).into_iter().chain([words]);
            lines.chain(outcome.clone()).collect::<Vec<_>>().join("\n")
        };
        let words = around(lang.page(&all, page.clone()));
        let brief = around(lang.teacher(self.position.alphabet()).brief(&all.steps()[page.start]));
        let heading = say!(lang, "hint-steps-heading", number = number + 1, count = pages.len());
        let turn = |number: usize| custom_id("steps-page", &[&self.id, &number]);
        let buttons = pager(lang, number, number < last, turn);
        let message = self.message(&heading, words, &brief, Scene::page(&all, page));
        let message = message.buttons(buttons.into_iter().chain([self.edit("steps")]));
        if last > 1 { message.row(self.contents(&all, &pages)) } else { message }
    }

    /// A menu of pages, evenly spread if there are too many to list.
    fn contents(&self, all: &Walkthrough, pages: &[Range<usize>]) -> CreateActionRow {
        let count = pages.len().min(MOST_CHOICES);
        let choice = |at: usize| {
            let number = at * (pages.len() - 1) / (count - 1);
            let title = self.lang.page_title(all, pages[number].clone());
            CreateSelectMenuOption::new(format!("{}. {title}", number + 1), number.to_string())
        };
        let kind = CreateSelectMenuKind::String { options: (0..count).map(choice).collect() };
        let menu = CreateSelectMenu::new(custom_id("steps-page", &[&self.id]), kind);
        CreateActionRow::SelectMenu(menu.placeholder(say!(self.lang, "hint-steps-jump")))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::Theme;
    use crate::sudoku::{Grid, Shape};

    #[test]
    fn reasoning_too_long_for_a_message_goes_whole_into_a_file() {
        let position = Position::from(Grid::empty(Shape::CLASSIC));
        let scene = Scene::new(position.clone());
        let subject = Subject {
            position,
            id: BoardId(1),
            lang: Lang::English,
            notes: Vec::new(),
            doubtful: None,
        };
        let words = "r1c1=1 (its last candidate), ".repeat(100);
        let message = subject.message("Hint", words.clone(), "Nishio: remove 1 from r1c1.", scene);
        let payload = message.into_payload(Theme::Light);
        assert!(payload.json["content"].as_str().unwrap().contains("remove 1 from r1c1."));
        assert_eq!(&payload.files[1].1[..], words.as_bytes());
    }
}
