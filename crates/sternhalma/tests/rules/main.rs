//! The rules, through the public interface.

mod cases;
mod endings;
mod playing_on;
mod properties;
mod records;
mod refusals;
mod support;
mod teams;
