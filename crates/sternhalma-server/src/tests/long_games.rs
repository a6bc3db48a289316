//! What a move costs does not grow with its game.

use sternhalma_table::protocol::to_json;
use sternhalma_table::{Command, Keys};

use super::harness::*;
use crate::store::{Statement, sql, writes};

const SHUFFLE: [&str; 2] = ["d1-e5", "e5-d1"];

async fn solitaire(site: &Site, moves: usize) -> Player {
    let moves = Vec::from_iter(SHUFFLE.into_iter().cycle().take(moves)).join(" ");
    Player::from(
        site.send("POST /api/records", &[], format!("[Players \"1\"] {moves}"))
            .await,
    )
}

async fn shuffle(site: &Site, game: &Player, route: &str, ply: usize) -> Reply {
    site.act(game, route, json!({"move": SHUFFLE[ply % 2], "ply": ply}))
        .await
}

#[tokio::test]
async fn a_move_stores_and_sends_as_much_in_a_long_game_as_in_a_short_one() {
    let site = Site::new().await;
    let mut costs = Vec::new();
    for moves in [100, 100 + 150 * 64] {
        let game = solitaire(&site, moves).await;
        let table = site.app.rooms.get(game.id()).await.unwrap().table();
        let play = Command::Move {
            route: SHUFFLE[0].parse().unwrap(),
            ply: moves as u64,
            version: None,
        };
        let context = site.app.services.context(Keys::default());
        let change = table
            .apply(&Keys::of([&game.token]), play, &context)
            .unwrap();
        let stored = writes::change(&table, 1, &change, None);

        let path = format!("/api/games/{}/live?brief=1", game.game);
        let mut socket = site.open_socket(&path, &[]).await.unwrap();
        assert_eq!(ply(&socket.next_of("state").await["state"]), moves);
        let reply = shuffle(&site, &game, "moves?brief=1", moves).await;
        assert_eq!(socket.next_of("state").await["state"], reply.ok());
        costs.push([stored.iter().map(Statement::bytes).sum(), reply.body.len()]);

        let mut whole = site.state(&game).await;
        whole.as_object_mut().unwrap().remove("played");
        assert_eq!(whole, reply.ok());
    }
    // Only the numbers are longer.
    assert!((0..2).all(|n| costs[1][n] < costs[0][n] + 40), "{costs:?}");
}

#[tokio::test]
async fn moves_can_be_taken_back_and_made_again_across_the_blocks_that_store_them() {
    let mut site = Site::new().await;
    let game = solitaire(&site, 126).await;
    let mut state = site.state(&game).await;
    for step in "mmm-t-t-t-mmm".chars() {
        state = match step {
            'm' => shuffle(&site, &game, "moves", ply(&state)).await.ok(),
            't' => site
                .act(&game, "offers", json!({"kind": "takeback"}))
                .await
                .ok(),
            _ => {
                site = site.restart().await;
                assert_eq!(site.state(&game).await, state);
                state
            }
        };
    }
    assert_eq!(ply(&site.restart().await.state(&game).await), 129);
}

#[tokio::test]
async fn summaries_and_histories_read_neither_the_moves_nor_the_record() {
    let site = Site::new().await;
    let record = "d1-e5 {first} (d2-e6 {instead}) n1-m5 {second}";
    let game = Player::from(site.send("POST /api/records", &[], record).await);
    let comments = async || column(&site.read(&game, "history").await.ok()["moves"], "comment");
    site.tamper(sql!("UPDATE sources SET record = $1", vec![0]))
        .await;
    assert_eq!(comments().await, json!(["first", "second"]));
    for _ in 0..2 {
        site.act(&game, "offers", json!({"kind": "takeback"}))
            .await
            .ok();
    }
    site.play(&game, "d2-e6").await.ok();
    let state = site.play(&game, "n1-m5").await.ok();
    assert_eq!(comments().await, json!(["instead", null]));

    site.tamper(sql!("UPDATE games SET moves = 'x'")).await;
    let site = site.restart().await;
    let summaries = json!({"games": [{"id": game.game}]});
    let summary = site.post("/api/summaries", "", summaries).await.ok()["games"][0].take();
    for field in ["position", "seats", "turn"] {
        assert_eq!(summary[field], state[field]);
    }
}

#[tokio::test]
async fn a_state_is_written_exactly_as_serde_would() {
    let site = Site::new().await;
    let swap =
        json!({"seats": ["human", "human"], "position": SWAP_TO_WIN, "rules": "blocking=swap"});
    let pass = json!({"seats": ["human", "human", "human"], "position": SHUT_IN});
    let games = [
        site.create(swap).await,
        site.create(pass).await,
        site.create(json!({"seats": ["human"]})).await,
    ];
    for (game, moves) in games
        .iter()
        .zip([&["m5=q1"][..], &["pass"], &["d1-e5", "b1-f4"]])
    {
        for chosen in [None].into_iter().chain(moves.iter().map(Some)) {
            if let Some(chosen) = chosen {
                site.play(game, chosen).await.ok();
            }
            let room = site.app.rooms.get(game.id()).await.unwrap();
            assert_eq!(
                room.state(),
                to_json(&room.table().state(Default::default()))
            );
        }
    }
}
