//! The players' colours and symbols, the same as on the page.

use std::io::{self, IsTerminal};

use clap::ValueEnum;
use clap::builder::styling::{Ansi256Color, Style};
use sternhalma::{Corner, Record};

/// Whether standard output takes colour: it is a terminal, and `NO_COLOR` is not set.
pub fn is_wanted() -> bool {
    let is_refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    is_capable_terminal() && !is_refused
}

/// Whether standard output is a terminal that obeys control sequences.
pub fn is_capable_terminal() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Colour {
    Red,
    White,
    Green,
    Blue,
    Yellow,
    Black,
}

impl Colour {
    /// In the order of the corners that have them unless the players choose.
    pub const ALL: [Self; 6] = [
        Self::Red,
        Self::White,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Black,
    ];

    pub fn name(self) -> &'static str {
        ["Red", "White", "Green", "Blue", "Yellow", "Black"][self as usize]
    }

    pub fn symbol(self) -> char {
        ['♥', '■', '✚', '★', '▲', '●'][self as usize]
    }

    /// The symbol's outline, which marks the empty holes of a goal.
    pub fn outline(self) -> char {
        ['♡', '□', '+', '☆', '△', '○'][self as usize]
    }

    /// The marble and the symbol on it, in the 256-colour palette, which themes leave alone.
    pub fn shades(self) -> (u8, u8) {
        [
            (160, 231),
            (231, 16),
            (28, 231),
            (26, 231),
            (226, 16),
            (16, 231),
        ][self as usize]
    }

    pub fn paint(self, text: &str) -> String {
        let (marble, ink) = self.shades();
        let style = Style::new().bg_color(Some(Ansi256Color(marble).into()));
        let style = style.fg_color(Some(Ansi256Color(ink).into()));
        format!("{style}{text}{style:#}")
    }

    pub fn tag(corner: Corner) -> String {
        format!("Colour{corner}")
    }

    /// A different colour for each player, by corner: the record's own, where it names one.
    pub fn of_record(record: &Record) -> [Self; 6] {
        let wishes = record.game().start().corners().map(|corner| {
            let named = record.tag(&Self::tag(corner));
            (
                corner,
                named.and_then(|name| Self::from_str(name, true).ok()),
            )
        });
        Self::share_out(wishes)
    }

    /// Grants each wish that was not granted before it, and gives the rest their corner's colour or
    /// else the first that is left.
    pub fn share_out(wishes: impl Iterator<Item = (Corner, Option<Self>)>) -> [Self; 6] {
        let (mut colours, mut free, mut waiting) = (Self::ALL, Self::ALL.to_vec(), Vec::new());
        for (corner, wish) in wishes {
            match free.iter().position(|&colour| Some(colour) == wish) {
                Some(index) => colours[corner.index()] = free.remove(index),
                None => waiting.push(corner),
            }
        }
        for corner in waiting {
            let own = free
                .iter()
                .position(|&colour| colour == Self::ALL[corner.index()]);
            colours[corner.index()] = free.remove(own.unwrap_or(0));
        }
        colours
    }
}
