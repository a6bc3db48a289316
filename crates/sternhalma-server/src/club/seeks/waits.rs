//! The wait before a new seek, for someone who often makes no first move.

use std::time::Duration;

use sternhalma_table::{ErrorCode, Refusal, Timestamp};

use crate::limits;

/// `aborts` are the times of the player's, oldest first.
pub fn check(aborts: &[Timestamp], now: Timestamp) -> Result<(), Refusal> {
    let left = ends(aborts).map_or(Duration::ZERO, |end| end.since(now));
    if left.is_zero() {
        return Ok(());
    }
    let seconds = left.as_secs() + 1;
    let message = format!("you made no first move in several games; seek again in {seconds} s");
    Err(Refusal::new(ErrorCode::MustWait, message).with("seconds", seconds))
}

fn ends(aborts: &[Timestamp]) -> Option<Timestamp> {
    let last = *aborts.last()?;
    let is_recent = |at: &&Timestamp| last.since(**at) <= limits::ABORT_MEMORY;
    let recent = aborts.iter().filter(is_recent).count() as u32;
    let doublings = recent.checked_sub(limits::FREE_ABORTS + 1)?;
    let wait = limits::FIRST_ABORT_WAIT * 2u32.saturating_pow(doublings);
    Some(last + wait.min(limits::ABORT_MEMORY))
}

#[test]
fn the_third_abort_in_a_day_brings_a_wait_which_then_doubles() {
    let minutes_after = |hours: &[i64]| {
        let aborts = Vec::from_iter(
            hours
                .iter()
                .map(|it| Timestamp::from_millis(it * 3_600_000)),
        );
        ends(&aborts).map(|end| end.since(aborts[aborts.len() - 1]).as_secs() / 60)
    };
    assert_eq!(minutes_after(&[]), None);
    assert_eq!(minutes_after(&[1, 2]), None);
    assert_eq!(minutes_after(&[1, 2, 3]), Some(10));
    assert_eq!(minutes_after(&[1, 2, 3, 4, 5]), Some(40));
    assert_eq!(minutes_after(&[1, 2, 3, 27]), None);
    assert_eq!(minutes_after(&[1; 99]), Some(24 * 60));
}
