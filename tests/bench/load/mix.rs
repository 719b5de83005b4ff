//! A mix of commands from many people in many servers.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use serde_json::json;
use sudoku_bot::generate::{Recipe, generate};
use sudoku_bot::{Budget, Rng, Shape};

use crate::solution_to;
use crate::standin::{HOUR, Person, SERVER, Shown, World};

pub const KINDS: [&str; 4] = ["solve", "generate", "press", "answer"];
const SERVERS: u64 = 50;
const PLAYERS: u64 = 200;

pub fn minimal(shape: Shape, rng: &mut Rng) -> String {
    let mut recipe = Recipe::new(shape);
    recipe.minimal = true;
    generate(&recipe, rng, &mut Budget::new(u64::MAX)).unwrap().givens().to_string()
}

/// Presses one of the keypad's keys at random: a box, a cell or a symbol.
pub async fn press_a_key(player: &Person, game: &Shown, choice: usize) -> Shown {
    let keys: Vec<_> = game.components().take(16).filter(|key| key["disabled"] != true).collect();
    // A box of nothing but givens has no key to press, and a full board none but the way back.
    let back = game.components().nth(16).filter(|_| keys.is_empty() || choice.is_multiple_of(16));
    let key =
        back.filter(|key| key["disabled"] != true).unwrap_or_else(|| keys[choice % keys.len()]);
    player.press_id(game, key["custom_id"].as_str().unwrap()).await
}

pub struct Mix<'a> {
    world: &'a World,
    hard: Vec<String>,
    /// Each server's daily, its form and its solution.
    dailies: Vec<(Shown, Shown, String)>,
    games: RefCell<VecDeque<(Person, Shown)>>,
    rng: RefCell<Rng>,
    next_person: Cell<u64>,
}

impl<'a> Mix<'a> {
    pub async fn prepare(world: &'a World, files: &[String]) -> Self {
        let mut rng = Rng::from_seed(1);
        let text: String =
            files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
        let mut hard: Vec<_> =
            text.lines().filter_map(|line| line.split('\t').next()).map(str::to_owned).collect();
        if hard.is_empty() {
            hard = (0..60)
                .map(|index| {
                    minimal(if index % 4 == 0 { Shape::CLASSIC } else { Shape::HEX }, &mut rng)
                })
                .collect();
        }
        let (mut dailies, mut games) = (Vec::new(), VecDeque::new());
        for number in 0..PLAYERS {
            let player = world.person(number + 1).in_server(SERVER * (number % SERVERS + 1));
            if number < SERVERS {
                let daily = player.run("daily", json!({})).await;
                dailies.push((
                    daily.clone(),
                    player.press(&daily, "Answer").await,
                    solution_to(&daily),
                ));
            }
            games.push_back((player.clone(), player.run("play", json!({"size": 16})).await));
        }
        world.pass(HOUR).await;
        Self {
            world,
            hard,
            dailies,
            games: games.into(),
            rng: rng.into(),
            next_person: 10_000.into(),
        }
    }

    /// Sends one command, and gives its kind and whether it was served.
    pub async fn one(&self) -> (usize, bool) {
        let [roll, pick, server] =
            [100, 1 << 20, SERVERS as usize].map(|bound| self.rng.borrow_mut().below(bound));
        let person = self
            .world
            .person(self.next_person.replace(self.next_person.get() + 1))
            .in_server(SERVER * (server as u64 + 1));
        let game = if roll >= 65 { self.games.borrow_mut().pop_front() } else { None };
        let (kind, reply) = match (roll, game) {
            (_, Some((player, game))) => {
                let reply = press_a_key(&player, &game, pick).await;
                self.games
                    .borrow_mut()
                    .push_back((player, if reply.files.is_empty() { game } else { reply.clone() }));
                (2, reply)
            }
            (0..15, _) => (1, person.run("generate", json!({"size": 16})).await),
            (15..35, _) => {
                let (daily, form, solution) = &self.dailies[server];
                (3, person.submit(form, solution, Some(daily)).await)
            }
            _ => (0, person.run("solve", json!({"grid": self.hard[pick % self.hard.len()]})).await),
        };
        let busy = reply.content.contains("busy");
        assert!(
            busy || !reply.files.is_empty() || reply.content.contains("Correct"),
            "{}: {}",
            KINDS[kind],
            reply.content
        );
        (kind, !busy)
    }
}
