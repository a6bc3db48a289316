use std::time::{Duration, Instant};

use sternhalma::{Corner, Players, Position};

use super::*;
use crate::network::Evaluator;
use crate::{
    network::{Networks, Scored},
    search::{Budget, Racers, Tuning},
};

fn with_task<T>(position: &Position, nodes: u64, work: impl FnOnce(&Task) -> T) -> T {
    let (clock, unbiased) = (Instant::now(), |chosen| Scored { chosen, score: 0 });
    work(&Task {
        position,
        root_moves: &position.moves().iter().map(unbiased).collect::<Vec<_>>(),
        networks: Networks::embedded(position),
        racers: Racers::default(),
        tuning: &Tuning::DEFAULT,
        budget: &Budget::new(&clock, Duration::MAX, nodes, u32::MAX),
        progress: &|_, _| {},
    })
}

fn start(players: Players, rules: &str) -> Position {
    Position::new(players, rules.parse().unwrap(), Corner::One).unwrap()
}

#[test]
fn a_player_wants_their_own_side_to_lead_and_no_other() {
    let teams = start(Players::Six, "teams=2");
    for player in teams.corners() {
        let utility = Utility::new(&teams, player, 0.0, &Tuning::DEFAULT);
        for other in teams.corners() {
            let slope = utility.of(&std::array::from_fn(|at| f32::from(at == other.index())));
            assert_eq!(slope > 0.0, teams.are_partners(player, other));
        }
    }
}

#[test]
fn a_long_search_keeps_within_its_memory_and_loses_no_visit() {
    const BYTES: usize = 1 << 18;
    let position = start(Players::Three, "");
    let tree = with_task(&position, 30_000, |task| {
        grow(task, &root(task, &hurried_candidates(task)), 0, BYTES)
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
