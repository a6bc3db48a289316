//! Glicko-2 ratings. Each game is a rating period of its own, and time without games widens the
//! deviation.

use std::time::Duration;

use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};
use sternhalma_table::Timestamp;
use utoipa::ToSchema;

/// Rating points for each unit of Glicko-2's own scale, in which the volatility is given.
const SCALE: f64 = 173.7178;
/// This long without a game counts as an empty period. A settled rating is then provisional again
/// after about a year.
const IDLE_PERIOD: Duration = Duration::from_secs(4 * 24 * 3600);
/// Or the rating of someone who plays all day could no longer follow them as they improve.
const LEAST_DEVIATION: f64 = 45.0;
const PROVISIONAL_DEVIATION: i64 = 110;
/// Winning and losing on purpose, in turn, would otherwise raise it without end.
const MOST_VOLATILITY: f64 = 0.1;

/// Games with a clock, and games with days for each move, are rated apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Live,
    Daily,
}

impl Pace {
    pub fn of(move_days: Option<u32>) -> Self {
        move_days.map_or(Self::Live, |_| Self::Daily)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = RatedResult)]
pub enum Score {
    Loss,
    Draw,
    Win,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub rating: f64,
    pub deviation: f64,
    pub volatility: f64,
    pub games: u32,
    /// The time for which the deviation holds.
    pub as_of: Timestamp,
}

pub fn is_provisional(deviation_points: i64) -> bool {
    deviation_points > PROVISIONAL_DEVIATION
}

impl Rating {
    pub const NEW: Self = Self {
        rating: 1500.0,
        deviation: 350.0,
        volatility: 0.06,
        games: 0,
        as_of: Timestamp::from_millis(0),
    };

    pub fn points(&self) -> i64 {
        self.rating.round() as i64
    }

    pub fn deviation_points(&self) -> i64 {
        self.deviation.round() as i64
    }

    pub fn is_provisional(&self) -> bool {
        is_provisional(self.deviation_points())
    }

    /// What it has become by `time`, with no game played.
    pub fn at(self, time: Timestamp) -> Self {
        let periods = time.since(self.as_of).div_duration_f64(IDLE_PERIOD);
        let drift = SCALE * self.volatility * periods.sqrt();
        Self {
            deviation: self.deviation.hypot(drift).min(Self::NEW.deviation),
            as_of: time.max(self.as_of),
            ..self
        }
    }

    /// What it becomes in a period with these opponents and results.
    pub fn after(self, games: &[(Self, Score)]) -> Self {
        let plain = |it: Self| Glicko2Rating::from((it.rating, it.deviation, it.volatility));
        let result = |&(opponent, score): &(Self, Score)| match score {
            Score::Loss => (plain(opponent), Outcomes::LOSS),
            Score::Draw => (plain(opponent), Outcomes::DRAW),
            Score::Win => (plain(opponent), Outcomes::WIN),
        };
        let results = Vec::from_iter(games.iter().map(result));
        let next = glicko2_rating_period(&plain(self), &results, &Glicko2Config::new());
        Self {
            rating: next.rating,
            deviation: next.deviation.clamp(LEAST_DEVIATION, Self::NEW.deviation),
            volatility: next.volatility.min(MOST_VOLATILITY),
            games: self.games + games.len() as u32,
            as_of: self.as_of,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rated(rating: f64, deviation: f64) -> Rating {
        Rating {
            rating,
            deviation,
            ..Rating::NEW
        }
    }

    /// Mark Glickman, "Example of the Glicko-2 system", which rounds as it goes.
    #[test]
    fn the_worked_example_in_glickmans_paper() {
        let next = rated(1500.0, 200.0).after(&[
            (rated(1400.0, 30.0), Score::Win),
            (rated(1550.0, 100.0), Score::Loss),
            (rated(1700.0, 300.0), Score::Loss),
        ]);
        assert!((next.rating - 1464.06).abs() < 0.01, "{next:?}");
        assert!((next.deviation - 151.52).abs() < 0.01, "{next:?}");
        assert!((next.volatility - 0.05999).abs() < 0.00001, "{next:?}");
    }

    #[test]
    fn idle_time_widens_the_deviation_up_to_a_newcomers() {
        let after_days = |days: u64| {
            rated(1800.0, 50.0).at(Timestamp::default() + Duration::from_secs(days * 24 * 3600))
        };
        let deviations = [0, 4, 300, 365, 9000].map(|days| after_days(days).deviation_points());
        assert_eq!(deviations, [50, 51, 103, 111, 350]);
        assert_eq!(after_days(365).points(), 1800);
        assert!(!after_days(300).is_provisional() && after_days(365).is_provisional());
    }

    #[test]
    fn the_deviation_has_a_floor() {
        let steady = Rating {
            volatility: 0.01,
            ..Rating::NEW
        };
        let draw = |it: Rating, _| it.after(&[(it, Score::Draw)]);
        assert_eq!((0..1000).fold(steady, draw).deviation, LEAST_DEVIATION);
    }
}
