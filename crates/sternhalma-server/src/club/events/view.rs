//! An event as its viewers see it. No key leaves by this way.

use sternhalma_table::{ErrorCode, Keys, Name, Refusal, Table};

use super::event::{Entrant, Event, Game, Number};
use super::protocol::{
    BoardSeat, EventBoard, EventGame, EventHoldings, EventRound, EventSeat, EventState, OwnEntry,
    Status,
};
use super::standings::{WIN, points};

pub(super) fn board(table: &Table, present: &Keys) -> EventBoard {
    let (game, connected) = (table.game(), table.holdings(present).corners);
    let seats = table.seats().iter().map(|seat| BoardSeat {
        corner: seat.corner,
        colour: seat.colour,
        connected: connected.contains(&seat.corner),
    });
    EventBoard {
        game: table.id(),
        position: *game.position(),
        moves: table.ply(),
        last: game.turns().last().map(|turn| turn.route.clone()),
        turn: game.turn(),
        seats: seats.collect(),
    }
}

impl Event {
    pub fn state(&self) -> EventState {
        let ids = |games: &[Game]| games.iter().map(|game| game.id).collect();
        EventState {
            id: self.id,
            name: self.name.clone(),
            system: self.format.system,
            players: self.format.players,
            rules: self.format.rules,
            clock: self.format.clock,
            length: self.length(),
            over: self.is_over(),
            playing: self.is_playing(),
            paused: self.paused && self.is_playing(),
            chat: self.chat,
            open: self.open,
            cannot_join: self.may_join().err().map(|it| it.code()),
            cannot_start: self.may_start_round().err().map(|it| it.code()),
            rounds: self.rounds.iter().map(|it| ids(&it.games)).collect(),
            round: self.round(self.rounds.len()).ok(),
            standings: self.standings(),
        }
    }

    /// `number` counts from 1.
    pub fn round(&self, number: usize) -> Result<EventRound, Refusal> {
        let round = number.checked_sub(1).and_then(|it| self.rounds.get(it));
        let missing = || Refusal::new(ErrorCode::NotFound, format!("there is no round {number}"));
        let round = round.ok_or_else(missing)?;
        let game = |game: &Game| {
            let mut won = game.half_points().map(|(_, won)| won);
            let seats = game.seats.iter().map(|&it| self.seat(it, won.next()));
            EventGame {
                id: game.id,
                seats: seats.collect(),
                places: game.places().cloned(),
                ruled: game.ruled.is_some(),
            }
        };
        let bye = |&it: &Number| self.seat(it, Some(self.half_points_for_bye()));
        let walkover = |&it: &Number| self.seat(it, Some(WIN));
        Ok(EventRound {
            number,
            games: round.games.iter().map(game).collect(),
            byes: round.bye.iter().map(bye).collect(),
            walkovers: round.walkovers.iter().map(walkover).collect(),
        })
    }

    fn seat(&self, entrant: Number, half_points: Option<u32>) -> EventSeat {
        let Entrant { name, status, .. } = self.entrant(entrant);
        // The name may be why they were removed.
        let number = (*status == Status::Removed).then(|| Name::parse(&format!("#{entrant}")));
        EventSeat {
            entrant,
            name: (number.and_then(Result::ok).flatten()).unwrap_or_else(|| name.clone()),
            points: half_points.map(points),
        }
    }

    pub fn holdings(&self, keys: &Keys) -> EventHoldings {
        let own = |place: usize| {
            let entrant = &self.entrants[place];
            let games = Vec::from_iter(self.games_of(entrant.number));
            let is_due =
                |game: &&&Game| game.places().is_none() && entrant.status == Status::Playing;
            OwnEntry {
                number: entrant.number,
                name: entrant.name.clone(),
                status: entrant.status,
                games: games.iter().map(|game| game.id).collect(),
                game: games.last().filter(is_due).map(|game| game.id),
            }
        };
        EventHoldings {
            host: keys.contains(self.host),
            entrant: self.place_with(keys).map(own),
        }
    }
}
