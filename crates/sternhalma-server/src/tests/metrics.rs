use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;

use super::harness::*;
use crate::launch::Server;
use crate::throttle::Client;
use crate::{Error, Settings};

async fn watched_site() -> Site {
    Site::with(|settings| settings.metrics = "127.0.0.1:0".parse().ok()).await
}

async fn get(site: &Site, path: &str) -> Reply {
    let mut stream = TcpStream::connect(site.metrics.unwrap()).await.unwrap();
    let request = format!("GET {path} HTTP/1.0\r\n\r\n");
    stream.write_all(request.as_bytes()).await.unwrap();
    Reply::read(&mut stream).await
}

async fn value(site: &Site, series: &str) -> Option<usize> {
    let (text, name) = (
        get(site, "/metrics").await.text(),
        format!("sternhalma_{series} "),
    );
    text.lines()
        .find_map(|line| line.strip_prefix(&name)?.parse().ok())
}

#[tokio::test]
async fn metrics_count_what_happens_and_hold_nothing_that_a_client_chose() {
    let site = watched_site().await;
    let host = site
        .create(json!({"seats": ["human", "computer:2"], "first": 1}))
        .await;
    let socket = site.watch(&host).await;
    site.play(&host, "d1-q1").await.refused(422, "illegal_move");
    site.play_any(&host).await;
    site.state_when(&host, |state| ply(state) == 2).await;
    site.send("CHOSEN /chosen", &[], "").await;
    let _holds = site.occupy_threads(Client::Trusted).await;
    site.act(&host, "review", json!({})).await.ok();

    let moves = r#"method="POST",route="/api/games/{id}/moves""#;
    for (series, expected) in [
        (&*format!(r#"requests_total{{{moves},status="200"}}"#), 1),
        (&format!("request_duration_seconds_count{{{moves}}}"), 2),
        (r#"refusals_total{code="illegal_move"}"#, 1),
        (r#"search_wait_seconds_count{lane="quick"}"#, 1),
        (r#"searches_waiting{lane="quick"}"#, 0),
        ("store_up", 1),
        ("sockets", 1),
        ("games_in_memory", 1),
        ("reviews", 1),
    ] {
        assert_eq!(value(&site, series).await, Some(expected), "{series}");
    }
    assert!(value(&site, r#"searches_waiting{lane="slow"}"#).await >= Some(16));
    let text = get(&site, "/metrics").await.text().to_lowercase();
    assert!(!text.contains(&host.game) && !text.contains("chosen"));

    drop(socket);
    until(async || value(&site, "sockets").await == Some(0)).await;
    // The one on which they are read.
    until(async || value(&site, "connections").await == Some(1)).await;
}

#[tokio::test]
async fn metrics_and_games_have_separate_addresses() {
    let site = watched_site().await;
    assert!(!site.get("/metrics").await.text().contains("sternhalma_"));
    assert_eq!(get(&site, "/api/server").await.status, 404);

    let data = tempfile::tempdir().unwrap();
    let busy = Settings::new(data.path())
        .with_port(0)
        .with_metrics(site.metrics.unwrap());
    assert!(matches!(
        Server::start(busy, drop).await,
        Err(Error::Metrics(..))
    ));
}
