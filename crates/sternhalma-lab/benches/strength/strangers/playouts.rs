//! UCT, in which each player chooses for themselves, with short greedy playouts.

use std::time::Instant;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IndexedRandom};
use sternhalma::{Move, Position};

const WIDTH: usize = 12;
const PLAYOUT_ROUNDS: usize = 3;
const RANDOM_MOVES: f64 = 0.05;
const EXPLORATION: f64 = 150.0;

/// Filling the goal counts as this much ground, for each move sooner.
const FINISH: f64 = 50.0;

type MovesOf<'a> = &'a dyn Fn(&Position) -> Vec<(i32, Move)>;

#[derive(Default)]
struct Node {
    children: Vec<(i32, Move, Node)>,
    visits: f64,
    /// For the player who moved here: the ground that they gained, less the others' mean.
    total: f64,
}

pub fn choose(position: &Position, moves_of: MovesOf, deadline: Instant) -> Option<Move> {
    let (mut root, mut random) = (Node::default(), Random::seed_from_u64(0));
    let plies = (PLAYOUT_ROUNDS + 1) * position.corners().count();
    while root.visits < 2.0 || Instant::now() < deadline {
        visit(Some(&mut root), position, plies, moves_of, &mut random);
    }
    let best = (root.children.iter().rev()).max_by(|a, b| a.2.visits.total_cmp(&b.2.visits));
    best.map(|&(_, chosen, _)| chosen)
}

/// The ground that each corner gains in the plies that are left. Beyond the tree there is no node.
fn visit(
    node: Option<&mut Node>,
    position: &Position,
    plies: usize,
    moves_of: MovesOf,
    random: &mut Random,
) -> [f64; 6] {
    let node = node.and_then(|node| {
        node.visits += 1.0;
        (node.visits > 1.0).then_some(node)
    });
    if plies == 0 || position.winner().is_some() {
        let has_won = |seat| {
            position
                .winner()
                .is_some_and(|winner| winner.index() == seat)
        };
        return std::array::from_fn(|seat| f64::from(has_won(seat)) * FINISH * (plies + 1) as f64);
    }
    let (gain, chosen, mut child) = match node {
        Some(node) => {
            if node.children.is_empty() {
                let moves = moves_of(position).into_iter().take(WIDTH);
                node.children
                    .extend(moves.map(|(gain, chosen)| (gain, chosen, Node::default())));
            }
            let doubt = node.visits.ln();
            let bound = |child: &Node| match child.visits {
                0.0 => f64::INFINITY,
                visits => child.total / visits + EXPLORATION * (doubt / visits).sqrt(),
            };
            let children = node.children.iter_mut().rev();
            let best = children.max_by(|a, b| bound(&a.2).total_cmp(&bound(&b.2)));
            let (gain, chosen, child) = best.expect("a game that goes on has a move");
            (*gain, *chosen, Some(child))
        }
        None => {
            let moves = moves_of(position);
            let stray = moves
                .choose(random)
                .filter(|_| random.random_bool(RANDOM_MOVES));
            let &(gain, chosen) = stray.unwrap_or(&moves[0]);
            (gain, chosen, None)
        }
    };
    let next = position.after_unchecked(chosen);
    let mut gains = visit(child.as_deref_mut(), &next, plies - 1, moves_of, random);
    let (seat, rivals) = (position.turn().index(), position.corners().count() - 1);
    gains[seat] += f64::from(gain);
    if let Some(child) = child {
        child.total += gains[seat] - (gains.iter().sum::<f64>() - gains[seat]) / rivals as f64;
    }
    gains
}
