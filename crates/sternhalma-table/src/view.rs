//! A table as every viewer sees it. No key leaves by this way.

use sternhalma::{Hole, Outcome, Record, Termination};

use crate::offer::{Offer, Terms};
use crate::permissions::Action;
use crate::protocol::{
    Actions, GameState, History, HistoryMove, OfferState, PlayedMove, SeatState, Stall, Summary,
    Toss, Undoes,
};
use crate::refusal::Refusal;
use crate::seat::Seat;
use crate::table::Table;
use crate::time::Timestamp;
use crate::token::Keys;

/// Enough to show what each opponent has just done.
const RECENT_MOVES: usize = 6;

fn actions(all: &[Action], permits: impl Fn(Action) -> Result<(), Refusal>) -> Actions {
    let mut actions = Actions::default();
    for &action in all {
        match permits(action) {
            Ok(()) => actions.allowed.push(action),
            Err(refusal) => _ = actions.refused.insert(action, refusal.code()),
        }
    }
    actions
}

impl Table {
    /// `up_since` is as in [`Context`](crate::Context).
    pub fn state(&self, up_since: Timestamp) -> GameState {
        let of_corner = |corner| {
            (
                corner,
                actions(&Action::ALL, |action| self.permits(corner, action)),
            )
        };
        GameState {
            id: self.id,
            version: self.version,
            situation: (&self.game).into(),
            recent: self
                .played_from(self.ply().saturating_sub(RECENT_MOVES))
                .collect(),
            started: self.has_started(),
            seats: self.seat_states(),
            first: self.game.start().turn(),
            toss: self.toss(),
            stall: self.stall(),
            halt: self.halt(),
            stand_in_won: self.stand_in_won(),
            offer: self.offer.as_ref().map(|offer| self.offer_state(offer)),
            move_seconds: self.options.move_seconds,
            deadline: self.deadline(up_since),
            hints: self.options.hints,
            reviewable: self.may_review().is_ok(),
            actions: self
                .corners_where(|seat| seat.holder.is_some())
                .map(of_corner)
                .collect(),
            host_actions: actions(&Action::OF_HOST, |action| self.permits_host(action)),
            host_seat: self.host_seat(),
            rematch: self.rematch,
        }
    }

    /// How it was drawn who starts, unless someone was named.
    pub fn toss(&self) -> Option<Toss> {
        self.options.tossed.then_some(if self.seats.len() == 2 {
            Toss::Coin
        } else {
            Toss::Die
        })
    }

    pub fn stall(&self) -> Option<Stall> {
        Stall::of(&self.game)
    }

    /// Whether a computer won for a person's seat. Who sits there afterwards does not change that.
    pub fn stand_in_won(&self) -> bool {
        let Some(Outcome {
            winner: Some(winner),
            reason,
            ..
        }) = self.game.outcome()
        else {
            return false;
        };
        let last = self.last_move_of(|corner| corner == winner);
        let moved_last = last.is_some_and(|ply| self.computer_moves.contains(&ply));
        let is_absent = self.seat(winner).is_ok_and(|seat| seat.absence().is_some());
        let has_resigned = self.resignations.iter().any(|it| it.corner == winner);
        has_resigned || moved_last && (is_absent || reason == Termination::Filled)
    }

    fn played_from(&self, ply: usize) -> impl Iterator<Item = PlayedMove> {
        let turns = self.game.turns().iter().enumerate().skip(ply);
        turns.map(|(ply, turn)| PlayedMove {
            ply,
            corner: turn.corner,
            route: turn.route.clone(),
        })
    }

    fn seat_states(&self) -> Vec<SeatState> {
        let state = |seat: &Seat| {
            let goal = self.game.rules().goal(seat.corner);
            SeatState {
                corner: seat.corner,
                kind: seat.kind(),
                name: seat.name.clone(),
                namesake: self.has_namesake(seat),
                colour: seat.colour,
                level: seat.level(),
                stand_in: seat.absence().is_some(),
                absence: seat.absence(),
                wanted_back: seat.claimant.is_some(),
                goal: Hole::ALL
                    .into_iter()
                    .filter(|&hole| goal.contains(hole))
                    .collect(),
                distance: self.game.position().distance(seat.corner),
            }
        };
        self.seats.iter().map(state).collect()
    }

    fn offer_state(&self, offer: &Offer) -> OfferState {
        let (ply, undoes) = match offer.terms {
            Terms::TakeBackTo(ply) => (Some(ply), Some(Undoes::Move)),
            Terms::Resume if self.resigner().is_some() => {
                (Some(self.ply()), Some(Undoes::Resignation))
            }
            Terms::Resume => (Some(self.ply()), Some(Undoes::Draw)),
            Terms::Draw | Terms::Rematch => (None, None),
        };
        OfferState {
            id: offer.id,
            kind: offer.terms.kind(),
            by: offer.by.unwrap_or(self.seats[0].corner),
            by_host: offer.by.is_none(),
            agreed: offer.agreed.clone(),
            waiting: self.awaited(offer).collect(),
            ply,
            undoes,
        }
    }

    pub fn summary(&self, keys: &Keys) -> Summary {
        let outcome = self.game.outcome();
        Summary {
            id: self.id,
            seats: self.seat_states(),
            rules: self.game.rules(),
            position: *self.game.position(),
            moves: self.ply(),
            started: self.has_started(),
            turn: self.game.turn(),
            over: outcome.is_some(),
            winner: outcome.and_then(|outcome| outcome.winner),
            reason: outcome.map(|outcome| outcome.reason),
            halt: self.halt(),
            stand_in_won: self.stand_in_won(),
            updated: self.updated,
            rematch: self.rematch,
            you: self.holdings(keys),
        }
    }

    /// The moves after the first `from`. `source` is as in [`Table::record`].
    pub fn history(&self, from: usize, source: Option<Record>) -> History {
        let record = self.record(source);
        let from = from.min(self.ply());
        let mut positions = self.game.positions().skip(from);
        let start = positions.next().unwrap_or(*self.game.position());
        let moves = self
            .played_from(from)
            .zip(positions)
            .map(|(played, position)| HistoryMove {
                comment: record.comment(played.ply + 1).map(String::from),
                played,
                position,
            });
        History {
            version: self.version,
            start,
            moves: moves.collect(),
        }
    }
}
