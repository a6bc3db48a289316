//! The engine's best moves, each with a reason.

use sternhalma::{Game, Route};

use super::{
    analyser::{Analyser, Line},
    choices::Choices,
    figures::moves,
    flaws::Flaw,
    reasons,
    remark::Remark,
};
use crate::{host::Host, network::Networks, search::conversion_to_lead};

const HINT_NODES: u64 = 200_000;

/// A move that the engine recommends.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[non_exhaustive]
pub struct Advice {
    /// The move.
    pub route: Route,
    /// The play that is expected after it.
    pub continuation: Vec<Route>,
    /// How many moves the mover, or their team, is then ahead. In solitaire, those still needed, as
    /// a negative number.
    pub lead: f64,
    /// What is good about the move, unless the rules show it to be a bad one.
    pub remark: Remark,
}

impl Advice {
    /// The engine's move. There is none in a finished game, or if the host cancels.
    pub fn hint(game: &Game, host: &impl Host) -> Option<Advice> {
        let choices = Choices::of(game, host)?;
        let mut analyser = Analyser::new(game.position(), host);
        let best = analyser.best_of(&choices.candidates(game), HINT_NODES);
        Advice::of(&choices, &best).filter(|_| !host.is_cancelled())
    }

    /// Up to `count` moves, best first, each found and then valued with about `nodes` in all.
    /// There are none in a finished game, or if the host cancels.
    pub fn best(game: &Game, count: usize, nodes: u64, host: &impl Host) -> Vec<Advice> {
        let Some(choices) = Choices::of(game, host) else {
            return Vec::new();
        };
        let mut analyser = Analyser::new(game.position(), host);
        let mut picked = Vec::new();
        let mut others: Vec<_> = game.legal_moves().iter().collect();
        while picked.len() < count && !others.is_empty() {
            let moves = match picked.is_empty() {
                true => choices.candidates(game),
                false => choices.soundest_of(&others),
            };
            let best = analyser.best_of(&moves, nodes / 2).moves[0];
            others.retain(|&other| other != best);
            picked.push(best);
        }
        let mut lines = analyser.compare(&picked, nodes / 2);
        lines.sort_by_key(|line| (choices.flaw(line.moves[0]), -line.value));
        (lines.iter())
            .filter(|_| !host.is_cancelled())
            .filter_map(|line| Advice::of(&choices, line))
            .collect()
    }

    fn of(choices: &Choices, line: &Line) -> Option<Advice> {
        let position = choices.position();
        let mut game = Game::from_position(*position);
        let _ = line.moves.iter().try_for_each(|&next| game.play(next));
        let mut routes = game.turns().iter().map(|turn| turn.route.clone());
        let to_lead = conversion_to_lead(position, Networks::embedded(position));
        let chosen = line.moves[0];
        Some(Advice {
            route: routes.next()?,
            continuation: routes.collect(),
            lead: moves(line.value + to_lead),
            // Where few moves are sound, a flawed one can be among the best three.
            remark: match choices.flaw(chosen) {
                None | Some(Flaw::MissesWin) => reasons::merit(choices, chosen, line.finish),
                Some(_) => reasons::fault(choices, chosen, choices.soundest()[0], None),
            },
        })
    }
}
