//! Names, devices, and a player's games.

use super::club::Member;
use super::harness::*;
use crate::limits::{self, Rate};
use crate::store::sql;

#[tokio::test]
async fn a_name_is_taken_once_however_it_is_written() {
    let site = Site::new().await;
    site.member(" José ").await;
    for name in [
        "josé",
        "JOSE\u{301}",
        "Ｊｏｓé",
        "Jo\u{200d}sé",
        "J\u{43e}sé",
    ] {
        let reply = site.post("/api/players", "", json!({"name": name})).await;
        reply.refused(409, "name_taken");
    }
    for name in ["", "..", "a\u{0}", &"x".repeat(65)] {
        let reply = site.post("/api/players", "", json!({"name": name})).await;
        reply.refused(422, "bad_name");
    }
    let profile = site.get("/api/players/JOS%C3%89").await.ok();
    assert_eq!(profile["name"], "José");
    let new =
        json!({"rating": 1500, "deviation": 350, "games": 0, "provisional": true, "history": []});
    assert_eq!(profile["ratings"], json!({"live": new, "daily": new}));
    for nobody in ["Jose", "%00"] {
        let reply = site.get(&format!("/api/players/{nobody}")).await;
        reply.refused(404, "no_such_player");
    }

    let take = || site.post("/api/players", "", json!({"name": "Mei"}));
    let (first, second) = tokio::join!(take(), take());
    assert_eq!(first.status + second.status, 201 + 409);
}

#[tokio::test]
async fn the_recovery_code_brings_a_players_seats_to_a_new_device() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let [host, _] = site.friendly(&mei, &ana).await;
    let site = site.restart().await;
    for (name, code) in [("Mei", &*ana.recovery), ("Mei", ""), ("Bo", &mei.recovery)] {
        site.recover(name, code)
            .await
            .refused(403, "wrong_recovery");
    }

    let typed = mei.recovery.to_lowercase().replace('-', " ");
    let signed_in = site.recover("mei", &typed).await.ok();
    assert_eq!(signed_in["name"], "Mei");
    let phone = host.with_token(&signed_in["token"]);
    assert_eq!(site.holdings(&phone).await, json!([[1], true]));
    site.play_any(&phone).await;
    let asked = json!({"games": [{"id": phone.game, "tokens": [phone.token]}]});
    let summaries = site.post("/api/summaries", "", asked).await.ok();
    assert_eq!(summaries["games"][0]["you"]["corners"], json!([1]));

    let renewed = site.ask(&mei, "POST /api/me/recovery").await.ok();
    let renewed = renewed["recovery"].as_str().unwrap();
    (site.recover("Mei", &mei.recovery).await).refused(403, "wrong_recovery");
    site.recover("Mei", renewed).await.ok();

    let text = "SELECT recovery FROM players UNION ALL SELECT hash FROM devices
                UNION ALL SELECT setup FROM games";
    let stored: Vec<String> = site.app.services.store.read(sql!(text)).await.unwrap();
    let stored = stored.concat().to_lowercase();
    for secret in [
        &mei.token,
        &phone.token,
        &renewed[..9],
        &renewed.replace('-', ""),
    ] {
        assert!(!stored.contains(&secret.to_lowercase()));
    }
}

#[tokio::test]
async fn a_players_seat_bears_their_name_and_nobody_can_take_either() {
    let site = Site::new().await;
    let mei = site.member("Mei").await;
    let host = site.create(json!({"seats": ["human", "open"]})).await;
    let guest = host.with_token(&json!(mei.token));
    for _ in ["once", "again"] {
        let joined = site.act(&guest, "join", json!({"name": "Bo"})).await.ok();
        assert_eq!(joined, json!({"token": mei.token, "corner": 4}));
    }
    let seats = site.state(&host).await["seats"].take();
    assert_eq!(column(&seats, "name"), json!([null, "Mei"]));
    assert_eq!(column(&seats, "named"), json!([false, true]));
    for anyone in [&host, &guest] {
        let rename = site.act(anyone, "seats/4/name", json!({"name": "Bo"}));
        rename.await.refused(409, "name_is_fixed");
    }
    (site.act(&host, "seats/4/link", json!({})).await).refused(409, "seat_in_use");

    // She may give it away herself, and it is then none of hers.
    let link = site.act(&guest, "seats/4/link", json!({})).await.ok();
    let link = guest.with_token(&link["token"]);
    site.act(&link, "claim", json!({})).await.ok();
    assert_eq!(site.state(&host).await["seats"][1]["named"], false);
    let games = site.ask(&mei, "GET /api/me/games").await.ok();
    assert_eq!(games["games"], json!([]));

    for (names, named) in [
        (json!(["Bo", null, null]), json!(["Bo", "Mei", null])),
        (json!([null, "Bo", "mei"]), json!([null, "Bo", "Mei"])),
    ] {
        let new = json!({"seats": ["human", "human", "human"], "names": names});
        let screen = site.create_as(&mei, new).await;
        assert_eq!(column(&site.state(&screen).await["seats"], "name"), named);
        assert_eq!(site.holdings(&screen).await, json!([[1, 3, 5], true]));
    }
}

