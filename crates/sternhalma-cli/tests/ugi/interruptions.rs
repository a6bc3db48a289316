use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Output};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::support::{match_command, sternhalma, text};

/// Signals a whole process group, as a terminal does.
fn signal_group(leader: &Child, signal: &str) {
    let kill = format!("kill -{signal} -{}", leader.id());
    let status = Command::new("sh").args(["-c", &kill]).status();
    assert!(status.unwrap().success());
}

/// Signals the match once `file` holds `sign`.
fn interrupt(words: &str, signal: &str, file: &str, sign: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = match_command(words, folder.path());
    let mut child = command.process_group(0).spawn().unwrap();
    while !fs::read_to_string(folder.path().join(file)).is_ok_and(|text| text.contains(sign)) {
        assert_eq!(child.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    signal_group(&child, signal);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(text(&output.stderr).contains("the match was interrupted"));
    output
}

const LONG_MATCH: &str = "--games 1000000 --each depth=1 --engine --engine --save DIR";

#[test]
fn the_finished_rounds_are_reported_and_nobody_forfeits() {
    // The tests may run under `nohup`, and a child inherits an ignored signal but not a handled one.
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Default::default()).unwrap();
    for signal in ["INT", "TERM", "HUP"] {
        let output = interrupt(&format!("{LONG_MATCH} --json"), signal, "0003.halma", "");
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let rounds = report["rounds"].as_u64().unwrap();
        assert!(rounds >= 1);
        assert_eq!(report["games"], 2 * rounds);
        assert_eq!(report["interrupted"], true);
        assert_eq!(report["endings"]["forfeited"], 0);
    }
}

#[test]
fn the_report_for_reading_says_so_too() {
    let report = text(&interrupt(LONG_MATCH, "INT", "0003.halma", "").stdout);
    assert!(report.starts_with("The match was interrupted") && report.contains("Score"));
}

#[test]
fn an_engine_that_is_thinking_is_not_waited_for() {
    let output = interrupt(
        "--engine MOCK arg=hang arg=DIR/log movetime=86400000",
        "INT",
        "log",
        "go movetime",
    );
    assert!(output.stdout.is_empty());
}

#[test]
fn solve_prints_the_best_that_it_had_found() {
    let mut command = sternhalma();
    command.args(["solve", "--seconds", "100000", "--json"]);
    let mut child = command.process_group(0).spawn().unwrap();
    let mut progress = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(progress.next().unwrap().unwrap().contains("moves"));
    signal_group(&child, "INT");
    assert!(progress.last().unwrap().unwrap().contains("interrupted"));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(answer["moves"].as_array().unwrap().len() >= 27);
    assert_eq!(answer["proven"], false);
}
