//! Narrows the legal moves to the root moves, which the search chooses among.
//!
//! The networks only estimate. What the engine promises (to take a win, never to shuffle, to finish,
//! not to squat in a goal, not to shut a partner in) is made sure of here, by the rules themselves.

use rand::{Rng, RngExt};
use sternhalma::{Corner, Game, HoleSet, Level, Move, Position, Teams};

use crate::{
    geometry::{ahead_of, gain, is_clear, rows_gained},
    goals::{is_filling, others_filling_goals},
    network::{NetworkKind, Scored},
    pathfinding,
    shut_in::{obstacles_held_up, obstacles_shut_in, release},
    skill::Skill,
    teams::is_done,
};

/// After this many moves without progress, the next must make some or work toward it.
const PATIENCE: usize = 3;

/// A shortest finish may need several moves in a row that only rearrange the pegs.
const PATIENCE_IN_A_RACE: usize = 6;

/// So that games vary, each of a player's first moves has at least this much noise.
const OPENING_NOISE: [i32; 4] = [45, 35, 25, 15];

/// At least one move for a game that is not over, each with the level's error to add to its score.
pub(crate) fn root_moves(game: &Game, level: Level, random: &mut impl Rng) -> Vec<Scored> {
    let position = game.position();
    let skill = match NetworkKind::of(position).is_crowd_in(position) {
        true => Skill::in_a_crowd(level),
        false => Skill::of(level),
    };
    let mut filter = Filter::new(position);
    filter.apply(game, skill, random);
    let round = game.turns().len() / position.corners().count();
    let is_from_the_start = game.start().pegs(filter.player) == game.rules().start(filter.player);
    let variety = OPENING_NOISE.get(round).filter(|_| is_from_the_start);
    let noise = skill.noise.max(variety.copied().unwrap_or(0));
    let with_error = |chosen| Scored {
        chosen,
        score: random.random_range(0..=noise)
            + skill.row_bonus * rows_gained(filter.player, chosen),
    };
    filter.moves.into_iter().map(with_error).collect()
}

/// Keeps the moves that the engine would allow itself while a goal is filling up. A network that is
/// trained without these rules lingers at home, and is then made to leave in a hurry.
pub fn keep_goals_open(position: &Position, moves: &mut Vec<Scored>) {
    let mut filter = Filter {
        position,
        player: position.turn(),
        moves: moves.iter().map(|it| it.chosen).collect(),
    };
    filter.keep_goals_open();
    let mut kept = filter.moves.iter().peekable();
    moves.retain(|it| kept.next_if_eq(&&it.chosen).is_some());
}

struct Filter<'a> {
    position: &'a Position,
    player: Corner,
    moves: Vec<Move>,
}

impl<'a> Filter<'a> {
    fn new(position: &'a Position) -> Self {
        Filter {
            position,
            player: position.turn(),
            moves: position.moves().iter().collect(),
        }
    }

    fn apply(&mut self, game: &Game, skill: Skill, random: &mut impl Rng) {
        if self.take_win(game) {
            return;
        }
        self.keep_goals_open();
        if !is_done(self.position, self.player) {
            self.force_progress(game);
        }
        self.open_no_finish();
        self.prefer_forward(skill, random);
    }

    /// The rules that need no more than the position.
    fn keep_goals_open(&mut self) {
        let has_teams = self.position.rules().teams() != Teams::None;
        if has_teams {
            self.shut_nobody_in();
        }
        self.take_swap();
        if has_teams {
            self.clear_the_way();
        }
        self.keep_out_of_filling_goals();
        self.move_blockers_on();
    }

    /// Keeps only the moves that pass the test, unless none does. Says whether any did.
    fn prefer(&mut self, mut test: impl FnMut(Move) -> bool) -> bool {
        self.prefer_dyn(&mut test)
    }

    /// One copy of this serves every test, which keeps the site's download small.
    #[inline(never)]
    fn prefer_dyn(&mut self, test: &mut dyn FnMut(Move) -> bool) -> bool {
        let passed: Vec<Move> = self
            .moves
            .iter()
            .copied()
            .filter(|&chosen| test(chosen))
            .collect();
        let is_any = !passed.is_empty();
        if is_any {
            self.moves = passed;
        }
        is_any
    }

    /// Takes a move that wins, by filling the goal or by stalling. Otherwise avoids those that
    /// hand someone else the game.
    fn take_win(&mut self, game: &Game) -> bool {
        let team = self.position.team(self.player);
        let winner = |chosen| game.placed_by(chosen);
        self.prefer(|chosen| winner(chosen).is_none_or(|winner| team.contains(winner)));
        let can_win = self.prefer(|chosen| winner(chosen).is_some_and(|it| team.contains(it)));
        if can_win {
            self.moves.truncate(1);
        }
        can_win
    }

    /// Shuts no partner's peg into the goal, and frees one that is. Under `blocking=allow`, the same
    /// goes for a rival's.
    fn shut_nobody_in(&mut self) {
        let (position, player) = (self.position, self.player);
        let way = release(position);
        if self.prefer(|chosen| Some(chosen) == way) {
            return;
        }
        let already = obstacles_shut_in(position, player);
        self.prefer(|chosen| {
            (obstacles_shut_in(&position.after_unchecked(chosen), player) - already).is_empty()
        });
    }

