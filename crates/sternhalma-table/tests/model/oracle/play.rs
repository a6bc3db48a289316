//! Moves, resignations and the clock.

use std::time::Duration;

use sternhalma::{Corner, Move, Route};
use sternhalma_table::{Absence, ChatKind};

use super::facts::{Facts, Seat, Terms};
use super::series::Step;
use crate::events::Event;

impl Step<'_> {
    pub fn play(&mut self, route: &Route, ply: u64) {
        let (keys, facts) = (self.keys(), self.facts());
        let mover = facts.mover().expect("play is on").clone();
        assert!(mover.is_played_by(keys), "a move for another's seat");
        assert_eq!(ply, facts.game.turns().len() as u64);
        let is_by_other_token =
            |seat: &Seat| seat.is_played_by(keys) && seat.holder != mover.holder;
        let has_several = facts.seats.iter().any(is_by_other_token);
        facts.game.play_route(route).unwrap();
        self.events.note(Event::PersonMoved);
        self.events.note_if(has_several, Event::SeveralTokensPlayed);
        self.overtake(mover.corner, route.to_move(), Event::OfferOvertaken);
    }

    pub fn play_by_computer(&mut self, chosen: Move) {
        let (world, thought_for) = (self.world, self.request.thought_for);
        let facts = self.facts();
        let mover = facts.mover().expect("play is on").clone();
        assert_eq!(thought_for, facts.turn, "a stale answer was played");
        assert!(!facts.is_paused, "a computer moved during a pause");
        let (ply, options, waited) = (facts.game.turns().len(), facts.options, facts.taken(world));
        let is_home = facts.game.position().is_home(mover.corner);
        facts.game.play(chosen).unwrap();
        if mover.holder.is_some() || mover.had_person {
            facts.computer_moves.insert(ply);
        }
        self.events.note_if(chosen == Move::Pass, Event::Passed);
        if is_home {
            self.events.note(Event::HomeCornerPassed);
        } else if mover.computer.is_some() {
            self.events.note(Event::ComputerMoved);
            (self.events).note_if(mover.holder.is_some(), Event::StandInMoved);
        } else if !(chosen == Move::Pass && options.auto_pass) {
            let allowed = Duration::from_secs(options.move_seconds.expect("a limit").into());
            assert!(waited >= allowed, "time ran out after {waited:?}");
            self.expect_notice(ChatKind::TimedOut, mover.corner);
            self.events.note(Event::TimedOut);
            self.overtake(mover.corner, chosen, Event::OfferOvertakenByTime);
        }
    }

    /// A person's turn ends an offer, unless it is of hints, or a draw that they have agreed to.
    fn overtake(&mut self, corner: Corner, chosen: Move, event: Event) {
        let Some(offer) = &mut self.facts().offer else {
            return;
        };
        let is_own_draw = offer.terms == Terms::Draw && offer.yes.contains(&corner);
        if chosen != Move::Pass && !is_own_draw && !matches!(offer.terms, Terms::Hints(_)) {
            offer.is_void = true;
            self.events.note(event);
        }
    }

    pub fn resign(&mut self, asked: Option<Corner>, for_team: bool) {
        let mut entries = self.change.entries.iter();
        let notice = entries.find(|entry| entry.kind == ChatKind::Resigned);
        let corner = notice.and_then(|it| it.corner).expect("a notice");
        let (keys, facts) = (self.keys(), self.facts());
        assert!(asked.is_none_or(|asked| asked == corner));
        assert!(
            facts.seat(corner).is_played_by(keys),
            "resigned for another"
        );
        assert!(facts.mover().is_some() && !facts.game.places().contains(&corner));
        let (own, partners) = (facts.players_corners(corner), facts.partners(corner));
        let is_unwilling = |seat: &Seat| {
            let has_said_so = own.contains(&seat.corner) || (for_team && seat.is_played_by(keys));
            matches!(
                seat.absence,
                Some(Absence::Left | Absence::Away | Absence::Timeout)
            ) || (seat.player().is_some() && !has_said_so)
        };
        let plays_on = partners.iter().any(|&it| is_unwilling(facts.seat(it)));
        if facts.seats.len() != 2 * partners.len() || plays_on {
            self.events.note_if(plays_on, Event::PartnerPlayedOn);
            self.events.note(Event::ResignedToComputer);
            return self.put_computer(corner, None, Absence::Resigned);
        }
        let waiting = facts.corners(|it| partners.contains(&it.corner) && it.absence.is_some());
        waiting.into_iter().for_each(|it| self.remove_computer(it));
        let facts = self.facts();
        facts.game.resign(corner).unwrap();
        facts.change_players();
        self.events.note(Event::ResignedGame);
        self.events.note_if(partners.len() > 1, Event::TeamResigned);
    }

    pub fn pause(&mut self, paused: bool) {
        let (is_host, keys, facts) = (self.is_host(), self.keys(), self.facts());
        let afar = facts.corners(|seat| seat.computer.is_none() && !seat.is_held_by(keys));
        assert!(is_host && afar.is_empty(), "others' game was paused");
        facts.is_paused = paused;
        self.events.note_if(paused, Event::Paused);
    }

    pub fn settle_turn(&mut self, game: usize, before: &Facts) {
        let (facts, table) = (&mut self.oracle.games[game], &self.rooms[game].table);
        facts.version = table.version();
        // A pause may end when the players change, and at no other time unasked.
        facts.is_paused &= table.is_paused()
            || !self.request.command.spans_series() && facts.seats == before.seats;
        let wait = |facts: &Facts| facts.mover().map(|seat| seat.computer);
        let is_new_turn = facts.game != before.game || wait(facts) != wait(before);
        facts.settle_clocks(before, self.world);
        facts.is_halted = table.halt().is_some();
        if is_new_turn || facts.is_paused != before.is_paused {
            let is_taken_up = before.is_over() && !facts.is_over() && facts.options.clock.is_none();
            let is_same_move = facts.game.turns() == before.game.turns() && !is_taken_up;
            facts.spent = before.taken(self.world) * u32::from(is_same_move);
            facts.turn += 1;
            (facts.turn_began, facts.up_at_turn) = (self.world.now, self.world.time_up());
        }
        let has_moved = facts.game.turns().len() > before.game.turns().len();
        let is_placed = has_moved && facts.game.places().len() > before.game.places().len();
        let is_teams = facts.start.teams().count() < facts.seats.len();
        self.events.note_if(is_placed && is_teams, Event::TeamWon);
        match facts.is_over() {
            true => self.events.note_if(has_moved, Event::GameFinished),
            false => self.events.note_if(is_placed, Event::PlaceTaken),
        }
    }
}
