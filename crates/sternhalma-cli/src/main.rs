//! The `sternhalma` program: a module for each command, and a few that they share.

mod backup;
mod bench;
mod completions;
mod data_folder;
mod engine;
mod lines;
mod matches;
mod serve;
mod text;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

/// Chinese Checkers in the browser and the terminal, against people or a strong computer.
#[derive(Parser)]
#[command(name = "sternhalma", version, max_term_width = 100)]
#[command(args_conflicts_with_subcommands = true)]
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
    Backup(backup::Args),
    Engine(engine::Args),
    Match(matches::Args),
    Bench(bench::Args),
    Completions(completions::Args),
}

fn run(cli: Cli) -> anyhow::Result<()> {
    match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(&args),
        Command::Backup(args) => backup::run(&args),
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

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_output(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let message = text::printable_lines(&format!("{error:#}"));
            // Unlike `eprintln!`, this does not panic when standard error is closed too.
            let _ = writeln!(io::stderr(), "error: {message}");
            ExitCode::FAILURE
        }
    }
}
