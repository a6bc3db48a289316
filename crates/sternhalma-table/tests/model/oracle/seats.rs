//! Taking a seat, speaking from it, and leaving it to a computer.

use std::time::Duration;

use sternhalma::{Corner, Level};
use sternhalma_table::{Absence, ChatKind, Key, Name};

use super::series::Step;
use crate::events::Event;

pub(super) const HOST_ABSENCE: Duration = Duration::from_secs(10 * 60);

impl Step<'_> {
    pub fn join(&mut self, key: Key, asked: Option<Corner>, name: Option<Name>) {
        let corner = self.change.seat.expect("a join names its seat");
        let seat = self.facts().seat_mut(corner);
        if seat.holder == Some(key) {
            return;
        }
        assert!(seat.is_open() && asked.is_none_or(|asked| asked == corner));
        (seat.holder, seat.link) = (Some(key), None);
        seat.name = name.or(seat.name.take());
        self.expect_notice(ChatKind::Joined, corner);
        self.events.note(Event::Joined);
    }

    pub fn say(&mut self, asked: Option<Corner>) {
        let (entry, keys) = (&self.change.entries[0], self.keys());
        assert!(entry.is_private() && (asked.is_none() || asked == entry.corner));
        self.facts().messages += 1;
        match entry.corner {
            Some(corner) => {
                let seat = self.facts().seat(corner);
                assert!(seat.is_held_by(keys), "words put in another's mouth");
                assert_eq!(entry.name, seat.name);
            }
            None => assert!(self.is_host(), "a watcher spoke"),
        }
    }

    pub fn check_manages(&mut self, corner: Corner) {
        let (is_host, keys) = (self.is_host(), self.keys());
        let is_own = self.facts().seat(corner).is_held_by(keys);
        assert!(is_host || is_own, "neither the host nor the seat's player");
    }

    pub fn rename(&mut self, corner: Corner, name: Option<Name>) {
        self.check_manages(corner);
        if std::mem::replace(&mut self.facts().seat_mut(corner).name, name.clone()) != name {
            self.expect_notice(ChatKind::Renamed, corner);
        }
    }

    pub fn seat_computer(&mut self, corner: Corner, level: Option<Level>) {
        let (keys, world, game) = (self.keys(), self.world, self.request.game);
        let seat = self.facts().seat(corner).clone();
        let is_own = seat.is_held_by(keys);
        if seat.computer.is_some() {
            self.check_manages(corner);
            assert!(!self.facts().is_over(), "a result's level was changed");
            self.facts().seat_mut(corner).computer = level.or(Level::new(3).ok());
            return;
        }
        let is_there = seat.holder.is_some_and(|key| world.is_at(key, game));
        assert!(
            is_own || !is_there,
            "a connected person lost a seat unasked"
        );
        if !is_own && !self.is_host() {
            let facts = self.facts();
            assert!(facts.seats.iter().any(|seat| seat.is_held_by(keys)));
            let away = world.now.since(facts.host_seen.0.max(world.uptime.since));
            assert!(away >= HOST_ABSENCE, "the host was there {away:?} ago");
            self.events.note(Event::ReplacedByDeputy);
        }
        self.expect_notice(ChatKind::ComputerTookSeat, corner);
        let (absence, event) = match is_own {
            true => (Absence::Left, Event::LeftToComputer),
            false => (Absence::Away, Event::ReplacedByComputer),
        };
        self.events.note_if(seat.holder.is_some(), event);
        self.put_computer(corner, level, absence);
    }

    pub fn put_computer(&mut self, corner: Corner, level: Option<Level>, absence: Absence) {
        let facts = self.facts();
        let is_over = facts.is_over();
        let seat = facts.seat_mut(corner);
        seat.computer = level.or(Level::new(3).ok());
        seat.absence = seat.holder.and(Some(absence));
        seat.is_taken_late = is_over && seat.absence == Some(Absence::Away);
        facts.forget_yes(corner);
        let had_offer = facts.change_players();
        self.events.note_if(had_offer, Event::OfferLostItsPlayer);
    }

    pub fn remove_computer(&mut self, corner: Corner) {
        let facts = self.facts();
        let seat = facts.seat_mut(corner);
        (seat.absence, seat.is_taken_late) = (None, false);
        if seat.computer.take().is_some() {
            facts.change_players();
        }
    }
}
