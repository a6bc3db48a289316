//! An engine that misbehaves in the way that its first argument names. The tests compile it with
//! `rustc`. With a second argument, it adds every line that it is sent to that file.

use std::io::{self, Write};
use std::time::Duration;
use std::{env, fs, process, thread};

fn main() {
    let manner = env::args().nth(1).unwrap();
    let mut log = env::args()
        .nth(2)
        .map(|path| fs::File::options().create(true).append(true).open(path).unwrap());
    let (mut is_first, mut is_out) = (true, false);
    for line in io::stdin().lines() {
        let line = line.unwrap();
        if let Some(log) = &mut log {
            log.write_all(format!("{line}\n").as_bytes()).unwrap();
        }
        match (line.split(' ').next().unwrap(), manner.as_str()) {
            (_, "mute") => {}
            ("ugi", "no-options") => println!("ugiok"),
            ("ugi", _) => println!("option name Seed type spin\noption name Rules type string\nugiok"),
            ("isready", _) => println!("readyok"),
            ("position", "early") => println!("bestmove d1-e5"),
            ("go", "early") => println!("bestmove late"),
            ("position", "slow") => (is_first, is_out) = {
                let moves = line.matches('-').count();
                (moves % 2 == 0, moves / 2 % 2 == 1)
            },
            // It takes 40 ms to move one peg out, and as long to move it back.
            ("go", "slow") => {
                thread::sleep(Duration::from_millis(40));
                let [home, out] = if is_first { ["d1", "e5"] } else { ["n1", "m5"] };
                let [from, to] = if is_out { [out, home] } else { [home, out] };
                println!("bestmove {from}-{to}");
            }
            ("go", "hang") => loop {
                thread::park();
            },
            ("go", "crash") => {
                eprintln!("out of \x1b[31mmarbles");
                process::exit(3);
            }
            ("go", "chatter") => loop {
                println!("info string {}", "x".repeat(50_000));
            },
            ("go", "endless-line") => loop {
                print!("{}", "x".repeat(50_000));
            },
            ("go", text) => {
                io::stdout().write_all(b"\xff\xfe\ninfo string bestmove d1-e5\n").unwrap();
                println!("bestmove {text}\r");
            }
            _ => {}
        }
    }
}
