use std::{fs, path::PathBuf};

use sternhalma::{Corner, Game, Position, Record};

pub fn case_path(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR"))
        .join("tests/cases")
        .join(name)
}

pub fn case_text(name: &str) -> String {
    fs::read_to_string(case_path(name)).unwrap()
}

pub fn case_record(name: &str) -> Record {
    Record::from_bytes(&fs::read(case_path("records").join(name)).unwrap()).unwrap()
}

pub fn game_at(position: &str, rules: &str) -> Game {
    Game::from_position(Position::parse(position, rules.parse().unwrap()).unwrap())
}

pub fn play_all(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play_route(&text.parse().unwrap()).unwrap();
    }
}

pub fn numbers(corners: &[Corner]) -> Vec<u8> {
    corners.iter().map(|corner| corner.number()).collect()
}
