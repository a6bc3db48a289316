//! The conditions of a match.

use std::time::Duration;

use anyhow::ensure;
use sternhalma::{Corner, Position};

use super::args::Args;
use super::entrant::Entrant;
use super::limit::millis;
use super::sprt::Sprt;
use crate::start::usual_table;

const DEFAULT_GAMES: u32 = 100;
const DEFAULT_SPRT_GAMES: u32 = 100_000;

/// The command line, once it has been checked.
pub struct Settings {
    pub entrants: Vec<Entrant>,
    pub start: Position,
    pub rounds: usize,
    pub seed: u64,
    pub opening_moves: usize,
    pub sprt: Option<Sprt>,
    pub margin: Option<Duration>,
    pub timeout: Duration,
}

impl Settings {
    pub fn new(args: &Args) -> anyhow::Result<Self> {
        let rules = args.rules.unwrap_or_default();
        let players = args.players.unwrap_or(usual_table(rules));
        ensure!(players.count() > 1, "a match needs 2, 3, 4 or 6 players");
        let start = Position::new(players, rules, Corner::One)?;
        let team = start.team(Corner::One).len();
        let entrants = args.engines.entrants(&args.each, players.count(), team)?;
        ensure!(
            args.sprt.is_none() || entrants.len() > 1,
            "--sprt needs two engines to compare"
        );
        let mut settings = Self {
            entrants,
            start,
            rounds: 0,
            seed: args.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            opening_moves: args.opening_moves.into(),
            sprt: args.sprt,
            margin: args.margin.map(millis),
            timeout: millis(args.timeout),
        };
        let default_games = if args.sprt.is_some() {
            DEFAULT_SPRT_GAMES
        } else {
            DEFAULT_GAMES
        };
        settings.rounds =
            (args.games.unwrap_or(default_games) as usize).div_ceil(settings.round_length());
        Ok(settings)
    }

    pub fn seats(&self) -> usize {
        self.start.corners().count()
    }

    /// The number of teams, where a seat that has no partner is a team of one.
    pub fn sides(&self) -> usize {
        self.start.teams().count()
    }

    /// How often each opening is played.
    pub fn round_length(&self) -> usize {
        if self.entrants.len() == 1 {
            1
        } else {
            self.sides()
        }
    }

    pub fn games(&self) -> usize {
        self.rounds * self.round_length()
    }

    /// The entrant that each of a table's engine processes runs.
    pub fn lineup(&self) -> Vec<usize> {
        let entrants = self.entrants.iter().enumerate();
        entrants
            .flat_map(|(index, entrant)| vec![index; entrant.seats])
            .collect()
    }
}
