//! Rated games, and what is public of them.

use std::time::Duration;

use sternhalma_table::protocol::NewGame;
use sternhalma_table::{Key, Keys, Table, Venue};

use super::club::{Member, blitz};
use super::databases::database_of;
use super::harness::*;
use crate::store::sql;

async fn rating(site: &Site, member: &Member, pace: &str) -> Value {
    let rating = site.profile(member).await["ratings"][pace].take();
    json!([rating["rating"], rating["deviation"], rating["games"]])
}

#[tokio::test]
async fn a_result_moves_both_ratings_at_its_own_pace() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let [winner, loser] = site.under_way([&mei, &ana], blitz(true)).await;
    let shown = async |field| {
        let seats = site.read(&winner, "ratings").await.ok()["seats"].take();
        let mut values = column(&seats, field).as_array().unwrap().clone();
        values.sort_by_key(Value::as_i64);
        json!(values)
    };
    assert_eq!(shown("change").await, json!([null, null]));
    site.act(&loser, "resign", json!({})).await.ok();
    site.act(&loser, "resign", json!({}))
        .await
        .refused(409, "game_over");
    assert_eq!(rating(&site, &mei, "live").await, json!([1662, 290, 1]));
    assert_eq!(rating(&site, &ana, "live").await, json!([1338, 290, 1]));
    assert_eq!(rating(&site, &mei, "daily").await, json!([1500, 350, 0]));
    assert_eq!(shown("rating").await, json!([1500, 1500]));
    assert_eq!(shown("change").await, json!([-162, 162]));

    let daily = json!({"move_days": 2, "rated": true});
    for player in &site.under_way([&mei, &ana], daily).await {
        site.act(player, "offers", json!({"kind": "draw"}))
            .await
            .ok();
    }
    let profile = site.profile(&ana).await;
    assert_eq!(column(&profile["games"], "result"), json!(["draw", "loss"]));
    assert_eq!(column(&profile["games"], "opponent"), json!(["Mei", "Mei"]));
    assert_eq!(
        column(&profile["ratings"]["live"]["history"], "rating"),
        json!([1338])
    );

    // The rating outlasts the game.
    site.app
        .services
        .store
        .delete_game(winner.id())
        .await
        .unwrap();
    let lost = site.profile(&ana).await["games"][1].take();
    assert_eq!(json!([lost["id"], lost["change"]]), json!([null, -162]));
}

#[tokio::test]
async fn only_rated_games_are_counted_or_listed() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let casual = site.under_way([&mei, &ana], blitz(false)).await;
    for [player, _] in [site.friendly(&mei, &ana).await, casual] {
        site.act(&player, "resign", json!({})).await.ok();
        assert_eq!(site.read(&player, "ratings").await.ok()["seats"], json!([]));
    }
    assert_eq!(site.profile(&mei).await["games"], json!([]));
    assert_eq!(rating(&site, &mei, "live").await, json!([1500, 350, 0]));
    let nobody = json!({"live": [], "daily": []});
    assert_eq!(site.get("/api/leaderboard").await.ok(), nobody);
}

#[tokio::test]
async fn the_leaderboard_puts_established_players_first_and_drops_the_absent() {
    let site = Site::new().await;
    let mut members = Vec::new();
    for name in ["Mei", "Ana", "Bo", "Eli"] {
        members.push(site.member(name).await);
    }
    let settle = "UPDATE ratings SET deviation = 60000000, played = $1 WHERE player IN
                  (SELECT id FROM players WHERE name IN ('Bo', 'Eli'))";
    site.tamper(sql!(settle, crate::clock::now())).await;
    for pair in members.chunks(2) {
        let [_, loser] = site.under_way([&pair[0], &pair[1]], blitz(true)).await;
        site.act(&loser, "resign", json!({})).await.ok();
    }
    let leaders = async |field| column(&site.get("/api/leaderboard").await.ok()["live"], field);
    assert_eq!(leaders("name").await, json!(["Bo", "Eli", "Mei", "Ana"]));
    assert_eq!(
        leaders("provisional").await,
        json!([false, false, true, true])
    );
    site.tamper(sql!("UPDATE ratings SET played = 0 WHERE tier = 2"))
        .await;
    assert_eq!(leaders("name").await, json!(["Mei", "Ana"]));
}

