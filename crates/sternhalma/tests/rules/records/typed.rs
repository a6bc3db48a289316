//! Records as people type and save them.

use sternhalma::{Corner, Mark, Record, Termination};

use super::support::{moves, read, refusal, typed, typed_bytes};
use crate::support::case_record;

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
        "n1m5 D1E5 p1n1l4",
        "n1 -> m5 d1→e5 p1 => n1 > l4",
        "* n1-m5\n* d1-e5\n* **p1-l4**",
        "1. n1-m5 d1-e5\n1. p1-l4",
        "# Sunday (final)\n======\n\nWell played!\n1. n1-m5 d1-e5\n\n2. p1-l4",
        "Table A1\nThe kitchen\n{wet}\n[First 4]\n\n[Result *]\n\n[Event x]\n\nn1-m5 d1-e5 p1-l4",
        "\u{202a}n1-m5 d1-e5 p1-l4\u{202c}",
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
fn other_programs_ways_open() {
    for name in ["arrows", "two-line-heading", "percent-lines"] {
        assert_eq!(moves(typed(name).game().turns()), "d1-e5 n1-m5", "{name}");
    }
    assert_eq!(
        typed("two-line-heading").tag("Title"),
        Some("Sunday / The kitchen table")
    );
    assert_eq!(typed("percent-lines").comment(0), Some("a note"));
    let marked = typed("verdict-marks");
    assert_eq!(marked.game(), typed("typed-without-dash").game());
    assert_eq!(
        [1, 2, 3, 4].map(|turns| marked.mark(turns)),
        [None, Some(Mark::Dubious), Some(Mark::Blunder), None]
    );
}

#[test]
fn a_swap_needs_no_sign_either() {
    let record = case_record("swap.halma");
    let text = record.to_string();
    let (tags, played) = text.split_once("\n\n").unwrap();
    assert!(played.contains('='));
    assert_eq!(
        read(&format!("{tags}\n{}", played.replace(['=', '-'], ""))),
        record
    );
}

#[test]
fn a_closing_draw_is_the_result() {
    for text in [
        "d1-e5 draw",
        "d1-e5\n\nDraw.",
        "[Result \"*\"] d1-e5 ½–½",
        "d1-e5 1/2-1/2 {at last}",
    ] {
        assert_eq!(
            read(text).game().outcome().unwrap().reason,
            Termination::Agreed,
            "{text}"
        );
    }
    assert_eq!(refusal("[Result 1] d1-e5 draw").code(), "conflicting_tag");
    assert_eq!(refusal("[Players 1] d1-e5 draw").code(), "false_result");
}

#[test]
fn no_tag_swallows_the_next() {
    let long_hops = "hops=long".parse().unwrap();
    let record = typed("backslash");
    assert_eq!(
        (record.tag("Event"), record.game().rules()),
        (Some("x\\"), long_hops)
    );
    assert_eq!(
        read("[Event \"x”] [Rules \"hops=long\"]").game().rules(),
        long_hops
    );
    for text in [
        "[Event \"x] [Rules \"hops=long\"] d1-e5",
        "[Event \"x\" [Rules \"hops=long\"] d1-e5",
        "[Event x [Rules hops=long] d1-e5",
        "Rules: hops=long\nd1-e5",
    ] {
        assert_eq!(refusal(text).code(), "not_a_tag", "{text}");
    }
    let record = read("[Name1 \"Mei \"the hopper\" [O'Neil]\"]");
    assert_eq!(
        record.name(Corner::One),
        Some("Mei \"the hopper\" [O'Neil]")
    );
}

#[test]
fn a_tag_that_the_program_acts_on_has_one_value() {
    for key in ["Name1", "Seat4", "Colour6", "Date", "Hints", "Resignations"] {
        let error = refusal(&format!(
            "[{key} \"a\"]\n[{} \"b\"]\nd1-e5",
            key.to_lowercase()
        ));
        assert_eq!(
            (error.code(), error.line()),
            ("conflicting_tag", Some(2)),
            "{key}"
        );
    }
    let record = read("[Name1 \"a\"] [Name1 \"a\"] [Note \"a\"] [Note \"b\"]");
    assert!(
        record
            .tags()
            .eq([("Name1", "a"), ("Note", "a"), ("Note", "b")])
    );
}

#[test]
fn only_utf_8_and_marked_utf_16_are_read() {
    let text = "[Event \"x\"]\r\n[Name1 \"José 美\"]\r\n1. d1-e5";
    let marked = format!("\u{feff}{text}");
    let utf16 = |text: &str, unit: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(unit).collect();
    let [little, big]: [Vec<u8>; 2] =
        [u16::to_le_bytes, u16::to_be_bytes].map(|it| utf16(&marked, it));
    for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
        assert_eq!(Record::from_bytes(bytes), Ok(read(text)));
    }
    let utf32 = marked.chars().flat_map(|it| u32::from(it).to_le_bytes());
    for (bytes, line) in [
        (typed_bytes("cyrillic-name.halma"), 1),
        (typed_bytes("stray-byte.halma"), 3),
        (b"{\xef\xbf\xbd}\rd1-e5 {\xe9}".to_vec(), 2),
        (little[..little.len() - 1].to_vec(), 3),
        (utf16("d1-e5", u16::to_le_bytes), 1),
        (utf32.collect(), 1),
    ] {
        let error = Record::from_bytes(&bytes).unwrap_err();
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.to_string().ends_with("as UTF-8"), "{error}");
    }
}

#[test]
fn text_stays_text() {
    let mut record = read("[Name1 \"Mei\u{202e}\x1b[2J\"] d1-e5 {a\u{2066}\nb}");
    assert_eq!(
        (record.name(Corner::One), record.comment(1)),
        (Some("Mei [2J"), Some("a b"))
    );
    record.set_name(Corner::One, "x\"]\n[Result \"4");
    record.set_comment(1, "} n1-m5 {");
    assert!(record.set_tag("result", "4").is_err() && record.set_tag("a b", "").is_err());
    assert_eq!(read(&record.to_string()), record);
}

#[test]
fn a_heading_may_have_a_word_like_a_hole_but_no_move() {
    for title in [
        "U12 final, Mei v Tom",
        "Board A1",
        "Board A1 - Mei v Tom 1-0",
    ] {
        let record = read(&format!("{title}\n1. d1-e5 n1-m5"));
        assert_eq!(record.tag("Title"), Some(title));
        assert_eq!(moves(record.game().turns()), "d1-e5 n1-m5");
    }
    for line in ["d1 to e5", "Mei d1-e5", "Mei d1-ee5", "Mei d1e55"] {
        assert_eq!(refusal(&format!("{line}\nn1-m5")).line(), Some(1), "{line}");
    }
}

#[test]
fn a_lone_hole_or_a_score_is_told_what_to_write() {
    for (text, cure) in [
        ("1. d1 e5 n1 m5", "with a dash"),
        ("1. d1-e5 N1 M5", "with a dash"),
        ("1. d1-e5 n1-m5 1-0", "winner's corner"),
        ("1. d1-e5 n1-m5\n\n0–1\n", "winner's corner"),
    ] {
        let error = refusal(text);
        assert_eq!((error.code(), error.advice()), ("not_a_move", None));
        assert!(error.to_string().contains(cure), "{error}");
    }
}
