use std::{fs, path::PathBuf};

use sternhalma::{Corner, Game, Move, Players, Position, Record};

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

/// Each player steps out, which is progress, and then back and forth until the game ends.
pub fn shuffle_to_the_end(game: &mut Game) {
    let mut last = [None; 6];
    while let Some(player) = game.turn() {
        let undo = last[player.index()].map(|(from, to)| Move::Travel { from: to, to: from });
        let is_step = |chosen: &Move| chosen.ends().is_some_and(|(a, b)| a.distance(b) == 1);
        let chosen = undo.or(game.legal_moves().iter().find(is_step)).unwrap();
        game.play(chosen).unwrap();
        last[player.index()] = chosen.ends();
    }
}

pub fn new_game(players: Players, rules: &str) -> Game {
    Game::new(players, rules.parse().unwrap(), Corner::One).unwrap()
}
