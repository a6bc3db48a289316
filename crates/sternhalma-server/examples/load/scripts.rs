//! The games to play, worked out beforehand so that choosing moves is no part of the load.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use sternhalma::{Game, Move};

const SCRIPTS: usize = 50;
const MOVES: usize = 240;

/// Unfinished two-player games, always the same, of random moves that never go backwards.
pub fn scripts() -> Vec<Vec<String>> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    std::iter::repeat_with(|| script(&mut random))
        .flatten()
        .take(SCRIPTS)
        .collect()
}

fn script(random: &mut Xoshiro256PlusPlus) -> Option<Vec<String>> {
    let mut game = Game::default();
    let mut moves = Vec::new();
    while moves.len() < MOVES {
        let tip = game.turn()?.opposite().tip();
        let is_onward = |chosen: &Move| {
            chosen
                .ends()
                .is_none_or(|(from, to)| to.distance(tip) <= from.distance(tip))
        };
        let chosen = game.legal_moves().iter().filter(is_onward).choose(random)?;
        game.play(chosen).ok()?;
        moves.push(chosen.to_string());
    }
    Some(moves)
}
