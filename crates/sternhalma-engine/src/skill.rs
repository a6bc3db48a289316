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
    /// What each row gained seems worth, over its true worth.
    pub row_bonus: i32,
}

impl Skill {
    pub fn is_beginner(self) -> bool {
        self.hop_percent < 100
    }

    pub fn of(level: Level) -> Skill {
        let (nodes, noise, hop_percent) = match level.number() {
            1 => (1, 205, 33),
            2 => (1, 160, 51),
            3 => (1, 112, 71),
            4 => (1, 62, 91),
            5 => (8, 40, 100),
            6 => (80, 15, 100),
            7 => (1000, 0, 100),
            _ => (u64::MAX, 0, 100),
        };
        Skill {
            nodes,
            noise,
            hop_percent,
            row_bonus: 0,
        }
    }

    /// A crowd's networks hinder the others, even at a glance. So the first levels miss more chains
    /// there, or a child could not win. Without the bonus, the lower levels would wait and block as
    /// much as the top one, and their games would drag.
    pub fn in_a_crowd(level: Level) -> Skill {
        let usual = Skill::of(level);
        let (hop_percent, row_bonus) = match level.number() {
            1 => (12, 20),
            2 => (42, 20),
            3 | 4 => (usual.hop_percent, 20),
            5 => (usual.hop_percent, 15),
            6 => (usual.hop_percent, 10),
            7 => (usual.hop_percent, 5),
            _ => return usual,
        };
        Skill {
            hop_percent,
            row_bonus,
            ..usual
        }
    }
}
