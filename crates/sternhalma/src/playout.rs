//! What decides how a game goes on and ends, without the moves that led there.

use crate::{Blocking, Corner, Finish, Hole, Move, Moves, Outcome, Position, Team, Termination};

pub(crate) const STALL_ROUNDS: u32 = 30;

/// A [`Game`](crate::Game) that keeps no turns and judges no moves, for playing many games fast.
/// Unlike a [`Position`], it knows when it has stalled, and who has a place.
///
/// ```
/// let mut playout = sternhalma::Playout::new(Default::default());
/// while let Some(first) = playout.legal_moves().iter().next() {
///     playout.play_unchecked(first);
/// }
/// assert_eq!(playout.outcome().unwrap().reason, sternhalma::Termination::Stalled);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout {
    position: Position,
    places: Vec<Corner>,
    /// Kept up move by move, since adding one up takes longer than the move does.
    distances: [u32; 6],
    pub(crate) lowest_distances: [u32; 6],
    pub(crate) moves_without_progress: u32,
    outcome: Option<Outcome>,
}

impl Playout {
    /// It is over at once if someone has already won there.
    pub fn new(position: Position) -> Playout {
        let distances = Corner::ALL.map(|corner| position.distance(corner));
        let mut playout = Playout {
            position,
            places: Vec::new(),
            distances,
            lowest_distances: distances,
            moves_without_progress: 0,
            outcome: None,
        };
        playout.place_finishers();
        playout
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// How it ended, once it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// As for [`Game::places`](crate::Game::places).
    pub fn places(&self) -> &[Corner] {
        &self.places
    }

    /// The legal moves. A finished game has none.
    #[inline]
    pub fn legal_moves(&self) -> Moves {
        match self.outcome {
            None => self.position.moves(),
            Some(_) => Moves::NONE,
        }
    }

    /// Makes one of the legal moves. Any other leaves it meaningless.
    pub fn play_unchecked(&mut self, chosen: Move) {
        let mover = self.position.turn();
        let lowest = self.lowest_distances[mover.index()];
        if let Some((from, to)) = chosen.ends() {
            self.follow_peg(mover, from, to);
        }
        if let Move::Swap { from, to } = chosen
            && let Some(blocker) = self.position.peg_at(to)
        {
            self.follow_peg(blocker, to, from);
        }
        self.position.play_unchecked(chosen);
        self.moves_without_progress = match self.lowest_distances[mover.index()] < lowest {
            true => 0,
            false => self.moves_without_progress.saturating_add(1),
        };
        self.place_finishers();
        if self.moves_without_progress >= STALL_ROUNDS && self.moves_until_stall() == Some(0) {
            let ranking = self.stall_ranking_at(|corner| self.distances[corner.index()]);
            self.end(&ranking, Termination::Stalled);
        }
    }

    fn follow_peg(&mut self, owner: Corner, from: Hole, to: Hole) {
        let (tip, n) = (owner.opposite().tip(), owner.index());
        self.distances[n] = self.distances[n] + to.distance(tip) - from.distance(tip);
        self.lowest_distances[n] = self.lowest_distances[n].min(self.distances[n]);
    }

    pub(crate) fn moves_until_stall(&self) -> Option<u32> {
        let players = self.position.corners().count() as u32;
        (players > 1 && self.outcome.is_none())
            .then(|| (STALL_ROUNDS * players).saturating_sub(self.moves_without_progress))
    }

    pub(crate) fn stall_ranking_at(&self, distance: impl Fn(Corner) -> u32) -> Vec<Corner> {
        let distance = |team: &Team| team.corners().map(&distance).sum::<u32>();
        let mut ranking: Vec<Team> = self.position.teams().collect();
        crate::sort::sort_few(&mut ranking, distance);
        let is_tied = ranking.first().map(distance) == ranking.get(1).map(distance);
        if self.places.is_empty()
            && (is_tied || self.position.rules().blocking() == Blocking::Allow)
        {
            ranking.clear();
        }
        ranking.into_iter().flat_map(Team::corners).collect()
    }

    fn place_finishers(&mut self) {
        while let Some(winner) = self.position.winner() {
            let Some(rest) = self.position.without_winner() else {
                let mut ranking: Vec<Corner> = self.position.corners().collect();
                crate::sort::sort_few(&mut ranking, |&corner| {
                    !self.position.are_partners(winner, corner)
                });
                return self.end(&ranking, Termination::Filled);
            };
            self.places.push(winner);
            self.position = rest;
        }
    }

    /// `ranking` orders the players still in, and is empty for a draw.
    pub(crate) fn end(&mut self, ranking: &[Corner], reason: Termination) {
        self.places.extend(ranking);
        if let (Finish::First, Some(&winner)) = (self.position.rules().finish(), ranking.first()) {
            self.places.truncate(self.position.team(winner).len());
        }
        self.outcome = Some(Outcome {
            winner: self.places.first().copied(),
            reason,
        });
    }
}
