use std::os::unix::process::CommandExt;
use std::process::{Command, Output};
use std::time::Duration;
use std::{fs, thread};

use serde_json::Value;

use crate::support::{match_command, text};

/// Signals the match's whole process group, as a terminal does, once `file` holds `sign`.
fn interrupt(words: &str, signal: &str, file: &str, sign: &str) -> Output {
    let folder = tempfile::tempdir().unwrap();
    let mut command = match_command(words, folder.path());
    let mut child = command.process_group(0).spawn().unwrap();
    while !fs::read_to_string(folder.path().join(file)).is_ok_and(|text| text.contains(sign)) {
        assert_eq!(child.try_wait().unwrap(), None);
        thread::sleep(Duration::from_millis(10));
    }
    let kill = format!("kill -{signal} -{}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(text(&output.stderr).contains("the match was interrupted"));
    output
}

const LONG_MATCH: &str = "--games 1000000 --each depth=1 --engine --engine --save DIR";

#[test]
fn the_finished_rounds_are_reported_and_nobody_forfeits() {
    for signal in ["INT", "TERM"] {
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
