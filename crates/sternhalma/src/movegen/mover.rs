//! Where one player's pegs may land and stop, stated plainly.

use crate::{Corner, Corners, GoalLock, Hole, HoleSet, Hops, Moves, Rules, area};

/// A long hop over a peg that is further away would land off the board.
const LONGEST_GAP: i32 = 6;

/// All that move generation needs to know of a position.
#[derive(Clone, Copy)]
pub(crate) struct Mover {
    pub(super) player: Corner,
    pub(super) rules: Rules,
    pub(super) own: HoleSet,
    pub(super) occupied: HoleSet,
}

impl Mover {
    #[inline]
    pub fn new(player: Corner, rules: Rules, own: HoleSet, occupied: HoleSet) -> Mover {
        Mover {
            player,
            rules,
            own,
            occupied,
        }
    }

    pub fn with_goal_lock(&self, lock: GoalLock) -> Mover {
        Mover {
            rules: self.rules.with_goal_lock(lock),
            ..*self
        }
    }

    /// Whether every hole that a flood of short hops reaches is a legal destination.
    pub fn needs_no_filter(&self) -> bool {
        self.rules.hops() == Hops::Short
            && self.rules.corners() == Corners::Open
            && self.rules.goal_lock() != GoalLock::Turn
    }

    /// Where the goal lock lets a move from this hole end.
    #[inline(always)]
    pub fn lock_allows(&self, from: Hole) -> HoleSet {
        let goal = &area::area(self.player.opposite(), self.rules.pegs()).holes;
        let is_locked = (self.rules.goal_lock() != GoalLock::Off) & goal.contains(from);
        *std::hint::select_unpredictable(is_locked, goal, &HoleSet::ALL)
    }

    /// Where the rule about corners lets a move end.
    #[inline(always)]
    pub fn resting_places(&self) -> HoleSet {
        match self.rules.corners() {
            Corners::Open => HoleSet::ALL,
            Corners::Pass => [1, 2, 4, 5].into_iter().fold(HoleSet::ALL, |rest, sixths| {
                rest - area::point(self.player.rotated(sixths))
            }),
        }
    }

    /// Where one hop from `hole` can land, for the peg that began its move on `origin`.
    pub fn landings(&self, origin: Hole, hole: Hole) -> HoleSet {
        let others = self.occupied - origin.into();
        let long_hop = |direction| {
            let holds_peg = |steps| {
                hole.along(direction, steps)
                    .is_some_and(|h| others.contains(h))
            };
            let gap = (1..=LONGEST_GAP).find(|&steps| holds_peg(steps))?;
            let landing = hole.along(direction, 2 * gap)?;
            (!(gap + 1..=2 * gap).any(holds_peg)).then_some(landing)
        };
        let landings: HoleSet = match self.rules.hops() {
            Hops::Short => hole.hops_over(others) - others,
            Hops::Long => (0..6).filter_map(long_hop).collect(),
        };
        match self.rules.goal_lock() {
            GoalLock::Landing => landings & self.lock_allows(hole),
            GoalLock::Turn | GoalLock::Off => landings,
        }
    }

    /// Generates moves under any rules, by a search from each peg.
    pub(super) fn walk(&self, moves: &mut Moves) {
        let open = self.resting_places() - self.occupied;
        for from in self.own {
            let (mut reached, mut fresh) = (HoleSet::EMPTY, HoleSet::from(from));
            while !fresh.is_empty() {
                reached = reached | fresh;
                let onward = fresh.iter().map(|hole| self.landings(from, hole));
                fresh = onward.fold(HoleSet::EMPTY, |all, holes| all | holes) - reached;
            }
            moves.push(
                from,
                (reached | from.neighbours()) & open & self.lock_allows(from),
            );
        }
    }
}
