//! When computers and the clock stop, and when the table moves by itself.

use std::time::Duration;

use sternhalma::Corner::{Four, One};
use sternhalma::{Game, Move, Players, Position, Record};
use sternhalma_table::{Command, ErrorCode, Halt, Key, Options, limits};

use crate::common::walled_in;
use crate::scene::{HOST, Scene, claim_by, computer_at, timed};

const PAUSE: Command = Command::Pause { paused: true };

/// The peg on e1 can never move.
fn hopeless_solitaire() -> Position {
    let rows = "./../.../..../1............/............/.........../........../........./\
                ........../.........../............/............./111./111/11/1 1";
    Position::parse(rows, "corners=pass".parse().unwrap()).unwrap()
}

#[test]
fn a_computer_that_cannot_finish_solitaire_says_so_and_stops() {
    for (seat, options) in [("computer:1", Options::default()), (HOST, timed())] {
        let mut scene = Scene::at(hopeless_solitaire(), &[seat], options);
        let moves = (0..100).take_while(|_| scene.computer_moves()).count();
        assert!((30..100).contains(&moves), "{seat} made {moves} moves");
        assert_eq!(scene.state().halt, Some(Halt::CannotFinish));
        let task = scene.table.next_task(Default::default());
        assert_eq!(task, None, "a restart would resume it");
    }
}

#[test]
fn the_limit_on_moves_binds_computers_as_it_binds_people() {
    let mut game = Game::new(Players::One, Default::default(), One).unwrap();
    for step in ["d1-e5", "e5-d1"].iter().cycle().take(limits::MOVES - 1) {
        game.play(step.parse().unwrap()).unwrap();
    }
    let record = Record::new(game);

    let mut scene = Scene::open(&record);
    scene.moves(HOST);
    let refusal = scene.refusal(HOST, scene.next_move());
    assert_eq!(refusal, ErrorCode::GameTooLong);

    let mut scene = Scene::open(&record);
    scene.does(HOST, computer_at(One));
    assert!(scene.computer_moves());
    assert!(!scene.computer_moves());
    assert_eq!(scene.state().halt, Some(Halt::TooLong));
}

#[test]
fn a_pause_stops_the_clock_and_the_computers() {
    for seats in [[HOST, HOST], ["computer:1", HOST]] {
        let mut scene = Scene::with(&seats, timed());
        scene.does(HOST, PAUSE);
        scene.wait(3600);
        assert!(!scene.computer_moves());
        assert_eq!(scene.state().deadline, None);

        scene.does(HOST, Command::Pause { paused: false });
        let deadline = scene.context.now + Duration::from_secs(30);
        assert_eq!(
            scene.state().deadline,
            (seats[0] == HOST).then_some(deadline)
        );
        assert!(scene.computer_moves());
    }
}

#[test]
fn a_pause_keeps_the_time_that_was_left_until_the_next_move() {
    let mut scene = Scene::with(&[HOST, HOST], timed());
    let left = |scene: &Scene| scene.state().deadline.unwrap().since(scene.context.now);
    for seconds in [20, 10] {
        scene.wait(10);
        scene.does(HOST, PAUSE);
        scene.wait(3600);
        scene.does(HOST, PAUSE);
        scene.does(HOST, Command::Pause { paused: false });
        assert_eq!(left(&scene), Duration::from_secs(seconds));
    }
    scene.moves(HOST);
    assert_eq!(left(&scene), Duration::from_secs(30));
}

#[test]
fn a_game_round_a_screen_that_has_gone_pauses_when_time_runs_out() {
    for (rival, has_watched, is_present, pauses) in [
        (HOST, true, false, true),
        ("computer:1", true, false, true),
        (HOST, true, true, false),
        (HOST, false, false, false),
        ("Ana", true, false, false),
    ] {
        let mut scene = Scene::with(&[HOST, rival], timed());
        if has_watched {
            scene.does("", Command::HostArrives);
        }
        scene.context.present = is_present.then(|| Key::of(HOST)).into_iter().collect();
        scene.computer_moves();
        assert_eq!(scene.state().paused, pauses);
        assert_eq!(scene.table.ply(), usize::from(!pauses));
    }
}

#[test]
fn only_a_game_on_one_screen_is_ever_paused() {
    let mut scene = Scene::with(&[HOST, HOST], timed());
    scene.does(HOST, PAUSE);
    scene.links(Four);
    assert!(scene.table.is_paused());
    scene.does("link", claim_by("Ana"));
    assert!(!scene.table.is_paused());
    assert_eq!(scene.refusal(HOST, PAUSE), ErrorCode::NotYourSeat);
}

#[test]
fn the_table_passes_for_a_person_only_if_it_was_told_to() {
    for auto_pass in [false, true] {
        let options = Options {
            auto_pass,
            ..Options::default()
        };
        let mut scene = Scene::at(walled_in(Players::Two), &[HOST, HOST], options);
        assert_eq!(scene.best_move(), Move::Pass);
        assert_eq!(scene.computer_moves(), auto_pass);
        assert!(scene.table.chat().is_empty(), "nobody ran out of time");
        assert!(scene.saved(None).computer_moves().is_empty());
    }
}
