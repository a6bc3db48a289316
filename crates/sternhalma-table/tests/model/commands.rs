//! What people send. Most of it comes from whoever it concerns, and the rest from anyone at all.

use rand::RngExt;
use rand::rngs::StdRng;
use sternhalma::{Corner, Level};
use sternhalma_table::{Command, Key, Keys, Message, OfferKind, SeatKind};

use crate::oracle::Oracle;
use crate::server::Room;
use crate::setups::{name, pick, some_move};
use crate::world::{DEVICES, Request, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Move,
    Resign,
    Offer,
    Answer,
    Say,
    Join,
    Rename,
    SeatComputer,
    Reclaim,
    AnswerReclaim,
    IssueLink,
    WithdrawLink,
    Claim,
    Pause,
}

pub struct People<'a> {
    pub rng: &'a mut StdRng,
    pub world: &'a mut World,
    pub oracle: &'a Oracle,
    pub room: &'a Room,
    pub game: usize,
}

impl People<'_> {
    /// What the game is waiting for, if that is more than a move.
    pub fn pressing_wish(&mut self) -> Option<Wish> {
        let state = &self.room.state;
        let is_wanted_back = state.seats.iter().any(|seat| seat.wanted_back);
        let is_finished = self.room.table.is_over() && state.rematch.is_none();
        let seats = &self.oracle.games[self.game].seats;
        let wishes = [
            (seats.iter().any(|it| it.link.is_some()), Wish::Claim),
            (seats.iter().any(|it| !it.lost_by.is_empty()), Wish::Reclaim),
            (!state.started, Wish::Join),
            (state.offer.is_some(), Wish::Answer),
            (is_wanted_back, Wish::AnswerReclaim),
            (is_finished, Wish::Offer),
        ];
        let wishes = Vec::from_iter(wishes.into_iter().filter(|it| it.0));
        (!wishes.is_empty()).then(|| pick(self.rng, &wishes).1)
    }

    pub fn request(&mut self, wish: Wish) -> Request {
        let corner = self.corner(wish);
        let device = self.device(wish, corner);
        let all = self.world.devices[device].keys.clone();
        let mut keys = match self.rng.random_ratio(1, 8) {
            true => all.iter().filter(|_| self.rng.random()).collect(),
            false => all,
        };
        let mut game = self.game;
        if wish == Wish::Claim && !self.world.links.is_empty() {
            let links = &self.world.links;
            let (issued_in, link) = pick(self.rng, &links[links.len().saturating_sub(2)..]);
            let own = keys.iter().filter(|_| self.rng.random());
            (game, keys) = (issued_in, own.chain([link]).collect::<Keys>());
        }
        Request {
            device: Some(device),
            keys,
            ..Request::by_server(game, self.command(wish, corner, device))
        }
    }

    fn corner(&mut self, wish: Wish) -> Corner {
        let (state, seats) = (&self.room.state, &self.oracle.games[self.game].seats);
        let corners = |test: &dyn Fn(usize) -> bool| {
            Vec::from_iter(
                (0..seats.len())
                    .filter(|&i| test(i))
                    .map(|i| seats[i].corner),
            )
        };
        let likely = match wish {
            Wish::Move => Vec::from_iter(self.room.table.game().turn()),
            Wish::Answer => Vec::from_iter(state.offer.iter().flat_map(|it| it.waiting.clone())),
            Wish::Join => corners(&|i| state.seats[i].kind == SeatKind::Open),
            Wish::AnswerReclaim => corners(&|i| state.seats[i].wanted_back),
            Wish::Reclaim => corners(&|i| state.seats[i].stand_in || !seats[i].lost_by.is_empty()),
            _ => Vec::new(),
        };
        match self.rng.random_range(0..30) {
            0 => pick(self.rng, &Corner::ALL),
            5.. if !likely.is_empty() => pick(self.rng, &likely),
            _ => pick(self.rng, &corners(&|_| true)),
        }
    }

    fn device(&mut self, wish: Wish, corner: Corner) -> usize {
        let seats = &self.oracle.games[self.game].seats;
        let seat = seats.iter().find(|seat| seat.corner == corner);
        let (holder, host) = (seat.and_then(|seat| seat.holder), Some(self.oracle.host));
        let likely: Vec<Option<Key>> = match wish {
            Wish::Join | Wish::Claim => vec![None],
            Wish::Pause => vec![host],
            Wish::Rename | Wish::IssueLink | Wish::WithdrawLink => vec![holder, host, host],
            Wish::SeatComputer => {
                let [one, other] = [(); 2].map(|()| pick(self.rng, seats).holder);
                vec![holder, host, host, one, other]
            }
            Wish::Reclaim => {
                let losers = seat.into_iter().flat_map(|seat| seat.lost_by.clone());
                losers.map(Some).chain([holder]).collect()
            }
            _ => vec![holder.or(host)],
        };
        match pick(self.rng, &likely) {
            Some(key) if self.rng.random_ratio(7, 8) => self.world.device_of(key),
            _ => self.rng.random_range(..DEVICES),
        }
    }

    fn command(&mut self, wish: Wish, corner: Corner, device: usize) -> Command {
        let (rng, table) = (&mut *self.rng, &self.room.table);
        let any_corner = Some(corner).filter(|_| rng.random());
        let behind = u32::from(rng.random_ratio(1, 12));
        let version = Some((table.version() - behind).into()).filter(|_| rng.random());
        let accept = rng.random_ratio(5, 6);
        // A client makes its own token, and may offer one that it has used before.
        let old_key = self.world.devices[device].keys.iter().last();
        let old_key = old_key.filter(|_| rng.random_ratio(1, 6));
        match wish {
            Wish::Move => Command::Move {
                route: some_move(rng, table.game()).into(),
                ply: (table.ply() as u64).saturating_sub(rng.random_ratio(1, 20).into()),
                version,
            },
            Wish::Resign => Command::Resign {
                corner: any_corner,
                team: rng.random(),
                version,
            },
            Wish::Offer => {
                use OfferKind::*;
                let likely = match table.is_over() {
                    true if table.game().check_play_on().is_ok() && rng.random() => PlayOn,
                    true => Rematch,
                    false => Takeback,
                };
                let kind = pick(
                    rng,
                    &[
                        Takeback, Draw, Rematch, Hints, PlayOn, likely, likely, likely,
                    ],
                );
                let helped = pick(rng, table.seats()).corner;
                let corner = any_corner.and(Some(helped)).filter(|_| kind == Hints);
                Command::Offer {
                    kind,
                    corner,
                    version,
                }
            }
            Wish::Answer => {
                let mut ids = self.oracle.games[self.game].offer_ids.iter().rev();
                let offer = ids.nth(behind as usize).copied().unwrap_or(0);
                Command::Answer { offer, accept }
            }
            Wish::Say => Command::Say {
                message: Message::parse("well played").unwrap(),
                corner: any_corner,
            },
            Wish::Join => Command::Join {
                key: old_key.unwrap_or_else(|| self.world.new_key()),
                corner: any_corner,
                name: name(rng),
            },
            Wish::Rename => Command::Rename {
                corner,
                name: name(rng),
            },
            Wish::SeatComputer => Command::SeatComputer {
                corner,
                level: Level::new(rng.random_range(0..=3)).ok(),
            },
            Wish::Reclaim => Command::Reclaim { corner },
            Wish::AnswerReclaim => Command::AnswerReclaim { corner, accept },
            Wish::IssueLink => Command::IssueLink {
                corner,
                link: self.world.new_key(),
                host: pick(rng, &[None, None, None, None, Some(true), Some(false)]),
            },
            Wish::WithdrawLink => Command::WithdrawLink { corner },
            Wish::Claim => Command::Claim {
                key: old_key.unwrap_or_else(|| self.world.new_key()),
            },
            Wish::Pause => Command::Pause {
                paused: rng.random(),
            },
        }
    }
}
