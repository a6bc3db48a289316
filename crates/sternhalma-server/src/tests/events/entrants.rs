use futures_util::future::join_all;

use super::*;

#[tokio::test]
async fn a_name_is_taken_in_any_case_and_a_join_can_be_repeated() {
    let site = Site::new().await;
    let club = Club::swiss(&site, 1).await;
    let join = |body| club.ask(&site, "", "join", body);
    join(json!({"name": " ANA"}))
        .await
        .refused(409, "name_taken");
    join(json!({"name": ""})).await.refused(422, "bad_name");
    let own = json!({"name": "Mei", "token": "m".repeat(32)});
    assert_eq!(join(own.clone()).await.ok(), join(own).await.ok());

    let class = join_all((0..63).map(|it| join(json!({"name": it.to_string()})))).await;
    let (entered, refused): (Vec<_>, Vec<_>) = class.iter().partition(|it| it.status == 200);
    assert_eq!(entered.len(), 62);
    refused[0].refused(409, "event_full");
    let state = club.order(&site, "rounds", json!({})).await.ok();
    assert_eq!(state["rounds"][0].as_array().unwrap().len(), 32);
}

#[tokio::test]
async fn a_code_moves_an_entrant_and_the_old_device_holds_nothing() {
    let site = Site::new().await;
    let club = Club::swiss(&site, 2).await;
    let earlier = club.start_round(&site).await.remove(0);
    resign(&site, &earlier[0]).await;
    let old = club.start_round(&site).await.remove(0).remove(0);
    let mut socket = site.attend(&old).await;

    let route = format!("entrants/{}/code", club.number_of(&old));
    club.ask(&site, &old.token, &route, json!({}))
        .await
        .refused(403, "not_host");
    let replaced = club.order(&site, &route, json!({})).await.ok();
    let code = text(&club.order(&site, &route, json!({})).await.ok()["code"]);
    let claim = |body| club.ask(&site, "", "claim", body);
    claim(json!({"code": replaced["code"]}))
        .await
        .refused(403, "wrong_code");
    assert_eq!(site.holdings(&old).await, json!([[1], false]));

    let typed = format!("{} {}", &code[..4], &code[4..]).to_uppercase();
    let typed = json!({"code": typed, "token": "n".repeat(32)});
    let new = old.with_token(&claim(typed.clone()).await.ok()["token"]);
    claim(typed).await.ok();
    claim(json!({"code": code}))
        .await
        .refused(403, "wrong_code");

    assert_eq!(socket.next_of("you").await["corners"], json!([]));
    for game in [&old.game, &earlier[0].game] {
        let nothing = json!({"corners": [], "host": false});
        assert_eq!(
            site.read(&old.in_game(&json!(game)), "you").await.ok(),
            nothing
        );
        assert_ne!(
            site.read(&new.in_game(&json!(game)), "you").await.ok(),
            nothing
        );
    }
    let you = club.send(&site, "GET", "/you", &old.token).await.ok();
    assert_eq!(you, json!({"host": false, "entrant": null}));
    let you = club.send(&site, "GET", "/you", &new.token).await.ok();
    assert_eq!(you["entrant"]["games"], json!([earlier[0].game, old.game]));
    site.play(&old, "d1-e5").await.refused(403, "not_your_turn");
    site.play(&new, "d1-e5").await.ok();
}

#[tokio::test]
async fn a_leaver_resigns_even_in_a_pause_and_is_not_paired_until_they_return() {
    let site = Site::new().await;
    let club = Club::new(&site, json!({"system": "swiss", "rounds": 3}), 3).await;
    let table = club.start_round(&site).await.remove(0);
    club.order(&site, "settings", json!({"paused": true}))
        .await
        .ok();
    club.ask(&site, "", "leave", json!({}))
        .await
        .refused(401, "no_token");
    let state = club
        .ask(&site, &table[0].token, "leave", json!({}))
        .await
        .ok();
    assert_eq!(state["round"]["games"][0]["places"], json!([2, 1]));
    assert_eq!(
        column(&state["standings"], "left"),
        json!([false, false, true])
    );

    let next = club.start_round(&site).await.remove(0);
    assert!(next.iter().all(|it| it.token != table[0].token));
    site.play_any(&next[0]).await;
    resign(&site, &next[0]).await;
    club.ask(&site, &table[0].token, "return", json!({}))
        .await
        .ok();
    club.start_round(&site).await;
    assert_eq!(
        club.state(&site).await["round"]["byes"]
            .as_array()
            .unwrap()
            .len(),
        1
    );
}

#[tokio::test]
async fn whoever_is_removed_loses_their_seat_and_their_place() {
    let site = Site::new().await;
    let club = Club::new(&site, json!({"system": "tables", "rounds": 2}), 3).await;
    let table = club.start_round(&site).await.remove(0);
    let (gone, route) = (
        &table[2],
        format!("/entrants/{}", club.number_of(&table[2])),
    );
    let state = club.send(&site, "DELETE", &route, &club.host).await.ok();
    assert_eq!(state["standings"].as_array().unwrap().len(), 2);
    let seat = &state["round"]["games"][0]["seats"][2];
    assert_eq!(seat["name"], format!("#{}", club.number_of(gone)));
    assert_eq!(site.state(gone).await["seats"][2]["absence"], "resigned");
    assert_eq!(
        site.read(gone, "you").await.ok(),
        json!({"corners": [], "host": false})
    );
    let you = club.send(&site, "GET", "/you", &gone.token).await.ok();
    assert_eq!(you["entrant"]["status"], "removed");
    club.ask(&site, &gone.token, "return", json!({}))
        .await
        .refused(403, "not_your_seat");
    club.send(&site, "DELETE", &route, &club.host)
        .await
        .refused(404, "no_such_entrant");
}
