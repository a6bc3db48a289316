use crate::time::{Timestamp, Uptime};
use crate::token::{GameId, Keys};

/// What a table cannot know by itself, and its host tells it with each command.
#[derive(Clone, Debug)]
pub struct Context {
    pub now: Timestamp,
    pub uptime: Uptime,
    /// The keys of those who are connected.
    pub present: Keys,
    /// For the coin or the die.
    pub seed: u64,
    /// For a new game, should this command make one. It must not come from a seed that replays.
    pub next_id: GameId,
}
