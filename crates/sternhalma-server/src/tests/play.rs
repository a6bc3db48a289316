use std::collections::BTreeSet;

use futures_util::future::join_all;
use sternhalma::{Game, Route, State};

use super::harness::*;

#[tokio::test]
async fn the_state_is_the_rules_own_with_routes_that_replay() {
    let site = Site::new().await;
    let host = site
        .create(json!({"seats": ["human", "human"], "rules": "", "first": 1}))
        .await;
    let mut game = Game::default();
    for (chosen, version) in ["d1-e5", "n1-m5", "b1-f4", "p1-n1-l4"].into_iter().zip(2..) {
        let state = site.play(&host, chosen).await.ok();
        game.play_route(&chosen.parse().unwrap()).unwrap();
        assert_eq!(
            serde_json::from_value::<State>(state.clone()).unwrap(),
            State::from(&game)
        );
        assert_eq!(state["version"], version);
        assert_eq!(state, site.state(&host).await);
    }
    let state = site.state(&host).await;
    assert_eq!(
        state["recent"][2],
        json!({"ply": 2, "corner": 1, "route": "b1-d1-f4"})
    );
    assert_eq!(state["seats"][0]["goal"][0], "n1");
    let routes: Vec<String> = serde_json::from_value(state["routes"].clone()).unwrap();
    assert!(routes.iter().any(|route| route.matches('-').count() > 1));
    for (index, route) in routes.iter().enumerate() {
        let route: Route = route.parse().unwrap();
        assert_eq!(state["legal"][index], route.to_move().to_string());
        game.clone().play_route(&route).unwrap();
    }
}

#[tokio::test]
async fn a_game_is_set_up_as_asked() {
    let site = Site::new().await;
    let new = json!({
        "seats": ["computer:2", "human", "open"], "rules": "hops=long,blocking=swap", "first": 5,
        "names": [null, " Mei ", ""], "colours": [6, 2, 1], "move_seconds": 30, "hints": true,
    });
    let state = site.state(&site.create(new).await).await;
    assert_eq!(column(&state["seats"], "corner"), json!([1, 3, 5]));
    assert_eq!(
        column(&state["seats"], "kind"),
        json!(["computer", "human", "open"])
    );
    assert_eq!(column(&state["seats"], "level"), json!([2, null, null]));
    assert_eq!(column(&state["seats"], "name"), json!([null, "Mei", null]));
    assert_eq!(column(&state["seats"], "colour"), json!([6, 2, 1]));
    assert_eq!(state["rules"], "blocking=swap,hops=long");
    assert_eq!(state["ruleset"]["goal_lock"], "landing");
    let stall = json!({"moves": 90, "rounds": 30, "near": false, "leader": null});
    assert_eq!(state["stall"], stall);
    let rest = ["turn", "first", "toss", "started", "deadline", "hints"].map(|field| &state[field]);
    assert_eq!(json!(rest), json!([5, 5, null, false, null, true]));
}

#[tokio::test]
async fn a_coin_or_die_can_choose_anyone() {
    let site = Site::new().await;
    for (players, toss) in [(1, json!(null)), (2, json!("coin")), (4, json!("die"))] {
        let mut firsts = BTreeSet::new();
        until(async || {
            let state = site
                .state(&site.create(json!({"seats": vec!["human"; players]})).await)
                .await;
            assert_eq!((&state["toss"], &state["turn"]), (&toss, &state["first"]));
            firsts.insert(state["first"].as_u64());
            firsts.len() == players
        })
        .await;
    }
}

