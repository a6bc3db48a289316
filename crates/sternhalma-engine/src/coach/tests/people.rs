use std::collections::BTreeSet;

use sternhalma::{Corner, Record, Resignation};

use super::completed;
use crate::coach::Review;

/// Moves 3 and 4 are errors.
const RETREATS: &str = "d1-e6 n1-m6 e6-d1 m6-n1";

fn reviewed(record: &Record) -> Review {
    completed(Review::of_record(record).unwrap())
}

fn with_tags(tags: &str) -> Record {
    format!("{tags}\n{RETREATS}").parse().unwrap()
}

#[test]
fn the_key_moments_are_the_peoples_if_people_played() {
    let moments = |tags| {
        let mut moments = reviewed(&with_tags(tags)).key_moments();
        moments.retain(|&ply| ply >= 2);
        moments
    };
    assert_eq!(moments(""), [2, 3]);
    assert_eq!(moments(r#"[Seat1 "computer:2"]"#), [3]);
    assert_eq!(
        moments(r#"[Seat1 "computer:2"] [Seat4 "computer:2"]"#),
        [2, 3]
    );
}

#[test]
fn a_move_that_a_computer_made_for_a_person_does_not_count() {
    let mut record = with_tags("");
    record.set_computer_moves(BTreeSet::from([1, 2, 3]));
    let review = reviewed(&record);
    assert!(review.key_moments().iter().all(|&ply| ply == 0));
    assert_eq!(review.accuracy(Corner::Four), None);
    let first_move = reviewed(&"d1-e6".parse().unwrap());
    assert_eq!(
        review.accuracy(Corner::One),
        first_move.accuracy(Corner::One)
    );
}

#[test]
fn nor_does_a_move_after_they_resigned() {
    let mut record: Record = r#"[Players "3"] d1-e6 j10-j9 j1-j2 e6-d1"#.parse().unwrap();
    record.set_resignations(vec![Resignation {
        corner: Corner::One,
        after: 1,
    }]);
    let review = reviewed(&record);
    let stand_ins: Vec<bool> = review
        .judgements()
        .iter()
        .map(|each| each.stand_in)
        .collect();
    assert_eq!(stand_ins, [false, false, false, true]);
    assert!(!review.key_moments().contains(&3));
}

#[test]
fn a_game_past_the_limit_is_refused() {
    let longest = format!(
        "[Players \"1\"] {}",
        "d1-e5 e5-d1 ".repeat(Review::MAX_MOVES / 2)
    );
    assert!(Review::of_record(&longest.parse().unwrap()).is_ok());
    let refusal = Review::of_record(&format!("{longest} d1-e5").parse().unwrap()).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "a review is of 2000 moves at most, and this game has 2001"
    );
}
