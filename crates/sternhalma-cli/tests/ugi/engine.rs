use std::io::{BufRead, BufReader, Write};

use sternhalma::{Corner, Game, Players, Position};

use crate::support::{converse, sternhalma};

const SWAP_DUE: &str = "./../.../..../4444........./444........./44........./........../........./........../.........../............/....1......../1111/111/11/4 1";
const SHUT_IN: &str = "1/11/111/1111/333333333..../355555555.../55........./........../........./........../.........../............/............./..../.../../. 1";
const WON_BY_4: &str = "4/44/444/4444/............./............/.........../........../1111111../111......./.........../............/............./..../.../../. 1";

/// The replies other than a search's running commentary.
fn replies(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut lines = converse(input);
    lines.retain(|line| !line.starts_with("info depth"));
    lines
}

#[track_caller]
fn assert_legal(reply: &str, mut game: Game) {
    let ["bestmove", best] = reply.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{reply}")
    };
    game.play(best.parse().unwrap()).unwrap();
}

#[test]
fn the_handshake_lists_options_whose_defaults_are_accepted() {
    let lines = converse("ugi\n");
    assert!(lines[0].starts_with("id name Sternhalma"));
    assert_eq!(lines.last().unwrap(), "ugiok");
    let options = lines.iter().filter(|line| line.starts_with("option name"));
    let options: Vec<Vec<&str>> = options.map(|line| line.split(' ').collect()).collect();
    let names: Vec<&str> = options.iter().map(|words| words[2]).collect();
    assert_eq!(
        names,
        [
            "Rules", "Players", "Level", "Threads", "Hash", "MultiPV", "EvalFile", "Seed"
        ]
    );
    let set = |words: &Vec<&str>| format!("setoption name {} value {}\n", words[2], words[6]);
    let input: String = options.iter().map(set).collect();
    assert_eq!(
        converse(input + "\n \t\r\nsetoption name rules value\nisready\r\nquit\nisready\n"),
        ["readyok"]
    );
}

#[test]
fn every_limit_gives_a_legal_move_even_at_the_end_of_input() {
    let limits = [
        "movetime 0",
        "movetime 20",
        "depth 0",
        "depth 2",
        "nodes 0",
        "nodes 500 depth 99999999999 movetime 99999999999999999999",
        "p1time 300 p2time 300 p1inc 5 p2inc 5",
        "p2time -4",
        "movetime 20 movestogo 20",
        "p1time 300 p2time 300 movestogo 1",
        "infinite",
    ];
    let searches: String = limits.iter().map(|limit| format!("go {limit}\n")).collect();
    let lines = replies(format!(
        "setoption name Threads value 2\nposition startpos moves d1-e5\n{searches}"
    ));
    assert_eq!(lines.len(), limits.len(), "{lines:?}");
    let mut game = Game::default();
    game.play("d1-e5".parse().unwrap()).unwrap();
    lines
        .iter()
        .for_each(|line| assert_legal(line, game.clone()));
}

#[test]
fn an_infinite_search_answers_questions_and_waits_for_stop() {
    let lines = replies(
        "go infinite depth 1\nisready\nposition startpos moves d1-e5\nquery p1turn\ngo depth 1\nstop\nstop\nisready\n",
    );
    assert_eq!(lines[..2], ["readyok", "response false"]);
    assert!(lines[2].contains("send stop first"));
    assert_legal(&lines[3], Game::default());
    assert_eq!(lines[4..], ["bestmove none", "readyok"]);
}

#[test]
fn stop_and_quit_cut_a_long_search_short() {
    let lines = replies("go movetime 86400000\nstop\nisready\ngo depth 500\nquit\n");
    assert_legal(&lines[0], Game::default());
    assert_eq!(lines[1], "readyok");
    assert_legal(&lines[2], Game::default());
}

