//! Finding an opponent.

use futures_util::future::join_all;

use super::club::blitz;
use super::harness::*;
use crate::clock::now;
use crate::club::seeks::pair_all;
use crate::limits;
use crate::store::sql;

#[tokio::test]
async fn two_new_players_with_the_same_terms_are_paired_at_once() {
    let site = Site::new().await;
    let [mei, ana, bo] = [
        site.member("Mei").await,
        site.member("Ana").await,
        site.member("Bo").await,
    ];
    let first = site.seek(&mei, blitz(true)).await;
    assert_eq!(site.seek(&mei, blitz(true)).await, first);
    let daily = site.seek(&mei, json!({"move_days": 3})).await;
    let slower = site
        .seek(&mei, json!({"clock": {"seconds": 600, "increment": 0}}))
        .await;
    let casual = site.seek(&bo, blitz(false)).await;
    assert_eq!(site.game_of(&mei, &first).await, json!(null));
    let open = site.get("/api/seeks").await.ok()["seeks"].take();
    assert_eq!(open.as_array().unwrap().len(), 4);

    let same = json!({"clock": {"increment": 3, "seconds": 300}, "rated": true});
    let second = site.seek(&ana, same).await;
    let game = site.game_of(&ana, &second).await;
    assert_eq!(site.game_of(&mei, &first).await, game);
    let state = site.state(&mei.in_game(&game)).await;
    assert_eq!(
        json!([state["rated"], state["started"]]),
        json!([true, true])
    );
    for member in [&mei, &ana] {
        let you = site.holdings(&member.in_game(&game)).await;
        let seats = state["seats"].as_array().unwrap();
        let seat = seats.iter().find(|it| it["corner"] == you[0][0]).unwrap();
        assert_eq!(
            json!([seat["name"], seat["named"], you[1]]),
            json!([member.name, true, false])
        );
    }

    // One live game is enough for her, and the other seeks stand.
    site.get(&slower).await.refused(404, "no_such_seek");
    let own = site.ask(&mei, "GET /api/me/seeks").await.ok();
    assert_eq!(column(&own["seeks"], "move_days"), json!([3]));
    site.ask(&mei, &format!("DELETE {casual}"))
        .await
        .refused(403, "not_your_seat");
    assert_eq!(
        site.ask(&mei, &format!("DELETE {first}")).await.ok()["game"],
        game
    );
    assert_eq!(
        site.ask(&mei, &format!("DELETE {daily}")).await.ok()["game"],
        json!(null)
    );
    let open = site.get("/api/seeks").await.ok();
    assert_eq!(column(&open["seeks"], "name"), json!(["Bo"]));
}

#[tokio::test]
async fn a_larger_table_waits_until_it_is_full() {
    let site = Site::new().await;
    let mut games = Vec::new();
    for name in ["Mei", "Ana", "Bo"] {
        let member = site.member(name).await;
        let seek = site
            .seek(&member, json!({"players": 3, "move_days": 1}))
            .await;
        games.push(site.game_of(&member, &seek).await.is_string());
    }
    assert_eq!(games, [false, false, true]);
}

#[tokio::test]
async fn a_seek_that_no_game_could_meet_is_refused() {
    let site = Site::new().await;
    let mei = site.member("Mei").await;
    (site.post("/api/seeks", "", blitz(true)).await).refused(401, "no_token");
    for (terms, status, code) in [
        (json!({}), 422, "bad_setting"),
        (json!({"move_days": 15}), 422, "bad_setting"),
        (json!({"move_days": 1, "players": 5}), 422, "bad_setting"),
        (
            json!({"move_days": 1, "players": 3, "rated": true}),
            422,
            "bad_setting",
        ),
        (
            json!({"move_days": 1, "clock": {"seconds": 60, "increment": 0}}),
            422,
            "bad_setting",
        ),
        (
            json!({"move_days": 1, "rules": "hops=sideways"}),
            422,
            "bad_rules",
        ),
        (json!({"move_days": 1, "ratd": true}), 400, "malformed"),
    ] {
        (site.post("/api/seeks", &mei.token, terms).await).refused(status, code);
    }
    for days in 1..=limits::SEEKS {
        site.seek(&mei, json!({"move_days": days})).await;
    }
    (site.post("/api/seeks", &mei.token, blitz(true)).await).refused(429, "too_many_seeks");
}

