//! Three or more players: a Monte Carlo tree search in which each plays for their own side.
//!
//! A node holds a value for every player. A simulation goes down the tree, tries one new move, and
//! plays the likeliest moves for a round or two more. Each thread grows a tree of its own, and
//! their results are pooled.

mod backup;
mod history;
mod simulation;
#[cfg(test)]
mod tests;
mod tree;
mod utility;

use std::sync::{Mutex, PoisonError};

use sternhalma::{Corner, Move, sort_few};

use self::{
    backup::Estimates,
    simulation::{Root, Simulator},
    tree::{Edge, ROOT, Tree, WIDEST},
    utility::Utility,
};
use super::{
    haste::hurried_candidates,
    task::{Candidate, Found, Task},
};

/// Depth 2 takes this many simulations, and each depth after it about twice as many as the last.
const SIMULATIONS_TO_DEEPEN: u32 = 32;

/// Far more than any search needs, and few enough to count.
const MOST_SIMULATIONS: u32 = 1 << 28;

/// The root moves that were tried, best first. There is at least one.
pub(crate) fn search(task: &Task, bytes: usize) -> Vec<Found> {
    let candidates = hurried_candidates(task);
    let unsearched = Found::unsearched(&candidates[0]);
    if task.budget.depth == 1 {
        return vec![unsearched];
    }
    let root = root(task, &candidates);
    let (host, trees) = (task.budget.host, Mutex::new(Vec::new()));
    host.spread(&|thread| {
        let tree = grow(task, &root, thread, bytes / host.threads().max(1));
        let mut trees = trees.lock().unwrap_or_else(PoisonError::into_inner);
        trees.push(tree);
    });
    let trees = trees.into_inner().unwrap_or_else(PoisonError::into_inner);
    let ranked = pooled(trees).map_or_else(Vec::new, |tree| rank(&tree, &root));
    match ranked.is_empty() {
        true => vec![unsearched],
        false => ranked,
    }
}

fn root<'a>(task: &Task<'a>, candidates: &[Candidate]) -> Root<'a> {
    let edge = |candidate: &Candidate| Edge {
        chosen: candidate.chosen,
        score: candidate.score as i16,
        prior: (candidate.score + candidate.bonus) as i16,
        bonus: candidate.bonus as i16,
        child: 0,
    };
    Root {
        position: task.position,
        edges: candidates.iter().take(WIDEST).map(edge).collect(),
        utilities: Corner::ALL.map(|player| {
            Utility::new(
                task.position,
                player,
                task.racers.share(player),
                task.tuning,
            )
        }),
        racers: task.racers,
        tuning: task.tuning,
    }
}

fn grow(task: &Task, root: &Root, thread: usize, bytes: usize) -> Tree {
    let mut simulator = Simulator::new(root, task.networks, task.budget.meter(), thread);
    let mut reported = 1;
    while !simulator.meter.is_stopped() {
        simulator.tree.fit(bytes);
        simulator.simulate();
        let (tree, depth) = (&simulator.tree, depth_of(&simulator.tree));
        if thread == 0 && depth > reported {
            reported = depth;
            (task.progress)(&rank(tree, root)[0], simulator.meter.spent());
        }
        if depth >= task.budget.depth || tree.nodes[ROOT].visits >= MOST_SIMULATIONS {
            break;
        }
    }
    simulator.tree
}

fn depth_of(tree: &Tree) -> u32 {
    (1 + tree.nodes[ROOT].visits / SIMULATIONS_TO_DEEPEN).ilog2() + 1
}

/// The tree that tried most root moves, with the mean values of all the trees for each of them.
fn pooled(mut trees: Vec<Tree>) -> Option<Tree> {
    sort_few(&mut trees, |tree| tree.nodes[ROOT].tried);
    let mut pool = trees.pop()?;
    for tree in &trees {
        pool.nodes[ROOT].visits = pool.nodes[ROOT].visits.max(tree.nodes[ROOT].visits);
        for (at, (_, theirs)) in pool.nodes[ROOT].edges().zip(tree.children(ROOT)) {
            let ours = &mut pool.nodes[pool.edges[at].child as usize];
            ours.visits = ours.visits.saturating_add(theirs.visits);
            let share = theirs.visits as f32 / ours.visits as f32;
            for (value, theirs) in ours.values.iter_mut().zip(theirs.values) {
                *value += share * (theirs - *value);
            }
        }
    }
    Some(pool)
}

fn rank(tree: &Tree, root: &Root) -> Vec<Found> {
    let seat = root.position.turn().index();
    let utility = &root.utilities[seat];
    let worths = Estimates::at(tree, ROOT, utility, root.tuning.prior_visits).worths;
    let mut ranked: Vec<_> = worths.into_iter().zip(tree.children(ROOT)).collect();
    sort_few(&mut ranked, |&(worth, _)| (-1024.0 * worth) as i32);
    let found = |(_, (edge, child)): (f32, (&Edge, &tree::Node))| {
        let line: Vec<Move> = tree.line(edge.child as usize).collect();
        Found {
            line: [vec![edge.chosen], line].concat(),
            score: child.values[seat] as i32,
            depth: depth_of(tree),
        }
    };
    ranked.into_iter().map(found).collect()
}
