//! How many moves a move lost, by searching it and the best one.
//!
//! The effort is the same in any game, and the best move is found without regard to the one played.
//! So an error gets the same verdict when it is tried again, and the better move is never an error.

use sternhalma::{Game, Move};

use super::{
    analyser::{Analyser, Line, Phase},
    choices::Choices,
    flaws::{Effect, Flaw},
    verdict::{BLUNDER, GOOD, INACCURACY, MISTAKE},
};
use crate::{geometry::gain, host::Host, network::MOVE};

/// The nodes for finding the best move. Valuing it and the move played takes as many again.
const QUICK_NODES: u64 = 4_500;
/// Only a search with this many can find an error.
const FULL_NODES: u64 = 27_000;

/// With more of the race left than this, the engine may well be wrong about which move is better.
pub(super) const HORIZON: i32 = 12 * MOVE;

/// A move beside the best one.
pub(super) struct Comparison {
    pub best: Move,
    /// In hundredths of a move.
    pub loss: i32,
    /// The length of a finish: the played move's if it lost nothing, and otherwise a shorter one.
    pub finish: Option<u32>,
}

/// `taken` is the number of moves in which the player went on to finish, this one included.
pub(super) fn compare(
    choices: &Choices,
    played: Move,
    taken: Option<u32>,
    host: &dyn Host,
) -> Comparison {
    let position = choices.position();
    let as_good_as_any = |finish| Comparison {
        best: played,
        loss: 0,
        finish,
    };
    let is_forced = position.moves().count() == 1;
    if is_forced || choices.effect(played) == Effect::Wins || choices.holds(played) {
        return as_good_as_any(None);
    }
    // The engine avoids repeating itself, but that makes no move better or worse.
    let candidates = choices.candidates(&Game::from_position(*position));
    let mut analyser = Analyser::new(position, host);
    let (phase, flaw) = (analyser.phase, choices.flaw(played));
    let mut search = |nodes| Pair::search(&mut analyser, &candidates, played, nodes);
    // A quick search cannot tell a strong player's moves from the best, and a game of two is short
    // enough to search every move fully.
    let quick = (phase != Phase::Duel && flaw.is_none()).then(|| search(QUICK_NODES));
    let pair =
        (quick.filter(|quick| quick.loss < INACCURACY)).unwrap_or_else(|| search(FULL_NODES));
    let best = pair.best.moves[0];
    if let Some(flaw) = flaw {
        let least = if flaw >= Flaw::SealsIn { BLUNDER } else { MOVE };
        return Comparison {
            best,
            loss: pair.loss.max(least),
            finish: None,
        };
    }
    // The rest of the game can clear a move outright, when the player found a way as short as the
    // engine's. It never grades an error, as a second try has no rest of the game.
    let taken = taken.filter(|_| phase == Phase::Race);
    if taken.is_some_and(|moves| (1 - moves as i32) * MOVE >= pair.best.value) {
        return as_good_as_any(taken);
    }
    if pair.loss < GOOD {
        let finish = pair.played_finish;
        return as_good_as_any(finish.map(|moves| moves.min(taken.unwrap_or(moves))));
    }
    let is_quicker = -pair.best.value <= HORIZON && pair.played_finish > pair.best.finish;
    Comparison {
        best,
        loss: pair.loss,
        finish: pair.best.finish.filter(|_| is_quicker),
    }
}

/// One search of the best move and the one played.
struct Pair {
    best: Line,
    played_finish: Option<u32>,
    loss: i32,
}

impl Pair {
    fn search(analyser: &mut Analyser, candidates: &[Move], played: Move, nodes: u64) -> Pair {
        let found = analyser.best_of(candidates, nodes);
        let best = found.moves[0];
        if best == played {
            return Pair {
                played_finish: found.finish,
                best: found,
                loss: 0,
            };
        }
        let mut lines = analyser.compare(&[best, played], nodes / 2);
        let (own, better) = (lines.remove(1), lines.remove(0));
        let mut loss = better.value - own.value;
        if nodes == FULL_NODES && loss >= MISTAKE {
            let confirmed = analyser.value_after(played, nodes / 2);
            loss = confirmed.map_or(loss, |value| loss.min(better.value - value));
        }
        if analyser.phase == Phase::Crowd {
            // A deep line in a crowd rests on guessing the rivals' moves, so it gets half the say.
            loss = loss.min((loss + analyser.static_loss(played)) / 2);
        }
        // In a long race neither line need be the shortest.
        let is_unsure = analyser.phase == Phase::Race && -better.value > HORIZON;
        if is_unsure && gain(analyser.position.turn(), played) > 0 {
            loss -= MOVE / 2;
        }
        Pair {
            best: better,
            played_finish: own.finish,
            loss,
        }
    }
}
