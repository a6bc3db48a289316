use crate::time::Timestamp;
use crate::token::{GameId, Keys};

/// What a table cannot know by itself, and its host tells it with each command.
#[derive(Clone, Debug)]
pub struct Context {
    pub now: Timestamp,
    /// When the host started. Nobody is charged for a time in which they could not play.
    pub up_since: Timestamp,
    /// The keys of those who are connected.
    pub present: Keys,
    /// For the coin or the die.
    pub seed: u64,
    /// For a new game, should this command make one. It must not come from a seed that replays.
    pub next_id: GameId,
}
