//! The game that the runner has set up.

use std::sync::Arc;

use anyhow::Context;
use sternhalma::{Corner, Game, Players, Position, Rules};

use super::command::{Query, Setup};
use crate::lines::excerpt;

#[derive(Default)]
pub struct Board {
    players: Players,
    setup: Setup,
    game: Arc<Game>,
}

impl Board {
    pub fn new(players: Players, rules: Rules, setup: Setup) -> anyhow::Result<Self> {
        let mut game = match &setup.fen {
            Some(text) => Game::from_position(Position::parse(text, rules)?),
            None => Game::new(players, rules, Corner::One)?,
        };
        play_rest(&mut game, &setup.moves)?;
        Ok(Self {
            players,
            setup,
            game: Arc::new(game),
        })
    }

    /// The board after a `position` command. A runner repeats the whole game before every move,
    /// so moves that were checked last time are not checked again.
    pub fn with_setup(&self, setup: Setup) -> anyhow::Result<Self> {
        if setup.fen != self.setup.fen || !setup.moves.starts_with(&self.setup.moves) {
            return Self::new(self.players, self.game.rules(), setup);
        }
        let mut game = Game::clone(&self.game);
        play_rest(&mut game, &setup.moves)?;
        Ok(Self {
            players: self.players,
            setup,
            game: Arc::new(game),
        })
    }

    pub fn players(&self) -> Players {
        self.players
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn game(&self) -> &Arc<Game> {
        &self.game
    }

    /// The seat of a corner, counted from 0.
    pub fn seat(&self, corner: Corner) -> usize {
        self.game
            .start()
            .corners()
            .take_while(|&other| other < corner)
            .count()
    }

    pub fn answer(&self, query: &Query) -> String {
        let outcome = self.game.outcome();
        match query {
            Query::Turn(seat) => (self.seat(self.game.position().turn()) == *seat).to_string(),
            Query::GameOver => outcome.is_some().to_string(),
            Query::Result => match outcome.map(|outcome| outcome.winner) {
                Some(Some(winner)) => format!("p{}win", self.seat(winner) + 1),
                Some(None) => "draw".to_owned(),
                None => "none".to_owned(),
            },
        }
    }
}

/// Plays those of a game's `moves` that it does not hold yet.
fn play_rest(game: &mut Game, moves: &[String]) -> anyhow::Result<()> {
    for (number, text) in (1..).zip(moves).skip(game.turns().len()) {
        let mut play = || anyhow::Ok(game.play_route(&text.parse()?)?);
        play().with_context(|| format!("move {number} ({})", excerpt(text)))?;
    }
    Ok(())
}
