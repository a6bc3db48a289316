//! A seat passing from one device to another.

use std::time::Duration;

use sternhalma::Corner;
use sternhalma_table::{ChatKind, Command, Key, Keys, Timestamp, limits};

use super::facts::{Facts, Link};
use super::series::Step;
use crate::events::Event;
use crate::server::context;

impl Link {
    pub fn is_too_old(self, now: Timestamp) -> bool {
        now.since(self.made) >= Duration::from_secs(24 * 60 * 60)
    }
}

impl Facts {
    pub(super) fn link_among(&self, keys: &Keys) -> Option<(Corner, Link)> {
        let mut links = (self.seats.iter()).filter_map(|seat| Some((seat.corner, seat.link?)));
        links.find(|(_, link)| keys.contains(link.key))
    }
}

impl Step<'_> {
    fn is_holder_connected(&mut self, corner: Corner) -> bool {
        let holder = self.facts().seat(corner).holder;
        holder.is_some_and(|key| self.oracle.is_connected(key, self.world))
    }

    pub fn issue_link(&mut self, corner: Corner, key: Key, wish: Option<bool>) {
        self.check_manages(corner);
        let keys = self.keys();
        let own = self.facts().corners(|seat| seat.is_held_by(keys));
        let is_holders = own.contains(&corner);
        let is_free = is_holders || !self.is_holder_connected(corner);
        assert!(is_free, "a link for a connected person's seat");
        let facts = self.facts();
        let is_by_days = facts.options.move_days.is_some() && facts.seat(corner).holder.is_some();
        assert!(is_holders || !is_by_days, "a link in a game by days");
        assert!(self.is_host() || wish != Some(true));
        let theirs = self.facts().players_corners(corner);
        let makes_host = wish.unwrap_or_else(|| {
            if !self.is_host() || own != theirs || self.oracle.began_on_one_screen {
                return false;
            }
            // Whether a host who gained a second seat and lost it again still has "only ever held
            // that seat" is the table's to say.
            self.oracle.hosts_corners.len() == theirs.len() || self.would_make_host(key)
        });
        self.facts().seat_mut(corner).link = Some(Link {
            key,
            made: self.world.now,
            is_holders,
            makes_host,
        });
    }

    fn would_make_host(&self, link: Key) -> bool {
        let (key, context) = (Key::of("trial"), context(self.world, Keys::default(), 0));
        let claimed = (self.change.table).apply(&link.into(), Command::Claim { key }, &context);
        claimed.unwrap().table.is_host(&key.into())
    }

    pub fn withdraw_link(&mut self, corner: Corner) {
        self.check_manages(corner);
        self.facts().seat_mut(corner).link = None;
    }

    pub fn claim(&mut self, key: Key) {
        let (keys, now) = (self.keys(), self.world.now);
        let got = self.change.seat.expect("a claim names its seat");
        if self.change.handover.is_none() {
            return assert_eq!(self.facts().seat(got).holder, Some(key), "not a repeat");
        }
        let link = self.facts().link_among(keys);
        let (corner, link) = link.expect("a spent or withdrawn link worked");
        assert!(got == corner && !link.is_too_old(now), "an old link worked");
        let is_willing = link.is_holders || self.facts().seat(corner).is_held_by(keys);
        self.oracle.spent_links.push(link.key);
        self.events.note(Event::LinkClaimed);
        let is_held = self.facts().seat(corner).holder.is_some();
        (self.events).note_if(is_held && !is_willing, Event::ReplacedByLink);
        self.hand_over(corner, key, is_willing);
        if link.makes_host {
            self.events.note(Event::HostMoved);
            self.oracle.host = key;
            for seat in self.oracle.games.iter_mut().flat_map(|it| &mut it.seats) {
                seat.link = seat.link.filter(|link| link.is_holders && !link.makes_host);
            }
        }
    }

    pub fn reclaim(&mut self, corner: Corner) {
        let (keys, seat) = (self.keys(), self.facts().seat(corner).clone());
        if seat.is_held_by(keys) {
            assert!(seat.computer.is_none() || !self.facts().has_empty_clock(corner));
            (self.events).note_if(seat.computer.is_some(), Event::Returned);
            return self.remove_computer(corner);
        }
        let key = seat.lost_by.into_iter().rfind(|&key| keys.contains(key));
        let key = key.expect("a seat was claimed by someone who never lost it");
        if self.is_holder_connected(corner) {
            self.events.note(Event::AskedForSeat);
            self.facts().seat_mut(corner).wanted_by = Some(key);
        } else {
            self.events.note(Event::TakenBackFromAbsent);
            self.hand_over(corner, key, false);
        }
    }

    pub fn answer_reclaim(&mut self, corner: Corner, accept: bool) {
        let (keys, seat) = (self.keys(), self.facts().seat_mut(corner));
        assert!(seat.is_held_by(keys), "another's seat was given away");
        let key = seat.wanted_by.take().expect("someone has asked");
        if accept {
            self.events.note(Event::GivenBack);
            self.hand_over(corner, key, true);
        }
    }

    fn hand_over(&mut self, corner: Corner, to: Key, is_willing: bool) {
        let is_free = is_willing || !self.is_holder_connected(corner);
        assert!(is_free, "a connected person lost a seat unasked");
        self.expect_notice(ChatKind::SeatMoved, corner);
        let here = self.facts();
        let from = here.seat(corner).holder;
        if from.is_none() && !here.seat(corner).had_person {
            let theirs = here.players_corners(corner);
            let turns = here.game.turns().iter().enumerate();
            let computers = turns.filter(|(_, turn)| theirs.contains(&turn.corner));
            here.computer_moves.extend(computers.map(|(ply, _)| ply));
        }
        self.oracle.old_keys.extend(from.filter(|_| is_willing));
        for (game, facts) in self.oracle.games.iter_mut().enumerate() {
            let is_here = game == self.request.game;
            if is_here || (from.is_some() && facts.seat(corner).holder == from) {
                let seat = facts.seat_mut(corner);
                (seat.holder, seat.link, seat.wanted_by) = (Some(to), None, None);
                seat.lost_by.extend(from.filter(|_| !is_willing));
                seat.lost_by.retain(|&key| key != to);
                if seat.lost_by.len() > limits::FORMER_HOLDERS {
                    seat.lost_by.remove(0);
                }
                facts.forget_yes(corner);
                self.events.note_if(!is_here, Event::SeatMovedInSeries);
            }
        }
        self.remove_computer(corner);
    }
}
