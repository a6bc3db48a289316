//! Reading and writing records.

use std::fs;

use sternhalma::{Corner, Record, Termination};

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
fn format_1_opens_whole_and_is_written_back_unchanged() {
    let text = case_text("formats/1.halma");
    let record: Record = text.parse().unwrap();
    assert_eq!(record.name(Corner::One), Some("Mei \"the \\ hopper\" 美"));
    assert_eq!(record.tag("event"), Some("Christmas"));
    assert_eq!(
        (record.comment(0), record.comment(3)),
        (Some("before play"), Some("a chain"))
    );
    assert_eq!(record.game().outcome().unwrap().reason, Termination::Agreed);
    assert_eq!(record.to_string(), text);
}

#[test]
fn what_people_type_is_understood() {
    let expected = "1. n1-m5 d1-e5 2. p1-n1-l4"
        .parse::<Record>()
        .unwrap()
        .into_game();
    assert_eq!(expected.start().turn(), Corner::Four);
    for text in [
        "N1 – M5, D1 — E5; P1 − N1 − L4.",
        "1.n1-m5 d1-e5\r2)p1-l4 *",
        "1 n1--m5 1... d1 -e5\u{2028}2:\u{a0}p1- l4\u{1a}",
        "Game 3 - Mei against Bo\nn1-m5 d1-e5 p1-l4",
        "[players “2”] [RULES \"Goal–Lock = LANDING\"]\n[first 4]\nn1-m5{}d1-e5 p1-l4",
        "Christmas [final]\n[First 4]\nn1-m5 d1-e5 p1-l4",
        "My e5 opening\n\n[First \"4”]\n[Result \"\"]\nn1-m5 d1-e5 p1-l4",
    ] {
        assert_eq!(
            text.parse::<Record>().map(Record::into_game).as_ref(),
            Ok(&expected),
            "{text}"
        );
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
fn a_record_may_be_one_mebibyte_and_no_more() {
    let mut text = "[Players \"1\"]\n".to_owned();
    text += &"d1-e5 e5-d1\n".repeat((Record::MAX_BYTES - text.len()) / 12);
    text += &" ".repeat(Record::MAX_BYTES - text.len());
    assert_eq!(
        text.parse::<Record>().unwrap().game().turns().len(),
        174_760
    );
    text.push(' ');
    assert!(
        Record::from_bytes(text.as_bytes())
            .unwrap_err()
            .to_string()
            .contains("1 MiB")
    );
}

#[test]
fn names_and_comments_cannot_become_moves_or_tags() {
    let mut record: Record = "d1-e5".parse().unwrap();
    record.set_name(Corner::One, "x\"]\n[Result \"4");
    record.set_comment(1, "} n1-m5 {");
    assert!(record.set_tag("result", "4").is_err() && record.set_tag("a b", "").is_err());
    assert_eq!(record.to_string().parse::<Record>().unwrap(), record);
}

#[test]
fn taking_back_a_move_drops_its_comment() {
    let mut record: Record = "d1-e5 {kept} n1-m5 {dropped}".parse().unwrap();
    let mut game = record.game().clone();
    game.truncate(1);
    record.set_game(game);
    assert_eq!((record.comment(1), record.comment(2)), (Some("kept"), None));
}
