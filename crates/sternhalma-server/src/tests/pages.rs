use qrcode::{Color, QrCode};

use super::contract::CONTRACT;
use super::harness::*;

#[tokio::test]
async fn the_pages_own_paths_serve_the_page() {
    let site = Site::new().await;
    let page = site.get("/index.html").await;
    assert_eq!(
        page.header("content-type"),
        Some("text/html; charset=utf-8")
    );
    for path in [
        "/",
        "/g/abcdefghjkmn?seat=4",
        "/games",
        "/g/abcdefghjkmn.",
        "/puzzles/1.5",
    ] {
        assert_eq!(site.get(path).await.body, page.body);
    }
}

#[tokio::test]
async fn files_are_compressed_and_validated() {
    let site = Site::new().await;
    let plain = site.get("/protocol.d.ts").await;
    let packed = site
        .send("GET /protocol.d.ts", &[("accept-encoding", "gzip")], "")
        .await;
    assert_eq!(packed.header("content-encoding"), Some("gzip"));
    assert!(packed.body.len() < plain.body.len() / 2);
    for (tag, status) in [(packed.header("etag").unwrap(), 304), ("W/\"older\"", 200)] {
        let reply = site
            .send("GET /protocol.d.ts", &[("if-none-match", tag)], "")
            .await;
        assert_eq!(
            (reply.status, reply.header("vary")),
            (status, Some("accept-encoding"))
        );
    }
}

#[tokio::test]
async fn nothing_outside_the_page_is_served() {
    let site = Site::new().await;
    for path in [
        "/../Cargo.toml",
        "/%2e%2e/Cargo.toml",
        "/js/../../Cargo.toml",
        "/missing.js",
        "/js/missing.js",
        "/api/nothing",
    ] {
        site.get(path).await.refused(404, "not_found");
    }
    site.send("POST /", &[], "").await.refused(404, "not_found");
    site.get("/api/games").await.refused(405, "wrong_method");
}

#[tokio::test]
async fn every_route_in_the_description_answers() {
    let site = Site::new().await;
    let description = site.get("/api/openapi.json").await;
    let (text, api) = (description.text(), description.ok());
    assert!(api["paths"]["/api/games/{id}/seats/{corner}/link"]["delete"].is_object());

    let host = site.create(json!({"seats": ["human"]})).await;
    let event = json!({"name": "Club night", "system": "round_robin"});
    let event = Player::from(site.post("/api/events", "", event).await);
    let event_path = format!("/api/events/{}", event.game);
    for (action, name) in [("join", "Ana"), ("join", "Ben"), ("rounds", "")] {
        let path = format!("{event_path}/{action}");
        site.post(&path, &event.token, json!({"name": name}))
            .await
            .ok();
    }
    let member = site.member("Mei").await;
    let seek = site
        .seek(&member, json!({"players": 2, "move_days": 3}))
        .await;
    for (path, methods) in api["paths"].as_object().unwrap() {
        for (method, operation) in methods.as_object().unwrap() {
            let mut responses = operation["responses"].as_object().unwrap().values();
            assert!(responses.all(|response| response["description"].is_string()));
            let parameters = operation["parameters"].as_array().unwrap().iter();
            let in_path = parameters.filter(|parameter| parameter["in"] == "path");
            assert_eq!(in_path.count(), path.matches('{').count(), "{path}");

            let path = path
                .replace("/api/events/{id}", &event_path)
                .replace("/api/seeks/{id}", &seek)
                .replace("{name}", &member.name)
                .replace("{id}", &host.game)
                .replace("{game}", &host.game)
                .replace("{corner}", "1")
                .replace("{number}", "1");
            let route = format!("{} {path}", method.to_uppercase());
            let status = site.send(&route, &[], "").await.status;
            assert!(![404, 405, 500].contains(&status), "{route}: {status}");
        }
    }
    for reference in text.split("#/components/schemas/").skip(1) {
        let name = reference.split('"').next().unwrap();
        assert!(api["components"]["schemas"][name].is_object(), "{name}");
    }
}

#[tokio::test]
async fn a_reply_that_strays_from_the_description_is_caught() {
    let site = Site::new().await;
    let mut analysis = site
        .post("/api/analysis", "", json!({"line": {}, "effort": 1}))
        .await
        .ok();
    let check = |route, status, body: &Value| {
        CONTRACT.wait().check_reply(
            route,
            status,
            "application/json",
            body.to_string().as_bytes(),
        )
    };
    assert_eq!(check("POST /api/analysis", 200, &analysis), Ok(()));
    for (route, status) in [
        ("POST /api/analysis", 201),
        ("POST /api/analysis", 422),
        ("POST /api/lines", 200),
        ("POST /api/other", 200),
    ] {
        assert!(check(route, status, &analysis).is_err(), "{route} {status}");
    }
    analysis["chances"]["1"] = json!("even");
    assert!(check("POST /api/analysis", 200, &analysis).is_err());
    assert!(
        CONTRACT
            .wait()
            .check_message(&json!({"type": "state"}))
            .is_err()
    );
}

#[tokio::test]
async fn a_qr_codes_path_covers_exactly_its_dark_squares() {
    let site = Site::new().await;
    let text = "http://192.168.1.5:8121/g/abcdefghjkmn?seat=4";
    let (code, qr) = (
        QrCode::new(text).unwrap(),
        site.post("/api/qr", "", json!({"text": text})).await.ok(),
    );
    assert_eq!(qr["size"], code.width() + 8);
    let mut drawn = vec![Color::Light; code.width() * code.width()];
    for rectangle in qr["path"].as_str().unwrap().split('M').skip(1) {
        let numbers: Vec<usize> = rectangle
            .split([' ', 'h', 'v'])
            .take(3)
            .map(|n| n.parse().unwrap())
            .collect();
        drawn[(numbers[1] - 4) * code.width() + numbers[0] - 4..][..numbers[2]].fill(Color::Dark);
    }
    assert_eq!(drawn, code.to_colors());
    site.post("/api/qr", "", json!({"text": "x".repeat(513)}))
        .await
        .refused(413, "too_large");
}
