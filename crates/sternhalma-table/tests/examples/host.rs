//! A host who is away, and the links that they leave behind.

use sternhalma::Corner::{Five, Four, One, Three};
use sternhalma_table::{Command, ErrorCode, Keys, OfferKind};

use crate::scene::{HOST, Scene, claim_by, computer_at, keys};

const DAY: u64 = 24 * 60 * 60;

/// Ana may seat a computer for the host in ten minutes from now, and no sooner.
#[track_caller]
fn assert_ten_minutes_remain(scene: &mut Scene) {
    scene.wait(599);
    let refusal = scene.refusal("Ana", computer_at(One));
    assert_eq!(refusal, ErrorCode::NotYourSeat);
    scene.wait(1);
    scene.does("Ana", computer_at(One));
}

#[test]
fn any_player_can_seat_a_computer_once_the_host_has_been_away_for_ten_minutes() {
    let mut scene = Scene::new(&[HOST, "Ana", "Bo"]);
    scene.wait(DAY);
    scene.does("", Command::HostLeaves);
    scene.context.present = Keys::of(["Ana", "Bo"]);
    assert_ten_minutes_remain(&mut scene);

    let refusals = ["Ana", "a watcher"].map(|it| scene.refusal(it, computer_at(Five)));
    assert_eq!(refusals, [ErrorCode::SeatInUse, ErrorCode::NotYourSeat]);
}

#[test]
fn the_host_is_not_away_while_the_server_is_down() {
    let mut scene = Scene::new(&[HOST, "Ana"]);
    scene.wait(DAY);
    scene.context.uptime.since = scene.context.now;
    assert_ten_minutes_remain(&mut scene);
}

#[test]
fn a_host_who_waited_for_a_rematch_has_time_to_come_to_it() {
    let mut scene = Scene::new(&[HOST, "Ana"]);
    scene.context.present = keys(HOST);
    scene.does(HOST, Command::resign(None));
    let yes = scene.offers(HOST, OfferKind::Rematch);
    scene.wait(DAY);
    scene.table = scene.does("Ana", yes).rematch.unwrap();
    scene.context.present = keys("Ana");
    assert_ten_minutes_remain(&mut scene);
}

#[test]
fn a_first_guest_does_not_find_the_host_long_gone() {
    let mut scene = Scene::new(&[HOST, HOST]);
    scene.links(Four);
    scene.wait(DAY / 2);
    assert!(!scene.table.has_guests(), "so no leaving is noted");
    scene.does("link", claim_by("Ana"));
    assert_ten_minutes_remain(&mut scene);
}

#[test]
fn an_unused_link_lapses_after_a_day() {
    let mut scene = Scene::new(&[HOST, HOST, HOST]);
    scene.links(Three);
    scene.wait(DAY);
    let refusal = scene.refusal("link", claim_by("Ana"));
    assert_eq!(refusal, ErrorCode::LinkExpired);
    assert!(scene.table.presence(0, &scene.context).links.is_empty());

    scene.links(Three);
    scene.wait(DAY - 1);
    scene.does("link", claim_by("Ana"));
    assert_eq!(scene.plays("Ana"), [Three]);
}
