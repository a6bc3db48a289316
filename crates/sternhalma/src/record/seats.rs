//! Who played in each corner.

use std::collections::BTreeSet;

use super::{
    model::Record,
    stand_ins::Resignation,
    tags::{COLOUR, NAME, SEAT, key},
};
use crate::{Colour, Corner, Level, Player, text::trimmed};

/// With its level, this names a computer that nobody has named.
const COMPUTER_NAME: &str = "Computer, level ";

fn level_in_name(name: &str) -> Option<Level> {
    name.strip_prefix(COMPUTER_NAME)?.parse().ok()
}

impl Record {
    /// Who plays a seat. One of which the record says nothing is a person's.
    pub fn player(&self, corner: Corner) -> Player {
        let by_name = || level_in_name(self.name(corner)?).map(Player::Computer);
        let stated = self.tags.parsed(&key(SEAT, corner));
        stated.or_else(by_name).unwrap_or(Player::Human)
    }

    /// A player's name as the record has it, which for a computer may be `Computer, level 3`.
    pub fn name(&self, corner: Corner) -> Option<&str> {
        self.tag(&key(NAME, corner))
    }

    /// The name that a person gave to a player, if anyone did.
    pub fn own_name(&self, corner: Corner) -> Option<&str> {
        let name = self.name(corner).filter(|name| !trimmed(name).is_empty())?;
        (level_in_name(name).is_none() || self.player(corner) == Player::Human).then_some(name)
    }

    /// Names a player.
    pub fn set_name(&mut self, corner: Corner, name: &str) {
        self.tags.put(&key(NAME, corner), name);
    }

    /// A seat's colour, which no other seat has. If the record gives two seats the same colour,
    /// every seat has its corner's.
    pub fn colour(&self, corner: Corner) -> Colour {
        let wish = |seat| (seat, self.tags.parsed::<Colour>(&key(COLOUR, seat)));
        let wishes: Vec<_> = self.game.start().corners().map(wish).collect();
        let mut taken = BTreeSet::new();
        match (wishes.iter().filter_map(|wish| wish.1)).all(|colour| taken.insert(colour)) {
            true => Colour::share_out(wishes)[corner.index()],
            false => Colour::of(corner),
        }
    }

    /// Says who plays a seat, under which [name of their own](Record::own_name), and in which colour.
    ///
    /// ```
    /// use sternhalma::{Colour, Corner, Game, Level, Player, Record};
    ///
    /// let mut record = Record::new(Game::default());
    /// record.set_seat(Corner::One, Player::Human, Some("Mei"), Colour::Black);
    /// record.set_seat(Corner::Four, Player::Computer(Level::MAX), None, Colour::Red);
    ///
    /// let opened: Record = record.to_text()?.parse()?;
    /// assert_eq!(opened.colour(Corner::One), Colour::Black);
    /// assert_eq!(opened.player(Corner::Four), Player::Computer(Level::MAX));
    /// assert_eq!(opened.name(Corner::Four), Some("Computer, level 8"));
    /// assert_eq!(opened.own_name(Corner::Four), None);
    /// # Ok::<(), sternhalma::RecordError>(())
    /// ```
    pub fn set_seat(&mut self, corner: Corner, player: Player, name: Option<&str>, colour: Colour) {
        let own = name.filter(|name| !trimmed(name).is_empty());
        let by_level = (player.level()).map(|level| format!("{COMPUTER_NAME}{level}"));
        match own.or(by_level.as_deref()) {
            Some(name) => self.set_name(corner, name),
            None if self.name(corner).is_some() => self.set_name(corner, ""),
            None => {}
        }
        self.tags.put_parsed(&key(SEAT, corner), Some(player));
        self.tags.put_parsed(&key(COLOUR, corner), Some(colour));
    }

    /// Whether a seat is a person's, or was until a computer took it over. Only the seat's
    /// [`computer_moves`](Record::computer_moves) are then not that person's.
    pub fn has_person(&self, corner: Corner) -> bool {
        let mover = |&ply: &usize| Some(self.game().turns().get(ply)?.corner);
        self.player(corner) == Player::Human
            || self
                .computer_moves()
                .iter()
                .any(|ply| mover(ply) == Some(corner))
    }

    /// The moves that a computer made for a person, as indices into the game's turns.
    pub const fn computer_moves(&self) -> &BTreeSet<usize> {
        &self.stand_ins.moves
    }

    /// Sets [`Record::computer_moves`]. Any that the game does not have are left out.
    pub fn set_computer_moves(&mut self, moves: BTreeSet<usize>) {
        self.stand_ins.moves = moves;
        self.write_stand_ins(self.game.turns().len());
    }

    /// The resignations after which a computer played on, earliest first.
    pub fn resignations(&self) -> &[Resignation] {
        &self.stand_ins.resignations
    }

    /// Sets [`Record::resignations`]. Any from an empty corner, or later than the last move, are
    /// left out.
    pub fn set_resignations(&mut self, resignations: Vec<Resignation>) {
        self.stand_ins.resignations = resignations;
        self.write_stand_ins(self.game.turns().len());
    }

    /// The corners that had resigned when this many moves had been made, earliest first.
    ///
    /// ```
    /// use sternhalma::{Corner, Record, Resignation};
    ///
    /// let mut record: Record = "[Players 3] 1. d1-e5".parse()?;
    /// record.set_resignations(vec![Resignation { corner: Corner::Five, after: 1 }]);
    /// assert!(record.to_text()?.contains("[Resignations \"5 after 1\"]"));
    /// assert_eq!(record.resigned_by(0).count(), 0);
    /// assert_eq!(record.resigned_by(1).collect::<Vec<_>>(), [Corner::Five]);
    /// # Ok::<(), sternhalma::RecordError>(())
    /// ```
    pub fn resigned_by(&self, moves: usize) -> impl Iterator<Item = Corner> {
        let mut seen = BTreeSet::new();
        let earlier = (self.resignations().iter()).take_while(move |it| it.after <= moves);
        (earlier.map(|it| it.corner)).filter(move |&corner| seen.insert(corner))
    }

    pub(super) fn write_stand_ins(&mut self, turns: usize) {
        self.stand_ins.write(&mut self.tags, &self.game, turns);
    }
}