    /// A team needs every peg, so a corner lets its partner's out of a goal that is filling up. A
    /// corner that has finished stays so.
    fn clear_the_way(&mut self) {
        let (position, player) = (self.position, self.player);
        if is_done(position, player) {
            self.prefer(|chosen| is_done(&position.after_unchecked(chosen), player));
        }
        if is_filling(position, player) {
            let held_up =
                |chosen| obstacles_held_up(&position.after_unchecked(chosen), player).len();
            let fewest = self.moves.iter().map(|&chosen| held_up(chosen)).min();
            self.prefer(|chosen| Some(held_up(chosen)) == fewest);
        }
    }

    /// A peg that is shut into a goal loses its own game, and may hand the goal's owner theirs. So it
    /// leaves a goal that is filling up by the shortest way, and does not stop in one.
    fn keep_out_of_filling_goals(&mut self) {
        let (position, player) = (self.position, self.player);
        let filling = others_filling_goals(position);
        if !(filling & position.pegs(player)).is_empty() {
            let ways_out = pathfinding::moves_out_of(position, filling);
            self.prefer(|chosen| ways_out.contains(&chosen));
        }
        let enters = |(from, to)| filling.contains(to) && !filling.contains(from);
        self.prefer(|chosen| !chosen.ends().is_some_and(enters));
    }

    /// A swap brings a peg home from anywhere, so the furthest peg takes it.
    fn take_swap(&mut self) {
        let swaps = self
            .moves
            .iter()
            .copied()
            .filter(|chosen| matches!(chosen, Move::Swap { .. }));
        let best = swaps.max_by_key(|&swap| gain(self.player, swap));
        self.prefer(|chosen| Some(chosen) == best);
    }

    /// Moves on a peg that is all that keeps a rival from finishing.
    fn move_blockers_on(&mut self) {
        let (position, player) = (self.position, self.player);
        let waiting = position
            .corners()
            .filter(|&rival| rival != player && position.has_filled_available(rival));
        let blockers = waiting.fold(HoleSet::EMPTY, |all, rival| all | position.blockers(rival));
        self.prefer(|chosen| {
            gain(player, chosen) > 0
                && chosen
                    .ends()
                    .is_some_and(|(from, _)| blockers.contains(from))
        });
    }

    /// Never goes long without progress, nor back to where it has been unless the way on lies there.
    fn force_progress(&mut self, game: &Game) {
        let (position, player) = (self.position, self.player);
        let (visited, since_progress) = history(game, player);
        let patience = if is_clear(position, player) {
            PATIENCE_IN_A_RACE
        } else {
            PATIENCE
        };
        if since_progress >= patience {
            let behind = (position.distance(player) - game.lowest_distance(player)) as i32;
            if self.prefer(|chosen| gain(player, chosen) > behind) {
                return;
            }
            let on_path = pathfinding::next_move(position);
            self.prefer(|chosen| Some(chosen) == on_path);
        }
        let own = position.pegs(player);
        let is_one_move_away = |earlier: &&HoleSet| (**earlier - own).len() == 1;
        let nearby: Vec<&HoleSet> = visited.iter().filter(is_one_move_away).collect();
        self.prefer(|chosen| !nearby.contains(&&position.after_unchecked(chosen).pegs(player)));
    }

    /// Gives no rival a finishing move that they lack. Blocking one that they have is up to the search.
    fn open_no_finish(&mut self) {
        let (position, player) = (self.position, self.player);
        for rival in (position.corners()).filter(|&it| !position.are_partners(player, it)) {
            if !can_finish(position, rival) {
                self.prefer(|chosen| !can_finish(&position.after_unchecked(chosen), rival));
            }
        }
    }

    /// Passes over moves that go backwards, and for a beginner the chains that they fail to see.
    fn prefer_forward(&mut self, skill: Skill, random: &mut impl Rng) {
        let (position, player) = (self.position, self.player);
        // A level that misjudges moves would go back by mistake more often than by design.
        let rows_back = i8::from(skill.noise == 0);
        self.prefer(|chosen| {
            chosen
                .ends()
                .is_some_and(|(from, to)| ahead_of(player, from, rows_back).contains(to))
        });
        if skill.is_beginner() {
            self.prefer(|chosen| gain(player, chosen) >= 0);
            self.prefer(|chosen| {
                let holes = position
                    .route(chosen)
                    .map_or(0, |route| route.holes().count());
                (2..holes).all(|_| random.random_ratio(skill.hop_percent, 100))
            });
        }
    }
}

/// Whether the player's side would win with one move, if it were their turn.
fn can_finish(position: &Position, player: Corner) -> bool {
    let wins = |turn: Position| {
        let winner = |chosen| turn.after_unchecked(chosen).winner();
        // `prefer` serves as `any` here, because a loop of its own would add to the site's download.
        Filter::new(&turn).prefer(|it| winner(it).is_some_and(|it| turn.are_partners(player, it)))
    };
    (position.available(player) - position.pegs(player)).len() <= 1
        && position.with_turn(player).is_some_and(wins)
}

/// Where the player's pegs were before each of their moves, and how many of those moves have come
/// since the last that made progress.
fn history(game: &Game, player: Corner) -> (Vec<HoleSet>, usize) {
    let (mut visited, mut since_progress) = (Vec::new(), 0);
    let earlier = game.positions().take(game.turns().len());
    for before in earlier.filter(|before| before.turn() == player) {
        visited.push(before.pegs(player));
        if since_progress > 0 || before.distance(player) == game.lowest_distance(player) {
            since_progress += 1;
        }
    }
    (visited, since_progress)
}
