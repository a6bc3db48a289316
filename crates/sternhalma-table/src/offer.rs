//! What happens only when every person concerned has agreed.

use serde::{Deserialize, Serialize};
use sternhalma::Corner;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Takeback,
    Draw,
    Rematch,
    Hints,
    PlayOn,
}

impl OfferKind {
    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Takeback => "takeback",
            Self::Draw => "draw",
            Self::Rematch => "rematch",
            Self::Hints => "hints",
            Self::PlayOn => "play_on",
        }
    }
}

/// Exactly what an offer would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Terms {
    /// Keeps only this many moves.
    TakeBackTo(usize),
    /// Lifts the resignation or the agreed draw that ended the game.
    Resume,
    Draw,
    Rematch,
    /// Allows hints for the player of this seat.
    Hints(Corner),
    /// Goes on with a game that has been won, for the other places.
    PlayOn,
}

impl Terms {
    pub fn kind(self) -> OfferKind {
        match self {
            Self::TakeBackTo(_) | Self::Resume => OfferKind::Takeback,
            Self::Draw => OfferKind::Draw,
            Self::Rematch => OfferKind::Rematch,
            Self::Hints(_) => OfferKind::Hints,
            Self::PlayOn => OfferKind::PlayOn,
        }
    }

    /// Whether it comes after a result and leaves that as it is, so that it need not wait for
    /// someone who has gone.
    pub fn outlasts_players(self) -> bool {
        matches!(self, Self::Rematch | Self::PlayOn)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Offer {
    pub id: u32,
    pub terms: Terms,
    /// `None` for a host who has no seat.
    pub by: Option<Corner>,
    pub agreed: Vec<Corner>,
}
