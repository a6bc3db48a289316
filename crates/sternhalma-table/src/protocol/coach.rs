use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use sternhalma::{Corner, Route};
use sternhalma_engine::coach;
use utoipa::ToSchema;

use super::lines::Line;

/// One sentence about a move. docs/learning.md lists the codes, and the arguments of each.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Remark {
    pub code: String,
    /// In English.
    pub message: String,
    #[schema(required)]
    pub peg: Option<String>,
    #[schema(required)]
    pub rival: Option<u8>,
    #[schema(required)]
    pub count: Option<u32>,
}

/// A move that the engine recommends.
#[derive(Serialize, ToSchema)]
pub struct Advice {
    pub route: String,
    /// The play that is expected after it.
    pub continuation: Vec<String>,
    /// How many moves the mover is then ahead. In solitaire, those still needed, as a negative number.
    pub lead: f64,
    pub remark: Remark,
}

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

/// By corner, from 0 to 1: the chance that each player still on the board is the next to finish.
#[derive(Serialize, Deserialize, ToSchema)]
#[schema(value_type = BTreeMap<String, f64>)]
pub struct Chances(pub BTreeMap<u8, f64>);

/// "best", "good", "inaccuracy", "mistake" or "blunder".
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Verdict(pub String);

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Judgement {
    pub corner: u8,
    pub route: String,
    /// The engine's move, or `route` if that is as good.
    pub best: String,
    pub verdict: Verdict,
    /// In moves.
    pub loss: f64,
    /// What was wrong with an inaccuracy or worse, and otherwise what was right.
    pub remark: Remark,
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

/// The database keeps this too, so a new field needs a default.
#[derive(Default, Serialize, Deserialize, ToSchema)]
pub struct Review {
    pub status: ReviewStatus,
    /// The number of moves in the game.
    pub total: usize,
    /// One for each move so far.
    pub moves: Vec<Judgement>,
    /// Before each of `moves`, and in a complete review after the last too.
    pub chances: Vec<Chances>,
    /// By corner, from 0 to 100.
    #[schema(value_type = BTreeMap<String, f64>)]
    pub accuracy: BTreeMap<u8, f64>,
    /// The three errors that mattered most, as places in `moves`: people's, if people played.
    pub moments: Vec<usize>,
}

fn moves(hundredths: i32) -> f64 {
    f64::from(hundredths) / 100.0
}

fn by_corner(figure: impl Fn(Corner) -> Option<f32>) -> BTreeMap<u8, f64> {
    let rounded = |figure: f32| (f64::from(figure) * 1000.0).round() / 1000.0;
    let entry = |corner: Corner| Some((corner.number(), rounded(figure(corner)?)));
    Corner::ALL.into_iter().filter_map(entry).collect()
}

impl From<&coach::Remark> for Remark {
    fn from(remark: &coach::Remark) -> Self {
        Self {
            code: remark.code().to_owned(),
            message: remark.english(|corner| format!("corner {corner}")),
            peg: remark.peg().map(|peg| peg.to_string()),
            rival: remark.rival().map(Corner::number),
            count: remark.count(),
        }
    }
}

impl From<&coach::Advice> for Advice {
    fn from(advice: &coach::Advice) -> Self {
        Self {
            route: advice.route.to_string(),
            continuation: advice.continuation.iter().map(Route::to_string).collect(),
            lead: moves(advice.score),
            remark: Remark::from(&advice.remark),
        }
    }
}

impl From<&coach::Chances> for Chances {
    fn from(chances: &coach::Chances) -> Self {
        Self(by_corner(|corner| chances.get(corner)))
    }
}

impl From<&coach::Judgement> for Judgement {
    fn from(judgement: &coach::Judgement) -> Self {
        Self {
            corner: judgement.corner.number(),
            route: judgement.played.to_string(),
            best: judgement.best.to_string(),
            verdict: Verdict(judgement.verdict.to_string()),
            loss: moves(judgement.loss),
            remark: Remark::from(&judgement.remark),
        }
    }
}

impl Review {
    pub fn of(review: &coach::Review, status: ReviewStatus) -> Self {
        Self {
            status,
            total: review.total(),
            moves: review.judgements().iter().map(Judgement::from).collect(),
            chances: review.chances().iter().map(Chances::from).collect(),
            accuracy: by_corner(|corner| review.accuracy(corner)),
            moments: review.key_moments(),
        }
    }
}
