//! A table as hosts keep it. Every later release must read this: a new field needs a default, and
//! any other change needs a migration.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sternhalma::{Corner, Game, Position, Resignation, Rules, Termination};

use crate::chat::{Chat, ChatEntry};
use crate::offer::{Offer, Terms};
use crate::protocol::to_json;
use crate::seat::Seat;
use crate::table::{Hosting, Options, Origin, Table, Turn};
use crate::time::Timestamp;
use crate::token::GameId;

type Damage = Box<dyn Error + Send + Sync>;

/// A table without its chat, whose entries are stored one by one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredGame {
    pub id: GameId,
    pub version: u32,
    pub updated: Timestamp,
    /// Whether it has a [`Task`](crate::Task), and so must be opened after a restart.
    #[serde(skip)]
    pub awake: bool,
    /// JSON.
    pub setup: String,
    /// Separated by spaces.
    pub moves: String,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    position: String,
    rules: Rules,
    seats: Vec<Seat>,
    hosting: Hosting,
    options: Options,
    #[serde(default)]
    turn: Turn,
    #[serde(default)]
    origin: Origin,
    ending: Option<Ending>,
    offer: Option<Offer>,
    rematch: Option<GameId>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    computer_moves: BTreeSet<usize>,
    /// Who, and after how many moves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resignations: Vec<(Corner, usize)>,
}

/// An end that does not follow from the moves.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Ending {
    Resigned(Corner),
    Agreed,
}

impl Table {
    pub fn to_stored(&self) -> StoredGame {
        let is_agreed = self
            .game
            .outcome()
            .is_some_and(|it| it.reason == Termination::Agreed);
        let setup = Stored {
            position: self.game.start().to_string(),
            rules: self.game.rules(),
            seats: self.seats.clone(),
            hosting: self.hosting.clone(),
            options: self.options,
            turn: self.turn,
            origin: self.origin,
            ending: self
                .resigner()
                .map(Ending::Resigned)
                .or(is_agreed.then_some(Ending::Agreed)),
            offer: self.offer.clone(),
            rematch: self.rematch,
            computer_moves: self.computer_moves.clone(),
            resignations: self
                .resignations
                .iter()
                .map(|it| (it.corner, it.after))
                .collect(),
        };
        let mut moves = String::new();
        for turn in self.game.turns() {
            let _ = write!(moves, "{} ", turn.route);
        }
        moves.pop();
        StoredGame {
            id: self.id,
            version: self.version,
            updated: self.updated,
            awake: self.next_task(self.updated).is_some(),
            setup: to_json(&setup),
            moves,
        }
    }

    /// Replays the moves, so that a damaged game is refused and not misread.
    pub fn from_stored(stored: &StoredGame, chat: Vec<ChatEntry>) -> Result<Self, Damage> {
        let setup: Stored = serde_json::from_str(&stored.setup)?;
        let mut game = Game::from_position(Position::parse(&setup.position, setup.rules)?);
        for route in stored.moves.split_whitespace() {
            game.play_route(&route.parse()?)?;
        }
        match setup.ending {
            Some(Ending::Resigned(loser)) => game.resign(loser)?,
            Some(Ending::Agreed) => game.agree_draw()?,
            None => {}
        }
        let resignations = setup.resignations.into_iter();
        let table = Self {
            id: stored.id,
            version: stored.version,
            updated: stored.updated,
            game,
            seats: setup.seats,
            options: setup.options,
            hosting: setup.hosting,
            turn: setup.turn,
            offer: setup.offer,
            origin: setup.origin,
            rematch: setup.rematch,
            computer_moves: setup.computer_moves,
            resignations: resignations
                .map(|(corner, after)| Resignation { corner, after })
                .collect(),
            chat: Chat(Arc::new(chat)),
        };
        table.check_whole()?;
        Ok(table)
    }

    fn check_whole(&self) -> Result<(), Damage> {
        if !self
            .game
            .start()
            .corners()
            .eq(self.seats.iter().map(|seat| seat.corner))
        {
            return Err("its seats do not match its position".into());
        }
        let is_possible = |offer: &Offer| match offer.terms {
            _ if offer.by.is_some_and(|by| self.seat(by).is_err()) => false,
            Terms::TakeBackTo(ply) => ply < self.ply(),
            Terms::Draw => self.check_draw().is_ok(),
            Terms::Resume | Terms::Rematch => self.is_over(),
        };
        match self.offer.as_ref().is_none_or(is_possible) {
            true => Ok(()),
            false => Err("its offer does not fit its moves".into()),
        }
    }
}
