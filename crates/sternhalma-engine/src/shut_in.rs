//! Pegs that have no way out of someone else's goal.

use std::collections::{HashSet, VecDeque};

use sternhalma::{Blocking, Corner, GoalLock, Hole, HoleSet, Move, Position};

/// The pegs that a player's own have shut into that player's goal. Any other peg may yet move out
/// of the way.
pub(crate) fn shut_in_by(position: &Position, player: Corner) -> HoleSet {
    let goal = position.rules().goal(player);
    enclosed(position.occupied(), goal, position.pegs(player) & goal)
}

/// Those of them that are a partner's.
pub(crate) fn partners_shut_in(position: &Position, player: Corner) -> HoleSet {
    shut_in_by(position, player) & position.partners_pegs(player)
}

/// Those of them that keep the player from finishing.
pub(crate) fn obstacles_shut_in(position: &Position, player: Corner) -> HoleSet {
    shut_in_by(position, player) & obstacles(position, player)
}

/// The pegs that keep the player from finishing, and could not leave if nobody else moved again.
pub(crate) fn obstacles_held_up(position: &Position, player: Corner) -> HoleSet {
    let (goal, pegs) = (position.rules().goal(player), obstacles(position, player));
    enclosed(pegs, goal, position.occupied() - pegs)
}

/// The pegs that a player can neither fill around nor swap, if they are in the goal.
fn obstacles(position: &Position, player: Corner) -> HoleSet {
    match position.rules().blocking() {
        Blocking::Allow => position.occupied() - position.pegs(player),
        _ => position.partners_pegs(player),
    }
}

/// The pegs that are shut in for good, because nothing in the player's goal can move.
pub(crate) fn sealed_by(position: &Position, player: Corner) -> HoleSet {
    let (rules, pegs) = (position.rules(), shut_in_by(position, player));
    let is_full = (rules.goal(player) - position.pegs(player) - pegs).is_empty();
    match is_full && rules.goal_lock() != GoalLock::Off {
        true => pegs,
        false => HoleSet::EMPTY,
    }
}

/// The first of the fewest moves by which the mover can free an obstacle that they have shut in.
pub(crate) fn release(position: &Position) -> Option<Move> {
    let (player, goal) = (position.turn(), position.rules().goal(position.turn()));
    let trapped = obstacles_shut_in(position, player).len();
    // Ten holes have at most 252 arrangements of the same number of pegs.
    let mut seen = HashSet::from([position.pegs(player) & goal]);
    let mut queue = VecDeque::from_iter((trapped > 0).then_some((*position, None)));
    while let Some((position, first)) = queue.pop_front() {
        let is_from_goal = |chosen: &Move| chosen.ends().is_some_and(|ends| goal.contains(ends.0));
        for chosen in position.moves().iter().filter(is_from_goal) {
            let (next, first) = (position.after_unchecked(chosen), first.or(Some(chosen)));
            if obstacles_shut_in(&next, player).len() < trapped {
                return first;
            }
            if seen.insert(next.pegs(player) & goal) {
                queue.push_back((next.with_turn(player)?, first));
            }
        }
    }
    None
}

/// Those of these pegs that no steps, or hops over the wall, take out of the area. A long hop goes
/// nowhere that these do not lead.
fn enclosed(pegs: HoleSet, area: HoleSet, wall: HoleSet) -> HoleSet {
    let mut free = !area - wall;
    loop {
        let left = (pegs & area) - wall - free;
        let exits = |hole: Hole| hole.neighbours() | hole.hops_over(wall);
        let has_exit = |&hole: &Hole| !(exits(hole) & free).is_empty();
        if left.is_empty() {
            return left;
        }
        let freed: HoleSet = (area - wall - free).iter().filter(has_exit).collect();
        if freed.is_empty() {
            return left;
        }
        free = free | freed;
    }
}
