use std::process::Stdio;

use crate::support::Desk;

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let desk = Desk::new();
    let commands: [&[&str]; 5] = [
        &["show"],
        &["perft", "1"],
        &["completions", "bash"],
        &["play"],
        &["--help"],
    ];
    for args in commands {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk
            .command(args)
            .stdin(Stdio::null())
            .stdout(writer)
            .output()
            .unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{args:?}: {output:?}"
        );
    }
}

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let ran = Desk::new().run(&["completions", shell], "");
        ran.says(&["perft"]);
        ran.says(&["resume"]);
    }
}

#[test]
fn escape_sequences_are_never_passed_on() {
    let desk = Desk::new();
    desk.write(
        "named.halma",
        "[Name1 \"a\u{202e}\x1b[2J\"]\nd1-e5 {\x1b[2J}",
    );
    let runs = [
        desk.run(&["show", "named.halma"], ""),
        desk.run(&["show", "\x1b[2J"], ""),
        desk.run(&["show", "--players", "\u{202e}\x1b[2J"], ""),
        desk.play("named.halma", "record\n\x1b[2J\nopen \x1b[2J\n"),
        desk.play("--names \x1b[2J", "record\n"),
    ];
    for ran in runs {
        let printed = ran.out + &ran.err;
        assert!(
            printed.contains("[2J") && !printed.contains(['\x1b', '\u{202e}']),
            "{printed:?}"
        );
    }
}
