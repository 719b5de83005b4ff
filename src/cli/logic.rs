//! `hint`, `steps` and `grade`.

use clap::{Arg, ArgMatches, Command};
use serde_json::{Value, json};

use super::{DONE, Failure, Outcome, Subcommand, UNSOLVED, UNUSABLE, batch, input, output, usage};
use crate::app::Refusal;
use crate::app::help::{Advice, Help};
use crate::app::input::Input;
use crate::app::offline::{self, Graded};
use crate::app::study::Study;
use crate::render::Scene;
use crate::sudoku::logic::{GradeError, Rating, Reason, Stage, Step, Walkthrough};
use crate::sudoku::{Cell, Position};
use crate::text::{Lang, say};

pub(super) const COMMANDS: &[Subcommand] = &[
    Subcommand {
        define: |lang| {
            let stage = usage::one_of(usage::option(lang, "stage", "STAGE"), Stage::NAMED);
            let claim = usage::option(lang, "claim", "CLAIM").conflicts_with("stage");
            command(lang, "hint")
                .args([stage.conflicts_with("json"), ordinal(lang, "step"), claim])
                .args(picture_arguments(lang))
        },
        run: hint,
    },
    Subcommand { define: |lang| command(lang, "steps"), run: steps },
    Subcommand {
        define: |lang| {
            let grade = command(lang, "grade").args(batch::arguments(lang));
            grade.mut_arg("batch", |batch| batch.conflicts_with("json"))
        },
        run: grade,
    },
];

/// `--NAME N`, counted from 1.
pub(super) fn ordinal(lang: Lang, name: &'static str) -> Arg {
    usage::number(lang, usage::option(lang, name, "N"), 1..=1_000_000)
}

/// The index that an [`ordinal`] gives.
pub(super) fn index(arguments: &ArgMatches, name: &str) -> Option<usize> {
    arguments.get_one::<u64>(name).map(|&number| number as usize - 1)
}

pub(super) fn picture_arguments(lang: Lang) -> impl Iterator<Item = Arg> {
    output::picture_arguments(lang).into_iter().chain([ordinal(lang, "branch").requires("png")])
}

/// Draws a step if `--png` asks for it. Of a forcing chain it draws one branch, and says which.
pub(super) fn draw_step(
    arguments: &ArgMatches,
    lang: Lang,
    input: &Input,
    (all, at): (&Walkthrough, usize),
    mut stage: Stage,
) -> Result<(), Failure> {
    let count = all.steps()[at].pattern.branches_apart(all.start.shape()).len();
    if count > 1 && stage >= Stage::Picture && arguments.contains_id("png") {
        let branch = index(arguments, "branch").unwrap_or(0).min(count - 1);
        output::note(&say!(lang, "cli-more-branches", number = branch + 1, count = count));
        stage = Stage::of_branch(branch);
    }
    output::draw(arguments, lang, || input.shown_in(Scene::step(all, at, stage)))
}

pub(super) fn command(lang: Lang, name: &'static str) -> Command {
    usage::command(lang, name).args(input::arguments(lang)).arg(usage::flag(lang, "json"))
}

/// With `--json`, prints the object with the message in it. Otherwise prints the message, on
/// standard error if it is no answer.
pub(super) fn answer(
    arguments: &ArgMatches,
    status: u8,
    message: String,
    mut object: Value,
) -> Outcome {
    if arguments.get_flag("json") {
        object["message"] = message.into();
        output::print(&object.to_string())?;
    } else if status == DONE {
        output::print(&message)?;
    } else {
        return Err(Failure::Said(status, message));
    }
    Ok(status)
}

pub(super) fn number(rating: Rating) -> f64 {
    f64::from(rating.tenths()) / 10.
}

