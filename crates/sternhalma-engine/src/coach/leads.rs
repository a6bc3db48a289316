//! How far each player is ahead in the race.

use std::collections::BTreeMap;

use sternhalma::Corner;

use super::{figures::moves, race::Race};

/// By corner: how many moves each player is ahead of their nearest rival, or behind the leader as
/// a negative number. Partners each have their team's. It measures the race alone, and so knows
/// nothing of stalls and resignations.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "openapi", schema(value_type = BTreeMap<String, f64>))]
pub struct Leads(BTreeMap<Corner, f64>);

impl Leads {
    pub(super) fn of(race: &Race) -> Leads {
        let entry = |player| Some((player, moves(race.lead(player)?)));
        Leads(Corner::ALL.into_iter().filter_map(entry).collect())
    }

    /// There is none in solitaire, or for a player who has left the board.
    pub fn get(&self, player: Corner) -> Option<f64> {
        self.0.get(&player).copied()
    }
}
