//! Playing a game.

use super::{Effect, GameView, LoggedTurn, Player, Refusal};
use crate::app::guard::Cleared;
use crate::app::help::Help;
use crate::app::{self, App, Caller, GameId, GridId, Result};
use crate::store::play::{LockedGame, PlayerGame};
use crate::sudoku::game::{Action, Blocked, Move, Notes, Turn, read_moves};
use crate::sudoku::{Cell, House, Position};

/// Some forty turns for each cell of a 25x25.
const MOST_TURNS: u32 = 25_000;

/// What a player does. `seen` is the turn of the board that they did it on.
#[derive(Clone, Debug)]
pub(crate) enum Act {
    /// Makes it their current game, as everything else here does too.
    Resume,
    SelectBox(usize),
    SetNoting(bool),
    SetNotes(Notes),
    Highlight(Option<u8>),
    Press {
        made: Move,
        seen: u32,
    },
    Type(Vec<Move>),
    Undo {
        seen: u32,
    },
    StartOver {
        seen: u32,
    },
}

impl PlayerGame {
    /// A button's id is input like any other, so its cell and symbol are checked.
    fn allows(&self, act: &Act) -> bool {
        let shape = self.game.shape();
        match *act {
            Act::SelectBox(index) => index < shape.size(),
            Act::Highlight(Some(value)) => shape.values().contains(&value),
            Act::Press { made: Move { cell, action }, .. } => {
                let highest = match action {
                    Action::Write(value) => Some(value),
                    Action::Note(values) | Action::Unnote(values) => values.iter().last(),
                };
                shape.contains(cell) && highest.is_some_and(|value| value <= shape.size() as u8)
            }
            Act::StartOver { .. } => !self.is_coop,
            _ => true,
        }
    }

    fn play(&mut self, moves: &[Move], seen: u32) -> std::result::Result<Effect, Refusal> {
        if let Some(last) = moves.last() {
            self.player.selected_box = self.game.shape().box_of(last.cell);
        }
        match self.game.play(moves, self.player.notes, seen) {
            Ok(turn) => Ok(Effect::Moved(turn)),
            Err(Blocked::Outdated(cell)) => {
                self.player.selected_box = self.game.shape().box_of(cell);
                Ok(Effect::Outdated(Some(cell)))
            }
            Err(Blocked::Given(made)) => {
                let start = &self.game.start;
                Err(Refusal::OnAGiven(made, start.givens[made.cell], start.alphabet))
            }
        }
    }

    /// `last_turn` is the one to take back, if the act is an undo.
    fn apply(&mut self, act: Act, last_turn: Option<Turn>) -> std::result::Result<Effect, Refusal> {
        let (is_log_full, player) = (self.is_log_full(), &mut self.player);
        match act {
            Act::Resume => {}
            Act::SelectBox(index) => player.selected_box = index,
            Act::SetNoting(noting) => player.noting = noting,
            Act::SetNotes(notes) => player.notes = notes,
            Act::Highlight(value) => player.highlight = value,
            _ if is_log_full => return Err(Refusal::LogFull),
            Act::Press { made, seen } => return self.play(&[made], seen),
            Act::Type(moves) => return self.play(&moves, self.player.seen),
            Act::Undo { seen } if seen < player.moved => return Ok(Effect::Outdated(None)),
            Act::Undo { .. } => {
                let Some(turn) = last_turn else { return Ok(Effect::NothingToUndo) };
                if let [only] = turn.0[..] {
                    player.selected_box = self.game.shape().box_of(only.cell);
                }
                return Ok(Effect::Undone(self.game.undo(&turn)));
            }
            Act::StartOver { seen } if seen < self.game.turns => return Ok(Effect::Outdated(None)),
            Act::StartOver { .. } => return Ok(Effect::Moved(self.game.clear())),
        }
        Ok(Effect::Shown)
    }

    pub(super) fn is_log_full(&self) -> bool {
        self.game.turns >= MOST_TURNS
    }

    /// Whether it finished a contest's puzzle and has not been entered as an answer yet.
    pub(super) fn owes_answer(&self) -> bool {
        self.finished_ms.is_some() && self.contest.is_some() && !self.is_entered
    }
}

impl App {
    /// The game as it stands.
    pub(crate) async fn game(&self, caller: &Caller, id: GameId) -> Result<GameView> {
        let stored = self.stored_game(caller.into(), id).await?;
        self.tell_turns(caller, &stored, Vec::new());
        self.view(caller, &stored, Effect::Shown).await
    }

    /// The same, for a player who has selected a cell. Their teammates on the web board see that.
    pub(crate) async fn select_cell(
        &self,
        caller: &Caller,
        id: GameId,
        cell: Cell,
    ) -> Result<GameView> {
        let view = self.game(caller, id).await?;
        self.tell_selected(caller, &view, [cell]);
        Ok(view)
    }

    fn tell_selected(
        &self,
        caller: &Caller,
        view: &GameView,
        cells: impl IntoIterator<Item = Cell>,
    ) {
        let shape = view.position.shape();
        let cells = cells.into_iter().filter(|&cell| shape.contains(cell));
        let cells = cells.map(|cell| shape.index(cell)).collect();
        self.tell_selection(view.id(), view.teammate(caller), Some(cells), false);
    }

