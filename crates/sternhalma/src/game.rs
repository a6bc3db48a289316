//! A game from its first position to its end.

use crate::{
    Corner, EndError, Finish, Hole, IllegalMove, Move, Moves, Outcome, PlayOnError, Players,
    Playout, Position, PositionError, Route, Rules, Team, Teams, Termination, playout, referee,
};

/// A game: its first position, the turns since, and how it ended.
///
/// ```
/// use sternhalma::{Corner, Game, Players, Termination};
///
/// let mut game = Game::new(Players::Two, "blocking=swap".parse()?, Corner::Four)?;
/// game.play("n1-m5".parse()?)?;
/// game.play_route(&"c1-e5".parse()?)?;
/// game.resign(Corner::Four)?;
///
/// let outcome = game.outcome().unwrap();
/// assert_eq!((outcome.winner, outcome.reason), (Some(Corner::One), Termination::Resigned));
///
/// game.truncate(1);
/// assert_eq!(game.turn(), Some(Corner::One));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    turns: Vec<Turn>,
    now: Playout,
}

/// One player's move in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// Who moved.
    pub corner: Corner,
    /// The move, with every hole that it landed in.
    pub route: Route,
}

impl Game {
    /// The number of rounds without progress after which a game has stalled.
    pub const STALL_ROUNDS: u32 = playout::STALL_ROUNDS;

    /// A game with every peg in its starting corner. [`Players::draw_first`] can choose `first`.
    ///
    /// # Errors
    ///
    /// If `first` has no seat at that table, or the rules do not [fit](Rules::tables) it.
    pub fn new(players: Players, rules: Rules, first: Corner) -> Result<Game, PositionError> {
        Position::new(players, rules, first).map(Game::from_position)
    }

