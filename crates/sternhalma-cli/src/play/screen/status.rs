//! Under the board: whose turn it is, what to do next, the prompt and the buttons.

use ratatui::layout::{Position as Cell, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use sternhalma::Corner;
use sternhalma_table::OfferKind;

use super::action::Action;
use super::app::App;
use super::canvas::{Canvas, after, below, tail, wrap};
use crate::play::command::Command;
use crate::play::notices;
use crate::play::players::Roster;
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
    let (subject, text) = match (app.viewing, app.session.ending()) {
        (Some(ply), _) => (
            game.turns()[..ply].last().map(|turn| turn.corner),
            notices::caption(table, app.session.record(), ply)
                .unwrap_or("The start of the game".into()),
        ),
        _ if app.toss_frame().is_some() => (None, "Who starts?".to_owned()),
        (None, Some(ending)) => (game.outcome().and_then(|outcome| outcome.winner), ending),
        (None, None) => (game.turn(), whose_turn(app, game.position().turn())),
    };
    let mut chip = subject.map(|corner| app.theme.chip(table.colour(corner)));
    let line = |text: String| {
        let margin = chip.take().unwrap_or("   ".into());
        Line::from(vec![margin, " ".into(), text.bold()])
    };
    wrap(&text, width - 4).into_iter().map(line).collect()
}

fn whose_turn(app: &App, corner: Corner) -> String {
    let table = app.session.table();
    let (seat, name) = (table.seat_at(corner), table.title_to_move(corner));
    let turn = match seat.level() {
        _ if table.is_paused() => format!("Paused, with {name} to move"),
        Some(_) if seat.absence().is_some() => format!("The computer is thinking for {name}…"),
        Some(_) => format!("{name} is thinking…"),
        None if table.people_count() == 1 => format!("Your move, {name}"),
        None => format!("{name} to move"),
    };
    let Some(left) = app.session.hosted().time_left() else {
        return turn;
    };
    let seconds = left.as_millis().div_ceil(1000);
    format!("{turn}: {}:{:02} left", seconds / 60, seconds % 60)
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
        news.extend(
            app.session
                .table()
                .agreements()
                .into_iter()
                .filter(|_| is_first_round),
        );
        news.extend(app.session.reminders());
        news.extend(app.notices.iter().rev().take(3).rev().cloned());
    }
    news.extend(notices::notes(app.session.record(), app.ply()));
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
    let table = app.session.table();
    match app.movable_pegs().first() {
        _ if app.viewing.is_some() => "← → step through the moves. End returns to the game.".into(),
        _ if app.session.hosted().check_offer(OfferKind::PlayOn).is_ok() => {
            "Enter: play on for second place, or what next. ← → step through the moves.".into()
        }
        _ if app.session.ending().is_some() => {
            "Enter: what next. ← → step through the moves.".into()
        }
        _ if table.is_paused() => match table.options().move_seconds {
            Some(seconds) => {
                let limit = wording::count(seconds as usize, "second");
                format!("Space goes on, with {limit} for each move.")
            }
            None => "Space goes on.".into(),
        },
        _ if table.has_only_computers_playing() => {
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
    let room = area.width.saturating_sub(5).into();
    let typed = Span::from(tail(&text::printable(&app.input), room));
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
    let is_over = app.session.ending().is_some();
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
