//! The engine's answers to hints and analysis. Each is checked at once, and searched for wherever
//! the host has a thread for it.

use sternhalma::Game;
use sternhalma_engine::{Host, coach};

use crate::protocol::{Advice, Analysis, AnalysisRequest, Chances, Hint, Judgement, Line};
use crate::refusal::{ErrorCode, Refusal};
use crate::table::Table;

const BEST_MOVES: usize = 3;

/// For each of the best moves, by effort.
const NODES: [u64; 3] = [4_000, 20_000, 100_000];

/// `None` if the search is cancelled.
pub fn hint(game: &Game, host: &impl Host) -> Option<Hint> {
    let advice = Advice::hint(game, host)?;
    Some(Hint {
        position: game.position().to_string(),
        advice,
    })
}

/// A review that has yet to judge its first move.
pub fn review(table: &Table) -> Result<coach::Review, Refusal> {
    coach::Review::of_record(&table.record(None)).map_err(|too_long| {
        Refusal::new(ErrorCode::TooLongToReview, too_long).with("limit", coach::Review::MAX_MOVES)
    })
}

pub struct ToAnalyse {
    game: Game,
    nodes: u64,
}

impl ToAnalyse {
    pub fn new(request: &AnalysisRequest) -> Result<Self, Refusal> {
        let effort = request.effort.map_or(NODES.len(), |effort| effort as usize);
        let complaint =
            || Refusal::bad_setting("effort", format!("must be from 1 to {}", NODES.len()));
        let &nodes = NODES.get(effort.wrapping_sub(1)).ok_or_else(complaint)?;
        Ok(Self {
            game: request.line.game()?,
            nodes,
        })
    }

    pub fn search(&self, host: &impl Host) -> Analysis {
        Analysis {
            best: Advice::best(&self.game, BEST_MOVES, self.nodes, host),
            chances: Chances::of(&self.game, host),
        }
    }
}

/// The last move of a line.
pub struct ToJudge {
    game: Game,
    ply: usize,
}

impl ToJudge {
    pub fn new(line: &Line) -> Result<Self, Refusal> {
        let game = line.game()?;
        let last = game.turns().len().checked_sub(1);
        let ply = last.ok_or_else(|| Refusal::malformed("the line has no move to judge"))?;
        Ok(Self { game, ply })
    }

    /// `None` if the search is cancelled.
    pub fn search(&self, host: &impl Host) -> Option<Judgement> {
        Judgement::of(&self.game, self.ply, host)
    }
}
