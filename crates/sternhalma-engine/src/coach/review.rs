//! A whole game, judged a move at a time.

use sternhalma::{Corner, Game, Turn};

use super::{
    Chances, Judgement, Verdict,
    chances::Standings,
    judgement::{effort, judge},
};
use crate::{Host, network::MOVE};

const KEY_MOMENTS: usize = 3;

/// In choosing the key moments, a lost move counts like this much lost chance, so that a game that
/// was never in doubt still has some.
const CHANCE_PER_MOVE: f32 = 0.04;

/// Each time that a move loses this many moves, its accuracy falls by a factor of e.
const ACCURACY_SCALE: f32 = 0.8;

/// The review of a game, as far as it has got.
#[derive(Clone, Debug)]
pub struct Review {
    turns: Vec<Turn>,
    nodes: u64,
    /// The game up to the next move to judge.
    judged: Game,
    judgements: Vec<Judgement>,
    chances: Vec<Chances>,
}

impl Review {
    /// A review with nothing judged yet.
    pub fn new(game: &Game) -> Review {
        Review {
            turns: game.turns().to_vec(),
            nodes: effort(game),
            judged: Game::from_position(*game.start()),
            judgements: Vec::new(),
            chances: Vec::new(),
        }
    }

    /// Judges the next move, or after the last one weighs the final position. It returns `false`,
    /// and changes nothing, if the review is complete or the host cancels.
    pub fn advance(&mut self, host: &impl Host) -> bool {
        let turns = &self.turns[self.judgements.len()..];
        let Some(turn) = turns.first() else {
            return !self.is_complete() && self.conclude(host);
        };
        let standings = Standings::of(self.judged.position(), host);
        let Some(judgement) = judge(&self.judged, turns, standings, self.nodes, host) else {
            return false;
        };
        self.judgements.push(judgement);
        self.chances.push(standings.chances());
        self.judged.play_route(&turn.route).is_ok()
    }

    fn conclude(&mut self, host: &impl Host) -> bool {
        let last = Chances::of(&self.judged, host);
        self.chances.extend((!host.is_cancelled()).then_some(last));
        self.is_complete()
    }

    /// Whether there is nothing left to do.
    pub fn is_complete(&self) -> bool {
        self.chances.len() > self.turns.len()
    }

    /// One for each move so far, in order.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// The chances before each move so far, and in a complete review those after the last.
    pub fn chances(&self) -> &[Chances] {
        &self.chances
    }

    /// From 0 to 100, over the moves so far in which the player had a choice.
    pub fn accuracy(&self, player: Corner) -> Option<f32> {
        let scores: Vec<f32> = (self.judgements.iter())
            .filter(|each| each.corner == player && !each.remark.is_forced())
            .map(|each| 100.0 * (-moves_lost(each) / ACCURACY_SCALE).exp())
            .collect();
        (!scores.is_empty()).then(|| scores.iter().sum::<f32>() / scores.len() as f32)
    }

    /// The three errors by these players that mattered most, or all if there are fewer, as places
    /// in [`Review::judgements`] in the order of the game.
    pub fn key_moments(&self, players: &[Corner]) -> Vec<usize> {
        let mut errors: Vec<(usize, f32)> = (self.judgements.iter().enumerate())
            .filter(|(_, each)| each.verdict > Verdict::Good && players.contains(&each.corner))
            .map(|(ply, each)| (ply, each.chance_lost + CHANCE_PER_MOVE * moves_lost(each)))
            .collect();
        errors.sort_by(|one, other| other.1.total_cmp(&one.1));
        let mut plies: Vec<usize> = errors.iter().take(KEY_MOMENTS).map(|each| each.0).collect();
        plies.sort_unstable();
        plies
    }
}

fn moves_lost(judgement: &Judgement) -> f32 {
    judgement.loss as f32 / MOVE as f32
}
