use std::fs;

use KeyCode::{Down, End, Enter, Esc, Home, Right, Tab};

use super::*;

const STUCK: &str = "./../.../..../1............/............/.........../........../........./........../.........../............/............./.111/111/11/1 1";

fn opened(record: &str) -> Screen {
    let mut screen = Screen::new(&TWO_PEOPLE);
    let path = screen.folder.path().join("opened.halma");
    fs::write(&path, record).unwrap();
    screen.enter(&format!("open {}", path.display()));
    screen
}

fn resigned(screen: &Screen) -> Vec<u8> {
    let resignations = screen.app.session.record().resignations().iter();
    resignations.map(|it| it.corner.number()).collect()
}

#[test]
fn resign_asks_who_while_a_computer_thinks() {
    let mut screen = Screen::new(&[
        "--seats",
        "human,computer,human",
        "--names",
        "Mei,,Ada",
        "--first",
        "1",
    ]);
    screen.enter("d1-e5");
    screen.enter("resign");
    screen.shows("Who resigns?");
    screen.shows("Ada resigns");
    screen.click_on("Mei resigns");
    assert_eq!(resigned(&screen), [1]);
    screen.control('z');
    screen.shows("Took back Mei's resignation. Mei has the seat again.");
    assert_eq!((resigned(&screen), screen.played().len()), (vec![], 1));
    screen.wait();
    screen.shows("Ada to move");
}

#[test]
fn resign_names_the_only_person_who_could_be_meant() {
    let mut screen = Screen::new(&["--players", "3", "--names", "Mei", "--first", "1"]);
    screen.enter("resign");
    screen.shows("Does Mei resign? A computer takes the seat.");
    screen.press(&[Down, Enter]);
    screen.shows("The computer is thinking for Mei…");
    screen.enter("resign");
    screen.shows("only computers are playing");
}

#[test]
fn the_menu_gives_a_resigned_seat_back() {
    let mut screen = Screen::new(&["--seats", "human,human,human", "--first", "1"]);
    screen.enter("resign yellow");
    screen.click_on("Yellow resigns");
    screen.enter("d1-e5");
    screen.press(&[Esc]);
    screen.click_on("Yellow rejoins");
    screen.shows("Yellow has the seat again.");
    assert_eq!((resigned(&screen), screen.played().len()), (vec![], 1));
}

#[test]
fn a_timed_game_waits_for_its_players_and_then_counts_down() {
    let mut screen = opened("[MoveSeconds \"90\"]\nd1-e5");
    screen.wait();
    screen.shows("Space goes on, with 90 seconds for each move.");
    screen.write(" ");
    screen.pass(25);
    screen.shows("Blue to move: 1:05 left");

    screen.press(&[Esc]);
    screen.pass(600);
    screen.press(&[Esc]);
    screen.app.tick().unwrap();
    screen.pass(89);
    screen.shows("0:01 left");
    assert!(!screen.app.session.moves_by_itself());

    screen.pass(1);
    while screen.played().len() < 2 {
        screen.app.tick().unwrap();
        std::thread::yield_now();
    }
    screen.draw();
    screen.shows("Blue has run out of time");
    screen.shows("Red to move: 1:30 left");
    let record = screen.app.session.record();
    assert_eq!(record.move_seconds(), Some(90));
    assert_eq!(Vec::from_iter(record.computer_moves()), [&1]);
}

#[test]
fn a_computer_that_cannot_finish_says_so_and_stops() {
    let mut screen = Screen::new(&[
        "--seats",
        "computer:1",
        "--rules",
        "corners=pass",
        "--position",
        STUCK,
    ]);
    screen.wait();
    screen.shows("The computer cannot finish");
    assert!(screen.played().len() < 100);
}

#[test]
fn a_pause_makes_no_difference_to_a_seeds_game() {
    let options = ["--seats", "computer:1,computer:1"];
    let (mut steady, mut paused) = (Screen::new(&options), Screen::new(&options));
    paused.settle();
    paused.app.tick().unwrap();
    paused.write("  ");
    steady.wait();
    paused.wait();
    paused.shows(" wins");
    assert_eq!(steady.played(), paused.played());
}

#[test]
fn a_long_name_is_shortened_only_where_there_is_no_room() {
    let name = format!("{}Z", "a".repeat(63));
    let mut screen = Screen::new(&TWO_PEOPLE);
    screen.control('n');
    screen.press(&[Down, Tab, Tab]);
    screen.write(&format!("{name}more"));
    screen.shows("aaaZ ");
    screen.press(&[Down, Down, Right, Enter]);
    screen.shows(&format!("{name} to move"));
    screen.shows("aaa… 0/10");
    assert_eq!(
        screen.app.session.record().name(sternhalma::Corner::One),
        Some(&*name)
    );
}

#[test]
fn stepping_through_a_record_shows_what_was_written_in_it() {
    let mut screen = opened("1. d1-e5?! {too early} n1-m5");
    screen.press(&[Home, Right]);
    screen.shows("Move 1 of 2: Red played d1-e5?!");
    screen.shows("too early");
    screen.press(&[End]);
    assert!(!screen.rows().concat().contains("too early"));
}

#[test]
fn a_shortcut_works_with_caps_lock_on() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    screen.control('R');
    screen.shows("The rules in force");
}
