//! What both stores promise.

use futures_util::future::join_all;
use sternhalma_table::{ErrorCode, GameId};

use super::harness::*;
use crate::store::{Statement, sql};
use crate::throttle::Client;

fn note(game: &Player, n: u32) -> Statement {
    sql!("INSERT INTO comments VALUES ($1, $2, '[]')", game.id(), n)
}

async fn notes(site: &Site) -> Vec<u32> {
    let all = sql!("SELECT block FROM comments ORDER BY block");
    site.app.services.store.read(all).await.unwrap()
}

#[tokio::test]
async fn a_conflict_or_an_error_undoes_its_own_commit_and_no_other() {
    let site = Site::new().await;
    let [game, _] = site.people().await;
    let commit = |n| {
        let last = match n % 4 {
            1 => sql!("UPDATE games SET revision = 9 WHERE revision = $1", -1_i64).must_change(),
            2 => note(&game, n),
            _ => sql!("UPDATE games SET worker = 0 WHERE id = $1", game.id()).must_change(),
        };
        site.app
            .services
            .store
            .try_commit(vec![note(&game, n), last])
    };
    for (n, outcome) in join_all((0..40).map(commit)).await.into_iter().enumerate() {
        let expected = [Ok(true), Ok(false), Err(ErrorCode::StorageFailed), Ok(true)];
        assert_eq!(outcome.map_err(|refusal| refusal.code()), expected[n % 4]);
    }
    let kept = (0..40).filter(|n| matches!(n % 4, 0 | 3));
    assert_eq!(notes(&site).await, Vec::from_iter(kept));
}

#[tokio::test]
async fn of_those_who_change_one_revision_only_one_succeeds() {
    let site = Site::new().await;
    let game = site.create(json!({"seats": ["human"]})).await;
    let raise = sql!("UPDATE games SET revision = 2 WHERE revision = 1").must_change();
    let commit = |n| {
        site.app
            .services
            .store
            .try_commit(vec![raise.clone(), note(&game, n)])
    };
    let outcomes = join_all((0..20).map(commit)).await;
    let winners = (0..20)
        .zip(outcomes)
        .filter(|(_, won)| won.clone().unwrap());
    let winners = Vec::from_iter(winners.map(|(n, _)| n));
    assert_eq!((winners.len(), notes(&site).await), (1, winners));
}

#[tokio::test]
async fn values_come_back_as_they_went() {
    let site = Site::new().await;
    let ([first, _], [second, _]) = (site.people().await, site.people().await);
    let store = &site.app.services.store;
    let (text, bytes) = ("Åsa's 你好 $1 ?1", vec![0, 255]);
    let echo = sql!(
        "SELECT $3, $2, $1, CAST($4 AS BIGINT)",
        i64::MIN,
        text,
        bytes.clone(),
        None::<i64>
    );
    let row: Vec<(Vec<u8>, String, i64, Option<i64>)> = store.read(echo).await.unwrap();
    assert_eq!(row, [(bytes, text.to_owned(), i64::MIN, None)]);
    for listed in [&[][..], &[first.id()], &[second.id()]] {
        let among = sql!("SELECT id FROM games WHERE id = ANY($1)", listed);
        assert_eq!(store.read::<GameId>(among).await.unwrap(), listed);
    }
}

#[tokio::test]
async fn a_game_that_is_deleted_in_play_stays_deleted_and_its_sockets_close() {
    let site = Site::new().await;
    let ([played, _], [watched, _]) = (site.people().await, site.people().await);
    let mut socket = site.watch(&watched).await;
    site.tamper(sql!("DELETE FROM games")).await;
    let reply = site
        .act(&played, "moves", json!({"move": "d1-e5", "ply": 0}))
        .await;
    reply.refused(404, "no_such_game");
    assert_eq!(socket.farewell().await, 1001);
    site.read(&watched, "you")
        .await
        .refused(404, "no_such_game");
    let count = sql!("SELECT count(*) FROM games");
    assert_eq!(
        site.app.services.store.read::<i64>(count).await.unwrap(),
        [0]
    );
}

#[tokio::test]
async fn a_distant_deadline_keeps_no_game_in_memory_and_is_still_met() {
    let site =
        Site::with(|settings| settings.limits.idle = std::time::Duration::from_millis(40)).await;
    let new = json!({"seats": ["human", "human"], "move_seconds": 3600});
    let host = site.create(new).await;
    until(async || !site.is_open(&host)).await;
    // As if the hour had almost passed.
    let sooner =
        "UPDATE games SET wake_at = 0, setup = replace(setup, 'seconds\":3600', 'seconds\":1')";
    site.tamper(sql!(sooner)).await;
    let summaries = json!({"games": [{"id": host.game}]});
    let moves = async || {
        site.post("/api/summaries", "", summaries.clone())
            .await
            .ok()["games"][0]["moves"]
            .take()
    };
    until(async || moves().await != 0).await;
}

#[tokio::test]
async fn a_review_goes_on_after_a_restart() {
    let site = Site::new().await;
    let game = Player::from(site.send("POST /api/records", &[], "d1-e5 n1-m5").await);
    let held = site.occupy_threads(Client::Trusted).await;
    assert_eq!(
        site.act(&game, "review", json!({})).await.ok()["status"],
        "running"
    );
    let site = site.restart().await;
    drop(held);
    until(async || site.read(&game, "review").await.ok()["status"] == "complete").await;
}
