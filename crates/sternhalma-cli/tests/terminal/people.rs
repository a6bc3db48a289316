//! Who is named, and who has a seat.

use crate::support::Desk;

const THREE_PEOPLE: &str = "--seats human,human,human --names Mei,Tom,Ada --first 1";
const STUCK: &str = "./../.../..../1............/............/.........../........../........./........../.........../............/............./.111/111/11/1 1";

#[test]
fn undo_lifts_a_resignation_and_touches_no_move() {
    let ran = Desk::new().play(THREE_PEOPLE, "d1-e5\nresign\nundo\nlast\n");
    ran.says(&[
        "Tom resigns, and a computer takes the seat.\nThe computer plays ",
        " for Tom.",
        "Took back Tom's resignation. Tom has the seat again.",
        "Ada to move",
        "Move 2 of 2: the computer played ",
    ]);
}

#[test]
fn undo_says_whose_move_it_was_and_what_was_lifted() {
    let input = "d1-e5\nn1-m5\nresign\nundo\ndraw\nundo\nundo\nundo\n";
    let ran = Desk::new().play("--seats human,human --names Mei,Tom --first 1", input);
    ran.says(&[
        "Took back Mei's resignation. The game goes on.",
        "Took back the draw. The game goes on.",
        "Took back n1-m5. That was Tom's move.",
        "Took back d1-e5. That was Mei's move.",
    ]);
}

#[test]
fn resign_takes_a_name_a_colour_or_a_corner() {
    let input = "resign ada\nundo\nresign Green\nundo\nresign 5\nresign Ada\n";
    Desk::new().play(THREE_PEOPLE, input).says(&[
        "Ada resigns",
        "Tom resigns",
        "Ada resigns",
        "error: \"Ada\" cannot resign: type \"resign 1\" for Mei or \"resign 3\" for Tom",
    ]);
}

#[test]
fn whoever_resigned_can_rejoin_after_others_have_moved() {
    let input = "rejoin\nresign Tom\nresign Ada\nd1-e5\nrejoin\nrejoin Ada\nundo\n";
    Desk::new().play(THREE_PEOPLE, input).says(&[
        "error: no computer is playing for anyone",
        " for Ada.",
        "error: who is meant?",
        "Ada has the seat again.",
        "That was the computer's move for Ada.",
        "Ada to move",
    ]);
}

#[test]
fn namesakes_are_told_apart() {
    let desk = Desk::new();
    desk.play(
        "--seats human,human --names Ana,ana --first 1",
        "resign Ana\n",
    )
    .says(&[
        "Ana (Red) to move",
        "error: who is meant? Type \"resign 1\" for Ana (Red) or \"resign 4\" for ana (Blue)",
    ]);
    desk.play("--seats human,human --names Blue --first 1", "")
        .says(&["Blue (Red) to move"]);
}

#[test]
fn someone_who_resigned_can_open_the_game_and_play_on() {
    let desk = Desk::new();
    desk.play(THREE_PEOPLE, "resign Tom\n")
        .says(&["game-1.halma"]);
    assert!(
        desk.read("data/terminal/game-1.halma")
            .contains("[Resignations \"3 after 0\"]")
    );
    desk.play("--resume", "d1-e5\nm10-l9\n").says(&[
        "Tom, person",
        "Tom had resigned, and can play on.",
        "Tom plays m10-l9.",
    ]);
    assert!(
        !desk
            .read("data/terminal/game-1.halma")
            .contains("3 after 0")
    );
}

#[test]
fn a_computer_that_wins_for_someone_who_resigned_is_named_as_the_winner() {
    let desk = Desk::new();
    let options = "--seats human,computer:1,computer:1 --names Mei --first 1 --seed 1";
    let verdict = "The computer, playing on for Mei";
    desk.play(options, "resign\n")
        .says(&["Mei resigns", verdict]);
    desk.run(&["show", "data/terminal/game-1.halma"], "")
        .says(&[verdict]);
}

#[test]
fn the_last_person_to_resign_can_undo_it_before_the_computers_finish() {
    let ran = Desk::new().play("--players 3 --first 1", "resign\nundo\nd1-e5\n");
    ran.says(&[
        "or type \"undo\".\nTook back Red's resignation.",
        "Red plays d1-e5.",
    ]);
}

#[test]
fn a_records_seats_are_read_as_the_server_reads_them() {
    let desk = Desk::new();
    let seats = "[Seat1 \"human\"]\n[Name1 \"Computer, level 8\"]\n[Seat4 \"computer\"]\n";
    desk.write(
        "a.halma",
        &format!("{seats}[Colour1 \"black\"]\n[Colour4 \"black\"]\n"),
    );
    desk.play("a.halma", "record\n").says(&[
        "Corner 1: Computer, level 8, you.",
        "Corner 4: Blue, level 2.",
        "[Name1 \"Computer, level 8\"]",
    ]);
}

#[test]
fn a_name_has_64_characters_and_a_record_keeps_a_longer_one() {
    let (desk, name) = (Desk::new(), "é".repeat(64));
    desk.play(&format!("--names ,{name} --first 4"), "")
        .says(&[&format!("{name} to move")]);
    desk.play(&format!("--names {name}s"), "")
        .refuses("at most 64 characters");
    desk.write("a.halma", &format!("[Name1 \"{name} the Great\"]"));
    desk.play("a.halma", "d1-e5\n")
        .says(&[&format!("{name} plays")]);
    assert!(
        desk.read("data/terminal/game-1.halma")
            .contains("é the Great")
    );
}

#[test]
fn a_records_clock_does_not_run_and_is_kept() {
    let desk = Desk::new();
    desk.write("a.halma", "[Clock \"300+3\"]\n");
    desk.play("a.halma", "d1-e5\n").says(&["Blue to move"]);
    let kept = desk.read("data/terminal/game-1.halma");
    assert!(kept.contains("[Clock \"300+3\"]"), "{kept}");
}

#[test]
fn a_records_settings_are_kept() {
    let desk = Desk::new();
    desk.write(
        "a.halma",
        "[MoveSeconds \"1\"]\n[Hints \"off\"]\n[Date \"2025-12-25\"]\n",
    );
    desk.play("a.halma", "d1-e5\n")
        .says(&["plain lines are not timed", "Blue to move"]);
    let kept = desk.read("data/terminal/game-1.halma");
    assert!(kept.contains(&desk.read("a.halma")), "{kept}");
}

#[test]
fn a_computer_that_cannot_finish_says_so_and_stops() {
    let args = [
        "play",
        "--seats",
        "computer",
        "--rules",
        "corners=pass",
        "--position",
        STUCK,
    ];
    let ran = Desk::new().run(&args, "");
    ran.says(&["The computer cannot finish, and stops"]);
    assert!(ran.out.matches(" plays ").count() < 100 && !ran.out.contains("To go on"));
}

#[test]
fn a_seed_replays_a_game() {
    let play = |seed| {
        Desk::new()
            .play(&format!("--seats computer:1,computer:3 --seed {seed}"), "")
            .out
    };
    assert_eq!(play(5), play(5));
    assert_ne!(play(5), play(6));
}
