//! Those at a table who have taken a name on their host, and hold their seats by that.

use crate::chat::ChatEntry;
use crate::seat::Seat;
use crate::table::Table;
use crate::text::Name;
use crate::token::{Key, PlayerId};

impl Seat {
    /// Who holds it, if that is a player with a name.
    pub fn player_id(&self) -> Option<PlayerId> {
        self.holder?.player()
    }
}

impl Table {
    /// Gives a new table's creator their name. Of several people round one screen, they are the
    /// one who has that name already, or else the first who has none.
    pub fn name_creator(&mut self, name: &Name) {
        let own = self.players_among(&self.held_by(&self.host_keys()));
        let seats = || self.seats.iter().filter(|it| own.contains(&it.corner));
        let chosen = seats()
            .find(|it| it.name.as_ref().is_some_and(|it| it.looks_like(name)))
            .or_else(|| seats().find(|it| it.name.is_none() || own.len() == 1));
        let Some(chosen) = chosen.map(|seat| seat.corner) else {
            return;
        };
        for n in 0..self.seats.len() {
            if self.is_one_player(chosen, self.seats[n].corner) {
                (self.seats[n].name, self.seats[n].named) = (Some(name.clone()), true);
            }
        }
    }

    fn people(&self) -> impl Iterator<Item = Key> {
        let holders = self.seats.iter().filter_map(|seat| seat.holder);
        holders.chain(self.hosting.keys.iter().copied())
    }

    /// Each who has a seat or is the host, once.
    pub fn players(&self) -> Vec<PlayerId> {
        let mut players = Vec::from_iter(self.people().filter_map(Key::player));
        players.sort_unstable();
        players.dedup();
        players
    }

    /// The player whose move it is.
    pub fn awaited_player(&self) -> Option<PlayerId> {
        let seat = self.seat_to_move().filter(|_| self.halt().is_none())?;
        seat.person()?.player()
    }

    /// Whether `key` is the host's, and nobody else has a part in the game.
    pub fn belongs_only_to(&self, key: Key) -> bool {
        self.is_host(&key.into()) && self.people().all(|other| other == key)
    }

    /// The names of those who play against or beside the player with `key`, or none if nobody else
    /// has a seat.
    pub fn company_of(&self, key: Key) -> Option<Vec<&Name>> {
        let is_other = |seat: &&Seat| seat.holder.is_some_and(|holder| holder != key);
        let mut others = self.seats.iter().filter(is_other).peekable();
        others.peek()?;
        let mut names = Vec::new();
        for name in others.flat_map(|seat| &seat.name) {
            names.extend(Some(name).filter(|name| !names.contains(name)));
        }
        Some(names)
    }

    /// Whether an entry is from or about the person with `key`.
    pub fn concerns(&self, entry: &ChatEntry, key: Key) -> bool {
        match entry.corner {
            Some(corner) => self.seat(corner).is_ok_and(|it| it.holder == Some(key)),
            None => self.is_host(&key.into()),
        }
    }
}
