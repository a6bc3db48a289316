//! How each level plays.

use sternhalma::Level;

/// How a level plays.
#[derive(Clone, Copy)]
pub(crate) struct Style {
    /// The nodes to search for each rival. With one, it judges each move at a glance.
    pub nodes: u64,
    /// Each move's score is off by up to this much, in hundredths of a move.
    pub noise: i32,
    /// The chance, in percent, of noticing each hop of a chain after the first.
    pub sight: u32,
}

impl Style {
    pub fn is_beginner(self) -> bool {
        self.sight < 100
    }

    pub fn of(level: Level) -> Style {
        let (nodes, noise, sight) = match level.number() {
            1 => (1, 205, 33),
            2 => (1, 160, 51),
            3 => (1, 112, 71),
            4 => (1, 62, 91),
            5 => (8, 40, 100),
            6 => (80, 15, 100),
            7 => (1500, 0, 100),
            _ => (u64::MAX, 0, 100),
        };
        Style {
            nodes,
            noise,
            sight,
        }
    }
}
