//! One seat's time through a game.

use std::time::Duration;

use super::limit::Limit;

/// The default margin is the clock divided by this.
const CLOCK_PER_MARGIN: u32 = 10;

/// A game has about 50 moves a seat, so a tenth of its time is this many moves' worth.
const MOVETIMES_PER_MARGIN: u32 = 5;

/// With no clock, an engine cannot save up against the system's own delays.
const LEAST_MOVETIME_MARGIN: Duration = Duration::from_millis(100);

pub struct Clock {
    /// The time for the rest of the game, if it has a limit.
    pub left: Option<Duration>,
    pub increment: Duration,
    movetime: Option<Duration>,
    /// What is left of the game's one allowance for overruns.
    margin: Duration,
}

impl Clock {
    pub fn new(limit: Limit, margin: Option<Duration>) -> Self {
        let (left, movetime) = (limit.time, limit.movetime);
        let defaults = [
            left.map(|time| time / CLOCK_PER_MARGIN),
            movetime.map(|time| (time * MOVETIMES_PER_MARGIN).max(LEAST_MOVETIME_MARGIN)),
        ];
        Self {
            left,
            increment: limit.increment.unwrap_or_default(),
            movetime,
            margin: margin
                .or(defaults.into_iter().flatten().min())
                .unwrap_or_default(),
        }
    }

    /// The longest that the next move may take without forfeiting, if time limits it.
    pub fn deadline(&self) -> Option<Duration> {
        self.allowed().map(|time| time + self.margin)
    }

    pub fn spend(&mut self, time: Duration) {
        let overrun = time.saturating_sub(self.allowed().unwrap_or(time));
        self.margin = self.margin.saturating_sub(overrun);
        self.left = self
            .left
            .map(|left| left.saturating_sub(time) + self.increment);
    }

    fn allowed(&self) -> Option<Duration> {
        self.movetime.into_iter().chain(self.left).min()
    }
}

#[cfg(test)]
mod tests {
    use super::super::limit::millis;
    use super::*;

    /// How many moves of this length are made before one is late, up to 1,000.
    fn moves_in_time(limit: Limit, margin: Option<u32>, each: u32) -> usize {
        let mut clock = Clock::new(limit, margin.map(millis));
        let is_in_time = |_: &usize| {
            let deadline = clock.deadline();
            clock.spend(millis(each));
            deadline.is_none_or(|deadline| millis(each) <= deadline)
        };
        (0..1000).take_while(is_in_time).count()
    }

    fn limit(movetime: Option<u32>, time: Option<u32>, inc: Option<u32>) -> Limit {
        Limit {
            movetime: movetime.map(millis),
            time: time.map(millis),
            increment: inc.map(millis),
            ..Limit::default()
        }
    }

    #[test]
    fn a_clock_may_be_overrun_by_a_tenth_once() {
        assert_eq!(moves_in_time(limit(None, Some(30), None), None, 40), 0);
        assert_eq!(moves_in_time(limit(None, Some(1000), None), None, 100), 11);
        assert_eq!(
            moves_in_time(limit(None, Some(30), None), Some(1000), 40),
            25
        );
    }

    #[test]
    fn an_increment_does_not_renew_the_margin() {
        let limit = limit(None, Some(100), Some(10));
        assert_eq!(moves_in_time(limit, None, 10), 1000);
        assert_eq!(moves_in_time(limit, None, 11), 100);
    }

    #[test]
    fn overruns_of_a_movetime_add_up() {
        assert_eq!(moves_in_time(limit(Some(100), None, None), None, 100), 1000);
        assert_eq!(moves_in_time(limit(Some(100), None, None), None, 150), 10);
        assert_eq!(moves_in_time(limit(Some(1), None, None), None, 11), 10);
    }

    #[test]
    fn a_search_by_nodes_has_no_deadline() {
        assert_eq!(
            Clock::new(Limit::default(), Some(millis(5))).deadline(),
            None
        );
    }
}
