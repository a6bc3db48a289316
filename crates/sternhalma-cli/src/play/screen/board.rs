//! Drawing the board. Every mark has a shape as well as a colour.

use ratatui::layout::Position as Cell;
use ratatui::style::Style;
use sternhalma::{Colour, Corner, Hole, Move, Route, Turn};

use super::app::App;
use super::canvas::Canvas;
use super::geometry::Geometry;
use crate::colour::Appearance;
use crate::play::players::Roster;
use crate::play::typed;
use crate::wording;

const WOOD: u8 = 180;
const GRAIN: u8 = 137;
const ENGRAVING: u8 = 58;
const INK: u8 = 16;
const TARGET: u8 = 159;
const ROUTE: u8 = 51;

struct Painter<'a, 'c> {
    app: &'a App<'a>,
    canvas: &'a mut Canvas<'c>,
    geometry: Geometry,
    pegs: [Option<Colour>; Hole::COUNT],
}

pub fn draw<'a>(app: &'a App<'a>, canvas: &'a mut Canvas, geometry: Geometry) {
    canvas
        .buffer
        .set_style(geometry.area, canvas.theme.on(WOOD, ENGRAVING));
    let mut painter = Painter {
        app,
        canvas,
        geometry,
        pegs: pegs_shown(app),
    };
    painter.draw_holes();
    if app.hopping_peg().is_none() {
        last_turns(app).for_each(|turn| painter.draw_trail(turn));
    }
    painter.draw_labels();
    painter.draw_aim();
}

fn pegs_shown(app: &App) -> [Option<Colour>; Hole::COUNT] {
    let hopping = app.hopping_peg();
    let position = app.position_after(app.ply() - usize::from(hopping.is_some()));
    let colour = |corner: Corner| app.session.table().colour(corner);
    let mut pegs = Hole::ALL.map(|hole| position.peg_at(hole).map(colour));
    if let Some((from, at)) = hopping {
        pegs.swap(from.index(), at.index());
    }
    pegs
}

/// What everyone else has done since the player to move last did, oldest first. When stepping
/// through a game, only the one move.
fn last_turns<'a>(app: &'a App) -> impl Iterator<Item = &'a Turn> {
    let game = app.session.game();
    let others = game.position().corners().count() - 1;
    let count = if app.viewing.is_some() || game.outcome().is_some() {
        1
    } else {
        others.max(1)
    };
    game.turns()[app.ply().saturating_sub(count)..app.ply()].iter()
}

impl Painter<'_, '_> {
    /// Writes a hole's three cells.
    fn put(&mut self, hole: Hole, text: &str, style: Style) {
        let Cell { x, y } = self.geometry.cell(hole);
        let cleared = Style::reset().patch(self.canvas.theme.on(WOOD, ENGRAVING));
        self.canvas
            .buffer
            .set_string(x - 1, y, format!("{text:^3}"), cleared.patch(style));
    }

    fn put_peg(&mut self, hole: Hole, colour: Colour, [left, right]: [char; 2]) {
        let marble = self.canvas.theme.marble(colour);
        self.put(hole, &format!("{left}{}{right}", colour.symbol()), marble);
    }

    fn draw_holes(&mut self) {
        let (theme, game) = (self.canvas.theme, self.app.session.game());
        for hole in Hole::ALL {
            let mut seats = self.app.session.table().seats().iter();
            let goal = seats.find(|seat| game.rules().goal(seat.corner).contains(hole));
            match (self.pegs[hole.index()], goal) {
                (Some(colour), _) if theme.has_colour => {
                    // Half blocks on the wood make the marble two cells wide, and so about square.
                    self.put(hole, "▐ ▌", theme.ink(colour.shades().0));
                    let centre = &mut self.canvas.buffer[self.geometry.cell(hole)];
                    centre
                        .set_char(colour.symbol())
                        .set_style(theme.marble(colour));
                }
                (Some(colour), _) => self.put_peg(hole, colour, [' ', ' ']),
                (None, Some(seat)) => {
                    self.put(hole, &seat.colour.outline().to_string(), theme.ink(INK));
                }
                (None, None) if theme.has_colour => self.put(hole, "•", Style::new()),
                (None, None) => self.put(hole, "·", Style::new()),
            }
            self.draw_team(hole);
            for neighbour in hole.neighbours().iter().filter(|_| theme.has_colour) {
                self.draw_groove(hole, neighbour, theme.ink(GRAIN));
            }
        }
    }

    /// A peg bears its team's letter.
    fn draw_team(&mut self, hole: Hole) {
        let table = self.app.session.table();
        let mut seats = table.seats().iter();
        let owner = seats.find(|seat| Some(seat.colour) == self.pegs[hole.index()]);
        if let Some(seat) = owner
            && let Some(letter) = wording::team_letter(table.game().start(), seat.corner)
        {
            let Cell { x, y } = self.geometry.cell(hole);
            let marble = self.canvas.theme.marble(seat.colour);
            self.canvas.buffer[(x + 1, y)]
                .set_char(letter)
                .set_style(marble);
        }
    }

