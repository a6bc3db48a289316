use super::harness::*;

#[tokio::test]
async fn a_line_leads_where_the_same_moves_lead_in_a_game() {
    let site = Site::new().await;
    let moves = ["d1-e5", "n1-m5", "b1-f4"];
    let host = (site.create(json!({"seats": ["human", "human"], "first": 1}))).await;
    for chosen in moves {
        site.play(&host, chosen).await.ok();
    }
    let game = site.state(&host).await;
    let line = (site.post("/api/lines", "", json!({"moves": moves})).await).ok();
    for field in ["position", "turn", "played", "legal", "routes", "ruleset"] {
        assert_eq!(line[field], game[field], "{field}");
    }
    assert_eq!(line["played_routes"][2], "b1-d1-f4");
}

#[tokio::test]
async fn a_line_is_played_under_its_rules_and_names_the_move_at_fault() {
    let site = Site::new().await;
    let play = async |line| site.post("/api/lines", "", line).await;
    let swap = |rules| json!({"position": SWAP_TO_WIN, "rules": rules, "moves": ["m5=q1"]});
    assert_eq!(play(swap("blocking=swap")).await.ok()["winner"], 1);
    play(swap("blocking=allow"))
        .await
        .refused(422, "illegal_move");

    let alone = play(json!({"players": 1, "moves": ["d1-e5", "e5-i5"]})).await;
    assert_eq!(
        alone.json()["error"]["args"],
        json!({"reason": "unreachable", "from": "e5", "to": "i5", "ply": 1})
    );
    for (line, status, code) in [
        (json!({"moves": ["z9"]}), 422, "bad_move"),
        (json!({"position": "1/11"}), 422, "bad_position"),
        (json!({"rules": "hops=far"}), 422, "bad_rules"),
        (json!({"players": 5}), 422, "bad_seats"),
        (json!({"players": 2, "position": ""}), 400, "malformed"),
        (json!({"rule": "hops=long"}), 400, "malformed"),
    ] {
        play(line).await.refused(status, code);
    }
}

#[tokio::test]
async fn a_line_holds_as_many_moves_as_a_game() {
    let site = Site::new().await;
    let line = |pairs| json!({"players": 1, "moves": (["d1-e5", "e5-d1"].repeat(pairs))});
    assert_eq!(
        ply(&site.post("/api/lines", "", line(5000)).await.ok()),
        10_000
    );
    let analysis = json!({"line": line(5000), "effort": 1});
    site.post("/api/analysis", "", analysis).await.ok();
    site.post("/api/judgements", "", line(5000)).await.ok();
    let too_long = site.post("/api/lines", "", line(5001)).await;
    too_long.refused(422, "game_too_long");
}
