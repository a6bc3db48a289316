//! The legal moves of a position, with what the rules say of each.

use sternhalma::{Corner, Game, Hole, Move, Position};

use super::{
    analyser::sensible_moves,
    flaws::{Choice, Effect, Flaw, find_flaws, next_to_finish},
    outlook::{Outlook, needs_history},
    race::Race,
};
use crate::host::Host;

/// The legal moves of one position.
pub(super) struct Choices {
    position: Position,
    pub race: Race,
    pub outlook: Outlook,
    choices: Vec<Choice>,
}

impl Choices {
    /// A finished game has none.
    pub fn of(game: &Game, host: &dyn Host) -> Option<Choices> {
        let (mover, position) = (game.turn()?, *game.position());
        let race = Race::of(&position, host);
        let outlook = Outlook::of(game, race);
        // The game is copied for each move, which is slow with a long history.
        let recent = Game::from_position(position);
        let game = if needs_history(game) { game } else { &recent };
        let moves = position.moves();
        let mut choices: Vec<Choice> = (moves.iter())
            .filter_map(|chosen| Choice::of(game, chosen, race))
            .collect();
        let was_threatened = next_to_finish(&position, mover).is_some();
        find_flaws(
            &mut choices,
            outlook.worth(mover, &position),
            was_threatened,
        );
        Some(Choices {
            position,
            race,
            outlook,
            choices,
        })
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn effect(&self, chosen: Move) -> Effect {
        self.get(chosen).map_or(Effect::Races, |each| each.effect)
    }

    pub fn flaw(&self, chosen: Move) -> Option<Flaw> {
        self.get(chosen)?.flaw
    }

    pub fn next_to_finish(&self, chosen: Move) -> Option<Corner> {
        self.get(chosen)?.next_to_finish
    }

    /// The partner's peg that a move shuts in, if that is its flaw.
    pub fn shuts_in(&self, chosen: Move) -> Option<Hole> {
        let is_its_flaw = matches!(self.flaw(chosen), Some(Flaw::ShutsIn | Flaw::SealsIn));
        self.get(chosen)?.shuts_in.filter(|_| is_its_flaw)
    }

    /// Whether a move keeps a win or a draw by a stall, so that the moves it wastes do not matter.
    pub fn holds(&self, chosen: Move) -> bool {
        (self.get(chosen)).is_some_and(|each| {
            each.effect == Effect::Stalls && each.worth > 0.0 && each.flaw.is_none()
        })
    }

    /// How much of the game's worth the rules show a move to give up.
    pub fn worth_lost(&self, chosen: Move) -> f32 {
        let left = match self.get(chosen) {
            Some(choice) if choice.flaw == Some(Flaw::OpensFinish) => 0.0,
            Some(choice) if choice.flaw.is_some() => choice.worth,
            _ => return 0.0,
        };
        self.outlook.worth(self.position.turn(), &self.position) - left
    }

    /// Those of these moves that have the least against them.
    pub fn soundest_of(&self, moves: &[Move]) -> Vec<Move> {
        let least = moves.iter().map(|&chosen| self.flaw(chosen)).min();
        let is_least = |chosen: &Move| Some(self.flaw(*chosen)) == least;
        moves.iter().copied().filter(is_least).collect()
    }

    /// The moves with no flaw, of which there is at least one.
    pub fn soundest(&self) -> Vec<Move> {
        let sound = self.choices.iter().filter(|each| each.flaw.is_none());
        sound.map(|each| each.chosen).collect()
    }

    /// The sound moves that level 8 would choose among in this game, or failing those the others.
    pub fn candidates(&self, game: &Game) -> Vec<Move> {
        let mut moves = sensible_moves(game);
        moves.retain(|&chosen| self.flaw(chosen).is_none());
        if moves.is_empty() {
            self.soundest()
        } else {
            moves
        }
    }

    fn get(&self, chosen: Move) -> Option<&Choice> {
        self.choices.iter().find(|each| each.chosen == chosen)
    }
}
