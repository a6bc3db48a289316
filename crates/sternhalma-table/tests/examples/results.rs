//! The standings of a finished game, and the score of its series.

use sternhalma::Corner::{Five, Four, One, Three, Two};
use sternhalma::{Corner, Hole, Players, Position, Rules};
use sternhalma_table::{Command, OfferKind, Options, Table};

use crate::common::near_end;
use crate::scene::{HOST, Scene, UNDO};

fn ending(players: Players, rules: &str) -> Scene {
    let start = near_end(players, rules.parse().unwrap(), 1);
    Scene::at(start, &vec![HOST; players.count()], Options::default())
}

/// Each side's first corner, place, steps left, and whether it resigned.
fn standings(scene: &Scene) -> Vec<(Corner, usize, u32, bool)> {
    let all = scene.state().standings.into_iter();
    all.map(|it| (it.corners[0], it.place, it.steps_left, it.resigned))
        .collect()
}

fn score(scene: &Scene) -> (u32, u32, Vec<u32>) {
    let score = scene.state().score;
    (score.games, score.draws, score.wins)
}

/// By way of the store.
fn rematch(scene: &mut Scene) {
    let next = scene.does(HOST, Command::offer(OfferKind::Rematch)).rematch;
    scene.table = Table::from_stored(&next.unwrap().to_stored(), Vec::new()).unwrap();
}

#[test]
fn rematches_keep_a_score_which_a_take_back_corrects() {
    let mut scene = ending(Players::Two, "");
    assert_eq!(score(&scene), (0, 0, vec![0, 0]));
    scene.moves(HOST);
    assert_eq!(score(&scene), (1, 0, vec![1, 0]));
    rematch(&mut scene);
    assert_eq!(score(&scene), (1, 0, vec![1, 0]));
    assert_eq!(standings(&scene), []);

    scene.does(HOST, Command::resign(Some(One)));
    assert_eq!(score(&scene), (2, 0, vec![1, 1]));
    assert_eq!(standings(&scene), [(One, 2, 1, true), (Four, 1, 1, false)]);
    scene.does(HOST, UNDO);
    scene.does(HOST, Command::offer(OfferKind::Draw));
    assert_eq!(standings(&scene), [(One, 1, 1, false), (Four, 1, 1, false)]);
    rematch(&mut scene);
    assert_eq!(score(&scene), (2, 1, vec![1, 0]));
}

#[test]
fn a_team_stands_and_scores_together() {
    let mut scene = ending(Players::Four, "teams=2");
    (0..3).for_each(|_| scene.moves(HOST));
    assert_eq!(standings(&scene), [(One, 1, 0, false), (Two, 2, 1, false)]);
    assert_eq!(score(&scene), (1, 0, vec![1, 0, 1, 0]));
}

#[test]
fn those_who_are_level_share_a_place_and_whoever_resigned_comes_last() {
    let mut scene = ending(Players::Three, "");
    scene.moves(HOST);
    let (won, level) = ((One, 1, 0, false), (Five, 2, 1, false));
    assert_eq!(standings(&scene), [won, (Three, 2, 1, false), level]);

    let mut scene = ending(Players::Three, "");
    scene.does(HOST, Command::resign(Some(Three)));
    scene.moves(HOST);
    assert_eq!(standings(&scene), [won, (Three, 3, 1, true), level]);
}

#[test]
fn playing_on_settles_the_places_and_counts_the_win_once() {
    let mut scene = ending(Players::Three, "");
    scene.moves(HOST);
    scene.does(HOST, Command::offer(OfferKind::PlayOn));
    scene.moves(HOST);
    let places = [
        (One, 1, 0, false),
        (Three, 2, 0, false),
        (Five, 3, 1, false),
    ];
    assert_eq!(standings(&scene), places);
    assert_eq!(score(&scene), (1, 0, vec![1, 0, 0]));
}

#[test]
fn a_stand_ins_win_is_nobodys() {
    let mut scene = ending(Players::Three, "");
    scene.does(HOST, Command::resign(Some(One)));
    assert!(scene.computer_moves());
    assert_eq!(score(&scene), (1, 0, vec![0, 0, 0]));
}

#[test]
fn the_state_says_who_has_too_few_pegs_in_a_goal_that_is_full() {
    let hole = |name: &str| name.parse::<Hole>().unwrap();
    for (rules, short) in [("", vec![One]), ("blocking=allow", vec![])] {
        let rules: Rules = rules.parse().unwrap();
        let start = Position::new(Players::Two, rules, One).unwrap();
        let owner = |it: Hole| match it {
            _ if it == hole("d1") => None,
            _ if it == hole("n1") => Some(One),
            _ if it == hole("i5") => Some(Four),
            _ => start.peg_at(it),
        };
        let crowded = Position::from_fn(owner, One, rules).unwrap();
        let state = |at| Scene::at(at, &[HOST, HOST], Options::default()).state();
        assert_eq!(state(crowded).short_of_pegs, short);
        assert_eq!(state(start).short_of_pegs, []);
    }
}
