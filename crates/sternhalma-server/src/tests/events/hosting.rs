use super::*;

#[tokio::test]
async fn only_the_host_runs_the_room() {
    let site = Site::new().await;
    let club = Club::swiss(&site, 2).await;
    let result = format!("/games/{}/result", club.start_round(&site).await[0][0].game);
    let posts =
        ["/rounds", "/settings", "/end", "/entrants/1/code", &result].map(|it| ("POST", it));
    for (method, route) in posts.into_iter().chain([("DELETE", "/entrants/1")]) {
        club.send(&site, method, route, "")
            .await
            .refused(401, "no_token");
        club.send(&site, method, route, &club.tokens[1])
            .await
            .refused(403, "not_host");
    }
    let state = site.get(&club.path("")).await.text();
    assert!(!state.contains("key") && !state.contains(&club.host));
}

#[tokio::test]
async fn a_pause_stops_every_table_and_outlasts_a_restart() {
    let site = Site::new().await;
    let club = Club::swiss(&site, 4).await;
    let tables = club.start_round(&site).await;
    let mut socket = site.attend(&tables[1][1]).await;
    let state = club
        .order(&site, "settings", json!({"paused": true}))
        .await
        .ok();
    assert_eq!(state["paused"], true);
    socket.next_where(|it| it["state"]["paused"] == true).await;
    drop(socket);
    let site = site.restart().await;
    for table in &tables {
        site.play(&table[0], "d1-e5").await.refused(409, "paused");
    }
    club.order(&site, "settings", json!({"paused": false}))
        .await
        .ok();
    for table in &tables {
        site.play(&table[0], "d1-e5").await.ok();
    }
}

#[tokio::test]
async fn chat_that_is_off_is_off_in_every_game_of_the_event() {
    let site = Site::new().await;
    let club = Club::swiss(&site, 2).await;
    let say = async |player| site.act(player, "chat", json!({"text": "hi"})).await;
    let first = club.start_round(&site).await.remove(0);
    say(&first[0]).await.ok();
    resign(&site, &first[0]).await;
    club.order(&site, "settings", json!({"chat": false}))
        .await
        .ok();
    say(&first[0]).await.refused(403, "chat_off");
    let second = club.start_round(&site).await.remove(0);
    say(&second[0]).await.refused(403, "chat_off");
    club.order(&site, "settings", json!({"chat": true}))
        .await
        .ok();
    say(&second[0]).await.ok();
    say(&first[0]).await.refused(403, "chat_off");
}

#[tokio::test]
async fn the_host_decides_a_game_and_corrects_an_earlier_result() {
    let site = Site::new().await;
    let club = Club::swiss(&site, 2).await;
    let table = club.start_round(&site).await.remove(0);
    for places in [json!([1]), json!([0, 1]), json!([1, 3])] {
        let ruling = club.rule(&site, &table[0], json!({"places": places})).await;
        ruling.refused(422, "bad_setting");
    }
    let [outsider, _] = site.people().await;
    club.rule(&site, &outsider, json!({}))
        .await
        .refused(404, "no_such_game");

    club.rule(&site, &table[0], json!({"places": [2, 1]}))
        .await
        .ok();
    let state = site.state(&table[0]).await;
    assert_eq!(
        json!([state["winner"], state["reason"]]),
        json!([4, "adjudicated"])
    );
    club.start_round(&site).await;
    assert_eq!(club.points_of(&site, &table[1]).await, 1.0);
    club.rule(&site, &table[0], json!({"places": [1, 1]}))
        .await
        .ok();
    assert_eq!(club.points_of(&site, &table[1]).await, 0.5);
    let file = site.get(&club.path("/games.halma")).await.text();
    assert!(file.contains("[Points \"0.5 0.5\"]"), "{file}");
    club.rule(&site, &table[0], json!({})).await.ok();
    assert_eq!(club.points_of(&site, &table[1]).await, 1.0);
}

#[tokio::test]
async fn the_host_closes_the_entries_and_ends_the_event_early() {
    let site = Site::new().await;
    let club = Club::swiss(&site, 2).await;
    club.order(&site, "settings", json!({"open": false}))
        .await
        .ok();
    let late = club.ask(&site, "", "join", json!({"name": "Gus"})).await;
    late.refused(409, "entries_closed");
    let table = club.start_round(&site).await.remove(0);
    club.order(&site, "end", json!({}))
        .await
        .refused(409, "round_in_progress");
    resign(&site, &table[0]).await;
    let state = club.order(&site, "end", json!({})).await.ok();
    assert_eq!(json!([state["over"], state["length"]]), json!([true, 1]));
}