    /// A game from a set position. It is over at once if someone has already won there.
    ///
    /// ```
    /// use sternhalma::{Corner, Game};
    ///
    /// let rows = "./../.../..../............./............/.........../........../........./\
    ///             ........../.........../............/....1......../.111/111/11/1 1";
    /// let mut game = Game::from_position(rows.parse()?);
    /// game.play("m5-n1".parse()?)?;
    /// assert_eq!(game.outcome().unwrap().winner, Some(Corner::One));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_position(start: Position) -> Game {
        Game {
            start,
            turns: Vec::new(),
            now: Playout::new(start),
        }
    }

    /// The first position.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        self.now.position()
    }

    /// The rules in force.
    pub const fn rules(&self) -> Rules {
        self.start.rules()
    }

    /// The corner to move, until the game is over.
    pub fn turn(&self) -> Option<Corner> {
        self.outcome().is_none().then(|| self.position().turn())
    }

    /// The moves so far.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The position before each turn, and then the position now.
    ///
    /// ```
    /// let mut game = sternhalma::Game::default();
    /// game.play("d1-e5".parse()?)?;
    /// let positions: Vec<_> = game.positions().collect();
    /// assert_eq!(positions, [*game.start(), *game.position()]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn positions(&self) -> impl Iterator<Item = Position> + '_ {
        let mut turns = self.turns.iter();
        std::iter::successors(Some(self.start.without_winners()), move |before| {
            let after = before.after_unchecked(turns.next()?.route.to_move());
            Some(after.without_winners())
        })
    }

    /// The legal moves. A finished game has none.
    ///
    /// ```
    /// let mut game = sternhalma::Game::default();
    /// assert_eq!(game.legal_moves().count(), 14);
    /// game.agree_draw()?;
    /// assert_eq!(game.legal_moves().count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Moves {
        self.now.legal_moves()
    }

    /// The legal moves in order, each by the route that [`Position::route`] gives.
    ///
    /// ```
    /// let mut game = sternhalma::Game::default();
    /// for turn in 0..60 {
    ///     let routes = game.legal_routes();
    ///     assert_eq!(routes.len(), game.legal_moves().count());
    ///     for route in &routes {
    ///         assert_eq!(*route, game.position().route(route.to_move())?);
    ///     }
    ///     game.play_route(&routes[turn * 7 % routes.len()])?;
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_routes(&self) -> Vec<Route> {
        referee::routes(self.position(), &self.legal_moves().sorted())
    }

    /// The hops that [`Game::legal_routes`] may leave out, each as the peg's hole, the hole that it hops
    /// from and the hole that it lands in. Together they hold every chain that visits no hole twice.
    pub fn detours(&self) -> Vec<[Hole; 3]> {
        referee::detours(self.position(), &self.legal_moves())
    }

    /// Who would take the next place as soon as this legal move is made, by filling a goal or by a
    /// stall. It need not be the mover.
    pub fn placed_by(&self, chosen: Move) -> Option<Corner> {
        let finisher = self.position().after_unchecked(chosen).winner();
        if finisher.is_some() || self.moves_until_stall() != Some(1) {
            return finisher;
        }
        let mut stalled = self.now.clone();
        stalled.play_unchecked(chosen);
        stalled.places().get(self.places().len()).copied()
    }

    /// How the game ended, once it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.now.outcome()
    }

    /// The corners placed so far, best first. Under [`Finish::First`] only the winner is placed, or
    /// the winning team's corners, lowest first.
    pub fn places(&self) -> &[Corner] {
        self.now.places()
    }

    /// Whether this corner, or its team, has taken first place.
    pub fn has_won(&self, corner: Corner) -> bool {
        (self.places().first()).is_some_and(|&first| self.start.are_partners(first, corner))
    }

    /// The lowest [distance](Position::distance) that a player has had. A move that goes below it
    /// is progress.
    pub const fn lowest_distance(&self, player: Corner) -> u32 {
        self.now.lowest_distances[player.index()]
    }

    /// How many more moves without progress, by all players together, would stall the game.
    /// There is no answer for solitaire or a finished game.
    ///
    /// ```
    /// let mut game = sternhalma::Game::default();
    /// for step in ["d1-e5", "n1-m5"] {
    ///     game.play(step.parse()?)?;
    /// }
    /// assert_eq!(game.moves_until_stall(), Some(60));
    /// game.play("e5-d1".parse()?)?;
    /// assert_eq!(game.moves_until_stall(), Some(59));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves_until_stall(&self) -> Option<u32> {
        self.now.moves_until_stall()
    }

    /// How many moves in a row, by all players together, have made no progress.
    pub const fn moves_without_progress(&self) -> u32 {
        self.now.moves_without_progress
    }

    /// How a stall now would rank the players who are still in, best first and team by team. A draw
    /// ranks nobody.
    pub fn stall_ranking(&self) -> Vec<Corner> {
        self.stall_ranking_at(|corner| self.position().distance(corner))
    }

    /// Like [`Game::stall_ranking`], if the players had these distances by then.
    pub fn stall_ranking_at(&self, distance: impl Fn(Corner) -> u32) -> Vec<Corner> {
        self.now.stall_ranking_at(distance)
    }

    /// Makes a move, by a shortest route.
    ///
    /// # Errors
    ///
    /// The reason that the move is not legal. The game is then unchanged.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.play_route(&chosen.into())
    }

    /// Makes a move as it was written. If it names the holes on the way, every hop is checked.
    ///
    /// # Errors
    ///
    /// The reason that the move is not legal. The game is then unchanged.
    pub fn play_route(&mut self, route: &Route) -> Result<(), IllegalMove> {
        let corner = self.turn().ok_or(IllegalMove::GameOver)?;
        let route = referee::judge(self.position(), route)?;
        self.advance(Turn { corner, route });
        Ok(())
    }

    /// Takes back all but the first `turns` moves, and any ending that no move brought about.
    pub fn truncate(&mut self, turns: usize) {
        let played = std::mem::replace(self, Game::from_position(self.start)).turns;
        for turn in played.into_iter().take(turns) {
            self.advance(turn);
        }
    }

    /// Gives a game of two players, or of two teams, to the other side.
    ///
    /// # Errors
    ///
    /// If the game is over, or has more sides than two, or `loser` is not in it.
    pub fn resign(&mut self, loser: Corner) -> Result<(), EndError> {
        self.lose(loser, Termination::Resigned)
    }

    /// The same when `loser` has run out of time.
    ///
    /// # Errors
    ///
    /// As for [`Game::resign`].
    pub fn time_out(&mut self, loser: Corner) -> Result<(), EndError> {
        self.lose(loser, Termination::Timeout)
    }

    fn lose(&mut self, loser: Corner, reason: Termination) -> Result<(), EndError> {
        if self.outcome().is_some() {
            Err(EndError::GameOver)
        } else if self.start.pegs(loser).is_empty() {
            Err(EndError::NotSeated(loser))
        } else if self.start.teams().count() != 2 {
            Err(EndError::NotTwoPlayers)
        } else {
            let sides = [self.position().next(loser), loser].map(|side| self.start.team(side));
            let ranking: Vec<Corner> = sides.into_iter().flat_map(Team::corners).collect();
            self.now.end(&ranking, reason);
            Ok(())
        }
    }

    /// Ends the game as a draw.
    ///
    /// # Errors
    ///
    /// If the game is over or is solitaire, or someone already has a place.
    pub fn agree_draw(&mut self) -> Result<(), EndError> {
        self.check_draw()?;
        self.now.end(&[], Termination::Agreed);
        Ok(())
    }

    /// Calls the game off, with no result.
    ///
    /// # Errors
    ///
    /// As for [`Game::agree_draw`].
    pub fn abort(&mut self) -> Result<(), EndError> {
        self.check_draw()?;
        self.now.end(&[], Termination::Aborted);
        Ok(())
    }

    /// Ends the game by an arbiter's decision. The side of `leader` takes the next place, and the
    /// rest follow by distance. Without a leader it is a draw.
    ///
    /// ```
    /// use sternhalma::{Corner, Game, Players};
    ///
    /// let mut game = Game::new(Players::Three, "finish=all".parse()?, Corner::Five)?;
    /// game.play("m4-l4".parse()?)?;
    /// game.adjudicate(Some(Corner::Three))?;
    /// assert_eq!(game.places(), [Corner::Three, Corner::Five, Corner::One]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over, or `leader` is not still in it, or it cannot be drawn.
    pub fn adjudicate(&mut self, leader: Option<Corner>) -> Result<(), EndError> {
        let mut ranking = Vec::new();
        match leader {
            None => self.check_draw()?,
            Some(_) if self.outcome().is_some() => return Err(EndError::GameOver),
            Some(leader) if self.places().contains(&leader) => {
                return Err(EndError::Finished(leader));
            }
            Some(leader) if self.start.pegs(leader).is_empty() => {
                return Err(EndError::NotSeated(leader));
            }
            Some(leader) => {
                let mut sides: Vec<Team> = self.position().teams().collect();
                let behind = |team: &Team| match team.contains(leader) {
                    true => 0,
                    false => team.corners().map(|it| self.position().distance(it)).sum(),
                };
                crate::sort::sort_few::<_, u32>(&mut sides, behind);
                ranking.extend(sides.into_iter().flat_map(Team::corners));
            }
        }
        self.now.end(&ranking, Termination::Adjudicated);
        Ok(())
    }

    /// Whether the game can be drawn by agreement.
    ///
    /// # Errors
    ///
    /// As for [`Game::agree_draw`].
    pub fn check_draw(&self) -> Result<(), EndError> {
        if self.outcome().is_some() {
            Err(EndError::GameOver)
        } else if self.start.corners().count() == 1 {
            Err(EndError::Solitaire)
        } else if !self.places().is_empty() {
            Err(EndError::AlreadyPlaced)
        } else {
            Ok(())
        }
    }

    /// Takes up a won game again, as if its rule had been `finish=all` from the start. The winner
    /// keeps first place, and the rules say `finish=all` from now on.
    ///
    /// # Errors
    ///
    /// Unless this is a game of three or more without teams, and ended when one goal was filled.
    pub fn play_on(&mut self) -> Result<(), PlayOnError> {
        self.check_play_on()?;
        self.start = self.start.for_all_places();
        self.truncate(self.turns.len());
        Ok(())
    }

    /// Whether the players who have no place can play on.
    ///
    /// # Errors
    ///
    /// As for [`Game::play_on`].
    pub fn check_play_on(&self) -> Result<(), PlayOnError> {
        if self.rules().teams() != Teams::None || self.start.corners().count() < 3 {
            Err(PlayOnError::WrongTable)
        } else if self.outcome().map(|outcome| outcome.reason) != Some(Termination::Filled) {
            Err(PlayOnError::NotFilled)
        } else if self.rules().finish() == Finish::All {
            Err(PlayOnError::AllPlaced)
        } else {
            Ok(())
        }
    }

    fn advance(&mut self, turn: Turn) {
        self.now.play_unchecked(turn.route.to_move());
        self.turns.push(turn);
    }
}

impl Default for Game {
    /// A standard two-player game, with corner 1 to move.
    fn default() -> Self {
        Game::from_position(Position::default())
    }
}
