//! What people have said at a table, and the notices of what happened there.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sternhalma::Corner;
use utoipa::ToSchema;

use crate::limits;
use crate::text::Name;
use crate::time::Timestamp;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ChatEntry {
    /// Rises by one with each entry.
    pub n: u32,
    pub at: Timestamp,
    pub kind: ChatKind,
    /// Whom it is from or about; null for a host who has no seat.
    #[schema(required)]
    pub corner: Option<Corner>,
    /// What that seat was called at the time.
    #[schema(required)]
    pub name: Option<Name>,
    /// The words, for "said"; a `Phrase`, for "phrase"; the offer's kind, for "declined", "withdrawn" and "lapsed"; the
    /// move, for "taken_back"; and the new name, for "renamed".
    #[schema(required)]
    pub text: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ChatKind {
    Said,
    Phrase,
    FreeChatOn,
    FreeChatOff,
    Joined,
    Renamed,
    Forgotten,
    LinkIssued,
    LinkWithdrawn,
    SeatMoved,
    ComputerTookSeat,
    Reclaimed,
    ReclaimAsked,
    ReclaimDeclined,
    Resigned,
    TimedOut,
    OutOfTime,
    Declined,
    Withdrawn,
    Lapsed,
    TakenBack,
    ResignationLifted,
    DrawLifted,
    HintsAllowed,
    PlayedOn,
}

/// What strangers can always say. Each reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    Thanks,
    GoodGame,
}

impl ChatEntry {
    /// What people wrote is only for those at the table. Anyone who watches may read the notices.
    pub fn is_private(&self) -> bool {
        matches!(self.kind, ChatKind::Said | ChatKind::Phrase)
    }
}

/// Oldest first. Shared, since most changes copy a table and leave its chat alone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Chat(pub Arc<Vec<ChatEntry>>);

impl Chat {
    pub fn next_number(&self) -> u32 {
        self.0.last().map_or(1, |entry| entry.n.saturating_add(1))
    }

    /// Returns the number of the entry that makes room. A notice never displaces a message.
    pub fn push(&mut self, entry: ChatEntry) -> Option<u32> {
        let is_private = entry.is_private();
        let is_alike = |other: &ChatEntry| other.is_private() == is_private;
        let entries = Arc::make_mut(&mut self.0);
        entries.push(entry);
        let is_full = entries.iter().filter(|other| is_alike(other)).count() > limits::CHAT_ENTRIES;
        let oldest = entries.iter().position(is_alike).filter(|_| is_full)?;
        Some(entries.remove(oldest).n)
    }
}
