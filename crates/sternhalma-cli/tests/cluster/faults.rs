//! Games through three servers, while those are killed and paused and their database restarts.
//! `STERNHALMA_SEED` chooses other faults and moves.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::thread::{self, sleep};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::fleet::{Fleet, Server};
use crate::players::{Client, Counts};
use crate::postgres::{PASSWORD, Postgres, signal, until};

const SERVERS: usize = 3;
const GAMES_AT_ONCE: usize = 8;
/// Long enough for the others to take the server for dead.
const PAUSE: Duration = Duration::from_secs(5);
const MOVES_BETWEEN_FAULTS: usize = 20;

#[derive(Clone, Copy, Debug)]
enum Fault {
    Kill,
    Pause,
    /// By this signal.
    RestartDatabase(&'static str),
}

/// So that a panic cannot leave the players waiting for it.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, SeqCst);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn no_move_is_lost_or_doubled_every_viewer_agrees_and_every_game_ends() {
    use Fault::*;

    let seed = std::env::var("STERNHALMA_SEED").map_or(1, |seed| seed.parse().unwrap());
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut faults = vec![Kill; 6];
    faults.extend([Pause, Pause, Pause]);
    faults.extend(["INT", "QUIT", "QUIT"].map(RestartDatabase));
    faults.shuffle(&mut random);

    let mut postgres = Postgres::new();
    postgres.start(&[]);
    let (fleet, counts, is_over) = (
        &Fleet::default(),
        &Counts::default(),
        &AtomicBool::new(false),
    );
    let url = postgres.url();
    let add_server = || {
        // On a busy machine the database can be too slow for a first try.
        let server = (0..5).find_map(|_| Server::start(&url).ok());
        fleet.0.lock().unwrap().push(server.expect("no start"));
    };
    (0..SERVERS).for_each(|_| add_server());
    let check_log = |server: &Server| {
        let log = server.log();
        assert!(
            !log.contains(PASSWORD) && !log.contains("panicked"),
            "{log}"
        );
    };

    thread::scope(|scope| {
        let _end = SetOnDrop(is_over);
        let players = [(); GAMES_AT_ONCE]
            .map(|()| random.random())
            .into_iter()
            .enumerate();
        let players = Vec::from_iter(players.map(|(kind, seed)| {
            scope.spawn(move || {
                let mut client = Client::new(fleet, seed);
                while !is_over.load(SeqCst) {
                    client.play_game(kind, counts);
                }
            })
        }));
        for fault in faults {
            let wanted = counts.acknowledged.load(SeqCst) + MOVES_BETWEEN_FAULTS;
            until(|| {
                assert!(
                    !players.iter().any(|it| it.is_finished()),
                    "a game went wrong"
                );
                counts.acknowledged.load(SeqCst) >= wanted
            });
            let victim = random.random_range(..SERVERS);
            println!("seed {seed}: {fault:?} after {counts:?}");
            match fault {
                Kill => {
                    let mut server = fleet.0.lock().unwrap().remove(victim);
                    assert_eq!(server.process.try_wait().unwrap(), None);
                    server.process.kill().unwrap();
                    check_log(&server);
                    add_server();
                }
                Pause => {
                    signal(&fleet.0.lock().unwrap()[victim].process, "STOP");
                    sleep(PAUSE);
                    signal(&fleet.0.lock().unwrap()[victim].process, "CONT");
                }
                RestartDatabase(how) => {
                    postgres.stop(how);
                    sleep(Duration::from_millis(random.random_range(..4000)));
                    postgres.start(&[]);
                }
            }
        }
    });

    println!("seed {seed}: {counts:?}");
    fleet.0.lock().unwrap().iter().for_each(check_log);
    // This includes the games whose creation was in doubt, which nobody has asked after.
    let left =
        "SELECT count(wake_at), (SELECT count(*) FROM presence), (SELECT count(*) FROM servers)
                FROM games";
    until(|| postgres.ask(left) == format!("0|0|{SERVERS}"));
}
