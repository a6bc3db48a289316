//! Files of several games.

use sternhalma::{Record, RecordError};

use super::support::{read, refusal, typed_bytes};
use crate::support::case_text;

fn nth(text: impl AsRef<[u8]>, number: usize) -> Result<Record, RecordError> {
    Record::nth_from_bytes(text.as_ref(), number.try_into().unwrap())
}

#[test]
fn two_games_are_counted_and_either_can_be_chosen() {
    let file = typed_bytes("two-games.halma");
    let error = Record::from_bytes(&file).unwrap_err();
    assert_eq!(
        (error.code(), error.subject(), error.line()),
        ("several_games", Some("2"), Some(2))
    );
    assert_eq!(nth(&file, 1), Ok(read("d1-e5 n1-m5")));
    assert_eq!(nth(&file, 2), Ok(read("d2-e6 n2-m6")));
    let error = nth(&file, 3).unwrap_err();
    assert_eq!((error.code(), error.subject()), ("no_such_game", Some("2")));
}

#[test]
fn each_game_reads_as_it_would_alone() {
    let unplayed = read("[Rules \"hops=long\"] [Result draw] {never begun}").to_string();
    let (first, second) = (case_text("formats/1.halma"), case_text("formats/2.halma"));
    for games in [
        [&*unplayed, &unplayed, &first],
        [&first, &second, &unplayed],
        [
            &unplayed,
            "[Name1 \"Mei\"]\n1. d1-e5\n",
            "[Event \"x\"]\n1. d2-e6",
        ],
        [
            "[Rules \"hops=long\"]\n[Result \"draw\"]\n\n",
            "[Name1 \"Mei\"] d1-e5 *\n",
            "d2-e6",
        ],
        [
            "[Rules \"hops=long\"]\n*\n",
            "[Name1 \"Mei\"]\n\n",
            "[Name1 \"Bo\"] d1-e5",
        ],
        [
            "[Rules \"hops=long\"]\n\n",
            "[Rules \"pegs=15\"]\n\n",
            "Sunday\n[Event \"x\"]",
        ],
        [
            "1. d1-e5 n1-m5\n\n",
            "1. d2-e6 n2-m6\n2. d1-e5 n1-m5\n",
            "1. d3-e7",
        ],
        [
            "Game 1\n1. d1-e5\n\n",
            "Game 2\n{wet}\n1. d2-e6 draw {tired}\n",
            "{dry}\nd3-e7",
        ],
        ["1. d1-e5 * ", "1. d2-e6* ", "d3-e7 (1. d4-e8) *"],
    ] {
        let file = games.concat();
        assert_eq!(refusal(&file).subject(), Some("3"), "{file}");
        for (number, game) in (1..).zip(games) {
            assert_eq!(nth(&file, number), Ok(read(game)), "{number} of {file}");
        }
    }
}

#[test]
fn a_damaged_game_hides_no_other_and_is_refused_with_the_files_line() {
    let file = "[Name1 \"Mei]\n1. d1-d2 *\n1. d2-e6 *\n1. d3-e7\n2. oops *";
    assert_eq!(nth(file, 2), Ok(read("d2-e6")));
    assert_eq!(nth(file, 3).unwrap_err().line(), Some(5));
}

#[test]
fn stray_tags_are_not_called_a_second_game() {
    for text in [
        "1. d1-e5 n1-m5\n[Result \"1\"]",
        "1. d1-e5 n1-m5 *\n[Result \"1\"]",
        "1. d1-e5 n1-m5\n[Event \"x\"]\n2. d2-e6",
    ] {
        assert_eq!(refusal(text).code(), "late_tag", "{text}");
    }
}

#[test]
fn a_restart_after_one_whole_round_or_a_tag_repeated_after_the_result_begins_a_game() {
    for games in [
        ["1. d1-e5 n1-m5\n", "1. d2-e6 n2-m6\n"],
        ["1. d1-e5 n1-m5\n", "1. d2-e6"],
        ["1. d1-e5 n1-m5 ", "1. d2-e6 n2-m6"],
        ["1. d1-e5 n1-m5 2. d2-e6 n2-m6 ", "1. d3-e7"],
        ["1. d1-e5\n1. n1-m5\n", "1. d2-e6\n1. n2-m6"],
        ["[Players 1]\n1. d1-e5\n", "1. d2-e6"],
        [
            "[Event \"a\"]\n[Rules \"hops=long\"]\n[Result \"4\"]\n",
            "[Event \"b\"]\n1. d1-e5",
        ],
        [
            "[Name1 a] [Result 4] [Termination resigned] ",
            "[name1 b] d1-e5",
        ],
    ] {
        let file = games.concat();
        assert_eq!(refusal(&file).subject(), Some("2"), "{file}");
        for (number, game) in (1..).zip(games) {
            assert_eq!(nth(&file, number), Ok(read(game)), "{number} of {file}");
        }
    }
}

#[test]
fn a_repeated_number_or_tag_that_cannot_begin_a_game_does_not() {
    for (text, moves) in [
        ("[Players 3]\n1. d1-e5\n1. m10-l9\n1. m4-l4\n2. d2-e6", 4),
        ("1. d1-e5 n1-m5\n1. b1-f4 p1-l4\n1. d4-e8", 5),
        ("[Note a] [Note b] [Result *] [Site a] [Site b] d1-e5", 1),
    ] {
        assert_eq!(read(text).game().turns().len(), moves, "{text}");
    }
}
