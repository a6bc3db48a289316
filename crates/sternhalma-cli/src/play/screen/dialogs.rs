//! The menu, the questions and the pages of text.

use std::path::{Path, PathBuf};

use anyhow::Result;
use sternhalma_table::{Action as Deed, OfferKind, Setup};

use super::action::Action;
use super::dialog::Dialog;
use crate::play::command::{Command, Step};
use crate::play::hosted::Hosted;
use crate::play::players::Roster;
use crate::play::saves::{Existing, Shelf};
use crate::play::session::Session;
use crate::record_file::{self, GameChoice};
use crate::wording;

const GAMES_LISTED: usize = 50;

const HELP: &str = "\
Race your pegs to the opposite corner, by steps or by chains of hops.

Mouse     Click a peg and then a lit hole, or drag it there.
Keys      Arrows or Tab choose, Enter picks up and puts down, Esc cancels.
Typing    n1-m5 and Enter. A row's letter shows the names of its holes.
Looking   < and > step through the moves; Home and End go to the ends.

 ♡   an empty hole of ♥'s goal    <♥>  the peg in hand
(♥)  has just moved from ( )      =★=  a blocker that you may swap with

Ctrl-Z undo    Ctrl-N new game    Ctrl-S save a copy    Ctrl-O open
Ctrl-R rules   Ctrl-L hole names  Ctrl-P pause          Ctrl-Q quit

Or type: undo, hint, allow NAME, resign, rejoin, draw, play on, rematch,
new, save FILE, open FILE, moves, record, rules, labels, pause, quit.

Every game is saved as it is played. Ctrl-O lists them.";

pub fn page(title: &'static str, text: &str) -> Dialog {
    Dialog::new(title, text, vec![("Close".into(), Action::Close)])
}

pub fn help() -> Dialog {
    page("How to play", HELP)
}

/// Cancel comes first, so that a second Enter does no harm.
fn question(text: &str, answers: impl IntoIterator<Item = (String, Action)>) -> Dialog {
    let cancel = ("Cancel".to_owned(), Action::Close);
    Dialog::new(
        "Are you sure?",
        text,
        [cancel].into_iter().chain(answers).collect(),
    )
}

pub fn confirm(text: &str, yes: &str, command: Command) -> Dialog {
    question(text, [(yes.into(), Action::Do(command))])
}

/// Anyone at a shared screen may have asked, whoever is to move.
pub fn resign(session: &Session, who: Option<&str>) -> Result<Dialog> {
    let (hosted, table) = (session.hosted(), session.table());
    let mut people = hosted.resigners()?;
    if who.is_some() {
        people = vec![table.choose("resign", who, &people)?];
    }
    let people = table.one_each(&people);
    let start = table.game().start();
    let mut teams = hosted.permitted(Deed::Concede);
    teams.retain(|&it| {
        !hosted.loses_alone(it) && people.iter().any(|&one| start.are_partners(one, it))
    });
    teams.sort_by_key(|&it| start.team(it).lowest());
    teams.dedup_by_key(|it| start.team(*it));
    let asked = match people[..] {
        [only] => format!("Does {} resign?", table.title(only)),
        _ => "Who resigns?".to_owned(),
    };
    let then = match (
        start.teams().count(),
        people.iter().all(|&it| hosted.loses_alone(it)),
    ) {
        (_, true) if table.seats().len() == 2 => "The other player wins.",
        (_, true) => "The other team wins.",
        (2, false) => "A computer takes the seat, until the whole team has resigned.",
        _ => "A computer takes the seat.",
    };
    let alone = |it| (format!("{} resigns", table.title(it)), Action::Resign(it));
    let together = |it| (format!("{} resigns", table.side(it)), Action::Concede(it));
    let answers = people
        .into_iter()
        .map(alone)
        .chain(teams.into_iter().map(together));
    Ok(question(&format!("{asked} {then}"), answers))
}

pub fn allow_hints(session: &Session, who: Option<&str>) -> Result<Dialog> {
    let (hosted, table) = (session.hosted(), session.table());
    let mut people = table.one_each(&hosted.permitted(Deed::AllowHints));
    if who.is_some() || people.is_empty() {
        people = vec![hosted.meant("allow", who, Deed::AllowHints)?];
    }
    let answer = |it| {
        (
            format!("Allow hints for {}", table.title(it)),
            Action::AllowHints(it),
        )
    };
    Ok(question(
        "Do all the others agree?",
        people.into_iter().map(answer),
    ))
}

