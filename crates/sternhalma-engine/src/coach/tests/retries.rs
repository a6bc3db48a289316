use std::time::Instant;

use sternhalma::{Game, Players};

use super::{after, engine_game, last_judged};
use crate::coach::Judgement;

/// Returns whether the move was an error.
#[track_caller]
fn check_retry(game: &Game, ply: usize) -> bool {
    let reviewed = Judgement::of(game, ply, &Instant::now()).unwrap();
    let tried = |route| {
        let mut retry = game.clone();
        retry.truncate(ply);
        retry.play_route(route).unwrap();
        last_judged(&retry)
    };
    if reviewed.verdict.is_error() {
        assert_eq!(tried(&reviewed.route), reviewed);
        assert!(!tried(&reviewed.best).verdict.is_error(), "{reviewed:?}");
    }
    reviewed.verdict.is_error()
}

#[test]
fn the_length_of_the_game_changes_no_verdict() {
    let short = after(
        Game::default(),
        "d4-e8 n2-m6 b2-f7 n1-l6 c1-g7 p2-l7 g7-c1 q1-p2",
    );
    let long = after(short.clone(), &"e8-e9 m6-m5 e9-e8 m5-m6 ".repeat(14));
    let long = after(
        long,
        &format!("c1-g7 l6-k5 {}", "e8-e9 m6-m5 e9-e8 m5-m6 ".repeat(14)),
    );
    for ply in [6, 7] {
        let judged = |game| Judgement::of(game, ply, &Instant::now());
        assert_eq!(judged(&long), judged(&short));
    }
}

#[test]
fn an_error_gets_the_same_verdict_when_tried_again_and_the_better_move_is_none() {
    for players in [Players::One, Players::Two, Players::Three, Players::Six] {
        let game = engine_game(players, "", 1, 2);
        let length = game.turns().len();
        let plies = (1..8).map(|eighth| length * eighth / 8);
        let errors = plies.filter(|&ply| check_retry(&game, ply)).count();
        assert!(errors > 0, "{players}");
    }
}
