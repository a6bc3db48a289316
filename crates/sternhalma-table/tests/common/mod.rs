//! Positions from which a game soon ends.

use sternhalma::{Corner, Hole, Players, Position, Rules};

type Owners = [Option<Corner>; Hole::COUNT];

/// Each player lacks one peg, which is `steps` from its hole. Corner 1 is to move.
pub fn near_end(players: Players, rules: Rules, steps: u32) -> Position {
    position(owners(players, rules, steps), rules)
}

/// Corner 1 must pass: one of its pegs is walled in at home by corner 4, and the rest are locked
/// in a goal whose tip is blocked.
pub fn walled_in(players: Players) -> Position {
    let rules: Rules = "blocking=allow".parse().unwrap();
    let mut owners = owners(players, rules, 2);
    for hole in Hole::ALL {
        let others = owners[hole.index()].filter(|&owner| owner != Corner::One);
        let is_goal = rules.goal(Corner::One).contains(hole);
        owners[hole.index()] = is_goal.then_some(Corner::One).or(others);
    }
    owners.swap(Corner::One.tip().index(), Corner::Four.tip().index());
    position(owners, rules)
}

fn owners(players: Players, rules: Rules, steps: u32) -> Owners {
    let centre: Hole = "i5".parse().unwrap();
    let mut owners = [None; Hole::COUNT];
    for &corner in players.corners() {
        let goal = rules.goal(corner);
        let gap = goal.iter().min_by_key(|hole| hole.distance(centre));
        let gap = gap.unwrap();
        let is_spare = |hole: &Hole| {
            let is_free = owners[hole.index()].is_none() && !goal.contains(*hole);
            is_free && hole.distance(gap) == steps
        };
        let spares = Hole::ALL.into_iter().filter(is_spare);
        let spare = spares.min_by_key(|hole| hole.distance(centre)).unwrap();
        for hole in goal.with(spare).iter().filter(|&hole| hole != gap) {
            owners[hole.index()] = Some(corner);
        }
    }
    owners
}

fn position(owners: Owners, rules: Rules) -> Position {
    Position::from_fn(|hole| owners[hole.index()], Corner::One, rules).unwrap()
}
