//! Sternhalma.