#[tokio::test]
async fn games_that_end_together_each_count() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let mut games = Vec::new();
    for _ in 0..4 {
        let daily = json!({"move_days": 2, "rated": true});
        games.push(site.under_way([&mei, &ana], daily).await);
    }
    let resign = games
        .iter()
        .map(|[_, loser]| site.act(loser, "resign", json!({})));
    for reply in futures_util::future::join_all(resign).await {
        reply.ok();
    }
    let profile = site.profile(&mei).await;
    let changes = profile["games"].as_array().unwrap().iter();
    let gain: i64 = changes.map(|game| game["change"].as_i64().unwrap()).sum();
    let daily = &profile["ratings"]["daily"];
    assert_eq!(
        json!([daily["games"], daily["rating"]]),
        json!([4, 1500 + gain])
    );
}

/// Runs what is no part of any server's SQL.
async fn alter(site: &Site, change: &'static str) {
    match database_of(site.data.path()) {
        Some(_) => site.tamper(sql!(change)).await,
        None => {
            let db = rusqlite::Connection::open(site.data.path().join("games.db")).unwrap();
            db.execute_batch(change).unwrap();
        }
    }
}

/// The commit dies at its last statement, when the result and one rating have been written.
#[tokio::test]
async fn a_death_between_a_result_and_its_rating_leaves_neither() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let [_, loser] = site.under_way([&mei, &ana], blitz(true)).await;
    alter(&site, "CREATE UNIQUE INDEX fatal ON rated_games (game)").await;
    assert!(site.act(&loser, "resign", json!({})).await.status >= 500);
    alter(&site, "DROP INDEX fatal").await;

    let site = site.restart().await;
    assert_eq!(site.state(&loser).await["over"], false);
    for member in [&mei, &ana] {
        assert_eq!(rating(&site, member, "live").await, json!([1500, 350, 0]));
    }
    site.act(&loser, "resign", json!({})).await.ok();
    let site = site.restart().await;
    assert_eq!(rating(&site, &mei, "live").await, json!([1662, 290, 1]));
    assert_eq!(rating(&site, &ana, "live").await, json!([1338, 290, 1]));
}

/// A rated game that began two minutes ago, in which Mei is to move first and Ana second.
async fn neglected_game(site: &Site) -> Value {
    let new = json!({"seats": ["human", "human"], "first": 1, "clock": {"seconds": 300}});
    let mut setup = serde_json::from_value::<NewGame>(new)
        .unwrap()
        .setup()
        .unwrap();
    setup.options.venue = Venue::Strangers { rated: true };
    let mut holders = Vec::new();
    for name in ["mei", "ana"] {
        let player = site.app.services.store.player(name).await.unwrap();
        holders.push(Key::of_player(player.unwrap().0));
    }
    let mut context = site.app.services.context(Keys::default());
    context.now = context.now - Duration::from_secs(120);
    let table = Table::arranged(setup, &holders, &context).unwrap();
    site.app.rooms.create(table, Vec::new()).await.unwrap();
    json!(context.next_id)
}

#[tokio::test]
async fn aborted_games_are_not_rated_and_the_third_brings_a_wait() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    for _ in 0..3 {
        site.seek(&mei, json!({"move_days": 1})).await;
        let game = mei.in_game(&neglected_game(&site).await);
        site.state_when(&game, |it| it["reason"] == "aborted").await;
    }
    assert_eq!(rating(&site, &ana, "live").await, json!([1500, 350, 0]));
    assert_eq!(site.profile(&mei).await["games"], json!([]));
    site.seek(&ana, blitz(true)).await;
    let refusal = site.post("/api/seeks", &mei.token, blitz(true)).await;
    let seconds = refusal.refused(429, "must_wait")["args"]["seconds"].take();
    assert!((400..=601).contains(&seconds.as_u64().unwrap()));
}
