//! Consent: an offer is carried out when all who play have said yes to it, and does what it said.

use std::collections::BTreeSet;

use sternhalma::{Corner, Game, Move, Termination};
use sternhalma_table::protocol::OfferState;
use sternhalma_table::{Absence, Change, ChatKind, Command, OfferKind};

use super::facts::{Facts, Offer, Terms};
use super::series::Step;
use crate::events::Event;

impl Terms {
    fn is_shown_by(self, shown: &OfferState, game: &Game) -> bool {
        (shown.kind, shown.ply)
            == match self {
                Self::Keep(ply) => (OfferKind::Takeback, Some(ply)),
                Self::Resume => (OfferKind::Takeback, Some(game.turns().len())),
                Self::Draw => (OfferKind::Draw, None),
                Self::Rematch => (OfferKind::Rematch, None),
                Self::Hints(corner) if shown.corner != Some(corner) => return false,
                Self::Hints(_) => (OfferKind::Hints, None),
                Self::PlayOn => (OfferKind::PlayOn, None),
            }
    }
}

fn takeback_terms(game: &Game, corners: &[Corner]) -> Terms {
    let reason = game.outcome().map(|outcome| outcome.reason);
    if matches!(reason, Some(Termination::Resigned | Termination::Agreed)) {
        return Terms::Resume;
    }
    let last = game.turns().iter().rposition(|turn| {
        turn.route.to_move() != Move::Pass && (corners.is_empty() || corners.contains(&turn.corner))
    });
    Terms::Keep(last.expect("a move to take back"))
}

