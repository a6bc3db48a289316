//! New tables: from a request, and for a rematch.

use std::fmt::Display;
use std::ops::RangeInclusive;

use sternhalma::{Corner, Game, Players, Position, Rules};
use sternhalma_engine::Level;

use super::draft::no_such_seat;
use super::{Options, Seat, Table, text};
use crate::protocol::{ErrorCode, NewGame};
use crate::refusal::Refusal;
use crate::secret::{self, Key};
use crate::{clock, limits};

impl Table {
    pub fn create(new: &NewGame, host: Key) -> Result<Self, Refusal> {
        let rules = new.rules.as_deref().unwrap_or_default();
        let rules: Rules = rules.parse()?;
        let start = match &new.position {
            Some(text) => Position::parse(text, rules)?,
            None => {
                let players = Players::try_from(new.seats.len()).map_err(bad_seats)?;
                Position::new(players, rules, Corner::One).map_err(Refusal::too_crowded)?
            }
        };
        let tossed = new.first.is_none() && new.position.is_none() && new.seats.len() > 1;
        let start = match new.first {
            Some(first) => Corner::from_number(first)
                .and_then(|first| start.with_turn(first))
                .ok_or_else(|| no_such_seat(first))?,
            None if tossed => toss(start),
            None => start,
        };
        Self::around(Game::from_position(start), new, tossed, host)
    }

    pub(super) fn around(
        game: Game,
        new: &NewGame,
        tossed: bool,
        host: Key,
    ) -> Result<Self, Refusal> {
        let options = Options {
            tossed,
            move_seconds: within("move_seconds", new.move_seconds, 1..=limits::MOVE_SECONDS)?,
            pace_ms: within("pace_ms", new.pace_ms, 0..=limits::PACE_MS)?.unwrap_or(0),
            hints: new.hints.unwrap_or(false),
        };
        let seats = seats(game.start(), new, &host)?;
        Ok(Self::fresh(game, seats, options, vec![host]))
    }

    /// The same game again. The people in `returning` have their seats back from computers.
    pub(super) fn again(&self, returning: &[u8]) -> Self {
        let start = *self.game.start();
        let start = if self.options.tossed {
            toss(start)
        } else {
            start
        };
        let seat = |seat: &Seat| {
            let returns = seat.holder.is_some() && returning.contains(&seat.corner);
            Seat {
                level: seat.level.filter(|_| !returns),
                link: None,
                ..seat.clone()
            }
        };
        Self::fresh(
            Game::from_position(start),
            self.seats.iter().map(seat).collect(),
            self.options,
            self.hosts.clone(),
        )
    }

    fn fresh(game: Game, seats: Vec<Seat>, options: Options, hosts: Vec<Key>) -> Self {
        let (id, updated) = (secret::new_id(), clock::now());
        Self {
            id,
            version: 1,
            updated,
            game,
            seats,
            options,
            hosts,
            offer: None,
            rematch: None,
        }
    }
}

fn toss(start: Position) -> Position {
    start
        .with_turn(start.players().draw_first(rand::random()))
        .unwrap_or(start)
}

fn bad_seats(message: impl Display) -> Refusal {
    Refusal::new(ErrorCode::BadSeats, message)
}

fn bad_setting(name: &str, complaint: impl Display) -> Refusal {
    Refusal::new(ErrorCode::BadSetting, format!("{name} {complaint}")).with_text("name", name)
}

fn within(
    name: &str,
    value: Option<u32>,
    range: RangeInclusive<u32>,
) -> Result<Option<u32>, Refusal> {
    match value {
        Some(value) if !range.contains(&value) => Err(bad_setting(
            name,
            format!("must be from {} to {}", range.start(), range.end()),
        )),
        _ => Ok(value),
    }
}

pub(super) fn checked_level(level: u8) -> Result<u8, Refusal> {
    Level::new(level).map(Level::number).map_err(bad_seats)
}

fn seats(start: &Position, new: &NewGame, host: &Key) -> Result<Vec<Seat>, Refusal> {
    let corners: Vec<u8> = start.corners().map(Corner::number).collect();
    if new.seats.len() != corners.len() {
        let (players, seats) = (corners.len(), new.seats.len());
        return Err(bad_seats(format!(
            "the position has {players} players, but `seats` lists {seats}"
        )));
    }
    let names = new
        .names
        .clone()
        .unwrap_or_else(|| vec![None; corners.len()]);
    if names.len() != corners.len() {
        return Err(bad_setting("names", "must have an entry for each seat"));
    }
    let colours = new.colours.as_ref().unwrap_or(&corners);
    if colours.len() != corners.len()
        || (1..=6).filter(|colour| colours.contains(colour)).count() != corners.len()
    {
        return Err(bad_setting(
            "colours",
            "must give each seat a different number from 1 to 6",
        ));
    }
    let seat = |index: usize| {
        let (holder, level) = occupant(&new.seats[index], host)?;
        let name = text::name(names[index].as_deref().unwrap_or_default())?;
        Ok(Seat {
            corner: corners[index],
            name,
            colour: colours[index],
            holder,
            level,
            link: None,
        })
    };
    (0..corners.len()).map(seat).collect()
}

fn occupant(kind: &str, host: &Key) -> Result<(Option<Key>, Option<u8>), Refusal> {
    match (kind, kind.strip_prefix("computer:")) {
        ("human", _) => Ok((Some(host.clone()), None)),
        ("open", _) => Ok((None, None)),
        (_, Some(level)) => Ok((None, Some(checked_level(level.parse().unwrap_or(0))?))),
        _ => {
            let shown: String = kind.chars().take(32).collect();
            Err(bad_seats(format!(
                r#"a seat is "human", "open" or "computer:LEVEL", not {shown:?}"#
            )))
        }
    }
}
