//! The tables are where the oracle expects them to be.

use sternhalma::{Move, Player, Record};
use sternhalma_table::protocol::{Holdings, LostSeat};
use sternhalma_table::{Absence, Key, Keys, Name, Table, limits};

use super::facts::{Facts, Seat};
use super::series::Oracle;
use crate::server::Room;
use crate::world::World;

impl Oracle {
    pub(super) fn compare(&mut self, rooms: &[Room], world: &World) {
        assert_eq!(rooms.len(), self.games.len(), "a rematch nobody agreed to");
        let hosts_keys = &world.devices[world.device_of(self.host)].keys;
        for (game, (facts, room)) in self.games.iter().zip(rooms).enumerate() {
            let table = &room.table;
            assert_eq!(table.game(), &facts.game, "not the game that was agreed");
            assert_eq!(table.options(), rooms[0].table.options());
            assert_eq!(table.rematch(), rooms.get(game + 1).map(|it| it.table.id()));
            for (seat, shown) in facts.seats.iter().zip(&room.state.seats) {
                assert_eq!((&shown.name, shown.level), (&seat.name, seat.computer));
                assert_eq!(
                    (shown.head_start, shown.hints),
                    (seat.head_start, seat.hints)
                );
                assert_eq!(shown.wanted_back, seat.wanted_by.is_some());
            }
            let kept = table.chat().iter().filter(|it| it.is_private()).count();
            assert_eq!(
                kept,
                facts.messages.min(limits::CHAT_ENTRIES),
                "a message was displaced"
            );
            for key in world.all_keys() {
                facts.check_holdings(table, key, key == self.host);
            }
            facts.check_goes_on(table, hosts_keys, world);
            facts.check_clocks(room, world);
            let own = facts.corners(|seat| seat.is_held_by(hosts_keys));
            self.hosts_corners.extend(own);
        }
    }
}

impl Facts {
    /// So an old device, a watcher and an unclaimed link hold nothing, and read no chat.
    fn check_holdings(&self, table: &Table, key: Key, host: bool) {
        let lost = |seat: &Seat| {
            let replaced = seat.lost_by.contains(&key).then_some(Absence::Replaced);
            let stood_in = seat.absence.filter(|_| seat.holder == Some(key));
            let (corner, cause) = (seat.corner, stood_in.or(replaced)?);
            Some(LostSeat { corner, cause })
        };
        let expected = Holdings {
            corners: self.corners(|seat| seat.player() == Some(key)),
            host,
            lost: self.seats.iter().filter_map(lost).collect(),
        };
        let keys = Keys::from(key);
        assert_eq!(table.holdings(&keys), expected);
        let holds = self.seats.iter().any(|seat| seat.holder == Some(key));
        assert_eq!(table.is_member(&keys), host || holds);
    }

    /// No game waits for something that will never come.
    fn check_goes_on(&self, table: &Table, hosts_keys: &Keys, world: &World) {
        assert_eq!(table.is_paused(), self.is_paused);
        let afar = self.corners(|it| it.computer.is_none() && !it.is_held_by(hosts_keys));
        assert!(
            !self.is_paused || afar.is_empty(),
            "nobody can end the pause"
        );
        let is_due = self.mover().is_some_and(|seat| {
            let passes = self.options.auto_pass && self.game.legal_moves().must_pass();
            let is_home = self.game.position().is_home(seat.corner);
            let is_timed = self.options.move_seconds.is_some() || self.must_flag();
            seat.computer.is_some() || is_timed || passes || is_home
        });
        let has_halted = self.seats.len() == 1 && table.halt().is_some();
        let has_task = table.next_task(world.uptime).is_some();
        assert_eq!(has_task, is_due && !self.is_paused && !has_halted);
    }

    pub fn check_record(&self, room: &Room) {
        let text = room.table.record(room.source.clone()).to_text().unwrap();
        let record = Record::from_bytes(text.as_bytes()).expect("the record reads back");
        assert_eq!(record.game(), &self.game, "{text}");
        assert_eq!(record.move_seconds(), self.options.move_seconds);
        assert_eq!(record.move_days(), self.options.move_days);
        let clock = self.options.clock.map(|it| (it.seconds, it.increment));
        assert_eq!(record.clock(), clock);

        let is_choice = |&&ply: &&usize| self.game.turns()[ply].route.to_move() != Move::Pass;
        let marked = record.computer_moves().iter().filter(is_choice);
        assert!(
            marked.eq(self.computer_moves.iter().filter(is_choice)),
            "{text}"
        );
        for seat in &self.seats {
            let hints = record.seat_hints(seat.corner).unwrap_or(true);
            assert_eq!(hints, self.options.hints || seat.hints, "{text}");
            assert_eq!(record.head_start(seat.corner), seat.head_start, "{text}");
            let computer = seat.computer.filter(|_| seat.holder.is_none());
            let player = computer.map_or(Player::Human, Player::Computer);
            assert_eq!(record.player(seat.corner), player, "{text}");
            if computer.is_none() {
                let name = seat.name.as_ref().map(Name::as_str);
                assert_eq!(record.own_name(seat.corner), name, "{text}");
            }
            let is_listed = (record.resignations().iter()).any(|it| it.corner == seat.corner);
            let has_resigned = seat.absence == Some(Absence::Resigned);
            // Coming back to a game that has ended does not alter how it went.
            assert!(
                is_listed == has_resigned || (is_listed && self.is_over()),
                "{text}"
            );
        }
    }
}
