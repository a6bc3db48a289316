//! The conversation that the `cutegames` runner has with a UGI engine. It keeps no game of its own,
//! and passes over every reply that is not exactly two words.

use std::io::{BufRead, BufReader, Write};

use serde_json::Value;

use crate::support::sternhalma;

/// The settings that the manual gives.
fn settings() -> Value {
    let manual = include_str!("../../../../docs/ugi.md");
    let (_, from_block) = manual.split_once("```json").unwrap();
    serde_json::from_str(from_block.split_once("```").unwrap().0).unwrap()
}

/// Plays a game in which the runner asks for each move with `go`, and returns the moves and the
/// result.
fn play(opening: &str, go: &str) -> (Vec<String>, String) {
    let engine = &settings()["engines"][1];
    let parameters = engine["parameters"].as_str().unwrap().split(' ');
    let mut child = sternhalma().args(parameters).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut ask = |lines: String, keyword: &str| {
        writeln!(input, "{lines}").unwrap();
        let line = output.find(|line| line.as_ref().unwrap().starts_with(keyword));
        let line = line.unwrap().unwrap();
        assert_eq!(line.split(' ').count(), 2, "{line}");
        line[keyword.len() + 1..].to_owned()
    };
    let mut setup = "ugi\n".to_owned();
    for (name, value) in engine["options"].as_object().unwrap() {
        setup += &format!("setoption name {name} value {}\n", value.as_str().unwrap());
    }
    setup += "isready\nuginewgame";
    assert_eq!(ask(format!("{setup}\nquery p1turn"), "response"), "true");
    let mut moves: Vec<String> = Vec::new();
    loop {
        let keyword = if moves.is_empty() { "" } else { " moves " };
        let position = format!("position {opening}{keyword}{}", moves.join(" "));
        ask(format!("{position}\nquery p1turn"), "response");
        if ask(format!("{position}\nquery gameover"), "response") == "true" {
            break;
        }
        assert!(moves.len() < 1000);
        moves.push(ask(go.to_owned(), "bestmove"));
    }
    let result = ask("query result".to_owned(), "response");
    drop(input);
    assert!(child.wait().unwrap().success());
    (moves, result)
}

#[test]
fn a_game_is_played_to_its_result_under_each_time_control() {
    for go in [
        "go p1time 10000 p2time 10000 p1inc 100 p2inc 100",
        "go movetime 100",
        "go depth 2",
        "go nodes 100",
    ] {
        let (moves, result) = play("startpos", go);
        assert!(moves.len() > 50);
        assert!(["p1win", "p2win"].contains(&&*result), "{result}");
    }
}

#[test]
fn a_game_that_cannot_be_played_ends_with_no_result() {
    assert_eq!(
        play("fen 1/11 1", "go depth 1"),
        (vec![], "none".to_owned())
    );
    assert_eq!(
        play("startpos", "go depth"),
        (vec!["none".to_owned()], "none".to_owned())
    );
}
