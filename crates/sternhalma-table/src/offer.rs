//! Take-backs, draws and rematches, which happen when every person has agreed.

use serde::{Deserialize, Serialize};
use sternhalma::Corner;
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    Takeback,
    Draw,
    Rematch,
}

impl OfferKind {
    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Takeback => "takeback",
            Self::Draw => "draw",
            Self::Rematch => "rematch",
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
}

impl Terms {
    pub fn kind(self) -> OfferKind {
        match self {
            Self::TakeBackTo(_) | Self::Resume => OfferKind::Takeback,
            Self::Draw => OfferKind::Draw,
            Self::Rematch => OfferKind::Rematch,
        }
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
