//! The games that the review is measured on.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Instant;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use sternhalma::{Game, Move, Players, Position, Record, Rules};
use sternhalma_engine::{Engine, Level, Limits};

const QUICK_LEVEL: u8 = 5;

/// A planted move gains no ground, and even with the longest move after it falls this many steps
/// short of the longest two in a row. One that waits in order to build a ladder is not bad.
const FORGONE_STEPS: u32 = 6;

fn start(players: Players, seed: u64) -> Game {
    Game::new(players, Rules::default(), players.draw_first(seed)).expect("a standard game")
}

fn played_out(mut game: Game, limits: Limits, seed: u64) -> Game {
    let mut engine = Engine::new(seed);
    while let Some(report) = engine.search(&game, &limits, &Instant::now()) {
        game.play(report.best).expect("the engine's move is legal");
    }
    game
}

pub fn between_two(level: Level, seed: u64) -> Game {
    played_out(start(Players::Two, seed), Limits::new(level), seed)
}

/// A game of level 4, 5 or 6. In one of every nine, everyone stops making progress part way through.
pub fn fairly_matched(players: Players, seed: u64) -> Game {
    let level = Level::new(4 + (seed / 9 % 3) as u8).expect("a level");
    let mut game = played_out(start(players, seed), Limits::new(level), seed);
    if seed.is_multiple_of(9) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        game.truncate(random.random_range(..game.turns().len()));
        while let Some(player) = game.turn() {
            let reluctance = |&chosen: &Move| {
                let distance = game.position().after_unchecked(chosen).distance(player);
                (distance < game.lowest_distance(player), distance)
            };
            let waiting = game.legal_moves().iter().min_by_key(reluctance);
            game.play(waiting.expect("the game goes on"))
                .expect("it is a legal move");
        }
    }
    game
}

/// A game of level 8, from the folder if it is there.
pub fn top(
    players: Players,
    seed: u64,
    nodes: u64,
    folder: Option<&Path>,
) -> Result<Game, Box<dyn Error>> {
    let name = format!("{players}-players-{nodes}-nodes-{seed}.halma");
    let path = folder.map(|folder| folder.join(&name));
    if let Some(path) = path.as_ref().filter(|path| path.exists()) {
        return Ok(Record::from_bytes(&fs::read(path)?)?.into_game());
    }
    folder.map(fs::create_dir_all).transpose()?;
    eprintln!("playing {name}");
    let limits = Limits::new(Level::MAX).with_nodes(nodes);
    let record = Record::new(played_out(start(players, seed), limits, seed));
    path.map(|path| fs::write(path, record.to_string()))
        .transpose()?;
    Ok(record.into_game())
}

/// A quick game that was played on from one bad move, and the number of moves before that one.
pub fn with_bad_move(players: Players, seed: u64) -> (Game, usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let limits = Limits::new(Level::new(QUICK_LEVEL).expect("a level"));
    let mut game = played_out(start(players, seed), limits, seed);
    let turns = game.positions().take(game.turns().len());
    let chances: Vec<(usize, Vec<Move>)> = (turns.map(|before| bad_moves(&before)).enumerate())
        .filter(|(_, moves)| !moves.is_empty())
        .collect();
    let (ply, moves) = chances.choose(&mut random).expect("every game has a chain");
    game.truncate(*ply);
    let bad = moves.choose(&mut random).expect("there is one");
    game.play(*bad).expect("it is a legal move");
    (played_out(game, limits, seed), *ply)
}

/// Bad by the rules' own measure of distance, which owes nothing to the engine.
fn bad_moves(position: &Position) -> Vec<Move> {
    let player = position.turn();
    let after = |mut position: Position, chosen| {
        position.play_unchecked(chosen);
        position.with_turn(player).unwrap_or(position)
    };
    let within_two = |first| {
        let next = after(*position, first);
        let seconds = next.moves();
        let distances = seconds
            .iter()
            .map(|second| after(next, second).distance(player));
        distances.min().unwrap_or(0)
    };
    let moves = position.moves();
    let nearest = moves.iter().map(within_two).min().unwrap_or(0);
    (moves.iter())
        .filter(|&chosen| after(*position, chosen).distance(player) >= position.distance(player))
        .filter(|&chosen| within_two(chosen) >= nearest + FORGONE_STEPS)
        .collect()
}
