//! Clocks, and days for each move.

use std::time::Duration;

use serde_json::json;
use sternhalma::Corner::{Four, One, Three};
use sternhalma::Termination::Timeout;
use sternhalma::{Players, Position};
use sternhalma_table::{Absence, ChatKind, Command, ErrorCode, Key, OfferKind, Options, Uptime};

use crate::scene::{HOST, Scene, UNDO, clock, computer_at, days, timed};

const DAY: u64 = 86_400;

impl Scene {
    /// In seconds.
    fn clocks(&self) -> Vec<u32> {
        let clocks = self.state().clocks.unwrap();
        clocks.values().map(|left| left / 1000).collect()
    }

    fn seconds_left(&self) -> Option<u64> {
        (self.state().deadline).map(|it| it.since(self.context.now).as_secs())
    }

    fn thinks(&mut self, person: &str, seconds: u64) {
        self.wait(seconds);
        self.moves(person);
    }

    fn is_down_for(&mut self, seconds: u64) {
        self.wait(seconds);
        self.context.uptime = Uptime {
            since: self.context.now,
            downtime_ms: Some(self.context.uptime.downtime_ms.unwrap_or(0) + seconds * 1000),
        };
    }

    /// Everyone has made a first move.
    fn running(people: &[&str], options: Options) -> Self {
        let mut scene = Self::with(people, options);
        people.iter().for_each(|person| scene.moves(person));
        scene
    }
}

#[test]
fn clocks_start_once_every_seat_has_moved_and_each_move_adds_the_increment() {
    let mut scene = Scene::with(&[HOST, "Ana"], clock(300, 3));
    for person in [HOST, "Ana"] {
        assert_eq!(scene.seconds_left(), None);
        scene.thinks(person, 1000);
    }
    assert_eq!(
        (scene.clocks(), scene.seconds_left()),
        (vec![300, 300], Some(300))
    );
    scene.thinks(HOST, 20);
    scene.thinks("Ana", 1);
    assert_eq!(
        (scene.clocks(), scene.seconds_left()),
        (vec![283, 302], Some(283))
    );
    scene.check_lasts();
}

#[test]
fn once_the_flag_has_fallen_nothing_gets_in_ahead_of_the_loss() {
    let mut scene = Scene::running(&[HOST, "Ana"], clock(15, 0));
    let accept = scene.offers("Ana", OfferKind::Draw);
    scene.wait(15);
    for command in [scene.next_move(), accept, UNDO, computer_at(One)] {
        assert_eq!(scene.refusal(HOST, command), ErrorCode::OutOfTime);
    }
    assert!(scene.computer_moves());
    assert_eq!(scene.ending(), Some((Some(Four), Timeout)));
    assert!(scene.clocks() == [0, 15] && scene.state().offer.is_none());
    scene.check_lasts();
}

#[test]
fn a_move_in_the_last_millisecond_counts_and_its_flag_then_does_not() {
    let mut scene = Scene::running(&[HOST, "Ana"], clock(15, 2));
    let task = scene.table.next_task(scene.context.uptime).unwrap();
    let flag = Command::Flag { turn: task.turn };
    scene.context.now = task.start - Duration::from_millis(1);
    assert_eq!(scene.refusal("", flag.clone()), ErrorCode::StaleVersion);
    scene.moves(HOST);
    assert_eq!(scene.state().clocks.unwrap()[&One], 2001);
    scene.wait(100);
    assert_eq!(scene.refusal("", flag), ErrorCode::StaleVersion);
}

#[test]
fn a_team_loses_when_one_of_its_clocks_runs_out() {
    let start = Position::new(Players::Four, "teams=2".parse().unwrap(), One).unwrap();
    let mut scene = Scene::at(start, &[HOST; 4], clock(60, 0));
    (0..5).for_each(|_| scene.moves(HOST));
    assert!(scene.computer_moves());
    assert_eq!(scene.table.game().places(), [One, Four]);
    scene.check_lasts();
}

#[test]
fn in_a_crowd_a_computer_takes_the_seat_which_only_a_game_by_days_gives_back() {
    for options in [clock(60, 5), days(1)] {
        let mut scene = Scene::running(&[HOST, "Ana", "Bo"], options);
        scene.moves(HOST);
        assert!(scene.computer_moves());
        assert_eq!(scene.last_notice(), (ChatKind::OutOfTime, Some(Three)));
        assert_eq!(scene.state().seats[1].absence, Some(Absence::Timeout));
        assert!(scene.computer_moves() && !scene.table.is_over());
        let reclaim = Command::Reclaim { corner: Three };
        if options.clock.is_some() {
            assert_eq!(scene.clocks(), [65, 0, 60]);
            assert_eq!(scene.refusal("Ana", reclaim), ErrorCode::OutOfTime);
        } else {
            scene.does("Ana", reclaim);
            assert_eq!(scene.plays("Ana"), [Three]);
        }
    }
}

