use crate::support::{sternhalma, text};

/// The total nodes and the fingerprint.
fn bench(flags: &[&str]) -> (u64, String) {
    let output = sternhalma().arg("bench").args(flags).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let summary = text(&output.stdout);
    let [nodes, "nodes", speed, "nps", "fingerprint", fingerprint] =
        summary.split_whitespace().collect::<Vec<_>>()[..]
    else {
        panic!("{summary}");
    };
    assert!(speed.parse::<u64>().unwrap() > 0);
    for table in [
        "solitaire",
        "2 players",
        "3 players",
        "4 players",
        "6 players",
    ] {
        assert!(text(&output.stderr).contains(table));
    }
    (nodes.parse().unwrap(), fingerprint.to_owned())
}

/// Only a change that is meant to alter the engine's play may change this, and it carries the
/// result of a match.
#[test]
fn the_fingerprint_is_pinned() {
    assert_eq!(bench(&[]), (303_690, "af890194".to_owned()));
}

#[test]
fn other_limits_give_another_fingerprint() {
    let (shallow, deep) = (bench(&["--depth", "1"]), bench(&["--nodes", "3000"]));
    assert!(shallow.0 < deep.0);
    assert_ne!(shallow.1, deep.1);
}
