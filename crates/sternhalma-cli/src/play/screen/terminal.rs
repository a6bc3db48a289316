//! Taking over the terminal, and giving it back however the program ends.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{panic, thread};

use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event};
use ratatui::crossterm::{cursor, execute, terminal};

use super::alt_codes::AltCodes;

/// The full screen, until this is dropped.
pub struct FullScreen {
    // Its own `drop` panics once the window has been closed, and `restore` does that work.
    pub terminal: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
}

impl FullScreen {
    pub fn enter() -> io::Result<Self> {
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        terminal::enable_raw_mode()?;
        let screen = Self { terminal };
        execute!(
            io::stdout(),
            terminal::EnterAlternateScreen,
            terminal::Clear(terminal::ClearType::All),
            event::EnableMouseCapture
        )?;
        Ok(screen)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        if !thread::panicking() {
            restore();
        }
    }
}

fn restore() {
    // These fail only when the terminal has gone, and then there is nobody to tell.
    let _ = execute!(
        io::stdout(),
        event::DisableMouseCapture,
        terminal::LeaveAlternateScreen,
        cursor::Show
    );
    let _ = terminal::disable_raw_mode();
}

/// What the player does, then `None` when the program is told to end or the terminal has gone.
///
/// Reading has a thread of its own because it never returns from a terminal that has hung up.
pub fn events() -> io::Result<Receiver<Option<Event>>> {
    let (sender, receiver) = mpsc::channel();
    forward_signals(sender.clone())?;
    thread::Builder::new().spawn(move || {
        let mut alt_codes = AltCodes::default();
        while let Ok(event) = event::read() {
            if sender.send(Some(alt_codes.translate(event))).is_err() {
                return;
            }
        }
        let _ = sender.send(None);
    })?;
    Ok(receiver)
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Option<Event>>) -> io::Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        for _ in signals.forever() {
            let _ = sender.send(None);
        }
    })?;
    Ok(())
}

#[cfg(not(unix))]
fn forward_signals(_: Sender<Option<Event>>) -> io::Result<()> {
    Ok(())
}
