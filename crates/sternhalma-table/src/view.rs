//! A table as every viewer sees it. No key leaves by this way.

use std::collections::BTreeMap;

use sternhalma::{Blocking, Corner, Hole, Outcome, State, Termination};

use crate::clock::whole_millis;
use crate::offer::{Offer, Terms};
use crate::permissions::Action;
use crate::protocol::teams_at;
use crate::protocol::{
    Actions, GameState, GameTerms, LosingMove, OfferState, PlayedMove, Progress, SeatState,
    Situation, Stall, Summary, Toss, Undoes,
};
use crate::refusal::Refusal;
use crate::seat::Seat;
use crate::table::Table;
use crate::time::Uptime;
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

/// Collecting would sort them first, and each kind of sort is 2 KB of a browser's first download.
fn by_corner<T>(entries: impl IntoIterator<Item = (Corner, T)>) -> BTreeMap<Corner, T> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

impl Table {
    pub fn state(&self, uptime: Uptime) -> GameState {
        self.state_around((&self.game).into(), uptime)
    }

    /// The same with `played`, `legal` and `routes` left empty, for a host that writes those itself.
    pub fn state_without_moves(&self, uptime: Uptime) -> GameState {
        let situation = Situation::new(State::without_moves(&self.game), Vec::new(), &self.game);
        self.state_around(situation, uptime)
    }

    fn state_around(&self, situation: Situation, uptime: Uptime) -> GameState {
        let of_corner = |corner| {
            (
                corner,
                actions(&Action::ALL, |action| self.permits(corner, action)),
            )
        };
        GameState {
            id: self.id,
            version: self.version,
            situation,
            recent: self
                .played_from(self.ply().saturating_sub(RECENT_MOVES))
                .collect(),
            losing: LosingMove::all(&self.game),
            started: self.has_started(),
            seats: self.seat_states(self.distances()),
            first: self.game.start().turn(),
            toss: self.toss(),
            stall: self.stall(),
            halt: self.halt(),
            paused: self.is_paused(),
            short_of_pegs: self.short_of_pegs(),
            standings: self.standings(),
            score: self.score(),
            stand_in_won: self.stand_in_won(),
            offer: self.offer.as_ref().map(|offer| self.offer_state(offer)),
            move_seconds: self.options.move_seconds,
            terms: self.terms(),
            deadline: self.deadline(uptime),
            clocks: (self.game.start().corners())
                .map(|corner| Some((corner, whole_millis(self.time_left(corner)?))))
                .collect::<Option<Vec<_>>>()
                .map(by_corner),
            muted: self.muted,
            free_chat: (self.options.venue.is_among_strangers())
                .then(|| self.corners_where(|seat| seat.free_chat).collect()),
            phrases_only: self.has_phrases_only(),
            pace_ms: self.options.pace_ms,
            hints: self.options.hints,
            whole_teams: self.options.whole_teams,
            reviewable: self.may_review().is_ok(),
            actions: by_corner((self.corners_where(|seat| seat.holder.is_some())).map(of_corner)),
            host_actions: actions(&Action::OF_HOST, |action| self.permits_host(action)),
            host_seat: self.host_seat(),
            rematch: self.rematch,
        }
    }

    fn terms(&self) -> GameTerms {
        let venue = self.options.venue;
        GameTerms {
            clock: self.options.clock,
            move_days: self.options.move_days,
            strangers: venue.is_among_strangers(),
            rated: venue.is_rated(),
            event: venue.event(),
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

    fn short_of_pegs(&self) -> Vec<Corner> {
        let matters = !self.is_over() && self.game.rules().blocking() != Blocking::Allow;
        let is_short = |seat: &Seat| matters && self.game.position().lacks_only_pegs(seat.corner);
        self.corners_where(is_short).collect()
    }

    fn stall(&self) -> Option<Stall> {
        Stall::of(&self.game)
    }

    /// Whether a computer won for a person's seat, or for all of a team's people. Who sits there afterwards does not change that.
    pub fn stand_in_won(&self) -> bool {
        let Some(Outcome {
            winner: Some(winner),
            reason,
            ..
        }) = self.game.outcome()
        else {
            return false;
        };
        let is_computers = |seat: &Seat| {
            let last = self.last_move_of(|corner| corner == seat.corner);
            let moved_last = last.is_some_and(|ply| self.computer_moves.contains(&ply));
            let has_resigned = self.resignations.iter().any(|it| it.corner == seat.corner);
            has_resigned
                || moved_last && (seat.absence().is_some() || reason == Termination::Filled)
        };
        let is_winner = |seat: &&Seat| self.game.start().are_partners(winner, seat.corner);
        let team = self.seats.iter().filter(is_winner);
        team.clone().any(is_computers) && team.filter(|seat| seat.has_person()).all(is_computers)
    }

    pub(crate) fn played_from(&self, ply: usize) -> impl Iterator<Item = PlayedMove> {
        let turns = self.game.turns().iter().enumerate().skip(ply);
        turns.map(|(ply, turn)| PlayedMove {
            ply,
            corner: turn.corner,
            route: turn.route.clone(),
        })
    }

    /// By corner.
    pub(crate) fn distances(&self) -> [u32; 6] {
        Corner::ALL.map(|corner| self.game.position().distance(corner))
    }

    fn seat_states(&self, distances: [u32; 6]) -> Vec<SeatState> {
        let state = |seat: &Seat| {
            let goal = self.game.rules().goal(seat.corner);
            SeatState {
                corner: seat.corner,
                kind: seat.kind(),
                name: seat.name.clone(),
                namesake: self.has_namesake(seat),
                named: seat.named,
                colour: seat.colour,
                head_start: seat.head_start,
                hints: seat.hints,
                level: seat.level(),
                stand_in: seat.absence().is_some(),
                absence: seat.absence(),
                wanted_back: seat.claimant.is_some(),
                goal: Hole::ALL
                    .into_iter()
                    .filter(|&hole| goal.contains(hole))
                    .collect(),
                distance: distances[seat.corner.index()],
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
            _ => (None, None),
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
            corner: match offer.terms {
                Terms::Hints(corner) => Some(corner),
                _ => None,
            },
        }
    }

    pub fn summary(&self, keys: &Keys) -> Summary {
        self.summary_at(self.progress(), self.distances(), keys)
    }

    /// It takes all that depends on the moves from its arguments, so the table may lack them.
    pub(crate) fn summary_at(
        &self,
        progress: Progress,
        distances: [u32; 6],
        keys: &Keys,
    ) -> Summary {
        Summary {
            id: self.id,
            seats: self.seat_states(distances),
            rules: self.game.rules(),
            teams: teams_at(self.game.start()),
            terms: self.terms(),
            progress,
            updated: self.updated,
            rematch: self.rematch,
            you: self.holdings(keys),
        }
    }

    pub(crate) fn progress(&self) -> Progress {
        let outcome = self.game.outcome();
        Progress {
            position: self.game.position().to_string(),
            moves: self.ply(),
            started: self.has_started(),
            turn: self.game.turn(),
            over: outcome.is_some(),
            winner: outcome.and_then(|outcome| outcome.winner),
            reason: outcome.map(|outcome| outcome.reason),
            halt: self.halt(),
            stand_in_won: self.stand_in_won(),
        }
    }
}
