//! Marks, comments, variations and a review's notes.

use sternhalma::{Corner, Record};

use super::support::{body, play_on, read, refusal, take_back, typed};

#[test]
fn marks_and_variations_are_written_back() {
    assert_eq!(
        body(&typed("variation")),
        "1. d1-e5 n1-m5 (1... n4-m9) 2. b1-d1"
    );
    for (text, written) in [
        (
            "d1-e5 ！？ n1-m5 $4 b1-d1⁈",
            "1. d1-e5!? n1-m5?? 2. b1-d1?!",
        ),
        (
            "! d1-e5??? n1-m5! ? $14",
            "{!} 1. d1-e5 {???} n1-m5! {? $14}",
        ),
        (
            "d1-e5(d2e6!(d3e7)n1m5(n2m6 draw)){a}",
            "1. d1-e5 {a} (1. d2-e6! (1. d3-e7) n1-m5 (1... n2-m6 {draw}))",
        ),
        (
            "d1-e5 (+ {or} n2-m6) n1-m5",
            "1. d1-e5 n1-m5 ({or} 1... n2-m6)",
        ),
        ("d1-e5 () ({a} (d2-e6))", "1. d1-e5 {a} (1. d2-e6)"),
        ("[Result 4] d1-e5 (+ n1-m5)", "1. d1-e5 (+ 1... n1-m5)"),
        ("(n1-m5)", "(+ 1. n1-m5)"),
    ] {
        let record = read(text);
        assert_eq!(body(&record), written);
        assert_eq!(read(&record.to_string()), record);
    }
}

#[test]
fn a_variation_is_checked_as_the_game_is() {
    for (text, code) in [
        ("d1-e5\n(n1-m5)", "illegal_move"),
        ("d1-e5\n(a good start)", "not_a_move"),
        ("d1-e5\n(d2-e6\nn1-m5", "open_variation"),
        ("d1-e5\nn1-m5)", "stray_bracket"),
    ] {
        assert_eq!(
            (refusal(text).code(), refusal(text).line()),
            (code, Some(2)),
            "{text}"
        );
    }
}

#[test]
fn a_take_back_keeps_what_a_person_wrote_and_a_replay_restores_it() {
    let original = read("d1-e5 {a} n1-m5! (n2-m6) b1-d1 p1-n1 {b} d2-e6");
    let (mut at_once, mut by_steps) = (original.clone(), original.clone());
    take_back(&mut at_once, 1);
    (1..5).rev().for_each(|to| take_back(&mut by_steps, to));
    assert_eq!(
        body(&at_once),
        "1. d1-e5 {a} (+ 1... n1-m5! 2. b1-d1 p1-n1 {b}) (+ 1... n2-m6)"
    );
    assert_eq!(by_steps, at_once);

    play_on(&mut by_steps, "n1-m5 d4-e9");
    assert_eq!(
        body(&by_steps),
        "1. d1-e5 {a} n1-m5! (1... n2-m6) 2. d4-e9 (2. b1-d1 p1-n1 {b})"
    );
    play_on(&mut at_once, "n1-m5 b1-d1 p1-n1 d2-e6");
    assert_eq!(at_once, original);
}

#[test]
fn playing_a_variations_moves_does_not_use_it_up() {
    let mut record = read("d1-e5 (+ n2-m6 d2-e6)");
    let original = record.clone();
    play_on(&mut record, "n2-m6 d2-e6");
    take_back(&mut record, 1);
    assert_eq!(record, original);
}

#[test]
fn notes_on_a_game_from_another_position_become_a_comment() {
    let mut record = read("{a} d1-e5! {b} (d2-e6)");
    record.set_game(read("n1-m5").into_game());
    assert_eq!(body(&record), "{a (d1-e5! b) (d2-e6)} 1. n1-m5");
}

fn annotated(text: &str, note: &str) -> Record {
    let mut record = read(text);
    record.clear_review();
    record.set_accuracy(Corner::One, 87.4);
    record.set_review_note(1, note);
    record
}

#[test]
fn a_review_replaces_its_own_words_and_no_others() {
    let first = annotated(&typed("own-comment").to_string(), "Slow.").to_string();
    let own = "Club Review: this is book";
    for (edited, kept) in [
        (first.clone(), own.to_owned()),
        (
            first.replace("]}", "]} {I agree}"),
            format!("{own} I agree"),
        ),
        (first.replace("]}", "] I agree}"), format!("{own} I agree")),
        (
            first.replace("Review: Slow", "Review:\nSlow"),
            own.to_owned(),
        ),
    ] {
        let second = annotated(&edited, "Fine.");
        assert_eq!(
            (second.comment(1), second.review_note(1)),
            (Some(&*kept), Some("Fine."))
        );
        assert!(second.tags().eq([("Accuracy1", "87")]));
    }
    let second = annotated(&first.replace("Slow.", "Slow, says it."), "Fine.");
    assert!(second.comment(1).unwrap().contains("Slow, says it."));
}

#[test]
fn a_persons_copy_of_a_note_stays_theirs() {
    let mut record = read("d1-e5");
    record.set_comment(1, "Review: x [#fd0c5087]");
    assert_eq!(read(&record.to_string()), record);
    assert_eq!(
        read("d1-e5 {Review: x [#fd0c5087]}").review_note(1),
        Some("x")
    );
}

#[test]
fn a_note_without_a_checksum_gives_way_only_to_the_same_words() {
    let text = "d1-e5 {mine Review: Slow.}";
    assert_eq!(annotated(text, "Slow.").comment(1), Some("mine"));
    assert_eq!(
        annotated(text, "Fine.").comment(1),
        Some("mine Review: Slow.")
    );
}

#[test]
fn a_reviews_note_goes_with_its_move() {
    let mut record = annotated("d1-e5", "Slow.");
    take_back(&mut record, 0);
    play_on(&mut record, "d2-e6");
    assert_eq!(body(&record), "1. d2-e6");
}

#[test]
fn a_reviews_accuracies_go_when_the_moves_change() {
    let reviewed = read("[Accuracy1 \"55\"] [Accuracy4 \"superb\"] d1-e5 n1-m5");
    let [mut same, mut shorter, mut longer, mut other] = [(); 4].map(|()| reviewed.clone());
    take_back(&mut same, 2);
    assert_eq!(same, reviewed);
    take_back(&mut shorter, 1);
    play_on(&mut longer, "d2-e6");
    other.set_game(read("d1-e5 n2-m6").into_game());
    for changed in [shorter, longer, other] {
        assert!(changed.tags().eq([("Accuracy4", "superb")]), "{changed}");
    }
}
