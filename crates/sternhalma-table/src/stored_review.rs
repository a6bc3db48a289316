//! A review as a host keeps it. The host files it under the game's moves, but the same moves can
//! come to have another ending, or another maker.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sternhalma::{Corner, Record};

use crate::protocol::{Review, to_json};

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
        Err(_) => read_first_format(json),
    }
}

/// Version 0.1.0 stored the review alone, and took every game for a plain race between its players.
fn read_first_format(json: &str) -> Option<Review> {
    let review = serde_json::from_str(json).ok()?;
    Some(Review {
        outdated: true,
        ..review
    })
}
