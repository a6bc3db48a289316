//! What `admin` prints.

use std::iter;
use std::time::Duration;

use sternhalma_server::{Ban, GameDetails, Overview, Report, Suspension};

use crate::wording::count;

pub fn status(site: &Overview, bans: usize, reports: usize) -> Vec<String> {
    let rows = [
        ("Servers running", site.servers),
        ("Games stored", Some(site.games)),
        ("  played in the last 24 hours", Some(site.games_this_day)),
        ("  played in the last hour", Some(site.games_this_hour)),
        ("  with a computer or a clock going", Some(site.games_awake)),
        ("Reviews under way", Some(site.reviews)),
        ("Bans", bans.try_into().ok()),
        ("Open reports", reports.try_into().ok()),
    ];
    let line = |(name, number): (&str, Option<u32>)| Some(format!("{name:<35}{:>9}", number?));
    rows.into_iter().filter_map(line).collect()
}

pub fn game(game: &GameDetails) -> String {
    let (id, players) = (&game.id, game.players.join(", "));
    let (ago, moves) = (
        format!("{} ago", roughly(game.idle)),
        count(game.moves, "move"),
    );
    let stage = if game.is_over { "over" } else { "unfinished" };
    format!("{id}  {ago:>14}  {moves:>10}  {stage:<10}  {players}")
}

pub fn game_with_chat(details: &GameDetails) -> Vec<String> {
    let said = details
        .chat
        .iter()
        .map(|(who, what)| format!("  {who}: {what}"));
    iter::once(game(details)).chain(said).collect()
}

pub fn ban(ban: &Ban) -> String {
    let line = format!(
        "{:<20}  {:<15}  {}",
        ban.network,
        term(ban.time_left),
        ban.reason
    );
    line.trim_end().to_owned()
}

pub fn complaint(report: &Report) -> Vec<String> {
    let Report {
        about, by, reason, ..
    } = report;
    let heading = format!(
        "{about}: {reason}, reported by {by} {} ago",
        roughly(report.age)
    );
    let note = report.note.iter().map(|note| format!("  Note: {note}"));
    let game = report.game.iter().map(|game| format!("  Game: {game}"));
    let said = report.said.iter().map(|text| format!("  Wrote: {text}"));
    iter::once(heading)
        .chain(note)
        .chain(game)
        .chain(said)
        .collect()
}

pub fn suspension(suspension: &Suspension) -> String {
    format!("{:<15}  {}", term(suspension.time_left), suspension.name)
}

pub fn term(time: Option<Duration>) -> String {
    format!("for {}", time.map_or("good".to_owned(), roughly))
}

pub fn or_none(lines: Vec<String>, none: &str) -> Vec<String> {
    match lines.is_empty() {
        true => vec![none.to_owned()],
        false => lines,
    }
}

fn roughly(time: Duration) -> String {
    let seconds = time.as_secs() as usize;
    let mut units = [(86_400, "day"), (3600, "hour"), (60, "minute")].into_iter();
    let (length, unit) = units
        .find(|&(length, _)| seconds >= length)
        .unwrap_or((1, "second"));
    count((seconds + length / 2) / length, unit)
}
