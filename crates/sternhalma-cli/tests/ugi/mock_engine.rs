//! An engine that misbehaves in the way that its first argument names. The tests compile it with
//! `rustc`. With a second argument, it adds every line that it is sent to that file.

use std::io::{self, Write};
use std::{env, fs, process, thread};

fn main() {
    let manner = env::args().nth(1).unwrap();
    let mut log = env::args()
        .nth(2)
        .map(|path| fs::File::options().create(true).append(true).open(path).unwrap());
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
