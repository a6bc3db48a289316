use std::fs;

use KeyCode::{Down, Enter, Esc, Left, Right, Tab};

use super::*;

#[test]
fn with_no_options_a_toss_starts_a_game_against_a_gentle_computer() {
    let mut screen = Screen::new(&[]);
    screen.shows("Who starts?");
    screen.wait();
    for text in [
        "The coin is tossed",
        "level 2",
        "Your move, Blue",
        "Rules: standard",
    ] {
        screen.shows(text);
    }
}

#[test]
fn undo_discards_the_move_that_the_computer_was_thinking_about() {
    let mut screen = Screen::new(&["--first", "4", "--level", "8"]);
    screen.enter("n1-m5");
    screen.app.tick().unwrap();
    screen.control('z');
    screen.wait();
    assert!(screen.played().is_empty());
    screen.shows("Took back n1-m5.");
}

#[test]
fn a_move_typed_too_soon_waits_at_the_prompt() {
    let mut screen = Screen::new(&["--first", "1"]);
    screen.enter("n1-m5");
    screen.shows("it is Red's turn");
    screen.wait();
    screen.press(&[Enter]);
    assert_eq!(screen.played()[1], "n1-m5");
}

#[test]
fn computers_play_to_a_winner_and_can_be_paused() {
    let mut screen = Screen::new(&["--seats", "computer:1,computer:2"]);
    screen.write(" ");
    screen.wait();
    screen.shows("Paused");
    assert!(screen.played().is_empty());
    screen.write(" ");
    screen.wait();
    screen.shows(" wins");
    screen.click_on("Rematch");
    assert!(screen.played().is_empty());
}

#[test]
fn resigning_is_confirmed_and_can_be_undone() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    screen.enter("resign");
    screen.press(&[Enter]);
    screen.shows("Blue to move");
    screen.press(&[Esc]);
    screen.click_on("Resign");
    screen.press(&[Down, Enter]);
    screen.shows("Red wins: Blue resigned.");
    screen.control('z');
    screen.enter("draw");
    screen.click_on("Agree a draw");
    screen.shows("A draw, by agreement.");
}

#[test]
fn the_form_sets_up_a_game() {
    let mut screen = Screen::new(&[]);
    screen.control('n');
    screen.press(&[Right, Down, Right, Right, Right, Tab, Right, Tab]);
    screen.write("Mei");
    screen.press(&[Down, Down, Down, Left, Down, Right]);
    screen.shows("fill the other holes and then swap");
    screen.click_on("[ show ]");
    screen.click_on("short");
    screen.click_on("Start the game");
    let record = screen.app.session.record().to_string();
    let tags = [
        r#"[Players "3"]"#,
        r#"[Rules "blocking=swap,hops=long"]"#,
        r#"[First "5"]"#,
        r#"[Name1 "Mei"]"#,
        r#"[Seat1 "computer:3"]"#,
        r#"[Colour1 "white"]"#,
    ];
    for tag in tags {
        assert!(record.contains(tag), "no {tag} in {record}");
    }
}

#[test]
fn a_game_that_was_left_can_be_opened_again() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    screen.enter("n1-m5");
    screen.enter("rematch");
    screen.control('o');
    screen.click_on("1 move, unfinished");
    assert_eq!(screen.played(), ["n1-m5"]);

    let other = screen.folder.path().join("other.halma");
    fs::write(&other, "d1-e5").unwrap();
    screen.control('o');
    screen.click_on("Another file");
    screen.enter(other.to_str().unwrap());
    assert_eq!(screen.played(), ["d1-e5"]);
}

#[test]
fn saving_over_another_file_is_confirmed() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    let path = screen.folder.path().join("notes.txt");
    fs::write(&path, "notes").unwrap();
    screen.control('s');
    screen.enter(path.to_str().unwrap());
    assert_eq!(fs::read_to_string(&path).unwrap(), "notes");
    screen.click_on("Replace it");
    assert!(fs::read_to_string(&path).unwrap().starts_with("[Format"));
}

#[test]
fn leaving_a_game_that_cannot_be_saved_is_confirmed() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    fs::write(screen.folder.path().join("terminal"), "in the way").unwrap();
    screen.enter("n1-m5");
    screen.shows("NOT SAVED");
    screen.control('q');
    assert!(!screen.app.has_quit);
    screen.click_on("Leave it ");
    assert!(screen.app.has_quit);
}

#[test]
fn help_and_rules_fit_a_standard_terminal() {
    let mut screen = Screen::new(&["--rules", "hops=long"]);
    screen.write("?");
    screen.shows("Ctrl-O lists them.");
    screen.control('r');
    screen.shows("near or far");
    screen.shows("wins.");
    screen.resize(40, 10);
    screen.shows("The board needs 55 columns and 21 rows.");
}
