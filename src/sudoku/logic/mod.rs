//! Solving as people do: hints, steps and ratings.
//!
//! A deduction is data, a [`Step`], from which its words and its picture are both made. Ratings
//! follow Sudoku Explainer: a puzzle is as hard as the hardest step on the easiest way through it.
//!
//! ```
//! use sudoku_bot::{Budget, Grid, logic};
//!
//! let grid: Grid = "1... ..2. .3.. ...4".replace(' ', "").parse()?;
//! let grade = logic::grade(&grid, &mut Budget::default())?;
//! assert_eq!(grade.level, logic::Level::Easy);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod answer_cells;
pub(crate) mod bank;
mod branches;
mod candidates;
mod catalogue;
mod claim;
mod geometry;
mod grade;
mod hint;
mod inference;
mod level;
mod moves;
mod notation;
mod notes;
mod pattern;
mod question;
mod rating;
mod solver;
mod stage;
mod start;
mod step;
mod teacher;
mod technique;
mod techniques;
#[cfg(test)]
pub(crate) mod tests;
mod twins;
mod walkthrough;

pub(crate) use answer_cells::answer_cells;
pub(crate) use claim::{Claim, Judgement, Reason, judge};
pub use grade::{Effort, Grade, GradeError, grade, level};
pub(crate) use grade::{grade_position, level_with_marks};
pub use hint::{Hint, hint};
pub(crate) use inference::{Inference, Node, Set, Strong};
pub use level::Level;
pub(crate) use moves::moves_with_hint;
pub use moves::{Moves, moves};
pub(crate) use notes::marks_are_partial;
pub(crate) use pattern::{
    Because, Branch, Choice, Cluster, ColorVerdict, Escape, Fact, Pattern, StrongLink, Wing,
};
pub(crate) use question::{Question, question};
pub use rating::Rating;
pub(crate) use solver::{Allowed, Solver};
pub(crate) use stage::Stage;
pub(crate) use start::mismarked;
pub use start::{Fault, Solutions};
pub(crate) use step::Focus;
pub use step::Step;
pub use technique::Technique;
pub(crate) use walkthrough::{Usage, steps_use};
pub use walkthrough::{Walkthrough, steps};
