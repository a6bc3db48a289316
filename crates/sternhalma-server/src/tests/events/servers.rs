use std::time::Duration;

use futures_util::future::join_all;

use super::*;
use crate::Admin;
use crate::store::sql;
use crate::tests::databases::database_of;

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_servers_start_a_round_once_and_follow_each_other() {
    let a = Site::new().await;
    let b = a.peer().await;
    let mut club = Club::swiss(&a, 0).await;
    let sites = [&a, &b, &a, &b];
    let joins = sites.iter().zip(NAMES);
    let joins = joins.map(|(site, name)| club.ask(site, "", "join", json!({"name": name})));
    let mut entered = Vec::from_iter(join_all(joins).await.iter().map(Reply::ok));
    entered.sort_by_key(|it| it["entrant"].as_u64());
    club.tokens = entered.iter().map(|it| text(&it["token"])).collect();

    let mut phone = club.attend(&b, "", &club.tokens[0]).await;
    let starts = join_all(sites.map(|site| club.order(site, "rounds", json!({})))).await;
    assert_eq!(starts.iter().filter(|it| it.status == 200).count(), 1);
    assert_eq!(b.app.services.store.latest_games(9).await.unwrap().len(), 2);
    phone
        .next_where(|it| it["entrant"]["game"].is_string())
        .await;

    for game in club.state(&a).await["rounds"][0].as_array().unwrap() {
        club.order(&a, &format!("games/{}/result", text(game)), json!({}))
            .await
            .ok();
    }
    let tables = club.start_round(&b).await;
    a.play_any(&tables[0][0]).await;
    club.order(&b, "settings", json!({"paused": true}))
        .await
        .ok();
    let answer = json!({"move": "n1-m5", "ply": 1});
    a.act(&tables[0][1], "moves", answer)
        .await
        .refused(409, "paused");
    for table in &tables {
        resign(&a, &table[0]).await;
    }
    assert_eq!(club.state(&b).await["over"], true);
    phone.next_where(|it| it["event"]["over"] == true).await;
}

#[tokio::test]
async fn a_deleted_game_keeps_its_result_or_does_not_count() {
    let site = Site::new().await;
    let club = Club::swiss(&site, 4).await;
    let tables = club.start_round(&site).await;
    resign(&site, &tables[0][0]).await;
    club.state(&site).await;
    site.tamper(sql!("DELETE FROM games")).await;
    let state = club.state(&site).await;
    assert_eq!(
        column(&state["round"]["games"], "places"),
        json!([[2, 1], []])
    );
    assert_eq!(site.get(&club.path("/games.halma")).await.status, 200);
    club.start_round(&site).await;
}

#[tokio::test]
async fn an_event_is_deleted_by_its_age_or_by_the_operator() {
    let site = Site::new().await;
    let (old, recent) = (Club::swiss(&site, 2).await, Club::swiss(&site, 2).await);
    let age = "UPDATE events SET updated = 0 WHERE id = $1";
    site.tamper(sql!(age, old.id.as_str())).await;
    let day = Some(Duration::from_secs(86_400));
    let site = Site::start(site.stop().await, |it| it.retention = day).await;
    until(async || site.get(&old.path("")).await.status == 404).await;

    let table = recent.start_round(&site).await.remove(0);
    let mut socket = recent.attend(&site, "", "").await;
    socket.next_of("event").await;
    let admin = match database_of(site.data.path()) {
        Some(url) => Admin::connect(&url).await.unwrap(),
        None => Admin::open(site.data.path()).unwrap(),
    };
    let link = format!("https://halma.example.org/e/{}/screen", recent.id);
    assert_eq!(admin.delete_event(&link).await.unwrap(), recent.id);
    assert!(admin.delete_event(&link).await.is_err());
    assert!(admin.game(&table[0].game).await.is_err());
    admin.close().await;
    assert_eq!(socket.farewell().await, 1001);
}

#[tokio::test]
async fn a_school_behind_one_address_gets_through_its_evening() {
    let site = Site::with(|it| *it = it.clone().with_proxy(true)).await;
    // More files than a client may make requests, as when every phone loads the page.
    for _ in 0..12 {
        let page = join_all((0..130).map(|_| site.get("/js/build.js"))).await;
        assert!(page.iter().all(|it| it.status == 200));
    }
    // And more games than a client may start.
    let mut club = Club::new(&site, json!({"system": "round_robin"}), 0).await;
    for name in 0..17 {
        let entered = club
            .ask(&site, "", "join", json!({"name": name.to_string()}))
            .await;
        club.tokens.push(text(&entered.ok()["token"]));
    }
    for _ in 0..17 {
        let tables = club.start_round(&site).await;
        join_all(tables.iter().map(|table| resign(&site, &table[0]))).await;
    }
    assert_eq!(club.state(&site).await["over"], true);
}

#[tokio::test]
async fn a_client_can_make_only_so_many_events() {
    let site = Site::with(|it| {
        *it = it.clone().with_proxy(true);
        it.limits.new_events.burst = 2;
    })
    .await;
    let new = json!({"name": "Club night", "system": "round_robin"});
    for status in [201, 201, 429] {
        assert_eq!(
            site.post("/api/events", "", new.clone()).await.status,
            status
        );
    }
}
