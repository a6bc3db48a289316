use std::collections::HashSet;

use sternhalma::{Corner, Game, Move, Record, Termination};
use sternhalma_engine::Engine;

use crate::support::{best_move, game_at, play_out, quick};

const ONE_BLOCKER: &str = "./../.../..../4444........./444........./44........./........../........./........../.........../............/....1......../1111/111/11/4 1";

#[test]
fn a_swap_that_is_due_is_taken() {
    for level in 1..=8 {
        let chosen = best_move(
            &mut Engine::new(1),
            &game_at(ONE_BLOCKER, "blocking=swap"),
            &quick(level),
        );
        assert_eq!(chosen.to_string(), "m5=q1");
    }
}

#[test]
fn a_player_who_is_shut_in_passes() {
    let shut_in = "1/11/111/1111/333333333..../355555555.../55........./........../........./........../.........../............/............./..../.../../. 1";
    assert_eq!(
        best_move(&mut Engine::new(1), &game_at(shut_in, ""), &quick(8)),
        Move::Pass
    );
}

#[test]
fn a_lost_game_is_not_dragged_out_by_sitting_in_the_goal() {
    let sitting = "./../.../..../4444........./444........./44........./........../........./........../.........../............/....1......../1114/111/11/1 4";
    for level in 1..=8 {
        let mut game = game_at(sitting, "blocking=allow");
        let chosen = best_move(&mut Engine::new(1), &game, &quick(level));
        assert_eq!(chosen.ends().unwrap().0.to_string(), "n4");
        play_out(&mut game, &quick(level), 1);
        assert_eq!(game.outcome().unwrap().winner, Some(Corner::One));
    }
}

/// Corner 4 opens with `opening`, and then both shuffle until it is corner 4's move and the last.
fn one_move_from_a_stall(opening: [&str; 2]) -> Game {
    let mut game = Game::default();
    let back = opening.map(|text| text.split('-').rev().collect::<Vec<_>>().join("-"));
    let mut cycle = [opening[0], opening[1], &back[0], &back[1]]
        .into_iter()
        .cycle();
    while game.moves_until_stall() != Some(1) {
        game.play(cycle.next().unwrap().parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn a_stall_is_taken_when_it_wins_and_never_when_it_does_not() {
    let mut behind = one_move_from_a_stall(["c1-e5", "n1-m5"]);
    behind
        .play(best_move(&mut Engine::new(1), &behind, &quick(8)))
        .unwrap();
    assert_eq!(behind.outcome(), None);

    let mut ahead = one_move_from_a_stall(["d1-e5", "o1-m5"]);
    ahead
        .play(best_move(&mut Engine::new(1), &ahead, &quick(8)))
        .unwrap();
    let outcome = ahead.outcome().unwrap();
    assert_eq!(
        (outcome.winner, outcome.reason),
        (Some(Corner::Four), Termination::Stalled)
    );
}

#[test]
fn no_arrangement_of_a_players_pegs_comes_twice() {
    for level in 1..=8 {
        let mut game = Game::default();
        play_out(&mut game, &quick(level), 9);
        let mut seen = HashSet::new();
        let mut own_turns = game.positions().take(game.turns().len());
        assert!(
            own_turns.all(|before| seen.insert((before.turn(), before.pegs(before.turn())))),
            "level {level}"
        );
    }
}

#[test]
fn games_vary_with_the_seed() {
    for level in [1, 5, 8] {
        let games: HashSet<_> = (0..12)
            .map(|seed| {
                let mut game = Game::default();
                play_out(&mut game, &quick(level), seed);
                game.positions().collect::<Vec<_>>()
            })
            .collect();
        assert!(games.len() >= 10, "level {level}");
    }
}

#[test]
fn pegs_leave_home_before_they_are_walled_in() {
    let record = Record::from_bytes(include_bytes!("computers-draw.halma")).unwrap();
    for level in 1..=8 {
        let mut game = record.clone().into_game();
        game.truncate(34);
        play_out(&mut game, &quick(level), 10);
        assert_eq!(
            game.outcome().unwrap().reason,
            Termination::Filled,
            "level {level}"
        );
    }
}

#[test]
fn a_visitor_leaves_a_goal_that_is_filling_up() {
    // Corner 3 has a peg on o2, in corner 1's goal.
    let visiting = "./../.../..../............./............/...3.....55/....3...55/....3.555/.....3.555/.1.1..3..../.1.1.1..33../..1...1...33./1.../.3./1./1 3";
    for level in 1..=8 {
        let chosen = best_move(&mut Engine::new(1), &game_at(visiting, ""), &quick(level));
        assert_eq!(chosen.ends().unwrap().0.to_string(), "o2", "level {level}");
    }
}

#[test]
fn no_move_opens_a_way_for_a_rival_to_finish() {
    // After i9-g9, corner 5 would finish with h8-f10.
    let one_peg_short = "4/4./.44/44.4/3333..44.5555/33........55/33.......55/.......565/2.......4/.2...1...6/223...1..6./2223..1..666/22.2.....6666/1111/.1./11/. 4";
    for level in 1..=8 {
        let mut game = game_at(one_peg_short, "");
        game.play(best_move(&mut Engine::new(1), &game, &quick(level)))
            .unwrap();
        let moves = game.legal_moves();
        let finish = moves.iter().find(|&it| game.placed_by(it).is_some());
        assert_eq!(finish, None, "level {level}");
    }
}
