//! When a goal counts as filled.

use crate::{
    Corner, Hole, HoleSet, Pegs,
    area::{Area, area},
};

/// With fewer in the goal, filling what is available counts only once the start is empty.
const ENOUGH_IN_GOAL: usize = 5;

/// One player's view of their goal.
#[derive(Clone, Copy)]
pub(crate) struct Goal {
    area: &'static Area,
    start: &'static Area,
    own: HoleSet,
    occupied: HoleSet,
}

impl Goal {
    #[inline]
    pub fn new(player: Corner, pegs: Pegs, own: HoleSet, occupied: HoleSet) -> Goal {
        Goal {
            area: area(player.opposite(), pegs),
            start: area(player, pegs),
            own,
            occupied,
        }
    }

    #[inline]
    pub fn blockers(&self) -> HoleSet {
        (self.area.holes & self.occupied) - self.own
    }

    #[inline]
    pub fn is_full_of_own(&self) -> bool {
        self.own == self.area.holes
    }

    /// Every move asks this of every player, and the front row nearly always settles it.
    #[inline(always)]
    pub fn has_filled_available(&self) -> bool {
        (self.area.front - self.occupied).is_empty() && self.has_enough_pegs(0) && self.is_packed()
    }

    pub fn lacks_only_pegs(&self) -> bool {
        !(self.own & self.area.holes).is_empty()
            && (self.area.front - self.occupied).is_empty()
            && !self.has_enough_pegs(0)
            && self.is_packed()
    }

    fn is_packed(&self) -> bool {
        let empty = self.area.holes - self.occupied;
        let own_in_front = self.area.front & self.own;
        let is_a_step_in = |hole: Hole| !(hole.neighbours() & own_in_front).is_empty();
        empty.is_empty() || !empty.iter().any(is_a_step_in) && (empty & self.available()).is_empty()
    }

    /// A move by anyone can leave what is available filled only if it ends in one of these holes.
    #[inline]
    pub fn decisive_holes(&self) -> HoleSet {
        let open = self.area.front - self.occupied;
        match open.len() {
            0 if self.has_enough_pegs(1) => HoleSet::ALL,
            1 if self.has_enough_pegs(1) => open,
            _ => HoleSet::EMPTY,
        }
    }

    #[inline]
    fn has_enough_pegs(&self, moves_to_spare: usize) -> bool {
        let arrived = (self.own & self.area.holes).len() + moves_to_spare;
        let at_start = (self.own & self.start.holes).len();
        arrived >= ENOUGH_IN_GOAL || (arrived >= 1 && at_start <= moves_to_spare)
    }

    /// The goal's holes that steps and short hops reach from outside, with only blockers in the way.
    pub fn available(&self) -> HoleSet {
        let blockers = self.blockers();
        if blockers.is_empty() {
            return self.area.holes;
        }
        let mut reached = !self.area.holes;
        loop {
            let entered: HoleSet = (!(reached | blockers))
                .iter()
                .filter(|&hole| can_be_entered(hole, reached, blockers))
                .collect();
            if entered.is_empty() {
                return reached & self.area.holes;
            }
            reached = reached | entered;
        }
    }
}

fn can_be_entered(hole: Hole, reached: HoleSet, blockers: HoleSet) -> bool {
    let by_a_hop = |direction| {
        let is_in = |set: HoleSet, steps| {
            hole.along(direction, steps)
                .is_some_and(|h| set.contains(h))
        };
        is_in(blockers, 1) && is_in(reached, 2)
    };
    !(hole.neighbours() & reached).is_empty() || (0..6).any(by_a_hop)
}
