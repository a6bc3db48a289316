//! Solitaire positions that must be finished within a known number of moves.

use anyhow::Context;
use sternhalma::{Game, Position, Rules};

use crate::programs::{Ugi, sternhalma};
use crate::results::Results;
use crate::settings::Settings;

pub fn measure(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    let all: Vec<&str> = include_str!("races.tsv").lines().collect();
    // The file runs from short races to long, so a share of it is taken evenly.
    let count = settings.scaled(all.len()).min(all.len());
    let races: Vec<&str> = (0..count)
        .map(|index| all[index * all.len() / count])
        .collect();
    let mut engine = Ugi::start(sternhalma()?.arg("engine"))?;
    for (movetime, has_floor) in [(100, true), (5, false)] {
        let mut finished = 0;
        for race in &races {
            let (position, par) = race.split_once('\t').context("a race has no move count")?;
            let lines = format!(
                "setoption name Seed value {}\nuginewgame\nisready",
                settings.seed
            );
            engine.ask(&lines, "readyok")?;
            if finishes(&mut engine, position, par.parse()?, movetime)? {
                finished += 1;
            } else {
                eprintln!("not finished in {par} moves at {movetime} ms: {position}");
            }
        }
        results.row(
            &format!("Races finished within the listed moves, {movetime} ms a move"),
            &format!("{finished} of {count}"),
            has_floor.then(|| ("all".to_owned(), finished == count)),
        );
    }
    Ok(())
}

fn finishes(engine: &mut Ugi, position: &str, par: usize, movetime: u32) -> anyhow::Result<bool> {
    let mut game = Game::from_position(Position::parse(position, Rules::default())?);
    let mut line = format!("position fen {position} moves");
    for _ in 0..par {
        let best = engine.ask(&format!("{line}\ngo movetime {movetime}"), "bestmove")?;
        game.play(best.parse()?)?;
        if game.outcome().is_some() {
            return Ok(true);
        }
        line = format!("{line} {best}");
    }
    Ok(false)
}
