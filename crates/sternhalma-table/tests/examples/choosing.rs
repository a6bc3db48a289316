//! What the state tells someone who is choosing a move, and how long computers take over theirs.

use std::time::Duration;

use serde_json::json;
use sternhalma::Corner::Four;
use sternhalma_table::{Command, ErrorCode};

use crate::scene::{HOST, Scene};

/// Corner 4 has nine pegs in its goal, and corner 1 can step into the last hole.
const BESIDE_THE_LAST_HOLE: &str = "4/44/444/.444/....1......../............/.........../........../111111111/\
    ........../.........../............/4............/..../.../../. 1";

fn losing(rules: &str) -> Vec<(String, sternhalma::Corner)> {
    let game =
        json!({"seats": ["human", "human"], "position": BESIDE_THE_LAST_HOLE, "rules": rules});
    let moves = Scene::asked(game).unwrap().state().losing;
    Vec::from_iter(moves.into_iter().map(|it| (it.r#move, it.winner)))
}

#[test]
fn a_move_that_completes_a_rivals_goal_is_listed_as_losing() {
    assert_eq!(losing(""), [("e5-d1".into(), Four)]);
    assert_eq!(losing("blocking=allow"), []);
}

#[test]
fn so_are_those_that_lose_by_a_stall_while_another_would_not() {
    let mut scene = Scene::new(&[HOST, HOST]);
    let sideways = ["e5-e4", "m5-m4", "e4-e5", "m4-m5"].into_iter().cycle();
    let mut moves = ["d1-e5", "n1-m5", "d2-e6", "n2-m6"]
        .into_iter()
        .chain(sideways);
    while scene.table.game().moves_until_stall() != Some(1) {
        assert!(scene.state().losing.is_empty());
        let route = moves.next().unwrap().parse().unwrap();
        let (ply, version) = (scene.table.ply() as u64, None);
        scene.does(
            HOST,
            Command::Move {
                route,
                ply,
                version,
            },
        );
    }
    let game = scene.table.game().clone();
    let legal = game.legal_moves();
    let expected = legal.iter().filter(|&chosen| {
        let mut after = game.clone();
        after.play(chosen).unwrap();
        after.places().first().is_some_and(|&winner| winner != Four)
    });
    let expected = Vec::from_iter(expected.map(|chosen| chosen.to_string()));
    let listed = Vec::from_iter(scene.state().losing.into_iter().map(|it| it.r#move));
    assert!(!listed.is_empty());
    assert_eq!(listed, expected);
}

#[test]
fn a_player_can_change_the_pace_and_a_watcher_cannot() {
    let mut scene = Scene::new(&["computer:1", "Ana"]);
    let pace = |milliseconds| Command::Pace { milliseconds };
    scene.does("Ana", pace(1500));
    assert_eq!(scene.state().pace_ms, 1500);
    let task = scene.table.next_task(scene.context.uptime).unwrap();
    assert_eq!(task.finish, task.start + Duration::from_millis(1500));

    assert_eq!(scene.refusal("Eve", pace(0)), ErrorCode::NotYourSeat);
    assert_eq!(scene.refusal(HOST, pace(5001)), ErrorCode::BadSetting);
}
