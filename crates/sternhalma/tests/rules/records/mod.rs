//! Reading and writing records.

mod formats;
mod limits;
mod notes;
mod properties;
mod reading;
mod seats;
mod several;
mod support;
mod typed;
