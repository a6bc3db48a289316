//! Playing on for second place.

use sternhalma::Corner::{Five, One, Three};
use sternhalma::{Finish, Players, Rules};
use sternhalma_table::{Command, ErrorCode, Key, OfferKind, Options, Setup, Table};

use crate::common::near_end;
use crate::scene::{HOST, Scene, UNDO, computer_at};

const PLAY_ON: Command = Command::offer(OfferKind::PlayOn);

fn won_by_host(others: [&str; 2]) -> Scene {
    let start = near_end(Players::Three, Rules::default(), 1);
    let mut scene = Scene::at(start, &[HOST, others[0], others[1]], Options::default());
    scene.moves(HOST);
    scene
}

#[test]
fn those_without_a_place_decide_and_the_winners_place_stands() {
    let mut scene = won_by_host(["Ana", "Bo"]);
    let yes = scene.offers("Ana", OfferKind::PlayOn);
    assert_eq!(scene.refusal(HOST, yes.clone()), ErrorCode::NotYourSeat);
    scene.does("Bo", yes);
    assert_eq!(scene.table.game().turn(), Some(Three));
    assert_eq!(scene.refusal(HOST, UNDO), ErrorCode::NothingToTakeBack);

    scene.moves("Ana");
    assert_eq!(scene.saved(None).game().places(), [One, Three, Five]);
}

#[test]
fn the_winners_place_stands_in_a_record_too() {
    let mut scene = won_by_host([HOST, HOST]);
    scene.does(HOST, PLAY_ON);
    let record = scene.saved(None);
    let (setup, host) = (Setup::of_record(&record), Key::of(HOST));
    scene.table = Table::open(&record, setup, host, &scene.context).unwrap();
    assert_eq!(scene.refusal(HOST, UNDO), ErrorCode::NothingToTakeBack);
}

#[test]
fn the_rematch_has_the_rules_that_were_set_up() {
    let mut scene = won_by_host([HOST, HOST]);
    scene.does(HOST, PLAY_ON);
    scene.moves(HOST);
    let rematch = scene.does(HOST, Command::offer(OfferKind::Rematch)).rematch;
    assert_eq!(rematch.unwrap().game().rules().finish(), Finish::First);
}

#[test]
fn it_need_not_wait_for_someone_who_has_gone() {
    let mut scene = won_by_host(["Ana", "Bo"]);
    scene.offers("Ana", OfferKind::PlayOn);
    assert!(!scene.does(HOST, computer_at(Five)).table.is_over());
}

#[test]
fn it_is_for_a_person_who_has_no_place_in_a_game_that_is_over() {
    let scenes = [won_by_host(["computer:1"; 2]), Scene::new(&[HOST; 3])];
    assert_eq!(
        scenes.map(|it| it.refusal(HOST, PLAY_ON)),
        [ErrorCode::CannotPlayOn; 2]
    );
}
