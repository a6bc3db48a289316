//! Which seats are one player's.

use sternhalma::Corner;

use crate::table::Table;

impl Table {
    /// With whole teams a player has several seats, and what happens to one happens to all.
    pub(crate) fn is_one_player(&self, one: Corner, other: Corner) -> bool {
        one == other || self.options.whole_teams && self.game.start().are_partners(one, other)
    }

    /// The seats of this seat's player.
    pub(crate) fn seats_with(&self, corner: Corner) -> impl Iterator<Item = Corner> {
        self.corners_where(move |seat| self.is_one_player(corner, seat.corner))
    }

    /// One corner for each player that these corners have.
    pub fn players_among(&self, corners: &[Corner]) -> Vec<Corner> {
        let mut players: Vec<Corner> = Vec::new();
        for &corner in corners {
            if !players.iter().any(|&it| self.is_one_player(it, corner)) {
                players.push(corner);
            }
        }
        players
    }
}
