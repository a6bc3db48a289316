//! Databases from every released format still open. Never remake a sample: add the next one.

use super::harness::*;

#[tokio::test]
async fn format_1() {
    let data = tempfile::tempdir().unwrap();
    std::fs::write(
        data.path().join("games.db"),
        include_bytes!("samples/format-1.db"),
    )
    .unwrap();
    let site = Site::start(data, |_| {}).await;
    let player = |game: &str, token: &str| Player {
        game: game.to_owned(),
        token: token.to_owned(),
    };

    let host = player("57udbfx9t9mp", "70D8BfvZYDUvFsmBd4fjx8SoEMpIWmaY");
    let state = site.state(&host).await;
    let fields = ["version", "played", "rules", "move_seconds", "hints"].map(|field| &state[field]);
    assert_eq!(
        json!(fields),
        json!([4, ["c1-e5"], "blocking=swap,hops=long", 3600, true])
    );
    assert_eq!(column(&state["seats"], "name"), json!(["Mei", "Åsa", null]));
    assert_eq!(column(&state["seats"], "colour"), json!([3, 2, 1]));
    assert_eq!(column(&state["seats"], "level"), json!([null, null, 2]));
    assert_eq!(
        state["offer"],
        json!({"id": 4, "kind": "takeback", "by": 1, "waiting": [3], "ply": 0})
    );
    assert_eq!(
        site.chat_kinds(&host).await,
        json!(["joined", "said", "link_issued"])
    );
    assert_eq!(
        site.read(&host, "you").await.ok(),
        json!({"corners": [1], "host": true})
    );
    let link = player(&host.game, "6teJ3jxv7QVOk8xhWCEhZiwaRk5Sk0Wr");
    site.act(&link, "claim", json!({})).await.ok();
    assert_eq!(
        ply(&site
            .act(&link, "offers/answer", json!({"offer": 4, "accept": true}))
            .await
            .ok()),
        0
    );

    let opened = player("4dfcj35hmpju", "");
    let state = site.state(&opened).await;
    assert_eq!(
        json!([state["winner"], state["reason"]]),
        json!([1, "resigned"])
    );
    assert!(
        site.read(&opened, "record")
            .await
            .text()
            .contains("n1-m5 {the usual reply}")
    );
    assert_eq!(
        site.state(&opened.in_game(&state["rematch"])).await["reason"],
        "agreed"
    );
}

#[tokio::test]
async fn format_2() {
    let data = tempfile::tempdir().unwrap();
    let sample = include_bytes!("samples/format-2.db");
    std::fs::write(data.path().join("games.db"), sample).unwrap();
    let site = Site::start(data, |_| {}).await;
    let review = site.get("/api/games/8jb2xty22fs3/review").await.ok();
    assert_eq!(review["status"], "complete");
    assert_eq!(review["moves"][2]["remark"]["code"], "backward");
}
