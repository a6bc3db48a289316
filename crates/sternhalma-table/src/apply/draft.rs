//! A change while it is being made, and once it is ready to be stored.

use sternhalma::Corner;

use crate::chat::{ChatEntry, ChatKind};
use crate::command::Handover;
use crate::context::Context;
use crate::seat::Seat;
use crate::table::Table;
use crate::token::Keys;

/// The next table, and all else that a command brought about. A host stores all of it or none.
#[derive(Debug)]
pub struct Change {
    pub table: Table,
    /// The chat's new entries, and the numbers of the old ones that made room for them.
    pub entries: Vec<ChatEntry>,
    pub forgotten: Vec<u32>,
    /// The game that the players have just agreed to.
    pub rematch: Option<Table>,
    /// What the rest of the series must [`Follow`](crate::Command::Follow).
    pub handover: Option<Handover>,
    /// The seat that a join or a claim got.
    pub seat: Option<Corner>,
}

pub(super) struct Draft<'a> {
    /// The table as the command found it, which permissions are asked of.
    pub before: &'a Table,
    pub keys: &'a Keys,
    pub context: &'a Context,
    pub next: Change,
    /// False if the state that viewers see stays the same, and so keeps its version.
    pub is_visible: bool,
    /// The time that the present move has taken is not to be charged.
    pub is_time_waived: bool,
}

impl<'a> Draft<'a> {
    pub fn new(before: &'a Table, keys: &'a Keys, context: &'a Context) -> Self {
        let next = Change {
            table: before.clone(),
            entries: Vec::new(),
            forgotten: Vec::new(),
            rematch: None,
            handover: None,
            seat: None,
        };
        Self {
            before,
            keys,
            context,
            next,
            is_visible: true,
            is_time_waived: false,
        }
    }

    pub fn finish(mut self) -> Change {
        let now = self.context.now;
        let table = &mut self.next.table;
        // Only a host with every seat can end a pause, so it ends when another device has one.
        let players = |table: &Table| Vec::from_iter(table.seats.iter().map(Seat::person));
        let is_reseated = || {
            players(table) != players(self.before) || table.hosting.keys != self.before.hosting.keys
        };
        let is_hosts = table.turn.paused && table.options.venue.has_host();
        if is_hosts && is_reseated() && table.may_pause(&table.host_keys()).is_err() {
            table.turn.paused = false;
        }
        // Nothing would end an event's pause of a game that is over.
        table.turn.paused &= table.options.venue.has_host() || !table.is_over();
        table.version += u32::from(self.is_visible && table != self.before);
        table.updated = now;
        if table.is_host(self.keys)
            || table.is_host(&self.context.present)
            || table.hosting.keys != self.before.hosting.keys
            // Their leaving is not noted while they are alone.
            || !self.before.has_guests()
        {
            table.hosting.seen = now;
        }
        if let Some(rematch) = &mut self.next.rematch {
            rematch.hosting.seen = table.hosting.seen;
        }
        self.settle_time();
        self.next
    }

    pub fn host_arrives(mut self) -> Change {
        self.next.table.hosting.has_watched = true;
        self.next
    }

    /// Coming and going is not play, so it does not keep an old game from being deleted.
    pub fn host_leaves(mut self) -> Change {
        self.next.table.hosting.seen = self.context.now;
        self.next
    }

    pub fn seat(&self, corner: Corner) -> &Seat {
        let seat = self.next.table.seat(corner);
        seat.expect("a permission has found the seat")
    }

    /// Changes a seat, and any others that are the same player's.
    pub fn edit(&mut self, corner: Corner, change: impl Fn(&mut Seat)) {
        let seats = self.next.table.seats.iter_mut();
        seats
            .filter(|seat| self.before.is_one_player(corner, seat.corner))
            .for_each(change);
    }

    pub fn lift_resignation(&mut self, corner: Corner) {
        let resignations = &mut self.next.table.resignations;
        resignations.retain(|it| !self.before.is_one_player(corner, it.corner));
    }

    pub fn note(&mut self, kind: ChatKind, corner: Corner) {
        self.add_entry(kind, Some(corner), None);
    }

    pub fn add_entry(&mut self, kind: ChatKind, corner: Option<Corner>, text: Option<String>) {
        let name = corner.and_then(|corner| self.seat(corner).name.clone());
        let chat = &mut self.next.table.chat;
        let entry = ChatEntry {
            n: chat.next_number(),
            at: self.context.now,
            kind,
            corner,
            name,
            text,
        };
        self.next.forgotten.extend(chat.push(entry.clone()));
        self.next.entries.push(entry);
    }
}
