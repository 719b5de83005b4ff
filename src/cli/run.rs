//! `run`.

use std::path::PathBuf;

use clap::ArgMatches;

use super::{DONE, Failure, Outcome, Subcommand, UNSOLVED, UNUSABLE, usage};
use crate::config::{Config, ConfigError};
use crate::discord::{self, RunError};
use crate::telemetry;
use crate::text::{Lang, say};

pub(super) const COMMANDS: &[Subcommand] =
    &[Subcommand { define: |lang| usage::command(lang, "run"), run }];

fn run(arguments: &ArgMatches, lang: Lang) -> Outcome {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    share_memory_between_threads();
    let config = config(arguments, lang)?;
    telemetry::start_logs(&config);
    block_on(discord::run(config, lang)).map_err(|error| run_failure(&error, lang))?;
    Ok(DONE)
}

/// glibc gives each thread a heap that keeps its own peak, which doubles the bot's memory once
/// photos and large searches have passed through. Without `unsafe`, only the environment limits
/// the heaps, so the process starts itself again, with the same id. If it cannot, it goes on.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn share_memory_between_threads() {
    use std::os::unix::process::CommandExt;
    use std::{env, process, thread};

    const SETTING: &str = "MALLOC_ARENA_MAX";
    if env::var_os(SETTING).is_none()
        && let Ok(program) = env::current_exe()
    {
        let heaps = thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        let mut again = process::Command::new(program);
        drop(again.args(env::args_os().skip(1)).env(SETTING, heaps.to_string()).exec());
    }
}

pub(super) fn block_on<T>(work: impl Future<Output = T>) -> T {
    let runtime = tokio::runtime::Runtime::new().expect("the system can start threads");
    let result = runtime.block_on(work);
    runtime.shutdown_background();
    result
}

pub(super) fn config(arguments: &ArgMatches, lang: Lang) -> Result<Config, Failure> {
    Config::load(arguments.get_one::<PathBuf>("config").map(PathBuf::as_path)).map_err(|error| {
        let shown = |file: &PathBuf| file.display().to_string();
        let message = match &error {
            ConfigError::Unreadable { file, cause } => {
                say!(lang, "cli-cannot-read", file = shown(file), cause = lang.io_error(cause))
            }
            ConfigError::Syntax { file, line } => {
                say!(lang, "config-syntax", file = shown(file), line = line)
            }
            ConfigError::UnknownKey { file, key } => {
                let known = crate::config::KEYS.map(|(key, _)| key).join(", ");
                say!(lang, "config-unknown-key", file = shown(file), key = key, known = known)
            }
            ConfigError::BadValue { key, name } => {
                say!(lang, "config-bad-value", key = *key, name = *name)
            }
        };
        Failure::Said(UNUSABLE, message)
    })
}

/// Status 2 marks what a restart cannot mend, so that a supervisor need not try.
fn run_failure(error: &RunError, lang: Lang) -> Failure {
    let (status, message) = match error {
        RunError::NoToken => (UNUSABLE, say!(lang, "run-no-token")),
        RunError::TokenRefused => (UNUSABLE, say!(lang, "run-token-refused")),
        RunError::IntentRefused => (UNUSABLE, say!(lang, "run-intent-refused")),
        RunError::ShardsRefused => (UNSOLVED, say!(lang, "run-shards-refused")),
        RunError::Outdated { code } => (UNUSABLE, say!(lang, "run-outdated", code = code)),
        RunError::Unreachable(cause) => (UNSOLVED, say!(lang, "run-unreachable", cause = cause)),
        RunError::Database(error) => (UNSOLVED, lang.store_error(error)),
        RunError::Monitor(address, cause) => (
            UNSOLVED,
            say!(lang, "run-monitor", address = address.to_string(), cause = lang.io_error(cause)),
        ),
    };
    Failure::Said(status, message)
}
