//! The server as its clients meet it, over loopback. These tests are inside the crate so that they
//! can shorten its timeouts and fill its disk.

mod admin;
mod chat;
mod client;
mod clocks;
mod cluster;
mod coach;
mod computers;
mod contract;
mod cookie;
mod damage;
mod databases;
mod formats;
mod guards;
mod harness;
mod limits;
mod lines;
mod links;
mod long_games;
mod metrics;
mod offers;
mod pages;
mod play;
mod puzzles;
mod records;
mod round_trip;
mod seats;
mod shares;
mod sockets;
mod storage;
mod store;
mod trees;