pub(super) fn step_objects(lang: Lang, start: &Position, steps: &[Step]) -> Vec<Value> {
    let (shape, words) = (start.shape(), lang.step_words(start.alphabet()));
    let pair = |(cell, value): (Cell, u8)| (shape.index(cell), value);
    let object = |step: &Step| {
        json!({
            "technique": step.technique().name(),
            "rating": number(step.rating()),
            "place": Vec::from_iter(step.placement().map(pair)),
            "remove": Vec::from_iter(step.removals().map(pair)),
            "text": words.step(step),
            "notation": step.notation(start),
            "type": step.rectangle_type(),
        })
    };
    steps.iter().map(object).collect()
}

/// Says first that the pencil marks were taken as clues or left aside, if they were.
pub(super) fn with_marks_note(lang: Lang, input: &Input, message: String) -> String {
    let lines: Vec<_> = lang.use_of_marks(input).into_iter().chain([message]).collect();
    lines.join("\n")
}

/// The exit status and the words for advice, with those for its steps made by `steps`.
fn advise(
    lang: Lang,
    help: &Help,
    steps: impl FnOnce(&Walkthrough) -> (u8, String),
) -> (u8, String) {
    let (status, message) = match &*help.advice {
        Advice::Mistake(mistake) => (UNSOLVED, lang.mistake(mistake)),
        Advice::Finished => (DONE, lang.finished()),
        Advice::Stuck(solutions) => (UNSOLVED, lang.stuck(*solutions)),
        Advice::Steps(all) => steps(all),
    };
    (status, with_marks_note(lang, &help.input, message))
}

fn hint(arguments: &ArgMatches, lang: Lang) -> Outcome {
    let (input, stage) = (input::grid(arguments, lang)?, arguments.get_one("stage").copied());
    if let Some(typed) = arguments.get_one::<String>("claim") {
        return claim(arguments, lang, input, typed);
    }
    let (help, stage) =
        (output::with_spinner(|| offline::hint(input)), stage.unwrap_or(Stage::Move));
    match &*help.advice {
        Advice::Mistake(mistake) => output::draw(arguments, lang, || mistake.scene()),
        Advice::Steps(all) => {
            draw_step(arguments, lang, &help.input, (all, chosen_step(arguments, all)), stage)
        }
        Advice::Finished | Advice::Stuck(_) => {
            output::draw(arguments, lang, || Scene::new(help.input.position.clone()))
        }
    }?;
    let mut steps = Vec::new();
    let (status, message) = advise(lang, &help, |all| {
        steps = step_objects(lang, &all.start, all.steps());
        let at = chosen_step(arguments, all);
        if stage != Stage::Move {
            let branch = index(arguments, "branch").filter(|_| stage == Stage::Picture);
            return (DONE, lang.hint(all, at, branch.map_or(stage, Stage::of_branch)));
        }
        let left = all.steps().len() - at - 1;
        let onward = (left > 0).then(|| {
            [
                say!(lang, "hint-steps-left", count = left),
                say!(lang, "cli-next-step", number = at + 2),
            ]
            .join(" ")
        });
        (DONE, [lang.whole_step(all, at)].into_iter().chain(onward).collect::<Vec<_>>().join("\n"))
    });
    answer(arguments, status, message, json!({"steps": steps}))
}

fn chosen_step(arguments: &ArgMatches, all: &Walkthrough) -> usize {
    index(arguments, "step").unwrap_or(0).min(all.steps().len() - 1)
}

