//! Databases from every released format still open. Never remake a sample: add the next one.

use super::admin::admin_of;
use super::databases::assign_database;
use super::harness::*;
use crate::store::sql;

const EVENING_2: &[u8] = include_bytes!("samples/format-2-evening.db");
/// For each of its games: the tokens, and what the release that made it replied.
const REPLIES_2: &str = include_str!("samples/format-2-evening.json");
const EVENING_3: &[u8] = include_bytes!("samples/format-3-evening.db");
const REPLIES_3: &str = include_str!("samples/format-3-evening.json");
const CLUB_3: &[u8] = include_bytes!("samples/format-3-club.db");
/// Paths, each with a token and its reply, less what changes with time or follows from the rest.
const CLUB_REPLIES_3: &str = include_str!("samples/format-3-club.json");

/// On PostgreSQL, these tests also show that moving there loses nothing.
async fn serve(sample: &[u8]) -> Site {
    let data = tempfile::tempdir().unwrap();
    std::fs::write(data.path().join("games.db"), sample).unwrap();
    if let Some(url) = assign_database(data.path()).await {
        assert!(crate::move_to_postgres(data.path(), &url).await.unwrap() > 0);
    }
    Site::start(data, |_| {}).await
}

fn player(game: &str, who: &str) -> Player {
    let game = &serde_json::from_str::<Value>(REPLIES_2).unwrap()[game];
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    Player {
        game: text(&game["state"]["id"]),
        token: text(&game["tokens"][who]),
    }
}

/// Later versions may add fields.
#[track_caller]
fn assert_includes(now: &Value, then: &Value) {
    match (now, then) {
        (_, Value::Object(fields)) => fields
            .iter()
            .for_each(|(key, then)| assert_includes(&now[key], then)),
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter()
                .zip(then)
                .for_each(|(now, then)| assert_includes(now, then));
        }
        _ => assert_eq!(now, then),
    }
}

#[tokio::test]
async fn every_game_reads_as_it_did() {
    for (sample, replies) in [(EVENING_2, REPLIES_2), (EVENING_3, REPLIES_3)] {
        let site = serve(sample).await.restart().await;
        for game in serde_json::from_str::<Value>(replies)
            .unwrap()
            .as_object()
            .unwrap()
            .values()
        {
            let anyone = Player {
                game: String::new(),
                token: String::new(),
            }
            .in_game(&game["state"]["id"]);
            assert_includes(&site.state(&anyone).await, &game["state"]);
            assert_includes(&site.read(&anyone, "history").await.ok(), &game["history"]);
            for (who, token) in game["tokens"].as_object().unwrap() {
                assert_includes(
                    &site.read(&anyone.with_token(token), "you").await.ok(),
                    &game["you"][who],
                );
            }
            let room = site.app.rooms.get(anyone.id()).await.unwrap();
            assert_includes(&json!(room.table().chat()), &game["chat"]);
            assert_eq!(site.read(&anyone, "record").await.status, 200);
        }
    }
}

#[tokio::test]
async fn format_3_keeps_its_players_ratings_clocks_and_events() {
    let site = serve(CLUB_3).await.restart().await;
    for (path, token, then) in
        serde_json::from_str::<Vec<(String, String, Value)>>(CLUB_REPLIES_3).unwrap()
    {
        let bearer = [("authorization", &*format!("Bearer {token}"))];
        let now = site.send(&format!("GET {path}"), &bearer, "").await;
        assert_includes(&now.ok(), &then);
    }

    let admin = admin_of(&site).await;
    let [report] = admin.reports().await.unwrap().try_into().unwrap();
    assert_eq!([report.about, report.by], ["Ana", "Mei"]);
    assert_eq!(report.said, ["rude"]);
    assert_eq!(admin.suspensions().await.unwrap()[0].name, "Bo");
    assert_eq!(admin.bans().await.unwrap()[0].network, "192.0.2.0/24");
}

