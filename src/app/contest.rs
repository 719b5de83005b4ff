//! What dailies and races share: the puzzle, the answer, and the guard on it.

use unicode_normalization::UnicodeNormalization;

use super::{App, Caller, ContestId, Refusal, Result, UserId};
pub(crate) use crate::store::{Answered, Contest, ContestPuzzle, Kind, Rules, Solver};
use crate::store::{Attempt, Day, Fingerprints, GuildId, Page, random_id};
use crate::sudoku::canonical::likeness::{self, Suspect};
use crate::sudoku::generate::{self, GENERATE_NODES, GenerateError, Recipe};
use crate::sudoku::{Budget, Cell, Position, Puzzle, Rng, canonical, logic, parse};

/// Candidates leave the shaded cells thousands of codes, so this many guesses do not pay.
pub(crate) const TRIES: i64 = 3;

/// Small grids have fewer candidates in each cell, so they need more cells.
pub(super) fn shaded_count(size: usize) -> usize {
    if size < 16 { 7 } else { 6 }
}

/// A contest with its first solvers.
pub(crate) struct Recap {
    pub(crate) contest: Contest,
    pub(crate) podium: Vec<Solver>,
}

impl Contest {
    /// A contest with nothing special about it.
    pub(super) fn new(
        guild: GuildId,
        kind: Kind,
        day: Day,
        open: std::ops::Range<i64>,
        puzzle: Option<ContestPuzzle>,
        now: i64,
    ) -> Self {
        Self {
            id: ContestId(random_id()),
            guild,
            kind,
            number: 0,
            size: puzzle.as_ref().map_or(16, |puzzle| puzzle.position.shape().size()),
            day,
            next_day: day,
            title: String::new(),
            language: String::new(),
            channel: None,
            created_at: now,
            opens_at: open.start,
            closes_at: open.end,
            closed: open.end <= now,
            puzzle,
            own: true,
            host: None,
            setter: None,
            draw: false,
            winner: None,
            rules: Rules::default(),
            solvers: 0,
            first: None,
        }
    }

    pub(crate) fn puzzle(&self) -> std::result::Result<&ContestPuzzle, Refusal> {
        self.puzzle.as_ref().ok_or(Refusal::Gone)
    }
}

/// Shades a puzzle and takes its fingerprints.
pub(super) fn dress(puzzle: Puzzle, position: Position) -> Option<(ContestPuzzle, Fingerprints)> {
    let count = shaded_count(position.shape().size());
    let shaded =
        logic::last_to_fall(&puzzle, count, &mut Rng::from_entropy(), &mut Budget::default());
    let prints = Fingerprints {
        digests: canonical::keys(&puzzle, &mut Budget::default())?.into(),
        marks: likeness::marks(&puzzle),
    };
    Some((
        ContestPuzzle {
            level: logic::level(&puzzle.givens),
            position,
            solution: puzzle.solution,
            shaded,
        },
        prints,
    ))
}

/// A new contest puzzle. It comes from the system's entropy, so no date or source predicts it.
pub(super) fn make(recipe: Recipe) -> std::result::Result<(ContestPuzzle, Fingerprints), Refusal> {
    let puzzle =
        generate::generate(&recipe, &mut Rng::from_entropy(), &mut Budget::new(GENERATE_NODES))
            .map_err(Refusal::Ungenerated)?;
    let position = puzzle.givens.clone().into();
    dress(puzzle, position).ok_or(Refusal::Ungenerated(GenerateError::OutOfBudget))
}

/// Whether an answer is right; nothing if it is no answer at all, which costs no try.
fn judge(puzzle: &ContestPuzzle, text: &str) -> Option<bool> {
    let (shape, alphabet) = (puzzle.position.shape(), puzzle.position.alphabet());
    let text = text.nfkc().collect::<String>().to_uppercase();
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    // A phone's keyboard makes O of 0 easily.
    let value = |symbol: &str| {
        alphabet.value(symbol, shape).or_else(|| alphabet.value(&symbol.replace('O', "0"), shape))
    };
    let is_named = |(pair, cell): (&[&str], &Cell)| pair[0].eq_ignore_ascii_case(&cell.to_string());
    let values: Option<Vec<u8>> = if words.len() == 2 * puzzle.shaded.len()
        && words.chunks(2).zip(&puzzle.shaded).all(is_named)
    {
        words.chunks(2).map(|pair| value(pair[1])).collect()
    } else if alphabet.width(shape) == 1 {
        words.concat().matches(|_| true).map(value).collect()
    } else {
        words.iter().copied().map(value).collect()
    };
    match values {
        Some(values) if values.len() == puzzle.shaded.len() => {
            Some(puzzle.shaded.iter().map(|&cell| puzzle.solution[cell]).eq(values))
        }
        Some(values) if values.len() == shape.cell_count() => {
            Some(values == puzzle.solution.values())
        }
        _ => {
            let read = |alphabet| {
                parse::read(
                    text.as_bytes(),
                    &parse::Options { shape: Some(shape), alphabet, unprompted: false },
                )
            };
            let grid = read(Some(alphabet)).or_else(|_| read(None)).ok()?.position.grid;
            grid.is_full().then(|| grid == puzzle.solution)
        }
    }
}

/// The best solvers of a 9x9 take about a second a cell, and a larger grid is slower to scan.
fn fastest_believable(puzzle: &ContestPuzzle) -> i64 {
    let grid = puzzle.position.grid();
    (grid.blanks().count() * grid.shape().size() / 9) as i64
}

