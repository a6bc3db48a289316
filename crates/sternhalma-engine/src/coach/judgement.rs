//! The verdict on one move.

use std::fmt;

use sternhalma::{Corner, Game, Move, Route, Turn};

use super::{
    Remark,
    appraiser::{Appraisal, Appraiser, Phase, sensible_moves},
    chances::Standings,
    reasons::{self, Decision},
};
use crate::{Host, geometry::gain, network::MOVE};

/// The nodes for finding the best move at a first look. Valuing it and the move played takes as
/// many again.
const FIRST_LOOK: u64 = 6_000;
/// A move that seems to lose this much gets a second look, which alone can call it a mistake.
const SUSPECT: i32 = 40;
const SECOND_LOOK_TIMES: u64 = 6;

/// A game longer than this many rounds shares out the same effort, down to a quarter for each move.
const FULL_EFFORT_ROUNDS: u64 = 40;

/// The least loss, in hundredths of a move, for each verdict.
const GOOD: i32 = 6;
const INACCURACY: i32 = 30;
const MISTAKE: i32 = 50;
const BLUNDER: i32 = 150;

/// With more of the race left than this, the engine may well be wrong about which move is better.
const HORIZON: i32 = 12 * MOVE;

/// A mistake that costs this much of a player's chance is a blunder.
const DECISIVE: f32 = 0.4;

/// How good a move was. The better verdicts are the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Verdict {
    /// The engine's move, or one as good.
    Best,
    /// It loses less than 0.3 of a move.
    Good,
    /// It loses less than half a move.
    Inaccuracy,
    /// It loses less than 1.5 moves.
    Mistake,
    /// It loses more, or is a mistake that turns the game.
    Blunder,
}

impl Verdict {
    /// Its name in lower case.
    pub const fn as_str(self) -> &'static str {
        ["best", "good", "inaccuracy", "mistake", "blunder"][self as usize]
    }

    fn of(loss: i32, chance_lost: f32) -> Verdict {
        match loss {
            BLUNDER.. => Verdict::Blunder,
            MISTAKE.. if chance_lost >= DECISIVE => Verdict::Blunder,
            MISTAKE.. => Verdict::Mistake,
            INACCURACY.. => Verdict::Inaccuracy,
            GOOD.. => Verdict::Good,
            _ => Verdict::Best,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// What the engine makes of one move of a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Judgement {
    /// Who moved.
    pub corner: Corner,
    /// Their move.
    pub played: Route,
    /// The engine's move, or theirs if that is as good.
    pub best: Route,
    /// How good their move was.
    pub verdict: Verdict,
    /// What it lost against the best, in hundredths of a move.
    pub loss: i32,
    /// How much that lowered their chance, from 0 to 1.
    pub(super) chance_lost: f32,
    /// What was wrong with an inaccuracy or worse, and otherwise what was right.
    pub remark: Remark,
}

impl Judgement {
    /// Judges the move that has `ply` others before it, just as a [`Review`](super::Review) of the
    /// game does. There is no answer past the last move, or if the host cancels.
    pub fn of(game: &Game, ply: usize, host: &impl Host) -> Option<Judgement> {
        let turns = game.turns().get(ply..).filter(|rest| !rest.is_empty())?;
        let mut before = game.clone();
        before.truncate(ply);
        let standings = Standings::of(before.position(), host);
        judge(&before, turns, standings, effort(game), host)
    }
}

pub(super) fn effort(game: &Game) -> u64 {
    let rounds = (game.turns().len() / game.start().corners().count()) as u64;
    FIRST_LOOK * FULL_EFFORT_ROUNDS / rounds.clamp(FULL_EFFORT_ROUNDS, 4 * FULL_EFFORT_ROUNDS)
}

/// Judges the first of `turns`, which are those that followed `before`.
pub(super) fn judge(
    before: &Game,
    turns: &[Turn],
    standings: Standings,
    nodes: u64,
    host: &dyn Host,
) -> Option<Judgement> {
    // Earlier moves matter only when this one can stall the game, and going through them for every
    // move would be slow in a long record.
    let recent = Game::from_position(*before.position());
    let game = match before.moves_until_stall() {
        Some(1) => before,
        _ => &recent,
    };
    let Turn { corner, route, .. } = turns.first()?;
    let played = route.to_move();
    let mut trial = Trial {
        game,
        turns,
        played,
        appraiser: Appraiser::new(game.position(), host),
        host,
    };
    let Finding { best, loss, finish } = trial.run(nodes);
    let fault = reasons::fault(game, played, best, finish);
    // What only the network sees counts half at the horizon, and less beyond it.
    let loss = match fault.is_opinion() {
        true => loss * HORIZON / (HORIZON + standings.time_left(*corner)),
        false => loss,
    };
    let chance = |standings: Standings| standings.chances().get(*corner).unwrap_or(0.0);
    let chance_lost = chance(standings) - chance(standings.delayed(*corner, loss));
    let verdict = Verdict::of(loss, chance_lost);
    let judgement = Judgement {
        corner: *corner,
        played: route.clone(),
        best: match verdict {
            Verdict::Best => route.clone(),
            _ => game.position().route(best).ok()?,
        },
        verdict,
        loss,
        chance_lost,
        remark: match verdict {
            Verdict::Best | Verdict::Good => {
                reasons::merit(game, played, finish.filter(|_| best == played))
            }
            _ => fault,
        },
    };
    (!host.is_cancelled()).then_some(judgement)
}

struct Finding {
    best: Move,
    loss: i32,
    /// The length of the shortest finish that was found.
    finish: Option<u32>,
}

struct Trial<'a> {
    game: &'a Game,
    turns: &'a [Turn],
    played: Move,
    appraiser: Appraiser<'a>,
    host: &'a dyn Host,
}