#[tokio::test]
async fn a_players_games_come_in_pages_with_those_that_wait_for_them_first() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let [waiting, _] = site.friendly(&mei, &ana).await;
    let [moved, _] = site.friendly(&mei, &ana).await;
    site.play_any(&moved).await;
    let mut over = Vec::new();
    for _ in 0..limits::MY_GAMES {
        let game = site
            .create_as(&mei, json!({"seats": ["human", "human"]}))
            .await;
        site.act(&game, "resign", json!({})).await.ok();
        over.push(game);
    }
    let ids = async |member: &Member, query: &str| {
        let page = site
            .ask(member, &format!("GET /api/me/games{query}"))
            .await
            .ok();
        let ids: Vec<String> = serde_json::from_value(column(&page["games"], "id")).unwrap();
        (ids, page["next"].clone())
    };
    let (first, next) = ids(&mei, "").await;
    assert_eq!(first[..2], [&*waiting.game, &moved.game]);
    let (second, last) = ids(&mei, &format!("?from={next}")).await;
    assert_eq!((first.len(), second.len(), last), (50, 2, json!(null)));
    assert!((over.iter()).all(|it| first.contains(&it.game) != second.contains(&it.game)));
    assert_eq!(ids(&ana, "").await.0, [&*moved.game, &waiting.game]);

    // A game that is taken up again, and a rematch, wait for her too.
    site.act(&over[0], "offers", json!({"kind": "takeback"}))
        .await
        .ok();
    let again = site
        .act(&over[1], "offers", json!({"kind": "rematch"}))
        .await
        .ok();
    let first = ids(&mei, "").await.0;
    assert!(first[..3].contains(&over[0].game));
    assert!(first[..3].contains(&over[1].in_game(&again["rematch"]).game));
    site.get("/api/me/games").await.refused(401, "no_token");
}

/// The phone plays through `there`, and is signed out through `here`.
async fn sign_out(here: &Site, there: &Site) {
    let (mei, ana) = (here.member("Mei").await, here.member("Ana").await);
    let phone = there.another_device(&mei).await;
    let [on_phone, _] = there.friendly(&phone, &ana).await;
    let on_laptop = on_phone.with_token(&json!(mei.token));
    let (mut socket, mut other) = (
        there.attend(&on_phone).await,
        there.attend(&on_laptop).await,
    );

    let devices = here.ask(&mei, "GET /api/me").await.ok()["devices"].take();
    let is_phone = |it: &&Value| it["current"] == false;
    let listed = devices.as_array().unwrap().iter().find(is_phone).unwrap();
    let route = format!("DELETE /api/me/devices/{}", listed["id"].as_str().unwrap());
    here.ask(&ana, &route).await.refused(404, "not_found");
    let left = here.ask(&mei, &route).await.ok();
    assert_eq!(column(&left["devices"], "current"), json!([true]));

    there
        .play(&on_phone, "d1-e5")
        .await
        .refused(403, "not_your_turn");
    there
        .ask(&phone, "GET /api/me")
        .await
        .refused(401, "signed_out");
    let create = there.post("/api/games", &phone.token, json!({"seats": ["human"]}));
    create.await.refused(401, "signed_out");
    assert_eq!(socket.farewell().await, 1008);
    there.play_any(&on_laptop).await;
    other.next_of("state").await;
}

#[tokio::test]
async fn a_device_that_is_signed_out_loses_its_seats_and_its_sockets() {
    let site = Site::new().await;
    sign_out(&site, &site).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_sign_out_holds_on_every_server() {
    let site = Site::new().await;
    sign_out(&site, &site.peer().await).await;
}

#[tokio::test]
async fn a_new_device_takes_the_place_of_the_least_used() {
    let site = Site::new().await;
    let mei = site.member("Mei").await;
    site.tamper(sql!("UPDATE devices SET seen = 0")).await;
    for _ in 1..limits::DEVICES {
        site.another_device(&mei).await;
    }
    let agent = "Mozilla/5.0 (Android 14; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0";
    let body = json!({"name": "Mei", "recovery": mei.recovery}).to_string();
    let headers = [("user-agent", agent)];
    let newest = site.send("POST /api/players/recover", &headers, body).await;
    site.ask(&mei, "GET /api/me")
        .await
        .refused(401, "signed_out");
    let token = newest.ok()["token"].as_str().unwrap().to_owned();
    let account = site.ask(&Member { token, ..mei }, "GET /api/me").await.ok();
    let labels = column(&account["devices"], "label");
    assert_eq!(labels.as_array().unwrap().len(), limits::DEVICES);
    assert!(
        labels
            .as_array()
            .unwrap()
            .contains(&json!("Firefox, Android"))
    );
}

#[tokio::test]
async fn names_and_guesses_are_limited() {
    let site = Site::with(|settings| {
        *settings = settings.clone().with_proxy(true);
        let interval = std::time::Duration::from_secs(3600);
        settings.limits.names = Rate { burst: 2, interval };
        settings.limits.recoveries = Rate { burst: 3, interval };
    })
    .await;
    let take = async |name| site.post("/api/players", "", json!({"name": name})).await;
    let mei = site.member("Mei").await;
    take("mei").await.refused(409, "name_taken");
    site.member("Ana").await;
    take("Bo").await.refused(429, "too_many_requests");
    for guess in ["A", "B", "C"] {
        site.recover("Mei", guess)
            .await
            .refused(403, "wrong_recovery");
    }
    (site.recover("Mei", &mei.recovery).await).refused(429, "too_many_requests");
}
