//! The ways in which a saved game could be lost.

use std::fs;

use crate::support::Desk;

const TWO_PEOPLE: &str = "--seats human,human --first 4";
const FIRST: &str = "data/terminal/game-1.halma";
const SECOND: &str = "data/terminal/game-2.halma";

fn kept_games(desk: &Desk) -> Vec<String> {
    let entries = fs::read_dir(desk.path("data/terminal")).unwrap();
    entries
        .map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn terminals_that_move_at_once_in_one_game_each_keep_their_move() {
    let moves = ["d1-e5", "d2-e6", "d3-e7", "d4-e8"];
    for _ in 0..5 {
        let desk = Desk::new();
        desk.play(TWO_PEOPLE, "n1-m5\n").says(&["game-1"]);
        let mut terminals = moves.map(|_| desk.sit("--resume"));
        terminals
            .iter_mut()
            .for_each(|it| it.wait_for("Red to move"));
        terminals
            .iter_mut()
            .zip(moves)
            .for_each(|(it, line)| it.enter(line));
        terminals
            .iter_mut()
            .for_each(|it| it.wait_for("Blue to move"));
        let games = kept_games(&desk);
        assert_eq!(games.len(), moves.len());
        for played in moves {
            assert!(games.iter().any(|game| game.contains(played)), "{games:?}");
        }
    }
}

#[test]
fn a_file_that_was_edited_or_cannot_be_written_is_left_as_it_is() {
    let desk = Desk::new();
    let mut terminal = desk.sit(&format!("{TWO_PEOPLE} --save own.halma"));
    terminal.wait_for("Blue to move");
    desk.write("own.halma", "my notes");
    terminal.enter("n1-m5");
    terminal.wait_for("Something else changed own.halma. Play goes on in data");
    assert_eq!(desk.read("own.halma"), "my notes");

    let mut permissions = fs::metadata(desk.path(FIRST)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path(FIRST), permissions).unwrap();
    terminal.enter("d1-e5");
    terminal.wait_for("it is read-only. Play goes on in data");
    assert!(desk.read(SECOND).contains("n1-m5 d1-e5"));
}

#[test]
fn saving_to_the_games_own_file_leaves_the_game_there() {
    for save in ["save own.halma", "save! ./own"] {
        let desk = Desk::new();
        desk.write("own.halma", "d1-e5");
        let ran = desk.play("own.halma --save own.halma", format!("{save}\nn1-m5\n"));
        ran.says(&["Saved to", "Blue plays", "kept in"]);
        assert!(desk.read("own.halma").contains("d1-e5 n1-m5"));
        assert!(!desk.path("data").exists(), "{}", ran.out);
    }
}

#[test]
fn undo_in_a_finished_game_goes_on_in_a_new_file() {
    let finished = "[Result \"1\"]\n1. d1-e5 n1-m5 {gave up}\n";
    for (file, options) in [(FIRST, ""), ("own.halma", "--save own.halma")] {
        let desk = Desk::new();
        fs::create_dir_all(desk.path("data/terminal")).unwrap();
        desk.write(file, finished);
        let input = format!("first\nundo\nundo\nn4-m9\nsave {file}\n");
        desk.play(&format!("{file} {options}"), input)
            .says(&["The finished game stays in", "already exists"]);
        assert_eq!(desk.read(file), finished);
        desk.play("--resume", "record\n")
            .says(&["d1-e5 n4-m9 (1... n1-m5 {gave up})"]);
    }
}

#[test]
fn a_game_that_has_just_finished_stays_and_so_does_its_copy() {
    let desk = Desk::new();
    desk.play(
        TWO_PEOPLE,
        "n1-m5\ndraw\nsave copy\nundo\nd1-e5\nsave copy\n",
    )
    .says(&["The finished game stays in", "copy.halma already exists"]);
    assert!(desk.read(FIRST).contains("[Result \"draw\"]"));
    assert_eq!(desk.read("copy.halma"), desk.read(FIRST));
    assert!(desk.read(SECOND).contains("n1-m5 d1-e5"));
}

#[test]
fn what_a_kill_left_behind_is_cleared_and_nothing_else() {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("data/terminal")).unwrap();
    let files = [
        ("data/terminal/.sternhalma-Xy12Zq", "[Form", false),
        (".sternhalma-a1B2c3", "[Format \"1\"]\n[Pla", false),
        (".sternhalma-d4E5f6", "", false),
        (".sternhalma-config", "mine", true),
        (".sternhalma-best-game", "[Format \"1\"]", true),
    ];
    files
        .iter()
        .for_each(|(name, text, _)| desk.write(name, text));
    desk.play("--save own.halma", "").says(&["own.halma"]);
    for (name, _, stays) in files {
        assert_eq!(desk.path(name).exists(), stays, "{name}");
    }
}

