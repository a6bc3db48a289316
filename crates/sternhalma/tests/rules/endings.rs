//! Stalling, places, resigning and agreed draws.

use sternhalma::{Corner, EndError, Game, Players, Record, Rules, Termination};

use crate::support::{case_record, game_at, new_game, numbers, play_all, shuffle_to_the_end};

#[test]
fn thirty_rounds_without_progress_stall_and_a_tie_is_a_draw() {
    for players in [Players::Two, Players::Three] {
        let mut game = new_game(players, "finish=all");
        shuffle_to_the_end(&mut game);
        assert_eq!(game.turns().len(), 31 * players.count());
        let outcome = game.outcome().unwrap();
        assert_eq!(
            (outcome.winner, outcome.reason),
            (None, Termination::Stalled)
        );
        assert_eq!((game.legal_moves().count(), game.places().len()), (0, 0));
    }
}

#[test]
fn the_lowest_distance_wins_a_stall_unless_blocking_is_allowed() {
    for (rules, places) in [
        ("", vec![3]),
        ("finish=all", vec![3, 1, 5]),
        ("blocking=allow", vec![]),
    ] {
        let mut game = new_game(Players::Three, rules);
        play_all(&mut game, "d1-e5 m11-m9 j1-j2");
        shuffle_to_the_end(&mut game);
        assert_eq!(numbers(game.places()), places, "{rules}");
    }
}

#[test]
fn the_stall_is_counted_down_and_progress_resets_it() {
    let mut game = Game::default();
    play_all(&mut game, "d1-e5 n1-m5 e5-d1 m5-n1 d1-e5");
    assert_eq!(game.moves_until_stall(), Some(57));
    play_all(&mut game, "o1-m7");
    assert_eq!(game.moves_until_stall(), Some(60));
}

#[test]
fn solitaire_never_stalls() {
    let mut game = new_game(Players::One, "");
    play_all(&mut game, &"d1-e5 e5-d1 ".repeat(100));
    assert_eq!((game.outcome(), game.moves_until_stall()), (None, None));
}

#[test]
fn a_finisher_leaves_the_board_while_two_others_remain() {
    let whole = case_record("places.halma").into_game();
    let mut seated: Vec<usize> = whole.positions().map(|at| at.corners().count()).collect();
    seated.dedup();
    assert_eq!(seated, [6, 5, 4, 3, 2]);

    let mut game = whole.clone();
    game.truncate(whole.turns().len() - 1);
    assert_eq!(
        (numbers(game.places()), game.outcome()),
        (vec![2, 4, 3, 1], None)
    );
    assert_eq!(game.agree_draw(), Err(EndError::AlreadyPlaced));
}

#[test]
fn a_place_taken_in_the_first_position_survives_saving() {
    let position = "./../.../..../1333........./33........../.........../........../555555555/33335...../.........../............/............./3111/111/11/1 5";
    let game = game_at(position, "finish=all");
    assert_eq!(
        (numbers(game.places()), game.turn()),
        (vec![1], Some(Corner::Five))
    );
    let saved = Record::new(game.clone()).to_string();
    assert_eq!(saved.parse::<Record>().unwrap().game(), &game);
}

#[test]
fn only_two_player_games_are_resigned() {
    assert_eq!(
        new_game(Players::Three, "").resign(Corner::One),
        Err(EndError::NotTwoPlayers)
    );
    assert_eq!(
        new_game(Players::One, "").agree_draw(),
        Err(EndError::Solitaire)
    );
    let mut game = Game::default();
    assert_eq!(
        game.resign(Corner::Two),
        Err(EndError::NotSeated(Corner::Two))
    );
    game.resign(Corner::One).unwrap();
    assert_eq!(game.outcome().unwrap().winner, Some(Corner::Four));
    assert_eq!(game.agree_draw(), Err(EndError::GameOver));
    game.truncate(0);
    assert_eq!(
        game,
        Game::new(Players::Two, Rules::default(), Corner::One).unwrap()
    );
}

#[test]
fn each_seat_is_drawn_equally_often() {
    for players in Players::ALL {
        for &seat in players.corners() {
            let draws = (0..120)
                .filter(|&random| players.draw_first(random) == seat)
                .count();
            assert_eq!(draws, 120 / players.count());
        }
    }
}
