use sternhalma::*;
use sternhalma_engine::Engine;

use crate::support::{best_move, game_at, play_out, quick};

const HOUSE_RULES: [&str; 17] = [
    "",
    "blocking=swap",
    "blocking=allow",
    "goal-lock=turn",
    "goal-lock=off",
    "corners=pass",
    "hops=long",
    "pegs=15",
    "finish=all",
    "blocking=swap,goal-lock=off,corners=pass,hops=long,finish=all",
    "pegs=15,blocking=swap,finish=all",
    "teams=2",
    "teams=3",
    "teams=2,blocking=swap",
    "teams=3,blocking=allow",
    "teams=2,goal-lock=off,corners=pass",
    "teams=3,goal-lock=turn,hops=long",
];

#[test]
fn every_table_under_every_rule_ends_with_a_filled_goal() {
    for (seed, rules) in (0..).zip(HOUSE_RULES) {
        for players in Players::ALL {
            for level in [1, 4, 8] {
                let Ok(mut game) = Game::new(players, rules.parse().unwrap(), Corner::One) else {
                    continue;
                };
                play_out(&mut game, &quick(level), seed);
                assert_eq!(
                    game.outcome().unwrap().reason,
                    Termination::Filled,
                    "level {level}: {:?}",
                    game.position()
                );
            }
        }
    }
}

fn mean_rounds(players: Players, rules: &str, level: u8, games: u64) -> usize {
    let rounds = |seed| {
        let mut game = Game::new(players, rules.parse().unwrap(), Corner::One).unwrap();
        play_out(&mut game, &quick(level), seed);
        game.turns().len() / players.count()
    };
    (0..games).map(rounds).sum::<usize>() / games as usize
}

#[test]
fn a_crowd_of_middling_computers_does_not_drag_its_games_out() {
    for (players, rules, most_rounds) in [
        (Players::Six, "", 45),
        (Players::Four, "teams=2", 53),
        (Players::Six, "teams=2", 55),
    ] {
        let mean = mean_rounds(players, rules, 3, 12);
        assert!(mean <= most_rounds, "{players:?} {rules}: {mean}");
    }
}

#[test]
fn the_first_level_leaves_a_child_time_to_finish() {
    // Someone who never makes a chain of hops needs about this many moves.
    const CHILD: usize = 68;
    for players in [Players::Two, Players::Three, Players::Four, Players::Six] {
        let mean = mean_rounds(players, "", 1, 40);
        assert!(mean >= CHILD, "{players:?}: {mean}");
    }
}

#[test]
fn beginners_never_go_backwards_on_the_open_board() {
    for level in 1..=4 {
        let mut game = Game::default();
        play_out(&mut game, &quick(level), 3);
        for turn in &game.turns()[..50] {
            let ((from, to), tip) = (
                turn.route.to_move().ends().unwrap(),
                turn.corner.opposite().tip(),
            );
            assert!(
                to.distance(tip) <= from.distance(tip),
                "level {level}: {}",
                turn.route
            );
        }
    }
}

/// Corner 4 leaves the pegs in `kept` where they are for as long as it can. With the others it
/// either races, or only shuffles.
fn play_against_a_squatter(rules: &str, kept: &str, races: bool, level: u8) -> Game {
    let kept: HoleSet = kept
        .split(' ')
        .map(|hole| hole.parse::<Hole>().unwrap())
        .collect();
    let mut game = Game::new(Players::Two, rules.parse().unwrap(), Corner::One).unwrap();
    let mut engine = Engine::new(5);
    while let Some(player) = game.turn() {
        let reluctance = |chosen: &Move| {
            let (from, to) = chosen.ends()?;
            let aim = if races { Corner::One } else { Corner::Four }.tip();
            Some((
                kept.contains(from),
                16 + to.distance(aim) - from.distance(aim),
            ))
        };
        let chosen = match player {
            Corner::One => best_move(&mut engine, &game, &quick(level)),
            _ => game.legal_moves().iter().min_by_key(reluctance).unwrap(),
        };
        game.play(chosen).unwrap();
    }
    game
}

#[test]
fn someone_who_keeps_pegs_at_home_is_beaten() {
    for rules in ["", "blocking=swap", "corners=pass,hops=long"] {
        for (kept, races) in [
            ("q1", true),
            ("n2", true),
            ("p1 p2", true),
            ("o1 p1 p2 o3", true),
            ("n1 n2 n3 n4", true),
            ("o1 o2 o3 p1 p2 q1", true),
            ("o1 o2 o3 p1 p2 q1", false),
            ("n2 n3 n4 o1 o2 o3 p1 p2 q1", false),
        ] {
            for level in [1, 3, 8] {
                let game = play_against_a_squatter(rules, kept, races, level);
                let outcome = game.outcome().unwrap();
                let expected = (Some(Corner::One), Termination::Filled);
                assert_eq!(
                    (outcome.winner, outcome.reason),
                    expected,
                    "level {level}, {kept}: {:?}",
                    game.position()
                );
            }
        }
    }
}

#[test]
fn a_wall_that_leaves_no_hole_available_loses_by_the_stall_rule() {
    let outcome = play_against_a_squatter("", "n1 n2 n3 n4 o1 o2 o3", true, 3)
        .outcome()
        .unwrap();
    assert_eq!(
        (outcome.winner, outcome.reason),
        (Some(Corner::One), Termination::Stalled)
    );
}

#[test]
fn a_peg_in_a_far_corner_is_fetched() {
    let stranded = "./../.../..../............1/............/.........../........../........./........../.........../............/1............/..11/111/11/1 1";
    for level in 1..=8 {
        let mut game = game_at(stranded, "");
        play_out(&mut game, &quick(level), 1);
        assert!(
            game.turns().len() <= 30,
            "level {level} took {}",
            game.turns().len()
        );
    }
}

#[test]
fn a_short_race_is_finished_in_the_fewest_moves() {
    let race = "./../.../..../............./............/.........../........../........./........../.........../...1..1...../.......1...../111./..1/11/1 1";
    let mut game = game_at(race, "");
    play_out(&mut game, &quick(8).with_nodes(20_000), 1);
    assert_eq!(game.turns().len(), 4);
}
