//! `moves`.

use clap::{Arg, ArgMatches, Command};
use serde_json::json;

use super::{DONE, Failure, Outcome, Subcommand, UNSOLVED, UNUSABLE, input, logic, output, usage};
use crate::app::offline;
use crate::app::study::Study;
use crate::render::Scene;
use crate::sudoku::logic::{Moves, Stage, Step, Technique};
use crate::text::{Lang, say};

pub(super) const COMMANDS: &[Subcommand] = &[Subcommand { define, run }];

/// `--technique NAME`. A wrong name is answered with all the right ones.
pub(super) fn technique(lang: Lang) -> Arg {
    let names = Technique::all().map(Technique::name).collect::<Vec<_>>().join(", ");
    let read = move |typed: &str| lang.read_technique(typed).ok_or_else(|| names.clone());
    usage::option(lang, "technique", "NAME").value_parser(read)
}

fn define(lang: Lang) -> Command {
    logic::command(lang, "moves")
        .arg(usage::described(lang, technique(lang), "only-technique"))
        .arg(usage::described(lang, logic::ordinal(lang, "move"), "move-number"))
        .args(logic::picture_arguments(lang))
}

fn run(arguments: &ArgMatches, lang: Lang) -> Outcome {
    let (input, only) = (input::grid(arguments, lang)?, arguments.get_one("technique").copied());
    let Study { input, found } = output::with_spinner(|| offline::moves(input, only));
    let moves = match &*found {
        Ok(moves) => moves,
        Err(mistake) => {
            output::draw(arguments, lang, || mistake.scene())?;
            let object = json!({"moves": [], "incomplete": []});
            return logic::answer(arguments, UNSOLVED, lang.mistake(mistake), object);
        }
    };
    let (chosen, all) = (logic::index(arguments, "move"), moves.steps());
    match (all.get(chosen.unwrap_or(0)), chosen) {
        (Some(step), _) => {
            logic::draw_step(arguments, lang, &input, (&moves.alone(step), 0), Stage::Move)?
        }
        (None, None) => output::draw(arguments, lang, || Scene::new(input.position.clone()))?,
        (None, Some(at)) => {
            let message = say!(lang, "cli-no-such-move", number = at + 1, count = all.len());
            return Err(Failure::Said(UNUSABLE, message));
        }
    }
    let (mut lines, mut object) = (Vec::new(), json!({}));
    if arguments.get_flag("json") {
        let listed = chosen.map_or(all, |at| &all[at..=at]);
        let incomplete: Vec<_> = moves.incomplete().iter().map(|own| own.name()).collect();
        object = json!({"moves": logic::step_objects(lang, &moves.position, listed), "incomplete": incomplete});
    } else {
        lines = chosen.map_or_else(
            || list(lang, moves, only.is_some()),
            |at| vec![in_full(lang, moves, &all[at])],
        );
    }
    lines.extend(lang.move_notes(moves));
    logic::answer(arguments, DONE, logic::with_marks_note(lang, &input, lines.join("\n")), object)
}

fn in_full(lang: Lang, moves: &Moves, step: &Step) -> String {
    let words = lang.step_words(moves.position.alphabet()).step(step);
    [words]
        .into_iter()
        .chain(step.chain_notation(&moves.position))
        .collect::<Vec<_>>()
        .join("\n      ")
}

/// Each technique with its moves, which are numbered straight through for `--move`.
fn list(lang: Lang, moves: &Moves, is_in_full: bool) -> Vec<String> {
    let (mut lines, mut number) = (Vec::new(), 0);
    for technique in moves.techniques() {
        lines.push(lang.move_count(moves, technique));
        for step in moves.of(technique) {
            number += 1;
            let words = if is_in_full {
                in_full(lang, moves, step)
            } else {
                step.notation(&moves.position)
            };
            lines.push(format!("{number:>4}. {words}"));
        }
    }
    lines
}
