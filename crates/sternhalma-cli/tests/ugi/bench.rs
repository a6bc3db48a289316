use crate::support::{sternhalma, text};

/// The total nodes and the fingerprint.
fn bench(depth: &str) -> (u64, String) {
    let output = sternhalma()
        .args(["bench", "--nodes", "3000", "--depth", depth])
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let summary = text(&output.stdout);
    let [nodes, "nodes", speed, "nps", "fingerprint", fingerprint] =
        summary.split(' ').collect::<Vec<_>>()[..]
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

#[test]
fn the_fingerprint_repeats_until_the_search_changes() {
    let (shallow, deep) = (bench("1"), bench("3"));
    assert_eq!(deep, bench("3"));
    assert!(shallow.0 < deep.0);
    assert_ne!(shallow.1, deep.1);
}