#[test]
fn a_take_back_restores_each_seats_own_clock_even_after_a_loss_on_time() {
    let mut scene = Scene::running(&[HOST, "Ana"], clock(100, 0));
    for (person, seconds) in [(HOST, 10), ("Ana", 20), (HOST, 30), ("Ana", 40)] {
        scene.thinks(person, seconds);
    }
    assert!(scene.computer_moves());
    assert_eq!(scene.clocks(), [0, 40]);
    let accept = scene.offers(HOST, OfferKind::Takeback);
    scene.does("Ana", accept);
    assert_eq!(
        (scene.clocks(), scene.seconds_left()),
        (vec![90, 80], Some(90))
    );
}

#[test]
fn only_the_time_that_the_server_was_down_is_given_back() {
    for (options, whole) in [(clock(300, 0), 300), (days(2), 2 * DAY)] {
        let mut scene = Scene::running(&[HOST, "Ana"], options);
        for _ in 0..2 {
            scene.wait(40);
            scene.is_down_for(5 * DAY);
        }
        assert_eq!(scene.seconds_left(), Some(whole - 80));
        scene.moves(HOST);
        assert_eq!(scene.seconds_left(), Some(whole));
    }
}

#[test]
fn leaving_a_seat_and_taking_it_back_gives_no_time() {
    for (options, whole) in [(clock(60, 0), 60), (days(1), DAY), (timed(), 30)] {
        let mut scene = Scene::running(&[HOST, "Ana"], options);
        scene.wait(25);
        scene.does(HOST, computer_at(One));
        scene.does(HOST, Command::Reclaim { corner: One });
        assert_eq!(scene.seconds_left(), Some(whole - 25));
        scene.wait(whole - 25);
        assert_eq!(scene.refusal(HOST, scene.next_move()), ErrorCode::OutOfTime);
    }
}

#[test]
fn a_pause_keeps_the_time_left_and_is_no_time_to_move_in() {
    let mut scene = Scene::running(&[HOST, HOST], clock(60, 0));
    scene.wait(10);
    scene.does(HOST, Command::Pause { paused: true });
    scene.wait(DAY);
    assert_eq!((scene.clocks(), scene.seconds_left()), (vec![50, 60], None));
    assert_eq!(scene.refusal(HOST, scene.next_move()), ErrorCode::Paused);
    scene.does(HOST, Command::Pause { paused: false });
    assert_eq!(scene.seconds_left(), Some(50));
}

#[test]
fn a_computer_spends_a_share_of_its_clock_and_never_loses_on_it() {
    let options = Options {
        pace_ms: 5000,
        ..clock(15, 0)
    };
    let mut scene = Scene::with(&["computer:8", "computer:8"], options);
    let moves = (0..60).take_while(|_| scene.computer_moves()).count();
    assert!(moves == 60 && scene.clocks().iter().all(|&left| (1..15).contains(&left)));
    // However long a busy server keeps it waiting.
    scene.wait(3600);
    assert!(scene.computer_moves() && !scene.table.is_over());
}

#[test]
fn days_run_from_the_start_of_play_and_the_host_cannot_take_an_absent_seat() {
    let mut scene =
        Scene::asked(json!({"seats": ["human", "open"], "first": 4, "move_days": 3})).unwrap();
    scene.wait(10 * DAY);
    scene.joins("Ana");
    assert_eq!(scene.seconds_left(), Some(3 * DAY));
    let (corner, link, host) = (Four, Key::of("link"), None);
    for command in [computer_at(Four), Command::IssueLink { corner, link, host }] {
        assert_eq!(scene.refusal(HOST, command), ErrorCode::SeatInUse);
    }
    assert!(scene.computer_moves());
    assert_eq!(scene.ending(), Some((Some(One), Timeout)));
}

#[test]
fn a_record_and_a_rematch_keep_the_time_control_with_full_clocks() {
    for options in [clock(300, 3), days(3)] {
        let mut scene = Scene::running(&[HOST, HOST], options);
        let full = scene.clocks();
        scene.thinks(HOST, 100);
        let opened = Scene::open(&scene.saved(None));
        opened.check_lasts();
        assert_eq!(
            (opened.table.options(), opened.clocks()),
            (options, full.clone())
        );
        assert!(scene.computer_moves());
        scene.table = scene
            .does(HOST, Command::offer(OfferKind::Rematch))
            .rematch
            .unwrap();
        assert_eq!((scene.table.options(), scene.clocks()), (options, full));
    }
}

#[test]
fn a_time_control_that_no_table_keeps_is_refused_by_name() {
    for (mut request, name) in [
        (
            json!({"clock": {"seconds": 14}}),
            "clock.seconds must be from 15",
        ),
        (
            json!({"clock": {"seconds": 60, "increment": 181}}),
            "clock.increment",
        ),
        (json!({"move_days": 0}), "move_days must be from 1 to 14"),
        (json!({"move_days": 15}), "move_days must be from 1 to 14"),
        (
            json!({"clock": {"seconds": 60}, "move_days": 1}),
            "clock cannot be combined",
        ),
        (
            json!({"move_seconds": 60, "move_days": 1}),
            "move_days cannot be combined",
        ),
    ] {
        request["seats"] = json!(["human", "human"]);
        let refusal = Scene::asked(request).err().unwrap();
        assert!(refusal.to_string().starts_with(name), "{refusal}");
    }
}
