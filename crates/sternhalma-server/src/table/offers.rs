//! Take-backs, draws and rematches, which happen when every person has agreed.

use serde::{Deserialize, Serialize};
use sternhalma::{Move, Termination};

use super::draft::{game_over, not_yours};
use super::{Draft, Table};
use crate::protocol::{Answer, ChatKind, ErrorCode, Offer, OfferKind, SeatKind};
use crate::refusal::Refusal;
use crate::secret::Keys;

#[derive(Clone, Serialize, Deserialize)]
pub struct Proposal {
    id: u32,
    kind: OfferKind,
    by: u8,
    agreed: Vec<u8>,
    /// For a take-back, the number of moves that would remain.
    ply: Option<usize>,
}

impl Table {
    pub(super) fn standing_offer(&self) -> Option<Offer> {
        let Proposal {
            id,
            kind,
            by,
            ref agreed,
            ply,
        } = *self.offer.as_ref()?;
        let waiting = self
            .corners_of(SeatKind::Human)
            .filter(|corner| !agreed.contains(corner));
        Some(Offer {
            id,
            kind,
            by,
            waiting: waiting.collect(),
            ply,
        })
    }

    /// Before the last real move of `corners`, or else before a resignation or an agreed draw.
    fn takeback_ply(&self, corners: &[u8]) -> Result<usize, Refusal> {
        let reason = self.game.outcome().map(|outcome| outcome.reason);
        if self.rematch.is_some() {
            return Err(game_over());
        } else if matches!(reason, Some(Termination::Resigned | Termination::Agreed)) {
            return Ok(self.ply());
        }
        let mut turns = self.game.turns().iter();
        let last = turns.rposition(|turn| {
            corners.contains(&turn.corner.number()) && turn.route.to_move() != Move::Pass
        });
        last.ok_or_else(|| {
            Refusal::new(
                ErrorCode::NothingToTakeBack,
                "you have no move to take back",
            )
        })
    }
}

impl Draft {
    pub fn offer(&mut self, keys: &Keys, kind: OfferKind) -> Result<(), Refusal> {
        let own = self.voices(keys, kind)?;
        self.check_started()?;
        let ply = match kind {
            OfferKind::Takeback => Some(self.table.takeback_ply(&own)?),
            OfferKind::Draw => self.check_drawable().map(|()| None)?,
            OfferKind::Rematch if !self.table.is_over() => {
                return Err(Refusal::new(
                    ErrorCode::NotOver,
                    "a rematch comes after the game is over",
                ));
            }
            OfferKind::Rematch if self.table.rematch.is_some() => {
                self.changes_state = false;
                return Ok(());
            }
            OfferKind::Rematch => None,
        };
        let by = own.first().copied().unwrap_or(self.table.seats[0].corner);
        // The version that this change will have, which no other offer in the game can share.
        let id = self.table.version + 1;
        let offer = self.table.offer.get_or_insert(Proposal {
            id,
            kind,
            by,
            agreed: Vec::new(),
            ply,
        });
        // Two people who offer the same thing have agreed to it.
        if (offer.kind, offer.ply) != (kind, ply) {
            return Err(Refusal::new(
                ErrorCode::OfferPending,
                "another offer is waiting for its answer",
            ));
        }
        self.agree(own);
        Ok(())
    }

    pub fn answer(&mut self, keys: &Keys, answer: &Answer) -> Result<(), Refusal> {
        let offer = self
            .table
            .offer
            .as_ref()
            .filter(|offer| offer.id == answer.offer);
        let kind = offer
            .ok_or_else(|| Refusal::new(ErrorCode::NoOffer, "that offer no longer stands"))?
            .kind;
        let own = self.voices(keys, kind)?;
        if answer.accept {
            self.agree(own);
        } else {
            self.table.offer = None;
            self.add_entry(
                ChatKind::Declined,
                own.first().copied(),
                Some(kind.as_str().to_owned()),
            );
        }
        Ok(())
    }

    /// The corners for which `keys` speak. Those who resigned, and a host without a seat, have a
    /// say in a rematch.
    fn voices(&self, keys: &Keys, kind: OfferKind) -> Result<Vec<u8>, Refusal> {
        if kind != OfferKind::Rematch {
            return self.own_corners(keys);
        }
        let corners: Vec<u8> = self
            .table
            .corners_where(|seat| seat.opens_to(keys))
            .collect();
        match corners.is_empty() && !self.table.is_host(keys) {
            true => Err(not_yours(
                keys,
                "only a game's players and its host have a say in a rematch",
            )),
            false => Ok(corners),
        }
    }

    fn check_drawable(&self) -> Result<(), Refusal> {
        self.check_in_play()?;
        self.table
            .game
            .clone()
            .agree_draw()
            .map_err(|error| Refusal::new(ErrorCode::CannotDraw, error))
    }

    fn agree(&mut self, corners: Vec<u8>) {
        if let Some(offer) = &mut self.table.offer {
            offer.agreed.retain(|corner| !corners.contains(corner));
            offer.agreed.extend(corners);
        }
        self.review_offer(None);
    }

    /// After any change: drops an offer that events have overtaken, and carries out one that has
    /// nobody left to wait for. `mover` is the person who has just chosen a move, if one has.
    pub(super) fn review_offer(&mut self, mover: Option<u8>) {
        let Some(offer) = self.table.offer.take() else {
            return;
        };
        let has_lapsed = match offer.kind {
            OfferKind::Takeback => mover.is_some(),
            OfferKind::Draw => {
                mover.is_some_and(|mover| !offer.agreed.contains(&mover))
                    || self.check_drawable().is_err()
            }
            OfferKind::Rematch => false,
        };
        if has_lapsed {
            return;
        }
        if self
            .table
            .corners_of(SeatKind::Human)
            .all(|corner| offer.agreed.contains(&corner))
        {
            self.carry_out(&offer);
        } else {
            self.table.offer = Some(offer);
        }
    }

    fn carry_out(&mut self, offer: &Proposal) {
        match offer.kind {
            OfferKind::Takeback => {
                self.table.game.truncate(offer.ply.unwrap_or(usize::MAX));
                self.note(ChatKind::TakenBack, offer.by);
            }
            // `review_offer` has just checked that this succeeds.
            OfferKind::Draw => _ = self.table.game.agree_draw(),
            OfferKind::Rematch => {
                let next = self
                    .table
                    .again(&[&offer.agreed[..], &self.connected].concat());
                self.table.rematch = Some(next.id.clone());
                self.rematch = Some(next);
            }
        }
    }
}
