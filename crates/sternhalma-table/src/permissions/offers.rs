//! Who may offer what, and whose yes it needs.

use sternhalma::Corner;

use super::common::{require, require_right};
use crate::offer::{Offer, OfferKind, Terms};
use crate::refusal::{ErrorCode, Refusal};
use crate::seat::SeatKind;
use crate::table::Table;
use crate::token::Keys;
use crate::venue::Venue;

/// What asking for an offer comes to.
pub(crate) enum Intent {
    /// The corners `by` say yes to `terms`.
    Agree { terms: Terms, by: Vec<Corner> },
    /// The last thing that the asker did was to leave this seat, and undoing that needs no consent.
    Return(Corner),
    /// The rematch has been made.
    Nothing,
}

impl Table {
    pub(crate) fn may_offer(
        &self,
        keys: &Keys,
        kind: OfferKind,
        corner: Option<Corner>,
    ) -> Result<Intent, Refusal> {
        let is_for_seat = kind == OfferKind::Hints || corner.is_none();
        require(
            is_for_seat,
            ErrorCode::Malformed,
            "only an offer of hints names a corner",
        )?;
        if kind == OfferKind::Takeback
            && let Some(corner) = self.seat_just_left(keys)
        {
            return Ok(Intent::Return(corner));
        }
        let by = self.voices(keys, kind)?;
        self.check_started()?;
        self.check_venue_allows(kind)?;
        let terms = match kind {
            OfferKind::Takeback => self.takeback_terms(&by)?,
            OfferKind::Draw => self.draw_terms()?,
            OfferKind::Rematch if self.rematch.is_some() => return Ok(Intent::Nothing),
            OfferKind::Rematch => {
                require(
                    self.is_over(),
                    ErrorCode::NotOver,
                    "a rematch comes after the game is over",
                )?;
                Terms::Rematch
            }
            OfferKind::Hints => {
                let corner = corner
                    .or(self.likeliest(&by))
                    .unwrap_or(self.seats[0].corner);
                self.check_lacks_hints(corner)?;
                Terms::Hints(self.seats_with(corner).min().unwrap_or(corner))
            }
            OfferKind::PlayOn => self.check_play_on().map(|()| Terms::PlayOn)?,
        };
        // Two people who offer the same thing have agreed to it.
        let is_free = self.offer.as_ref().is_none_or(|offer| offer.terms == terms);
        require(
            is_free,
            ErrorCode::OfferPending,
            "another offer is waiting for its answer",
        )?;
        Ok(Intent::Agree { terms, by })
    }

    fn check_venue_allows(&self, kind: OfferKind) -> Result<(), Refusal> {
        let message = match (self.options.venue, kind) {
            (Venue::Strangers { rated: true }, OfferKind::Takeback | OfferKind::Hints) => {
                "a rated game has no take-backs or hints"
            }
            (Venue::Event(_), OfferKind::Rematch | OfferKind::PlayOn | OfferKind::Hints) => {
                "an event's game has no rematch, playing on or hints"
            }
            _ => return Ok(()),
        };
        Err(Refusal::new(ErrorCode::NotInThisGame, message))
    }

    /// Returns the offer, and the corners that would answer it.
    pub(crate) fn may_answer(
        &self,
        keys: &Keys,
        id: u32,
    ) -> Result<(&Offer, Vec<Corner>), Refusal> {
        let offer = self.offer.as_ref().filter(|offer| offer.id == id);
        let offer =
            offer.ok_or_else(|| Refusal::new(ErrorCode::NoOffer, "that offer no longer stands"))?;
        let own = self.voices(keys, offer.terms.kind())?;
        let has_say = offer.terms != Terms::PlayOn
            || offer.by.is_none_or(|by| own.contains(&by))
            || own
                .iter()
                .any(|&corner| self.is_concerned(corner, offer.terms));
        require_right(
            keys,
            has_say,
            "playing on is for those who have no place to decide",
        )?;
        Ok((offer, own))
    }

    /// The people whose yes an offer still needs.
    pub(crate) fn awaited(&self, offer: &Offer) -> impl Iterator<Item = Corner> {
        self.corners_of(SeatKind::Human).filter(|&corner| {
            self.is_concerned(corner, offer.terms) && !offer.agreed.contains(&corner)
        })
    }

    fn is_concerned(&self, corner: Corner, terms: Terms) -> bool {
        match terms {
            Terms::Hints(helped) => !self.is_one_player(helped, corner),
            Terms::PlayOn => !self.game.places().contains(&corner),
            _ => true,
        }
    }

    fn check_play_on(&self) -> Result<(), Refusal> {
        let code = ErrorCode::CannotPlayOn;
        self.game
            .check_play_on()
            .map_err(|error| Refusal::new(code, error))?;
        require(self.rematch.is_none(), code, "the rematch has begun")?;
        let is_wanted = self.seats.iter().all(|seat| seat.holder.is_none())
            || (self.corners_of(SeatKind::Human)).any(|it| self.is_concerned(it, Terms::PlayOn));
        require(is_wanted, code, "only computers are left without a place")
    }

    pub(crate) fn check_draw(&self) -> Result<(), Refusal> {
        self.check_in_play()?;
        self.game
            .check_draw()
            .map_err(|error| Refusal::new(ErrorCode::CannotDraw, error))
    }

    /// The corners for which `keys` speak. The host speaks for none, but may propose a rematch, or
    /// anything in a game between computers.
    fn voices(&self, keys: &Keys, kind: OfferKind) -> Result<Vec<Corner>, Refusal> {
        if kind == OfferKind::Rematch {
            let message = "only a game's players and its host have a say in a rematch";
            require_right(keys, self.is_member(keys), message)?;
            return Ok(self.held_by(keys));
        }
        let own = self.played_by(keys);
        let is_watching = self.is_host(keys) && self.seats.iter().all(|seat| seat.holder.is_none());
        require_right(
            keys,
            !own.is_empty() || is_watching,
            "your token plays no seat in this game",
        )?;
        Ok(own)
    }

    fn draw_terms(&self) -> Result<Terms, Refusal> {
        self.check_draw()?;
        require(
            !self.has_unasked(),
            ErrorCode::CannotDraw,
            "a computer cannot agree to a draw for someone who is away",
        )?;
        Ok(Terms::Draw)
    }
}
