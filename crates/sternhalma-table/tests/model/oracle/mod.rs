//! What ought to be true, worked out from the commands and the rules of the house alone. It fails
//! when a table accepts what it must refuse, refuses what it must accept, or ends up elsewhere.

mod compare;
mod facts;
mod links;
mod offers;
mod play;
mod refusals;
mod seats;
mod series;
mod teams;
mod time;

pub use facts::Facts;
pub use series::Oracle;

use sternhalma_table::{Change, Command};

use crate::events::{Event, Events};
use crate::server::Room;
use crate::world::{Request, World};
use series::Step;

impl Oracle {
    /// `rooms` are as `changes` have left them.
    pub fn accepted(
        &mut self,
        request: &Request,
        changes: &[(usize, Change)],
        rooms: &[Room],
        world: &World,
        events: &mut Events,
    ) {
        let before = self.games.clone();
        assert!(before[request.game].is_current(&request.command));
        let is_untimely = before[request.game].is_untimely(&request.command, world);
        assert!(!is_untimely, "it came too late, or in a pause");
        let mut step = Step {
            oracle: self,
            request,
            change: &changes[0].1,
            rooms,
            world,
            events,
        };
        step.see_host();
        match request.command.clone() {
            Command::Move { route, ply, .. } => step.play(&route, ply),
            Command::ComputerMove { chosen, .. } => step.play_by_computer(chosen),
            Command::Resign { corner, team, .. } => step.resign(corner, team),
            Command::Pause { paused } => step.pause(paused),
            Command::Offer { kind, corner, .. } => step.offer(kind, corner),
            Command::Answer { offer, accept } => step.answer(offer, accept),
            Command::Say { corner, .. } => step.say(corner),
            Command::SayPhrase(_) => step.say(None),
            Command::Join { key, corner, name } => step.join(key, corner, name),
            Command::Rename { corner, name } => step.rename(corner, name),
            Command::SeatComputer { corner, level } => step.seat_computer(corner, level),
            Command::Reclaim { corner } => step.reclaim(corner),
            Command::AnswerReclaim { corner, accept } => step.answer_reclaim(corner, accept),
            Command::IssueLink { corner, link, host } => step.issue_link(corner, link, host),
            Command::WithdrawLink { corner } => step.withdraw_link(corner),
            Command::Claim { key } => step.claim(key),
            Command::Flag { .. } => step.flag(),
            Command::Hold { .. }
            | Command::Mute { .. }
            | Command::FreeChat { .. }
            | Command::Decide(_)
            | Command::Rekey { .. } => {
                unreachable!("these games have a host")
            }
            Command::HostArrives | Command::HostLeaves | Command::Follow(_) => {}
            Command::Pace { .. } | Command::Forget { .. } => {}
        }
        for facts in &mut step.oracle.games {
            (step.events).note_if(facts.share_change(), Event::WholeTeamChanged);
        }
        for (game, change) in changes {
            step.settle_offer(*game, change);
            step.settle_turn(*game, &before[*game]);
        }
        self.compare(rooms, world);
    }
}
