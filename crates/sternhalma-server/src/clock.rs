//! The time. Servers that share a database all keep its time, whatever their own clocks say.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};
use std::time::SystemTime;

use sternhalma_table::Timestamp;

/// Milliseconds by which the database's clock is ahead.
static SKEW: AtomicI64 = AtomicI64::new(0);

pub fn now() -> Timestamp {
    Timestamp::from_millis(Timestamp::from(SystemTime::now()).millis() + SKEW.load(Relaxed))
}

/// A question that was `asked` at this time by [`now`] has just been answered with `told`.
pub fn follow(asked: Timestamp, told: Timestamp) {
    SKEW.fetch_add(correction(asked, told, now()), Relaxed);
}

/// The least that explains the answer, so that a slow one does not move the clock.
fn correction(asked: Timestamp, told: Timestamp, answered: Timestamp) -> i64 {
    told.millis() - told.max(asked).min(answered).millis()
}

#[test]
fn a_clock_is_corrected_only_as_far_as_it_is_known_to_be_wrong() {
    let at = Timestamp::from_millis;
    let corrections = [40, 100, 150, 200, 900].map(|told| correction(at(100), at(told), at(200)));
    assert_eq!(corrections, [-60, 0, 0, 0, 700]);
}
