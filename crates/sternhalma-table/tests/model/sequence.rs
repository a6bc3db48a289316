//! One series of games, from one seed.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sternhalma_table::{Change, Command, Keys, Table};

use crate::actions::check_actions;
use crate::commands::{People, Wish};
use crate::events::{Event, Events};
use crate::oracle::Oracle;
use crate::server::{Room, context, decide};
use crate::setups::{pick, setup, some_move};
use crate::world::{DEVICES, Request, World};

#[derive(Clone, Copy)]
enum Step {
    Person(Wish),
    Think,
    AnswerLate,
    Wait,
    ComeOrGo,
    Reload,
    Restart,
}

const STEPS: [(Step, usize); 20] = [
    (Step::Person(Wish::Move), 8),
    (Step::Person(Wish::Resign), 1),
    (Step::Person(Wish::Offer), 5),
    (Step::Person(Wish::Answer), 1),
    (Step::Person(Wish::Say), 1),
    (Step::Person(Wish::Join), 1),
    (Step::Person(Wish::Rename), 1),
    (Step::Person(Wish::SeatComputer), 4),
    (Step::Person(Wish::Reclaim), 3),
    (Step::Person(Wish::AnswerReclaim), 1),
    (Step::Person(Wish::IssueLink), 3),
    (Step::Person(Wish::WithdrawLink), 1),
    (Step::Person(Wish::Claim), 3),
    (Step::Person(Wish::Pause), 1),
    (Step::Think, 8),
    (Step::AnswerLate, 2),
    (Step::Wait, 5),
    (Step::ComeOrGo, 6),
    (Step::Reload, 1),
    (Step::Restart, 1),
];

pub struct Sequence<'a> {
    seed: u64,
    rng: StdRng,
    world: World,
    rooms: Vec<Room>,
    oracle: Oracle,
    /// Computers' moves that are on their way.
    answers: Vec<Request>,
    /// With the time, and whether each was carried out.
    log: Vec<(i64, Request, bool)>,
    events: &'a mut Events,
}

impl<'a> Sequence<'a> {
    pub fn new(seed: u64, events: &'a mut Events) -> Self {
        let (mut rng, mut world) = (StdRng::seed_from_u64(seed), World::default());
        world.now = world.now + Duration::from_millis(rng.random_range(0..1000));
        let host = world.new_key();
        world.keep(0, host);
        world.devices[0].tabs.insert(0);
        let (setup, source) = setup(&mut rng);
        events.note_if(source.is_some(), Event::OpenedFromRecord);
        let context = context(&world, Keys::default(), 0);
        let table = match &source {
            Some(record) => Table::open(record, setup.clone(), host, &context),
            None => Table::new(setup.clone(), host, &context),
        };
        let room = Room::new(table.unwrap(), source, world.up_since);
        Self {
            seed,
            rng,
            oracle: Oracle::new(&setup, room.table.game(), host, world.now),
            rooms: vec![room],
            world,
            answers: Vec::new(),
            log: Vec::new(),
            events,
        }
    }

    pub fn run(&mut self) {
        // Each sequence favours some steps and lacks others, which reaches further than an even mix.
        let mut steps = vec![Step::Person(Wish::Move)];
        for (step, weight) in STEPS {
            steps.extend(vec![step; weight * pick(&mut self.rng, &[0, 1, 1, 1, 3])]);
        }
        // A few stay at their first game until its chat is full.
        let is_long = self.seed.is_multiple_of(300);
        if is_long {
            steps.extend(
                [Wish::Say, Wish::Rename]
                    .repeat(25)
                    .into_iter()
                    .map(Step::Person),
            );
        }
        for _ in 0..if is_long { 1200 } else { 60 } {
            let game = match self.rng.random_ratio(1, 6) {
                _ if is_long => 0,
                true => self.rng.random_range(..self.rooms.len()),
                false => self.rooms.len() - 1,
            };
            let step = pick(&mut self.rng, &steps);
            self.step(step, game);
        }
    }

