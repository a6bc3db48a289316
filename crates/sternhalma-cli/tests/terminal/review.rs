use serde_json::{Value, json};

use crate::support::Desk;

const RETREAT: &str = "[Name1 \"Mei\u{202e}\"]\nd1-e6 n1-m6 e6-d1 {oops}";

#[test]
fn the_text_names_the_error_and_the_players() {
    let ran = Desk::new().run(&["review", "-"], RETREAT);
    ran.says(&[
        "d1-e6",
        "e6-d1",
        "This took a peg away from the goal. Better was",
        "Accuracy of Mei (corner 1)",
        "Accuracy of corner 4",
        "mattered most",
        "Move 3, e6-d1",
    ]);
}

#[test]
fn the_json_has_each_move() {
    let ran = Desk::new().run(&["review", "-", "--json"], RETREAT);
    let review: Value = serde_json::from_str(&ran.out).unwrap();
    let last = &review["moves"][2];
    assert_eq!(json!([last["corner"], last["move"]]), json!([1, "e6-d1"]));
    assert!(last["verdict"] == "mistake" || last["verdict"] == "blunder");
    assert_eq!(last["best"].as_str().unwrap().split('-').count(), 2);
    assert!(last["comment"].as_str().unwrap().contains("away from"));
    assert_eq!(review["chances"].as_array().unwrap().len(), 4);
}

#[test]
fn an_annotated_record_keeps_its_comments_and_can_be_annotated_again() {
    let desk = Desk::new();
    let once = desk.run(&["review", "-", "--annotate"], RETREAT);
    once.says(&["[Accuracy1 ", "e6-d1 {oops Review: ", "Better was"]);
    let twice = desk.run(&["review", "-", "--annotate"], once.out.as_str());
    assert_eq!(twice.out, once.out);
}

#[test]
fn a_bad_record_is_refused_and_an_empty_one_is_not() {
    let desk = Desk::new();
    desk.run(&["review", "-"], "d1-k5").refuses("line 1");
    let empty = desk.run(&["review", "-", "--json"], "[Players \"3\"]");
    empty.says(&["\"moves\":[]"]);
    let empty = desk.run(&["review", "-"], "[Players \"3\"]");
    empty.says(&["no moves to judge"]);
}
