use std::time::{Duration, Instant};

use sternhalma::{Corner, Players, Position};

use super::*;
use crate::{
    network::{Networks, Scored},
    search::{Budget, Tuning},
};

fn with_task<T>(position: &Position, nodes: u64, work: impl FnOnce(&Task) -> T) -> T {
    let (clock, unbiased) = (Instant::now(), |chosen| Scored { chosen, score: 0 });
    work(&Task {
        position,
        root_moves: &position.moves().iter().map(unbiased).collect::<Vec<_>>(),
        networks: Networks::embedded(position),
        tuning: &Tuning::DEFAULT,
        budget: &Budget::new(&clock, Duration::MAX, nodes, u32::MAX),
        progress: &|_, _| {},
    })
}

fn start(players: Players, rules: &str) -> Position {
    Position::new(players, rules.parse().unwrap(), Corner::One).unwrap()
}

/// What one move more for each corner is worth to the first, when they have these moves to go.
fn slopes(position: &Position, moves: [u8; 6]) -> [f32; 6] {
    let scores = std::array::from_fn(|at| moves.get(at).map_or(0.0, |&it| -100.0 * f32::from(it)));
    let utility = Utility::of_each(position, &scores, &Tuning::DEFAULT)[0];
    std::array::from_fn(|seat| utility.of(&std::array::from_fn(|at| f32::from(at == seat))))
}

#[test]
fn the_leading_rival_matters_most() {
    let [own, leader, middle, _, _, last] = slopes(&start(Players::Six, ""), [9, 6, 9, 9, 9, 14]);
    assert_eq!(own, 1.0);
    assert!(leader < middle && middle < last && last < 0.0);
}

#[test]
fn the_last_corner_of_each_team_matters_most() {
    let teams = start(Players::Six, "teams=2");
    let [own, early_rival, early_partner, _, late_partner, late_rival] =
        slopes(&teams, [9, 6, 6, 9, 12, 12]);
    assert!(0.0 < early_partner && early_partner < own && own < late_partner);
    assert!(late_rival < early_rival && early_rival < 0.0);
}

#[test]
fn a_long_search_keeps_within_its_memory_and_loses_no_visit() {
    const BYTES: usize = 1 << 18;
    let position = start(Players::Three, "");
    let tree = with_task(&position, 30_000, |task| {
        let mut evaluator = Evaluator::new(task.networks.main);
        let (edges, _) = first_moves(task, &mut evaluator);
        grow(task, &root(task, edges, &mut evaluator), 0, BYTES)
    });
    assert!((BYTES / 10..BYTES).contains(&tree.bytes()));
    let visits: u32 = tree.children(ROOT).map(|(_, child)| child.visits).sum();
    assert_eq!(visits, tree.nodes[ROOT].visits);
    let mut end = position;
    tree.line(ROOT).for_each(|chosen| end.play(chosen).unwrap());
    assert_ne!(end, position);
}

#[test]
fn a_bonus_counts_in_choosing_but_not_in_the_score() {
    with_task(&start(Players::Four, ""), 1000, |task| {
        let mut root_moves = task.root_moves.to_vec();
        root_moves[5].score = 1000;
        let root_moves = &root_moves;
        let best = search(
            &Task {
                root_moves,
                ..*task
            },
            1 << 20,
        )
        .swap_remove(0);
        assert_eq!(best.line[0], root_moves[5].chosen);
        let mut unsearched = [root_moves[5]];
        Evaluator::new(task.networks.main).score_moves(task.position, &mut unsearched);
        assert!((best.score - unsearched[0].score).abs() < 200);
    });
}
