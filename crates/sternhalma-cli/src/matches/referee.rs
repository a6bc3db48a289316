//! One table of engines, and the games played at it.

use std::fmt::Write;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Context;
use sternhalma::{Corner, Game, Position};

use super::Terms;
use super::entrant::{Entrant, Limit, millis};
use super::fault::Fault;
use super::player::{Effort, Player};
use super::schedule::Fixture;
use crate::lines::excerpt;

/// A game that has ended, or is being played.
pub struct Played {
    pub index: usize,
    pub game: Game,
    /// How many of the moves were the opening's.
    pub opening_length: usize,
    /// In corner order.
    pub seats: Vec<Seat>,
    /// The seat that forfeited, and how.
    pub forfeit: Option<(usize, Fault)>,
}

pub struct Seat {
    pub corner: Corner,
    pub entrant: usize,
    pub efforts: Vec<Effort>,
    player: usize,
    limit: Limit,
    clock: Option<Duration>,
}

impl Played {
    /// Who forfeited and why, in words.
    pub fn describe_forfeit(&self, terms: &Terms) -> Option<String> {
        let (seat, fault) = self.forfeit.as_ref()?;
        let Seat {
            entrant, corner, ..
        } = self.seats[*seat];
        Some(format!(
            "{} (corner {corner}) {fault}",
            terms.entrants[entrant].name
        ))
    }
}

pub struct Referee<'a> {
    terms: &'a Terms,
    lineup: Vec<usize>,
    /// An engine for each of the lineup. One that forfeits is killed, until it is next needed.
    players: Vec<Option<Player>>,
}

impl<'a> Referee<'a> {
    pub fn new(terms: &'a Terms) -> anyhow::Result<Self> {
        let start = |entrant: &Entrant| {
            Player::start(entrant, terms)
                .map(Some)
                .with_context(|| format!("engine \"{}\"", entrant.name))
        };
        let lineup = terms.lineup();
        let players = lineup
            .iter()
            .map(|&entrant| start(&terms.entrants[entrant]));
        Ok(Self {
            terms,
            players: players.collect::<Result<_, _>>()?,
            lineup,
        })
    }

    /// Plays a game to its end, unless the match `is_over` first.
    pub fn play(&mut self, fixture: Fixture, is_over: &AtomicBool) -> Option<Played> {
        let seed = fixture.engine_seed;
        let mut played = self.seat(fixture);
        if let Err((seat, fault)) = self.conduct(&mut played, seed, is_over) {
            self.players[played.seats[seat].player] = None;
            played.forfeit = Some((seat, fault));
        }
        (!is_over.load(Ordering::Relaxed)).then_some(played)
    }

    fn seat(&self, fixture: Fixture) -> Played {
        let seats = self
            .terms
            .start
            .corners()
            .zip(fixture.seating)
            .map(|(corner, player)| {
                let entrant = self.lineup[player];
                let limit = self.terms.entrants[entrant].limit;
                Seat {
                    corner,
                    entrant,
                    efforts: Vec::new(),
                    player,
                    limit,
                    clock: limit.time.map(millis),
                }
            });
        Played {
            index: fixture.index,
            opening_length: fixture.opening.turns().len(),
            game: fixture.opening,
            seats: seats.collect(),
            forfeit: None,
        }
    }

    fn conduct(
        &mut self,
        played: &mut Played,
        seed: u32,
        is_over: &AtomicBool,
    ) -> Result<(), (usize, Fault)> {
        for (index, seat) in played.seats.iter().enumerate() {
            let ready = self
                .player(seat)
                .and_then(|player| player.new_game(seed + index as u32));
            ready.map_err(|fault| (index, fault))?;
        }
        let mut position = PositionLine::new(played.game.start());
        while let Some(corner) = played
            .game
            .turn()
            .filter(|_| !is_over.load(Ordering::Relaxed))
        {
            let mover = played.seats.partition_point(|seat| seat.corner < corner);
            let line = position.update(&played.game);
            self.take_turn(played, mover, line)
                .map_err(|fault| (mover, fault))?;
        }
        Ok(())
    }

    fn take_turn(
        &mut self,
        played: &mut Played,
        mover: usize,
        position: &str,
    ) -> Result<(), Fault> {
        let go = go_line(&played.seats, mover);
        let seat = &mut played.seats[mover];
        let allowed = seat
            .limit
            .movetime
            .map(millis)
            .into_iter()
            .chain(seat.clock)
            .min();
        let patience = allowed.map_or(self.terms.timeout, |time| time + self.terms.margin);
        let reply = self.player(seat)?.think(position, &go, patience)?;

        let increment = millis(seat.limit.inc.unwrap_or(0));
        seat.clock = seat
            .clock
            .map(|left| left.saturating_sub(reply.effort.time) + increment);
        seat.efforts.push(reply.effort);
        let mut play = || anyhow::Ok(played.game.play_route(&reply.text.parse()?)?);
        play().map_err(|error| Fault::Illegal {
            text: excerpt(&reply.text),
            reason: error.to_string(),
        })
    }

    fn player(&mut self, seat: &Seat) -> Result<&mut Player, Fault> {
        match &mut self.players[seat.player] {
            Some(player) => Ok(player),
            vacant => Ok(vacant.insert(Player::start(
                &self.terms.entrants[seat.entrant],
                self.terms,
            )?)),
        }
    }
}

impl Drop for Referee<'_> {
    fn drop(&mut self) {
        self.players.drain(..).flatten().for_each(Player::quit);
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

/// A mover with a clock is told every seat's; one without a clock is shown with the mover's.
fn go_line(seats: &[Seat], mover: usize) -> String {
    let mut line = format!("go{}", seats[mover].limit.go_words());
    if let Some(own) = seats[mover].clock {
        for (number, seat) in (1..).zip(seats) {
            let (time, increment) = (
                seat.clock.unwrap_or(own).as_millis(),
                seat.limit.inc.unwrap_or(0),
            );
            let _ = write!(line, " p{number}time {time} p{number}inc {increment}");
        }
    }
    line
}
