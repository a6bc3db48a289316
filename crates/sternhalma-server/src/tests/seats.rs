use futures_util::future::join_all;

use super::harness::*;
use crate::Event;

#[tokio::test]
async fn a_join_with_its_own_token_can_be_repeated() {
    let site = Site::new().await;
    let host = site
        .create(json!({"seats": ["human", "open", "open"]}))
        .await;
    let join = async |token| {
        site.act(&host.stranger(), "join", json!({"token": token}))
            .await
    };
    let token = "0123456789abcdefABCDEF0123456789";
    join("short").await.refused(400, "malformed");
    let seated = json!({"token": token, "corner": 3});
    assert_eq!(join(token).await.ok(), seated);
    assert_eq!(join(token).await.ok(), seated);
    site.act(&host.stranger(), "join", json!({})).await.ok();
    assert_eq!(join(token).await.ok(), seated);
    let guest = host.with_token(&json!(token));
    assert_eq!(site.holdings(&guest).await, json!([[3], false]));
}

#[tokio::test]
async fn play_begins_when_the_last_seat_is_taken() {
    let site = Site::new().await;
    let host = site
        .create(json!({"seats": ["human", "open", "human", "open"], "first": 1}))
        .await;
    let join = async |body| site.act(&host.stranger(), "join", body).await;
    site.play(&host, "d1-e5").await.refused(409, "not_started");

    join(json!({"corner": 4})).await.refused(409, "seat_taken");
    join(json!({"corner": 3}))
        .await
        .refused(422, "no_such_seat");
    join(json!({"name": "x".repeat(65)}))
        .await
        .refused(422, "bad_name");
    let mei = join(json!({"name": "美 <b>Mei</b>", "corner": 5}))
        .await
        .ok();
    let other = join(json!({})).await.ok();
    assert_eq!((&mei["corner"], &other["corner"]), (&json!(5), &json!(2)));
    join(json!({})).await.refused(409, "no_open_seat");

    assert_eq!(
        site.play(&host, "d1-e5").await.ok()["seats"][3]["name"],
        "美 <b>Mei</b>"
    );
    assert_eq!(site.holdings(&host).await, json!([[1, 4], true]));
    let tablet = json!(format!(
        "{}, {}",
        mei["token"].as_str().unwrap(),
        other["token"].as_str().unwrap()
    ));
    assert_eq!(
        site.holdings(&host.with_token(&tablet)).await,
        json!([[2, 5], false])
    );
}

#[tokio::test(flavor = "multi_thread")]
async fn a_rush_for_seats_gives_each_to_one_person() {
    let site = Site::new().await;
    let host = site
        .create(json!({"seats": ["open", "open", "open"]}))
        .await;
    let replies = join_all((0..10).map(|_| site.act(&host, "join", json!({})))).await;
    let seated = replies.iter().filter(|reply| reply.status == 200);
    let mut corners: Vec<_> = seated
        .map(|reply| reply.json()["corner"].as_u64().unwrap())
        .collect();
    corners.sort_unstable();
    assert_eq!(corners, [1, 3, 5]);
}

#[tokio::test]
async fn a_computer_takes_an_abandoned_seat_until_its_person_reclaims_it() {
    let site = Site::new().await;
    let [host, guest] = site.people().await;
    let substitute = async |player, corner| {
        site.act(
            player,
            &format!("seats/{corner}/computer"),
            json!({"level": 1}),
        )
        .await
    };
    substitute(&guest, 1).await.refused(403, "not_your_seat");
    let socket = site.attend(&guest).await;
    substitute(&host, 4).await.refused(409, "seat_in_use");
    drop(socket);
    until(async || substitute(&host, 4).await.status == 200).await;

    site.play_any(&host).await;
    site.state_when(&host, |state| ply(state) == 2).await;
    assert_eq!(
        site.read(&guest, "you").await.ok()["lost"],
        json!([{"corner": 4, "cause": "away"}])
    );
    site.act(&host, "seats/4/reclaim", json!({}))
        .await
        .refused(403, "not_your_seat");
    assert_eq!(
        ply(&site.act(&guest, "seats/4/reclaim", json!({})).await.ok()),
        2
    );
    site.play_any(&host).await;
    assert_eq!(site.play_any(&guest).await["seats"][1]["kind"], "human");
}

