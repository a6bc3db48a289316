//! Every version of the format keeps opening.

use sternhalma::{Colour, Corner, Date, Mark, Player, Position, Record, Termination};

use super::support::{moves, read};
use crate::support::case_text;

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
fn format_2_opens_whole_and_is_written_back_unchanged() {
    let text = case_text("formats/2.halma");
    let record = read(&text);
    assert_eq!(record.date(), Date::new(2025, 12, 25));
    assert_eq!(
        (record.move_seconds(), record.hints()),
        (Some(30), Some(false))
    );
    assert_eq!(record.player(Corner::Five), Player::Human);
    assert_eq!(record.colour(Corner::One), Colour::Black);
    assert!(record.computer_moves().iter().eq(&[1]));
    assert!(record.resigned_by(2).eq([Corner::Five]));
    assert_eq!(
        (record.mark(2), record.comment(2)),
        (Some(Mark::Dubious), Some("time ran out"))
    );
    assert_eq!(record.review_note(2), Some("x"));
    assert_eq!(
        record.variations(1)[0].variations(1)[0].comment(1),
        Some("nested")
    );
    assert_eq!(record.variations(4)[0].comment(1), Some("taken back"));
    assert_eq!(record.to_text().unwrap(), text);
}

/// The first release wrote this file, from one that a person had typed with many slips.
#[test]
fn what_the_first_release_wrote_back_opens_whole() {
    let record = read(&case_text("formats/1-slips.halma"));
    assert_eq!(
        (record.name(Corner::One), record.tag("Name1-was")),
        (Some("Mei"), Some("Bo"))
    );
    assert_eq!(record.tag("Event"), Some("x\"] [Rules \"hops=long"));
    assert_eq!(
        (record.date(), record.tag("Date")),
        (None, Some("Christmas"))
    );
    assert_eq!(record.tag("Date-was"), Some("Boxing Day"));
    assert_eq!(record.game().rules(), Default::default());
    assert_eq!(record.game().turns().len(), 4);
    assert!(record.comment(3).unwrap().starts_with("oops Review: "));
    assert_eq!(read(&record.to_string()), record);
}

#[test]
fn what_the_first_release_accepted_can_be_salvaged() {
    let text = "Sunday\r\n[Event \"x\\\"] [Rules \"hops=long\"]\r\n[Name1 \"Mei\"] [Name1 \"Bo\"]\r\n\
        [Site \"home] [Round \"2\"]\r\n1. d1-e5 n1-m5 {one} *\r\n1. d2-e6 n2-m6 {two\0} *";
    let record = Record::salvage(text, Position::default());
    assert_eq!(moves(record.game().turns()), "d1-e5 n1-m5 d2-e6 n2-m6");
    assert_eq!(
        record.tags().collect::<Vec<_>>(),
        [
            ("Title", "Sunday"),
            ("Event", "x\\"),
            ("Name1", "Mei"),
            ("Name1-was", "Bo")
        ]
    );
    assert_eq!(
        [0, 2, 4].map(|turns| record.comment(turns).unwrap()),
        ["[Site \"home] [Round \"2\"]", "one", "two"]
    );
    assert_eq!(read(&record.to_string()), record);
}
