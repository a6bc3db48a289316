//! A player's data: taking it away, and deleting it.

use super::club::blitz;
use super::harness::*;
use crate::limits;
use crate::store::sql;

#[tokio::test]
async fn the_export_has_every_game_and_only_the_players_own_words() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let [own, other] = site.under_way([&mei, &ana], blitz(true)).await;
    site.act(&other, "resign", json!({})).await.ok();
    let [host, guest] = site.friendly(&mei, &ana).await;
    site.act(&host, "chat", json!({"text": "mine"})).await.ok();
    site.act(&guest, "chat", json!({"text": "hers"})).await.ok();
    for _ in 0..limits::EXPORTED_GAMES {
        site.create_as(&mei, json!({"seats": ["human"]})).await;
    }

    let first = site.ask(&mei, "GET /api/me/export").await.ok();
    assert_eq!(first["player"]["account"]["name"], "Mei");
    assert_eq!(first["player"]["profile"]["games"][0]["result"], "win");
    let route = format!(
        "GET /api/me/export?after={}",
        first["next"].as_str().unwrap()
    );
    let second = site.ask(&mei, &route).await.ok();
    assert_eq!(
        json!([second["player"], second["next"]]),
        json!([null, null])
    );
    let games = [first, second].map(|page| page["games"].as_array().unwrap().clone());
    let games = games.concat();
    assert_eq!(games.len(), limits::EXPORTED_GAMES + 2);
    let game = |player: &Player| games.iter().find(|it| it["id"] == player.game).unwrap();
    assert_eq!(column(&game(&host)["said"], "text"), json!(["mine"]));
    assert_eq!(game(&own)["record"], site.read(&own, "record").await.text());
}

/// She is deleted through `here`, and her opponent is served by `there`.
async fn delete(here: &Site, there: &Site) {
    let (mei, ana) = (here.member("Mei Li").await, here.member("Ana").await);
    let alone = here.create_as(&mei, json!({"seats": ["human"]})).await;
    let [_, rated] = here.under_way([&mei, &ana], blitz(true)).await;
    let [guest_of, guest] = here.friendly(&ana, &mei).await;
    there
        .act(&guest_of, "chat", json!({"text": "stays"}))
        .await
        .ok();
    there
        .act(&guest, "chat", json!({"text": "Mei's secret"}))
        .await
        .ok();
    here.seek(&mei, json!({"move_days": 3})).await;

    here.ask(&mei, "DELETE /api/me").await.ok();
    there
        .ask(&mei, "GET /api/me")
        .await
        .refused(401, "signed_out");
    (there.recover("Mei Li", &mei.recovery).await).refused(403, "wrong_recovery");
    until(async || here.count("SELECT count(*) FROM players").await == 1).await;
    here.read(&alone, "you").await.refused(404, "no_such_game");
    assert_eq!(there.get("/api/seeks").await.ok()["seeks"], json!([]));

    // Leaving is no way out of a loss.
    assert_eq!(there.state(&rated).await["reason"], "resigned");
    let won = there.profile(&ana).await["games"][0].take();
    assert_eq!(
        json!([won["result"], won["opponent"]]),
        json!(["win", null])
    );
    let leaders = there.get("/api/leaderboard").await.ok();
    assert_eq!(column(&leaders["live"], "name"), json!(["Ana"]));

    let chat = there.attend(&guest_of).await.next_of("chat").await;
    assert_eq!(
        column(&chat["entries"], "kind"),
        json!(["said", "forgotten"])
    );
    assert_eq!(chat["entries"][0]["text"], "stays");
    let traces = "SELECT count(*) FROM (SELECT setup AS text FROM games UNION ALL
                  SELECT entry FROM chat) AS stored WHERE text LIKE '%Mei%'";
    assert_eq!(here.count(traces).await, 0);

    let namesake = there.member("Mei Li").await;
    let games = there.ask(&namesake, "GET /api/me/games").await.ok();
    assert_eq!(games["games"], json!([]));
}

#[tokio::test]
async fn a_deleted_player_leaves_neither_name_nor_words() {
    let site = Site::new().await;
    delete(&site, &site).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn every_server_forgets_a_deleted_player() {
    let site = Site::new().await;
    delete(&site, &site.peer().await).await;
}

#[tokio::test]
async fn a_deletion_that_was_cut_short_is_finished_even_past_a_damaged_game() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let [_, guest] = site.friendly(&mei, &ana).await;
    let [damaged, _] = site.friendly(&mei, &ana).await;
    let harm = sql!("UPDATE games SET moves = 'x' WHERE id = $1", damaged.game);
    site.tamper(harm).await;
    let site = site.restart().await;

    let store = &site.app.services.store;
    let (player, ..) = store.player("mei").await.unwrap().unwrap();
    store.retire_player(player).await.unwrap();
    until(async || site.count("SELECT count(*) FROM players").await == 1).await;
    let seats = site.state(&guest).await["seats"].take();
    assert_eq!(column(&seats, "name"), json!([null, "Ana"]));
}
