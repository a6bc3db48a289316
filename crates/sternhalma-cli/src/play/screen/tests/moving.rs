use KeyCode::{Down, End, Enter, Esc, Home, Left, Right, Tab, Up};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use ratatui::style::Color;

use super::*;

#[test]
fn a_typed_move_shows_its_destinations_and_route_before_it_is_made() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    screen.enter("n1-m5");
    screen.enter("d1 e5");
    screen.write("p");
    assert_eq!(screen.at("p2"), " p2");
    screen.write("1");
    assert_eq!(
        [screen.at("p1"), screen.at("n1"), screen.at("l4")],
        ["<★>", " n1", " l4"]
    );
    screen.write("l4");
    assert_eq!([screen.at("n1"), screen.at("l4")], [" 1 ", "[★]"]);
    screen.shows("plays p1-n1-l4");
    screen.press(&[Enter]);
    assert_eq!(
        [screen.at("p1"), screen.at("n1")],
        [" ♡ ", " ★ "],
        "the peg is on its way"
    );
    screen.settle();
    assert_eq!(
        ["p1", "n1", "l4"].map(|hole| screen.at(hole)),
        ["( )", " * ", "(★)"]
    );
}

#[test]
fn keys_alone_make_a_move() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    screen.press(&[Tab, Enter, Tab, Enter]);
    assert_eq!(screen.played(), ["n1-m6"]);
    screen.press(&[Up, Down, Right, Left, Enter]);
    screen.shows("plays d1-e5");
    screen.press(&[Esc]);
    assert_eq!(screen.at("d1"), "[♥]");
}

#[test]
fn clicks_drags_and_near_misses_make_moves() {
    for (width, height) in [(80, 24), (82, 40), (130, 45), (55, 21)] {
        let mut screen = Screen::new(&TWO_PEOPLE);
        screen.resize(width, height);
        screen.click(screen.cell("n1"));
        let m5 = screen.cell("m5");
        screen.click(Cell::new(m5.x - 2, m5.y));
        screen.mouse(MouseEventKind::Down(MouseButton::Left), screen.cell("c1"));
        screen.mouse(MouseEventKind::Drag(MouseButton::Left), screen.cell("e5"));
        screen.mouse(MouseEventKind::Up(MouseButton::Left), screen.cell("e5"));
        assert_eq!(screen.played(), ["n1-m5", "c1-e5"], "at {width}x{height}");
    }
}

#[test]
fn a_wrong_move_is_explained() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    screen.click(screen.cell("d1"));
    screen.shows("the peg on d1 belongs to another player");
    screen.click(screen.cell("q1"));
    screen.shows("the peg on q1 has nowhere to go");
    screen.click(screen.cell("n1"));
    screen.click(screen.cell("i5"));
    screen.shows("no step or chain of hops leads from n1 to i5");
    screen.enter("n9-m5");
    screen.shows("row n runs from n1 to n4");
    assert!(screen.played().is_empty());
}

#[test]
fn a_swap_is_offered_and_the_win_is_explained() {
    let mut screen = Screen::new(&["--position", SWAP_DUE, "--rules", "blocking=swap"]);
    screen.shows("Red may swap");
    screen.click(screen.cell("m5"));
    assert_eq!(screen.at("q1"), "=★=");
    screen.click(screen.cell("q1"));
    screen.shows("Red wins by filling the goal.");
}

#[test]
fn a_forced_pass_is_made_and_announced() {
    let mut screen = Screen::new(&["--position", SHUT_IN, "--seats", "human,human,human"]);
    screen.wait();
    screen.shows("Red has no move and passes.");
    screen.shows("Green to move");
}

#[test]
fn the_persons_corner_is_at_the_bottom() {
    for (seats, tip) in [
        ("computer,human,computer", "m13"),
        ("human,computer,computer", "a1"),
    ] {
        let screen = Screen::new(&["--seats", seats]);
        assert_eq!(screen.cell(tip).y, 17);
    }
}

#[test]
fn stepping_back_changes_nothing() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    screen.enter("n1-m5");
    screen.enter("d1-e5");
    screen.press(&[Home, Right]);
    screen.shows("Move 1 of 2: Blue played n1-m5");
    assert_eq!(screen.at("d1"), " ♥ ");
    screen.enter("n2-m6");
    screen.shows("this is an earlier position");
    screen.press(&[End]);
    screen.shows("Blue to move");
    assert_eq!(screen.played().len(), 2);
}

#[test]
fn colour_is_used_only_when_it_is_wanted() {
    let mut screen = Screen::new(&TWO_PEOPLE);
    let is_coloured = |screen: &Screen| {
        let mut cells = screen.terminal.backend().buffer().content.iter();
        cells.any(|cell| (cell.fg, cell.bg) != (Color::Reset, Color::Reset))
    };
    screen.enter("n1-m5");
    screen.enter("d1");
    screen.enter("i5");
    assert!(!is_coloured(&screen));
    screen.app.theme.has_colour = true;
    screen.draw();
    assert!(is_coloured(&screen));
}

#[test]
fn random_input_at_any_size_keeps_the_saved_game_true() {
    let mut random = StdRng::seed_from_u64(7);
    let mut below = move |limit: usize| random.next_u32() as usize % limit;
    let keys = [
        Tab, Tab, Enter, Enter, Enter, Enter, Esc, Up, Down, Left, Right, Home, End,
    ];
    let mut screen = Screen::new(&["--seats", "human,human,human"]);
    let mut most_moves = 0;
    for _ in 0..1500 {
        match below(20) {
            0 => screen.resize(below(140) as u16, below(50) as u16),
            1 => screen.control(['z', 'n', 'o', 'r', 'l', 'u'][below(6)]),
            2 => screen.write(["n1", "美", "\u{202e}", "?", "<", "e"][below(6)]),
            3..=5 => screen.click(Cell::new(below(90) as u16, below(30) as u16)),
            _ => screen.press(&[keys[below(keys.len())]]),
        }
        // Nothing is to be saved outside the test's own folder.
        if screen.app.input.starts_with("save") {
            screen.control('u');
        }
        screen.app.theme.has_colour = below(2) == 0;
        screen
            .app
            .pass_time(screen.app.now + Duration::from_millis(100));
        most_moves = most_moves.max(screen.played().len());
        if let Some(path) = screen.app.session.keeper().path() {
            let saved = crate::record_file::read(path).unwrap();
            assert_eq!(saved.game(), screen.app.session.game());
        }
    }
    assert!(most_moves > 2);
}
