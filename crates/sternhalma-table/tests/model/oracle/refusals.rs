//! What must not be refused, since a table that refused everything would break no other promise.

use sternhalma_table::{Absence, Command, ErrorCode, OfferKind, Refusal};

use super::facts::{Facts, Offer, Seat, Terms};
use super::seats::HOST_ABSENCE;
use super::series::Oracle;
use crate::events::{Event, Events};
use crate::world::{Request, World};

impl Oracle {
    pub fn refused(
        &self,
        request: &Request,
        refusal: &Refusal,
        world: &World,
        events: &mut Events,
    ) {
        let facts = &self.games[request.game];
        assert!(!self.is_due(request, facts, world), "refused: {refusal}");

        let (keys, code) = (&request.keys, refusal.code());
        events.note(Event::Refusal);
        events.note_if(code == ErrorCode::SeatInUse, Event::SeatInUse);
        events.note_if(code == ErrorCode::OutOfTime, Event::TooLate);
        let is_old = self.old_keys.iter().any(|&key| keys.contains(key));
        events.note_if(is_old && code.status() == 403, Event::OldDeviceRefused);
        match request.command {
            Command::ComputerMove { .. } | Command::Flag { .. }
                if request.thought_for == facts.turn =>
            {
                events.note(Event::EarlyAnswer);
            }
            Command::ComputerMove { .. } | Command::Flag { .. } => events.note(Event::StaleAnswer),
            Command::Answer { .. } if code == ErrorCode::NoOffer => {
                events.note_if(facts.offer.is_some(), Event::OldOfferAnswered);
            }
            Command::Claim { .. } if code == ErrorCode::LinkExpired => {
                let is_spent = self.spent_links.iter().any(|&key| keys.contains(key));
                events.note_if(is_spent, Event::LinkUsedAgain);
                events.note_if(facts.link_among(keys).is_some(), Event::LinkTooOld);
            }
            _ => {}
        }
    }

    fn is_due(&self, request: &Request, facts: &Facts, world: &World) -> bool {
        let keys = &request.keys;
        let is_host = keys.contains(self.host);
        let holds = facts.seats.iter().any(|seat| seat.is_held_by(keys));
        let plays = facts.seats.iter().any(|seat| seat.is_played_by(keys));
        let at = |corner, test: &dyn Fn(&Seat) -> bool| facts.find(corner).is_some_and(test);
        let is_away = |seat: &Seat| seat.holder.is_none_or(|key| !self.is_connected(key, world));
        let is_by_days = |seat: &Seat| facts.options.move_days.is_some() && seat.holder.is_some();
        let has_time = |seat: &Seat| !facts.has_empty_clock(seat.corner);
        match request.command {
            _ if !facts.is_current(&request.command) => false,
            _ if facts.is_untimely(&request.command, world) => false,
            Command::Move { ply, .. } => {
                facts.mover().is_some_and(|seat| seat.is_played_by(keys))
                    && ply == facts.game.turns().len() as u64
            }
            Command::Answer { offer, .. } => {
                let would_play_on = facts
                    .unplaced()
                    .iter()
                    .any(|&it| facts.seat(it).is_played_by(keys));
                let has_say = |it: &Offer| plays && (it.terms != Terms::PlayOn || would_play_on);
                facts
                    .offer
                    .as_ref()
                    .is_some_and(|it| it.id == Some(offer) && has_say(it))
            }
            Command::Offer { kind, corner, .. } if request.game + 1 == self.games.len() => {
                let is_free = plays && facts.has_started() && facts.offer.is_none();
                let is_one_away = facts
                    .seats
                    .iter()
                    .any(|seat| seat.absence == Some(Absence::Away));
                match kind {
                    OfferKind::Takeback => holds && !plays && facts.seats.iter().all(has_time),
                    OfferKind::Draw => is_free && !is_one_away && facts.game.check_draw().is_ok(),
                    OfferKind::Rematch => is_free && facts.is_over(),
                    OfferKind::Hints => is_free && corner.is_some_and(|it| facts.lacks_hints(it)),
                    OfferKind::PlayOn => {
                        is_free
                            && facts.game.check_play_on().is_ok()
                            && !facts.unplaced().is_empty()
                    }
                }
            }
            Command::Resign {
                corner: Some(corner),
                ..
            } => {
                let is_in = facts.mover().is_some() && !facts.game.places().contains(&corner);
                is_in && facts.seats.len() > 1 && at(corner, &|seat| seat.is_played_by(keys))
            }
            Command::Say { corner: None, .. } => is_host || holds,
            Command::Join { corner: None, .. } => !facts.has_started(),
            Command::SeatComputer { corner, .. } => at(corner, &|seat| {
                let is_deputy = holds
                    && !world.is_at(self.host, request.game)
                    && world.now.since(facts.host_seen.1.max(world.uptime.since)) >= HOST_ABSENCE;
                let may_replace = (is_host || is_deputy)
                    && is_away(seat)
                    && (facts.is_over() || !is_by_days(seat));
                seat.computer.is_none() && (seat.is_held_by(keys) || may_replace)
            }),
            Command::Reclaim { corner } => at(corner, &|seat| {
                let has_lost = seat.lost_by.iter().any(|&key| keys.contains(key));
                match seat.is_held_by(keys) {
                    true => has_time(seat),
                    false => has_lost && (is_away(seat) || seat.wanted_by.is_none()),
                }
            }),
            Command::AnswerReclaim { corner, .. } => {
                at(corner, &|it| it.is_held_by(keys) && it.wanted_by.is_some())
            }
            Command::IssueLink { corner, host, .. } => at(corner, &|seat| {
                let may_link =
                    seat.is_held_by(keys) || (is_host && is_away(seat) && !is_by_days(seat));
                may_link && (is_host || host != Some(true))
            }),
            Command::WithdrawLink { corner } | Command::Rename { corner, .. } => {
                at(corner, &|seat| is_host || seat.is_held_by(keys))
            }
            Command::Claim { .. } => facts.link_among(keys).is_some_and(|(corner, link)| {
                !link.is_too_old(world.now) && (link.is_holders || at(corner, &is_away))
            }),
            _ => false,
        }
    }
}
