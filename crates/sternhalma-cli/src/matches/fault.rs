//! The ways in which an engine forfeits a game.

use std::fmt;
use std::time::Duration;

#[derive(Debug)]
pub enum Fault {
    NotStarted(std::io::Error),
    UnknownOption(String),
    RefusedOption(String),
    Crashed(String),
    Flooded,
    /// The match ended while it was being waited for. Such a game is not counted.
    Stopped,
    Late {
        keyword: &'static str,
        timeout: Duration,
    },
    /// A move took longer than its time and the rest of the margin, which came to this.
    OutOfTime(Duration),
    Illegal {
        text: String,
        reason: String,
    },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotStarted(error) => write!(f, "could not be started: {error}"),
            Self::UnknownOption(name) => write!(f, "has no option named {name}"),
            Self::RefusedOption(reason) => write!(f, "refused an option: {reason}"),
            Self::Crashed(cause) => write!(f, "crashed ({cause})"),
            Self::Flooded => write!(f, "flooded its output"),
            Self::Stopped => write!(f, "was interrupted"),
            Self::Late { keyword, timeout } => {
                write!(f, "sent no {keyword} within {} ms", timeout.as_millis())
            }
            Self::OutOfTime(deadline) => write!(
                f,
                "sent no bestmove within {} ms, and has used up its --margin for the game",
                deadline.as_millis()
            ),
            Self::Illegal { text, reason } => write!(f, "played \"{text}\": {reason}"),
        }
    }
}

impl std::error::Error for Fault {}
