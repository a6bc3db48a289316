//! Cases made by a separate, plain implementation of the rules.

use serde_json::{Value, json};
use sternhalma::{Position, perft};

use crate::support::{case_text, game_at};

#[test]
fn positions_have_the_listed_moves_and_winner() {
    let cases = case_text("rules.jsonl") + &case_text("teams.jsonl");
    assert_eq!(cases.lines().count(), 291 + 82);
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let game = game_at(
            case["position"].as_str().unwrap(),
            case["rules"].as_str().unwrap(),
        );
        let mut legal: Vec<String> = game.legal_moves().iter().map(|m| m.to_string()).collect();
        let mut expected: Vec<String> = serde_json::from_value(case["legal"].clone()).unwrap();
        legal.sort();
        expected.sort();
        assert_eq!(legal, expected, "{line}");
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        assert_eq!(
            json!(winner.map(|corner| corner.number())),
            case["winner"],
            "{line}"
        );
    }
}

#[test]
fn perft_gives_the_listed_counts() {
    let cases = case_text("perft.tsv");
    assert_eq!(cases.lines().count(), 44);
    for line in cases.lines() {
        let [rules, position, depth, lines] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("not four fields: {line}");
        };
        let position = Position::parse(position, rules.parse().unwrap()).unwrap();
        assert_eq!(
            perft(&position, depth.parse().unwrap()).to_string(),
            lines,
            "{line}"
        );
    }
}
