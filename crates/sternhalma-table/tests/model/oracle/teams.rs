//! Sides, the players who hold a whole side, and what is fair between sides.

use sternhalma::Corner;

use sternhalma_table::Absence;

use super::facts::{Facts, Seat};

impl Facts {
    pub fn partners(&self, corner: Corner) -> Vec<Corner> {
        self.start.team(corner).corners().collect()
    }

    /// The seats of whoever has this one.
    pub fn players_corners(&self, corner: Corner) -> Vec<Corner> {
        match self.options.whole_teams {
            true => self.partners(corner),
            false => vec![corner],
        }
    }

    /// What was done to a seat was done to its player. Says whether they have others.
    pub fn share_change(&mut self) -> bool {
        let Some(changed) = self.changed else {
            return false;
        };
        let model = self.seat(changed).clone();
        for corner in self.players_corners(changed) {
            let seat = self.seat_mut(corner);
            *seat = Seat {
                corner,
                head_start: seat.head_start,
                ..model.clone()
            };
        }
        self.changed = None;
        self.options.whole_teams
    }

    pub fn has_hints(&self, corner: Corner) -> bool {
        let partners = self.partners(corner);
        let is_rival = |it: &Seat| it.computer.is_none() && !partners.contains(&it.corner);
        self.options.hints || self.seat(corner).hints || !self.seats.iter().any(is_rival)
    }

    /// Whether the person at this seat could be allowed hints.
    pub fn lacks_hints(&self, corner: Corner) -> bool {
        self.mover().is_some()
            && self.find(corner).is_some_and(|it| it.player().is_some())
            && !self.game.places().contains(&corner)
            && !self.has_hints(corner)
            && !self
                .seats
                .iter()
                .any(|seat| seat.absence.is_some_and(|it| it != Absence::Resigned))
    }

    /// The people who would play on.
    pub fn unplaced(&self) -> Vec<Corner> {
        self.corners(|it| it.player().is_some() && !self.game.places().contains(&it.corner))
    }
}
