//! A sure way to fill a goal, for when the networks have lost theirs among blockers.
//!
//! The available holes are filled deepest first, each by the nearest peg that is not already in a
//! deeper one. No peg is in that one's way, so while the others keep still every move gets closer.

use sternhalma::{Corner, Corners, GoalLock, Hole, HoleSet, Move, Position};

/// The move that brings a peg nearest to the next hole to fill, if any brings one nearer.
pub(crate) fn next_move(position: &Position) -> Option<Move> {
    let (player, paths) = (position.turn(), Paths::new(position));
    let (own, goal) = (position.pegs(player), position.rules().goal(player));
    let mut holes: Vec<(Hole, Vec<HoleSet>)> = position
        .available(player)
        .iter()
        .map(|hole| (hole, paths.rings_around(hole.into())))
        .collect();
    let depth = |rings: &[HoleSet]| rings.iter().position(|&ring| !(ring - goal).is_empty());
    sternhalma::sort_few(&mut holes, |(_, rings)| {
        std::cmp::Reverse(depth(rings).unwrap_or(usize::MAX))
    });

    let mut free = own;
    let moves = position.moves();
    for (hole, rings) in holes {
        if own.contains(hole) {
            free = free - hole.into();
            continue;
        }
        let away = |hole: Hole| rings.iter().position(|ring| ring.contains(hole));
        let Some(nearest) = free.iter().filter_map(away).min() else {
            continue;
        };
        let closer = moves.iter().filter_map(|chosen| {
            let (from, to) = chosen.ends()?;
            Some((
                away(to).filter(|&away| away < nearest && free.contains(from))?,
                chosen,
            ))
        });
        return closer.min().map(|(_, chosen)| chosen);
    }
    None
}

/// The moves that bring one of the mover's pegs in this area nearer to leaving it.
pub(crate) fn moves_out_of(position: &Position, area: HoleSet) -> Vec<Move> {
    let paths = Paths::new(position);
    let rings = paths.rings_around(!area - paths.others);
    let away = |hole: Hole| rings.iter().position(|ring| ring.contains(hole));
    let is_nearer = |chosen: &Move| {
        (chosen.ends()).is_some_and(|(from, to)| away(to).is_some() && away(to) < away(from))
    };
    position.moves().iter().filter(is_nearer).collect()
}

/// How a lone peg gets about among the other players' pegs.
struct Paths {
    others: HoleSet,
    resting_places: HoleSet,
    locked: HoleSet,
}

impl Paths {
    fn new(position: &Position) -> Paths {
        let (player, rules) = (position.turn(), position.rules());
        let others = position.occupied() - position.pegs(player);
        let is_own_corner = |corner: Corner| corner == player || corner == player.opposite();
        let may_rest = |hole: &Hole| {
            rules.corners() == Corners::Open || hole.corner().is_none_or(is_own_corner)
        };
        Paths {
            others,
            resting_places: (!others).iter().filter(may_rest).collect(),
            locked: if rules.goal_lock() == GoalLock::Off {
                HoleSet::EMPTY
            } else {
                rules.goal(player)
            },
        }
    }

    /// The holes from which `target` is no moves away, one move, two moves, and so on.
    fn rings_around(&self, target: HoleSet) -> Vec<HoleSet> {
        let mut seen = target;
        let further = |ring: &HoleSet| {
            let sources = (*ring & self.resting_places)
                .iter()
                .map(|hole| self.sources(hole));
            let next = sources.fold(HoleSet::EMPTY, |all, holes| all | holes) - seen;
            seen = seen | next;
            (!next.is_empty()).then_some(next)
        };
        std::iter::successors(Some(target), further).collect()
    }

    /// The holes from which one step or hop leads here.
    fn sources(&self, hole: Hole) -> HoleSet {
        let sources = (hole.neighbours() | hole.hops_over(self.others)) - self.others;
        if self.locked.contains(hole) {
            sources
        } else {
            sources - self.locked
        }
    }
}
