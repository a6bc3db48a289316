use std::fs;

use sternhalma::{Record, RecordError, Turn};

use crate::support::{case_path, play_all};

#[track_caller]
pub fn read(text: &str) -> Record {
    match text.parse() {
        Ok(record) => record,
        Err(error) => panic!("{error} in {text}"),
    }
}

#[track_caller]
pub fn refusal(text: &str) -> RecordError {
    text.parse::<Record>().expect_err(text)
}

pub fn typed_bytes(name: &str) -> Vec<u8> {
    fs::read(case_path("typed").join(name)).unwrap()
}

pub fn typed(name: &str) -> Record {
    Record::from_bytes(&typed_bytes(&format!("{name}.halma"))).unwrap()
}

pub fn moves(turns: &[Turn]) -> String {
    let routes: Vec<_> = turns.iter().map(|turn| turn.route.to_string()).collect();
    routes.join(" ")
}

/// The record's text after its tags, on one line.
pub fn body(record: &Record) -> String {
    let text = record.to_string();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

pub fn take_back(record: &mut Record, to: usize) {
    let mut game = record.game().clone();
    game.truncate(to);
    record.set_game(game);
}

pub fn play_on(record: &mut Record, moves: &str) {
    let mut game = record.game().clone();
    play_all(&mut game, moves);
    record.set_game(game);
}
