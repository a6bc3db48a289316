//! How long a search may go on.

use std::time::Duration;

use sternhalma::Position;

use crate::{Host, Level, search::Budget, skill::Skill};

const TOP_LEVEL_TIME: Duration = Duration::from_secs(1);

/// The most that is kept back from a time limit, for stopping and answering.
const MOST_RESERVE: Duration = Duration::from_millis(10);

/// A little less than the distance that a move gains in a good game.
const DISTANCE_PER_MOVE: u32 = 4;

/// How much of a game's clock to spend on the next move. `moves_to_go` is the number of moves
/// after which the clock will be topped up, if it will be.
pub fn share_of_clock(
    position: &Position,
    left: Duration,
    increment: Duration,
    moves_to_go: Option<u32>,
) -> Duration {
    // A full goal is still 20 steps from its tip, which leaves five moves in hand.
    let to_finish = position.distance(position.turn()) / DISTANCE_PER_MOVE;
    let moves_to_go = to_finish.min(moves_to_go.unwrap_or(u32::MAX)).max(1);
    (left / moves_to_go + increment * 3 / 4).min(left / 2)
}

/// The level to play at, and when to stop. The first limit that is reached ends the search.
///
/// Levels 1 to 7 always keep to a number of nodes of their own, so that they play alike on any
/// machine. Level 8 thinks for a second, unless it is given a limit here.
///
/// ```
/// use std::time::Duration;
/// use sternhalma_engine::{Level, Limits};
///
/// let blitz = Limits::new(Level::MAX).with_time(Duration::from_millis(10));
/// let until_cancelled = Limits::new(Level::MAX).with_time(Duration::MAX);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub(crate) level: Level,
    time: Option<Duration>,
    nodes: Option<u64>,
    depth: Option<u32>,
}

impl Limits {
    /// The level's own limits.
    pub const fn new(level: Level) -> Limits {
        Limits {
            level,
            time: None,
            nodes: None,
            depth: None,
        }
    }

    /// The level to play at.
    pub const fn level(&self) -> Level {
        self.level
    }

    /// Stops within this time, by the [host's](crate::Host) clock.
    #[must_use]
    pub const fn with_time(self, time: Duration) -> Limits {
        Limits {
            time: Some(time),
            ..self
        }
    }

    /// The level's own limits, unless `time` is over first.
    pub fn within(level: Level, time: Duration) -> Limits {
        Limits::new(level).with_time(match level {
            Level::MAX => time.min(TOP_LEVEL_TIME),
            _ => time,
        })
    }

    /// Stops after about this many nodes.
    #[must_use]
    pub const fn with_nodes(self, nodes: u64) -> Limits {
        Limits {
            nodes: Some(nodes),
            ..self
        }
    }

    /// Stops at this depth.
    #[must_use]
    pub const fn with_depth(self, depth: u32) -> Limits {
        Limits {
            depth: Some(depth),
            ..self
        }
    }

    pub(crate) fn budget<'a>(&self, host: &'a dyn Host, players: usize) -> Budget<'a> {
        let own_nodes = match Skill::of(self.level).nodes {
            1 => 1,
            nodes => nodes.saturating_mul(players.max(2) as u64 - 1),
        };
        let nodes = self.nodes.unwrap_or(u64::MAX).min(own_nodes);
        let time = match self.time {
            None if self.nodes.is_none() && self.depth.is_none() && self.level == Level::MAX => {
                TOP_LEVEL_TIME
            }
            None | Some(Duration::MAX) => Duration::MAX,
            Some(time) => time - (time / 20).min(MOST_RESERVE),
        };
        let depth = if nodes <= 1 {
            1
        } else {
            self.depth.unwrap_or(u32::MAX).max(1)
        };
        Budget::new(host, time, nodes, depth)
    }
}
