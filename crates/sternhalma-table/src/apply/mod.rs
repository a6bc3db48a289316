//! From a table and a command to the next table.

mod chat;
mod draft;
mod forgetting;
mod links;
mod moves;
mod offers;
mod seating;
mod timing;

pub use self::draft::Change;
use self::draft::Draft;
use crate::command::Command;
use crate::context::Context;
use crate::refusal::{ErrorCode, Refusal};
use crate::table::Table;
use crate::token::Keys;

impl Table {
    /// What would follow if the person with `keys` gave `command`. This table stays as it is, so
    /// neither a refusal nor a change that could not be stored leaves a trace.
    pub fn apply(
        &self,
        keys: &Keys,
        command: Command,
        context: &Context,
    ) -> Result<Change, Refusal> {
        self.check_current(&command)?;
        self.check_in_time(&command, context)?;
        let mut draft = Draft::new(self, keys, context);
        match command {
            Command::Move { route, .. } => draft.play(&route),
            Command::Resign { corner, team, .. } => draft.resign(corner, team),
            Command::Offer { kind, corner, .. } => draft.offer(kind, corner),
            Command::Answer { offer, accept } => draft.answer(offer, accept),
            Command::Say { message, corner } => draft.say(message, corner),
            Command::SayPhrase(phrase) => draft.say_phrase(phrase),
            Command::FreeChat { on } => draft.set_free_chat(on),
            Command::Join { key, corner, name } => draft.join(key, corner, name),
            Command::Rename { corner, name } => draft.rename(corner, name),
            Command::SeatComputer { corner, level } => draft.seat_computer(corner, level),
            Command::Reclaim { corner } => draft.reclaim(corner),
            Command::AnswerReclaim { corner, accept } => draft.answer_reclaim(corner, accept),
            Command::IssueLink { corner, link, host } => draft.issue_link(corner, link, host),
            Command::WithdrawLink { corner } => draft.withdraw_link(corner),
            Command::Claim { key } => draft.claim(key),
            Command::Pace { milliseconds } => draft.set_pace(milliseconds),
            Command::Pause { paused } => draft.pause(paused),
            Command::ComputerMove { turn, chosen } => draft.play_by_computer(turn, chosen),
            Command::Flag { turn } => draft.flag(turn),
            Command::Hold { paused } => draft.hold(paused),
            Command::Mute { muted } => draft.mute(muted),
            Command::Decide(verdict) => draft.decide(verdict),
            Command::Rekey { from, to } => draft.rekey(from, to),
            Command::HostArrives => return Ok(draft.host_arrives()),
            Command::HostLeaves => return Ok(draft.host_leaves()),
            Command::Forget { key, heir } => draft.forget(key, heir),
            Command::Follow(handover) => draft.follow(&handover),
        }?;
        Ok(draft.finish())
    }

    /// Once a person's time is over, nothing may get in ahead of what follows from that.
    fn check_in_time(&self, command: &Command, context: &Context) -> Result<(), Refusal> {
        use Command::*;
        let is_bound = match command {
            Move { .. } => self.options.is_timed(),
            Resign { .. } | Offer { .. } | Answer { .. } | SeatComputer { .. } | Pause { .. } => {
                self.options.has_flag()
            }
            _ => false,
        };
        let is_over = || {
            self.deadline(context.uptime)
                .is_some_and(|it| it <= context.now)
        };
        match self.seat_to_move() {
            Some(seat) if is_bound && seat.computer.is_none() && is_over() => {
                Err(Refusal::out_of_time(seat.corner))
            }
            _ => Ok(()),
        }
    }

    /// Refuses what was meant for an earlier state of the table.
    fn check_current(&self, command: &Command) -> Result<(), Refusal> {
        let (ply, version) = (self.ply(), self.version);
        if let Command::Move { ply: seen, .. } = *command
            && seen != ply as u64
        {
            let message = format!("this move is for ply {seen}, but the game is at ply {ply}");
            return Err(Refusal::new(ErrorCode::WrongPly, message).with("ply", ply));
        }
        match command.seen_version() {
            Some(seen) if seen != u64::from(version) => {
                let message =
                    format!("this is for version {seen}, but the game is at version {version}");
                Err(Refusal::new(ErrorCode::StaleVersion, message).with("version", version))
            }
            _ => Ok(()),
        }
    }
}
