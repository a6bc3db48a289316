//! `sternhalma review`.

mod annotate;
mod json;
mod sentences;
mod text;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use sternhalma_engine::coach::Review;

use crate::record_file::GameChoice;

const EXAMPLES: &str = "\
Examples:
  sternhalma review game.halma                            Each move's verdict, and the key moments
  sternhalma review game.halma --annotate > notes.halma   The record, with a comment on each error
  sternhalma review game.halma --json";

/// Judge each move of a game, and say what would have been better.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A game's record: a file, or - for standard input
    record: PathBuf,

    #[command(flatten)]
    game: GameChoice,

    /// Print the verdicts, chances, accuracies and key moments as JSON
    #[arg(long)]
    json: bool,

    /// Print the record with the review added as comments and tags
    #[arg(long, conflicts_with = "json")]
    annotate: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let record = args.game.read(&args.record)?;
    let mut review = Review::of_record(&record)?;
    let is_text = !args.json && !args.annotate;
    if is_text && review.total() == 0 {
        return Ok(writeln!(io::stdout(), "This game has no moves to judge.")?);
    }
    let style = ProgressStyle::with_template("Reviewing {bar:20} {pos}/{len}")?;
    let bar = ProgressBar::new(review.total() as u64).with_style(style);
    if is_text {
        writeln!(io::stdout(), "{}", text::heading())?;
    }
    // A move's row needs the chances after it, so the review keeps one step ahead.
    review.advance(&Instant::now());
    for ply in 0..review.total() {
        review.advance(&Instant::now());
        if is_text {
            bar.suspend(|| writeln!(io::stdout(), "{}", text::row(&record, &review, ply)))?;
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    let text = match (args.json, args.annotate) {
        (true, _) => json::report(&record, &review).to_string(),
        (_, true) => annotate::annotated(&record, &review)?,
        _ => text::summary(&record, &review),
    };
    Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
}
