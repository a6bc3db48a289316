//! Games and reviews as a browser keeps them, and as a backup holds them. Every later release must
//! read these.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use sternhalma::Record;
use sternhalma_table::protocol::Review;
use sternhalma_table::{
    Change, ChatEntry, Command, Context, ErrorCode, Key, Refusal, StoredGame, Table, stored_review,
};

/// Whoever has the device has all its games, so one token holds every seat, and is no secret.
pub const OWN_TOKEN: &str = "device";

pub fn own_key() -> Key {
    Key::of(OWN_TOKEN)
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedGame {
    pub table: StoredGame,
    pub chat: Vec<ChatEntry>,
    /// The record that it was opened from.
    pub source: Option<String>,
}

fn damaged(cause: impl Display) -> Refusal {
    Refusal::new(ErrorCode::Damaged, format!("this game is damaged: {cause}"))
}

impl SavedGame {
    pub fn of(table: &Table, source: Option<String>) -> Self {
        Self {
            table: table.to_stored(),
            chat: table.chat().to_vec(),
            source,
        }
    }

    pub fn open(&self) -> Result<Table, Refusal> {
        Table::from_stored(&self.table, self.chat.clone()).map_err(damaged)
    }

    pub fn source(&self) -> Result<Option<Record>, Refusal> {
        let source = self.source.as_deref().map(Record::from_stored);
        source.transpose().map_err(damaged)
    }

    /// What a command comes to, and the games to store for it.
    pub fn apply(
        &self,
        command: Command,
        context: &Context,
    ) -> Result<(Change, Vec<Self>), Refusal> {
        let change = self.open()?.apply(&own_key().into(), command, context)?;
        let mut changed = vec![Self::of(&change.table, self.source.clone())];
        changed.extend(change.rematch.iter().map(|next| Self::of(next, None)));
        Ok((change, changed))
    }
}

#[derive(Serialize, Deserialize)]
pub struct SavedReview {
    /// Those that it is a review of.
    moves: String,
    report: String,
}

impl SavedReview {
    pub fn of(review: Review, table: &Table) -> Self {
        Self {
            moves: table.to_stored().moves,
            report: stored_review::write(review, &table.record(None)),
        }
    }

    /// Nothing, if the game has changed since.
    pub fn read(&self, table: &Table) -> Option<Review> {
        let review = stored_review::read(&self.report, &table.record(None));
        review.filter(|_| self.moves == table.to_stored().moves)
    }
}
