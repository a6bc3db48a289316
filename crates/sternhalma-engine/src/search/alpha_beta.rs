//! Two players in contact: alpha-beta.
//!
//! The network scores all of a node's moves at once, for little more than generating them costs.
//! Those scores are the leaves, the move order, and the grounds for pruning and reducing.

use std::sync::OnceLock;

use sternhalma::{Move, Position};

use super::{
    budget::Meter,
    hash::{Bound, Entry, HashTable, MAX_DEPTH, key_of, move_key, turn_key},
    lead::final_leads,
    shortlist::Shortlist,
    task::{Candidate, Found, Task},
    tuning::Tuning,
};
use crate::network::{Evaluator, Scored};

const INFINITY: i32 = 30_000;

pub(super) fn search(task: &Task, table: &HashTable) -> Found {
    let deepen = |thread| Searcher::new(task, table).deepen(task, thread);
    let answer = OnceLock::new();
    let work = |thread| {
        let found = deepen(thread);
        if thread == 0 {
            task.budget.stop();
            answer.get_or_init(|| found);
        }
    };
    task.budget.host.spread(&work);
    answer.into_inner().unwrap_or_else(|| deepen(0))
}

/// A position with its hash key.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    key: u64,
}

impl Node {
    #[inline]
    fn after(&self, chosen: Move) -> Node {
        let mover = self.position.turn();
        let key = self.key ^ move_key(mover, chosen) ^ turn_key(mover) ^ turn_key(mover.opposite());
        Node {
            position: self.position.after_unchecked(chosen),
            key,
        }
    }
}

struct Searcher<'a> {
    table: &'a HashTable,
    evaluator: Evaluator<'a>,
    alone: Evaluator<'a>,
    meter: Meter<'a>,
    tuning: &'a Tuning,
    moves: Vec<Scored>,
}

impl<'a> Searcher<'a> {
    fn new(task: &Task<'a>, table: &'a HashTable) -> Self {
        Searcher {
            table,
            evaluator: Evaluator::new(task.networks.main),
            alone: Evaluator::new(task.networks.alone),
            meter: task.budget.meter(),
            tuning: task.tuning,
            moves: Vec::new(),
        }
    }

    /// Threads differ only in the depths that they take, and help each other through the table.
    fn deepen(&mut self, task: &Task, thread: usize) -> Found {
        let root = Node {
            position: *task.position,
            key: key_of(task.position),
        };
        let mut candidates = task.candidates(&mut self.evaluator);
        let mut found = Found::unsearched(&candidates[0]);
        for depth in 2..=task.budget.depth.min(MAX_DEPTH) {
            if thread > 0 && (depth as usize + thread).is_multiple_of(2) {
                continue;
            }
            let Some(score) = self.root(&root, &mut candidates, depth as i32) else {
                break;
            };
            found = Found {
                line: self.line(&root, candidates[0].chosen, depth),
                score,
                depth,
            };
            if thread == 0 {
                (task.progress)(&found, self.meter.spent());
            }
        }
        found
    }

    /// Moves the best candidate to the front and returns its score. An unfinished pass counts, once
    /// it has been through the previous best.
    fn root(&mut self, root: &Node, candidates: &mut [Candidate], depth: i32) -> Option<i32> {
        let top = candidates.iter().map(|candidate| candidate.score).max()?;
        let mut best: Option<i32> = None;
        for rank in 0..candidates.len() {
            let Candidate {
                chosen,
                score,
                bonus,
            } = candidates[rank];
            let scored = Scored { chosen, score };
            let score = match best {
                None => self.value(root, scored, depth - 1, -INFINITY, INFINITY),
                Some(best) => {
                    let reduction = self.tuning.reduction(depth, rank, top - score) - 1;
                    self.scout(root, scored, depth - 1, reduction, best - bonus, INFINITY)
                }
            };
            if self.meter.is_stopped() {
                break;
            }
            if best.is_none_or(|best| score + bonus > best) {
                best = Some(score + bonus);
                candidates[..=rank].rotate_right(1);
            }
        }
        Some(best? - candidates[0].bonus)
    }

    /// What a move is worth to its mover, looking `depth` moves past it.
    #[inline]
    fn value(&mut self, node: &Node, scored: Scored, depth: i32, alpha: i32, beta: i32) -> i32 {
        if depth <= 0 {
            scored.score
        } else {
            -self.node(&node.after(scored.chosen), depth, -beta, -alpha)
        }
    }

