//! Moving and resigning.

use sternhalma::{Corner, IllegalMove, Move, Resignation, Route};

use super::draft::Draft;
use crate::chat::ChatKind;
use crate::limits::check_route;
use crate::offer::Terms;
use crate::refusal::{ErrorCode, Refusal};
use crate::seat::{Absence, Seat};
use crate::setup::check_pace;
use crate::task::Work;
use crate::token::Keys;

impl Draft<'_> {
    pub fn play(&mut self, route: &Route) -> Result<(), Refusal> {
        check_route(route)?;
        let corner = self.before.may_move(self.keys)?;
        self.next.table.game.play_route(route)?;
        // Someone who opens a game that they had resigned, and moves, is playing again.
        self.lift_resignation(corner);
        self.after_move(Some(corner).filter(|_| route.to_move() != Move::Pass));
        Ok(())
    }

    /// A computer's move for its own seat, for someone who is away, or when time has run out.
    pub fn play_by_computer(&mut self, turn: u32, chosen: Move) -> Result<(), Refusal> {
        let task = self.due_task(turn, false)?;
        let seat = self.before.seat_to_move().ok_or(IllegalMove::GameOver)?;
        let is_for_person = seat.has_person() && task.work != Work::Pass;
        let is_late = is_for_person && seat.computer.is_none();
        if is_late && self.pause_if_deserted() {
            return Ok(());
        }
        self.next.table.game.play(chosen)?;
        if is_for_person {
            self.next.table.computer_moves.insert(self.before.ply());
        }
        if is_late {
            self.note(ChatKind::TimedOut, seat.corner);
        }
        self.after_move(Some(seat.corner).filter(|_| is_late && chosen != Move::Pass));
        Ok(())
    }

    /// Drops an offer that the move has overtaken. `person` is whose turn it used up, if anyone's.
    fn after_move(&mut self, person: Option<Corner>) {
        let table = &self.next.table;
        let Some(offer) = &table.offer else { return };
        let is_overtaken = match offer.terms {
            Terms::Draw => {
                person.is_some_and(|it| !offer.agreed.contains(&it)) || table.check_draw().is_err()
            }
            Terms::Hints(_) => table.is_over(),
            _ => person.is_some(),
        };
        if is_overtaken {
            self.lapse();
        }
    }

    pub fn resign(&mut self, corner: Option<Corner>, team: bool) -> Result<(), Refusal> {
        let corner = self.before.may_resign(self.keys, corner)?;
        self.note(ChatKind::Resigned, corner);
        let others = if team { self.keys } else { &Keys::default() };
        if self.before.gives_up_game(corner, others) {
            self.lapse();
            // Partners who resigned first were only waiting for this, and have a say in what follows.
            for partner in self.before.game.start().team(corner).corners() {
                if self.seat(partner).absence().is_some() {
                    self.remove_computer(partner);
                }
            }
            let resigned = self.next.table.game.resign(corner);
            return resigned.map_err(|error| Refusal::new(ErrorCode::CannotResign, error));
        }
        self.lift_resignation(corner);
        let after = self.before.ply();
        let resigned = self
            .before
            .seats_with(corner)
            .map(|corner| Resignation { corner, after });
        self.next.table.resignations.extend(resigned);
        self.put_computer(corner, Seat::STAND_IN_LEVEL, Absence::Resigned);
        Ok(())
    }

    pub fn set_pace(&mut self, milliseconds: u32) -> Result<(), Refusal> {
        self.before.may_set_pace(self.keys)?;
        check_pace(milliseconds)?;
        self.next.table.options.pace_ms = milliseconds;
        Ok(())
    }
}
