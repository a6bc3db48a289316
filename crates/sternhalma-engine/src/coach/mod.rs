//! Hints, analysis and the review of a game.
//!
//! Every search here is limited by nodes and runs on one thread, so an answer is the same on any
//! machine. The [`Host`](crate::Host) is asked only whether to give up. The features `serde` and
//! `openapi` give the answers the JSON that the server sends, and its schemas.
//!
//! ```
//! use std::time::Instant;
//!
//! use sternhalma::Record;
//! use sternhalma_engine::coach::{Review, Verdict};
//!
//! let record: Record = "d1-e6 n1-m6 e6-d1".parse()?;
//! let mut review = Review::of_record(&record)?;
//! while review.advance(&Instant::now()) {}
//!
//! let retreat = &review.judgements()[2];
//! assert!(retreat.verdict >= Verdict::Mistake);
//! assert_eq!(retreat.remark.code(), "backward");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod analyser;
mod blockade;
mod chances;
mod choices;
mod decline;
mod figures;
mod flaws;
mod judgement;
mod leads;
mod loss;
mod outlook;
mod race;
mod reasons;
mod remark;
mod review;
#[cfg(test)]
mod tests;
mod travel;
mod verdict;

pub use advice::Advice;
pub use chances::Chances;
pub use decline::Decline;
pub use judgement::Judgement;
pub use leads::Leads;
pub use remark::Remark;
pub use review::{Review, TooLong};
pub use verdict::Verdict;
