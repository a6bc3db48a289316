use std::time::Instant;

use sternhalma::{Game, Move, Position};
use sternhalma_engine::{Engine, Level, Limits};

pub fn quick(level: u8) -> Limits {
    Limits::new(Level::new(level).unwrap()).with_nodes(200)
}

pub fn game_at(position: &str, rules: &str) -> Game {
    Game::from_position(Position::parse(position, rules.parse().unwrap()).unwrap())
}

pub fn best_move(engine: &mut Engine, game: &Game, limits: &Limits) -> Move {
    engine.search(game, limits, &Instant::now()).unwrap().best
}

/// Plays every seat until the game ends, which must be within 200 moves each.
pub fn play_out(game: &mut Game, limits: &Limits, seed: u64) {
    let mut engine = Engine::new(seed);
    while let Some(report) = engine.search(game, limits, &Instant::now()) {
        game.play(report.best).unwrap();
        assert!(
            game.turns().len() < 200 * game.start().corners().count(),
            "{:?}",
            game.position()
        );
    }
}
