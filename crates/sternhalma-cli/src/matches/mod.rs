//! `sternhalma match`.

mod entrant;
mod fault;
mod player;
mod process;
mod progress;
mod referee;
mod report;
mod sample;
mod save;
mod schedule;
mod sprt;
mod tally;

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::value_parser;
use sternhalma::{Corner, Players, Position, Rules};

use self::entrant::{EngineArgs, Entrant, millis};
use self::progress::Progress;
use self::referee::{Played, Referee};
use self::report::Report;
use self::schedule::Schedule;
use self::sprt::Sprt;
use self::tally::Tally;

const DEFAULT_GAMES: u32 = 100;
const DEFAULT_SPRT_GAMES: u32 = 100_000;

const KEYS_AND_EXAMPLES: &str = "\
Engine keys:
  cmd=PATH arg=WORD...         The program and its arguments [default: this program's engine]
  name=TEXT                    Its name in the report and the records
  movetime=MS nodes=N depth=N  Its limits for a move [default: movetime=100]
  time=MS inc=MS               Its clock for a game, and what each move adds
  option.NAME=VALUE            A UGI option
  seats=N                      How many seats it holds

Examples:
  sternhalma match --engine option.Level=5 --engine option.Level=4
  sternhalma match --players 6 --each movetime=20 --engine --engine cmd=./rival --save games
  sternhalma match --sprt 0,20 --each movetime=5 --engine --engine cmd=./old arg=engine";

/// Play UGI engines against each other and report their strength.
#[derive(clap::Args)]
#[command(after_help = KEYS_AND_EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    engines: EngineArgs,
    /// Settings for every engine that does not give its own.
    #[arg(long, value_name = "KEY=VALUE", num_args = 1..)]
    each: Vec<String>,
    /// The number of seats: 2, 3, 4 or 6.
    #[arg(long, value_name = "N", default_value = "2")]
    players: Players,
    /// Other rules than the standard ones, such as blocking=swap,hops=long.
    #[arg(long, value_name = "TEXT")]
    rules: Option<Rules>,
    /// How many games, rounded up so that each opening is played from every seat [default: 100,
    /// or 100000 with --sprt].
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Chooses the openings and the engines' seeds [default: random].
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Random forward moves for each player before the engines take over.
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(..=20))]
    opening_moves: u8,
    /// How many games to play at once.
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u16).range(1..=1024))]
    concurrency: u16,
    /// Stop once a sequential test can tell whether the first engine leads by ELO0 or by ELO1.
    #[arg(
        long,
        value_name = "ELO0,ELO1[,ALPHA,BETA]",
        allow_hyphen_values = true
    )]
    sprt: Option<Sprt>,
    /// How far an engine may overrun its time before it forfeits.
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    margin: u32,
    /// How long to wait for an answer that has no time limit.
    #[arg(long, value_name = "MS", default_value_t = 60_000, value_parser = value_parser!(u32).range(1..))]
    timeout: u32,
    /// Save each game as a record in this folder.
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Print the report as JSON.
    #[arg(long)]
    json: bool,
}

/// The conditions of a match, once they have been checked.
struct Terms {
    entrants: Vec<Entrant>,
    start: Position,
    rounds: usize,
    seed: u64,
    opening_moves: usize,
    sprt: Option<Sprt>,
    margin: Duration,
    timeout: Duration,
}

impl Terms {
    fn new(args: &Args) -> anyhow::Result<Self> {
        ensure!(
            args.players.count() > 1,
            "a match needs 2, 3, 4 or 6 players"
        );
        let entrants = args.engines.entrants(&args.each, args.players.count())?;
        ensure!(
            args.sprt.is_none() || entrants.len() > 1,
            "--sprt needs two engines to compare"
        );
        let mut terms = Self {
            entrants,
            start: Position::new(args.players, args.rules.unwrap_or_default(), Corner::One)?,
            rounds: 0,
            seed: args.seed.unwrap_or_else(|| rand::random::<u32>().into()),
            opening_moves: args.opening_moves.into(),
            sprt: args.sprt,
            margin: millis(args.margin),
            timeout: millis(args.timeout),
        };
        let default_games = if args.sprt.is_some() {
            DEFAULT_SPRT_GAMES
        } else {
            DEFAULT_GAMES
        };
        terms.rounds =
            (args.games.unwrap_or(default_games) as usize).div_ceil(terms.round_length());
        Ok(terms)
    }

    fn table(&self) -> usize {
        self.start.corners().count()
    }

    /// How often each opening is played.
    fn round_length(&self) -> usize {
        if self.entrants.len() == 1 {
            1
        } else {
            self.table()
        }
    }

    fn games(&self) -> usize {
        self.rounds * self.round_length()
    }

    /// The entrant that each of a table's engine processes runs.
    fn lineup(&self) -> Vec<usize> {
        let entrants = self.entrants.iter().enumerate();
        entrants
            .flat_map(|(index, entrant)| vec![index; entrant.seats])
            .collect()
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let terms = Terms::new(args)?;
    if let Some(folder) = &args.save {
        save::prepare(folder)?;
    }
    let tables = (0..terms.games().min(args.concurrency.into())).map(|_| Referee::new(&terms));
    let tables = tables.collect::<anyhow::Result<Vec<Referee>>>()?;

    let mut tally = Tally::new(&terms);
    let mut progress = Progress::start(&terms);
    let ending = play(&terms, tables, |played| {
        if let Some(folder) = &args.save {
            save::write(folder, &terms, &played)?;
        }
        progress.note(&played);
        tally.add(played);
        progress.show(&tally);
        Ok(!tally.is_decided())
    });
    drop(progress);

    // What was measured before a failure is still worth having.
    if tally.games > 0 {
        let report = Report::new(&tally);
        let text = if args.json {
            serde_json::to_string(&report)?
        } else {
            report.to_string()
        };
        writeln!(io::stdout(), "{text}")?;
    }
    ending
}

/// Plays the games on a thread for each table, for as long as `on_game` wants more.
fn play(
    terms: &Terms,
    tables: Vec<Referee>,
    mut on_game: impl FnMut(Played) -> anyhow::Result<bool>,
) -> anyhow::Result<()> {
    let schedule = Mutex::new(Schedule::new(terms).fixtures());
    let is_over = AtomicBool::new(false);
    let next_fixture = || schedule.lock().ok()?.next();
    thread::scope(|scope| {
        let (game_ended, ended_games) = mpsc::channel();
        let collect = || {
            for mut table in tables {
                let (game_ended, is_over) = (game_ended.clone(), &is_over);
                let work = move || {
                    while let Some(played) =
                        next_fixture().and_then(|next| table.play(next, is_over))
                    {
                        let _ = game_ended.send(played);
                    }
                };
                thread::Builder::new()
                    .spawn_scoped(scope, work)
                    .context("cannot start a thread")?;
            }
            drop(game_ended);
            for played in ended_games {
                if !on_game(played)? {
                    break;
                }
            }
            Ok(())
        };
        let ending = collect();
        is_over.store(true, Ordering::Relaxed);
        ending
    })
}
