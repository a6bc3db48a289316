//! Drives tables with random commands from people, computers and timers, with failed saves and
//! restarts between them, and checks each step against an oracle that knows only the rules of the
//! house. `STERNHALMA_SEQUENCES` sets how many sequences are run, and `STERNHALMA_FIRST_SEED`
//! where they begin, so that a failure can be replayed.

mod actions;
mod commands;
#[path = "../common/mod.rs"]
mod common;
mod events;
mod oracle;
mod sequence;
mod server;
mod setups;
mod steps;
mod trial;
mod world;

use events::{Event, Events};
use sequence::Sequence;

const USUAL_SEQUENCES: u64 = 400;

fn setting(name: &str) -> Option<u64> {
    Some(std::env::var(name).ok()?.parse().expect(name))
}

#[test]
fn random_commands_break_no_promise() {
    let sequences = setting("STERNHALMA_SEQUENCES").unwrap_or(USUAL_SEQUENCES);
    let first = setting("STERNHALMA_FIRST_SEED").unwrap_or(0);
    let mut events = Events::default();
    for seed in first..first + sequences {
        Sequence::new(seed, &mut events).run();
    }
    println!("{sequences} sequences\n{events}");
    let missing = Event::ALL.iter().filter(|&&event| events.count(event) == 0);
    assert_eq!(Vec::from_iter(missing), [&Event::Command; 0], "never seen");
}
