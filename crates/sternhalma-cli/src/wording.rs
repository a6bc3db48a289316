//! Sentences about a game. The caller says what the players are called.

use sternhalma::{
    Blocking, Corner, Corners, Finish, Game, GoalLock, Hops, Pegs, Position, Rules, Teams,
    Termination,
};
use sternhalma_table::protocol::Stall;

/// Who won and by which rule, once the game is over. A computer played on for those who `resigned`.
pub fn result(game: &Game, resigned: &[Corner], name: impl Fn(Corner) -> String) -> Option<String> {
    let outcome = game.outcome()?;
    let stall = format!("nobody made progress for {} rounds", Game::STALL_ROUNDS);
    let Some(winner) = outcome.winner else {
        return Some(match (outcome.reason, game.rules().blocking()) {
            (Termination::Stalled, Blocking::Allow) => format!("A draw: {stall}."),
            (Termination::Stalled, _) => format!("A draw: {stall}, and the lead is tied."),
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

pub fn rules_in_brief(rules: Rules) -> String {
    if rules == Rules::default() {
        "standard".to_owned()
    } else {
        rules.to_string()
    }
}

/// The whole game, under these rules.
pub fn rules_in_full(rules: Rules) -> Vec<String> {
    let basics = [
        "Race your pegs across the board into the opposite corner, your goal.",
        "A move is one step to an empty neighbouring hole, or a chain of hops in any directions. \
         Nothing is captured.",
    ];
    let stall = format!(
        "After {} rounds in which nobody gets nearer their goal than before, {}.",
        Game::STALL_ROUNDS,
        match rules.blocking() {
            Blocking::Allow => "the game is a draw",
            _ if rules.teams() != Teams::None => "the nearest team wins",
            _ => "the nearest wins",
        }
    );
    let end = if rules.teams() == Teams::None {
        finish
    } else {
        teams
    };
    let choices = [hops, goal_lock, blocking, corners, pegs, end].map(|rule| rule(rules));
    basics
        .into_iter()
        .chain(choices)
        .map(str::to_owned)
        .chain([stall])
        .collect()
}

pub fn blocking(rules: Rules) -> &'static str {
    match rules.blocking() {
        Blocking::Swap => "If a peg blocks your goal, fill the other holes and then swap with it.",
        Blocking::Allow => "Blocking a goal is fair play: only a goal full of your own pegs wins.",
        _ => "If a peg blocks your goal, you win by filling the holes that are left.",
    }
}

pub fn goal_lock(rules: Rules) -> &'static str {
    match rules.goal_lock() {
        GoalLock::Turn => "A peg in its goal stays there, but a chain may pass in and out.",
        GoalLock::Off => "A peg may leave its goal.",
        _ => "A peg that lands in its goal stays there, even in the middle of a chain.",
    }
}

pub fn corners(rules: Rules) -> &'static str {
    match rules.corners() {
        Corners::Pass => "A chain may pass through the side corners, but no peg may stop there.",
        _ => "A peg may stop in any corner.",
    }
}

pub fn hops(rules: Rules) -> &'static str {
    match rules.hops() {
        Hops::Long => "A hop crosses one peg, near or far, and lands as far beyond it.",
        _ => "A hop crosses one neighbouring peg into the empty hole just beyond it.",
    }
}

pub fn pegs(rules: Rules) -> &'static str {
    match rules.pegs() {
        Pegs::Fifteen => "Each player has fifteen pegs; start and goal take in one more row.",
        _ => "Each player has ten pegs.",
    }
}

pub fn finish(rules: Rules) -> &'static str {
    match rules.finish() {
        Finish::All => "A player who finishes leaves the board, and the rest play on for places.",
        _ => "The game ends when the first player finishes.",
    }
}

fn teams(_: Rules) -> &'static str {
    "A team wins when all its colours are home, and one that is home passes. A partner's peg is \
     no blocker: it must leave your goal."
}
