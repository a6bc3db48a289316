use crate::support::Desk;

const TWO_PEOPLE: &str = "--seats human,human --first 4";

/// A game as the first release saved it, which every later one must seat in the same way.
const SAVED: &str = r#"[Format "1"]
[Players "2"]
[Rules "hops=long"]
[First "4"]
[Name1 "Deep"]
[Seat1 "computer:3"]
[Colour1 "black"]
[Seat4 "human"]
[Colour4 "green"]
[Event "Christmas"]
[Result "*"]

1. n1-m5 {bold} d1-e5
"#;

#[test]
fn resume_finds_the_last_unfinished_game_with_its_seats() {
    let desk = Desk::new();
    desk.play(
        "--level 3 --names ,Mei --colours yellow,green --first 4",
        "n1-m5\n",
    )
    .says(&["--resume"]);
    desk.play(TWO_PEOPLE, "n1-m5\nresign\n").says(&["wins"]);
    desk.play("--first 1", "").says(&["Red plays"]);
    let resumed = desk.play("--resume", "n4-m9\n");
    resumed.says(&[
        "Yellow, level 3",
        "Mei, you",
        "a game of 2 moves",
        "game-1.halma",
    ]);
    assert!(desk.read("data/terminal/game-1.halma").contains("2. n4-m9"));
}

#[test]
fn an_opened_record_is_left_alone_and_its_notes_are_kept() {
    let desk = Desk::new();
    desk.write("old.halma", SAVED);
    desk.play("old.halma", "n4-m9\n")
        .says(&["Deep, level 3", "Green, you", "hops=long"]);
    assert_eq!(desk.read("old.halma"), SAVED);
    let (notes, kept) = (SAVED.trim_end(), desk.read("data/terminal/game-1.halma"));
    assert!(kept.starts_with(notes), "{kept}");
    desk.play("old.halma --save old.halma", "n4-m9\n")
        .says(&["kept in old.halma"]);
    assert!(desk.read("old.halma").contains("2. n4-m9"));
}

#[test]
fn a_record_from_the_page_seats_its_computer() {
    let desk = Desk::new();
    desk.write("page.halma", "[Name4 \"Computer, level 1\"]\nd1-e5");
    desk.play(TWO_PEOPLE, "open page\n")
        .says(&["Blue, level 1", "Blue plays"]);
}

#[test]
fn only_this_games_own_copy_is_replaced_unasked() {
    let desk = Desk::new();
    desk.write("a.halma", "precious");
    desk.play("--save a.halma", "")
        .refuses("a.halma already exists");
    desk.play(
        TWO_PEOPLE,
        "save a\nsave b\nn1-m5\nsave b\nrematch\nsave b\n",
    )
    .says(&[
        "error: a.halma already exists",
        "Saved to b.halma.",
        "Saved to b.halma.",
        "error: b.halma already exists",
    ]);
    assert_eq!(desk.read("a.halma"), "precious");
    assert!(desk.read("b.halma").contains("n1-m5"));
    desk.play(TWO_PEOPLE, "save! a\n")
        .says(&["Saved to a.halma."]);
    assert!(desk.read("a.halma").starts_with("[Format"));
}

#[test]
fn a_game_that_cannot_be_saved_is_printed() {
    let desk = Desk::new();
    desk.write("data", "not a folder");
    desk.play(TWO_PEOPLE, "n1-m5\nrematch\n").says(&[
        "The game is not being saved",
        "error: this game is not saved",
        "here is its record",
        "1. n1-m5",
    ]);
}

#[test]
fn a_move_that_was_shown_survives_a_kill() {
    let desk = Desk::new();
    let mut terminal = desk.sit(TWO_PEOPLE);
    terminal.enter("n1-m5");
    terminal.wait_for("Blue plays n1-m5.");
    drop(terminal);
    desk.play("--resume", "").says(&["a game of 1 move."]);
}
