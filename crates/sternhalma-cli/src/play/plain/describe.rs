//! The game in words, for someone who may not see the board.

use anyhow::Result;
use sternhalma::{Hole, Position};
use sternhalma_table::OfferKind;

use crate::play::players::Roster;
use crate::play::session::Session;
use crate::play::{notices, typed};
use crate::wording;

pub const HELP: &str = "\
n1-m5        Move a peg. For a chain, the two ends are enough.
n1           List where that peg can go.
moves        List every legal move.
undo         Take back your last move, a resignation or a draw.
resign       Resign for the player to move; \"resign NAME\" is for another.
concede      Resign for the whole team of the player to move.
rejoin       Take a resigned seat back from the computer.
hint         Ask for a good move; \"allow NAME\" lets one player have hints.
play on      When one of three or more has won, go on for second place.
draw, rematch
first, back, next, last
             Step through the moves so far, without changing the game.
save FILE    Save a copy of the record; \"save! FILE\" replaces a file.
open FILE    Go on from a record.
board, record, rules, help, quit";

pub fn introduction(session: &Session) -> String {
    let table = session.table();
    let mut lines: Vec<String> = (table.corners().into_iter())
        .map(|corner| {
            format!(
                "Corner {corner}: {}, {}.",
                table.title(corner),
                table.role(corner)
            )
        })
        .collect();
    lines.push(format!(
        "Rules: {}.",
        wording::rules_in_brief(session.game().rules())
    ));
    lines.extend(table.agreements());
    // No time passes in this mode, since a script or a screen reader would lose moves by it.
    lines.extend(table.options().move_seconds.map(|seconds| {
        let limit = wording::count(seconds as usize, "second");
        format!("The limit of {limit} a move stays in the record, but plain lines are not timed.")
    }));
    let position = session.game().position();
    let first_move = |&corner| position.with_turn(corner)?.moves().iter().min();
    if let Some(example) = table.people().iter().find_map(first_move) {
        lines.push(format!("Type a move such as {example}, or \"help\"."));
    } else if !table.people().is_empty() {
        lines.push("Type \"help\" for the commands.".to_owned());
    }
    lines.join("\n")
}

pub fn situation(session: &Session) -> String {
    let game = session.game();
    let mut lines = vec![board(game.position())];
    lines.extend(session.reminders());
    let to_move = game.turn().map(|corner| {
        let (name, goal) = (
            session.table().title_to_move(corner),
            corner.opposite().tip(),
        );
        format!("{name} to move: pegs ({corner}), goal around {goal}.")
    });
    lines.extend(session.ending().or(to_move));
    if session.hosted().check_offer(OfferKind::PlayOn).is_ok() && session.table().people_count() > 0
    {
        lines.push("To play on for second place, type \"play on\".".to_owned());
    }
    lines.join("\n")
}

pub fn reach(session: &Session, hole: Hole) -> Result<String> {
    let holes = typed::pick_up(session.game(), hole)?;
    let names: Vec<String> = holes.iter().map(Hole::to_string).collect();
    Ok(format!("{hole} can go to {}.", names.join(", ")))
}

/// The game after its first `ply` moves.
pub fn earlier(session: &Session, ply: usize) -> String {
    let (game, record) = (session.game(), session.record());
    let caption = notices::caption(session.table(), record, ply);
    let position = game.positions().nth(ply).unwrap_or(*game.position());
    let mut lines = vec![board(&position)];
    let caption = caption.as_deref().unwrap_or("The start");
    let stop = if caption.ends_with(['!', '?', '.']) {
        ""
    } else {
        "."
    };
    lines.push(format!("{caption}{stop}"));
    lines.extend(notices::notes(record, ply));
    lines.join("\n")
}

fn board(position: &Position) -> String {
    format!("\n{}", position.diagram(|corner| corner.to_string()))
}
