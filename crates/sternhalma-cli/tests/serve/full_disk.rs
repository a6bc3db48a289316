//! A limit on the size of files stands in for a small disk, which only root could mount.

use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::*;

/// A block is half a kilobyte, or in some shells a whole one.
fn start_within(blocks: u32, data: &Path) -> Server {
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
    let server = sternhalma(data, &["--log", "off"]);
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &script, "sh"])
        .arg(server.get_program())
        .args(server.get_args());
    Server::run(shell.stdout(Stdio::piped()))
}

#[test]
fn play_goes_on_when_the_log_has_no_more_room() {
    let data = tempfile::tempdir().unwrap();
    let server = start_within(600, data.path());
    let game = server.api.create(json!({"seats": ["human"]}));
    // Each move adds a page of 4 KB to the log, at the least.
    for ply in 0..200 {
        let chosen = json!({"move": (["d1-e5", "e5-d1"][ply % 2]), "ply": ply});
        server
            .api
            .call(&route("POST", &game, "/moves"), &game["token"], chosen);
    }
    drop(server);
    assert_eq!(Server::start(data.path(), &[]).api.ply(&game), 200);
}

#[test]
fn a_server_that_starts_with_no_room_serves_its_games_and_says_that_it_is_unhealthy() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(data.path(), &[]);
    let game = server.api.create(json!({"seats": ["human"]}));
    let (moves, chosen) = (
        route("POST", &game, "/moves"),
        json!({"move": "d1-e5", "ply": 0}),
    );
    server.stop();

    let mut server = start_within(16, data.path());
    assert_eq!(server.api.ply(&game), 0);
    assert_eq!(
        server.api.status("GET /healthz", &Value::Null, Value::Null),
        503
    );
    assert_eq!(
        server.api.status(&moves, &game["token"], chosen.clone()),
        503
    );
    let review = route("POST", &game, "/review");
    assert_eq!(server.api.status(&review, &game["token"], json!({})), 503);
    server.stop();

    let server = Server::start(data.path(), &[]);
    assert_eq!(
        server.api.status("GET /healthz", &Value::Null, Value::Null),
        200
    );
    server.api.call(&moves, &game["token"], chosen);
    assert!(data.path().join("games.db-wal").exists());
}
