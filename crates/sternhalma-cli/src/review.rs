//! `sternhalma review`.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};
use sternhalma::{Corner, Record};
use sternhalma_engine::coach::{Chances, Judgement, Review, Verdict};

use crate::{record_file, text};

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

    /// Print the verdicts, chances, accuracies and key moments as JSON
    #[arg(long)]
    json: bool,

    /// Print the record with the review added as comments and tags
    #[arg(long, conflicts_with = "json")]
    annotate: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let record = record_file::read(&args.record)?;
    let mut study = Study {
        review: Review::new(record.game()),
        players: record.game().start().corners().collect(),
        record,
    };
    let is_text = !args.json && !args.annotate;
    if is_text && study.record.game().turns().is_empty() {
        return Ok(writeln!(io::stdout(), "This game has no moves to judge.")?);
    }
    let style = ProgressStyle::with_template("Reviewing {bar:20} {pos}/{len}")?;
    let bar = ProgressBar::new(study.record.game().turns().len() as u64).with_style(style);
    if is_text {
        writeln!(io::stdout(), "{}", study.heading())?;
    }
    let mut ply = 0;
    while study.review.advance(&Instant::now()) {
        if is_text && ply < study.review.judgements().len() {
            bar.suspend(|| writeln!(io::stdout(), "{}", study.row(ply)))?;
        }
        bar.inc(1);
        ply += 1;
    }
    bar.finish_and_clear();
    let text = match (args.json, args.annotate) {
        (true, _) => study.json().to_string(),
        (_, true) => study.annotated()?.to_string(),
        _ => study.summary(),
    };
    Ok(writeln!(io::stdout(), "{}", text.trim_end())?)
}

struct Study {
    record: Record,
    players: Vec<Corner>,
    review: Review,
}

impl Study {
    fn name(&self, corner: Corner) -> String {
        match self.record.name(corner).filter(|name| !name.is_empty()) {
            Some(name) => format!("{} (corner {corner})", text::printable(name)),
            None => format!("corner {corner}"),
        }
    }

    fn comment(&self, judgement: &Judgement) -> String {
        let reason = judgement.remark.english(|corner| self.name(corner));
        if judgement.verdict <= Verdict::Good {
            return reason;
        }
        let (best, loss) = (&judgement.best, moves_lost(judgement));
        format!("{reason} Better was {best}, by {loss:.1} moves.")
    }

    fn heading(&self) -> String {
        format!("{:>4}  Corner  {:<8}  Chance  Verdict", "No.", "Move")
    }

    /// The chance is the mover's, before the move.
    fn row(&self, ply: usize) -> String {
        let judgement = &self.review.judgements()[ply];
        let (corner, verdict) = (judgement.corner, judgement.verdict);
        let chance = 100.0 * self.review.chances()[ply].get(corner).unwrap_or(0.0);
        let (number, played) = (ply + 1, judgement.played.to_move());
        let row = format!(
            "{number:>4}  {:<6}  {played:<8}  {chance:>5.0}%",
            corner.number()
        );
        match verdict {
            Verdict::Best | Verdict::Good => format!("{row}  {verdict}"),
            _ => format!("{row}  {verdict:<10}  {}", self.comment(judgement)),
        }
    }

    fn summary(&self) -> String {
        let judgements = self.review.judgements();
        let mut lines = vec![String::new()];
        for (corner, accuracy) in self.accuracies() {
            let count = |verdict| {
                let is_counted =
                    |each: &&Judgement| each.corner == corner && each.verdict == verdict;
                judgements.iter().filter(is_counted).count()
            };
            lines.push(format!(
                "Accuracy of {}: {accuracy:.0}% (inaccuracies {}, mistakes {}, blunders {})",
                self.name(corner),
                count(Verdict::Inaccuracy),
                count(Verdict::Mistake),
                count(Verdict::Blunder),
            ));
        }
        let moments = self.review.key_moments(&self.players);
        lines.push(match moments.is_empty() {
            true => "\nNobody made an error.".to_owned(),
            false => "\nThe moments that mattered most:".to_owned(),
        });
        lines.extend(moments.into_iter().map(|ply| {
            let judgement = &judgements[ply];
            let (name, comment) = (self.name(judgement.corner), self.comment(judgement));
            format!(
                "  Move {}, {} by {name}. {comment}",
                ply + 1,
                judgement.played
            )
        }));
        lines.join("\n")
    }

    fn accuracies(&self) -> impl Iterator<Item = (Corner, f32)> {
        (self.players.iter()).filter_map(|&corner| Some((corner, self.review.accuracy(corner)?)))
    }

    fn json(&self) -> Value {
        let judged = |judgement: &Judgement| {
            json!({
                "corner": judgement.corner.number(),
                "move": judgement.played.to_move().to_string(),
                "best": judgement.best.to_move().to_string(),
                "verdict": judgement.verdict.as_str(),
                "comment": self.comment(judgement),
                "reason": judgement.remark.code(),
                "loss": moves_lost(judgement),
            })
        };
        let by_player = |chances: &Chances| {
            let each = (self.players.iter()).filter_map(|&who| Some((who, chances.get(who)?)));
            by_corner(each, 1000.0)
        };
        json!({
            "moves": self.review.judgements().iter().map(judged).collect::<Value>(),
            "accuracy": by_corner(self.accuracies(), 10.0),
            "moments": self.review.key_moments(&self.players),
            "chances": self.review.chances().iter().map(by_player).collect::<Vec<_>>(),
        })
    }

    /// The record's own comments stay, and those of an earlier review are replaced.
    fn annotated(&self) -> anyhow::Result<Record> {
        const MARK: &str = "Review: ";
        let mut record = self.record.clone();
        for (corner, accuracy) in self.accuracies() {
            record.set_tag(&format!("Accuracy{corner}"), &format!("{accuracy:.0}"))?;
        }
        for (turns, judgement) in (1..).zip(self.review.judgements()) {
            let old = self.record.comment(turns).unwrap_or_default();
            let own = old.split(MARK).next().unwrap_or_default().trim_end();
            let note = (judgement.verdict > Verdict::Good)
                .then(|| format!("{MARK}{}. {}", judgement.verdict, self.comment(judgement)));
            record.set_comment(turns, &format!("{own} {}", note.unwrap_or_default()));
        }
        Ok(record)
    }
}

fn moves_lost(judgement: &Judgement) -> f64 {
    f64::from(judgement.loss) / 100.0
}

/// Each figure is rounded to a whole number of `parts`.
fn by_corner(figures: impl Iterator<Item = (Corner, f32)>, parts: f64) -> BTreeMap<u8, f64> {
    let rounded = |figure: f32| (f64::from(figure) * parts).round() / parts;
    figures
        .map(|(corner, figure)| (corner.number(), rounded(figure)))
        .collect()
}
