//! A valid arrangement of pegs, and what a move does to it.

use crate::{
    Blocking, Corner, Finish, Hole, HoleSet, Move, Moves, Players, Rules, Teams,
    goal::Goal,
    movegen::{self, Mover},
};

/// The pegs, the rules and whose move it is. A position knows nothing of the moves that led to it,
/// so stalling and places belong to [`Game`](crate::Game).
///
/// ```
/// use sternhalma::{Corner, Position};
///
/// let mut position = Position::default();
/// assert_eq!(position.moves().count(), 14);
/// position.play("d1-e5".parse()?)?;
/// assert_eq!(position.peg_at("e5".parse()?), Some(Corner::One));
/// assert_eq!(Position::parse(&position.to_string(), position.rules())?, position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pegs: [HoleSet; 6],
    occupied: HoleSet,
    /// For each corner, the next one clockwise that has pegs.
    next: [Corner; 6],
    turn: Corner,
    winner: Option<Corner>,
    rules: Rules,
}

impl Position {
    /// The caller has checked that the sets are disjoint and that `turn` has pegs.
    pub(crate) fn assemble(pegs: [HoleSet; 6], turn: Corner, rules: Rules) -> Position {
        let next = Corner::ALL.map(|corner| {
            let mut clockwise = (1..=6).map(|sixths| corner.rotated(sixths));
            clockwise
                .find(|seat| !pegs[seat.index()].is_empty())
                .unwrap_or(corner)
        });
        let occupied = pegs.iter().fold(HoleSet::EMPTY, |all, &set| all | set);
        let mut position = Position {
            pegs,
            occupied,
            next,
            turn,
            winner: None,
            rules,
        };
        let last_mover = position.corners().find(|&seat| position.next(seat) == turn);
        position.winner = position.first_to_have_finished(last_mover.unwrap_or(turn));
        position
    }

    /// The rules in force.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The corner to move. In a finished position, the one after the last mover.
    #[inline]
    pub const fn turn(&self) -> Corner {
        self.turn
    }

    /// The corners that have pegs on the board, in order.
    pub fn corners(&self) -> impl Iterator<Item = Corner> + Clone + use<> {
        let seated = self.pegs.map(|pegs| !pegs.is_empty());
        Corner::ALL
            .into_iter()
            .filter(move |corner| seated[corner.index()])
    }

    /// The smallest table that seats every corner with pegs.
    pub fn players(&self) -> Players {
        Players::smallest_for(self.corners())
    }

    /// The player who moves after this one.
    #[inline]
    pub const fn next(&self, player: Corner) -> Corner {
        self.next[player.index()]
    }

    /// Where a player's pegs are.
    #[inline]
    pub const fn pegs(&self, player: Corner) -> HoleSet {
        self.pegs[player.index()]
    }

    /// Where everyone's pegs are.
    #[inline]
    pub const fn occupied(&self) -> HoleSet {
        self.occupied
    }

    /// Whose peg is in a hole.
    pub fn peg_at(&self, hole: Hole) -> Option<Corner> {
        Corner::ALL
            .into_iter()
            .find(|corner| self.pegs[corner.index()].contains(hole))
    }

    /// The player who has finished, or the lowest corner of the team that has. Such a position has
    /// no moves.
    #[inline]
    pub const fn winner(&self) -> Option<Corner> {
        self.winner
    }