pub fn menu(session: &Session) -> Dialog {
    let (hosted, table, ending) = (session.hosted(), session.table(), session.ending());
    let runs_by_itself =
        table.has_only_computers_playing() || table.options().move_seconds.is_some();
    let may_agree = |kind| hosted.check_offer(kind).is_ok();
    let commands = [
        (ending.is_none(), "Back to the game", Command::Board),
        (
            may_agree(OfferKind::PlayOn),
            "Play on for second place",
            Command::PlayOn,
        ),
        (true, "Rematch", Command::Rematch),
        (true, "New game…", Command::New),
        (
            table.ply() > 0,
            "Step through the moves",
            Command::Step(Step::First),
        ),
        (may_agree(OfferKind::Takeback), "Undo", Command::Undo),
        (
            !hosted.permitted(Deed::Hint).is_empty(),
            "Hint",
            Command::Hint,
        ),
        (
            !hosted.permitted(Deed::AllowHints).is_empty(),
            "Allow hints for someone…",
            Command::Allow(None),
        ),
        (table.is_paused(), "Go on", Command::Pause),
        (
            !table.is_paused() && ending.is_none() && runs_by_itself,
            "Pause",
            Command::Pause,
        ),
        (hosted.resigners().is_ok(), "Resign", Command::Resign(None)),
        (may_agree(OfferKind::Draw), "Agree a draw", Command::Draw),
        (true, "Save a copy…", Command::Save(None, Existing::Keep)),
        (true, "Open a game…", Command::Open(None)),
        (true, "Show or hide the holes' names", Command::Labels),
        (true, "Rules", Command::Rules),
        (true, "Help", Command::Help),
        (true, "Quit", Command::Quit),
    ];
    let offered = commands.into_iter().filter(|(applies, ..)| *applies);
    let item = |(_, label, command): (_, &str, _)| (label.into(), Action::Ask(command));
    let mut items: Vec<_> = offered.map(item).collect();
    if ending.is_none() {
        let rejoin = |corner| {
            (
                format!("{} rejoins", table.title(corner)),
                Action::Rejoin(corner),
            )
        };
        items.splice(1..1, hosted.returners().into_iter().map(rejoin));
    }
    Dialog::new("Menu", &ending.unwrap_or_default(), items)
}

pub fn shelf(shelf: &Shelf) -> Dialog {
    let item = |path: PathBuf| {
        let file = path.file_stem().unwrap_or_default().to_string_lossy();
        let label = format!("{file:<9} {}", summary(&path).unwrap_or("damaged".into()));
        (
            label,
            Action::Do(Command::Open(Some((path, GameChoice::default())))),
        )
    };
    let mut items: Vec<_> = shelf
        .games()
        .into_iter()
        .take(GAMES_LISTED)
        .map(item)
        .collect();
    let games = if items.is_empty() {
        "No game is kept yet."
    } else {
        "The latest is first."
    };
    items.push(("Another file…".into(), Action::Prompt("open ")));
    items.push(("Cancel".into(), Action::Close));
    Dialog::new("Open a game", games, items)
}

fn summary(path: &Path) -> Result<String> {
    let record = record_file::read(path)?;
    let hosted = Hosted::open(record.clone(), Setup::of_record(&record))?;
    let table = hosted.table();
    let state = match record.game().outcome().map(|outcome| outcome.winner) {
        None => "unfinished".to_owned(),
        Some(None) => "drawn".to_owned(),
        Some(Some(winner)) if table.stand_in_won() => {
            format!("the computer won for {}", table.side(winner))
        }
        Some(Some(winner)) => format!("{} won", table.side(winner)),
    };
    let player = |corner| format!("{} ({})", table.title(corner), table.role(corner));
    let players: Vec<String> = table.corners().into_iter().map(player).collect();
    let moves = wording::count(table.ply(), "move");
    Ok(format!("{moves}, {state}: {}", players.join(", ")))
}
