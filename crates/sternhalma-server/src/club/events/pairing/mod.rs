//! Who plays whom. An entrant here is a place in the list that is given.

mod matching;
mod mixing;
mod round;
mod round_robin;
mod swiss;

pub use mixing::mix;
pub use round::{Pairing, Past};
pub use round_robin::{round_robin, round_robin_length};
pub use swiss::swiss;
