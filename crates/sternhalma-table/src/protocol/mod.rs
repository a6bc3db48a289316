//! What travels between a host and its clients. The server's OpenAPI description is generated from
//! these types, and the page's types from that.

mod coach;
mod lines;
mod live;
mod puzzles;
mod replies;
mod requests;
mod situation;
mod state;
mod trees;

pub use coach::*;
pub use lines::*;
pub use live::*;
pub use puzzles::*;
pub use replies::*;
pub use requests::*;
pub use situation::*;
pub use state::*;
pub use trees::*;

pub use crate::time::Clock;

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our own types have only strings and numbers as keys")
}
