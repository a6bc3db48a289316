//! What the table has decided, in sentences for the players.

use anyhow::anyhow;
use sternhalma::{Game, Move, Record, Turn};
use sternhalma_table::protocol::Toss;
use sternhalma_table::{ChatEntry, ChatKind, ErrorCode, Halt, Refusal, Table};

use super::players::Roster;
use crate::wording;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Move(String),
    Toss(String),
    Notice(String),
}

/// The table's own words are for programs, and some speak of tokens.
pub fn explain(table: &Table, refusal: Refusal) -> anyhow::Error {
    match (refusal.code(), table.game().turn()) {
        (ErrorCode::NotYourTurn | ErrorCode::NoToken, Some(corner)) => {
            anyhow!("it is {}'s turn", table.title(corner))
        }
        (ErrorCode::NotYourSeat, Some(_)) => anyhow!("only computers are playing"),
        (ErrorCode::NotYourSeat, None) => anyhow!("the game is over"),
        (ErrorCode::OutOfTime, Some(corner)) => {
            anyhow!("{} has run out of time for this move", table.title(corner))
        }
        (ErrorCode::NothingToTakeBack, _) => anyhow!("there is no move to take back"),
        (ErrorCode::HelpNotAllowed, Some(corner)) => {
            anyhow!(
                "{} has no hints in this game: if the others agree, type \"allow\"",
                table.title(corner)
            )
        }
        _ => refusal.into(),
    }
}

pub fn toss(table: &Table) -> Option<News> {
    let how = match table.toss()? {
        Toss::Coin => "The coin is tossed",
        Toss::Die => "The die is rolled",
    };
    let first = table.title(table.game().start().turn());
    Some(News::Toss(format!("{how}: {first} starts.")))
}

pub fn opening(table: &Table, record: &Record) -> Vec<News> {
    let opened = format!("Opened a game of {}.", wording::count(table.ply(), "move"));
    let back = (record.resigned_by(table.ply()))
        .filter(|corner| !table.is_over() && table.people().contains(corner))
        .map(|corner| format!("{} had resigned, and can play on.", table.title(corner)));
    [opened].into_iter().chain(back).map(News::Notice).collect()
}

/// `record` is the game as it is `after` the change.
pub fn change(before: &Table, after: &Table, entries: &[ChatEntry], record: &Record) -> Vec<News> {
    let notices = entries
        .iter()
        .filter_map(|entry| notice(before, after, entry));
    let mut news: Vec<News> = notices.map(News::Notice).collect();
    let game = after.game();
    // A team's colour that is home passes in every round, which is no news.
    let is_news = |turn: &&Turn| !before.game().position().is_home(turn.corner);
    if let Some(turn) = game.turns().get(before.ply()).filter(is_news) {
        let name = after.title_to_move(turn.corner);
        news.push(match turn.route.to_move() {
            Move::Pass => News::Notice(format!("{name} has no move and passes.")),
            _ if record.computer_moves().contains(&before.ply()) => {
                News::Move(format!("The computer plays {} for {name}.", turn.route))
            }
            _ => News::Move(format!("{name} plays {}.", turn.route)),
        });
    }
    let finishers = game.places().iter().skip(before.game().places().len());
    news.extend(finishers.filter(|_| !after.is_over()).map(|&corner| {
        let (name, place) = (after.title(corner), wording::standing(game, corner));
        News::Notice(match after.seat_at(corner).absence() {
            Some(_) => format!("The computer finishes in {place} for {name}."),
            None => format!("{name} finishes in {place}."),
        })
    }));
    news
}

fn notice(before: &Table, table: &Table, entry: &ChatEntry) -> Option<String> {
    let name = entry.corner.map(|corner| table.title(corner));
    let goes_on = match before.is_over() && !table.is_over() {
        true => "The game goes on.".to_owned(),
        false if table.seats().len() == 2 => "The game goes on.".to_owned(),
        false => format!("{} has the seat again.", name.clone().unwrap_or_default()),
    };
    Some(match entry.kind {
        // The result tells of a resignation that ends the game.
        ChatKind::Resigned if !table.is_over() => {
            format!("{} resigns, and a computer takes the seat.", name?)
        }
        ChatKind::TimedOut => format!("{} has run out of time for this move.", name?),
        ChatKind::TakenBack => {
            let whose = match before.record(None).computer_moves().contains(&table.ply()) {
                true => format!("the computer's move for {}", name?),
                false => format!("{}'s move", name?),
            };
            format!("Took back {}. That was {whose}.", entry.text.as_ref()?)
        }
        ChatKind::ResignationLifted => format!("Took back {}'s resignation. {goes_on}", name?),
        ChatKind::DrawLifted => "Took back the draw. The game goes on.".to_owned(),
        ChatKind::Reclaimed => format!("{goes_on} The game is over, but undo takes back a move."),
        ChatKind::HintsAllowed => format!("{} may now ask for hints.", name?),
        ChatKind::PlayedOn => {
            let winner = table.title(*table.game().places().first()?);
            format!("{winner} keeps first place and leaves the board. The others play on.")
        }
        _ => return None,
    })
}

/// Why no more moves will be made: the result, or what has stopped the game.
pub fn ending(table: &Table, record: &Record) -> Option<String> {
    match table.halt() {
        Some(Halt::TooLong) => Some("The game stops here: it has no room for more moves.".into()),
        Some(Halt::CannotFinish) => Some(format!(
            "The computer cannot finish, and stops: it has got no nearer in {} moves.",
            Game::STALL_ROUNDS
        )),
        None => {
            let resigned: Vec<_> = record.resigned_by(table.ply()).collect();
            wording::result(table.game(), &resigned, |corner| table.title(corner))
        }
    }
}

/// The last of the first `ply` moves, for someone who steps through the game.
pub fn caption(table: &Table, record: &Record, ply: usize) -> Option<String> {
    let Turn { corner, route, .. } = table.game().turns()[..ply].last()?;
    let mark = record.mark(ply).map(|mark| mark.to_string());
    let (name, played) = (
        table.title(*corner),
        format!("{route}{}", mark.unwrap_or_default()),
    );
    let deed = match record.computer_moves().contains(&(ply - 1)) {
        true => format!("the computer played {played} for {name}"),
        false => format!("{name} played {played}"),
    };
    Some(format!("Move {ply} of {}: {deed}", table.ply()))
}

/// What a person and a review have written after the first `ply` moves.
pub fn notes(record: &Record, ply: usize) -> Vec<String> {
    let review = record
        .review_note(ply)
        .map(|note| format!("Review: {note}"));
    record
        .comment(ply)
        .map(String::from)
        .into_iter()
        .chain(review)
        .collect()
}