#[test]
fn a_stop_does_not_touch_the_next_search() {
    let search = "setoption name Seed value 3\ngo nodes 3000\n";
    let last_info = |lines: Vec<String>| {
        lines[lines.len() - 2]
            .split(" nps")
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(
        last_info(converse(format!("go infinite\nstop\nstop\n{search}"))),
        last_info(converse(search))
    );
}

#[test]
fn a_seed_repeats_the_choices_in_every_new_game() {
    let game = "uginewgame\n".to_owned() + &"go nodes 300\n".repeat(8);
    let input = format!("setoption name Level value 1\nsetoption name Seed value 7\n{game}{game}");
    let lines = replies(&input);
    assert_eq!(lines[..8], lines[8..]);
    assert_eq!(lines, replies(&input));
}

#[test]
fn a_bad_line_is_explained_and_leaves_the_turn_alone() {
    let long = format!("position startpos{}", " ".repeat(1 << 20));
    let bad_lines: [(&[u8], &str); 18] = [
        (b"dance\x1b[2J", "unknown command"),
        (b"position startpos \xff", "UTF-8"),
        (long.as_bytes(), "1 MiB"),
        (b"position", "startpos"),
        (b"position startpos d1-e5", "moves"),
        (b"position fen 1/11 1", "rows"),
        (
            b"position startpos moves d1-e5 n1-m5 a1-q1",
            "move 3 (a1-q1)",
        ),
        (b"position startpos moves d1-e5 n1-m5 b1-d3-f4", "move 3"),
        (b"position startpos moves pass", "move 1"),
        (b"uginewgame now", "no arguments"),
        (b"query weather", "gameover"),
        (b"setoption Level 3", "name"),
        (b"setoption name Colour value red", "unknown option"),
        (b"setoption name Level value 9", "1 to 8"),
        (b"setoption name Threads value 0", "Threads"),
        (b"setoption name Hash value 99999999", "Hash"),
        (b"setoption name Players value 5", "six"),
        (b"setoption name Rules value hops=lung", "long"),
    ];
    let mut input = b"position startpos moves d1-e5\n".to_vec();
    for (line, _) in bad_lines {
        input.extend([line, b"\nquery p2turn\n"].concat());
    }
    let lines = converse(input);
    assert_eq!(lines.len(), 2 * bad_lines.len());
    for (reply, (_, cause)) in lines.chunks(2).zip(bad_lines) {
        assert!(
            reply[0].starts_with("info string ") && reply[0].contains(cause),
            "{reply:?} lacks {cause}"
        );
        assert!(!reply[0].contains('\x1b'));
        assert_eq!(reply[1], "response true");
    }
}

#[test]
fn a_go_that_is_refused_is_still_answered() {
    let long = format!("go{}", " ".repeat(1 << 20));
    let bad_lines: [(&[u8], &str); 6] = [
        (b"go movetime", "movetime"),
        (b"go nodes -1", "negative"),
        (b"go p7time 5", "p7time"),
        (b"go movestogo soon", "movestogo"),
        (b"go depth \xff", "UTF-8"),
        (long.as_bytes(), "1 MiB"),
    ];
    for (line, cause) in bad_lines {
        let lines = replies([line, b"\ngo depth 1\n"].concat());
        assert!(lines[0].contains(cause), "{lines:?}");
        assert_eq!(lines[1], "bestmove none");
        assert_legal(&lines[2], Game::default());
    }
}

#[test]
fn answers_come_in_the_order_of_their_questions() {
    let mut lines = replies("go nodes 5000\ngo sideways\ngo infinite\ngo\ngo\n");
    lines.retain(|line| line.starts_with("bestmove"));
    let has_move: Vec<bool> = lines.iter().map(|line| line != "bestmove none").collect();
    assert_eq!(has_move, [true, false, true, false, false]);
}

#[test]
fn a_refused_position_has_no_move_and_ends_the_game() {
    let long = format!("position startpos{}", " ".repeat(1 << 20));
    let bad_lines: [&[u8]; 5] = [
        b"position",
        b"position fen 1/11 1",
        b"position startpos moves d1-e5 none",
        b"position startpos \xff",
        long.as_bytes(),
    ];
    for (line, remedy) in bad_lines
        .into_iter()
        .zip(["position startpos", "uginewgame"].iter().cycle())
    {
        let rest = format!(
            "\nquery gameover\nquery result\ngo infinite\nstop\n{remedy}\nquery gameover\ngo depth 1\n"
        );
        let lines = replies([line, rest.as_bytes()].concat());
        assert_eq!(lines[1..3], ["response true", "response none"]);
        assert!(lines[3].contains("position was refused"), "{lines:?}");
        assert_eq!(lines[4..6], ["bestmove none", "response false"]);
        assert_legal(&lines[6], Game::default());
    }
}

#[test]
fn routes_swaps_and_passes_are_moves() {
    let lines = replies(format!(
        "position startpos moves d1-e5 n1-m5 b1-d1-f4\nquery p2turn\n\
         position fen {SHUT_IN}\ngo depth 2\nposition fen {SHUT_IN} moves pass\nquery p2turn\n"
    ));
    let (searches, answers): (Vec<_>, Vec<_>) =
        lines.iter().partition(|line| line.starts_with("bestmove"));
    assert_eq!(searches, ["bestmove pass"]);
    assert_eq!(answers, ["response true"; 2]);

    let swap = format!("setoption name Rules value blocking=swap\nposition fen {SWAP_DUE}");
    assert_eq!(
        replies(format!(
            "{swap}\nquery result\n{swap} moves m5=q1\nquery result\n"
        )),
        ["response none", "response p1win"]
    );
}

#[test]
fn a_finished_game_has_a_result_and_no_move() {
    let lines = converse(format!(
        "position fen {WON_BY_4}\nquery gameover\nquery result\ngo infinite\ngo\n"
    ));
    assert_eq!(
        lines,
        [
            "response true",
            "response p2win",
            "bestmove none",
            "bestmove none"
        ]
    );
}

#[test]
fn thirty_idle_rounds_end_the_game() {
    let idle = " e5-e6 m5-m6 e6-e5 m6-m5".repeat(15);
    let almost = idle.strip_suffix(" m6-m5").unwrap();
    let ask =
        |moves: &str| format!("position startpos moves {moves}\nquery gameover\nquery result\n");
    let input = [
        ask(&format!("d1-e5 n1-m5{almost}")),
        ask(&format!("d1-e5 n1-m5{idle}")),
        ask(&format!("d1-e5 o1-m5{idle}")),
        "uginewgame\nquery gameover\n".to_owned(),
    ];
    let expected = ["false", "none", "true", "draw", "true", "p2win", "false"];
    assert_eq!(
        converse(input.concat()),
        expected.map(|word| format!("response {word}"))
    );
}

#[test]
fn players_and_rules_shape_the_start() {
    for players in Players::ALL {
        let lines = replies(format!(
            "setoption name Players value {}\nposition startpos\ngo nodes 200\n",
            players.count()
        ));
        assert_legal(
            &lines[0],
            Game::new(players, Default::default(), Corner::One).unwrap(),
        );
    }
    let six =
        "setoption name Players value 6\nposition startpos moves d1-e5 e10-e9\nquery p3turn\n";
    let lines = converse(format!(
        "{six}setoption name Rules value pegs=15\nquery p3turn\n"
    ));
    assert_eq!([&lines[0], &lines[2]], ["response true"; 2]);
    assert!(lines[1].contains("15"));
}

#[test]
fn new_rules_apply_to_the_position_that_is_set() {
    let rules = "setoption name Rules value";
    let lines = converse(format!(
        "position fen {SWAP_DUE}\nquery gameover\n{rules} blocking=allow\nquery gameover\n\
         position fen {} moves d1-e5\n{rules} pegs=15\nquery p1turn\n",
        Position::default()
    ));
    assert_eq!(lines[..2], ["response true", "response false"]);
    assert!(lines[2].contains("startpos"));
    assert_eq!(lines[3], "response true");
}

#[test]
fn a_closed_output_ends_the_engine_quietly() {
    let mut child = sternhalma().arg("engine").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(b"isready\n").unwrap();
    let mut ready = String::new();
    BufReader::new(child.stdout.take().unwrap())
        .read_line(&mut ready)
        .unwrap();
    assert_eq!(ready, "readyok\n");
    // A process that another test is starting may hold the pipe for a moment, so keep asking.
    while input.write_all(b"go depth 1\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn a_position_that_only_starts_like_the_last_is_read_afresh() {
    let lines = replies(
        "position\tstartpos\tmoves\td1-e5 \nquery p1turn\n\
         position startpos moves\td1-e5n1-m5\nquery p1turn\n\
         position startposmoves d1-e5\nposition startpos movesd1-e5\n",
    );
    assert_eq!(lines[0], "response false");
    assert!(lines[1].contains("move 1"), "{lines:?}");
    assert_eq!(lines[2], "response false");
    assert!(lines[3..].iter().all(|line| line.contains("expected")) && lines.len() == 5);
}
