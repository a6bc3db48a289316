//! Who cannot finish under `blocking=allow`, where a single blocker denies a player their goal.

use sternhalma::{Blocking, Corner, Game, Hole, HoleSet, Position};

/// The players whose goal is blocked for good, and those whose pegs have to stay there to block it.
pub(super) fn blockaded(game: &Game) -> Vec<Corner> {
    let position = game.position();
    let mut players = Vec::new();
    if game.rules().blocking() != Blocking::Allow {
        return players;
    }
    for player in position.corners() {
        for owner in position.corners() {
            let blockers = position.blockers(player) & position.pegs(owner);
            if !blockers.is_empty()
                && (is_shut_in(position, player, owner) || is_held(game, player, owner))
            {
                players.extend([player, owner]);
            }
        }
    }
    players
}

/// Whether the player's pegs in their goal leave one of the owner's no way out of it. Any other
/// peg may yet move out of the way.
fn is_shut_in(position: &Position, player: Corner, owner: Corner) -> bool {
    let goal = position.rules().goal(player);
    let wall = position.pegs(player) & goal;
    let blockers = position.pegs(owner) & goal;
    let mut free = !goal;
    loop {
        let has_exit = |&hole: &Hole| !(exits(hole, wall) & free).is_empty();
        let freed: HoleSet = (goal - wall - free).iter().filter(has_exit).collect();
        if freed.is_empty() {
            return !(blockers - free).is_empty();
        }
        free = free | freed;
    }
}

/// Where a step, or a hop over the wall, ends. A long hop goes nowhere that these do not lead.
fn exits(from: Hole, wall: HoleSet) -> HoleSet {
    let beyond = |over: Hole| {
        let is_in_line = |to: &Hole| {
            from.row() + to.row() == 2 * over.row()
                && from.column() + to.column() == 2 * over.column()
        };
        over.neighbours().iter().find(is_in_line)
    };
    let landings: HoleSet = (from.neighbours() & wall)
        .iter()
        .filter_map(beyond)
        .collect();
    from.neighbours() | landings
}

/// Whether the player has filled the rest of their goal, and the owner has since chosen to stay.
fn is_held(game: &Game, player: Corner, owner: Corner) -> bool {
    let is_waiting = |position: &Position| {
        position.has_filled_available(player)
            && !(position.blockers(player) & position.pegs(owner)).is_empty()
    };
    let before_owners_move = || {
        let ply = game.turns().iter().rposition(|turn| turn.corner == owner);
        game.positions().nth(ply.unwrap_or(0))
    };
    is_waiting(game.position()) && before_owners_move().is_some_and(|then| is_waiting(&then))
}