    /// Does one thing in a game, in one transaction, so that simultaneous moves take turns.
    pub(crate) async fn act(&self, caller: &Caller, id: GameId, act: Act) -> Result<GameView> {
        let locked = self.store.lock_game(caller.into(), id).await?;
        let mut locked = locked.filter(|own| own.stored.allows(&act)).ok_or(app::Refusal::Gone)?;
        let act = if locked.stored.finished_ms.is_some() { Act::Resume } else { act };
        let last_turn = match act {
            Act::Undo { seen } if seen >= locked.stored.player.moved => {
                locked.take_last_turn().await?
            }
            _ => None,
        };
        let selects_box = matches!(act, Act::SelectBox(_));
        let (mut effect, mut turns) = (locked.stored.apply(act, last_turn)?, Vec::new());
        match &effect {
            Effect::Moved(turn) | Effect::Undone(turn) if turn.0.is_empty() => {
                effect = Effect::Unchanged
            }
            Effect::Moved(turn) | Effect::Undone(turn) => {
                let is_undo = matches!(effect, Effect::Undone(_));
                turns.push(self.log_turn(&mut locked, turn.clone(), is_undo).await?);
                if locked.stored.finished_ms.is_some() {
                    effect = Effect::Finished;
                }
            }
            _ => {}
        }
        let stored = self.commit(caller, locked).await?;
        // The view comes first, so that the finishing move is what enters a contest's answer.
        let view = self.view(caller, &stored, effect).await;
        self.tell_turns(caller, &stored, turns);
        if let (Ok(view), true) = (&view, selects_box) {
            let selected = House::Box(stored.player.selected_box);
            self.tell_selected(caller, view, stored.game.shape().cells_of(selected));
        }
        view
    }

    /// Logs the turn that the game has just made, which may have finished it.
    pub(super) async fn log_turn(
        &self,
        locked: &mut LockedGame,
        changes: Turn,
        is_undo: bool,
    ) -> Result<LoggedTurn> {
        let (game, now) = (&locked.stored.game, self.clock.now_ms());
        let (number, is_last) = (game.turns, game.is_solved());
        locked.stored.finished_ms = is_last.then_some(now);
        locked.stored.player.moved = number;
        locked.record(&changes, !is_undo, now).await?;
        Ok(LoggedTurn { number, changes, is_undo, is_last })
    }

    pub(super) async fn commit(
        &self,
        caller: &Caller,
        mut locked: LockedGame,
    ) -> Result<PlayerGame> {
        locked.stored.player.seen = locked.stored.game.turns;
        let is_shown = self.web_url.is_some() && locked.stored.is_coop;
        Ok(locked.commit(if is_shown { &caller.name } else { "" }).await?)
    }

    /// Plays typed moves, all of them or none, in this game or else in the one under way.
    pub(crate) async fn type_moves(
        &self,
        caller: &Caller,
        id: Option<GameId>,
        text: String,
    ) -> Result<GameView> {
        let stored = match id {
            Some(id) => self.stored_game(caller.into(), id).await?,
            None => self.game_for_moves(caller).await?,
        };
        if stored.finished_ms.is_some() {
            return self.view(caller, &stored, Effect::Shown).await;
        }
        let (shape, alphabet) = (stored.game.shape(), stored.game.start.alphabet);
        let moves = self.workers.run(caller.user, move || read_moves(&text, shape, alphabet)).await;
        let moves = moves.map_err(|error| Refusal::BadMoves(error, shape, alphabet))?;
        self.act(caller, stored.id, Act::Type(moves)).await
    }

    /// Compares the entries with the solution.
    pub(crate) async fn check_game(&self, caller: &Caller, id: GameId) -> Result<GameView> {
        let (PlayerGame { game, .. }, view) = self.game_to_help_with(caller, id).await?;
        let solution = self.guard_position(caller, game.start.clone(), Cleared::solution_of_givens);
        let (entries, marks) = game.mistakes(&solution.await??, view.player.notes);
        Ok(GameView { effect: Effect::Checked { entries, marks }, ..view })
    }

    pub(crate) async fn game_hint(&self, caller: &Caller, id: GameId) -> Result<(GridId, Help)> {
        self.help(caller, self.position_for_hint(caller, id).await?.into(), Cleared::hint).await
    }

    pub(super) async fn position_for_hint(&self, caller: &Caller, id: GameId) -> Result<Position> {
        let (stored, GameView { position, player, .. }) =
            self.game_to_help_with(caller, id).await?;
        // Notes by hand are often only some of a cell's candidates, which a hint would call a mistake.
        // Those that the player brought with the grid count as they would in a hint on that grid.
        let counts = player.notes == Notes::Automatic || stored.game.start.has_marks();
        let marks = position.marks.filter(|_| counts);
        Ok(Position { marks, ..position })
    }

    pub(in crate::app) async fn stored_game(
        &self,
        player: Player,
        id: GameId,
    ) -> Result<PlayerGame> {
        Ok(self.store.game(player, id).await?.ok_or(app::Refusal::Gone)?)
    }

    /// Never an older game of the caller's, so that a finishing move which is sent twice cannot
    /// land in one.
    async fn game_for_moves(&self, caller: &Caller) -> Result<PlayerGame> {
        let found = match self.store.current_game(caller.into()).await? {
            Some(current) if current.finished_ms.is_none() || current.owes_answer() => {
                Some(current)
            }
            finished => self.store.channel_game(caller.into()).await?.or(finished),
        };
        Ok(found.ok_or(Refusal::NoGame)?)
    }

    async fn game_to_help_with(
        &self,
        caller: &Caller,
        id: GameId,
    ) -> Result<(PlayerGame, GameView)> {
        let stored = self.stored_game(caller.into(), id).await?;
        let view = self.view(caller, &stored, Effect::Shown).await?;
        if view.is_live { Err(app::Refusal::LiveContest.into()) } else { Ok((stored, view)) }
    }
}
