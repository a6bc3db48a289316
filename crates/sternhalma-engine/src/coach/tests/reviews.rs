use std::time::{Duration, Instant};

use sternhalma::{Corner, Game, Players, Record, Rules};

use super::{after, engine_game, game_with, reviewed};
use crate::{
    Host,
    coach::{Advice, Chances, Judgement, Review, Verdict},
};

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
            assert_eq!(judgement.route, game.turns()[ply].route);
            assert_eq!(
                judgement.best == judgement.route,
                judgement.verdict == Verdict::Best
            );
            before.clone().play_route(&judgement.best).unwrap();

            let chances = Chances::of(&before, &Instant::now());
            let total: f64 = Corner::ALL.iter().filter_map(|&who| chances.get(who)).sum();
            assert!((total - 1.0).abs() < 0.004, "{chances:?}");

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
    assert_eq!((wasted.verdict, wasted.loss), (Verdict::Mistake, 1.0));
    assert_eq!(
        (wasted.remark.code(), wasted.remark.count()),
        ("slow_finish", Some(2))
    );
    assert_eq!(
        (direct.verdict, last.remark.code()),
        (Verdict::Best, "wins")
    );
    assert_eq!(review.key_moments().first(), Some(&0));
    assert_eq!(review.chances()[5].get(Corner::Four), Some(0.0));
    assert!((70.0..80.0).contains(&review.accuracy(Corner::One).unwrap()));
    assert_eq!(review.accuracy(Corner::Two), None);
}

#[test]
fn a_first_move_that_gains_as_much_as_the_best_is_no_mistake() {
    for players in [Players::Two, Players::Six] {
        let start = Game::new(players, Rules::default(), Corner::One).unwrap();
        for first in ["c1-e5", "c2-e6"] {
            let judgement = Judgement::of(&after(start.clone(), first), 0, &Instant::now());
            let Judgement { verdict, .. } = judgement.unwrap();
            assert!(verdict < Verdict::Mistake, "{first}, {players}: {verdict}");
        }
    }
}

#[test]
fn a_perfect_game_of_solitaire_has_no_error() {
    let par = "d4-e8 b2-f7 c1-g7 g7-h7 a1-i7 c3-g7 d3-j7 j7-k7 b1-l7 d1-j7 e8-e7 c2-m8 h7-n3 n3-o2 \
        f7-p1 d2-n3 e7-f7 n3-n2 f7-n1 g7-h7 h7-n3 k7-q1 i7-o1 j7-k7 k7-o3 l7-p2 m8-n4";
    let start = Game::new(Players::One, Rules::default(), Corner::One).unwrap();
    let mut game = after(start, par);
    let review = reviewed(&game);
    assert_eq!(review.judgements().len(), 27);
    assert_eq!(review.key_moments(), [0; 0]);
    for (ply, judgement) in review.judgements().iter().enumerate() {
        if judgement.remark.code() == "finish" {
            assert_eq!(judgement.remark.count(), Some(27 - ply as u32));
        }
    }
    assert_eq!(review.judgements()[0].remark.code(), "finish");

    // Nor is a move a mistake when the rest of the game is not there to vouch for it.
    for ply in (0..8).rev() {
        game.truncate(ply + 1);
        let judgement = Judgement::of(&game, ply, &Instant::now()).unwrap();
        assert!(judgement.verdict < Verdict::Mistake, "{judgement:?}");
    }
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

#[test]
fn advice_takes_any_count_and_effort() {
    let now = Instant::now();
    for players in Players::ALL {
        let game = Game::new(players, Rules::default(), Corner::One).unwrap();
        let advised = |count, nodes| Advice::best(&game, count, nodes, &now).len();
        assert_eq!(advised(0, 100), 0);
        assert_eq!(advised(usize::MAX, 0), game.legal_moves().count());
    }
    let mut resigned = Game::default();
    resigned.resign(Corner::One).unwrap();
    assert_eq!(Advice::best(&resigned, 3, 100, &now), []);
    assert_eq!(Judgement::of(&resigned, usize::MAX, &now), None);
}

#[test]
fn the_lead_is_counted_in_moves_and_a_retreat_gives_some_away() {
    let record: Record = "d1-e6 n1-m6 e6-d1".parse().unwrap();
    let mut review = Review::of_record(&record).unwrap();
    while review.advance(&Instant::now()) {}
    let lead = |ply: usize, player| review.leads()[ply].get(player);
    assert_eq!(review.leads().len(), review.chances().len());
    for ply in 0..=3 {
        assert_eq!(
            lead(ply, Corner::One),
            lead(ply, Corner::Four).map(|it| -it)
        );
        assert_eq!(lead(ply, Corner::Two), None);
    }
    let lost = lead(2, Corner::One).unwrap() - lead(3, Corner::One).unwrap();
    assert!((1.0..3.0).contains(&lost), "{lost}");
}
