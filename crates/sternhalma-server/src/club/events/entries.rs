//! People coming and going, and changing devices.

use sternhalma_table::{Command, ErrorCode, GameId, Key, Keys, Refusal, Timestamp};

use super::event::{Effects, Entrant, Event, Number, read_name};
use super::protocol::Status;
use crate::limits;

fn no_such_entrant() -> Refusal {
    Refusal::new(ErrorCode::NoSuchEntrant, "there is no such entrant here")
}

fn closed(reason: &str) -> Refusal {
    Refusal::new(ErrorCode::EntriesClosed, reason)
}

fn full() -> Refusal {
    let message = format!("an event has at most {} entrants", limits::ENTRANTS);
    Refusal::new(ErrorCode::EventFull, message).with("limit", limits::ENTRANTS)
}

/// A code may be typed in capitals, and with anything between its letters.
fn key_of_code(event: GameId, code: &str) -> Key {
    let letters = code.chars().filter(char::is_ascii_alphanumeric);
    let letters = String::from_iter(letters).to_ascii_lowercase();
    Key::of(&format!("{event} {letters}"))
}

impl Event {
    fn check_room(&self) -> Result<(), Refusal> {
        match self.playing().count() < limits::ENTRANTS {
            true => Ok(()),
            false => Err(full()),
        }
    }

    pub(super) fn may_join(&self) -> Result<(), Refusal> {
        self.check_not_over()?;
        if !self.draw.is_empty() {
            return Err(closed("a round robin takes no entries once it has begun"));
        }
        if !self.open {
            return Err(closed("the host has closed the entries"));
        }
        self.check_room()
    }

    fn was_paired(&self, number: Number) -> bool {
        self.draw.contains(&number)
            || self.games_of(number).next().is_some()
            || self.rounds.iter().any(|round| round.bye == Some(number))
    }

    pub(super) fn join(&mut self, name: &str, key: Key) -> Result<(), Refusal> {
        // A second try, after the reply to the first was lost.
        if self.place_with(&key.into()).is_some() {
            return Ok(());
        }
        let name = read_name(name)?;
        self.may_join()?;
        let has_it = |it: &Entrant| it.status != Status::Removed && it.name.looks_like(&name);
        if self.entrants.iter().any(has_it) {
            let message = "someone in this event has that name already";
            return Err(Refusal::new(ErrorCode::NameTaken, message));
        }
        if self.entrants.len() >= limits::ENTRANTS_KEPT {
            let left_no_trace =
                |it: &Entrant| it.status != Status::Playing && !self.was_paired(it.number);
            let place = self.entrants.iter().position(left_no_trace);
            self.entrants.remove(place.ok_or_else(full)?);
        }
        self.last_number += 1;
        self.entrants.push(Entrant {
            number: self.last_number,
            name,
            key,
            status: Status::Playing,
            code: None,
        });
        Ok(())
    }

    fn own_place(&self, keys: &Keys) -> Result<usize, Refusal> {
        if keys.is_empty() {
            return Err(Refusal::new(
                ErrorCode::NoToken,
                "this needs an entrant's token",
            ));
        }
        let place = self.place_with(keys);
        let place = place.filter(|&it| self.entrants[it].status != Status::Removed);
        place.ok_or_else(|| Refusal::new(ErrorCode::NotYourSeat, "you are not in this event"))
    }

    fn known_place(&self, number: Number) -> Result<usize, Refusal> {
        let place = self.place_of(number);
        let place = place.filter(|&it| self.entrants[it].status != Status::Removed);
        place.ok_or_else(no_such_entrant)
    }

    /// Whoever goes resigns the game that they are playing.
    fn see_out(&mut self, place: usize, status: Status) -> Effects {
        let entrant = &mut self.entrants[place];
        (entrant.status, entrant.code) = (status, None);
        let (number, key) = (entrant.number, entrant.key);
        let games = self.games_of(number).filter(|it| it.places().is_none());
        let commands = games.map(|game| (game.id, key.into(), Command::resign(None)));
        Effects {
            commands: commands.collect(),
            ..Effects::default()
        }
    }

    pub(super) fn leave(&mut self, keys: &Keys) -> Result<Effects, Refusal> {
        let place = self.own_place(keys)?;
        self.check_not_over()?;
        Ok(self.see_out(place, Status::Left))
    }

    pub(super) fn come_back(&mut self, keys: &Keys) -> Result<(), Refusal> {
        let place = self.own_place(keys)?;
        if self.entrants[place].status == Status::Playing {
            return Ok(());
        }
        match self.draw.contains(&self.entrants[place].number) {
            true => self.check_not_over(),
            false if self.draw.is_empty() => self.check_not_over().and(self.check_room()),
            false => self.may_join(),
        }?;
        self.entrants[place].status = Status::Playing;
        Ok(())
    }

    /// Their seats go to `nobody`. They keep their key here, so that they can be told.
    pub(super) fn remove(&mut self, number: Number, nobody: Key) -> Result<Effects, Refusal> {
        let place = self.known_place(number)?;
        let mut effects = self.see_out(place, Status::Removed);
        self.move_seats(place, nobody, &mut effects);
        Ok(effects)
    }

    fn move_seats(&self, place: usize, to: Key, effects: &mut Effects) {
        let (number, from) = (self.entrants[place].number, self.entrants[place].key);
        for game in self.games_of(number) {
            effects.order(game, Command::Rekey { from, to });
        }
    }

    pub(super) fn issue_code(
        &mut self,
        number: Number,
        code: &str,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let place = self.known_place(number)?;
        self.entrants[place].code = Some((key_of_code(self.id, code), now + limits::CODE_LIFE));
        Ok(())
    }

    pub(super) fn claim(
        &mut self,
        code: &str,
        key: Key,
        now: Timestamp,
    ) -> Result<Effects, Refusal> {
        let mut effects = Effects::default();
        // A second try, after the reply to the first was lost.
        if self.place_with(&key.into()).is_some() {
            return Ok(effects);
        }
        let shown = key_of_code(self.id, code);
        let fits = |it: &Entrant| {
            it.code
                .is_some_and(|(code, end)| code == shown && now < end)
        };
        let place = self.entrants.iter().position(fits).ok_or_else(|| {
            let message = "this code is wrong, or it has been used or has lapsed";
            Refusal::new(ErrorCode::WrongCode, message)
        })?;
        self.move_seats(place, key, &mut effects);
        (self.entrants[place].key, self.entrants[place].code) = (key, None);
        Ok(effects)
    }
}
