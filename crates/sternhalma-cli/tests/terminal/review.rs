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
    once.says(&["[Accuracy1 ", "e6-d1 {oops} {Review: ", "Better was"]);
    let twice = desk.run(&["review", "-", "--annotate"], once.out.as_str());
    assert_eq!(twice.out, once.out);
    assert!(!once.out.contains('\u{202e}'));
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

#[test]
fn annotating_keeps_every_word_of_a_persons() {
    let desk = Desk::new();
    let own = "d1-e5 {Club Review: this is book} n1-m5 e5-d1";
    let once = desk.run(&["review", "-", "--annotate"], own);
    once.says(&["{Club Review: this is book", "e5-d1 {Review: "]);

    let end = once.out.rfind('}').unwrap();
    let added = format!("{} I see it now.{}", &once.out[..end], &once.out[end..]);
    let twice = desk.run(&["review", "-", "--annotate"], added);
    twice.says(&["{Club Review: this is book", "I see it now."]);
    assert_eq!(
        twice.out.matches("Better was").count(),
        once.out.matches("Better was").count()
    );
    let again = desk.run(&["review", "-", "--annotate"], twice.out.as_str());
    assert_eq!(again.out, twice.out);
}

#[test]
fn a_record_with_no_room_for_the_notes_is_refused() {
    let filler = "x".repeat(sternhalma::Record::MAX_BYTES - 200);
    let full = format!("d1-e6 n1-m6 e6-d1 {{{filler}}}");
    let desk = Desk::new();
    desk.run(&["review", "-", "--json"], full.as_str())
        .says(&["backward"]);
    desk.run(&["review", "-", "--annotate"], full)
        .refuses("no room");
}

#[test]
fn a_computers_move_for_a_person_gets_no_verdict() {
    let mut record: sternhalma::Record = RETREAT.parse().unwrap();
    record.set_computer_moves([0, 2].into());
    let (desk, text) = (Desk::new(), record.to_string());
    let ran = desk.run(&["review", "-"], text.as_str());
    ran.says(&["e6-d1", "A computer made this move for Mei (corner 1)."]);
    assert!(!ran.out.contains("Accuracy of Mei") && !ran.out.contains("away from"));
    let annotated = desk.run(&["review", "-", "--annotate"], text);
    annotated.says(&["[Accuracy4 "]);
    assert!(!annotated.out.contains("Accuracy1") && !annotated.out.contains("away from"));
}

#[test]
fn a_computer_that_played_on_for_someone_is_the_winner() {
    let position = "./../.../..../............./............/.........../........../........./\
        5........3/55.......33/555......333/5555...1.3333/111./111/11/1 1";
    let desk = Desk::new();
    let played = format!("[Position \"{position}\"]\n[Name1 \"Mei\"]\nm8-n4");
    let resigned = format!("[Resignations \"1 after 0\"]\n{played}");
    for command in ["review", "show"] {
        let ran = desk.run(&[command, "-"], played.as_str());
        ran.says(&["Mei (corner 1) wins by filling the goal."]);
        let ran = desk.run(&[command, "-"], resigned.as_str());
        ran.says(&["The computer, playing on for Mei (corner 1), wins by filling the goal."]);
    }
}

#[test]
fn one_game_of_several_is_chosen_and_a_very_long_one_is_refused() {
    let desk = Desk::new();
    let two = "[Players \"2\"]\nd1-e5\n\n[Players \"2\"]\nd4-e9\n";
    desk.run(&["review", "-"], two).refuses("--game");
    desk.run(&["review", "-", "--game", "2"], two)
        .says(&["d4-e9"]);
    let endless = format!("[Players \"1\"] {}", "d1-e5 e5-d1 ".repeat(1001));
    desk.run(&["review", "-"], endless)
        .refuses("2000 moves at most");
}

#[test]
fn a_game_lost_by_small_steps_is_told_so() {
    let close_race = "[Position \"./../.../4.4./.....4.4...../.....44...../....4.1..../....41..../\
        ...144.../...1....../.........../............/.....1......./..1./11./.1/1 4\"] \
        e8-c2 j4-k5 i6-e8 h6-n4 h5-b2 g7-h7 d1-c1 h7-i6 i5-h5 i4-j5 e8-d4 i6-j6 f7-d2 j6-l6 \
        g5-a1 j5-n2 h5-g5 k5-o3 g5-c3 l6-p1 f6-b1 m6-n1";
    let desk = Desk::new();
    let told = ["the chance of corner 4 fell from", "in small steps"];
    desk.run(&["review", "-"], close_race).says(&told);
    desk.run(&["review", "-", "--annotate"], close_race)
        .says(&told);
    let ran = desk.run(&["review", "-", "--json"], close_race);
    let review: Value = serde_json::from_str(&ran.out).unwrap();
    assert_eq!(review["declines"].as_array().unwrap().len(), 1);
    let chance = |end: &str| {
        let ply = review["declines"][0][end].as_u64().unwrap() as usize;
        review["chances"][ply]["4"].as_f64().unwrap()
    };
    assert!(chance("from") > 0.3 && chance("to") < 0.1, "{review}");
}

#[test]
fn the_table_gives_the_movers_chance_after_the_move_and_before_any_resignation() {
    let desk = Desk::new();
    let json = desk.run(&["review", "-", "--json"], RETREAT);
    let review: Value = serde_json::from_str(&json.out).unwrap();
    for text in [RETREAT.to_owned(), format!("[Result \"1\"]\n{RETREAT}")] {
        let table = desk.run(&["review", "-"], text).out;
        let rows: Vec<&str> = table.lines().collect();
        for (number, corner) in [(1, "1"), (2, "4"), (3, "1")] {
            let chance = 100.0 * review["chances"][number][corner].as_f64().unwrap();
            assert!(rows[number].contains(&format!(" {chance:.0}% ")), "{table}");
        }
    }
}
