//! A lower bound for the whole game, by searching only its first half.
//!
//! Without the goal lock, a game that is played backwards on the turned board is a game too. So if
//! there is one of twice so many moves, there is one whose first half gains at least half the rows.
//! Few lines gain that much. And no ending gains more than the best opening of its length, which
//! leaves those lines few ways to go on. The idea is George Bell's (arXiv 0803.1245).

use sternhalma::{Corner, GoalLock, HoleSet, Hops, Move, Players, Position, Rules};

use super::{
    effort::{Effort, Interrupted},
    failures::Failures,
    key::Key,
    profile::{Gains, Profile},
};

pub(super) struct Halfway {
    /// Under the loosest rules for short hops. What cannot be done under them cannot under any.
    start: Position,
    /// The rows that a whole game gains.
    all_rows: i32,
    /// For each number of moves so far settled, the most rows that they gain from the start.
    furthest: Vec<i32>,
    /// No line of one move more gains more rows than this, unless it is half of all.
    target: i32,
    has_reached_target: bool,
    is_over: bool,
    lower_bound: usize,
    gains: Gains,
    failures: Failures,
}

impl Halfway {
    /// There is none but for the start of a game with short hops.
    pub fn new(position: &Position, bytes: usize) -> Option<Halfway> {
        let rules = position.rules();
        let loosest = (Rules::default().with_pegs(rules.pegs())).with_goal_lock(GoalLock::Off);
        let start = Position::new(Players::One, loosest, Corner::One).ok()?;
        let rows_of = |pegs: HoleSet| pegs.iter().map(|hole| i32::from(hole.row())).sum::<i32>();
        let all_rows = rows_of(loosest.goal(Corner::One)) - rows_of(start.occupied());
        let applies = position.pegs(Corner::One) == start.occupied() && rules.hops() == Hops::Short;
        applies.then(|| Halfway {
            start,
            all_rows,
            furthest: vec![0],
            target: all_rows / 2,
            has_reached_target: false,
            is_over: false,
            lower_bound: 1,
            gains: Gains::new(bytes / 8 * 5),
            failures: Failures::new(bytes / 8 * 3),
        })
    }

    /// No solution has fewer moves.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Raises the lower bound, two moves at a time, until it is interrupted or can show no more.
    pub fn advance(&mut self, effort: &mut Effort) -> Result<(), Interrupted> {
        let (start, key) = (self.start, Key::of(self.start.occupied()));
        while !self.is_over {
            let (moves, half) = (self.furthest.len(), self.all_rows / 2);
            let is_found = self.open(&start, key, moves, self.target, effort)?;
            self.failures.clear();
            if self.target == half && !is_found {
                self.lower_bound = 2 * moves + 1;
            }
            if !std::mem::take(&mut self.has_reached_target) {
                self.target -= 1;
            } else if self.target == half {
                self.is_over = true;
            } else {
                self.furthest.push(self.target);
                self.target = half;
            }
        }
        Ok(())
    }

    /// Whether some line gains `rows` more in `left` moves. A line that gets half way must also go
    /// on to finish, in as many moves again.
    fn open(
        &mut self,
        position: &Position,
        key: Key,
        left: usize,
        rows: i32,
        effort: &mut Effort,
    ) -> Result<bool, Interrupted> {
        if rows <= 0 {
            self.has_reached_target = true;
            let (moves, half) = (self.furthest.len(), self.all_rows / 2);
            return Ok(self.target < half || self.finish(position, moves, half + rows, effort)?);
        }
        for (chosen, gained) in self.hopeful_moves(position, left, rows, effort)? {
            let key = key.after(chosen);
            if !self.failures.rules_out(key.exact(), left - 1) {
                let next = position.after_unchecked(chosen);
                if self.open(&next, key, left - 1, rows - gained, effort)? {
                    return Ok(true);
                }
            }
        }
        self.failures.note(key.exact(), left);
        Ok(false)
    }

