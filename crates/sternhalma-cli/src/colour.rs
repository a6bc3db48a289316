//! The players' colours and symbols, the same as on the page.

use std::io::{self, IsTerminal};

use clap::builder::styling::{Ansi256Color, Style};
use sternhalma::Colour;

/// Whether standard output takes colour: it is a terminal, and `NO_COLOR` is not set.
pub fn is_wanted() -> bool {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    is_capable_terminal() && !is_refused
}

/// Whether standard output is a terminal that obeys control sequences.
pub fn is_capable_terminal() -> bool {
    let is_dumb = std::env::var_os("TERM").is_some_and(|term| term == "dumb");
    io::stdout().is_terminal() && !is_dumb && turn_on_control_sequences()
}

/// A console on Windows prints them as text until it is asked not to.
#[cfg(windows)]
fn turn_on_control_sequences() -> bool {
    ratatui::crossterm::ansi_support::supports_ansi()
}

#[cfg(not(windows))]
fn turn_on_control_sequences() -> bool {
    true
}

/// How a colour appears in a terminal.
pub trait Appearance: Copy {
    /// With a capital, as a player who has no name is called.
    fn name(self) -> &'static str;

    fn symbol(self) -> char;

    /// The symbol's outline, which marks the empty holes of a goal.
    fn outline(self) -> char;

    /// The marble and the symbol on it, in the 256-colour palette, which themes leave alone.
    fn shades(self) -> (u8, u8);

    fn paint(self, text: &str) -> String;
}

impl Appearance for Colour {
    fn name(self) -> &'static str {
        ["Red", "White", "Green", "Blue", "Yellow", "Black"][self as usize]
    }

    fn symbol(self) -> char {
        ['♥', '■', '✚', '★', '▲', '●'][self as usize]
    }

    fn outline(self) -> char {
        ['♡', '□', '+', '☆', '△', '○'][self as usize]
    }

    fn shades(self) -> (u8, u8) {
        [
            (160, 231),
            (231, 16),
            (28, 231),
            (26, 231),
            (226, 16),
            (16, 231),
        ][self as usize]
    }

    fn paint(self, text: &str) -> String {
        let (marble, ink) = self.shades();
        let style = Style::new().bg_color(Some(Ansi256Color(marble).into()));
        let style = style.fg_color(Some(Ansi256Color(ink).into()));
        format!("{style}{text}{style:#}")
    }
}
