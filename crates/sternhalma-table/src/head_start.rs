//! The moves that the computer makes for a seat before a game.

use std::time::Duration;

use sternhalma::{Corner, Game, Level, Position, Record};
use sternhalma_engine::{Engine, Host, Limits};

use crate::refusal::Refusal;
use crate::setup::Setup;

/// For each move. Six seats with ten moves each must cost no more than one hint.
const NODES: u64 = 300;

/// With a limit on nodes alone, the same set-up always gets the same moves.
struct Untimed;

impl Host for Untimed {
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }
}

impl Setup {
    /// Makes this many moves for each seat, a round at a time, and starts from where they lead.
    pub fn give_head_starts(&mut self, moves: &[u8]) -> Result<(), Refusal> {
        let most = Record::MAX_HEAD_START;
        if moves.len() != self.seats.len() || moves.iter().any(|&moves| moves > most) {
            let complaint = format!("must give each seat from 0 to {most} moves");
            return Err(Refusal::bad_setting("head_starts", complaint));
        }
        let too_long =
            || Refusal::bad_setting("head_starts", "would finish the game before it began");
        let (mut position, mut engine) = (self.start, Engine::new(0));
        for round in 0..most {
            for (corner, _) in self.start.corners().zip(moves).filter(|it| round < *it.1) {
                position = after_move(&mut engine, position, corner).ok_or_else(too_long)?;
            }
        }
        self.start = position.with_turn(self.start.turn()).ok_or_else(too_long)?;
        for (seat, &moves) in self.seats.iter_mut().zip(moves) {
            seat.head_start = moves;
        }
        Ok(())
    }
}

/// `None` if someone has finished by then.
fn after_move(engine: &mut Engine, position: Position, corner: Corner) -> Option<Position> {
    let mut game = Game::from_position(position.with_turn(corner)?);
    let limits = Limits::new(Level::MAX).with_nodes(NODES);
    game.play(engine.search(&game, &limits, &Untimed)?.best)
        .ok()?;
    game.places().is_empty().then_some(*game.position())
}
