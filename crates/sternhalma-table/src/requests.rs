//! The edge: a request is checked here, once, and is a typed command or set-up from then on.

use std::num::NonZeroUsize;

use sternhalma::{Colour, Corner, Level, Player, Record};

use crate::command::Command;
use crate::line::{read_route, read_start};
use crate::protocol::{
    Join, NewChat, NewGame, NewMove, NewOffer, Opening, Pace, Rename, Resignation, Substitute,
};
use crate::refusal::Refusal;
use crate::setup::{SeatSetup, Setup, bad_colours};
use crate::table::Options;
use crate::text::{Message, Name};
use crate::token::Key;
use crate::venue::Venue;

pub fn read_corner(number: u8) -> Result<Corner, Refusal> {
    Corner::from_number(number).ok_or_else(|| Refusal::no_such_seat(number))
}

fn read_any_corner(number: Option<u8>) -> Result<Option<Corner>, Refusal> {
    number.map(read_corner).transpose()
}

fn read_name(text: Option<&str>) -> Result<Option<Name>, Refusal> {
    Name::parse(text.unwrap_or_default())
}

/// `None` is an open seat.
fn read_player(text: &str) -> Result<Option<Player>, Refusal> {
    let unknown = |error| {
        let shown: String = text.chars().take(32).collect();
        Refusal::bad_seats(format!("{shown:?} is not \"open\", and {error}"))
    };
    if text == "open" {
        Ok(None)
    } else {
        text.parse().map(Some).map_err(unknown)
    }
}

impl Setup {
    /// Says who plays each seat, in the words of [`NewGame::seats`].
    pub fn read_players(&mut self, texts: &[impl AsRef<str>]) -> Result<(), Refusal> {
        self.check_seat_count(texts.len())?;
        for (seat, text) in self.seats.iter_mut().zip(texts) {
            seat.player = read_player(text.as_ref())?;
        }
        Ok(())
    }
}

fn each_seat<'a, T>(
    setup: &'a mut Setup,
    name: &str,
    list: Option<&'a [T]>,
) -> Result<impl Iterator<Item = (&'a mut SeatSetup, &'a T)> + use<'a, T>, Refusal> {
    if list.is_some_and(|list| list.len() != setup.seats.len()) {
        return Err(Refusal::bad_setting(
            name,
            "must have an entry for each seat",
        ));
    }
    Ok(setup.seats.iter_mut().zip(list.unwrap_or_default()))
}

impl NewGame {
    /// With head starts this searches, for a few milliseconds.
    pub fn setup(&self) -> Result<Setup, Refusal> {
        let mut start = read_start(
            self.rules.as_deref(),
            self.position.as_deref(),
            self.seats.len(),
        )?;
        if let Some(first) = self.first {
            start = start
                .with_turn(read_corner(first)?)
                .ok_or_else(|| Refusal::no_such_seat(first))?;
        }
        let mut setup = Setup::new(start, start.corners().map(|_| Player::Human));
        setup.read_players(&self.seats)?;
        for (seat, name) in each_seat(&mut setup, "names", self.names.as_deref())? {
            seat.name = read_name(name.as_deref())?;
        }
        for (seat, &hints) in each_seat(&mut setup, "seat_hints", self.seat_hints.as_deref())? {
            seat.hints = hints;
        }
        if let Some(colours) = &self.colours {
            if colours.len() != setup.seats.len() {
                return Err(bad_colours());
            }
            for (seat, &number) in setup.seats.iter_mut().zip(colours) {
                seat.colour = Colour::from_number(number).ok_or_else(bad_colours)?;
            }
        }
        setup.options = Options {
            tossed: self.first.is_none() && self.position.is_none(),
            move_seconds: self.move_seconds,
            clock: self.clock,
            move_days: self.move_days,
            venue: Venue::Friends,
            pace_ms: self.pace_ms.unwrap_or(0),
            hints: self.hints.unwrap_or(false),
            auto_pass: false,
            whole_teams: self.whole_teams.unwrap_or(false),
        };
        if let Some(moves) = &self.head_starts {
            setup.give_head_starts(moves)?;
        }
        Ok(setup)
    }
}

/// `game` says which one, from 1, if the file holds several.
pub(crate) fn read_record(bytes: &[u8], game: Option<NonZeroUsize>) -> Result<Record, Refusal> {
    match game {
        Some(number) => Ok(Record::nth_from_bytes(bytes, number)?),
        None => Record::from_bytes(bytes).map_err(|error| match error.code() {
            "several_games" => Refusal::from(error).followed_by(", as in ?game=1"),
            _ => error.into(),
        }),
    }
}

impl Opening {
    pub fn read(&self, bytes: &[u8]) -> Result<(Record, Setup), Refusal> {
        let record = read_record(bytes, self.game)?;
        let mut setup = Setup::of_record(&record);
        if let Some(seats) = &self.seats {
            setup.read_players(&Vec::from_iter(seats.split(',')))?;
        }
        setup.options.pace_ms = self.pace_ms.unwrap_or(0);
        Ok((record, setup))
    }
}

impl NewMove {
    pub fn command(&self) -> Result<Command, Refusal> {
        Ok(Command::Move {
            route: read_route(&self.r#move)?,
            ply: self.ply,
            version: self.version,
        })
    }
}

impl Resignation {
    pub fn command(&self) -> Result<Command, Refusal> {
        Ok(Command::Resign {
            corner: read_any_corner(self.corner)?,
            team: self.team.unwrap_or(self.corner.is_none()),
            version: self.version,
        })
    }
}

impl NewOffer {
    pub fn command(&self) -> Result<Command, Refusal> {
        Ok(Command::Offer {
            kind: self.kind,
            corner: read_any_corner(self.corner)?,
            version: self.version,
        })
    }
}

impl NewChat {
    pub fn command(&self) -> Result<Command, Refusal> {
        Ok(Command::Say {
            message: Message::parse(&self.text)?,
            corner: read_any_corner(self.corner)?,
        })
    }
}

impl Join {
    pub fn command(&self, key: Key) -> Result<Command, Refusal> {
        Ok(Command::Join {
            key,
            corner: read_any_corner(self.corner)?,
            name: read_name(self.name.as_deref())?,
        })
    }
}

impl Pace {
    pub fn command(&self) -> Command {
        Command::Pace {
            milliseconds: self.pace_ms,
        }
    }
}

impl Rename {
    pub fn command(&self, corner: Corner) -> Result<Command, Refusal> {
        Ok(Command::Rename {
            corner,
            name: Name::parse(&self.name)?,
        })
    }
}

impl Substitute {
    pub fn command(&self, corner: Corner) -> Result<Command, Refusal> {
        let level = self
            .level
            .map(Level::new)
            .transpose()
            .map_err(Refusal::bad_seats)?;
        Ok(Command::SeatComputer { corner, level })
    }
}
