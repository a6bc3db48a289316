//! What the oracle knows of a whole series, and of the command in hand.

use std::collections::BTreeSet;

use sternhalma::{Corner, Game, Player};
use sternhalma_table::{Change, ChatKind, Key, Keys, SeatSetup, Setup, Timestamp};

use super::facts::{Facts, Seat};
use crate::events::Events;
use crate::server::Room;
use crate::world::{Request, World};

pub struct Oracle {
    pub games: Vec<Facts>,
    pub host: Key,
    /// Every seat that a host's device has held.
    pub(super) hosts_corners: BTreeSet<Corner>,
    pub(super) began_on_one_screen: bool,
    pub(super) spent_links: Vec<Key>,
    /// The tokens that have given a seat up.
    pub(super) old_keys: Vec<Key>,
}

pub(super) struct Step<'a> {
    pub oracle: &'a mut Oracle,
    pub request: &'a Request,
    pub change: &'a Change,
    pub rooms: &'a [Room],
    pub world: &'a World,
    pub events: &'a mut Events,
}

impl Oracle {
    pub fn new(setup: &Setup, game: &Game, host: Key, now: Timestamp) -> Self {
        let seat = |(corner, seat): (Corner, &SeatSetup)| Seat {
            corner,
            name: seat.name.clone(),
            head_start: seat.head_start,
            hints: seat.hints,
            holder: (seat.player == Some(Player::Human)).then_some(host),
            computer: seat.player.and_then(Player::level),
            absence: None,
            is_taken_late: false,
            had_person: game.turns().iter().any(|turn| turn.corner == corner),
            lost_by: Vec::new(),
            wanted_by: None,
            link: None,
        };
        let mut facts = Facts {
            game: game.clone(),
            start: setup.start,
            played_on_at: None,
            changed: None,
            options: setup.options,
            seats: setup.start.corners().zip(&setup.seats).map(seat).collect(),
            offer: None,
            offer_ids: Vec::new(),
            computer_moves: BTreeSet::new(),
            messages: 0,
            version: 1,
            turn: 0,
            turn_began: now,
            is_paused: false,
            is_halted: false,
            up_at_turn: now.since(Timestamp::default()),
            clocks: Vec::new(),
            spent: Default::default(),
            host_seen: (now, now),
        };
        facts.wind_clocks(game.turns().len());
        let own = facts.corners(|seat| seat.holder.is_some());
        let began_on_one_screen = own
            .first()
            .is_some_and(|&it| own != facts.players_corners(it));
        Self {
            games: vec![facts],
            host,
            began_on_one_screen,
            hosts_corners: own.into_iter().collect(),
            spent_links: Vec::new(),
            old_keys: Vec::new(),
        }
    }

    /// `is_noted` is false if the disk failed just then.
    pub fn host_leaves(&mut self, game: usize, now: Timestamp, is_noted: bool) {
        let seen = &mut self.games[game].host_seen;
        *seen = (if is_noted { now } else { seen.0 }, now);
    }

    /// Whether `key` is connected to any game of the series in which it has a part.
    pub(super) fn is_connected(&self, key: Key, world: &World) -> bool {
        self.games.iter().enumerate().any(|(game, facts)| {
            let has_seat = facts.seats.iter().any(|seat| seat.holder == Some(key));
            (has_seat || key == self.host) && world.is_at(key, game)
        })
    }
}

impl<'a> Step<'a> {
    pub fn facts(&mut self) -> &mut Facts {
        &mut self.oracle.games[self.request.game]
    }

    pub fn keys(&self) -> &'a Keys {
        &self.request.keys
    }

    pub fn is_host(&self) -> bool {
        self.keys().contains(self.oracle.host)
    }

    pub fn see_host(&mut self) {
        let (host, now) = (self.oracle.host, self.world.now);
        if self.is_host() || self.world.is_at(host, self.request.game) {
            self.facts().host_seen = (now, now);
        }
        if self.request.command.spans_series() {
            (self.oracle.games.iter_mut()).for_each(|facts| facts.host_seen.1 = now);
        }
    }

    /// The table has told everyone, and has named the right seat.
    pub fn expect_notice(&self, kind: ChatKind, corner: Corner) {
        let entries = &self.change.entries;
        let mut told = entries.iter().map(|entry| (entry.kind, entry.corner));
        let is_told = told.any(|notice| notice == (kind, Some(corner)));
        assert!(is_told, "no {kind:?} for corner {corner} in {entries:?}");
    }
}
