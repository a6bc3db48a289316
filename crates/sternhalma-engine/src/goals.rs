//! The goals that are filling up, in which another player's peg could be shut in.

use sternhalma::{Corner, Hole, HoleSet, Position};

use crate::network::Scored;

/// Other pegs hurry out of a goal once its owner has this many there. One more can shut in a peg on
/// the tip.
const FILLING: usize = 3;

const CENTRE: Hole = Hole::ALL[Hole::COUNT / 2];

#[inline]
pub(crate) fn is_filling(position: &Position, owner: Corner) -> bool {
    (position.pegs(owner) & position.rules().goal(owner)).len() >= FILLING
}

/// The holes of the filling goals of everyone but the player to move.
#[inline]
pub(crate) fn others_filling_goals(position: &Position) -> HoleSet {
    let owners =
        (position.corners()).filter(|&it| it != position.turn() && is_filling(position, it));
    owners.fold(HoleSet::EMPTY, |all, it| all | position.rules().goal(it))
}

/// Keeps the moves that stay out of those goals or, for a player with a peg in one, that head out.
/// Root moves take the shortest way out, which would be too slow to find at every node.
#[inline]
pub(crate) fn keep_out_roughly(position: &Position, moves: &mut Vec<Scored>) {
    let filling = others_filling_goals(position);
    if filling.is_empty() {
        return;
    }
    let is_inside = !(filling & position.pegs(position.turn())).is_empty();
    let is_allowed = |scored: &Scored| {
        scored
            .chosen
            .ends()
            .is_some_and(|(from, to)| match is_inside {
                true => {
                    filling.contains(from)
                        && (!filling.contains(to) || to.distance(CENTRE) < from.distance(CENTRE))
                }
                false => !filling.contains(to),
            })
    };
    if moves.iter().any(is_allowed) {
        moves.retain(is_allowed);
    }
}

#[cfg(test)]
mod tests {
    use sternhalma::Rules;

    use super::*;

    /// The moves that corner 1 loses and keeps, given the four rows of its home and the next.
    fn dropped_and_kept(top: &str) -> [Vec<String>; 2] {
        let rest = "............/11111111.../........../........./........../4444444..../\
                    ............/............./..../.../../. 1";
        let position = Position::parse(&format!("{top}/{rest}"), Rules::default()).unwrap();
        let scored = |chosen| Scored { chosen, score: 0 };
        let mut moves: Vec<_> = position.moves().iter().map(scored).collect();
        let mut all: Vec<_> = moves.iter().map(|it| it.chosen.to_string()).collect();
        keep_out_roughly(&position, &mut moves);
        let mut kept: Vec<_> = moves.iter().map(|it| it.chosen.to_string()).collect();
        all.retain(|it| !kept.contains(it));
        all.sort();
        kept.sort();
        [all, kept]
    }

    #[test]
    fn a_peg_in_a_filling_goal_heads_out_before_any_other_moves() {
        let [_, kept] = dropped_and_kept("4/44/.1./..../1............");
        assert_eq!(kept, ["c2-d2", "c2-d3"]);
    }

    #[test]
    fn no_peg_stops_in_a_filling_goal() {
        let [dropped, _] = dropped_and_kept("4/44/.../..../1.....1......");
        assert_eq!(dropped, ["e7-d2", "e7-d3"]);
    }

    #[test]
    fn a_goal_with_two_pegs_is_open_to_all() {
        let [dropped, _] = dropped_and_kept("./44/.1./..../1...........4");
        assert_eq!(dropped, [""; 0]);
    }
}
