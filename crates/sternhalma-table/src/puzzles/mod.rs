//! The puzzles, which the lab's `puzzles` example made, and what solves them. Their targets are
//! proven to be the best there is, so judging an attempt takes no search.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use sternhalma::{Game, Move, Position};
use sternhalma_engine::Solver;

use crate::limits;
use crate::line::replay;
use crate::protocol::{
    Attempt, AttemptResult, JudgedAttempt, Puzzle, PuzzleEntry, PuzzleHint, PuzzleKind, PuzzleList,
};
use crate::refusal::{ErrorCode, Refusal};

/// A puzzle's number is its row, and browsers remember numbers: add new rows at the end.
static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let rows = include_str!("puzzles.tsv").lines().enumerate().skip(1);
    rows.map(|(number, row)| Puzzle::read(number, row).expect("a test reads every puzzle"))
        .collect()
});

pub fn list() -> PuzzleList {
    PuzzleList {
        puzzles: PUZZLES.iter().map(|puzzle| puzzle.entry).collect(),
    }
}

/// `number` is as someone typed it.
pub fn find(number: &str) -> Result<&'static Puzzle, Refusal> {
    let index = number
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1));
    index.and_then(|index| PUZZLES.get(index)).ok_or_else(|| {
        let message = format!("the puzzles are numbered from 1 to {}", PUZZLES.len());
        Refusal::new(ErrorCode::NotFound, message)
    })
}

impl Puzzle {
    pub fn attempt(&self, attempt: &Attempt) -> Result<JudgedAttempt, Refusal> {
        let moves = attempt.moves.as_deref().unwrap_or_default();
        let game = replay(self.position, moves, limits::ATTEMPT_MOVES)?;
        Ok(JudgedAttempt {
            result: self.judge(&game),
            line: (&game).into(),
        })
    }

    /// Only a finish takes several moves, and may be solved in other ways than the one that is known.
    pub fn hint(&self, attempt: &Attempt) -> Result<PuzzleHint, Refusal> {
        let moves = attempt.moves.as_deref().unwrap_or_default();
        let game = replay(self.position, moves, limits::ATTEMPT_MOVES)?;
        let go_on = |(after, position): (usize, Position)| {
            let rest = Solver::new(&position).ok()?.within(self.target - after)?;
            let route = position.route(*rest.first()?).ok()?;
            Some(PuzzleHint { after, route })
        };
        let reached = Vec::from_iter(game.positions().take(self.target).enumerate().skip(1));
        let is_finish = self.entry.kind == PuzzleKind::Finish;
        let later = (reached.into_iter().rev().filter(|_| is_finish)).find_map(go_on);
        Ok(later.unwrap_or_else(|| PuzzleHint {
            after: 0,
            route: self.solution[0].clone(),
        }))
    }

    fn read(number: usize, row: &str) -> Option<Puzzle> {
        let [grade, kind, target, position, solution] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let word = StrDeserializer::<Error>::new;
        Some(Puzzle {
            entry: PuzzleEntry {
                number,
                kind: Deserialize::deserialize(word(kind)).ok()?,
                grade: Deserialize::deserialize(word(grade)).ok()?,
            },
            position: position.parse().ok()?,
            target: target.parse().ok()?,
            solution: (solution.split(' ').map(|route| route.parse().ok()))
                .collect::<Option<_>>()?,
        })
    }

    /// `attempt` starts from the puzzle's position. Only its first move counts in a chain or a race.
    fn judge(&self, attempt: &Game) -> AttemptResult {
        let turns = attempt.turns();
        let Some(first) = turns.first().map(|turn| turn.route.to_move()) else {
            return AttemptResult::Unfinished;
        };
        let is_solved = match self.entry.kind {
            PuzzleKind::Chain => self.legs(first) >= self.target,
            PuzzleKind::Race => first == self.solution[0].to_move(),
            PuzzleKind::Finish if attempt.outcome().is_some() => turns.len() <= self.target,
            PuzzleKind::Finish if turns.len() < self.target => return AttemptResult::Unfinished,
            PuzzleKind::Finish => false,
        };
        if is_solved {
            AttemptResult::Solved
        } else {
            AttemptResult::Failed
        }
    }

    /// By a shortest route, since any chain can be made longer by hopping to and fro.
    fn legs(&self, chosen: Move) -> usize {
        let route = self.position.route(chosen);
        route.map_or(0, |route| route.holes().skip(1).count())
    }
}
