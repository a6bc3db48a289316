use serde_json::{Value, json};

use crate::support::Desk;

const FILLED_AROUND_A_BLOCKER: &str = "./../.../..../4444........./444........./44........./........../........./........../.........../............/....1......../1111/111/11/4 4";

#[test]
fn a_record_is_drawn() {
    let ran = Desk::new().run(&["show", "-"], "[Name4 \"Mei\"]\n1. d1-e5");
    ran.says(&[
        "d1  (1) (1) (1)\n",
        "e4  (1) e6",
        "Rules: standard",
        "Mei (corner 4) to move.",
    ]);
}

#[test]
fn one_of_several_games_is_chosen_by_its_number() {
    let (desk, file) = (Desk::new(), "1. d1-e5 n1-m5 *\n1. d2-e6 *");
    let refusal = desk.run(&["show", "-"], file);
    refusal.refuses("holds 2 games: choose one by its number, from 1 to 2, as in --game 2");
    let second = desk.run(&["show", "-", "--game", "2"], file);
    second.says(&["Moves: 1, the last d2-e6"]);
    let third = desk.run(&["show", "-", "--game", "3"], file);
    third.refuses("only 2 games");
    desk.run(&["show", "--game", "2"], "").refuses("<RECORD>");
}

#[test]
fn a_resignation_at_a_larger_table_is_shown() {
    let record = "[Players 3] [Name1 Mei] [Resignations \"1 after 1\"] d1-e5";
    let ran = Desk::new().run(&["show", "-"], record);
    ran.says(&["Mei (corner 1) resigned after 1 move, and a computer took the seat."]);
}

#[test]
fn the_state_is_printed_as_json() {
    let ran = Desk::new().run(&["show", "-", "--json"], "d1-e5 n1-m5 b1-d1-f4");
    let state: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(state["played"], json!(["d1-e5", "n1-m5", "b1-f4"]));
    assert_eq!((&state["turn"], &state["over"]), (&json!(4), &json!(false)));
}

#[test]
fn a_finished_position_says_who_won_and_how() {
    let ran = Desk::new().run(&["show", "--position", FILLED_AROUND_A_BLOCKER], "");
    ran.says(&["Corner 1 wins by filling every hole of the goal that is not blocked."]);
}

#[test]
fn an_end_on_time_or_by_decision_is_told_as_it_was() {
    for (tags, words) in [
        (
            "[Result 4] [Termination timeout]",
            "Corner 4 wins: Corner 1 ran out of time.",
        ),
        (
            "[Termination aborted]",
            "The game was aborted, and has no result.",
        ),
        (
            "[Result 4] [Termination adjudicated]",
            "Corner 4 wins by the host's decision.",
        ),
        (
            "[Result draw] [Termination adjudicated]",
            "A draw, by the host's decision.",
        ),
    ] {
        Desk::new().run(&["show", "-"], tags).says(&[words]);
    }
    let crowd = "[Players 3] [Result 3] [Termination timeout]";
    Desk::new()
        .run(&["show", "-"], crowd)
        .refuses("the game is not over");
}

#[test]
fn teams_and_what_evens_a_game_are_shown() {
    let tags = "[Players 6] [Rules \"teams=2\"] [Name4 Mei] [Result 2] \
                [HeadStart4 3] [Hints off] [Hints4 on]";
    Desk::new().run(&["show", "-"], tags).says(&[
        "Teams: corners 1 3 5 against 2 4 6",
        "Corner 6: 1st place",
        "Mei (corner 4) had a head start of 3 moves.\nMei (corner 4) may ask for hints.",
        "Team B (Corner 2, Mei (corner 4) and Corner 6) wins: Team A (Corner 1, Corner 3 and Corner 5) resigned.",
    ]);
    let misfit = ["perft", "1", "--rules", "teams=2", "--players", "2"];
    let refusal = Desk::new().run(&misfit, "");
    refusal.refuses("teams=2 is for 4 or 6 players, not 2");
}

#[test]
fn perft_prints_only_the_count() {
    let desk = Desk::new();
    assert_eq!(desk.run(&["perft", "0"], "").out, "1\n");
    assert_eq!(desk.run(&["perft", "4"], "").out, "115600\n");
    assert_eq!(
        desk.run(&["perft", "4", "--players", "6"], "").out,
        "40189\n"
    );
    let deepest = ["perft", "1000", "--position", FILLED_AROUND_A_BLOCKER];
    assert_eq!(desk.run(&deepest, "").out, "0\n");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let cases: [(&[&str], &str); 10] = [
        (&["perft", "4294967295"], "0..=1000"),
        (&["show", "--players", "5"], "five cannot play"),
        (
            &["show", "--rules", "blocking=sawp"],
            "did you mean blocking=swap?",
        ),
        (&["show", "--position", "1/11 1"], "17 rows"),
        (&["show", "--players", "4", "--rules", "pegs=15"], "15"),
        (&["show", "missing.halma"], "cannot read missing.halma"),
        (&["show", "-", "--players", "2"], "cannot be used with"),
        (&["show", "-"], "standard input: line 2"),
        (&["perft", "-1"], "invalid value '-1'"),
        (
            &["perft", "1", "--players", "2", "--position", "x"],
            "cannot be used with",
        ),
    ];
    for (args, cause) in cases {
        Desk::new().run(args, "d1-e5\nn1-a1").refuses(cause);
    }
    Desk::new()
        .run(&["show", "-"], vec![b' '; 3 << 20])
        .refuses("1 MiB");
}
