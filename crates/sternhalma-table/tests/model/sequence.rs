//! What happens to one series of games, from one seed.

use std::time::Duration;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use sternhalma_table::{Command, Work};

use crate::commands::{People, Wish};
use crate::events::{Event, Events};
use crate::setups::{pick, some_move};
use crate::steps::{Step, mix};
use crate::trial::Trial;
use crate::world::{DEVICES, Request};

pub struct Sequence<'a> {
    seed: u64,
    rng: StdRng,
    trial: Trial<'a>,
    /// Computers' moves that are on their way.
    answers: Vec<Request>,
}

impl<'a> Sequence<'a> {
    pub fn new(seed: u64, events: &'a mut Events) -> Self {
        let mut rng = StdRng::seed_from_u64(seed);
        Self {
            seed,
            trial: Trial::new(seed, &mut rng, events),
            rng,
            answers: Vec::new(),
        }
    }

    pub fn run(&mut self) {
        // A few stay at their first game until its chat is full.
        let is_long = self.seed.is_multiple_of(300);
        let steps = mix(&mut self.rng, is_long);
        for _ in 0..if is_long { 1200 } else { 60 } {
            let game = match self.rng.random_ratio(1, 6) {
                _ if is_long => 0,
                true => self.rng.random_range(..self.trial.rooms.len()),
                false => self.trial.rooms.len() - 1,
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
                self.trial.world.now = self.trial.world.now + Duration::from_secs(seconds);
            }
            Step::ComeOrGo => self.come_or_go(game),
            Step::Reload => {
                self.trial.events.note(Event::Reload);
                self.trial.rooms[game].reload(self.trial.world.uptime);
            }
            Step::Restart => {
                self.trial.events.note(Event::Restart);
                (self.trial.world).restart_after(pick(&mut self.rng, &[0, 2500, 7_200_000]));
                (self.trial.world.devices.iter_mut()).for_each(|device| device.tabs.clear());
                (self.trial.rooms.iter_mut()).for_each(|room| room.reload(self.trial.world.uptime));
            }
        }
    }

    fn ask(&mut self, wish: Wish, game: usize) {
        let is_attentive = self.rng.random_ratio(2, 5);
        let mut people = People {
            rng: &mut self.rng,
            world: &mut self.trial.world,
            oracle: &self.trial.oracle,
            room: &self.trial.rooms[game],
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
            self.trial.world.devices[device].tabs.insert(game);
        }
    }

    fn think(&mut self, game: usize) {
        let table = &self.trial.rooms[game].table;
        let Some(task) = table.next_task(self.trial.world.uptime) else {
            return;
        };
        let (turn, chosen) = (task.turn, some_move(&mut self.rng, table.game()));
        let command = match task.work {
            Work::Flag => Command::Flag { turn },
            _ => Command::ComputerMove { turn, chosen },
        };
        let answer = Request {
            thought_for: self.trial.oracle.games[game].turn,
            ..Request::by_server(game, command)
        };
        match self.rng.random_range(0..5) {
            0 => self.answers.push(answer),
            1 => _ = self.send(answer),
            // Or few games on a clock would get far.
            2 | 3 if task.work == Work::Flag => {}
            _ => {
                self.trial.world.now = self.trial.world.now.max(task.finish);
                assert!(self.send(answer).is_some(), "a task's answer was refused");
            }
        }
    }

    fn come_or_go(&mut self, game: usize) {
        let anyone = self.rng.random_range(..DEVICES);
        let device = pick(
            &mut self.rng,
            &[
                anyone,
                anyone,
                self.trial.world.device_of(self.trial.oracle.host),
            ],
        );
        if self.trial.world.devices[device].tabs.insert(game) {
            return;
        }
        let table = &self.trial.rooms[game].table;
        if table.is_host(&self.trial.world.devices[device].keys) {
            let is_noted = !table.has_guests()
                || self.send(Request::by_server(game, Command::HostLeaves)) == Some(true);
            self.trial
                .oracle
                .host_leaves(game, self.trial.world.now, is_noted);
        }
        self.trial.world.devices[device].tabs.remove(&game);
    }

    fn send(&mut self, request: Request) -> Option<bool> {
        self.trial.send(request, self.rng.random_ratio(19, 20))
    }
}
