//! What lasts longer than one game: players, their seeks and their ratings.

pub mod devices;
pub mod erasure;
pub mod events;
pub mod export;
pub mod moderation;
pub mod names;
pub mod players;
pub mod profiles;
pub mod push;
pub mod seeks;
