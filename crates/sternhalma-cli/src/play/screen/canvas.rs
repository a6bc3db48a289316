//! Drawing text, and remembering which parts of the screen can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Cell, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Padding, Widget};
use sternhalma::Colour;

use super::action::Action;
use crate::colour::Appearance;

/// Whether colour may be used. Without it, symbols and brackets say everything.
#[derive(Clone, Copy)]
pub struct Theme {
    pub has_colour: bool,
}

impl Theme {
    pub fn ink(self, shade: u8) -> Style {
        if self.has_colour {
            Style::new().fg(Color::Indexed(shade))
        } else {
            Style::new()
        }
    }

    pub fn on(self, ground: u8, shade: u8) -> Style {
        let ink = self.ink(shade);
        if self.has_colour {
            ink.bg(Color::Indexed(ground))
        } else {
            ink
        }
    }

    pub fn marble(self, colour: Colour) -> Style {
        let (ground, shade) = colour.shades();
        self.on(ground, shade).bold()
    }

    /// A peg beside a name, three cells wide.
    pub fn chip(self, colour: Colour) -> Span<'static> {
        Span::styled(format!(" {} ", colour.symbol()), self.marble(colour))
    }
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: Theme,
    /// The later of two that overlap is on top.
    pub buttons: Vec<(Rect, Action)>,
    pub text_cursor: Option<Cell>,
}

impl Canvas<'_> {
    /// Draws as much of a line as fits in one row of `area`, and gives the cells that it took.
    pub fn line<'t>(&mut self, area: Rect, row: usize, line: impl Into<Line<'t>>) -> Rect {
        let line = line.into();
        let Some(row) = area.rows().nth(row) else {
            return Rect::ZERO;
        };
        (&line).render(row, self.buffer);
        Rect {
            width: row
                .width
                .min(u16::try_from(line.width()).unwrap_or(u16::MAX)),
            ..row
        }
    }

    pub fn button<'t>(
        &mut self,
        area: Rect,
        row: usize,
        line: impl Into<Line<'t>>,
        action: Action,
    ) -> Rect {
        let cells = self.line(area, row, line);
        self.buttons.push((cells, action));
        cells
    }

    /// Opens a box in the middle of the screen, and gives its inside. A click outside closes it.
    pub fn window(&mut self, title: &str, width: u16, height: usize) -> Rect {
        let screen = self.buffer.area;
        let width = screen.width.min(width + 4);
        let height = screen
            .height
            .min(u16::try_from(height + 2).unwrap_or(u16::MAX));
        let area = Rect::new(
            (screen.width - width) / 2,
            (screen.height - height) / 2,
            width,
            height,
        );
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .padding(Padding::horizontal(1));
        let block = block.title(Span::styled(format!(" {title} "), Style::new().bold()));
        let inside = block.inner(area);
        // Slivers of the game at the sides of a wide box would only distract.
        let is_wide = width + 8 > screen.width;
        Clear.render(
            if is_wide {
                Rect {
                    x: 0,
                    width: screen.width,
                    ..area
                }
            } else {
                area
            },
            self.buffer,
        );
        block.render(area, self.buffer);
        self.buttons = vec![(screen, Action::Close), (area, Action::Nothing)];
        self.text_cursor = None;
        inside
    }
}

/// What is left of `area` after its first `columns`.
pub fn after(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect {
        x: area.x + columns,
        width: area.width - columns,
        ..area
    }
}

/// What is left of `area` under its first `rows`.
pub fn below(area: Rect, rows: usize) -> Rect {
    let rows = u16::try_from(rows).unwrap_or(u16::MAX).min(area.height);
    Rect {
        y: area.y + rows,
        height: area.height - rows,
        ..area
    }
}

/// The text, or as much of its start as fits with an ellipsis.
pub fn shortened(text: &str, width: usize) -> String {
    if Span::from(text).width() <= width {
        return text.to_owned();
    }
    let mut start = text.to_owned();
    while Span::from(&start).width() >= width && start.pop().is_some() {}
    start + "…"
}

/// As much of the end of what is being typed as fits.
pub fn tail(text: &str, width: usize) -> String {
    let mut letters = text.chars();
    while Span::from(letters.as_str()).width() > width {
        letters.next();
    }
    letters.collect()
}

pub fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = textwrap::Options::new(usize::from(width.max(1)));
    let lines = textwrap::wrap(
        text,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation),
    );
    lines.into_iter().map(String::from).collect()
}