#[tokio::test]
async fn a_bad_game_is_refused_with_its_cause() {
    let site = Site::new().await;
    let two = ["human", "human"];
    for (new, code, cause) in [
        (json!({"seats": vec!["human"; 5]}), "bad_seats", "six"),
        (json!({"seats": []}), "bad_seats", "0"),
        (json!({"seats": ["human", "robot"]}), "bad_seats", "robot"),
        (
            json!({"seats": ["human", "computer:9"]}),
            "bad_seats",
            "1 to 8",
        ),
        (
            json!({"seats": two, "rules": "blocking=sawp"}),
            "bad_rules",
            "blocking=swap",
        ),
        (
            json!({"seats": vec!["human"; 4], "rules": "pegs=15"}),
            "bad_rules",
            "1, 2 or 3 players",
        ),
        (
            json!({"seats": two, "position": "1/11 1"}),
            "bad_position",
            "17 rows",
        ),
        (
            json!({"seats": two, "position": SHUT_IN}),
            "bad_seats",
            "3 players",
        ),
        (
            json!({"seats": two, "first": 2}),
            "no_such_seat",
            "corner 2",
        ),
        (
            json!({"seats": two, "colours": [3, 3]}),
            "bad_setting",
            "colours",
        ),
        (
            json!({"seats": two, "colours": [0, 7]}),
            "bad_setting",
            "colours",
        ),
        (
            json!({"seats": two, "names": ["Mei"]}),
            "bad_setting",
            "names",
        ),
        (
            json!({"seats": two, "names": ["\u{1b}[2J", null]}),
            "bad_name",
            "control",
        ),
        (
            json!({"seats": two, "move_seconds": 0}),
            "bad_setting",
            "move_seconds",
        ),
        (
            json!({"seats": two, "pace_ms": 5001}),
            "bad_setting",
            "pace_ms",
        ),
        (
            json!({"seats": two, "rule": "hops=long"}),
            "malformed",
            "rule",
        ),
        (json!({"seats": two, "first": -1}), "malformed", "first"),
        (json!([two]), "malformed", "object"),
    ] {
        let status = if code == "malformed" { 400 } else { 422 };
        let error = site.post("/api/games", "", new).await.refused(status, code);
        assert!(
            error["message"].as_str().unwrap().contains(cause),
            "{error}"
        );
    }
    site.send("POST /api/games", &[], b"{\"seats\": [\"\xff")
        .await
        .refused(400, "malformed");
}

#[tokio::test]
async fn a_refused_move_says_why_and_changes_nothing() {
    let site = Site::new().await;
    let [one, four] = site.people().await;
    let before = site.state(&one).await;
    let attempt = async |player, body| site.act(player, "moves", body).await;

    let error = site.play(&one, "d1-g5").await.refused(422, "illegal_move");
    assert_eq!(
        error["args"],
        json!({"reason": "unreachable", "from": "d1", "to": "g5"})
    );
    site.play(&one, "d1-z9").await.refused(422, "bad_move");
    site.play(&one, &format!("c1{}-e5", "-e5-c1".repeat(40)))
        .await
        .refused(422, "bad_move");
    site.play(&one.stranger(), "d1-e5")
        .await
        .refused(401, "no_token");
    site.play(&four, "d1-e5")
        .await
        .refused(403, "not_your_turn");
    site.play(&one.with_token(&json!("guess")), "d1-e5")
        .await
        .refused(403, "not_your_turn");
    site.play(&site.people::<2>().await[0].in_game(&before["id"]), "d1-e5")
        .await
        .refused(403, "not_your_turn");
    attempt(&one, json!({"move": "d1-e5"}))
        .await
        .refused(400, "malformed");
    // Both come before whose turn it is.
    attempt(&four, json!({"move": "d1-e5", "ply": 1}))
        .await
        .refused(409, "wrong_ply");
    attempt(&four, json!({"move": "d1-e5", "ply": 0, "version": 1}))
        .await
        .refused(409, "stale_version");

    assert_eq!(site.state(&one).await, before);
    site.get("/api/games/abcdefghjkmn")
        .await
        .refused(404, "no_such_game");
    site.get("/api/games/'%20OR%201=1")
        .await
        .refused(404, "no_such_game");
}

