//! What any search needs to know of teams. Each answer holds in a game without them too.

use sternhalma::{Corner, Position, Teams};

/// Whether a player has nothing left to do for their side's win. In a team, that can be so while
/// the game goes on.
#[inline]
pub(crate) fn is_done(position: &Position, player: Corner) -> bool {
    match position.winner() {
        Some(winner) => position.are_partners(winner, player),
        None => position.rules().teams() != Teams::None && position.has_finished(player),
    }
}

/// The player's partners who still have pegs to bring home.
pub(crate) fn racing_partners(position: &Position, player: Corner) -> impl Iterator<Item = Corner> {
    let team = position.team(player).corners();
    team.filter(move |&partner| partner != player && !is_done(position, partner))
}

/// Whether `other` plays against the player, and still has pegs to bring home.
pub(crate) fn is_racing_rival(position: &Position, player: Corner, other: Corner) -> bool {
    !position.are_partners(player, other) && !is_done(position, other)
}
