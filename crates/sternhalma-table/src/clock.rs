//! The time that a seat has for its move: by a clock, by days, or by seconds.

use std::time::Duration;

use sternhalma::Corner;

use crate::limits;
use crate::seat::Absence;
use crate::table::{Options, Table};
use crate::time::{Clock, Timestamp, Uptime};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub(crate) fn whole_millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

impl Clock {
    pub(crate) fn time(self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }

    pub(crate) fn bonus(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }
}

impl Options {
    /// Whether running out of time loses the game or the seat, and not just one move.
    pub(crate) fn has_flag(self) -> bool {
        self.clock.is_some() || self.move_days.is_some()
    }

    pub(crate) fn is_timed(self) -> bool {
        self.has_flag() || self.move_seconds.is_some()
    }

    fn time_for_each_move(self) -> Option<Duration> {
        let seconds = self.move_seconds.map(|it| Duration::from_secs(it.into()));
        seconds.or(self.move_days.map(|days| DAY * days))
    }
}

impl Table {
    /// When the seat to move runs out of time. A computer has a deadline only on a clock, and
    /// nothing happens to it then.
    pub fn deadline(&self, uptime: Uptime) -> Option<Timestamp> {
        let seat = self.seat_in_turn()?;
        let left = match self.options.clock {
            None if seat.computer.is_some() => return None,
            None => self
                .options
                .time_for_each_move()?
                .saturating_sub(self.spent()),
            Some(_) if self.has_everyone_moved() => self.time_left(seat.corner)?,
            Some(_) if self.would_abort() && seat.computer.is_none() => {
                limits::FIRST_MOVE.saturating_sub(self.spent())
            }
            Some(_) => return None,
        };
        Some(self.running_since(uptime) + left)
    }

    /// What a seat has on its clock, or of its days, not counting the wait that is now under way.
    pub(crate) fn time_left(&self, corner: Corner) -> Option<Duration> {
        let whole = match self.options.clock {
            Some(clock) => {
                let mut turns = self.game.turns().iter().zip(&self.readings);
                let last = turns.rfind(|(turn, _)| turn.corner == corner);
                last.map_or(clock.time(), |(_, &left)| {
                    Duration::from_millis(left.into())
                })
            }
            None => DAY * self.options.move_days?,
        };
        let is_charged = self.game.position().turn() == corner
            && (self.options.clock.is_none() || self.has_everyone_moved());
        Some(whole.saturating_sub(if is_charged {
            self.spent()
        } else {
            Duration::ZERO
        }))
    }

    /// What the mover's clock would show after a move that has taken this long, if there is a clock.
    pub(crate) fn reading_after(&self, running: Duration) -> Option<u32> {
        let (clock, seat) = (self.options.clock?, self.seat_to_move()?);
        let left = self.time_left(seat.corner)?;
        let has_fallen = left.is_zero() && seat.absence() == Some(Absence::Timeout);
        Some(whole_millis(
            match self.has_everyone_moved() && !has_fallen {
                true => left.saturating_sub(running) + clock.bonus(),
                false => left,
            },
        ))
    }

    /// Whether a seat's clock has nothing on it, so that no person can play there.
    pub(crate) fn is_out_of_time(&self, corner: Corner) -> bool {
        self.options.clock.is_some()
            && !self.is_over()
            && (self.seats_with(corner)).any(|it| self.time_left(it) == Some(Duration::ZERO))
    }

    /// Whether running out of time now would call the game off.
    pub(crate) fn would_abort(&self) -> bool {
        self.options.venue.is_among_strangers()
            && !self.has_everyone_moved()
            && self.game.check_draw().is_ok()
    }

    fn has_everyone_moved(&self) -> bool {
        self.ply() >= self.seats.len()
    }

    fn spent(&self) -> Duration {
        Duration::from_millis(self.turn.spent_ms.into())
    }

    /// How long the present wait has lasted, while the game could be played.
    pub(crate) fn running_for(&self, now: Timestamp, uptime: Uptime) -> Duration {
        let waiting = self.seat_in_turn();
        waiting.map_or(Duration::ZERO, |_| now.since(self.running_since(uptime)))
    }

    /// When the present wait began, put later by the time for which the host has been down since.
    /// If that is not known, the wait begins afresh after an outage, as `move_seconds` always does.
    fn running_since(&self, uptime: Uptime) -> Timestamp {
        let afresh = self.turn.began.max(uptime.since);
        let lost = uptime.downtime_ms.filter(|_| self.options.has_flag());
        match lost.and_then(|all| all.checked_sub(self.turn.downtime_ms)) {
            Some(lost) => afresh.min(self.turn.began + Duration::from_millis(lost)),
            None => afresh,
        }
    }
}
