//! The engine's entry point: from a game and limits to a move.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma::{Game, Move, Players};

use crate::{
    Host, Limits, Report,
    network::{Networks, Scored, Weights},
    root_moves::root_moves,
    search::{Found, Memory, Racers, Task, Tuning, conversion_to_lead},
};

const MEGABYTE: usize = 1 << 20;

/// A computer player. It keeps a hash table between moves, so reuse one rather than making many;
/// any engine can play any game.
///
/// ```
/// use std::time::Instant;
/// use sternhalma::Game;
/// use sternhalma_engine::{Engine, Level, Limits};
///
/// let mut game = Game::default();
/// let limits = Limits::new(Level::MAX).with_nodes(1000);
/// let report = Engine::new(7).search(&game, &limits, &Instant::now()).unwrap();
/// assert_eq!(report.line[0], report.best);
/// game.play(report.best)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    random: Xoshiro256PlusPlus,
    memory: Memory,
    weights: Option<Weights>,
    pub(crate) tuning: Tuning,
}

impl Engine {
    /// The size of the hash table, until [`Engine::set_hash_megabytes`] changes it.
    pub const DEFAULT_HASH_MEGABYTES: usize = 16;

    /// An engine whose choices follow from the seed. On one thread and with no time limit, it
    /// repeats itself exactly.
    pub fn new(seed: u64) -> Engine {
        Engine {
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            memory: Memory::new(Engine::DEFAULT_HASH_MEGABYTES * MEGABYTE),
            weights: None,
            tuning: Tuning::DEFAULT,
        }
    }

    /// Forgets all that earlier searches found, and starts again from a seed.
    ///
    /// ```
    /// # use std::time::Instant;
    /// # use sternhalma::Game;
    /// # use sternhalma_engine::{Engine, Level, Limits};
    /// let (game, limits) = (Game::default(), Limits::new(Level::MAX).with_depth(3));
    /// let mut engine = Engine::new(7);
    /// let first = engine.search(&game, &limits, &Instant::now());
    /// engine.reset(7);
    /// assert_eq!(engine.search(&game, &limits, &Instant::now()), first);
    /// ```
    pub fn reset(&mut self, seed: u64) {
        self.random = Xoshiro256PlusPlus::seed_from_u64(seed);
        self.memory = Memory::new(self.memory.bytes);
    }

    /// Plays with these weights in the kind of game that they are for, and with its own in any
    /// other. Any that it was given before are dropped.
    pub fn set_weights(&mut self, weights: Option<Weights>) {
        self.weights = weights;
        self.memory = Memory::new(self.memory.bytes);
    }

    /// Sets the most memory that the hash table may take. It is claimed only as it is needed.
    pub fn set_hash_megabytes(&mut self, megabytes: usize) {
        self.memory = Memory::new(megabytes.saturating_mul(MEGABYTE));
    }

    /// Chooses a move for the player whose turn it is. There is none in a finished game.
    pub fn search(&mut self, game: &Game, limits: &Limits, host: &impl Host) -> Option<Report> {
        self.search_on(game, limits, 1, host).pop()
    }

    /// Like [`Engine::search`], but gives up to `count` moves, best first. They share the limits, so
    /// each is searched less deeply than one would be.
    ///
    /// ```
    /// # use std::time::Instant;
    /// # use sternhalma::Game;
    /// # use sternhalma_engine::{Engine, Level, Limits};
    /// let limits = Limits::new(Level::MAX).with_nodes(3000);
    /// let reports = Engine::new(7).search_several(&Game::default(), &limits, 3, &Instant::now());
    /// assert_eq!(reports.iter().map(|report| report.rank).collect::<Vec<_>>(), [1, 2, 3]);
    /// ```
    pub fn search_several(
        &mut self,
        game: &Game,
        limits: &Limits,
        count: usize,
        host: &impl Host,
    ) -> Vec<Report> {
        self.search_on(game, limits, count, host)
    }

    /// A generic function would be compiled in the caller's crate, which may not be optimised.
    pub(crate) fn search_on(
        &mut self,
        game: &Game,
        limits: &Limits,
        count: usize,
        host: &dyn Host,
    ) -> Vec<Report> {
        if game.turn().is_none() || count == 0 {
            return Vec::new();
        }
        let position = game.position();
        let networks = Networks::embedded(position).with(self.weights.as_ref());
        let moves = root_moves(game, limits.level, &mut self.random);
        let mut budget = limits.budget(host, position.corners().count());
        if moves.len() == 1 && count == 1 {
            budget.depth = 1;
        }
        let racers = match networks.main.0.players > Players::Two && budget.depth > 1 {
            true => Racers::in_game(game, networks, &self.tuning),
            false => Racers::default(),
        };
        let to_lead = conversion_to_lead(position, networks);
        let report = |found: &Found, rank, nodes| Report {
            rank,
            best: found.line[0],
            line: found.line.clone(),
            score: found.score + to_lead,
            depth: found.depth,
            nodes,
        };
        let progress = |found: &Found, nodes| host.report(&report(found, 1, nodes));
        let task = Task {
            position,
            root_moves: &moves,
            networks,
            racers,
            tuning: &self.tuning,
            budget: &budget,
            progress: &progress,
        };
        if count == 1 {
            let found = task.run(&mut self.memory);
            return vec![report(&found, 1, budget.spent())];
        }
        let reports = |lines: &[Found], nodes| -> Vec<Report> {
            let ranked = lines.iter().zip(1..);
            ranked
                .map(|(found, rank)| report(found, rank, nodes))
                .collect()
        };
        let is_spare = |chosen: &Move| moves.iter().all(|root| root.chosen != *chosen);
        let unbiased = |chosen| Scored { chosen, score: 0 };
        let spare: Vec<Scored> = position
            .moves()
            .iter()
            .filter(is_spare)
            .map(unbiased)
            .collect();
        let lines = task.run_several(count, &spare, &mut self.memory, &|lines, nodes| {
            reports(lines, nodes).iter().for_each(|it| host.report(it));
        });
        reports(&lines, budget.spent())
    }
}
