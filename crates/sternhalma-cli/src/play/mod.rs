//! `sternhalma play`: one [`Session`], on a full screen or in plain lines.

mod args;
mod command;
mod computer;
mod hosted;
mod line_up;
mod notices;
mod plain;
mod players;
mod saves;
mod screen;
mod session;
mod start;
mod typed;

use std::io::{self, IsTerminal, Write};

use anyhow::Result;

pub use args::Args;
use session::Session;

use crate::{colour, text};

pub fn run(args: &Args) -> Result<()> {
    let mut session = args.session()?;
    let is_full_screen = !args.plain && io::stdin().is_terminal() && colour::is_capable_terminal();
    let played = if is_full_screen {
        screen::run(&mut session)
    } else {
        plain::run(&mut session, io::stdin().lock(), io::stdout().lock())
    };
    let parted = part(&session, args, is_full_screen);
    played.and(parted)
}

/// Says where the game is, or prints it if it could not be saved.
fn part(session: &Session, args: &Args, repeat_ending: bool) -> Result<()> {
    let ending = session.ending();
    let mut lines = Vec::from_iter(ending.clone().filter(|_| repeat_ending));
    let keeper = session.keeper();
    if let Some(why) = keeper.failure() {
        lines.push(format!(
            "The game could not be saved ({why}), so here is its record:\n"
        ));
        lines.push(session.record().to_string());
    } else if let Some(path) = keeper.path() {
        lines.push(format!("The game is kept in {}", path.display()));
        if ending.is_none() {
            let options = match args.data.named() {
                _ if !keeper.shelf().holds(path) => format!("{path:?} --save {path:?}"),
                Some(folder) => format!("--resume --data {folder:?}"),
                None => "--resume".to_owned(),
            };
            lines.push(format!("To go on with it: sternhalma play {options}"));
        }
    }
    for line in lines {
        writeln!(io::stdout(), "{}", text::printable_lines(&line))?;
    }
    Ok(())
}
