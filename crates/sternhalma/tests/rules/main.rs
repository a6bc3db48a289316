//! The rules, through the public interface.

mod cases;
mod endings;
mod properties;
mod records;
mod refusals;
mod support;
