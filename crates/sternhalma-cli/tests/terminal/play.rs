use crate::support::Desk;

const TWO_PEOPLE: &str = "--seats human,human --first 4";

#[test]
fn the_computer_answers_and_undo_takes_back_both_moves() {
    let ran = Desk::new().play("--first 4", "n1\nn1-m5\nundo\nundo\nrecord\nquit\nn1-m5\n");
    ran.says(&[
        "n1 can go to m5, m6.",
        "Blue plays n1-m5.\nRed plays ",
        "Took back n1-m5.",
        "error: there is no move to take back",
        "[Result \"*\"]\n\nThe game is kept in",
    ]);
}

#[test]
fn the_suggested_move_is_the_persons_own() {
    (Desk::new().play("--players 1", "")).says(&["Type a move such as c1-e5,"]);
    (Desk::new().play("--first 4", "")).says(&["Type a move such as n1-m5,"]);
}

#[test]
fn computers_finish_at_every_table() {
    for players in [1, 2, 3, 4, 6] {
        let seats = vec!["computer:2"; players].join(",");
        let desk = Desk::new();
        desk.play(&format!("--seats {seats} --seed 1 --save g.halma"), "")
            .says(&[" wins"]);
        desk.run(&["show", "g.halma"], "").says(&[" wins"]);
    }
}

#[test]
fn places_are_announced_as_players_finish() {
    let ran = Desk::new().play(
        "--seats computer,computer,computer --rules finish=all --seed 1",
        "",
    );
    ran.says(&[
        "The die is rolled",
        "finishes in 1st place.",
        "wins by finishing first. Places: ",
    ]);
}

#[test]
fn the_coin_falls_both_ways() {
    let desk = Desk::new();
    let tosses: String = (0..12)
        .map(|seed| {
            desk.play(&format!("--seats human,human --seed {seed}"), "")
                .out
        })
        .collect();
    assert!(tosses.contains("tossed: Red starts.") && tosses.contains("tossed: Blue starts."));
}

#[test]
fn a_bad_line_is_explained_and_play_goes_on() {
    let long = "x".repeat(2 << 20);
    let input = [
        b"n1-i5\ndance\n\xff\npass\n",
        long.as_bytes(),
        b"\nN1 m5\r\n",
    ]
    .concat();
    Desk::new().play(TWO_PEOPLE, input).says(&[
        "error: no step or chain of hops leads from n1 to i5",
        "error: \"dance\" is neither a move",
        "error: that line is not UTF-8",
        "error: a player who has a move cannot pass",
        "error: that line is too long",
        "Blue plays n1-m5.",
    ]);
}

#[test]
fn a_stall_is_counted_down() {
    let shuffle = "n1-m5\nd1-e5\nm5-n1\ne5-d1\n".repeat(16);
    Desk::new().play(TWO_PEOPLE, shuffle).says(&[
        "stalls in 10 rounds",
        "stalls in 1 round and",
        "A draw: nobody made progress for 30 rounds, and the lead is tied.",
        "error: the game is over",
    ]);
}

#[test]
fn a_game_is_resigned_stepped_through_and_played_again() {
    let input = "n1-m5\nresign\nfirst\nnext\nrematch\ndraw\n";
    Desk::new().play(TWO_PEOPLE, input).says(&[
        "Blue wins: Red resigned.",
        "The start.",
        "Move 1 of 1: Blue played n1-m5.",
        "Blue to move",
        "A draw, by agreement.",
    ]);
}

#[test]
fn impossible_options_are_refused() {
    let cases = [
        ("--seats human,human,human,human,human", "five cannot play"),
        (
            "--players 3 --seats human,human",
            "--seats lists 2, but the game has 3 players",
        ),
        ("--seats robot,human", "a seat is"),
        (
            "--seats computer:9,human",
            "a level is a number from 1 to 8",
        ),
        ("--first 2", "corner 2 cannot start: the seats are 1, 4"),
        ("--colours red,red", "cannot both be red"),
        ("--names a,b,c", "--names lists 3"),
        ("--resume", "no unfinished game"),
        ("--save missing/g.halma", "cannot save to missing/g.halma"),
    ];
    for (options, cause) in cases {
        Desk::new().play(options, "").refuses(cause);
    }
}

#[test]
fn no_full_stop_follows_a_moves_mark() {
    let desk = Desk::new();
    desk.write("marked.halma", "1. d1-e5 n1-m5?! 2. d2-e6");
    let ran = desk.run(&["play", "marked.halma"], "first\nnext\nnext\n");
    ran.says(&["played d1-e5.\n", "played n1-m5?!\n"]);
}