    /// The value of a move that is expected to be no better than `alpha`: found cheaply if so.
    #[inline]
    fn scout(
        &mut self,
        node: &Node,
        scored: Scored,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> i32 {
        let mut score = self.value(node, scored, depth - reduction.max(0), alpha, alpha + 1);
        if score > alpha && reduction > 0 {
            score = self.value(node, scored, depth, alpha, alpha + 1);
        }
        if score > alpha && score < beta {
            score = self.value(node, scored, depth, alpha, beta);
        }
        score
    }

    /// What the position is worth to the player to move.
    fn node(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> i32 {
        // 1. A finished game is scored by its margin, so the winner hurries and the loser still races.
        let position = &node.position;
        self.meter.count(1);
        if position.winner().is_some() {
            return final_leads(&mut self.alone, position)[position.turn().index()];
        }

        // 2. An earlier visit may settle it.
        let known = self.table.get(node.key);
        if let Some(entry) = known.filter(|entry| entry.depth >= depth) {
            let is_settled = match entry.bound {
                Bound::Lower => entry.score >= beta,
                Bound::Upper => entry.score <= alpha,
                Bound::Exact => beta - alpha == 1 || depth == 1,
            };
            if is_settled {
                return entry.score;
            }
        }

        // 3. Score the moves. That is the answer at the last level, or if one is far above beta.
        let enough = if depth == 1 {
            beta
        } else {
            beta + self.tuning.reverse_futility_margin(depth)
        };
        let mut moves = self.shortlist(node, enough);
        let top = moves.best_score();
        let hint = known.filter(|_| top < enough && depth > 1);
        let first = (hint.and_then(|entry| moves.take(entry.best)))
            .or_else(|| moves.take_best())
            .expect("a pass is a move");
        let unsearched = |bound| Entry {
            best: first.chosen,
            score: top - (enough - beta),
            depth,
            bound,
        };
        let entry = if top >= enough {
            unsearched(Bound::Lower)
        } else if depth == 1 {
            unsearched(Bound::Exact)
        } else {
            // 4. Search them, the one that was best before first.
            self.search_moves(node, (first, moves), top, depth, alpha, beta)
        };
        if !self.meter.is_stopped() && known.is_none_or(|known| entry.depth + 2 >= known.depth) {
            self.table.put(node.key, entry);
        }
        entry.score
    }

    /// Scoring stops at a move that scores `enough`.
    #[inline]
    fn shortlist(&mut self, node: &Node, enough: i32) -> Shortlist {
        let cache = &self.table.shortlists;
        cache.get(node.key, enough).unwrap_or_else(|| {
            self.moves.clear();
            (self.evaluator).push_moves_until(&node.position, 0, enough, &mut self.moves);
            let (list, is_cut_short) = match self.moves[..] {
                [.., last] if last.score >= enough => (Shortlist::new(&[last]), true),
                _ => (Shortlist::new(&self.moves), false),
            };
            cache.put(node.key, list, is_cut_short);
            list
        })
    }

    fn search_moves(
        &mut self,
        node: &Node,
        (mut best, mut others): (Scored, Shortlist),
        top: i32,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Entry {
        best.score = self.value(node, best, depth - 1, alpha, beta);
        for rank in 1.. {
            if best.score >= beta || self.meter.is_stopped() {
                break;
            }
            let Some(next) = others.take_best() else {
                break;
            };
            let floor = alpha.max(best.score);
            let reduction = self.tuning.reduction(depth, rank, top - next.score);
            // Moves come best first, so once one is hopeless the rest are.
            if next.score + self.tuning.futility_margin(depth - 1 - reduction) <= floor
                || rank > self.tuning.move_count_limit(depth)
            {
                best.score = best.score.max(next.score.min(alpha));
                break;
            }
            let score = self.scout(node, next, depth - 1, reduction, floor, beta);
            if score > best.score {
                best = Scored { score, ..next };
            }
        }
        let bound = match best.score {
            score if score >= beta => Bound::Lower,
            score if score <= alpha => Bound::Upper,
            _ => Bound::Exact,
        };
        Entry {
            best: best.chosen,
            score: best.score,
            depth,
            bound,
        }
    }

    /// The expected line, read back from the table.
    fn line(&self, root: &Node, best: Move, depth: u32) -> Vec<Move> {
        let (mut line, mut node) = (vec![best], root.after(best));
        while let Some(entry) = self
            .table
            .get(node.key)
            .filter(|_| line.len() < depth as usize)
        {
            let is_legal = |(from, to)| node.position.moves().destinations(from).contains(to);
            if !entry.best.ends().is_some_and(is_legal) {
                break;
            }
            line.push(entry.best);
            node = node.after(entry.best);
        }
        line
    }
}
