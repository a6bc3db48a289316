//! A review as a host keeps it. The host files it under the game's moves, but the same moves can
//! come to have another ending, or another maker.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sternhalma::{Blocking, Corner, Game, Players, Record, Termination};

use crate::protocol::{Review, Stall, to_json};

#[derive(Serialize, Deserialize)]
struct Stored {
    facts: Facts,
    review: Review,
}

/// What a review rests on, besides the moves.
#[derive(PartialEq, Serialize, Deserialize)]
struct Facts {
    over: bool,
    places: Vec<Corner>,
    computer_moves: BTreeSet<usize>,
}

impl Facts {
    fn of(record: &Record) -> Self {
        Self {
            over: record.game().outcome().is_some(),
            places: record.game().places().to_vec(),
            computer_moves: record.computer_moves().clone(),
        }
    }
}

/// The text to store, for a review of this record.
pub fn write(review: Review, record: &Record) -> String {
    let facts = Facts::of(record);
    to_json(&Stored { facts, review })
}

/// A stored review of this record's moves, unless it is unreadable or is not true of the record.
/// It can then be made again.
pub fn read(json: &str, record: &Record) -> Option<Review> {
    match serde_json::from_str::<Stored>(json) {
        Ok(stored) => (stored.facts == Facts::of(record)).then_some(stored.review),
        Err(_) => read_first_format(json, record),
    }
}

/// Version 0.1.0 stored the review alone, and took every game for a plain race between its players.
fn read_first_format(json: &str, record: &Record) -> Option<Review> {
    let review: Review = serde_json::from_str(json).ok()?;
    let overlooks_a_finish = (review.moves.iter().enumerate())
        .any(|(ply, each)| each.remark.code() == "gave_win" && !review.moments.contains(&ply));
    let is_true = is_plain_race(record.game()) && record.computer_moves().is_empty();
    (is_true && !overlooks_a_finish).then_some(review)
}

fn is_plain_race(game: &Game) -> bool {
    let ends_with_first_place = match game.outcome() {
        Some(outcome) => outcome.reason == Termination::Filled && game.places().len() <= 2,
        None => game.places().is_empty(),
    };
    let mut replay = Game::from_position(*game.start());
    let nears_a_stall = game.turns().iter().any(|turn| {
        replay.play_route(&turn.route).is_ok() && Stall::of(&replay).is_some_and(|stall| stall.near)
    });
    ends_with_first_place
        && !nears_a_stall
        && game.rules().blocking() != Blocking::Allow
        && game.start().players() != Players::One
}
