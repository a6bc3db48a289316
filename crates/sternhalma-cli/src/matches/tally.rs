//! The running totals of a match.

use std::collections::BTreeMap;
use std::time::Instant;

use serde::Serialize;
use sternhalma::Termination;

use super::game::{MatchGame, Participant};
use super::sample::{EloScale, Sample};
use super::settings::Settings;
use super::sprt::Status;

/// Every way of sharing a game among up to six seats comes to a whole number of these.
const POINTS_PER_GAME: usize = 60;

pub struct Tally<'a> {
    pub settings: &'a Settings,
    pub started: Instant,
    pub games: usize,
    pub moves: usize,
    pub endings: Endings,
    pub entrants: Vec<Totals>,
    /// Games that wait for the rest of their round, or for an earlier round.
    waiting: BTreeMap<usize, MatchGame>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Endings {
    pub filled: usize,
    pub stalled: usize,
    pub drawn: usize,
    pub forfeited: usize,
}

#[derive(Clone, Default)]
pub struct Totals {
    pub rounds: Sample,
    pub wins: usize,
    pub forfeits: usize,
    pub millis: Series,
    pub depths: Series,
    pub nodes: Series,
}

#[derive(Clone, Default)]
pub struct Series {
    count: usize,
    sum: f64,
    pub max: f64,
}

impl Series {
    fn add(&mut self, value: Option<f64>) {
        if let Some(value) = value {
            self.count += 1;
            self.sum += value;
            self.max = self.max.max(value);
        }
    }

    pub fn mean(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / self.count as f64)
    }
}

impl<'a> Tally<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        Self {
            settings,
            started: Instant::now(),
            games: 0,
            moves: 0,
            endings: Endings::default(),
            entrants: vec![Totals::default(); settings.entrants.len()],
            waiting: BTreeMap::new(),
        }
    }

    /// Counts only whole rounds, in the order in which they began: counting games as they end
    /// would favour whoever wins the short ones.
    pub fn add(&mut self, played: MatchGame) {
        self.waiting.insert(played.index, played);
        while !self.is_decided() {
            let due = self.games..self.games + self.settings.round_length();
            if self.waiting.range(due.clone()).count() < due.len() {
                break;
            }
            let round: Vec<MatchGame> = due
                .filter_map(|index| self.waiting.remove(&index))
                .collect();
            for (entrant, totals) in self.entrants.iter_mut().enumerate() {
                let points: usize = round.iter().map(|played| points(played, entrant)).sum();
                totals
                    .rounds
                    .add(points as f64 / (POINTS_PER_GAME * round.len()) as f64);
            }
            round.iter().for_each(|played| self.count(played));
        }
    }

    fn count(&mut self, played: &MatchGame) {
        self.games += 1;
        self.moves += played.game.turns().len();
        let outcome = played
            .game
            .outcome()
            .map(|outcome| (outcome.winner, outcome.reason));
        *match outcome {
            None => &mut self.endings.forfeited,
            Some((None, _)) => &mut self.endings.drawn,
            Some((_, Termination::Stalled)) => &mut self.endings.stalled,
            Some(_) => &mut self.endings.filled,
        } += 1;
        if let Some((seat, _)) = played.forfeit {
            self.entrants[played.seats[seat].entrant].forfeits += 1;
        }
        for seat in &played.seats {
            let totals = &mut self.entrants[seat.entrant];
            totals.wins += usize::from(played.game.places().first() == Some(&seat.corner));
            for stats in &seat.move_stats {
                totals.millis.add(Some(stats.time.as_secs_f64() * 1e3));
                totals.depths.add(stats.depth.map(|depth| depth as f64));
                totals.nodes.add(stats.nodes.map(|nodes| nodes as f64));
            }
        }
    }

    pub fn scale(&self, entrant: usize) -> EloScale {
        EloScale::new(self.settings.entrants[entrant].seats, self.settings.seats())
    }

    pub fn sprt(&self) -> Option<Status> {
        Some(
            self.settings
                .sprt?
                .status(&self.entrants[0].rounds, self.scale(0)),
        )
    }

    /// Whether every game has been counted, or enough of them for the sequential test.
    pub fn is_complete(&self) -> bool {
        self.games == self.settings.games() || self.is_decided()
    }

    pub fn is_decided(&self) -> bool {
        self.sprt().is_some_and(|status| status.accepted.is_some())
    }
}

/// A forfeit earns nothing for any seat of the engine at fault, so crashing never pays.
fn points(played: &MatchGame, entrant: usize) -> usize {
    let scores = |seat: &&Participant| match (played.game.places().first(), &played.forfeit) {
        (Some(&winner), _) => seat.corner == winner,
        (None, Some((culprit, _))) => seat.entrant != played.seats[*culprit].entrant,
        (None, None) => true,
    };
    let scorers = played.seats.iter().filter(scores);
    let own = scorers.clone().filter(|seat| seat.entrant == entrant);
    POINTS_PER_GAME * own.count() / scorers.count().max(1)
}
