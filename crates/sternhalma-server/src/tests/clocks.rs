//! The server keeps the time.

use std::time::Duration;

use futures_util::future::join_all;
use sternhalma_table::protocol::{NewGame, NewMove};
use sternhalma_table::{Key, Keys, Table};
use tokio::time::sleep;

use super::harness::*;
use crate::clock::now;
use crate::store::sql;

const HOUR: i64 = 3_600_000;

fn deadline(state: &Value) -> i64 {
    state["deadline"].as_i64().unwrap()
}

/// Both seats have moved, and corner 1's flag falls in this many milliseconds.
async fn about_to_flag(site: &Site, left_ms: u64) -> Player {
    let new = json!({"seats": ["human", "human"], "first": 1, "clock": {"seconds": 3600}});
    let setup = serde_json::from_value::<NewGame>(new).unwrap().setup();
    let (token, mut context) = ("t".repeat(32), site.app.services.context(Keys::default()));
    context.now = context.now - Duration::from_millis(HOUR as u64 - left_ms);
    let mut table = Table::new(setup.unwrap(), Key::of(&token), &context).unwrap();
    for (ply, played) in ["d1-e5", "n1-m5"].into_iter().enumerate() {
        let new: NewMove = serde_json::from_value(json!({"move": played, "ply": ply})).unwrap();
        let change = table.apply(&Keys::of([&token]), new.command().unwrap(), &context);
        table = change.unwrap().table;
    }
    let game = table.id().to_string();
    site.app.rooms.create(table, Vec::new()).await.unwrap();
    Player { game, token }
}

/// The games are made at `site`, and the moves sent to `other`.
async fn race_moves_against_flags(site: &Site, other: &Site) {
    let race = async |left_ms| {
        let player = about_to_flag(site, left_ms).await;
        let new = json!({"move": "d4-e9", "ply": 2});
        let reply = other.act(&player, "moves", new).await;
        if reply.status == 200 {
            sleep(Duration::from_millis(left_ms.min(100))).await;
            let state = site.state(&player).await;
            assert_eq!((ply(&state), &state["over"]), (3, &json!(false)));
            let left = state["clocks"]["1"].as_u64().unwrap();
            assert!(left > 0, "a late move was played");
            return true;
        }
        reply.refused(409, "out_of_time");
        let state = other.state_when(&player, |it| it["over"] == true).await;
        let end = json!([
            ply(&state),
            state["winner"],
            state["reason"],
            state["clocks"]["1"]
        ]);
        assert_eq!(end, json!([2, 4, "timeout", 0]));
        false
    };
    join_all((0..24).map(|step| race(step * step / 2))).await;
    assert!(race(600_000).await && !race(0).await);
}

#[tokio::test]
async fn when_a_flag_falls_as_a_move_arrives_exactly_one_of_them_counts() {
    let site = Site::new().await;
    race_moves_against_flags(&site, &site).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn so_it_is_when_the_move_goes_to_another_server() {
    let site = Site::new().await;
    race_moves_against_flags(&site, &site.peer().await).await;
}

#[tokio::test]
async fn a_flag_falls_unasked_after_a_restart_and_the_record_says_so() {
    let site = Site::new().await;
    let player = about_to_flag(&site, 1500).await;
    let site = site.restart().await;
    let state = site.state_when(&player, |it| it["over"] == true).await;
    assert_eq!(state["clock"], json!({"seconds": 3600, "increment": 0}));
    let record = site.read(&player, "record").await.text();
    for tag in [
        "[Clock \"3600+0\"]",
        "[Result \"4\"]",
        "[Termination \"timeout\"]",
    ] {
        assert!(record.contains(tag), "{record}");
    }
}

#[tokio::test]
async fn each_outage_is_given_back_and_no_more() {
    let mut site = Site::new().await;
    let player = about_to_flag(&site, 600_000).await;
    let mut due = deadline(&site.state(&player).await);
    for _ in 0..2 {
        let stopping = now();
        let data = site.stop().await;
        sleep(Duration::from_millis(300)).await;
        site = Site::start(data, |_| {}).await;
        let later = deadline(&site.state(&player).await);
        // The last sign of life may be a lease's length older than the stop.
        let most = now().since(stopping).as_millis() as i64 + 10_000;
        assert!((300..most).contains(&(later - due)), "{}", later - due);
        due = later;
    }
}

#[tokio::test]
async fn while_a_clock_runs_a_server_notes_that_it_is_up_in_case_it_is_killed() {
    let site = Site::new().await;
    about_to_flag(&site, 600_000).await;
    let (store, began) = (&site.app.services.store, now());
    until(async || {
        store
            .last_up()
            .await
            .unwrap()
            .is_some_and(|it| it.0 >= began)
    })
    .await;
}

#[tokio::test]
async fn a_game_by_days_leaves_memory_but_not_the_disk_and_is_lost_when_they_are_over() {
    let site = Site::new().await;
    let new = json!({"seats": ["human", "open"], "first": 1, "move_days": 2});
    let host = site.create(new).await;
    let began = now().millis();
    site.join(&host).await;
    let due = deadline(&site.state(&host).await);
    assert!((began..=now().millis()).contains(&(due - 48 * HOUR)));
    let link = site.act(&host, "seats/4/link", json!({})).await;
    link.refused(409, "seat_in_use");
    until(async || {
        site.app.rooms.sweep(Duration::ZERO);
        !site.is_open(&host)
    })
    .await;
    let (store, tomorrow) = (
        &site.app.services.store,
        now() + Duration::from_secs(86_400),
    );
    store
        .delete_games_before(tomorrow, |_| false)
        .await
        .unwrap();

    let text = "UPDATE games SET wake_at = 0, setup = replace(setup, $1, '\"began\":0')";
    site.tamper(sql!(text, format!("\"began\":{}", due - 48 * HOUR)))
        .await;
    until(async || site.is_open(&host)).await;
    let state = site.state_when(&host, |it| it["over"] == true).await;
    assert_eq!(
        json!([state["winner"], state["reason"]]),
        json!([4, "timeout"])
    );
}
