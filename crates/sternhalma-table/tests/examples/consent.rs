//! An offer is carried out only when everyone concerned has said yes to exactly that offer.

use sternhalma::Corner::{Five, Four, One, Three};
use sternhalma::{Players, Rules};
use sternhalma_table::protocol::NewOffer;
use sternhalma_table::{ChatKind, Command, ErrorCode, OfferKind, Options};

use crate::common::near_end;
use crate::scene::{HOST, Scene, UNDO, claim_by, computer_at, timed};

#[test]
fn a_take_back_lapses_when_someone_runs_out_of_time() {
    let mut scene = Scene::with(&[HOST, "Ana", "Bo"], timed());
    scene.moves(HOST);
    let yes = scene.offers(HOST, OfferKind::Takeback);
    scene.does("Bo", yes.clone());
    assert!(scene.computer_moves());

    assert_eq!(scene.last_notice(), (ChatKind::Lapsed, Some(One)));
    assert_eq!(scene.refusal("Ana", yes), ErrorCode::NoOffer);
    assert_eq!(scene.table.ply(), 2);
}

#[test]
fn a_yes_does_not_pass_on_with_a_seat() {
    let mut scene = Scene::new(&[HOST, "Ana", "Bo"]);
    let yes = scene.offers(HOST, OfferKind::Draw);
    scene.does("Ana", yes.clone());
    scene.links(Three);
    scene.does("link", claim_by("Cy"));
    scene.does("Bo", yes);

    assert_eq!(scene.state().offer.unwrap().waiting, [Three]);
}

#[test]
fn two_of_three_have_their_rematch_once_a_computer_sits_in_for_the_leaver() {
    let start = near_end(Players::Three, Rules::default(), 1);
    let mut scene = Scene::at(start, &[HOST, "Ana", "Bo"], Options::default());
    scene.moves(HOST);
    let yes = scene.offers("Ana", OfferKind::Rematch);
    assert!(scene.does(HOST, yes).rematch.is_none());

    scene.table = scene.does(HOST, computer_at(Five)).rematch.unwrap();
    assert_eq!([HOST, "Ana"].map(|it| scene.plays(it)), [[One], [Three]]);
    assert_eq!(scene.plays("Bo"), []);
    scene.does("Bo", Command::Reclaim { corner: Five });
    assert_eq!(scene.plays("Bo"), [Five]);
}

#[test]
fn a_win_cannot_be_undone_by_seating_a_computer_for_the_winner() {
    let mut scene = Scene::new(&[HOST, "Ana"]);
    scene.does(HOST, Command::resign(None));
    scene.does(HOST, computer_at(Four));
    assert_eq!(scene.refusal(HOST, UNDO), ErrorCode::GameOver);

    scene.does("Ana", Command::Reclaim { corner: Four });
    let yes = scene.offers(HOST, OfferKind::Takeback);
    scene.does("Ana", yes);
    assert!(!scene.table.is_over());
}

#[test]
fn a_computer_that_was_seated_unasked_agrees_to_nothing_for_its_person() {
    let draw = Command::offer(OfferKind::Draw);
    let mut scene = Scene::new(&[HOST, "Ana"]);
    scene.moves(HOST);
    scene.moves("Ana");
    scene.does(HOST, computer_at(Four));
    assert_eq!(scene.refusal(HOST, draw.clone()), ErrorCode::CannotDraw);
    assert_eq!(scene.refusal(HOST, UNDO), ErrorCode::NothingToTakeBack);

    scene.moves(HOST);
    assert!(scene.computer_moves());
    assert_eq!(scene.does(HOST, UNDO).table.ply(), 2);

    scene.does("Ana", Command::Reclaim { corner: Four });
    scene.does("Ana", computer_at(Four));
    assert!(scene.does(HOST, draw).table.is_over());
}

#[test]
fn an_undo_that_is_sent_twice_takes_back_one_move() {
    let mut scene = Scene::new(&[HOST, HOST]);
    scene.moves(HOST);
    scene.moves(HOST);
    let request = format!(
        r#"{{"kind": "takeback", "version": {}}}"#,
        scene.table.version()
    );
    let undo = serde_json::from_str::<NewOffer>(&request)
        .unwrap()
        .command()
        .unwrap();
    scene.does(HOST, undo.clone());
    assert_eq!(scene.refusal(HOST, undo), ErrorCode::StaleVersion);
    assert_eq!(scene.table.ply(), 1);
}
