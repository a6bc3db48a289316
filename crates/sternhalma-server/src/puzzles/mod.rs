//! The puzzles, which the engine's `puzzles` example made, and what solves them. Their targets are
//! proven to be the best there is, so judging an attempt takes no search.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};
use sternhalma::{Game, Move, Position, Route};

use crate::protocol::{AttemptResult, PuzzleEntry, PuzzleKind};

pub struct Task {
    pub entry: PuzzleEntry,
    pub position: Position,
    pub target: usize,
    pub solution: Vec<Route>,
}

/// A puzzle's number is its row, and browsers remember numbers: add new rows at the end.
pub static TASKS: LazyLock<Vec<Task>> = LazyLock::new(|| {
    let rows = include_str!("puzzles.tsv").lines().enumerate().skip(1);
    rows.map(|(number, row)| Task::read(number, row).expect("a test reads every puzzle"))
        .collect()
});

impl Task {
    fn read(number: usize, row: &str) -> Option<Task> {
        let [grade, kind, target, position, solution] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let word = StrDeserializer::<Error>::new;
        Some(Task {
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
    pub fn judge(&self, attempt: &Game) -> AttemptResult {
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
