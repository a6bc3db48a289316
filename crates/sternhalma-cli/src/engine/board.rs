//! The game that the runner has set up.

use std::sync::Arc;

use anyhow::Context;
use sternhalma::{Corner, Game, Players, Position, Rules};

use super::command::{Query, Setup, is_at_break};
use crate::lines::excerpt;
use crate::start::usual_table;

#[derive(Default)]
pub struct Board {
    /// Until the runner chooses, `startpos` is for two, or for as few more as the rules need.
    players: Option<Players>,
    setup: Setup,
    game: Arc<Game>,
}

impl Board {
    pub fn new(players: Option<Players>, rules: Rules, setup: Setup) -> anyhow::Result<Self> {
        let mut game = match &setup.fen {
            Some(text) => Game::from_position(Position::parse(text, rules)?),
            None => Game::new(players.unwrap_or(usual_table(rules)), rules, Corner::One)?,
        };
        play(&mut game, &setup.moves)?;
        Ok(Self {
            players,
            setup,
            game: Arc::new(game),
        })
    }

    /// Obeys a `position` command, or changes nothing. A runner repeats the whole game before every
    /// move, so moves that were checked last time are not checked again.
    pub fn set_up(&mut self, setup: Setup) -> anyhow::Result<()> {
        let added = setup.moves.strip_prefix(&self.setup.moves);
        match added.filter(|added| setup.fen == self.setup.fen && is_at_break(added)) {
            Some(added) => {
                let game = Arc::make_mut(&mut self.game);
                let before = game.turns().len();
                play(game, added).inspect_err(|_| game.truncate(before))?;
                self.setup = setup;
            }
            None => *self = Self::new(self.players, self.game.rules(), setup)?,
        }
        Ok(())
    }

    pub fn players(&self) -> Option<Players> {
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

fn play(game: &mut Game, moves: &str) -> anyhow::Result<()> {
    for (number, text) in (game.turns().len() + 1..).zip(moves.split_whitespace()) {
        let mut play = || anyhow::Ok(game.play_route(&text.parse()?)?);
        play().with_context(|| format!("move {number} ({})", excerpt(text)))?;
    }
    Ok(())
}
