use std::time::Duration;

use super::harness::*;
use crate::services::now;
use crate::store::sql;

#[tokio::test]
async fn computers_alone_play_to_the_end_at_every_table_size() {
    let site = Site::new().await;
    for players in [1, 2, 3, 4, 6] {
        let host = site
            .create(json!({"seats": vec!["computer:1"; players]}))
            .await;
        let state = site.state_when(&host, |state| state["over"] == true).await;
        assert_eq!(state["version"], ply(&state) + 1);
    }
    let awake = sql!("SELECT count(*) FROM games WHERE wake_at IS NOT NULL");
    assert_eq!(
        site.app.services.store.read::<i64>(awake).await.unwrap(),
        [0]
    );
}

#[tokio::test]
async fn nobody_can_move_for_a_computer_and_its_move_cannot_land_after_a_take_back() {
    let site = Site::with(|settings| settings.limits.idle = Duration::from_millis(40)).await;
    let host = site
        .create(json!({"seats": ["human", "computer:1"], "first": 1, "pace_ms": 300}))
        .await;
    site.play(&host, "d1-e5").await.ok();
    assert_ne!(
        site.act(&host, "moves", json!({"move": "n1-m5", "ply": 1}))
            .await
            .status,
        200
    );
    let undone = site
        .act(&host, "offers", json!({"kind": "takeback"}))
        .await
        .ok();
    // The game leaves memory only when no search or timer is left.
    until(async || !site.is_open(&host)).await;
    assert_eq!((ply(&undone), site.state(&host).await), (0, undone));
}

#[tokio::test]
async fn a_computer_takes_at_least_its_pace() {
    let site = Site::new().await;
    let started = std::time::Instant::now();
    let host = site
        .create(json!({"seats": ["human", "computer:1"], "first": 4, "pace_ms": 400}))
        .await;
    site.state_when(&host, |state| ply(state) == 1).await;
    assert!(started.elapsed() >= Duration::from_millis(400));
}

#[tokio::test]
async fn a_person_is_answered_amid_a_hundred_computer_games() {
    let site = Site::new().await;
    let mut crowd = Vec::new();
    for _ in 0..100 {
        crowd.push(site.create(json!({"seats": vec!["computer:8"; 6]})).await);
    }
    let host = site
        .create(json!({"seats": ["human", "computer:1"], "first": 1}))
        .await;
    site.play_any(&host).await;
    site.state_when(&host, |state| ply(state) == 2).await;
    assert_eq!(site.state(&crowd[99]).await["over"], false);
    site.stop().await;
}

#[tokio::test]
async fn when_time_runs_out_a_computer_makes_that_move_and_the_seat_stays() {
    let site = Site::new().await;
    let before = now().millis();
    let host = site
        .create(json!({"seats": ["human", "human"], "move_seconds": 1}))
        .await;
    let state = site.state_when(&host, |state| ply(state) > 0).await;
    assert!(now().millis() >= before + 1000);
    assert_eq!(column(&state["seats"], "kind"), json!(["human", "human"]));
    assert_eq!(site.chat_kinds(&host).await[0], "timed_out");
}

#[tokio::test]
async fn a_timed_game_on_one_screen_pauses_once_that_screen_has_gone() {
    let site = Site::new().await;
    let new = json!({"seats": ["human", "human"], "move_seconds": 1});
    let host = site.create(new).await;
    let pause = async |who, paused| site.act(who, "pause", json!({"paused": paused})).await;
    let stranger = host.with_token(&json!("a".repeat(32)));
    pause(&stranger, true).await.refused(403, "not_your_seat");
    assert_eq!(pause(&host, true).await.ok()["deadline"], Value::Null);

    drop(site.attend(&host).await);
    assert_eq!(pause(&host, false).await.ok()["paused"], false);
    let state = site.state_when(&host, |state| state["paused"] == true);
    assert_eq!(state.await["deadline"], Value::Null);
}

#[tokio::test]
async fn only_a_move_or_a_restart_resets_the_clock() {
    let site = Site::new().await;
    let host = site
        .create(json!({"seats": ["human", "open"], "first": 1, "move_seconds": 3600}))
        .await;
    site.join(&host).await;
    let deadline = site.state(&host).await["deadline"].take();
    let later = async || {
        tokio::time::sleep(Duration::from_millis(5)).await;
        now().millis() + 3_600_000
    };
    let whole_time = later().await;
    assert_eq!(
        site.act(&host, "offers", json!({"kind": "draw"}))
            .await
            .ok()["deadline"],
        deadline
    );
    assert!(site.play_any(&host).await["deadline"].as_i64().unwrap() >= whole_time);

    let data = site.stop().await;
    let whole_time = later().await;
    let site = Site::start(data, |_| {}).await;
    assert!(site.state(&host).await["deadline"].as_i64().unwrap() >= whole_time);
}
