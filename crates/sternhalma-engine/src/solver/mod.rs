//! Solitaire in the fewest moves: beams find short solutions, and an exhaustive search proves them.

mod beam;
mod bound;
mod effort;
mod failures;
mod halfway;
mod key;
mod profile;
mod proof;

use std::time::Duration;

use sternhalma::{Move, Position};

use self::{beam::Heuristic, effort::Effort, halfway::Halfway, proof::Proof};
use crate::{Host, pathfinding, search::Budget};

/// Searches a solitaire position, under any rules. It keeps within a limit of memory, however long
/// it runs.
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
    bytes: usize,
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

/// The proof for the start is known to end. So beyond this width, when the beams have had their
/// chance, its share of each round doubles too.
const WIDE_BEAM: usize = 4096;

/// The exhaustive search has one part in this many of the memory, and the beams have the rest.
const PROOF_PART: usize = 3;

impl Solver {
    /// The memory that a solver may take, until [`Solver::set_megabytes`] changes it.
    pub const DEFAULT_MEGABYTES: usize = 1536;

    /// With less memory than this, a solver takes this much all the same.
    pub const LEAST_MEGABYTES: usize = 16;

    /// A solver for this position.
    ///
    /// # Errors
    ///
    /// Unless the position is solitaire.
    pub fn new(position: &Position) -> Result<Solver, NotSolitaire> {
        let bytes = Solver::DEFAULT_MEGABYTES << 20;
        match position.corners().count() {
            1 => Ok(Solver {
                position: *position,
                bytes,
                proof: Proof::new(position, bytes / PROOF_PART),
            }),
            players => Err(NotSolitaire { players }),
        }
    }

    /// Sets the most memory that it may take, which it claims only as it is needed. With less, it
    /// searches the same positions more often, and its beams stay narrower.
    pub fn set_megabytes(&mut self, megabytes: usize) {
        self.bytes = (megabytes.max(Solver::LEAST_MEGABYTES)).saturating_mul(1 << 20);
        self.proof = Proof::new(&self.position, self.bytes / PROOF_PART);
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
        self.shortest_on(time, host, &mut progress)
    }

    /// A generic function would be compiled in the caller's crate, which may not be optimised.
    fn shortest_on(
        &mut self,
        time: Duration,
        host: &dyn Host,
        mut progress: &mut dyn FnMut(&Solution),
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

        let mut lower_bound = self.proof.lower_bound();
        offer(&mut best, self.without_search(), lower_bound);
        let mut halfway = Halfway::new(&self.position, self.bytes / PROOF_PART);
        let beam_bytes = self.bytes - self.bytes / PROOF_PART;
        let mut width: usize = 1;
        while length(&best) > lower_bound && !meter.is_stopped() {
            for heuristic in Heuristic::ALL {
                let (position, longest) = (&self.position, length(&best) - 1);
                let found =
                    beam::search(position, heuristic, width, longest, beam_bytes, &mut meter);
                offer(&mut best, found, lower_bound);
            }
            let share = halfway.as_ref().map_or(1, |_| width.div_ceil(WIDE_BEAM));
            let share = PROOF_NODES.saturating_mul(share as u64);
            let until = (meter.spent()).saturating_add(share.saturating_mul(width as u64));
            let meter = &mut meter;
            let effort = &mut Effort { meter, until };
            if let Some(proof) = &mut halfway {
                let is_over = proof.advance(effort).is_ok();
                lower_bound = lower_bound.max(proof.lower_bound());
                offer(&mut best, None, lower_bound);
                halfway.take_if(|_| is_over);
            } else {
                let found = self.proof.advance(length(&best), effort);
                lower_bound = lower_bound.max(self.proof.lower_bound());
                offer(&mut best, found, lower_bound);
            }
            width = width.saturating_mul(2);
        }
        best
    }

    /// A shortest solution, if there is one of at most this many moves. The search is exhaustive
    /// and has no limit: each move beyond one for each peg outside the goal multiplies its time.
    pub fn within(&mut self, moves: usize) -> Option<Vec<Move>> {
        let budget = Budget::new(&NoClock, Duration::MAX, u64::MAX, u32::MAX);
        let (meter, until) = (&mut budget.meter(), u64::MAX);
        (self.proof).advance(moves.min(LONGEST) + 1, &mut Effort { meter, until })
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
