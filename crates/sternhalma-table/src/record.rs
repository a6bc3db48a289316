//! A table as a record, and back.

use sternhalma::{Corner, Date, Record};

use crate::clock::whole_millis;
use crate::context::Context;
use crate::limits::{self, check_length, check_route};
use crate::protocol::Clock;
use crate::refusal::Refusal;
use crate::setup::{SeatSetup, Setup};
use crate::table::{Options, Origin, Table};
use crate::text::Name;
use crate::token::Key;

/// What a record must have room for: new names and a result, and then for each further move.
const RESERVED_BYTES: usize = 4096;
const MOVE_BYTES: usize = 64;

fn seat_of(record: &Record, corner: Corner) -> SeatSetup {
    SeatSetup {
        player: Some(record.player(corner)),
        name: record.own_name(corner).and_then(Name::from_record),
        colour: record.colour(corner),
        head_start: record.head_start(corner),
        hints: allows_hints_for(record, corner) && !allows_hints(record),
    }
}

/// A record that does not say is opened to be studied.
fn allows_hints_for(record: &Record, corner: Corner) -> bool {
    record.seat_hints(corner).unwrap_or(true)
}

fn allows_hints(record: &Record) -> bool {
    let mut corners = record.game().start().corners();
    corners.all(|corner| allows_hints_for(record, corner))
}

/// One that no table keeps is no reason to refuse a record. It stays there, and does not apply.
fn time_control(record: &Record) -> Options {
    let options = Options {
        move_seconds: record.move_seconds(),
        clock: (record.clock()).map(|(seconds, increment)| Clock { seconds, increment }),
        move_days: record.move_days(),
        ..Options::default()
    };
    options
        .check_time()
        .map_or(Options::default(), |()| options)
}

impl Setup {
    /// The players and the settings of a record, which can be changed before it is opened.
    pub fn of_record(record: &Record) -> Self {
        let start = *record.game().start();
        let mut setup = Self {
            start,
            seats: start
                .corners()
                .map(|corner| seat_of(record, corner))
                .collect(),
            options: Options {
                hints: allows_hints(record),
                ..time_control(record)
            },
        };
        setup.options.whole_teams = record.whole_teams() && setup.has_whole_teams();
        setup
    }
}

impl Table {
    /// A table at which a record's game goes on. Whoever had left a seat has it again, and the
    /// clocks are full.
    pub fn open(
        record: &Record,
        setup: Setup,
        host: Key,
        context: &Context,
    ) -> Result<Self, Refusal> {
        let turns = record.game().turns();
        check_length(turns.len(), limits::MOVES)?;
        turns.iter().try_for_each(|turn| check_route(&turn.route))?;
        Self::open_trusted(record, setup, host, context)
    }

    /// The same for a file of the host's own, whose game may be longer than a table would let it
    /// become. It can then be looked at and taken back, but goes no further.
    pub fn open_trusted(
        record: &Record,
        setup: Setup,
        host: Key,
        context: &Context,
    ) -> Result<Self, Refusal> {
        let turns = record.game().turns();
        let mut setup = Setup {
            start: *record.game().start(),
            ..setup
        };
        // Its seats may have been given to other players.
        setup.options.whole_teams &= setup.has_whole_teams();
        let mut table = Self::new(setup, host, context)?;
        table.game = record.game().clone();
        if let Some(clock) = table.options.clock {
            table.readings = vec![whole_millis(clock.time()); turns.len()];
        }
        table.origin = Origin {
            from_record: true,
            played_on_at: record.played_on_after(),
            ..Origin::default()
        };
        table.resignations = record.resignations().to_vec();
        table.computer_moves = record.computer_moves().clone();
        for seat in &mut table.seats {
            let had_person = record.has_person(seat.corner);
            let mut own = (0..turns.len()).filter(|&ply| turns[ply].corner == seat.corner);
            if let Some(computer) = &mut seat.computer {
                computer.since.ply = turns.len();
                computer.follows_person = had_person && own.next().is_some();
            } else if !had_person {
                table.computer_moves.extend(own);
            }
        }
        let saved = table.record(Some(record.clone()));
        saved.to_text()?;
        let most_moves =
            turns.len() + saved.spare_bytes().saturating_sub(RESERVED_BYTES) / MOVE_BYTES;
        table.origin.most_moves = Some(most_moves).filter(|&most| most < limits::MOVES);
        Ok(table)
    }

    /// `source` is the record that the game was opened from. All that the table has not changed
    /// stays as it was there.
    pub fn record(&self, source: Option<Record>) -> Record {
        let is_new = source.is_none();
        let mut record = source.unwrap_or_else(|| Record::new(self.game.clone()));
        record.set_game(self.game.clone());
        if let Some(created) = self.origin.created {
            record.set_date(Date::from_unix_millis(
                created.millis().try_into().unwrap_or(0),
            ));
        }
        self.write_seats(&mut record, is_new);
        self.write_time(&mut record);
        self.write_help(&mut record, is_new);
        record.set_whole_teams(self.options.whole_teams);
        record.set_played_on_after(self.origin.played_on_at);
        record.set_computer_moves(self.computer_moves.clone());
        record.set_resignations(self.resignations.clone());
        record
    }

    /// A host that keeps no clocks leaves the record's as it is.
    fn write_time(&self, record: &mut Record) {
        let options = self.options;
        let (found, has_own) = (time_control(record), options.is_timed());
        if has_own || found.move_seconds.is_some() {
            record.set_move_seconds(options.move_seconds);
            record.set_clock(options.clock.map(|it| (it.seconds, it.increment)));
            record.set_move_days(options.move_days);
        }
    }

    fn write_help(&self, record: &mut Record, is_new: bool) {
        let is_for_all = self.options.hints || self.seats.iter().all(|seat| seat.hints);
        if is_new || allows_hints(record) != is_for_all {
            record.set_hints(is_for_all);
        }
        for seat in &self.seats {
            let are_allowed = is_for_all || seat.hints;
            if allows_hints_for(record, seat.corner) != are_allowed {
                record.set_seat_hints(seat.corner, Some(are_allowed));
            }
            if record.head_start(seat.corner) != seat.head_start {
                record.set_head_start(seat.corner, seat.head_start);
            }
        }
    }

    fn write_seats(&self, record: &mut Record, is_new: bool) {
        // Taken first, since one seat's colour can decide another's.
        let found = Setup::of_record(record).seats;
        let is_recoloured = found
            .iter()
            .zip(&self.seats)
            .any(|(found, seat)| found.colour != seat.colour);
        for (found, seat) in found.iter().zip(&self.seats) {
            let is_renamed = found.name != seat.name;
            if is_new || is_recoloured || is_renamed || found.player != Some(seat.player()) {
                // The record may have more of a name than a table shows.
                let name = match is_renamed {
                    true => seat.name.as_ref().map(Name::to_string),
                    false => record.own_name(seat.corner).map(String::from),
                };
                record.set_seat(seat.corner, seat.player(), name.as_deref(), seat.colour);
            }
        }
    }
}
