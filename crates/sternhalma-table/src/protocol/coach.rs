use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sternhalma::Corner;
use sternhalma_engine::coach;
pub use sternhalma_engine::coach::{Advice, Chances, Decline, Judgement, Leads};
use utoipa::ToSchema;

use super::lines::Line;

#[derive(Serialize, ToSchema)]
pub struct Hint {
    /// The position that it is for, in case the game has moved on.
    pub position: String,
    pub advice: Advice,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct AnalysisRequest {
    pub line: Line,
    /// From 1 to 3, the default. Each searches five times as much as the one before.
    pub effort: Option<u32>,
}

#[derive(Serialize, ToSchema)]
pub struct Analysis {
    /// Up to three moves, best first.
    pub best: Vec<Advice>,
    pub chances: Chances,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum ReviewStatus {
    #[default]
    None,
    Running,
    Stopped,
    Complete,
}

// A host stores this too, so a new field needs a default.
#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct Review {
    pub status: ReviewStatus,
    /// The number of moves in the game.
    pub total: usize,
    /// One for each move so far.
    pub moves: Vec<Judgement>,
    /// Before each of `moves`, and in a complete review after the last too.
    pub chances: Vec<Chances>,
    /// At the same moments as `chances`. Left out if empty, as it is in an older review.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub leads: Vec<Leads>,
    /// By corner, from 0 to 100, over the moves that each player made themselves.
    #[schema(value_type = BTreeMap<String, f64>)]
    pub accuracy: BTreeMap<Corner, f64>,
    /// The three errors that mattered most, as places in `moves`: people's, if people played.
    pub moments: Vec<usize>,
    /// Where those players lost the game by small steps. It is empty until the review is complete.
    #[serde(default)]
    #[schema(required)]
    pub declines: Vec<Decline>,
    /// An earlier version made it, and starting the review makes a truer one. Left out if false.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub outdated: bool,
}

impl Review {
    pub fn of(review: &coach::Review, status: ReviewStatus) -> Self {
        let accuracy = |corner| Some((corner, review.accuracy(corner)?));
        Self {
            status,
            total: review.total(),
            moves: review.judgements().to_vec(),
            chances: review.chances().to_vec(),
            leads: review.leads().to_vec(),
            accuracy: Corner::ALL.into_iter().filter_map(accuracy).collect(),
            moments: review.key_moments(),
            declines: review.declines(),
            outdated: false,
        }
    }
}
