//! Makes puzzles from the engine's own games, and prints them in the form that the game embeds.
//!
//! ```sh
//! cargo run --release --example puzzles > crates/sternhalma-table/src/puzzles/puzzles.tsv
//! ```

mod finders;

use std::collections::{BTreeMap, HashSet};
use std::error::Error;
use std::io::{self, Write};
use std::time::Instant;

use finders::{Grade, Kind, Puzzle};
use sternhalma::{Corner, Game, Players, Position, Route, Rules};
use sternhalma_engine::{Engine, Level, Limits};

/// Of each kind at each grade.
const WANTED: usize = 40;
const MOST_GAMES: u64 = 200_000;

/// Races need two players, so most games have two.
const TABLES: [Players; 8] = {
    use Players::*;
    [Two, Three, Two, Four, Two, Six, Two, Two]
};

fn main() -> Result<(), Box<dyn Error>> {
    let mut shelves: BTreeMap<(Grade, Kind), Vec<Puzzle>> = (Grade::ALL.iter())
        .flat_map(|&grade| Kind::ALL.map(|kind| ((grade, kind), Vec::new())))
        .collect();
    let mut seen = HashSet::new();
    for seed in 0..MOST_GAMES {
        let open: Vec<(Grade, Kind)> = (shelves.iter().rev())
            .filter_map(|(&shelf, puzzles)| (puzzles.len() < WANTED).then_some(shelf))
            .collect();
        if open.is_empty() {
            eprintln!("Done after {seed} games.");
            return Ok(print(shelves)?);
        } else if seed % 500 == 0 {
            let counts: Vec<usize> = shelves.values().map(Vec::len).collect();
            eprintln!("{seed} games: {counts:?}");
        }
        let positions: Vec<Position> = play(seed)?.positions().collect();
        // One from each game, so that no two are alike; and the rarest that it has.
        let found = open.into_iter().find_map(|(grade, kind)| {
            let mut puzzles = finders::puzzles(kind, grade, &positions);
            let puzzle = puzzles.find(|puzzle| !seen.contains(&puzzle.position))?;
            Some(((grade, kind), puzzle))
        });
        if let Some((shelf, puzzle)) = found {
            seen.extend([puzzle.position, mirrored(&puzzle.position)?]);
            shelves.entry(shelf).or_default().push(puzzle);
        }
    }
    Err(format!("{MOST_GAMES} games did not hold enough puzzles").into())
}

/// Middling levels play sensibly, and still leave chances that a perfect player would not.
fn play(seed: u64) -> Result<Game, Box<dyn Error>> {
    let players = TABLES[seed as usize % TABLES.len()];
    let limits = Limits::new(Level::new(3 + (seed % 3) as u8)?).with_nodes(200);
    let mut game = Game::new(players, Rules::default(), Corner::One)?;
    let mut engine = Engine::new(seed);
    while let Some(report) = engine.search(&game, &limits, &Instant::now()) {
        game.play(report.best)?;
    }
    Ok(game)
}

fn mirrored(position: &Position) -> Result<Position, Box<dyn Error>> {
    // Mirrored, the side corners' pegs would need other owners; such boards never repeat anyway.
    if position.corners().count() > 2 {
        return Ok(*position);
    }
    let peg_at = |hole: sternhalma::Hole| position.peg_at(hole.mirrored());
    Ok(Position::from_fn(
        peg_at,
        position.turn(),
        position.rules(),
    )?)
}

/// Easiest first, with the kinds taking turns.
fn print(mut shelves: BTreeMap<(Grade, Kind), Vec<Puzzle>>) -> io::Result<()> {
    for puzzles in shelves.values_mut() {
        puzzles.sort_by_key(|puzzle| puzzle.target);
    }
    let mut out = io::stdout().lock();
    writeln!(out, "grade\tkind\ttarget\tposition\tsolution")?;
    for grade in Grade::ALL {
        for (index, kind) in (0..WANTED).flat_map(|index| Kind::ALL.map(|kind| (index, kind))) {
            let Puzzle {
                position,
                target,
                solution,
            } = &shelves[&(grade, kind)][index];
            let solution: Vec<String> = solution.iter().map(Route::to_string).collect();
            let shelf = format!("{grade:?}\t{kind:?}").to_lowercase();
            writeln!(out, "{shelf}\t{target}\t{position}\t{}", solution.join(" "))?;
        }
    }
    Ok(())
}
