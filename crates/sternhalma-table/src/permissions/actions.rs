//! The permissions that are the same whoever is connected, and so are part of the state.

use serde::Serialize;
use sternhalma::Corner;
use utoipa::ToSchema;

use super::play::not_your_turn;
use crate::offer::OfferKind;
use crate::refusal::Refusal;
use crate::table::Table;
use crate::token::Keys;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Move,
    Hint,
    Resign,
    Reclaim,
    Takeback,
    Draw,
    Rematch,
    Answer,
    /// Resigning so that the game ends, which a team does only with its last person.
    Concede,
    /// Offering hints for this seat, which anyone who plays may then do.
    AllowHints,
    PlayOn,
    /// Pausing and going on, which only a host can do.
    Pause,
}

impl Action {
    /// Those of a seat.
    pub const ALL: [Self; 11] = [
        Self::Move,
        Self::Hint,
        Self::Resign,
        Self::Reclaim,
        Self::Takeback,
        Self::Draw,
        Self::Rematch,
        Self::Answer,
        Self::Concede,
        Self::AllowHints,
        Self::PlayOn,
    ];

    /// Those that a host may take without a seat.
    pub(crate) const OF_HOST: [Self; 6] = [
        Self::Takeback,
        Self::Draw,
        Self::Rematch,
        Self::Answer,
        Self::PlayOn,
        Self::Pause,
    ];
}

impl Table {
    /// Whether the person who holds `corner` may now take `action` for it.
    pub fn permits(&self, corner: Corner, action: Action) -> Result<(), Refusal> {
        let keys: Keys = self.seat(corner)?.holder.into_iter().collect();
        // Someone who plays several seats moves for one of them at a time.
        let check_turn = || match self.game.turn() {
            Some(turn) if turn != corner => Err(not_your_turn(turn)),
            _ => Ok(()),
        };
        match action {
            Action::Move => self.may_move(&keys).and_then(|_| check_turn()),
            Action::Hint => self.may_hint(&keys).and_then(|()| check_turn()),
            Action::Resign => self.may_resign(&keys, Some(corner)).map(drop),
            Action::Concede => self.may_concede(&keys, corner),
            Action::AllowHints => self
                .may_offer(&keys, OfferKind::Hints, Some(corner))
                .map(drop),
            Action::Reclaim => self.may_reclaim(&keys, corner, &Keys::default()).map(drop),
            _ => self.permits_voice(&keys, action),
        }
    }

    /// The same for the host, and one of [`Action::OF_HOST`].
    pub(crate) fn permits_host(&self, action: Action) -> Result<(), Refusal> {
        self.permits_voice(&self.host_keys(), action)
    }

    fn permits_voice(&self, keys: &Keys, action: Action) -> Result<(), Refusal> {
        let kind = match action {
            Action::Takeback => OfferKind::Takeback,
            Action::Draw => OfferKind::Draw,
            Action::Rematch => OfferKind::Rematch,
            Action::PlayOn => OfferKind::PlayOn,
            Action::Pause => return self.may_pause(keys),
            _ => {
                return self
                    .may_answer(keys, self.offer.as_ref().map_or(0, |offer| offer.id))
                    .map(drop);
            }
        };
        self.may_offer(keys, kind, None).map(drop)
    }
}
