//! What holds for any record.

use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};
use sternhalma::*;

use super::support::{read, take_back};

/// Any characters, with the ones that mean something in a record far more often than by chance.
fn any_text() -> impl Strategy<Value = String> {
    const SIGNS: [&str; 20] = [
        "\"",
        "\\",
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        " ",
        "\n",
        "”",
        "%",
        "*",
        "\u{202e}",
        "d1-e5",
        "Review: ",
        " [#",
        "Review: x [#fd0c5087]",
        "[Rules \"",
        "Computer, level 3",
    ];
    let piece = prop_oneof![
        select(&SIGNS).prop_map(String::from),
        any::<char>().prop_map(String::from)
    ];
    vec(piece, 0..8).prop_map(|pieces| pieces.concat())
}

fn play_any(game: &mut Game, roll: usize) -> Move {
    let moves: Vec<Move> = game.legal_moves().iter().collect();
    let chosen = moves[roll % moves.len()];
    game.play(chosen).unwrap();
    chosen
}

prop_compose! {
    /// A game typed with variations within variations. Each comment is `{w` and a different number.
    fn any_tree()(players in select(&Players::ALL), first: u64, dice in vec((0..10, 0..99usize), 0..60)) -> String {
        let first = players.draw_first(first);
        let mut text = format!("[Players {players}] [First {first}]");
        let mut lines = vec![(Game::new(players, Rules::default(), first).unwrap(), 0)];
        for (index, (kind, roll)) in dice.into_iter().enumerate() {
            let depth = lines.len();
            let (game, length) = lines.last_mut().unwrap();
            match kind {
                0 if *length > 0 => {
                    let mut branch = game.clone();
                    let goes_on = roll % 3 == 0;
                    branch.truncate(branch.turns().len() - usize::from(!goes_on));
                    text += if goes_on { " (+" } else { " (" };
                    lines.push((branch, 0));
                }
                1 if depth > 1 => {
                    text += ")";
                    lines.pop();
                }
                2 | 3 => text += &format!(" {{w{index}.}}"),
                4 => text += Mark::ALL[roll % 6].as_str(),
                _ => {
                    text += &format!(" {}", play_any(game, roll % 4));
                    *length += 1;
                }
            }
        }
        text + &")".repeat(lines.len() - 1)
    }
}

prop_compose! {
    fn any_record()(
        tree in any_tree(),
        tags in vec((select(&["Event", "Date", "Seat1", "Hints", "Hints1", "HeadStart1", "ComputerMoves", "Accuracy1", "美-1"]), any_text()), 0..4),
        comments in vec((0..20usize, any_text()), 0..4),
        name in any_text(),
        level in 0..9u8,
        millis in 0..1u64 << 42,
        stood_in in vec(0..20usize, 0..4),
    ) -> Record {
        let mut record = read(&tree);
        for (key, value) in tags {
            record.set_tag(key, &value).unwrap();
        }
        for (turns, text) in comments {
            record.set_comment(turns, &text);
        }
        let player = Level::new(level).map_or(Player::Human, Player::Computer);
        record.set_seat(Corner::One, player, Some(&name), Colour::Black);
        record.set_date(Date::from_unix_millis(millis));
        record.set_move_seconds(Some(level.into()));
        record.set_head_start(Corner::One, level);
        record.set_seat_hints(Corner::One, (level > 2).then_some(level > 5));
        record.set_resignations(stood_in.iter().map(|&after| Resignation { corner: Corner::One, after }).collect());
        record.set_computer_moves(stood_in.into_iter().collect());
        record
    }
}

fn annotate(record: &Record, notes: &[String]) -> Record {
    let mut record = read(&record.to_text().unwrap());
    record.clear_review();
    record.set_accuracy(Corner::One, 50.0);
    for (turns, note) in (1..).zip(notes) {
        record.set_review_note(turns, note);
    }
    record
}

/// The way to each move of the tree, with all that is written on it. A variation at the very start
/// of another gives the same as one beside it.
fn lines_of(record: &Record) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for node in record.tree() {
        let before = node.parent.map_or("", |parent| &lines[parent]);
        let parent = None;
        lines.push(format!("{before} {:?}", Node { parent, ..node }));
    }
    lines.sort();
    lines
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_record_reads_back_the_same(record in any_record()) {
        prop_assert_eq!(read(&record.to_text()?), record);
    }

    #[test]
    fn a_records_tree_gives_the_record_back(record in any_record()) {
        let mut bare = record.clone();
        bare.clear_notes();
        bare.set_tree(*record.game().start(), &record.tree())?;
        bare.set_comment(0, record.comment(0).unwrap_or_default());
        prop_assert_eq!(lines_of(&bare), lines_of(&record));
        prop_assert_eq!(bare.game(), record.game());
        prop_assert_eq!(read(&bare.to_text()?), bare);
    }

    #[test]
    fn records_joined_in_one_file_read_back_the_same(records in vec(any_record(), 2..4)) {
        let file: String = records.iter().map(Record::to_string).collect();
        for (number, record) in (1..).zip(records) {
            prop_assert_eq!(Record::nth_from_bytes(file.as_bytes(), number.try_into()?)?, record);
        }
    }

    #[test]
    fn annotating_twice_changes_nothing_of_a_persons(record in any_record(), notes in vec(any_text(), 0..20)) {
        let notes: Vec<String> = notes.iter().map(|note| format!("mistake. {note}")).collect();
        let once = annotate(&record, &notes);
        let twice = annotate(&once, &notes);
        prop_assert_eq!(&twice, &once);
        for turns in 0..=record.game().turns().len() {
            prop_assert_eq!(twice.comment(turns), record.comment(turns));
            prop_assert_eq!(twice.mark(turns), record.mark(turns));
            prop_assert_eq!(twice.variations(turns), record.variations(turns));
        }
    }

    #[test]
    fn no_moves_or_take_backs_lose_a_comment(tree in any_tree(), dice in vec(0..60usize, 0..30)) {
        let mut record = read(&tree);
        for roll in dice {
            let mut game = record.game().clone();
            if roll % 3 == 0 {
                take_back(&mut record, game.turns().len().saturating_sub(roll / 3));
            } else {
                play_any(&mut game, roll % 4);
                record.set_game(game);
            }
        }
        let text = record.to_text()?;
        prop_assert_eq!(read(&text), record);
        for word in tree.split(['{', '}']).skip(1).step_by(2) {
            prop_assert_eq!(text.matches(word).count(), 1, "{} in {}", word, text);
        }
    }
}
