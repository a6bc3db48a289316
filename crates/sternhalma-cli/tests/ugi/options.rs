use std::collections::HashSet;

use crate::support::{converse, run_match};

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../sternhalma-engine/weights");

fn after<'a>(line: &'a str, keyword: &str) -> &'a str {
    let mut words = line.split(' ').skip_while(|&word| word != keyword);
    words.nth(1).unwrap_or_else(|| panic!("{line}"))
}

/// The weights for two players, with every score ten moves higher.
fn raised_weights() -> Vec<u8> {
    let own = std::fs::read(format!("{WEIGHTS}/two.bin")).unwrap();
    let (kind, mut weights) = sternhalma_engine::internals::decode(&own).unwrap();
    // The last weight is the bias of the output.
    *weights.last_mut().unwrap() += 8000;
    sternhalma_engine::internals::encode(kind, &weights)
}

#[test]
fn multipv_lists_different_moves_best_first() {
    for (players, asked, listed) in [(1, 3, 3), (2, 3, 3), (6, 4, 4), (2, 256, 14)] {
        let lines = converse(format!(
            "setoption name Players value {players}\nsetoption name MultiPV value {asked}\ngo nodes 20000\n"
        ));
        let (best, infos) = lines.split_last().unwrap();
        let last = &infos[infos.len() - listed..];
        let ranks: Vec<usize> = last
            .iter()
            .map(|it| after(it, "multipv").parse().unwrap())
            .collect();
        assert_eq!(ranks, Vec::from_iter(1..=listed));
        let moves: HashSet<&str> = last.iter().map(|it| after(it, "pv")).collect();
        assert_eq!(moves.len(), listed);
        assert_eq!(after(best, "bestmove"), after(&last[0], "pv"));
        assert!(
            (5000..24_000).contains(&after(&last[0], "nodes").parse().unwrap()),
            "{last:?}"
        );
    }
    let lines = converse("setoption name MultiPV value 2\ngo infinite\nstop\n");
    assert!(lines.iter().any(|line| line.contains("multipv 2")));
    assert!(!converse("go depth 3\n")[0].contains("multipv"));
}

#[test]
fn in_a_crowd_the_first_line_is_the_engines_own_choice() {
    let fen = "./../.../..1./....1..1...../....1315..../..3..5...../..5.5.1.../..3..35../....511.../..5.11.5.../...5.33.3.33/....5....3.../..../.../../. 3";
    let best = |lines: usize| {
        converse(format!(
            "setoption name Seed value 1\nsetoption name MultiPV value {lines}\nposition fen {fen}\ngo depth 3\n"
        ))
        .pop()
    };
    assert_eq!(best(3), best(1));
}

#[test]
fn evalfile_changes_the_play_and_a_bad_file_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| {
        std::fs::write(folder.path().join(name), bytes).unwrap();
        folder.path().join(name).display().to_string()
    };
    let own = std::fs::read(format!("{WEIGHTS}/two.bin")).unwrap();
    let raised = write("my  value net.bin", &raised_weights());
    let try_files = |paths: &[&str]| {
        let set = |path| format!("setoption name EvalFile value {path}\n");
        let mut lines = converse(
            paths.iter().map(set).collect::<String>()
                + "setoption name Seed value 1\nuginewgame\ngo depth 1\n",
        );
        let score: i32 = after(&lines[lines.len() - 2], "cp").parse().unwrap();
        lines.truncate(lines.len() - 2);
        (score, lines)
    };
    let usual = try_files(&[]).0;
    let (score, said) = try_files(&[&raised]);
    assert!((999..=1001).contains(&(score - usual)));
    assert_eq!(said, ["info string EvalFile is for 2 players"]);
    assert_eq!(try_files(&[&raised, "<empty>"]).0, usual);
    for (path, cause) in [
        (format!("{WEIGHTS}/six.bin"), "this file is for 6 players"),
        (write("short", &own[..own.len() - 1]), "damaged"),
        (write("empty", b""), "not a weights file"),
        (write("game", b"1. d1-e5"), "not a weights file"),
        (folder.path().display().to_string(), "not a file"),
        (
            folder.path().join("missing").display().to_string(),
            "os error",
        ),
    ] {
        let (kept, said) = try_files(&[&raised, &path]);
        assert_eq!(kept, score);
        assert!(
            said[1].starts_with("info string error: EvalFile") && said[1].contains(cause),
            "{said:?}"
        );
    }
}

#[test]
fn weights_are_not_used_in_another_game() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("net");
    std::fs::write(&path, raised_weights()).unwrap();
    let score = |first: &str, players: usize| {
        let lines = converse(format!(
            "{first}setoption name Players value {players}\nsetoption name Seed value 1\nuginewgame\ngo depth 1\n"
        ));
        after(&lines[lines.len() - 2], "cp").to_owned()
    };
    let load = format!("setoption name EvalFile value {}\n", path.display());
    assert_ne!(score(&load, 2), score("", 2));
    assert_eq!(score(&load, 3), score("", 3));
}

#[test]
fn evalfile_takes_weights_for_the_next_game() {
    let position = sternhalma::Position::default();
    let lines = converse(format!(
        "position fen {position}\nsetoption name Players value 3\nsetoption name EvalFile value {WEIGHTS}/three.bin\n"
    ));
    assert_eq!(lines, ["info string EvalFile is for 3 players"]);
}

#[test]
fn a_match_takes_only_weights_that_fit_its_table() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::copy(format!("{WEIGHTS}/three.bin"), folder.path().join("net")).unwrap();
    let at_table = |players| {
        let words =
            format!("--players {players} --games 1 --engine depth=1 option.EvalFile=DIR/net");
        run_match(&words, folder.path())
    };
    assert!(at_table(3).status.success());
    let refusal = String::from_utf8(at_table(4).stderr).unwrap();
    assert!(refusal.contains("this file is for 3 players"), "{refusal}");
}
