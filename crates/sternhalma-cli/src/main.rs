//! The `sternhalma` program.

fn main() {}
