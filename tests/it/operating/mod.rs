//! Faults, shards and backups.

mod gateway;
mod posts;
mod processes;
mod replies;
mod storage;

use std::sync::LazyLock;

use serde_json::json;

use crate::puzzles::puzzle;
use crate::standin::{Person, Shown};

/// A request that reads, writes, works and draws.
async fn post(person: &Person) -> Shown {
    static GRID: LazyLock<String> = LazyLock::new(|| puzzle(9, 1).givens().to_string());
    person.run("post", json!({"grid": *GRID})).await
}
