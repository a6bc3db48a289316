//! Saying no, in a form that a script can match and a page can translate.

mod code;
mod from_rules;
mod problem;

pub use code::ErrorCode;
pub use problem::{Argument, Refusal};
