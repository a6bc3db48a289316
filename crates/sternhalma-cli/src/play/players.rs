//! What the terminal calls the players, and where it puts them unless it is told.

use anyhow::{Result, bail};
use sternhalma::{Colour, Corner, Player};
use sternhalma_table::{Seat, SeatKind, Table};

use crate::colour::Appearance;
use crate::lines::excerpt;
use crate::wording;

/// Corner 4 where it is seated, since the board then needs no turning.
pub fn nearest_corner(corners: &[Corner]) -> Corner {
    if corners.contains(&Corner::Four) {
        Corner::Four
    } else {
        Corner::One
    }
}

/// Each `corner` must be one of the game's.
pub trait Roster {
    fn seat_at(&self, corner: Corner) -> &Seat;

    fn corners(&self) -> Vec<Corner>;

    /// A name, or else a colour. Two players who would be called the same are told apart by colour.
    fn title(&self, corner: Corner) -> String;

    /// The same, with the colour of someone who has several.
    fn title_to_move(&self, corner: Corner) -> String;

    /// The team and who is in it, or without teams the player.
    fn side(&self, corner: Corner) -> String;

    /// One corner for each player that these corners have.
    fn one_each(&self, corners: &[Corner]) -> Vec<Corner>;

    fn people_count(&self) -> usize {
        self.one_each(&self.people()).len()
    }

    /// Who plays with whom, and what evens out the game, as sentences.
    fn agreements(&self) -> Vec<String>;

    fn colour(&self, corner: Corner) -> Colour {
        self.seat_at(corner).colour
    }

    /// The corners that are a person's, even if a computer now plays for them.
    fn people(&self) -> Vec<Corner> {
        let mut corners = self.corners();
        corners.retain(|&corner| self.seat_at(corner).player() == Player::Human);
        corners
    }

    fn has_only_computers_playing(&self) -> bool {
        let is_computer = |corner| self.seat_at(corner).kind() == SeatKind::Computer;
        self.corners().into_iter().all(is_computer)
    }

    /// "you", "person" or "level 3".
    fn role(&self, corner: Corner) -> String {
        match self.seat_at(corner).level() {
            Some(level) => format!("level {level}"),
            None if self.people_count() == 1 => "you".to_owned(),
            None => "person".to_owned(),
        }
    }

    /// The one of `among` whom the name, colour or corner's number after a `command` means. It may
    /// be left out only if there is no choice.
    fn choose(&self, command: &str, typed: Option<&str>, among: &[Corner]) -> Result<Corner> {
        let is_meant = |corner: &Corner| {
            let seat = self.seat_at(*corner);
            let name = seat.name.as_ref().map(ToString::to_string);
            let others = [
                self.title(*corner),
                seat.colour.to_string(),
                corner.to_string(),
            ];
            let mut words = name.into_iter().chain(others);
            typed.is_none_or(|typed| words.any(|word| word.to_lowercase() == typed.to_lowercase()))
        };
        let meant: Vec<Corner> = among.iter().copied().filter(is_meant).collect();
        let (meant, among) = (self.one_each(&meant), &self.one_each(among));
        let choices = |corners: &[Corner]| {
            let each = |&it: &Corner| format!("\"{command} {it}\" for {}", self.title(it));
            corners.iter().map(each).collect::<Vec<_>>().join(" or ")
        };
        let typed = excerpt(typed.unwrap_or_default());
        match meant[..] {
            [corner] => Ok(corner),
            [] => bail!("\"{typed}\" cannot {command}: type {}", choices(among)),
            _ => bail!("who is meant? Type {}", choices(&meant)),
        }
    }
}

impl Roster for Table {
    fn seat_at(&self, corner: Corner) -> &Seat {
        self.seat(corner).expect("the corner is one of the game's")
    }

    fn corners(&self) -> Vec<Corner> {
        self.seats().iter().map(|seat| seat.corner).collect()
    }

    fn title(&self, corner: Corner) -> String {
        let seat = self.seat_at(corner);
        let Some(name) = &seat.name else {
            return seat.colour.name().to_owned();
        };
        let goes_by_it = |other: &Seat| {
            other.name.is_none() && other.colour.name().eq_ignore_ascii_case(name.as_str())
        };
        if self.has_namesake(seat) || self.seats().iter().any(goes_by_it) {
            format!("{name} ({})", seat.colour.name())
        } else {
            name.to_string()
        }
    }

    fn title_to_move(&self, corner: Corner) -> String {
        match &self.seat_at(corner).name {
            Some(name) if self.options().whole_teams => {
                format!("{name} ({})", self.colour(corner).name())
            }
            _ => self.title(corner),
        }
    }

    fn side(&self, corner: Corner) -> String {
        wording::team(self.game().start(), corner, |corner| self.title(corner))
    }

    fn one_each(&self, corners: &[Corner]) -> Vec<Corner> {
        self.players_among(corners)
    }

    fn agreements(&self) -> Vec<String> {
        let teams = self.game().start().teams().filter(|team| team.len() > 1);
        let teams: Vec<String> = teams.map(|team| self.side(team.lowest())).collect();
        let mut lines = Vec::from_iter((!teams.is_empty()).then(|| teams.join(" against ") + "."));
        let ahead = self.seats().iter().filter(|seat| seat.head_start > 0);
        let each = if self.options().whole_teams {
            " a colour"
        } else {
            ""
        };
        for seat in ahead {
            let (name, moves) = (
                self.title(seat.corner),
                wording::count(seat.head_start.into(), "move"),
            );
            let line = format!("{name} has a head start of {moves}{each}.");
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        let mut helped = self.players_among(&self.people());
        helped.retain(|&corner| self.seat_at(corner).hints);
        lines.extend(
            helped
                .iter()
                .map(|&it| format!("{} may ask for hints.", self.title(it))),
        );
        lines
    }
}
