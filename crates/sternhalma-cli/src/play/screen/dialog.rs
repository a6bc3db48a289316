//! A box with some text and a list to choose from: the menu, questions, help.

use std::path::{Path, PathBuf};

use ratatui::crossterm::event::KeyCode;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use sternhalma::Rules;

use super::actions::Action;
use super::canvas::{Canvas, below, wrap};
use crate::play::command::{Command, Step};
use crate::play::saves::{Existing, Shelf};
use crate::play::session::Session;
use crate::play::table::Table;
use crate::{record_file, text, wording};

const WIDEST: u16 = 76;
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

Or type: undo, resign, draw, rematch, new, save FILE, open FILE, moves,
record, rules, labels, pause, quit.

Every game is saved as it is played. Ctrl-O lists them.";

pub struct Dialog {
    title: &'static str,
    text: String,
    items: Vec<(String, Action)>,
    chosen: usize,
    /// The lines of text that are scrolled out of sight.
    scroll: usize,
}

impl Dialog {
    fn new(title: &'static str, text: &str, items: Vec<(String, Action)>) -> Self {
        Self {
            title,
            text: text::printable_lines(text),
            items,
            chosen: 0,
            scroll: 0,
        }
    }

    pub fn page(title: &'static str, text: &str) -> Self {
        Self::new(title, text, vec![("Close".into(), Action::Close)])
    }

    pub fn help() -> Self {
        Self::page("How to play", HELP)
    }

    pub fn rules(rules: Rules) -> Self {
        Self::page(
            "The rules in force",
            &wording::rules_in_full(rules).join("\n"),
        )
    }

    pub fn confirm(question: &str, yes: &str, command: Command) -> Self {
        let items = vec![
            ("Cancel".into(), Action::Close),
            (yes.into(), Action::Do(command)),
        ];
        Self::new("Are you sure?", question, items)
    }

    pub fn menu(session: &Session, is_paused: bool) -> Self {
        let game = session.game();
        let is_over = game.outcome().is_some();
        let is_watched = !is_over && session.table().people().is_empty();
        let commands = [
            (!is_over, "Back to the game", Command::Board),
            (true, "Rematch", Command::Rematch),
            (true, "New game…", Command::New),
            (
                !game.turns().is_empty(),
                "Step through the moves",
                Command::Step(Step::First),
            ),
            (!game.turns().is_empty() || is_over, "Undo", Command::Undo),
            (
                is_watched || is_paused,
                if is_paused { "Go on" } else { "Pause" },
                Command::Pause,
            ),
            (session.resigner().is_ok(), "Resign", Command::Resign),
            (
                game.clone().agree_draw().is_ok(),
                "Agree a draw",
                Command::Draw,
            ),
            (true, "Save a copy…", Command::Save(None, Existing::Keep)),
            (true, "Open a game…", Command::Open(None)),
            (true, "Show or hide the holes' names", Command::Labels),
            (true, "Rules", Command::Rules),
            (true, "Help", Command::Help),
            (true, "Quit", Command::Quit),
        ];
        let offered = commands.into_iter().filter(|(applies, ..)| *applies);
        let items = offered.map(|(_, label, command)| (label.into(), Action::Ask(command)));
        Self::new(
            "Menu",
            &session.result().unwrap_or_default(),
            items.collect(),
        )
    }

    pub fn shelf(shelf: &Shelf) -> Self {
        let item = |path: PathBuf| (summary(&path), Action::Do(Command::Open(Some(path))));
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
        Self::new("Open a game", games, items)
    }

    pub fn press(&mut self, code: KeyCode) -> Action {
        let count = self.items.len();
        match code {
            KeyCode::Enter | KeyCode::Char(' ') => return self.items[self.chosen].1.clone(),
            KeyCode::Char('q' | '?') if count == 1 => return Action::Close,
            KeyCode::Up if count == 1 => self.scroll = self.scroll.saturating_sub(1),
            KeyCode::Down if count == 1 => self.scroll += 1,
            KeyCode::PageUp => self.scroll = self.scroll.saturating_sub(10),
            KeyCode::PageDown => self.scroll += 10,
            KeyCode::Up | KeyCode::BackTab => self.chosen = (self.chosen + count - 1) % count,
            KeyCode::Down | KeyCode::Tab => self.chosen = (self.chosen + 1) % count,
            _ => {}
        }
        Action::Nothing
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        let widest = WIDEST.min(canvas.buffer.area.width - 4);
        let text: Vec<String> = self
            .text
            .lines()
            .flat_map(|line| wrap(line, widest))
            .collect();
        let labels = self
            .items
            .iter()
            .map(|(label, _)| Span::from(label).width() + 4);
        let width = text
            .iter()
            .map(|line| Span::from(line).width())
            .chain(labels)
            .max();
        let width = width.unwrap_or(0).clamp(24, widest.into()) as u16;
        let gap = usize::from(!text.is_empty());
        let area = canvas.window(self.title, width, text.len() + gap + self.items.len());

        let rows = text.len().min(usize::from(area.height) - gap - 1);
        self.scroll = self.scroll.min(text.len() - rows);
        for (row, line) in text[self.scroll..][..rows].iter().enumerate() {
            canvas.line(area, row, line.as_str());
        }
        if self.scroll + rows < text.len() {
            canvas.line(area, rows, Line::from("↓ more".dim()).right_aligned());
        }

        let list = below(area, rows + gap);
        let first = (self.chosen + 1).saturating_sub(list.height.into());
        for (index, (label, action)) in self.items.iter().enumerate().skip(first) {
            let (mark, style) = match index == self.chosen {
                true => ('▶', Style::new().reversed()),
                false => (' ', Style::new()),
            };
            let line = Span::styled(format!("{mark} {label} "), style);
            canvas.button(list, index - first, line, action.clone());
        }
    }
}

fn summary(path: &Path) -> String {
    let file = path.file_stem().unwrap_or_default().to_string_lossy();
    let Ok(record) = record_file::read(path) else {
        return format!("{file:<9} damaged");
    };
    let (game, table) = (record.game(), Table::of_record(&record));
    let state = match game.outcome().map(|outcome| outcome.winner) {
        None => "unfinished".to_owned(),
        Some(None) => "drawn".to_owned(),
        Some(Some(winner)) => format!("{} won", table.title(winner)),
    };
    let player = |corner| format!("{} ({})", table.title(corner), table.role(corner));
    let players: Vec<String> = table.corners().into_iter().map(player).collect();
    let moves = wording::count(game.turns().len(), "move");
    format!("{file:<9} {moves}, {state}: {}", players.join(", "))
}
