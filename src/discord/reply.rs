//! What a handler answers with, and how that becomes a request's body.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAllowedMentions, CreateButton, CreateInputText,
    CreateModal, InputTextStyle, MessageFlags,
};

use super::markup::{self, MAX_CONTENT};
use super::rest::Payload;
use crate::app::RoleId;
use crate::render::{Scene, Theme};
use crate::text::Lang;

/// The most entries of a select menu or a list of suggestions.
pub(super) const MOST_CHOICES: usize = 25;

const MAX_ALT_TEXT: usize = 1024;
const MAX_FIELD: usize = 4000;

/// A handler's answer. `M` is a [`Message`], and a [`Payload`] once its pictures are drawn.
pub(super) enum Reply<M = Message> {
    Public(M),
    Private(M),
    /// Replaces the message whose button was pressed.
    Update(M),
    Form(CreateModal),
    /// Suggestions for an option: what is shown, and the value.
    Choices(Vec<(String, Value)>),
    /// Only an overheard message can go unanswered.
    Silence,
}

impl<M> Reply<M> {
    pub(super) fn message(&self) -> Option<&M> {
        match self {
            Self::Public(message) | Self::Private(message) | Self::Update(message) => Some(message),
            _ => None,
        }
    }

    pub(super) fn map<N>(self, change: impl FnOnce(M) -> N) -> Reply<N> {
        match self {
            Self::Public(message) => Reply::Public(change(message)),
            Self::Private(message) => Reply::Private(change(message)),
            Self::Update(message) => Reply::Update(change(message)),
            Self::Form(form) => Reply::Form(form),
            Self::Choices(choices) => Reply::Choices(choices),
            Self::Silence => Reply::Silence,
        }
    }
}

/// Makes a file's bytes, on a worker.
type Make = Box<dyn FnOnce(Theme) -> Vec<u8> + Send + Sync>;

struct File {
    name: String,
    alt: String,
    make: Make,
}

#[derive(Default)]
pub(super) struct Message {
    /// Markup: whatever quotes a user must have been through [`markup::escape`].
    content: String,
    files: Vec<File>,
    rows: Vec<CreateActionRow>,
    ping: Option<RoleId>,
}

impl Message {
    pub(super) fn new(markup: impl Into<String>) -> Self {
        Self { content: markup.into(), ..Self::default() }
    }

    /// Plain sentences, which may quote a user.
    pub(super) fn plain(text: &str) -> Self {
        Self::new(markup::escape(text))
    }

    /// Adds a board, with alt text that reads it out.
    pub(super) fn board(self, scene: Scene, lang: Lang) -> Self {
        let alt = lang.alt_text(&scene.position);
        self.picture("sudoku.png", alt, scene)
    }

    /// Adds a board with alt text of its own. A name that starts with `SPOILER_` is blurred.
    pub(super) fn picture(self, name: &str, alt: String, scene: Scene) -> Self {
        self.file(name, alt, move |theme| Scene { theme, ..scene }.png())
    }

    pub(super) fn file(
        mut self,
        name: &str,
        alt: String,
        make: impl FnOnce(Theme) -> Vec<u8> + Send + Sync + 'static,
    ) -> Self {
        self.files.push(File { name: name.to_owned(), alt, make: Box::new(make) });
        self
    }

    /// Adds a row of buttons, unless there are none. Five can wrap on iOS, so four are better.
    pub(super) fn buttons(self, buttons: impl IntoIterator<Item = CreateButton>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        if buttons.is_empty() { self } else { self.row(CreateActionRow::Buttons(buttons)) }
    }

    pub(super) fn row(mut self, row: CreateActionRow) -> Self {
        self.rows.push(row);
        self
    }

    /// Lets this one role be pinged, which no other message can.
    pub(super) fn pinging(self, role: Option<RoleId>) -> Self {
        Self { ping: role, ..self }
    }

    pub(super) fn has_files(&self) -> bool {
        !self.files.is_empty()
    }

    /// Draws the files. The lists are always complete, so an edit replaces everything.
    pub(super) fn into_payload(self, theme: Theme) -> Payload {
        let listed = |(id, file): (usize, &File)| json!({"id": id, "filename": file.name, "description": markup::clip(&file.alt, MAX_ALT_TEXT)});
        let pinged =
            self.ping.and_then(|role| u64::try_from(role.0).ok()).filter(|&role| role != 0);
        let json = json!({
            "content": markup::clip(&self.content, MAX_CONTENT),
            "attachments": self.files.iter().enumerate().map(listed).collect::<Vec<_>>(),
            "components": self.rows,
            "allowed_mentions": CreateAllowedMentions::new().roles(pinged).replied_user(false),
            "flags": MessageFlags::SUPPRESS_EMBEDS,
        });
        Payload {
            json,
            files: self
                .files
                .into_iter()
                .map(|file| (file.name, (file.make)(theme).into()))
                .collect(),
        }
    }
}

/// A grey button.
pub(super) fn button(id: String, label: impl Into<String>) -> CreateButton {
    CreateButton::new(id).label(label).style(ButtonStyle::Secondary)
}

/// Buttons for the page before and the page after; `id` makes the custom id of a page.
pub(super) fn pager(
    lang: Lang,
    page: usize,
    has_next: bool,
    id: impl Fn(usize) -> String,
) -> Vec<CreateButton> {
    if page == 0 && !has_next {
        return Vec::new();
    }
    vec![
        button(id(page.saturating_sub(1)), crate::text::say!(lang, "button-previous"))
            .disabled(page == 0),
        button(id(page + 1), crate::text::say!(lang, "button-next")).disabled(!has_next),
    ]
}

/// A form of one field of several lines.
pub(super) struct Form<'a> {
    pub(super) id: String,
    pub(super) title: String,
    pub(super) field: &'a str,
    pub(super) label: String,
    pub(super) placeholder: String,
    /// What the field starts with, if anything.
    pub(super) value: String,
}

impl From<Form<'_>> for Reply {
    fn from(form: Form<'_>) -> Self {
        let mut field = CreateInputText::new(
            InputTextStyle::Paragraph,
            markup::clip(&form.label, 45),
            form.field,
        )
        .placeholder(markup::clip(&form.placeholder, 100))
        .max_length(MAX_FIELD as u16);
        if !form.value.is_empty() {
            field = field.value(form.value);
        }
        let modal = CreateModal::new(form.id, markup::clip(&form.title, 45));
        Self::Form(modal.components(vec![CreateActionRow::InputText(field)]))
    }
}
