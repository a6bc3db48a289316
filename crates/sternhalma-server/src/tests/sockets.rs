use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::io::AsyncWriteExt;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;

use super::harness::*;
use crate::limits;
use crate::rooms::Watcher;

#[tokio::test]
async fn a_socket_gets_the_state_first_and_after_every_change() {
    let site = Site::new().await;
    let host = site.create(json!({"seats": ["human", "human"]})).await;
    let mut socket = site.watch(&host).await;
    assert_eq!(
        socket.next_where(|_| true).await,
        json!({"type": "state", "state": site.state(&host).await})
    );
    let mut states = vec![site.play_any(&host).await, site.play_any(&host).await];
    states.push(
        site.act(&host, "offers", json!({"kind": "takeback"}))
            .await
            .ok(),
    );
    for state in states {
        assert_eq!(socket.next_of("state").await["state"], state);
    }
}

#[tokio::test]
async fn a_socket_only_watches() {
    let site = Site::new().await;
    let [host, _] = site.people().await;
    let mut socket = site.attend(&host).await;
    socket
        .send(json!({"type": "move", "move": "d1-e5", "ply": 0}))
        .await;
    socket.0.send(Message::binary(vec![0xff])).await.unwrap();
    socket.send(json!({"type": "ping"})).await;
    socket.next_of("pong").await;
    assert_eq!(ply(&site.state(&host).await), 0);
    site.read(&host, "live").await.refused(400, "malformed");
    assert_eq!(
        site.try_watch(&host.in_game(&json!("abcdefghjkmn")), &[])
            .await
            .unwrap_err(),
        404
    );
}

#[tokio::test]
async fn presence_follows_hello_and_leaves_the_version_alone() {
    let site = Site::new().await;
    let [host, guest] = site.people().await;
    let before = site.state(&host).await;
    let mut watcher = site.attend(&host.with_token(&json!("guess"))).await;
    let mut await_presence = async |corners: Value| {
        watcher
            .next_where(|message| message["corners"] == corners && message["watchers"] == 1)
            .await;
    };
    let (first_tab, _second_tab) = (site.attend(&guest).await, site.attend(&guest).await);
    let host_tab = site.attend(&host).await;
    await_presence(json!([1, 4])).await;
    drop((first_tab, host_tab));
    await_presence(json!([4])).await;
    assert_eq!(site.state(&host).await, before);
}

#[tokio::test]
async fn a_reader_that_falls_behind_skips_to_the_newest_state() {
    let site = Site::new().await;
    let host = site.create(json!({"seats": ["human", "human"]})).await;
    let (mut watcher, _) = Watcher::enter(site.app.rooms.get(host.id()).await.unwrap(), false);
    for n in 0..30 {
        site.act(&host, "seats/1/name", json!({"name": format!("Mei {n}")}))
            .await
            .ok();
    }
    let next: Value = serde_json::from_str(&watcher.next().await.unwrap()[0]).unwrap();
    assert_eq!(next["state"], site.state(&host).await);
}

#[tokio::test]
async fn a_socket_that_stops_reading_delays_nobody_and_is_dropped() {
    let site = Site::with(|settings| {
        settings.limits.patience = Duration::from_secs(3);
        settings.limits.heartbeat = Duration::from_secs(3600);
    })
    .await;
    // Each state of this game is 80 KB, which soon fills the system's buffers.
    let record = format!("[Players \"1\"]\n{}", "d1-e5 e5-d1 ".repeat(4999));
    let host = Player::from(site.send("POST /api/records", &[], record).await);
    let _stuck = site.attend(&host).await;
    until(async || {
        for n in 0..10 {
            assert_eq!(
                site.act(&host, "seats/1/name", json!({"name": format!("Mei {n}")}))
                    .await
                    .status,
                200
            );
        }
        site.watch(&host).await.next_of("presence").await["corners"] == json!([])
    })
    .await;
}

#[tokio::test]
async fn a_silent_socket_is_dropped_and_one_that_answers_is_kept() {
    let site = Site::with(|settings| settings.limits.heartbeat = Duration::from_secs(1)).await;
    let [host, guest] = site.people().await;
    let _locked_phone = site.attend(&guest).await;
    let mut awake = site.attend(&host).await;
    awake
        .next_where(|message| message["type"] == "presence" && message["corners"] == json!([1]))
        .await;
    while !soon(awake.0.next()).await.unwrap().unwrap().is_ping() {}
}

#[tokio::test]
async fn too_large_a_frame_closes_its_socket() {
    let site = Site::new().await;
    let [host, _] = site.people().await;
    let mut socket = site.watch(&host).await;
    socket.send(json!("x".repeat(limits::FRAME_BYTES))).await;
    assert_eq!(socket.farewell().await, 1009);
}

#[tokio::test]
async fn a_malformed_frame_closes_its_socket_with_the_code_for_its_fault() {
    let site = Site::new().await;
    let [host, _] = site.people().await;
    let (not_utf8, unmasked) = (&[0x81, 0x81, 0, 0, 0, 0, 0xff][..], &[0x81, 0x01, b'x'][..]);
    for (frame, code) in [(not_utf8, 1007), (unmasked, 1002)] {
        let mut socket = site.watch(&host).await;
        socket.0.get_mut().write_all(frame).await.unwrap();
        assert_eq!(socket.farewell().await, code);
    }
}

#[tokio::test]
async fn a_clients_goodbye_is_returned() {
    let site = Site::new().await;
    let [host, _] = site.people().await;
    let mut socket = site.watch(&host).await;
    let goodbye = CloseFrame {
        code: 1000.into(),
        reason: "".into(),
    };
    socket.0.close(Some(goodbye)).await.unwrap();
    assert_eq!(socket.farewell().await, 1000);
}

#[tokio::test]
async fn shutting_down_says_goodbye() {
    let site = Site::new().await;
    let [host, _] = site.people().await;
    let mut socket = site.attend(&host).await;
    let (farewell, _) = tokio::join!(socket.farewell(), site.stop());
    assert_eq!(farewell, 1001);
}
