//! Searches any moves of one position, and gives them values that can be compared.

use std::{sync::Mutex, time::Duration};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
use sternhalma::{Game, Level, Move, Position};

use crate::{
    geometry::is_clear,
    host::Host,
    network::{Evaluator, MOVE, Networks, Scored},
    root_moves::root_moves,
    search::{Budget, Found, Memory, Racers, Task, Tuning},
    teams::is_done,
};

const MEMORY_BYTES: usize = 16 << 20;

/// The moves that level 8 would choose among.
pub(super) fn sensible_moves(game: &Game) -> Vec<Move> {
    let mut unused = Xoshiro256PlusPlus::seed_from_u64(0);
    let choices = root_moves(game, Level::MAX, &mut unused);
    choices.iter().map(|choice| choice.chosen).collect()
}

/// What a position's values are measured in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Phase {
    /// Two players in contact: the mover's lead.
    Duel,
    /// More players in contact: the lead of the mover's side.
    Crowd,
    /// The moves that the mover still needs, counted and not estimated.
    Race,
}

/// A searched move, and the play that is expected after it.
pub(super) struct Line {
    /// Never empty.
    pub moves: Vec<Move>,
    pub value: i32,
    /// The length of a line that fills the goal, this move included, if the others keep still.
    pub finish: Option<u32>,
    /// In a duel, the value at each depth.
    by_depth: Vec<i32>,
}

impl Line {
    /// The value at a depth that another search reached too. Each extra move favours the player who
    /// makes it, so two depths are averaged.
    fn value_within(&self, depths: usize) -> i32 {
        match self.by_depth[..depths] {
            [.., shallower, deeper] => (shallower + deeper) / 2,
            _ => self.value,
        }
    }
}

/// The caller's stop signal, without its threads.
struct OneThread<'a>(&'a dyn Host);

impl Host for OneThread<'_> {
    fn elapsed(&self) -> Duration {
        self.0.elapsed()
    }

    fn is_cancelled(&self) -> bool {
        self.0.is_cancelled()
    }
}

pub(super) struct Analyser<'a> {
    /// Not a finished one.
    pub position: Position,
    pub phase: Phase,
    networks: Networks<'static>,
    memory: Memory,
    host: OneThread<'a>,
}

impl<'a> Analyser<'a> {
    pub fn new(position: &Position, host: &'a dyn Host) -> Self {
        let networks = Networks::embedded(position);
        let phase = if is_clear(position, position.turn()) {
            Phase::Race
        } else if networks.main.0.is_duel() {
            Phase::Duel
        } else {
            Phase::Crowd
        };
        Analyser {
            position: *position,
            phase,
            networks,
            memory: Memory::new(MEMORY_BYTES),
            host: OneThread(host),
        }
    }

    /// The best of these moves, of which there is at least one.
    pub fn best_of(&mut self, moves: &[Move], nodes: u64) -> Line {
        let unbiased = |&chosen| Scored { chosen, score: 0 };
        let choices: Vec<Scored> = moves.iter().map(unbiased).collect();
        let by_depth = Mutex::new(Vec::new());
        let is_duel = self.phase == Phase::Duel;
        let note = |found: &Found, _| {
            if let (true, Ok(mut scores)) = (is_duel, by_depth.lock()) {
                scores.push(found.score);
            }
        };
        let task = Task {
            position: &self.position,
            root_moves: &choices,
            networks: self.networks,
            racers: Racers::default(),
            tuning: &Tuning::DEFAULT,
            budget: &Budget::new(&self.host, Duration::MAX, nodes, u32::MAX),
            progress: &note,
        };
        let found = task.run(&mut self.memory);
        // So that moves rank as the engine would choose them.
        let value = found.score + task.team_bonus()(found.line[0]);
        let is_counted = self.phase == Phase::Race && value == (1 - found.depth as i32) * MOVE;
        let mut line = Line {
            moves: found.line,
            value,
            finish: (is_counted && found.depth > 1).then_some(found.depth),
            by_depth: by_depth.into_inner().unwrap_or_default(),
        };
        line.value = line.value_within(line.by_depth.len());
        line
    }

    /// Searches each move alone, with the same effort, so that their values can be compared.
    pub fn compare(&mut self, moves: &[Move], nodes_each: u64) -> Vec<Line> {
        let mut lines: Vec<Line> = (moves.iter())
            .map(|&chosen| self.best_of(&[chosen], nodes_each))
            .collect();
        let depths = lines.iter().map(|each| each.by_depth.len()).min();
        for line in &mut lines {
            line.value = line.value_within(depths.unwrap_or(0));
        }
        lines
    }

    /// A second opinion on a move's value, from a search of the position after it. In a crowd the
    /// mover's next position is not known.
    pub fn value_after(&self, chosen: Move, nodes: u64) -> Option<i32> {
        let after = self.position.after_unchecked(chosen);
        let next = match self.phase {
            Phase::Duel => after,
            Phase::Race => after.with_turn(self.position.turn())?,
            Phase::Crowd => return None,
        };
        let mut analyser = Analyser::new(&next, self.host.0);
        if next.winner().is_some() || is_done(&next, next.turn()) || analyser.phase != self.phase {
            return None;
        }
        let moves = sensible_moves(&Game::from_position(next));
        let value = analyser.best_of(&moves, nodes).value;
        Some(match self.phase {
            Phase::Duel => -value,
            _ => value - MOVE,
        })
    }

    /// How far a move falls short of the best, by static evaluation.
    pub fn static_loss(&self, chosen: Move) -> i32 {
        let mut evaluator = Evaluator::new(self.networks.main);
        let mut scored = [Scored { chosen, score: 0 }];
        evaluator.score_moves(&self.position, &mut scored);
        (evaluator.best_score(&self.position) - scored[0].score).max(0)
    }
}
