//! One client beside another that takes all it can. Threads are held by hand, so nothing is timed.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;

use super::harness::*;
use crate::limits::{Rate, stored};
use crate::throttle::Client;

const GREEDY: &str = "192.0.2.1";
const QUIET: &str = "192.0.2.2";

fn client(address: &str) -> Client {
    Client::at(address.parse().unwrap())
}

async fn post(site: &Site, from: &str, path: &str, token: &str, body: String) -> Reply {
    let bearer = format!("Bearer {token}");
    let headers = [("x-forwarded-for", from), ("authorization", &bearer)];
    site.send(&format!("POST {path}"), &headers, body).await
}

async fn act(site: &Site, from: &str, player: &Player, action: &str, body: Value) -> Reply {
    let path = format!("/api/games/{}/{action}", player.game);
    post(site, from, &path, &player.token, body.to_string()).await
}

async fn create(site: &Site, from: &str, new: Value) -> Reply {
    post(site, from, "/api/games", "", new.to_string()).await
}

async fn open(site: &Site, from: &str) -> Player {
    Player::from(post(site, from, "/api/records", "", "d1-e5".into()).await)
}

#[tokio::test]
async fn a_lower_level_moves_even_while_every_other_thread_is_taken() {
    let site = Site::with(|settings| settings.behind_proxy = true).await;
    let mut holds = Vec::new();
    for last in 1..=20 {
        holds.push(
            site.occupy_threads(Client::at([192, 0, 2, last].into()))
                .await,
        );
    }
    let new = json!({"seats": ["human", "computer:2"], "first": 4});
    let game = Player::from(create(&site, QUIET, new).await);
    site.state_when(&game, |state| ply(state) == 1).await;
}

#[tokio::test]
async fn a_games_computers_think_in_the_turns_of_whoever_plays_it() {
    let site = Site::with(|settings| settings.behind_proxy = true).await;
    let holds = site.occupy_threads(client(GREEDY)).await;
    let new = json!({"seats": ["human", "computer:7"], "first": 4});
    let greedy = Player::from(create(&site, GREEDY, new.clone()).await);
    let quiet = Player::from(create(&site, QUIET, new).await);
    let state = site.state_when(&quiet, |state| ply(state) == 1).await;

    let chosen = json!({"move": state["legal"][0], "ply": 1});
    act(&site, QUIET, &quiet, "moves", chosen).await.ok();
    site.state_when(&quiet, |state| ply(state) == 3).await;
    assert_eq!(ply(&site.state(&greedy).await), 0);
    drop(holds);
    site.state_when(&greedy, |state| ply(state) == 1).await;
}

#[tokio::test]
async fn a_client_with_all_the_reviews_that_it_may_have_shuts_nobody_out() {
    let site = Site::with(|settings| {
        settings.behind_proxy = true;
        settings.limits.running_reviews = 4;
    })
    .await;
    let holds = site.occupy_threads(client(GREEDY)).await;
    let review = async |from, game: &Player| act(&site, from, game, "review", json!({})).await;
    for _ in 0..2 {
        review(GREEDY, &open(&site, GREEDY).await).await.ok();
    }
    let third = open(&site, GREEDY).await;
    review(GREEDY, &third)
        .await
        .refused(429, "too_many_requests");

    let game = open(&site, QUIET).await;
    review(QUIET, &game).await.ok();
    until(async || site.read(&game, "review").await.ok()["status"] == "complete").await;
    drop(holds);
    until(async || review(GREEDY, &third).await.status == 200).await;
}

#[tokio::test]
async fn a_client_with_all_the_analyses_that_it_may_have_shuts_nobody_out() {
    let site = Site::with(|settings| {
        settings.behind_proxy = true;
        settings.limits.waiting_studies = 4;
    })
    .await;
    let holds = site.occupy_threads(client(GREEDY)).await;
    let body = json!({"line": {}, "effort": 1});
    let analyse = |from| post(&site, from, "/api/analysis", "", body.to_string());
    let mut greedy: FuturesUnordered<_> = (0..5).map(|_| analyse(GREEDY)).collect();
    for _ in 0..3 {
        greedy
            .next()
            .await
            .unwrap()
            .refused(429, "too_many_requests");
    }
    analyse(QUIET).await.ok();
    drop(holds);
    let statuses: Vec<_> = greedy.map(|reply| reply.status).collect().await;
    assert_eq!(statuses, [200, 200]);
}

#[tokio::test]
async fn a_client_stores_only_so_much_and_can_still_play_when_chat_has_used_that_up() {
    let site = Site::with(|settings| {
        settings.behind_proxy = true;
        settings.limits.storage = Rate {
            burst: (stored::SEAT + 3 * (stored::ENTRY + 500)) as u32,
            interval: Duration::from_secs(3600),
        };
    })
    .await;
    let new = json!({"seats": ["human"]});
    let game = Player::from(create(&site, GREEDY, new.clone()).await);
    let greedily = async |action, body| act(&site, GREEDY, &game, action, body).await;
    for status in [200, 200, 200, 429] {
        assert_eq!(
            greedily("chat", json!({"text": "x".repeat(500)}))
                .await
                .status,
            status
        );
    }
    greedily("moves", json!({"move": "d1-e5", "ply": 0}))
        .await
        .ok();
    for refused in [
        create(&site, GREEDY, new.clone()).await,
        post(&site, GREEDY, "/api/records", "", "d1-e5".into()).await,
        greedily("review", json!({})).await,
    ] {
        refused.refused(429, "too_many_requests");
    }
    assert_eq!(create(&site, QUIET, new).await.status, 201);

    let mut renames = 0;
    let rename = async |n: usize| greedily("seats/1/name", json!({"name": n.to_string()})).await;
    while rename(renames).await.status == 200 {
        renames += 1;
    }
    assert_eq!(renames, 15);
}
