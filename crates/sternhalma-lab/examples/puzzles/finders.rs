//! What makes a position a puzzle, and how hard a one. Every answer comes from exhaustive search.

use std::ops::RangeInclusive;

use sternhalma::{Corner, Hole, Move, Position, Route};
use sternhalma_engine::Solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const ALL: [Grade; 3] = [Grade::Easy, Grade::Medium, Grade::Hard];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Chain,
    Finish,
    Race,
}

impl Kind {
    pub const ALL: [Kind; 3] = [Kind::Chain, Kind::Finish, Kind::Race];

    /// The hops of a chain, or else the moves that fill the goal.
    fn targets(self, grade: Grade) -> RangeInclusive<usize> {
        let by_grade = match self {
            Kind::Chain => [3..=4, 5..=6, 7..=usize::MAX],
            Kind::Finish => [2..=3, 4..=4, 5..=6],
            Kind::Race => [2..=2, 3..=3, 3..=3],
        };
        by_grade[grade as usize].clone()
    }
}

pub struct Puzzle {
    pub position: Position,
    pub target: usize,
    pub solution: Vec<Route>,
}

/// The puzzles among a game's positions.
pub fn puzzles(kind: Kind, grade: Grade, positions: &[Position]) -> impl Iterator<Item = Puzzle> {
    let targets = kind.targets(grade);
    let candidates = match kind {
        // From the middle game on, where the board is busiest.
        Kind::Chain => &positions[positions.len() / 3..],
        _ if positions[0].corners().count() != 2 => &[],
        _ => &positions[positions.len().saturating_sub(2 * targets.end() + 2)..],
    };
    let live = candidates.iter().filter(|it| it.winner().is_none());
    live.filter_map(move |position| match kind {
        Kind::Chain => chain(position, &targets),
        Kind::Finish => finish(&alone(position, position.turn())?, &targets, grade),
        Kind::Race => race(&seen_by_mover(position)?, &targets, grade),
    })
}

/// The chain with the most hops must also go furthest, so that "longest" has one meaning.
fn chain(position: &Position, targets: &RangeInclusive<usize>) -> Option<Puzzle> {
    let furthest = furthest_moves(position);
    let route = position.route(*furthest.first()?).ok()?;
    let target = Some(legs(&route)).filter(|hops| targets.contains(hops))?;
    let is_long = |&chosen: &Move| position.route(chosen).is_ok_and(|it| legs(&it) >= target);
    let long: Vec<Move> = position.moves().iter().filter(is_long).collect();
    (long == furthest && long.len() == 1).then(|| Puzzle {
        position: *position,
        target,
        solution: vec![route],
    })
}

/// Beyond the easy ones, going as far as possible each time must fail, and few first moves work.
fn finish(position: &Position, targets: &RangeInclusive<usize>, grade: Grade) -> Option<Puzzle> {
    let moves = shortest(position, *targets.end()).filter(|it| targets.contains(&it.len()))?;
    let (target, solution) = (moves.len(), routes(position, &moves)?);
    let is_worthwhile = match grade {
        Grade::Easy => solution.iter().any(|route| legs(route) > 1),
        _ => !greed_finishes(position, target) && first_moves(position, target).len() <= 2,
    };
    is_worthwhile.then_some(Puzzle {
        position: *position,
        target,
        solution,
    })
}

/// Both players need the same number of moves, and one first move alone keeps to it. In a hard
/// race that is not a move which goes furthest.
///
/// A move takes a player's rearmost peg back by one row at most. So when more rows lie between the
/// two solutions than either has moves, neither player can disturb the other or hop over them, and
/// two games of solitaire decide the race.
fn race(position: &Position, targets: &RangeInclusive<usize>, grade: Grade) -> Option<Puzzle> {
    let (own, rival) = (
        alone(position, Corner::One)?,
        alone(position, Corner::Four)?,
    );
    if rows_between([(&own, &[]), (&rival, &[])]) <= *targets.start() {
        return None;
    }
    let moves = shortest(&own, *targets.end()).filter(|it| targets.contains(&it.len()))?;
    let target = moves.len();
    let replies = shortest(&rival, target).filter(|replies| replies.len() == target)?;
    let lines = [routes(&own, &moves)?, routes(&rival, &replies)?];
    let is_apart = rows_between([(&own, &lines[0]), (&rival, &lines[1])]) > target;
    let is_obvious = grade == Grade::Hard && furthest_moves(&own).contains(&moves[0]);
    if !is_apart || is_obvious || first_moves(&own, target).len() != 1 {
        return None;
    }
    let turned = replies.iter().filter_map(|reply| {
        let (from, to) = reply.ends()?;
        Some(Move::Travel {
            from: from.rotated(3),
            to: to.rotated(3),
        })
    });
    let in_turn: Vec<Move> = (moves.iter().zip(turned))
        .flat_map(|(&own, reply)| [own, reply])
        .collect();
    Some(Puzzle {
        position: *position,
        target,
        solution: routes(position, &in_turn[..2 * target - 1])?,
    })
}

/// The empty rows between two players' pegs and routes, each given as solitaire.
fn rows_between(sides: [(&Position, &[Route]); 2]) -> usize {
    let rearmost = sides.map(|(position, line)| {
        let holes = (position.occupied().iter()).chain(line.iter().flat_map(Route::holes));
        usize::from(holes.map(Hole::row).min().unwrap_or(0))
    });
    (rearmost[0] + rearmost[1]).saturating_sub(17)
}

fn shortest(position: &Position, most: usize) -> Option<Vec<Move>> {
    Solver::new(position).ok()?.within(most)
}

/// The first moves of all the solutions of this length.
fn first_moves(position: &Position, length: usize) -> Vec<Move> {
    let works = |&chosen: &Move| shortest(&position.after_unchecked(chosen), length - 1).is_some();
    position.moves().iter().filter(works).collect()
}

fn greed_finishes(position: &Position, left: usize) -> bool {
    let goes_on = |chosen| greed_finishes(&position.after_unchecked(chosen), left - 1);
    position.winner().is_some() || (left > 0 && furthest_moves(position).into_iter().any(goes_on))
}

fn furthest_moves(position: &Position) -> Vec<Move> {
    let distance = |&chosen: &Move| position.after_unchecked(chosen).distance(position.turn());
    let moves = position.moves();
    let least = moves.iter().map(|chosen| distance(&chosen)).min();
    (moves
        .iter()
        .filter(|chosen| Some(distance(chosen)) == least))
    .collect()
}

fn legs(route: &Route) -> usize {
    route.holes().count().saturating_sub(1)
}

fn routes(start: &Position, moves: &[Move]) -> Option<Vec<Route>> {
    let mut position = *start;
    let play = |&chosen: &Move| {
        let route = position.route(chosen).ok()?;
        position.play_unchecked(chosen);
        Some(route)
    };
    moves.iter().map(play).collect()
}

/// One player's pegs as solitaire.
fn alone(position: &Position, player: Corner) -> Option<Position> {
    let own = position.pegs(player);
    let peg_at = |hole: Hole| {
        own.contains(hole.rotated(player.index()))
            .then_some(Corner::One)
    };
    Position::from_fn(peg_at, Corner::One, position.rules()).ok()
}

/// A two-player position, turned so that corner 1 is to move.
fn seen_by_mover(position: &Position) -> Option<Position> {
    let sixths = position.turn().index();
    let peg_at = |hole: Hole| Some(position.peg_at(hole.rotated(sixths))?.rotated(sixths));
    Position::from_fn(peg_at, Corner::One, position.rules()).ok()
}
