//! Game records: the `.halma` format.
//!
//! Reading goes from bytes to text (`decode`), to tokens (`scan`), to one game's tokens (`split`),
//! to a record (`replay`). `read` joins those steps, and `write` is the way back.

mod bad_move;
mod cursor;
mod date;
mod decode;
mod error;
mod head;
mod header;
mod heading;
mod mark;
mod model;
mod notes;
mod read;
mod replay;
mod restart;
mod result;
mod review;
mod rewind;
mod salvage;
mod scan;
mod seats;
mod settings;
mod split;
mod stand_ins;
mod tag_syntax;
mod tags;
mod token;
mod tree;
mod words;
mod write;

pub use self::{
    date::{Date, ParseDateError},
    error::{RecordError, TagError},
    mark::Mark,
    model::Record,
    notes::Variation,
    stand_ins::Resignation,
    tree::{Node, TreeError},
};
