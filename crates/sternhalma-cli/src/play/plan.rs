//! What the players agree before a game.

use anyhow::{Result, anyhow};
use sternhalma::{Corner, Game, Position};

use super::table::Table;

#[derive(Clone, Debug)]
pub struct Plan {
    pub start: Position,
    /// A seat for each corner of `start`.
    pub table: Table,
    /// Left out, the coin or die decides.
    pub first: Option<Corner>,
}

impl Plan {
    /// The plan that would play this game again.
    pub fn of_game(game: &Game, table: Table) -> Self {
        let start = *game.start();
        let standard = Position::new(start.players(), start.rules(), start.turn());
        let first = (standard != Ok(start)).then_some(start.turn());
        Self {
            start,
            table,
            first,
        }
    }

    pub fn is_tossed(&self) -> bool {
        self.first.is_none() && self.start.corners().count() > 1
    }

    pub fn game(&self, random: u64) -> Result<Game> {
        let first = self
            .first
            .unwrap_or_else(|| self.start.players().draw_first(random));
        let start = self.start.with_turn(first).ok_or_else(|| {
            let seated: Vec<_> = self
                .start
                .corners()
                .map(|corner| corner.to_string())
                .collect();
            anyhow!(
                "corner {first} cannot start: the seats are {}",
                seated.join(", ")
            )
        })?;
        Ok(Game::from_position(start))
    }
}
