//! Compares settings of the engine by playing them against each other.
//!
//! Each seat of each game draws one value for every setting, so one run measures them all at once.
//! It compares the moves by which a seat leads at the finish, which vary far less than wins do.

#[path = "../train/greedy.rs"]
mod greedy;
mod setting;

use std::time::Instant;

use anyhow::{Context, Result};
use clap::Parser;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random, seq::IteratorRandom};
use sternhalma::{Corner, Game, Players, Position, Rules};
use sternhalma_engine::internals::{Evaluator, MOVE, Networks, final_leads, rows_gained};

use crate::{
    greedy::{greedy_move, is_on_last_stretch},
    setting::{Player, Setting},
};

const OPENING_ROUNDS: usize = 2;

#[derive(Parser)]
#[command(bin_name = "cargo run --release --example tune --")]
struct Args {
    /// `NAME=VALUE,VALUE`. The names are `level`, `nodes`, `micros` (the time for a move), `weights`
    /// (a file, or `own`) and those in the engine's `search/tuning.rs`. No level searches more than
    /// `nodes`, which is 1000 unless it or `micros` is given.
    #[arg(required = true)]
    settings: Vec<Setting>,
    #[arg(long, default_value = "3")]
    players: Players,
    #[arg(long, default_value = "")]
    rules: Rules,
    #[arg(long, default_value_t = 500)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Measures one seat, and fills the others with the greedy player of the training league.
    #[arg(long)]
    racers: bool,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut random = Random::seed_from_u64(args.seed);
    let start = Game::new(args.players, args.rules, Corner::One)?;
    for setting in &args.settings {
        setting.check_weights(start.position())?;
    }
    let mut seats = Vec::new();
    for _ in 0..args.games {
        let mut game = start.clone();
        let mut players = Vec::new();
        for _ in Corner::ALL {
            players.push(Player::draw(&args.settings, random.random(), &mut random));
        }
        let measured = game
            .position()
            .corners()
            .choose(&mut random)
            .filter(|_| args.racers);
        let is_racer = |corner| measured.is_some_and(|measured| measured != corner);
        while let Some(mover) = game.turn() {
            let Player { engine, limits, .. } = &mut players[mover.index()];
            let (position, moves) = (game.position(), game.legal_moves());
            let is_forward = |&chosen: &_| rows_gained(mover, chosen) > 0;
            let chosen = if game.turns().len() < OPENING_ROUNDS * args.players.count() {
                moves.iter().filter(is_forward).choose(&mut random)
            } else if is_racer(mover) && !is_on_last_stretch(position) {
                Some(greedy_move(position))
            } else {
                let limits = if is_racer(mover) {
                    limits.with_depth(1)
                } else {
                    *limits
                };
                (engine.search(&game, &limits, &Instant::now())).map(|report| report.best)
            };
            game.play(chosen.context("a player had no move")?)?;
        }
        for (corner, lead) in leads(game.position())
            .into_iter()
            .filter(|it| !is_racer(it.0))
        {
            let drawn = std::mem::take(&mut players[corner.index()].drawn);
            seats.push((drawn, lead, f64::from(game.has_won(corner))));
        }
    }
    println!("| Setting | Seats | Lead in moves | Wins |\n|---|---|---|---|");
    for (at, setting) in args.settings.iter().enumerate() {
        for (value, label) in setting.labels().enumerate() {
            let those = seats.iter().filter(|(drawn, ..)| drawn[at] == value);
            let (lead, error) = mean_and_error(those.clone().map(|seat| seat.1));
            let (wins, _) = mean_and_error(those.clone().map(|seat| 100.0 * seat.2));
            let (count, reach) = (those.count(), 1.96 * error);
            println!("| {label} | {count} | {lead:+.2} ± {reach:.2} | {wins:.1}% |");
        }
    }
    Ok(())
}

/// Each corner's lead over the other sides at the end of a game, less the mean of all the leads.
fn leads(end: &Position) -> Vec<(Corner, f64)> {
    let leads = final_leads(&mut Evaluator::new(Networks::embedded(end).alone), end);
    let lead = |player: Corner| f64::from(leads[player.index()]) / f64::from(MOVE);
    let mean = end.corners().map(lead).sum::<f64>() / end.corners().count() as f64;
    end.corners()
        .map(|player| (player, lead(player) - mean))
        .collect()
}

fn mean_and_error(samples: impl Iterator<Item = f64> + Clone) -> (f64, f64) {
    let count = samples.clone().count() as f64;
    let mean = samples.clone().sum::<f64>() / count;
    let squares: f64 = samples.map(|sample| (sample - mean).powi(2)).sum();
    (mean, squares.sqrt() / count)
}
