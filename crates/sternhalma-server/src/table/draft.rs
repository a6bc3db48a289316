use super::{Seat, Table, text};
use crate::clock;
use crate::protocol::{ChatEntry, ChatKind, ErrorCode, NewChat};
use crate::refusal::Refusal;
use crate::secret::Keys;

/// A copy of a table on which one change is tried, and all else that the change brings about.
pub struct Draft {
    pub table: Table,
    pub chat: Vec<ChatEntry>,
    pub rematch: Option<Table>,
    /// False if the state that clients see stays the same, and so keeps its version.
    pub changes_state: bool,
    /// The corners whose people have a socket open.
    pub(super) connected: Vec<u8>,
    last_entry: u32,
}

impl Draft {
    pub fn new(table: Table, connected: Vec<u8>, last_entry: u32) -> Self {
        Self {
            table,
            chat: Vec::new(),
            rematch: None,
            changes_state: true,
            connected,
            last_entry,
        }
    }

    pub fn say(&mut self, keys: &Keys, new: &NewChat) -> Result<ChatEntry, Refusal> {
        let mut own = self.table.corners_where(|seat| seat.opens_to(keys));
        let corner = own.find(|&corner| new.corner.is_none_or(|wanted| wanted == corner));
        drop(own);
        if corner.is_none() && (new.corner.is_some() || !self.table.is_host(keys)) {
            return Err(not_yours(
                keys,
                "only a game's players and its host can chat, each as themselves",
            ));
        }
        self.changes_state = false;
        Ok(self.add_entry(ChatKind::Said, corner, Some(text::chat(&new.text)?)))
    }

    pub(super) fn note(&mut self, kind: ChatKind, corner: u8) {
        self.add_entry(kind, Some(corner), None);
    }

    pub(super) fn add_entry(
        &mut self,
        kind: ChatKind,
        corner: Option<u8>,
        text: Option<String>,
    ) -> ChatEntry {
        self.last_entry += 1;
        let entry = ChatEntry {
            n: self.last_entry,
            at: clock::now(),
            kind,
            corner,
            text,
        };
        self.chat.push(entry.clone());
        entry
    }

    pub(super) fn seat(&mut self, corner: u8) -> Result<&mut Seat, Refusal> {
        let seat = self
            .table
            .seats
            .iter_mut()
            .find(|seat| seat.corner == corner);
        seat.ok_or_else(|| no_such_seat(corner))
    }

    /// The corners that `keys` play, of which there is at least one.
    pub(super) fn own_corners(&self, keys: &Keys) -> Result<Vec<u8>, Refusal> {
        let corners = self.table.holdings(keys).corners;
        match corners.is_empty() {
            true => Err(not_yours(keys, "your token holds no seat in this game")),
            false => Ok(corners),
        }
    }

    pub(super) fn check_started(&self) -> Result<(), Refusal> {
        match self.table.has_started() {
            true => Ok(()),
            false => Err(Refusal::new(
                ErrorCode::NotStarted,
                "play begins when no seat is open",
            )),
        }
    }

    pub(super) fn check_in_play(&self) -> Result<(), Refusal> {
        match self.table.is_over() {
            true => Err(game_over()),
            false => self.check_started(),
        }
    }
}

pub(super) fn game_over() -> Refusal {
    Refusal::new(ErrorCode::GameOver, "the game is over")
}

pub(super) fn no_such_seat(corner: u8) -> Refusal {
    Refusal::new(
        ErrorCode::NoSuchSeat,
        format!("corner {corner} is not in this game"),
    )
    .with("corner", corner)
}

pub(super) fn no_token() -> Refusal {
    Refusal::new(
        ErrorCode::NoToken,
        "this needs a token, sent as `Authorization: Bearer TOKEN`",
    )
}

pub(super) fn not_yours(keys: &Keys, message: &str) -> Refusal {
    if keys.is_empty() {
        no_token()
    } else {
        Refusal::new(ErrorCode::NotYourSeat, message)
    }
}
