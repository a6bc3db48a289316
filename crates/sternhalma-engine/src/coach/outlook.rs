//! Whether a game will be settled by the race or by a stall, as far as the rules can tell.

use std::collections::HashSet;

use sternhalma::{Blocking, Corner, Game, Position, Team};

use super::{blockade::blockaded, race::Race};

/// A stall that is further off than this is not looked for.
const HORIZON_ROUNDS: u32 = 10;

/// The positions that are kept at each move of the search for progress.
const BEAM_WIDTH: usize = 8;

/// How the next place will be decided.
#[derive(Clone, Copy)]
pub(super) enum Outlook {
    /// Among those who can finish.
    Race(Race),
    /// For this side or as a draw, as when nobody who would gain by it can prevent a stall.
    Decided(Option<Team>),
}

impl Outlook {
    /// The game must not be over.
    pub fn of(game: &Game, race: Race) -> Outlook {
        let blockaded = blockaded(game);
        let position = game.position();
        let can_finish = |player| {
            !blockaded
                .iter()
                .any(|&it| position.are_partners(it, player))
        };
        if !position.corners().any(can_finish) {
            return Outlook::Decided(game.stall_ranking().first().map(|&it| position.team(it)));
        }
        let race = race.among(can_finish);
        coming_stall(game, &race).unwrap_or(Outlook::Race(race))
    }

    /// A player's chance of taking the next place.
    pub fn chance(&self, player: Corner) -> f32 {
        match self {
            Outlook::Race(race) => race.chance(player),
            Outlook::Decided(winner) => f32::from(winner.is_some_and(|side| side.contains(player))),
        }
    }

    pub fn delayed(self, player: Corner, delay: i32) -> Outlook {
        match self {
            Outlook::Race(race) => Outlook::Race(race.delayed(player, delay)),
            Outlook::Decided(_) => self,
        }
    }

    /// Like [`Outlook::chance`], but a draw is worth an even share.
    pub fn worth(&self, player: Corner, position: &Position) -> f32 {
        match self {
            Outlook::Decided(None) => even_share(position),
            _ => self.chance(player),
        }
    }
}

/// Whether the outlook depends on the moves so far, and not only on the position.
pub(super) fn needs_history(game: &Game) -> bool {
    is_stall_near(game) || game.rules().blocking() == Blocking::Allow
}

fn is_stall_near(game: &Game) -> bool {
    let players = game.position().corners().count() as u32;
    (game.moves_until_stall()).is_some_and(|moves| moves <= HORIZON_ROUNDS * players)
}

pub(super) fn even_share(position: &Position) -> f32 {
    1.0 / position.teams().count() as f32
}

fn coming_stall(game: &Game, race: &Race) -> Option<Outlook> {
    let moves = game.moves_until_stall().filter(|_| is_stall_near(game))?;
    let position = game.position();
    let in_turn = std::iter::successors(game.turn(), |&player| Some(position.next(player)));
    let movers: Vec<Corner> = in_turn.take(moves as usize).collect();
    let (mut distances, mut can_progress) = ([0; 6], [false; 6]);
    for player in position.corners() {
        let turns = movers.iter().filter(|&&mover| mover == player).count();
        let reach = Reach::of(game, player, turns);
        distances[player.index()] = reach.waiting?;
        can_progress[player.index()] = reach.can_progress;
    }
    let ranking = game.stall_ranking_at(|player| distances[player.index()]);
    let winner = ranking.first().map(|&first| position.team(first));
    let would_race = |player| match winner {
        Some(winner) => !winner.contains(player),
        None => race.chance(player) >= even_share(position),
    };
    let is_prevented =
        (position.corners()).any(|player| can_progress[player.index()] && would_race(player));
    (!is_prevented).then_some(Outlook::Decided(winner))
}

/// What a player can do with their turns before the stall, if the others keep still.
struct Reach {
    can_progress: bool,
    /// Their least distance without making progress, unless they have to make some.
    waiting: Option<u32>,
}

impl Reach {
    fn of(game: &Game, player: Corner, turns: usize) -> Reach {
        let lowest = game.lowest_distance(player);
        let is_progress = |next: &Position| next.distance(player) < lowest;
        let mut reach = Reach {
            can_progress: false,
            waiting: (turns == 0).then(|| game.position().distance(player)),
        };
        let (mut beam, mut seen) = (vec![*game.position()], HashSet::new());
        for _ in 0..turns {
            let mut layer = Vec::new();
            for position in beam.iter().filter_map(|each| each.with_turn(player)) {
                let moves = position.moves();
                for next in moves.iter().map(|chosen| position.after_unchecked(chosen)) {
                    let wins = (next.winner()).is_some_and(|it| next.are_partners(it, player));
                    if is_progress(&next) || wins {
                        reach.can_progress = true;
                    } else if seen.insert(next.pegs(player)) {
                        layer.push(next);
                    }
                }
            }
            layer.sort_by_cached_key(|next| next.distance(player));
            layer.truncate(BEAM_WIDTH);
            let nearest = layer.first().map(|next| next.distance(player));
            reach.waiting = reach.waiting.into_iter().chain(nearest).min();
            if reach.can_progress && reach.waiting == Some(lowest) {
                break;
            }
            beam = layer;
        }
        reach
    }
}
