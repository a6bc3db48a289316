//! Who sits in each corner.

use std::collections::BTreeMap;
use std::ops::Index;

use anyhow::Result;
use sternhalma::{Colour, Corner, Player, Record};

use crate::colour::Appearance;
use crate::text;

pub const LONGEST_NAME: usize = 24;

/// How the page and the terminal both name a computer in a record.
const COMPUTER_NAME: &str = "Computer, level ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    pub colour: Colour,
    /// Empty for a player who goes by their colour.
    pub name: String,
}

impl Seat {
    /// What to call this player, short and safe to print.
    pub fn title(&self) -> String {
        match self.name.trim() {
            "" => self.colour.name().to_owned(),
            name => text::printable(name).chars().take(LONGEST_NAME).collect(),
        }
    }

    fn name_on_record(&self) -> String {
        match self.player {
            Player::Computer(level) if self.name.is_empty() => format!("{COMPUTER_NAME}{level}"),
            _ => self.name.clone(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table(BTreeMap<Corner, Seat>);

impl Table {
    /// One person, and the same opponent in every other corner.
    pub fn against(opponent: Player, corners: &[Corner], person: Corner) -> Self {
        let seats = corners.iter().map(|&corner| {
            let colour = Colour::of(corner);
            let player = if corner == person {
                Player::Human
            } else {
                opponent
            };
            (
                corner,
                Seat {
                    player,
                    colour,
                    name: String::new(),
                },
            )
        });
        Self(seats.collect())
    }

    /// Corner 4 where it is seated, since the board then needs no turning.
    pub fn best_corner(corners: &[Corner]) -> Corner {
        if corners.contains(&Corner::Four) {
            Corner::Four
        } else {
            Corner::One
        }
    }

    /// A seat of which the record says nothing is a person's.
    pub fn of_record(record: &Record) -> Self {
        let seats = record.game().start().corners().map(|corner| {
            let name = record.name(corner).unwrap_or_default();
            let level = name
                .strip_prefix(COMPUTER_NAME)
                .and_then(|n| n.parse().ok());
            let by_name = level.map_or(Player::Human, Player::Computer);
            let by_tag = record
                .tag(&seat_tag(corner))
                .and_then(|tag| tag.parse().ok());
            let player = by_tag.unwrap_or(by_name);
            let name = if level.is_some() && player == by_name {
                ""
            } else {
                name
            }
            .to_owned();
            (
                corner,
                Seat {
                    player,
                    colour: record.colour(corner),
                    name,
                },
            )
        });
        Self(seats.collect())
    }

    pub fn write_into(&self, record: &mut Record) -> Result<()> {
        for (corner, seat) in self.seats() {
            let name = seat.name_on_record();
            if !name.is_empty() || record.name(corner).is_some() {
                record.set_name(corner, &name);
            }
            record.set_tag(&seat_tag(corner), &seat.player.to_string())?;
            record.set_tag(&format!("Colour{corner}"), seat.colour.as_str())?;
        }
        Ok(())
    }

    pub fn seats(&self) -> impl Iterator<Item = (Corner, &Seat)> {
        self.0.iter().map(|(&corner, seat)| (corner, seat))
    }

    pub fn seats_mut(&mut self) -> impl Iterator<Item = (Corner, &mut Seat)> {
        self.0.iter_mut().map(|(&corner, seat)| (corner, seat))
    }

    pub fn get_mut(&mut self, corner: Corner) -> Option<&mut Seat> {
        self.0.get_mut(&corner)
    }

    pub fn corners(&self) -> Vec<Corner> {
        self.0.keys().copied().collect()
    }

    pub fn people(&self) -> Vec<Corner> {
        self.0
            .keys()
            .copied()
            .filter(|&corner| self.is_person(corner))
            .collect()
    }

    pub fn is_person(&self, corner: Corner) -> bool {
        self.0
            .get(&corner)
            .is_some_and(|seat| seat.player == Player::Human)
    }

    pub fn seat(&mut self, corner: Corner, player: Player) {
        self.0.entry(corner).and_modify(|seat| seat.player = player);
    }

    /// "you", "person" or "level 3".
    pub fn role(&self, corner: Corner) -> String {
        match self[corner].player {
            Player::Computer(level) => format!("level {level}"),
            Player::Human if self.people().len() == 1 => "you".to_owned(),
            Player::Human => "person".to_owned(),
        }
    }

    pub fn title(&self, corner: Corner) -> String {
        self[corner].title()
    }
}

impl Index<Corner> for Table {
    type Output = Seat;

    fn index(&self, corner: Corner) -> &Seat {
        &self.0[&corner]
    }
}

fn seat_tag(corner: Corner) -> String {
    format!("Seat{corner}")
}