impl App {
    /// A contest of the caller's server that has opened, or the shared daily, which is everyone's.
    pub(crate) async fn contest(&self, caller: &Caller, id: ContestId) -> Result<Contest> {
        let contest = match self.store.contest(caller.community(), id).await? {
            None => self.store.contest(GuildId::SHARED, id).await?,
            own => own,
        };
        Ok(contest
            .filter(|contest| contest.opens_at <= self.clock.now().min(contest.closes_at))
            .ok_or(Refusal::Gone)?)
    }

    /// Takes the shaded cells' symbols, or the whole grid.
    pub(crate) async fn answer(
        &self,
        caller: &Caller,
        contest: &Contest,
        text: String,
    ) -> Result<Answered> {
        let puzzle = contest.puzzle()?.clone();
        let refusal = Refusal::NotAnAnswer {
            count: puzzle.shaded.len(),
            symbols: puzzle.position.alphabet().range(puzzle.position.shape()),
        };
        let right = self.workers.run(caller.user, move || judge(&puzzle, &text)).await;
        match right {
            None if contest.is_live(self.clock.now()) => Err(refusal.into()),
            right => self.attempt(caller, contest, right.unwrap_or(false)).await,
        }
    }

    /// Counts a puzzle that the caller has finished in a game. Doing so twice changes nothing.
    pub(crate) async fn answer_in_full(&self, caller: &Caller, id: ContestId) -> Result<Answered> {
        self.attempt(caller, &self.contest(caller, id).await?, true).await
    }

    async fn attempt(&self, caller: &Caller, contest: &Contest, right: bool) -> Result<Answered> {
        let now = self.clock.now();
        let day = if contest.kind == Kind::Daily {
            contest.day
        } else {
            self.today(contest.guild).await?
        };
        let suspect = contest.guild != GuildId::SHARED
            && contest.seconds_open(now) < fastest_believable(contest.puzzle()?);
        let attempt = Attempt { user: caller.user, right, now, day, suspect, most_tries: TRIES };
        Ok(self.store.answer(contest.guild, contest.id, attempt).await?)
    }

    pub(crate) async fn recap(&self, contest: Contest) -> Result<Recap> {
        let page = Page { number: 0, rows: 3 };
        let mut podium = self.store.solvers(&contest, page).await?;
        page.trim(&mut podium);
        Ok(Recap { contest: Contest { winner: self.winner(&contest).await?, ..contest }, podium })
    }

    /// Who won the draw, unless their result has been struck since.
    pub(crate) async fn winner(&self, contest: &Contest) -> Result<Option<UserId>> {
        let Some(winner) = contest.winner else { return Ok(None) };
        Ok(self
            .store
            .solver(contest, winner)
            .await?
            .filter(|result| result.struck == 0)
            .map(|_| winner))
    }

    /// Refuses a live contest's puzzle, in any dress. Every route that helps with a grid calls it.
    pub(crate) async fn guard(&self, caller: &Caller, position: &Position) -> Result<()> {
        if self.is_guarded(caller, position).await? {
            Err(Refusal::LiveContest.into())
        } else {
            Ok(())
        }
    }

    pub(super) async fn is_guarded(&self, caller: &Caller, position: &Position) -> Result<bool> {
        let mut grids = vec![position.grid().clone(), position.givens().clone()];
        grids.dedup();
        let study = move || {
            let suspects: Vec<_> =
                grids.iter().map(|grid| Suspect::new(grid, &mut Budget::default())).collect();
            (suspects.iter().flat_map(Suspect::probes).collect::<Vec<_>>(), suspects)
        };
        let (probes, suspects) = self.workers.run(caller.user, study).await;
        let puzzles = self.store.guarded(caller.here, &probes, self.clock.now()).await?;
        let resembles = move || {
            // Each comparison is bounded, and a shared budget would let the last ones pass unseen.
            puzzles.iter().any(|puzzle| {
                suspects.iter().any(|suspect| suspect.resembles(puzzle, &mut Budget::default()))
            })
        };
        Ok(self.workers.run(caller.user, resembles).await)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sudoku::Shape;
    use crate::sudoku::format::{self, Form};

    #[test]
    fn an_answer_may_be_written_any_way_but_must_be_whole() {
        let (puzzle, _) = make(Recipe::new(Shape::HEX)).unwrap();
        let symbols: Vec<_> = puzzle
            .shaded
            .iter()
            .map(|&cell| puzzle.position.alphabet().symbol(puzzle.solution[cell]))
            .collect();
        let named: Vec<_> = puzzle
            .shaded
            .iter()
            .zip(&symbols)
            .map(|(cell, symbol)| format!("{cell}={symbol}"))
            .collect();
        let whole = |form| format::write(&puzzle.solution.clone().into(), form);
        let lower = symbols.join(" ").to_lowercase();
        for text in [
            symbols.concat(),
            lower.replace('0', "o"),
            symbols.join(",\n"),
            named.join(" "),
            whole(Form::Line),
            whole(Form::Boxed),
            whole(Form::Json),
        ] {
            assert_eq!(judge(&puzzle, &text), Some(true), "{text}");
        }
        let other = if symbols[0] == "1" { "2" } else { "1" };
        assert_eq!(judge(&puzzle, &format!("{other}{}", symbols[1..].concat())), Some(false));
        assert_eq!(
            judge(&puzzle, &puzzle.solution.disguised(&mut Rng::from_seed(1)).to_string()),
            Some(false)
        );
        for text in ["", "hello!", &symbols[1..].concat(), &puzzle.position.grid().to_string()] {
            assert_eq!(judge(&puzzle, text), None, "{text}");
        }
    }
}
