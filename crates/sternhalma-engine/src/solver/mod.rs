//! Solitaire in the fewest moves: beams find short solutions, and an exhaustive search proves them.

mod beam;
mod bound;
mod key;
mod proof;

use std::time::Duration;

use sternhalma::{Move, Position};

use self::{beam::Heuristic, proof::Proof};
use crate::{Host, pathfinding, search::Budget};

/// Searches a solitaire position, under any rules. It takes at most 1.5 GB, however long it runs.
///
/// ```
/// use std::time::{Duration, Instant};
/// use sternhalma_engine::Solver;
///
/// let rows = "./../.../..../............./............/.........../........../........./\
///             ........../.........../....1......./....1......../..11/111/11/1 1";
/// let mut solver = Solver::new(&rows.parse()?)?;
/// let solution = solver.shortest(Duration::MAX, &Instant::now(), |_| {}).unwrap();
/// assert!(solution.is_proven());
/// assert_eq!(solver.within(solution.moves().len() - 1), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    position: Position,
    proof: Proof,
}

/// The position has more than one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("only solitaire can be solved, and this position has {players} players")]
pub struct NotSolitaire {
    players: usize,
}

/// Moves that fill the goal, and how far they may be from the fewest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    moves: Vec<Move>,
    lower_bound: usize,
}

impl Solution {
    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// It has been proven that no solution has fewer moves than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether it has been proven that no solution is shorter.
    pub fn is_proven(&self) -> bool {
        self.moves.len() == self.lower_bound
    }
}

/// No solution that is worth having is longer. The limit ends a search that has lost its way.
const LONGEST: usize = 120;

/// After each round's beams, the proof has this many nodes for each position of their width.
const PROOF_NODES: u64 = 16;

impl Solver {
    /// A solver for this position.
    ///
    /// # Errors
    ///
    /// Unless the position is solitaire.
    pub fn new(position: &Position) -> Result<Solver, NotSolitaire> {
        match position.corners().count() {
            1 => Ok(Solver {
                position: *position,
                proof: Proof::new(position),
            }),
            players => Err(NotSolitaire { players }),
        }
    }

    /// The shortest solution found before it is proven, `time` is up or the host cancels.
    /// `progress` hears of each shorter solution and each higher lower bound.
    ///
    /// There is always one, however short the time, unless `corners=pass` shuts a peg in a corner.
    pub fn shortest(
        &mut self,
        time: Duration,
        host: &impl Host,
        mut progress: impl FnMut(&Solution),
    ) -> Option<Solution> {
        let budget = Budget::new(host, time, u64::MAX, u32::MAX);
        let mut meter = budget.meter();
        let mut best: Option<Solution> = None;
        let mut offer = |best: &mut Option<Solution>, moves: Option<Vec<Move>>, lower_bound| {
            let moves = moves.or_else(|| Some(best.as_ref()?.moves.clone()));
            let next = moves.map(|moves| Solution { moves, lower_bound });
            next.iter()
                .filter(|_| next != *best)
                .for_each(&mut progress);
            *best = next;
        };
        let length = |best: &Option<Solution>| best.as_ref().map_or(LONGEST, |it| it.moves.len());

        offer(&mut best, self.without_search(), self.proof.lower_bound());
        let mut width: usize = 1;
        while length(&best) > self.proof.lower_bound() && !meter.is_stopped() {
            for heuristic in Heuristic::ALL {
                let found = beam::search(
                    &self.position,
                    heuristic,
                    width,
                    length(&best) - 1,
                    &mut meter,
                );
                offer(&mut best, found, self.proof.lower_bound());
            }
            let until = (meter.spent()).saturating_add(PROOF_NODES.saturating_mul(width as u64));
            let found = self.proof.advance(length(&best), until, &mut meter);
            offer(&mut best, found, self.proof.lower_bound());
            width = width.saturating_mul(2);
        }
        best
    }

    /// A shortest solution, if there is one of at most this many moves. The search is exhaustive
    /// and has no limit: each move beyond one for each peg outside the goal multiplies its time.
    pub fn within(&mut self, moves: usize) -> Option<Vec<Move>> {
        let budget = Budget::new(&NoClock, Duration::MAX, u64::MAX, u32::MAX);
        (self.proof).advance(moves.min(LONGEST) + 1, u64::MAX, &mut budget.meter())
    }

    /// A long solution that takes no search.
    fn without_search(&self) -> Option<Vec<Move>> {
        let (mut position, mut moves) = (self.position, Vec::new());
        while position.winner().is_none() {
            let chosen = pathfinding::next_move(&position).filter(|_| moves.len() < 4 * LONGEST)?;
            position.play_unchecked(chosen);
            moves.push(chosen);
        }
        Some(moves)
    }
}

struct NoClock;

impl Host for NoClock {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}
