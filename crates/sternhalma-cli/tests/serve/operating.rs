use std::path::Path;

use serde_json::json;

use crate::support::*;

fn run(data: &Path, args: &[&str]) -> (Option<i32>, String, String) {
    outcome(sternhalma(data, args).output().unwrap())
}

#[test]
fn admin_shows_bans_and_deletes_on_a_running_site() {
    let data = tempfile::tempdir().unwrap();
    let server = Server::start(data.path(), &[]);
    let game = server
        .api
        .create(json!({"seats": ["human"], "names": ["Mei"]}));
    let id = game["id"].as_str().unwrap();
    server.api.call(
        &route("POST", &game, "/chat"),
        &game["token"],
        json!({"text": "hello"}),
    );
    let [ana, _] = ["Ana", "Bo"].map(|name| {
        server
            .api
            .call("POST /api/players", &json!(null), json!({"name": name}))
    });
    let report = json!({"reason": "name", "note": "Look."});
    server
        .api
        .call("POST /api/players/Bo/report", &ana["token"], report);
    for (args, expected) in [
        (&["status"][..], "Games stored 1"),
        (&["reports"], "ago Note: Look."),
        (&["suspend", "bo", "--days", "3"], "Suspended Bo for 3 days"),
        (&["suspensions"], "for 3 days Bo"),
        (&["reports"], "There are no open reports"),
        (&["reinstate", "Bo"], "Reinstated Bo"),
        (&["delete-player", "Bo"], "Deleted Bo"),
        (&["games"], "0 moves unfinished Mei"),
        (&["show", id], "Mei: hello"),
        (
            &[
                "ban",
                "192.0.2.9/24",
                "--days",
                "7",
                "--reason",
                "\x1b[2Jspam",
            ],
            "Banned 192.0.2.0/24 for 7 days",
        ),
        (&["bans"], "192.0.2.0/24 for 7 days \u{fffd}[2Jspam"),
        (&["unban", "192.0.2.0/24"], "Lifted"),
        (&["bans"], "Nobody is banned"),
        (&["delete", id], "Deleted"),
        (&["games"], "There are no games"),
    ] {
        let (code, said, complaint) = run(data.path(), &[&["admin"], args].concat());
        let words = Vec::from_iter(said.split_whitespace()).join(" ");
        assert!(
            code == Some(0) && words.contains(expected),
            "{said}{complaint}"
        );
    }
    let (code, _, complaint) = run(data.path(), &["admin", "move-to-postgres"]);
    assert!(
        code == Some(1) && complaint.contains("--database"),
        "{complaint}"
    );
}

#[test]
fn restore_makes_a_folder_that_works_and_only_once() {
    let (data, outer) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let server = Server::start(data.path(), &[]);
    let game = server.api.create(json!({"seats": ["human"]}));
    let (file, restored) = (outer.path().join("copy.db"), outer.path().join("new"));
    let file = file.to_str().unwrap();
    run(data.path(), &["backup", file]);
    let (code, said, _) = run(&restored, &["restore", file]);
    assert!(
        code == Some(0) && said.starts_with("Restored 1 game in "),
        "{said}"
    );
    let (code, _, complaint) = run(&restored, &["restore", file]);
    assert!(
        code == Some(1) && complaint.contains("already has games"),
        "{complaint}"
    );
    assert_eq!(Server::start(&restored, &[]).api.ply(&game), 0);
}

#[test]
fn a_site_on_postgresql_is_not_backed_up_from_a_stale_folder() {
    let mut backup = std::process::Command::new(env!("CARGO_BIN_EXE_sternhalma"));
    let folder = tempfile::tempdir().unwrap();
    backup.args(["backup", "copy.db"]).current_dir(&folder);
    let (code, _, complaint) = outcome(
        backup
            .env("STERNHALMA_DATABASE", "postgres:///halma")
            .output()
            .unwrap(),
    );
    assert!(
        code == Some(1) && complaint.contains("pg_dump"),
        "{complaint}"
    );
}

#[cfg(unix)]
#[test]
fn what_restore_makes_is_private_and_belongs_to_the_folders_owner() {
    use std::os::unix::fs::{MetadataExt, chown};

    let (data, restored) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    Server::start(data.path(), &[]).stop();
    let file = data.path().join("copy.db");
    run(data.path(), &["backup", file.to_str().unwrap()]);
    // Only root can give a folder away.
    let _ = chown(&restored, Some(61_234), Some(61_234));
    assert_eq!(
        run(restored.path(), &["restore", file.to_str().unwrap()]).0,
        Some(0)
    );
    let owner = restored.path().metadata().unwrap().uid();
    let files = restored
        .path()
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().metadata().unwrap());
    assert_eq!(
        Vec::from_iter(files.map(|file| (file.uid(), file.mode() & 0o777))),
        [(owner, 0o600); 2]
    );
}

#[test]
fn a_misplaced_address_is_refused_without_showing_its_password() {
    const URL: &str = "postgres://mei:secret@localhost:1/games";
    let data = tempfile::tempdir().unwrap();
    for (args, expected) in [
        (&["serve", URL][..], "must follow --database"),
        (
            &["admin", "status", "--data", URL],
            "must follow --database",
        ),
        (&["backup", URL], "must follow --database"),
        (&["serve", "--database", URL], "not both"),
    ] {
        let (code, said, complaint) = run(data.path(), args);
        assert!(
            code == Some(1) && complaint.contains(expected),
            "{complaint}"
        );
        assert!(!(said + &complaint).contains("secret"));
    }
}
