//! Closing the server's terminal.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::json;

use crate::support::{Api, Server};

fn signal(process: &Child, name: &str) {
    let kill = format!("kill -{name} {}", process.id());
    let status = Command::new("sh").args(["-c", &kill]).status();
    assert!(status.unwrap().success());
}

#[test]
fn a_hangup_leaves_every_game_in_the_database_itself() {
    // The tests may run under `nohup`, and a child inherits an ignored signal but not a handled one.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Default::default()).unwrap();
    let (data, copy) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut server = Server::start(data.path(), &["serve"]);
    let game = server.api.create(json!({"seats": ["human"]}));
    signal(&server.process, "HUP");
    assert!(server.process.wait().unwrap().success());

    std::fs::copy(data.path().join("games.db"), copy.path().join("games.db")).unwrap();
    assert_eq!(Server::start(copy.path(), &["serve"]).api.ply(&game), 0);
}

#[test]
fn under_nohup_it_goes_on() {
    let data = tempfile::tempdir().unwrap();
    let mut process = Command::new("nohup")
        .arg(env!("CARGO_BIN_EXE_sternhalma"))
        .args(["--no-open", "--port", "0", "--data"])
        .arg(data.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(process.stdout.take().unwrap());
    let mut line = String::new();
    output.read_line(&mut line).unwrap();
    let host = line.split_once("http://").unwrap().1.trim().to_owned();
    let api = Api { host };
    let server = Server {
        process,
        output,
        api,
    };

    signal(&server.process, "HUP");
    for _ in 0..5 {
        server.api.create(json!({"seats": ["human"]}));
    }
}
