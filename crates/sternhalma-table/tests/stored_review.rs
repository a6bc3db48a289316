//! Stored reviews open, and are served only while they fit their game.

use serde_json::{Value, json};
use sternhalma::{Corner, Game, Record};
use sternhalma_table::stored_review::{read, write};

/// Of the moves below.
const FIRST_FORMAT: &str = include_str!("samples/review-1.json");
const MOVES: &str = "d1-e6 n1-m6 e6-d1";

fn record(text: &str) -> Record {
    text.parse().unwrap()
}

fn ended(end: impl Fn(&mut Game)) -> Record {
    let mut game = record(MOVES).into_game();
    end(&mut game);
    Record::new(game)
}

/// The same moves, of which a review would say something else.
fn others() -> [Record; 3] {
    let mut stood_in = record(MOVES);
    stood_in.set_computer_moves([2].into());
    [
        ended(|game| game.resign(Corner::Four).unwrap()),
        ended(|game| game.agree_draw().unwrap()),
        stood_in,
    ]
}

#[test]
fn the_first_formats_review_opens_whole_and_is_outdated() {
    let mut expected: Value = serde_json::from_str(FIRST_FORMAT).unwrap();
    expected["declines"] = json!([]);
    expected["outdated"] = json!(true);
    for judgement in expected["moves"].as_array_mut().unwrap() {
        judgement["stand_in"] = json!(false);
    }
    for game in others() {
        let review = read(FIRST_FORMAT, &game).unwrap();
        assert_eq!(serde_json::to_value(review).unwrap(), expected);
    }
}

#[test]
fn the_second_formats_review_opens_whole() {
    let stored = include_str!("samples/review-2.json");
    let review = read(stored, &record(MOVES)).unwrap();
    assert_eq!(write(review, &record(MOVES)), stored.trim_end());
}

#[test]
fn a_review_is_kept_only_while_the_game_ends_as_it_did() {
    let records: Vec<Record> = others().into_iter().chain([record(MOVES)]).collect();
    for reviewed in &records {
        let stored = write(read(FIRST_FORMAT, &record(MOVES)).unwrap(), reviewed);
        for now in &records {
            assert_eq!(read(&stored, now).is_some(), now == reviewed);
        }
    }
    assert!(read("{", &record(MOVES)).is_none());
}
