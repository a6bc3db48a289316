//! What the engine promises, through its public interface. Strength is left to the benchmark.

mod finishing;
mod formats;
mod limits;
mod manners;
mod solving;
mod support;
mod teams;
