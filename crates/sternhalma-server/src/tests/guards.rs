use super::harness::*;

const NEW_GAME: &str = r#"{"seats": ["human"]}"#;

#[tokio::test]
async fn another_sites_page_can_neither_post_nor_watch() {
    let site = Site::new().await;
    let [host, _] = site.people().await;
    let ours = format!("http://{}", site.host());
    for origin in [
        "https://other.example",
        "null",
        "",
        "http://127.0.0.1:1",
        &format!("{ours}.other.example"),
    ] {
        let headers = [("origin", origin), ("content-type", "text/plain")];
        site.send("POST /api/games", &headers, NEW_GAME)
            .await
            .refused(403, "foreign_origin");
        assert_eq!(site.try_watch(&host, &headers).await.unwrap_err(), 403);
    }
    assert_eq!(
        site.send("POST /api/games", &[("origin", &ours)], NEW_GAME)
            .await
            .status,
        201
    );
    site.try_watch(&host, &[("origin", &ours)]).await.unwrap();
}

#[tokio::test]
async fn a_name_that_another_site_could_point_here_is_refused() {
    let sites = [
        Site::new().await,
        Site::with(|settings| settings.lan = true).await,
        Site::with(|settings| settings.behind_proxy = true).await,
    ];
    for (host, expected) in [
        ("localhost:8121", [201, 201, 201]),
        ("[::1]:8121", [201, 201, 201]),
        ("192.168.1.5:8121", [201, 201, 201]),
        ("laptop:8121", [403, 201, 201]),
        ("Laptop.local:8121", [403, 201, 201]),
        ("other.example:8121", [403, 403, 201]),
        ("other.example.:8121", [403, 403, 201]),
        ("localhost.other.example", [403, 403, 201]),
        ("127.0.0.1.other.example", [403, 403, 201]),
    ] {
        for (site, status) in sites.iter().zip(expected) {
            let headers = [("host", host), ("origin", &format!("http://{host}"))];
            assert_eq!(
                site.send("POST /api/games", &headers, NEW_GAME)
                    .await
                    .status,
                status,
                "{host}"
            );
        }
    }
}

#[tokio::test]
async fn a_request_names_one_host_unless_its_version_has_none() {
    let site = Site::new().await;
    for (rest, status) in [
        ("1.1", 400),
        ("1.1\r\nhost: localhost\r\nhost: other.example", 400),
        ("1.1\r\nhost: localhost", 200),
        ("1.0", 200),
    ] {
        let request = format!("GET /api/server HTTP/{rest}\r\nconnection: close\r\n\r\n");
        assert_eq!(site.raw(request.as_bytes()).await.status, status, "{rest}");
    }
}

#[tokio::test]
async fn every_reply_has_a_strict_policy() {
    let site = Site::new().await;
    for path in ["/", "/healthz", "/api/nothing"] {
        let reply = site.get(path).await;
        let policy = reply.header("content-security-policy").unwrap();
        assert!(
            policy.starts_with("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';")
                && policy.matches("unsafe").count() == 1
        );
        assert_eq!(reply.header("x-frame-options"), Some("DENY"));
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
        assert_eq!(reply.header("access-control-allow-origin"), None);
    }
}

#[tokio::test]
async fn no_token_or_its_hash_is_shown_and_no_token_is_stored() {
    let site = Site::on_sqlite().await;
    let [host, guest] = site.people().await;
    let link = host.with_token(&site.act(&host, "seats/4/link", json!({})).await.ok()["token"]);
    let mut shown = site.play_any(&host).await.to_string();
    for what in ["record", "history", "you"] {
        shown += &site.read(&host, what).await.text();
    }
    shown += &site.watch(&host).await.next_of("chat").await.to_string();
    let database = std::fs::read(site.stop().await.path().join("games.db")).unwrap();
    let stored = String::from_utf8_lossy(&database);
    for Player { token, .. } in [host, guest, link] {
        let hash = json!(sternhalma_table::Key::of(&token))
            .as_str()
            .unwrap()
            .to_owned();
        assert_eq!(token.len(), 32);
        assert!(!shown.contains(&token) && !shown.contains(&hash));
        assert!(!stored.contains(&token) && stored.contains(&hash));
    }
}
