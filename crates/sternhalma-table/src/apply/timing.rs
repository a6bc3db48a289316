//! Charging for time, running out of it, and stopping it.

use super::draft::Draft;
use crate::chat::ChatKind;
use crate::clock::whole_millis;
use crate::command::Verdict;
use crate::refusal::{ErrorCode, Refusal};
use crate::seat::{Absence, Seat};
use crate::table::Table;
use crate::task::{Task, Work};

impl Draft<'_> {
    /// Ends the wait for a move if the command has changed what is awaited. An offer or a new name
    /// restarts neither a clock nor a search, and a change of player gives no time back.
    pub fn settle_time(&mut self) {
        let (before, table) = (self.before, &mut self.next.table);
        let (now, uptime) = (self.context.now, self.context.uptime);
        let awaited = |table: &Table| {
            let player = table.seat_to_move().map(Seat::level);
            (table.ply(), table.turn.paused, player)
        };
        if awaited(table) == awaited(before) {
            return;
        }
        let running = before.running_for(now, uptime);
        table.readings.truncate(table.ply());
        if table.ply() > before.ply() {
            table.readings.extend(before.reading_after(running));
        }
        // A game that is taken up again gives a whole move's time, but adds nothing to a clock.
        let is_afresh = table.ply() != before.ply()
            || self.is_time_waived
            || before.is_over() && !table.is_over() && table.options.clock.is_none();
        let turn = &mut table.turn;
        turn.spent_ms = match is_afresh {
            true => 0,
            false => turn.spent_ms.saturating_add(whole_millis(running)),
        };
        turn.serial = turn.serial.wrapping_add(1);
        (turn.began, turn.downtime_ms) = (now, uptime.downtime_ms.unwrap_or(0));
    }

    /// The table's task, if it is for that turn, is of that sort, and its time has come.
    pub fn due_task(&self, turn: u32, is_flag: bool) -> Result<Task, Refusal> {
        let is_due = |task: &Task| {
            task.turn == turn
                && task.start <= self.context.now
                && (task.work == Work::Flag) == is_flag
        };
        let task = self.before.next_task(self.context.uptime).filter(is_due);
        task.ok_or_else(|| Refusal::new(ErrorCode::StaleVersion, "the game has moved on"))
    }

    /// If time has run out with nobody at the game's one screen, this pauses it and returns true.
    /// Whoever comes back has the time for that move again.
    pub fn pause_if_deserted(&mut self) -> bool {
        self.is_time_waived = self.before.is_deserted(&self.context.present);
        self.next.table.turn.paused |= self.is_time_waived;
        self.is_time_waived
    }

    pub fn flag(&mut self, turn: u32) -> Result<(), Refusal> {
        self.due_task(turn, true)?;
        let corner = self.before.game.position().turn();
        if self.pause_if_deserted() {
            return Ok(());
        }
        let game = &mut self.next.table.game;
        let ended = match self.before.would_abort() {
            true => game.abort(),
            false => game.time_out(corner),
        };
        // Only a game of two sides can be lost.
        if ended.is_err() {
            self.note(ChatKind::OutOfTime, corner);
            self.put_computer(corner, Seat::STAND_IN_LEVEL, Absence::Timeout);
        }
        self.lapse();
        Ok(())
    }

    pub fn pause(&mut self, paused: bool) -> Result<(), Refusal> {
        self.before.may_pause(self.keys)?;
        self.next.table.turn.paused = paused;
        Ok(())
    }

    pub fn hold(&mut self, paused: bool) -> Result<(), Refusal> {
        self.next.table.turn.paused = paused;
        Ok(())
    }

    pub fn decide(&mut self, verdict: Verdict) -> Result<(), Refusal> {
        self.before.check_in_play()?;
        let leader = match verdict {
            Verdict::Winner(corner) => Some(self.before.seat(corner)?.corner),
            Verdict::Draw => None,
            Verdict::Distance => self.before.leader(),
        };
        let decided = self.next.table.game.adjudicate(leader);
        decided.map_err(|error| Refusal::new(ErrorCode::CannotDecide, error))?;
        self.lapse();
        Ok(())
    }
}