#[tokio::test]
async fn the_host_can_fill_an_open_seat_with_a_computer() {
    let site = Site::new().await;
    let host = site
        .create(json!({"seats": ["human", "open"], "first": 4}))
        .await;
    site.act(&host, "seats/4/computer", json!({"level": 0}))
        .await
        .refused(422, "bad_seats");
    site.act(&host, "seats/9/computer", json!({}))
        .await
        .refused(422, "no_such_seat");
    site.act(&host, "seats/x/computer", json!({}))
        .await
        .refused(404, "not_found");
    assert_eq!(
        site.act(&host, "seats/4/computer", json!({"level": 1}))
            .await
            .ok()["seats"][1]["stand_in"],
        false
    );
    site.state_when(&host, |state| ply(state) == 1).await;
}

#[tokio::test]
async fn a_name_is_changed_by_its_player_or_the_host() {
    let site = Site::new().await;
    let [host, guest] = site.people().await;
    site.act(&guest, "seats/1/name", json!({"name": "Fool"}))
        .await
        .refused(403, "not_your_seat");
    site.act(&guest, "seats/4/name", json!({"name": "a\u{202e}b"}))
        .await
        .refused(422, "bad_name");
    assert_eq!(
        site.act(&guest, "seats/4/name", json!({"name": "Åsa"}))
            .await
            .ok()["seats"][1]["name"],
        "Åsa"
    );
    assert_eq!(
        site.act(&host, "seats/4/name", json!({"name": ""}))
            .await
            .ok()["seats"][1]["name"],
        json!(null)
    );
}

#[tokio::test]
async fn summaries_say_what_each_token_holds_and_skip_what_is_gone() {
    let site = Site::new().await;
    let [host, guest] = site.people().await;
    site.play_any(&host).await;
    let site = site.restart().await;
    let games = json!([{"id": "abcdefghjkmn"}, {"id": guest.game, "tokens": [guest.token]}]);
    let games = site
        .post("/api/summaries", "", json!({"games": games}))
        .await
        .ok()["games"]
        .take();
    assert_eq!(
        column(&games, "you"),
        json!([{"corners": [4], "host": false}])
    );
    assert_eq!(
        (&games[0]["moves"], &games[0]["turn"]),
        (&json!(1), &json!(4))
    );
    assert!(!site.is_open(&guest));
    site.post(
        "/api/summaries",
        "",
        json!({"games": vec![json!({"id": ""}); 101]}),
    )
    .await
    .refused(413, "too_large");
}

#[tokio::test]
async fn open_seats_are_announced_only_where_other_devices_can_come() {
    for (lan, reach) in [(false, "loopback"), (true, "lan")] {
        let site = Site::with(|settings| settings.lan = lan).await;
        let host = site.create(json!({"seats": ["human", "open"]})).await;
        let info = site.get("/api/server").await.ok();
        assert_eq!(info["reach"], reach);
        assert!(lan || info["addresses"] == json!([]));
        let invitation = |origin: &str| format!("{origin}/g/{}?seat=4", host.game);
        let announced = site.events.lock().iter().find_map(|event| match event {
            Event::SeatOpen { corner: 4, link } => Some(link.clone()),
            _ => None,
        });
        assert_eq!(announced, info["addresses"][0].as_str().map(invitation));
    }
}

#[tokio::test]
async fn the_hosts_absence_is_counted_from_when_they_left() {
    const TEN_MINUTES: i64 = 600_000;
    let site = Site::new().await;
    let [host, guest] = site.people().await;
    let (host_socket, mut socket) = (site.attend(&host).await, site.attend(&guest).await);
    let presence = socket
        .next_where(|message| message["corners"] == json!([1, 4]))
        .await;
    assert_eq!(
        json!([presence["host_away_from"], presence["unattended"]]),
        json!([null, []])
    );

    let left = crate::services::now().millis();
    drop(host_socket);
    let presence = socket
        .next_where(|message| message["corners"] == json!([4]))
        .await;
    assert!(presence["host_away_from"].as_i64().unwrap() >= left + TEN_MINUTES);
    site.act(&guest, "seats/1/computer", json!({}))
        .await
        .refused(403, "not_your_seat");
}
