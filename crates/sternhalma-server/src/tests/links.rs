//! Moving a seat to another device.

use super::harness::*;

async fn link(site: &Site, issuer: &Player, corner: u8) -> Player {
    let link = site
        .act(issuer, &format!("seats/{corner}/link"), json!({}))
        .await
        .ok();
    let bearer = issuer.with_token(&link["token"]);
    assert_eq!(
        link["path"],
        format!("/g/{}#seat={}", bearer.game, bearer.token)
    );
    bearer
}

async fn claim(site: &Site, link: &Player) -> Player {
    link.with_token(&site.act(link, "claim", json!({})).await.ok()["token"])
}

async fn rematch(site: &Site, players: &[Player; 2]) -> [Player; 2] {
    site.act(&players[1], "resign", json!({})).await.ok();
    site.act(&players[0], "offers", json!({"kind": "rematch"}))
        .await
        .ok();
    let state = site
        .act(&players[1], "offers", json!({"kind": "rematch"}))
        .await
        .ok();
    players
        .each_ref()
        .map(|player| player.in_game(&state["rematch"]))
}

#[tokio::test]
async fn a_link_moves_a_seat_once_and_everyone_is_told() {
    let site = Site::new().await;
    let [host, guest] = site.people().await;
    site.act(&guest, "seats/1/link", json!({}))
        .await
        .refused(403, "not_your_seat");
    let superseded = link(&site, &host, 4).await;
    let mut old_socket = site.attend(&guest).await;
    let link = link(&site, &guest, 4).await;
    assert_eq!(site.holdings(&guest).await, json!([[4], false]));
    site.act(&superseded, "claim", json!({}))
        .await
        .refused(403, "link_expired");

    let phone = claim(&site, &link).await;
    site.act(&link, "claim", json!({}))
        .await
        .refused(403, "link_expired");
    assert_eq!(
        old_socket.next_of("you").await,
        json!({"type": "you", "corners": [], "host": false})
    );
    site.play_any(&host).await;
    for spent in [&guest, &link] {
        site.play(spent, "n1-m5")
            .await
            .refused(403, "not_your_turn");
    }
    site.play(&phone, "n1-m5").await.ok();
    assert_eq!(
        site.chat_kinds(&host).await,
        json!(["joined", "link_issued", "link_issued", "seat_moved"])
    );
}

#[tokio::test]
async fn a_claim_with_its_own_token_can_be_repeated() {
    let site = Site::new().await;
    let [_, guest] = site.people().await;
    let link = link(&site, &guest, 4).await;
    for bad in ["short", &link.token] {
        site.act(&link, "claim", json!({"token": bad}))
            .await
            .refused(400, "malformed");
    }
    let token = "0123456789abcdefABCDEF0123456789";
    for _ in 0..2 {
        assert_eq!(
            site.act(&link, "claim", json!({"token": token})).await.ok(),
            json!({"token": token, "corner": 4})
        );
    }
}

#[tokio::test]
async fn an_unused_link_is_shown_and_can_be_withdrawn() {
    let site = Site::new().await;
    let [_, guest] = site.people().await;
    let link = link(&site, &guest, 4).await;
    assert_eq!(
        column(
            &site.watch(&guest).await.next_of("presence").await["links"],
            "corner"
        ),
        json!([4])
    );
    let route = format!("DELETE /api/games/{}/seats/4/link", guest.game);
    site.send(&route, &[], "").await.refused(401, "no_token");
    site.send(
        &route,
        &[("authorization", &format!("Bearer {}", guest.token))],
        "",
    )
    .await
    .ok();
    site.act(&link, "claim", json!({}))
        .await
        .refused(403, "link_expired");
}

#[tokio::test]
async fn the_host_cannot_take_the_seat_of_a_guest_who_is_there() {
    let site = Site::new().await;
    let [host, guest] = site.people().await;
    let early = link(&site, &host, 4).await;
    let _socket = site.attend(&guest).await;
    site.act(&host, "seats/4/link", json!({}))
        .await
        .refused(409, "seat_in_use");
    site.act(&early, "claim", json!({}))
        .await
        .refused(409, "seat_in_use");
}

