use super::harness::*;

async fn offer(site: &Site, player: &Player, kind: &str) -> Reply {
    site.act(player, "offers", json!({"kind": kind})).await
}

async fn answer(site: &Site, player: &Player, accept: bool) -> Value {
    let id = site.state(player).await["offer"]["id"].take();
    site.act(
        player,
        "offers/answer",
        json!({"offer": id, "accept": accept}),
    )
    .await
    .ok()
}

#[tokio::test]
async fn undo_against_a_computer_returns_at_once_to_the_last_turn() {
    let site = Site::new().await;
    let host = site
        .create(json!({"seats": ["human", "computer:1"], "first": 1}))
        .await;
    offer(&site, &host, "takeback")
        .await
        .refused(409, "nothing_to_take_back");
    let start = site.state(&host).await;
    site.play_any(&host).await;
    site.state_when(&host, |state| ply(state) == 2).await;
    let state = offer(&site, &host, "takeback").await.ok();
    assert_eq!(
        (&state["position"], &state["version"]),
        (&start["position"], &json!(4))
    );
    let stale = json!({"move": "d1-e5", "ply": 0, "version": start["version"]});
    site.act(&host, "moves", stale)
        .await
        .refused(409, "stale_version");
}

#[tokio::test]
async fn undo_on_a_shared_screen_takes_back_one_move_or_a_resignation() {
    let site = Site::new().await;
    let host = site.create(json!({"seats": ["human", "human"]})).await;
    site.play_any(&host).await;
    site.play_any(&host).await;
    site.act(&host, "resign", json!({})).await.ok();
    let state = offer(&site, &host, "takeback").await.ok();
    assert_eq!((ply(&state), &state["over"]), (2, &json!(false)));
    assert_eq!(ply(&offer(&site, &host, "takeback").await.ok()), 1);
}

#[tokio::test]
async fn a_take_back_needs_every_other_person() {
    let site = Site::new().await;
    let [one, three, five] = site.people().await;
    site.play_any(&one).await;
    site.play_any(&three).await;
    offer(&site, &one.stranger(), "takeback")
        .await
        .refused(401, "no_token");
    let made = offer(&site, &one, "takeback").await.ok()["offer"].take();
    assert_eq!(
        made,
        json!({"id": made["id"], "kind": "takeback", "by": 1, "by_host": false, "agreed": [1], "waiting": [3, 5], "ply": 0, "undoes": "move", "corner": null})
    );
    offer(&site, &three, "takeback")
        .await
        .refused(409, "offer_pending");
    assert_eq!(
        answer(&site, &one, true).await["offer"]["waiting"],
        json!([3, 5])
    );
    assert_eq!(ply(&answer(&site, &three, true).await), 2);
    let state = answer(&site, &five, true).await;
    assert_eq!((ply(&state), &state["offer"]), (0, &json!(null)));
}

#[tokio::test]
async fn an_offer_that_is_declined_or_overtaken_cannot_be_accepted() {
    let site = Site::new().await;
    let [one, four] = site.people().await;
    site.play_any(&one).await;
    let declined = offer(&site, &one, "takeback").await.ok()["offer"]["id"].take();
    assert_eq!(answer(&site, &four, false).await["offer"], json!(null));
    let overtaken = offer(&site, &one, "takeback").await.ok()["offer"]["id"].take();
    site.play_any(&four).await;
    offer(&site, &one, "draw").await.ok();
    for id in [declined, overtaken] {
        site.act(&four, "offers/answer", json!({"offer": id, "accept": true}))
            .await
            .refused(409, "no_offer");
    }
    assert_eq!(
        site.chat_kinds(&one).await,
        json!(["joined", "declined", "lapsed"])
    );
}

#[tokio::test]
async fn a_draw_offer_outlasts_its_makers_move_but_not_the_others() {
    let site = Site::new().await;
    let [one, four] = site.people().await;
    offer(&site, &one, "draw").await.ok();
    assert_eq!(site.play_any(&one).await["offer"]["kind"], "draw");
    assert_eq!(site.play_any(&four).await["offer"], json!(null));
    offer(&site, &one, "draw").await.ok();
    let state = offer(&site, &four, "draw").await.ok();
    assert_eq!(
        json!([state["over"], state["winner"], state["reason"]]),
        json!([true, null, "agreed"])
    );
    offer(&site, &one, "draw").await.refused(409, "game_over");
    offer(
        &site,
        &site.create(json!({"seats": ["human"]})).await,
        "draw",
    )
    .await
    .refused(409, "cannot_draw");
}

#[tokio::test]
async fn an_offer_lapses_when_a_computer_takes_the_seat_that_it_waited_for() {
    let site = Site::new().await;
    for kind in ["takeback", "draw"] {
        let [host, _] = site.people().await;
        site.play_any(&host).await;
        offer(&site, &host, kind).await.ok();
        let state = site.act(&host, "seats/4/computer", json!({})).await.ok();
        assert_eq!(
            json!([ply(&state), state["over"], state["offer"]]),
            json!([1, false, null])
        );
        assert_eq!(
            site.chat_kinds(&host).await,
            json!(["joined", "computer_took_seat", "lapsed"])
        );
    }
}

#[tokio::test]
async fn a_rematch_keeps_the_rules_and_the_seats() {
    let site = Site::new().await;
    let new = json!({"seats": ["human", "open"], "names": ["Mei", "Åsa"], "rules": "hops=long", "first": 1});
    let host = site.create(new).await;
    let guest = site.join(&host).await;
    let start = site.state(&host).await;
    offer(&site, &host, "rematch")
        .await
        .refused(409, "not_over");
    site.play_any(&host).await;
    site.act(&guest, "resign", json!({})).await.ok();
    assert_eq!(
        offer(&site, &guest, "rematch").await.ok()["rematch"],
        json!(null)
    );
    let next = answer(&site, &host, true).await["rematch"].take();
    assert_eq!(offer(&site, &host, "rematch").await.ok()["rematch"], next);
    offer(&site, &guest, "takeback")
        .await
        .refused(409, "game_over");

    let site = site.restart().await;
    let state = site.state(&host.in_game(&next)).await;
    for field in ["position", "rules", "seats", "played"] {
        assert_eq!(state[field], start[field]);
    }
    site.play_any(&host.in_game(&next)).await;
    site.play_any(&guest.in_game(&next)).await;
}

#[tokio::test]
async fn whoever_resigned_to_a_computer_plays_the_rematch() {
    let site = Site::new().await;
    let [one, three, five] = site.people().await;
    site.act(&five, "resign", json!({})).await.ok();
    site.act(&three, "resign", json!({})).await.ok();
    offer(&site, &one, "draw").await.ok();
    offer(&site, &three, "rematch").await.ok();
    let next = one.in_game(&answer(&site, &one, true).await["rematch"]);
    assert_eq!(
        column(&site.state(&next).await["seats"], "kind"),
        json!(["human", "human", "computer"])
    );
}
