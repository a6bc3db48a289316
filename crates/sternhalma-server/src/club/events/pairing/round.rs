//! What goes into pairing a round, and what comes out.

/// One entrant's earlier rounds.
#[derive(Clone, Debug, Default)]
pub struct Past {
    pub half_points: u32,
    pub byes: u32,
    pub games: u32,
    /// The games in which they moved first.
    pub firsts: u32,
    pub moved_first_last: bool,
    /// Everyone they have sat with, counted once for each game, whether still here or not.
    pub opponents: u32,
    /// How often they have met each of those who are to be paired.
    pub met: Vec<u32>,
}

#[derive(Debug)]
pub struct Pairing {
    /// Each in the order of play.
    pub tables: Vec<Vec<usize>>,
    pub bye: Option<usize>,
}
