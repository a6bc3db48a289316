//! Judges one move hop by hop: finds its route, or the reason that there is none.

use crate::{
    Blocking, GoalLock, Hole, HoleSet, IllegalMove, Move, Moves, Position, Route, Teams,
    movegen::Mover,
};

impl Position {
    /// A shortest route for a move.
    ///
    /// ```
    /// let mut position = sternhalma::Position::default();
    /// for step in ["d1-e5", "n1-m5"] {
    ///     position.play(step.parse()?)?;
    /// }
    /// assert_eq!(position.route("b1-f4".parse()?)?.to_string(), "b1-d1-f4");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The reason that the move is not legal.
    pub fn route(&self, ends: Move) -> Result<Route, IllegalMove> {
        judge(self, &ends.into())
    }

    /// Makes a move.
    ///
    /// # Errors
    ///
    /// The reason that the move is not legal. The position is then unchanged.
    pub fn play(&mut self, chosen: Move) -> Result<(), IllegalMove> {
        self.route(chosen)?;
        self.play_unchecked(chosen);
        Ok(())
    }
}

/// The route that a legal move takes: the one given if it names its hops, or else a shortest.
pub(crate) fn judge(position: &Position, route: &Route) -> Result<Route, IllegalMove> {
    if position.winner().is_some() {
        return Err(IllegalMove::GameOver);
    }
    match route.to_move() {
        Move::Pass if position.moves().must_pass() => Ok(route.clone()),
        Move::Pass => Err(IllegalMove::MustMove),
        _ if position.rules().teams() != Teams::None && position.is_home(position.turn()) => {
            Err(IllegalMove::AllHome)
        }
        Move::Swap { from, to } => check_swap(position, from, to).map(|()| route.clone()),
        Move::Travel { from, to } => {
            check_ends(position, from, to)?;
            let mover = position.mover(position.turn());
            if route.names_its_hops() {
                check_hops(&mover, from, route).map(|()| route.clone())
            } else {
                find_route(position, from, to)
            }
        }
    }
}

fn check_owner(position: &Position, from: Hole) -> Result<(), IllegalMove> {
    match position.peg_at(from) {
        None => Err(IllegalMove::NoPeg { from }),
        Some(owner) if owner != position.turn() => Err(IllegalMove::NotYourPeg { from }),
        Some(_) => Ok(()),
    }
}

fn check_swap(position: &Position, from: Hole, to: Hole) -> Result<(), IllegalMove> {
    let (player, rules) = (position.turn(), position.rules());
    if rules.blocking() != Blocking::Swap {
        return Err(IllegalMove::NoSwaps);
    }
    check_owner(position, from)?;
    if rules.goal(player).contains(from) {
        Err(IllegalMove::SwapFromGoal { from })
    } else if !position.blockers(player).contains(to) {
        Err(IllegalMove::NotABlocker { to })
    } else if !position.has_filled_available(player) {
        Err(IllegalMove::SwapNotDue)
    } else {
        Ok(())
    }
}

fn check_ends(position: &Position, from: Hole, to: Hole) -> Result<(), IllegalMove> {
    check_owner(position, from)?;
    let mover = position.mover(position.turn());
    if from == to {
        Err(IllegalMove::GoesNowhere { from })
    } else if position.occupied().contains(to) {
        Err(IllegalMove::Occupied { to })
    } else if !mover.lock_allows(from).contains(to) {
        Err(IllegalMove::GoalLocked { from })
    } else if !mover.resting_places().contains(to) {
        Err(IllegalMove::OtherCorner { to })
    } else {
        Ok(())
    }
}

fn check_hops(mover: &Mover, origin: Hole, route: &Route) -> Result<(), IllegalMove> {
    for (from, to) in route.holes().zip(route.holes().skip(1)) {
        if mover.landings(origin, from).contains(to) {
            continue;
        }
        return Err(if from.neighbours().contains(to) {
            IllegalMove::StepInChain { from, to }
        } else if mover
            .with_goal_lock(GoalLock::Off)
            .landings(origin, from)
            .contains(to)
        {
            IllegalMove::ChainLeavesGoal { to }
        } else {
            IllegalMove::NotAHop { from, to }
        });
    }
    Ok(())
}

