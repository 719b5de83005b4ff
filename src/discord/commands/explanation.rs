//! Laying out words and pictures about one stored position.

use std::ops::Range;

use serenity::all::CreateButton;

use super::board;
use crate::app::GridId;
use crate::app::help::{Advice, Mistake};
use crate::app::input::Input;
use crate::discord::markup::{self, MAX_CONTENT};
use crate::discord::reply::{Message, Reply};
use crate::discord::request::Request;
use crate::render::Scene;
use crate::sudoku::logic::Walkthrough;
use crate::text::{Lang, say};

/// Discord takes ten files, and two may be needed for the position and the words.
const MOST_PICTURES: usize = 8;

#[derive(Default)]
pub(super) struct Explanation {
    /// Plain words that always come first.
    pub(super) lead: Vec<String>,
    pub(super) words: String,
    /// What stands in for the words if they are too long for a message, and go into a file.
    pub(super) brief: String,
    pub(super) notation: Option<String>,
    /// One, or one for each branch.
    pub(super) scenes: Vec<Scene>,
    /// Whether all but the lead is hidden until it is pressed.
    pub(super) is_spoiler: bool,
}

impl Explanation {
    pub(super) fn remark(words: String, scene: Scene) -> Self {
        Self { words, scenes: vec![scene], ..Self::default() }
    }

    /// The whole of one step.
    pub(super) fn of_step(lang: Lang, all: &Walkthrough, index: usize) -> Self {
        let (words, step) = (lang.step_words(all.start.alphabet()), &all.steps()[index]);
        Self {
            words: words.step(step),
            brief: words.brief(step),
            notation: step.chain_notation(&all.start),
            scenes: Scene::whole_step(all, index),
            ..Self::default()
        }
    }

    /// One step, or a run of singles, numbered.
    pub(super) fn of_page(lang: Lang, all: &Walkthrough, page: Range<usize>) -> Self {
        let step = &all.steps()[page.start];
        Self {
            lead: lang.caveat(all.solutions()).into_iter().collect(),
            words: lang.page(all, page.clone()),
            brief: lang.step_words(all.start.alphabet()).brief(step),
            notation: step.chain_notation(&all.start),
            scenes: Scene::page(all, page),
            is_spoiler: false,
        }
    }

    /// Under a heading, which is markup.
    pub(super) fn message(self, lang: Lang, heading: &str) -> Message {
        self.message_after(lang, heading, None)
    }

    /// The same, with a first picture that is never hidden.
    pub(super) fn message_after(self, lang: Lang, heading: &str, open: Option<Scene>) -> Message {
        let (bars, prefix) = if self.is_spoiler { ("||", "SPOILER_") } else { ("", "") };
        let content = |words: &str, notation: Option<&String>| {
            // Notation is the product's own writing, with no backtick in it.
            let code = notation.map(|notation| format!("\n`{}`", self.without_bars(notation)));
            let body = format!("{bars}{}{}{bars}", markup::escape(words), code.unwrap_or_default());
            let lead = self.lead.iter().map(|line| markup::escape(line));
            [format!("**{heading}**")]
                .into_iter()
                .chain(lead)
                .chain([body])
                .collect::<Vec<_>>()
                .join("\n")
        };
        let (whole, note) =
            (content(&self.words, self.notation.as_ref()), say!(lang, "hint-in-file"));
        let fits = whole.encode_utf16().count() <= MAX_CONTENT;
        let mut message = Message::new(if fits {
            whole
        } else {
            content(&format!("{}\n{note}", self.brief), None)
        });
        if let Some(scene) = open {
            message = message.picture("position.png", lang.alt_text(&scene.position), scene);
        }
        let count = self.scenes.len();
        for (scene, number) in self.scenes.into_iter().zip(1..=MOST_PICTURES) {
            let (mut name, mut alt) = ("sudoku".to_owned(), lang.alt_text(&scene.position));
            if self.is_spoiler {
                // Alt text shows without a press, and would read out the cell that the move fills.
                alt = say!(lang, "hint-move-alt");
            }
            if count > 1 {
                let branch = say!(lang, "hint-branch-alt", number = number, count = count);
                (name, alt) = (format!("branch-{number}"), format!("{branch} {alt}"));
            }
            message = message.picture(&format!("{prefix}{name}.png"), alt, scene);
        }
        if fits {
            return message;
        }
        let lines: Vec<_> = [self.words].into_iter().chain(self.notation).collect();
        message.text_file(&format!("{prefix}reasoning.txt"), note, lines.join("\n"))
    }

