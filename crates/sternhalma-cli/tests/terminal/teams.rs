//! Teams, head starts, hints and playing on.

use crate::support::Desk;

/// Corner 1 wins by m5-n1.
const NEARLY_WON_OF_THREE: &str = "./../.../..../............./............/.........../........../........./5........3/55.......33/555......333/55551....3333/.111/111/11/1 1";

#[test]
fn computers_play_two_against_two_to_the_end_which_names_the_team() {
    let seats = "--seats computer:5,computer:1,computer:5,computer:1";
    let ran = Desk::new().play(&format!("--teams 2 {seats} --seed 1"), "");
    ran.says(&[
        "Team A (Red and Blue) against Team B (White and Yellow).",
        "Team A (Red and Blue) wins by filling",
    ]);
    assert!(!ran.out.contains("passes"), "{}", ran.out);
}

#[test]
fn a_player_of_three_colours_is_one_player_also_when_the_game_is_resumed() {
    let desk = Desk::new();
    let options = "--colours-each 3 --seats human,human --names Mei,Tom --first 1";
    desk.play(options, "d1-e5\n").says(&[
        "Team A (Mei) against Team B (Tom).",
        "Mei (Red) to move",
        "Tom (White) to move",
    ]);
    desk.play("--resume", "resign\n")
        .says(&["Team A (Mei) wins: Team B (Tom) resigned."]);
}

#[test]
fn a_team_resigns_one_by_one_or_together() {
    let options = "--teams 2 --seats human,human,human,human --names Mei,Tom,Ada,Bo --first 1";
    Desk::new()
        .play(options, "resign Tom\nresign Bo\nundo\nconcede\n")
        .says(&[
            "Tom resigns, and a computer takes the seat.",
            "Team A (Mei and Ada) wins: Team B (Tom and Bo) resigned.",
            "The game goes on.",
            "Team B (Tom and Bo) wins: Team A (Mei and Ada) resigned.",
        ]);
}

#[test]
fn a_head_start_and_one_players_hints_are_told_and_kept() {
    let desk = Desk::new();
    let options = "--seats human,human --names Mei,Tom --first 1 --head-start 0,3 --hints off,on";
    let told = "Tom has a head start of 3 moves.\nTom may ask for hints.";
    desk.play(options, "hint\nd1-e5\nhint\n").says(&[
        told,
        "error: Mei has no hints",
        "Tom to move",
        "Try ",
    ]);
    desk.play("--resume", "allow mei\nrematch\n").says(&[
        told,
        "Mei may now ask for hints.",
        "Tom has a head start of 3 moves.\nMei may ask",
    ]);
}

#[test]
fn the_others_play_on_for_second_place() {
    let args = [
        "play",
        "--position",
        NEARLY_WON_OF_THREE,
        "--seats",
        "human,human,human",
    ];
    Desk::new()
        .run(&args, "play on\nm5-n1\nplay on\nundo\nrecord\n")
        .says(&[
            "error: ",
            "Red wins by filling the goal.\nTo play on for second place",
            "Red keeps first place and leaves the board.",
            "Green to move",
            "error: there is no move to take back",
            "finish=all",
        ]);
}

#[test]
fn a_table_that_does_not_fit_is_refused_with_those_that_do() {
    for (options, cause) in [
        ("--teams 3 --players 4", "teams=3 is for 6 players, not 4"),
        ("--colours-each 3 --players 3", "is for 2 players, not 3"),
        (
            "--colours-each 2 --rules pegs=15",
            "pegs=15 cannot be played in teams",
        ),
        ("--head-start 11", "--head-start"),
        ("--hints on,on,on", "--hints lists 3"),
    ] {
        Desk::new().play(options, "").refuses(cause);
    }
}
