//! A box with some text and a list to choose from.

use ratatui::crossterm::event::KeyCode;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};

use super::action::Action;
use super::canvas::{Canvas, below, shortened, wrap};
use crate::text;

const WIDEST: u16 = 76;

pub struct Dialog {
    title: &'static str,
    text: String,
    items: Vec<(String, Action)>,
    chosen: usize,
    /// The lines of text that are scrolled out of sight.
    scroll: usize,
}

impl Dialog {
    pub fn new(title: &'static str, text: &str, items: Vec<(String, Action)>) -> Self {
        Self {
            title,
            text: text::printable_lines(text),
            items,
            chosen: 0,
            scroll: 0,
        }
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
            let label = shortened(label, usize::from(list.width).saturating_sub(3));
            let line = Span::styled(format!("{mark} {label} "), style);
            canvas.button(list, index - first, line, action.clone());
        }
    }
}
