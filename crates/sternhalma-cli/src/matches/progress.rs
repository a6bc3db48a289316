//! Progress on standard error: a bar on a terminal, and a line now and then anywhere else.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::game::MatchGame;
use super::report::Standing;
use super::settings::Settings;
use super::tally::Tally;
use crate::text::printable;

const LINE_INTERVAL: Duration = Duration::from_secs(5);

pub struct Progress<'a> {
    settings: &'a Settings,
    bar: ProgressBar,
    last_line: Option<Instant>,
}

impl<'a> Progress<'a> {
    pub fn start(settings: &'a Settings) -> Self {
        let template = match settings.sprt {
            Some(_) => "{pos} games in {elapsed}  {wide_msg}",
            None => "{bar:12} {pos}/{len}, {eta} left  {wide_msg}",
        };
        let style = ProgressStyle::with_template(template).unwrap_or(ProgressStyle::default_bar());
        let bar = ProgressBar::new(settings.games() as u64)
            .with_style(style)
            .with_finish(ProgressFinish::AndClear);
        let progress = Self {
            settings,
            bar,
            last_line: None,
        };
        let names: Vec<&str> = settings
            .entrants
            .iter()
            .map(|entrant| &*entrant.name)
            .collect();
        progress.say(&format!(
            "Playing {}, with seed {}",
            names.join(" against "),
            settings.seed
        ));
        progress
    }

    pub fn note(&self, played: &MatchGame) {
        self.bar.inc(1);
        if let Some(forfeit) = played.describe_forfeit(self.settings) {
            self.say(&format!("Game {} forfeited: {forfeit}", played.index + 1));
        }
    }

    pub fn show(&mut self, tally: &Tally) {
        if tally.games == 0 {
            return;
        }
        let mut summary = match tally.entrants.len() {
            1 => format!("{} with a winner", tally.entrants[0].wins),
            _ => Standing::new(tally, 0).strength(),
        };
        if let Some(status) = tally.sprt() {
            summary += &format!(", LLR {:.2}", status.llr);
        }
        if self.bar.is_hidden()
            && self
                .last_line
                .is_none_or(|last| last.elapsed() >= LINE_INTERVAL)
        {
            self.say(&format!(
                "{} of {} games: {summary}",
                tally.games,
                self.settings.games()
            ));
            self.last_line = Some(Instant::now());
        }
        self.bar.set_message(summary);
    }

    fn say(&self, line: &str) {
        // A match is worth finishing even when nobody watches it.
        let _ = self
            .bar
            .suspend(|| writeln!(io::stderr(), "{}", printable(line)));
    }
}