fn find_route(position: &Position, from: Hole, to: Hole) -> Result<Route, IllegalMove> {
    if from.neighbours().contains(to) {
        return Ok(Move::Travel { from, to }.into());
    }
    let mover = position.mover(position.turn());
    shortest_chain(&mover, from, to).ok_or_else(|| {
        match shortest_chain(&mover.with_goal_lock(GoalLock::Off), from, to) {
            Some(_) => IllegalMove::ChainLeavesGoal { to },
            None => IllegalMove::Unreachable { from, to },
        }
    })
}

fn shortest_chain(mover: &Mover, from: Hole, to: Hole) -> Option<Route> {
    Chains::new(from).shortest(mover, to)
}

/// A breadth-first search of one peg's hops, which goes only as far as it is asked to.
struct Chains {
    from: Hole,
    came_from: [Hole; Hole::COUNT],
    seen: HoleSet,
    /// The holes in the order of their finding, and those of them that are yet to be hopped from.
    found: [Hole; Hole::COUNT],
    waiting: std::ops::Range<usize>,
}

impl Chains {
    fn new(from: Hole) -> Chains {
        Chains {
            from,
            came_from: [from; Hole::COUNT],
            seen: from.into(),
            found: [from; Hole::COUNT],
            waiting: 0..1,
        }
    }

    /// Hops on from the next hole that waits, and gives it with all its landings.
    fn expand(&mut self, mover: &Mover) -> Option<(Hole, HoleSet)> {
        let hole = self.found[self.waiting.next()?];
        let landings = mover.landings(self.from, hole);
        for landing in landings - self.seen {
            self.came_from[landing.index()] = hole;
            self.seen = self.seen.with(landing);
            self.found[self.waiting.end] = landing;
            self.waiting.end += 1;
        }
        Some((hole, landings))
    }

    fn shortest(&mut self, mover: &Mover, to: Hole) -> Option<Route> {
        while !self.seen.contains(to) {
            self.expand(mover)?;
        }
        let (mut via, mut first) = ([to; Hole::COUNT], Hole::COUNT);
        let mut hole = self.came_from[to.index()];
        while hole != self.from {
            first -= 1;
            (via[first], hole) = (hole, self.came_from[hole.index()]);
        }
        Some(Route::chain(self.from, &via[first..], to))
    }
}

/// See [`Game::detours`](crate::Game::detours).
pub(crate) fn detours(position: &Position, legal: &Moves) -> Vec<[Hole; 3]> {
    let mover = position.mover(position.turn());
    let mut detours = Vec::new();
    for (peg, destinations) in legal.by_peg() {
        let (mut chains, before, mut is_tree) = (Chains::new(peg), detours.len(), true);
        while let Some((from, landings)) = chains.expand(&mover) {
            for to in landings - peg.into() {
                if chains.came_from[to.index()] != from || !destinations.contains(to) {
                    is_tree &= chains.came_from[from.index()] == to;
                    detours.push([peg, from, to]);
                }
            }
        }
        // With one way to each hole, a hop back only returns to where the chain has been.
        if is_tree {
            detours.truncate(before);
        }
    }
    detours
}

/// The same as [`Position::route`] of each of these legal moves. Those of one peg share a search if
/// they come together.
pub(crate) fn routes(position: &Position, legal: &[Move]) -> Vec<Route> {
    let mover = position.mover(position.turn());
    let mut chains = Chains::new(Hole::ALL[0]);
    let route = |&ends: &Move| match ends {
        Move::Travel { from, to } if !from.neighbours().contains(to) => {
            if chains.from != from {
                chains = Chains::new(from);
            }
            chains.shortest(&mover, to).unwrap_or_else(|| ends.into())
        }
        _ => ends.into(),
    };
    legal.iter().map(route).collect()
}