    /// The line between two neighbours, on a board large enough to have room for it.
    fn draw_groove(&mut self, from: Hole, to: Hole, style: Style) {
        if self.geometry.scale.down == 1 {
            return;
        }
        let mut ends = [from, to].map(|hole| self.geometry.cell(hole));
        ends.sort_by_key(|cell| (cell.y, cell.x));
        let [a, b] = ends;
        let half = self.geometry.scale.across / 2;
        let (x, y, stroke) = match (a.y == b.y, a.x < b.x) {
            (true, _) => (a.x + 2, a.y, "─".repeat(usize::from(b.x - a.x - 3))),
            (false, true) => (a.x + half, a.y + 1, "╲".to_owned()),
            (false, false) => (a.x - half, a.y + 1, "╱".to_owned()),
        };
        self.canvas.buffer.set_string(x, y, stroke, style);
    }

    fn draw_path(&mut self, route: &Route, style: Style) {
        if matches!(route.to_move(), Move::Swap { .. }) {
            return;
        }
        for (mut at, to) in route.holes().zip(route.holes().skip(1)) {
            while let Some(next) = at
                .neighbours()
                .iter()
                .find(|n| n.distance(to) < at.distance(to))
            {
                self.draw_groove(at, next, style);
                at = next;
            }
        }
    }

    fn draw_trail(&mut self, turn: &Turn) {
        let Some((from, to)) = turn.route.to_move().ends() else {
            return;
        };
        let colour = self.app.session.table().colour(turn.corner);
        let style = self.canvas.theme.ink(colour.shades().0).bold();
        self.draw_path(&turn.route, style);
        for hole in turn.route.holes() {
            match self.pegs[hole.index()] {
                Some(peg) if hole == to && peg == colour => self.put_peg(hole, peg, ['(', ')']),
                Some(_) => {}
                None => self.put(hole, if hole == from { "( )" } else { "*" }, style),
            }
        }
    }

    fn put_name(&mut self, hole: Hole, style: Style) {
        let marble = self.pegs[hole.index()].map(|colour| self.canvas.theme.marble(colour));
        self.put(hole, &format!("{hole:>3}"), marble.unwrap_or(style));
    }

    /// Row letters, and the names of the holes in the row that is being typed.
    fn draw_labels(&mut self) {
        let words = typed::words(&self.app.input);
        let is_move = words
            .iter()
            .all(|word| word.len() == 1 || word.parse::<Hole>().is_ok());
        let typing = words.last().filter(|word| is_move && word.len() == 1);
        let row = typing.and_then(|word| word.to_ascii_lowercase().chars().next());
        let ink = self.canvas.theme.ink(INK);
        for hole in Hole::ALL {
            let is_empty = self.pegs[hole.index()].is_none();
            if Some(row_letter(hole)) == row || (self.app.shows_labels && is_empty) {
                self.put_name(hole, ink);
            }
            if self.geometry.rotation.keeps_rows_level() {
                let cell = (self.geometry.area.x + 1, self.geometry.cell(hole).y);
                self.canvas.buffer[cell].set_char(row_letter(hole));
            }
        }
    }

    fn draw_aim(&mut self) {
        let theme = self.canvas.theme;
        let (in_hand, pointed) = self.app.aim();
        let lit = |ground| {
            if theme.has_colour {
                theme.on(ground, INK)
            } else {
                Style::new().reversed()
            }
        };
        for hole in self.app.targets() {
            match self.pegs[hole.index()] {
                Some(blocker) => self.put_peg(hole, blocker, ['=', '=']),
                None => self.put_name(hole, lit(TARGET)),
            }
        }
        let route = self.app.aimed_route();
        if let Some(route) = &route {
            self.draw_path(route, theme.ink(INK).bold());
            for (number, hole) in route.holes().enumerate().skip(1) {
                self.put(hole, &number.to_string(), lit(ROUTE));
            }
        }
        let held = in_hand.and_then(|hole| self.pegs[hole.index()]);
        if let Some(hole) = pointed {
            match (self.pegs[hole.index()], held.filter(|_| route.is_some())) {
                (_, Some(colour)) => self.put(hole, &format!("[{}]", colour.symbol()), lit(ROUTE)),
                (Some(colour), _) => self.put_peg(hole, colour, ['[', ']']),
                (None, None) => self.put(hole, "[ ]", theme.ink(INK).bold()),
            }
        }
        if let Some((hole, colour)) = in_hand.zip(held) {
            self.put_peg(hole, colour, ['<', '>']);
        }
    }
}

fn row_letter(hole: Hole) -> char {
    char::from(b'a' + hole.row())
}
