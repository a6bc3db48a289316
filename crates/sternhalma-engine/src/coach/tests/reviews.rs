use std::time::{Duration, Instant};

use sternhalma::{Corner, Game, Players, Record};

use super::{engine_game, game_with};
use crate::{
    Host,
    coach::{Advice, Chances, Judgement, Review, Verdict},
};

fn reviewed(game: &Game) -> Review {
    let mut review = Review::new(game);
    while review.advance(&Instant::now()) {}
    assert!(review.is_complete());
    review
}

fn after(mut game: Game, moves: &str) -> Game {
    for text in moves.split_whitespace() {
        game.play(text.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn every_table_and_rule_is_judged_and_advised() {
    for (players, rules) in [
        (Players::One, "pegs=15"),
        (Players::Two, "hops=long,blocking=swap,pegs=15"),
        (Players::Three, "finish=all,corners=pass"),
        (Players::Four, "goal-lock=off,blocking=allow"),
        (Players::Six, "finish=all,goal-lock=turn"),
    ] {
        let game = engine_game(players, rules, 3, 1);
        let length = game.turns().len();
        for ply in [length / 2, length - 8, length - 1] {
            let judgement = Judgement::of(&game, ply, &Instant::now()).unwrap();
            let mut before = game.clone();
            before.truncate(ply);
            assert_eq!(judgement.played, game.turns()[ply].route);
            assert_eq!(
                judgement.best == judgement.played,
                judgement.verdict == Verdict::Best
            );
            before.clone().play_route(&judgement.best).unwrap();

            let chances = Chances::of(&before, &Instant::now());
            let total: f32 = Corner::ALL.iter().filter_map(|&who| chances.get(who)).sum();
            assert!((total - 1.0).abs() < 1e-4, "{chances:?}");

            let advice = Advice::best(&before, 3, 2_000, &Instant::now());
            assert_eq!(advice.len(), 3);
            assert!(advice[0].route != advice[1].route && advice[1].route != advice[2].route);
            for route in [&advice[0].route]
                .into_iter()
                .chain(&advice[0].continuation)
            {
                before.play_route(route).unwrap();
            }
        }
        assert_eq!(Judgement::of(&game, length, &Instant::now()), None);
        assert_eq!(Advice::hint(&game, &Instant::now()), None);
        assert_eq!(Advice::best(&game, 3, 2_000, &Instant::now()), []);
    }
}

#[test]
fn a_decided_game_still_shows_wasted_moves() {
    let start = game_with("+l7", "+i1 i3 i5 i7 i9", "");
    let review = reviewed(&after(start, "l7-l8 i1-h1 l8-m8 h1-g1 m8-n4"));
    let [wasted, _, direct, _, last] = review.judgements() else {
        panic!("not five moves");
    };
    assert!(review.chances()[0].get(Corner::One).unwrap() > 0.99);
    assert_eq!((wasted.verdict, wasted.loss), (Verdict::Mistake, 100));
    assert_eq!(
        (wasted.remark.code(), wasted.remark.count()),
        ("slow_finish", Some(2))
    );
    assert_eq!(
        (direct.verdict, last.remark.code()),
        (Verdict::Best, "wins")
    );
    assert_eq!(review.key_moments(&[Corner::One]), [0]);
    assert_eq!(review.chances()[5].get(Corner::Four), Some(0.0));
    assert!((70.0..80.0).contains(&review.accuracy(Corner::One).unwrap()));
    assert_eq!(review.accuracy(Corner::Two), None);
}

#[test]
fn throwing_away_a_win_is_a_blunder() {
    let game = game_with("+m8", "+e8", "");
    assert_eq!(
        Advice::hint(&game, &Instant::now()).unwrap().remark.code(),
        "wins"
    );
    let judgement = Judgement::of(&after(game, "m8-m9"), 0, &Instant::now()).unwrap();
    assert_eq!(
        (judgement.verdict, judgement.remark.code()),
        (Verdict::Blunder, "missed_win")
    );
    assert_eq!(judgement.best.to_string(), "m8-n4");
}

#[test]
fn a_review_repeats_itself_and_survives_cancelling() {
    struct Cancelled;
    impl Host for Cancelled {
        fn elapsed(&self) -> Duration {
            Duration::ZERO
        }
        fn is_cancelled(&self) -> bool {
            true
        }
    }
    let record: Record = "d1-e5 n1-m5 e5-d1".parse().unwrap();
    let mut review = Review::new(record.game());
    while !review.is_complete() {
        assert!(!review.advance(&Cancelled));
        assert!(review.advance(&Instant::now()));
    }
    let alone = |ply| Judgement::of(record.game(), ply, &Instant::now()).unwrap();
    assert_eq!(review.judgements(), [0, 1, 2].map(alone));
    assert_eq!(review.chances().len(), 4);
    assert_eq!(Advice::hint(record.game(), &Cancelled), None);
}
