use serde_json::json;
use sternhalma::Corner;

use crate::support::{converse, play_match, run_match, text};

/// Corner 2 is home, and corner 5 has one step left.
const LAST_STEP: &str = "1/11/111/1111/........5.555/.........555/.........55/.........5/........./2........./22........./222........./2222........./4444/444/44/4";

#[test]
fn the_result_names_the_winning_teams_lowest_seat() {
    let lines = converse(format!(
        "setoption name Rules value teams=2\nposition fen {LAST_STEP} 2\ngo depth 1\n\
         position fen {LAST_STEP} 5 moves e9-e10\nquery result\n"
    ));
    for reply in ["bestmove pass", "response p2win"] {
        assert!(lines.iter().any(|line| line == reply), "{lines:?}");
    }
}

#[test]
fn rules_and_players_are_set_in_either_order_and_must_fit() {
    let (rules, players) = ("setoption name Rules value", "setoption name Players value");
    let third = "position startpos moves d1-e5 e10-e9 m10-m9\nquery p4turn\n";
    for options in [
        format!("{rules} teams=3"),
        format!("{rules} teams=2\n{players} 6"),
        format!("{players} 6\n{rules} teams=2"),
    ] {
        assert_eq!(converse(format!("{options}\n{third}")), ["response true"]);
    }
    for options in [
        format!("{rules} teams=2\n{players} 3\n"),
        format!("{players} 3\n{rules} teams=2\n"),
    ] {
        let refusal = "info string error: teams=2 is for 4 or 6 players, not 3";
        assert_eq!(converse(options), [refusal]);
    }
}

#[test]
fn an_engine_plays_each_team_in_turn_and_a_win_counts_once() {
    for (players, teams) in [(4, 2), (6, 2), (6, 3)] {
        let played = play_match(&format!(
            "--players {players} --rules teams={teams} --games {teams} --seed 1 --each depth=1 \
             --engine name=strong --engine name=weak option.Level=1"
        ));
        let mut held = Vec::new();
        for record in &played.records {
            let is_strong = |&corner: &Corner| record.name(corner) == Some("strong");
            let corners: Vec<Corner> = Corner::ALL.into_iter().filter(is_strong).collect();
            assert_eq!(record.game().places(), corners);
            held.extend(corners);
        }
        held.sort();
        assert!(played.records[0].game().start().corners().eq(held));
        let (report, strong) = (&played.report, &played.report["engines"][0]);
        assert_eq!(
            json!([report["games"], report["rounds"]]),
            json!([teams, 1])
        );
        assert_eq!(
            json!([strong["seats"], strong["wins"], strong["score"]]),
            json!([players / teams, teams, 1.0])
        );
    }
}

#[test]
fn a_forfeit_gives_the_game_to_the_other_team() {
    let played = play_match(
        "--players 4 --rules teams=2 --games 2 --margin 20 --engine name=sound depth=1 \
         --engine MOCK arg=hang movetime=10",
    );
    assert_eq!(played.report["engines"][0]["score"], 1.0);
    for record in &played.records {
        let winners = record.game().places().iter().map(|&it| record.name(it));
        assert!(winners.eq([Some("sound"); 2]));
    }
}

#[test]
fn no_team_is_shared_between_engines() {
    let folder = tempfile::tempdir().unwrap();
    for (engines, cause) in [
        ("--engine seats=1 --engine", "whole teams, of 2 seats each"),
        ("--engine --engine --engine", "take 6 seats"),
    ] {
        let output = run_match(
            &format!("--players 4 --rules teams=2 {engines}"),
            folder.path(),
        );
        assert!(text(&output.stderr).contains(cause), "{output:?}");
    }
}
