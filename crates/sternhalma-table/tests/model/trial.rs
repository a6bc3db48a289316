//! A server under trial: each command goes to its tables and to the oracle, and all is checked.

use std::time::Duration;

use rand::RngExt;
use rand::rngs::StdRng;
use sternhalma_table::{Change, Command, Keys, Table};

use crate::actions::check_actions;
use crate::events::{Event, Events};
use crate::oracle::Oracle;
use crate::server::{Room, context, decide};
use crate::setups::setup;
use crate::world::{Request, World};

pub struct Trial<'a> {
    pub world: World,
    pub rooms: Vec<Room>,
    pub oracle: Oracle,
    pub events: &'a mut Events,
    seed: u64,
    /// For a failure's report: each request, with its time and whether it was carried out.
    log: Vec<(i64, Request, bool)>,
}

impl<'a> Trial<'a> {
    pub fn new(seed: u64, rng: &mut StdRng, events: &'a mut Events) -> Self {
        let mut world = World::default();
        world.now = world.now + Duration::from_millis(rng.random_range(0..1000));
        let host = world.new_key();
        world.keep(0, host);
        world.devices[0].tabs.insert(0);
        let (setup, source) = setup(rng);
        events.note_if(source.is_some(), Event::OpenedFromRecord);
        let has_head_start = setup.seats.iter().any(|seat| seat.head_start > 0);
        events.note_if(has_head_start, Event::HeadStart);
        let context = context(&world, Keys::default(), 0);
        let table = match &source {
            Some(record) => Table::open(record, setup.clone(), host, &context),
            None => Table::new(setup.clone(), host, &context),
        };
        let room = Room::new(table.unwrap(), source, world.uptime);
        Self {
            seed,
            oracle: Oracle::new(&setup, room.table.game(), host, world.now),
            rooms: vec![room],
            world,
            log: Vec::new(),
            events,
        }
    }

    /// Returns whether the change was saved, unless it was refused.
    pub fn send(&mut self, request: Request, can_save: bool) -> Option<bool> {
        self.events.note(Event::Command);
        (self.log).push((self.world.now.millis(), request.clone(), false));
        let decision = decide(&self.rooms, &self.world, &request);
        let outcome = decision.is_ok().then_some(can_save);
        if let (Ok(_), Command::IssueLink { link, .. }) = (&decision, &request.command) {
            self.world.links.push((request.game, *link));
        }
        match decision {
            Err(refusal) => (self.oracle).refused(&request, &refusal, &self.world, self.events),
            Ok(_) if !can_save => self.events.note(Event::FailedSave),
            Ok(changes) => self.commit(&request, changes),
        }
        for room in &self.rooms {
            assert_eq!(room.table, room.reloaded, "the table and the disk differ");
        }
        outcome
    }

    fn commit(&mut self, request: &Request, mut changes: Vec<(usize, Change)>) {
        self.log.last_mut().unwrap().2 = true;
        if let (Command::Join { key, .. } | Command::Claim { key }, Some(device)) =
            (&request.command, request.device)
        {
            self.world.keep(device, *key);
        }
        let (uptime, known) = (self.world.uptime, self.oracle.games.clone());
        let mut replaced = Vec::new();
        for (game, change) in &changes {
            self.events
                .note_if(!change.forgotten.is_empty(), Event::ChatForgotten);
            let next = self.rooms[*game].after(change, uptime);
            replaced.push((*game, std::mem::replace(&mut self.rooms[*game], next)));
        }
        let rematch = changes[0].1.rematch.take();
        self.rooms
            .extend(rematch.map(|table| Room::new(table, None, uptime)));
        (self.oracle).accepted(request, &changes, &self.rooms, &self.world, self.events);

        let context = context(&self.world, Keys::default(), self.rooms.len());
        for (game, old) in replaced {
            let (new, facts) = (&self.rooms[game], &self.oracle.games[game]);
            let rise = new.table.version() - old.table.version();
            if new.shown != old.shown {
                assert_eq!(rise, 1, "the state changed, and its version did not");
            } else if changes[0].1.handover.is_none() && !facts.differs_in_private(&known[game]) {
                assert_eq!(rise, 0, "the version rose for nothing");
            }
            // The state lists what could be done while there was time.
            if !facts.is_late(&self.world) {
                check_actions(new, facts, self.oracle.host, &context);
            }
            if rise > 0 {
                facts.check_record(new);
            }
        }
    }
}

impl Drop for Trial<'_> {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            return;
        }
        let first = &self.rooms[0].table;
        eprintln!("seed {}: {:?}", self.seed, first.to_stored());
        for (number, (time, request, is_done)) in self.log.iter().enumerate() {
            if *is_done || number + 1 == self.log.len() {
                let (game, device, command) = (request.game, request.device, &request.command);
                eprintln!("{time:>10} game {game}, device {device:?}: {command:?}");
            }
        }
    }
}
