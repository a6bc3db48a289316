use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::support::Desk;

const USUAL: &str = match cfg!(target_os = "macos") {
    true => "Library/Application Support/sternhalma",
    false => ".local/share/sternhalma",
};

/// Runs under the usual umask, with the desk as the home folder.
fn run(desk: &Desk, input: &str, arguments: &str) {
    let script = format!("umask 022; printf '{input}' | \"$0\" {arguments}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_sternhalma")]);
    shell
        .current_dir(desk.path(""))
        .env("HOME", desk.path(""))
        .env_remove("XDG_DATA_HOME");
    let output = shell.output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

fn modes<const N: usize>(folder: &Path, names: [&str; N]) -> [String; N] {
    let mode = |name| {
        fs::metadata(folder.join(name))
            .unwrap()
            .permissions()
            .mode()
    };
    names.map(|name| format!("{:o}", mode(name) & 0o777))
}

/// A data folder as the first release left it, with some files of the user's own.
fn open_folder(folder: &Path) {
    fs::create_dir_all(folder.join("terminal")).unwrap();
    for name in [
        "terminal/game-1.halma",
        "terminal/notes.txt",
        "linked.halma",
    ] {
        fs::write(folder.join(name), "d1-e5").unwrap();
        fs::set_permissions(folder.join(name), Permissions::from_mode(0o644)).unwrap();
    }
    symlink("../linked.halma", folder.join("terminal/game-2.halma")).unwrap();
    for name in ["", "terminal"] {
        fs::set_permissions(folder.join(name), Permissions::from_mode(0o755)).unwrap();
    }
}

#[test]
fn new_folders_and_games_are_private() {
    for (folder, option) in [(USUAL, ""), ("new/data", "--data new/data")] {
        let desk = Desk::new();
        run(&desk, "n1-m5\\n", &format!("play --first 4 {option}"));
        let found = modes(
            &desk.path(folder),
            ["..", "", "terminal", "terminal/game-1.halma"],
        );
        assert_eq!(found, ["700", "700", "700", "600"]);
    }
}

#[test]
fn a_file_that_the_player_asks_for_follows_the_umask() {
    let desk = Desk::new();
    run(
        &desk,
        "save copy\\nn1-m5\\nsave copy\\n",
        "play --first 4 --save own.halma",
    );
    assert_eq!(
        modes(&desk.path(""), ["own.halma", "copy.halma"]),
        ["644"; 2]
    );
}

#[test]
fn old_games_become_private_and_a_named_folder_keeps_its_mode() {
    for (folder, arguments, mode) in [
        (USUAL, "perft 1", "700"),
        (USUAL, "play", "700"),
        ("shared", "play --data shared", "755"),
    ] {
        let desk = Desk::new();
        open_folder(&desk.path(folder));
        run(&desk, "", arguments);
        let names = [
            "",
            "terminal",
            "terminal/game-1.halma",
            "terminal/notes.txt",
            "linked.halma",
        ];
        assert_eq!(
            modes(&desk.path(folder), names),
            [mode, "700", "600", "644", "644"]
        );
    }
}
