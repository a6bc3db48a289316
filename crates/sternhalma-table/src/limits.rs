//! The limits that hold at every table, whoever hosts it. `docs/limits.md` lists them.

use std::ops::RangeInclusive;
use std::time::Duration;

use sternhalma::Route;

use crate::refusal::{ErrorCode, Refusal};

pub const NAME_CHARS: usize = 64;
pub(crate) const CHAT_CHARS: usize = 500;
/// This many messages are kept, and as many notices beside them.
pub const CHAT_ENTRIES: usize = 100;
pub(crate) const TOKENS: usize = 64;
/// Solitaire never stalls, so without this a game could grow for ever.
pub const MOVES: usize = 10_000;
/// In a game and all its variations together.
pub(crate) const TREE_MOVES: usize = MOVES;
/// The rules let a chain go round in circles.
const ROUTE_HOLES: usize = 64;
/// Far more than any puzzle takes.
pub(crate) const ATTEMPT_MOVES: usize = 100;
pub const MOVE_SECONDS: u32 = 3600;
pub(crate) const CLOCK_SECONDS: RangeInclusive<u32> = 15..=3 * 60 * 60;
pub(crate) const INCREMENT_SECONDS: u32 = 180;
pub const MOVE_DAYS: u32 = 14;
/// How long a stranger has for a first move in a game with a clock.
pub(crate) const FIRST_MOVE: Duration = Duration::from_secs(60);
pub(crate) const PACE_MS: u32 = 5000;
/// How many of those who lost a seat unasked can still ask for it back.
pub const FORMER_HOLDERS: usize = 8;
/// How long an unused seat link lasts.
pub const LINK_LIFE: Duration = Duration::from_secs(24 * 60 * 60);
/// How long the host must be away before any player can seat a computer.
pub const HOST_ABSENCE: Duration = Duration::from_secs(10 * 60);

pub(crate) fn check_length(moves: usize, limit: usize) -> Result<(), Refusal> {
    if moves <= limit {
        return Ok(());
    }
    let message = format!("this game can have at most {limit} moves");
    Err(Refusal::new(ErrorCode::GameTooLong, message).with("limit", limit))
}

pub(crate) fn check_route(route: &Route) -> Result<(), Refusal> {
    if route.holes().nth(ROUTE_HOLES).is_none() {
        return Ok(());
    }
    let message = format!("a route names at most {ROUTE_HOLES} holes");
    Err(Refusal::new(ErrorCode::BadMove, message))
}
