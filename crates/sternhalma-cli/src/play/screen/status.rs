//! Under the board: whose turn it is, what to do next, the prompt and the buttons.

use ratatui::layout::{Position as Cell, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::actions::Action;
use super::app::App;
use super::canvas::{Canvas, after, below, wrap};
use crate::play::command::Command;
use crate::play::saves::Existing;
use crate::play::typed;
use crate::{text, wording};

pub fn draw(app: &App, canvas: &mut Canvas, area: Rect) {
    let rows = usize::from(area.height) - 2;
    let mut lines = headline(app, area.width);
    lines.extend(messages(app, area.width));
    // A row is left blank under the board when there is one to spare.
    let first = usize::from(lines.len() < rows);
    for (row, line) in (first..rows).zip(lines) {
        canvas.line(area, row, line);
    }
    draw_prompt(app, canvas, below(area, rows));
    draw_buttons(app, canvas, below(area, rows + 1));
}

fn headline(app: &App, width: u16) -> Vec<Line<'static>> {
    let (game, table) = (app.session.game(), app.session.table());
    let (subject, text) = match (app.viewing, game.turn()) {
        (Some(ply), _) => match game.turns()[..ply].last() {
            Some(turn) => {
                let (name, played) = (table.title(turn.corner), game.turns().len());
                (
                    Some(turn.corner),
                    format!("Move {ply} of {played}: {name} played {}", turn.route),
                )
            }
            None => (None, "The start of the game".to_owned()),
        },
        _ if app.toss_frame().is_some() => (None, "Who starts?".to_owned()),
        (None, Some(corner)) => {
            let name = table.title(corner);
            let text = match table.is_person(corner) {
                _ if app.is_paused => format!("Paused, with {name} to move"),
                true if table.people().len() == 1 => format!("Your move, {name}"),
                true => format!("{name} to move"),
                false => format!("{name} is thinking…"),
            };
            (Some(corner), text)
        }
        (None, None) => {
            let winner = game.outcome().and_then(|outcome| outcome.winner);
            (winner, app.session.result().unwrap_or_default())
        }
    };
    let mut chip = subject.map(|corner| app.theme.chip(table[corner].colour));
    let line = |text: String| {
        let margin = chip.take().unwrap_or("   ".into());
        Line::from(vec![margin, " ".into(), text.bold()])
    };
    wrap(&text, width - 4).into_iter().map(line).collect()
}

/// A refusal, then news, then a hint: the most pressing first, since the last may not fit.
fn messages(app: &App, width: u16) -> Vec<Line<'static>> {
    let mut news = Vec::new();
    if app.viewing.is_none() && app.toss_frame().is_none() {
        let is_first_round = app.session.game().turns().len() < app.session.table().corners().len();
        news.extend(
            app.toss
                .iter()
                .filter(|_| is_first_round)
                .map(|(_, text)| text.clone()),
        );
        news.extend(app.session.reminders());
        news.extend(app.notices.iter().rev().take(3).rev().cloned());
    }
    let alarm = if app.theme.has_colour {
        Style::new().fg(Color::Red)
    } else {
        Style::new()
    };
    let parts = [
        (app.refusal.clone().unwrap_or_default(), alarm.bold()),
        (news.join(" "), Style::new()),
        (hint(app), Style::new().dim()),
    ];
    let shown = parts.into_iter().filter(|(text, _)| !text.is_empty());
    let lines = shown.flat_map(|(text, style)| {
        wrap(&text, width - 4)
            .into_iter()
            .map(move |line| Line::from(Span::styled(format!("    {line}"), style)))
    });
    lines.collect()
}

fn hint(app: &App) -> String {
    if app.input.starts_with("save ") || app.input.starts_with("open ") {
        return "Type a file's name and press Enter.".to_owned();
    }
    if let Some(route) = app.aimed_route() {
        return format!("Enter or a click plays {route}. Tab: another hole. Esc: another peg.");
    }
    if let (Some(from), _) = app.aim() {
        let holes = wording::count(app.targets().len(), "hole");
        return format!("{from} can reach {holes}. Click one, type its name, or Tab and Enter.");
    }
    let game = app.session.game();
    match app.movable_pegs().first() {
        _ if app.viewing.is_some() => "← → step through the moves. End returns to the game.".into(),
        _ if game.outcome().is_some() => "Enter: what next. ← → step through the moves.".into(),
        _ if app.is_paused => "Space goes on.".into(),
        _ if app.session.table().people().is_empty() => {
            "Space pauses. ← → step through the moves.".into()
        }
        Some(&peg) if app.may_move() => {
            let to = typed::destinations(game, peg);
            let example = to
                .first()
                .map(|to| format!(", as in {peg} {to}"))
                .unwrap_or_default();
            let example = if game.turns().len() < 12 {
                example
            } else {
                String::new()
            };
            format!("Click a peg, use the arrows or Tab and Enter, or type a move{example}.")
        }
        _ => String::new(),
    }
}

fn draw_prompt(app: &App, canvas: &mut Canvas, area: Rect) {
    let mut typed = Span::from(text::printable(&app.input));
    while typed.width() + 5 > area.width.into() {
        typed = Span::from(typed.content.chars().skip(1).collect::<String>());
    }
    let cells = canvas.line(area, 0, Line::from(vec!["  > ".dim(), typed]));
    canvas.text_cursor = Some(Cell::new(cells.right(), cells.y));
    if let Some(hole) = app
        .cursor
        .filter(|_| app.input.is_empty() && app.may_move())
    {
        canvas.line(area, 0, Line::from(hole.to_string().dim()).right_aligned());
    }
}

fn draw_buttons(app: &App, canvas: &mut Canvas, mut area: Rect) {
    let is_over = app.session.game().outcome().is_some();
    let save = Command::Save(None, Existing::Keep);
    let buttons = [
        ("?", "Help", Action::Ask(Command::Help)),
        ("Esc", "Menu", Action::Menu),
        ("^Q", "Quit", Action::Ask(Command::Quit)),
        ("^Z", "Undo", Action::Ask(Command::Undo)),
        ("^N", "New game", Action::Ask(Command::New)),
        ("^S", "Save", Action::Ask(save)),
        match is_over {
            true => ("»", "Rematch", Action::Ask(Command::Rematch)),
            false => ("^R", "Rules", Action::Ask(Command::Rules)),
        },
    ];
    for (key, label, action) in buttons {
        let line = Line::from(vec![
            format!(" {key} ").reversed(),
            format!(" {label} ").into(),
        ]);
        if line.width() <= area.width.into() {
            area = after(area, canvas.button(area, 0, line, action).width);
        }
    }
}
