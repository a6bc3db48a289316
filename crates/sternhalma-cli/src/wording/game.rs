//! Sentences about a game. The caller says what the players are called.

use sternhalma::{Blocking, Corner, Game, Position, Teams, Termination};
use sternhalma_table::protocol::Stall;

/// Who won and by which rule, once the game is over. A computer played on for those who `resigned`.
pub fn result(game: &Game, resigned: &[Corner], name: impl Fn(Corner) -> String) -> Option<String> {
    let outcome = game.outcome()?;
    let stall = format!("nobody made progress for {} rounds", Game::STALL_ROUNDS);
    let Some(winner) = outcome.winner else {
        return Some(match (outcome.reason, game.rules().blocking()) {
            (Termination::Stalled, Blocking::Allow) => format!("A draw: {stall}."),
            (Termination::Stalled, _) => format!("A draw: {stall}, and the lead is tied."),
            (Termination::Aborted, _) => "The game was aborted, and has no result.".to_owned(),
            (Termination::Adjudicated, _) => "A draw, by the host's decision.".to_owned(),
            _ => "A draw, by agreement.".to_owned(),
        });
    };
    let position = game.position();
    let placed = |corner| match resigned.contains(&corner) {
        true => format!("the computer for {}", name(corner)),
        false => name(corner),
    };
    if game.rules().teams() != Teams::None {
        let how = how_team_won(game, winner, &stall, &name);
        return Some(format!("{} wins{how}.", team(position, winner, placed)));
    }
    let has_left = position.pegs(winner).is_empty();
    let how = match outcome.reason {
        _ if has_left => " by finishing first".to_owned(),
        Termination::Resigned => format!(": {} resigned", name(position.next(winner))),
        Termination::Timeout => format!(": {} ran out of time", name(position.next(winner))),
        Termination::Adjudicated => " by the host's decision".to_owned(),
        Termination::Stalled => format!(" by being nearest the goal: {stall}"),
        _ if game.start().corners().count() == 1 => {
            format!(
                " by filling the goal in {}",
                count(game.turns().len(), "move")
            )
        }
        _ if position.blockers(winner).is_empty() => " by filling the goal".to_owned(),
        _ => " by filling every hole of the goal that is not blocked".to_owned(),
    };
    let mut text = match resigned.contains(&winner) {
        true => format!("The computer, playing on for {}, wins{how}.", name(winner)),
        false => format!("{} wins{how}.", name(winner)),
    };
    if game.places().len() > 2 {
        let order: Vec<_> = game.places().iter().copied().map(placed).collect();
        text += &format!(" Places: {}.", order.join(", "));
        if outcome.reason == Termination::Stalled && has_left {
            text += &format!(" The last went by distance, as {stall}.");
        } else if outcome.reason == Termination::Adjudicated && has_left {
            text += " The host decided the last.";
        }
    }
    Some(text)
}

fn how_team_won(
    game: &Game,
    winner: Corner,
    stall: &str,
    name: impl Fn(Corner) -> String,
) -> String {
    let position = game.position();
    let is_full = position
        .team(winner)
        .corners()
        .all(|it| position.is_home(it));
    match game.outcome().map(|outcome| outcome.reason) {
        Some(Termination::Resigned) => format!(
            ": {} resigned",
            team(position, position.next(winner), &name)
        ),
        Some(Termination::Timeout) => format!(
            ": {} ran out of time",
            team(position, position.next(winner), &name)
        ),
        Some(Termination::Adjudicated) => " by the host's decision".to_owned(),
        Some(Termination::Stalled) => format!(" by being nearest its goals: {stall}"),
        _ if is_full => " by filling its goals".to_owned(),
        _ => " by filling every hole of its goals that is not blocked".to_owned(),
    }
}

/// The letter of a player's team, in a game that has teams.
pub fn team_letter(position: &Position, player: Corner) -> Option<char> {
    let mut teams = position
        .teams()
        .zip('A'..)
        .filter(|(team, _)| team.len() > 1);
    Some(teams.find(|(team, _)| team.contains(player))?.1)
}

/// "Team A (Mei and Tom)", or without teams the player alone.
pub fn team(position: &Position, player: Corner, name: impl Fn(Corner) -> String) -> String {
    let Some(letter) = team_letter(position, player) else {
        return name(player);
    };
    let mut names: Vec<String> = position.team(player).corners().map(name).collect();
    names.dedup();
    let last = names.pop().unwrap_or_default();
    match names.is_empty() {
        true => format!("Team {letter} ({last})"),
        false => format!("Team {letter} ({} and {last})", names.join(", ")),
    }
}

/// What the player to move should know: a swap that is due, a stall that is near.
pub fn reminders(game: &Game, name: impl Fn(Corner) -> String) -> Vec<String> {
    let swap = game.legal_moves().swaps().next().map(|example| {
        let player = name(game.position().turn());
        format!("{player} may swap a peg from outside the goal with a blocker, as in {example}.")
    });
    let stall = Stall::of(game).filter(|stall| stall.near).map(|stall| {
        let is_draw = game.rules().blocking() == Blocking::Allow && game.places().is_empty();
        let verdict = if is_draw {
            "it is a draw"
        } else {
            "distance decides"
        };
        let left = count(stall.rounds as usize, "round");
        format!("Unless someone makes progress, the game stalls in {left} and {verdict}.")
    });
    swap.into_iter().chain(stall).collect()
}

/// A player's place, or else how many of their pegs are in the goal.
pub fn standing(game: &Game, player: Corner) -> String {
    match place(game, player) {
        Some(place) => format!("{place} place"),
        None => format!("{} in the goal", pegs_home(game.position(), player)),
    }
}

pub fn place(game: &Game, player: Corner) -> Option<&'static str> {
    let is_theirs = |&corner: &Corner| game.start().are_partners(corner, player);
    let index = game.places().iter().position(is_theirs)?;
    Some(["1st", "2nd", "3rd", "4th", "5th", "6th"][index])
}

pub fn pegs_home(position: &Position, player: Corner) -> String {
    let home = position.pegs(player) & position.rules().goal(player);
    format!("{}/{}", home.len(), position.rules().pegs().count())
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
