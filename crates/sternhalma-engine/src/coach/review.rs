//! A whole game, judged a move at a time.

use std::collections::BTreeSet;

use sternhalma::{Corner, Game, Record};

use super::{
    chances::Chances,
    choices::Choices,
    decline::Decline,
    figures::to_thousandths,
    judgement::{Judgement, judge},
    leads::Leads,
    outlook::even_share,
    race::Race,
};
use crate::host::Host;

const KEY_MOMENTS: usize = 3;

/// In choosing the key moments, a lost move counts like this much lost chance, so that a game that
/// was never in doubt still has some.
const CHANCE_PER_MOVE: f64 = 0.04;

/// Each time that a move loses this many moves, its accuracy falls by a factor of e.
const ACCURACY_SCALE: f64 = 0.8;

/// The review of a game, as far as it has got.
#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    /// The players whose errors are key moments.
    learners: Vec<Corner>,
    /// The moves that a computer made in a person's seat.
    stand_ins: BTreeSet<usize>,
    /// The game up to the next move to judge.
    judged: Game,
    judgements: Vec<Judgement>,
    chances: Vec<Chances>,
    leads: Vec<Leads>,
}

/// The game has more moves than [`Review::MAX_MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a review is of {} moves at most, and this game has {moves}",
    Review::MAX_MOVES
)]
pub struct TooLong {
    moves: usize,
}

impl Review {
    /// The length of the longest record that is reviewed.
    pub const MAX_MOVES: usize = 2_000;

    /// A review with nothing judged yet, in which every move is its player's own.
    pub fn new(game: &Game) -> Review {
        Review {
            game: game.clone(),
            learners: game.start().corners().collect(),
            stand_ins: BTreeSet::new(),
            judged: Game::from_position(*game.start()),
            judgements: Vec::new(),
            chances: Vec::new(),
            leads: Vec::new(),
        }
    }

    /// A review with nothing judged yet, which knows who played. A move that a computer made for a
    /// person does not count, and if people played, the key moments are theirs.
    ///
    /// # Errors
    ///
    /// If the game is too long.
    pub fn of_record(record: &Record) -> Result<Review, TooLong> {
        let moves = record.game().turns().len();
        if moves > Review::MAX_MOVES {
            return Err(TooLong { moves });
        }
        let mut review = Review::new(record.game());
        let is_person = |corner: &Corner| record.has_person(*corner);
        if review.learners.iter().any(is_person) {
            review.learners.retain(is_person);
        }
        let has_resigned = |ply, player| record.resigned_by(ply).any(|each| each == player);
        let turns = record.game().turns().iter().enumerate();
        let after_resigning = turns.filter(|(ply, turn)| has_resigned(*ply, turn.corner));
        review.stand_ins.extend(after_resigning.map(|(ply, _)| ply));
        review.stand_ins.extend(record.computer_moves());
        Ok(review)
    }

    /// Judges the next move, or after the last one weighs the final position. It returns `false`,
    /// and changes nothing, if the review is complete or the host cancels.
    pub fn advance(&mut self, host: &impl Host) -> bool {
        match self.judgements.len() < self.total() {
            true => self.judge_next(host).is_some(),
            false => !self.is_complete() && self.conclude(host),
        }
    }

    fn judge_next(&mut self, host: &dyn Host) -> Option<()> {
        let (ply, choices) = (self.judgements.len(), Choices::of(&self.judged, host)?);
        let judgement = Judgement {
            stand_in: self.stand_ins.contains(&ply),
            ..judge(&self.game, ply, &choices, host)?
        };
        let chances = Chances::given(&self.judged, || choices.outlook);
        self.judged.play_route(&judgement.route).ok()?;
        self.judgements.push(judgement);
        self.chances.push(chances);
        self.leads.push(Leads::of(&choices.race));
        Some(())
    }

    fn conclude(&mut self, host: &impl Host) -> bool {
        let last = Chances::of(&self.game, host);
        // A finishing move changes nobody's lead.
        let leads = match self.judged.outcome() {
            None => Leads::of(&Race::of(self.judged.position(), host)),
            Some(_) => self.leads.last().cloned().unwrap_or_default(),
        };
        if !host.is_cancelled() {
            self.chances.push(last);
            self.leads.push(leads);
        }
        self.is_complete()
    }

    /// The number of moves in the game.
    pub fn total(&self) -> usize {
        self.game.turns().len()
    }

    /// Whether there is nothing left to do.
    pub fn is_complete(&self) -> bool {
        self.chances.len() > self.total()
    }

    /// One for each move so far, in order.
    pub fn judgements(&self) -> &[Judgement] {
        &self.judgements
    }

    /// The chances before each move so far, and in a complete review those at the end.
    pub fn chances(&self) -> &[Chances] {
        &self.chances
    }

    /// The leads at the same moments as [`Review::chances`].
    pub fn leads(&self) -> &[Leads] {
        &self.leads
    }

    /// From 0 to 100, over the player's own moves so far in which they had a choice.
    pub fn accuracy(&self, player: Corner) -> Option<f64> {
        let scores: Vec<f64> = (self.judgements.iter())
            .filter(|each| each.corner == player && !each.stand_in && !each.remark.is_forced())
            .map(|each| 100.0 * (-each.loss / ACCURACY_SCALE).exp())
            .collect();
        (!scores.is_empty())
            .then(|| to_thousandths(scores.iter().sum::<f64>() / scores.len() as f64))
    }

    /// The three errors that mattered most, or all if there are fewer, as places in
    /// [`Review::judgements`] in the order of the game. One that let a rival finish comes first.
    pub fn key_moments(&self) -> Vec<usize> {
        let mut errors: Vec<(usize, &Judgement)> = (self.judgements.iter().enumerate())
            .filter(|(_, each)| each.is_own_error() && self.learners.contains(&each.corner))
            .collect();
        let cost = |each: &Judgement| f64::from(each.chance_lost) + CHANCE_PER_MOVE * each.loss;
        errors.sort_by(|one, other| cost(other.1).total_cmp(&cost(one.1)));
        errors.sort_by_key(|(_, each)| !each.remark.lets_a_rival_finish());
        let mut plies: Vec<usize> = errors.iter().take(KEY_MOMENTS).map(|each| each.0).collect();
        plies.sort_unstable();
        plies
    }

    /// Where those whose errors are key moments lost the game by small steps, if any did. There are
    /// none until the review is complete.
    pub fn declines(&self) -> Vec<Decline> {
        if !self.is_complete() {
            return Vec::new();
        }
        // An ending such as a resignation changes the last chances, and is no move's doing.
        let is_settled_by_a_move = self.game.outcome() == self.judged.outcome();
        let chances = &self.chances[..self.total() + usize::from(is_settled_by_a_move)];
        let start = self.game.start();
        let least = f64::from(even_share(start)) / 2.0;
        let decline = |&player| {
            let own: Vec<f64> = chances.iter().filter_map(|each| each.get(player)).collect();
            Decline::of(player, start.team(player), &self.judgements, &own, least)
        };
        (start.teams())
            .filter_map(|team| self.learners.iter().find(|&&player| team.contains(player)))
            .filter(|&&player| !self.game.has_won(player))
            .filter_map(decline)
            .collect()
    }
}
