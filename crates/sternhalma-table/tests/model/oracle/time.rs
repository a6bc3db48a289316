//! Clocks, worked out from the time for which the server has been up.

use std::collections::BTreeMap;
use std::time::Duration;

use sternhalma::Corner;
use sternhalma_table::{Absence, ChatKind, Command};

use super::facts::Facts;
use super::series::Step;
use crate::events::Event;
use crate::server::Room;
use crate::world::World;

fn seconds(count: u32) -> Duration {
    Duration::from_secs(count.into())
}

impl Facts {
    pub fn has_flag(&self) -> bool {
        self.options.clock.is_some() || self.options.move_days.is_some()
    }

    fn is_waiting(&self) -> bool {
        self.mover().is_some() && !self.is_paused && !self.is_halted
    }

    /// How long the present move has taken. Only `move_seconds` forgets what came before a restart.
    pub fn taken(&self, world: &World) -> Duration {
        self.spent
            + match (self.is_waiting(), self.has_flag()) {
                (false, _) => Duration::ZERO,
                (true, true) => world.time_up() - self.up_at_turn,
                (true, false) => world.now.since(self.turn_began.max(world.uptime.since)),
            }
    }

    fn clocks_run(&self) -> bool {
        let has_moved = |corner| self.game.turns().iter().any(|turn| turn.corner == corner);
        self.seats.iter().all(|seat| has_moved(seat.corner))
            || self.game.turns().len() >= self.seats.len()
    }

    /// What a seat had when the present move began.
    fn allowance(&self, corner: Corner) -> Option<Duration> {
        let days = self.options.move_days.map(|days| days * 86_400);
        match self.clocks.last() {
            Some(clocks) => Some(clocks[corner.index()]),
            None => days.or(self.options.move_seconds).map(seconds),
        }
    }

    fn is_charged(&self, corner: Corner) -> bool {
        self.game.position().turn() == corner && (self.options.clock.is_none() || self.clocks_run())
    }

    fn left(&self, corner: Corner, taken: Duration) -> Option<Duration> {
        let taken = if self.is_charged(corner) {
            taken
        } else {
            Duration::ZERO
        };
        Some(self.allowance(corner)?.saturating_sub(taken))
    }

    /// Whether a person is to move, and their time is over.
    pub fn is_late(&self, world: &World) -> bool {
        let person = self
            .mover()
            .filter(|it| it.computer.is_none() && self.is_waiting());
        person.is_some_and(|it| self.left(it.corner, self.taken(world)) == Some(Duration::ZERO))
    }

    pub fn has_empty_clock(&self, corner: Corner) -> bool {
        let is_empty = |it| self.left(it, self.spent) == Some(Duration::ZERO);
        self.options.clock.is_some()
            && !self.is_over()
            && self.players_corners(corner).into_iter().any(is_empty)
    }

    /// Whether the time alone rules a command out.
    pub fn is_untimely(&self, command: &Command, world: &World) -> bool {
        use Command::*;
        match command {
            Move { .. } => self.is_late(world) || self.is_paused && self.has_flag(),
            Resign { .. } | Offer { .. } | Answer { .. } | SeatComputer { .. } | Pause { .. } => {
                self.is_late(world) && self.has_flag()
            }
            _ => false,
        }
    }

    pub fn must_flag(&self) -> bool {
        self.options.move_days.is_some() || self.options.clock.is_some() && self.clocks_run()
    }

    /// For a game that has had this many moves, none of them timed.
    pub fn wind_clocks(&mut self, moves: usize) {
        let full = self.options.clock.map(|clock| [seconds(clock.seconds); 6]);
        self.clocks = full.map_or(Vec::new(), |full| vec![full; moves + 1]);
    }

    /// Follows a move or a take-back.
    pub(super) fn settle_clocks(&mut self, before: &Self, world: &World) {
        let Some(clock) = self.options.clock else {
            return;
        };
        let moves = self.game.turns().len();
        if let Some(mover) = before.mover().filter(|_| moves > before.game.turns().len()) {
            let mut clocks = *before.clocks.last().unwrap();
            let has_fallen = mover.absence == Some(Absence::Timeout)
                && before.left(mover.corner, before.spent) == Some(Duration::ZERO);
            let bonus = u32::from(before.clocks_run() && !has_fallen) * clock.increment;
            let left = before.left(mover.corner, before.taken(world)).unwrap();
            clocks[mover.corner.index()] = left + seconds(bonus);
            self.clocks.push(clocks);
        }
        self.clocks.truncate(moves + 1);
    }

    pub(super) fn check_clocks(&self, room: &Room, world: &World) {
        let shown = |seat: &super::facts::Seat| {
            let left = self
                .left(seat.corner, self.spent)
                .filter(|_| self.has_flag())?;
            Some((seat.corner, left.as_millis() as u32))
        };
        let clocks: Option<BTreeMap<_, _>> = self.seats.iter().map(shown).collect();
        assert_eq!(room.state.clocks, clocks);
        let timed = self.mover().filter(|seat| {
            let has_deadline = seat.computer.is_none() || self.options.clock.is_some();
            has_deadline && self.is_waiting() && self.is_charged(seat.corner)
        });
        let left = timed.and_then(|seat| self.left(seat.corner, self.taken(world)));
        assert_eq!(room.state.deadline.map(|it| it.since(world.now)), left);
    }
}

impl Step<'_> {
    pub fn flag(&mut self) {
        let (world, thought_for) = (self.world, self.request.thought_for);
        let facts = self.facts();
        assert_eq!(thought_for, facts.turn, "a flag fell for another turn");
        assert!(
            facts.has_flag() && facts.is_late(world),
            "a flag fell early"
        );
        let corner = facts.game.turn().unwrap();
        if facts.seats.len() == 2 * facts.partners(corner).len() {
            facts.game.time_out(corner).unwrap();
            facts.change_players();
            return self.events.note(Event::LostOnTime);
        }
        self.expect_notice(ChatKind::OutOfTime, corner);
        self.events.note(Event::LostSeatOnTime);
        self.put_computer(corner, None, Absence::Timeout);
    }
}
