//! One game of a match.

use sternhalma::{Corner, Game};

use super::client::MoveStats;
use super::clock::Clock;
use super::fault::Fault;
use super::settings::Settings;

/// A game that has ended, or is being played.
pub struct MatchGame {
    pub index: usize,
    pub game: Game,
    /// How many of the moves were the opening's.
    pub opening_length: usize,
    /// In corner order.
    pub seats: Vec<Participant>,
    /// The seat that forfeited, and how.
    pub forfeit: Option<(usize, Fault)>,
}

/// An engine in one seat.
pub struct Participant {
    pub corner: Corner,
    pub entrant: usize,
    pub move_stats: Vec<MoveStats>,
    /// An index into [`Settings::lineup`].
    pub client: usize,
    pub clock: Clock,
}

impl MatchGame {
    /// Who forfeited and why, in words.
    pub fn describe_forfeit(&self, settings: &Settings) -> Option<String> {
        let (seat, fault) = self.forfeit.as_ref()?;
        let Participant {
            entrant, corner, ..
        } = self.seats[*seat];
        Some(format!(
            "{} (corner {corner}) {fault}",
            settings.entrants[entrant].name
        ))
    }
}
