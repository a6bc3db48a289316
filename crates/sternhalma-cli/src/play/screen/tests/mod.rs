//! The full-screen game, driven by keys and clicks and read off a test terminal.

mod games;
mod moving;
mod people;
mod teams;

use std::time::{Duration, Instant};

use clap::Parser;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position as Cell;
use tempfile::TempDir;

use super::app::App;
use super::view;
use crate::play::Args;

const TWO_PEOPLE: [&str; 4] = ["--seats", "human,human", "--first", "4"];
const SWAP_DUE: &str = "./../.../..../4444........./444........./44........./........../........./........../.........../............/....1......../1111/111/11/4 1";
const SHUT_IN: &str = "1/11/111/1111/333333333..../355555555.../55........./........../........./........../.........../............/............./..../.../../. 1";

#[derive(Parser)]
struct Options {
    #[command(flatten)]
    play: Args,
}

struct Screen {
    app: App<'static>,
    terminal: Terminal<TestBackend>,
    folder: TempDir,
}

impl Screen {
    fn new(options: &[&str]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let fixed = [
            "play",
            "--seed",
            "1",
            "--data",
            folder.path().to_str().unwrap(),
        ];
        let args = Options::parse_from(fixed.iter().chain(options)).play;
        let session = Box::leak(Box::new(args.session().unwrap()));
        let app = App::new(session, false, Instant::now()).unwrap();
        let terminal = Terminal::new(TestBackend::new(80, 24)).unwrap();
        let mut screen = Self {
            app,
            terminal,
            folder,
        };
        screen.draw();
        screen
    }

    fn draw(&mut self) {
        self.terminal
            .draw(|frame| view::draw(&mut self.app, frame))
            .unwrap();
    }

    fn send(&mut self, event: Event) {
        self.app.handle(&event);
        self.draw();
    }

    /// Lets every animation end, without letting a computer move.
    fn settle(&mut self) {
        self.pass(60);
    }

    fn pass(&mut self, seconds: u64) {
        self.app
            .pass_time(self.app.now + Duration::from_secs(seconds));
        self.draw();
    }

    /// Lets the computers and forced passes move until a person is needed.
    fn wait(&mut self) {
        self.settle();
        while self.app.is_busy() {
            self.app.tick().unwrap();
            self.settle();
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn resize(&mut self, width: u16, height: u16) {
        self.terminal.backend_mut().resize(width, height);
        self.draw();
    }

    fn press(&mut self, codes: &[KeyCode]) {
        codes
            .iter()
            .for_each(|&code| self.send(Event::Key(code.into())));
    }

    fn control(&mut self, letter: char) {
        self.send(Event::Key(KeyEvent::new(
            KeyCode::Char(letter),
            KeyModifiers::CONTROL,
        )));
    }

    fn write(&mut self, text: &str) {
        self.press(&text.chars().map(KeyCode::Char).collect::<Vec<_>>());
    }

    fn enter(&mut self, line: &str) {
        self.write(line);
        self.press(&[KeyCode::Enter]);
        self.settle();
    }

    fn mouse(&mut self, kind: MouseEventKind, cell: Cell) {
        let (column, row, modifiers) = (cell.x, cell.y, KeyModifiers::NONE);
        self.send(Event::Mouse(MouseEvent {
            kind,
            column,
            row,
            modifiers,
        }));
    }

    fn click(&mut self, cell: Cell) {
        self.mouse(MouseEventKind::Down(MouseButton::Left), cell);
        self.mouse(MouseEventKind::Up(MouseButton::Left), cell);
    }

    fn click_on(&mut self, label: &str) {
        let rows = self.rows();
        let found = rows
            .iter()
            .enumerate()
            .find_map(|(y, row)| Some((y, row.split_once(label)?.0)));
        let (y, before) = found.unwrap_or_else(|| panic!("no {label:?} in\n{}", rows.join("\n")));
        self.click(Cell::new(before.chars().count() as u16, y as u16));
    }

    fn cell(&self, hole: &str) -> Cell {
        self.app.geometry.unwrap().cell(hole.parse().unwrap())
    }

    fn at(&self, hole: &str) -> String {
        let Cell { x, y } = self.cell(hole);
        let buffer = self.terminal.backend().buffer();
        (x - 1..=x + 1).map(|x| buffer[(x, y)].symbol()).collect()
    }

    fn rows(&self) -> Vec<String> {
        let buffer = self.terminal.backend().buffer();
        let rows = buffer.content.chunks(buffer.area.width.max(1).into());
        rows.map(|row| row.iter().map(|cell| cell.symbol()).collect())
            .collect()
    }

    #[track_caller]
    fn shows(&self, text: &str) {
        let screen = self.rows().join("\n");
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
    }

    fn played(&self) -> Vec<String> {
        let turns = self.app.session.game().turns();
        turns.iter().map(|turn| turn.route.to_string()).collect()
    }
}
