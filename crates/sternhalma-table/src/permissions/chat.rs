//! Who may speak, and in whose words.

use sternhalma::Corner;

use super::common::{require, require_right};
use crate::refusal::{ErrorCode, Refusal};
use crate::table::Table;
use crate::token::Keys;

impl Table {
    /// Returns the corner that would speak, which is `None` for a host who has no seat.
    pub(crate) fn may_chat(
        &self,
        keys: &Keys,
        corner: Option<Corner>,
    ) -> Result<Option<Corner>, Refusal> {
        let own = self.held_by(keys);
        let has_right = corner.map_or(self.is_member(keys), |corner| own.contains(&corner));
        require_right(
            keys,
            has_right,
            "only a game's players and its host can chat, each as themselves",
        )?;
        require(!self.muted, ErrorCode::ChatOff, "the chat is turned off")?;
        Ok(corner.or(own.first().copied()))
    }

    /// The same for words of one's own.
    pub(crate) fn may_write(
        &self,
        keys: &Keys,
        corner: Option<Corner>,
    ) -> Result<Option<Corner>, Refusal> {
        let corner = self.may_chat(keys, corner)?;
        let message = "strangers exchange set phrases, until they have all turned on free chat";
        require(!self.has_phrases_only(), ErrorCode::PhrasesOnly, message)?;
        Ok(corner)
    }

    pub(crate) fn has_phrases_only(&self) -> bool {
        self.options.venue.is_among_strangers() && !self.seats.iter().all(|seat| seat.free_chat)
    }

    pub(crate) fn may_set_free_chat(&self, keys: &Keys) -> Result<Corner, Refusal> {
        let own = self.held_by(keys);
        require_right(
            keys,
            !own.is_empty(),
            "your token holds no seat in this game",
        )?;
        require(
            self.options.venue.is_among_strangers(),
            ErrorCode::NotInThisGame,
            "only strangers need to turn on free chat",
        )?;
        Ok(own[0])
    }
}
