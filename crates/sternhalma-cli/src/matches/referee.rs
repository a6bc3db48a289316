//! One table of engines, and the games played at it.

use std::fmt::Write;

use anyhow::Context;
use sternhalma::{Game, Position};

use super::client::Client;
use super::clock::Clock;
use super::entrant::Entrant;
use super::fault::Fault;
use super::game::{MatchGame, Participant};
use super::limit::Limit;
use super::schedule::Pairing;
use super::settings::Settings;
use crate::lines::excerpt;
use crate::stop::Stop;

pub struct Referee<'a> {
    settings: &'a Settings,
    stop: &'a Stop,
    lineup: Vec<usize>,
    /// An engine for each of the lineup. One that forfeits is killed, until it is next needed.
    clients: Vec<Option<Client>>,
}

impl<'a> Referee<'a> {
    pub fn new(settings: &'a Settings, stop: &'a Stop) -> anyhow::Result<Self> {
        let start = |entrant: &Entrant| {
            Client::start(entrant, settings, stop)
                .map(Some)
                .with_context(|| format!("engine \"{}\"", entrant.name))
        };
        let lineup = settings.lineup();
        let clients = lineup
            .iter()
            .map(|&entrant| start(&settings.entrants[entrant]));
        Ok(Self {
            settings,
            stop,
            clients: clients.collect::<Result<_, _>>()?,
            lineup,
        })
    }

    /// Plays a game to its end, unless the match is stopped first.
    pub fn play(&mut self, pairing: Pairing) -> Option<MatchGame> {
        let seed = pairing.engine_seed;
        let mut played = self.seat(pairing);
        if let Err((seat, fault)) = self.conduct(&mut played, seed) {
            self.clients[played.seats[seat].client] = None;
            played.forfeit = Some((seat, fault));
        }
        (!self.stop.is_set()).then_some(played)
    }

    fn seat(&self, pairing: Pairing) -> MatchGame {
        let seats = self
            .settings
            .start
            .corners()
            .zip(pairing.seating)
            .map(|(corner, client)| {
                let entrant = self.lineup[client];
                let limit = self.settings.entrants[entrant].limit;
                Participant {
                    corner,
                    entrant,
                    move_stats: Vec::new(),
                    client,
                    clock: Clock::new(limit, self.settings.margin),
                }
            });
        MatchGame {
            index: pairing.index,
            opening_length: pairing.opening.turns().len(),
            game: pairing.opening,
            seats: seats.collect(),
            forfeit: None,
        }
    }

    fn conduct(&mut self, played: &mut MatchGame, seed: u32) -> Result<(), (usize, Fault)> {
        for (index, seat) in played.seats.iter().enumerate() {
            let ready = self
                .client(seat)
                .and_then(|client| client.new_game(seed + index as u32));
            ready.map_err(|fault| (index, fault))?;
        }
        let mut position = PositionLine::new(played.game.start());
        while let Some(corner) = played.game.turn() {
            let mover = played.seats.partition_point(|seat| seat.corner < corner);
            let line = position.update(&played.game);
            self.take_turn(played, mover, line)
                .map_err(|fault| (mover, fault))?;
        }
        Ok(())
    }

    fn take_turn(
        &mut self,
        played: &mut MatchGame,
        mover: usize,
        position: &str,
    ) -> Result<(), Fault> {
        let limit = self.settings.entrants[played.seats[mover].entrant].limit;
        let go = go_line(limit, &played.seats, mover);
        let seat = &mut played.seats[mover];
        let reply = self
            .client(seat)?
            .think(position, &go, seat.clock.deadline())?;
        seat.clock.spend(reply.stats.time);
        seat.move_stats.push(reply.stats);
        let mut play = || anyhow::Ok(played.game.play_route(&reply.text.parse()?)?);
        play().map_err(|error| Fault::Illegal {
            text: excerpt(&reply.text),
            reason: error.to_string(),
        })
    }

    fn client(&mut self, seat: &Participant) -> Result<&mut Client, Fault> {
        match &mut self.clients[seat.client] {
            Some(client) => Ok(client),
            vacant => Ok(vacant.insert(Client::start(
                &self.settings.entrants[seat.entrant],
                self.settings,
                self.stop,
            )?)),
        }
    }
}

impl Drop for Referee<'_> {
    fn drop(&mut self) {
        self.clients.drain(..).flatten().for_each(Client::quit);
    }
}

/// The `position` command, which grows with the game.
struct PositionLine {
    text: String,
    moves: usize,
}

impl PositionLine {
    fn new(start: &Position) -> Self {
        let text = if *start == Position::default() {
            "position startpos".to_owned()
        } else {
            format!("position fen {start}")
        };
        Self { text, moves: 0 }
    }

    fn update(&mut self, game: &Game) -> &str {
        for turn in &game.turns()[self.moves..] {
            let keyword = if self.moves == 0 { " moves" } else { "" };
            let _ = write!(self.text, "{keyword} {}", turn.route.to_move());
            self.moves += 1;
        }
        &self.text
    }
}

/// A mover with a clock is told every seat's; one without a clock is shown with the mover's. UGI
/// puts all the times before the increments, and some engines read them by their place.
fn go_line(limit: Limit, seats: &[Participant], mover: usize) -> String {
    let mut line = format!("go{}", limit.go_words());
    if let Some(own) = seats[mover].clock.left {
        for (number, seat) in (1..).zip(seats) {
            let _ = write!(
                line,
                " p{number}time {}",
                seat.clock.left.unwrap_or(own).as_millis()
            );
        }
        for (number, seat) in (1..).zip(seats) {
            let _ = write!(line, " p{number}inc {}", seat.clock.increment.as_millis());
        }
    }
    line
}
