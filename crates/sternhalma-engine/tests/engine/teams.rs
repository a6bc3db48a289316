use std::time::Instant;

use sternhalma::{Corner, Game, Hole, Players, Position, Termination};
use sternhalma_engine::Engine;

use crate::support::{best_move, game_at, play_out, quick};

const NINE_HOME: &str = "a1 b1 b2 c1 c2 c3 d2 d3 d4";

/// Corners 1 and 4 have these pegs, and their rivals have not yet moved.
fn pairs(one: &str, four: &str, rules: &str) -> Game {
    let rules: sternhalma::Rules = format!("teams=2,{rules}").parse().unwrap();
    let peg_at = |hole: Hole| {
        let is_in = |list: &str| list.split(' ').any(|name| name == hole.to_string());
        let waiting = hole
            .corner()
            .filter(|it| [Corner::Two, Corner::Five].contains(it));
        (is_in(one).then_some(Corner::One))
            .or(is_in(four).then_some(Corner::Four))
            .or(waiting)
    };
    Game::from_position(Position::from_fn(peg_at, Corner::One, rules).unwrap())
}

#[track_caller]
fn assert_wins(mut game: Game, level: u8) {
    play_out(&mut game, &quick(level), level.into());
    let outcome = game.outcome().unwrap();
    let expected = (Some(Corner::One), Termination::Filled);
    assert_eq!(
        (outcome.winner, outcome.reason),
        expected,
        "level {level}: {:?}",
        game.position()
    );
}

#[test]
fn the_last_way_out_for_a_partners_peg_is_left_open() {
    for rules in ["", "blocking=swap", "goal-lock=off", "hops=long"] {
        for level in 1..=8 {
            let game = pairs(
                "p1 p2 o2 o3 n1 n2 n3 n4 m5 m9",
                &format!("q1 {NINE_HOME}"),
                rules,
            );
            let chosen = best_move(&mut Engine::new(1), &game, &quick(level));
            let partner = game
                .position()
                .after_unchecked(chosen)
                .with_turn(Corner::Four);
            let ways_out = partner.unwrap().moves().destinations("q1".parse().unwrap());
            assert!(!ways_out.is_empty(), "level {level}: {chosen}");
            assert_wins(game, level);
        }
    }
}

#[test]
fn a_partners_peg_that_is_shut_in_is_let_out() {
    for (one, four, rules) in [
        ("p1 p2 o1 o2 o3 n2 n3 n4 m5 m9", "q1 d4", ""),
        ("p2 o1 o2 o3 n1 n3 n4 m6 m7 m8", "q1 p1", ""),
        ("p1 p2 o1 o2 o3 n1 n2 n3 n4 m7", "q1 d4", "goal-lock=off"),
    ] {
        for level in 1..=8 {
            assert_wins(
                pairs(one, &format!("{four} a1 b1 b2 c1 c2 c3 d2 d3"), rules),
                level,
            );
        }
    }
}

#[test]
fn where_blocking_is_allowed_a_rival_is_not_shut_in_either() {
    let rival_on_m1 = "4/44/444/4444/3333.....5555/333......555/33.......55/3........./........./2........6/222......66/.222.....666/5222.....6666/1111/111/11/1 2";
    for level in 1..=8 {
        let mut game = game_at(rival_on_m1, "teams=2,blocking=allow");
        play_out(&mut game, &quick(level), 1);
        assert_eq!(
            game.outcome().unwrap().reason,
            Termination::Filled,
            "level {level}"
        );
    }
}

#[test]
fn a_corner_finishes_in_the_fewest_moves_while_its_partner_is_on_the_way() {
    let mut game = pairs(
        "q1 p1 p2 o1 o2 o3 n2 n3 n4 l5",
        &format!("e9 {NINE_HOME}"),
        "",
    );
    play_out(&mut game, &quick(8), 1);
    let own = game
        .turns()
        .iter()
        .filter(|turn| turn.corner == Corner::One);
    assert_eq!(
        own.filter(|turn| turn.route.to_move().ends().is_some())
            .count(),
        2
    );
    assert_eq!(game.places(), [Corner::One, Corner::Four]);
}

#[test]
fn a_peg_steps_where_it_gives_its_partner_a_ladder() {
    // With j5 filled, the peg on m6 can hop to g6.
    let game = pairs(
        "q1 p1 p2 o1 o2 o3 n2 n3 n4 i5",
        "m6 l6 h5 a1 b1 b2 c1 c2 c3 d2",
        "",
    );
    for level in 6..=8 {
        let chosen = best_move(&mut Engine::new(1), &game, &quick(level));
        assert_eq!(chosen.to_string(), "i5-j5", "level {level}");
    }
}

#[test]
fn the_scores_of_two_teams_are_opposite() {
    for players in [Players::Four, Players::Six] {
        let mut game = Game::new(players, "teams=2".parse().unwrap(), Corner::One).unwrap();
        let (mut engine, mut total) = (Engine::new(1), 0);
        for _ in 0..60 {
            let report = engine.search(&game, &quick(8), &Instant::now()).unwrap();
            total += report.score;
            game.play(report.best).unwrap();
        }
        assert!((total / 60).abs() < 50, "{players:?}: {}", total / 60);
    }
}