    /// Whether the goal, which is `rows` away, can be filled in `left` moves.
    fn finish(
        &mut self,
        position: &Position,
        left: usize,
        rows: i32,
        effort: &mut Effort,
    ) -> Result<bool, Interrupted> {
        if position.winner().is_some() || left == 0 {
            return Ok(position.winner().is_some());
        }
        for (chosen, gained) in self.hopeful_moves(position, left, rows, effort)? {
            let (next, rows) = (position.after_unchecked(chosen), rows - gained);
            if rows <= self.furthest[left - 1] && self.finish(&next, left - 1, rows, effort)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The moves that may begin to gain `rows` in `left` moves, each with the rows that it gains.
    fn hopeful_moves(
        &mut self,
        position: &Position,
        left: usize,
        rows: i32,
        effort: &mut Effort,
    ) -> Result<Vec<(Move, i32)>, Interrupted> {
        effort.count_node()?;
        let ways = (self.gains).ways(Profile::of(position.occupied()), left, rows, effort)?;
        let mut hopeful = Vec::with_capacity(16);
        for (from, holes) in position.moves().by_peg() {
            let rows = ways[usize::from(from.row())];
            if rows != 0 {
                let ends = holes.iter().filter(|to| rows >> to.row() & 1 == 1);
                hopeful.extend(ends.map(|to| {
                    let gained = i32::from(to.row()) - i32::from(from.row());
                    (Move::Travel { from, to }, gained)
                }));
            }
        }
        Ok(hopeful)
    }
}

#[cfg(test)]
mod tests {
    use std::{
        collections::HashSet,
        time::{Duration, Instant},
    };

    use super::*;
    use crate::{geometry::rows_gained, search::Budget};

    /// A shortest game.
    const PAR: &str = "d4-e8 b2-f7 c1-g7 g7-h7 a1-i7 c3-g7 d3-j7 j7-k7 b1-l7 d1-j7 e8-e7 c2-m8 h7-n3 \
        n3-o2 f7-p1 d2-n3 e7-f7 n3-n2 f7-n1 g7-h7 h7-n3 k7-q1 i7-o1 j7-k7 k7-o3 l7-p2 m8-n4";

    fn with_nodes<T>(until: u64, work: impl FnOnce(&mut Halfway, &mut Effort) -> T) -> T {
        let start = Position::new(Players::One, Rules::default(), Corner::One).unwrap();
        let clock = Instant::now();
        let budget = Budget::new(&clock, Duration::MAX, u64::MAX, u32::MAX);
        let meter = &mut budget.meter();
        work(
            &mut Halfway::new(&start, 1 << 24).unwrap(),
            &mut Effort { meter, until },
        )
    }

    #[test]
    fn the_furthest_openings_are_those_of_a_plain_search() {
        with_nodes(100_000, |halfway, effort| {
            assert!(halfway.advance(effort).is_err());
            let (mut layer, mut furthest) = (HashSet::from([(halfway.start, 0)]), Vec::new());
            for _ in 0..=5 {
                furthest.extend(layer.iter().map(|&(_, rows)| rows).max());
                let after = |&(position, rows): &(Position, i32)| {
                    let play = |it| {
                        (
                            position.after_unchecked(it),
                            rows + rows_gained(Corner::One, it),
                        )
                    };
                    position.moves().iter().map(play).collect::<Vec<_>>()
                };
                layer = layer.iter().flat_map(after).collect();
            }
            assert_eq!(halfway.furthest[..=5], furthest);
        });
    }

    #[test]
    fn no_bound_rules_out_any_part_of_a_shortest_game() {
        let moves: Vec<Move> = PAR.split(' ').map(|text| text.parse().unwrap()).collect();
        let rows = |moves: &[Move]| moves.iter().map(|&it| rows_gained(Corner::One, it)).sum();
        with_nodes(100_000, |halfway, effort| {
            assert!(halfway.advance(effort).is_err());
            effort.until = u64::MAX;
            let mut position = halfway.start;
            for played in 0..moves.len() {
                let rest = &moves[played..];
                for length in 1..=rest.len().min(8) {
                    let hopeful =
                        halfway.hopeful_moves(&position, length, rows(&rest[..length]), effort);
                    assert!(hopeful.is_ok_and(|moves| moves.iter().any(|it| it.0 == rest[0])));
                }
                if rest.len() <= 6 {
                    let mut finish =
                        |left| halfway.finish(&position, left, rows(rest), effort).ok();
                    assert_eq!(
                        [rest.len(), rest.len() - 1].map(&mut finish),
                        [Some(true), Some(false)]
                    );
                }
                position.play(rest[0]).unwrap();
            }
        });
    }
}
