//! An offer is carried out only when every person concerned has said yes to exactly that offer.

use sternhalma::Corner;

use super::draft::Draft;
use crate::chat::ChatKind;
use crate::offer::{Offer, OfferKind, Terms};
use crate::permissions::Intent;
use crate::refusal::Refusal;
use crate::seat::{Absence, Seat};

impl Draft<'_> {
    pub fn offer(&mut self, kind: OfferKind, corner: Option<Corner>) -> Result<(), Refusal> {
        match self.before.may_offer(self.keys, kind, corner)? {
            Intent::Nothing => self.is_visible = false,
            Intent::Return(corner) => self.come_back(corner),
            Intent::Agree { terms, by } => {
                self.next.table.offer.get_or_insert(Offer {
                    // The version that this change will have, which no other offer can share.
                    id: self.before.version + 1,
                    terms,
                    by: by.first().copied(),
                    agreed: Vec::new(),
                });
                self.agree(&by);
            }
        }
        Ok(())
    }

    pub fn answer(&mut self, id: u32, accept: bool) -> Result<(), Refusal> {
        let (offer, own) = self.before.may_answer(self.keys, id)?;
        if accept {
            self.agree(&own);
        } else if offer
            .by
            .map_or(self.before.is_host(self.keys), |by| own.contains(&by))
        {
            self.end_offer(ChatKind::Withdrawn, offer.by);
        } else {
            self.end_offer(ChatKind::Declined, own.first().copied());
        }
        Ok(())
    }

    /// Drops the offer, if there is one, and tells its maker.
    pub fn lapse(&mut self) {
        let maker = self.next.table.offer.as_ref().and_then(|offer| offer.by);
        self.end_offer(ChatKind::Lapsed, maker);
    }

    pub fn offer_outlasts_players(&self) -> bool {
        let offer = self.next.table.offer.as_ref();
        offer.is_some_and(|offer| offer.terms.outlasts_players())
    }

    /// A yes is a person's, and does not pass on with their seat.
    pub fn forget_consent(&mut self, corner: Corner) {
        let is_theirs = |it| self.before.is_one_player(corner, it);
        match &mut self.next.table.offer {
            // Hints were allowed for a person too.
            Some(Offer {
                terms: Terms::Hints(seat),
                ..
            }) if is_theirs(*seat) => self.lapse(),
            Some(offer) if !offer.by.is_some_and(is_theirs) => {
                offer.agreed.retain(|&it| !is_theirs(it));
                self.agree(&[]);
            }
            _ => self.lapse(),
        }
    }

    fn end_offer(&mut self, how: ChatKind, corner: Option<Corner>) {
        if let Some(offer) = self.next.table.offer.take() {
            self.add_entry(how, corner, Some(offer.terms.kind().as_str().to_owned()));
        }
    }

    fn agree(&mut self, corners: &[Corner]) {
        let table = &mut self.next.table;
        let Some(mut offer) = table.offer.take() else {
            return;
        };
        offer.agreed.extend(corners);
        sternhalma::sort_few(&mut offer.agreed, |&corner| corner);
        offer.agreed.dedup();
        if table.awaited(&offer).next().is_some() {
            table.offer = Some(offer);
            return;
        }
        match offer.terms {
            Terms::TakeBackTo(ply) => self.take_back(ply),
            Terms::Resume => self.resume(offer.by),
            Terms::Draw => table
                .game
                .agree_draw()
                .expect("an offer that cannot be met has lapsed"),
            Terms::Rematch => {
                let rematch = table.again(&offer.agreed, self.context);
                table.rematch = Some(rematch.id);
                self.next.rematch = Some(rematch);
            }
            Terms::Hints(corner) => {
                self.edit(corner, |seat| seat.hints = true);
                self.note(ChatKind::HintsAllowed, corner);
            }
            Terms::PlayOn => self.play_on(offer.by),
        }
    }

    fn take_back(&mut self, ply: usize) {
        let table = &mut self.next.table;
        let turn = table.game.turns()[ply].clone();
        table.game.truncate(ply);
        table.computer_moves.retain(|&it| it < ply);
        // Whoever has left is still away, and now has been since this earlier move.
        for resignation in &mut table.resignations {
            resignation.after = resignation.after.min(ply);
        }
        for computer in table
            .seats
            .iter_mut()
            .filter_map(|seat| seat.computer.as_mut())
        {
            computer.since.ply = computer.since.ply.min(ply);
        }
        self.add_entry(
            ChatKind::TakenBack,
            Some(turn.corner),
            Some(turn.route.to_string()),
        );
        self.lift_resignations();
    }

    fn resume(&mut self, asker: Option<Corner>) {
        self.next.table.game.truncate(self.before.ply());
        match self.before.resigner() {
            Some(corner) => self.note(ChatKind::ResignationLifted, corner),
            None => self.add_entry(ChatKind::DrawLifted, asker, None),
        }
        self.lift_resignations();
    }

    fn play_on(&mut self, asker: Option<Corner>) {
        let table = &mut self.next.table;
        table
            .game
            .play_on()
            .expect("nothing changes a result while this offer stands");
        table.origin.played_on_at = Some(table.ply());
        for computer in table
            .seats
            .iter_mut()
            .filter_map(|seat| seat.computer.as_mut())
        {
            computer.is_late = false;
        }
        self.add_entry(ChatKind::PlayedOn, asker, None);
        self.lift_resignations();
    }

    /// Whoever came back after the end has not resigned the game that now goes on.
    fn lift_resignations(&mut self) {
        let table = &mut self.next.table;
        let is_back =
            |seat: &Seat| seat.holder.is_some() && seat.absence() != Some(Absence::Resigned);
        let back: Vec<Corner> = table.corners_where(is_back).collect();
        table.resignations.retain(|it| !back.contains(&it.corner));
    }
}