#[test]
fn a_record_never_grows_too_large_to_open() {
    let desk = Desk::new();
    let shuffle = "d1-e5\ne5-d1\n".repeat(100);
    for (spare, most_moves) in [(8000, 1..200), (1000, 0..1)] {
        let event = "x".repeat((1 << 20) - spare);
        desk.write(
            "big.halma",
            &format!("[Players \"1\"]\n[Event \"{event}\"]\n"),
        );
        let ran = desk.play("big.halma --save big.halma", shuffle.as_str());
        ran.says(&[
            "it has no room for more moves",
            "error: this game can have at most",
        ]);
        let moves = ran.out.matches("Red plays").count();
        assert!(most_moves.contains(&moves), "{moves}");
        desk.play("big.halma", "")
            .says(&[&format!("a game of {moves} moves")]);
    }
}

#[test]
fn a_record_that_could_not_be_written_back_is_refused_and_left_alone() {
    let desk = Desk::new();
    let full = format!("[Event \"{}\"]", "x".repeat((1 << 20) - 20));
    desk.write("big.halma", &full);
    desk.play("big.halma --save big.halma", "d1-e5\n")
        .refuses("1 MiB");
    assert!(desk.read("big.halma") == full);
}

#[test]
fn one_of_several_games_is_chosen_and_their_file_is_never_written_over() {
    let desk = Desk::new();
    let both = "[Name1 \"Mei\"]\n1. d1-e5\n\n[Name1 \"Tom\"]\n1. d2-e6\n";
    fs::create_dir_all(desk.path("data/terminal")).unwrap();
    desk.write("all.halma", both);
    desk.write(FIRST, both);
    desk.play("all.halma", "").refuses("--game 2");
    desk.play("all.halma --game 2 --save all.halma", "")
        .refuses("it holds several games");
    desk.play(
        &format!("{FIRST} --game 2"),
        "n1-m5\nsave! all\nopen all\nopen all --game 1\n",
    )
    .says(&[
        "Corner 1: Tom",
        "error: cannot save to all.halma: it holds several games",
        "holds 2 games",
        "Corner 1: Mei",
    ]);
    assert_eq!([desk.read("all.halma"), desk.read(FIRST)], [both; 2]);
    assert!(desk.read(SECOND).contains("d2-e6 n1-m5"));
}

#[test]
fn a_game_that_had_nowhere_to_go_follows_the_file_that_it_is_given() {
    let desk = Desk::new();
    desk.write("data", "not a folder");
    desk.play(TWO_PEOPLE, "n1-m5\nsave own\nd1-e5\n").says(&[
        "not being saved",
        "now kept there",
        "kept in own.halma",
    ]);
    assert!(desk.read("own.halma").contains("n1-m5 d1-e5"));
}

#[test]
fn the_first_releases_games_open_whole_and_go_on_in_their_files() {
    let desk = Desk::new();
    fs::create_dir_all(desk.path("data/terminal")).unwrap();
    let games: [(_, _, &[_]); 3] = [
        (
            include_str!("first-release/game-1.halma"),
            "n2-m6\n",
            &[
                "Yellow, level 3",
                "Mei 美, you",
                "hops=long",
                "Mei 美 plays n2-m6",
            ],
        ),
        (
            include_str!("first-release/game-2.halma"),
            "m4-l4\n",
            &["Tom, level 2", "Ada plays m4-l4"],
        ),
        (
            include_str!("first-release/game-3.halma"),
            "",
            &["Blue wins: Red resigned."],
        ),
    ];
    for (saved, input, shown) in games {
        desk.write(FIRST, saved);
        desk.play(FIRST, input).says(shown);
        let kept = desk.read(FIRST);
        assert!(
            kept.starts_with(saved.trim_end()) && kept.contains(input.trim()),
            "{kept}"
        );
    }
    assert_eq!(kept_games(&desk).len(), 1);
}

#[test]
fn a_game_that_the_first_release_let_run_past_the_limit_still_opens() {
    let desk = Desk::new();
    desk.write(
        "long.halma",
        &format!("[Players \"1\"]\n{}", "d1-e5 e5-d1 ".repeat(5001)),
    );
    desk.play("long.halma", "back\n").says(&[
        "a game of 10002 moves",
        "no room for more moves",
        "Move 10001 of 10002",
    ]);
}
