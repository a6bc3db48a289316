//! Python's arguments as typed values. One that is out of range is a `ValueError`, however far out.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::time::Duration;

use pyo3::exceptions::{PyOverflowError, PyValueError};
use pyo3::prelude::*;
use sternhalma::{Corner, Players, Position, Rules};

pub fn refuse(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

fn unless_overflowing<T>(py: Python<'_>, number: PyResult<T>) -> PyResult<Option<T>> {
    match number {
        Err(error) if error.is_instance_of::<PyOverflowError>(py) => Ok(None),
        number => number.map(Some),
    }
}

/// Infinity is for a search that only Ctrl-C ends.
pub struct Seconds(pub Duration);

impl FromPyObject<'_, '_> for Seconds {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let seconds = unless_overflowing::<f64>(object.py(), object.extract())?;
        let seconds = seconds.filter(|&seconds| seconds > 0.0);
        let seconds = seconds.ok_or_else(|| refuse("seconds must be a float above 0"))?;
        Ok(Self(
            Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX),
        ))
    }
}

/// An `int` of any size. It is `None` if it is negative or needs over 64 bits.
#[derive(Clone, Copy)]
pub struct Int(pub Option<u64>);

impl FromPyObject<'_, '_> for Int {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        unless_overflowing(object.py(), object.extract()).map(Self)
    }
}

impl Int {
    pub const fn of(number: u64) -> Self {
        Self(Some(number))
    }

    pub fn within<T>(self, name: &str, range: RangeInclusive<T>) -> PyResult<T>
    where
        T: TryFrom<u64> + PartialOrd + Display,
    {
        let number = self.0.and_then(|number| T::try_from(number).ok());
        let (least, most) = (range.start(), range.end());
        (number.filter(|number| range.contains(number)))
            .ok_or_else(|| refuse(format!("{name} must be from {least} to {most}")))
    }

    /// One that has a seat in the game that begins at `start`.
    pub fn corner(self, start: &Position) -> PyResult<Corner> {
        let number = self.within("a corner", 1..=6)?;
        let seat = start.corners().find(|corner| corner.number() == number);
        seat.ok_or_else(|| refuse(format!("corner {number} has no seat in this game")))
    }
}

pub fn start(players: Option<Int>, rules: &str, position: Option<&str>) -> PyResult<Position> {
    let rules: Rules = rules.parse().map_err(refuse)?;
    let table = |count: Int| Players::try_from(count.within("players", 1..=6)?).map_err(refuse);
    let players = players.map(table).transpose()?;
    let Some(text) = position else {
        return Position::new(players.unwrap_or(Players::Two), rules, Corner::One).map_err(refuse);
    };
    let position = Position::parse(text, rules).map_err(refuse)?;
    match players {
        Some(players) if players != position.players() => Err(refuse(format!(
            "that position is for {} players, not {}",
            position.players().count(),
            players.count()
        ))),
        _ => Ok(position),
    }
}

pub fn seed(seed: Option<Int>) -> PyResult<u64> {
    seed.map_or_else(|| Ok(rand::random()), |it| it.within("seed", 0..=u64::MAX))
}

pub fn threads(threads: Int) -> PyResult<usize> {
    threads.within("threads", 1..=256)
}
