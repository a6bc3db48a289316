//! Head starts, and hints for one seat.

use serde_json::json;
use sternhalma::Corner::{Four, One, Three};
use sternhalma::{Players, Position, Record, Rules};
use sternhalma_table::{Command, ErrorCode, OfferKind};

use crate::common::near_end;
use crate::scene::{HOST, Scene, computer_at, keys};

fn with_head_starts(moves: [u8; 2]) -> Scene {
    Scene::asked(json!({"seats": ["human", "human"], "first": 1, "head_starts": moves})).unwrap()
}

#[test]
fn each_move_of_a_head_start_takes_that_seat_further_and_no_other() {
    let usual = Position::default();
    let mut before = usual.distance(Four);
    for moves in 1..=Record::MAX_HEAD_START {
        let start = *with_head_starts([0, moves]).table.game().start();
        assert!(start.distance(Four) < before, "{moves}");
        assert_eq!((start.pegs(One), start.turn()), (usual.pegs(One), One));
        before = start.distance(Four);
    }
}

#[test]
fn a_record_and_a_rematch_keep_the_head_start_and_do_not_make_it_again() {
    let mut scene = with_head_starts([0, 3]);
    let start = *scene.table.game().start();
    scene.does(HOST, Command::resign(None));
    let opened = Scene::open(&scene.saved(None)).table;
    let rematch = scene.does(HOST, Command::offer(OfferKind::Rematch)).rematch;
    for table in [opened, rematch.unwrap()] {
        assert_eq!(
            (*table.game().start(), table.seats()[1].head_start),
            (start, 3)
        );
    }
}

#[test]
fn a_head_start_that_is_too_long_or_would_win_is_refused() {
    let nearly_won = near_end(Players::Two, Rules::default(), 1).to_string();
    for (moves, position) in [
        (vec![0, 11], None),
        (vec![1], None),
        (vec![1, 0], Some(nearly_won)),
    ] {
        let asked = Scene::asked(
            json!({"seats": ["human", "human"], "head_starts": moves, "position": position}),
        );
        assert_eq!(asked.err().unwrap().code(), ErrorCode::BadSetting);
    }
}

#[test]
fn hints_for_one_seat_are_for_no_other_and_stay_so_in_the_record() {
    let request = json!({"seats": ["human", "human"], "first": 1, "seat_hints": [false, true]});
    let saved = Scene::asked(request.clone()).unwrap().saved(None);
    for mut scene in [Scene::asked(request).unwrap(), Scene::open(&saved)] {
        assert!(scene.table.may_hint(&keys(HOST)).is_err());
        scene.moves(HOST);
        assert!(scene.table.may_hint(&keys(HOST)).is_ok());
    }
}

#[test]
fn hints_in_mid_game_need_the_yes_of_all_the_others_and_play_goes_on_meanwhile() {
    let mut scene = Scene::new(&[HOST, "Ana", "Bo"]);
    let yes = scene.offers("Ana", OfferKind::Hints);
    scene.moves(HOST);
    scene.does(HOST, yes.clone());
    assert!(scene.table.may_hint(&keys("Ana")).is_err());
    scene.does("Bo", yes);
    assert!(scene.table.may_hint(&keys("Ana")).is_ok());
    assert_eq!(scene.saved(None).seat_hints(Three), Some(true));
    assert!(scene.table.may_review().is_err());
    assert_eq!(
        scene.refusal(HOST, Command::allow_hints(Three)),
        ErrorCode::CannotAllowHints
    );
}

#[test]
fn the_only_rival_allows_hints_at_once_but_not_for_someone_who_is_away() {
    let mut scene = Scene::new(&[HOST, "Ana"]);
    assert!(scene.does(HOST, Command::allow_hints(Four)).table.seats()[1].hints);

    let mut scene = Scene::new(&[HOST, "Ana", "Bo"]);
    scene.does(HOST, computer_at(Three));
    assert_eq!(
        scene.refusal(HOST, Command::allow_hints(One)),
        ErrorCode::CannotAllowHints
    );
}
