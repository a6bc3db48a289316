use std::time::Duration;

use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::harness::*;
use crate::limits::{self, Rate};

const TWO_AN_HOUR: Rate = Rate {
    burst: 2,
    interval: Duration::from_secs(1800),
};
const FORWARDED: &str = "x-forwarded-for";

#[tokio::test]
async fn too_large_a_body_is_refused_however_it_is_sent() {
    let site = Site::new().await;
    let padded = |length| format!("{:length$}", r#"{"seats": ["human"]}"#);
    assert_eq!(
        site.send("POST /api/games", &[], padded(limits::BODY_BYTES - 1) + " ")
            .await
            .status,
        201
    );
    site.send("POST /api/games", &[], vec![b' '; 2 << 20])
        .await
        .refused(413, "too_large");
    let head = "POST /api/games HTTP/1.1\r\nhost: localhost\r\nconnection: close\r\n";
    site.raw(format!("{head}content-length: 99999999999\r\n\r\n").as_bytes())
        .await
        .refused(413, "too_large");
    let chunks = format!("1000\r\n{}\r\n", padded(4096)).repeat(17);
    site.raw(format!("{head}transfer-encoding: chunked\r\n\r\n{chunks}").as_bytes())
        .await
        .refused(413, "too_large");
}

#[tokio::test]
async fn a_head_is_refused_just_past_its_limit() {
    let site = Site::new().await;
    let limit = limits::HEADER_BYTES;
    for (length, status) in [
        (limit - 100, 200),
        (limit, 431),
        (40_000, 431),
        (2 * limit, 431),
    ] {
        let reply = site
            .send("GET /", &[("cookie", &"x".repeat(length))], "")
            .await;
        assert_eq!(reply.status, status, "{length}");
    }
}

#[tokio::test]
async fn a_refusal_quotes_little_of_a_long_request() {
    let site = Site::new().await;
    let long = "é".repeat(30_000);
    for (body, ending) in [
        (json!({&long: 1}), "expected one of `seats`"),
        (json!({"seats": [&long]}), ""),
        (json!({"seats": ["human"], "rules": &long}), ""),
        (json!({"seats": ["human"], "position": &long}), ""),
        (json!({"seats": ["human"], "first": &long}), "expected"),
    ] {
        let reply = site.post("/api/games", "", body).await;
        assert!(
            reply.status >= 400 && reply.body.len() < 2500,
            "{}",
            reply.body.len()
        );
        assert!(reply.text().contains(ending), "{}", reply.text());
    }
}

#[tokio::test]
async fn rates_spare_loopback_unless_a_proxy_stands_in_front() {
    for (behind_proxy, third) in [(false, 200), (true, 429)] {
        let site = Site::with(|settings| {
            settings.behind_proxy = behind_proxy;
            settings.limits.requests = TWO_AN_HOUR;
        })
        .await;
        for status in [200, 200, third] {
            assert_eq!(site.get("/healthz").await.status, status);
        }
    }
}

#[tokio::test]
async fn games_are_counted_against_the_address_that_the_proxy_saw() {
    let site = Site::with(|settings| {
        settings.behind_proxy = true;
        settings.limits.new_games = TWO_AN_HOUR;
    })
    .await;
    let create = async |from| {
        site.send(
            "POST /api/games",
            &[(FORWARDED, from)],
            r#"{"seats": ["human"]}"#,
        )
        .await
    };
    assert_eq!(create("192.0.2.1").await.status, 201);
    assert_eq!(create("192.0.2.1:5000").await.status, 201);
    let forged = create("192.0.2.99, 192.0.2.1").await;
    let seconds = forged.refused(429, "too_many_games")["args"]["seconds"].to_string();
    assert_eq!(forged.header("retry-after"), Some(&*seconds));
    site.send("POST /api/records", &[(FORWARDED, "192.0.2.1")], "d1-e5")
        .await
        .refused(429, "too_many_games");
    assert_eq!(create("192.0.2.2").await.status, 201);
}

#[tokio::test]
async fn a_request_about_a_very_long_game_counts_as_several() {
    let site = Site::with(|settings| {
        settings.behind_proxy = true;
        settings.limits.requests = Rate {
            burst: 10,
            ..TWO_AN_HOUR
        };
    })
    .await;
    let record = format!("[Players \"1\"]\n{}", "d1-e5 e5-d1 ".repeat(500));
    let host = Player::from(site.send("POST /api/records", &[], record).await);
    site.read(&host, "you").await.ok();
    site.read(&host, "you")
        .await
        .refused(429, "too_many_requests");
}

#[tokio::test]
async fn chat_and_socket_messages_have_rates() {
    let site = Site::with(|settings| {
        settings.behind_proxy = true;
        settings.limits.chat = TWO_AN_HOUR;
        settings.limits.requests = Rate {
            burst: 10,
            ..TWO_AN_HOUR
        };
    })
    .await;
    let host = site.create(json!({"seats": ["human"]})).await;
    for status in [200, 200, 429] {
        assert_eq!(
            site.act(&host, "chat", json!({"text": "hi"})).await.status,
            status
        );
    }
    let mut socket = site.watch(&host).await;
    for _ in 0..6 {
        socket.send(json!({"type": "ping"})).await;
    }
    assert_eq!(socket.farewell().await, 1008);
}

#[tokio::test]
async fn a_client_has_only_so_many_sockets() {
    let site = Site::with(|settings| {
        settings.behind_proxy = true;
        settings.limits.connections_per_client = 2;
    })
    .await;
    let host = site.create(json!({"seats": ["human"]})).await;
    let watch = async |from| site.try_watch(&host, &[(FORWARDED, from)]).await;
    let (first, _second) = (
        watch("192.0.2.1").await.unwrap(),
        watch("192.0.2.1").await.unwrap(),
    );
    assert_eq!(watch("192.0.2.1").await.unwrap_err(), 429);
    watch("192.0.2.2").await.unwrap();
    drop(first);
    until(async || watch("192.0.2.1").await.is_ok()).await;
}

#[tokio::test]
async fn a_full_server_says_so_until_there_is_room() {
    let site = Site::with(|settings| settings.limits.connections = 2).await;
    let (first, _second) = (site.connect().await, site.connect().await);
    site.get("/healthz").await.refused(503, "server_full");
    drop(first);
    until(async || site.get("/healthz").await.status == 200).await;
}

#[tokio::test]
async fn a_client_that_never_finishes_its_request_is_dropped() {
    let site = Site::with(|settings| settings.limits.patience = Duration::from_secs(1)).await;
    let (mut silent, mut no_head, mut no_body) = (
        site.connect().await,
        site.connect().await,
        site.connect().await,
    );
    no_head.write_all(b"GET / HTTP/1.1\r\nhost").await.unwrap();
    no_body
        .write_all(b"POST /api/games HTTP/1.1\r\nhost: localhost\r\ncontent-length: 50\r\n\r\n{")
        .await
        .unwrap();
    assert_eq!(site.get("/healthz").await.status, 200);
    Reply::read(&mut no_body).await.refused(408, "too_slow");
    for stream in [&mut silent, &mut no_head] {
        assert_eq!(soon(stream.read(&mut [0])).await.unwrap(), 0);
    }
}

#[tokio::test]
async fn a_game_leaves_memory_when_idle_but_not_while_watched() {
    let site = Site::with(|settings| settings.limits.idle = Duration::from_millis(40)).await;
    let [watched, _] = site.people().await;
    let mut socket = site.watch(&watched).await;
    let [idle, _] = site.people().await;
    let state = site.play_any(&idle).await;
    site.get("/api/games/abcdefghjkmn")
        .await
        .refused(404, "no_such_game");
    until(async || !site.is_open(&idle) && !site.is_open(&idle.in_game(&json!("abcdefghjkmn"))))
        .await;
    assert_eq!(site.state(&idle).await, state);

    let state = site.play_any(&watched).await;
    socket.next_where(|message| message["state"] == state).await;
}
