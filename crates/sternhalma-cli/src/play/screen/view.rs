//! Laying out the screen.

use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::action::Action;
use super::app::{App, Overlay};
use super::canvas::{Canvas, after, below, wrap};
use super::geometry::{Geometry, Scale};
use super::{board, form_view, panel, status};
use crate::play::command::Command;
use crate::wording;

const PANEL_WIDTHS: (u16, u16) = (25, 40);
/// The rows under the board, when there is room and at the least.
const STATUS_HEIGHTS: (u16, u16) = (6, 4);

pub fn draw(app: &mut App, frame: &mut Frame) {
    let screen = frame.area();
    let buffer = frame.buffer_mut();
    let mut canvas = Canvas {
        buffer,
        theme: app.theme,
        buttons: Vec::new(),
        text_cursor: None,
    };
    app.geometry = scale_for(screen).map(|scale| draw_game(app, &mut canvas, scale));
    match &mut app.overlay {
        _ if app.geometry.is_none() => draw_too_small(&mut canvas),
        Some(Overlay::Dialog(dialog)) => dialog.draw(&mut canvas),
        Some(Overlay::Form(form)) => form_view::draw(form, &mut canvas),
        None => {}
    }
    app.buttons = canvas.buttons;
    if let Some(cell) = canvas.text_cursor {
        frame.set_cursor_position(cell);
    }
}

fn scale_for(screen: Rect) -> Option<Scale> {
    let fits = |scale: Scale, beside: u16, under: u16| {
        scale.size().width + beside <= screen.width && scale.size().height + under <= screen.height
    };
    let larger = Scale::LARGER
        .into_iter()
        .find(|&scale| fits(scale, PANEL_WIDTHS.0, STATUS_HEIGHTS.0 + 1));
    larger.or(fits(Scale::SMALL, 0, STATUS_HEIGHTS.1).then_some(Scale::SMALL))
}

fn draw_game(app: &App, canvas: &mut Canvas, scale: Scale) -> Geometry {
    let (screen, size) = (canvas.buffer.area, scale.size());
    let width = screen.width.min(size.width + PANEL_WIDTHS.1);
    let height = screen.height.min(size.height + STATUS_HEIGHTS.0 + 2);
    let mut area = Rect::new(
        (screen.width - width) / 2,
        (screen.height - height) / 2,
        width,
        height,
    );
    if height > size.height + STATUS_HEIGHTS.0 {
        draw_title(app, canvas, area);
        area = below(area, 1);
    }
    let top = Rect {
        height: size.height,
        ..area
    };
    let geometry = Geometry {
        area: Rect {
            width: size.width,
            ..top
        },
        scale,
        rotation: app.rotation(),
    };
    board::draw(app, canvas, geometry);
    if width >= size.width + PANEL_WIDTHS.0 {
        panel::draw(app, canvas, after(top, size.width + 1));
    }
    status::draw(app, canvas, below(area, size.height.into()));
    geometry
}

fn draw_title(app: &App, canvas: &mut Canvas, area: Rect) {
    let rules = format!(
        "Rules: {}",
        wording::rules_in_brief(app.session.game().rules())
    );
    let keeper = app.session.keeper();
    let saved = match (keeper.failure(), keeper.path()) {
        (Some(_), _) => " NOT SAVED ".reversed(),
        (None, Some(_)) => " saved".dim(),
        (None, None) => "".into(),
    };
    let title = canvas.line(area, 0, "Sternhalma".bold());
    canvas.button(
        after(area, title.width + 3),
        0,
        rules.dim(),
        Action::Do(Command::Rules),
    );
    canvas.line(area, 0, Line::from(saved).right_aligned());
}

fn draw_too_small(canvas: &mut Canvas) {
    let (screen, size) = (canvas.buffer.area, Scale::SMALL.size());
    let text = format!(
        "The board needs {} columns and {} rows. Enlarge the window, or quit with Ctrl-C and use --plain.",
        size.width,
        size.height + STATUS_HEIGHTS.1
    );
    for (row, line) in wrap(&text, screen.width).into_iter().enumerate() {
        canvas.line(screen, row, line);
    }
}
