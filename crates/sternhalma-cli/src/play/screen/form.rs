//! Setting up a new game.

use std::collections::BTreeMap;

use anyhow::Result;
use ratatui::crossterm::event::KeyCode;
use sternhalma::{
    Blocking, Colour, Corner, Corners, Finish, GoalLock, Hops, Level, Player, Players, Position,
    Record, Rules, is_unprintable,
};
use sternhalma_table::{Name, SeatSetup, Setup, limits};

use super::action::{Action, Field};
use crate::play::line_up::LineUp;
use crate::play::players::nearest_corner;

/// What has been entered for one corner.
#[derive(Clone)]
pub struct Entry {
    pub player: Player,
    pub colour: Colour,
    pub name: String,
    pub head_start: u8,
    pub hints: bool,
}

pub struct Form {
    pub line_up: LineUp,
    /// One for each corner. Of a player's further colours, only the colour counts.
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
        let line_up = LineUp::of(players, rules, setup.options.whole_teams);
        let usual = line_up.applied_to(Rules::default().with_blocking(rules.blocking()));
        let shows_house_rules = rules != usual;
        let entry = |seat: &SeatSetup| Entry {
            player: seat.player.unwrap_or(Player::Human),
            colour: seat.colour,
            name: seat.name.as_ref().map(Name::to_string).unwrap_or_default(),
            head_start: seat.head_start,
            hints: seat.hints,
        };
        let mut form = Self {
            line_up,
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
            form.seat(line_up);
        }
        form
    }

    /// The corner whose entry says who plays this one.
    pub fn leader(&self, corner: Corner) -> Corner {
        let team = self.rules.team(self.line_up.table(), corner);
        let partners = clockwise(self.line_up).find(|&it| team.contains(it));
        partners
            .filter(|_| self.line_up.colours_each > 1)
            .unwrap_or(corner)
    }

    pub fn position(&self) -> Result<Position> {
        Ok(Position::new(
            self.line_up.table(),
            self.rules,
            self.first.unwrap_or(Corner::One),
        )?)
    }

    pub fn setup(&self) -> Result<Setup> {
        let leaders = || {
            self.entries
                .keys()
                .map(|&it| &self.entries[&self.leader(it)])
        };
        let mut setup = Setup::new(self.position()?, leaders().map(|entry| entry.player));
        for ((seat, own), entry) in setup
            .seats
            .iter_mut()
            .zip(self.entries.values())
            .zip(leaders())
        {
            (seat.name, seat.colour) = (Name::parse(&entry.name)?, own.colour);
            seat.hints = entry.hints && entry.player == Player::Human;
        }
        setup.give_head_starts(&Vec::from_iter(leaders().map(|entry| entry.head_start)))?;
        setup.options.tossed = self.first.is_none();
        setup.options.whole_teams = self.line_up.colours_each > 1;
        Ok(setup)
    }

    pub fn rows(&self) -> Vec<Vec<Field>> {
        let seat = |(&c, entry): (&Corner, &Entry)| {
            if self.leader(c) != c {
                return vec![Field::Colour(c)];
            }
            let mut row = vec![
                Field::Player(c),
                Field::Colour(c),
                Field::Name(c),
                Field::HeadStart(c),
            ];
            row.extend((entry.player == Player::Human).then_some(Field::Hints(c)));
            row
        };
        let mut rows = vec![vec![Field::Players, Field::LineUp]];
        rows.extend(self.entries.iter().map(seat));
        let mut rest = vec![Field::First, Field::Blocking, Field::HouseRules];
        if self.shows_house_rules {
            rest.extend([Field::GoalLock, Field::Corners, Field::Hops]);
            rest.extend((!self.line_up.has_teams()).then_some(Field::Finish));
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
            Field::Players => {
                let players = turned(&Players::ALL.map(Players::count), self.line_up.players, by);
                self.seat(LineUp::all_for(players)[0]);
            }
            Field::LineUp => self.seat(turned(
                &LineUp::all_for(self.line_up.players),
                self.line_up,
                by,
            )),
            Field::HeadStart(corner) => {
                let all = Vec::from_iter(0..=Record::MAX_HEAD_START);
                let entry = self.entries.entry(corner);
                entry.and_modify(|entry| entry.head_start = turned(&all, entry.head_start, by));
            }
            Field::Hints(corner) => {
                _ = self
                    .entries
                    .entry(corner)
                    .and_modify(|it| it.hints = !it.hints)
            }
            Field::Player(corner) => {
                let computers = Level::all().map(Player::Computer);
                let all: Vec<Player> = [Player::Human].into_iter().chain(computers).collect();
                let entry = self.entries.entry(corner);
                entry.and_modify(|entry| entry.player = turned(&all, entry.player, by));
            }
            Field::Colour(corner) => self.recolour(corner, by),
            Field::First => {
                let corners = self.entries.keys().copied().map(Some);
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
            Field::Finish => {
                self.rules = rules.with_finish(turned(Finish::ALL, rules.finish(), by))
            }
            Field::HouseRules => self.shows_house_rules = !self.shows_house_rules,
            Field::Name(_) | Field::Start => {}
        }
    }

    /// Changes the table. The people stay as far as there is room, with their names.
    fn seat(&mut self, line_up: LineUp) {
        let leads = |&(&corner, _): &(&Corner, &Entry)| self.leader(corner) == corner;
        let entries = self
            .entries
            .iter()
            .filter(leads)
            .map(|(_, entry)| entry.clone());
        let (people, computers): (Vec<_>, Vec<_>) =
            entries.partition(|it| it.player == Player::Human);
        let is_same_table = self.entries.keys().eq(line_up.table().corners())
            && line_up.players == self.line_up.players;
        (self.line_up, self.rules) = (line_up, line_up.applied_to(self.rules));
        if line_up.has_teams() {
            self.rules = self.rules.with_finish(Finish::First);
        }
        if is_same_table {
            return;
        }
        let opponent =
            (computers.first()).map_or(Player::Computer(Level::NEWCOMER), |it| it.player);
        let mut people = people.into_iter();
        let seat = |(nth, corner)| {
            let player = if nth == 0 { Player::Human } else { opponent };
            let colour = Colour::of(corner);
            let newcomer = Entry {
                player,
                colour,
                name: String::new(),
                head_start: 0,
                hints: false,
            };
            (
                corner,
                people
                    .next()
                    .map_or(newcomer, |person| Entry { colour, ..person }),
            )
        };
        self.entries = clockwise(line_up).enumerate().map(seat).collect();
        self.first = None;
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

/// The corners, beginning with the one nearest the player.
fn clockwise(line_up: LineUp) -> impl Iterator<Item = Corner> {
    let corners = line_up.table().corners();
    let all = (0..6).map(|sixths| nearest_corner(corners).rotated(sixths));
    all.filter(|corner| corners.contains(corner))
}

/// The choice after (1) or before (-1) this one, going round.
fn turned<T: Clone + PartialEq>(choices: &[T], current: T, by: isize) -> T {
    let index = choices
        .iter()
        .position(|choice| *choice == current)
        .unwrap_or(0);
    choices[(index + choices.len()).wrapping_add_signed(by) % choices.len()].clone()
}
