//! Drawing the set-up form.

use ratatui::layout::{Position as Cell, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;
use sternhalma::Player;

use super::action::{Action, Field};
use super::canvas::{Canvas, after, below, shortened, tail, wrap};
use super::form::Form;
use crate::colour::Appearance;
use crate::wording;

const WIDTH: u16 = 76;
const NAME_WIDTH: u16 = 13;
const KEYS: &str = "↑↓ Tab choose   ←→ change   Enter start   Esc cancel";

pub fn draw(form: &Form, canvas: &mut Canvas) {
    let rows = form.rows();
    let area = canvas.window("New game", WIDTH, rows.len() + 4);
    for (row, fields) in rows.iter().enumerate() {
        canvas.line(area, row, label(form, fields[0]));
        for &field in fields {
            draw_field(form, canvas, after(below(area, row), column(field)), field);
        }
    }
    let footer = below(area, rows.len());
    let sentence = wrap(explanation(form, form.focus), area.width);
    let first = usize::from(sentence.len() == 1 && footer.height > 3);
    for (row, line) in (first..).zip(sentence) {
        canvas.line(footer, row, line);
    }
    canvas.line(
        footer,
        usize::from(footer.height).saturating_sub(1),
        KEYS.dim(),
    );
}

fn column(field: Field) -> u16 {
    match field {
        Field::Colour(_) => 28,
        Field::LineUp => 32,
        Field::Name(_) => 41,
        Field::HeadStart(_) => 41 + NAME_WIDTH,
        Field::Hints(_) => 67,
        _ => 13,
    }
}

fn draw_field(form: &Form, canvas: &mut Canvas, area: Rect, field: Field) {
    let has_focus = form.focus == field;
    let style = if has_focus {
        Style::new().reversed()
    } else {
        Style::new()
    };
    let (value, next) = (value(form, field), Action::Change(field, 1));
    match field {
        Field::Name(_) if value.is_empty() && !has_focus => {
            canvas.button(area, 0, "name…".dim(), next);
        }
        Field::Name(_) => {
            let fit = if has_focus { tail } else { shortened };
            let value = fit(&value, area.width.min(NAME_WIDTH).saturating_sub(1).into());
            let cells = canvas.button(area, 0, Span::styled(value, style), next);
            if has_focus {
                canvas.text_cursor = Some(Cell::new(cells.right(), cells.y));
            }
        }
        Field::Hints(_) => _ = canvas.button(area, 0, Span::styled(value, style), next),
        Field::Start | Field::HouseRules => {
            canvas.button(
                area,
                0,
                Span::styled(format!("[ {value} ]"), style.bold()),
                next,
            );
        }
        _ => {
            let cells = canvas.button(area, 0, Span::styled(format!("‹ {value} ›"), style), next);
            canvas
                .buttons
                .push((Rect { width: 2, ..cells }, Action::Change(field, -1)));
            if let Field::Colour(corner) = field {
                let colour = form.entries[&corner].colour;
                let peg = Span::styled(colour.symbol().to_string(), canvas.theme.marble(colour));
                canvas.line(after(area, 2), 0, peg);
            }
        }
    }
}

fn label(form: &Form, field: Field) -> String {
    let label = match field {
        Field::Players => "Players",
        Field::Player(corner) | Field::Colour(corner) => {
            let team = form
                .position()
                .ok()
                .and_then(|it| wording::team_letter(&it, corner));
            return format!("{} Corner {corner}", team.unwrap_or(' '));
        }
        Field::First => "Who starts",
        Field::Blocking => "Blocking",
        Field::HouseRules => "House rules",
        Field::GoalLock => "  Goal lock",
        Field::Corners => "  Corners",
        Field::Hops => "  Hops",
        Field::Finish => "  Finish",
        _ => "",
    };
    label.to_owned()
}

fn value(form: &Form, field: Field) -> String {
    match field {
        Field::Players if form.line_up.players == 1 => "1 (solitaire)".to_owned(),
        Field::Players => form.line_up.players.to_string(),
        Field::LineUp => form.line_up.name.to_owned(),
        Field::HeadStart(corner) => format!("{} ahead", form.entries[&corner].head_start),
        Field::Hints(corner) if form.entries[&corner].hints => "[x] hints".to_owned(),
        Field::Hints(_) => "[ ] hints".to_owned(),
        Field::Player(corner) => match form.entries[&corner].player {
            Player::Human => "person".to_owned(),
            Player::Computer(level) => format!("computer {level}"),
        },
        Field::Colour(corner) => format!("  {}", form.entries[&corner].colour.name()),
        Field::Name(corner) => form.entries[&corner].name.clone(),
        Field::First => match form.first {
            Some(corner) => {
                let entry = &form.entries[&corner];
                match form.entries[&form.leader(corner)].name.trim() {
                    "" => entry.colour.name().to_owned(),
                    name => format!("{} ({})", shortened(name, 24), entry.colour.name()),
                }
            }
            None if form.entries.len() > 2 => "roll the die".to_owned(),
            None => "toss the coin".to_owned(),
        },
        Field::Blocking => form.rules.blocking().to_string(),
        Field::HouseRules => if form.shows_house_rules {
            "hide"
        } else {
            "show"
        }
        .to_owned(),
        Field::GoalLock => form.rules.goal_lock().to_string(),
        Field::Corners => form.rules.corners().to_string(),
        Field::Hops => form.rules.hops().to_string(),
        Field::Finish => form.rules.finish().to_string(),
        Field::Start => "Start the game".to_owned(),
    }
}

fn explanation(form: &Form, field: Field) -> &'static str {
    match field {
        Field::Players => "Five cannot play: take six seats, with a computer in one.",
        Field::Player(_) => "A person, or a computer from level 1 (a child can win) to level 8.",
        Field::Colour(_) => "Each colour has a symbol of its own.",
        Field::Name(_) => "Type a name. Without one, a player goes by their colour.",
        Field::First => "Leave it to chance, or name someone. Turns then go clockwise.",
        Field::Blocking => wording::blocking(form.rules),
        Field::HouseRules => "Other ways that families play. Any of them combine.",
        Field::GoalLock => wording::goal_lock(form.rules),
        Field::Corners => wording::corners(form.rules),
        Field::Hops => wording::hops(form.rules),
        Field::LineUp if form.line_up.colours_each > 1 => {
            "Each letter's colours are one player's, who wins when all are home."
        }
        Field::LineUp if form.line_up.has_teams() => {
            "Partners have the same letter, and win when all of them are home."
        }
        Field::LineUp => "Teams, several colours each or fifteen pegs, as fits this many players.",
        Field::HeadStart(_) => {
            "A head start: the computer makes this many moves for them beforehand."
        }
        Field::Hints(_) => "Lets this player ask for hints in a game with other people.",
        Field::Finish => wording::finish(form.rules),
        Field::Start => "Ctrl-O returns to the game that you are leaving.",
    }
}