impl Step<'_> {
    /// The corners that the sender speaks for.
    fn voices(&mut self, is_rematch: bool) -> Vec<Corner> {
        let (is_host, keys, facts) = (self.is_host(), self.keys(), self.facts());
        let own = facts.corners(|it| it.is_played_by(keys) || (is_rematch && it.is_held_by(keys)));
        let has_people = facts.seats.iter().any(|seat| seat.holder.is_some());
        let has_say = !own.is_empty() || (is_host && (is_rematch || !has_people));
        assert!(has_say, "someone with no seat had a say");
        own
    }

    pub fn offer(&mut self, kind: OfferKind, corner: Option<Corner>) {
        let is_newest = self.request.game + 1 == self.oracle.games.len();
        if kind == OfferKind::Takeback && self.undo_leaving() {
            return;
        }
        let own = self.voices(kind == OfferKind::Rematch);
        let facts = self.facts();
        assert!(facts.has_started() && (is_newest || kind == OfferKind::Rematch));
        let terms = match kind {
            OfferKind::Takeback => takeback_terms(&facts.game, &own),
            OfferKind::Draw => Terms::Draw,
            OfferKind::Rematch if is_newest => Terms::Rematch,
            OfferKind::Rematch => return,
            OfferKind::Hints => {
                let to_move = facts.game.turn().filter(|turn| own.contains(turn));
                let first = facts.unplaced().into_iter().find(|it| own.contains(it));
                let corner = corner.or(to_move).or(first).expect("a seat for the hints");
                assert!(facts.lacks_hints(corner), "hints for corner {corner}");
                Terms::Hints(facts.players_corners(corner)[0])
            }
            OfferKind::PlayOn => Terms::PlayOn,
        };
        let offer = facts.offer.get_or_insert(Offer {
            id: None,
            terms,
            yes: BTreeSet::new(),
            is_void: false,
        });
        assert_eq!(
            offer.terms, terms,
            "one offer was taken as a yes to another"
        );
        offer.yes.extend(own);
    }

    /// An undo by someone whose seat a computer plays may give it back to them, and do no more.
    fn undo_leaving(&mut self) -> bool {
        let (keys, table) = (self.keys(), &self.change.table);
        let returned = self.facts().corners(|seat| {
            let is_back = table.seat(seat.corner).unwrap().level().is_none();
            seat.computer.is_some() && seat.is_held_by(keys) && is_back
        });
        let Some(&corner) = returned.first() else {
            return false;
        };
        assert_eq!(returned, self.facts().players_corners(corner));
        assert!(!self.facts().has_empty_clock(corner));
        self.events.note(Event::ReturnedByUndo);
        self.remove_computer(corner);
        true
    }

    pub fn answer(&mut self, id: u32, accept: bool) {
        let offer = self.facts().offer.clone().filter(|it| it.id == Some(id));
        let mut offer = offer.expect("an answer counted for another offer");
        offer.yes.extend(self.voices(offer.terms == Terms::Rematch));
        offer.is_void = !accept;
        self.facts().offer = Some(offer);
        self.events.note_if(!accept, Event::OfferRefused);
    }

    pub fn settle_offer(&mut self, game: usize, change: &Change) {
        let (facts, shown) = (&mut self.oracle.games[game], &self.rooms[game].state.offer);
        let Some(mut offer) = facts.offer.take() else {
            return assert!(shown.is_none(), "an offer that nobody made");
        };
        let not_asked = match offer.terms {
            Terms::Hints(corner) => facts.players_corners(corner),
            Terms::PlayOn => facts.game.places().to_vec(),
            _ => Vec::new(),
        };
        let is_awaited = |corner| !offer.yes.contains(corner) && !not_asked.contains(corner);
        let people = facts.corners(|it| it.player().is_some());
        let waiting = Vec::from_iter(people.iter().filter(|&it| is_awaited(it)).copied());
        let has_notice =
            |kinds: &[ChatKind]| change.entries.iter().any(|it| kinds.contains(&it.kind));
        let is_yes = matches!(
            self.request.command,
            Command::Offer { .. } | Command::Answer { .. }
        );
        if let Some(shown) = shown {
            assert!(!offer.is_void, "{offer:?} still stands");
            assert!(offer.terms.is_shown_by(shown, &facts.game), "{offer:?}");
            assert!(shown.waiting == waiting && !waiting.is_empty(), "{offer:?}");
            if offer.id.is_none() {
                assert!(!facts.offer_ids.contains(&shown.id), "an id came again");
                facts.offer_ids.push(shown.id);
            }
            assert_eq!(*offer.id.get_or_insert(shown.id), shown.id);
            facts.offer = Some(offer);
        } else if has_notice(&[ChatKind::Lapsed, ChatKind::Declined, ChatKind::Withdrawn]) {
            assert!(offer.is_void || !is_yes, "a yes ended {offer:?}");
        } else {
            assert!(
                waiting.is_empty() && !offer.is_void,
                "{offer:?} was carried out or dropped in silence, without {waiting:?}"
            );
            self.carry_out(game, &offer);
        }
    }

    fn carry_out(&mut self, game: usize, offer: &Offer) {
        let facts = &mut self.oracle.games[game];
        let players = facts.seats.iter().filter_map(|seat| seat.player());
        let devices = BTreeSet::from_iter(players.map(|key| self.world.device_of(key)));
        (self.events).note_if(devices.len() >= 3, Event::AgreedByThreeDevices);
        let has_bypassed = facts.seats.iter().any(|seat| seat.is_taken_late);
        assert!(
            matches!(offer.terms, Terms::Rematch | Terms::PlayOn) || !has_bypassed,
            "a result was undone behind the back of someone who had played to the end"
        );
        match offer.terms {
            Terms::Keep(ply) => {
                assert!(
                    facts.played_on_at <= Some(ply),
                    "the winner lost their place"
                );
                let corner = facts.game.turns()[ply].corner;
                let has_charged = facts.clocks.get(ply) != facts.clocks.last();
                self.events.note_if(has_charged, Event::ClocksRestored);
                facts.game.truncate(ply);
                facts.computer_moves.split_off(&ply);
                self.expect_notice(ChatKind::TakenBack, corner);
                self.events.note(Event::TakenBack);
            }
            Terms::Resume => {
                facts.game.truncate(facts.game.turns().len());
                self.events.note(Event::Resumed);
            }
            Terms::Draw => {
                // A rematch may have begun without them.
                let is_one_away = facts
                    .seats
                    .iter()
                    .any(|seat| seat.absence == Some(Absence::Away));
                assert!(game > 0 || !is_one_away, "a stand-in agreed to a draw");
                facts.game.agree_draw().unwrap();
                self.events.note(Event::Drawn);
            }
            Terms::Rematch => self.rematch(game, offer),
            Terms::Hints(corner) => {
                facts.seat_mut(corner).hints = true;
                facts.share_change();
                self.expect_notice(ChatKind::HintsAllowed, corner);
                self.events.note(Event::HintsAllowed);
            }
            Terms::PlayOn => {
                facts.game.play_on().unwrap();
                facts.played_on_at = Some(facts.game.turns().len());
                (facts.seats.iter_mut()).for_each(|seat| seat.is_taken_late = false);
                self.events.note(Event::PlayedOn);
            }
        }
    }

    fn rematch(&mut self, game: usize, offer: &Offer) {
        let (old, room) = (&self.oracle.games[game], self.rooms.get(game + 1));
        assert!(old.is_over());
        let first = room.expect("a rematch").table.game().start().turn();
        assert!(old.options.tossed || first == old.game.start().turn());
        let mut new = Facts {
            game: Game::from_position(old.start.with_turn(first).unwrap()),
            played_on_at: None,
            offer_ids: Vec::new(),
            computer_moves: BTreeSet::new(),
            messages: 0,
            version: 1,
            turn_began: self.world.now,
            is_paused: false,
            is_halted: false,
            up_at_turn: self.world.time_up(),
            spent: Default::default(),
            ..old.clone()
        };
        new.wind_clocks(0);
        for seat in &mut new.seats {
            (seat.link, seat.wanted_by, seat.is_taken_late) = (None, None, false);
            seat.had_person = false;
            seat.computer = seat.computer.filter(|_| !offer.yes.contains(&seat.corner));
            let was_away = seat.absence == Some(Absence::Away);
            let cause = if was_away {
                Absence::Away
            } else {
                Absence::Left
            };
            seat.absence = seat.computer.and(seat.holder).and(Some(cause));
            (self.events).note_if(seat.absence.is_some(), Event::RematchWithoutLeaver);
        }
        (self.events).note_if(old.played_on_at.is_some(), Event::RematchAfterPlayingOn);
        self.oracle.games.push(new);
        self.events.note(Event::Rematch);
        self.events.note_if(game > 0, Event::ThirdGame);
    }
}
