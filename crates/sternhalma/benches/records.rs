//! How the time and memory for a record grow with its size: `cargo bench -p sternhalma --bench records`.
//!
//! Each shape of file is made at a tenth of the size limit and at the limit, and then read, taken
//! back to its start and written. Both ratios should be near ten.

use std::{hint::black_box, time::Duration};

use cpu_time::ThreadTime;
use peak_alloc::PeakAlloc;
use sternhalma::{Record, Variation};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const RUNS: usize = 7;

/// The outcome, the least processor time and the most memory.
fn measure(text: &str) -> (&'static str, Duration, usize) {
    let mut result = ("", Duration::MAX, 0);
    for _ in 0..RUNS {
        HEAP.reset_peak_usage();
        let (held, began) = (HEAP.current_usage(), ThreadTime::now());
        let outcome = Record::from_bytes(text.as_bytes()).map(|mut record| {
            let mut game = record.game().clone();
            game.truncate(0);
            record.set_game(game);
            black_box(record.to_string());
        });
        let outcome = outcome.map_or_else(|refusal| refusal.code(), |()| "opens");
        result = (
            outcome,
            began.elapsed().min(result.1),
            HEAP.peak_usage() - held,
        );
    }
    result
}

fn main() {
    let solitaire = "[Players 1] d1-e5 ";
    let nest = "(d1-e6 ".repeat(Variation::MAX_DEPTH) + &")".repeat(Variation::MAX_DEPTH);
    let shapes = [
        ("moves", solitaire, "e5-d1 d1-e5\n"),
        (
            "comments and marks",
            solitaire,
            "e5-d1?! {back} d1-e5 {on}\n",
        ),
        ("one long comment", solitaire, "{word} "),
        ("a variation a move", solitaire, "e5-d1 (e5-f5) d1-e5\n"),
        ("tiny variations", solitaire, "(d1e6!)"),
        ("deepest variations", solitaire, &nest),
        ("tags", "", "[Note \"x\"]\n"),
        ("one tag, repeated", "", "[Name1 \"x\"]"),
        ("games", "", "1. d1-e5 *\n"),
        ("prose", "", "The kitchen table\n\n"),
        ("open brackets", solitaire, "("),
        ("open tags", solitaire, "[a \"\\\""),
        ("open comments", solitaire, "{"),
    ];
    println!(
        "{:<20}{:<15}{:>8}{:>7}{:>8}{:>7}",
        "Shape", "Outcome", "ms", "ratio", "MiB", "ratio"
    );
    for (name, start, unit) in shapes {
        let text =
            |bytes: usize| start.to_owned() + &unit.repeat((bytes - start.len()) / unit.len());
        let (_, short, small) = measure(&text(Record::MAX_BYTES / 10));
        let (outcome, long, large) = measure(&text(Record::MAX_BYTES));
        println!(
            "{name:<20}{outcome:<15}{:>8.1}{:>7.1}{:>8.1}{:>7.1}",
            long.as_secs_f64() * 1e3,
            long.div_duration_f64(short),
            large as f64 / f64::from(1 << 20),
            large as f64 / small as f64,
        );
    }
    let (outcome, time, _) = measure(&"d1-e5 ".repeat(2 * Record::MAX_BYTES));
    println!(
        "{:<20}{outcome:<15}{:>8.1}",
        "12 MiB",
        time.as_secs_f64() * 1e3
    );
}
