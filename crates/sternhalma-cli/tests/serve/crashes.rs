use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread;

use serde_json::{Value, json};

use crate::support::*;

/// Moves to and fro until the server dies, and returns the number of moves acknowledged.
fn shuffle(api: &Api, game: &Value, total: &AtomicUsize) -> usize {
    let mut ply = api
        .try_call(&route("GET", game, ""), &Value::Null, Value::Null)
        .map_or(0, |state| state["played"].as_array().unwrap().len());
    loop {
        let chosen = ["d1-e5", "e5-d1"][ply % 2];
        match api.try_call(
            &route("POST", game, "/moves"),
            &game["token"],
            json!({"move": chosen, "ply": ply}),
        ) {
            Ok(_) => ply += 1,
            Err(_) => return ply,
        }
        total.fetch_add(1, SeqCst);
    }
}

#[test]
fn every_acknowledged_move_and_seat_survives_being_killed_in_the_midst_of_play() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(data.path(), &["serve"]);
    let mut games = [(); 4].map(|()| server.api.create(json!({"seats": ["open"]})));
    for game in &mut games {
        game["token"] = server
            .api
            .call(&route("POST", game, "/join"), &Value::Null, json!({}))["token"]
            .take();
    }
    for _ in 0..3 {
        let (api, total) = (server.api.clone(), AtomicUsize::new(0));
        let acknowledged = thread::scope(|scope| {
            let players = games
                .each_ref()
                .map(|game| scope.spawn(|| shuffle(&api, game, &total)));
            until(|| total.load(SeqCst) >= 40);
            drop(server);
            players.map(|player| player.join().unwrap())
        });
        server = Server::start(data.path(), &["serve"]);
        for (game, acknowledged) in games.iter().zip(acknowledged) {
            assert!(server.api.ply(game) >= acknowledged);
        }
    }
}

#[test]
fn computers_resume_after_a_kill_without_being_asked() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &["serve"]);
    let game = server
        .api
        .create(json!({"seats": ["computer:1", "computer:1"], "pace_ms": 100}));
    drop(server);
    let server = Server::start(data.path(), &["serve"]);
    // Unlike the game's own routes, a summary does not bring it into memory.
    let moves = || {
        let summaries = server.api.call(
            "POST /api/summaries",
            &Value::Null,
            json!({"games": [{"id": game["id"]}]}),
        );
        summaries["games"][0]["moves"].as_u64().unwrap()
    };
    let at_first = moves();
    until(|| moves() >= at_first + 2);
}
