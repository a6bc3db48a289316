use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use sternhalma::{Corner, Game, Players, Rules};
use sternhalma_engine::{Engine, Host, Level, Limits, Report};

use crate::support::{play_out, quick};

/// A game at each table size, ten moves each from the start.
fn middle_games() -> [Game; 5] {
    Players::ALL.map(|players| {
        let mut game = Game::new(players, Rules::default(), Corner::One).unwrap();
        play_out(&mut game, &quick(4), 1);
        game.truncate(10 * players.count());
        game
    })
}

/// Its clock gains a millisecond each time that it is read.
#[derive(Default)]
struct TestHost {
    readings: AtomicU64,
    is_cancelled: bool,
    helpers: usize,
}

impl Host for TestHost {
    fn elapsed(&self) -> Duration {
        Duration::from_millis(self.readings.fetch_add(1, Relaxed))
    }

    fn is_cancelled(&self) -> bool {
        self.is_cancelled
    }

    fn threads(&self) -> usize {
        self.helpers + 1
    }

    fn spread(&self, work: &(dyn Fn(usize) + Sync)) {
        thread::scope(|scope| {
            for number in 1..=self.helpers {
                scope.spawn(move || work(number));
            }
            work(0);
        });
    }
}

/// Searches, and checks that the whole line is legal.
fn search(game: &Game, limits: Limits, host: &impl Host) -> Report {
    let report = Engine::new(3).search(game, &limits, host).unwrap();
    let mut game = game.clone();
    assert_eq!(report.line[0], report.best);
    report
        .line
        .iter()
        .for_each(|&chosen| game.play(chosen).unwrap());
    report
}

#[test]
fn a_seed_and_a_node_limit_repeat_exactly_and_keep_to_the_limit() {
    let limits = Limits::new(Level::MAX).with_nodes(5000);
    for game in middle_games() {
        let report = search(&game, limits, &Instant::now());
        assert_eq!(search(&game, limits, &TestHost::default()), report);
        assert!((5000..5200).contains(&report.nodes), "{report:?}");
    }
}

#[test]
fn a_search_stops_as_soon_as_its_time_is_up() {
    for game in middle_games() {
        let host = TestHost::default();
        search(
            &game,
            Limits::new(Level::MAX).with_time(Duration::from_millis(20)),
            &host,
        );
        assert!((15..=22).contains(&host.readings.into_inner()));
    }
}

#[test]
fn a_cancelled_search_still_gives_a_move() {
    let host = TestHost {
        is_cancelled: true,
        ..TestHost::default()
    };
    for game in middle_games() {
        assert!(
            search(
                &game,
                Limits::new(Level::MAX).with_time(Duration::MAX),
                &host
            )
            .nodes
                < 300
        );
    }
}

#[test]
fn extreme_limits_still_give_a_move() {
    let top = Limits::new(Level::MAX);
    for game in middle_games() {
        for limits in [
            top.with_nodes(0),
            top.with_depth(0),
            top.with_time(Duration::ZERO),
        ] {
            assert!(search(&game, limits, &Instant::now()).nodes < 300);
        }
        assert_eq!(search(&game, top.with_depth(3), &Instant::now()).depth, 3);
        for megabytes in [0, usize::MAX] {
            let mut engine = Engine::new(1);
            engine.set_hash_megabytes(megabytes);
            assert!(
                engine
                    .search(
                        &game,
                        &top.with_time(Duration::MAX),
                        &TestHost {
                            is_cancelled: true,
                            ..TestHost::default()
                        }
                    )
                    .is_some()
            );
        }
    }
}

#[test]
fn several_threads_share_the_node_limit() {
    let host = TestHost {
        helpers: 2,
        ..TestHost::default()
    };
    for game in middle_games() {
        let report = search(&game, Limits::new(Level::MAX).with_nodes(9000), &host);
        assert!((9000..9600).contains(&report.nodes), "{report:?}");
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let mut game = Game::default();
    game.resign(Corner::One).unwrap();
    assert_eq!(
        Engine::new(1).search(&game, &quick(8), &Instant::now()),
        None
    );
}
