#![doc = include_str!("../README.md")]
#![expect(
    missing_docs,
    reason = "internal, so a name that says it needs no more"
)]

mod apply;
mod chat;
mod clock;
mod command;
mod context;
mod head_start;
mod history;
mod holdings;
pub mod limits;
mod line;
mod offer;
mod permissions;
mod players;
pub mod protocol;
pub mod puzzles;
mod record;
mod refusal;
mod requests;
mod result;
mod seat;
mod setup;
mod stored;
pub mod stored_review;
pub mod study;
mod table;
mod task;
mod teams;
mod text;
mod time;
mod token;
mod tree;
mod venue;
mod view;

pub use apply::Change;
pub use chat::{ChatEntry, ChatKind, Phrase};
pub use command::{Command, Handover, Verdict};
pub use context::Context;
pub use history::Comment;
pub use offer::OfferKind;
pub use permissions::Action;
pub use refusal::{Argument, ErrorCode, Refusal};
pub use requests::read_corner;
pub use seat::{Absence, Seat, SeatKind};
pub use setup::{SeatSetup, Setup};
pub use stored::StoredGame;
pub use table::{Halt, Options, Table};
pub use task::{Task, Work};
pub use text::{Message, Name};
pub use time::{Timestamp, Uptime};
pub use token::{GameId, Key, Keys, PlayerId, Token};
pub use venue::Venue;
