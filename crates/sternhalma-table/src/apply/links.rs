//! A seat passing from one device to another: by a link, or back to someone who lost it.

use sternhalma::Corner;

use super::draft::Draft;
use crate::chat::ChatKind;
use crate::command::Handover;
use crate::limits;
use crate::permissions::Return;
use crate::refusal::Refusal;
use crate::seat::Link;
use crate::token::{Key, Keys};

impl Draft<'_> {
    pub fn issue_link(
        &mut self,
        corner: Corner,
        key: Key,
        host: Option<bool>,
    ) -> Result<(), Refusal> {
        let (table, keys) = (self.before, self.keys);
        let seat = table.may_link(keys, corner, &self.context.present)?;
        let link = Link {
            key,
            expires: self.context.now + limits::LINK_LIFE,
            by_holder: seat.is_held_by(keys),
            host: table.may_pass_host(keys, seat, host)?,
        };
        self.edit(corner, |seat| seat.link = Some(link));
        let has_several = table.players_among(&table.held_by(keys)).len() > 1;
        self.next.table.hosting.shared |= table.is_host(keys) && has_several;
        self.is_visible = self.next.table.host_seat() != table.host_seat();
        self.note(ChatKind::LinkIssued, corner);
        Ok(())
    }

    pub fn withdraw_link(&mut self, corner: Corner) -> Result<(), Refusal> {
        self.before.may_manage(self.keys, corner)?;
        self.is_visible = false;
        if self.seat(corner).link.is_some() {
            self.edit(corner, |seat| seat.link = None);
            self.note(ChatKind::LinkWithdrawn, corner);
        }
        Ok(())
    }

    pub fn claim(&mut self, key: Key) -> Result<(), Refusal> {
        let (seat, link) = match self.before.may_claim(self.keys, key, self.context) {
            Err(_) if self.is_repeat(key) => return Ok(()),
            claim => claim?,
        };
        self.next.seat = Some(seat.corner);
        self.take_over(Handover {
            corner: seat.corner,
            from: seat.holder,
            to: key,
            is_willing: link.by_holder || seat.is_held_by(self.keys),
            hosts: if link.host {
                self.before.hosting.keys.clone()
            } else {
                Vec::new()
            },
        });
        Ok(())
    }

    pub fn reclaim(&mut self, corner: Corner) -> Result<(), Refusal> {
        // A second try, after the reply to the first was lost.
        if self.before.seat(corner)?.is_played_by(self.keys) {
            self.is_visible = false;
            return Ok(());
        }
        match self
            .before
            .may_reclaim(self.keys, corner, &self.context.present)?
        {
            Return::FromComputer => self.come_back(corner),
            Return::FromAbsent(key) => self.give_back(corner, key, false),
            Return::ByAsking(_) if self.seat(corner).claimant.is_some() => self.is_visible = false,
            Return::ByAsking(key) => {
                self.edit(corner, |seat| seat.claimant = Some(key));
                self.note(ChatKind::ReclaimAsked, corner);
            }
        }
        Ok(())
    }

    pub fn answer_reclaim(&mut self, corner: Corner, accept: bool) -> Result<(), Refusal> {
        let claimant = self.before.may_answer_reclaim(self.keys, corner)?;
        if accept {
            self.give_back(corner, claimant, true);
        } else {
            self.edit(corner, |seat| seat.claimant = None);
            self.note(ChatKind::ReclaimDeclined, corner);
        }
        Ok(())
    }

    pub fn follow(&mut self, handover: &Handover) -> Result<(), Refusal> {
        let holder = self.before.seat(handover.corner)?.holder;
        if holder.is_some() && holder == handover.from {
            self.hand_over(handover);
        }
        self.pass_host(handover);
        Ok(())
    }

    pub fn rekey(&mut self, from: Key, to: Key) -> Result<(), Refusal> {
        let before = self.before;
        for corner in before.corners_where(|seat| seat.holder == Some(from)) {
            self.hand_over(&Handover {
                corner,
                from: Some(from),
                to,
                is_willing: true,
                hosts: Vec::new(),
            });
        }
        Ok(())
    }

    fn give_back(&mut self, corner: Corner, to: Key, is_willing: bool) {
        let from = self.seat(corner).holder;
        self.take_over(Handover {
            corner,
            from,
            to,
            is_willing,
            hosts: Vec::new(),
        });
    }

    /// The new holder plays the seat, whoever did before.
    fn take_over(&mut self, handover: Handover) {
        let corner = handover.corner;
        let seat = self.seat(corner);
        if seat.computer.is_some() && !seat.has_person() {
            let turns = self.before.game.turns().iter().enumerate();
            let not_theirs = turns
                .filter(|(_, turn)| self.before.is_one_player(corner, turn.corner))
                .map(|(ply, _)| ply);
            self.next.table.computer_moves.extend(not_theirs);
        }
        self.hand_over(&handover);
        self.pass_host(&handover);
        self.remove_computer(corner);
        self.next.handover = Some(handover);
    }

    fn hand_over(&mut self, handover: &Handover) {
        self.edit(handover.corner, |seat| {
            (seat.holder, seat.link, seat.claimant) = (Some(handover.to), None, None);
            seat.named = false;
            seat.former
                .extend(handover.from.filter(|_| !handover.is_willing));
            seat.former.retain(|&key| key != handover.to);
            seat.former
                .drain(..seat.former.len().saturating_sub(limits::FORMER_HOLDERS));
        });
        self.note(ChatKind::SeatMoved, handover.corner);
        self.forget_consent(handover.corner);
    }

    fn pass_host(&mut self, handover: &Handover) {
        let table = &mut self.next.table;
        if !table.is_host(&Keys::from_iter(handover.hosts.iter().copied())) {
            return;
        }
        table.hosting.keys = vec![handover.to];
        // The old device knows the links that it made as the host.
        for seat in &mut table.seats {
            seat.link = seat.link.filter(|link| link.by_holder && !link.host);
        }
    }
}
