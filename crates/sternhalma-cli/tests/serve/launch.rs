use std::io::{BufRead, Read};

use serde_json::{Value, json};

use crate::support::*;

#[test]
fn serving_is_the_default_and_says_how_to_let_others_in() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(data.path(), &[]);
    assert!(
        server
            .output
            .by_ref()
            .lines()
            .next()
            .unwrap()
            .unwrap()
            .contains("--lan")
    );
    assert_eq!(
        server
            .api
            .call("GET /api/server", &Value::Null, Value::Null)["reach"],
        "loopback"
    );
}

#[test]
fn a_second_launch_points_to_the_first() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let (code, said, _) = outcome(sternhalma(data.path(), &["--no-open"]).output().unwrap());
    assert_eq!(
        (code, said),
        (
            Some(0),
            format!(
                "Sternhalma is already running at http://{}\n",
                server.api.host
            )
        )
    );
    let launch = |args: &[&str]| {
        let mut command = sternhalma(data.path(), args);
        outcome(command.arg("--no-open").output().unwrap())
    };
    let port = server.api.host.split_once(':').unwrap().1;
    assert_eq!(launch(&["--port", port]).0, Some(0));
    for (args, cause) in [
        (&["--lan"][..], "other devices cannot reach it"),
        (&["--port", "1"], "not on that port"),
        (&["--proxy"], "options cannot be changed"),
        (&["--retain-days", "7"], "options cannot be changed"),
    ] {
        let (code, _, complaint) = launch(args);
        assert!(code == Some(1) && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn a_busy_port_and_an_unwritable_folder_are_clear_errors() {
    let (data, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = Server::start(other.path(), &[]);
    let port = server.api.host.split_once(':').unwrap().1;
    let (code, _, complaint) = outcome(
        sternhalma(data.path(), &["--no-open", "--port", port])
            .output()
            .unwrap(),
    );
    assert!(
        code == Some(1) && complaint.contains(&format!("port {port} is already in use")),
        "{complaint}"
    );

    let inside_a_file = other.path().join("games.db").join("games");
    let (code, _, complaint) =
        outcome(sternhalma(&inside_a_file, &["--no-open"]).output().unwrap());
    assert!(
        code == Some(1) && complaint.contains("cannot write in the data folder"),
        "{complaint}"
    );
}

#[test]
fn a_proxy_on_another_machine_must_be_named() {
    let data = tempfile::tempdir().unwrap();
    for (args, cause) in [
        (&["--proxy", "--lan"][..], "--proxy-from 172.18.0.0/16"),
        (
            &["--proxy", "--proxy-from", "docker"],
            "invalid value 'docker'",
        ),
        (&["--proxy-from", "10.0.0.0/8"], "--proxy"),
    ] {
        let (code, _, complaint) = outcome(sternhalma(data.path(), args).output().unwrap());
        assert!(code != Some(0) && complaint.contains(cause), "{complaint}");
    }
    let server = Server::start(
        data.path(),
        &["--proxy", "--lan", "--proxy-from", "172.18.0.0/16"],
    );
    server.api.create(json!({"seats": ["human"]}));
}

#[test]
fn with_lan_an_open_seat_is_printed_with_a_qr_code() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(data.path(), &["--lan"]);
    let game = server.api.create(json!({"seats": ["human", "open"]}));
    let info = server
        .api
        .call("GET /api/server", &Value::Null, Value::Null);
    let mut lines = server.output.by_ref().lines().map(Result::unwrap);
    let Some(origin) = info["addresses"][0].as_str() else {
        return assert!(lines.next().unwrap().contains("no network"));
    };
    let invitation = lines.find(|line| line.contains("corner 4")).unwrap();
    assert!(invitation.ends_with(&format!(
        "{origin}/g/{}?seat=4",
        game["id"].as_str().unwrap()
    )));
    assert!(lines.next().unwrap().starts_with("████"));
}

#[test]
fn output_that_nobody_reads_holds_nothing_up() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &["--log", "debug"]);
    // More lines than a pipe holds.
    for _ in 0..1000 {
        assert_eq!(
            server
                .api
                .call("GET /api/server", &Value::Null, Value::Null)["name"],
            "sternhalma"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_signal_stops_it_cleanly_and_nothing_in_its_log_opens_a_game() {
    let data = tempfile::tempdir().unwrap();
    let mut server = Server::start(
        data.path(),
        &["serve", "--log", "debug", "--log-format", "json"],
    );
    let game = server.api.create(json!({"seats": ["human"]}));
    let token = game["token"].as_str().unwrap();
    let careless = route("POST", &game, &format!("/moves?token={token}"));
    server.api.call(
        &careless,
        &game["token"],
        json!({"move": "d1-e5", "ply": 0}),
    );

    server.stop();
    let mut log = String::new();
    server
        .process
        .stderr
        .take()
        .unwrap()
        .read_to_string(&mut log)
        .unwrap();
    let events: Vec<Value> = log
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert!(
        events
            .iter()
            .any(|event| event["route"] == "/api/games/{id}/moves" && event["status"] == 200)
    );
    assert_eq!(events.last().unwrap()["message"], "stopped");
    assert!(
        events
            .iter()
            .any(|event| event["message"] == "game created")
    );
    assert!(!log.contains(token) && !log.contains(game["id"].as_str().unwrap()));
    assert!(!data.path().join("games.db-wal").exists());
}

#[test]
fn backup_copies_a_running_servers_games_and_never_overwrites() {
    let (data, restored) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = Server::start(data.path(), &[]);
    let game = server.api.create(json!({"seats": ["human"]}));
    server.api.call(
        &route("POST", &game, "/moves"),
        &game["token"],
        json!({"move": "d1-e5", "ply": 0}),
    );
    let backup = || {
        outcome(
            sternhalma(data.path(), &["backup", "games.db"])
                .current_dir(&restored)
                .output()
                .unwrap(),
        )
    };
    assert_eq!(
        backup(),
        (
            Some(0),
            "Saved 1 game in games.db\n".to_owned(),
            String::new()
        )
    );
    assert!(matches!(backup(), (Some(1), _, complaint) if complaint.contains("already exists")));
    assert_eq!(Server::start(restored.path(), &[]).api.ply(&game), 1);
}
