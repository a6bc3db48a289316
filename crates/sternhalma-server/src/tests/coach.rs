use super::harness::*;
use crate::throttle::Client;

const RETREAT: &str = "d1-e5 n1-m5 e5-d1";

async fn opened(site: &Site, record: &str) -> Player {
    Player::from(site.send("POST /api/records", &[], record).await)
}

async fn completed(site: &Site, game: &Player) -> Value {
    site.act(game, "review", json!({})).await.ok();
    until(async || site.read(game, "review").await.ok()["status"] == "complete").await;
    site.read(game, "review").await.ok()
}

#[tokio::test]
async fn a_hint_is_a_legal_move_for_the_seat_to_move() {
    let site = Site::new().await;
    let new = json!({"seats": ["human", "computer:1"], "position": SWAP_TO_WIN, "rules": "blocking=swap"});
    let player = site.create(new).await;
    let stranger = site.act(&player.stranger(), "hint", json!({})).await;
    stranger.refused(401, "no_token");
    let hint = site.act(&player, "hint", json!({})).await.ok();
    assert_eq!(hint["position"], SWAP_TO_WIN);
    assert_eq!(hint["advice"]["remark"]["code"], "wins");
    let route = hint["advice"]["route"].as_str().unwrap();
    assert_eq!(site.play(&player, route).await.ok()["winner"], 1);
    let late = site.act(&player, "hint", json!({})).await;
    late.refused(409, "game_over");
}

#[tokio::test]
async fn among_people_help_waits_for_the_end_unless_it_was_allowed() {
    let site = Site::new().await;
    let [first, _] = site.people().await;
    for route in ["hint", "review", "review/stop"] {
        let reply = site.act(&first, route, json!({})).await;
        reply.refused(403, "help_not_allowed");
    }
    site.act(&first, "resign", json!({})).await.ok();
    assert_eq!(completed(&site, &first).await["total"], 0);

    let new = json!({"seats": ["human", "open"], "first": 1, "hints": true});
    let host = site.create(new).await;
    let guest = site.join(&host).await;
    site.act(&host, "hint", json!({})).await.ok();
    let reply = site.act(&guest, "hint", json!({})).await;
    reply.refused(403, "not_your_turn");
}

#[tokio::test]
async fn a_review_is_kept_until_the_moves_change() {
    let site = Site::new().await;
    let game = opened(&site, RETREAT).await;
    assert_eq!(site.read(&game, "review").await.ok()["status"], "none");
    let review = completed(&site, &game).await;
    assert_eq!(
        column(&review["moves"], "route"),
        json!(["d1-e5", "n1-m5", "e5-d1"])
    );
    assert_eq!(review["moves"][2]["remark"]["code"], "backward");
    assert!(review["moments"].as_array().unwrap().contains(&json!(2)));
    let line = json!({"moves": RETREAT.split(' ').collect::<Vec<_>>()});
    let retried = site.post("/api/judgements", "", line).await.ok();
    assert_eq!(retried, review["moves"][2]);
    assert!(review["chances"][3]["1"].as_f64() < review["chances"][2]["1"].as_f64());

    let site = site.restart().await;
    assert_eq!(site.act(&game, "review", json!({})).await.ok(), review);
    site.play_any(&game).await;
    assert_eq!(site.read(&game, "review").await.ok()["status"], "none");
    assert_eq!(completed(&site, &game).await["total"], 4);
}

#[tokio::test]
async fn a_resignation_outdates_a_review_and_ends_the_next_ones_chances() {
    let site = Site::new().await;
    let game = opened(&site, RETREAT).await;
    completed(&site, &game).await;
    site.act(&game, "resign", json!({"corner": 4})).await.ok();
    assert_eq!(site.read(&game, "review").await.ok()["status"], "none");
    let review = completed(&site, &game).await;
    assert_eq!(review["chances"][3], json!({"1": 1.0, "4": 0.0}));
}

#[tokio::test]
async fn a_computers_moves_for_a_person_are_not_held_against_them() {
    let site = Site::new().await;
    let mut record: sternhalma::Record = RETREAT.parse().unwrap();
    record.set_computer_moves([0, 2].into());
    let review = completed(&site, &opened(&site, &record.to_string()).await).await;
    assert_eq!(
        column(&review["moves"], "stand_in"),
        json!([true, false, true])
    );
    assert_eq!(review["accuracy"].get("1"), None);
    assert!(!review["moments"].as_array().unwrap().contains(&json!(2)));
}

#[tokio::test]
async fn a_review_can_be_stopped_and_started_again() {
    let site = Site::new().await;
    let game = opened(&site, RETREAT).await;
    let holds = site.occupy_threads(Client::Trusted).await;
    assert_eq!(
        site.act(&game, "review", json!({})).await.ok()["status"],
        "running"
    );
    let meddler = site.act(&game.stranger(), "review/stop", json!({})).await;
    meddler.refused(401, "no_token");
    assert_eq!(
        site.act(&game, "review/stop", json!({})).await.ok()["status"],
        "stopped"
    );
    assert_eq!(site.read(&game, "review").await.ok()["status"], "stopped");
    drop(holds);
    assert_eq!(completed(&site, &game).await["moves"][2]["corner"], 1);
}

#[tokio::test]
async fn any_line_can_be_analysed_and_its_last_move_judged() {
    let site = Site::new().await;
    let request = json!({"line": {"players": 3, "moves": ["d1-e5"]}, "effort": 1});
    let analysis = site.post("/api/analysis", "", request).await.ok();
    assert_eq!(analysis["best"].as_array().unwrap().len(), 3);
    assert_eq!(analysis["chances"].as_object().unwrap().len(), 3);

    let line = json!({"moves": RETREAT.split(' ').collect::<Vec<_>>()});
    let judgement = site.post("/api/judgements", "", line).await.ok();
    assert_eq!(judgement["remark"]["code"], "backward");
}

#[tokio::test]
async fn what_cannot_be_studied_is_explained() {
    let site = Site::new().await;
    let analyse = async |request| site.post("/api/analysis", "", request).await;
    for effort in [0, 4] {
        let reply = analyse(json!({"line": {}, "effort": effort})).await;
        reply.refused(422, "bad_setting");
    }
    let short = SWAP_TO_WIN.replace("4444.", "444..");
    let reply = analyse(json!({"line": {"position": short}})).await;
    let args = json!({"reason": "peg_count", "corner": 4, "found": 9, "expected": 10});
    assert_eq!(reply.refused(422, "bad_position")["args"], args);
    let reply = site.post("/api/judgements", "", json!({})).await;
    reply.refused(400, "malformed");

    let endless = opened(
        &site,
        &format!("[Players \"1\"] {}", "d1-e5 e5-d1 ".repeat(1001)),
    )
    .await;
    let reply = site.act(&endless, "review", json!({})).await;
    reply.refused(422, "too_long_to_review");
}

#[test]
fn the_page_has_words_for_every_remark() {
    let catalogue = include_str!("../../web/js/lang/en.js");
    for code in sternhalma_engine::coach::Remark::CODES {
        assert!(catalogue.contains(&format!("\"remark.{code}\"")), "{code}");
    }
}
