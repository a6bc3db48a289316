//! Taking a seat, naming it, leaving it to a computer and coming back.

use sternhalma::{Corner, Level};

use super::draft::Draft;
use crate::chat::ChatKind;
use crate::refusal::Refusal;
use crate::seat::{Absence, Computer, Moment, Seat};
use crate::text::Name;
use crate::token::Key;

impl Draft<'_> {
    pub fn join(
        &mut self,
        key: Key,
        corner: Option<Corner>,
        name: Option<Name>,
    ) -> Result<(), Refusal> {
        if self.is_repeat(key) {
            return Ok(());
        }
        let corner = self.before.may_join(corner)?;
        self.edit(corner, |seat| {
            seat.holder = Some(key);
            // A link issued while the seat was open must not unseat whoever has now taken it.
            seat.link = None;
            seat.name = name.clone().or(seat.name.take());
            seat.named = key.player().is_some();
        });
        self.next.seat = Some(corner);
        self.note(ChatKind::Joined, corner);
        Ok(())
    }

    /// Whether `key` already has its seat, from a first try whose reply was lost.
    pub fn is_repeat(&mut self, key: Key) -> bool {
        self.next.seat = self.before.held_by(&key.into()).first().copied();
        self.is_visible = self.next.seat.is_none();
        self.next.seat.is_some()
    }

    pub fn rename(&mut self, corner: Corner, name: Option<Name>) -> Result<(), Refusal> {
        if self.before.may_rename(self.keys, corner)?.name != name {
            self.add_entry(
                ChatKind::Renamed,
                Some(corner),
                name.as_ref().map(Name::to_string),
            );
            self.edit(corner, |seat| seat.name.clone_from(&name));
        }
        Ok(())
    }

    pub fn seat_computer(&mut self, corner: Corner, level: Option<Level>) -> Result<(), Refusal> {
        self.before
            .may_seat_computer(self.keys, corner, self.context)?;
        let level = level.unwrap_or(Seat::STAND_IN_LEVEL);
        if self.seat(corner).level() == Some(level) {
            return Ok(());
        }
        self.note(ChatKind::ComputerTookSeat, corner);
        let is_own = self.before.seat(corner)?.is_held_by(self.keys);
        match self.seat(corner).computer {
            Some(computer) => self.edit(corner, |seat| {
                seat.computer = Some(Computer { level, ..computer })
            }),
            None if is_own => self.put_computer(corner, level, Absence::Left),
            None => self.put_computer(corner, level, Absence::Away),
        }
        Ok(())
    }

    pub fn put_computer(&mut self, corner: Corner, level: Level, absence: Absence) {
        let since = Moment {
            ply: self.before.ply(),
            version: self.before.version,
        };
        let is_over = self.before.is_over();
        let mut turns = self.before.game.turns().iter();
        let has_moves = turns.any(|turn| self.before.is_one_player(corner, turn.corner));
        let absence = self.seat(corner).holder.and(Some(absence));
        let computer = Computer {
            level,
            absence,
            since,
            is_late: is_over && absence == Some(Absence::Away),
            follows_person: has_moves && absence.is_none(),
        };
        self.edit(corner, |seat| seat.computer = Some(computer));
        // The computer does not answer for them: what was offered to a person lapses.
        if self.offer_outlasts_players() {
            self.forget_consent(corner)
        } else {
            self.lapse()
        }
    }

    /// The holder of a seat takes it back from a computer. No move is touched.
    pub fn come_back(&mut self, corner: Corner) {
        let has_resigned = self.seat(corner).absence() == Some(Absence::Resigned);
        let is_lifted = has_resigned && !self.before.is_over();
        self.note(
            if is_lifted {
                ChatKind::ResignationLifted
            } else {
                ChatKind::Reclaimed
            },
            corner,
        );
        self.remove_computer(corner);
    }

    pub fn remove_computer(&mut self, corner: Corner) {
        if self.seat(corner).computer.is_none() {
            return;
        }
        self.edit(corner, |seat| seat.computer = None);
        // A game that a computer has played to its end stays resigned.
        if !self.before.is_over() {
            self.lift_resignation(corner);
        }
        if !self.offer_outlasts_players() {
            self.lapse();
        }
    }
}
