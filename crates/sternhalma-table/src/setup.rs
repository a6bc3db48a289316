//! New tables: from a set-up, and for a rematch.

use std::ops::RangeInclusive;

use sternhalma::{Colour, Corner, Finish, Game, Player, Position};

use crate::context::Context;
use crate::limits;
use crate::refusal::Refusal;
use crate::seat::{Absence, Computer, Moment, Seat, SeatKind};
use crate::table::{Hosting, Options, Origin, Table, Turn};
use crate::text::Name;
use crate::token::Key;

/// What the players choose before a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// After any head starts.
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
    /// The moves of it that are in [`Setup::start`]. [`Setup::give_head_starts`] makes them.
    pub head_start: u8,
    /// Hints are allowed for this seat, whatever the options say of the rest.
    pub hints: bool,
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
            head_start: 0,
            hints: false,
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

    pub(crate) fn has_whole_teams(&self) -> bool {
        // The seats are dealt to the teams in turn.
        let teams = self.start.teams().count();
        let is_alike = |(one, next): (&SeatSetup, &SeatSetup)| {
            (one.player, &one.name, one.hints) == (next.player, &next.name, next.hints)
        };
        teams < self.seats.len() && self.seats.iter().zip(&self.seats[teams..]).all(is_alike)
    }

    fn check(&self) -> Result<(), Refusal> {
        self.check_seat_count(self.seats.len())?;
        let is_taken = |&colour: &Colour| self.seats.iter().any(|seat| seat.colour == colour);
        if Colour::ALL.into_iter().filter(is_taken).count() != self.seats.len() {
            return Err(bad_colours());
        }
        if self.options.whole_teams && !self.has_whole_teams() {
            let complaint =
                "needs teams, and the same player, name and hints at each seat of a team";
            return Err(Refusal::bad_setting("whole_teams", complaint));
        }
        self.check_venue()?;
        self.options.check_time()?;
        check_pace(self.options.pace_ms)
    }

    fn check_venue(&self) -> Result<(), Refusal> {
        let Options { venue, hints, .. } = self.options;
        if venue.is_among_strangers() && !self.options.has_flag() {
            let complaint = "or move_days is needed in a game between strangers";
            return Err(Refusal::bad_setting("clock", complaint));
        }
        let is_unaided = |seat: &SeatSetup| {
            seat.player == Some(Player::Human) && !seat.hints && seat.head_start == 0
        };
        let is_even = self.seats.len() == 2 && !hints && self.seats.iter().all(is_unaided);
        if venue.is_rated() && !is_even {
            let complaint = "is for games of two people, without hints or head starts";
            return Err(Refusal::bad_setting("rated", complaint));
        }
        Ok(())
    }
}

impl Options {
    /// Refuses a time control that no table keeps.
    pub fn check_time(&self) -> Result<(), Refusal> {
        let (clock, days, seconds) = (self.clock, self.move_days, self.move_seconds);
        if clock.is_some() && days.or(seconds).is_some() {
            let complaint = "cannot be combined with move_days or move_seconds";
            return Err(Refusal::bad_setting("clock", complaint));
        } else if days.and(seconds).is_some() {
            let complaint = "cannot be combined with move_seconds";
            return Err(Refusal::bad_setting("move_days", complaint));
        }
        let (time, increment) = clock.map(|it| (it.seconds, it.increment)).unzip();
        check_within("clock.seconds", time, limits::CLOCK_SECONDS)?;
        check_within("clock.increment", increment, 0..=limits::INCREMENT_SECONDS)?;
        check_within("move_days", days, 1..=limits::MOVE_DAYS)?;
        check_within("move_seconds", seconds, 1..=limits::MOVE_SECONDS)
    }
}

pub(crate) fn check_pace(milliseconds: u32) -> Result<(), Refusal> {
    check_within("pace_ms", Some(milliseconds), 0..=limits::PACE_MS)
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
        Self::seated(setup, std::iter::repeat(host), Some(host), context)
    }

    /// A table without a host, at the [`Venue`](crate::Venue) that its options name. `holders` has
    /// a key for each person's seat, in corner order.
    pub fn arranged(setup: Setup, holders: &[Key], context: &Context) -> Result<Self, Refusal> {
        let mut table = Self::seated(setup, holders.iter().copied(), None, context)?;
        for seat in &mut table.seats {
            seat.named = seat.player_id().is_some();
        }
        let people = table.corners_of(SeatKind::Human).count();
        match table.has_started() && people == holders.len() && !table.options.venue.has_host() {
            true => Ok(table),
            false => Err(Refusal::bad_seats(
                "a game without a host needs a venue, and one player for each seat",
            )),
        }
    }

    fn seated(
        setup: Setup,
        mut holders: impl Iterator<Item = Key>,
        host: Option<Key>,
        context: &Context,
    ) -> Result<Self, Refusal> {
        setup.check()?;
        let seat = |(corner, seat): (Corner, SeatSetup)| Seat {
            corner,
            name: seat.name,
            named: false,
            colour: seat.colour,
            head_start: seat.head_start,
            hints: seat.hints,
            free_chat: false,
            holder: (seat.player.filter(|&it| it == Player::Human)).and_then(|_| holders.next()),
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
        let seats_each = match setup.options.whole_teams {
            true => setup.start.team(setup.start.turn()).len(),
            false => 1,
        };
        let hosting = Hosting {
            keys: Vec::from_iter(host),
            seen: context.now,
            shared: seats.iter().filter(|seat| seat.holder.is_some()).count() > seats_each,
            has_watched: false,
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
                    // Nobody has resigned the new game, or run out of time in it.
                    absence: computer.absence.map(|cause| match cause {
                        Absence::Resigned | Absence::Timeout => Absence::Left,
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
        let (start, seats) = (
            self.start_as_set_up(),
            self.seats.iter().map(seat).collect(),
        );
        let mut next = Self::fresh(start, seats, self.options, self.hosting.clone(), context);
        next.origin.rematch_of = Some(self.id);
        next.origin.earlier = self.tally();
        next
    }

    /// Playing on changes the rules of one game, and not those of its rematch.
    fn start_as_set_up(&self) -> Position {
        let start = *self.game.start();
        let rules = start.rules().with_finish(Finish::First);
        let as_set_up = |_| Position::from_fn(|hole| start.peg_at(hole), start.turn(), rules).ok();
        self.origin
            .played_on_at
            .and_then(as_set_up)
            .unwrap_or(start)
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
                downtime_ms: context.uptime.downtime_ms.unwrap_or(0),
                ..Turn::default()
            },
            readings: Vec::new(),
            muted: false,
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
