//! Who cannot finish: under `blocking=allow`, where a single blocker denies a player their goal,
//! and in teams, where a peg that is shut in costs its partners the game too.

use sternhalma::{Blocking, Corner, Game, Position, Teams};

use crate::shut_in::{sealed_by, shut_in_by};

/// The players who can no longer finish.
pub(super) fn blockaded(game: &Game) -> Vec<Corner> {
    let (position, rules) = (game.position(), game.rules());
    let mut players = Vec::new();
    if rules.blocking() != Blocking::Allow && rules.teams() == Teams::None {
        return players;
    }
    for player in position.corners() {
        let (shut_in, sealed) = (shut_in_by(position, player), sealed_by(position, player));
        for owner in position.corners().filter(|&owner| owner != player) {
            let pegs = position.pegs(owner);
            let is_sealed = !(sealed & pegs).is_empty();
            // With a blocker in their own goal, the owner can spare a peg or swap it out.
            let is_needed = position.blockers(owner).is_empty();
            match (position.are_partners(player, owner), rules.blocking()) {
                (true, Blocking::Swap) | (false, Blocking::Fill) if is_sealed && is_needed => {
                    players.push(owner);
                }
                (true, Blocking::Fill | Blocking::Allow) if is_sealed => players.push(player),
                (false, Blocking::Allow)
                    if !(shut_in & pegs).is_empty() || is_held(game, player, owner) =>
                {
                    players.extend([player, owner]);
                }
                _ => {}
            }
        }
    }
    players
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
