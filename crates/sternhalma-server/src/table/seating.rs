//! Taking, naming, giving up and moving seats.

use super::create::checked_level;
use super::draft::{no_token, not_yours};
use super::{Draft, STAND_IN_LEVEL, Seat, text};
use crate::protocol::{ChatKind, ErrorCode, Join, Joined, SeatKind};
use crate::refusal::Refusal;
use crate::secret::{Key, Keys};

impl Draft {
    pub fn join(&mut self, join: &Join, key: Key) -> Result<u8, Refusal> {
        let is_held = |seat: &Seat| seat.holder.as_ref() == Some(&key);
        let held = self.table.corners_where(is_held).next();
        // A second try, after the reply to the first was lost.
        if let Some(corner) = held {
            self.changes_state = false;
            return Ok(corner);
        }
        let name = text::name(join.name.as_deref().unwrap_or_default())?;
        let first_open = self.table.open_corners().next();
        let first_open =
            first_open.ok_or_else(|| Refusal::new(ErrorCode::NoOpenSeat, "no seat is open"))?;
        let corner = join.corner.unwrap_or(first_open);
        let seat = self.seat(corner)?;
        if seat.kind() != SeatKind::Open {
            let message = format!("the seat at corner {corner} is taken");
            return Err(Refusal::new(ErrorCode::SeatTaken, message).with("corner", corner));
        }
        seat.holder = Some(key);
        // A link issued while the seat was open must not unseat whoever has now taken it.
        seat.link = None;
        seat.name = name.or(seat.name.take());
        self.note(ChatKind::Joined, corner);
        Ok(corner)
    }

    /// The seat, if `keys` are its player's or the host's.
    fn managed_seat(&mut self, keys: &Keys, corner: u8) -> Result<&mut Seat, Refusal> {
        let is_host = self.table.is_host(keys);
        let seat = self.seat(corner)?;
        match is_host || seat.is_played_with(keys) {
            true => Ok(seat),
            false => Err(not_yours(
                keys,
                "only that seat's player or the host can do this",
            )),
        }
    }

    pub fn rename(&mut self, keys: &Keys, corner: u8, name: &str) -> Result<(), Refusal> {
        self.managed_seat(keys, corner)?.name = text::name(name)?;
        Ok(())
    }

    pub fn substitute(
        &mut self,
        keys: &Keys,
        corner: u8,
        level: Option<u8>,
    ) -> Result<(), Refusal> {
        let is_connected = self.connected.contains(&corner);
        let seat = self.managed_seat(keys, corner)?;
        if is_connected && seat.kind() == SeatKind::Human && !seat.opens_to(keys) {
            let message = format!("the player at corner {corner} is still connected");
            return Err(Refusal::new(ErrorCode::SeatInUse, message).with("corner", corner));
        }
        seat.level = Some(checked_level(level.unwrap_or(STAND_IN_LEVEL))?);
        self.note(ChatKind::ComputerTookSeat, corner);
        self.review_offer(None);
        Ok(())
    }

    pub fn issue_link(&mut self, keys: &Keys, corner: u8, link: Key) -> Result<(), Refusal> {
        self.managed_seat(keys, corner)?.link = Some(link);
        self.changes_state = false;
        self.note(ChatKind::LinkIssued, corner);
        Ok(())
    }

    pub fn claim(&mut self, tokens: Vec<String>) -> Result<Joined, Refusal> {
        if tokens.is_empty() {
            return Err(no_token());
        }
        let find = |slot: fn(&Seat) -> &Option<Key>| {
            tokens.iter().find_map(|token| {
                let key = Some(Key::of(token));
                let corner = self.table.corners_where(|seat| *slot(seat) == key).next()?;
                Some(Joined {
                    token: token.clone(),
                    corner,
                })
            })
        };
        match (find(|seat| &seat.link), find(|seat| &seat.holder)) {
            (Some(joined), _) => self
                .move_seat(joined.corner, Key::of(&joined.token))
                .map(|()| joined),
            // A second try, after the reply to the first was lost.
            (None, Some(joined)) => {
                self.changes_state = false;
                Ok(joined)
            }
            (None, None) => Err(Refusal::new(
                ErrorCode::LinkExpired,
                "this link no longer holds a seat; ask the host for a new one",
            )),
        }
    }

    fn move_seat(&mut self, corner: u8, key: Key) -> Result<(), Refusal> {
        let seat = self.seat(corner)?;
        (seat.link, seat.level) = (None, None);
        let old = seat.holder.replace(key.clone());
        // A host who moves their last seat has moved to that device. The creator stays a host too.
        let table = &mut self.table;
        if old.is_some_and(|old| {
            table.hosts.contains(&old)
                && table
                    .seats
                    .iter()
                    .all(|seat| seat.holder.as_ref() != Some(&old))
        }) {
            table.hosts.truncate(1);
            table.hosts.push(key);
        }
        self.note(ChatKind::SeatMoved, corner);
        Ok(())
    }
}
