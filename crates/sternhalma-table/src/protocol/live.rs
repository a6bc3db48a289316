use serde::{Deserialize, Serialize};
use sternhalma::Corner;
use utoipa::ToSchema;

use super::replies::Holdings;
use super::state::GameState;
use crate::chat::ChatEntry;
use crate::time::Timestamp;

#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClientMessage {
    Hello { tokens: Vec<String> },
    Ping,
}

#[derive(Serialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ServerMessage {
    State { state: Box<GameState> },
    Presence(Presence),
    You(Holdings),
    Chat { entries: Vec<ChatEntry> },
    Pong,
}

/// Who is there, and what follows from that.
#[derive(Serialize, ToSchema)]
pub struct Presence {
    /// The seats whose players are connected.
    pub corners: Vec<Corner>,
    pub watchers: usize,
    /// The server's clock.
    pub now: Timestamp,
    /// The seats that the host may give to a computer or make a link for, beside their own.
    pub unattended: Vec<Corner>,
    /// From then on any player may give one of those to a computer. Null while the host is there, or if there is none.
    #[schema(required)]
    pub host_away_from: Option<Timestamp>,
    pub links: Vec<PendingLink>,
}

/// A seat's link that has not been used.
#[derive(Serialize, ToSchema)]
pub struct PendingLink {
    pub corner: Corner,
    pub expires: Timestamp,
}
