//! Playing on for second place.

use sternhalma::{Game, PlayOnError, Players, Record};

use crate::support::{case_record, case_text, new_game, play_all, shuffle_to_the_end};

#[test]
fn the_winner_keeps_first_place_and_the_record_keeps_its_notes() {
    let mut record = case_record("six-players.halma");
    record.set_comment(3, "Too slow.");
    record.set_review_note(4, "mistake.");
    let winner = record.game().places()[0];
    let mut game = record.game().clone();
    game.play_on().unwrap();
    assert_eq!((game.places(), game.outcome()), (&[winner][..], None));
    assert!(game.position().pegs(winner).is_empty());

    let mut followed = record.clone();
    followed.set_game(game.clone());
    record.play_on().unwrap();
    assert_eq!(followed, record);

    let next = game.legal_moves().iter().next().unwrap();
    game.play(next).unwrap();
    record.set_game(game);
    let text = record.to_text().unwrap();
    assert!(text.contains("finish=all") && text.contains("{Too slow.}"));
    assert_eq!(text.parse::<Record>().unwrap(), record);
}

#[test]
fn no_other_game_is_played_on() {
    let mut stalled = new_game(Players::Three, "");
    play_all(&mut stalled, "d1-e5 m11-m9 j1-j2");
    shuffle_to_the_end(&mut stalled);
    let pairs: Record = case_text("teams/two-pairs.halma").parse().unwrap();
    let recorded = |name| -> Game { case_record(name).into_game() };
    for (mut game, refusal) in [
        (new_game(Players::Three, ""), PlayOnError::NotFilled),
        (stalled, PlayOnError::NotFilled),
        (recorded("game.halma"), PlayOnError::WrongTable),
        (pairs.into_game(), PlayOnError::WrongTable),
        (recorded("places.halma"), PlayOnError::AllPlaced),
    ] {
        assert_eq!(game.play_on(), Err(refusal));
    }
}
