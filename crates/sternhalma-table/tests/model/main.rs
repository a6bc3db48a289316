//! Drives tables with random commands from people, computers and timers, with failed saves and
//! restarts between them, and checks each step against an oracle that knows only the rules of the
//! house. `STERNHALMA_SEQUENCES` sets how many sequences are run, and each replays from its seed.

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

#[test]
fn random_commands_break_no_promise() {
    let sequences = std::env::var("STERNHALMA_SEQUENCES").map_or(USUAL_SEQUENCES, |text| {
        text.parse().expect("STERNHALMA_SEQUENCES is a number")
    });
    let mut events = Events::default();
    for seed in 0..sequences {
        Sequence::new(seed, &mut events).run();
    }
    println!("{sequences} sequences\n{events}");
    let missing = Event::ALL.iter().filter(|&&event| events.count(event) == 0);
    assert_eq!(Vec::from_iter(missing), [&Event::Command; 0], "never seen");
}
