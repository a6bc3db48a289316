//! What a host must do unasked. It follows from the stored table, so a crash loses none of it.

use std::time::Duration;

use sternhalma::Level;

use crate::seat::Seat;
use crate::table::Table;
use crate::time::Timestamp;
use crate::token::Keys;

/// A move to find and to send back as [`Command::ComputerMove`](crate::Command::ComputerMove).
/// A change that leaves the task equal, such as an offer, need not restart it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub turn: u32,
    pub work: Work,
    /// When to begin. For a person's seat, it is when their time runs out.
    pub start: Timestamp,
    /// The move should not come before this, so that people can follow the game.
    pub finish: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Search(Level),
    Pass,
}

impl Table {
    /// `up_since` is as in [`Context`](crate::Context).
    pub fn next_task(&self, up_since: Timestamp) -> Option<Task> {
        let seat = self.seat_in_turn()?;
        let began = self.turn.began.max(up_since);
        let paced = began + Duration::from_millis(self.options.pace_ms.into());
        let (work, start, finish) = match seat.level() {
            _ if self.is_home(seat) => (Work::Pass, began, began),
            _ if self.passes_by_itself() => (Work::Pass, began, paced),
            Some(level) => (Work::Search(level), began, paced),
            None => {
                let deadline = self.deadline(up_since)?;
                (Work::Search(Seat::STAND_IN_LEVEL), deadline, deadline)
            }
        };
        Some(Task {
            turn: self.turn.serial,
            work,
            start,
            finish,
        })
    }

    /// When a computer will move for the person to move.
    pub fn deadline(&self, up_since: Timestamp) -> Option<Timestamp> {
        let seconds = self.options.move_seconds?;
        let is_timed = self.seat_in_turn()?.computer.is_none();
        let spent = Duration::from_millis(self.turn.spent_ms.into());
        let left = Duration::from_secs(seconds.into()).saturating_sub(spent);
        is_timed.then(|| self.turn.began.max(up_since) + left)
    }

    /// Whether a host program should send [`HostArrives`](crate::Command::HostArrives) when these keys connect.
    pub fn must_note_arrival(&self, keys: &Keys) -> bool {
        self.options.move_seconds.is_some() && !self.hosting.has_watched && self.is_host(keys)
    }

    /// Whether this is a game round one screen, and that screen no longer shows it.
    pub(crate) fn is_deserted(&self, present: &Keys) -> bool {
        self.hosting.has_watched
            && !self.is_host(present)
            && self.may_pause(&self.host_keys()).is_ok()
    }

    /// A team's corner that has all its pegs in passes in every round, and holds nobody up.
    fn is_home(&self, seat: &Seat) -> bool {
        self.game.position().is_home(seat.corner)
    }

    /// Whether the next move is a forced pass that nobody need be asked for.
    pub(crate) fn passes_by_itself(&self) -> bool {
        let is_automatic = |seat: &Seat| seat.computer.is_some() || self.options.auto_pass;
        self.seat_to_move().is_some_and(is_automatic) && self.game.legal_moves().must_pass()
    }

    fn seat_in_turn(&self) -> Option<&Seat> {
        self.seat_to_move()
            .filter(|_| !self.turn.paused && self.halt().is_none())
    }
}
