//! `solve`.

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use clap::{ArgMatches, Command};
use serde_json::{Value, json};

use super::input::{self, Source};
use super::output::{self, Progress};
use super::{DONE, Failure, Outcome, Subcommand, UNSOLVED, UNUSABLE, batch, usage};
use crate::app::check::{Finding, Solved};
use crate::app::input::ReadOptions;
use crate::app::offline;
use crate::sudoku::backtrack::{Ending, Verdict};
use crate::sudoku::format::{self, Form};
use crate::sudoku::{Cell, Clash, Grid, Position};
use crate::text::{Lang, say};

pub(super) const COMMANDS: &[Subcommand] = &[Subcommand { define, run }];

fn define(lang: Lang) -> Command {
    usage::command(lang, "solve")
        .args(input::arguments(lang))
        .args(output::picture_arguments(lang))
        .args(["json", "all", "unprompted"].map(|name| usage::flag(lang, name)))
        .arg(usage::number(lang, usage::option(lang, "limit", "N"), 1..=u64::MAX))
        .arg(form_argument(lang).conflicts_with("json"))
        .args(batch::arguments(lang))
        .mut_arg("batch", |batch| {
            batch.conflicts_with_all(["png", "json", "all", "unprompted", "form"])
        })
}

pub(super) fn form_argument(lang: Lang) -> clap::Arg {
    usage::one_of(usage::option(lang, "form", "FORM"), Form::ALL.map(|form| (form.name(), form)))
}

fn run(arguments: &ArgMatches, lang: Lang) -> Outcome {
    if arguments.get_flag("batch") {
        return batch::run(arguments, lang, batch_line);
    }
    let (json, all) = (arguments.get_flag("json"), arguments.get_flag("all"));
    let hints =
        ReadOptions { unprompted: arguments.get_flag("unprompted"), ..input::hints(arguments) };
    let input = match Source::open(arguments, lang).and_then(|source| source.read(hints, lang)) {
        Ok(Some(input)) => input,
        Ok(None) => return unread(json, "ignored", String::new()),
        Err(Failure::Said(_, message)) => return unread(json, "unreadable", message),
        Err(failure) => return Err(failure),
    };
    let limit = arguments.get_one::<u64>("limit").copied();
    let solved = output::with_spinner(|| offline::solution(input, limit.filter(|_| !all)));
    output::draw(arguments, lang, || solved.scene())?;
    let (position, form) = (solved.checked.position(), arguments.get_one::<Form>("form").copied());
    let message = lang.report(&solved.checked);
    let Some(solution) = &solved.solution else {
        if json {
            output::print(&as_json(&solved, &message).to_string())?;
            return Ok(UNSOLVED);
        }
        return Err(Failure::Said(
            UNSOLVED,
            format!("{}\n{message}", format::write(position, Form::Boxed).trim_end()),
        ));
    };
    let written = |solution: &Grid, form| {
        format::write(&Position { alphabet: position.alphabet(), ..solution.clone().into() }, form)
    };
    let limit = limit.unwrap_or(u64::MAX);
    match (json, all) {
        (false, false) if form.is_none() => {
            output::print(&format!("{message}\n{}", written(solution, Form::Boxed)))?
        }
        (true, false) => output::print(&as_json(&solved, &message).to_string())?,
        (false, _) => {
            output::note(&message);
            let form = form.unwrap_or(Form::Line);
            let line = |_, solution: &Grid| {
                format!("{}\n", written(solution, form).trim_end_matches('\n'))
            };
            stream(&solved, if all { limit } else { 1 }, lang, line)?;
        }
        (true, true) => {
            // Still one object, but its list is written as it is found.
            let object = as_json(&solved, &message).to_string();
            write!(
                io::stdout(),
                "{},\"solutions\":[",
                object.strip_suffix('}').unwrap_or_default()
            )?;
            let item = |index, solution: &Grid| {
                format!("{}{}", if index == 0 { "" } else { "," }, json!(solution.values()))
            };
            let streamed = stream(&solved, limit, lang, item);
            output::print("]}")?;
            streamed?;
        }
    }
    Ok(DONE)
}

fn unread(json: bool, verdict: &str, message: String) -> Outcome {
    if json {
        let object = json!({"verdict": verdict, "size": null, "cells": null, "marks": null, "solution": null, "conflicts": [], "message": message});
        output::print(&object.to_string())?;
    } else if !message.is_empty() {
        return Err(Failure::Said(UNUSABLE, message));
    }
    Ok(UNUSABLE)
}

fn batch_line(position: &Position) -> String {
    match offline::verdict(position) {
        Verdict::Unique(solution) => format!("unique\t{solution}"),
        Verdict::Many(solution, _) => format!("many\t{solution}"),
        Verdict::None => "none".into(),
        Verdict::Conflict(_) => "conflict".into(),
        Verdict::Undecided => "undecided".into(),
    }
}

fn as_json(Solved { checked, solution }: &Solved, message: &str) -> Value {
    let (position, shape) = (checked.position(), checked.position().shape());
    let indices = |cells: &[Cell]| cells.iter().map(|&cell| shape.index(cell)).collect::<Vec<_>>();
    let marks = |cell| match position.grid()[cell] {
        0 => position.marks(cell).iter().collect(),
        _ => Vec::new(),
    };
    let mut object = json!({
        "size": shape.size(),
        "box": format!("{}x{}", shape.box_rows(), shape.box_columns()),
        "alphabet": position.alphabet().range(shape),
        "cells": position.grid().values(),
        "marks": position.has_marks().then(|| shape.cells().map(marks).collect::<Vec<_>>()),
        "solution": solution.as_ref().map(Grid::values),
        "conflicts": [],
        "message": message,
    });
    if position.givens() != position.grid() {
        object["givens"] = json!(position.givens().values());
    }
    if checked.input.doubtful.is_some() {
        object["doubtful"] = json!(indices(&checked.input.all_doubtful()));
    }
    object["verdict"] = json!(match &checked.finding {
        Finding::Unique { .. } => "unique",
        Finding::Many { count, exact, .. } => {
            (object["count"], object["count_is_exact"]) = (json!(count), json!(exact));
            "many"
        }
        Finding::None(_) => "none",
        Finding::Conflict(clashes) => {
            object["conflicts"] = json!(indices(&Clash::all_cells(clashes)));
            "conflict"
        }
        Finding::Undecided => "undecided",
    });
    object
}

/// Prints up to `limit` solutions as `write` words them.
fn stream(
    solved: &Solved,
    limit: u64,
    lang: Lang,
    write: impl Fn(u64, &Grid) -> String,
) -> Result<(), Failure> {
    const BLOCK_BYTES: usize = 1 << 14;
    const BLOCK_TIME: Duration = Duration::from_millis(50);
    let progress = Progress::new((limit < u64::MAX).then_some(limit));
    let (mut found, mut printed, mut printed_at) = (0, 0, Instant::now());
    let (mut block, mut written) = (String::new(), Ok(()));
    let ending = offline::list(solved, limit, |solution| {
        block += &write(found, solution);
        found += 1;
        if block.len() > BLOCK_BYTES || printed_at.elapsed() > BLOCK_TIME {
            written = progress.print(&std::mem::take(&mut block), found - printed, found);
            (printed, printed_at) = (found, Instant::now());
        }
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    written.and_then(|()| progress.print(&block, found - printed, found))?;
    match ending {
        Ending::OutOfBudget => {
            Err(Failure::Said(UNSOLVED, say!(lang, "cli-list-stalled", count = found)))
        }
        _ => Ok(()),
    }
}
