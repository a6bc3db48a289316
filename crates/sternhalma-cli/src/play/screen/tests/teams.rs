//! Teams, head starts, hints and playing on.

use KeyCode::{Down, Enter, Esc, Right, Tab};

use super::*;

/// Corner 1 wins by m5-n1.
const NEARLY_WON_OF_THREE: &str = "./../.../..../............./............/.........../........../........./5........3/55.......33/555......333/55551....3333/.111/111/11/1 1";

#[test]
fn the_form_sets_up_three_colours_each_with_a_head_start() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    screen.control('n');
    screen.press(&[Tab, Right, Right]);
    screen.shows("three colours each");
    screen.click_on("name…");
    screen.write("Mei");
    screen.press(&[Tab, Right, Right, Tab, Right, Enter]);
    screen.settle();
    for text in [
        "B: Mei",
        "person +2 hints",
        "head start of 2 moves a colour",
    ] {
        screen.shows(text);
    }
    let record = screen.app.session.record().to_string();
    for tag in [
        "teams=2",
        r#"Name6 "Mei""#,
        r#"HeadStart2 "2""#,
        r#"Hints4 "on""#,
    ] {
        assert!(record.contains(tag), "no {tag} in {record}");
    }
    screen.control('n');
    screen.shows("three colours each");
}

#[test]
fn partners_bear_their_teams_letter_and_resign_together() {
    let mut screen = Screen::new(&[
        "--teams",
        "2",
        "--seats",
        "human,human,human,human",
        "--first",
        "4",
    ]);
    assert_eq!(
        ["a1", "q1", "m1"].map(|it| screen.at(it)),
        [" ♥A", " ★A", " ▲B"]
    );
    screen.enter("resign");
    screen.click_on("Team A (Red and Blue) resigns");
    screen.shows("Team B (White and Yellow) wins: Team A (Red and Blue) resigned.");
}

#[test]
fn a_hint_waits_for_the_others_to_allow_it_and_is_then_aimed() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    screen.enter("hint");
    screen.shows("Blue has no hints in this game");
    screen.press(&[Esc]);
    screen.click_on("Allow hints for someone");
    screen.press(&[Down, Enter]);
    screen.enter("hint");
    screen.shows("Try ");
    screen.press(&[Enter]);
    assert_eq!(screen.played().len(), 1);
    screen.enter("hint");
    screen.shows("Red has no hints in this game");
}

#[test]
fn the_menu_offers_to_play_on_after_a_win() {
    let mut screen = Screen::new(&[
        "--position",
        NEARLY_WON_OF_THREE,
        "--seats",
        "human,human,human",
    ]);
    screen.enter("m5-n1");
    screen.shows("Enter: play on for second place");
    screen.press(&[Enter, Enter]);
    for text in ["Red keeps first place", "Green to move", "1st"] {
        screen.shows(text);
    }
}
