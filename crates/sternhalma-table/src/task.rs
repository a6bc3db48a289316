//! What a host must do unasked. It follows from the stored table, so a crash loses none of it.

use std::time::Duration;

use sternhalma::{Corner, Level};
use sternhalma_engine::{Limits, share_of_clock};

use crate::seat::Seat;
use crate::table::Table;
use crate::time::{Timestamp, Uptime};
use crate::token::Keys;

/// A computer whose clock is empty may still think for this long.
const LEAST_THOUGHT: Duration = Duration::from_millis(50);

/// A move to find and to send back as [`Command::ComputerMove`](crate::Command::ComputerMove), or a
/// time at which to send [`Command::Flag`](crate::Command::Flag). A change that leaves the task
/// equal, such as an offer, need not restart it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub turn: u32,
    pub work: Work,
    /// When to begin. For a person's seat, it is when their time runs out.
    pub start: Timestamp,
    /// The move should not come before this, so that people can follow the game.
    pub finish: Timestamp,
    /// The share of its clock that a computer may spend.
    pub budget: Option<Duration>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    Search(Level),
    Pass,
    Flag,
}

impl Task {
    pub fn limits(&self, level: Level) -> Limits {
        let within = |time: Duration| Limits::within(level, time.max(LEAST_THOUGHT));
        self.budget.map_or(Limits::new(level), within)
    }
}

impl Table {
    pub fn next_task(&self, uptime: Uptime) -> Option<Task> {
        let seat = self.seat_in_turn()?;
        let began = self.turn.began.max(uptime.since);
        let budget = self.budget(seat.corner);
        let pace = Duration::from_millis(self.options.pace_ms.into());
        // An empty clock has nothing left to save.
        let paced = began + pace.min(budget.filter(|it| !it.is_zero()).unwrap_or(pace));
        let (work, start, finish) = match seat.level() {
            _ if self.is_home(seat) => (Work::Pass, began, began),
            _ if self.passes_by_itself() => (Work::Pass, began, paced),
            Some(level) => (Work::Search(level), began, paced),
            None => {
                let deadline = self.deadline(uptime)?;
                match self.options.has_flag() {
                    true => (Work::Flag, deadline, deadline),
                    false => (Work::Search(Seat::STAND_IN_LEVEL), deadline, deadline),
                }
            }
        };
        Some(Task {
            turn: self.turn.serial,
            work,
            start,
            finish,
            budget,
        })
    }

    fn budget(&self, corner: Corner) -> Option<Duration> {
        let (increment, left) = (self.options.clock?.bonus(), self.time_left(corner)?);
        Some(share_of_clock(self.game.position(), left, increment, None))
    }

    /// Whether a host program should send [`HostArrives`](crate::Command::HostArrives) when these keys connect.
    pub fn must_note_arrival(&self, keys: &Keys) -> bool {
        self.options.is_timed() && !self.hosting.has_watched && self.is_host(keys)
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
    fn passes_by_itself(&self) -> bool {
        let is_automatic = |seat: &Seat| seat.computer.is_some() || self.options.auto_pass;
        self.seat_to_move().is_some_and(is_automatic) && self.game.legal_moves().must_pass()
    }
}
