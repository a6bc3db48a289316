//! Setting up a new game.

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use sternhalma::{
    Blocking, Colour, Corner, Corners, Finish, GoalLock, Hops, Pegs, Player, Players, Position,
    Rules,
};
use sternhalma_engine::Level;

use super::actions::Action;
use crate::play::plan::Plan;
use crate::play::table::{LONGEST_NAME, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Players,
    Player(Corner),
    Colour(Corner),
    Name(Corner),
    First,
    Blocking,
    HouseRules,
    GoalLock,
    Corners,
    Hops,
    Pegs,
    Finish,
    Start,
}

pub struct Form {
    pub players: Players,
    pub table: Table,
    pub first: Option<Corner>,
    pub rules: Rules,
    pub shows_house_rules: bool,
    pub focus: Field,
}

impl Form {
    /// Begins with the choices of the game before.
    pub fn new(plan: &Plan) -> Self {
        let (players, rules) = (plan.start.players(), plan.start.rules());
        let shows_house_rules = rules != Rules::default().with_blocking(rules.blocking());
        let table = plan.table.clone();
        let mut form = Self {
            players,
            table,
            first: None,
            rules,
            shows_house_rules,
            focus: Field::Players,
        };
        if form.table.corners() != players.corners() {
            form.seat(players);
        }
        form
    }

    pub fn plan(&self) -> Result<Plan> {
        let start = Position::new(self.players, self.rules, Corner::One)?;
        Ok(Plan {
            start,
            table: self.table.clone(),
            first: self.first,
        })
    }

    pub fn rows(&self) -> Vec<Vec<Field>> {
        let seat = |&c: &Corner| vec![Field::Player(c), Field::Colour(c), Field::Name(c)];
        let mut rows = vec![vec![Field::Players]];
        rows.extend(self.players.corners().iter().map(seat));
        let mut rest = vec![Field::First, Field::Blocking, Field::HouseRules];
        if self.shows_house_rules {
            rest.extend([
                Field::GoalLock,
                Field::Corners,
                Field::Hops,
                Field::Pegs,
                Field::Finish,
            ]);
        }
        rows.extend(
            rest.into_iter()
                .chain([Field::Start])
                .map(|field| vec![field]),
        );
        rows
    }

    pub fn press(&mut self, code: KeyCode) -> Action {
        let rows = self.rows();
        match (code, self.focus) {
            (KeyCode::Enter, Field::HouseRules) => self.change(self.focus, 1),
            (KeyCode::Enter, _) => return Action::Change(Field::Start, 1),
            (KeyCode::Tab, _) => self.focus = turned(&rows.concat(), self.focus, 1),
            (KeyCode::BackTab, _) => self.focus = turned(&rows.concat(), self.focus, -1),
            (KeyCode::Down, _) => self.change_row(&rows, 1),
            (KeyCode::Up, _) => self.change_row(&rows, -1),
            (KeyCode::Char(letter), Field::Name(corner)) => self.rename(corner, Some(letter)),
            (KeyCode::Backspace, Field::Name(corner)) => self.rename(corner, None),
            (KeyCode::Char(' '), field) => return Action::Change(field, 1),
            (KeyCode::Right, field) => self.change(field, 1),
            (KeyCode::Left, field) => self.change(field, -1),
            _ => {}
        }
        Action::Nothing
    }

    fn change_row(&mut self, rows: &[Vec<Field>], by: isize) {
        let Some(row) = rows.iter().find(|row| row.contains(&self.focus)) else {
            return;
        };
        let column = row
            .iter()
            .position(|&field| field == self.focus)
            .unwrap_or(0);
        let next = turned(rows, row.clone(), by);
        self.focus = next[column.min(next.len() - 1)];
    }

    /// Adds a letter to a name, or takes the last away.
    fn rename(&mut self, corner: Corner, letter: Option<char>) {
        let Some(seat) = self.table.get_mut(corner) else {
            return;
        };
        match letter {
            Some(letter) if seat.name.chars().count() < LONGEST_NAME => seat.name.push(letter),
            Some(_) => {}
            None => drop(seat.name.pop()),
        }
    }

    pub fn change(&mut self, field: Field, by: isize) {
        self.focus = field;
        let rules = self.rules;
        match field {
            Field::Players => self.seat(turned(&Players::ALL, self.players, by)),
            Field::Player(corner) => {
                let computers = Level::all().map(Player::Computer);
                let all: Vec<Player> = [Player::Human].into_iter().chain(computers).collect();
                self.table
                    .seat(corner, turned(&all, self.table[corner].player, by));
            }
            Field::Colour(corner) => self.recolour(corner, by),
            Field::First => {
                let corners = self.players.corners().iter().copied().map(Some);
                let all: Vec<Option<Corner>> = [None].into_iter().chain(corners).collect();
                self.first = turned(&all, self.first, by);
            }
            Field::Blocking => {
                self.rules = rules.with_blocking(turned(Blocking::ALL, rules.blocking(), by))
            }
            Field::GoalLock => {
                self.rules = rules.with_goal_lock(turned(GoalLock::ALL, rules.goal_lock(), by))
            }
            Field::Corners => {
                self.rules = rules.with_corners(turned(Corners::ALL, rules.corners(), by))
            }
            Field::Hops => self.rules = rules.with_hops(turned(Hops::ALL, rules.hops(), by)),
            Field::Pegs => self.rules = rules.with_pegs(turned(Pegs::ALL, rules.pegs(), by)),
            Field::Finish => {
                self.rules = rules.with_finish(turned(Finish::ALL, rules.finish(), by))
            }
            Field::HouseRules => self.shows_house_rules = !self.shows_house_rules,
            Field::Name(_) | Field::Start => {}
        }
        if self.plan().is_err() {
            self.rules = self.rules.with_pegs(Pegs::Ten);
        }
    }

    /// Changes the size of the table. The people stay as far as there is room, with their names.
    fn seat(&mut self, players: Players) {
        let (people, computers): (Vec<_>, Vec<_>) = self
            .table
            .seats()
            .map(|(_, seat)| seat.clone())
            .partition(|seat| seat.player == Player::Human);
        let opponent = computers
            .first()
            .map_or(Player::Computer(Level::NEWCOMER), |seat| seat.player);
        let best = Table::best_corner(players.corners());
        self.table = Table::against(opponent, players.corners(), best);
        let clockwise = (0..6).map(|sixths| best.rotated(sixths));
        for (corner, person) in clockwise
            .filter(|c| players.corners().contains(c))
            .zip(people)
        {
            if let Some(seat) = self.table.get_mut(corner) {
                (seat.player, seat.name) = (Player::Human, person.name);
            }
        }
        (self.players, self.first) = (players, None);
    }

    /// Whoever had the new colour takes the old one.
    fn recolour(&mut self, corner: Corner, by: isize) {
        let old = self.table[corner].colour;
        let new = turned(&Colour::ALL, old, by);
        for (_, seat) in self.table.seats_mut() {
            if seat.colour == old || seat.colour == new {
                seat.colour = if seat.colour == old { new } else { old };
            }
        }
    }
}

/// The choice after (1) or before (-1) this one, going round.
fn turned<T: Clone + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    let index = choices
        .iter()
        .position(|choice| *choice == current)
        .unwrap_or(0);
    choices[(index + choices.len()).wrapping_add_signed(by) % choices.len()].clone()
}
