use serde::{Deserialize, Serialize};
#[cfg(test)]
use ts_rs::TS;
use utoipa::ToSchema;

use super::{GameState, Holdings};
use crate::clock::Timestamp;

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    Hello { tokens: Vec<String> },
    Ping,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    State {
        state: Box<GameState>,
    },
    Presence {
        corners: Vec<u8>,
        watchers: usize,
        #[schema(value_type = i64)]
        now: Timestamp,
    },
    You(Holdings),
    Chat {
        entries: Vec<ChatEntry>,
    },
    Pong,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct ChatEntry {
    /// Rises by one with each entry.
    pub n: u32,
    /// Milliseconds since 1970.
    #[schema(value_type = i64)]
    pub at: Timestamp,
    pub kind: ChatKind,
    /// Whom it is from or about; null for a host who has no seat.
    pub corner: Option<u8>,
    /// The words, for "said"; the offer's kind, for "declined".
    pub text: Option<String>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "snake_case")]
pub enum ChatKind {
    Said,
    Joined,
    LinkIssued,
    SeatMoved,
    ComputerTookSeat,
    Resigned,
    TimedOut,
    Declined,
    TakenBack,
}
