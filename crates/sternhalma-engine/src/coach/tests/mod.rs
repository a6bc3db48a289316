mod blockades;
mod declines;
mod fit;
mod people;
mod remarks;
mod results;
mod retries;
mod reviews;
mod stalls;
mod teams;

use std::time::Instant;

use sternhalma::{Corner, Game, Hole, Players, Position, Rules, Teams};

use crate::{
    Engine, Level, Limits,
    coach::{Chances, Judgement, Review},
};

fn completed(mut review: Review) -> Review {
    while review.advance(&Instant::now()) {}
    assert!(review.is_complete());
    review
}

fn reviewed(game: &Game) -> Review {
    completed(Review::new(game))
}

fn last_judged(game: &Game) -> Judgement {
    Judgement::of(game, game.turns().len() - 1, &Instant::now()).unwrap()
}

/// In whole percentages, by corner.
fn percentages(chances: &Chances) -> Vec<u32> {
    let each = Corner::ALL
        .into_iter()
        .filter_map(|corner| chances.get(corner));
    each.map(|chance| (100.0 * chance).round() as u32).collect()
}

fn chances(game: &Game) -> Vec<u32> {
    percentages(&Chances::of(game, &Instant::now()))
}

fn after(mut game: Game, moves: &str) -> Game {
    for text in moves.split_whitespace() {
        game.play(text.parse().unwrap()).unwrap();
    }
    game
}

/// Corner 1 is to move. Each of its and corner 4's lists of holes is made up to ten pegs from the
/// back of that player's start, or of their goal if the list begins with `+`. In a team game, corners
/// 2 and 5 have not yet moved.
fn game_with(own: &str, rival: &str, rules: &str) -> Game {
    let rules: Rules = rules.parse().unwrap();
    let is_waiting = |it: &Corner| rules.teams() != Teams::None && it.index() % 3 == 1;
    let mut owners = Hole::ALL.map(|hole| hole.corner().filter(is_waiting));
    let lists = [(Corner::One, own), (Corner::Four, rival)];
    let named = |list: &str| -> Vec<Hole> {
        let names = list.trim_start_matches('+').split_whitespace();
        names.map(|name| name.parse().unwrap()).collect()
    };
    for (player, list) in lists {
        for hole in named(list) {
            owners[hole.index()] = Some(player);
        }
    }
    for (player, list) in lists {
        let is_home = list.starts_with('+');
        let tip = if is_home { player.opposite() } else { player }.tip();
        let mut empty = Hole::ALL.to_vec();
        empty.retain(|hole| owners[hole.index()].is_none());
        empty.sort_by_key(|hole| hole.distance(tip));
        for hole in &empty[..10 - named(list).len()] {
            owners[hole.index()] = Some(player);
        }
    }
    let peg_at = |hole: Hole| owners[hole.index()];
    Game::from_position(Position::from_fn(peg_at, Corner::One, rules).unwrap())
}

fn engine_game(players: Players, rules: &str, level: u8, seed: u64) -> Game {
    let mut game = Game::new(players, rules.parse().unwrap(), players.draw_first(seed)).unwrap();
    let (mut engine, limits) = (Engine::new(seed), Limits::new(Level::new(level).unwrap()));
    while let Some(report) = engine.search(&game, &limits, &Instant::now()) {
        game.play(report.best).unwrap();
    }
    game
}