fn claim(arguments: &ArgMatches, lang: Lang, input: Input, typed: &str) -> Outcome {
    let unreadable = || Failure::Said(UNUSABLE, lang.refusal(&Refusal::BadOption("claim")));
    let Study { input, found } =
        output::with_spinner(|| offline::claim(input, typed)).ok_or_else(unreadable)?;
    let judgement = match &*found {
        Ok(judgement) => judgement,
        Err(mistake) => {
            output::draw(arguments, lang, || mistake.scene())?;
            return answer(
                arguments,
                UNSOLVED,
                lang.mistake(mistake),
                json!({"holds": null, "steps": []}),
            );
        }
    };
    let (mut lines, mut steps) = (vec![lang.judgement(judgement, &input.position)], Vec::new());
    if let Reason::Steps(all) = &judgement.reason {
        draw_step(arguments, lang, &input, (all, chosen_step(arguments, all)), Stage::Move)?;
        lines.extend(pages(lang, all));
        steps = step_objects(lang, &all.start, all.steps());
    } else {
        output::draw(arguments, lang, || Scene::judged(&input.position, judgement))?;
    }
    let status = if judgement.reason == Reason::Undecided { UNSOLVED } else { DONE };
    let message = with_marks_note(lang, &input, lines.join("\n"));
    answer(arguments, status, message, json!({"holds": judgement.holds, "steps": steps}))
}

/// Each page, and under a chain its notation.
fn pages(lang: Lang, all: &Walkthrough) -> impl Iterator<Item = String> {
    all.pages().into_iter().flat_map(move |page| {
        let notation = all.steps()[page.start].chain_notation(&all.start);
        [lang.page(all, page)].into_iter().chain(notation.map(|notation| format!("   {notation}")))
    })
}

fn steps(arguments: &ArgMatches, lang: Lang) -> Outcome {
    let input = input::grid(arguments, lang)?;
    let help = output::with_spinner(|| offline::steps(input));
    let (status, message) = advise(lang, &help, |all| {
        let is_full = all.position_after(usize::MAX).grid().is_full();
        let overview = is_full.then(|| lang.overview(all)).filter(|_| !arguments.get_flag("json"));
        let lines: Vec<_> = overview.into_iter().chain([lang.outcome(all)]).collect();
        (if is_full { DONE } else { UNSOLVED }, lines.join("\n"))
    });
    let object = match &*help.advice {
        Advice::Steps(all) if arguments.get_flag("json") => {
            json!({"solved": all.is_solved(), "steps": step_objects(lang, &all.start, all.steps())})
        }
        Advice::Steps(all) => {
            let text: Vec<_> =
                lang.caveat(all.solutions()).into_iter().chain(pages(lang, all)).collect();
            output::print(&text.join("\n"))?;
            Value::Null
        }
        advice => json!({"solved": matches!(advice, Advice::Finished), "steps": []}),
    };
    answer(arguments, status, message, object)
}

fn grade(arguments: &ArgMatches, lang: Lang) -> Outcome {
    if arguments.get_flag("batch") {
        return batch::run(arguments, lang, |position| match offline::grade_alone(position) {
            Ok(grade) => format!("{grade}\t{}", grade.level.name()),
            Err(error) => verdict(error).into(),
        });
    }
    let position = input::grid(arguments, lang)?.position;
    let Graded { marks_are_clues, grade } = output::with_spinner(|| offline::grade(&position));
    match grade {
        Ok(grade) => {
            let object = json!({
                "verdict": "unique",
                "rating": number(grade.rating),
                "lower_bound": grade.lower_bound,
                "difficulty": grade.level.name(),
                "effort": {
                    "steps": grade.effort.steps,
                    "mean_open": grade.effort.mean_open(),
                    "bottlenecks": grade.effort.bottlenecks,
                },
            });
            let message = format!("{}\n{}", lang.grade(&grade), lang.grade_details(&grade));
            let input = Input { marks_are_clues, ..position.into() };
            answer(arguments, DONE, with_marks_note(lang, &input, message), object)
        }
        Err((error, checked)) => {
            answer(arguments, UNSOLVED, lang.ungraded(&checked), json!({"verdict": verdict(error)}))
        }
    }
}

fn verdict(error: GradeError) -> &'static str {
    match error {
        GradeError::Conflict => "conflict",
        GradeError::NoSolution => "none",
        GradeError::ManySolutions => "many",
        GradeError::Undecided => "undecided",
    }
}
