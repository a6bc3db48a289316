use serde::{Deserialize, Serialize};
use sternhalma::{Position, Route};
use utoipa::ToSchema;

use super::lines::LineState;

#[derive(Serialize, ToSchema)]
pub struct PuzzleList {
    /// In the order of their numbers, which run from 1.
    pub puzzles: Vec<PuzzleEntry>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct PuzzleEntry {
    pub number: usize,
    pub kind: PuzzleKind,
    pub grade: PuzzleGrade,
}

/// The longest chain, finish in so many moves, or the only move that wins the race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleKind {
    Chain,
    Finish,
    Race,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleGrade {
    Easy,
    Medium,
    Hard,
}

/// Played under the standard rules.
#[derive(Serialize, ToSchema)]
pub struct Puzzle {
    #[serde(flatten)]
    pub entry: PuzzleEntry,
    pub position: Position,
    /// The hops of the longest chain, or else the moves that fill the goal.
    pub target: usize,
    /// One answer, as routes. A race is played out to its end, with the rival's best replies.
    pub solution: Vec<Route>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    /// From the puzzle's position, each by its ends or by its route.
    pub moves: Option<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
pub struct JudgedAttempt {
    pub result: AttemptResult,
    pub line: LineState,
}

#[derive(Serialize, ToSchema)]
pub struct PuzzleHint {
    /// The most of the attempt's moves after which a move is still to be found that solves the puzzle.
    pub after: usize,
    /// That move.
    pub route: Route,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum AttemptResult {
    Unfinished,
    Solved,
    Failed,
}