    /// The sum, over a player's pegs, of the steps to the tip of their goal on an empty board.
    ///
    /// ```
    /// use sternhalma::{Corner, Position};
    ///
    /// let mut position = Position::default();
    /// assert_eq!(position.distance(Corner::One), 140);
    /// position.play("c1-e5".parse()?)?;
    /// assert_eq!(position.distance(Corner::One), 138);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn distance(&self, player: Corner) -> u32 {
        let tip = player.opposite().tip();
        self.pegs(player)
            .iter()
            .map(|hole| hole.distance(tip))
            .sum()
    }

    /// Whether all a player's pegs are in their goal. In a team game, that player passes.
    #[inline]
    pub fn is_home(&self, player: Corner) -> bool {
        self.goal_alone(player).is_full_of_own()
    }

    /// Rivals' pegs in this player's goal.
    #[inline]
    pub fn blockers(&self, player: Corner) -> HoleSet {
        self.goal(player).blockers()
    }

    /// The holes of a player's goal that neither hold a blocker nor are walled in by blockers.
    ///
    /// ```
    /// use sternhalma::{Corner, Position};
    ///
    /// // Corner 4 has left a peg behind, in q1.
    /// let rows = "1/11/111/1111/............./............/.........../........../444444444/\
    ///             ........../.........../............/............./..../.../../4 1";
    /// let position: Position = rows.parse()?;
    /// assert!(position.blockers(Corner::One).contains("q1".parse()?));
    /// assert_eq!(position.available(Corner::One).len(), 9);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn available(&self, player: Corner) -> HoleSet {
        self.goal(player).available()
    }

    /// Whether the player has filled what is available: every available hole holds a peg of theirs,
    /// and they have five pegs in the goal, or one there and none left where they started.
    #[inline]
    pub fn has_filled_available(&self, player: Corner) -> bool {
        self.goal(player).has_filled_available()
    }

    /// Whether a player has reached their goal and left no available hole empty, but has too few
    /// pegs there for that to count as [filling it](Position::has_filled_available).
    pub fn lacks_only_pegs(&self, player: Corner) -> bool {
        self.goal(player).lacks_only_pegs()
    }

    /// Whether a player meets the winning condition of the `blocking` rule. A team wins when all
    /// its corners do.
    #[inline]
    pub fn has_finished(&self, player: Corner) -> bool {
        self.is_won(self.goal(player))
    }

    /// The legal moves.
    #[inline]
    pub fn moves(&self) -> Moves {
        let mut moves = Moves::NONE;
        self.write_moves(&mut moves);
        moves
    }

    /// Replaces `moves` with the legal moves, which spares copying them.
    ///
    /// ```
    /// let mut position = sternhalma::Position::default();
    /// let mut moves = position.moves();
    /// position.play("d1-e5".parse()?)?;
    /// position.write_moves(&mut moves);
    /// assert!(moves.iter().eq(position.moves().iter()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn write_moves(&self, moves: &mut Moves) {
        let (player, rules) = (self.turn, self.rules);
        moves.clear(self.winner.is_none());
        if self.winner.is_some() || rules.teams() != Teams::None && self.is_home(player) {
            return;
        }
        movegen::generate(&self.mover(player), moves);
        if rules.blocking() == Blocking::Swap && self.has_filled_available(player) {
            let outside = self.pegs(player) - rules.goal(player);
            moves.swaps = (outside, self.blockers(player));
        }
    }

    /// Makes a move that is known to be one of [`Position::moves`]. Any other leaves a position
    /// that means nothing, though using it is safe.
    #[inline]
    pub fn play_unchecked(&mut self, chosen: Move) {
        let mover = self.turn;
        self.turn = self.next(mover);
        let Some((from, to)) = chosen.ends() else {
            return;
        };
        let change = HoleSet::from(from) ^ HoleSet::from(to);
        match chosen {
            Move::Swap { .. } => self.displace(to, change),
            _ => self.occupied = self.occupied ^ change,
        }
        self.pegs[mover.index()] = self.pegs(mover) ^ change;
        self.winner = self.first_to_have_finished(mover);
    }

    /// The position that [`Position::play_unchecked`] would leave.
    ///
    /// ```
    /// let start = sternhalma::Position::default();
    /// for legal in start.moves().iter() {
    ///     assert_ne!(start.after_unchecked(legal).turn(), start.turn());
    /// }
    /// ```
    #[inline]
    #[must_use]
    pub fn after_unchecked(&self, chosen: Move) -> Position {
        let mut after = *self;
        after.play_unchecked(chosen);
        after
    }

    #[cold]
    fn displace(&mut self, blocker: Hole, change: HoleSet) {
        if let Some(owner) = self.peg_at(blocker) {
            self.pegs[owner.index()] = self.pegs(owner) ^ change;
        }
    }

    /// The same pegs with another player to move, unless that corner has no pegs. A winner stays
    /// the winner.
    #[inline]
    pub fn with_turn(&self, turn: Corner) -> Option<Position> {
        (!self.pegs(turn).is_empty()).then_some(Position { turn, ..*self })
    }

    /// Under [`Finish::All`], takes the winner's pegs off the board if play goes on without them.
    pub(crate) fn without_winner(&self) -> Option<Position> {
        let winner = self.winner?;
        if self.rules.finish() != Finish::All || self.corners().count() <= 2 {
            return None;
        }
        let mut pegs = self.pegs;
        pegs[winner.index()] = HoleSet::EMPTY;
        let turn = if self.turn == winner {
            self.next(winner)
        } else {
            self.turn
        };
        let mut rest = Position::assemble(pegs, turn, self.rules);
        rest.winner = rest.first_to_have_finished(self.next(winner));
        Some(rest)
    }

    /// The same position under [`Finish::All`], which no team game can have.
    pub(crate) fn for_all_places(&self) -> Position {
        let rules = self.rules.with_finish(Finish::All);
        Position { rules, ..*self }
    }

    /// The position in which play goes on, or in which it ended.
    pub(crate) fn without_winners(mut self) -> Position {
        while let Some(rest) = self.without_winner() {
            self = rest;
        }
        self
    }

    #[inline]
    fn first_to_have_finished(&self, first: Corner) -> Option<Corner> {
        let mut player = first;
        loop {
            if self.is_won(self.goal_alone(player)) {
                return match self.rules.teams() {
                    Teams::None => Some(player),
                    _ => self.first_team_to_have_finished(first),
                };
            }
            player = self.next(player);
            if player == first {
                return None;
            }
        }
    }

    #[cold]
    fn first_team_to_have_finished(&self, first: Corner) -> Option<Corner> {
        let seats = std::iter::successors(Some(first), |&seat| Some(self.next(seat)));
        (seats.take(self.teams().count()).map(|seat| self.team(seat)))
            .find(|team| team.corners().all(|corner| self.has_finished(corner)))
            .map(|team| team.lowest())
    }

    #[inline(always)]
    fn is_won(&self, goal: Goal) -> bool {
        match self.rules.blocking() {
            Blocking::Fill => goal.has_filled_available(),
            Blocking::Swap | Blocking::Allow => goal.is_full_of_own(),
        }
    }

    /// A partner's peg neither blocks a hole nor fills it, so it counts as not being there.
    #[inline]
    fn goal(&self, player: Corner) -> Goal {
        let occupied = match self.rules.teams() {
            Teams::None => self.occupied,
            _ => self.occupied - self.partners_pegs(player),
        };
        Goal::new(player, self.rules.pegs(), self.pegs(player), occupied)
    }

    /// The goal if every other peg were a rival's. Whoever has filled their real goal has filled
    /// this one too, so the check after every move need not ask about teams.
    #[inline]
    pub(crate) fn goal_alone(&self, player: Corner) -> Goal {
        Goal::new(player, self.rules.pegs(), self.pegs(player), self.occupied)
    }

    #[inline]
    pub(crate) fn mover(&self, player: Corner) -> Mover {
        Mover::new(player, self.rules, self.pegs(player), self.occupied)
    }
}
