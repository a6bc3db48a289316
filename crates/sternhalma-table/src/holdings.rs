//! What differs from one viewer to the next, or with who is connected. No key leaves by this way.

use crate::context::Context;
use crate::protocol::{Holdings, LostSeat, PendingLink, Presence};
use crate::seat::{Absence, Seat, SeatKind};
use crate::table::Table;
use crate::token::Keys;

impl Table {
    pub fn holdings(&self, keys: &Keys) -> Holdings {
        let lost = |seat: &Seat| {
            let cause = match seat.is_held_by(keys) {
                true => seat.absence(),
                false => seat.former_among(keys).and(Some(Absence::Replaced)),
            };
            Some(LostSeat {
                corner: seat.corner,
                cause: cause?,
            })
        };
        Holdings {
            corners: self.played_by(keys),
            host: self.is_host(keys),
            lost: self.seats.iter().filter_map(lost).collect(),
        }
    }

    /// Those of the `connected` keys that mean something here, for [`Context::present`].
    pub fn present_among<'a>(&self, connected: impl Iterator<Item = &'a Keys> + Clone) -> Keys {
        let holders = self.seats.iter().filter_map(|seat| seat.holder);
        let known = holders.chain(self.hosting.keys.iter().copied());
        known
            .filter(|&key| connected.clone().any(|keys| keys.contains(key)))
            .collect()
    }

    /// Whether everyone holds at `other` what they hold here.
    pub fn has_same_people(&self, other: &Self) -> bool {
        self.seats == other.seats && self.hosting.keys == other.hosting.keys
    }

    /// Whether anyone but the host has a seat, and so could need to know when the host left.
    pub fn has_guests(&self) -> bool {
        let is_guest = |seat: &Seat| match seat.holder {
            Some(key) => !self.hosting.keys.contains(&key),
            None => seat.kind() == SeatKind::Open,
        };
        self.seats.iter().any(is_guest)
    }

    pub fn presence(&self, watchers: usize, context: &Context) -> Presence {
        let present = &context.present;
        let link = |seat: &Seat| {
            let expires = seat.live_link(context.now)?.expires;
            Some(PendingLink {
                corner: seat.corner,
                expires,
            })
        };
        Presence {
            corners: self.played_by(present),
            watchers,
            now: context.now,
            unattended: self
                .corners_where(|seat| !seat.is_held_by(present) && !self.awaits_by_days(seat))
                .collect(),
            host_away_from: self.host_away_from(present, context.uptime.since),
            links: self.seats.iter().filter_map(link).collect(),
        }
    }
}
