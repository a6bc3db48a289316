//! Tells from a game so far which players simply go for the most ground, as many people do.
//!
//! The search otherwise expects everyone to play as it would, and so fears blocks that will not
//! come, and waits for ladders that a racer will have left.

use sternhalma::{Corner, Game, Move};

use super::tuning::Tuning;
use crate::{
    geometry::rows_gained,
    network::{Evaluator, NetworkKind, Networks, Scored},
};

/// Everyone races in these first rounds, before they meet.
const OPENING_ROUNDS: usize = 2;

/// Only this many rounds count, since a seat can change hands.
const RECENT_ROUNDS: usize = 16;

/// A racer's moves fall about 5 short of the greediest, and the engine's about 18. This is between.
const USUAL_SHORTFALL: i32 = 12;

/// One odd move says no more than this.
const MOST_SHORTFALL: i32 = 60;

/// What a row is worth to the greedy player that moves are compared with.
const ROW_BONUS: i32 = 30;

/// By corner, from 0 for a player who is expected to play as the engine does, to 1 for a racer.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Racers([f32; 6]);

impl Racers {
    /// Judges everyone but the player to move.
    pub fn in_game(game: &Game, networks: Networks, tuning: &Tuning) -> Racers {
        let now = game.position();
        let players = now.corners().count();
        let old = game.turns().len().saturating_sub(RECENT_ROUNDS * players);
        let turns = game.positions().zip(game.turns());
        let (mut evaluator, mut moves) = (Evaluator::new(networks.main), Vec::new());
        let mut evidence = [0; 6];
        for (before, turn) in turns.skip(old.max(OPENING_ROUNDS * players)) {
            if turn.corner != now.turn() && NetworkKind::of(&before) == networks.main.0 {
                moves.clear();
                evaluator.push_moves(&before, 0, &mut moves);
                let shortfall = shortfall(turn.corner, turn.route.to_move(), &moves);
                evidence[turn.corner.index()] += USUAL_SHORTFALL - shortfall.min(MOST_SHORTFALL);
            }
        }
        let all: i32 = evidence.iter().sum();
        let mut shares = evidence.map(|own| {
            let evidence = own as f32 + tuning.racers_alike * (all - own) as f32;
            (evidence / tuning.racer_evidence).clamp(0.0, 1.0)
        });
        shares[now.turn().index()] = 0.0;
        Racers(shares)
    }

    #[inline]
    pub fn share(&self, player: Corner) -> f32 {
        self.0[player.index()]
    }
}

/// How much less well a move fits a greedy player than one who goes by the scores alone. It is the
/// difference between what the two would lose by it.
fn shortfall(player: Corner, played: Move, moves: &[Scored]) -> i32 {
    let for_rows = |chosen| ROW_BONUS * rows_gained(player, chosen);
    let best = moves.iter().map(|it| it.score).max();
    let greediest = moves.iter().map(|it| it.score + for_rows(it.chosen)).max();
    greediest.unwrap_or(0) - best.unwrap_or(0) - for_rows(played)
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use sternhalma::{Players, Rules};

    use super::*;
    use crate::{Engine, Level, Limits};

    #[test]
    fn a_player_who_always_takes_the_longest_move_is_told_from_the_engine() {
        let (racer, other) = (Corner::Three, Corner::Five);
        let mut totals = [0.0; 2];
        for seed in 0..10 {
            let mut game = Game::new(Players::Three, Rules::default(), Corner::One).unwrap();
            let (mut engine, limits) = (Engine::new(seed), Limits::new(Level::MAX).with_nodes(50));
            let networks = Networks::embedded(game.position());
            let judge = |game: &Game| Racers::in_game(game, networks, &Tuning::DEFAULT);
            assert_eq!(judge(&game), Racers::default());
            for _ in 0..3 * RECENT_ROUNDS {
                let chosen = match game.turn() == Some(racer) {
                    true => (game.legal_moves().iter()).max_by_key(|&it| rows_gained(racer, it)),
                    false => (engine.search(&game, &limits, &Instant::now())).map(|it| it.best),
                };
                game.play(chosen.unwrap()).unwrap();
            }
            assert_eq!(judge(&game).share(Corner::One), 0.0);
            totals[0] += judge(&game).share(racer);
            totals[1] += judge(&game).share(other);
        }
        assert!(totals[0] > 7.0 && totals[1] < 3.0, "{totals:?}");
    }
}