#[tokio::test]
async fn a_guest_whose_seat_was_given_away_is_told_and_can_ask_for_it() {
    let site = Site::new().await;
    let [host, guest] = site.people().await;
    let other = claim(&site, &link(&site, &host, 4).await).await;
    assert_eq!(
        site.read(&guest, "you").await.ok()["lost"],
        json!([{"corner": 4, "cause": "replaced"}])
    );

    let _socket = site.attend(&other).await;
    assert_eq!(
        site.act(&guest, "seats/4/reclaim", json!({})).await.ok()["seats"][1]["wanted_back"],
        true
    );
    assert_eq!(site.holdings(&other).await, json!([[4], false]));
    let yes = json!({"accept": true});
    site.act(&host, "seats/4/reclaim/answer", yes.clone())
        .await
        .refused(403, "not_your_seat");
    site.act(&other, "seats/4/reclaim/answer", yes).await.ok();
    assert_eq!(site.holdings(&guest).await, json!([[4], false]));
}

#[tokio::test]
async fn a_host_with_one_seat_moves_whole() {
    let site = Site::new().await;
    let [host, _] = site.people().await;
    let made_earlier = link(&site, &host, 4).await;
    let phone = claim(&site, &link(&site, &host, 1).await).await;
    assert_eq!(site.holdings(&phone).await, json!([[1], true]));
    assert_eq!(
        site.read(&host, "you").await.ok(),
        json!({"corners": [], "host": false})
    );
    site.act(&host, "seats/1/link", json!({}))
        .await
        .refused(403, "not_your_seat");
    site.act(&made_earlier, "claim", json!({}))
        .await
        .refused(403, "link_expired");
}

#[tokio::test]
async fn a_host_who_hands_out_seats_stays_the_host_unless_they_say_otherwise() {
    let site = Site::new().await;
    let host = site
        .create(json!({"seats": ["human", "human", "human"]}))
        .await;
    for corner in [1, 3, 5] {
        let child = claim(&site, &link(&site, &host, corner).await).await;
        assert_eq!(site.holdings(&child).await, json!([[corner], false]));
        let route = format!("seats/{corner}/link");
        site.act(&child, &route, json!({"host": true}))
            .await
            .refused(403, "not_your_seat");
    }
    assert_eq!(site.holdings(&host).await, json!([[], true]));
    site.act(&host, "seats/5/link", json!({"hots": false}))
        .await
        .refused(400, "malformed");

    let link = host.with_token(
        &site
            .act(&host, "seats/5/link", json!({"host": true}))
            .await
            .ok()["token"],
    );
    assert_eq!(
        site.holdings(&claim(&site, &link).await).await,
        json!([[5], true])
    );
    assert_eq!(site.holdings(&host).await, json!([[], false]));
}

#[tokio::test]
async fn a_seat_moves_in_every_game_of_a_series() {
    for moved_in in 0..3 {
        let site = Site::new().await;
        let first = site.people().await;
        let second = rematch(&site, &first).await;
        let third = rematch(&site, &second).await;
        let (site, hosts) = (site.restart().await, [&first[0], &second[0], &third[0]]);
        let phone = claim(&site, &link(&site, hosts[moved_in], 1).await).await;
        for host in hosts {
            assert_eq!(site.holdings(host).await, json!([[], false]));
            assert_eq!(
                site.holdings(&phone.in_game(&json!(host.game))).await,
                json!([[1], true])
            );
        }
    }
}

#[tokio::test]
async fn a_guest_at_the_rematch_cannot_be_unseated_through_the_old_game() {
    let site = Site::new().await;
    let first = site.people().await;
    let _socket = site.attend(&rematch(&site, &first).await[1]).await;
    site.act(&first[0], "seats/4/link", json!({}))
        .await
        .refused(409, "seat_in_use");
}
