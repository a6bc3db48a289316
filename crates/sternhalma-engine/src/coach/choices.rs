//! What the rules say of each legal move. The searches only count moves, so who wins when the game
//! ends, and whether it will stall, is settled here.

use sternhalma::{Corner, Game, Move, Position};

use super::{
    analyser::sensible_moves,
    outlook::{Outlook, needs_history},
    race::Race,
};
use crate::host::Host;

/// A move may lower the worth of the game by this much before the rules alone call it an error.
const MARGIN: f32 = 0.2;

/// Where a move leaves the contest for the next place.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    Wins,
    Races,
    /// The game stalls now, or is bound to.
    Stalls,
    /// It completes a rival's goal.
    Loses(Corner),
}

/// What the rules have against a move, when another is free of it. The worse flaws are the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Flaw {
    MissesWin,
    /// A rival can finish with their next move, and could not before.
    OpensFinish,
    /// A stall would have been better than the race, or the race than the stall.
    LowersResult,
    Loses,
}

struct Choice {
    chosen: Move,
    effect: Effect,
    /// What the game is then worth to the mover, from 0 to 1.
    worth: f32,
    /// A rival who could then finish with their next move.
    next_to_finish: Option<Corner>,
    flaw: Option<Flaw>,
}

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

impl Choice {
    fn of(game: &Game, chosen: Move, race: Race) -> Option<Choice> {
        let (mover, mut after) = (game.position().turn(), game.clone());
        after.play(chosen).ok()?;
        let next = game.position().after_unchecked(chosen);
        let placed = after.places().get(game.places().len()).copied();
        let outlook = match placed.is_some() || after.outcome().is_some() {
            true => Outlook::Decided(placed),
            false => Outlook::of(&after, race),
        };
        let effect = match (next.winner(), outlook) {
            _ if placed == Some(mover) => Effect::Wins,
            (Some(rival), _) => Effect::Loses(rival),
            (None, Outlook::Decided(_)) => Effect::Stalls,
            (None, Outlook::Race(_)) => Effect::Races,
        };
        Some(Choice {
            chosen,
            effect,
            worth: outlook.worth(mover, &next),
            next_to_finish: next_to_finish(&next, mover).filter(|_| after.outcome().is_none()),
            flaw: None,
        })
    }
}

/// Marks the worst flaws first, and none that every move left has.
fn find_flaws(choices: &mut [Choice], worth_before: f32, was_threatened: bool) {
    let any = |effect| choices.iter().any(|each| each.effect == effect);
    let (can_win, can_race) = (any(Effect::Wins), any(Effect::Races));
    let most = choices.iter().map(|each| each.worth).fold(0.0, f32::max);
    // Opening a blockade only looks better than the draw, as the rival need not leave.
    let enough = most.min(worth_before) - MARGIN;
    for flaw in [
        Flaw::Loses,
        Flaw::LowersResult,
        Flaw::OpensFinish,
        Flaw::MissesWin,
    ] {
        let has_it = |each: &Choice| match flaw {
            Flaw::Loses => matches!(each.effect, Effect::Loses(_)),
            Flaw::LowersResult => {
                let gives_up = each.effect == Effect::Stalls && each.worth == 0.0 && can_race;
                gives_up || each.worth < enough
            }
            Flaw::OpensFinish => each.next_to_finish.is_some() && !was_threatened,
            Flaw::MissesWin => can_win && each.effect != Effect::Wins,
        };
        if (choices.iter()).any(|each| each.flaw.is_none() && !has_it(each)) {
            for each in choices.iter_mut().filter(|each| has_it(each)) {
                each.flaw.get_or_insert(flaw);
            }
        }
    }
}

/// The first of a player's rivals who could finish, if it were their turn.
fn next_to_finish(position: &Position, player: Corner) -> Option<Corner> {
    let after = |corner: &Corner| Some(position.next(*corner));
    let rivals = std::iter::successors(after(&player), after).take_while(|&next| next != player);
    rivals.into_iter().find(|&rival| {
        position.with_turn(rival).is_some_and(|to_move| {
            let wins = |chosen| to_move.after_unchecked(chosen).winner() == Some(rival);
            to_move.moves().iter().any(wins)
        })
    })
}
