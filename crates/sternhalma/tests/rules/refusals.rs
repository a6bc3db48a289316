//! Bad input names its cause.

use sternhalma::{Corner, Game, Move, Players, Position, Route, Rules};

use crate::support::game_at;

const NEAR_GOAL: &str = "./../.../..../1111.....4444/111......444/11........./4........./........./........../.........../...1......../....44......./..../.../../. 1";
const IN_GOAL: &str = "./../.../..../1111.....4444/111......444/11.......44/4........./........./........../.........../............/............./1.../.../../. 1";
const BLOCKED: &str = "./../.../..../4444........./444........./44........./........../........./........../.........../............/....1......../1111/111/11/4 1";
const WON: &str = BLOCKED;

#[test]
fn each_illegal_move_has_its_reason_and_changes_nothing() {
    let start = Position::default().to_string();
    let start = start.as_str();
    for (position, rules, text, code) in [
        (WON, "", "m5-m4", "game_over"),
        (start, "", "e5-f5", "no_peg"),
        (start, "", "n1-m5", "not_your_peg"),
        (start, "", "c1-e5-c1", "goes_nowhere"),
        (start, "", "c1-d1", "occupied"),
        (start, "", "d1-i5", "unreachable"),
        (start, "", "d1-e5-e7", "step_in_chain"),
        (start, "", "c1-e5-e7", "not_a_hop"),
        (start, "", "pass", "must_move"),
        (start, "", "d1=n1", "no_swaps"),
        (start, "blocking=swap", "d1=n1", "swap_not_due"),
        (BLOCKED, "blocking=swap", "p1=q1", "swap_from_goal"),
        (BLOCKED, "blocking=swap", "m5=e1", "not_a_blocker"),
        (IN_GOAL, "", "n1-m5", "goal_locked"),
        (IN_GOAL, "goal-lock=turn", "n1-m5", "goal_locked"),
        (NEAR_GOAL, "", "l4-l6", "chain_leaves_goal"),
        (NEAR_GOAL, "", "l4-n1-l6", "chain_leaves_goal"),
        (NEAR_GOAL, "corners=pass", "l4-l3", "other_corner"),
    ] {
        let mut game = game_at(position, rules);
        let refusal = game.play_route(&text.parse().unwrap()).unwrap_err();
        assert_eq!(refusal.code(), code, "{text} under {rules:?}");
        assert_eq!(game, game_at(position, rules));
    }
}

#[test]
fn a_locked_peg_is_explained_in_a_players_terms() {
    let refusal = game_at(IN_GOAL, "")
        .play("n1-m5".parse().unwrap())
        .unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "that peg is in its goal and cannot leave"
    );
}

fn assert_says(error: impl ToString, expected: &str) {
    let message = error.to_string();
    assert!(message.contains(expected), "{message:?} lacks {expected:?}");
}

#[test]
fn unknown_rules_suggest_the_near_one() {
    for (text, expected) in [
        ("blocking=sawp", "did you mean blocking=swap?"),
        ("bloking=swap", "did you mean blocking?"),
        ("goallock=off", "did you mean goal-lock?"),
        ("long", "did you mean hops=long?"),
        ("pegs=12", "pegs can be 10 or 15"),
        ("hops", "hops can be short or long"),
        ("colour=red", "a rule is one of blocking, goal-lock"),
        ("hops=long,hops=short", "hops is given twice"),
    ] {
        assert_says(text.parse::<Rules>().unwrap_err(), expected);
    }
}

#[test]
fn impossible_tables_are_refused() {
    assert_says(
        "5".parse::<Players>().unwrap_err(),
        "six seats, with a computer in one",
    );
    assert_says("7".parse::<Players>().unwrap_err(), "1, 2, 3, 4 or 6");
    let absent = Game::new(Players::Two, Rules::default(), Corner::Two);
    assert_says(
        absent.unwrap_err(),
        "corner 2 is to move, but is not in this game",
    );
}

#[test]
fn a_rule_that_does_not_fit_names_the_tables_that_it_does() {
    for (rules, tables, expected) in [
        (
            "pegs=15",
            &[1, 2, 3][..],
            "pegs=15 is for 1, 2 or 3 players, not ",
        ),
        (
            "teams=2,hops=long",
            &[4, 6],
            "teams=2 is for 4 or 6 players, not ",
        ),
        ("teams=3", &[6], "teams=3 is for 6 players, not "),
        (
            "teams=2,finish=all",
            &[],
            "finish=all cannot be played in teams",
        ),
        (
            "teams=3,pegs=15",
            &[],
            "pegs=15 cannot be played in teams: it is for 1, 2 or 3",
        ),
    ] {
        let rules: Rules = rules.parse().unwrap();
        assert!(
            rules
                .tables()
                .map(Players::count)
                .eq(tables.iter().copied())
        );
        for players in Players::ALL {
            match Game::new(players, rules, Corner::One) {
                Ok(_) => assert!(tables.contains(&players.count())),
                Err(refusal) => {
                    assert!(!tables.contains(&players.count()));
                    assert_says(refusal, expected);
                }
            }
        }
    }
}

#[test]
fn impossible_positions_are_refused() {
    let start = Position::default().to_string();
    for (text, expected) in [
        (String::new(), "17 rows"),
        (start.replace(" 1", ""), "the corner to move"),
        (start.replacen("1/", "", 1), "this has 16"),
        (
            start.replacen("11/", "1/", 1),
            "row b has 2 holes, but the position gives it 1",
        ),
        (start.replacen('1', "x", 1), "\"x\" on a1"),
        (
            start.replacen('1', ".", 1),
            "corner 1 has 9 pegs, but must have 10",
        ),
        (start.replace('4', "2"), "the corners with pegs are [1 2]"),
        (start.replace(" 1", " 9"), "\"9\" is not a corner"),
        (start.replace(" 1", " 3"), "corner 3 is to move"),
    ] {
        assert_says(text.parse::<Position>().unwrap_err(), expected);
    }
    assert!(Position::parse(&start.replace('4', "2"), "finish=all".parse().unwrap()).is_ok());
}

#[test]
fn malformed_moves_are_refused() {
    for (text, expected) in [
        ("", "is not a move"),
        ("d1", "is not a move"),
        ("d1-e5-", "is not a move"),
        ("d1=e5=f5", "is not a move"),
        ("d1-e5=f5", "is not a move"),
        ("n1-m14", "row m runs from m1 to m13"),
        ("a2-b1", "row a has only a1"),
        ("z1-b1", "a row from a to q"),
        ("d1-e99999999999999999999", "row e runs from"),
    ] {
        assert_says(text.parse::<Route>().unwrap_err(), expected);
    }
    assert_says("c1-e5-g5".parse::<Move>().unwrap_err(), "is a route");
}

#[test]
fn messages_quote_little_and_carry_no_escape_codes() {
    let text = "\u{1b}[2J\u{202e}".repeat(1000);
    for message in [
        text.parse::<Rules>().unwrap_err().to_string(),
        text.parse::<Route>().unwrap_err().to_string(),
        text.parse::<Players>().unwrap_err().to_string(),
        text.parse::<sternhalma::Record>().unwrap_err().to_string(),
    ] {
        assert!(
            message.len() < 400 && !message.contains(['\u{1b}', '\u{202e}']),
            "{message:?}"
        );
    }
}
