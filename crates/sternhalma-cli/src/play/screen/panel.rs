//! Beside the board: the players, and under them the coin or die and then the moves.

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use sternhalma::{Corner, Route};

use super::action::Action;
use super::app::App;
use super::canvas::{Canvas, after, below, shortened};
use crate::colour::Appearance;
use crate::play::players::Roster;
use crate::wording;

const DIE_FACES: [[&str; 3]; 6] = [
    ["     ", "  •  ", "     "],
    ["•    ", "     ", "    •"],
    ["•    ", "  •  ", "    •"],
    ["•   •", "     ", "•   •"],
    ["•   •", "  •  ", "•   •"],
    ["•   •", "•   •", "•   •"],
];

pub fn draw(app: &App, canvas: &mut Canvas, area: Rect) {
    let corners = app.session.table().corners();
    for (index, &corner) in corners.iter().enumerate() {
        draw_player(app, canvas, below(area, 2 * index), corner);
    }
    let rest = below(
        area,
        2 * corners.len() + usize::from(corners.len() < 6 || area.height > 17),
    );
    if app.toss.is_some() && app.session.game().turns().len() < corners.len() {
        draw_toss(app, canvas, rest);
    } else {
        draw_moves(app, canvas, rest);
    }
}

fn draw_player(app: &App, canvas: &mut Canvas, area: Rect, corner: Corner) {
    let (game, table) = (app.session.game(), app.session.table());
    let position = app.position_after(app.ply());
    let turn = if app.viewing.is_some() {
        Some(position.turn())
    } else {
        game.turn()
    };
    let is_to_move = turn == Some(corner) && app.toss_frame().is_none();
    let has_finished = app.viewing.is_none() || position.pegs(corner).is_empty();
    let score = match wording::place(game, corner).filter(|_| has_finished) {
        Some(place) => place.to_owned(),
        None => wording::pegs_home(&position, corner),
    };
    let room = usize::from(area.width).saturating_sub(6 + score.len());
    let team = wording::team_letter(game.start(), corner).map(|letter| format!("{letter}: "));
    let name = Span::from(shortened(
        &(team.unwrap_or_default() + &table.title(corner)),
        room,
    ));
    let heading = Line::from(vec![
        if is_to_move { "▶" } else { " " }.into(),
        canvas.theme.chip(table.colour(corner)),
        " ".into(),
        if is_to_move { name.bold() } else { name },
    ]);
    canvas.line(area, 0, heading);
    canvas.line(area, 0, Line::from(format!(" {score}")).right_aligned());
    let (seat, mut role) = (table.seat_at(corner), table.role(corner));
    if seat.head_start > 0 {
        role += &format!(" +{}", seat.head_start);
    }
    if seat.hints {
        role += " hints";
    }
    let room = area.width.saturating_sub(13.max(6 + role.len() as u16));
    canvas.line(after(area, 5), 1, role.dim());
    let last = game.turns()[..app.ply()]
        .iter()
        .rfind(|turn| turn.corner == corner);
    if let Some(turn) = last {
        let route = Line::from(fitted(&turn.route, room));
        if route.width() <= room.into() {
            canvas.line(area, 1, route.right_aligned());
        }
    }
}

fn draw_toss(app: &App, canvas: &mut Canvas, area: Rect) {
    let table = app.session.table();
    let corners = table.corners();
    let spinning = app.toss_frame().map(|frame| corners[frame % corners.len()]);
    let corner = spinning.unwrap_or(app.session.game().start().turn());
    let colour = table.colour(corner);
    let picture: Vec<String> = if corners.len() == 2 {
        let face = format!("|   {}   |", colour.symbol());
        ["  .---.", " /     \\", &face, " \\     /", "  '---'"]
            .map(String::from)
            .into()
    } else {
        let face = DIE_FACES[corner.index()].map(|pips| format!("│ {pips} │"));
        ["╭───────╮".to_owned()]
            .into_iter()
            .chain(face)
            .chain(["╰───────╯".to_owned()])
            .collect()
    };
    for (row, line) in picture.into_iter().enumerate() {
        canvas.line(after(area, 1), row, line);
    }
    if spinning.is_none() {
        let verdict = Line::from(vec![canvas.theme.chip(colour), " starts".into()]);
        canvas.line(after(area, 12), 2, verdict);
    }
}

/// The moves around the one on the board. A click on one shows it.
fn draw_moves(app: &App, canvas: &mut Canvas, area: Rect) {
    let turns = app.session.game().turns();
    if turns.is_empty() {
        return;
    }
    canvas.line(
        area,
        0,
        format!("── Moves {}", "─".repeat(area.width.into())).dim(),
    );
    let rows = usize::from(area.height.saturating_sub(1));
    let end = (app.ply() + rows / 2).max(rows).min(turns.len());
    for (row, index) in (end.saturating_sub(rows)..end).enumerate() {
        let (turn, ply) = (&turns[index], index + 1);
        let symbol = app.session.table().colour(turn.corner).symbol();
        let route = fitted(&turn.route, area.width.saturating_sub(7));
        let style = if app.viewing == Some(ply) {
            Style::new().reversed()
        } else {
            Style::new()
        };
        let line = Line::from(vec![
            format!("{ply:>4} ").dim(),
            Span::styled(format!("{symbol} {route}"), style),
        ]);
        canvas.button(area, row + 1, line, Action::View(ply));
    }
}

/// The route, or only its ends if it is too long.
fn fitted(route: &Route, width: u16) -> String {
    let text = route.to_string();
    if text.len() <= width.into() {
        text
    } else {
        route.to_move().to_string().replace('-', "…")
    }
}
