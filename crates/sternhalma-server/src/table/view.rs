//! A table as clients see it. No key leaves by this way.

use sternhalma::{Corner, Hole, HoleSet};

use super::Table;
use crate::clock::Timestamp;
use crate::protocol::{
    GameState, History, HistoryMove, PlayedMove, Reason, Seat, Stall, Summary, Toss,
};
use crate::secret::Keys;

/// Enough to show what each opponent has just done.
const RECENT_MOVES: usize = 6;

fn in_reading_order(holes: HoleSet) -> Vec<String> {
    let held = Hole::ALL.into_iter().filter(|&hole| holes.contains(hole));
    held.map(|hole| hole.to_string()).collect()
}

impl Table {
    pub fn state(&self, deadline: Option<Timestamp>) -> GameState {
        let game = &self.game;
        let players = game.position().corners().count() as u32;
        GameState {
            id: self.id.clone(),
            version: self.version,
            situation: game.into(),
            recent: self.recent(),
            started: self.has_started(),
            seats: self.public_seats(),
            first: game.start().turn().number(),
            toss: self.options.tossed.then_some(if self.seats.len() == 2 {
                Toss::Coin
            } else {
                Toss::Die
            }),
            stall: game.moves_until_stall().map(|moves| Stall {
                moves,
                rounds: moves.div_ceil(players),
            }),
            offer: self.standing_offer(),
            move_seconds: self.options.move_seconds,
            deadline,
            hints: self.options.hints,
            rematch: self.rematch.clone(),
        }
    }

    fn recent(&self) -> Vec<PlayedMove> {
        let turns = self
            .game
            .turns()
            .iter()
            .enumerate()
            .skip(self.ply().saturating_sub(RECENT_MOVES));
        turns
            .map(|(ply, turn)| PlayedMove {
                ply,
                corner: turn.corner.number(),
                route: turn.route.to_string(),
            })
            .collect()
    }

    fn public_seats(&self) -> Vec<Seat> {
        let public = |(corner, seat): (Corner, &super::Seat)| Seat {
            corner: seat.corner,
            kind: seat.kind(),
            name: seat.name.clone(),
            colour: seat.colour,
            level: seat.level,
            stand_in: seat.level.is_some() && seat.holder.is_some(),
            goal: in_reading_order(self.game.rules().goal(corner)),
            distance: self.game.position().distance(corner),
        };
        self.seated().map(public).collect()
    }

    pub fn summary(&self, keys: &Keys) -> Summary {
        let outcome = self.game.outcome();
        Summary {
            id: self.id.clone(),
            seats: self.public_seats(),
            rules: self.game.rules().to_string(),
            position: self.game.position().to_string(),
            moves: self.ply(),
            started: self.has_started(),
            turn: self.game.turn().map(Corner::number),
            over: outcome.is_some(),
            winner: outcome
                .and_then(|outcome| outcome.winner)
                .map(Corner::number),
            reason: outcome.map(|outcome| Reason(outcome.reason.to_string())),
            updated: self.updated,
            you: self.holdings(keys),
        }
    }

    pub fn history(&self, from: usize, source: Option<&[u8]>) -> History {
        let record = self.record(source);
        let from = from.min(self.ply());
        let mut positions = self
            .game
            .positions()
            .skip(from)
            .map(|position| position.to_string());
        let start = positions.next().unwrap_or_default();
        let turns = self
            .game
            .turns()
            .iter()
            .enumerate()
            .skip(from)
            .zip(positions);
        let moves = turns.map(|((ply, turn), position)| HistoryMove {
            ply,
            corner: turn.corner.number(),
            route: turn.route.to_string(),
            position,
            comment: record.comment(ply + 1).map(String::from),
        });
        History {
            version: self.version,
            start,
            moves: moves.collect(),
        }
    }
}
