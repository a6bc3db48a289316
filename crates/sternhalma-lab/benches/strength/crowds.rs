//! The measures that show whether thought pays at a table of three or more.

use std::path::Path;

use sternhalma::Record;

use crate::matches::{Match, level_keys};
use crate::results::Results;
use crate::settings::Settings;

const CROWDS: [usize; 3] = [3, 4, 6];
const THOUGHT_FLOOR: f64 = 1.5;
const LEVEL_STEP_FLOOR: f64 = 1.3;
const MOST_VISITED: f64 = 0.02;

/// A 95% interval reaches this many standard errors each way.
const Z: f64 = 1.96;

pub fn thought(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    let engines: &[&[&str]] = &[&["movetime=50"], &["movetime=5"]];
    let measure = "50 ms against a table at 5 ms";
    in_even_shares(
        settings,
        results,
        ("thought", measure),
        360,
        engines,
        THOUGHT_FLOOR,
    )
}

pub fn levels(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    for level in 2..=8 {
        let (upper, lower) = (level_keys(level, 100), level_keys(level - 1, 100));
        let engines: &[&[&str]] = &[&[&upper[0], &upper[1]], &[&lower[0], &lower[1]]];
        let folder = format!("crowd-level-{level}");
        let measure = format!("Level {level} against a table of level {}", level - 1);
        in_even_shares(
            settings,
            results,
            (&folder, &measure),
            180,
            engines,
            LEVEL_STEP_FLOOR,
        )?;
    }
    Ok(())
}

/// One seat against the rest, at each size of crowd. The three matches are independent, so the
/// squares of their errors add up.
fn in_even_shares(
    settings: &Settings,
    results: &mut Results,
    (folder, measure): (&str, &str),
    games: usize,
    engines: &[&[&str]],
    floor: f64,
) -> anyhow::Result<()> {
    let (mut mean, mut squares, mut each, mut is_clean) = (0.0, [0.0; 2], Vec::new(), true);
    for players in CROWDS {
        let folder = format!("{folder}-{players}");
        let report = Match::new(folder, players, games, engines).play(settings)?;
        let (ours, weight) = (&report.engines[0], players as f64 / CROWDS.len() as f64);
        mean += weight * ours.score;
        for (sum, end) in squares.iter_mut().zip(ours.score_interval) {
            *sum += (weight * (end - ours.score)).powi(2);
        }
        each.push(format!("{:.1}%{}", 100.0 * ours.score, report.mishaps()));
        is_clean &= report.endings.forfeited == 0;
    }
    let (low, high) = (mean - squares[0].sqrt(), mean + squares[1].sqrt());
    results.row(
        &format!("{measure}, in even shares over 3, 4 and 6 seats"),
        &format!("{mean:.2} ({low:.2} to {high:.2}); {}", each.join(", ")),
        Some((floor.to_string(), mean >= floor && is_clean)),
    );
    Ok(())
}

pub fn visitors(settings: &Settings, results: &mut Results) -> anyhow::Result<()> {
    let scratch = tempfile::tempdir()?;
    let mut settings = settings.clone();
    let games = settings.save.get_or_insert(scratch.path().into()).clone();
    for level in [2, 5] {
        let (keys, folder) = (level_keys(level, 100), format!("visitors-{level}"));
        let report =
            Match::new(folder.clone(), 6, 1000, &[&[&keys[0], &keys[1]]]).play(&settings)?;
        let (count, games) = (won_with_a_visitor(&games.join(folder))?, report.games);
        let share = count as f64 / games as f64;
        let [low, high] = wilson_interval(share, games as f64).map(|end| 100.0 * end);
        results.row(
            &format!(
                "Six-seat games of level {level} that are won with a visitor's peg in the goal"
            ),
            &format!(
                "{:.1}% ({low:.1} to {high:.1}); {count} of {games}{}",
                100.0 * share,
                report.mishaps()
            ),
            Some((
                format!("under {}%", 100.0 * MOST_VISITED),
                share < MOST_VISITED && report.endings.forfeited == 0,
            )),
        );
    }
    Ok(())
}

fn won_with_a_visitor(folder: &Path) -> anyhow::Result<usize> {
    let mut count = 0;
    for file in std::fs::read_dir(folder)? {
        let game = Record::from_bytes(&std::fs::read(file?.path())?)?.into_game();
        let has_blockers = |&winner| !game.position().blockers(winner).is_empty();
        count += usize::from(game.places().first().is_some_and(has_blockers));
    }
    Ok(count)
}

fn wilson_interval(share: f64, games: f64) -> [f64; 2] {
    let pull = Z * Z / games;
    let reach = Z * (share * (1.0 - share) / games + pull / (4.0 * games)).sqrt();
    [-reach, reach].map(|reach| ((share + pull / 2.0 + reach) / (1.0 + pull)).max(0.0))
}
