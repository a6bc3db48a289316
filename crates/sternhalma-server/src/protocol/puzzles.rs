use serde::{Deserialize, Serialize};
#[cfg(test)]
use ts_rs::TS;
use utoipa::ToSchema;

use super::LineState;

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct PuzzleList {
    /// In the order of their numbers, which run from 1.
    pub puzzles: Vec<PuzzleEntry>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct PuzzleEntry {
    pub number: usize,
    pub kind: PuzzleKind,
    pub grade: PuzzleGrade,
}

/// The longest chain, finish in so many moves, or the only move that wins the race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "snake_case")]
pub enum PuzzleKind {
    Chain,
    Finish,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "snake_case")]
pub enum PuzzleGrade {
    Easy,
    Medium,
    Hard,
}

/// Played under the standard rules.
#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct Puzzle {
    pub number: usize,
    pub kind: PuzzleKind,
    pub grade: PuzzleGrade,
    pub position: String,
    /// The hops of the longest chain, or else the moves that fill the goal.
    pub target: usize,
    /// One answer, as routes. A race is played out to its end, with the rival's best replies.
    pub solution: Vec<String>,
}

#[derive(Deserialize, ToSchema)]
#[cfg_attr(test, derive(TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// From the puzzle's position, each by its ends or by its route.
    pub moves: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
pub struct JudgedAttempt {
    pub result: AttemptResult,
    pub line: LineState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[cfg_attr(test, derive(TS))]
#[serde(rename_all = "snake_case")]
pub enum AttemptResult {
    Unfinished,
    Solved,
    Failed,
}
