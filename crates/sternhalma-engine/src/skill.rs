//! How each level plays.

use sternhalma::Level;

/// How a level plays.
#[derive(Clone, Copy)]
pub(crate) struct Skill {
    /// The nodes to search for each rival. With one, it goes by static evaluation alone.
    pub nodes: u64,
    /// Each move's score is off by up to this much, in hundredths of a move.
    pub noise: i32,
    /// The chance, in percent, of noticing each hop of a chain after the first.
    pub hop_percent: u32,
    /// What each row gained seems worth in a crowd, over its true worth. Without this, the lower
    /// levels would wait and block as much as the top one, and their games would drag.
    pub row_bonus: i32,
}

impl Skill {
    pub fn is_beginner(self) -> bool {
        self.hop_percent < 100
    }

    pub fn of(level: Level) -> Skill {
        let (nodes, noise, hop_percent, row_bonus) = match level.number() {
            1 => (1, 205, 33, 10),
            2 => (1, 160, 51, 20),
            3 => (1, 112, 71, 20),
            4 => (1, 62, 91, 20),
            5 => (8, 40, 100, 15),
            6 => (80, 15, 100, 10),
            7 => (1000, 0, 100, 5),
            _ => (u64::MAX, 0, 100, 0),
        };
        Skill {
            nodes,
            noise,
            hop_percent,
            row_bonus,
        }
    }
}