    fn step(&mut self, step: Step, game: usize) {
        match step {
            Step::Person(wish) => self.ask(wish, game),
            Step::Think => self.think(game),
            Step::AnswerLate => {
                if let Some(answer) = self.answers.pop() {
                    self.send(answer);
                }
            }
            Step::Wait => {
                let seconds = pick(&mut self.rng, &[1, 29, 30, 599, 600, 600, 3600, 86_400]);
                self.world.now = self.world.now + Duration::from_secs(seconds);
            }
            Step::ComeOrGo => self.come_or_go(game),
            Step::Reload => {
                self.events.note(Event::Reload);
                self.rooms[game].reload(self.world.up_since);
            }
            Step::Restart => {
                self.events.note(Event::Restart);
                self.world.up_since = self.world.now;
                (self.world.devices.iter_mut()).for_each(|device| device.tabs.clear());
                (self.rooms.iter_mut()).for_each(|room| room.reload(self.world.up_since));
            }
        }
    }

    fn ask(&mut self, wish: Wish, game: usize) {
        let is_attentive = self.rng.random_ratio(2, 5);
        let mut people = People {
            rng: &mut self.rng,
            world: &mut self.world,
            oracle: &self.oracle,
            room: &self.rooms[game],
            game,
        };
        let pressing = is_attentive.then(|| people.pressing_wish()).flatten();
        let request = people.request(pressing.unwrap_or(wish));
        let (game, device) = (request.game, request.device.unwrap());
        let takes_seat = matches!(
            request.command,
            Command::Join { .. } | Command::Claim { .. }
        );
        if self.send(request).is_some() && takes_seat && self.rng.random() {
            self.world.devices[device].tabs.insert(game);
        }
    }

    fn think(&mut self, game: usize) {
        let table = &self.rooms[game].table;
        let Some(task) = table.next_task(self.world.up_since) else {
            return;
        };
        let (turn, chosen) = (task.turn, some_move(&mut self.rng, table.game()));
        let answer = Request {
            thought_for: self.oracle.games[game].turn,
            ..Request::by_server(game, Command::ComputerMove { turn, chosen })
        };
        match self.rng.random_range(0..5) {
            0 => self.answers.push(answer),
            1 => _ = self.send(answer),
            _ => {
                self.world.now = self.world.now.max(task.finish);
                assert!(self.send(answer).is_some(), "a task's answer was refused");
            }
        }
    }

    fn come_or_go(&mut self, game: usize) {
        let anyone = self.rng.random_range(..DEVICES);
        let device = pick(
            &mut self.rng,
            &[anyone, anyone, self.world.device_of(self.oracle.host)],
        );
        if self.world.devices[device].tabs.insert(game) {
            return;
        }
        let table = &self.rooms[game].table;
        if table.is_host(&self.world.devices[device].keys) {
            let is_noted = !table.has_guests()
                || self.send(Request::by_server(game, Command::HostLeaves)) == Some(true);
            self.oracle.host_leaves(game, self.world.now, is_noted);
        }
        self.world.devices[device].tabs.remove(&game);
    }

    /// Returns whether the change was saved, unless it was refused.
    fn send(&mut self, request: Request) -> Option<bool> {
        self.events.note(Event::Command);
        (self.log).push((self.world.now.millis(), request.clone(), false));
        let decision = decide(&self.rooms, &self.world, &request);
        let outcome = decision
            .as_ref()
            .ok()
            .map(|_| self.rng.random_ratio(19, 20));
        if let (Ok(_), Command::IssueLink { link, .. }) = (&decision, &request.command) {
            self.world.links.push((request.game, *link));
        }
        match decision {
            Err(refusal) => (self.oracle).refused(&request, &refusal, &self.world, self.events),
            Ok(_) if outcome == Some(false) => self.events.note(Event::FailedSave),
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
        let (up_since, known) = (self.world.up_since, self.oracle.games.clone());
        let mut replaced = Vec::new();
        for (game, change) in &changes {
            self.events
                .note_if(!change.forgotten.is_empty(), Event::ChatForgotten);
            let next = self.rooms[*game].after(change, up_since);
            replaced.push((*game, std::mem::replace(&mut self.rooms[*game], next)));
        }
        let rematch = changes[0].1.rematch.take();
        self.rooms
            .extend(rematch.map(|table| Room::new(table, None, up_since)));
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
            check_actions(new, facts, self.oracle.host, &context);
            if rise > 0 {
                facts.check_record(new);
            }
        }
    }
}

impl Drop for Sequence<'_> {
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
