//! A table as the database keeps it. Every later release must read this: a new field needs a
//! default, and any other change needs a migration.

use std::error::Error;
use std::fmt::Write;

use serde::{Deserialize, Serialize};
use sternhalma::{Corner, Game, Position, Termination};
use sternhalma_engine::Level;

use super::offers::Proposal;
use super::{Options, Seat, Table};
use crate::protocol::to_json;
use crate::secret::Key;
use crate::store::StoredGame;

#[derive(Serialize, Deserialize)]
struct Setup {
    position: String,
    rules: String,
    seats: Vec<Seat>,
    hosts: Vec<Key>,
    options: Options,
    ending: Option<Ending>,
    offer: Option<Proposal>,
    rematch: Option<String>,
}

/// An end that does not follow from the moves.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    Resigned(u8),
    Agreed,
}

fn ending(game: &Game) -> Option<Ending> {
    let outcome = game.outcome()?;
    match outcome.reason {
        Termination::Resigned => Some(Ending::Resigned(
            game.start().next(outcome.winner?).number(),
        )),
        Termination::Agreed => Some(Ending::Agreed),
        _ => None,
    }
}

impl Table {
    pub fn to_stored(&self) -> StoredGame {
        let setup = Setup {
            position: self.game.start().to_string(),
            rules: self.game.rules().to_string(),
            seats: self.seats.clone(),
            hosts: self.hosts.clone(),
            options: self.options,
            ending: ending(&self.game),
            offer: self.offer.clone(),
            rematch: self.rematch.clone(),
        };
        let mut moves = String::new();
        for turn in self.game.turns() {
            let _ = write!(moves, "{} ", turn.route);
        }
        moves.pop();
        StoredGame {
            id: self.id.clone(),
            version: self.version,
            updated: self.updated,
            awake: self.seat_awaiting_server().is_some(),
            setup: to_json(&setup),
            moves,
        }
    }

    /// Replays the moves, so that a damaged game is refused and not misread.
    pub fn from_stored(stored: StoredGame) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let StoredGame {
            id,
            version,
            updated,
            setup,
            moves,
            ..
        } = stored;
        let Setup {
            position,
            rules,
            seats,
            hosts,
            options,
            ending,
            offer,
            rematch,
        } = serde_json::from_str(&setup)?;
        let mut game = Game::from_position(Position::parse(&position, rules.parse()?)?);
        if !game
            .start()
            .corners()
            .map(Corner::number)
            .eq(seats.iter().map(|seat| seat.corner))
        {
            return Err("its seats do not match its position".into());
        }
        for level in seats.iter().filter_map(|seat| seat.level) {
            Level::new(level)?;
        }
        for route in moves.split_whitespace() {
            game.play_route(&route.parse()?)?;
        }
        match ending {
            Some(Ending::Resigned(loser)) => {
                game.resign(Corner::from_number(loser).ok_or("no such corner resigned")?)?
            }
            Some(Ending::Agreed) => game.agree_draw()?,
            None => {}
        }
        Ok(Self {
            id,
            version,
            updated,
            game,
            seats,
            options,
            hosts,
            offer,
            rematch,
        })
    }
}
