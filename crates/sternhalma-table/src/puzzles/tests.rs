//! Verifies the shipped file again, without the generator's code.

use std::collections::HashSet;

use sternhalma::{Corner, Hole, Position, Route};
use sternhalma_engine::Solver;

use super::*;
use crate::protocol::PuzzleGrade;

fn of_kind(kind: PuzzleKind) -> impl Iterator<Item = &'static Puzzle> {
    PUZZLES
        .iter()
        .filter(move |puzzle| puzzle.entry.kind == kind)
}

fn attempt(puzzle: &Puzzle, moves: impl IntoIterator<Item = Move>) -> Game {
    let mut game = Game::from_position(puzzle.position);
    (moves.into_iter()).for_each(|chosen| game.play(chosen).unwrap());
    game
}

/// Whether the player, alone on the board, can finish in so many moves.
fn can_finish(position: &Position, player: Corner, moves: usize) -> bool {
    let is_own = |hole: Hole| position.pegs(player).contains(hole.rotated(player.index()));
    let peg_at = |hole| is_own(hole).then_some(Corner::One);
    let alone = Position::from_fn(peg_at, Corner::One, position.rules()).unwrap();
    Solver::new(&alone).unwrap().within(moves).is_some()
}

/// Whether corner 1 wins within so many moves by both players, whatever corner 4 does.
fn is_won(position: &Position, moves: usize) -> bool {
    if position.winner().is_some() || moves == 0 {
        return position.winner() == Some(Corner::One);
    }
    let (legal, wins) = (position.moves(), |chosen| {
        is_won(&position.after_unchecked(chosen), moves - 1)
    });
    match position.turn() {
        Corner::One => legal.iter().any(wins),
        _ => legal.iter().all(wins),
    }
}

#[test]
fn there_are_plenty_of_each_kind_and_grade_and_each_solution_solves() {
    let positions: HashSet<Position> = PUZZLES.iter().map(|puzzle| puzzle.position).collect();
    assert!(positions.len() == PUZZLES.len() && PUZZLES.len() >= 300);
    for kind in [PuzzleKind::Chain, PuzzleKind::Finish, PuzzleKind::Race] {
        assert!(of_kind(kind).is_sorted_by_key(|puzzle| (puzzle.entry.grade as u8, puzzle.target)));
        for grade in [PuzzleGrade::Easy, PuzzleGrade::Medium, PuzzleGrade::Hard] {
            assert!(
                of_kind(kind)
                    .filter(|puzzle| puzzle.entry.grade == grade)
                    .count()
                    >= 30
            );
        }
    }
    for puzzle in PUZZLES.iter() {
        let mut game = Game::from_position(puzzle.position);
        assert_eq!(puzzle.judge(&game), AttemptResult::Unfinished);
        (puzzle.solution.iter()).for_each(|route| game.play_route(route).unwrap());
        assert_eq!(
            puzzle.judge(&game),
            AttemptResult::Solved,
            "{}",
            puzzle.entry.number
        );
    }
}

#[test]
fn no_chain_is_longer_and_a_shorter_one_cannot_be_padded() {
    for puzzle in of_kind(PuzzleKind::Chain) {
        for chosen in puzzle.position.moves().iter() {
            let mut holes: Vec<String> = (puzzle.position.route(chosen).unwrap().holes())
                .map(|hole| hole.to_string())
                .collect();
            let legs = holes.len() - 1;
            assert!(legs <= puzzle.target, "{}", puzzle.entry.number);
            if legs > 1 {
                (0..puzzle.target).for_each(|_| holes.extend_from_within(legs - 1..=legs));
            }
            let mut game = Game::from_position(puzzle.position);
            // The goal lock forbids some ways back.
            let padded = game.play_route(&holes.join("-").parse().unwrap());
            padded.or_else(|_| game.play(chosen)).unwrap();
            assert_eq!(
                puzzle.judge(&game) == AttemptResult::Solved,
                legs == puzzle.target
            );
        }
    }
}

#[test]
fn no_finish_is_shorter_and_any_as_short_is_accepted() {
    let mut other_ways = 0;
    for puzzle in of_kind(PuzzleKind::Finish) {
        let number = puzzle.entry.number;
        assert!(
            !can_finish(&puzzle.position, Corner::One, puzzle.target - 1),
            "{number}"
        );
        let others = puzzle.position.moves();
        for first in (others.iter()).filter(|&first| first != puzzle.solution[0].to_move()) {
            let mut solver = Solver::new(&puzzle.position.after_unchecked(first)).unwrap();
            if let Some(rest) = solver.within(puzzle.target - 1) {
                let game = attempt(puzzle, [first].into_iter().chain(rest));
                assert_eq!(puzzle.judge(&game), AttemptResult::Solved, "{number}");
                other_ways += 1;
            }
        }
    }
    assert!(other_ways > 0);
}

#[test]
fn a_hint_takes_back_only_the_moves_that_cannot_succeed() {
    for puzzle in of_kind(PuzzleKind::Finish).step_by(5) {
        for first in puzzle.position.moves().iter() {
            let mut moves = vec![first.to_string()];
            let tried = |moves: &[String]| Attempt {
                moves: Some(moves.to_vec()),
            };
            let next = puzzle.position.after_unchecked(first);
            let is_right = can_finish(&next, Corner::One, puzzle.target - 1);
            let after = puzzle.hint(&tried(&moves)).unwrap().after;
            assert_eq!(after, usize::from(is_right));
            while is_right && moves.len() < puzzle.target {
                let hint = puzzle.hint(&tried(&moves)).unwrap();
                assert_eq!(hint.after, moves.len());
                moves.push(hint.route.to_string());
            }
            let result = puzzle.attempt(&tried(&moves)).unwrap().result;
            assert_eq!(result == AttemptResult::Solved, is_right);
        }
    }
}

#[test]
fn one_move_alone_wins_each_race() {
    for puzzle in of_kind(PuzzleKind::Race) {
        let (position, number, target) = (&puzzle.position, puzzle.entry.number, puzzle.target);
        assert!(!can_finish(position, Corner::One, target - 1), "{number}");
        assert!(!can_finish(position, Corner::Four, target - 1), "{number}");
        for first in position.moves().iter() {
            let next = position.after_unchecked(first);
            let wins = can_finish(&next, Corner::One, target - 1);
            let result = puzzle.judge(&attempt(puzzle, [first]));
            assert_eq!(result == AttemptResult::Solved, wins, "{number}: {first}");
            assert!(target > 2 || is_won(&next, 2) == wins, "{number}: {first}");
        }

        // The rival is one move short at the end, and was never within reach.
        let game = attempt(puzzle, puzzle.solution.iter().map(Route::to_move));
        assert!(can_finish(game.position(), Corner::Four, 1), "{number}");
        let rows = |player| {
            let turns = game
                .turns()
                .iter()
                .filter(move |turn| turn.corner == player);
            let holes = turns.flat_map(|turn| turn.route.holes());
            (holes.chain(position.pegs(player))).map(|hole| usize::from(hole.row()))
        };
        let (own, rival) = (rows(Corner::One).min(), rows(Corner::Four).max());
        assert!(own.unwrap() >= rival.unwrap() + target + 2, "{number}");
    }
}
