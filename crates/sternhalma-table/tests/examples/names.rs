//! A notice names the right person.

use sternhalma::Corner::{Five, Four, One, Three};
use sternhalma_table::{ChatKind, Command, Message, Name, OfferKind};

use crate::scene::{HOST, Scene, UNDO};

#[test]
fn an_undo_on_a_shared_screen_says_whose_move_it_was_and_what_was_undone() {
    let mut scene = Scene::new(&[HOST, HOST]);
    scene.moves(HOST);
    scene.moves(HOST);
    let route = scene.table.game().turns()[1].route.to_string();
    let entries = scene.does(HOST, UNDO).entries;
    assert_eq!(scene.last_notice(), (ChatKind::TakenBack, Some(Four)));
    assert_eq!(entries[0].text, Some(route));

    scene.does(HOST, Command::resign(None));
    scene.does(HOST, UNDO);
    let lifted = (ChatKind::ResignationLifted, Some(Four));
    assert_eq!(scene.last_notice(), lifted);

    let kind = OfferKind::Draw;
    scene.does(HOST, Command::offer(kind));
    scene.does(HOST, UNDO);
    assert_eq!(scene.last_notice().0, ChatKind::DrawLifted);
    assert_eq!(scene.table.ply(), 1);
}

#[test]
fn on_a_shared_screen_the_person_who_is_named_resigns_while_a_computer_thinks() {
    let mut scene = Scene::new(&["computer:1", HOST, HOST]);
    scene.does(HOST, Command::resign(Some(Five)));
    assert_eq!(scene.last_notice(), (ChatKind::Resigned, Some(Five)));
    assert_eq!(scene.plays(HOST), [Three]);
}

#[test]
fn whoever_asked_for_a_take_back_is_told_that_a_move_overtook_it() {
    let mut scene = Scene::new(&[HOST, "Ana"]);
    scene.moves(HOST);
    scene.offers(HOST, OfferKind::Takeback);
    scene.moves("Ana");
    assert_eq!(scene.last_notice(), (ChatKind::Lapsed, Some(One)));
}

#[test]
fn a_new_name_gets_a_notice_and_leaves_old_lines_as_they_were() {
    let mut scene = Scene::new(&[HOST, "Ana"]);
    let (message, corner) = (Message::parse("hello").unwrap(), None);
    scene.does("Ana", Command::Say { message, corner });
    let (corner, name) = (Four, Name::parse("Bo").unwrap());
    scene.does(HOST, Command::Rename { corner, name });

    let [.., said, renamed] = scene.table.chat() else {
        panic!("too few entries");
    };
    let ana = Name::parse("Ana").unwrap();
    assert_eq!([&said.name, &renamed.name], [&ana; 2]);
    assert_eq!(renamed.kind, ChatKind::Renamed);
    assert_eq!(renamed.text.as_deref(), Some("Bo"));
}

#[test]
fn namesakes_are_marked_in_any_letter_case() {
    let seats = Scene::new(&["Ana", "Bo", "ANA"]).state().seats;
    let marks = Vec::from_iter(seats.iter().map(|seat| seat.namesake));
    assert_eq!(marks, [true, false, true]);
}
