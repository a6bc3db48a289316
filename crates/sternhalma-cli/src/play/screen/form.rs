//! Setting up a new game.

use std::collections::BTreeMap;

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use sternhalma::{
    Blocking, Colour, Corner, Corners, Finish, GoalLock, Hops, Level, Pegs, Player, Players,
    Position, Rules, is_unprintable,
};
use sternhalma_table::{Name, SeatSetup, Setup, limits};

use super::action::{Action, Field};
use crate::play::players::nearest_corner;

/// What has been entered for one corner.
#[derive(Clone)]
pub struct Entry {
    pub player: Player,
    pub colour: Colour,
    pub name: String,
}

pub struct Form {
    pub players: Players,
    /// One for each corner of `players`.
    pub entries: BTreeMap<Corner, Entry>,
    pub first: Option<Corner>,
    pub rules: Rules,
    pub shows_house_rules: bool,
    pub focus: Field,
}

impl Form {
    /// Begins with the choices of the game before.
    pub fn new(setup: &Setup) -> Self {
        let (players, rules) = (setup.start.players(), setup.start.rules());
        let shows_house_rules = rules != Rules::default().with_blocking(rules.blocking());
        let entry = |seat: &SeatSetup| Entry {
            player: seat.player.unwrap_or(Player::Human),
            colour: seat.colour,
            name: seat.name.as_ref().map(Name::to_string).unwrap_or_default(),
        };
        let mut form = Self {
            players,
            entries: setup
                .start
                .corners()
                .zip(setup.seats.iter().map(entry))
                .collect(),
            first: None,
            rules,
            shows_house_rules,
            focus: Field::Players,
        };
        if !form.entries.keys().eq(players.corners()) {
            form.seat(players);
        }
        form
    }

    pub fn setup(&self) -> Result<Setup> {
        let start = Position::new(self.players, self.rules, self.first.unwrap_or(Corner::One))?;
        let mut setup = Setup::new(start, self.entries.values().map(|entry| entry.player));
        for (seat, entry) in setup.seats.iter_mut().zip(self.entries.values()) {
            (seat.name, seat.colour) = (Name::parse(&entry.name)?, entry.colour);
        }
        setup.options.tossed = self.first.is_none();
        Ok(setup)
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
        let Some(Entry { name, .. }) = self.entries.get_mut(&corner) else {
            return;
        };
        let has_room = name.chars().count() < limits::NAME_CHARS;
        match letter {
            Some(letter) if has_room && !is_unprintable(letter) => name.push(letter),
            Some(_) => {}
            None => drop(name.pop()),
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
                let entry = self.entries.entry(corner);
                entry.and_modify(|entry| entry.player = turned(&all, entry.player, by));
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
        if Position::new(self.players, self.rules, Corner::One).is_err() {
            self.rules = self.rules.with_pegs(Pegs::Ten);
        }
    }

    /// Changes the size of the table. The people stay as far as there is room, with their names.
    fn seat(&mut self, players: Players) {
        let entries = std::mem::take(&mut self.entries).into_values();
        let (people, computers): (Vec<_>, Vec<_>) =
            entries.partition(|it| it.player == Player::Human);
        let opponent =
            (computers.first()).map_or(Player::Computer(Level::NEWCOMER), |it| it.player);
        let mut names = people.into_iter().map(|person| person.name);
        let nearest = nearest_corner(players.corners());
        let clockwise = (0..6).map(|sixths| nearest.rotated(sixths));
        for corner in clockwise.filter(|corner| players.corners().contains(corner)) {
            let name = names.next().or((corner == nearest).then(String::new));
            let entry = Entry {
                player: if name.is_some() {
                    Player::Human
                } else {
                    opponent
                },
                colour: Colour::of(corner),
                name: name.unwrap_or_default(),
            };
            self.entries.insert(corner, entry);
        }
        (self.players, self.first) = (players, None);
    }

    /// Whoever had the new colour takes the old one.
    fn recolour(&mut self, corner: Corner, by: isize) {
        let old = self.entries[&corner].colour;
        let new = turned(&Colour::ALL, old, by);
        for seat in self.entries.values_mut() {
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
