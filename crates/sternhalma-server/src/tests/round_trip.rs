//! What is uploaded comes back.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use sternhalma::{
    Colour, Corner, Game, Mark, Move, Player as Seat, Players, Record, Resignation, Rules,
};

use super::harness::*;

fn any_text(rng: &mut StdRng) -> String {
    let signs = [
        "\"",
        "\\",
        "]",
        "{",
        "}",
        "(",
        " ",
        "\n",
        "\0",
        "\u{202e}",
        "Review: ",
        "Computer, level 3",
    ];
    let piece = |_| match rng.random_range(0..5) {
        0 | 1 => signs.choose(rng).unwrap().to_string(),
        2 => "long ".repeat(9),
        _ => rng.random::<char>().to_string(),
    };
    (0..6).map(piece).collect()
}

/// Its variations are what remains of annotated moves that were taken back.
fn any_record(rng: &mut StdRng) -> Record {
    let players = *Players::ALL.choose(rng).unwrap();
    let mut game = Game::new(players, Rules::default(), players.draw_first(rng.random())).unwrap();
    let mut record = Record::new(game.clone());
    for _ in 0..rng.random_range(1..40) {
        let moves: Vec<Move> = game.legal_moves().iter().collect();
        match rng.random_range(0..5) {
            0 => game.truncate(game.turns().len().saturating_sub(rng.random_range(1..4))),
            _ => game.play(*moves.choose(rng).unwrap()).unwrap(),
        }
        record.set_game(game.clone());
        match rng.random_range(0..4) {
            0 => record.set_mark(game.turns().len(), Mark::ALL.choose(rng).copied()),
            1 => record.set_review_note(game.turns().len(), &any_text(rng)),
            _ => record.set_comment(game.turns().len(), &any_text(rng)),
        }
    }
    for key in ["Event", "Date", "Colour2", "Hints"] {
        record.set_tag(key, &any_text(rng)).unwrap();
    }
    record.set_seat(
        Corner::One,
        Seat::Human,
        Some(&any_text(rng)),
        *Colour::ALL.choose(rng).unwrap(),
    );
    record.set_move_seconds(rng.random::<bool>().then_some(3600));
    record.set_computer_moves([0, rng.random_range(0..20)].into());
    if players.count() > 2 {
        record.set_resignations(vec![Resignation {
            corner: Corner::One,
            after: rng.random_range(0..20),
        }]);
    }
    record
}

#[tokio::test]
async fn any_record_is_the_same_after_a_trip_through_the_server() {
    let (mut rng, site) = (StdRng::seed_from_u64(1), Site::new().await);
    let mut uploads = Vec::new();
    for _ in 0..100 {
        let text = any_record(&mut rng).to_text().unwrap();
        uploads.push((
            Player::from(site.send("POST /api/records", &[], &text).await),
            text,
        ));
    }
    assert!(
        uploads
            .iter()
            .any(|(_, text)| text.contains("[Format \"2\"]"))
    );
    let site = site.restart().await;
    for (host, text) in uploads {
        assert_eq!(site.read(&host, "record").await.text(), text);
    }
}

#[tokio::test]
async fn one_of_several_games_is_chosen_by_its_number() {
    let site = Site::new().await;
    let file = "[Name1 \"Mei\"]\n1. d1-e5 *\n\n[Name1 \"Bo\"]\n1. d2-e6 n1-m5 *\n";
    let open = async |query| {
        site.send(&format!("POST /api/records{query}"), &[], file)
            .await
    };
    let refusal = open("").await.refused(422, "bad_record");
    assert_eq!(
        json!([refusal["args"]["reason"], refusal["args"]["subject"]]),
        json!(["several_games", "2"])
    );
    assert!(refusal["message"].as_str().unwrap().contains("?game="));
    assert_eq!(
        open("?game=3").await.refused(422, "bad_record")["args"]["reason"],
        "no_such_game"
    );
    open("?game=0").await.refused(400, "malformed");
    let state = site.state(&Player::from(open("?game=2").await)).await;
    assert_eq!(
        json!([state["seats"][0]["name"], ply(&state)]),
        json!(["Bo", 2])
    );
}

#[tokio::test]
async fn a_record_at_the_limit_of_size_can_always_be_saved_and_opened_again() {
    let site = Site::new().await;
    let mut record = Record::new(Game::default());
    record.set_comment(0, "x");
    record.set_comment(0, &"x".repeat(record.spare_bytes() - 4200));
    let host = Player::from(
        site.send("POST /api/records", &[], record.to_text().unwrap())
            .await,
    );
    site.act(&host, "seats/1/name", json!({"name": "😀".repeat(64)}))
        .await
        .ok();
    while site.state(&host).await["halt"] != "too_long" {
        site.play_any(&host).await;
    }
    let legal = site.state(&host).await["legal"][0].take();
    site.play(&host, legal.as_str().unwrap())
        .await
        .refused(422, "game_too_long");
    let saved = site.read(&host, "record").await.body;
    assert_eq!(site.send("POST /api/records", &[], saved).await.status, 201);
}
