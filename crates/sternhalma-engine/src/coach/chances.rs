//! Each player's chance of finishing first.

use std::collections::BTreeMap;

use sternhalma::{Corner, Game};

use super::{figures::to_thousandths, outlook::Outlook, race::Race};
use crate::host::Host;

/// By corner, from 0 to 1: each player's chance of finishing first, if they are fairly matched.
/// Partners each have their team's. Whatever is missing from the sum, with each team counted once,
/// is the chance of a draw.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, f64>))]
pub struct Chances(BTreeMap<Corner, f64>);

impl Chances {
    /// The chances as the game stands. Once someone is first, or the game is drawn, they are the
    /// result.
    pub fn of(game: &Game, host: &impl Host) -> Chances {
        Chances::given(game, || Outlook::of(game, Race::of(game.position(), host)))
    }

    pub(super) fn given(game: &Game, outlook: impl FnOnce() -> Outlook) -> Chances {
        let outlook = (game.places().is_empty() && game.outcome().is_none()).then(outlook);
        let chance = |player| match outlook {
            Some(outlook) => outlook.chance(player),
            None => f32::from(game.has_won(player)),
        };
        let entry = |player| (player, to_thousandths(chance(player).into()));
        Chances(game.start().corners().map(entry).collect())
    }

    /// From 0 to 1. A corner that has no seat in the game has none.
    pub fn get(&self, player: Corner) -> Option<f64> {
        self.0.get(&player).copied()
    }
}
