//! Keys and the mouse.

use ratatui::crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position as Cell;
use sternhalma::Hole;

use super::action::Action;
use super::app::{App, Overlay};
use crate::play::command::{Command, Step};
use crate::play::players::Roster;
use crate::play::saves::Existing;

const LONGEST_INPUT: usize = 1024;

impl App<'_> {
    pub fn handle(&mut self, event: &Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(*key),
            Event::Mouse(mouse) => self.mouse(*mouse),
            _ => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        // Windows reports AltGr, with which many keyboards type `\`, as Ctrl and Alt.
        let modifiers = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let code = match key.code {
            KeyCode::Char('h') if modifiers == KeyModifiers::CONTROL => KeyCode::Backspace,
            KeyCode::Char('j') if modifiers == KeyModifiers::CONTROL => KeyCode::Enter,
            KeyCode::Char(letter) if modifiers == KeyModifiers::CONTROL => {
                // With Caps Lock on, Windows reports a capital.
                return self.shortcut(letter.to_ascii_lowercase());
            }
            code => code,
        };
        let action = match &mut self.overlay {
            Some(_) if code == KeyCode::Esc => Action::Close,
            Some(Overlay::Dialog(dialog)) => dialog.press(code),
            Some(Overlay::Form(form)) => form.press(code),
            None if self.input.is_empty() => self.press_on_board(code),
            None => self.press_in_prompt(code),
        };
        self.act(action);
    }

    fn shortcut(&mut self, letter: char) {
        let command = match letter {
            // The record is printed on the way out, so not even an unsaved game is lost.
            'c' | 'd' => return self.act(Action::Do(Command::Quit)),
            'u' => return self.input.clear(),
            'q' => Command::Quit,
            'z' => Command::Undo,
            'n' => Command::New,
            's' => Command::Save(None, Existing::Keep),
            'o' => Command::Open(None),
            'r' => Command::Rules,
            'l' => Command::Labels,
            'p' => Command::Pause,
            _ => return,
        };
        self.act(Action::Ask(command));
    }

    fn press_on_board(&mut self, code: KeyCode) -> Action {
        let step = |step| Action::Do(Command::Step(step));
        let is_watching = self.viewing.is_some()
            || self.session.ending().is_some()
            || self.session.table().has_only_computers_playing();
        self.refusal = None;
        match code {
            KeyCode::Char('?') | KeyCode::F(1) => return Action::Do(Command::Help),
            KeyCode::Char('<' | ',') | KeyCode::PageUp => return step(Step::Back),
            KeyCode::Char('>' | '.') | KeyCode::PageDown => return step(Step::Forward),
            KeyCode::Left | KeyCode::Up if is_watching => return step(Step::Back),
            KeyCode::Right | KeyCode::Down if is_watching => return step(Step::Forward),
            KeyCode::Home => return step(Step::First),
            KeyCode::End => return step(Step::Last),
            KeyCode::Esc | KeyCode::Enter if self.viewing.is_some() => return step(Step::Last),
            KeyCode::Esc if self.selected.is_some() => self.cursor = self.selected.take(),
            KeyCode::Esc => return Action::Menu,
            KeyCode::Enter | KeyCode::Char(' ') => return self.confirm(),
            KeyCode::Tab => self.cycle(1),
            KeyCode::BackTab => self.cycle(-1),
            KeyCode::Left | KeyCode::Right | KeyCode::Up | KeyCode::Down => self.walk(code),
            KeyCode::Char(letter) => self.input.push(letter),
            _ => {}
        }
        Action::Nothing
    }

    fn confirm(&mut self) -> Action {
        if self.session.ending().is_some() {
            return Action::Menu;
        }
        if self.session.table().is_paused() || self.session.table().has_only_computers_playing() {
            return Action::Do(Command::Pause);
        }
        let Some(hole) = self.cursor else {
            self.cycle(1);
            return Action::Nothing;
        };
        self.act(Action::Choose(hole));
        // From the keyboard, a peg that is picked up is aimed at its best hole.
        if self.selected == Some(hole) && self.refusal.is_none() {
            self.cycle(1);
        }
        Action::Nothing
    }

    fn press_in_prompt(&mut self, code: KeyCode) -> Action {
        match code {
            KeyCode::Enter => return self.submit(),
            KeyCode::Esc => self.input.clear(),
            KeyCode::Backspace => drop(self.input.pop()),
            KeyCode::Char(letter) if self.input.len() < LONGEST_INPUT => self.input.push(letter),
            _ => {}
        }
        Action::Nothing
    }

    fn submit(&mut self) -> Action {
        let line = std::mem::take(&mut self.input);
        match Command::parse(&line) {
            Ok(command) => {
                // A move typed a moment too soon need not be typed again.
                if matches!(command, Command::Move(_)) && self.session.moves_by_itself() {
                    self.input = line;
                }
                Action::Ask(command)
            }
            Err(error) => {
                self.refuse(&error);
                Action::Nothing
            }
        }
    }

    /// The holes worth pointing at: where the peg in hand can go, or else the pegs that can move.
    fn choices(&self) -> Vec<Hole> {
        match self.selected {
            _ if !self.may_move() => Vec::new(),
            Some(_) => self.targets(),
            None => self.movable_pegs(),
        }
    }

    fn cycle(&mut self, by: isize) {
        let choices = self.choices();
        let next = match choices.iter().position(|&hole| Some(hole) == self.cursor) {
            Some(index) => (index + choices.len()).wrapping_add_signed(by) % choices.len(),
            None if by < 0 => choices.len().saturating_sub(1),
            None => 0,
        };
        if let Some(&hole) = choices.get(next) {
            self.point_at(hole);
        }
    }

    fn walk(&mut self, arrow: KeyCode) {
        let Some(hole) = self.cursor else {
            return self.cycle(1);
        };
        let side = if matches!(arrow, KeyCode::Left | KeyCode::Up) {
            -1
        } else {
            1
        };
        if matches!(arrow, KeyCode::Left | KeyCode::Right) {
            self.point_at(self.rotation().beside(hole, side));
        } else {
            self.cursor = Some(
                self.rotation()
                    .above_or_below(hole, side, self.cursor_column),
            );
        }
    }

    fn mouse(&mut self, mouse: MouseEvent) {
        let cell = Cell::new(mouse.column, mouse.row);
        let hole = self.hole_under(cell);
        match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let button = self
                    .buttons
                    .iter()
                    .rev()
                    .find(|(area, _)| area.contains(cell));
                let action = button.map(|(_, action)| action.clone());
                if let Some(action) = action.or(hole.map(Action::Choose)) {
                    self.input.clear();
                    self.act(action);
                }
            }
            MouseEventKind::Down(MouseButton::Right) => self.selected = None,
            MouseEventKind::Moved | MouseEventKind::Drag(_) => {
                if let Some(hole) = hole.filter(|_| self.may_move()) {
                    self.point_at(hole);
                }
            }
            MouseEventKind::Up(MouseButton::Left) if self.is_dragging => {
                if let Some(hole) = hole.filter(|&hole| self.selected.is_some_and(|at| at != hole))
                {
                    self.act(Action::Choose(hole));
                }
            }
            MouseEventKind::ScrollUp if self.overlay.is_some() => self.press(KeyCode::Up.into()),
            MouseEventKind::ScrollDown if self.overlay.is_some() => {
                self.press(KeyCode::Down.into())
            }
            _ => {}
        }
        self.is_dragging = mouse.kind == MouseEventKind::Drag(MouseButton::Left);
    }

    /// The hole that the mouse is on, or after a near miss the nearest that is worth pointing at.
    fn hole_under(&self, cell: Cell) -> Option<Hole> {
        let geometry = self.geometry.filter(|_| self.overlay.is_none())?;
        let mut near = self.choices();
        near.extend(self.selected);
        geometry
            .hole_at(cell)
            .or_else(|| geometry.nearest(cell, &near))
    }
}
