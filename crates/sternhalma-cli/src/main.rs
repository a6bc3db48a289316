//! The `sternhalma` program: a module for each command, and a few that they share.

mod admin;
mod backup;
mod bench;
mod colour;
mod completions;
mod data_folder;
mod database;
mod day;
mod engine;
mod lines;
mod matches;
mod perft;
mod play;
mod record_file;
mod restore;
mod review;
mod serve;
mod show;
mod solve;
mod start;
mod stop;
mod text;
mod wording;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// It takes a fifth off the server's time on a move.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = "\
Examples:
  sternhalma                   Play in the browser
  sternhalma --lan             Let others on your network join
  sternhalma play              Play in the terminal
  sternhalma show game.halma   Check a record and draw its last position
  sternhalma play --help       Each command's options and examples";

/// Chinese Checkers in the browser and the terminal, against people or a strong computer.
#[derive(Parser)]
#[command(name = "sternhalma", version, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(
        flatten,
        next_help_heading = "Options for serving, the default command"
    )]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    Serve(serve::Args),
    Play(play::Args),
    Show(show::Args),
    Solve(solve::Args),
    Review(review::Args),
    Perft(perft::Args),
    Backup(backup::Args),
    Restore(restore::Args),
    Admin(admin::Args),
    Engine(engine::Args),
    Match(matches::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

fn run(cli: Cli) -> anyhow::Result<()> {
    data_folder::make_usual_private();
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Show(args) => show::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Perft(args) => perft::run(&args),
        Command::Backup(args) => backup::run(&args),
        Command::Restore(args) => restore::run(&args),
        Command::Admin(args) => admin::run(&args),
        Command::Engine(args) => engine::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Bench(args) => bench::run(&args),
        Command::Completions(args) => completions::run(&args, Cli::command()),
    }
}

/// Whether the reader of our output went away, as `head` does. A broken pipe that was given a
/// context is some other pipe, and is reported.
fn is_closed_output(error: &anyhow::Error) -> bool {
    let outermost = error.chain().next();
    outermost
        .and_then(|error| error.downcast_ref::<io::Error>())
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// Prints the help that was asked for, or what is wrong with the arguments.
fn explain_usage(error: &clap::Error) -> ExitCode {
    let is_printable = |word: std::ffi::OsString| {
        let word = word.to_string_lossy();
        text::printable(&word) == word
    };
    // The message may repeat an argument, so clap prints it only when that is safe.
    if !error.use_stderr() || std::env::args_os().all(is_printable) {
        error.exit();
    }
    let _ = writeln!(
        io::stderr(),
        "{}",
        text::printable_lines(&error.to_string())
    );
    ExitCode::from(2)
}

/// After a double click, Windows would close the window before the error could be read.
fn keep_window_open() {
    if cfg!(windows) && std::env::args_os().len() == 1 && io::stdin().is_terminal() {
        let _ = writeln!(io::stderr(), "Press Enter to close.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

fn main() -> ExitCode {
    let words = Vec::from_iter(std::env::args_os());
    let ran = match database::check_no_stray_address(&words).map(|()| Cli::try_parse()) {
        Ok(Ok(cli)) => run(cli),
        Ok(Err(error)) => return explain_usage(&error),
        Err(stray) => Err(stray),
    };
    match ran {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_output(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let message = text::printable_lines(&format!("{error:#}"));
            // Unlike `eprintln!`, this does not panic when standard error is closed too.
            let _ = writeln!(io::stderr(), "error: {message}");
            keep_window_open();
            ExitCode::FAILURE
        }
    }
}
