//! Whole games, and the faults that are refused.

use std::fs;

use sternhalma::{Record, Termination};

use super::support::{refusal, typed_bytes};
use crate::support::{case_path, case_record, case_text, numbers};

#[test]
fn sample_games_end_as_their_tags_say_and_round_trip() {
    use Termination::{Filled, Resigned, Stalled};
    for (name, places, reason) in [
        ("game", vec![1], Filled),
        ("swap", vec![1], Filled),
        ("six-players", vec![4], Filled),
        ("places", vec![2, 4, 3, 1, 6, 5], Filled),
        ("resigned", vec![4], Resigned),
        ("stalled-fortress", vec![1], Stalled),
        ("stalled-draw", vec![], Stalled),
    ] {
        let record = case_record(&format!("{name}.halma"));
        assert_eq!(numbers(record.game().places()), places, "{name}");
        assert_eq!(record.game().outcome().unwrap().reason, reason, "{name}");
        assert_eq!(
            record.to_string().parse::<Record>().unwrap(),
            record,
            "{name}"
        );
    }
}

#[test]
fn the_same_game_saved_in_other_ways_reads_the_same() {
    let game = case_record("game.halma").into_game();
    for name in ["title", "typed", "utf16", "windows"] {
        assert_eq!(
            case_record(&format!("same-{name}.halma")).game(),
            &game,
            "{name}"
        );
    }
}

#[test]
fn bad_samples_are_refused_with_their_line_and_cause() {
    for (name, line, cause) in [
        ("five-players", 2, "five cannot play"),
        ("no-such-hole", 1, "there is no hole \"m14\""),
        ("skipped-round", 8, "from a1 to e5"),
        ("step-then-hop", 2, "d1-e5 is a step"),
        ("unknown-rule", 3, "did you mean blocking=swap?"),
    ] {
        let bytes = fs::read(case_path(&format!("records/bad-{name}.halma"))).unwrap();
        let error = Record::from_bytes(&bytes).unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn faults_are_refused_with_their_line() {
    let won = case_text("records/game.halma");
    for (text, line, cause) in [
        (
            "[Format \"3\"]\n[Rules \"new\"]\n???",
            1,
            "a newer version will open it",
        ),
        ("d1-e5\nn1-m5 {oh\n\nc1-e7", 2, "never closed"),
        ("d1-e5 {one\nn1-m5 {two}", 1, "never closed"),
        ("[Name1 \"Mei]\nd1-e5", 1, "is not a tag"),
        ("d1-e5\n[Result \"1\"]", 2, "tags go first"),
        ("d1-e55\nn1-m5", 1, "no hole"),
        ("d1-e5 hello", 1, "is not a move"),
        ("d1e\nn1-m5", 1, "no hole"),
        ("d5-e55\nn1-m5", 1, "no hole"),
        ("Rules \"hops=long\"]\n[First \"1\"]", 1, "is not a move"),
        ("Final [Rules \"hops=long\"]\nd1-e5", 1, "is not a move"),
        ("[First \"1\"]\n[First \"4\"]", 2, "another value on line 1"),
        ("[Players \"3\"]\n[Result \"1\"]", 2, "the game is not over"),
        ("[Result \"2\"]", 1, "the game is not over"),
        ("[Result \"1-0\"]", 1, "must be corners in finishing order"),
        (
            "[Result \"1\"]\n[Termination \"filled\"]",
            1,
            "the game is not over",
        ),
        ("[Termination \"stalled\"]", 1, "the game is not over"),
        (
            &won.replace("Result \"1\"", "Result \"4\""),
            5,
            "the result is 1 (filled)",
        ),
        (
            &won.replace("Result \"1\"", "Result \"draw\""),
            5,
            "the result is 1 (filled)",
        ),
        (
            &won.replace("filled", "resigned"),
            6,
            "the result is 1 (filled)",
        ),
        (&format!("{won}d1-d2"), 62, "the game is over"),
    ] {
        let error = text.parse::<Record>().unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(
        " \n"
            .parse::<Record>()
            .unwrap_err()
            .to_string()
            .contains("empty")
    );
}

#[test]
fn a_move_refused_early_says_what_else_may_be_wrong() {
    let refused = |name| Record::from_bytes(&typed_bytes(name)).unwrap_err();
    let error = refused("solitaire-no-tag.halma");
    assert_eq!(
        (error.code(), error.advice()),
        ("illegal_move", Some("players_tag"))
    );
    assert!(error.to_string().contains("[Players \"1\"]"), "{error}");
    let error = refused("square-coordinates.halma");
    assert_eq!(
        (error.code(), error.advice()),
        ("illegal_move", Some("hole_names"))
    );
    assert!(
        error.to_string().contains("name the holes otherwise"),
        "{error}"
    );
    for (text, advice) in [
        ("d1-e5 m10-l9", Some("players_tag")),
        ("a3-a5", Some("hole_names")),
        ("[Players 2] d1-e5 d2-e6", None),
        ("d1-e5 n1-m5 e5-i5", None),
        ("d1-e5 (d1-d2)", None),
    ] {
        assert_eq!(refusal(text).advice(), advice, "{text}");
    }
}

#[test]
fn other_files_are_not_game_records() {
    for bytes in [
        &typed_bytes("json-lines.jsonl")[..],
        br#"{"played": ["d1-e5", "n1-m5"], "seats": {"1": {"name": "Mei"}}}"#,
        b"[\n  {\"from\": 6}\n]",
        b"[1, 2, 3]",
        b"Dear Mei,\n\nthank you for the game.\n",
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"\x7fELF\x02\x01\x01\0",
    ] {
        let error = Record::from_bytes(bytes).unwrap_err();
        assert_eq!(error.code(), "not_a_record", "{error}");
        assert!(error.to_string().contains("this is not a game record"));
    }
}
