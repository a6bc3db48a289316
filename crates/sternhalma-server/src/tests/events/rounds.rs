use std::num::NonZeroUsize;

use sternhalma::Record;

use super::*;

#[tokio::test]
async fn a_round_robin_runs_to_its_end_through_a_restart() {
    let mut site = Site::new().await;
    let new = json!({"system": "round_robin", "rules": "hops=long", "clock": {"seconds": 600, "increment": 5}});
    let club = Club::new(&site, new, 5).await;
    for round in 1..=5 {
        let tables = club.start_round(&site).await;
        assert_eq!(tables.len(), 2);
        for mut table in tables {
            let again = club.order(&site, "rounds", json!({})).await;
            again.refused(409, "round_in_progress");
            assert_eq!(club.state(&site).await["over"], false);
            let state = site.play_any(&table[0]).await;
            assert_eq!(state["event"], club.id);
            assert_eq!(state["clock"]["seconds"], 600);
            assert_eq!(
                state["seats"][1]["name"],
                NAMES[club.number_of(&table[1]) - 1]
            );
            table.sort_by_key(|it| club.number_of(it));
            resign(&site, &table[1]).await;
        }
        if round == 2 {
            site = site.restart().await;
            let late = club.ask(&site, "", "join", json!({"name": "Gus"})).await;
            late.refused(409, "entries_closed");
        }
    }
    let state = club.state(&site).await;
    assert_eq!(state["over"], true);
    assert_eq!(column(&state["standings"], "name"), json!(NAMES[..5]));
    assert_eq!(
        column(&state["standings"], "points"),
        json!([4.0, 3.0, 2.0, 1.0, 0.0])
    );
    club.order(&site, "rounds", json!({}))
        .await
        .refused(409, "event_over");

    let csv = site.get(&club.path("/standings.csv")).await.text();
    let head = "\"rank\",\"name\",\"points\",\"opponents_points\",\"games\"\r\n1,\"Ana\",4,6,4\r\n";
    assert!(csv.starts_with(head) && csv.lines().count() == 6, "{csv}");

    let file = site.get(&club.path("/games.halma")).await.body;
    let record = |number| Record::nth_from_bytes(&file, NonZeroUsize::new(number).unwrap());
    for number in 1..=10_usize {
        let record = record(number).unwrap();
        assert_eq!(record.tag("Event"), Some("Club night"));
        assert_eq!(record.tag("Round"), Some(&*number.div_ceil(2).to_string()));
        assert_eq!(record.game().turns().len(), 1);
        assert_eq!(record.game().rules().to_string(), "hops=long");
    }
    assert!(record(11).is_err());
    let second = site.get(&club.path("/games.halma?round=2")).await.text();
    assert_eq!(
        second.matches("[Round \"2\"]").count(),
        second.matches("[Event").count()
    );
    let second = site.get(&club.path("/rounds/2")).await.ok();
    assert_eq!(column(&second["games"], "id"), state["rounds"][1]);
    site.get(&club.path("/rounds/6"))
        .await
        .refused(404, "not_found");
}

#[tokio::test]
async fn at_a_larger_table_distance_ranks_and_whoever_resigned_comes_last() {
    let site = Site::new().await;
    let new = json!({"system": "tables", "players": 4, "rounds": 1});
    let club = Club::new(&site, new, 4).await;
    let table = club.start_round(&site).await.remove(0);
    site.play(&table[0], "c1-e5").await.ok();
    site.play_any(&table[1]).await;
    resign(&site, &table[0]).await;
    let state = club.rule(&site, &table[0], json!({})).await.ok();
    let game = &state["round"]["games"][0];
    assert_eq!(game["places"], json!([4, 1, 2, 2]));
    assert_eq!(
        column(&game["seats"], "points"),
        json!([0.0, 3.0, 1.5, 1.5])
    );
    assert_eq!(state["over"], true);
}

#[tokio::test]
async fn a_bad_event_is_refused_with_its_cause() {
    let site = Site::new().await;
    for (mut new, setting) in [
        (json!({"system": "swiss"}), "rounds"),
        (json!({"system": "swiss", "rounds": 31}), "rounds"),
        (json!({"system": "round_robin", "rounds": 3}), "rounds"),
        (json!({"system": "round_robin", "players": 3}), "players"),
        (
            json!({"system": "tables", "rounds": 3, "players": 5}),
            "players",
        ),
        (
            json!({"system": "tables", "rounds": 3, "rules": "teams=2"}),
            "rules",
        ),
        (
            json!({"system": "round_robin", "clock": {"seconds": 1, "increment": 0}}),
            "clock.seconds",
        ),
    ] {
        new["name"] = json!("Club night");
        let error = site
            .post("/api/events", "", new)
            .await
            .refused(422, "bad_setting");
        assert_eq!(error["args"]["name"], setting);
    }
    for (new, status, code) in [
        (
            json!({"name": " ", "system": "round_robin"}),
            422,
            "bad_name",
        ),
        (json!({"name": "A", "system": "cup"}), 400, "malformed"),
        (
            json!({"name": "A", "system": "round_robin", "rule": ""}),
            400,
            "malformed",
        ),
        (
            json!({"name": "A", "system": "tables", "rounds": 1, "rules": "pegs=15"}),
            422,
            "bad_rules",
        ),
    ] {
        site.post("/api/events", "", new)
            .await
            .refused(status, code);
    }
    for id in ["aaaaaaaaaaaa", "x"] {
        site.get(&format!("/api/events/{id}"))
            .await
            .refused(404, "no_such_event");
    }
    let club = Club::swiss(&site, 1).await;
    club.order(&site, "rounds", json!({}))
        .await
        .refused(409, "too_few_entrants");
}

#[tokio::test]
async fn a_socket_tells_of_the_round_the_boards_and_ones_own_table() {
    let site = Site::new().await;
    let club = Club::swiss(&site, 2).await;
    let mut phone = club.attend(&site, "", &club.tokens[0]).await;
    let mut screen = club.attend(&site, "?boards=1", "").await;
    assert_eq!(phone.next_of("entry").await["entrant"]["game"], Value::Null);
    let table = club.start_round(&site).await.remove(0);
    assert_eq!(
        phone.next_of("entry").await["entrant"]["game"],
        table[0].game
    );

    let _seated = site.attend(&table[1]).await;
    let state = site.play_any(&table[0]).await;
    let board = screen.next_where(|it| it["boards"][0]["moves"] == 1).await["boards"][0].take();
    assert_eq!(board["position"], state["position"]);
    assert_eq!(column(&board["seats"], "connected"), json!([false, true]));

    resign(&site, &table[0]).await;
    let next = phone.next_where(|it| it["type"] != "pong").await;
    assert_eq!(
        column(&next["event"]["standings"], "points"),
        json!([1.0, 0.0])
    );
    assert_eq!(phone.next_of("entry").await["entrant"]["game"], Value::Null);
}