    /// `||` parts branches, and would end a spoiler.
    fn without_bars(&self, notation: &str) -> String {
        if self.is_spoiler { notation.replace("||", "‖") } else { notation.to_owned() }
    }
}

/// Lays out the replies about one stored position.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub(super) input: &'a Input,
    pub(super) id: GridId,
    pub(super) lang: Lang,
}

impl Layout<'_> {
    /// Opens the position in a form, to be corrected or brought up to date and sent to `route`.
    pub(super) fn edit(&self, route: &str) -> CreateButton {
        let edit = board::edit(self.lang, self.id, route);
        if self.input.doubtful.is_some() {
            edit
        } else {
            edit.label(say!(self.lang, "hint-button-position"))
        }
    }

    /// Mends what was misread in a picture, and sends the position to `route`.
    pub(super) fn correct(&self, route: &str) -> Option<CreateButton> {
        board::correct(self.lang, self.input, self.id, route)
    }

    /// Adds what was assumed in reading the position.
    pub(super) fn message(&self, heading: &str, mut explanation: Explanation) -> Message {
        explanation.lead.splice(..0, self.lang.assumptions(self.input));
        explanation.scenes =
            explanation.scenes.into_iter().map(|scene| self.input.shown_in(scene)).collect();
        explanation.message(self.lang, heading)
    }

    /// Its `Edit` leads back to `route`.
    fn remark(&self, words: String, scene: Scene, route: &str) -> Message {
        self.message(&self.lang.heading(&self.input.position), Explanation::remark(words, scene))
            .buttons(
                [board::edit(self.lang, self.id, route)].into_iter().chain(self.correct(route)),
            )
    }

    pub(super) fn mistake(&self, mistake: &Mistake, route: &str) -> Message {
        self.remark(self.lang.mistake(mistake), mistake.scene(), route)
    }

    /// Advice with no step in it is only a remark.
    pub(super) fn advice(
        &self,
        advice: &Advice,
        route: &str,
        steps: impl FnOnce(&Walkthrough) -> Message,
    ) -> Message {
        let words = match advice {
            Advice::Steps(all) => return steps(all),
            Advice::Mistake(mistake) => return self.mistake(mistake, route),
            Advice::Finished => self.lang.finished(),
            Advice::Stuck(solutions) => self.lang.stuck(*solutions),
        };
        self.remark(words, Scene::new(self.input.position.clone()), route)
    }
}

/// Help never replaces a message that others can see.
pub(super) fn in_place(request: &Request, message: Message) -> Reply {
    match &request.pressed {
        Some(pressed) if pressed.private => Reply::Update(message),
        _ => Reply::Private(message),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn explanation(words: &str) -> Explanation {
        let (brief, notation) = ("Nishio: remove 1 from r1c1.".into(), Some("a || b".into()));
        Explanation { words: words.into(), brief, notation, ..Explanation::default() }
    }

    #[test]
    fn reasoning_too_long_for_a_message_goes_whole_into_a_file() {
        let words = "r1c1=1 (its last candidate), ".repeat(100);
        let message = explanation(&words).message(Lang::English, "Hint");
        assert!(message.texts()[0].contains("remove 1 from r1c1."));
        assert_eq!(message.texts()[1], words + "\na || b");
    }

    #[test]
    fn nothing_in_a_spoiler_ends_it() {
        let hidden = Explanation { is_spoiler: true, ..explanation("x || y") };
        let message = hidden.message(Lang::English, "Hint");
        assert_eq!(message.texts()[0], "**Hint**\n||x \\|\\| y\n`a ‖ b`||");
    }
}
