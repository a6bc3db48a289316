//! Requests as they arrive. Their values are checked afterwards, so that each fault has its own code.

use std::num::NonZeroUsize;

use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::chat::Phrase;
use crate::offer::OfferKind;
use crate::time::Clock;

#[derive(Default, Deserialize, ToSchema)]
// A misspelt `rules` must not start a game under rules that nobody chose.
#[serde(deny_unknown_fields)]
pub struct NewGame {
    /// In corner order: "human", "open" or "computer:N".
    pub seats: Vec<String>,
    pub rules: Option<String>,
    pub position: Option<String>,
    /// The corner that starts. Left out, a coin or die decides, unless there is a `position`.
    pub first: Option<u8>,
    /// In the order of `seats`.
    pub names: Option<Vec<Option<String>>>,
    /// In the order of `seats`: different numbers from 1 to 6. By default, each seat's corner.
    pub colours: Option<Vec<u8>>,
    /// A time limit for each person's move, 1 to 3600.
    pub move_seconds: Option<u32>,
    /// Instead of that, each seat's time for the whole game.
    pub clock: Option<Clock>,
    /// Instead of either, the days for each move, 1 to 14.
    pub move_days: Option<u32>,
    /// The least time that a computer takes over a move, up to 5000, so that people can follow.
    pub pace_ms: Option<u32>,
    /// Allows hints and analysis during a game with other people.
    pub hints: Option<bool>,
    /// In the order of `seats`: whether hints are allowed for that seat alone.
    pub seat_hints: Option<Vec<bool>>,
    /// In the order of `seats`: how many moves the computer makes for it beforehand, 0 to 10.
    pub head_starts: Option<Vec<u8>>,
    /// Each team is one player with several colours. A team's seats must then be alike.
    pub whole_teams: Option<bool>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Opening {
    /// Which game to open, from 1, if the file holds several.
    #[param(value_type = Option<usize>, minimum = 1)]
    pub game: Option<NonZeroUsize>,
    /// As in `NewGame`, separated by commas. Left out, the record's computers play on and the rest are the caller's.
    pub seats: Option<String>,
    /// As in `NewGame`.
    pub pace_ms: Option<u32>,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Since {
    /// The number of moves to leave out.
    pub from: Option<usize>,
}

#[derive(Deserialize, ToSchema)]
pub struct Join {
    pub name: Option<String>,
    /// Left out, the first open seat.
    pub corner: Option<u8>,
    /// 32 random letters and digits, with which a repeat takes no second seat. Left out, the server makes one.
    pub token: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct NewMove {
    /// By its ends or by its route.
    pub r#move: String,
    /// The number of moves already played.
    pub ply: u64,
    /// The version of the state that the sender saw.
    pub version: Option<u64>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Resignation {
    /// Left out, the seat to move if it is the caller's, or else the caller's first.
    pub corner: Option<u8>,
    /// Whether the caller agrees, for all their seats, that the team resigns. Left out, they do unless they name a corner.
    pub team: Option<bool>,
    /// The version of the state that the sender saw.
    pub version: Option<u64>,
}

#[derive(Deserialize, ToSchema)]
pub struct NewOffer {
    pub kind: OfferKind,
    /// For hints, the seat that is to have them. Left out, the caller's.
    pub corner: Option<u8>,
    /// The version of the state that the sender saw, so that a repeat does not take back twice.
    pub version: Option<u64>,
}

#[derive(Deserialize, ToSchema)]
pub struct Answer {
    /// The offer's `id`.
    pub offer: u32,
    pub accept: bool,
}

#[derive(Deserialize, ToSchema)]
pub struct Pause {
    /// False goes on with the game.
    pub paused: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewChat {
    pub text: String,
    /// Which of the caller's seats speaks. Left out, the first.
    pub corner: Option<u8>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewPhrase {
    pub phrase: Phrase,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FreeChat {
    pub on: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Pace {
    /// The least time that a computer takes over a move, up to 5,000.
    pub pace_ms: u32,
}

#[derive(Deserialize, ToSchema)]
pub struct Rename {
    /// Empty for no name.
    pub name: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Substitute {
    /// 1 to 8. Left out, 3.
    pub level: Option<u8>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NewLink {
    /// Whether the link makes its claimant the host. Left out, it does if it is for the only seat that the host has held.
    pub host: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
pub struct Claim {
    /// 32 random letters and digits, with which a claim can be repeated. Left out, the server makes one.
    pub token: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct ReclaimAnswer {
    pub accept: bool,
}

#[derive(Deserialize, ToSchema)]
pub struct SummaryRequest {
    /// At most 100.
    pub games: Vec<GameKeys>,
}

#[derive(Deserialize, ToSchema)]
pub struct GameKeys {
    pub id: String,
    pub tokens: Option<Vec<String>>,
}
