//! What a record says of its seats and settings holds at a table, and is saved again.

use sternhalma::Corner::{Four, One};
use sternhalma::{Colour, Record};
use sternhalma_table::{ErrorCode, Name, SeatKind, Setup, limits};

use crate::scene::{HOST, Scene, keys, timed};

fn opened(text: &str) -> (Scene, Record) {
    let record: Record = text.parse().unwrap();
    (Scene::open(&record), record)
}

#[test]
fn a_computer_without_a_level_is_a_computer() {
    let (mut scene, _) = opened(r#"[Seat4 "computer"] 1. d1-e5"#);
    assert_eq!(scene.table.seat(Four).unwrap().kind(), SeatKind::Computer);
    assert!(scene.computer_moves());
}

#[test]
fn a_person_may_be_named_like_a_computer() {
    let (scene, record) = opened(r#"[Seat1 "human"] [Name1 "Computer, level 8"] 1. d1-e5"#);
    let name = Name::parse("Computer, level 8").unwrap();
    assert_eq!(scene.table.seat(One).unwrap().name, name);
    assert_eq!(scene.plays(HOST), [One, Four]);
    let saved = scene.saved(Some(record));
    assert_eq!(saved.own_name(One), Some("Computer, level 8"));
}

#[test]
fn a_lone_colour_and_a_very_long_name_are_saved_as_they_were() {
    let name = "é".repeat(300);
    let (mut scene, record) = opened(&format!(r#"[Colour1 "black"] [Name1 "{name}"] 1. d1-e5"#));
    let black: Colour = "black".parse().unwrap();
    let seat = scene.table.seat(One).unwrap();
    let shown = seat.name.as_ref().unwrap().as_str().chars().count();
    assert_eq!((seat.colour, shown), (black, limits::NAME_CHARS));

    scene.moves(HOST);
    let saved = scene.saved(Some(record));
    assert_eq!(saved.colour(One), black);
    assert_eq!(saved.own_name(One), Some(name.as_str()));
}

#[test]
fn clashing_colours_give_way_to_the_corners_own() {
    let (scene, _) = opened(r#"[Colour1 "black"] [Colour4 "black"] 1. d1-e5"#);
    let colours = Vec::from_iter(scene.table.seats().iter().map(|seat| seat.colour));
    assert_eq!(colours, [One, Four].map(Colour::of));
}

#[test]
fn a_timed_game_without_hints_opens_so() {
    let scene = Scene::open(&Scene::with(&[HOST, "Ana"], timed()).saved(None));
    assert_eq!(scene.state().move_seconds, Some(30));
    let refusal = scene.table.may_hint(&keys(HOST)).unwrap_err();
    assert_eq!(refusal.code(), ErrorCode::HelpNotAllowed);
}

#[test]
fn a_time_limit_longer_than_a_table_keeps_stays_in_the_record() {
    let (scene, record) = opened(r#"[MoveSeconds "7200"] 1. d1-e5"#);
    assert_eq!(scene.state().move_seconds, None);
    assert_eq!(scene.saved(Some(record)).move_seconds(), Some(7200));
}

#[test]
fn a_person_keeps_their_moves_when_a_record_is_opened_with_a_computer_in_their_seat() {
    let open_with = |record: &Record, second: &str| {
        let mut setup = Setup::of_record(record);
        setup.read_players(&["human", second]).unwrap();
        Scene::open_as(record, setup)
    };
    let mut record: Record = "1. d1-e5 n1-m5 2. b1-d1".parse().unwrap();
    for _ in ["handed over", "opened again"] {
        let mut scene = open_with(&record, "computer:3");
        assert!(scene.computer_moves());
        scene.moves(HOST);
        record = scene.saved(Some(record));
    }
    assert!(record.player(Four).level().is_some() && record.has_person(Four));
    let handed_back = open_with(&record, "human").saved(Some(record));
    assert_eq!(handed_back.computer_moves(), &[3, 5].into());
}
