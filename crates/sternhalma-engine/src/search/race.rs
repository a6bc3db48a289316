//! A player who is clear of the others: a shortest path, by beam searches of growing width.

use sternhalma::{Move, Position};

use super::{
    budget::Meter,
    hash::move_key,
    task::{Found, Memory, Task},
};
use crate::{
    network::{Evaluator, MOVE, Scored},
    teams::is_done,
};

/// Each pass is four times as wide as the one before.
const PASSES: i32 = 7;

/// How far the network is allowed to be wrong about a path that would beat the best: in the first
/// pass, and more in each after it.
const FIRST_SLACK: i32 = 80;
const MORE_SLACK: i32 = 40;

/// No race is this long. The limit ends a beam that has lost its way.
const LONGEST: u32 = 100;

pub(super) fn search(task: &Task, memory: &mut Memory) -> Found {
    let position = task.position;
    let mut alone = Evaluator::new(task.networks.alone);
    let candidates = task.candidates(&mut alone);
    let firsts: Vec<Scored> = (candidates.iter())
        .map(|candidate| Scored {
            chosen: candidate.chosen,
            score: candidate.score + candidate.bonus,
        })
        .collect();
    let unsearched = Path {
        moves: vec![candidates[0].chosen],
        still_needed: Some(-candidates[0].score),
    };
    let plan = Path {
        moves: std::mem::take(&mut memory.plan),
        still_needed: None,
    };
    let mut best = if is_sound(task, &plan.moves) {
        plan
    } else {
        unsearched
    };

    let mut beam = Beam {
        evaluator: alone,
        meter: task.budget.meter(),
    };
    let pegs_to_move =
        (position.pegs(position.turn()) - position.rules().goal(position.turn())).len();
    for pass in 0..PASSES {
        let to_beat = best.still_needed.is_none().then_some(best.moves.len());
        if task.budget.depth == 1 || beam.meter.is_stopped() || to_beat == Some(pegs_to_move) {
            break;
        }
        let depth = to_beat
            .map_or(LONGEST, |length| length as u32 - 1)
            .min(task.budget.depth);
        let slack = to_beat.map(|_| FIRST_SLACK + MORE_SLACK * pass);
        let path = beam.run(position, &firsts, 1 << (2 * pass), depth, slack);
        if let Some(path) = path.filter(|path| path.still_needed.is_none() || to_beat.is_none()) {
            best = path;
            (task.progress)(&best.found(position), beam.meter.spent());
        }
    }
    if best.still_needed.is_none() {
        memory.plan = best.moves[1..].to_vec();
    }
    best.found(position)
}

/// Whether these moves begin with one of the root moves and finish the game, if the others keep still.
fn is_sound(task: &Task, moves: &[Move]) -> bool {
    let player = task.position.turn();
    let end = moves
        .iter()
        .try_fold(*task.position, |mut position, &chosen| {
            position.play(chosen).ok()?;
            position.with_turn(player)
        });
    task.root_moves
        .iter()
        .any(|root| Some(&root.chosen) == moves.first())
        && end.is_some_and(|end| is_done(&end, player))
}

/// One player's moves in a row.
struct Path {
    moves: Vec<Move>,
    /// The network's guess at what follows, unless these moves finish.
    still_needed: Option<i32>,
}

impl Path {
    fn found(&self, position: &Position) -> Found {
        let length = self.moves.len();
        let own_moves = (length as i32 - 1) * MOVE + self.still_needed.unwrap_or(0).max(0);
        let is_alone = position.next(position.turn()) == position.turn();
        Found {
            line: self.moves[..if is_alone { length } else { 1 }].to_vec(),
            score: -own_moves,
            depth: length as u32,
        }
    }
}

/// A move from one of the positions in the layer before.
#[derive(Clone, Copy)]
struct Step {
    scored: Scored,
    parent: u32,
    key: u64,
}

struct Beam<'a> {
    evaluator: Evaluator<'a>,
    meter: Meter<'a>,
}

impl Beam<'_> {
    /// The best path of up to `depth` moves. Given a `slack`, it drops the positions that the
    /// network puts more than that short of finishing in time.
    fn run(
        &mut self,
        root: &Position,
        firsts: &[Scored],
        width: usize,
        depth: u32,
        slack: Option<i32>,
    ) -> Option<Path> {
        let player = root.turn();
        let mut layers: Vec<Vec<Step>> = Vec::new();
        let mut positions = vec![(*root, 0)];
        let mut moves = firsts.to_vec();
        for left in (0..depth as i32).rev() {
            let mut floor = slack.map_or(i32::MIN, |slack| -left * MOVE - slack);
            let mut steps = Vec::new();
            for (parent, (position, key)) in (0..).zip(&positions) {
                if !layers.is_empty() {
                    moves.clear();
                    self.evaluator.push_moves(position, 1, &mut moves);
                    self.meter.count(1);
                }
                if width == 1 {
                    floor = moves
                        .iter()
                        .map(|scored| scored.score)
                        .fold(floor, i32::max);
                }
                let hopeful = moves.iter().filter(|scored| scored.score >= floor);
                steps.extend(hopeful.map(|&scored| Step {
                    scored,
                    parent,
                    key: key ^ move_key(player, scored.chosen),
                }));
                if steps.len() > 4 * width + 64 && keep_best(&mut steps, width) {
                    floor = steps[width - 1].scored.score;
                }
                if self.meter.is_stopped() {
                    return None;
                }
            }
            keep_best(&mut steps, width);
            positions = (steps.iter())
                .map(|step| {
                    let next = positions[step.parent as usize]
                        .0
                        .after_unchecked(step.scored.chosen);
                    (next.with_turn(player).unwrap_or(next), step.key)
                })
                .collect();
            layers.push(steps);
            let is_over = |end: &Position| end.winner().is_some() || is_done(end, player);
            if let Some(last) = positions.iter().position(|(end, _)| is_over(end)) {
                let has_won = is_done(&positions[last].0, player);
                return has_won.then(|| Path {
                    moves: trace(&layers, last),
                    still_needed: None,
                });
            }
        }
        let best = layers.last().and_then(|steps| steps.first());
        best.map(|step| Path {
            moves: trace(&layers, 0),
            still_needed: Some(-step.scored.score),
        })
    }
}

/// Sorts the steps, drops those that repeat a position, and says whether more than `width` were left.
fn keep_best(steps: &mut Vec<Step>, width: usize) -> bool {
    steps.sort_unstable_by_key(|step| (-step.scored.score, step.key, step.parent));
    steps.dedup_by_key(|step| step.key);
    let was_more = steps.len() > width;
    steps.truncate(width);
    was_more
}

fn trace(layers: &[Vec<Step>], mut index: usize) -> Vec<Move> {
    let mut moves: Vec<Move> = (layers.iter().rev())
        .map(|steps| {
            let step = steps[index];
            index = step.parent as usize;
            step.scored.chosen
        })
        .collect();
    moves.reverse();
    moves
}