#[tokio::test]
async fn format_2_keeps_its_reviews_until_a_truer_one_is_asked_for() {
    let site = serve(include_bytes!("samples/format-2.db")).await;
    let review = site.get("/api/games/8jb2xty22fs3/review").await.ok();
    assert_eq!(review["status"], "complete");
    assert_eq!(review["moves"][2]["remark"]["code"], "backward");
    assert_eq!(review["outdated"], true);

    let path = "/api/games/8jb2xty22fs3/review";
    site.post(path, "", json!({})).await.ok();
    until(async || site.get(path).await.ok()["status"] == "complete").await;
    assert_eq!(site.get(path).await.ok()["outdated"], json!(null));
}

#[tokio::test]
async fn format_2_offers_can_be_answered() {
    let site = serve(EVENING_2).await;
    for answerer in [player("offered", "guest"), player("rematch", "host")] {
        let answer = json!({"offer": site.state(&answerer).await["offer"]["id"], "accept": true});
        let state = site.act(&answerer, "offers/answer", answer).await.ok();
        assert_eq!(
            json!([ply(&state), state["over"], state["offer"]]),
            json!([0, false, null])
        );
    }
    let said = site
        .attend(&player("offered", "host"))
        .await
        .next_of("chat")
        .await;
    assert_includes(
        &said["entries"][1],
        &json!({"name": "Åsa", "text": "你好 <b>"}),
    );
}

#[tokio::test]
async fn format_2_links_work_once_and_its_seats_can_be_reclaimed() {
    let site = serve(EVENING_2).await;
    let link = player("stand_ins", "link");
    let phone = link.with_token(&site.act(&link, "claim", json!({})).await.ok()["token"]);
    assert_eq!(site.holdings(&phone).await, json!([[1], true]));
    for spent in [link, player("moved", "phone")] {
        site.act(&spent, "claim", json!({}))
            .await
            .refused(403, "link_expired");
    }

    for (who, corner, cause) in [("resigner", 3, "resigned"), ("absent", 5, "away")] {
        let away = player("stand_ins", who);
        assert_eq!(
            site.read(&away, "you").await.ok()["lost"],
            json!([{"corner": corner, "cause": cause}])
        );
        site.act(&away, &format!("seats/{corner}/reclaim"), json!({}))
            .await
            .ok();
        assert_eq!(site.holdings(&away).await, json!([[corner], false]));
    }

    let guest = player("rematch", "guest");
    let link = guest.with_token(&site.act(&guest, "seats/4/link", json!({})).await.ok()["token"]);
    site.act(&link, "claim", json!({})).await.ok();
    assert_eq!(
        site.holdings(&player("resigned", "guest")).await,
        json!([[], false])
    );
}

#[tokio::test]
async fn format_2_uploads_keep_their_words_and_their_bytes() {
    let site = serve(EVENING_2).await;
    for (game, words) in [
        ("code_page", ["Ярослав", "Новый год", "{хороший ход}"]),
        ("utf16_unmarked", ["José", "{très bien}", "d1-e5"]),
        ("two_names", ["\"Ann\"", "\"Anne\"", "{second game}"]),
    ] {
        let record = site.read(&player(game, "host"), "record").await.text();
        assert!(words.iter().all(|word| record.contains(word)), "{record}");
        assert_eq!(
            site.send("POST /api/records", &[], record).await.status,
            201
        );
    }
    let text = "SELECT original FROM sources WHERE game = $1";
    let query = sql!(text, player("code_page", "host").game);
    let original: Vec<u8> = site.app.services.store.read(query).await.unwrap().remove(0);
    assert!(original.starts_with(b"[Name1 \"\xdf\xf0\xee\xf1\xeb\xe0\xe2\"]"));
}

#[tokio::test]
async fn a_damaged_game_does_not_stop_the_upgrade() {
    for harm in [
        "setup = '{'",
        "setup = '[1]'",
        "setup = json_set(setup, '$.seats', 7)",
        "moves = 'x'",
    ] {
        let data = tempfile::tempdir().unwrap();
        let (file, damaged) = (data.path().join("games.db"), player("code_page", "host"));
        std::fs::write(&file, EVENING_2).unwrap();
        let sql = format!("UPDATE games SET {harm} WHERE id = ?");
        rusqlite::Connection::open(file)
            .unwrap()
            .execute(&sql, [&damaged.game])
            .unwrap();
        let site = Site::start(data, |_| {}).await;
        site.read(&damaged, "history").await.refused(500, "damaged");
        site.play_any(&player("moved", "phone")).await;
    }
}
