//! The engine's best moves, each with a reason.

use sternhalma::{Game, Route};

use super::{
    Remark,
    appraiser::{Appraisal, Appraiser, sensible_moves},
    reasons,
};
use crate::{Host, engine::conversion_to_lead, network::Networks};

const HINT_NODES: u64 = 200_000;

/// A move that the engine recommends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub route: Route,
    /// The play that is expected after it.
    pub continuation: Vec<Route>,
    /// As in a [`Report`](crate::Report).
    pub score: i32,
    /// What is good about the move.
    pub remark: Remark,
}

impl Advice {
    /// The engine's move. There is none in a finished game, or if the host cancels.
    pub fn hint(game: &Game, host: &impl Host) -> Option<Advice> {
        game.turn()?;
        let mut appraiser = Appraiser::new(game.position(), host);
        let best = appraiser.best_of(&sensible_moves(game), HINT_NODES);
        Advice::of(game, &appraiser, &best).filter(|_| !host.is_cancelled())
    }

    /// Up to `count` moves, best first, each found and then valued with about `nodes` in all.
    /// There are none in a finished game, or if the host cancels.
    pub fn best(game: &Game, count: usize, nodes: u64, host: &impl Host) -> Vec<Advice> {
        let mut appraiser = Appraiser::new(game.position(), host);
        let mut picked = Vec::new();
        let mut others: Vec<_> = game.legal_moves().iter().collect();
        while picked.len() < count && !others.is_empty() {
            let moves = match picked.is_empty() {
                true => sensible_moves(game),
                false => others.clone(),
            };
            let best = appraiser.best_of(&moves, nodes / 2).line[0];
            others.retain(|&other| other != best);
            picked.push(best);
        }
        let mut appraisals = appraiser.compare(&picked, nodes / 2);
        for appraisal in &mut appraisals {
            appraisal.value -= appraiser.gift(appraisal.line[0]);
        }
        appraisals.sort_by_cached_key(|each| {
            (-reasons::decides(game, each.line[0]).worth(), -each.value)
        });
        (appraisals.iter())
            .filter(|_| !host.is_cancelled())
            .filter_map(|appraisal| Advice::of(game, &appraiser, appraisal))
            .collect()
    }

    fn of(game: &Game, appraiser: &Appraiser, appraisal: &Appraisal) -> Option<Advice> {
        let position = game.position();
        let mut line = Game::from_position(*position);
        let _ = appraisal.line.iter().try_for_each(|&next| line.play(next));
        let mut routes = line.turns().iter().map(|turn| turn.route.clone());
        let to_lead = conversion_to_lead(position, Networks::embedded(position));
        Some(Advice {
            route: routes.next()?,
            continuation: routes.collect(),
            score: appraisal.value + appraiser.race_offset() + to_lead,
            remark: reasons::merit(game, appraisal.line[0], appraisal.finish),
        })
    }
}
