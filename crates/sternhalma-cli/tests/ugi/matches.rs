use std::collections::HashSet;

use serde_json::json;
use sternhalma::{Corner, Record};

use crate::support::{play_match, run_match, text};

const TWO_ENGINES: &str = "--engine name=deep nodes=30 --engine name=greedy depth=1";

fn corner_of(record: &Record, name: &str) -> Corner {
    Corner::ALL
        .into_iter()
        .find(|&corner| record.name(corner) == Some(name))
        .unwrap()
}

#[test]
fn each_opening_is_played_from_every_seat_and_the_report_matches_the_records() {
    for players in [2, 3, 4, 6] {
        let played = play_match(&format!(
            "--players {players} --games {} --seed 1 {TWO_ENGINES}",
            players + 1
        ));
        assert_eq!(played.records.len(), 2 * players);
        let opening = |record: &Record| record.game().positions().nth(2 * players).unwrap();
        assert_ne!(
            opening(&played.records[0]),
            opening(&played.records[players])
        );
        for round in played.records.chunks(players) {
            assert!(
                round
                    .iter()
                    .all(|record| opening(record) == opening(&round[0]))
            );
            let seats: HashSet<Corner> = round
                .iter()
                .map(|record| corner_of(record, "deep"))
                .collect();
            assert_eq!(seats.len(), players);
        }

        let winner = |record: &Record| record.game().outcome().unwrap().winner;
        let wins = played
            .records
            .iter()
            .filter(|record| winner(record) == Some(corner_of(record, "deep")))
            .count();
        let draws = played
            .records
            .iter()
            .filter(|record| winner(record).is_none())
            .count();
        let moves: usize = played
            .records
            .iter()
            .map(|record| record.game().turns().len())
            .sum();
        let (report, games) = (&played.report, 2.0 * players as f64);
        let near = |found: &serde_json::Value, expected: f64| {
            (found.as_f64().unwrap() - expected).abs() < 1e-9
        };
        assert_eq!(
            (&report["games"], &report["rounds"]),
            (&json!(2 * players), &json!(2))
        );
        assert_eq!(report["interrupted"], false);
        assert_eq!(report["engines"][0]["wins"], wins);
        assert_eq!(report["engines"][1]["seats"], players - 1);
        assert!(near(
            &report["engines"][0]["score"],
            (wins as f64 + draws as f64 / players as f64) / games
        ));
        assert!(near(
            &report["mean_moves"],
            moves as f64 / games / players as f64
        ));
        assert!(played.progress.contains("games: "));
    }
}

#[test]
fn a_seed_gives_the_same_games_at_any_concurrency() {
    let games = |flags: &str| play_match(&format!("--games 6 {flags} {TWO_ENGINES}")).records;
    let openings = |records: &[Record]| -> Vec<_> {
        records
            .iter()
            .map(|record| record.game().turns()[..4].to_vec())
            .collect()
    };
    assert_ne!(openings(&games("--seed 1")), openings(&games("--seed 2")));

    let own = "--games 4 --seed 5 --each nodes=100 --engine option.Level=2 --engine option.Level=1";
    assert_eq!(
        play_match(own).records,
        play_match(&format!("{own} --concurrency 3")).records
    );
}

#[test]
fn equal_engines_split_every_opening() {
    let report = play_match("--games 10 --each option.Seed=1 depth=1 --engine --engine").report;
    assert_eq!(report["engines"][0]["score"], 0.5);
    assert_eq!(report["engines"][0]["elo"], 0.0);
    assert_eq!(report["engines"][1]["name"], "sternhalma #2");
}

#[test]
fn one_engine_can_fill_a_table_under_house_rules() {
    let played = play_match(
        "--players 3 --games 2 --rules blocking=swap,hops=long,finish=all --engine nodes=100",
    );
    assert_eq!(played.records.len(), 2);
    assert_eq!(played.report["endings"]["forfeited"], 0);
    assert!(
        played
            .records
            .iter()
            .all(|record| record.game().places().len() == 3)
    );
    assert!(played.report["engines"][0]["mean_nodes"].is_number());
}

#[test]
fn each_engine_gets_its_own_limits_and_options() {
    let played = play_match(
        "--games 2 --opening-moves 0 --rules hops=long --margin 60000 --each nodes=7 --engine \
         --engine MOCK arg=none arg=DIR/log option.seed=9 depth=3 time=5000 inc=20",
    );
    let sent: Vec<&str> = played
        .log
        .lines()
        .filter(|line| *line != "isready")
        .collect();
    assert_eq!(
        sent[..4],
        [
            "ugi",
            "setoption name Rules value hops=long",
            "setoption name seed value 9",
            "uginewgame"
        ]
    );
    assert_eq!(
        sent[5],
        "go nodes 7 depth 3 p1time 5000 p2time 5000 p1inc 0 p2inc 20"
    );
}

#[test]
fn the_sequential_test_stops_when_it_knows() {
    // A round that is won outright adds ln(2 × 0.7597) = 0.418 to the ratio; a lost one -0.733.
    let (good, bad) = ("--engine depth=1", "--engine MOCK arg=none");
    for (engines, accepted, games) in [([good, bad], "H1", 16), ([bad, good], "H0", 10)] {
        let report = play_match(&format!(
            "--sprt 0,200 --concurrency 2 --margin 60000 {}",
            engines.join(" ")
        ))
        .report;
        assert_eq!(
            (&report["sprt"]["accepted"], &report["games"]),
            (&json!(accepted), &json!(games))
        );
    }
    let output = run_match(
        &format!("--sprt -10,10 --games 2 --margin 60000 {good} {bad}"),
        ".".as_ref(),
    );
    let report = text(&output.stdout);
    assert!(
        report.contains("100.0% (14.7 to 100.0), +inf Elo (-306 to +inf)"),
        "{report}"
    );
    assert!(report.contains("undecided"));
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("0007.halma"), "kept").unwrap();
    for (words, cause) in [
        ("--games 2", "--engine"),
        ("--engine --players 1", "2, 3, 4 or 6"),
        ("--engine --players 5", "six"),
        ("--engine --engine --engine", "3 seats"),
        ("--engine --players 4 --rules pegs=15", "15"),
        ("--engine --sprt 0,5", "two engines"),
        ("--engine --engine speed=3", "engine 2: speed=3"),
        ("--engine ./rival", "KEY=VALUE"),
        ("--engine movetime=0", "above 0"),
        ("--engine nodes=many", "above 0"),
        ("--engine time=5 inc=x", "whole number"),
        ("--engine cmd=", "program's path"),
        ("--engine inc=5", "needs a time"),
        ("--engine option.Hash=1\nquit", "control"),
        ("--engine option.Level=9", "1 to 8"),
        ("--engine option.Levle=2", "no option named Levle"),
        (
            "--engine MOCK arg=no-options --rules hops=long",
            "no option named Rules",
        ),
        ("--engine cmd=DIR/missing", "could not be started"),
        ("--engine MOCK arg=mute --timeout 50", "no ugiok"),
        ("--engine --save DIR", "already holds"),
        ("--engine --save DIR/0007.halma/games", "cannot save"),
    ] {
        let output = run_match(words, folder.path());
        assert!(
            matches!(output.status.code(), Some(1 | 2)),
            "{words}: {output:?}"
        );
        assert!(text(&output.stderr).contains(cause), "{words}: {output:?}");
    }
}
