use serde_json::{Value, json};

use crate::support::Desk;

/// A lone peg on l5, two steps from the one empty hole.
const TWO_STEPS: &str = "./../.../..../............./............/.........../........../........./........../.........../....1......./............./.111/111/11/1 1";

#[test]
fn a_short_ending_is_proven_without_using_its_time() {
    let args = [
        "solve",
        "--position",
        TWO_STEPS,
        "--seconds",
        "100000",
        "--json",
    ];
    let ran = Desk::new().run(&args, "");
    let answer: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(answer["moves"].as_array().unwrap().len(), 2);
    assert_eq!(answer["proven"], json!(true));
    assert!(ran.err.contains("2 moves, proven"), "{}", ran.err);
}

#[test]
fn its_text_is_the_record_of_a_finished_game() {
    let desk = Desk::new();
    let ran = desk.run(&["solve", "--seconds", "0.05", "--rules", "hops=long"], "");
    assert!(!ran.out.contains("proven") && !ran.err.contains("proven"));
    (desk.run(&["show", "-", "--json"], ran.out)).says(&[r#""over":true,"winner":1"#]);
}

#[test]
fn it_names_what_it_cannot_do() {
    let desk = Desk::new();
    (desk.run(&["solve", "--players", "2"], "")).refuses("only solitaire");
    (desk.run(&["solve", "--rules", "teams=2"], "")).refuses("only solitaire");
    for seconds in ["-1", "NaN", "inf", "soon"] {
        (desk.run(&["solve", "--seconds", seconds], "")).refuses("number of seconds");
    }
    for memory in ["15", "-1", "1.5", "2GB"] {
        (desk.run(&["solve", "--memory", memory], "")).refuses("at least 16");
    }
    let shut_in = TWO_STEPS.replace("....1.......", "............");
    let shut_in = shut_in.replacen(".............", "1............", 1);
    let args = ["solve", "--position", &shut_in, "--rules", "corners=pass"];
    desk.run(&args, "").refuses("no way out");
}
