//! `sternhalma match`.

mod args;
mod client;
mod clock;
mod engine_args;
mod entrant;
mod fault;
mod game;
mod limit;
mod process;
mod progress;
mod referee;
mod report;
mod sample;
mod save;
mod schedule;
mod settings;
mod sprt;
mod tally;

use std::io::{self, Write};
use std::sync::{Mutex, mpsc};
use std::thread;

use anyhow::{Context, ensure};

pub use self::args::Args;
use self::game::MatchGame;
use self::progress::Progress;
use self::referee::Referee;
use self::report::Report;
use self::schedule::Schedule;
use self::settings::Settings;
use self::tally::Tally;
use crate::stop::Stop;

pub fn run(args: &Args) -> anyhow::Result<()> {
    let settings = Settings::new(args)?;
    if let Some(folder) = &args.save {
        save::prepare(folder)?;
    }
    let stop = Stop::on_termination()?;
    let referees =
        (0..settings.games().min(args.concurrency.into())).map(|_| Referee::new(&settings, &stop));
    let referees = referees.collect::<anyhow::Result<Vec<Referee>>>()?;

    let mut tally = Tally::new(&settings);
    let mut progress = Progress::start(&settings);
    let ending = play(&settings, referees, &stop, |played| {
        if let Some(folder) = &args.save {
            save::write(folder, &settings, &played)?;
        }
        progress.note(&played);
        tally.add(played);
        progress.show(&tally);
        Ok(!tally.is_decided())
    });
    drop(progress);

    // What was measured before a failure or an interruption is still worth having.
    if tally.games > 0 {
        let report = Report::new(&tally);
        let text = if args.json {
            serde_json::to_string(&report)?
        } else {
            report.to_string()
        };
        writeln!(io::stdout(), "{text}")?;
    }
    ending?;
    ensure!(
        tally.is_complete(),
        "the match was interrupted, with {} of {} games in finished rounds",
        tally.games,
        settings.games()
    );
    Ok(())
}

/// Plays the games on a thread for each referee, until `on_game` wants no more or `stop` is set.
fn play(
    settings: &Settings,
    referees: Vec<Referee>,
    stop: &Stop,
    mut on_game: impl FnMut(MatchGame) -> anyhow::Result<bool>,
) -> anyhow::Result<()> {
    let schedule = Mutex::new(Schedule::new(settings).pairings());
    let next_pairing = || schedule.lock().ok()?.next();
    thread::scope(|scope| {
        let (game_ended, ended_games) = mpsc::channel();
        let collect = || {
            for mut referee in referees {
                let game_ended = game_ended.clone();
                let work = move || {
                    while let Some(played) = next_pairing().and_then(|next| referee.play(next)) {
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
        stop.set();
        ending
    })
}
