//! Two opponents that no network was trained against, and no constant tuned against. Keep it so.
//! The third, the child, is what level 1 is set by.
//!
//! The benchmark runs itself with `--stranger NAME` to serve one of them over UGI.

mod best_reply;
mod child;
mod playouts;

use std::io::stdin;
use std::time::{Duration, Instant};

use anyhow::Context;
use clap::ValueEnum;
use sternhalma::{Corner, Hole, Move, Position};

#[derive(Clone, Copy, ValueEnum)]
pub enum Stranger {
    /// Expects the worst that any one rival can do, and so blocks.
    BestReply,
    /// Expects everyone to race, and averages over playouts.
    Playouts,
    /// Sees only steps and single hops.
    Child,
}

pub fn serve(stranger: Stranger) -> anyhow::Result<()> {
    let mut position = Position::default();
    for line in stdin().lines() {
        let line = line?;
        let (start, moves) = line.split_once(" moves ").unwrap_or((&line, ""));
        match start.split(' ').collect::<Vec<_>>()[..] {
            ["ugi"] => println!("ugiok"),
            ["isready"] => println!("readyok"),
            ["position", "startpos"] => position = Position::default(),
            ["position", "fen", rows, turn] => position = format!("{rows} {turn}").parse()?,
            ["go", "movetime", millis] => {
                let deadline = Instant::now() + Duration::from_millis(millis.parse()?);
                let chosen = match stranger {
                    Stranger::BestReply => best_reply::choose(&position, &moves_of, deadline),
                    Stranger::Playouts => playouts::choose(&position, &moves_of, deadline),
                    Stranger::Child => child::choose(&position),
                };
                println!("bestmove {}", chosen.context("the game is over")?);
            }
            ["quit"] => break,
            _ => {}
        }
        for text in moves.split_whitespace() {
            position.play(text.parse()?)?;
        }
    }
    Ok(())
}

/// The mover's moves, each with what it takes off the cost of their pegs, greatest first. None goes
/// back unless all do.
fn moves_of(position: &Position) -> Vec<(i32, Move)> {
    let gain = |(from, to)| cost(position.turn(), from) - cost(position.turn(), to);
    let with_gain = |chosen: Move| (chosen.ends().map_or(0, gain), chosen);
    let mut moves: Vec<_> = position.moves().iter().map(with_gain).collect();
    moves.sort_unstable_by_key(|&(gain, _)| -gain);
    moves.truncate(moves.partition_point(|&(gain, _)| gain >= 0).max(1));
    moves
}

/// The steps to the tip of the goal, which count for more the further off they are.
fn cost(player: Corner, hole: Hole) -> i32 {
    let steps = hole.distance(player.opposite().tip()) as i32;
    steps * (steps + 24)
}