impl Trial<'_> {
    fn run(&mut self, nodes: u64) -> Finding {
        let decision = reasons::decides(self.game, self.played);
        if decision == Decision::Wins || self.game.legal_moves().count() == 1 {
            return self.flawless(None);
        }
        let moves = sensible_moves(self.game);
        let mut finding = self.look(&moves, nodes, false);
        // A first look is too shallow to tell a strong player's moves from the best, and a duel is
        // short enough to afford each move a second.
        if finding.loss >= SUSPECT || self.appraiser.phase == Phase::Duel {
            finding = self.look(&moves, nodes * SECOND_LOOK_TIMES, true);
        }
        // The searches count moves. Who wins when the game ends is for the rules to say.
        let least = match (reasons::decides(self.game, moves[0]), decision) {
            (Decision::Wins | Decision::Nothing, Decision::Loses(_)) => BLUNDER,
            (Decision::Wins, _) => MOVE,
            _ => 0,
        };
        if finding.loss < least {
            finding.best = self.appraiser.best_of(&moves, nodes).line[0];
            finding.loss = least;
        }
        finding
    }

    fn flawless(&self, finish: Option<u32>) -> Finding {
        Finding {
            best: self.played,
            loss: 0,
            finish,
        }
    }

    fn look(&mut self, moves: &[Move], nodes: u64, with_hindsight: bool) -> Finding {
        let found = self.appraiser.best_of(moves, nodes);
        let best = found.line[0];
        if best == self.played {
            return self.flawless(found.finish);
        }
        let pair = self.appraiser.compare(&[best, self.played], nodes / 2);
        let mut value = pair[1].value;
        value = value.max(self.finish_as_played(value).unwrap_or(value));
        let gift = self.appraiser.gift(self.played) - self.appraiser.gift(best);
        if with_hindsight && pair[0].value - value + gift >= MISTAKE {
            value = value.max(self.hindsight(&pair[1], nodes / 2).unwrap_or(value));
        }
        let mut loss = pair[0].value - value + gift;
        if self.appraiser.phase == Phase::Crowd {
            // A deep line in a crowd rests on guessing the rivals' moves, so it gets half the say.
            loss = loss.min((loss + gift + self.appraiser.loss_at_a_glance(self.played)) / 2);
        }
        // In a long race neither line need be the shortest.
        let is_unsure = self.appraiser.phase == Phase::Race && -pair[0].value > HORIZON;
        if is_unsure && gain(self.game.position().turn(), self.played) > 0 {
            loss -= MOVE / 2;
        }
        match loss {
            ..GOOD => self.flawless(pair[1].finish),
            loss => Finding {
                best,
                loss,
                finish: pair[0]
                    .finish
                    .filter(|_| !is_unsure && pair[1].finish > pair[0].finish),
            },
        }
    }

    /// In a race, the value of the move played if the game went on from it to a finish that is
    /// worth at least `floor`. A player may well have found a shorter way than the search.
    fn finish_as_played(&self, floor: i32) -> Option<i32> {
        let mut position = *self.game.position();
        let (mover, mut value) = (position.turn(), MOVE);
        for turn in self.turns {
            value -= if turn.corner == mover { MOVE } else { 0 };
            if self.appraiser.phase != Phase::Race || value < floor {
                break;
            }
            position.play_unchecked(turn.route.to_move());
            if let Some(winner) = position.winner() {
                return (winner == mover).then_some(value);
            }
        }
        None
    }

    /// The value of the move played, going by the position that it led to in the game.
    fn hindsight(&self, played: &Appraisal, nodes: u64) -> Option<i32> {
        let (phase, mover) = (self.appraiser.phase, self.game.position().turn());
        let mut later = Game::from_position(*self.game.position());
        let mut turns = self.turns.iter();
        loop {
            later.play_route(&turns.next()?.route).ok()?;
            if later.turn()? == mover || phase == Phase::Duel {
                break;
            }
        }
        let mut appraiser = Appraiser::new(later.position(), self.host);
        let value = appraiser.best_of(&sensible_moves(&later), nodes).value;
        match (phase, appraiser.phase) {
            (Phase::Duel, Phase::Duel) => Some(-value),
            (Phase::Race, Phase::Race) => Some(value - MOVE),
            // Part of what the rivals' moves brought about was luck.
            (Phase::Crowd, Phase::Crowd) => Some((played.value + value - MOVE) / 2),
            _ => None,
        }
    }
}
