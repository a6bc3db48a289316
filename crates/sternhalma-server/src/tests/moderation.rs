//! Among strangers: set phrases, blocks, reports, and what the operator does about them.

use std::time::Duration;

use super::admin::admin_of;
use super::club::{Member, blitz};
use super::harness::*;
use crate::limits;
use crate::store::sql;

async fn write(site: &Site, player: &Player, text: &str) -> Reply {
    site.act(player, "chat", json!({"text": text})).await
}

async fn greet(site: &Site, player: &Player) -> Reply {
    let phrase = json!({"phrase": "good_luck"});
    site.act(player, "chat/phrases", phrase).await
}

async fn set_free(site: &Site, player: &Player, on: bool) -> Value {
    site.act(player, "chat/free", json!({"on": on})).await.ok()
}

async fn report(site: &Site, by: &Member, about: &str, body: Value) -> Reply {
    let path = format!("/api/players/{about}/report");
    site.post(&path, &by.token, body).await
}

#[tokio::test]
async fn strangers_have_only_set_phrases_while_one_of_them_wants_that() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let [mei, ana] = site.paired([&mei, &ana], blitz(false)).await;
    assert_eq!(greet(&site, &mei).await.ok()["text"], "good_luck");
    (site
        .act(&mei, "chat/phrases", json!({"phrase": "idiot"}))
        .await)
        .refused(400, "malformed");
    greet(&site, &mei.stranger()).await.refused(401, "no_token");

    assert_eq!(set_free(&site, &mei, true).await["phrases_only"], true);
    write(&site, &mei, "hi").await.refused(403, "phrases_only");
    assert_eq!(
        set_free(&site, &ana, true).await["free_chat"],
        json!([1, 4])
    );
    let site = site.restart().await;
    write(&site, &mei, "hi").await.ok();
    set_free(&site, &ana, false).await;
    write(&site, &mei, "hi").await.refused(403, "phrases_only");

    let notices = json!(["free_chat_on", "free_chat_on", "free_chat_off"]);
    assert_eq!(site.chat_kinds(&mei).await, notices);
    let [friend, _] = site.people().await;
    (site.act(&friend, "chat/free", json!({"on": true})).await).refused(403, "not_in_this_game");
}

#[tokio::test]
async fn a_block_keeps_two_players_apart_whichever_of_them_made_it() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let [own, other] = site.under_way([&mei, &ana], blitz(false)).await;
    for _ in 0..2 {
        let account = site.ask(&mei, "POST /api/players/ANA/block").await.ok();
        assert_eq!(account["blocked"], json!(["Ana"]));
    }
    greet(&site, &other).await.refused(403, "blocked");
    site.play_any(site.in_turn(&[own.clone(), other.clone()]).await[0])
        .await;
    site.act(&own, "resign", json!({})).await.ok();
    (site.act(&other, "offers", json!({"kind": "rematch"})).await).refused(403, "blocked");

    let terms = || json!({"move_days": 3});
    let (first, second) = (
        site.seek(&ana, terms()).await,
        site.seek(&mei, terms()).await,
    );
    assert_eq!(site.game_of(&mei, &second).await, json!(null));
    let listed = site.ask(&ana, "GET /api/seeks").await.ok();
    assert_eq!(column(&listed["seeks"], "name"), json!(["Ana"]));

    site.ask(&mei, "DELETE /api/players/Ana/block").await.ok();
    until(async || !site.game_of(&ana, &first).await.is_null()).await;
    greet(&site, &other).await.ok();
    (site.ask(&mei, "POST /api/players/Mei/block").await).refused(422, "bad_report");
    (site.ask(&mei, "POST /api/players/Bo/block").await).refused(404, "no_such_player");
}

#[tokio::test]
async fn a_report_keeps_its_evidence_until_the_operator_acts() {
    let site = Site::new().await;
    let (mei, ana) = (site.member("Mei").await, site.member("Ana").await);
    let [own, other] = site.under_way([&mei, &ana], blitz(true)).await;
    for player in [&own, &other] {
        set_free(&site, player, true).await;
    }
    write(&site, &own, "mine").await.ok();
    write(&site, &other, "rude").await.ok();
    site.act(&own, "resign", json!({})).await.ok();
    let complaint = json!({"reason": "abuse", "note": "Twice.", "game": own.game});
    let outsider = site.member("Bo").await;
    (report(&site, &outsider, "Ana", complaint.clone()).await).refused(422, "bad_report");
    for body in [json!({"reason": "other"}), complaint] {
        assert_eq!(report(&site, &mei, "Ana", body).await.status, 201);
    }
    let export = site.ask(&mei, "GET /api/me/export").await.ok();
    assert_eq!(export["player"]["reports"][0]["note"], "Twice.");

    let admin = admin_of(&site).await;
    site.tamper(sql!("DELETE FROM chat")).await;
    let [open] = admin.reports().await.unwrap().try_into().unwrap();
    assert_eq!([open.about, open.by, open.reason], ["Ana", "Mei", "abuse"]);
    assert_eq!(open.said, ["rude"]);

    let seek = site.seek(&ana, json!({"move_days": 3})).await;
    let leaders = async || column(&site.get("/api/leaderboard").await.ok()["live"], "name");
    let hour = Some(Duration::from_secs(3600));
    assert_eq!(admin.suspend("ana", hour).await.unwrap(), "Ana");
    assert_eq!(admin.reports().await.unwrap(), []);
    assert_eq!(leaders().await, json!(["Mei"]));
    site.get(&seek).await.refused(404, "no_such_seek");
    (site.post("/api/seeks", &ana.token, blitz(true)).await).refused(403, "suspended");
    write(&site, &other, "rude").await.refused(403, "suspended");
    let [_, among_friends] = site.friendly(&outsider, &ana).await;
    write(&site, &among_friends, "hello").await.ok();

    site.tamper(sql!("UPDATE suspensions SET expires = 1"))
        .await;
    assert_eq!(leaders().await, json!(["Ana", "Mei"]));
    assert!(admin.reinstate("Ana").await.is_err());
    admin.suspend("Ana", None).await.unwrap();
    assert_eq!(admin.suspensions().await.unwrap()[0].time_left, None);
    admin.reinstate("Ana").await.unwrap();
    site.seek(&ana, blitz(true)).await;

    report(&site, &mei, "Ana", json!({"reason": "name"})).await;
    admin.delete_player("Ana").await.unwrap();
    until(async || site.count("SELECT count(*) FROM reports").await == 0).await;
    until(async || site.ask(&ana, "GET /api/me").await.status == 401).await;
}

#[tokio::test]
async fn a_player_has_only_so_many_reports_open() {
    let site = Site::new().await;
    let (mei, why) = (site.member("Mei").await, || json!({"reason": "name"}));
    for n in 0..=limits::REPORTS {
        let reply = report(
            &site,
            &mei,
            &site.member(&format!("P{n}")).await.name,
            why(),
        )
        .await;
        assert_eq!(reply.status, if n < limits::REPORTS { 201 } else { 429 });
    }
    assert_eq!(report(&site, &mei, "P0", why()).await.status, 201);
    admin_of(&site).await.dismiss_reports("P1").await.unwrap();
    let last = format!("P{}", limits::REPORTS);
    assert_eq!(report(&site, &mei, &last, why()).await.status, 201);
}
