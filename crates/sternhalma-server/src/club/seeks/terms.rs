//! The game that a seek asks for.

use serde::{Deserialize, Serialize};
use sternhalma_table::protocol::{Clock, NewGame, to_json};
use sternhalma_table::{Context, ErrorCode, Key, Refusal, Setup, Table, Venue};
use utoipa::ToSchema;

use crate::glicko::Pace;
use crate::store::seeks::Seek;

#[derive(Deserialize, ToSchema)]
// A misspelt `rated` must not start a game that nobody chose.
#[serde(deny_unknown_fields)]
pub struct NewSeek {
    /// 2, 3, 4 or 6. Left out, 2.
    players: Option<u8>,
    rules: Option<String>,
    /// A seek has either this or `move_days`.
    clock: Option<Clock>,
    move_days: Option<u32>,
    /// Only a game of two can be.
    rated: Option<bool>,
}

/// Equal terms have the same JSON.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(as = SeekTerms)]
pub struct Terms {
    pub players: u8,
    rules: String,
    #[schema(required)]
    clock: Option<Clock>,
    #[schema(required)]
    move_days: Option<u32>,
    rated: bool,
}

impl NewSeek {
    /// It refuses whatever the table would.
    pub fn terms(self, context: &Context) -> Result<Terms, Refusal> {
        let mut terms = Terms {
            players: self.players.unwrap_or(2),
            rules: self.rules.unwrap_or_default(),
            clock: self.clock,
            move_days: self.move_days,
            rated: self.rated.unwrap_or(false),
        };
        if ![2, 3, 4, 6].contains(&terms.players) {
            return Err(Refusal::bad_setting("players", "must be 2, 3, 4 or 6"));
        }
        let setup = terms.setup()?;
        terms.rules = setup.start.rules().to_string();
        let anyone = Vec::from_iter((0..terms.players).map(|n| Key::of(&n.to_string())));
        Table::arranged(setup, &anyone, context)?;
        Ok(terms)
    }
}

impl Terms {
    pub fn from_stored(json: &str) -> Result<Self, Refusal> {
        serde_json::from_str(json)
            .map_err(|_| Refusal::new(ErrorCode::Damaged, "a stored seek is damaged"))
    }

    pub fn to_stored(&self) -> String {
        to_json(self)
    }

    pub fn pace(&self) -> Pace {
        Pace::of(self.move_days)
    }

    fn setup(&self) -> Result<Setup, Refusal> {
        let new = NewGame {
            seats: vec!["human".to_owned(); self.players.into()],
            rules: Some(self.rules.clone()),
            clock: self.clock,
            move_days: self.move_days,
            ..NewGame::default()
        };
        let mut setup = new.setup()?;
        setup.options.venue = Venue::Strangers { rated: self.rated };
        Ok(setup)
    }

    /// The makers of `seeks` sit in that order.
    pub fn table(&self, seeks: &[&Seek], context: &Context) -> Result<Table, Refusal> {
        let mut setup = self.setup()?;
        for (seat, seek) in setup.seats.iter_mut().zip(seeks) {
            seat.name = Some(seek.name.clone());
        }
        let holders = Vec::from_iter(seeks.iter().map(|it| Key::of_player(it.player)));
        Table::arranged(setup, &holders, context)
    }
}
