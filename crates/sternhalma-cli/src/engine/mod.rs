//! `sternhalma engine`.
//!
//! One thread reads and answers commands, so that it is never deaf, and another searches.

mod board;
mod clock;
mod command;
mod host;
mod options;
mod searcher;
mod searches;
mod session;

use std::io;
use std::thread;

use self::session::Session;

const EXAMPLES: &str = "\
Example:
  printf 'position startpos moves d1-e5\\ngo movetime 100\\n' | sternhalma engine

Send `ugi` for the list of options, and `quit` to leave.";

/// Speak UGI, the Universal Game Interface, on standard input and output.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {}

pub fn run(_: &Args) -> anyhow::Result<()> {
    let (searches, searcher) = searches::connect();
    let reader =
        thread::Builder::new().spawn(|| Session::new(searches).serve(io::stdin().lock()))?;
    // Searching here lets a closed output end the program while the reader still waits for input.
    searcher.run()?;
    match reader.join() {
        Ok(ending) => Ok(ending?),
        Err(panic) => std::panic::resume_unwind(panic),
    }
}
