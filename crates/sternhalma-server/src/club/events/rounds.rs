//! Starting a round, and taking in the results of its games.

use rand::CryptoRng;
use rand::seq::SliceRandom;
use sternhalma_table::{Command, Context, ErrorCode, GameId, Keys, Refusal, Seat, Table, Venue};

use super::event::{Effects, Event, Game, Number, Places, Round};
use super::pairing::{Pairing, Past, mix, round_robin, swiss};
use super::protocol::{Status, System};

/// Whoever resigned or ran out of time is behind all who did not, even if a computer then won for them.
fn places_at(table: &Table) -> Places {
    let standings = table.standings();
    let rank = |seat: &Seat| {
        let own = standings
            .iter()
            .find(|it| it.corners.contains(&seat.corner));
        own.map(|it| (it.resigned || seat.absence().is_some(), it.place))
    };
    let ranks = Vec::from_iter(table.seats().iter().map(rank));
    let place = |own| 1 + ranks.iter().filter(|&other| other < own).count() as u8;
    ranks.iter().map(place).collect()
}

impl Event {
    pub(super) fn may_start_round(&self) -> Result<(), Refusal> {
        self.check_between_rounds()?;
        if self.playing().count() < 2 {
            let message = "a round needs at least two entrants";
            return Err(Refusal::new(ErrorCode::TooFewEntrants, message));
        }
        Ok(())
    }

    pub(super) fn start_round(
        &mut self,
        context: &Context,
        rng: &mut impl CryptoRng,
    ) -> Result<Effects, Refusal> {
        self.may_start_round()?;
        let mut effects = Effects::default();
        // So the host's word on chat need reach only the latest round.
        for game in self.latest_games() {
            effects.order(game, Command::Mute { muted: true });
        }
        let (field, pairing) = self.pair(rng);
        let is_here = |number: &Number| self.entrant(*number).status == Status::Playing;
        let mut round = Round {
            bye: pairing.bye.map(|it| field[it]).filter(is_here),
            ..Round::default()
        };
        for table in pairing.tables {
            let seats = Vec::from_iter(table.into_iter().map(|it| field[it]).filter(is_here));
            if seats.len() < 2 {
                round.walkovers.extend(seats);
                continue;
            }
            let game = Game {
                id: GameId::generate(rng),
                seats,
                played: None,
                ruled: None,
            };
            effects.tables.push(self.table_for(&game, context)?);
            round.games.push(game);
        }
        self.rounds.push(round);
        self.paused = false;
        Ok(effects)
    }

    fn pair(&mut self, rng: &mut impl CryptoRng) -> (Vec<Number>, Pairing) {
        let mut field = Vec::from_iter(self.playing().map(|it| it.number));
        let pairing = match self.format.system {
            System::Swiss => swiss(&self.pasts(&field), rng),
            System::Tables => mix(&self.pasts(&field), self.format.players, rng),
            System::RoundRobin => {
                if self.draw.is_empty() {
                    field.shuffle(rng);
                    self.draw = field;
                }
                field = self.draw.clone();
                round_robin(field.len(), self.rounds.len())
            }
        };
        (field, pairing)
    }

    /// `field` is in the order of its numbers.
    fn pasts(&self, field: &[Number]) -> Vec<Past> {
        let place = |number: &Number| field.binary_search(number).ok();
        let half_points = self.half_points();
        let past = |number| Past {
            half_points: half_points[number],
            met: vec![0; field.len()],
            ..Past::default()
        };
        let mut pasts = Vec::from_iter(field.iter().map(past));
        for bye in self.rounds.iter().filter_map(|it| place(&it.bye?)) {
            pasts[bye].byes += 1;
        }
        for game in self.games() {
            let here = Vec::from_iter(game.seats.iter().filter_map(place));
            for &one in &here {
                let past = &mut pasts[one];
                past.moved_first_last = game.seats[0] == field[one];
                past.firsts += u32::from(past.moved_first_last);
                past.games += 1;
                past.opponents += game.seats.len() as u32 - 1;
                for &other in here.iter().filter(|&&it| it != one) {
                    past.met[other] += 1;
                }
            }
        }
        pasts
    }

    fn table_for(&self, game: &Game, context: &Context) -> Result<Table, Refusal> {
        let entrants = Vec::from_iter(game.seats.iter().map(|&it| self.entrant(it)));
        let mut setup = self.format.setup(entrants.len())?;
        setup.options.venue = Venue::Event(self.id);
        for (seat, entrant) in setup.seats.iter_mut().zip(&entrants) {
            seat.name = Some(entrant.name.clone());
        }
        let holders = Vec::from_iter(entrants.iter().map(|it| it.key));
        let context = Context {
            next_id: game.id,
            ..context.clone()
        };
        let table = Table::arranged(setup, &holders, &context)?;
        if self.chat {
            return Ok(table);
        }
        let mute = Command::Mute { muted: true };
        Ok(table.apply(&Keys::default(), mute, &context)?.table)
    }

    /// Notes how a game of the latest round stands, and returns whether it has newly ended. A game
    /// that has been deleted, or is damaged, has no table and does not count.
    pub(super) fn take_result(&mut self, id: GameId, table: Option<&Table>) -> bool {
        let games = self.rounds.last_mut().into_iter();
        let mut games = games.flat_map(|round| &mut round.games);
        let Some(game) = games.find(|it| it.id == id && it.played.is_none()) else {
            return false;
        };
        game.played = match table {
            Some(table) => table.is_over().then(|| places_at(table)),
            None => Some(Places::new()),
        };
        game.played.is_some()
    }
}
