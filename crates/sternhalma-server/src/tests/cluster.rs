//! Several servers on one PostgreSQL. The program's fault test also kills and pauses them.

use std::time::Duration;

use futures_util::future::join_all;

use super::databases::{assign_database, database_of};
use super::harness::*;
use crate::clock::now;
use crate::store::sql;
use crate::throttle::Client;

async fn pair() -> (Site, Site) {
    let first = Site::new().await;
    let second = first.peer().await;
    (first, second)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn what_one_server_acknowledges_the_other_knows_at_once() {
    let (a, b) = pair().await;
    let players = a.people::<2>().await;
    let mut state = b.state(&players[0]).await;
    for (player, site) in players.iter().zip([&a, &b]).cycle().take(6) {
        let new =
            json!({"move": state["legal"][0], "ply": ply(&state), "version": state["version"]});
        state = site.act(player, "moves", new).await.ok();
    }
    assert_eq!(a.state(&players[0]).await, state);

    // The other server misses a take-back, and a different move in its place.
    for player in &players {
        a.act(player, "offers", json!({"kind": "draw"})).await.ok();
    }
    assert_eq!(b.state(&players[0]).await["over"], true);
    for _ in ["the draw", "a move"] {
        let offered = a
            .act(&players[1], "offers", json!({"kind": "takeback"}))
            .await
            .ok();
        let answer = json!({"offer": offered["offer"]["id"], "accept": true});
        state = a.act(&players[0], "offers/answer", answer).await.ok();
    }
    state = a
        .play(&players[1], state["legal"][1].as_str().unwrap())
        .await
        .ok();
    assert_eq!(b.state(&players[0]).await, state);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_move_sent_to_both_servers_is_made_once_and_all_chat_is_kept() {
    let (a, b) = pair().await;
    let [host, guest] = a.people().await;
    let mut socket = b.attend(&guest).await;
    let sites = [&a, &b, &a, &b, &a, &b];
    let new = json!({"move": "d1-e5", "ply": 0});
    let moves = join_all(sites.map(|site| site.act(&host, "moves", new.clone())));
    let chat = join_all(sites.map(|site| site.act(&host, "chat", json!({"text": "hi"}))));
    let (moves, chat) = tokio::join!(moves, chat);
    let mut statuses = Vec::from_iter(moves.iter().map(|reply| reply.status));
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409, 409, 409, 409]);
    assert!(chat.iter().all(|reply| reply.status == 200));

    let mut heard = Vec::new();
    while heard.len() < sites.len() {
        let entries = socket.next_of("chat").await["entries"].take();
        let said = entries
            .as_array()
            .unwrap()
            .iter()
            .filter(|it| it["kind"] == "said");
        heard.extend(said.map(|entry| entry["n"].clone()));
        heard.dedup();
    }
    assert_eq!(heard, [2, 3, 4, 5, 6, 7]);
    assert_eq!(b.state(&host).await["played"], json!(["d1-e5"]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_socket_hears_of_a_change_that_was_never_announced() {
    let (a, b) = pair().await;
    let [host, _] = a.people().await;
    let mut socket = b.watch(&host).await;
    a.tamper(sql!(
        "UPDATE games SET revision = revision + 1, version = 99"
    ))
    .await;
    socket
        .next_where(|message| message["state"]["version"] == 99)
        .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn someone_connected_through_another_server_keeps_their_seat() {
    let (a, b) = pair().await;
    let [host, guest] = a.people().await;
    let mut watcher = a.watch(&host).await;
    let (socket, _onlooker) = (b.attend(&guest).await, b.watch(&guest).await);
    for route in ["seats/4/link", "seats/4/computer"] {
        a.act(&host, route, json!({}))
            .await
            .refused(409, "seat_in_use");
    }
    watcher
        .next_where(|it| it["corners"] == json!([4]) && it["watchers"] == 2)
        .await;
    drop(socket);
    watcher.next_where(|it| it["corners"] == json!([])).await;
    a.act(&host, "seats/4/link", json!({})).await.ok();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_seat_moves_in_the_whole_series_on_every_server() {
    let (a, b) = pair().await;
    let [host, guest] = a.people().await;
    a.act(&guest, "resign", json!({})).await.ok();
    a.act(&host, "offers", json!({"kind": "rematch"}))
        .await
        .ok();
    let rematch = b
        .act(&guest, "offers", json!({"kind": "rematch"}))
        .await
        .ok()["rematch"]
        .take();
    let mut socket = b.attend(&guest.in_game(&rematch)).await;
    let link = guest.with_token(&a.act(&guest, "seats/4/link", json!({})).await.ok()["token"]);
    let phone = link.with_token(&a.act(&link, "claim", json!({})).await.ok()["token"]);
    assert_eq!(
        b.holdings(&phone.in_game(&rematch)).await,
        json!([[4], false])
    );
    assert_eq!(socket.next_of("you").await["corners"], json!([]));
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_work_of_a_server_that_is_gone_is_carried_on_and_its_host_has_just_left() {
    let (a, b) = pair().await;
    let held = a.occupy_threads(Client::Trusted).await;
    let reviewed = Player::from(a.send("POST /api/records", &[], "d1-e5 n1-m5").await);
    a.act(&reviewed, "review", json!({})).await.ok();
    assert_eq!(b.read(&reviewed, "review").await.ok()["status"], "running");
    let [host, guest] = a.people().await;
    let (_host, mut guest) = (a.attend(&host).await, b.attend(&guest).await);
    guest.next_where(|it| it["corners"] == json!([1, 4])).await;
    tokio::time::sleep(Duration::from_millis(5)).await;

    let computers = a
        .create(json!({"seats": ["computer:1", "computer:1"], "pace_ms": 5}))
        .await;
    let left = now().millis();
    a.crash();
    drop(held);
    let presence = guest.next_where(|it| it["corners"] == json!([4])).await;
    assert!(presence["host_away_from"].as_i64().unwrap() >= left + 600_000);
    b.state_when(&computers, |state| state["over"] == true)
        .await;
    until(async || b.read(&reviewed, "review").await.ok()["status"] == "complete").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_review_can_be_stopped_and_restarted_through_another_server() {
    let (a, b) = pair().await;
    let _held = a.occupy_threads(Client::Trusted).await;
    let game = Player::from(a.send("POST /api/records", &[], "d1-e5 n1-m5").await);
    a.act(&game, "review", json!({})).await.ok();
    assert_eq!(
        b.act(&game, "review/stop", json!({})).await.ok()["status"],
        "stopped"
    );
    assert_eq!(a.read(&game, "review").await.ok()["status"], "stopped");
    b.act(&game, "review", json!({})).await.ok();
    until(async || a.read(&game, "review").await.ok()["status"] == "complete").await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_clock_starts_again_after_an_outage_and_not_when_a_server_joins() {
    let a = Site::new().await;
    // Keeps the site up, however slowly this test runs.
    let up_since = a.app.services.member.uptime().since;
    a.tamper(sql!(
        "INSERT INTO servers VALUES (1, $1, $2)",
        i64::MAX,
        up_since
    ))
    .await;
    let host = a
        .create(json!({"seats": ["human", "human"], "move_seconds": 3600}))
        .await;
    let deadline = a.state(&host).await["deadline"].take();
    let b = a.peer().await;
    assert_eq!(b.state(&host).await["deadline"], deadline);

    let mut socket = b.watch(&host).await;
    drop(a.stop().await);
    b.tamper(sql!("UPDATE servers SET expires = 0")).await;
    socket
        .next_where(|it| it["state"]["deadline"].as_i64() > deadline.as_i64())
        .await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_folder_moves_only_while_no_server_has_either_side_and_only_into_an_empty_database() {
    let (folder, target) = (Site::on_sqlite().await, Site::new().await);
    let url = database_of(target.data.path()).unwrap();
    let [host, guest] = folder.people().await;
    let state = folder.play_any(&host).await;
    let refusal = async |data: &std::path::Path| {
        crate::move_to_postgres(data, &url)
            .await
            .unwrap_err()
            .to_string()
    };
    assert!(
        refusal(folder.data.path())
            .await
            .contains("already running")
    );
    assert!(refusal(target.data.path()).await.contains("no database"));
    let data = folder.stop().await;
    assert!(refusal(data.path()).await.contains("stop its servers"));
    let target = target.stop().await;
    assert_eq!(crate::move_to_postgres(&data, &url).await.unwrap(), 1);
    assert!(refusal(data.path()).await.contains("already has games"));
    let target = Site::start(target, |_| {}).await;
    assert_eq!(target.state(&host).await, state);
    target.play_any(&guest).await;

    let served = crate::serve(crate::Settings::new(data.path()), drop, async {}).await;
    let copied = crate::backup(&data, data.path().join("stale.db"));
    for error in [served.err(), copied.err(), crate::Admin::open(&data).err()] {
        assert!(matches!(error, Some(crate::Error::Moved(..))), "{error:?}");
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn the_operators_tool_makes_nothing_in_a_database_that_no_server_has_used() {
    let folder = tempfile::tempdir().unwrap();
    let url = assign_database(folder.path()).await.unwrap();
    for _ in 0..2 {
        let error = crate::Admin::connect(&url).await.err().unwrap();
        assert!(
            error.to_string().contains("no Sternhalma server"),
            "{error}"
        );
    }
}
