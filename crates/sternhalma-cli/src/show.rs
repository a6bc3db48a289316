//! `sternhalma show`.

use std::io::{self, Write};
use std::path::PathBuf;

use sternhalma::{Corner, Record, State, Teams};

use crate::colour::{self, Appearance};
use crate::record_file::GameChoice;
use crate::start::StartArgs;
use crate::wording;

const EXAMPLES: &str = "\
Examples:
  sternhalma show game.halma               Check a record and draw its last position
  sternhalma show --players 6              Draw the start for six
  echo 'd1-e5 n1-m5' | sternhalma show - --json";

/// Check and draw a game or a position, or print its state as JSON.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A game's record: a file, or - for standard input
    #[arg(conflicts_with = "start")]
    record: Option<PathBuf>,

    #[command(flatten)]
    game: GameChoice,

    #[command(flatten)]
    start: StartArgs,

    /// Print the position, the moves played, the legal moves and the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let record = match &args.record {
        Some(path) => args.game.read(path)?,
        None => Record::new(args.start.game()?),
    };
    let text = if args.json {
        serde_json::to_string(&State::from(record.game()))?
    } else {
        describe(&record)
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

fn describe(record: &Record) -> String {
    let game = record.game();
    let name = |corner: Corner| match record.name(corner).filter(|name| !name.is_empty()) {
        Some(name) => format!("{name} (corner {corner})"),
        None => format!("Corner {corner}"),
    };
    let peg = |corner: Corner| {
        let digit = corner.to_string();
        if colour::is_wanted() {
            record.colour(corner).paint(&digit)
        } else {
            digit
        }
    };
    let mut lines = vec![game.position().diagram(peg)];
    lines.push(format!("Position: {}", game.position()));
    lines.push(format!("Rules: {}", wording::rules_in_brief(game.rules())));
    if game.rules().teams() != Teams::None {
        let teams: Vec<String> = game.start().teams().map(|team| team.to_string()).collect();
        lines.push(format!("Teams: corners {}", teams.join(" against ")));
    }
    for corner in game.start().corners() {
        lines.push(format!(
            "{}: {}",
            name(corner),
            wording::standing(game, corner)
        ));
    }
    for corner in game.start().corners() {
        let moves = record.head_start(corner).into();
        if moves > 0 {
            let moves = wording::count(moves, "move");
            lines.push(format!("{} had a head start of {moves}.", name(corner)));
        }
        if record.seat_hints(corner) == Some(true) && record.hints() == Some(false) {
            lines.push(format!("{} may ask for hints.", name(corner)));
        }
    }
    for resignation in record.resignations() {
        let moves = wording::count(resignation.after, "move");
        let who = name(resignation.corner);
        lines.push(format!(
            "{who} resigned after {moves}, and a computer took the seat."
        ));
    }
    if let Some(last) = game.turns().last() {
        lines.push(format!(
            "Moves: {}, the last {}",
            game.turns().len(),
            last.route
        ));
    }
    lines.extend(
        game.turn()
            .map(|corner| format!("{} to move.", name(corner))),
    );
    let resigned: Vec<Corner> = record.resigned_by(game.turns().len()).collect();
    lines.extend(wording::result(game, &resigned, name));
    lines.extend(wording::reminders(game, name));
    lines.join("\n")
}