#[tokio::test(flavor = "multi_thread")]
async fn of_moves_sent_at_once_exactly_one_is_made() {
    let site = Site::new().await;
    let host = site.create(json!({"seats": ["human", "human"]})).await;
    for ply in 0..5 {
        let legal = site.state(&host).await["legal"].as_array().unwrap().clone();
        let sent = legal
            .iter()
            .map(|chosen| site.act(&host, "moves", json!({"move": chosen, "ply": ply})));
        let replies = join_all(sent).await;
        let (made, refused): (Vec<_>, Vec<_>) = replies
            .iter()
            .zip(&legal)
            .partition(|(reply, _)| reply.status == 200);
        assert_eq!(made.len(), 1);
        assert_eq!(&site.state(&host).await["played"][ply], made[0].1);
        for (reply, _) in refused {
            reply.refused(409, "wrong_ply");
        }
    }
}

#[tokio::test]
async fn a_swap_can_win_and_then_there_are_no_moves() {
    let site = Site::new().await;
    let host = site
        .create(
            json!({"seats": ["human", "human"], "rules": "blocking=swap", "position": SWAP_TO_WIN}),
        )
        .await;
    let state = site.play(&host, "m5=q1").await.ok();
    let end = ["over", "winner", "reason", "turn", "legal", "stall"].map(|field| &state[field]);
    assert_eq!(json!(end), json!([true, 1, "filled", null, [], null]));
    assert_eq!(
        site.play(&host, "e1-d1").await.refused(422, "illegal_move")["args"]["reason"],
        "game_over"
    );
}

#[tokio::test]
async fn a_person_makes_their_own_forced_pass() {
    let site = Site::new().await;
    let host = site
        .create(json!({"seats": vec!["human"; 3], "position": SHUT_IN}))
        .await;
    assert_eq!(site.state(&host).await["legal"], json!(["pass"]));
    assert_eq!(site.play(&host, "pass").await.ok()["turn"], 3);
    site.act(&host, "offers", json!({"kind": "takeback"}))
        .await
        .refused(409, "nothing_to_take_back");
}

#[tokio::test]
async fn resigning_loses_a_game_of_two_and_hands_over_a_seat_of_three() {
    let site = Site::new().await;
    let [one, four] = site.people().await;
    site.act(&four, "resign", json!({"corner": 1}))
        .await
        .refused(403, "not_your_seat");
    let state = site.act(&four, "resign", json!({})).await.ok();
    assert_eq!(
        (&state["winner"], &state["reason"]),
        (&json!(1), &json!("resigned"))
    );
    site.act(&one, "resign", json!({}))
        .await
        .refused(409, "game_over");

    let [one, _, _] = site.people().await;
    assert_eq!(
        site.act(&one, "resign", json!({})).await.ok()["seats"][0]["stand_in"],
        true
    );
    assert_eq!(
        site.state_when(&one, |state| ply(state) == 1).await["over"],
        false
    );

    let alone = site.create(json!({"seats": ["human"]})).await;
    site.act(&alone, "resign", json!({}))
        .await
        .refused(409, "cannot_resign");
}

#[tokio::test]
async fn a_misspelt_field_does_not_act_for_another_seat_or_level() {
    let site = Site::new().await;
    let new = json!({"seats": ["human", "human"], "first": 1});
    let host = site.create(new).await;
    let before = site.state(&host).await;
    for (action, body) in [
        ("resign", json!({"seat": 4})),
        ("chat", json!({"text": "Hello", "seat": 4})),
        ("seats/4/computer", json!({"strength": 8})),
    ] {
        let reply = site.act(&host, action, body).await;
        reply.refused(400, "malformed");
        let message = reply.json()["error"]["message"].to_string();
        assert!(
            message.contains("the body is malformed: s") && message.contains("unknown field"),
            "{message}"
        );
    }
    assert_eq!(site.state(&host).await, before);
}
