//! A beam search: move by move, it keeps only the most promising positions.

use sternhalma::{Hole, Move, Position};

use super::{
    bound::Bound,
    key::{Key, hash},
};
use crate::{
    network::{Evaluator, Networks, Scored},
    search::Meter,
};

/// For each position of a beam's width: two layers of positions, the shortlist, and those seen.
const BYTES_A_POSITION: usize = 2 * size_of::<Position>() + 64 + 16 * size_of::<u64>();

/// What makes a position promising.
#[derive(Clone, Copy)]
pub(super) enum Heuristic {
    /// The learnt count of moves still needed. It is very accurate near the goal, but undervalues
    /// the long ladders that only a perfect player can use.
    Network,
    /// The rows that the pegs have come. It needs a wide beam, but has no learnt bias.
    Rows,
    /// The same, but a row counts for more to a peg that lags, and so does straying from the middle.
    Cohesion,
}

impl Heuristic {
    pub const ALL: [Heuristic; 3] = [Heuristic::Cohesion, Heuristic::Network, Heuristic::Rows];

    /// Its share of a round's width.
    fn width(self, round: usize) -> usize {
        match self {
            Heuristic::Cohesion => round,
            Heuristic::Network => round / 4,
            Heuristic::Rows => round / 2,
        }
    }
}

/// A move from one of the positions in the layer before.
#[derive(Clone, Copy)]
struct Step {
    parent: u32,
    chosen: Move,
}

/// A solution of at most `longest` moves, if the beam fits in `bytes` and finds one.
pub(super) fn search(
    root: &Position,
    heuristic: Heuristic,
    round: usize,
    longest: usize,
    bytes: usize,
    meter: &mut Meter,
) -> Option<Vec<Move>> {
    let width = heuristic.width(round);
    if width == 0 || width > bytes / (BYTES_A_POSITION + longest * size_of::<Step>()) {
        return None;
    }
    let (bound, mut scorer) = (Bound::new(root), Scorer::new(heuristic, root));
    let mut shortlist = Shortlist::new(width);
    let (mut positions, mut layers) = (vec![*root], Vec::<Vec<Step>>::new());
    let mut moves = Vec::new();
    for left in (0..longest).rev() {
        for (parent, position) in (0..).zip(&positions) {
            meter.count(1);
            if meter.is_stopped() {
                return None;
            }
            scorer.list(position, shortlist.floor, &mut moves);
            if moves.is_empty() {
                continue;
            }
            let (key, tally) = (
                Key::of(position.occupied()),
                bound.tally(position.occupied()),
            );
            for &Scored { chosen, score } in &moves {
                let step = Step { parent, chosen };
                match bound.moves_needed(bound.after(tally, chosen)) {
                    0 => return Some(trace(&layers, step)),
                    needed if needed <= left => shortlist.offer(step, score, key.after(chosen)),
                    _ => {}
                }
            }
        }
        let steps = shortlist.take();
        positions = steps.iter().map(|step| step.play(&positions)).collect();
        layers.push(steps);
    }
    None
}

impl Step {
    fn play(&self, parents: &[Position]) -> Position {
        parents[self.parent as usize].after_unchecked(self.chosen)
    }
}

fn trace(layers: &[Vec<Step>], mut step: Step) -> Vec<Move> {
    let mut moves = vec![step.chosen];
    for steps in layers.iter().rev() {
        step = steps[step.parent as usize];
        moves.push(step.chosen);
    }
    moves.reverse();
    moves
}

enum Scorer {
    Network(Evaluator<'static>),
    ByHole(Box<[i32; Hole::COUNT]>),
}

impl Scorer {
    fn new(heuristic: Heuristic, root: &Position) -> Scorer {
        match heuristic {
            Heuristic::Network => Scorer::Network(Evaluator::new(Networks::embedded(root).alone)),
            Heuristic::Rows => Scorer::ByHole(Box::new(Hole::ALL.map(|hole| -rows_to_go(hole)))),
            Heuristic::Cohesion => Scorer::ByHole(Box::new(Hole::ALL.map(cohesion))),
        }
    }

    /// Fills `moves` with those that score at least `floor`.
    #[inline]
    fn list(&mut self, position: &Position, floor: i32, moves: &mut Vec<Scored>) {
        moves.clear();
        match self {
            Scorer::Network(evaluator) => {
                evaluator.push_moves(position, 2, moves);
                moves.retain(|scored| scored.score >= floor);
            }
            Scorer::ByHole(table) => {
                let worth = |hole: Hole| table[hole.index()];
                let now: i32 = position.occupied().iter().map(worth).sum();
                for (from, holes) in position.moves().by_peg() {
                    let all = holes.iter().map(|to| Scored {
                        chosen: Move::Travel { from, to },
                        score: now - worth(from) + worth(to),
                    });
                    moves.extend(all.filter(|scored| scored.score >= floor));
                }
            }
        }
    }
}

fn rows_to_go(hole: Hole) -> i32 {
    16 - i32::from(hole.row())
}

fn cohesion(hole: Hole) -> i32 {
    let (behind, aside) = (rows_to_go(hole), i32::from(hole.column()) - 12);
    -(100 * behind + 6 * behind * behind + 3 * aside * aside)
}

/// The best steps of one layer, without any to a position that the beam has met before.
struct Shortlist {
    width: usize,
    /// Each with its score, and a hash to break ties without favouring any kind of move.
    steps: Vec<((i32, u32), Step)>,
    /// A step that scores less has no hope.
    floor: i32,
    /// Hashes. A collision costs one position of a search that is no proof.
    seen: Vec<u64>,
}

impl Shortlist {
    fn new(width: usize) -> Shortlist {
        Shortlist {
            width,
            steps: Vec::new(),
            floor: i32::MIN,
            seen: vec![0; (16 * width).next_power_of_two()],
        }
    }

    #[inline]
    fn offer(&mut self, step: Step, score: i32, key: Key) {
        let hash = hash(key.exact());
        let slot = hash as usize & (self.seen.len() - 1);
        if std::mem::replace(&mut self.seen[slot], hash) != hash {
            self.steps.push(((score, (hash >> 32) as u32), step));
            if self.steps.len() >= 2 * self.width {
                self.cut();
            }
        }
    }

    fn cut(&mut self) {
        if self.steps.len() > self.width {
            let best_first = |&(rank, _): &(_, Step)| std::cmp::Reverse(rank);
            let (_, &mut ((score, _), _), _) =
                (self.steps).select_nth_unstable_by_key(self.width - 1, best_first);
            self.floor = score;
            self.steps.truncate(self.width);
        }
    }

    /// The layer, best first so that the next one's floor rises early.
    fn take(&mut self) -> Vec<Step> {
        self.cut();
        self.floor = i32::MIN;
        (self.steps).sort_unstable_by_key(|&(rank, _)| std::cmp::Reverse(rank));
        self.steps.drain(..).map(|(_, step)| step).collect()
    }
}
