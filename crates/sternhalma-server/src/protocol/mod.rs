//! What travels on the wire. The OpenAPI schemas and the page's types are generated from these.

mod coach;
mod codes;
mod lines;
mod live;
mod puzzles;
mod replies;
mod requests;
mod situation;
mod state;
#[cfg(test)]
mod typescript;

pub use coach::*;
pub use codes::*;
pub use lines::*;
pub use live::*;
pub use puzzles::*;
pub use replies::*;
pub use requests::*;
pub use situation::*;
pub use state::*;

pub fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("the server's own types have only strings as keys")
}