#[tokio::test]
async fn a_live_seek_lapses_unless_its_maker_asks_after_it() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let seek = site.seek(&mei, blitz(true)).await;
    let expires = async || site.count("SELECT expires FROM seeks").await;
    assert!(expires().await <= now().millis() + 32_000);
    site.tamper(sql!("UPDATE seeks SET expires = expires - 3000"))
        .await;
    let (was, asked) = (expires().await, now());
    site.game_of(&ana, &seek).await;
    assert_eq!(expires().await, was);
    site.game_of(&mei, &seek).await;
    assert!(expires().await >= asked.millis() + 30_000);

    site.tamper(sql!("UPDATE seeks SET expires = $1", now()))
        .await;
    let later = site.seek(&ana, blitz(true)).await;
    assert_eq!(site.game_of(&ana, &later).await, json!(null));
    site.ask(&mei, &format!("GET {seek}"))
        .await
        .refused(404, "no_such_seek");
    until(async || site.count("SELECT count(*) FROM seeks").await == 1).await;
}

/// Every seek is open when both set about pairing them all, and more arrive meanwhile.
async fn race(sites: [&Site; 2]) {
    let site = sites[0];
    let mut members = Vec::new();
    for n in 0..16 {
        members.push(site.member(&format!("Player {n}")).await);
    }
    let (early, late) = members.split_at(8);
    let terms = json!({"move_days": 1, "rated": true});
    for (member, days) in early.iter().zip(1..) {
        site.seek(member, json!({"move_days": days, "rated": true}))
            .await;
    }
    let alike = "UPDATE seeks SET terms = (SELECT min(terms) FROM seeks)";
    site.tamper(sql!(alike)).await;
    let pairing = sites.map(|site| pair_all(&site.app.services, &site.app.rooms));
    let arrivals = late.iter().zip(sites.iter().cycle());
    let arrivals = arrivals.map(|(member, site)| site.seek(member, terms.clone()));
    let (paired, _) = tokio::join!(join_all(pairing), join_all(arrivals));
    paired.into_iter().for_each(Result::unwrap);

    until(async || {
        site.count("SELECT count(*) FROM seeks WHERE game IS NULL")
            .await
            == 0
    })
    .await;
    assert_eq!(site.count("SELECT count(*) FROM games").await, 8);
    for member in &members {
        let games = sites[1].ask(member, "GET /api/me/games").await.ok();
        assert_eq!(games["games"].as_array().unwrap().len(), 1);
    }
}

#[tokio::test]
async fn a_server_that_races_itself_pairs_each_seek_once() {
    let site = Site::new().await;
    race([&site, &site]).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn two_servers_never_pair_the_same_seek_twice() {
    let site = Site::new().await;
    race([&site, &site.peer().await]).await;
}

#[tokio::test]
async fn accepting_a_seek_begins_a_game_with_its_maker_or_with_nobody() {
    let site = Site::new().await;
    let [al, bea, cal] = [
        site.member("Al").await,
        site.member("Bea").await,
        site.member("Cal").await,
    ];
    site.ask(&al, "POST /api/players/Bea/block").await.ok();
    let als = site.seek(&al, blitz(true)).await;
    let beas = site.seek(&bea, blitz(true)).await;
    let three = site.seek(&al, json!({"players": 3, "move_days": 1})).await;
    let cals = site.seek(&cal, blitz(false)).await;
    let accept = async |member, seek| site.ask(member, &format!("POST {seek}/accept")).await;
    accept(&bea, &als).await.refused(404, "no_such_seek");
    accept(&bea, &beas).await.refused(404, "no_such_seek");
    assert!(accept(&cal, &three).await.text().contains("same terms"));

    let game = accept(&cal, &beas).await.ok()["game"].take();
    assert!(game.is_string());
    assert_eq!(site.game_of(&bea, &beas).await, game);
    assert_eq!(site.game_of(&al, &als).await, json!(null));
    site.get(&cals).await.refused(404, "no_such_seek");
    accept(&cal, &beas).await.refused(404, "no_such_seek");
}
