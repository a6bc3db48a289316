//! Each player's chance of finishing first.

use sternhalma::{Corner, Game};

use super::{outlook::Outlook, race::Race};
use crate::host::Host;

/// Each player's chance of finishing first, among players who are fairly matched. Whatever is
/// missing from their sum is the chance of a draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances([Option<f32>; 6]);

impl Chances {
    /// The chances as the game stands. Once someone is first, or the game is drawn, they are the
    /// result.
    pub fn of(game: &Game, host: &impl Host) -> Chances {
        Chances::given(game, || Outlook::of(game, Race::of(game.position(), host)))
    }

    pub(super) fn given(game: &Game, outlook: impl FnOnce() -> Outlook) -> Chances {
        let first = game.places().first();
        let outlook = (first.is_none() && game.outcome().is_none()).then(outlook);
        let chance = |player| match outlook {
            Some(outlook) => outlook.chance(player),
            None => f32::from(first == Some(&player)),
        };
        let is_seated = |player| !game.start().pegs(player).is_empty();
        Chances(Corner::ALL.map(|player| is_seated(player).then(|| chance(player))))
    }

    /// From 0 to 1. A corner that has no seat in the game has none.
    pub fn get(&self, player: Corner) -> Option<f32> {
        self.0[player.index()]
    }
}
