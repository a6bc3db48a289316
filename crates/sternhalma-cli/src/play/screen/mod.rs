//! The full-screen game. [`app`] holds the state, [`input`] changes it, and [`view`] draws it.

mod action;
mod alt_codes;
mod app;
mod board;
mod canvas;
mod dialog;
mod dialogs;
mod form;
mod form_view;
mod geometry;
mod input;
mod obey;
mod panel;
mod status;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::session::Session;
use app::App;

const FRAME: Duration = Duration::from_millis(40);

pub fn run(session: &mut Session) -> Result<()> {
    let mut screen =
        terminal::FullScreen::enter().context("cannot use the terminal; try --plain")?;
    let events = terminal::events()?;
    let mut app = App::new(session, crate::colour::is_wanted(), Instant::now())?;
    while !app.has_quit {
        screen.terminal.draw(|frame| view::draw(&mut app, frame))?;
        let wait = if app.is_busy() { FRAME } else { Duration::MAX };
        let event = events.recv_timeout(wait);
        app.pass_time(Instant::now());
        // One event to a frame, so that a click always lands on what was drawn for it.
        match event {
            Ok(Some(event)) => app.handle(&event),
            Err(RecvTimeoutError::Timeout) => {}
            Ok(None) | Err(RecvTimeoutError::Disconnected) => break,
        }
        app.tick()?;
    }
    Ok(())
}
