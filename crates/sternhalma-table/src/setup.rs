//! New tables: from a set-up, and for a rematch.

use std::ops::RangeInclusive;

use sternhalma::{Colour, Corner, Game, Player, Position};

use crate::context::Context;
use crate::limits;
use crate::refusal::Refusal;
use crate::seat::{Absence, Computer, Moment, Seat};
use crate::table::{Hosting, Options, Origin, Table, Turn};
use crate::text::Name;
use crate::token::Key;

/// What the players choose before a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub start: Position,
    /// In corner order.
    pub seats: Vec<SeatSetup>,
    pub options: Options,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatSetup {
    /// `None` leaves the seat open. A person's seat is the host's.
    pub player: Option<Player>,
    pub name: Option<Name>,
    pub colour: Colour,
}

impl Setup {
    /// Nameless players in their corners' colours, with no toss, time limit or hints.
    pub fn new(
        start: Position,
        players: impl IntoIterator<Item = impl Into<Option<Player>>>,
    ) -> Self {
        let colours = start.corners().map(Colour::of).cycle();
        let seat = |(player, colour)| SeatSetup {
            player,
            name: None,
            colour,
        };
        let seats = players
            .into_iter()
            .map(Into::into)
            .zip(colours)
            .map(seat)
            .collect();
        Self {
            start,
            seats,
            options: Options::default(),
        }
    }

    pub(crate) fn check_seat_count(&self, seats: usize) -> Result<(), Refusal> {
        let players = self.start.corners().count();
        if seats == players {
            return Ok(());
        }
        let message = format!("the position has {players} players, but `seats` lists {seats}");
        Err(Refusal::bad_seats(message))
    }

    fn check(&self) -> Result<(), Refusal> {
        self.check_seat_count(self.seats.len())?;
        let is_taken = |&colour: &Colour| self.seats.iter().any(|seat| seat.colour == colour);
        if Colour::ALL.into_iter().filter(is_taken).count() != self.seats.len() {
            return Err(bad_colours());
        }
        let Options {
            move_seconds,
            pace_ms,
            ..
        } = self.options;
        check_within("move_seconds", move_seconds, 1..=limits::MOVE_SECONDS)?;
        check_within("pace_ms", Some(pace_ms), 0..=limits::PACE_MS)
    }
}

pub(crate) fn bad_colours() -> Refusal {
    Refusal::bad_setting(
        "colours",
        "must give each seat a different number from 1 to 6",
    )
}

fn check_within(name: &str, value: Option<u32>, range: RangeInclusive<u32>) -> Result<(), Refusal> {
    if value.is_none_or(|value| range.contains(&value)) {
        return Ok(());
    }
    let complaint = format!("must be from {} to {}", range.start(), range.end());
    Err(Refusal::bad_setting(name, complaint))
}

impl Table {
    pub fn new(setup: Setup, host: Key, context: &Context) -> Result<Self, Refusal> {
        setup.check()?;
        let seat = |(corner, seat): (Corner, SeatSetup)| Seat {
            corner,
            name: seat.name,
            colour: seat.colour,
            holder: (seat.player == Some(Player::Human)).then_some(host),
            computer: (seat.player.and_then(Player::level)).map(|level| Computer {
                level,
                absence: None,
                since: Moment::default(),
                is_late: false,
                follows_person: false,
            }),
            link: None,
            former: Vec::new(),
            claimant: None,
        };
        let seats: Vec<Seat> = setup.start.corners().zip(setup.seats).map(seat).collect();
        let hosting = Hosting {
            keys: vec![host],
            seen: context.now,
            shared: seats.iter().filter(|seat| seat.holder.is_some()).count() > 1,
        };
        Ok(Self::fresh(
            setup.start,
            seats,
            setup.options,
            hosting,
            context,
        ))
    }

    /// The same game again. Those who `agreed` to it have their seats back from computers.
    pub(crate) fn again(&self, agreed: &[Corner], context: &Context) -> Self {
        let seat = |seat: &Seat| Seat {
            computer: (seat.computer.filter(|_| !agreed.contains(&seat.corner))).map(|computer| {
                Computer {
                    // Nobody has resigned the new game.
                    absence: computer.absence.map(|cause| match cause {
                        Absence::Resigned => Absence::Left,
                        _ => cause,
                    }),
                    since: Moment::default(),
                    is_late: false,
                    follows_person: false,
                    ..computer
                }
            }),
            link: None,
            claimant: None,
            ..seat.clone()
        };
        let (start, seats) = (*self.game.start(), self.seats.iter().map(seat).collect());
        let mut next = Self::fresh(start, seats, self.options, self.hosting.clone(), context);
        next.origin.rematch_of = Some(self.id);
        next
    }

    fn fresh(
        start: Position,
        seats: Vec<Seat>,
        options: Options,
        hosting: Hosting,
        context: &Context,
    ) -> Self {
        let tossed = options.tossed && seats.len() > 1;
        let drawn = start.with_turn(start.players().draw_first(context.seed));
        Self {
            id: context.next_id,
            version: 1,
            updated: context.now,
            game: Game::from_position(drawn.filter(|_| tossed).unwrap_or(start)),
            seats,
            options: Options { tossed, ..options },
            hosting,
            turn: Turn {
                began: context.now,
                ..Turn::default()
            },
            offer: None,
            origin: Origin {
                created: Some(context.now),
                ..Origin::default()
            },
            rematch: None,
            computer_moves: Default::default(),
            resignations: Vec::new(),
            chat: Default::default(),
        }
    }
}
