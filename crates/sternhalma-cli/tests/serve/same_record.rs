//! One list of commands gives the same record through the server and through the terminal.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Api, Server, route, sternhalma};

const COLOURS: [&str; 6] = ["red", "white", "green", "blue", "yellow", "black"];

/// No list lets a computer's choice into the final record, since each host has its own seeds.
struct Case {
    seats: &'static [&'static str],
    names: &'static [&'static str],
    colours: &'static [usize],
    rules: &'static str,
    first: u8,
    commands: &'static str,
    /// What the record must hold, so that two hosts that did nothing cannot agree.
    expected: &'static [&'static str],
}

const THREE: Case = Case {
    seats: &["human"; 3],
    names: &["Mei 美", "Tom \"T\" O'Neil", ""],
    colours: &[6, 1, 2],
    rules: "hops=long,finish=all",
    first: 1,
    commands: "",
    expected: &[],
};

const TWO: Case = Case {
    seats: &["human"; 2],
    names: &["Ana", "Ana"],
    colours: &[4, 1],
    rules: "blocking=swap",
    first: 4,
    ..THREE
};

const CASES: [Case; 6] = [
    Case {
        commands: "d1-e5, m10-l9, undo, l10-l9, resign 1, undo, m4-l4, b1-f4, resign 5",
        expected: &[
            "[Name1 \"Mei 美\"]",
            "[Colour1 \"black\"]",
            "[Resignations \"5 after 4\"]",
            "d1-e5 l10-l9 m4-l4",
            "b1-d1-f4",
        ],
        ..THREE
    },
    Case {
        commands: "d1-e5, resign 5, undo, m10-l9, draw",
        expected: &["[Result \"draw\"]", "d1-e5 m10-l9"],
        ..THREE
    },
    Case {
        commands: "n1-m5, draw, undo, d1-e5, resign 1, undo, undo, d2-e6, resign 4",
        expected: &[
            "[Result \"1\"]",
            "[Termination \"resigned\"]",
            "n1-m5 d2-e6",
        ],
        ..TWO
    },
    Case {
        commands: "n1-m5, d1-e5, undo, undo, n4-m9",
        expected: &["[Result \"*\"]", "1. n4-m9\n"],
        ..TWO
    },
    Case {
        seats: &["computer:1", "human"],
        names: &["", "Mei"],
        commands: "n1-m5, undo, resign 4",
        expected: &["[Name1 \"Computer, level 1\"]", "[Result \"1\"]"],
        ..TWO
    },
    Case {
        seats: &["human"],
        names: &[""],
        colours: &[3],
        rules: "pegs=10",
        commands: "d1-e5, d2-e6, undo, b1-f4",
        expected: &["[Players \"1\"]", "b1-d1-f4"],
        ..THREE
    },
];

fn through_server(api: &Api, case: &Case) -> String {
    let game = api.create(json!({
        "seats": case.seats, "names": case.names, "colours": case.colours,
        "rules": case.rules, "first": case.first,
    }));
    for command in case.commands.split(", ") {
        let (path, body) = match command.split_once(' ').unwrap_or((command, "")) {
            ("undo", _) => ("/offers", json!({"kind": "takeback"})),
            ("draw", _) => ("/offers", json!({"kind": "draw"})),
            ("resign", corner) => ("/resign", json!({"corner": corner.parse::<u8>().unwrap()})),
            _ => ("/moves", json!({"move": command, "ply": api.ply(&game)})),
        };
        api.call(&route("POST", &game, path), &game["token"], body);
    }
    download(api, &game)
}

fn download(api: &Api, game: &Value) -> String {
    let mut stream = TcpStream::connect(&api.host).unwrap();
    let request = format!(
        "{} HTTP/1.0\r\nhost: {}\r\n\r\n",
        route("GET", game, "/record"),
        api.host
    );
    stream.write_all(request.as_bytes()).unwrap();
    let mut reply = String::new();
    stream.read_to_string(&mut reply).unwrap();
    reply.split_once("\r\n\r\n").unwrap().1.to_owned()
}

fn through_terminal(folder: &Path, case: &Case) -> String {
    let colours: Vec<_> = case
        .colours
        .iter()
        .map(|number| COLOURS[number - 1])
        .collect();
    let mut command = sternhalma(folder, &["play", "--rules", case.rules]);
    command.args([
        "--seats",
        &case.seats.join(","),
        "--names",
        &case.names.join(","),
    ]);
    command.args([
        "--colours",
        &colours.join(","),
        "--first",
        &case.first.to_string(),
    ]);
    let mut terminal = command.stdin(Stdio::piped()).spawn().unwrap();
    let lines = case.commands.replace(", ", "\n");
    terminal
        .stdin
        .take()
        .unwrap()
        .write_all(lines.as_bytes())
        .unwrap();
    let printed = String::from_utf8(terminal.wait_with_output().unwrap().stdout).unwrap();
    assert!(!printed.contains("error:"), "{printed}");
    let kept = printed
        .lines()
        .find_map(|line| line.strip_prefix("The game is kept in "));
    fs::read_to_string(kept.unwrap()).unwrap()
}

/// Midnight may come between the two games.
fn without_day(record: &str) -> String {
    let (before, rest) = record.split_once("[Date \"").unwrap();
    format!("{before}{}", rest.split_once('\n').unwrap().1)
}

#[test]
fn one_list_of_commands_gives_one_record() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    for case in &CASES {
        let served = through_server(&server.api, case);
        let played = through_terminal(folder.path(), case);
        assert_eq!(
            without_day(&served),
            without_day(&played),
            "{}",
            case.commands
        );
        for part in case.expected {
            assert!(played.contains(part), "no {part} in {played}");
        }
    }
}
