//! Whoever let a computer take their seat, or lost it by being away, has it back in one press.

use sternhalma::Corner::{Four, One, Three};
use sternhalma_table::protocol::LostSeat;
use sternhalma_table::{Absence, ChatKind, Command, OfferKind};

use crate::scene::{HOST, Scene, UNDO, claim_by, computer_at, keys};

fn after_resigning() -> Scene {
    let mut scene = Scene::new(&[HOST, "Ana", "Bo"]);
    scene.moves(HOST);
    scene.does("Ana", Command::resign(None));
    assert!(scene.computer_moves());
    scene.moves("Bo");
    scene
}

#[test]
fn undo_lifts_a_resignation_at_a_table_of_three_and_touches_no_move() {
    let mut scene = after_resigning();
    let game = scene.table.game().clone();
    scene.does("Ana", UNDO);

    assert_eq!(scene.table.game(), &game);
    assert_eq!(scene.plays("Ana"), [Three]);
    let lifted = (ChatKind::ResignationLifted, Some(Three));
    assert_eq!(scene.last_notice(), lifted);
    let record = scene.saved(None);
    assert_eq!(record.resignations(), []);
    assert_eq!(record.computer_moves(), &[1].into());
}

#[test]
fn someone_who_came_back_after_the_end_has_not_resigned_when_play_goes_on() {
    for leaves_again in [false, true] {
        let mut scene = after_resigning();
        let yes = scene.offers(HOST, OfferKind::Draw);
        scene.does("Bo", yes);
        scene.does("Ana", Command::Reclaim { corner: Three });
        if leaves_again {
            scene.does("Ana", computer_at(Three));
        }
        assert_eq!(scene.saved(None).resignations().len(), 1);

        let yes = scene.offers(HOST, OfferKind::Takeback);
        if !leaves_again {
            scene.does("Ana", yes.clone());
        }
        scene.does("Bo", yes);
        assert_eq!(scene.saved(None).resignations(), []);
    }
}

#[test]
fn a_resigned_seat_is_its_persons_again_when_the_saved_game_is_opened() {
    let record = after_resigning().saved(None);
    assert_eq!(Vec::from_iter(record.resigned_by(1)), [Three]);

    let mut scene = Scene::open(&record);
    scene.moves(HOST);
    assert!(!scene.computer_moves(), "the game plays itself");
    scene.moves(HOST);
    let record = scene.saved(Some(record));
    assert_eq!(record.own_name(Three), Some("Ana"));
    assert_eq!(record.resignations(), []);
}

#[test]
fn a_seat_given_to_a_computer_is_had_back_even_while_it_thinks() {
    let mut scene = Scene::new(&[HOST, "Ana"]);
    scene.does(HOST, computer_at(One));
    let lost = scene.table.holdings(&keys(HOST)).lost;
    let (corner, cause) = (One, Absence::Left);
    assert_eq!(lost, [LostSeat { corner, cause }]);
    let turn = scene.table.next_task(scene.context.uptime).unwrap().turn;
    let chosen = scene.best_move();

    scene.does(HOST, Command::Reclaim { corner });
    scene.refusal("", Command::ComputerMove { turn, chosen });
    scene.moves(HOST);
}

#[test]
fn a_seat_lost_by_a_link_is_had_back_at_once_from_someone_who_has_gone() {
    let mut scene = Scene::new(&[HOST, "Ana"]);
    scene.links(Four);
    scene.does("link", claim_by("Bo"));
    scene.does("Ana", Command::Reclaim { corner: Four });

    assert_eq!(scene.plays("Ana"), [Four]);
    let lost = scene.table.holdings(&keys("Bo")).lost;
    let (corner, cause) = (Four, Absence::Replaced);
    assert_eq!(lost, [LostSeat { corner, cause }]);
}
