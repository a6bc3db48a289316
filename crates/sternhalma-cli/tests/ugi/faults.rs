use serde_json::json;

use crate::support::play_match;

/// The mock loses both games of a round, so it was started again after the first.
#[track_caller]
fn assert_forfeits(mock: &str, cause: &str) {
    let played = play_match(&format!(
        "--games 2 --engine depth=1 --engine MOCK name=mock {mock}"
    ));
    assert_eq!(played.report["engines"][0]["score"], 1.0);
    assert_eq!(played.report["engines"][1]["forfeits"], 2);
    assert_eq!(
        played.report["endings"],
        json!({"filled": 0, "stalled": 0, "drawn": 0, "forfeited": 2})
    );
    assert_eq!(
        played.progress.matches(cause).count(),
        2,
        "{}",
        played.progress
    );
    assert!(!played.progress.contains('\x1b'));
    for record in &played.records {
        let winner = record.game().outcome().unwrap().winner.unwrap();
        assert_eq!(record.name(winner), Some("sternhalma depth=1"));
        assert!(record.tag("Forfeit").unwrap().contains(cause));
    }
}

#[test]
fn an_engine_that_hangs_forfeits() {
    assert_forfeits(
        "arg=hang movetime=10 --margin 20",
        "no bestmove within 30 ms",
    );
    assert_forfeits("arg=hang time=15 --margin 0", "no bestmove within 15 ms");
}

#[test]
fn an_engine_cannot_live_on_the_margin() {
    for limit in ["time=30", "time=30 inc=5 --margin 100", "movetime=1"] {
        assert_forfeits(
            &format!("arg=slow {limit} --opening-moves 0"),
            "used up its --margin",
        );
    }
}

#[test]
fn an_engine_that_crashes_forfeits() {
    assert_forfeits("arg=crash depth=1", "crashed (");
}

#[test]
fn an_engine_that_floods_forfeits() {
    assert_forfeits("arg=chatter depth=1", "flooded");
    assert_forfeits("arg=endless-line depth=1", "flooded");
}

#[test]
fn an_engine_that_cheats_forfeits() {
    for cheat in ["a1-q1", "pass", "none", "m5=n1", "d1-e5-f4", "z9-z8"] {
        assert_forfeits(
            &format!("arg={cheat} depth=1"),
            &format!("played \"{cheat}\""),
        );
    }
    assert_forfeits("arg= depth=1", "played \"\"");
}

#[test]
fn a_move_sent_before_go_is_not_played() {
    assert_forfeits("arg=early depth=1 --opening-moves 0", "played \"late\"");
}

#[test]
fn the_other_engines_share_a_forfeit() {
    let played = play_match(
        "--players 6 --games 6 --each depth=1 --engine --engine seats=3 --engine MOCK arg=crash",
    );
    let field = |name: &str| [0, 1, 2].map(|engine| played.report["engines"][engine][name].clone());
    assert_eq!(field("score"), [0.25, 0.75, 0.0]);
    assert_eq!(field("wins"), [0, 0, 0]);
    assert_eq!(field("forfeits"), [0, 0, 6]);
    assert!(
        played
            .records
            .iter()
            .all(|record| record.game().outcome().is_none())
    );
}
