//! How much of a game's clock to spend on one move.

use std::time::Duration;

use sternhalma::Position;
use sternhalma_engine::share_of_clock;

use super::command::Go;

/// Kept back for the time that the runner counts and the search does not.
const RESERVE: Duration = Duration::from_millis(10);

/// The time for the move of `seat`, if `go` has a clock. A runner that knows only two seats
/// sends no clock for the others, which then go by the shortest.
pub fn budget(go: &Go, seat: usize, position: &Position) -> Option<Duration> {
    let left = go.times[seat].or(go.times.into_iter().flatten().min())?;
    let left = left.saturating_sub(RESERVE);
    Some(share_of_clock(
        position,
        left,
        go.increments[seat],
        go.moves_to_go,
    ))
}

#[cfg(test)]
mod tests {
    use super::super::command::{Command, parse};
    use super::*;

    fn millis(line: &str, seat: usize) -> Option<u128> {
        let Ok(Some(Command::Go(go))) = parse(line) else {
            panic!("{line}")
        };
        budget(&go, seat, &Position::default()).map(|time| time.as_millis())
    }

    #[test]
    fn a_move_takes_a_share_of_its_own_clock() {
        let line = "go p1time 35010 p2time 3510 p1inc 0 p2inc 100";
        assert_eq!(millis(line, 0), Some(1000));
        assert_eq!(millis(line, 1), Some(175));
        assert_eq!(millis(line, 2), Some(100));
        assert_eq!(millis("go depth 3 p1inc 5", 0), None);
    }

    #[test]
    fn a_clock_is_shared_among_the_moves_until_it_is_topped_up() {
        let with = |moves: u32| millis(&format!("go p1time 35010 movestogo {moves}"), 0);
        assert_eq!(with(10), Some(3500));
        assert_eq!(with(1), Some(17500));
        assert_eq!([with(0), with(500)], [Some(1000); 2]);
    }

    #[test]
    fn an_increment_is_not_spent_before_it_is_earned() {
        assert_eq!(millis("go p1time 110 p1inc 5000", 0), Some(50));
        assert_eq!(millis("go p1time -3 p1inc 5000", 0), Some(0));
    }
}
